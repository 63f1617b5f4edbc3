//! The syntax that AArch64 and 32-bit Arm have in common.

use compact_str::format_compact;
use smallvec::SmallVec;

use crate::isa::expression::{self, Value};
use crate::isa::{Constants, ReadError, Shift, Target};
use crate::units::Name;

/// Part of a statement, without space around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// Bytes from the start of the statement.
    pub offset: usize,
}

pub type Pieces<'a> = SmallVec<[Piece<'a>; 6]>;

/// A number, or a symbol and what is added to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constant {
    pub number: i64,
    /// With its relocation, as in `:lo12:table`.
    pub symbol: Option<Name>,
}

impl Constant {
    pub fn known(&self) -> Option<i64> {
        self.symbol.is_none().then_some(self.number)
    }

    /// Where a branch with this operand goes.
    pub fn target(&self) -> Target {
        match self.symbol.as_deref() {
            None => Target::Address(self.number as u64),
            Some(".") => Target::Relative(self.number),
            Some(name) if self.number == 0 => Target::Label(name.into()),
            Some(name) => Target::Label(format_compact!("{name}{:+}", self.number)),
        }
    }
}

impl<'a> Piece<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        let trimmed = text.trim_ascii_start();
        Self { text: trimmed.trim_ascii_end(), offset: offset + text.len() - trimmed.len() }
    }

    pub fn error(self, message: impl Into<String>) -> ReadError {
        ReadError::new(self.offset, message)
    }

    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (head, tail) = self.text.split_at(at);
        (Self::new(head, self.offset), Self::new(tail, self.offset + at))
    }

    /// The run of symbol characters that it starts with, and the rest.
    pub fn word(self) -> (Self, Self) {
        self.split_at(expression::word_length(self.text))
    }

    pub fn strip_prefix(self, prefix: char) -> Option<Self> {
        self.text.starts_with(prefix).then(|| self.split_at(prefix.len_utf8()).1)
    }

    /// What stands inside the bracket or brace that it starts with, and what follows that.
    pub fn bracketed(self) -> Result<(Self, Self), ReadError> {
        let (open, close) = if self.text.starts_with('{') { (b'{', b'}') } else { (b'[', b']') };
        let mut depth = 0usize;
        let end = self.text.bytes().position(|byte| {
            depth = (depth + usize::from(byte == open)).saturating_sub(usize::from(byte == close));
            byte == close && depth == 0
        });
        let end = match end {
            Some(end) if self.text.as_bytes()[0] == open => end,
            _ => return Err(self.error(format!("missing `{}`", close as char))),
        };
        Ok((Self::new(&self.text[1..end], self.offset + 1), self.split_at(end + 1).1))
    }

    /// Splits at the commas outside brackets, braces, parentheses and quotes.
    pub fn split_commas(self) -> Result<Pieces<'a>, ReadError> {
        let mut pieces = Pieces::new();
        let mut start = 0;
        let mut at = 0;
        let mut depth = 0usize;
        while !self.text.is_empty() && at <= self.text.len() {
            let byte = self.text.as_bytes().get(at);
            match byte {
                Some(b'[' | b'{' | b'(') => depth += 1,
                Some(b']' | b'}' | b')') => depth = depth.saturating_sub(1),
                Some(b'"') => at += expression::quoted_length(&self.text[at..]).map_or(0, |length| length - 1),
                Some(b'\'') => at += expression::character(&self.text[at..]).map_or(0, |(_, length)| length - 1),
                Some(b',') | None if depth == 0 || byte.is_none() => {
                    let piece = Self::new(&self.text[start..at], self.offset + start);
                    if piece.text.is_empty() {
                        return Err(piece.error("expected an operand"));
                    }
                    pieces.push(piece);
                    start = at + 1;
                }
                _ => {}
            }
            at += 1;
        }
        Ok(pieces)
    }

    fn expression(self, constants: Constants) -> Result<Value<'a>, ReadError> {
        expression::parse(self.text, constants, &mut expression::Plain)
            .map_err(|error| ReadError { offset: error.offset + self.offset, ..error })
    }

    /// An expression after an optional `#` and an optional relocation such as `:lo12:`.
    pub fn constant(self, constants: Constants) -> Result<Constant, ReadError> {
        let piece = self.strip_prefix('#').unwrap_or(self);
        let Some(relocated) = piece.strip_prefix(':') else {
            let value = piece.expression(constants)?;
            return Ok(Constant { number: value.number, symbol: value.symbol() });
        };
        let (relocation, rest) = relocated.word();
        let value = rest.strip_prefix(':').ok_or_else(|| rest.error("missing `:`"))?.expression(constants)?;
        let relocation = relocation.text.to_ascii_lowercase();
        let symbol = value.symbol().unwrap_or_default();
        Ok(Constant { number: value.number, symbol: Some(format_compact!(":{relocation}:{symbol}")) })
    }

    /// Refuses a word such as `x32`, which has the letter of one of the `banks` but is neither a register nor a known
    /// constant. It stands where a label cannot, so no linker could give it a value.
    pub fn refuse_false_register(self, banks: &str, constants: Constants) -> Result<(), ReadError> {
        let name = self.text.split('.').next().unwrap_or(self.text);
        let Some(number) = name.strip_prefix(|letter: char| banks.contains(letter.to_ascii_lowercase())) else {
            return Ok(());
        };
        if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) && constants(self.text).is_none() {
            return Err(self.error(format!("unknown register `{name}`")));
        }
        Ok(())
    }

    /// A constant that must be a number.
    pub fn number(self, constants: Constants) -> Result<i64, ReadError> {
        self.constant(constants)?.known().ok_or_else(|| self.error(format!("`{}` has no known value", self.text)))
    }

    /// A literal with a point or an exponent, after an optional `#`.
    pub fn float(self) -> Option<f64> {
        let text = self.strip_prefix('#').unwrap_or(self).text;
        let is_numeral = text.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit() || c == '.');
        (is_numeral && text.contains(['.', 'e', 'E'])).then(|| text.parse().ok())?
    }

    /// The kind of the shift or extension that it starts with, and the amount, which may be empty.
    pub fn shift(self) -> Option<(&'static str, Self)> {
        let (name, amount) = self.word();
        Some((if name.text.eq_ignore_ascii_case("asl") { "lsl" } else { Shift::kind_named(name.text)? }, amount))
    }
}

/// The conditions in the order of their encoding, so that flipping bit 0 of a position negates.
pub const CONDITIONS: [&str; 16] =
    ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", "al", "nv"];

/// The one spelling of a condition, from any.
pub fn condition(name: &str) -> Option<&'static str> {
    let mut spellings = CONDITIONS.into_iter().map(|name| (name, name)).chain([("cs", "hs"), ("cc", "lo")]);
    spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map(|(_, canonical)| canonical)
}
