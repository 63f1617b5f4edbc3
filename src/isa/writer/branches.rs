//! Comparisons and the branches on them, read and written.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{Arg, Syntax, Writer};
use crate::isa::{Instruction, Isa, Register, Shape, Verb};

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

/// With x86's condition code and Arm's.
const CONDITIONS: [(Relation, &str, &str); 12] = [
    (Relation::Equal, "e", "eq"),
    (Relation::NotEqual, "ne", "ne"),
    (Relation::Less { signed: true }, "l", "lt"),
    (Relation::LessOrEqual { signed: true }, "le", "le"),
    (Relation::Greater { signed: true }, "g", "gt"),
    (Relation::GreaterOrEqual { signed: true }, "ge", "ge"),
    (Relation::Less { signed: false }, "b", "lo"),
    (Relation::Less { signed: false }, "b", "cc"),
    (Relation::LessOrEqual { signed: false }, "be", "ls"),
    (Relation::Greater { signed: false }, "a", "hi"),
    (Relation::GreaterOrEqual { signed: false }, "ae", "hs"),
    (Relation::GreaterOrEqual { signed: false }, "ae", "cs"),
];

fn branch_mnemonic(isa: Isa, (_, x86, arm): (Relation, &str, &str)) -> String {
    match isa {
        Isa::X86 => format!("j{x86}"),
        Isa::AArch64 => format!("b.{arm}"),
        Isa::Arm => format!("b{arm}"),
    }
}

impl Relation {
    /// The one that `branch` tests in the flags.
    pub fn of_branch(isa: Isa, branch: &Instruction) -> Option<Self> {
        let found = CONDITIONS.into_iter().find(|&row| branch.mnemonic == branch_mnemonic(isa, row));
        found.map(|(relation, ..)| relation)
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

    /// For an inequality, the side on which it holds and whether it is signed.
    pub fn side(self) -> Option<(Ordering, bool)> {
        match self {
            Self::Equal => Some((Equal, false)),
            Self::NotEqual => None,
            Self::Less { signed } | Self::LessOrEqual { signed } => Some((Less, signed)),
            Self::Greater { signed } | Self::GreaterOrEqual { signed } => Some((Greater, signed)),
        }
    }
}

impl Instruction {
    /// Whether it sets the flags by subtracting one plain operand from the other, and does nothing else.
    pub fn is_plain_compare(&self) -> bool {
        self.mnemonic == "cmp" && self.operands.len() == 2 && !self.is_masked()
    }

    /// The register that must not be zero for this branch to be taken, if it tests one without the flags.
    pub fn tested_for_nonzero(&self) -> Option<Register> {
        self.reads.first().filter(|_| self.mnemonic == "cbnz").map(|read| read.register)
    }
}

impl Writer {
    pub fn branch(self, relation: Relation, label: &str) -> Option<String> {
        let row = CONDITIONS.into_iter().find(|row| row.0 == relation)?;
        Some(format!("{} {label}", branch_mnemonic(self.syntax.isa(), row)))
    }

    /// `to = a - b`, which sets the flags as a comparison of `a` with `b` does.
    pub fn subtract_and_compare(self, shape: Shape, to: Register, a: &Arg, b: &Arg) -> Option<Vec<String>> {
        let (to, mut a, mut lines) = (Arg::from(to), a.clone(), Vec::new());
        if a.register().is_none() {
            lines = self.write(Verb::Move, shape, &to, &[a])?;
            a = to.clone();
        }
        lines.extend(self.write(Verb::Sub, shape, &to, &[a, b.clone()])?);
        if matches!(self.syntax, Syntax::AArch64 | Syntax::Arm) {
            lines.last_mut()?.insert("sub".len(), 's');
        }
        Some(lines)
    }

    /// Compares a register with a small number.
    pub fn compare(self, shape: Shape, register: Register, value: i64) -> Option<String> {
        self.line("cmp", &[(&register.into(), shape), (&Arg::Immediate(value), shape)])
    }
}
