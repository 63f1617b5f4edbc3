//! A statement taken apart, in terms that hold for both syntaxes.

use std::borrow::Cow;

use iced_x86::{Register, RoundingControl};
use smallvec::SmallVec;

use super::prefixes::Prefixes;
use super::{Conventions, Syntax, att, intel, lower_case};
use crate::isa::expression::{self, Dialect, Value};
use crate::isa::x86::registers::name as name_of;
use crate::isa::{Constants, ReadError, Target};
use crate::units::Name;

const MAX_OPERANDS: usize = 5;

/// `symbol + number`.
#[derive(Clone, Debug, Default)]
pub struct Constant {
    pub number: i64,
    pub symbol: Option<Name>,
}

impl From<Value<'_>> for Constant {
    fn from(value: Value) -> Self {
        Self { number: value.number, symbol: value.symbol() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub segment: Register,
    pub base: Register,
    pub index: Register,
    pub scale: u8,
    pub displacement: Constant,
    /// The size that `dword ptr` and its like state.
    pub bytes: Option<u16>,
    /// It is nothing but an expression, so a branch takes it as its target.
    pub bare: bool,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Register(Register),
    Immediate(Constant),
    Memory(Memory),
}

impl Argument {
    pub fn immediate(number: i64) -> Self {
        Self::Immediate(Constant { number, symbol: None })
    }

    pub fn is(&self, register: Register) -> bool {
        matches!(self, Self::Register(own) if *own == register)
    }

    /// Where a direct branch with this operand goes.
    pub fn target(&self, syntax: Syntax) -> Option<Target> {
        let Constant { number, symbol } = match self {
            Self::Memory(memory) if memory.bare => &memory.displacement,
            Self::Immediate(constant) if syntax == Syntax::Intel => constant,
            _ => return None,
        };
        Some(match symbol.as_deref() {
            None => Target::Address(*number as u64),
            Some("." | "$") => Target::Relative(*number),
            Some(label) if *number == 0 => Target::Label(label.into()),
            Some(label) => Target::Label(format!("{label}{number:+}").into()),
        })
    }
}

/// The destination comes first, as Intel syntax and iced-x86 have them.
pub type Arguments = SmallVec<[Argument; 4]>;

/// What AVX-512 writes in braces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Decorations {
    pub mask: Register,
    pub zeroing: bool,
    pub broadcast: bool,
    /// The `N` of `{1toN}`.
    pub lanes: Option<u16>,
    pub rounding: RoundingControl,
    pub suppress_exceptions: bool,
}

impl Decorations {
    /// These decorations and the one that has `text` in its braces; `None` if there is no such decoration.
    fn with(mut self, text: &str) -> Option<Self> {
        match &*lower_case(text) {
            "z" => self.zeroing = true,
            "sae" => self.suppress_exceptions = true,
            "rn-sae" => self.rounding = RoundingControl::RoundToNearest,
            "rd-sae" => self.rounding = RoundingControl::RoundDown,
            "ru-sae" => self.rounding = RoundingControl::RoundUp,
            "rz-sae" => self.rounding = RoundingControl::RoundTowardZero,
            other => match other.strip_prefix("1to") {
                Some(lanes) => {
                    self.broadcast = true;
                    self.lanes = Some(lanes.parse().ok()?);
                }
                None => self.mask = register(other).filter(|mask| (Register::K1..=Register::K7).contains(mask))?,
            },
        }
        Some(self)
    }
}

/// The statement being read, for placing errors in it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    text: &'a str,
    constants: Constants<'a>,
    pub conventions: Conventions,
}

impl Source<'_> {
    /// Where `part`, a slice of the statement, starts.
    fn offset(self, part: &str) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize).min(self.text.len())
    }

    pub fn error(self, part: &str, message: impl Into<String>) -> ReadError {
        ReadError::new(self.offset(part), message)
    }

    pub fn expression<'a>(self, part: &'a str, dialect: &mut impl Dialect) -> Result<Value<'a>, ReadError> {
        expression::parse(part, self.constants, dialect)
            .map_err(|error| ReadError::new(self.offset(part) + error.offset, error.message))
    }

    pub fn unknown_register(self, name: &str) -> ReadError {
        let hint = if is_apx_register(name) { ": APX's r16 to r31 are not supported" } else { "" };
        self.error(name, format!("unknown register `{name}`{hint}"))
    }

    /// Refuses an address that x86-64 cannot form.
    pub fn address(self, part: &str, mut memory: Memory, scale: i64) -> Result<Memory, ReadError> {
        let Memory { base, index, .. } = memory;
        let is_pointer = |register: Register| register.is_gpr64() || register.is_gpr32();
        let fault = if !matches!(scale, 1 | 2 | 4 | 8) {
            format!("the scale must be 1, 2, 4 or 8, not {scale}")
        } else if base != Register::None && !is_pointer(base) && !base.is_ip() {
            format!("`{}` cannot be a base register", name_of(base))
        } else if index == Register::None {
            memory.scale = 1;
            return Ok(memory);
        } else if index.full_register() == Register::RSP || !(is_pointer(index) || index.is_vector_register()) {
            format!("`{}` cannot be an index register", name_of(index))
        } else if base.is_ip() {
            format!("an address relative to `{}` cannot have an index", name_of(base))
        } else if base != Register::None && index.is_gpr() && base.size() != index.size() {
            format!("base `{}` and index `{}` differ in size", name_of(base), name_of(index))
        } else {
            memory.scale = scale as u8;
            return Ok(memory);
        };
        Err(self.error(part, fault))
    }
}

pub struct Statement<'a> {
    pub syntax: Syntax,
    pub prefixes: Prefixes,
    /// The mnemonic as written, in lower case.
    pub mnemonic: Cow<'a, str>,
    pub arguments: Arguments,
    pub decorations: Decorations,
    /// Where the operands start, or the mnemonic if there are none.
    pub offset: usize,
}

impl<'a> Statement<'a> {
    /// Gives `None`, and leaves them in `pending`, if `text` holds only prefixes.
    pub fn parse(
        text: &'a str,
        syntax: Syntax,
        conventions: Conventions,
        pending: &mut Prefixes,
        constants: Constants,
    ) -> Result<Option<Self>, ReadError> {
        let source = Source { text, constants, conventions };
        let mut prefixes = std::mem::take(pending);
        let mut rest = text.trim_ascii();
        let (word, mnemonic) = loop {
            if rest.is_empty() {
                *pending = prefixes;
                return Ok(None);
            }
            let length = if rest.starts_with('{') {
                rest.find('}').map_or(0, |end| end + 1)
            } else {
                rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte)).count()
            };
            let word = &rest[..length];
            let lower = lower_case(word);
            if prefixes.add(&lower) {
                rest = rest[length..].trim_ascii_start();
            } else if word.starts_with(|first: char| first.is_ascii_alphabetic()) {
                rest = &rest[length..];
                break (word, lower);
            } else {
                let found = rest.split_ascii_whitespace().next().unwrap_or(rest);
                return Err(source.error(rest, format!("expected an instruction, not `{found}`")));
            }
        };
        // A branch hint follows the mnemonic, as in `jne,pt`.
        if let Some(hint) = rest.get(..3).filter(|hint| hint.starts_with(',') && prefixes.add(&lower_case(hint))) {
            rest = &rest[hint.len()..];
        }
        rest = rest.trim_ascii_start();
        // APX's conditional compares list their default flags before the operands.
        if let Some((_, operands)) = rest.strip_prefix("{dfv=").and_then(|flags| flags.split_once('}')) {
            rest = operands.trim_ascii_start();
        }
        let offset = source.offset(if rest.is_empty() { word } else { rest });
        let arguments = Arguments::new();
        let decorations = Decorations::default();
        let mut statement = Self { syntax, prefixes, mnemonic, arguments, decorations, offset };
        let mut remaining = Some(rest).filter(|rest| !rest.is_empty());
        while let Some(list) = remaining {
            let comma = next_comma(list);
            statement.add_operand(list[..comma.unwrap_or(list.len())].trim_ascii(), source)?;
            remaining = comma.map(|comma| &list[comma + 1..]);
        }
        if syntax != Syntax::Intel && !statement.mnemonic.starts_with("enter") {
            statement.arguments.reverse();
        }
        Ok(Some(statement))
    }

    fn add_operand(&mut self, mut text: &str, source: Source) -> Result<(), ReadError> {
        if text.is_empty() {
            return Err(source.error(text, "an operand is missing"));
        }
        while let Some((before, inside)) = text.strip_suffix('}').and_then(|text| text.rsplit_once('{')) {
            self.decorations = self.decorations.with(inside.trim_ascii()).ok_or_else(|| {
                source.error(inside, format!("`{{{inside}}}` is no mask (k1 to k7), broadcast or rounding mode"))
            })?;
            text = before.trim_ascii_end();
        }
        if text.is_empty() {
            return Ok(());
        }
        if self.arguments.len() == MAX_OPERANDS {
            return Err(source.error(text, format!("an instruction has at most {MAX_OPERANDS} operands")));
        }
        self.arguments.push(match self.syntax {
            Syntax::Intel => intel::operand(text, source, &mut self.decorations)?,
            syntax => att::operand(text, source, syntax == Syntax::AttBare)?,
        });
        Ok(())
    }

    pub fn error(&self, message: impl Into<String>) -> ReadError {
        ReadError::new(self.offset, message)
    }
}

/// The first comma that is outside brackets and quotes.
pub fn next_comma(text: &str) -> Option<usize> {
    let mut at = 0;
    let mut depth = 0usize;
    loop {
        match text.as_bytes().get(at)? {
            b',' if depth == 0 => return Some(at),
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            b'"' => at += expression::quoted_length(&text[at..])? - 1,
            b'\'' => at += expression::character(&text[at..])?.1 - 1,
            _ => {}
        }
        at += 1;
    }
}

/// Whether this is `riz`, which disassemblers print for an index that is encoded as absent.
pub fn is_zero_index(name: &str) -> bool {
    let name = name.strip_prefix('%').unwrap_or(name);
    name.eq_ignore_ascii_case("riz") || name.eq_ignore_ascii_case("eiz")
}

pub fn is_apx_register(name: &str) -> bool {
    let number =
        name.trim_start_matches('%').strip_prefix(['r', 'R']).map(|rest| rest.trim_end_matches(['b', 'w', 'd']));
    number.and_then(|number| number.parse().ok()).is_some_and(|number: u8| (16..32).contains(&number))
}

/// The register with this name, in any case and with or without `%`.
pub fn register(name: &str) -> Option<Register> {
    use Register::*;
    let mut buffer = [0; 8];
    let mut length = 0;
    let name = name.strip_prefix('%').map_or(name, str::trim_ascii_start);
    let spaced = name.ends_with(')');
    for byte in name.bytes().filter(|&byte| !(spaced && byte == b' ')) {
        *buffer.get_mut(length)? = byte.to_ascii_lowercase();
        length += 1;
    }
    let numbered = |first: Register, digits: &[u8], numbers: std::ops::Range<u8>| {
        let number = match *digits {
            [ones @ b'0'..=b'9'] => ones - b'0',
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (tens - b'0') * 10 + (ones - b'0'),
            _ => return Option::None,
        };
        numbers.contains(&number).then(|| first + u32::from(number))
    };
    let named = |first: Register, name: [u8; 2], names: &[&[u8; 2]]| {
        names.iter().position(|known| **known == name).map(|number| first + number as u32)
    };
    let words = [b"ax", b"cx", b"dx", b"bx", b"sp", b"bp", b"si", b"di"];
    match &buffer[..length] {
        b"rip" => Some(RIP),
        b"eip" => Some(EIP),
        b"st" => Some(ST0),
        [b'x', b'm', b'm', digits @ ..] => numbered(XMM0, digits, 0..32),
        [b'y', b'm', b'm', digits @ ..] => numbered(YMM0, digits, 0..32),
        [b'z', b'm', b'm', digits @ ..] => numbered(ZMM0, digits, 0..32),
        [b't', b'm', b'm', digits @ ..] => numbered(TMM0, digits, 0..8),
        [b'b', b'n', b'd', digits @ ..] => numbered(BND0, digits, 0..4),
        [b'm', b'm', digits @ ..] => numbered(MM0, digits, 0..8),
        [b'c', b'r', digits @ ..] => numbered(CR0, digits, 0..16),
        [b'd', b'r' | b'b', digits @ ..] => numbered(DR0, digits, 0..16),
        [b's', b't', b'(', digits @ .., b')'] => numbered(ST0, digits, 0..8),
        [b'k', digits @ ..] => numbered(K0, digits, 0..8),
        &[b'r', a @ b'a'..=b'z', b] => named(RAX, [a, b], &words),
        &[b'e', a, b] => named(EAX, [a, b], &words),
        [b'r', digits @ .., b'd'] => numbered(EAX, digits, 8..16),
        [b'r', digits @ .., b'w'] => numbered(AX, digits, 8..16),
        [b'r', digits @ .., b'b' | b'l'] => numbered(AH, digits, 8..16),
        [b'r', digits @ ..] => numbered(RAX, digits, 8..16),
        &[a, b, b'l'] => named(SPL, [a, b], &words[4..]),
        &[a, b's'] => named(ES, [a, b's'], &[b"es", b"cs", b"ss", b"ds", b"fs", b"gs"]),
        &[a, b @ (b'l' | b'h')] => named(AL, [a, b], &[b"al", b"cl", b"dl", b"bl", b"ah", b"ch", b"dh", b"bh"]),
        &[a, b] => named(AX, [a, b], &words),
        _ => Option::None,
    }
}
