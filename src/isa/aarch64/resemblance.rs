//! Which AArch64 forms are like which others.

use super::AArch64;
use crate::isa::arm_common::resemblance as common;
use crate::isa::{Instruction, MemoryOperand, Operand, RegisterClass, Resemblance, StandIns};
use crate::units::Name;

impl Resemblance for AArch64 {
    fn stand_ins(&self, _: &[Operand], _: &MemoryOperand) -> StandIns {
        common::stand_ins()
    }

    fn implicit_class(&self) -> RegisterClass {
        RegisterClass::Unnamed
    }

    fn other_encoding(&self, _: &str) -> Option<Name> {
        None
    }

    fn size_suffixes(&self) -> &'static [char] {
        &[]
    }

    fn relatives(&self, mnemonic: &str) -> Vec<Name> {
        common::other_sizes(mnemonic)
    }

    fn typical(&self, instruction: &Instruction) -> &'static [&'static str] {
        common::typical(instruction, &["fadd"])
    }

    fn class_distance(&self, a: RegisterClass, b: RegisterClass) -> usize {
        common::class_distance(a, b)
    }
}
