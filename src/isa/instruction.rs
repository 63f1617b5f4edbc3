//! What an instruction reads, writes and does to control flow, in terms that hold for every ISA.
//!
//! An [`Instruction`] answers each later stage's question without that stage knowing the ISA. For AArch64's
//! `ldr x2, [x0], #8`:
//!
//! | Field | Value | Who asks |
//! |---|---|---|
//! | `mnemonic`, `operands` | `ldr`, with `x` and `mem/post` | the model, to find an entry |
//! | `reads`, `writes` | nothing, and `x2` | dependencies through registers |
//! | `memory` | a load of 8 bytes at `x0` | dependencies through memory |
//! | `write_backs` | `x0` advances by 8 | the same, as it gives the stride |
//! | `linear` | `x2` is what is loaded | following a pointer through memory |
//! | `transfer` | true | lowering, since no arithmetic unit is needed |
//!
//! Two registers conflict if they share a [`Location`], whatever their names.

use smallvec::SmallVec;

use super::{Isa, Operand, Syntax};
use crate::units::Name;

pub const SHORTEST_VECTOR_BITS: u16 = 128;

/// The smallest piece of register state that is renamed on its own: a whole x86 register, one flag group, half of an
/// Arm `d` register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RegisterFile {
    General,
    /// Vector and floating-point registers.
    Vector,
    /// AVX-512 masks and SVE predicates.
    Mask,
    Flags,
    Other,
}

/// A register as one instruction names it. `eax` and `rax` differ in name and share a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register {
    pub name: &'static str,
    pub file: RegisterFile,
    pub first: Location,
    /// How many consecutive locations it covers.
    pub span: u8,
}

impl Register {
    pub fn locations(self) -> impl Iterator<Item = Location> {
        (self.first.0..self.first.0 + self.span).map(Location)
    }
}

/// A register that is read or written as data. Address registers are in [`Address`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub register: Register,
    /// Its index in [`Instruction::operands`]; `None` if implicit.
    pub operand: Option<u8>,
    /// A read that only keeps the part of a destination that is not written (`mov al`, `cvtsi2sd`, merge masking).
    pub merge: bool,
}

/// `symbol + base + index * scale + displacement`, over the values that registers had before the instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// `None` also for addresses relative to the program counter, which are described by `symbol`.
    pub base: Option<Register>,
    /// A vector register for gathers and scatters.
    pub index: Option<Register>,
    pub scale: i64,
    pub displacement: i64,
    /// Whatever is constant but not a number: a segment, a symbol, its relocation. Equal text means equal value.
    pub symbol: Option<Name>,
}

impl Address {
    /// Whether they differ in their displacements at most.
    pub fn has_same_base(&self, other: &Self) -> bool {
        (self.base, self.index, self.scale, &self.symbol) == (other.base, other.index, other.scale, &other.symbol)
    }

    /// By how many bytes it moves when the register at `location` moves by one.
    pub fn weight_of(&self, location: Location) -> i64 {
        let is_own = |register: Option<Register>| register.is_some_and(|it| it.first == location);
        i64::from(is_own(self.base)) + if is_own(self.index) { self.scale } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryAccess {
    pub address: Address,
    /// 0 where no data is moved or the size is not fixed (prefetches, `rep movs`).
    pub bytes: u16,
    pub loads: bool,
    pub stores: bool,
}

/// An address register that the access itself advances, without waiting for the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteBack {
    pub base: Register,
    pub step: Increment,
    /// The implicit stack pointer of push, pop, call and return, which a stack engine updates for free.
    pub stack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Increment {
    Bytes(i64),
    Register(Register),
    /// A multiple of a register, as in 32-bit Arm's `[r0], -r1, lsl #2`.
    Scaled(Register, i64),
}

/// A general register, or what the instruction loads (as a source) or stores (as a target).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Register(Register),
    Memory,
}

/// An integer result of the form `symbol + constant + Σ factor × place`, ignoring overflow and extension. Moves,
/// integer loads and stores, additions, shifts left and `lea` have one; it is what lets addresses be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Linear {
    pub target: Place,
    pub terms: SmallVec<[(Place, i64); 2]>,
    pub constant: i64,
    pub symbol: Option<Name>,
}

/// A result that [`Instruction::linear`] cannot express: one of several, or a product.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub linear: Linear,
    /// The first term is also multiplied by this register, which is linear if either holds a known number.
    pub times: Option<Register>,
    /// The piece of the access that [`Place::Memory`] stands for, if not all of it.
    pub window: Option<Window>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub offset: u16,
    pub bytes: u16,
}

impl Part {
    /// `target = Σ places + constant`
    pub fn sum(target: Place, places: &[Place], constant: i64) -> Self {
        let terms = places.iter().map(|&place| (place, 1)).collect();
        Self { linear: Linear { target, terms, constant, symbol: None }, times: None, window: None }
    }

    /// `target = sign × a × b + addend`
    pub fn product(target: Place, sign: i64, a: Place, b: Register, addend: Option<Place>) -> Self {
        let terms = [(a, sign)].into_iter().chain(addend.map(|place| (place, 1))).collect();
        Self { linear: Linear { target, terms, constant: 0, symbol: None }, times: Some(b), window: None }
    }

    /// The load or store of the nth of several registers, of `bytes` each. `None` stores zero.
    pub fn transfer(register: Option<Place>, nth: usize, bytes: u16, loads: bool) -> Option<Self> {
        let copy = if loads {
            Self::sum(register?, &[Place::Memory], 0)
        } else {
            Self::sum(Place::Memory, register.as_slice(), 0)
        };
        Some(Self { window: Some(Window { offset: nth as u16 * bytes, bytes }), ..copy })
    }
}

/// What is known of an integer result that is not linear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultBound {
    #[default]
    Unknown,
    /// Its magnitude is no more than this, as after an extension or a mask.
    AtMost(u64),
    /// It is one of the inputs or close to one: a conditional move, or a pointer that is rounded down.
    NearAnInput,
}

/// What an instruction does to a stack of registers, which its reads and writes list as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackEffect {
    /// The whole stack.
    pub stack: Register,
    /// A bit for each register, counted from the top before it moves.
    pub reads: u8,
    pub writes: u8,
    /// The register that changes places with the top; 0 for none.
    pub exchanges: u8,
    /// Negative for a push.
    pub pops: i8,
    /// The new top is written.
    pub pushes_result: bool,
}

/// What a renamer can recognise. The model says which of these its CPU then does without a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idiom {
    /// Gives zero whatever the inputs, so it lists no reads.
    Zero,
    /// Gives all ones whatever the inputs, so it lists no reads.
    Ones,
    /// Copies one whole register to another.
    Move,
    /// Reads and writes nothing.
    Nop,
}

/// What an instruction does to the lanes above the lowest 128 bits, of the registers that SSE and AVX share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UpperState {
    #[default]
    Untouched,
    /// It leaves them as they are, as SSE does.
    Kept,
    /// It zeroes those of its destination, if it has one, as 128-bit AVX does.
    Zeroed,
    Written,
    /// It zeroes those of every register.
    AllCleared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// As written, numeric labels (`1b`) included.
    Label(Name),
    Address(u64),
    /// Bytes from the start of this instruction (`.-6`).
    Relative(i64),
    Indirect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    #[default]
    Next,
    Jump(Target),
    /// A conditional jump.
    Branch(Target),
    Call(Target),
    /// A return or a trap.
    Exit,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Instruction {
    /// The lower-case name that bundled models use: no size suffix, one spelling for each condition.
    pub mnemonic: Name,
    /// Other names that a foreign model may list it under, best first (`addq`, `jnz`, `movzbl`, `cltq`).
    pub spellings: SmallVec<[Name; 2]>,
    /// The explicit operands in the order that models use: AT&T order on x86, as written on Arm.
    pub operands: SmallVec<[Operand; 3]>,
    pub reads: SmallVec<[Access; 3]>,
    pub writes: SmallVec<[Access; 4]>,
    /// Empty for `lea` and no-ops, whose memory operand is not accessed.
    pub memory: SmallVec<[MemoryAccess; 1]>,
    pub write_backs: SmallVec<[WriteBack; 1]>,
    pub linear: Option<Linear>,
    pub parts: Vec<Part>,
    pub bound: ResultBound,
    /// Its accesses' sizes and displacements, or else the constant of `linear`, grow with the length of vectors. They
    /// are given for [`SHORTEST_VECTOR_BITS`].
    pub scalable: bool,
    pub stack_effect: Option<StackEffect>,
    pub idiom: Option<Idiom>,
    /// The source that an idiom names but does not need, and that `reads` leaves out. Some cores wait for it.
    pub ignored_source: Option<Register>,
    /// Only moves data between memory and whole registers, so it needs no arithmetic unit: a plain load or store.
    pub transfer: bool,
    /// Exchanges two whole registers, so each result depends only on the other operand.
    pub swaps: bool,
    pub upper_state: UpperState,
    /// A prefix changes the length of the rest of it, as for a 16-bit immediate on x86.
    pub has_length_prefix: bool,
    pub flow: Flow,
    /// The optional parts of the ISA that a CPU needs to run it: `avx512f`.
    pub extensions: SmallVec<[&'static str; 2]>,
    /// The machine code, with zeros for what the linker fills in; empty if we cannot encode it.
    pub code: SmallVec<[u8; 16]>,
    /// The ISA tables do not list it, so its reads and writes are inferred from its operands.
    pub guessed: bool,
    /// The syntax in which it was read, where the ISA has several. A decoded one has none.
    pub read_in: Option<Syntax>,
}

impl Instruction {
    pub fn nop() -> Self {
        Self { mnemonic: Name::const_new("nop"), idiom: Some(Idiom::Nop), ..Self::default() }
    }

    /// The syntax of its text, which for a decoded one is the disassembler's.
    pub fn syntax(&self, isa: Isa) -> Syntax {
        self.read_in.unwrap_or(isa.usual_syntax())
    }

    pub fn loads(&self) -> bool {
        self.memory.iter().any(|access| access.loads)
    }

    pub fn stores(&self) -> bool {
        self.memory.iter().any(|access| access.stores)
    }
}
