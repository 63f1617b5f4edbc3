//! The extensions without which a CPU cannot run an instruction, by LLVM's names.
//!
//! VFP and NEON share many mnemonics: `vadd.f32 s0, s1, s2` and `vadd.f64 d0, d1, d2` are VFP's, while
//! `vadd.f32 d0, d1, d2` is NEON's. The integer instructions of Armv7-A count as the base.

use smallvec::SmallVec;

use crate::isa::{Instruction, Lane, Operand, RegisterClass, RegisterOperand};

/// `written` is the mnemonic as it stood in the text, with the data types that `instruction` may have dropped.
pub fn needed(written: &str, instruction: &Instruction) -> SmallVec<[&'static str; 2]> {
    let (name, types) = instruction.mnemonic.split_once('.').unwrap_or((&instruction.mnemonic, ""));
    if !name.starts_with('v') {
        return without_vector_prefix(name).into_iter().collect();
    }
    let mut registers = SmallVec::<[RegisterOperand; 4]>::new();
    for operand in &instruction.operands {
        if let Operand::Register(register) = operand {
            registers.push(*register);
        }
    }
    let is_neon = is_neon(name, types, &registers);
    let has_immediate = instruction.operands.iter().any(|operand| matches!(operand, Operand::Immediate(_)));
    let mut names = SmallVec::new();
    names.push(if is_neon { "neon" } else { "vfp2" });
    let added_by = addition(name, types, is_neon, has_immediate);
    names.extend(added_by);
    let only_converts = matches!(added_by, Some("fp16" | "fp16fml" | "bf16")) || matches!(name, "vcvtb" | "vcvtt");
    let moves_half = !is_neon && (written.ends_with(".16") || written.ends_with(".f16"));
    if !only_converts && (moves_half || types.split('.').any(|kind| kind == "f16")) {
        names.push("fullfp16");
    }
    names
}

fn without_vector_prefix(name: &str) -> Option<&'static str> {
    Some(match name {
        "sdiv" | "udiv" => "hwdiv",
        "sb" => "sb",
        _ if name.starts_with("crc32") => "crc",
        _ if name.starts_with("aes") => "aes",
        _ if name.starts_with("sha1") || name.starts_with("sha256") => "sha2",
        _ if name.starts_with("lda") || name.starts_with("stl") => "acquire-release",
        _ => return None,
    })
}

fn is_neon(name: &str, types: &str, registers: &[RegisterOperand]) -> bool {
    let has_class = |class| registers.iter().any(|register| register.class == class);
    match name {
        "vldr" | "vstr" | "vldm" | "vstm" | "vldmdb" | "vstmdb" | "vmrs" | "vmsr" => false,
        "vfmal" | "vfmsl" => true,
        // VFP moves whole words to and from the general registers, and NEON also their parts.
        "vmov" if has_class(RegisterClass::R) => {
            registers.iter().any(|register| register.lane == Lane::One)
                && (types.ends_with('8') || types.ends_with("16"))
        }
        _ => has_class(RegisterClass::Q) || !has_class(RegisterClass::S) && !types.contains("f64"),
    }
}

/// The extension that added an instruction to VFP or NEON.
fn addition(name: &str, types: &str, is_neon: bool, has_immediate: bool) -> Option<&'static str> {
    Some(match name {
        _ if types.contains("bf16") => "bf16",
        "vmull" if types == "p64" => "aes",
        "vsdot" | "vudot" => "dotprod",
        "vusdot" | "vsudot" | "vsmmla" | "vummla" | "vusmmla" => "i8mm",
        "vfmal" | "vfmsl" => "fp16fml",
        "vqrdmlah" | "vqrdmlsh" => "v8.1a",
        "vcadd" | "vcmla" | "vjcvt" => "v8.3a",
        "vfma" | "vfms" | "vfnma" | "vfnms" => "vfp4",
        "vcvta" | "vcvtm" | "vcvtn" | "vcvtp" | "vmaxnm" | "vminnm" => "fp-armv8",
        _ if name.starts_with("vrint") || name.starts_with("vsel") => "fp-armv8",
        "vcvtb" | "vcvtt" if types.contains("f64") => "fp-armv8",
        "vcvtb" | "vcvtt" => "fp16",
        "vcvt" if matches!(types, "f16.f32" | "f32.f16") => "fp16",
        "vmov" if has_immediate && !is_neon => "vfp3",
        _ => return None,
    })
}
