//! Text or bytes to an ISA-neutral [`Instruction`]. Only this module branches on the instruction set.

mod aarch64;
mod arm;
mod arm_syntax;
mod convention;
mod decode;
mod detect;
mod expression;
mod extensions;
mod instruction;
mod known_forms;
mod lexical;
mod locations;
mod operand;
mod operation;
mod reader;
mod samples;
mod system;
mod writer;
mod x86;

use std::fmt;

pub use convention::*;
pub use decode::*;
pub use extensions::COMPLETE_LIST;
pub use instruction::*;
pub use known_forms::KnownForms;
pub use lexical::*;
pub use locations::Locations;
pub use operand::*;
pub use operation::*;
pub use reader::*;
pub use samples::*;
pub use writer::*;
pub use x86::all_samples as all_x86_samples;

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
        match self {
            Self::X86 => "x86",
            Self::AArch64 => "aarch64",
            Self::Arm => "arm",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|isa| isa.name().eq_ignore_ascii_case(name))
    }

    /// With its size in bits.
    pub fn register_named(self, name: &str) -> Option<(Register, u16)> {
        match self {
            Self::X86 => x86::register_named(name),
            Self::AArch64 => aarch64::register_named(name),
            Self::Arm => arm::register_named(name),
        }
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
