//! What an instruction computes, for the few operations that advice reasons about.
//!
//! `vfmadd231pd %ymm1, %ymm2, %ymm0` and `fmla v0.2d, v2.2d, v1.2d` are both the [`Opcode`] `Fma`, on a [`Shape`] of
//! doubles, with the sources `a`, `b` and `c` at known positions. Each ISA's `operation.rs` has its mnemonics.

use smallvec::SmallVec;

use super::{
    Access, DataHandling, Flow, Idiom, Inexpressible, Instruction, Isa, Lane, Masking, Memory, Operand, Register,
    RegisterFile,
};

/// What an ISA's instructions compute, beyond what they read and write.
pub trait Semantics: DataHandling {
    /// Use [`Operation::of`].
    fn operation(&self, instruction: &Instruction) -> Option<Operation>;

    fn upper_lanes(&self, instruction: &Instruction) -> UpperLanes;

    /// The size of the one element that a scalar instruction reads from a register that it names as a whole vector.
    fn scalar_source_bits(&self, instruction: &Instruction) -> Option<u16>;

    /// The size of the one element that it computes in such a register.
    fn scalar_result_bits(&self, instruction: &Instruction) -> Option<u16>;

    /// The position of a source that only supplies the lanes of the result that are not computed.
    fn carrier_operand(&self, instruction: &Instruction) -> Option<u8>;

    /// The starts of the mnemonics whose result or effect does not follow from their operands.
    fn impure_mnemonics(&self) -> &'static [&'static str];

    /// The starts of the mnemonics of barriers and of atomic or ordered accesses.
    fn synchronising_mnemonics(&self) -> &'static [&'static str];

    /// Whether instructions other than loads and stores take memory operands, and registers in their place.
    fn computes_on_memory(&self) -> bool;

    /// For a load that extends a word, the instruction that extends one which is in a register.
    fn extension_without_load(&self, mnemonic: &str) -> Option<&'static str>;

    /// Whether `instruction` can be encoded with `memory`, which has an index, in place of its own address.
    fn can_index(&self, instruction: &Instruction, memory: &Memory) -> bool;

    /// Whether it branches if a register is not zero, without the flags.
    fn branches_if_nonzero(&self, instruction: &Instruction) -> bool;

    /// How many of the next instructions it makes conditional, as Thumb's `it` does.
    fn governed(&self, instruction: &Instruction) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opcode {
    /// A copy, a plain load or a plain store.
    Move,
    /// A copy between a general and a vector register.
    Transfer,
    Broadcast,
    Zero,
    /// The number 1. It is only selected, never recognised.
    One,
    Add,
    Sub,
    Mul,
    Div,
    UnsignedDiv,
    /// `a × b + c`
    Fma,
    /// `c − a × b`
    Fnma,
    /// `a × b − c`
    Fms,
    /// Adds some function of the other sources to the last: dot products, and widening or shifted additions.
    Accumulate,
    Min,
    Max,
    UnsignedMin,
    UnsignedMax,
    /// This minimum and the next maximum prefer a number to a NaN.
    MinNumber,
    MaxNumber,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    SignedShiftRight,
    Sqrt,
    Compare,
}

impl Opcode {
    pub const NAMES: [(&str, Self); 28] = [
        ("move", Self::Move),
        ("transfer", Self::Transfer),
        ("broadcast", Self::Broadcast),
        ("zero", Self::Zero),
        ("one", Self::One),
        ("add", Self::Add),
        ("sub", Self::Sub),
        ("mul", Self::Mul),
        ("div", Self::Div),
        ("udiv", Self::UnsignedDiv),
        ("fma", Self::Fma),
        ("fnma", Self::Fnma),
        ("fms", Self::Fms),
        ("accumulate", Self::Accumulate),
        ("min", Self::Min),
        ("max", Self::Max),
        ("umin", Self::UnsignedMin),
        ("umax", Self::UnsignedMax),
        ("minnum", Self::MinNumber),
        ("maxnum", Self::MaxNumber),
        ("and", Self::And),
        ("or", Self::Or),
        ("xor", Self::Xor),
        ("shl", Self::ShiftLeft),
        ("shr", Self::ShiftRight),
        ("sar", Self::SignedShiftRight),
        ("sqrt", Self::Sqrt),
        ("compare", Self::Compare),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, opcode)| opcode)
    }

    /// What patterns and templates call it.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, known)| *known == self).map_or("", |&(name, _)| name)
    }

    /// How many sources it takes.
    pub fn arity(self) -> usize {
        match self {
            Self::Zero | Self::One => 0,
            Self::Move | Self::Transfer | Self::Broadcast | Self::Sqrt => 1,
            Self::Fma | Self::Fnma | Self::Fms | Self::Accumulate => 3,
            _ => 2,
        }
    }

    /// Whether it picks one of its two sources.
    pub fn selects(self) -> bool {
        use Opcode::*;
        matches!(self, Min | Max | UnsignedMin | UnsignedMax | MinNumber | MaxNumber)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::SignedShiftRight)
    }

    /// Whether it is commutative and associative, but for rounding and NaNs.
    pub fn is_associative(self) -> bool {
        matches!(self, Self::Add | Self::Mul) || self.is_bitwise() || self.selects()
    }

    pub fn is_fused(self) -> bool {
        matches!(self, Self::Fma | Self::Fnma | Self::Fms)
    }
}

/// The width and the element type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub file: RegisterFile,
    pub bits: u16,
    /// In bits; 0 if the instruction does not say.
    pub element: u16,
    pub float: bool,
    /// An SVE vector, whose `bits` are only the least.
    pub scalable: bool,
}

impl Shape {
    pub const fn general(bits: u16) -> Self {
        Self { file: RegisterFile::General, bits, element: bits, float: false, scalable: false }
    }

    pub const fn vector(bits: u16, element: u16, float: bool) -> Self {
        Self { file: RegisterFile::Vector, bits, element, float, scalable: false }
    }

    pub fn is_scalar(self) -> bool {
        self.bits == self.element
    }

    /// An unknown element type goes with any.
    pub fn is_like(self, other: Self) -> bool {
        let unknown = self.element == 0 || other.element == 0;
        (self.file, self.bits, self.scalable) == (other.file, other.bits, other.scalable)
            && (unknown || (self.element, self.float) == (other.element, other.float))
    }
}

/// An opcode with its operands, which are positions in [`Instruction::operands`].
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub opcode: Opcode,
    pub shape: Shape,
    pub destination: Option<u8>,
    /// In the order that [`Opcode`] describes, whatever the syntax.
    pub sources: SmallVec<[u8; 3]>,
}

impl Operation {
    pub fn of(isa: Isa, instruction: &Instruction) -> Option<Self> {
        if instruction.guessed {
            return None;
        }
        let mut operation = isa.operation(instruction)?;
        if instruction.idiom == Some(Idiom::Zero) {
            operation.opcode = Opcode::Zero;
            operation.sources.clear();
        }
        let is_complete = operation.opcode == Opcode::Accumulate || operation.sources.len() == operation.opcode.arity();
        is_complete.then_some(operation)
    }
}

/// What an instruction does with the lanes above the first of the vector registers that it reads.
pub enum UpperLanes {
    /// It ignores them, but may pass those of one register on to its result.
    Kept(Option<Register>),
    /// It copies them, or combines each with the same lane of another register.
    Lanewise(SmallVec<[Register; 3]>),
    /// They may reach memory or the first lane.
    Consumed(SmallVec<[Register; 3]>),
}

impl Instruction {
    fn starts_with_any(&self, starts: &[&str]) -> bool {
        starts.iter().any(|start| self.mnemonic.starts_with(start))
    }

    /// Whether it may order the accesses around it for other threads.
    pub fn may_synchronise(&self, isa: Isa) -> bool {
        self.starts_with_any(isa.synchronising_mnemonics())
    }

    /// Whether its only effect is to compute registers from its operands.
    pub fn is_pure(&self) -> bool {
        !self.guessed
            && self.flow == Flow::Next
            && !self.stores()
            && self.write_backs.is_empty()
            && (self.idiom == Some(Idiom::Nop) || !self.writes.is_empty())
            && self.writes.iter().all(|write| write.register.file != RegisterFile::Other)
            && !Isa::ALL.iter().any(|isa| self.starts_with_any(isa.impure_mnemonics()))
            && self.governed() == 0
    }

    /// How many of the next instructions it makes conditional, as Thumb's `it` does.
    pub fn governed(&self) -> usize {
        Isa::ALL.iter().map(|isa| isa.governed(self)).sum()
    }

    /// Whether it sets the flags by subtracting one plain operand from the other, and does nothing else.
    pub fn is_plain_compare(&self) -> bool {
        self.mnemonic == "cmp" && self.operands.len() == 2 && !self.is_masked()
    }

    /// Whether some lanes, or on 32-bit Arm all of it, may be left undone.
    pub fn is_masked(&self) -> bool {
        self.operands.iter().any(|operand| match operand {
            Operand::Register(register) => register.masking != Masking::None,
            Operand::Memory(memory) => memory.masking != Masking::None,
            _ => false,
        })
    }

    /// How many of the register's low bits matter to the result's first element, or `None` if any may.
    pub fn bits_read(&self, isa: Isa, read: &Access) -> Option<u16> {
        let Operand::Register(register) = self.operands.get(usize::from(read.operand?))? else { return None };
        if register.lane != Lane::Whole || !isa.names_low_bits(read.register) {
            return None;
        }
        if read.register.file == RegisterFile::Vector {
            return isa.scalar_source_bits(self).or(Some(register.bits));
        }
        Some(register.bits)
    }

    /// A read that only supplies the part of the result that is not computed.
    pub fn carrier(&self, isa: Isa) -> Option<&Access> {
        let operand = isa.carrier_operand(self);
        self.reads.iter().find(|read| read.merge || operand.is_some() && read.operand == operand)
    }
}

/// The opcode that `table` has for a mnemonic's stem.
pub(super) fn opcode_of(table: &[(&str, Opcode)], stem: &str) -> Option<Opcode> {
    table.iter().find(|(name, _)| *name == stem).map(|&(_, opcode)| opcode)
}

/// The first stem that `table` has for `opcode`.
pub(super) fn stem_of(table: &[(&'static str, Opcode)], opcode: Opcode) -> Result<&'static str, Inexpressible> {
    let found = table.iter().find(|(_, known)| *known == opcode);
    found.map(|&(name, _)| name).ok_or(Inexpressible::NoInstruction(opcode))
}
