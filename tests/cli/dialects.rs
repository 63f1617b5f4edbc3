//! Assembly as people write and save it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Run, analyze, run_with_input, tool, workbench};

/// Analyses `text`, saved as `name`, with `flags` after `--`.
fn open(name: &str, text: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    open_in(folder.path(), "skl", name, flags)
}

fn open_in(folder: &Path, arch: &str, name: &str, flags: &str) -> Run {
    let arguments = ["analyze", "--json", "--arch", arch, name, "--"];
    // These tests are of our own reader, which a host with nasm would otherwise leave the hard cases to.
    Run::of(workbench().env("NASM", "/no/nasm").current_dir(folder).args(arguments).args(flags.split_whitespace()))
}

/// The instructions of the only loop, joined by `; `.
#[track_caller]
fn body(run: &Run) -> String {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let report = run.json().remove(0);
    assert_eq!(report["loops"].as_array().unwrap().len(), 1, "{report}");
    texts(&report["loops"][0])
}

fn texts(found: &Value) -> String {
    let rows = found["instructions"].as_array().unwrap();
    rows.iter().map(|row| row["text"].as_str().unwrap()).collect::<Vec<_>>().join("; ")
}

fn messages(run: &Run) -> String {
    let report = run.json().remove(0);
    report["diagnostics"].as_array().unwrap().iter().map(|found| format!("{}\n", found["message"])).collect()
}

#[track_caller]
fn check_refused(text: &str, cause: &str) {
    let run = open("k.s", text, "");
    assert!(run.status == 1 && messages(&run).contains(cause), "{text}\n{}", messages(&run));
}

#[track_caller]
fn check_silent(text: &str, expected: &str) {
    let run = open("k.s", text, "");
    assert_eq!((body(&run).as_str(), messages(&run).as_str()), (expected, ""), "{text}");
}

/// The count of instructions and the cycles of each loop.
fn figures(run: &Run) -> Vec<(usize, f64)> {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let of = |found: &Value| (found["instructions"].as_array().unwrap().len(), found["cycles"].as_f64().unwrap());
    run.json()[0]["loops"].as_array().unwrap().iter().map(of).collect()
}

#[test]
fn a_semicolon_separates_statements_for_gnu_as() {
    check_silent(
        ".intel_syntax noprefix\nf: imul rax, rax; inc qword ptr [rdi]\njnz f\n",
        "imul rax, rax; inc qword ptr [rdi]; jnz f",
    );
    check_silent(".intel_syntax noprefix\nf:\n; imul rax, rax ;; inc rcx\njnz f\n", "imul rax, rax; inc rcx; jnz f");
    check_silent("f: fld %st(1); fdivl (%rax)\njnz f\n", "fld %st(1); fdivl (%rax); jnz f");
    let unmarked = open("k.s", "f: imul rax, rax; inc rcx\ndec rdx; jnz f\n", "");
    assert_eq!(body(&unmarked), "imul rax, rax; inc rcx; dec rdx; jnz f");
    assert!(messages(&unmarked).contains("bits 64"));
    check_silent(".intel_syntax noprefix\n.macro none\n.endm\nf: none; cld\njnz f\n", "cld; jnz f");
    assert!(messages(&open("k.s", ".intel_syntax noprefix\nf: inc rax ; the next one\njnz f\n", "")).contains("`;`"));
    check_refused(".intel_syntax noprefix\nf: inc rax; inc rbx\ninc rcx; imul rax,,rax\njnz f\n", "operand is missing");
}

#[test]
fn a_semicolon_starts_a_comment_for_the_others() {
    check_silent("bits 64\nf: inc rax ; inc rbx\njnz f\n", "inc rax; jnz f");
    check_silent("f: inc rax ; the next one\n; inc rbx\njnz f\n", "inc rax; jnz f");
    check_silent(".text\n; Location: sum.jl:3\nf: incq %rax\n; }\njne f\n", "incq %rax; jne f");
    let doubtful = open("k.s", "f: inc rax ; loop again\ninc rbx ; rbx = rax\njnz f\n", "");
    assert_eq!(body(&doubtful), "inc rax; inc rbx; jnz f");
    assert!(messages(&doubtful).contains("read as a comment"));
    let mixed = open("k.s", "f: inc rax ; the next one\ninc rcx ; inc rbx\njnz f\n", "");
    assert_eq!(body(&mixed), "inc rax; inc rcx; jnz f");
    assert!(messages(&mixed).contains("read as a comment"));
    let apple = ".section __TEXT,__text\nL1: add x0, x0, #1 %% subs x1, x1, #1 ; nop\nb.ne L1\n";
    assert_eq!(texts(&analyze("v2", apple)), "add x0, x0, #1; subs x1, x1, #1; b.ne L1");
    let linux = "// On Apple this goes in __TEXT,__text.\n1: add x0, x0, #1 ; nop\nb.ne 1b\n";
    assert_eq!(texts(&analyze("v2", linux)), "add x0, x0, #1; nop; b.ne 1b");
}

const CHAIN: &str = "f: movq 16(%rdi), %rax\nimulq %rax, %rax\nmovq %rax, 16(%rdi)\njne f\n";

#[test]
fn each_spelling_of_an_address_keeps_a_chain_through_memory() {
    let expected = figures(&open("k.s", CHAIN, ""));
    assert!(expected[0].1 > 6.0);
    for (start, address) in [
        ("", "qword [rdi+16]"),
        ("", "[rdi+10h]"),
        (".intel_syntax noprefix", "[rdi+020]"),
        (".intel_syntax noprefix", "[rdi+2*qword]"),
        (".intel_syntax noprefix\n.set base, rdi", "[base+16]"),
        (".intel_syntax noprefix\n.eqv A, B*2\nB = 1\nB = 8", "[rdi+A]"),
        (".intel_syntax noprefix\nA == B*2\nB = 1\nB = 8", "[rdi+A]"),
        ("bits 64", "qword [rdi+016]"),
        ("bits 64", "[rdi+1_0000b]"),
        ("bits 64", "[rdi+$10]"),
        ("bits 64", "[rdi+(1<<2+2)]"),
        ("bits 64\nA equ 10h", "[rdi+A]"),
        ("%define slot [base+16]\n%define base rdi", "slot"),
        (".code\nslot TEXTEQU <qword ptr [rdi+016]>", "slot"),
    ] {
        let text = format!("{start}\nf: mov rax, [rdi+16]\nimul rax, rax\nmov {address}, rax\njne f\n");
        assert_eq!(figures(&open("k.s", &text, "")), expected, "{text}");
    }
    let debugger = open("k.s", "sub rsp,2C\nf: mov rax,[rdi+10]\nimul rax,rax\nmov [rdi+0x10],rax\njne f\n", "");
    assert_eq!(figures(&debugger), expected);
    assert!(messages(&debugger).contains("hexadecimal"));
    check_refused(".intel_syntax noprefix\nf: mov qword [rdi], rax\njne f\n", "needs `ptr`");
}

const NASM: &str = "\
bits 64
default rel
%define sum rax
section .data align=32
table dq 1, 2
section .text
global power
power:
%assign i 0
.next
%rep 3
    add sum, [rdi + i]  ; add rbx, rbx
%assign i i+8
%endrep
    times 1 + 1 imul r9, r9
    db 0x48, 0x0f, 0xaf, 0xd2
    add rdx, strict byte -1
    add rbx, [table]
    fadd st0, st1
    dec rsi
    jnz short .next
    ret
";

#[test]
fn nasm_is_followed_or_refused() {
    let adds = "add rax, [rdi + i]; ".repeat(3);
    let rest = "imul %rdx, %rdx; add rdx, strict byte -1; add rbx, [table]; fadd st0, st1; dec rsi; jnz short .next";
    check_silent(NASM, &format!("{adds}imul r9, r9; imul r9, r9; {rest}"));
    check_silent("bits 64\nf: cld\ntimes (((16) - (($-$$) % (16))) % (16)) nop\njnz f\n", "cld; jnz f");
    check_silent("section .text\ntop\ndec rcx\njnz top\n", "dec rcx; jnz top");
    let constant = analyze("skl", "extern STEP\nsection .text\nf: add rdi, STEP\njnz f\n");
    assert_eq!(
        constant["instructions"][0]["ports"],
        analyze("skl", "f: add rdi, 8\njnz f\n")["instructions"][0]["ports"]
    );
    for construct in ["%ifdef A\njz f\n%endif", "%macro m 0\n%%l: jnz %%l\n%endmacro\nm", "%exitrep"] {
        check_refused(&format!("bits 64\n{construct}\nf: inc rax\njnz f\n"), "NASM's macro language");
    }
    check_refused("%macro m 0\nf: inc rax\njnz f\n", "ends inside a macro");
}

#[test]
fn what_is_not_followed_is_an_error_only_in_a_loop() {
    const LOOP: &str = "f: inc rax\njnz f\n";
    for harmless in [
        "%ifidn __OUTPUT_FORMAT__,elf64\nsection .note.GNU-stack noalloc noexec\n%endif",
        "%macro m 1\ng: dec %1\njnz g\n%endmacro",
        "%define twice(x) 2*x",
        "%if 0\ng: jmp g\n%elif 1\n%else\njmp f\n%endif",
        "%ifndef A\n%error no A\n%endif",
        ".code\nm MACRO a\nLOCAL g\nREPT 2\nENDM\ng: jmp g\nENDM",
        ".code\nCOMMENT !\ng: jmp g\n!",
        ".code\np PROC USES rbx\nLOCAL tmp:QWORD\nret\np ENDP",
    ] {
        check_silent(&format!("{harmless}\n{LOOP}"), "inc rax; jnz f");
    }
    // The definitions, a statement that depends on them, and what the message names.
    for (start, statement, cause) in [
        ("bits 64", "%ifdef WIN64\nmov rdi, rcx\n%endif", "`%ifdef`"),
        ("%ifdef WIN64\n%define n rcx\n%else\n%define n rdi\n%endif", "mov rax, n", "`%ifdef`"),
        ("%ifdef WIDE\nA equ 16\n%else\nA equ 8\n%endif\nB equ A*2", "add rdi, B", "`%ifdef`"),
        ("%macro inc2 1\nadd %1, 2\n%endmacro", "inc2 rax", "the macro `inc2`"),
        ("%assign i 0\n%macro next 0\n%assign i i+8\n%endmacro\nnext", "add rdi, i", "the macro `next`"),
        ("%define at(x) [rdi+x]", "mov rax, at(8)", "the definition of `at`"),
        ("%include \"names.inc\"", "mov rax, count", "names.inc"),
        (".code\ninclude ksamd64.inc", "mov rax, count", "ksamd64.inc"),
        (".code", "INVOKE g, 1", "`INVOKE`"),
        (".code", "IFDEF A\ninc rbx\nENDIF", "`IFDEF`"),
        (".code", "FOR r, <rbx, rcx>\ninc r\nENDM", "`FOR`"),
    ] {
        let outside = open("k.s", format!("{start}\n{statement}\n{LOOP}"), "");
        assert_eq!(body(&outside), "inc rax; jnz f", "{start}");
        assert!(messages(&outside).contains(cause), "{start}: {}", messages(&outside));
        check_refused(&format!("{start}\nf: inc rax\n{statement}\njnz f\n"), cause);
    }
}

#[test]
fn a_line_is_continued_as_its_assembler_continues_it() {
    check_silent("bits 64\nf: inc rax ; see c:\\\ninc rbx\njnz f\n", "inc rax; jnz f");
    check_silent("bits 64\r\nf: imul rax,\\\r\n \\\r\n rbx\r\njnz f\r\n", "imul rax, rbx; jnz f");
    check_silent(
        ".code\nf: imul rax, \\ ; why\n rbx ; c:\\\nadd rax,\n rcx\njnz f\n",
        "imul rax, rbx; add rax, rcx; jnz f",
    );
    let after = open("k.s", "bits 64\nf: imul rax,\\\nrbx\njnz f\n", "");
    assert_eq!(after.json()[0]["loops"][0]["instructions"][1]["line"], 4);
}

#[test]
fn nasms_local_labels_are_found_by_their_full_names() {
    check_silent("bits 64\nf: nop\n.a: inc rax\ng: dec rcx\n.a: jnz f.a\n", "inc rax; dec rcx; jnz ..f.a");
    let table = "section .rodata\ntable: dd f.case - table\nsection .text\n\
                 f: lea rsi, [table]\n.top: mov rcx, [rsi]\njmp rcx\n.case: dec rdx\njnz .top\n";
    check_silent(table, "mov rcx, [rsi]; jmp rcx; dec rdx; jnz .top");
}

#[test]
fn nasms_short_forms_are_the_long_ones() {
    let figures_of = |code: &str| figures(&open("k.s", format!("bits 64\nf: {code}\njnz f\n"), ""));
    for (short, long) in [
        ("vaddps ymm0, ymm1", "vaddps ymm0, ymm0, ymm1"),
        ("vpmulld xmm0, [rdi]", "vpmulld xmm0, xmm0, [rdi]"),
        ("vpermq ymm0, ymm0, 1\nvpslld ymm0, 4", "vpermq ymm0, ymm0, 1\nvpslld ymm0, ymm0, 4"),
        ("vperm2i128 ymm0, ymm1, 1", "vperm2i128 ymm0, ymm0, ymm1, 1"),
        ("lea rax, [rax*5]\nlea rax, [3*rax]", "lea rax, [rax+rax*4]\nlea rax, [rax+rax*2]"),
        ("mov rax, [rax*1+rbx*2+rbx*2+rcx*0]", "mov rax, [rax+rbx*4]"),
    ] {
        assert_eq!(figures_of(short), figures_of(long), "{short}");
    }
    check_refused(".intel_syntax noprefix\nf: vaddps ymm0, ymm1\njnz f\n", "2 operands");
    check_refused("bits 64\nf: lea rax, [rbx+rax*5]\njnz f\n", "scale");
}

/// A loop that multiplies what it loads and stores the product, in AT&T syntax.
fn att_chain(start: &str, load: &str, store: &str, step: &str, end: &str) -> String {
    format!(
        "{start}\n.text\nf: movsd {load}, %xmm0\nmulsd %xmm1, %xmm0\nmovsd %xmm0, {store}\nadd {step}, %rdi\njnz f\n{end}\n"
    )
}

#[track_caller]
fn check_chain(text: &str, is_chain: bool) {
    let run = open("k.s", text, "");
    let cycles = figures(&run)[0].1;
    // The multiplication alone takes 4 cycles.
    assert!(if is_chain { cycles >= 8.0 } else { cycles < 2.0 }, "{cycles}: {text}");
    assert_eq!(messages(&run), "", "{text}");
}

#[test]
fn labels_of_data_have_their_places() {
    for (data, load, store, is_chain) in [
        ("a:\nb: .quad 0", "a(%rip)", "b(%rip)", true),
        ("a: .quad 0\nb: .quad 0", "a+8(%rip)", "b(%rip)", true),
        ("a: .quad 0\nb: .quad 0", "a(%rip)", "b(%rip)", false),
        ("a: .quad 0\nb: .quad 0", "a(%rdi)", "b(%rdi)", true),
        ("a: .byte 1, ','\n.balign 8\n.asciz \"a,\\n\"\n.fill 2, 2\n.p2align 5\nb:", "a+32(%rip)", "b(%rip)", true),
        ("a: .long 0\n.section .rodata\n.quad 0\n.data\n.float 1.5\nb:", "a+8(%rip)", "b(%rip)", true),
        ("a: .byte 0\n.align 8\n.org a+24\nb:", "a+24(%rip)", "b(%rip)", true),
        ("a: .incbin \"x\"\nb:", "a(%rip)", "b(%rip)", false),
        ("b = other+8", "other+8(%rip)", "b(%rip)", true),
        ("b: .quad 0\ne:", "(%rdi)", "(e-b)(%rdi)", true),
        ("b: .zero 64\ne:", "(%rdi)", "(e-b)/8(%rdi)", true),
        ("b: .quad 0\nSIZE = . - b\n.quad 0", "(%rdi)", "SIZE(%rdi)", true),
        ("SIZE = e - .\n.quad 0\ne:", "(%rdi)", "SIZE(%rdi)", true),
    ] {
        let data = format!(".data\n{data}");
        check_chain(&att_chain(&data, load, store, "$8", ""), is_chain);
        check_chain(&att_chain("", load, store, "$8", &data), is_chain);
    }
    check_chain(&att_chain("", "(%rdi)", "8(%rdi)", "$e-b", ".data\nb: .quad 0\ne:"), true);
    check_silent(".data\nb: .quad 0, 0\nN = (. - b) / 8\n.text\nf:\n.rept N\ncld\n.endr\njne f\n", "cld; cld; jne f");
    let a64 = |store: &str| {
        let text = format!(
            ".data\na: .byte 0\n.align 3\nb: .xword 0\n.text\nadrp x0, a\n\
             1: ldr d0, [x0, :lo12:a+8]\nfmul d0, d0, d1\nstr d0, [x0, :lo12:{store}]\nb.ne 1b\n"
        );
        analyze("v2", &text)["cycles"].as_f64().unwrap()
    };
    assert!(a64("b") == a64("a+8") && a64("b") > a64("a"));
}

#[test]
fn structures_give_their_offsets() {
    for start in [".struct 0\na: .struct a+8\nb:", ".offset 16\na: .space 5\n.balign 8\nb: .quad 0"] {
        check_chain(&att_chain(start, "a(%rdi)", "b(%rdi)", "$8", ""), true);
        check_chain(&att_chain(start, "b(%rdi)", "a(%rdi)", "$8", ""), false);
    }
    const NASM: &str = "struc node\n.tag: resb 3\nalignb 8\n.val resq 1\n.f: resd 2\nendstruc\nsection .text";
    const MASM: &str = "pair STRUCT\nx DWORD 2 DUP (?)\npair ENDS\n\
                        node STRUCT 8\ntag BYTE ?\nval QWORD ?\nnxt pair <>\nnode ENDS\n.data\nhead node <>\ntail DQ 0\n.code";
    // Each store goes where the next iteration loads.
    for (start, load, store, step) in [
        (NASM, "[rdi+node.val]", "[rdi+node.f]", "8"),
        (NASM, "[rdi+node.val]", "[rdi+32]", "node_size"),
        ("[absolute 0]\nresb 1\nresb (((8) - (($-$$) % (8))) % (8))\nv:\n[section .text]", "[rdi]", "[rdi+v]", "8"),
        ("absolute 8\nv: resq 1\nw: resq 1\nsection .text", "[rdi+v]", "[rdi+w]", "8"),
        ("section .data\ns: db 'abc', 0\ntimes 2 dw 0\nn: equ $-s\nsection .text", "[rdi]", "[rdi+n]", "8"),
        (MASM, "[rdi+node.val]", "[rdi+16]", "8"),
        (MASM, "[rdi].node.val", "[rdi].NODE.nxt.x", "SIZEOF pair"),
        (MASM, "(node PTR [rdi]).val", "[rdi+32]", "TYPE node"),
        (MASM, "head.val+16", "tail", "8"),
        ("Step EQU 8\n.code", "[rdi]", "[rdi+STEP]", "step"),
        ("Step = 4\nSTEP = step*2\nSrc EQU rdi\n.code", "[SRC]", "[rdi+Step]", "8"),
        ("OPTION CASEMAP:NONE\nn = 8\nN = 0\n.code", "[rdi+N]", "[rdi+n]", "8"),
        (".code\np PROC\nLOCAL a:QWORD, b[2]:QWORD", "b[8]", "B+8", "8"),
    ] {
        let text = |load: &str, store: &str| {
            format!("{start}\nf: movsd xmm0, {load}\nmulsd xmm0, xmm1\nmovsd {store}, xmm0\nadd rdi, {step}\njnz f\n")
        };
        check_chain(&text(load, store), true);
        check_chain(&text(&format!("{load}+4000"), store), false);
    }
}

#[test]
fn an_offset_without_a_value_is_named() {
    for (start, load, store, step) in [
        ("", "(%rdi)", "NEXT(%rdi)", "$8"),
        ("", "(%rdi)", "8(%rdi)", "$NEXT"),
        ("", "(%rdi)", "8(%rdi)", "$0, %rdi\nsub $NEXT"),
        (".struct 0\nval: .space UNKNOWN\nNEXT:", "val(%rdi)", "NEXT(%rdi)", "$8"),
        ("g: nop\nNEXT = . - g", "(%rdi)", "NEXT(%rdi)", "$8"),
    ] {
        let run = open("k.s", att_chain(start, load, store, step, ""), "");
        assert!(messages(&run).contains("`NEXT` has no known value"), "{start}: {}", messages(&run));
    }
    let post_indexed = "1: ldr d0, [x0], #NEXT\nfmul d0, d0, d1\nstr d0, [x0, #8]\nb.ne 1b\n";
    assert!(messages(&run_with_input(&["analyze", "--json", "--arch", "v2", "-"], post_indexed)).contains("`NEXT`"));
    check_chain(&att_chain("", "NEXT(%rdi)", "NEXT+8(%rdi)", "$8", ""), true);
    check_chain(&att_chain("", "NEXT(%rsi)", "(%rdi)", "$8", ""), false);
    check_chain(&att_chain("", "a(%rdi)", "b(%rdi)", "$8", ".ident \"GCC\""), false);
}

#[test]
fn a_name_that_may_be_something_else_is_reported() {
    assert!(messages(&open("k.s", "f: add rdi, STEP\njnz f\n", "")).contains("`STEP` is read as a variable"));
    check_silent("STEP equ 8\nf: add rdi, STEP\ncall g\njnz f\n", "add rdi, STEP; call g; jnz f");
    for (arch, code) in [
        ("v2", "add x0, x0, x32"),
        ("v2", "ldr x0, [x1, x32]"),
        ("v2", "add v0.4s, v0.4s, v32.4s"),
        ("a57-a32", "add r0, r0, r16"),
        ("a57-a32", "ldr r0, [r1, r16]"),
    ] {
        let run = run_with_input(&["analyze", "--json", "--arch", arch, "-"], format!("1: {code}\nbne 1b\n"));
        assert!(run.status == 1 && messages(&run).contains("unknown register"), "{code}: {}", messages(&run));
    }
    assert_eq!(texts(&analyze("v2", "x32: adr x0, x32\nb.ne x32\n")), "adr x0, x32; b.ne x32");
}

#[test]
fn masm_is_followed_or_refused() {
    let text = "_TEXT SEGMENT\nint f(int) PROC ; COMDAT\n@@: nop\nnpad 4\n@@:\nREPT 2\ninc DWORD PTR [rcx]\nENDM\n\
                jne SHORT @B\nret 0\nint f(int) ENDP\n_TEXT ENDS\nEND\n";
    check_silent(text, "inc DWORD PTR [rcx]; inc DWORD PTR [rcx]; jne SHORT $@2");
    check_silent(".code\nTop: dec rcx\njnz top\nEND\n", "dec rcx; jnz top");
    for construct in ["m MACRO\njmp f\nENDM\nm", "IFDEF A\njz f\nENDIF", ".WHILE eax"] {
        check_refused(&format!(".code\n{construct}\nf: inc rax\njnz f\n"), "MASM's macro language");
    }
}

#[test]
fn other_languages_are_named() {
    for (name, text) in [
        ("RISC-V", "1: lw a5,0(a0)\naddi a0,a0,4\nadd a2,a2,a5\nbne a0,a1,1b\n"),
        ("Xtensa", "1: l32i a5,a2,0\naddi a2,a2,4\nadd a3,a3,a5\nbne a2,a4,1b\n"),
        ("Go", "#include \"textflag.h\"\nTEXT ·Sum(SB), NOSPLIT, $0-32\nloop:\nADDQ (SI), AX\nJNE loop\n"),
        ("Go", "loop:\nMOVD.P 8(R0), R3\nADD R3, R2, R2\nSUBS $1, R1, R1\nBNE loop\n"),
        ("Helium", "1: vldrw.u32 q0, [r0], #16\nvadd.i32 q1, q1, q0\nletp lr, 1b\n"),
        ("armasm", " AREA code, CODE, READONLY\nsum PROC\nnext\n subs r0, r0, #1\n bne next\n ENDP\n"),
        ("armasm", "|sum| PROC\n|$LL4@sum|\n subs x0, x0, #1\n bne |$LL4@sum|\n ENDP\n"),
        ("PowerPC", ".L3: lfdu 0,8(3)\nfadd 1,1,0\nbdnz .L3\nblr\n"),
        ("MIPS", "$L3: lw $3,0($4)\naddiu $4,$4,4\nbne $4,$5,$L3\naddu $2,$2,$3\n"),
        ("s390x", ".L3: ag %r2,0(%r1)\naghi %r1,8\nbrctg %r3,.L3\n"),
        ("LoongArch", ".L3: ld.d $t0,$a0,0\naddi.d $a0,$a0,8\nbne $a0,$a1,.L3\n"),
        ("SPARC", ".L3: ld [%o0], %g1\nadd %o0, 4, %o0\nbne .L3\nnop\n"),
        ("WebAssembly", "loop\nlocal.get 0\ni32.load 0\nbr_if 0\nend_loop\n"),
        ("PTX", "$L__BB0_2:\nld.global.f32 %f1, [%rd4];\nadd.s64 %rd4, %rd4, 4;\n@%p1 bra $L__BB0_2;\n"),
        ("AMDGPU", ".LBB0_1: v_add_f32_e32 v1, v1, v2\ns_add_i32 s0, s0, -1\ns_cbranch_scc1 .LBB0_1\n"),
        ("LLVM IR", "loop:\n  %i = phi i64 [ 0, %0 ], [ %j, %loop ]\n  %j = add i64 %i, 1\n  br label %loop\n"),
        ("32-bit x86", "f: pushl %eax\ncall g\njne f\n"),
        ("32-bit x86", "bits 32\nf: push 1\nmov eax, [esp+4]\njne f\n"),
        ("16-bit x86", ".code16\nf: incw %ax\njne f\n.code64\nret\n"),
    ] {
        check_refused(text, name);
    }
    assert!(messages(&open("k.s", "f: incq %rax\nsubu %rax, %rbx\njne f\n", "")).contains("unknown instruction"));
}

#[test]
fn a_file_from_a_web_page_or_another_system_reads_the_same() {
    let text = "f: movq -8(%rdi), %rax\nimulq $'a', %rax\nmovq %rax, -8(%rdi)\njne f\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let saved: [Vec<u8>; 8] = [
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\n").into(),
        text.replacen('-', "–", 1).into(),
        text.replacen('-', "−", 1).into(),
        text.replace(' ', "\u{a0}").replace('%', "\u{200b}%").into(),
        text.replacen('\'', "‘", 1).replace('\'', "’").into(),
        format!("\u{feff}{text}").into(),
        utf16(&format!("\u{feff}{text}")),
    ];
    for name in ["k.s", "k.S"] {
        let expected = open(name, text, "").json().remove(0)["loops"].clone();
        for bytes in &saved {
            assert_eq!(open(name, bytes, "").json()[0]["loops"], expected, "{name}: {bytes:?}");
        }
    }
    check_refused("f: incq 2×8(%rdi)\njne f\n", "2×8");
    check_refused("f: incq ±8(%rdi)\njne f\n", "U+00B1");
    assert!(messages(&open("k.s", b"f: incq \x968(%rdi)\njne f\n", "")).contains("not UTF-8"));
    assert!(messages(&open("k.s", utf16(text), "")).contains("UTF-8"));
}

#[test]
fn defsym_is_followed_in_every_spelling() {
    let text = "f:\n.if FAST == 2\ncld\n.else\nstd\n.endif\njne f\n";
    for flags in [
        "-Wa,--defsym,FAST=2",
        "-Wa,-defsym,FAST=0x2",
        "-Wa,--defsym=FAST=2",
        "-Wa,--defsym -Wa,FAST=2",
        "--defsym FAST=2",
        "--defsym=FAST=2",
        "-Xassembler --defsym -Xassembler FAST=2",
    ] {
        for name in ["k.s", "k.S"] {
            assert_eq!(body(&open(name, text, flags)), "cld; jne f", "{flags}");
        }
    }
    check_refused(text, "`.if FAST == 2` has no known value");
    assert!(messages(&open("k.s", text, "--defsym FAST")).contains("NAME=NUMBER"));
}

#[test]
fn the_preprocessor_is_run_on_a_file_that_needs_it() {
    let text = "f:\n#ifdef FAST\ncld\n#else\nstd\n#endif\njne f\n";
    assert_eq!(body(&open("k.s", text, "")), "std; jne f");
    let fast = open("k.s", text, "-DFAST");
    assert_eq!(body(&fast), "cld; jne f");
    assert!(messages(&fast).contains("preprocessed"));
    let piped = run_with_input(&["analyze", "--json", "-"], text);
    assert!(piped.status == 1 && messages(&piped).contains("C preprocessor"));
    check_silent("# define the sum\nf: cld\n# if it is zero, stop\n# include the carry\njne f\n", "cld; jne f");
}

#[test]
fn directives_choose_the_instructions() {
    check_silent("f:\n.ifeq 1\ncld\n.elsec\nstd\n.endc\njne f\n", "std; jne f");
    check_silent("f:\n.irep r, 8, 9\nincq %r\\r\n.endr\njne f\n", "incq %r8; incq %r9; jne f");
    check_silent("f: cld\njne f\n.end\ng: std\njne g\n", "cld; jne f");
    check_silent("cld\ntop = .\nstd\njne top\n", "std; jne top");
    check_silent(".set again, f\nf: cld\njne again\n", "cld; jne again");
    check_silent(".macro align n\ncld\n.endm\nf: align 4\njne f\n", "cld; jne f");
    check_silent(".macro m r\n.if \\r == %rax\ncld\n.endif\n.endm\nf: m %rax\nm %rbx\njne f\n", "cld; jne f");
    check_silent("f: cld\n.if . - f > 64\n.error \"too long\"\n.endif\njne f\n", "cld; jne f");
    check_refused("f: cld\n.if . - f > 64\nstd\n.endif\njne f\n", "has no known value");
    check_silent("@feat.00 = 0\nf: cld\njne f\n", "cld; jne f");
    let unended = open("k.s", "f: cld\njne f\n/* a */ /* b\ng: std\njne g\n", "");
    assert!(unended.json()[0]["diagnostics"][0]["line"] == 3 && messages(&unended).contains("no `*/`"));
    for directive in [".frobnicate 3", ".incbin \"code.bin\"", ".nop"] {
        let run = open("k.s", format!("f: cld\n{directive}\njne f\n"), "");
        assert_eq!(body(&run), format!("cld; {directive}; jne f"));
        assert!(messages(&run).contains(directive.split(' ').next().unwrap()));
    }
}

#[test]
fn instructions_written_as_numbers_are_decoded() {
    check_silent(
        "f: .byte 0x48,0x0f\n.byte 0xaf,0xc0\n.long 0x90c3ff48\njne f\n",
        "imul %rax, %rax; inc %rbx; nop; jne f",
    );
    check_silent("f: cld\n.byte 0xf0\nincl (%rdi)\n.byte 0x3e\njne f\n", "cld; lock incl (%rdi); jne f");
    check_silent("cld\nincq %rax\n.byte 0x75, 0xfb\nret\n", "incq %rax; jne .-3");
    check_silent("f: cld\n.byte 0xf3, 0xa4\njne f\n", "cld; rep movsb (%rsi), (%rdi); jne f");
    assert_eq!(body(&open("k.s", "f: .byte 0xf3, 0x0f, 0x1e, 0xfa\ncld\n", "")), "endbr64; cld");
    // These bytes spell a jump to itself, but nothing leads to them.
    check_silent("f: cld\njne f\nret\ntable: .byte 0xeb, 0xfe\n", "cld; jne f");
    check_silent("f: cld\njne f\ncall fail\npool: .byte 0xeb, 0xfe\n", "cld; jne f");
    let a64 = analyze("v2", "1: .inst 0x4e829420\nsubs x0, x0, #1\nb.ne 1b\n");
    assert_eq!(texts(&a64), "sdot v0.4s, v1.16b, v2.16b; subs x0, x0, #1; b.ne 1b");
    let thumb = analyze("a57-a32", ".syntax unified\n.thumb\n1: .inst.w 0xfb00f001\n.inst.n 0x3a01\nbne 1b\n");
    assert_eq!(texts(&thumb), "mul r0, r0, r1; subs r2, #1; bne 1b");
}

#[test]
fn a_table_of_numeric_labels_leads_to_its_loops_and_to_no_others() {
    let text = "f: adr r3, table\nbx r2\ntable: .word 1f - table, 2f - table, 3f - table\n\
                1: adr r4, table\nbx r3\n2: adr r4, table\nbx r3\n3: subs r0, r0, #1\nbne 3b\nbx lr\n";
    assert_eq!(texts(&analyze("a57-a32", text)), "subs r0, r0, #1; bne 3b");
}

#[test]
fn only_thumb_has_an_instruction_for_it() {
    let body = |state: &str| texts(&analyze("a57-a32", &format!("{state}\n1: it gt\nmovgt r0, r1\nbne 1b\n")));
    assert_eq!(body(".syntax unified"), "movgt r0, r1; bne 1b");
    assert_eq!([body(".syntax unified\n.thumb"), body("")], ["it gt; movgt r0, r1; bne 1b"; 2]);
}

#[test]
fn a_latency_comment_holds_up_to_the_next() {
    let cycles = |text: &str| analyze("skl", text)["cycles"].as_f64().unwrap();
    assert_eq!(cycles("f:\n# LLVM-MCA-LATENCY 40\nmovq (%rdi), %rdi\n# LLVM-MCA-LATENCY\nnotq %rdi\njne f\n"), 41.0);
    assert_eq!(cycles("# LLVM-MCA-LATENCY 7\nf: notq %rax\nnotq %rax\njmp f\n"), 14.0);
    assert_eq!(cycles(".macro m\n# LLVM-MCA-LATENCY 30\naddq (%rax), %rax\n.endm\nf: m\njmp f\n"), 30.0);
    check_refused("# LLVM-MCA-LATENCY slow\nf: jmp f\n", "whole number");
}

#[test]
#[ignore = "needs nasm"]
fn nasm_text_is_analysed_as_its_object_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.asm"), NASM).unwrap();
    tool(folder.path(), "nasm -f elf64 k.asm -o k.o");
    tool(folder.path(), "nasm -E k.asm -o plain.asm");
    let [text, plain, object] =
        ["k.asm", "plain.asm", "k.o"].map(|name| figures(&open_in(folder.path(), "skl", name, "")));
    assert_eq!([&text, &plain], [&object; 2]);
}

#[test]
#[ignore = "needs GNU as for x86-64"]
fn data_is_laid_out_as_the_assembler_lays_it_out() {
    #[rustfmt::skip]
    const DATA: [&str; 18] = [
        ".byte 1, ',', 3", ".word 1", ".long (1+2), 3", ".quad l0", ".octa 1", ".float 1.5, 2", ".double 1", ".zero 5",
        ".ascii \"a,\\\"\\101\"", ".asciz \"ab\", \"é\"", ".fill 3, 2, 0", ".skip 7, 1", ".balign 8", ".p2align 4, 0",
        ".align 4", ".org . + 3", ".space (. - l0) & 3", ".pushsection .rodata\n.byte 0\n.popsection",
    ];
    const LABELS: usize = 400;
    let mut text = String::from(".data\n");
    let mut seed = 1u32;
    for label in 0..LABELS {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        text += &format!("l{label}: {}\n", DATA[(seed >> 16) as usize % DATA.len()]);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.s"), &text).unwrap();
    tool(folder.path(), "as k.s -o k.o");
    let symbols = String::from_utf8(tool(folder.path(), "nm k.o")).unwrap();
    assert_eq!(symbols.lines().count(), LABELS);
    text += ".text\nf: cld\n";
    for line in symbols.lines() {
        let (offset, name) = line.split_once(" d ").unwrap();
        text += &format!(".if {name} - l0 != 0x{offset}\nmisplaced_{name}\n.endif\n");
    }
    check_silent(&(text + "jne f\n"), "cld; jne f");
}
