//! How far instructions reach, and which extensions go together.

use super::Arm;
use super::registers::FIRST_VECTOR_LOCATION;
use crate::isa::arm_common::{JUMP_TABLE_REACH, SYSTEM_CALLS};
use crate::isa::{Flow, Instruction, Placement, Register, RegisterFile, Target};

impl Placement for Arm {
    fn longest_instruction(&self) -> usize {
        4
    }

    fn implied_extensions(&self, extension: &str) -> &'static [&'static str] {
        match extension {
            "neon" => &["d32", "vfp2"],
            // Armv7-A, which counts as the base, has no older floating-point unit than VFPv3.
            "vfp2" => &["vfp3"],
            _ => &[],
        }
    }

    fn extension_for(&self, register: Register) -> Option<&'static str> {
        // `d16` starts after the 32 locations of the `s` registers.
        (register.file == RegisterFile::Vector && register.first.0 >= FIRST_VECTOR_LOCATION + 32).then_some("d32")
    }

    fn label_reach(&self, instruction: &Instruction, text: &str) -> Option<usize> {
        match (&instruction.flow, instruction.mnemonic.as_str()) {
            (Flow::Jump(Target::Indirect), _) => Some(JUMP_TABLE_REACH),
            (_, "cbz" | "cbnz") => Some(126),
            (Flow::Jump(_) | Flow::Branch(_), _) => text.contains(".n ").then_some(254),
            (_, "ldr") if instruction.uses_literal() => Some(4000),
            (_, "vldr") if instruction.uses_literal() => Some(1000),
            (_, name) => (name == "adr" || instruction.uses_literal()).then_some(250),
        }
    }

    fn names_counter_for_symbols(&self) -> bool {
        false
    }

    fn is_landing_pad(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic == "bti"
    }

    fn is_narrow_address(&self, _: Register) -> bool {
        false
    }

    fn system_calls(&self) -> &'static [&'static str] {
        &SYSTEM_CALLS
    }
}
