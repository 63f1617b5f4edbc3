//! The assembly syntaxes, and what an ISA provides to parse and print them.

use super::{Arg, Asm};
use crate::isa::Instruction;
use crate::isa::{Isa, ReadError, Register, RegisterFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Syntax {
    Att,
    /// `.att_syntax noprefix`: registers need no `%`.
    #[serde(skip)]
    AttBare,
    Intel,
    AArch64,
    Arm,
}

impl Syntax {
    pub fn isa(self) -> Isa {
        match self {
            Self::Att | Self::AttBare | Self::Intel => Isa::X86,
            Self::AArch64 => Isa::AArch64,
            Self::Arm => Isa::Arm,
        }
    }

    /// The name and the arguments of the directive without which GNU as does not read this syntax.
    pub fn directive(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::AttBare => Some((".att_syntax", "noprefix")),
            Self::Intel => Some((".intel_syntax", "noprefix")),
            Self::Arm => Some((".syntax", "unified")),
            Self::Att | Self::AArch64 => None,
        }
    }
}

/// How an ISA's instructions and registers are written.
pub trait Printing {
    /// The syntax that some instructions are not in, if there are two.
    fn other_syntax(&self, _texts: &mut dyn Iterator<Item = &str>) -> Option<Syntax> {
        None
    }

    /// `text`, which is `instruction`, in the `wanted` syntax that [`Self::other_syntax`] gave.
    fn respelt(&self, _wanted: Syntax, _text: &str, _instruction: &Instruction) -> Option<String> {
        None
    }

    /// The syntax of its compilers and disassemblers.
    fn usual_syntax(&self) -> Syntax;

    /// Takes a statement apart with the ISA's reader. Use [`Asm::parse`].
    fn parse(&self, syntax: Syntax, text: &str) -> Result<Asm, ReadError>;

    fn print_operand(&self, syntax: Syntax, operand: &Arg) -> String;

    /// The texts that follow the mnemonic, in the order of the syntax.
    fn print_operands(&self, asm: &Asm) -> Vec<String>;

    /// Whether a destination that is also the first source may be written once, as in `add r0, #1`.
    fn has_two_operand_shorthand(&self) -> bool;

    /// The register of `bits` that has this number. 32-bit Arm numbers its `s`, `d` and `q` registers separately.
    fn numbered(&self, file: RegisterFile, number: u8, bits: u16) -> Option<Register>;

    fn number_of(&self, register: Register) -> u8;

    /// The register for the `bits` that start where `register` does: `eax` for `rax` and 32.
    fn resized(&self, register: Register, bits: u16) -> Option<Register>;

    /// The name for `register` that is of the same kind as `model`: `r8d` for `r8` and `eax`.
    fn named_like(&self, register: Register, model: Register) -> Option<Register>;

    /// Whether the name stands for the low bits of its register. x86's `ah` does not.
    fn names_low_bits(&self, register: Register) -> bool;

    /// What C's inline assembly calls a whole register, or each of its parts.
    fn clobbers(&self, register: Register) -> Vec<&'static str>;
}
