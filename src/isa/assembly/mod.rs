//! An instruction as a value that can be built, edited and printed.
//!
//! An [`Instruction`] says what an instruction does, and has only the shapes of its operands. An [`Asm`] is the other
//! half: what is written, with concrete registers, addresses and numbers.
//!
//! ```text
//!            parse                              describe
//!   text  ----------->  Asm  ------------------------------------------>  Instruction
//!         <-----------   ^   (prints it, and reads it as any input is read)
//!            print       |
//!                        +-- Asm::new     a mnemonic and its operands
//!                        +-- Selector     the instructions for an Opcode
//!                        +-- Editor       an instruction of a loop, with other operands
//! ```
//!
//! `vaddsd 0x8(%rdi,%rax,8), %xmm0, %xmm1` has the mnemonic `vaddsd` and the operands `xmm1`, `xmm0` and an address with
//! the base `rdi`, the index `rax`, the scale 8 and the offset 8. The destination comes first in every syntax. Renaming
//! `xmm0` leaves the address as it was spelt, with its `0x8`. Moving the address by 8 prints it anew as `16(%rdi,%rax,8)`.
//!
//! Each ISA's folder implements [`Printing`], which parses and prints, and [`Selection`], which chooses instructions.
//! Nothing that they build is trusted: only [`Asm::describe`] says what it does.

mod condition;
mod division;
mod editor;
mod operand;
mod pool;
mod printing;
mod selector;
#[cfg(test)]
mod tests;

use std::fmt;

pub use self::condition::Relation;
pub use self::division::{Division, DivisionCode};
pub use self::editor::Editor;
pub(super) use self::operand::sum_text;
pub use self::operand::{Arg, Broadcast, Lanes, Memory, Vector};
pub use self::pool::{Pool, PoolError};
pub use self::printing::{Printing, Syntax};
pub use self::selector::{Inexpressible, Selection, Selector};
use super::{Instruction, Reader, Register};
use crate::units::Name;

/// A list of operands, from registers, addresses and numbers: `args![rax, Memory::at(rdi), 3]`.
macro_rules! args {
    ($($operand:expr),* $(,)?) => { Vec::from([$($crate::isa::Arg::from($operand)),*]) };
}
pub(crate) use args;

#[derive(Clone, Debug)]
pub struct Asm {
    pub syntax: Syntax,
    /// With its prefixes and suffixes: `lock addq`, `vadd.f32`.
    pub mnemonic: Name,
    /// The destination comes first, whatever the syntax.
    pub operands: Vec<Arg>,
    /// AVX-512's mask on the destination.
    pub mask: Option<Mask>,
    /// AVX-512's rounding mode, such as `rn-sae`.
    pub rounding: Option<&'static str>,
    /// How the source spelt each operand that was read. An operand that has changed is not found here.
    spellings: Vec<(Arg, Name)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mask {
    pub register: Register,
    pub zeroing: bool,
}

/// Text that is no instruction of the ISA's tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub text: String,
    /// The reader's diagnostic.
    pub message: String,
}

impl Unreadable {
    fn new(text: &str, message: impl Into<String>) -> Self {
        Self { text: text.into(), message: message.into() }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`: {}", self.text, self.message)
    }
}

impl std::error::Error for Unreadable {}

impl Asm {
    pub fn new(syntax: Syntax, mnemonic: impl Into<Name>, operands: Vec<Arg>) -> Self {
        Self { syntax, mnemonic: mnemonic.into(), operands, mask: None, rounding: None, spellings: Vec::new() }
    }

    /// Reads one statement that has no label and no comment.
    pub fn parse(syntax: Syntax, text: &str) -> Result<Self, Unreadable> {
        // A listing names an address after the operands: `jne 0x40 <sum+0x10>`.
        let code = match text.split_once(" <") {
            Some((code, _)) if text.ends_with('>') => code,
            _ => text,
        };
        syntax.isa().parse(syntax, code).map_err(|error| Unreadable::new(text, error.message))
    }

    /// What it reads and writes, and on x86 its machine code.
    pub fn describe(&self) -> Result<Instruction, Unreadable> {
        let text = self.to_string();
        match Reader::for_syntax(self.syntax).instruction(&text, &|_| None) {
            Ok(Some(instruction)) if !instruction.guessed => Ok(instruction),
            Ok(_) => Err(Unreadable::new(&text, "it is no known instruction")),
            Err(error) => Err(Unreadable::new(&text, error.message)),
        }
    }

    pub fn memory(&self) -> Option<&Memory> {
        self.operands.iter().find_map(Arg::memory)
    }

    pub fn memory_mut(&mut self) -> Option<&mut Memory> {
        self.operands.iter_mut().find_map(|operand| match operand {
            Arg::Memory(memory) => Some(memory),
            _ => None,
        })
    }

    /// Where a direct jump or branch goes.
    pub fn label(&self) -> Option<&str> {
        match self.operands.last() {
            Some(Arg::Label(label)) => Some(label),
            _ => None,
        }
    }

    /// Makes a jump or a branch go to `label`.
    pub fn retarget(&mut self, label: impl Into<Name>) {
        if let Some(target) = self.operands.last_mut() {
            *target = Arg::Label(label.into());
        }
    }

    /// Spells its address as `other` does, if that has the same one. It returns whether it has.
    pub fn spell_address_like(&mut self, other: &Self) -> bool {
        let Some(address) = self.memory().map(|memory| Arg::Memory(memory.without_size())) else { return false };
        let Some(text) = other.spelling(&address) else { return false };
        self.add_spelling(address, text);
        true
    }

    /// Adds an operand that the source spelt as `text`.
    pub(super) fn push_written(&mut self, operand: Arg, text: &str) {
        self.add_spelling(operand.clone(), text);
        self.operands.push(operand);
    }

    pub(super) fn add_spelling(&mut self, operand: Arg, text: &str) {
        self.spellings.push((operand, text.into()));
    }

    /// How the source spelt `operand`, if it had it.
    pub(super) fn spelling(&self, operand: &Arg) -> Option<&str> {
        self.spellings.iter().find(|(known, _)| known == operand).map(|(_, text)| text.as_str())
    }

    /// Whether the source had `word` in an operand.
    pub(super) fn was_spelt_with(&self, word: &str) -> bool {
        self.spellings.iter().any(|(_, text)| text.contains(word))
    }

    /// The text for one of its operands.
    pub fn operand_text(&self, operand: &Arg) -> String {
        match self.spelling(operand) {
            Some(text) => text.into(),
            None => self.syntax.isa().print_operand(self.syntax, operand),
        }
    }
}

/// Spelling does not count.
impl PartialEq for Asm {
    fn eq(&self, other: &Self) -> bool {
        self.syntax == other.syntax
            && self.mnemonic == other.mnemonic
            && self.operands == other.operands
            && self.mask == other.mask
            && self.rounding == other.rounding
    }
}

impl fmt::Display for Asm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operands = self.syntax.isa().print_operands(self);
        if operands.is_empty() {
            return f.write_str(&self.mnemonic);
        }
        write!(f, "{} {}", self.mnemonic, operands.join(", "))
    }
}
