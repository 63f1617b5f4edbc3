//! Which 32-bit Arm forms are like which others.

use super::Arm;
use crate::isa::arm_common::resemblance as common;
use crate::isa::{Instruction, MemoryOperand, Operand, RegisterClass, Resemblance, StandIns};
use crate::units::Name;

impl Resemblance for Arm {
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
        // A vector instruction is like the one for core registers, as `vpush` is like `push`, and the reverse.
        let counterpart = mnemonic.strip_prefix('v').map_or_else(|| Name::from("v") + mnemonic, Name::from);
        [vec![counterpart], common::other_sizes(mnemonic)].concat()
    }

    fn typical(&self, instruction: &Instruction) -> &'static [&'static str] {
        common::typical(instruction, &["vadd.f32"])
    }

    fn class_distance(&self, a: RegisterClass, b: RegisterClass) -> usize {
        common::class_distance(a, b)
    }
}
