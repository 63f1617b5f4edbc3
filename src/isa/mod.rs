//! Text or bytes to an [`Instruction`], which says what it reads, writes and does in terms that hold for every ISA.
//!
//! Each ISA is one folder that implements [`InstructionSet`]; `arm_common` has what the two Arm folders share. The files
//! beside this one are the same for every ISA. Callers hold an [`Isa`] and ask it, as in `isa.stack_pointer()`.

mod aarch64;
mod arm;
mod arm_common;
mod assembly;
mod bounds;
mod comparison;
mod compiler_options;
mod convention;
mod decode;
mod detect;
mod expression;
mod handling;
mod instruction;
mod instruction_set;
mod known_forms;
mod length;
mod lexical;
mod locations;
mod operand;
mod operation;
mod placement;
mod reader;
mod register_class;
mod samples;
#[cfg(test)]
mod tests;
mod x86;

use std::fmt;
use std::ops::Deref;

pub use assembly::*;
pub use comparison::{Comparison, Side, Threshold};
pub use compiler_options::{CompilerOptions, WideVectors};
pub use convention::*;
pub use decode::*;
pub use handling::{DataHandling, Handling, LaneUse};
pub use instruction::*;
pub use instruction_set::*;
pub use known_forms::KnownForms;
pub use length::Length;
pub use lexical::*;
pub use locations::Locations;
pub use operand::*;
pub use operation::*;
pub use placement::Placement;
pub use reader::*;
pub use register_class::RegisterClass;
pub use samples::*;
pub use x86::{all_samples as all_x86_samples, operand_bits as x86_operand_bits, register as x86_register};

/// Names an instruction set, and dereferences to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Isa {
    X86,
    AArch64,
    Arm,
}

impl Isa {
    pub const ALL: [Self; 3] = [Self::X86, Self::AArch64, Self::Arm];

    /// The name used in JSON and in model files.
    pub fn name(self) -> &'static str {
        InstructionSet::name(&*self)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|isa| isa.name().eq_ignore_ascii_case(name))
    }
}

impl Deref for Isa {
    type Target = dyn InstructionSet;

    fn deref(&self) -> &'static Self::Target {
        match self {
            Self::X86 => &x86::X86,
            Self::AArch64 => &aarch64::AArch64,
            Self::Arm => &arm::Arm,
        }
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
