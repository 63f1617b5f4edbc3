//! Operands as assemblers and disassemblers write them.

use smallvec::SmallVec;

use super::registers::{Bank, Reg};
use crate::isa::arm_common::syntax::{Constant, Piece};
use crate::isa::{Constants, Indexing, Lanes, ReadError};

const SHIFTS: [&str; 5] = ["lsl", "lsr", "asr", "ror", "rrx"];

pub type Arguments = SmallVec<[Argument; 4]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Register(Reg),
    /// `d0[1]`
    Scalar(Reg, u8),
    /// `q` registers are listed as their halves.
    List(SmallVec<[Reg; 8]>, Lanes),
    /// An immediate or a label. Its `#` is optional, so only the mnemonic tells which.
    Constant(Constant),
    /// `=value`
    Literal(Constant),
    Shift(Shift),
    Memory(Memory),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shift {
    pub name: &'static str,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Bits(u8),
    Register(Reg),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub base: Reg,
    pub offset: Constant,
    pub index: Option<Index>,
    pub indexing: Indexing,
    /// The promise that the address is a multiple of this many bits.
    pub alignment: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Index {
    pub register: Reg,
    pub subtracted: bool,
    pub shift: Option<Shift>,
}

impl Shift {
    /// What it multiplies by, if it is a shift left by a constant.
    pub fn factor(self) -> Option<i64> {
        match (self.name, self.amount) {
            ("lsl", Amount::Bits(bits)) => Some(1 << bits),
            _ => None,
        }
    }
}

impl Memory {
    pub fn at(base: Reg, offset: Constant, indexing: Indexing) -> Self {
        Self { base, offset, index: None, indexing, alignment: None }
    }
}

impl Argument {
    pub fn number(number: i64) -> Self {
        Self::Constant(Constant { number, symbol: None })
    }
}

/// The letters of the numbered registers.
const BANK_LETTERS: &str = "rsdq";
/// How the mnemonics start whose last operand, of one or two, may be a label.
const TAKE_LABELS: [&str; 6] = ["b", "cb", "adr", "ldr", "vldr", "pl"];

pub fn parse(pieces: &[Piece], constants: Constants) -> Result<Arguments, ReadError> {
    let mut arguments = Arguments::new();
    for (position, &piece) in pieces.iter().enumerate() {
        if piece.text.starts_with('[') {
            arguments.push(Argument::Memory(memory(piece, &pieces[position + 1..], constants)?));
            break;
        }
        arguments.push(argument(piece, constants)?);
    }
    Ok(arguments)
}

/// Refuses an operand such as `r16`, unless it stands where a label can.
pub fn refuse_false_registers(mnemonic: &str, pieces: &[Piece], constants: Constants) -> Result<(), ReadError> {
    let ends_with_label = pieces.len() <= 2 && TAKE_LABELS.iter().any(|start| mnemonic.starts_with(start));
    for piece in pieces.iter().rev().skip(usize::from(ends_with_label)) {
        if piece.text.starts_with(char::is_alphabetic) && Reg::parse(piece.text).is_none() {
            piece.refuse_false_register(BANK_LETTERS, constants)?;
        }
    }
    Ok(())
}

fn expected(what: &str, piece: Piece) -> ReadError {
    piece.error(format!("expected {what}, found `{}`", piece.text))
}

fn argument(piece: Piece, constants: Constants) -> Result<Argument, ReadError> {
    if let Some(register) = Reg::parse(piece.text) {
        Ok(Argument::Register(register))
    } else if let Some(base) = piece.text.strip_suffix('!') {
        let base = core(piece.split_at(base.len()).0)?;
        Ok(Argument::Memory(Memory::at(base, Constant::default(), Indexing::Pre)))
    } else if piece.text.starts_with('{') {
        match piece.bracketed()? {
            (inner, Piece { text: "" | "^", .. }) => list(inner, constants),
            (_, rest) => Err(expected("a comma", rest)),
        }
    } else if let Some(value) = piece.strip_prefix('=') {
        constant(value, constants).map(Argument::Literal)
    } else if let Some(shift) = shift(piece, constants)? {
        Ok(Argument::Shift(shift))
    } else if piece.text.ends_with(']') {
        match element(piece, constants)? {
            (register, Lanes::One(lane)) => Ok(Argument::Scalar(register, lane)),
            _ => Err(expected("a scalar such as `d0[1]`", piece)),
        }
    } else {
        constant(piece, constants).map(Argument::Constant)
    }
}

fn core(piece: Piece) -> Result<Reg, ReadError> {
    Reg::parse(piece.text).filter(|reg| reg.bank == Bank::Core).ok_or_else(|| expected("a general register", piece))
}

/// A number that fits in a word is given as a signed one.
fn constant(piece: Piece, constants: Constants) -> Result<Constant, ReadError> {
    if let Some(value) = piece.float() {
        return Ok(Constant { number: value.to_bits() as i64, symbol: None });
    }
    let piece = piece.strip_prefix('$').unwrap_or(piece);
    let (symbol, relocation) = piece.word();
    let is_call = ["(plt)", "(tlscall)"].iter().any(|kind| kind.eq_ignore_ascii_case(relocation.text));
    let constant = if is_call { symbol } else { piece }.constant(constants)?;
    let number = u32::try_from(constant.number).map_or(constant.number, |word| i64::from(word as i32));
    Ok(Constant { number, ..constant })
}

fn shift(piece: Piece, constants: Constants) -> Result<Option<Shift>, ReadError> {
    let Some((name, amount)) = piece.shift().filter(|(name, _)| SHIFTS.contains(name)) else { return Ok(None) };
    let amount = match Reg::parse(amount.text) {
        _ if name == "rrx" => Amount::Bits(1),
        // A label of that name.
        _ if amount.text.is_empty() => return Ok(None),
        Some(_) => Amount::Register(core(amount)?),
        // What is defined later is hardly zero, the only amount that changes the effects.
        None => match constant(amount, constants)?.known().unwrap_or(1) {
            bits @ 0..=32 => Amount::Bits(bits as u8),
            _ => return Err(expected("a shift of 0 to 32 bits", amount)),
        },
    };
    Ok(Some(Shift { name, amount }))
}

/// `d0`, `d0[1]` or `d0[]`.
fn element(piece: Piece, constants: Constants) -> Result<(Reg, Lanes), ReadError> {
    let (name, index) = piece.word();
    let register = Reg::parse(name.text).ok_or_else(|| expected("a register", piece))?;
    if index.text.is_empty() {
        return Ok((register, Lanes::Whole));
    }
    let (lane, rest) = index.bracketed()?;
    if !rest.text.is_empty() || register.bank == Bank::Core {
        return Err(expected("a lane of a vector register", piece));
    }
    match (!lane.text.is_empty()).then(|| lane.number(constants)).transpose()? {
        None => Ok((register, Lanes::All)),
        Some(lane @ 0..8) => Ok((register, Lanes::One(lane as u8))),
        Some(_) => Err(expected("a lane from 0 to 7", lane)),
    }
}

fn list(inner: Piece, constants: Constants) -> Result<Argument, ReadError> {
    // The option of a coprocessor instruction.
    if inner.text.starts_with(|c: char| c.is_ascii_digit()) {
        return constant(inner, constants).map(Argument::Constant);
    }
    let mut registers = SmallVec::<[Reg; 8]>::new();
    let mut lanes = Lanes::Whole;
    for piece in inner.split_commas()? {
        let range = piece.text.find('-').map(|dash| (piece.split_at(dash).0, piece.split_at(dash + 1).1));
        let (first, last) = range.unwrap_or((piece, piece));
        let ((first, _), (last, these)) = (element(first, constants)?, element(last, constants)?);
        if first.bank != last.bank || first > last {
            return Err(expected("a rising range of registers", piece));
        }
        lanes = these;
        let (bank, numbers) = match first.bank {
            Bank::Quad => (Bank::Double, first.number * 2..=last.number * 2 + 1),
            bank => (bank, first.number..=last.number),
        };
        registers.extend(numbers.map(|number| Reg { bank, number }));
    }
    registers.sort_unstable();
    registers.dedup();
    match (registers.first(), registers.last()) {
        (Some(first), Some(last)) if first.bank == last.bank => Ok(Argument::List(registers, lanes)),
        _ => Err(inner.error("a list needs one or more registers of one kind")),
    }
}

/// `after` holds the operands that follow the brackets, which make a post-indexed address.
fn memory(piece: Piece, after: &[Piece], constants: Constants) -> Result<Memory, ReadError> {
    let (inner, mark) = piece.bracketed()?;
    let mut inside = inner.split_commas()?;
    // An alignment hint stands after the base, with or without a comma: `[r0:64]`, `[r0, :64]`, `[r0@64]`.
    let hint = inner.text.find([':', '@']).and_then(|at| inner.split_at(at + 1).1.number(constants).ok());
    inside.retain(|part| part.strip_prefix(':').is_none_or(|bits| bits.number(constants).is_err()));
    let Some((base, inside)) = inside.split_first() else { return Err(expected("an address", piece)) };
    let base = core(base.split_at(base.text.find([':', '@']).unwrap_or(base.text.len())).0)?;
    let (indexing, offset) = match (mark.text, after) {
        ("", []) => (Indexing::None, inside),
        ("!", []) => (Indexing::Pre, inside),
        ("", _) if inside.is_empty() => (Indexing::Post, after),
        ("" | "!", [extra, ..]) => return Err(extra.error("this address takes no further offset")),
        _ => return Err(expected("`!` or a comma", mark)),
    };
    let mut memory = Memory::at(base, Constant::default(), indexing);
    memory.alignment = hint.and_then(|bits| u16::try_from(bits).ok());
    let Some((&first, rest)) = offset.split_first() else { return Ok(memory) };
    let unsigned = first.strip_prefix('-').or(first.strip_prefix('+')).unwrap_or(first);
    match (Reg::parse(unsigned.text), rest) {
        (None, []) => {
            unsigned.refuse_false_register(BANK_LETTERS, constants)?;
            memory.offset = constant(first, constants)?;
        }
        (Some(_), [] | [_]) => {
            let shift = rest.first().map(|&piece| shift(piece, constants)?.ok_or_else(|| expected("a shift", piece)));
            let shift = shift.transpose()?.filter(|shift| shift.amount != Amount::Bits(0));
            memory.index = Some(Index { register: core(unsigned)?, subtracted: first.text.starts_with('-'), shift });
        }
        _ => return Err(expected("an offset, or an index and its shift", first)),
    }
    Ok(memory)
}
