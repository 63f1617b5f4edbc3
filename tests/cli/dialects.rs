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
    Run::of(workbench().current_dir(folder).args(arguments).args(flags.split_whitespace()))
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
    check_silent("section .text\ntop\ndec rcx\njnz top\n", "dec rcx; jnz top");
    let constant = analyze("skl", "extern STEP\nsection .text\nf: add rdi, STEP\njnz f\n");
    assert_eq!(
        constant["instructions"][0]["ports"],
        analyze("skl", "f: add rdi, 8\njnz f\n")["instructions"][0]["ports"]
    );
    for construct in ["%macro m 0", "%if 0", "%ifdef A", "%include \"x86inc.asm\"", "%define f(x) x"] {
        check_refused(&format!("{construct}\nf: inc rax\njnz f\n"), "NASM's macro language");
    }
}

#[test]
fn masm_is_followed_or_refused() {
    let text = "_TEXT SEGMENT\nint f(int) PROC ; COMDAT\n@@: nop\nnpad 4\n@@:\nREPT 2\ninc DWORD PTR [rcx]\nENDM\n\
                jne SHORT @B\nret 0\nint f(int) ENDP\n_TEXT ENDS\nEND\n";
    check_silent(text, "inc DWORD PTR [rcx]; inc DWORD PTR [rcx]; jne SHORT $@2");
    check_silent(".code\nTop: dec rcx\njnz top\nEND\n", "dec rcx; jnz top");
    for construct in ["m MACRO", "IFDEF A", ".WHILE eax", "INVOKE g, 1"] {
        check_refused(&format!(".code\n{construct}\nf: inc rax\njnz f\n"), "MASM's macro language");
    }
}

#[test]
fn other_languages_are_named() {
    for (name, text) in [
        ("RISC-V", "1: lw a5,0(a0)\naddi a0,a0,4\nadd a2,a2,a5\nbne a0,a1,1b\n"),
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
