//! One line of text to a mnemonic and its arguments.

use compact_str::format_compact;
use smallvec::SmallVec;

use super::register_syntax::{expect_end, is_matrix, list, named};
use super::registers::Named;
use super::roles::{Role, Trait};
use crate::isa::arm_common::syntax::{self as arm_syntax, Constant, Piece};
use crate::isa::{Constants, Indexing, Keyword, Masking, ReadError, element_bits};
use crate::units::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Register(Named),
    Memory(Memory),
    Immediate(Constant),
    Label(Constant),
    Shift(&'static str, u8),
    Condition(&'static str),
    /// In lower case.
    Keyword(Keyword, Name),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub base: Named,
    /// With post-indexing, the index and the offset are the step.
    pub index: Option<Named>,
    /// How the index is shifted or extended, and by how much.
    pub shift_kind: Option<&'static str>,
    pub shift: u8,
    pub offset: Constant,
    /// The offset counts vectors (`mul vl`).
    pub in_vectors: bool,
    pub indexing: Indexing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub mnemonic: Name,
    pub arguments: SmallVec<[Argument; 5]>,
}

const MAX_OPERANDS: usize = 8;

/// What SVE calls the conditions.
pub const SVE_CONDITIONS: [(&str, &str); 10] = [
    ("none", "eq"),
    ("any", "ne"),
    ("nlast", "hs"),
    ("last", "lo"),
    ("first", "mi"),
    ("nfrst", "pl"),
    ("pmore", "hi"),
    ("plast", "ls"),
    ("tcont", "ge"),
    ("tstop", "lt"),
];

fn condition(name: &str) -> Option<&'static str> {
    let for_sve = || SVE_CONDITIONS.iter().find(|(sve, _)| sve.eq_ignore_ascii_case(name)).map(|&(_, plain)| plain);
    arm_syntax::condition(name).or_else(for_sve)
}

pub fn immediate(number: i64) -> Argument {
    Argument::Immediate(Constant { number, symbol: None })
}

impl Statement {
    pub fn parse(text: &str, constants: Constants) -> Result<Self, ReadError> {
        let (word, rest) = Piece::new(text, 0).word();
        if !word.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return Err(word.error("expected a mnemonic"));
        }
        let written = Name::from(word.text).to_ascii_lowercase();
        let (mnemonic, arrangement) = match written.split_once('.') {
            Some((stem @ ("b" | "bc"), name)) => {
                let name = condition(name).ok_or_else(|| word.error(format!("`{name}` is not a condition")))?;
                (format_compact!("{stem}.{name}"), None)
            }
            Some((stem, suffix)) if Named::new('v', 0).arranged(suffix).is_some() => (stem.into(), Some(suffix)),
            _ => match written.strip_prefix('b').and_then(arm_syntax::condition) {
                Some(name) => (format_compact!("b.{name}"), None),
                None => (written.clone(), None),
            },
        };
        let role = Role::of(&mnemonic);
        let pieces = rest.split_commas()?;
        if let Some(extra) = pieces.get(MAX_OPERANDS) {
            return Err(extra.error(format!("an instruction has at most {MAX_OPERANDS} operands")));
        }
        // LLVM prints indexed dot products for Apple with no arrangement at all, so the common one is assumed.
        let widens =
            role.is_some_and(|role| [Trait::Dot, Trait::Pairwise, Trait::Halved].iter().any(|&it| role.has(it)));
        let arrangement = arrangement.or((widens && rest.text.ends_with(']')).then_some("4s"));
        let parser = Parser { constants, role: role.unwrap_or_default(), arrangement };
        let mut statement = Self { mnemonic, arguments: SmallVec::new() };
        for (position, &piece) in pieces.iter().enumerate() {
            if let Some(Argument::Memory(memory)) = statement.arguments.last_mut() {
                parser.post_index(memory, piece)?;
                continue;
            }
            let argument = parser.argument(piece, &statement, position + 1 == pieces.len())?;
            statement.arguments.push(argument);
        }
        Ok(statement)
    }
}

/// The register or the list in `piece`, without the arrangement that Apple's syntax would imply.
pub fn written_register(piece: Piece) -> Result<Option<Named>, ReadError> {
    Parser { constants: &|_| None, role: Role::default(), arrangement: None }.register(piece)
}

struct Parser<'a> {
    constants: Constants<'a>,
    role: Role,
    /// Apple's syntax puts it on the mnemonic.
    arrangement: Option<&'a str>,
}

impl Parser<'_> {
    /// The argument that follows those of `so_far`.
    fn argument(&self, piece: Piece, so_far: &Statement, is_last: bool) -> Result<Argument, ReadError> {
        let position = so_far.arguments.len();
        let keyword = |kind| Ok(Argument::Keyword(kind, Name::from(piece.text).to_ascii_lowercase()));
        let has = |wanted| self.role.has(wanted);
        if has(Trait::Block) {
            let name = piece.text.trim_matches(['[', ']', '!', ' ']);
            return Named::parse(name).map(Argument::Register).ok_or_else(|| piece.error("expected a register"));
        } else if has(Trait::Condition) && is_last {
            let name = condition(piece.text).ok_or_else(|| piece.error(format!("`{}` is not a condition", piece.text)));
            return name.map(Argument::Condition);
        } else if has(Trait::Prefetch) && position == 0 {
            return keyword(Keyword::Prefetch);
        } else if piece.text.starts_with('[') {
            return self.memory(piece).map(Argument::Memory);
        } else if is_last && (has(Trait::Label) || has(Trait::Loads) && position == 1) {
            return self.label(piece);
        } else if is_matrix(piece) {
            return keyword(Keyword::Option);
        } else if let Some(named) = self.register(piece)? {
            return self.completed(named, so_far, is_last, piece).map(Argument::Register);
        }
        let (word, rest) = piece.word();
        if has(Trait::Pattern) && word.text.eq_ignore_ascii_case("mul") {
            return rest.number(self.constants).map(immediate);
        } else if has(Trait::Pattern) || has(Trait::Options) && piece.text.starts_with(char::is_alphabetic) {
            return keyword(Keyword::Option);
        } else if let Some((kind, amount)) = self.shift(piece)?
            && position > 0
        {
            return Ok(Argument::Shift(kind, amount));
        } else if let Some(float) = piece.float() {
            return Ok(immediate(float.to_bits() as i64));
        }
        self.constant(piece).map(Argument::Immediate)
    }

    fn constant(&self, piece: Piece) -> Result<Constant, ReadError> {
        piece.refuse_false_register("xwvzpbhsdq", self.constants)?;
        piece.constant(self.constants)
    }

    fn label(&self, piece: Piece) -> Result<Argument, ReadError> {
        // The assembler puts the value of `=value` in a pool of its own.
        if piece.text.starts_with('=') {
            return Ok(Argument::Label(Constant { number: 0, symbol: Some(piece.text.into()) }));
        }
        let mut target = piece.constant(&|_| None)?;
        // LLVM writes a distance as an immediate; Capstone writes an address so, but always in hexadecimal.
        if target.symbol.is_none() && piece.text.starts_with('#') && !piece.text.starts_with("#0x") {
            target.symbol = Some(".".into());
        }
        Ok(Argument::Label(target))
    }

    fn shift(&self, piece: Piece) -> Result<Option<(&'static str, u8)>, ReadError> {
        let Some((kind, amount)) = piece.shift() else { return Ok(None) };
        if amount.text.is_empty() && kind.contains("xt") {
            return Ok(Some((kind, 0)));
        }
        match amount.number(self.constants)? {
            bits @ 0..64 => Ok(Some((kind, bits as u8))),
            _ => Err(amount.error("a shift must be between 0 and 63")),
        }
    }

    /// A register or a list, with its lane or predication; `None` if `piece` is something else.
    fn register(&self, piece: Piece) -> Result<Option<Named>, ReadError> {
        let (mut named, rest) = if piece.text.starts_with('{') {
            let (inside, rest) = piece.bracketed()?;
            (list(inside)?, rest)
        } else {
            let (word, rest) = piece.word();
            let Some(named) = named(word)? else { return Ok(None) };
            (named, rest)
        };
        match (named.class, rest.text.bytes().next()) {
            (_, None) => {}
            ('p', Some(b'/')) => {
                named.masking = match rest.text[1..].trim_ascii_start() {
                    "m" | "M" => Masking::Merging,
                    "z" | "Z" => Masking::Zeroing,
                    _ => return Err(rest.error("expected `/m` or `/z`")),
                };
            }
            ('v' | 'z' | 'p', Some(b'[')) => {
                let (lane, after) = rest.bracketed()?;
                expect_end(after)?;
                // SME selects a predicate's lane with a register.
                let number = if named.class == 'p' { 0 } else { lane.number(self.constants)? };
                let lanes =
                    if named.class == 'v' { 128 } else { 512 } / named.element.and_then(element_bits).unwrap_or(8);
                let number = u8::try_from(number).ok().filter(|&number| u16::from(number) < lanes);
                named.lane = Some(number.ok_or_else(|| lane.error(format!("a lane must be below {lanes}")))?);
            }
            _ => expect_end(rest)?,
        }
        Ok(Some(named))
    }

    /// Gives a NEON register the arrangement that Apple's syntax implies, and a lane its element's size.
    fn completed(&self, mut named: Named, so_far: &Statement, is_last: bool, at: Piece) -> Result<Named, ReadError> {
        if named.class != 'v' {
            return Ok(named);
        }
        if let (None, Some(arrangement)) = (named.element, self.arrangement) {
            named = named.arranged(arrangement).unwrap_or(named);
            let each = named.element.and_then(element_bits).unwrap_or(8);
            let half = if so_far.mnemonic.ends_with('2') { 128 } else { 64 };
            let has = |wanted| self.role.has(wanted);
            let (each, bits) = match so_far.arguments.first() {
                Some(Argument::Register(first)) if first.class != 'v' => (each, named.bits),
                None => (each, named.bits),
                _ if has(Trait::Long) || has(Trait::Wide) && is_last => (each / 2, half),
                _ if has(Trait::Narrow) => (each * 2, 128),
                _ if has(Trait::Pairwise) => (each / 2, named.bits),
                _ if has(Trait::Halved) => (each / 2, named.bits / 2),
                _ if has(Trait::Dot) => (each / 4, named.bits),
                _ if at.text.starts_with('{') => (8, 128),
                _ => (each, named.bits),
            };
            named.element = "bhsdq".chars().find(|&element| element_bits(element) == Some(each));
            named.bits = bits;
        }
        // In `mov d0, v1[1]`, the scalar gives the size.
        if let (None, Some(_), Some(Argument::Register(scalar))) = (named.element, named.lane, so_far.arguments.first())
        {
            named.element = element_bits(scalar.class).map(|_| scalar.class);
        }
        match named.element.and_then(element_bits) {
            Some(each) if named.lane.is_some() => Ok(Named { bits: each, ..named }),
            None if named.lane.is_none() => Err(at.error(format!("`{}` needs an arrangement, as in `.4s`", at.text))),
            _ => Ok(named),
        }
    }

    fn memory(&self, piece: Piece) -> Result<Memory, ReadError> {
        let (inside, after) = piece.bracketed()?;
        let indexing = if after.text == "!" { Indexing::Pre } else { expect_end(after).map(|()| Indexing::None)? };
        let mut parts = inside.split_commas()?.into_iter();
        let first = parts.next().unwrap_or(inside);
        let base = self.register(first)?.filter(|base| matches!(base.class, 'x' | 'z') && !base.is_zero());
        let base = base.ok_or_else(|| first.error("expected a 64-bit base register"))?;
        let mut memory = Memory {
            base,
            index: None,
            shift_kind: None,
            shift: 0,
            offset: Constant::default(),
            in_vectors: false,
            indexing,
        };
        if let Some(second) = parts.next() {
            self.index_or_offset(&mut memory, second)?;
        }
        if let Some(third) = parts.next() {
            let (word, rest) = third.word();
            memory.in_vectors = word.text.eq_ignore_ascii_case("mul") && rest.text.eq_ignore_ascii_case("vl");
            if !memory.in_vectors {
                let shift = self.shift(third)?.filter(|&(_, amount)| amount <= 4);
                let (kind, amount) = shift.ok_or_else(|| third.error("expected `mul vl` or a shift of at most 4"))?;
                if memory.index.is_some() {
                    memory.shift_kind = Some(kind);
                    memory.shift = amount;
                }
            }
        }
        parts.next().map_or(Ok(()), expect_end)?;
        Ok(memory)
    }

    fn post_index(&self, memory: &mut Memory, step: Piece) -> Result<(), ReadError> {
        if memory.indexing != Indexing::None || memory.index.is_some() || memory.offset != Constant::default() {
            return Err(step.error("only a plain `[base]` can be post-indexed"));
        }
        memory.indexing = Indexing::Post;
        self.index_or_offset(memory, step)
    }

    fn index_or_offset(&self, memory: &mut Memory, piece: Piece) -> Result<(), ReadError> {
        match self.register(piece)? {
            Some(index) if index.is_zero() => {}
            Some(index) if matches!(index.class, 'w' | 'x' | 'z') && !index.is_stack() => memory.index = Some(index),
            Some(_) => return Err(piece.error(format!("`{}` cannot be an index", piece.text))),
            None => memory.offset = self.constant(piece)?,
        }
        Ok(())
    }
}

/// Whether an SVE pattern counts every element.
pub fn is_all(pattern: &str) -> bool {
    matches!(pattern.trim_start_matches('#'), "all" | "31" | "0x1f")
}
