//! What a rewrite can ask its guard to test.

use std::ops::RangeInclusive;

use crate::advice::conditions::Assumption;
use crate::advice::graph::Edge;
use crate::dataflow::Induction;
use crate::isa::Shape;

/// A rewrite states one with `Draft::require`. Each `usize` is an instruction of the old loop, and stands for the
/// memory that it accesses.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// `second` in iteration `i` shares no byte with `first` in iteration `i + lag`, for any of the `lags`. If their
    /// strides differ, the guard tests that they never share one.
    Apart { first: usize, second: usize, lags: RangeInclusive<i64> },
    /// `other` does not touch what `kept` does, neither in the same iteration nor in the one before. If `kept` has a
    /// fixed address, that means never.
    Undisturbed { kept: usize, other: usize },
    /// `load` reads where `store` wrote in the iteration before.
    SameAddress { load: usize, store: usize },
    /// A 32-bit counter stays where it has the same value at 64 bits, however it is extended.
    NoWrap(Induction),
    /// The invariant integer on the edge is `least` or more.
    AtLeast { divisor: Edge, shape: Shape, signed: bool, least: i64 },
    /// Each lane of the invariant on the edge is a normal number, and so is its reciprocal.
    Invertible { divisor: Edge, shape: Shape },
    /// No test can tell.
    Assumed(Assumption),
}

impl Condition {
    /// What the rewrite takes for granted as long as no guard tests this.
    pub fn assumption(&self) -> Assumption {
        match self {
            Self::Apart { .. } => Assumption::NoOverlap,
            Self::Undisturbed { .. } => Assumption::NoAliasing,
            Self::SameAddress { .. } => Assumption::SameAddress,
            Self::NoWrap(counter) => Assumption::NoWrap(counter.register),
            Self::AtLeast { least, .. } => Assumption::DivisorAtLeast(*least),
            Self::Invertible { .. } => Assumption::Invertible,
            Self::Assumed(assumption) => assumption.clone(),
        }
    }

    pub(super) fn is_testable(&self) -> bool {
        !matches!(self, Self::Assumed(_))
    }
}
