//! 32-bit Arm as text: its comments, how to recognise it, and the parser's place behind [`Parser`].

use super::{A32, Arm, THUMB, TextReader};
use crate::isa::detect::{Evidence, OperandWord};
use crate::isa::expression::word_length;
use crate::isa::{Assembler, Constants, Instruction, Lexical, Mode, Notation, Parser, ReadError, Unsupported};

const LEXICAL: Lexical = Lexical {
    comments: &["@", "//"],
    leading_comments: &["#"],
    apple_semicolon_comments: false,
    listing_comments: &["@", ";"],
    bare_directives: &[],
    prefixes: &[],
    program_counter: "pc",
    byte_marker: None,
    word_bytes: 4,
    aligns_by_exponent: true,
    own_directives: &[".syntax", ".thumb", ".thumb_func", ".arm", ".fpu", ".eabi_attribute", ".fnstart"],
    own_mnemonic_starts: &[],
    registers: &["sp", "lr", "pc", "fp", "ip", "sl", "sb"],
    register_banks: &["r", "q", "d", "s"],
};

/// Mnemonics that x86 has too, but never with three operands.
const WITH_THREE_OPERANDS: [&str; 10] = ["add", "adds", "sub", "subs", "mul", "mla", "and", "orr", "eor", "lsl"];

impl Notation for Arm {
    fn predefined_macros(&self) -> &'static [&'static str] {
        &["__arm__=1", "__ARMEL__=1", "__ARM_ARCH=7", "__ARM_EABI__=1", "__ARM_32BIT_STATE=1"]
    }

    fn lexical(&self) -> &'static Lexical {
        &LEXICAL
    }

    fn evidence(&self, word: &OperandWord) -> Evidence {
        if word.stands_alone() || !LEXICAL.looks_like_register(word.text) {
            return Evidence::None;
        }
        let is_own = if !word.is_shared() {
            true
        } else if word.text.starts_with('r') {
            // x86 code names `r8` to `r15`, but not the registers below.
            let is_low = word.text.len() == 2 && word.text < "r8";
            let has_three = word.statement.matches(',').count() > 1 && WITH_THREE_OPERANDS.contains(&word.mnemonic);
            is_low || has_three || word.statement.contains(['#', '{', '!'])
        } else {
            // AArch64 has `s0`, `d0` and `q0` too, but its mnemonics for them do not start with `v`.
            word.text.ends_with(|c: char| c.is_ascii_digit()) && word.mnemonic.starts_with('v')
        };
        if is_own { Evidence::Likely } else { Evidence::None }
    }

    fn assemblers(&self) -> &'static [Assembler] {
        &[Assembler::Gnu]
    }

    fn lookalikes(&self) -> &'static [Unsupported] {
        &[Unsupported::Helium, Unsupported::Armasm]
    }

    fn assembler_of(&self, text: &str) -> Assembler {
        Assembler::gnu_if_shown(text)
    }

    fn parser(&self, _: &str) -> Box<dyn Parser> {
        Box::new(TextReader::default())
    }
}

impl Parser for TextReader {
    fn set_assembler(&mut self, assembler: Assembler) {
        self.assembler = assembler;
    }

    fn choose_syntax_for(&mut self, _: &str) {}

    fn lexical(&self) -> &'static Lexical {
        &LEXICAL
    }

    fn mode(&self) -> Mode {
        if self.thumb { THUMB } else { A32 }
    }

    /// Code that is shared with Thumb has an `it` that A32 does without.
    fn assembles_to_nothing(&self, statement: &str) -> bool {
        if self.assembler != Assembler::Gnu || self.thumb {
            return false;
        }
        let mnemonic = statement[..word_length(statement)].to_ascii_lowercase();
        let Some(then_or_else) = mnemonic.strip_prefix("it") else { return false };
        then_or_else.len() <= 3 && then_or_else.bytes().all(|byte| b"te".contains(&byte))
    }

    fn directive(&mut self, name: &str, arguments: &str) {
        Self::directive(self, name, arguments);
    }

    fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        Self::instruction(self, statement, constants).map(Some)
    }
}
