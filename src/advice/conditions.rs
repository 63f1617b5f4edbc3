//! What a rewrite takes for granted, and why one is not made or cannot be written. `report/advice` has the words for each.

use super::Fault;
use crate::isa::{Inexpressible, Opcode, Register, Unreadable};
use crate::kernel::Role;
use crate::units::{Cycles, Line, Name};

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
    /// A floating-point divisor and its reciprocal are normal numbers.
    Invertible,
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
    /// Control takes several paths round the loop, or out of it.
    ControlFlow,
    /// What the line means depends on the flags of the build, or the file has it as data.
    Macro(Line),
    /// The loop starts or ends in the middle of the macro or the repeat on this line.
    InsideMacro(Line),
    /// The file has a macro with the name of an instruction that the new code needs.
    Redefined(Name),
    /// A directive or a label stands in the loop.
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
    /// It is a copy of a main loop, which gets the advice.
    NotMain(Role),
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
        fault: Rejection,
    },
    /// Its pattern took more than the limit of steps.
    TooSlow {
        rule: Name,
        line: Line,
    },
}

/// Why a rule makes no draft where its pattern matched.
#[derive(Clone, Debug, PartialEq)]
pub enum GiveUp {
    /// The instruction or its operands are not of the kind that the rewrite handles.
    Unsuitable,
    /// The rewrite would change nothing that matters.
    Pointless,
    Inexpressible(Inexpressible),
    /// What the rewrite built is no instruction.
    Unreadable(Unreadable),
    BecomesAnotherInstruction,
    /// Another edit of the same draft has changed the instruction, or relies on its registers.
    AlreadyEdited,
    NoFreeRegister,
    /// Code after the loop, or another path round it, needs the value in this register.
    StillNeeded(Register),
    FlagsNeeded,
    /// Something reads more of the register than the part that was computed.
    UpperPartNeeded,
    Masked,
    /// Control can leave the loop's path in the middle.
    Branches,
    /// The number of iterations is not known when the loop starts.
    NotCounted,
    /// The unrolled loop would strain the op cache.
    TooLong,
    NotInvariant,
    /// An operand would no longer have its value where it is wanted.
    ValueChanges,
    /// A value passes from one iteration to the next, other than in a reduction.
    Carried,
    /// The loop's branch depends on nothing that it changes, so it waits for another thread.
    Spins,
    /// Other accesses reach the same memory.
    Overlap,
    /// The work is not all on single elements of one type.
    MixedElements,
    /// An access does not walk upwards one element at a time.
    Stride,
    /// The checker could not show that a schedule has the original's dataflow.
    Unproven,
}

impl From<Inexpressible> for GiveUp {
    fn from(cause: Inexpressible) -> Self {
        Self::Inexpressible(cause)
    }
}

impl From<Unreadable> for GiveUp {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

/// Why a finished draft is thrown away.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Unreadable(Unreadable),
    Malformed(Fault),
    /// Other paths round the loop would have to change too.
    OtherPaths,
    /// It saves work only in code that repeats, and this is a block.
    NeedsLoop,
    Lacks {
        cpu: Name,
        extension: &'static str,
    },
    /// The model has no entry for one of the new instructions.
    Unlisted,
}

impl Rejection {
    /// Whether the rule is at fault, and not the loop or the CPU.
    pub fn breaks_the_loop(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::Malformed(_))
    }
}

/// A step of the trace of one rule.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    GaveUp(GiveUp),
    Rejected(Rejection),
    /// A rewrite of these instructions takes this long for one of the old iterations.
    Takes {
        subject: Vec<usize>,
        cycles: Cycles,
    },
    NoGain,
    Recommended,
}

/// What an action tells its rule's message.
#[derive(Clone, Debug)]
pub enum Fact {
    /// How many accumulators, copies or lanes there are.
    Count(usize),
    /// How many chains are split.
    Chains(usize),
    /// What a serial chain computes.
    Operation(Opcode),
    Hoisted(Hoisted),
    Registers(Vec<Register>),
    /// How many moves are removed.
    Moves(usize),
    /// How many iterations a schedule has under way at once.
    Stages(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Hoisted {
    Broadcast,
    Load,
    Work,
}

impl Fact {
    /// What a message calls it, in braces.
    pub fn placeholder(&self) -> &'static str {
        match self {
            Self::Count(_) => "count",
            Self::Chains(_) => "chains",
            Self::Operation(_) => "operation",
            Self::Hoisted(_) => "what",
            Self::Registers(_) => "registers",
            Self::Moves(_) => "moves",
            Self::Stages(_) => "stages",
        }
    }
}
