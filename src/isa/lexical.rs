//! How each ISA's assemblers and disassemblers write everything around the instructions.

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
    /// `.align 3` asks for a multiple of 8, as `.p2align 3` does.
    pub aligns_by_exponent: bool,
    /// Directives that only this ISA's assemblers take.
    pub(super) own_directives: &'static [&'static str],
    /// How mnemonics start that only this ISA has.
    pub(super) own_mnemonic_starts: &'static [&'static str],
    /// The registers whose names have no number.
    pub(super) registers: &'static [&'static str],
    /// Registers written as one of these, a number and perhaps a width letter.
    pub(super) register_banks: &'static [&'static str],
}

/// IACA's marker: a move of 111 (begin) or 222 (end) to `register`, then `bytes`.
#[derive(Debug)]
pub struct ByteMarker {
    pub register: &'static str,
    pub bytes: &'static [u8],
    /// How a disassembler's text for `bytes` ends.
    pub disassembled: Option<&'static str>,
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
