//! What a rewrite takes for granted, and why one cannot be written. `report/advice` has the words for each.

use crate::isa::Register;
use crate::units::{Line, Name};

/// Something that must hold for a rewrite to do what the original does, and that is neither proven nor tested.
#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    /// Results may round differently. This is the only one that a drop-in may have.
    Rounding,
    /// The trip count is a multiple of this.
    TripCount(usize),
    /// No other pointer reaches memory that is now accessed outside the loop.
    NoAliasing,
    /// No other thread changes such memory, in a loop that may be waiting for one.
    NoOtherThread,
    /// A load reads where a store through another pointer wrote in the iteration before.
    SameAddress,
    /// Arrays that are now accessed in another order do not overlap.
    NoOverlap,
    /// A minimum or maximum sees no NaN, and not both zeros.
    NoNanOrSignedZero,
    /// 32-bit NEON takes denormal numbers for zero.
    NoDenormals,
    /// A narrow index does not wrap round.
    NoWrap(Register),
    DivisorAtLeast(i64),
    /// The original leaves these alone, and other code may need them.
    Free(Vec<Register>),
    /// These end the loop with other values than they did.
    NotNeeded(Vec<Register>),
    UpperLanesNotNeeded(Vec<Register>),
    FlagsNotNeeded,
    /// The CPU has these, which the original does not need.
    Extensions(Vec<&'static str>),
    /// From a rule's `assumes`.
    Stated(String),
    /// A rule's template is right, though the rule does not say so.
    Equivalent,
}

/// Why a rewrite is not a drop-in, so that no file is written for it.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Assumes(Assumption),
    Binary,
    Listing,
    /// The file is not for the GNU assembler, in a syntax that we write.
    Dialect,
    /// x86's 32-bit mode.
    NarrowMode,
    /// Control enters or leaves the loop in the middle, or takes several paths round it.
    ControlFlow,
    /// The instruction is not written out on its line.
    Macro(Line),
    /// A directive, a label or a second instruction stands in the loop.
    AwkwardLine(Line),
    /// The instruction would not do the same at another address.
    TiedToAddress(Line),
    /// A short branch, a jump table or a literal's load might no longer reach across the loop.
    OutOfReach,
    /// The file has bytes that are not UTF-8, which would be lost.
    Encoding,
}

/// Why no rewrite of a loop is tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// The loop is longer than this limit.
    TooLong(usize),
    Call(Line),
    UnknownInstruction(Line),
    CannotRun,
    Syntax,
}

/// What went wrong with a rule of the user's.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    BrokeTheLoop {
        rule: Name,
        fault: String,
    },
    /// Its pattern took more than the limit of steps.
    TooSlow {
        rule: Name,
        line: Line,
    },
}
