//! Real instructions of every ISA are parsed, printed from their values alone, and read back.

use std::sync::LazyLock;

use super::{Arg, Asm, Editor, Syntax};
use crate::isa::{Code, Instruction, Isa, Locations, Mode, Reader, RegisterFile, Sweep, Unlinked, all_x86_samples};

/// What disassemblers do not write.
#[rustfmt::skip]
const HAND_WRITTEN: [(Syntax, &str); 4] = [
    (Syntax::Att, "movq %fs:40, %rax; addl table+8(,%rax,4), %ecx; leaq 8+.LC0(%rip), %rdi; movl $name+4, %eax
        jmp *8(%rax); call *%rax; jne,pt .L3; lock addl $1, (%rdi); vaddps (%rax){1to16}, %zmm1, %zmm2{%k1}{z}
        vaddps {rn-sae}, %zmm0, %zmm1, %zmm2; vcvtsi2ss %rax, {rz-sae}, %xmm1, %xmm2; fadd %st(2), %st; enter $8, $0"),
    (Syntax::Intel, "mov rax, QWORD PTR fs:40; add ecx, DWORD PTR table[0+rax*4]; lea rdi, .LC0[rip+8]; jmp rax
        mov eax, OFFSET FLAT:name; vaddps zmm2{k1}, zmm1, DWORD BCST [rax]; jne .L3; mov byte ptr [rdi + 2*rsi - 1], 7"),
    (Syntax::AArch64, "ldr d0, [x0, w1, sxtw 3]; ldr x0, [x1, #:lo12:table+8]; fmla.4s v0, v1, v2[1]; fmov d0, 1.5e+0
        ld1 {v0.4s - v2.4s}, [x0], x1; sdot v0.4s, v1.16b, v2.4b[1]; ld1w z0.s, p0/z, [x0, #1, mul vl]; bne .L3
        incw x0, all, mul #4; str xzr, [sp, -16]!; add x0, x0, :lo12:table; ldr x0, =table"),
    (Syntax::Arm, "vld1.8 {d0-d3}, [r0:128]!; vld1.32 {q0}, [r0, :64], r1; ldr r0, [ip], #-4; vmov.f32 s0, #1.0e+0
        ldr r0, [r1, -r2, lsl #2]; push {r4-r6, lr}; ldmia r0!, {r1, r2}; movw r0, #:lower16:table; add r0, #1
        vmrs APSR_nzcv, FPSCR; vldr.64 d0, .L5; bne .L3; vld1.32 {d0[], d1[]}, [r0]; it eq"),
];

fn read(syntax: Syntax, text: &str) -> Option<Instruction> {
    let instruction = Reader::for_syntax(syntax).instruction(text, &|_| None).ok()??;
    (!instruction.guessed).then_some(instruction)
}

/// The text of what random words decode to.
fn disassembled(isa: Isa, random: &mut fastrand::Rng) -> Vec<String> {
    const COUNT: usize = 7000;
    let bytes: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(4 * COUNT).collect();
    let code = Code { bytes: &bytes, address: 0x1000_0000 };
    let mut sweep = Sweep::default();
    isa.sweep(code, code.address..code.address + bytes.len() as u64, Mode::Standard(isa), &mut sweep);
    sweep.outlines.iter().take(COUNT).map(|outline| isa.disassemble(code, outline.extent, &Unlinked)).collect()
}

static CORPUS: LazyLock<Vec<(Syntax, String, Instruction)>> = LazyLock::new(corpus);

/// Every x86 form in both syntaxes, and thousands of instructions of each Arm ISA.
fn corpus() -> Vec<(Syntax, String, Instruction)> {
    let mut texts = Vec::new();
    for sample in all_x86_samples() {
        let att = Asm::parse(Syntax::Att, &sample.text).unwrap();
        let mnemonic = sample.instruction.mnemonic.clone();
        let mut intel = Asm { syntax: Syntax::Intel, mnemonic, spellings: Vec::new(), ..att };
        if let (Some(memory), Some(access)) = (intel.memory_mut(), sample.instruction.memory.first()) {
            memory.bytes = Some(access.bytes);
        }
        texts.extend([(Syntax::Att, sample.text), (Syntax::Intel, intel.to_string())]);
    }
    let mut random = fastrand::Rng::with_seed(1);
    for isa in Isa::ALL {
        texts.extend(disassembled(isa, &mut random).into_iter().map(|text| (isa.usual_syntax(), text)));
    }
    let mut corpus = Vec::new();
    for (syntax, text) in texts {
        corpus.extend(read(syntax, &text).map(|instruction| (syntax, text, instruction)));
    }
    for (syntax, texts) in HAND_WRITTEN {
        for text in texts.split([';', '\n']).map(str::trim) {
            corpus.push((syntax, text.into(), read(syntax, text).unwrap_or_else(|| panic!("{text}"))));
        }
        assert!(corpus.iter().filter(|(own, ..)| *own == syntax).count() > 2000, "{syntax:?}");
    }
    corpus
}

fn assert_none(failures: &[String]) {
    let some: Vec<&str> = failures.iter().step_by(failures.len() / 30 + 1).map(String::as_str).collect();
    assert!(failures.is_empty(), "{} failures, such as\n{}", failures.len(), some.join("\n"));
}

#[test]
fn what_is_printed_reads_back_as_the_same_instruction() {
    let mut failures = Vec::new();
    for (syntax, text, instruction) in CORPUS.iter().cloned() {
        let asm = Asm::parse(syntax, &text).unwrap_or_else(|error| panic!("{error}"));
        let respelt = Asm { spellings: Vec::new(), ..asm.clone() };
        for printed in [&asm, &respelt] {
            let parsed = Asm::parse(syntax, &printed.to_string());
            if parsed.as_ref() != Ok(&asm) || printed.describe().as_ref() != Ok(&instruction) {
                failures.push(format!("`{text}` as `{printed}`"));
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn renaming_a_register_changes_that_register_and_no_other() {
    let (mut renamed, mut failures) = (0, Vec::new());
    for (syntax, text, old) in CORPUS.iter().step_by(3).cloned() {
        let isa = syntax.isa();
        let Some(from) = old.writes.iter().find(|write| write.operand.is_some()).map(|write| write.register) else {
            continue;
        };
        // Writing the stack pointer or the program counter makes another instruction.
        let is_special = from.file == RegisterFile::General && isa.fixed_registers().meets(from) || from.name == "pc";
        let like_it = (1..8).filter_map(|number| isa.named_like(isa.numbered(from.file, number, 128)?, from));
        let Some(to) = like_it.into_iter().find(|&to| !old.touched().meets(to) && !is_special) else { continue };
        let Ok(mut editor) = Editor::new(isa, &text, &old) else { continue };
        if editor.rename_all(from, to).is_err() {
            continue;
        }
        // An instruction may need a fixed register, or a pair. Then it cannot be described, and advice gives up.
        let Ok(new) = editor.asm().describe() else { continue };
        renamed += 1;
        if new.touched() != (old.touched() - from.into()) | Locations::from(to) {
            failures.push(format!("`{text}` as `{}`", editor.asm()));
        }
    }
    assert_none(&failures);
    assert!(renamed > 2000, "{renamed}");
}

#[test]
fn an_edit_keeps_the_spelling_of_other_operands() {
    for (syntax, text, moved) in [
        (Syntax::Att, "addl $0x10, 0x8(%rdi,%rax,4)", "addl $0x10, 16(%rdi,%rax,4)"),
        (Syntax::Att, "movsd a+8(,%rax,8), %XMM0", "movsd a+16(,%rax,8), %XMM0"),
        (Syntax::Intel, "add DWORD PTR -8[rdi+rax*4], 0x10", "add DWORD PTR [rdi+rax*4], 0x10"),
        (Syntax::AArch64, "ldr lr, [x0, 8]", "ldr lr, [x0, #16]"),
        (Syntax::Arm, "ldr ip, [r0, #-8]", "ldr ip, [r0]"),
    ] {
        let instruction = read(syntax, text).unwrap();
        let mut editor = Editor::new(syntax.isa(), text, &instruction).unwrap();
        assert_eq!(editor.asm().to_string(), text);
        editor.displace(8).unwrap();
        assert_eq!(editor.asm().to_string(), moved);
    }
}

#[test]
fn an_editor_knows_the_values_of_named_constants() {
    let text = "addq $STEP, STEP(%rdi)";
    let instruction = Reader::new(Isa::X86).instruction(text, &|_| Some(32)).unwrap().unwrap();
    let mut editor = Editor::new(Isa::X86, text, &instruction).unwrap();
    assert_eq!(editor.operand(0), Ok(&Arg::Immediate(32)));
    editor.displace(8).unwrap();
    assert_eq!(editor.asm().to_string(), "addq $STEP, 40(%rdi)");
}
