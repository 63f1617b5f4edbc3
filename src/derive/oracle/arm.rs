//! 32-bit Arm's roles against LLVM's.

use super::super::enumerate::Disassembled;
use super::forms;
use super::roles::Comparison;
use crate::isa::{Idiom, Instruction, Isa, Masking, Operand};

fn pieces(name: &str) -> Vec<String> {
    let singles = |number: usize, span: usize| (0..span).map(|part| format!("s{}", number * span + part)).collect();
    match (name, name.get(1..).and_then(|digits| digits.parse().ok())) {
        // LLVM has one register for all the flags.
        ("nz" | "c" | "v" | "cpsr" | "apsr", _) => vec!["flags".into()],
        ("sp" | "lr", _) => vec![name.into()],
        (_, Some(number)) => match &name[..1] {
            "s" => singles(number, 1),
            "d" => singles(number, 2),
            "q" => singles(number, 4),
            _ => vec![name.into()],
        },
        // `pc` is control flow, and LLVM does not tell the comparison's bits of `fpscr` from its modes.
        _ => Vec::new(),
    }
}

fn is_among(form: &Disassembled, opcodes: &str) -> bool {
    opcodes.split(' ').any(|start| form.opcode.starts_with(start))
}

/// System instructions, and the lists that LLVM's disassembler continues past `d31`.
fn may_be_unknown(form: &Disassembled) -> bool {
    is_among(form, "LDC STC RFE MSRi") || form.text.contains("fpinst")
}

fn is_intended(form: &Disassembled, ours: &Instruction, difference: &str) -> bool {
    let among = |opcodes| is_among(form, opcodes);
    let is_conditional =
        matches!(ours.operands.first(), Some(Operand::Register(first)) if first.masking == Masking::Merging);
    let is_written = |piece: &str| {
        ours.writes.iter().flat_map(|write| pieces(&write.register.name.to_lowercase())).any(|written| written == piece)
    };
    match difference.split(' ').collect::<Vec<_>>()[..] {
        // LLVM says so with or without `s`, and whichever fields `msr` names.
        ["llvm", "writes", "flags"] => among("ADC SBC RSC MSR"),
        // It omits the carry that `rrx` shifts in, and the one that a shift by zero keeps.
        ["ours", "reads", "flags"] => {
            form.text.contains("rrx") || among("MRS") || ours.reads.iter().any(|read| read.merge)
        }
        // A failed condition keeps the destination.
        ["ours", "reads", piece] if is_conditional && is_written(piece) => true,
        // It marks any side effect as an access to memory.
        ["llvm", "loads" | "stores"] => ours.memory.is_empty() || among("LDREX LDAEX STREX STLEX PLD PLI"),
        ["ours", "loads" | "stores"] => among("FLDM FSTM"),
        // Its calls use the stack, and some leave the link register out.
        ["llvm", "reads", "sp"] | ["ours", _, "lr"] if among("BL BX_RET MOVPCLR SVC") => true,
        // It names only the first register of these lists, and no updated base.
        ["ours", ..] if among("VLD1d VLD1q VLD2b VLD2d VLD2q VLD2DUP VST1d VST1q VST2b VST2d VST2q VTB") => true,
        // It takes these lists for sources.
        ["llvm", "reads", _] | ["ours", "writes", _] if among("VLDM FLDM sysLDM") => true,
        _ => among("MOVr") && ours.idiom == Some(Idiom::Nop),
    }
}

#[test]
#[ignore = "needs LLVM 22 with its headers"]
fn roles_are_llvms() {
    let comparison = Comparison { isa: Isa::Arm, triple: "armv8a", pieces, may_be_unknown, is_intended };
    assert!(comparison.check(&forms(Isa::Arm)) > 5000);
}
