//! How far instructions reach, and which extensions go together.

use super::AArch64;
use crate::isa::arm_common::{JUMP_TABLE_REACH, SYSTEM_CALLS};
use crate::isa::{Flow, Instruction, Placement, Register, Target};

impl Placement for AArch64 {
    fn longest_instruction(&self) -> usize {
        4
    }

    fn implied_extensions(&self, extension: &str) -> &'static [&'static str] {
        if extension == "sve2" { &["sve"] } else { &[] }
    }

    fn extension_for(&self, _: Register) -> Option<&'static str> {
        None
    }

    fn label_reach(&self, instruction: &Instruction, _: &str) -> Option<usize> {
        if instruction.flow == Flow::Jump(Target::Indirect) {
            return Some(JUMP_TABLE_REACH);
        }
        matches!(instruction.mnemonic.as_str(), "tbz" | "tbnz").then_some(32_000)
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
