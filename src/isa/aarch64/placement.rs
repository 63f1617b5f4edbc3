//! How far instructions reach, and which extensions go together.

use super::AArch64;
use crate::isa::arm_common::{JUMP_TABLE_REACH, SYSTEM_CALLS};
use crate::isa::{Flow, Instruction, Lane, Operand, Placement, Printing, Register, Target};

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

    fn takes_register(&self, instruction: &Instruction, position: u8, register: Register) -> bool {
        let name = instruction.mnemonic.as_str();
        // These name one register twice, or a pair that starts at an even number.
        if ["sqinc", "sqdec", "ld64b", "st64b"].iter().any(|start| name.starts_with(start)) {
            return false;
        }
        let Some(Operand::Register(operand)) = instruction.operands.get(usize::from(position)) else { return true };
        let is_scalable = operand.class.is_scalable();
        let only_moves = matches!(name, "mov" | "dup" | "ins" | "umov" | "smov") || !instruction.memory.is_empty();
        // The number of a lane takes bits from that of its register.
        let limit = match operand.element {
            _ if is_scalable && operand.followers > 0 => 0,
            _ if operand.lane == Lane::Whole || only_moves => 32,
            _ if is_scalable => 8,
            Some('b') if name.starts_with('f') => 8,
            Some('h') => 16,
            _ => 32,
        };
        self.number_of(register) < limit
    }

    fn binds_next(&self, instruction: &Instruction) -> usize {
        usize::from(instruction.mnemonic == "movprfx")
    }

    fn is_prefetch(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic.starts_with("prf")
    }

    fn has_unlisted_inputs(&self, instruction: &Instruction) -> bool {
        // Signing a pointer depends on the stack pointer and on keys, and the others on the tags of memory.
        ["pac", "aut", "stg", "stzg", "st2g", "stz2g", "ldg"]
            .iter()
            .any(|start| instruction.mnemonic.starts_with(start))
    }
}
