//! 32-bit Arm and Thumb-2, with VFP and NEON.
//!
//! A line's `mnemonic` is taken apart and found in the `table`, and its operands are parsed (`syntax`). It is then brought
//! to one spelling (`canonical`) and turned into reads and writes (`describe`). Machine code takes the same way, after
//! Capstone has made text of it (`decode`).

mod canonical;
mod convention;
mod decode;
mod describe;
mod extensions;
mod forms;
mod handling;
mod linear;
mod listings;
mod memory;
mod mnemonic;
mod model_forms;
mod notation;
mod operands;
mod operation;
mod placement;
mod printing;
mod registers;
mod resemblance;
mod selection;
mod syntax;
mod table;
#[cfg(test)]
mod tests;

use self::canonical::Statement;
use self::mnemonic::Mnemonic;
use super::arm_common::syntax::Piece;
use super::{Assembler, CompilerOptions, Constants, Instruction, InstructionSet, Isa, Mode, ReadError};

pub struct Arm;

impl InstructionSet for Arm {
    fn name(&self) -> &'static str {
        "arm"
    }

    fn cpu_name_suffix(&self) -> &'static str {
        "-a32"
    }

    fn compiler_options(&self) -> &'static CompilerOptions {
        &CompilerOptions { cpu: "-mcpu=", wide_vectors: None, vector_length: None, vectors_flush_denormals: true }
    }
}

const A32: Mode = Mode::Standard(Isa::Arm);
const THUMB: Mode = Mode::Compressed(Isa::Arm);

/// Conditions are read from each instruction, so an IT block leaves nothing to remember.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextReader {
    assembler: Assembler,
    thumb: bool,
    /// Set only by `.syntax divided`: compilers and disassemblers write the unified syntax.
    divided: bool,
}

impl TextReader {
    pub fn directive(&mut self, name: &str, arguments: &str) {
        match name {
            ".thumb" | ".thumb_func" | ".force_thumb" => self.thumb = true,
            ".arm" => self.thumb = false,
            ".code" => self.thumb = arguments.trim() == "16",
            ".syntax" => self.divided = arguments.trim().eq_ignore_ascii_case("divided"),
            _ => {}
        }
    }

    pub fn instruction(&self, statement: &str, constants: Constants) -> Result<Instruction, ReadError> {
        let (word, rest) = Piece::new(statement, 0).word();
        if !word.text.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Err(word.error("expected a mnemonic"));
        }
        let name = word.text.to_ascii_lowercase();
        let pieces = rest.split_commas()?;
        let mnemonic = Mnemonic::parse(&name);
        let has_operands = mnemonic.as_ref().is_none_or(|mnemonic| !mnemonic.entry.family.roles.is_empty());
        syntax::refuse_false_registers(&name, &pieces, constants)?;
        let arguments = if has_operands { syntax::parse(&pieces, constants)? } else { Default::default() };
        let Some(mnemonic) = mnemonic else { return Ok(describe::guess(&name, arguments)) };
        let mut statement = Statement::canonical(mnemonic, arguments);
        if self.thumb && self.divided {
            statement.set_flags_as_divided_thumb();
        }
        let mut instruction = describe::describe(&statement)
            .ok_or_else(|| rest.error(format!("`{name}` does not take these operands")))?;
        instruction.extensions = extensions::needed(&name, &instruction);
        Ok(instruction)
    }
}
