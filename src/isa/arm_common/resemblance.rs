//! What makes forms alike in both Arm ISAs.

use smallvec::smallvec;

use crate::isa::instruction_set::with_each_ending;
use crate::isa::{
    Flow, Instruction, RegisterClass, RegisterFile, RegisterOperand, StandIns, UNRELATED_CLASSES, register_operands,
};
use crate::units::Name;

/// No operation has both a memory form and a register form, so the stand-in is of no class that a model can name.
pub fn stand_ins() -> StandIns {
    smallvec![RegisterOperand::default()]
}

/// The same operation on data of other sizes, as `ldrd` is for `ldrb`.
pub fn other_sizes(mnemonic: &str) -> Vec<Name> {
    with_each_ending(mnemonic, &["d", "q", "w", "b"]).unwrap_or_default()
}

/// `float_addition` stands for all that works on vector or floating-point registers.
pub fn typical(instruction: &Instruction, float_addition: &'static [&'static str]) -> &'static [&'static str] {
    if instruction.flow != Flow::Next {
        &["b"]
    } else if register_operands(&instruction.operands).any(|register| register.class.file() == RegisterFile::Vector) {
        float_addition
    } else {
        &["add", "sub"]
    }
}

pub fn class_distance(a: RegisterClass, b: RegisterClass) -> usize {
    if a == RegisterClass::Unnamed || b == RegisterClass::Unnamed {
        UNRELATED_CLASSES + 1
    } else if a.file() == RegisterFile::General && b.file() == RegisterFile::General {
        1
    } else {
        UNRELATED_CLASSES
    }
}
