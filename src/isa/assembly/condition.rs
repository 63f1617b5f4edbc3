//! What a conditional branch asks of a comparison.

use std::cmp::Ordering;

use crate::isa::{Instruction, Isa};

/// How the first operand of a comparison or a subtraction must relate to the second for a branch to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less { signed: bool },
    LessOrEqual { signed: bool },
    Greater { signed: bool },
    GreaterOrEqual { signed: bool },
}

impl Relation {
    const ALL: [Self; 10] = [
        Self::Equal,
        Self::NotEqual,
        Self::Less { signed: true },
        Self::Less { signed: false },
        Self::LessOrEqual { signed: true },
        Self::LessOrEqual { signed: false },
        Self::Greater { signed: true },
        Self::Greater { signed: false },
        Self::GreaterOrEqual { signed: true },
        Self::GreaterOrEqual { signed: false },
    ];

    /// The one that `branch` tests in the flags.
    pub fn of_branch(isa: Isa, branch: &Instruction) -> Option<Self> {
        Self::ALL.into_iter().find(|&relation| branch.mnemonic == isa.branch_mnemonic(relation))
    }

    /// The same with the operands exchanged.
    pub fn swapped(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less { signed } => Self::Greater { signed },
            Self::LessOrEqual { signed } => Self::GreaterOrEqual { signed },
            Self::Greater { signed } => Self::Less { signed },
            Self::GreaterOrEqual { signed } => Self::LessOrEqual { signed },
        }
    }

    /// The one that holds whenever this does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less { signed } => Self::GreaterOrEqual { signed },
            Self::LessOrEqual { signed } => Self::Greater { signed },
            Self::Greater { signed } => Self::LessOrEqual { signed },
            Self::GreaterOrEqual { signed } => Self::Less { signed },
        }
    }

    /// The side of the second operand on which it holds, and whether it is signed. `NotEqual` holds on both.
    pub fn side(self) -> Option<(Ordering, bool)> {
        match self {
            Self::Equal => Some((Ordering::Equal, false)),
            Self::NotEqual => None,
            Self::Less { signed } | Self::LessOrEqual { signed } => Some((Ordering::Less, signed)),
            Self::Greater { signed } | Self::GreaterOrEqual { signed } => Some((Ordering::Greater, signed)),
        }
    }
}
