//! AArch64 as text: its comments, how to recognise it, and the parser's place behind [`Parser`].

use super::{A64, AArch64, read};
use crate::isa::detect::{Evidence, OperandWord};
use crate::isa::{
    Assembler, ByteMarker, Constants, Instruction, Lexical, Mode, Notation, Parser, ReadError, Unsupported,
};

const LEXICAL: Lexical = Lexical {
    comments: &["//"],
    leading_comments: &["#"],
    apple_semicolon_comments: true,
    listing_comments: &["//", ";"],
    bare_directives: &[],
    prefixes: &[],
    program_counter: "pc",
    byte_marker: Some(ByteMarker { register: "x1", bytes: &[213, 3, 32, 31], disassembled: None }),
    word_bytes: 4,
    aligns_by_exponent: true,
    own_directives: &[],
    own_mnemonic_starts: &["b."],
    registers: &["sp", "wsp", "xzr", "wzr", "lr", "fp"],
    register_banks: &["x", "w", "v", "q", "d", "s", "h", "b", "z", "p", "pn"],
};

impl Notation for AArch64 {
    fn predefined_macros(&self) -> &'static [&'static str] {
        &["__aarch64__=1", "__AARCH64EL__=1", "__ARM_ARCH=8", "__ARM_NEON=1", "__ARM_64BIT_STATE=1"]
    }

    fn lexical(&self) -> &'static Lexical {
        &LEXICAL
    }

    fn evidence(&self, word: &OperandWord) -> Evidence {
        if word.stands_alone() || !LEXICAL.looks_like_register(word.text) {
            return Evidence::None;
        }
        // 32-bit Arm has `s0`, `d0` and `q0` too, but its mnemonics for them start with `v`.
        let is_own_scalar = word.text.ends_with(|c: char| c.is_ascii_digit()) && !word.mnemonic.starts_with('v');
        if is_own_scalar || !word.is_shared() { Evidence::Likely } else { Evidence::None }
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
        Box::new(TextReader)
    }
}

/// No directive changes how a statement is read, so there is nothing to remember.
#[derive(Clone, Debug, PartialEq)]
struct TextReader;

impl Parser for TextReader {
    fn set_assembler(&mut self, _: Assembler) {}

    fn choose_syntax_for(&mut self, _: &str) {}

    fn lexical(&self) -> &'static Lexical {
        &LEXICAL
    }

    fn mode(&self) -> Mode {
        A64
    }

    fn assembles_to_nothing(&self, _: &str) -> bool {
        false
    }

    fn directive(&mut self, _: &str, _: &str) {}

    fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        read(statement, constants).map(Some)
    }
}
