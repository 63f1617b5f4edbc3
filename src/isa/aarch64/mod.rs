//! AArch64, with NEON and SVE.
//!
//! A line is parsed (`statement`), brought to one spelling (`aliases`), looked up in the table of `roles`, and turned into
//! reads and writes (`describe`). Machine code takes the same way, after Capstone has made text of it (`decode`).

mod access;
mod aliases;
mod bitfields;
mod convention;
mod decode;
mod describe;
mod extensions;
mod forms;
mod handling;
mod linear;
mod listings;
mod model_forms;
mod notation;
mod operation;
mod placement;
mod printing;
mod register_syntax;
mod registers;
mod resemblance;
mod roles;
mod selection;
mod statement;
#[cfg(test)]
mod tests;

use super::{CompilerOptions, Constants, Instruction, InstructionSet, Isa, Keyword, Mode, ReadError};
use roles::{Role, Trait};
use statement::{Argument, Statement};

pub struct AArch64;

impl InstructionSet for AArch64 {
    fn name(&self) -> &'static str {
        "aarch64"
    }

    fn cpu_name_suffix(&self) -> &'static str {
        ""
    }

    fn compiler_options(&self) -> &'static CompilerOptions {
        &CompilerOptions {
            cpu: "-mcpu=",
            wide_vectors: None,
            vector_length: Some("-msve-vector-bits="),
            vectors_flush_denormals: false,
        }
    }
}

const A64: Mode = Mode::Standard(Isa::AArch64);

/// Reads one statement that has no label and no comment.
pub fn read(text: &str, constants: Constants) -> Result<Instruction, ReadError> {
    let mut statement = Statement::parse(text, constants)?;
    statement.canonicalize();
    let role = Role::of(&statement.mnemonic);
    let takes_options = role.is_some_and(|role| role.has(Trait::Options) || role.has(Trait::Pattern));
    let names_matrix = !takes_options
        && statement.arguments.iter().any(|argument| matches!(argument, Argument::Keyword(Keyword::Option, _)));
    let instruction = describe::describe(&statement, role.unwrap_or_else(|| Role::guess(&statement)));
    Ok(Instruction { guessed: role.is_none() || names_matrix, ..instruction })
}
