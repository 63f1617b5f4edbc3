//! x86-64 as text: its comments and prefixes, how to recognise it, and the parser's place behind [`Parser`].

use super::{MODE, TextReader, X86, assembler};
use crate::isa::detect::{Evidence, OperandWord};
use crate::isa::{
    Assembler, ByteMarker, Constants, Instruction, Lexical, Mode, Notation, Parser, ReadError, Unsupported,
};

pub const LEXICAL: Lexical = Lexical {
    comments: &["#", "//"],
    leading_comments: &["/"],
    apple_semicolon_comments: false,
    listing_comments: &["#"],
    bare_directives: &["align", "alignb", "bits", "default", "extern", "global", "section", "segment"],
    prefixes: &[
        "lock", "rep", "repe", "repz", "repne", "repnz", "notrack", "bnd", "data16", "addr32", "cs", "ds", "es", "fs",
        "gs", "ss", "xacquire", "xrelease",
    ],
    program_counter: "rip",
    byte_marker: Some(ByteMarker { register: "ebx", bytes: &[100, 103, 144], disassembled: Some("addr32 nop") }),
    word_bytes: 2,
    aligns_by_exponent: false,
    own_directives: &[".intel_syntax", ".att_syntax", ".code64"],
    own_mnemonic_starts: &[],
    registers: &[
        "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "rbp", "rsp", "rip", "eax", "ebx", "ecx", "edx", "esi", "edi", "ebp",
        "esp", "ax", "bx", "cx", "dx", "si", "di", "bp", "sp", "al", "bl", "cl", "dl", "ah", "bh", "ch", "dh", "sil",
        "dil", "bpl", "spl", "cs", "ds", "es", "fs", "gs", "ss", "st",
    ],
    register_banks: &["r", "xmm", "ymm", "zmm", "mm", "tmm", "k", "st"],
};

/// In NASM, `//` divides.
pub const NASM_LEXICAL: Lexical = Lexical { comments: &["#"], leading_comments: &["//"], ..LEXICAL };

impl Notation for X86 {
    fn predefined_macros(&self) -> &'static [&'static str] {
        &["__x86_64__=1", "__amd64__=1"]
    }

    fn lexical(&self) -> &'static Lexical {
        &LEXICAL
    }

    /// A symbol of x86 code may be named like another ISA's register. The reverse is far rarer, so a register is certain.
    fn evidence(&self, word: &OperandWord) -> Evidence {
        let is_register = match word.text.strip_prefix('%') {
            Some(name) => LEXICAL.looks_like_register(name),
            None if word.stands_alone() && word.text.len() <= 2 => false,
            None => LEXICAL.looks_like_register(word.text) && !word.is_shared(),
        };
        if is_register { Evidence::Certain } else { Evidence::None }
    }

    fn assemblers(&self) -> &'static [Assembler] {
        &[Assembler::Gnu, Assembler::Nasm, Assembler::Masm]
    }

    fn lookalikes(&self) -> &'static [Unsupported] {
        &[]
    }

    fn assembler_of(&self, text: &str) -> Assembler {
        assembler::detect(text)
    }

    fn parser(&self, text: &str) -> Box<dyn Parser> {
        Box::new(TextReader::detect(text))
    }
}

impl Parser for TextReader {
    fn set_assembler(&mut self, assembler: Assembler) {
        Self::set_assembler(self, assembler);
    }

    fn choose_syntax_for(&mut self, statement: &str) {
        Self::choose_syntax_for(self, statement);
    }

    fn lexical(&self) -> &'static Lexical {
        if self.assembler() == Assembler::Nasm { &NASM_LEXICAL } else { &LEXICAL }
    }

    fn mode(&self) -> Mode {
        MODE
    }

    fn assembles_to_nothing(&self, _: &str) -> bool {
        false
    }

    fn directive(&mut self, name: &str, arguments: &str) {
        Self::directive(self, name, arguments);
    }

    fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        Self::instruction(self, statement, constants)
    }
}
