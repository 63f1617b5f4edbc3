use super::*;

#[test]
fn labels_separators_and_comments() {
    let text = "a: \"b c\": 1: addq  $1,\t%rax; lock; incl (%rdi) # one; two\r\n\
                / a comment\r\n\
                /* ret\r\n ret */ CMPB $'#', %AL // three\r\n\
                cmpb /* ; */ $';, %al\r\n\
                .pushsection .rodata; .string \"a;b#c\\\"\"; .popsection\r\n\
                jne 1b\r\n";
    let kernel = parse(text);
    assert_eq!(messages(&kernel), [""; 0]);
    let expected = ["addq $1, %rax", "lock incl (%rdi)", "CMPB $'#', %AL", "cmpb $';, %al", "jne 1b"];
    assert_eq!(texts(&kernel.loops[0]), expected);
    assert_eq!(lines(&kernel.loops[0]), [1, 1, 4, 5, 7]);
}

#[test]
fn numeric_labels_go_to_the_nearest() {
    check("1: nop\njne 1b\njmp 1f\nnop\n1: nop\njne 1b\n", &["1: 1 2!", "1: 5 6!"]);
}

#[test]
fn compiler_explorer_names() {
    let text = "ns::foo(int, char*):   # @ns::foo(int, char*)\n.L2:\n call bar<int>(int, char*)\n jne .L2\n ret\n\
                main::{lambda()#1}::operator()() const:\n.L3:\n nop\n jne .L3\n";
    check(text, &[".L2 in ns::foo(int, char*): 3 4!", ".L3 in main::{lambda()#1}::operator()() const: 8 9!"]);
}

#[test]
fn semicolon_comments_in_nasm_style() {
    let text = "section .text\nglobal sum\nN equ 8\nsum: ; it's a sum\n.next:\n add rax, [rdi] ; add the next one\n\
                add rdi, N ; inc counter\n dec rcx\n jnz .next\n";
    check(text, &[".next in sum: 6 7 8 9!"]);
}

#[test]
fn constants_have_their_latest_value() {
    let kernel = parse(".equ A, 8\nB = A*2\n.L: incq B(%rdi)\n.set B, B+1\nincq B(%rdi)\nincq C(%rdi)\njne .L\nC=3\n");
    let offsets = kernel.loops[0].body[..3].iter().map(|step| step.instruction.memory[0].address.displacement);
    assert_eq!(offsets.collect::<Vec<_>>(), [16, 17, 3]);
}

#[test]
fn other_sections_are_not_in_the_loop() {
    check(".L: nop\n.section .text.unlikely\nud2\n.previous\n.data\n.long 1\n.text\njne .L\n", &[".L: 1 8!"]);
}

#[test]
fn data_among_instructions_is_kept_in_any_section() {
    assert_eq!(outline(&parse(".section .init\n.L: nop\n.byte 0x90\njne .L\n")), [".L: 2 3 4!"]);
}

#[test]
fn a_zero_byte_in_a_comment_is_not_a_binary_file() {
    check(&format!(".L: jne .L\n.data\n{}.byte 0 # \0\n", ".byte 1\n".repeat(20)), &[".L: 1!"]);
}

#[test]
fn a_bad_line_stays_in_its_loop() {
    let kernel = parse("addq %rax,, %rbx\n.L: nop\n/* é */ addq %rax, %nothing\n.byte 0x06\njne .L\n.byte 1\n");
    assert_eq!(outline(&kernel), [".L: 2 3 4 5!"]);
    let found: Vec<_> = kernel.diagnostics.iter().map(|d| (d.line.unwrap().0, d.severity)).collect();
    assert_eq!(found, [(1, Severity::Warning), (3, Severity::Error), (4, Severity::Warning)]);
    assert_eq!(kernel.diagnostics[1].column, Some(20));
    assert!(
        kernel.loops[0].body[1..3].iter().all(|step| step.instruction.guessed && step.instruction.writes.is_empty())
    );
}

#[test]
fn diagnostics_are_capped_without_losing_errors() {
    let kernel = parse(&("frob %rax\n".repeat(50) + ".L: addq %rax, %nothing\njne .L\n"));
    assert_eq!(kernel.diagnostics[MAX_DIAGNOSTICS - 1].severity, Severity::Error);
    assert_eq!(messages(&kernel)[MAX_DIAGNOSTICS..], ["warning: 31 more not shown"]);
}

#[test]
fn what_is_not_assembly_is_refused() {
    check_refused(&parse(""), "no instructions");
    check_refused(&parse("# nothing\n.data\n.long 1\n"), "no instructions");
    check_refused(&parse("Dear reader,\nthis is prose.\n"), "does not look like assembly");
    check_refused(
        &parse("int f(int n) {\n int i;\n for (i = 0; i < n; i++) g();\n return 0;\n}\n"),
        "does not look like",
    );
    check_refused(&parse("\x7fELF\0\0\nnop\n"), "binary");
}

#[test]
fn limits_are_named() {
    let kernel = parse(&format!(".L: addq $1{}, %rax\njne .L\n", "+1".repeat(10_000)));
    assert!(messages(&kernel)[0].contains("limit of 16384 bytes"));
    check_refused(&parse(&format!(".L:\n{}jne .L\n", ".long 0\n".repeat(200_000))), "limit of 200000");
}

#[test]
fn highlighting() {
    let coloured = |isa, line: &str| {
        tokens(isa, line)
            .into_iter()
            .map(|(at, token)| format!("{token:?}({})", &line[at]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        coloured(Isa::X86, ".L3: lock addq $-8, 16(%rdi); jne 1b # x"),
        "Label(.L3:) Mnemonic(lock) Mnemonic(addq) Number($-8) Number(16) Register(%rdi) Mnemonic(jne) Label(1b) Comment(# x)"
    );
    assert_eq!(
        coloured(Isa::X86, "mov r8d, dword ptr [rax] ; y"),
        "Mnemonic(mov) Register(r8d) Register(rax) Comment(; y)"
    );
    assert_eq!(coloured(Isa::X86, ".ascii \"a#b\""), "Directive(.ascii) String(\"a#b\")");
    assert_eq!(
        coloured(Isa::X86, "1b:\t75 e5\tjne 2 <f+0x2>"),
        "Comment(1b:\t75 e5\t) Mnemonic(jne) Number(2) Label(<f+0x2>)"
    );
    assert_eq!(
        coloured(Isa::AArch64, "movi v0.4s, #1 // z"),
        "Mnemonic(movi) Register(v0.4s) Number(#1) Comment(// z)"
    );
    assert_eq!(coloured(Isa::Arm, "bx lr @ z"), "Mnemonic(bx) Register(lr) Comment(@ z)");
}
