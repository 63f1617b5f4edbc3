//! NASM sources, by way of the user's nasm, and the names and lines of macros.

use std::fs;

use crate::support::{BINARY, Run, folder_with, run_in, workbench};
use crate::terminal::{Terminal, command};

const MACROS: &str = "%macro MULTIPLY 2\n    imul %1, %2\n%endmacro\n";
const SOURCE: &str = "\
%include \"ext/macros.asm\"
section .rodata
table: dq 1, 2, 3
section .text
%macro POWER 2
global %1
%1: cld
%%next:
%rep %2
    MULTIPLY rax, rax
%endrep
    dec rsi
    jnz %%next
    ret
%endmacro
POWER square, 2
POWER cube, 3
global once
once:
    MULTIPLY rdi, [rel table]
    ret
";

fn project() -> tempfile::TempDir {
    folder_with(&[("src/ext/macros.asm", MACROS), ("src/x86/power.asm", SOURCE), (".git/HEAD", "")])
}

#[test]
#[ignore = "needs nasm"]
fn macros_and_includes_are_assembled_and_their_lines_mapped_back() {
    let folder = project();
    let analyze = |options: &str| run_in(folder.path(), &format!("analyze --arch skl src/x86/power.asm {options}"));
    let loops = analyze("--json").loops();
    let names: Vec<_> =
        loops.iter().map(|it| (it["label"].as_str().unwrap(), it["cycles"].as_f64().unwrap())).collect();
    assert_eq!(names, [("square.next(square,2)", 6.0), ("cube.next(cube,3)", 9.0)]);
    let first = &loops[1]["instructions"][0];
    assert_eq!(
        (&first["text"], &first["line"], &first["expanded_from"]["line"]),
        (&"imul rax, rax".into(), &17.into(), &10.into())
    );
    assert!(analyze("").stdout.contains("chain through rax (line 10)"));

    assert_eq!(analyze("--json --lines 10-13").loops().len(), 2);
    assert_eq!(analyze("--json --loop cube.next(cube,3)").loops()[0]["cycles"], 9.0);
    assert_eq!(analyze("--json --loop power.asm:16").loops()[0]["cycles"], 6.0);
    let block = &analyze("--json --function once").loops()[0];
    assert_eq!((&block["kind"], &block["instructions"][0]["text"]), (&"block".into(), &"imul rdi, [rip+table]".into()));
}

#[test]
#[ignore = "needs nasm"]
fn the_screen_follows_an_included_file_and_shows_nasms_errors() {
    let folder = project();
    let mut terminal =
        Terminal::spawn(command(BINARY, folder.path(), &["src/x86/power.asm", "--arch", "skl"]), (120, 30));
    terminal.sees("6.00 cy/it").sees("rax, rax").press("x").sees("%rax, %rax");
    fs::write(folder.path().join("src/ext/macros.asm"), MACROS.replace("imul", "add")).unwrap();
    terminal.sees("2.00 cy/it");
    fs::write(folder.path().join("src/ext/macros.asm"), MACROS.replace("imul", "imull")).unwrap();
    terminal.sees("power.asm:16: error").sees("stale");
}

#[test]
fn without_nasm_a_file_that_needs_it_says_so() {
    let folder = project();
    let run = Run::of(
        workbench().args(["analyze", "src/x86/power.asm"]).current_dir(folder.path()).env("NASM", "no-such-nasm"),
    );
    assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains("install nasm"), "{}", run.stderr);
}

#[test]
fn one_key_switches_between_att_and_intel() {
    let folder =
        folder_with(&[("a.s", ".L1:\n vaddps table+8(%rdi,%rax,4), %ymm1, %ymm0\n addl $1, 16(%rsi)\n jne .L1\n")]);
    let mut terminal = Terminal::spawn(command(BINARY, folder.path(), &["a.s"]), (160, 30));
    terminal.sees("%ymm1, %ymm0").press("x").sees("ymm0, ymm1, [rdi+rax*4+table+8]").sees("dword ptr [rsi+0x10], 1");
    terminal.sees("jne     .L1").press("x").sees("%ymm1, %ymm0");
}

#[test]
fn a_macros_loops_have_their_own_lines_and_names() {
    let source = "\
.macro step r
    fadd d0, d0, \\r
.endm
.macro sum size, pointer
1:  ldr d1, [\\pointer], #\\size
    step d1
    subs x1, x1, #1
    b.ne 1b
.endm
rows:
    sum 8, x0
    sum 16, x0
    ret
";
    let folder = folder_with(&[("m.s", source)]);
    let analyze = |options: &str| run_in(folder.path(), &format!("analyze --arch v2 m.s {options}"));
    let names = |run: Run| run.loops().iter().map(|it| it["label"].as_str().unwrap().to_owned()).collect::<Vec<_>>();
    assert_eq!(names(analyze("--json")), ["rows.1(8)", "rows.1(16)"]);
    assert_eq!(names(analyze("--json --loop 1")).len(), 2);
    assert_eq!(names(analyze("--json --loop rows.1(16)")), ["rows.1(16)"]);
    assert_eq!(names(analyze("--json --lines 12")), ["rows.1(16)"]);
    for found in analyze("--json --lines 5-8").loops() {
        assert_eq!((found["instructions"].as_array().unwrap().len(), &found["cycles"]), (4, &2.0.into()));
    }
    assert!(analyze("").stdout.contains("chain through d0 (line 2)"), "{}", analyze("").stdout);
}

#[test]
fn a_branch_to_a_label_that_is_not_there_is_reported() {
    let folder = folder_with(&[("a.s", "f:\n.Lloop:\n decq %rdi\n jne .Lolop\n ret\n")]);
    assert!(
        run_in(folder.path(), "analyze a.s").stderr.contains("a.s:4: warning: no instruction has the label `.Lolop`")
    );
}
