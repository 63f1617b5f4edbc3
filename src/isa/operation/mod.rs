//! What an instruction computes, for the few operations that advice reasons about.

pub(super) mod arm;
pub(super) mod x86;

use smallvec::SmallVec;

use super::{Access, Idiom, Instruction, Isa, Lane, Masking, Operand, Register, RegisterFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// A copy, a plain load or a plain store.
    Move,
    /// A copy between a general and a vector register.
    Transfer,
    Broadcast,
    Zero,
    /// Only written, never recognised.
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
    /// Those that prefer a number to a NaN.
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

impl Verb {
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
        Self::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, verb)| verb)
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

    /// Picks one of its two sources.
    pub fn selects(self) -> bool {
        use Verb::*;
        matches!(self, Min | Max | UnsignedMin | UnsignedMax | MinNumber | MaxNumber)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::SignedShiftRight)
    }

    /// Commutative and associative, but for rounding and NaNs.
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

/// Operands are positions in [`Instruction::operands`].
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub verb: Verb,
    pub shape: Shape,
    pub destination: Option<u8>,
    /// In the order that [`Verb`] describes, whatever the syntax.
    pub sources: SmallVec<[u8; 3]>,
}

impl Operation {
    pub fn of(isa: Isa, instruction: &Instruction) -> Option<Self> {
        if instruction.guessed {
            return None;
        }
        let mut operation = match isa {
            Isa::X86 => x86::operation(instruction),
            Isa::AArch64 => arm::aarch64_operation(instruction),
            Isa::Arm => arm::arm_operation(instruction),
        }?;
        if instruction.idiom == Some(Idiom::Zero) {
            (operation.verb, operation.sources) = (Verb::Zero, SmallVec::new());
        }
        (operation.verb == Verb::Accumulate || operation.sources.len() == operation.verb.arity()).then_some(operation)
    }
}

/// The starts of mnemonics whose result or effect does not follow from their operands.
#[rustfmt::skip]
const IMPURE: [&str; 29] = [
    "rd", "cpuid", "lock ", "rep", "xchg", "xget", "sys", "prefetch", "clflush", "clwb", "vzero", "ldmxcsr", "vldmxcsr",
    "ldx", "lda", "ldrex", "ldff", "ldnf", "mrs", "vmrs", "mrc", "mrrc", "prf", "pl", "svc", "cas", "swp", "endbr", "bti",
];

/// The starts of the mnemonics of barriers and of atomic or ordered accesses.
#[rustfmt::skip]
const SYNCHRONISING: [&str; 24] = [
    "lock ", "xchg", "mfence", "lfence", "sfence", "pause", "dmb", "dsb", "isb", "wfe", "yield", "lda", "ldx", "ldrex",
    "stl", "stx", "strex", "cas", "swp", "ldset", "ldclr", "ldeor", "stadd", "stset",
];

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
    /// Whether it may order the accesses around it for other threads.
    pub fn may_synchronise(&self) -> bool {
        SYNCHRONISING.iter().any(|start| self.mnemonic.starts_with(start))
    }

    /// Only x86 has scalar instructions that keep lanes: AArch64 clears them, and 32-bit Arm's are registers themselves.
    pub fn upper_lanes(&self, isa: Isa) -> UpperLanes {
        let vectors = || self.reads.iter().filter(|read| read.register.file == RegisterFile::Vector);
        if isa != Isa::X86 || vectors().next().is_none() {
            return UpperLanes::Kept(None);
        }
        let operation = Operation::of(isa, self);
        let verb = operation.as_ref().map(|operation| operation.verb);
        let is_scalar = operation.is_some_and(|operation| operation.shape.is_scalar())
            || x86::scalar_bits(&self.mnemonic).is_some()
            || self.scalar_result_bits(isa).is_some();
        let sources = vectors().map(|read| read.register).collect();
        if verb == Some(Verb::Broadcast) {
            UpperLanes::Kept(None)
        } else if is_scalar {
            // That is the destination if it is read, and else the middle operand of three.
            let last = self.operands.len().saturating_sub(1) as u8;
            let keeps = |read: &&Access| read.operand == Some(last) || last >= 2 && read.operand == Some(last - 1);
            let has_result = self.writes.iter().any(|write| write.register.file == RegisterFile::Vector);
            let kept = vectors().filter(keeps).max_by_key(|read| read.operand).map(|read| read.register);
            UpperLanes::Kept(kept.filter(|_| has_result))
        } else if !self.stores() && verb.is_some_and(|verb| verb == Verb::Move || verb.is_bitwise()) {
            UpperLanes::Lanewise(sources)
        } else {
            UpperLanes::Consumed(sources)
        }
    }

    /// Its only effect is to compute registers from its operands.
    pub fn is_pure(&self) -> bool {
        !self.guessed
            && self.flow == super::Flow::Next
            && !self.stores()
            && self.write_backs.is_empty()
            && (self.idiom == Some(Idiom::Nop) || !self.writes.is_empty())
            && self.writes.iter().all(|write| write.register.file != RegisterFile::Other)
            && !IMPURE.iter().any(|start| self.mnemonic.starts_with(start))
            && self.governed() == 0
    }

    /// How many of the next instructions it makes conditional, as Thumb's `it` does.
    pub fn governed(&self) -> usize {
        let spellings = self.spellings.iter().chain([&self.mnemonic]).filter_map(|name| name.strip_prefix("it"));
        let blocks = spellings.filter(|rest| rest.bytes().all(|letter| b"te".contains(&letter)));
        blocks.map(|rest| rest.len() + 1).max().unwrap_or(0)
    }

    /// Some lanes, or on 32-bit Arm all of it, may be left undone.
    pub fn is_masked(&self) -> bool {
        self.operands.iter().any(|operand| match operand {
            Operand::Register(register) => register.masking != Masking::None,
            Operand::Memory(memory) => memory.masking != Masking::None,
            _ => false,
        })
    }

    /// How many of the register's low bits matter to the result's first element, or `None` if any may.
    pub fn bits_read(&self, isa: Isa, read: &Access) -> Option<u16> {
        match self.operands.get(usize::from(read.operand?))? {
            Operand::Register(register) if register.lane == Lane::Whole && !x86::is_high_byte(read.register) => {
                let scalar = isa == Isa::X86 && read.register.file == RegisterFile::Vector;
                Some(x86::scalar_bits(&self.mnemonic).filter(|_| scalar).unwrap_or(register.bits))
            }
            _ => None,
        }
    }

    /// The size of the one element that an x86 scalar instruction computes.
    pub fn scalar_result_bits(&self, isa: Isa) -> Option<u16> {
        self.mnemonic.rsplit('2').next().filter(|_| isa == Isa::X86).and_then(x86::scalar_bits)
    }

    /// A read that only supplies the part of the result that is not computed.
    pub fn carrier(&self, isa: Isa) -> Option<&Access> {
        let operand = (isa == Isa::X86).then(|| x86::carrier(self)).flatten();
        self.reads.iter().find(|read| read.merge || operand.is_some() && read.operand == operand)
    }
}

fn verb_of(table: &[(&str, Verb)], stem: &str) -> Option<Verb> {
    table.iter().find(|(name, _)| *name == stem).map(|&(_, verb)| verb)
}

/// The first name that `table` has for `verb`.
pub(super) fn stem_of(table: &[(&'static str, Verb)], verb: Verb) -> Option<&'static str> {
    table.iter().find(|(_, known)| *known == verb).map(|&(name, _)| name)
}
