//! Assemblers' expressions, evaluated as far as they can be without a linker.
//!
//! A [`Value`] is a number plus multiples of *terms*, which are the names that have no value yet. With `.set N, 4`,
//!
//! ```text
//! table + 8*N - 2         is 30 + 1 × `table`
//! [rdi + rcx*4 + N]       is 4 + 1 × `rdi` + 4 × `rcx`
//! (end - start) >> 2      is 0 + 1 × `(end - start) >> 2`, one term, since it is not linear in its names
//! ```
//!
//! Registers are names like any other, so the Intel syntax finds an address's base and index among the terms. The parser
//! climbs by precedence. Assemblers differ in precedence and in how they write numbers, which a [`Dialect`] says.

use std::fmt::Write;

use smallvec::SmallVec;

use super::{Assembler, Constants, ReadError};
use crate::units::Name;

/// Parentheses and unary operators may nest this deep.
const MAX_DEPTH: usize = 64;

/// A name with no known value, or a part of the expression that is not linear in its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term<'a> {
    pub text: &'a str,
    pub factor: i64,
    /// It was multiplied, if only by one.
    pub scaled: bool,
}

/// `number + Σ factor × term`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Value<'a> {
    pub number: i64,
    pub terms: SmallVec<[Term<'a>; 2]>,
}

impl<'a> Value<'a> {
    pub fn number(number: i64) -> Self {
        Self { number, terms: SmallVec::new() }
    }

    fn unknown(text: &'a str) -> Self {
        let mut value = Self::default();
        value.terms.push(Term { text, factor: 1, scaled: false });
        value
    }

    pub fn known(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.number)
    }

    /// All but the number, spelled the same way however it was spaced.
    pub fn symbol(&self) -> Option<Name> {
        let mut symbol = Name::default();
        for term in &self.terms {
            if term.factor < 0 {
                symbol.push('-');
            } else if !symbol.is_empty() {
                symbol.push('+');
            }
            if term.factor.unsigned_abs() != 1 {
                write!(symbol, "{}*", term.factor.unsigned_abs()).ok()?;
            }
            symbol.push_str(term.text);
        }
        (!symbol.is_empty()).then_some(symbol)
    }

    fn times(mut self, factor: i64) -> Self {
        self.number = self.number.wrapping_mul(factor);
        for term in &mut self.terms {
            term.factor = term.factor.wrapping_mul(factor);
            term.scaled = true;
        }
        self
    }

    fn plus(mut self, other: Self) -> Self {
        self.number = self.number.wrapping_add(other.number);
        self.terms.extend(other.terms);
        self
    }
}

/// What an assembler's syntax adds to plain expressions.
pub trait Dialect {
    /// Whether `[a]` groups, `a[b]` adds, `10h` is a number and `shl` or `mod` is an operator.
    const MASM: bool = false;

    /// Whose numbers and precedence hold.
    fn assembler(&self) -> Assembler {
        Assembler::Gnu
    }

    /// Consumes a qualifier such as `dword ptr` from the start of an operand, and returns its length.
    fn qualifier(&mut self, _text: &str) -> Option<usize> {
        None
    }
}

pub struct Plain;

impl Dialect for Plain {}

/// Intel syntax outside an operand.
pub struct Intel(pub Assembler);

impl Dialect for Intel {
    const MASM: bool = true;

    fn assembler(&self) -> Assembler {
        self.0
    }
}

/// Reads all of `text`. Errors count their offset from its start.
pub fn parse<'a>(text: &'a str, constants: Constants, dialect: &mut impl Dialect) -> Result<Value<'a>, ReadError> {
    let mut parser = Parser { text, at: 0, depth: 0, constants, dialect };
    let value = parser.binary(0)?;
    match parser.rest().chars().next() {
        None => Ok(value),
        Some(stray) => Err(ReadError::new(parser.at, format!("unexpected `{stray}` in an expression"))),
    }
}

/// The length of the run of symbol characters that `text` starts with.
pub fn word_length(text: &str) -> usize {
    text.bytes().position(|byte| !is_symbol_byte(byte)).unwrap_or(text.len())
}

fn is_symbol_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'@' | b'?' | 0x80..)
}

/// An operator's spelling, its precedence, and its value for two numbers (`None` for a division by zero).
type Operator = (&'static str, u8, fn(i64, i64) -> Option<i64>);

/// Longer spellings come first. As in GNU as, `&` binds tighter than `+` and a true comparison is -1.
const OPERATORS: [Operator; 20] = [
    ("+", 4, |a, b| Some(a.wrapping_add(b))),
    ("-", 4, |a, b| Some(a.wrapping_sub(b))),
    ("*", 6, |a, b| Some(a.wrapping_mul(b))),
    ("/", 6, |a, b| (b != 0).then(|| a.wrapping_div(b))),
    ("%", 6, |a, b| (b != 0).then(|| a.wrapping_rem(b))),
    ("<<", 6, |a, b| Some(if (0..64).contains(&b) { a << b } else { 0 })),
    (">>", 6, |a, b| Some(if (0..64).contains(&b) { (a as u64 >> b) as i64 } else { 0 })),
    ("||", 1, |a, b| Some(i64::from(a != 0 || b != 0))),
    ("&&", 2, |a, b| Some(i64::from(a != 0 && b != 0))),
    ("==", 3, |a, b| Some(-i64::from(a == b))),
    ("!=", 3, |a, b| Some(-i64::from(a != b))),
    ("<>", 3, |a, b| Some(-i64::from(a != b))),
    ("<=", 3, |a, b| Some(-i64::from(a <= b))),
    (">=", 3, |a, b| Some(-i64::from(a >= b))),
    ("<", 3, |a, b| Some(-i64::from(a < b))),
    (">", 3, |a, b| Some(-i64::from(a > b))),
    ("|", 5, |a, b| Some(a | b)),
    ("&", 5, |a, b| Some(a & b)),
    ("^", 5, |a, b| Some(a ^ b)),
    ("!", 5, |a, b| Some(a | !b)),
];

const OPERATOR_WORDS: [(&str, &str); 6] =
    [("shl", "<<"), ("shr", ">>"), ("mod", "%"), ("and", "&"), ("or", "|"), ("xor", "^")];

/// How tightly `operator` binds. NASM follows C, and MASM puts its bitwise operators below the sums.
fn precedence(operator: &Operator, assembler: Assembler) -> u8 {
    // Leaves room between the levels of GNU as.
    const STEP: u8 = 8;
    const SUMS: u8 = 4 * STEP;
    match (assembler, operator.0) {
        (Assembler::Nasm, "<<" | ">>") => SUMS - 1,
        (Assembler::Nasm | Assembler::Masm, "&") => SUMS - 2,
        (Assembler::Nasm, "^") => SUMS - 3,
        (Assembler::Nasm | Assembler::Masm, "|" | "^") => SUMS - 4,
        _ => operator.1 * STEP,
    }
}

struct Parser<'a, 'b, D> {
    text: &'a str,
    at: usize,
    depth: usize,
    constants: Constants<'b>,
    dialect: &'b mut D,
}

impl<'a, D: Dialect> Parser<'a, '_, D> {
    /// Skips white space.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_ascii_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    /// The operator that comes next, and the length of its spelling.
    fn operator(&mut self) -> Option<(&'static Operator, usize)> {
        let rest = self.rest();
        let starting = |text: &str| OPERATORS.iter().find(|operator| text.starts_with(operator.0));
        match rest.bytes().next()? {
            b')' | b']' => None,
            b'[' if D::MASM => Some((starting("+")?, 0)),
            letter if D::MASM && letter.is_ascii_alphabetic() => {
                let word = &rest[..word_length(rest)];
                let (_, sign) = OPERATOR_WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
                Some((starting(sign)?, word.len()))
            }
            _ => starting(rest).map(|operator| (operator, operator.0.len())),
        }
    }

    fn binary(&mut self, above: u8) -> Result<Value<'a>, ReadError> {
        self.rest();
        let start = self.at;
        let mut left = self.unary()?;
        while let Some((operator, length)) = self.operator() {
            let (&(sign, _, apply), precedence) = (operator, precedence(operator, self.dialect.assembler()));
            if precedence <= above {
                break;
            }
            let position = self.at;
            self.at += length;
            let right = self.binary(precedence)?;
            left = match (sign, left.known(), right.known()) {
                (_, Some(a), Some(b)) => {
                    Value::number(apply(a, b).ok_or_else(|| ReadError::new(position, "division by zero"))?)
                }
                ("+", ..) => left.plus(right),
                ("-", ..) => left.plus(right.times(-1)),
                ("*", Some(factor), _) => right.times(factor),
                ("*", _, Some(factor)) => left.times(factor),
                _ => Value::unknown(self.text[start..self.at].trim_ascii_end()),
            };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Value<'a>, ReadError> {
        if self.depth == MAX_DEPTH {
            return Err(ReadError::new(self.at, format!("the expression nests deeper than the limit of {MAX_DEPTH}")));
        }
        self.depth += 1;
        let value = self.operand();
        self.depth -= 1;
        value
    }

    fn operand(&mut self) -> Result<Value<'a>, ReadError> {
        let mut rest = self.rest();
        while let Some(length) = self.dialect.qualifier(rest) {
            self.at += length;
            rest = self.rest();
        }
        let start = self.at;
        match rest.bytes().next() {
            Some(b'(') => self.group(')'),
            Some(b'[') if D::MASM => self.group(']'),
            Some(sign @ (b'+' | b'-' | b'~' | b'!')) => {
                self.at += 1;
                let value = self.unary()?;
                Ok(match (sign, value.known()) {
                    (b'+', _) => value,
                    (b'-', _) => value.times(-1),
                    (b'~', Some(number)) => Value::number(!number),
                    (_, Some(number)) => Value::number(i64::from(number == 0)),
                    (_, None) => Value::unknown(self.text[start..self.at].trim_ascii_end()),
                })
            }
            Some(b'\'') => {
                let (value, length) = character(rest).ok_or_else(|| ReadError::new(start, "bad character constant"))?;
                self.at += length;
                Ok(Value::number(value))
            }
            Some(b'"') => {
                let end = quoted_length(rest).ok_or_else(|| ReadError::new(start, "missing closing `\"`"))?;
                self.at += end + word_length(&rest[end..]);
                let has_relocation = self.at > start + end;
                Ok(self.name(if has_relocation { &self.text[start..self.at] } else { &rest[1..end - 1] }))
            }
            Some(b'0'..=b'9') => self.numeral(&rest[..word_length(rest)]),
            Some(b'$' | b'A'..=b'F') if self.is_hexadecimal(&rest[..word_length(rest)]) => {
                self.numeral(&rest[..word_length(rest)])
            }
            Some(byte) if is_symbol_byte(byte) || (D::MASM && byte == b'%') => {
                let sigil = usize::from(byte == b'%');
                let length = sigil + word_length(&rest[sigil..]);
                if let Some((at, stray)) = rest[..length].char_indices().find(|&(_, c)| is_stray(c)) {
                    return Err(ReadError::new(start + at, stray_message(stray)));
                }
                self.at += length;
                Ok(self.name(&rest[..length]))
            }
            Some(byte) => Err(ReadError::new(start, format!("expected a number or a symbol, not `{}`", byte as char))),
            None => Err(ReadError::new(start, "expected a number or a symbol")),
        }
    }

    fn name(&self, name: &'a str) -> Value<'a> {
        (self.constants)(name).map_or_else(|| Value::unknown(name), Value::number)
    }

    fn group(&mut self, close: char) -> Result<Value<'a>, ReadError> {
        let start = self.at;
        self.at += 1;
        let value = self.binary(0)?;
        if !self.rest().starts_with(close) {
            return Err(ReadError::new(self.at, format!("missing `{close}`")));
        }
        self.at += 1;
        if self.text[self.at..].starts_with('@') {
            self.at += word_length(&self.text[self.at..]);
            return Ok(Value::unknown(&self.text[start..self.at]));
        }
        Ok(value)
    }

    /// Whether a word that does not start with a digit is a number: NASM's `$0ff`, or a debugger's `FF`.
    fn is_hexadecimal(&self, word: &str) -> bool {
        match self.dialect.assembler() {
            Assembler::Nasm => word.starts_with('$') && word[1..].starts_with(|c: char| c.is_ascii_digit()),
            Assembler::Debugger => word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F')),
            _ => false,
        }
    }

    /// A number, or a reference to a numeric label such as `1b`.
    fn numeral(&mut self, word: &'a str) -> Result<Value<'a>, ReadError> {
        let start = self.at;
        self.at += word.len();
        let assembler = self.dialect.assembler();
        let follows_gnu = matches!(assembler, Assembler::Gnu | Assembler::Unknown);
        let label = word.split_once('@').map_or(word, |(label, _)| label);
        let digits = label.strip_suffix(['b', 'f']);
        if follows_gnu && digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit())) {
            return Ok(Value::unknown(word));
        }
        let joined;
        let (digits, radix) = if follows_gnu {
            gnu_digits(word, D::MASM)
        } else {
            joined = word.replace('_', "").to_ascii_lowercase();
            intel_digits(&joined, assembler)
        };
        u64::from_str_radix(digits, radix).map(|number| Value::number(number as i64)).map_err(|error| {
            let too_big = *error.kind() == std::num::IntErrorKind::PosOverflow;
            ReadError::new(start, format!("`{word}` {}", if too_big { "exceeds 64 bits" } else { "is not a number" }))
        })
    }
}

/// The digits of a number and their radix.
fn gnu_digits(word: &str, takes_suffix: bool) -> (&str, u32) {
    // C's integer suffixes survive the preprocessor, so assemblers skip them.
    let bare = word.trim_end_matches(['u', 'U', 'l', 'L']);
    match bare.as_bytes() {
        [.., b'h' | b'H'] if takes_suffix => (&bare[..bare.len() - 1], 16),
        [b'0', b'x' | b'X', ..] => (&bare[2..], 16),
        [b'0', b'b' | b'B', ..] => (&bare[2..], 2),
        [b'0', ..] => (bare, 8),
        _ => (bare, 10),
    }
}

/// The same for a `word` in lower case, where a leading zero means nothing and a letter at either end gives the radix.
fn intel_digits(word: &str, assembler: Assembler) -> (&str, u32) {
    let radix_of = |letter: u8| match letter {
        b'd' | b't' => Some(10),
        b'o' | b'q' => Some(8),
        b'b' | b'y' => Some(2),
        _ => None,
    };
    match *word.as_bytes() {
        [.., b'h'] => (&word[..word.len() - 1], 16),
        [b'0', b'x' | b'h', ..] => (&word[2..], 16),
        [b'$', ..] => (&word[1..], 16),
        _ if assembler == Assembler::Debugger => (word, 16),
        [b'0', letter, _, ..] if radix_of(letter).is_some() => (&word[2..], radix_of(letter).unwrap_or(10)),
        [.., letter] => radix_of(letter).map_or((word, 10), |radix| (&word[..word.len() - 1], radix)),
        [] => (word, 10),
    }
}

/// Assemblers take any byte above ASCII for part of a name, but a sign such as `×` is not meant as one.
fn is_stray(character: char) -> bool {
    !character.is_ascii() && !character.is_alphanumeric() && character != '·'
}

fn stray_message(character: char) -> String {
    if character == char::REPLACEMENT_CHARACTER {
        return "a byte here is not UTF-8: save the file as UTF-8, or type the character again".into();
    }
    format!("`{character}` (U+{:04X}) is not an operator or a part of a name", character as u32)
}

/// The value and length of `'a'`, `'\n'` or GNU's unclosed `'a`.
pub fn character(text: &str) -> Option<(i64, usize)> {
    let (value, length) = match *text.as_bytes() {
        [_, b'\\', escaped, ..] => {
            let escapes = [(b'n', 10), (b't', 9), (b'r', 13), (b'b', 8), (b'f', 12), (b'0', 0)];
            (escapes.iter().find(|(letter, _)| *letter == escaped).map_or(escaped, |&(_, value)| value), 3)
        }
        [_, plain, ..] => (plain, 2),
        _ => return None,
    };
    Some((value.into(), length + usize::from(text.get(length..)?.starts_with('\''))))
}

/// The length of the string that `text` starts with, quotes included.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    let inside = text.bytes().skip(1).position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(inside + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Value<'_>, ReadError> {
        parse(text, &|name| (name == "N").then_some(8), &mut Plain)
    }

    #[test]
    fn numbers_follow_gnu_as() {
        #[rustfmt::skip]
        let cases = [
            ("0", 0), ("010", 8), ("0b101", 5), ("0X1f", 31), ("0xffffffffffffffff", -1), ("1UL << 4", 16),
            ("'a'", 97), ("'a+1", 98), (r"'\n'", 10), ("1+2*3", 7), ("(1+2)*3", 9), ("1+2&4", 1), ("1<<2*3", 12),
            ("10-3-2", 5), ("-7/2", -3), ("7%4", 3), ("~0", -1), ("!5", 0), ("- -N", 8), ("2>1", -1), ("1&&2", 1),
            ("-1>>60", 15), ("1<<64", 0), ("0x1b", 27),
        ];
        for (text, expected) in cases {
            assert_eq!(read(text).unwrap().known(), Some(expected), "{text}");
        }
    }

    #[test]
    fn symbols_are_kept_apart_from_the_number() {
        #[rustfmt::skip]
        let cases = [
            ("8+x@GOTPCREL", "x@GOTPCREL", 8), (".L5 - .L4 + N", ".L5-.L4", 8), ("\"a b\"-1", "a b", -1),
            (".-6", ".", -6), ("1b", "1b", 0), ("0f+2", "0f", 2), ("2*(a+1)", "2*a", 2), ("(b-a)/4+1", "(b-a)/4", 1),
        ];
        for (text, symbol, number) in cases {
            let value = read(text).unwrap();
            assert_eq!((value.symbol().unwrap().as_str(), value.number), (symbol, number), "{text}");
        }
    }

    #[test]
    fn errors_name_their_cause_and_place() {
        let deep = "(".repeat(100_000);
        #[rustfmt::skip]
        let cases = [
            ("1/0", 1, "division by zero"), ("(1", 2, "missing `)`"), ("1+", 2, "expected"), ("1 2", 2, "unexpected"),
            ("09", 0, "not a number"), ("0x10000000000000000", 0, "64 bits"), ("'é", 0, "character"), (&deep, 64, "limit of 64"),
        ];
        for (text, offset, cause) in cases {
            let error = read(text).unwrap_err();
            assert!(error.offset == offset && error.message.contains(cause), "{error:?}");
        }
    }
}
