//! The two integers on which a conditional branch decides.

use super::{Instruction, Isa, Opcode, Operand, Operation, Place, RegisterFile, Relation};

/// The branches on the sign of a result, which [`Relation`] has no mnemonic for. Each pair has the one for a
/// negative result first.
const ON_SIGN: [&str; 6] = ["js", "jns", "b.mi", "b.pl", "bmi", "bpl"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// What it holds once the comparing instruction has run.
    Place(Place),
    Number(i64),
}

/// Where a branch changes its mind, as `left - right` grows. Which way it goes on either side is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threshold {
    /// It goes one way at 0, and the other way everywhere else.
    AtZero,
    /// It goes one way below this, and the other way from it on.
    From(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub left: Side,
    pub right: Side,
    pub threshold: Threshold,
    /// Only the low 32 bits are compared.
    pub is_narrow: bool,
}

impl Comparison {
    /// `setter` last wrote the flags that `branch` reads, or is `branch` itself if that reads none. Overflow is ignored.
    pub fn of(isa: Isa, setter: &Instruction, branch: &Instruction) -> Option<Self> {
        let is_narrow = setter.operands.iter().any(|operand| match operand {
            Operand::Register(register) => register.bits == 32,
            Operand::Memory(memory) => memory.bits == 32,
            _ => false,
        });
        let between = |left, right, threshold| Some(Self { left, right, threshold, is_narrow });
        let with_zero = |left, threshold| between(left, Side::Number(0), threshold);
        match setter.mnemonic.as_str() {
            "cbz" | "cbnz" => return with_zero(Side::of(setter, 0)?, Threshold::AtZero),
            // The flags say whether the first lane is active.
            "whilelo" | "whilelt" => return between(Side::of(setter, 1)?, Side::of(setter, 2)?, Threshold::From(0)),
            _ if setter.is_masked() => return None,
            _ => {}
        }
        let relation = Relation::of_branch(isa, branch);
        let threshold = match relation {
            Some(Relation::Equal | Relation::NotEqual) => Threshold::AtZero,
            Some(Relation::Less { .. } | Relation::GreaterOrEqual { .. }) => Threshold::From(0),
            Some(Relation::LessOrEqual { .. } | Relation::Greater { .. }) => Threshold::From(1),
            None if ON_SIGN.contains(&branch.mnemonic.as_str()) => Threshold::From(0),
            // A conditional return does not keep its condition. These flags are for equality or the sign, which meet at 0.
            None if branch.is_masked() && reads_only_zero_and_sign(branch) => Threshold::AtZero,
            None => return None,
        };
        if let Some(linear) = &setter.linear {
            // A result crosses zero just when a subtraction borrows or an addition carries.
            return with_zero(Side::Place(linear.target), threshold);
        }
        let operation = Operation::of(isa, setter).filter(|operation| operation.opcode == Opcode::Compare)?;
        if setter.operands.len() != 2 {
            return None;
        }
        let (left, right) = (Side::of(setter, operation.sources[0])?, Side::of(setter, operation.sources[1])?);
        match (setter.mnemonic.as_str(), right) {
            ("cmp", _) => between(left, right, threshold),
            ("cmn", Side::Number(number)) => between(left, Side::Number(number.wrapping_neg()), threshold),
            ("test" | "tst", _) if left == right => with_zero(left, threshold),
            _ => None,
        }
    }
}

impl Relation {
    /// How a result relates to zero if `branch` tests its sign and is taken.
    pub fn to_zero(branch: &Instruction) -> Option<Self> {
        let is_negative = ON_SIGN.iter().position(|mnemonic| branch.mnemonic == *mnemonic)? % 2 == 0;
        Some(if is_negative { Self::Less { signed: true } } else { Self::GreaterOrEqual { signed: true } })
    }
}

fn reads_only_zero_and_sign(branch: &Instruction) -> bool {
    let mut flags = branch.reads.iter().filter(|read| read.register.file == RegisterFile::Flags);
    flags.all(|read| read.register.name == "NZ")
}

impl Side {
    /// The operand at a position. Values of 8 or 16 bits wrap too soon to be followed.
    pub fn of(instruction: &Instruction, position: u8) -> Option<Self> {
        match instruction.operands.get(usize::from(position))? {
            Operand::Immediate(number) => number.map(Self::Number),
            Operand::Memory(memory) if memory.bits >= 32 => Some(Self::Place(Place::Memory)),
            Operand::Register(register) if register.bits >= 32 => {
                let read = instruction.reads.iter().find(|read| read.operand == Some(position))?;
                (read.register.file == RegisterFile::General).then_some(Self::Place(Place::Register(read.register)))
            }
            _ => None,
        }
    }
}
