//! Concrete operands: registers, addresses and numbers.

use smallvec::SmallVec;

use crate::isa::{Indexing, Locations, Masking, Register, Shift};
use crate::units::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Register(Register),
    Vector(Vector),
    Memory(Memory),
    Immediate(i64),
    Float(f64),
    /// An immediate that only the linker knows: a symbol with its relocation, and what is added to it.
    Symbol(Name, i64),
    /// The target of a branch, or on Arm a literal.
    Label(Name),
    /// Arm's shift or extension of the operand before it.
    Shift(Shift),
    /// 32-bit Arm's `lsl r3`.
    ShiftBy(&'static str, Register),
    /// 32-bit Arm's `r0!`, the base of a block transfer.
    WriteBack(Register),
    /// A name that is never edited: a condition, a barrier's domain, the zero register, a place on the x87 stack.
    Keyword(Name),
}

/// An Arm register with an arrangement, a lane or a predication, or a list of registers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vector {
    pub registers: SmallVec<[Register; 1]>,
    /// It stands in braces.
    pub is_list: bool,
    /// The 4 of `v0.4s`.
    pub count: Option<u16>,
    /// The `s` of `v0.4s`.
    pub element: Option<char>,
    pub lanes: Lanes,
    /// SVE's `/m` or `/z`.
    pub masking: Masking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lanes {
    #[default]
    Whole,
    /// `d0[1]`
    One(u8),
    /// `d0[]`
    All,
}

/// `segment: symbol + offset + base + index × scale`
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub segment: Option<Register>,
    pub base: Option<Register>,
    /// x86's `rip` or `eip`, which takes the place of the base.
    pub program_counter: Option<&'static str>,
    /// With post-indexing, the index or the offset is the step.
    pub index: Option<Register>,
    /// Arm's shift or extension of the index. x86's scale is a shift left.
    pub shift: Option<Shift>,
    /// 32-bit Arm's `[r0, -r1]`.
    pub subtracts_index: bool,
    /// The element size of a base or an index that is an SVE vector.
    pub element: Option<char>,
    /// With its relocation.
    pub symbol: Option<Name>,
    pub offset: i64,
    /// The offset counts SVE vectors.
    pub in_vectors: bool,
    pub indexing: Indexing,
    /// 32-bit Arm's promise that the address is a multiple of this many bits.
    pub alignment: Option<u16>,
    /// The size that Intel syntax states.
    pub bytes: Option<u16>,
    pub broadcast: Broadcast,
}

/// Whether AVX-512 loads one element into every lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Broadcast {
    #[default]
    None,
    /// `dword bcst [rax]`
    Implied,
    /// `{1to8}`
    Lanes(u16),
}

impl Arg {
    pub fn shift(kind: &'static str, amount: u8) -> Self {
        Self::Shift(Shift { kind, amount: Some(amount) })
    }

    /// `symbol + number`, as an immediate.
    pub(in crate::isa) fn constant(symbol: Option<Name>, number: i64) -> Self {
        match symbol {
            Some(symbol) => Self::Symbol(symbol, number),
            None => Self::Immediate(number),
        }
    }

    pub fn register(&self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(*register),
            _ => None,
        }
    }

    pub fn memory(&self) -> Option<&Memory> {
        match self {
            Self::Memory(memory) => Some(memory),
            _ => None,
        }
    }

    pub fn is_memory(&self) -> bool {
        matches!(self, Self::Memory(_))
    }

    /// Whether both are the same register, under any name.
    pub fn is(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Register(a), Self::Register(b)) if a.first == b.first)
    }

    /// Whether any part of `register` occurs in it.
    pub fn mentions(&self, register: Register) -> bool {
        self.clone().registers_mut().iter().any(|own| Locations::from(**own).meets(register))
    }

    /// Every register that occurs in it, apart from a segment.
    pub fn registers_mut(&mut self) -> Vec<&mut Register> {
        match self {
            Self::Register(register) | Self::ShiftBy(_, register) | Self::WriteBack(register) => vec![register],
            Self::Vector(vector) => vector.registers.iter_mut().collect(),
            Self::Memory(memory) => memory.base.iter_mut().chain(&mut memory.index).collect(),
            Self::Immediate(_) | Self::Float(_) | Self::Symbol(..) => Vec::new(),
            Self::Label(_) | Self::Shift(_) | Self::Keyword(_) => Vec::new(),
        }
    }
}

impl From<Register> for Arg {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl From<Vector> for Arg {
    fn from(vector: Vector) -> Self {
        Self::Vector(vector)
    }
}

impl From<Memory> for Arg {
    fn from(memory: Memory) -> Self {
        Self::Memory(memory)
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Immediate(number)
    }
}

impl From<&Arg> for Arg {
    fn from(operand: &Arg) -> Self {
        operand.clone()
    }
}

impl Vector {
    pub fn of(register: Register) -> Self {
        Self { registers: [register].into(), ..Self::default() }
    }

    pub fn list(registers: impl IntoIterator<Item = Register>) -> Self {
        Self { registers: registers.into_iter().collect(), is_list: true, ..Self::default() }
    }

    /// `v0.4s`
    pub fn arranged(self, count: u16, element: char) -> Self {
        Self { count: Some(count), element: Some(element), ..self }
    }

    /// `z0.s`, or the `v0.s` before a lane.
    pub fn element(self, element: char) -> Self {
        Self { element: Some(element), ..self }
    }

    pub fn lane(self, lane: u8) -> Self {
        Self { lanes: Lanes::One(lane), ..self }
    }
}

impl Memory {
    pub fn at(base: Register) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    pub fn offset(self, offset: i64) -> Self {
        Self { offset, ..self }
    }

    /// Adds `index × scale`, where `scale` is a power of two.
    pub fn indexed(self, index: Register, scale: u8) -> Self {
        let shift = (scale > 1).then(|| Shift { kind: "lsl", amount: Some(scale.ilog2() as u8) });
        Self { index: Some(index), shift, ..self }
    }

    /// The address alone, whatever is accessed there.
    pub fn without_size(&self) -> Self {
        Self { bytes: None, broadcast: Broadcast::None, ..self.clone() }
    }

    /// What the index is multiplied by.
    pub fn scale(&self) -> u64 {
        1 << self.shift.and_then(|shift| shift.amount).unwrap_or(0)
    }

    /// `[x0], #8`
    pub fn post_increment(self, bytes: i64) -> Self {
        Self { offset: bytes, indexing: Indexing::Post, ..self }
    }

    /// `[x0, #8]!`, or NEON's `[r0]!`, which steps past what it accesses.
    pub fn write_back(self) -> Self {
        Self { indexing: Indexing::Pre, ..self }
    }

    pub fn aligned(self, bits: u16) -> Self {
        Self { alignment: Some(bits), ..self }
    }
}

/// `symbol + number`, as an assembler reads it.
pub(in crate::isa) fn sum_text(symbol: Option<&str>, number: i64) -> String {
    match symbol {
        None => number.to_string(),
        Some(symbol) if number == 0 => symbol.into(),
        Some(symbol) => format!("{symbol}{number:+}"),
    }
}
