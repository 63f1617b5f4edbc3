//! How far instructions reach, and which extensions go together.

use super::Arm;
use super::registers::FIRST_VECTOR_LOCATION;
use crate::isa::arm_common::{JUMP_TABLE_REACH, SYSTEM_CALLS};
use crate::isa::{Flow, Instruction, Lane, Operand, Placement, Printing, Register, RegisterFile, Target};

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

    fn takes_register(&self, instruction: &Instruction, position: u8, register: Register) -> bool {
        let name = instruction.mnemonic.as_str();
        if register.file == RegisterFile::General {
            // Pairs and lists must ascend, and Thumb's `muls` has only its narrow form.
            let is_constrained = ["ldrd", "strd", "ldm", "stm", "mul"].iter().any(|start| name.starts_with(start));
            return !is_constrained || name == "mul" && instruction.writes.len() == 1;
        }
        // `vmov r0, r1, s0, s1` names neighbours in two operands.
        if instruction.operands.len() == 4 && name.starts_with("vmov") {
            return false;
        }
        // A conversion to or from fixed point may have to name one register twice.
        if name.starts_with("vcvt") && instruction.operands.len() == 3 {
            return false;
        }
        match instruction.operands.get(usize::from(position)) {
            // The number of a lane takes bits from that of its register.
            Some(Operand::Register(operand)) if operand.lane == Lane::One && instruction.memory.is_empty() => {
                self.number_of(register) < if name.ends_with("32") { 16 } else { 8 }
            }
            _ => true,
        }
    }

    fn binds_next(&self, instruction: &Instruction) -> usize {
        instruction.governed()
    }

    fn is_prefetch(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic.starts_with("pl")
    }

    fn has_unlisted_inputs(&self, instruction: &Instruction) -> bool {
        // It sets the rounding mode as well as the flags.
        instruction.mnemonic.starts_with("vmsr") || instruction.mnemonic.starts_with("msr")
    }
}
