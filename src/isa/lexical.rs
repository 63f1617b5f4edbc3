//! How each ISA's assemblers and disassemblers write everything around the instructions.

use super::Isa;

#[derive(Debug)]
pub struct Lexical {
    /// What starts a comment anywhere on a line. `/* */` works everywhere.
    pub comments: &'static [&'static str],
    /// What starts a comment only where a statement could start.
    pub leading_comments: &'static [&'static str],
    /// Apple's assembler takes `;` for a comment, where GNU as separates statements with it.
    pub apple_semicolon_comments: bool,
    /// What starts a disassembler's remark after the operands.
    pub listing_comments: &'static [&'static str],
    /// Directives that other assemblers write without a dot.
    pub bare_directives: &'static [&'static str],
    /// Words that may stand before a mnemonic.
    pub prefixes: &'static [&'static str],
    /// The register in an operand whose absolute address a disassembler gives in its remark.
    pub program_counter: &'static str,
    pub byte_marker: Option<ByteMarker>,
    /// The size of a `.word`.
    pub word_bytes: usize,
    registers: &'static [&'static str],
    /// Registers written as one of these, a number and perhaps a width letter.
    register_banks: &'static [&'static str],
}

/// IACA's marker: a move of 111 (begin) or 222 (end) to `register`, then `bytes`.
#[derive(Debug)]
pub struct ByteMarker {
    pub register: &'static str,
    pub bytes: &'static [u8],
    /// How a disassembler's text for `bytes` ends.
    pub disassembled: Option<&'static str>,
}

const X86: Lexical = Lexical {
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
    registers: &[
        "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "rbp", "rsp", "rip", "eax", "ebx", "ecx", "edx", "esi", "edi", "ebp",
        "esp", "ax", "bx", "cx", "dx", "si", "di", "bp", "sp", "al", "bl", "cl", "dl", "ah", "bh", "ch", "dh", "sil",
        "dil", "bpl", "spl", "cs", "ds", "es", "fs", "gs", "ss", "st",
    ],
    register_banks: &["r", "xmm", "ymm", "zmm", "mm", "tmm", "k", "st"],
};

/// Here `//` divides.
pub(super) const NASM: Lexical = Lexical { comments: &["#"], leading_comments: &["//"], ..X86 };

const AARCH64: Lexical = Lexical {
    comments: &["//"],
    leading_comments: &["#"],
    apple_semicolon_comments: true,
    listing_comments: &["//", ";"],
    bare_directives: &[],
    prefixes: &[],
    program_counter: "pc",
    byte_marker: Some(ByteMarker { register: "x1", bytes: &[213, 3, 32, 31], disassembled: None }),
    word_bytes: 4,
    registers: &["sp", "wsp", "xzr", "wzr", "lr", "fp"],
    register_banks: &["x", "w", "v", "q", "d", "s", "h", "b", "z", "p", "pn"],
};

const ARM: Lexical = Lexical {
    comments: &["@", "//"],
    leading_comments: &["#"],
    apple_semicolon_comments: false,
    listing_comments: &["@", ";"],
    bare_directives: &[],
    prefixes: &[],
    program_counter: "pc",
    byte_marker: None,
    word_bytes: 4,
    registers: &["sp", "lr", "pc", "fp", "ip", "sl", "sb"],
    register_banks: &["r", "q", "d", "s"],
};

impl Isa {
    pub fn lexical(self) -> &'static Lexical {
        match self {
            Self::X86 => &X86,
            Self::AArch64 => &AARCH64,
            Self::Arm => &ARM,
        }
    }
}

impl Lexical {
    /// Whether `word` is shaped like a register's name: good enough to colour it, not to read it.
    pub fn looks_like_register(&self, word: &str) -> bool {
        let name = word.split('.').next().unwrap_or(word);
        let Some(digits) = name.find(|c: char| c.is_ascii_digit()) else {
            return self.registers.iter().any(|register| register.eq_ignore_ascii_case(name));
        };
        let (bank, number) = name.split_at(digits);
        self.register_banks.iter().any(|known| known.eq_ignore_ascii_case(bank))
            && number.trim_end_matches(['b', 'w', 'd', 'B', 'W', 'D']).parse().is_ok_and(|number: u8| number < 32)
    }
}
