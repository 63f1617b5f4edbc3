//! Assembly text, in AT&T or Intel syntax, to an instruction and its machine code.
//!
//! `statement` splits a line into prefixes, mnemonic and arguments, with `att` or `intel` for each operand. From there on
//! the syntax hardly matters. `resolve` chooses an encoding, and its header follows an example. A mnemonic that iced-x86
//! lacks goes to `guess`.

mod assembly;
mod att;
mod encode;
mod guess;
mod intel;
pub(super) mod mnemonics;
mod parameters;
mod prefixes;
mod resolve;
mod shorthand;
mod signatures;
mod statement;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use compact_str::format_compact;

use super::describe::describe;
use crate::isa::detect::telling_lines;
use crate::isa::expression::word_length;
use crate::isa::{Assembler, Constants, Instruction, ReadError, Syntax};
pub use assembly::parse;
use prefixes::Prefixes;
use resolve::Resolved;
pub use statement::register as iced_register;
use statement::{Argument, Statement};

/// How many lines that show their syntax are enough to tell a file's.
const DETECTION_SAMPLE: usize = 64;

/// What an operand's meaning depends on besides the syntax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Conventions {
    assembler: Assembler,
    /// NASM's `default rel`: an address without registers is relative to `rip`.
    relative: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextReader {
    syntax: Syntax,
    conventions: Conventions,
    /// 64, unless a directive says that the code is older.
    bits: u8,
    /// Prefixes that stood alone and wait for their instruction.
    pending: Prefixes,
}

impl TextReader {
    /// Chooses the syntax that holds until the first directive that names one.
    pub fn detect(text: &str) -> Self {
        let names_syntax = |line: &str| {
            let line = line.trim_ascii_start();
            [".intel_syntax", ".att_syntax"].iter().any(|name| line[..word_length(line)].eq_ignore_ascii_case(name))
        };
        let votes = telling_lines(text).take_while(|line| !names_syntax(line)).filter_map(evident_syntax);
        let lead: i32 = votes.take(DETECTION_SAMPLE).map(|vote| if vote == Syntax::Intel { 1 } else { -1 }).sum();
        Self::new(if lead > 0 { Syntax::Intel } else { Syntax::Att })
    }

    fn new(syntax: Syntax) -> Self {
        Self { syntax, conventions: Conventions::default(), bits: 64, pending: Prefixes::default() }
    }

    pub fn assembler(&self) -> Assembler {
        self.conventions.assembler
    }

    pub fn set_assembler(&mut self, assembler: Assembler) {
        self.conventions.assembler = assembler;
        if !matches!(assembler, Assembler::Gnu | Assembler::Unknown) {
            self.syntax = Syntax::Intel;
        }
    }

    pub fn choose_syntax_for(&mut self, statement: &str) {
        self.syntax = evident_syntax(statement).unwrap_or(self.syntax);
    }

    pub fn directive(&mut self, name: &str, arguments: &str) {
        match name {
            ".intel_syntax" => self.syntax = Syntax::Intel,
            ".att_syntax" if arguments.trim().eq_ignore_ascii_case("noprefix") => self.syntax = Syntax::AttBare,
            ".att_syntax" => self.syntax = Syntax::Att,
            ".code16" | ".code16gcc" => self.bits = 16,
            ".code32" => self.bits = 32,
            ".code64" => self.bits = 64,
            ".bits" => self.bits = arguments.trim().parse().unwrap_or(self.bits),
            ".default" => self.conventions.relative = arguments.trim().eq_ignore_ascii_case("rel"),
            _ => {}
        }
    }

    pub fn instruction(&mut self, text: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        let Some(mut statement) = Statement::parse(text, self.syntax, self.conventions, &mut self.pending, constants)?
        else {
            return Ok(None);
        };
        self.check_bits(&statement)?;
        let Some(Resolved { instruction, symbols, code }) = self.resolve(&mut statement)? else {
            return guess::guess(&statement).map(Some);
        };
        let mut described = describe(&instruction, symbols);
        described.code = code;
        described.read_in = Some(self.syntax);
        // Without its prefix, `lock add` would be costed as an `add`.
        let prefix = described.mnemonic.find(' ').map_or("", |space| &described.mnemonic[..=space]);
        let written = format_compact!("{prefix}{}", statement.mnemonic);
        if described.mnemonic != written && !described.spellings.contains(&written) {
            described.spellings.push(written);
        }
        Ok(Some(described))
    }

    /// NASM lets an AVX instruction leave out a first source that is its destination: `vaddps ymm0, ymm1`.
    fn resolve(&self, statement: &mut Statement) -> Result<Option<Resolved>, ReadError> {
        let as_written = resolve::resolve(statement);
        if as_written.is_err()
            && self.conventions.assembler == Assembler::Nasm
            && statement.mnemonic.starts_with('v')
            && let [Argument::Register(destination), _, ..] = statement.arguments[..]
            && destination.is_vector_register()
        {
            statement.arguments.insert(1, Argument::Register(destination));
            return resolve::resolve(statement).or(as_written);
        }
        as_written
    }

    /// Most 32-bit instructions do the same in 64-bit mode. Those that use the stack or jump through a register do not.
    fn check_bits(&self, statement: &Statement) -> Result<(), ReadError> {
        let mnemonic = &*statement.mnemonic;
        let stem = if mnemonic == "call" { mnemonic } else { mnemonic.strip_suffix('l').unwrap_or(mnemonic) };
        let uses_stack = matches!(stem, "push" | "pop" | "pushf" | "popf");
        let has_old_operand = matches!(statement.arguments[..], [Argument::Register(register)] if register.is_gpr32());
        let is_old =
            (uses_stack || matches!(stem, "call" | "jmp")) && has_old_operand || uses_stack && stem != mnemonic;
        if is_old || self.bits == 32 && uses_stack {
            Err(statement.error(format!("32-bit x86 code is not supported, and `{mnemonic}` differs in 64-bit mode")))
        } else if self.bits == 16 {
            Err(statement.error("16-bit x86 code is not supported"))
        } else {
            Ok(())
        }
    }
}

/// The register of this name, with its size in bits.
pub fn register_named(name: &str) -> Option<(crate::isa::Register, u16)> {
    let iced = statement::register(name)?;
    Some((super::registers::register(iced)?, iced.size() as u16 * 8))
}

/// The syntax that a line's first register is written in.
fn evident_syntax(line: &str) -> Option<Syntax> {
    let code = line.split(['#', '"', ';']).next()?.split("//").next()?.trim_ascii();
    if code.starts_with('*') || (code.starts_with('.') && !code.contains(':')) {
        return None;
    }
    let mut words = code.split(|c: char| !(c.is_alphanumeric() || "%_.$@<".contains(c))).skip(1);
    words.find_map(|word| match word.strip_prefix('%') {
        Some(name) => statement::register(name).map(|_| Syntax::Att),
        None if word.eq_ignore_ascii_case("ptr") => Some(Syntax::Intel),
        // A symbol may be named like a register, so a `%` anywhere counts for more.
        None if code.contains('%') => None,
        None => statement::register(word).map(|_| Syntax::Intel),
    })
}

fn lower_case(text: &str) -> Cow<'_, str> {
    if text.bytes().any(|byte| byte.is_ascii_uppercase()) { text.to_ascii_lowercase().into() } else { text.into() }
}
