//! What a rewrite assumes and why it cannot be written, in words and as the `kind`s of the JSON.

use std::fmt::{self, Display, Formatter};

use crate::advice::{Assumption, Fault, MAX_STEPS, Obstacle, Problem, Refusal};
use crate::isa::Register;

/// `r8, r9`
pub fn names(registers: &[Register]) -> String {
    registers.iter().map(|register| register.name).collect::<Vec<_>>().join(", ")
}

/// `r8 is`, or `r8, r9 are`.
fn subject(registers: &[Register]) -> String {
    format!("{} {}", names(registers), if registers.len() == 1 { "is" } else { "are" })
}

/// What follows "assumes that".
impl Display for Assumption {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rounding => f.write_str("the rounding of results may change"),
            Self::TripCount(count) => write!(f, "the trip count is a multiple of {count}"),
            Self::NoAliasing => f.write_str("no other pointer reaches that memory"),
            Self::NoOtherThread => f.write_str("no other thread touches that memory"),
            Self::SameAddress => f.write_str("the load always reads what the iteration before stored"),
            Self::NoOverlap => f.write_str("the arrays do not overlap"),
            Self::NoNanOrSignedZero => f.write_str("no value is a NaN, and the sign of a zero does not matter"),
            Self::NoDenormals => f.write_str("no value is denormal"),
            Self::NoWrap(index) => write!(f, "the index {} does not wrap round", index.name),
            Self::DivisorAtLeast(least) => write!(f, "the divisor is at least {least}"),
            Self::Invertible => f.write_str("the divisor and its reciprocal are normal numbers"),
            Self::Free(registers) => write!(f, "{} free", subject(registers)),
            Self::NotNeeded(registers) => write!(f, "{} not needed after the loop", subject(registers)),
            Self::UpperLanesNotNeeded(registers) => write!(f, "the upper lanes of {} are not needed", names(registers)),
            Self::FlagsNotNeeded => f.write_str("the flags are not needed after the loop"),
            Self::Extensions(extensions) => write!(f, "the CPU has {}", extensions.join(", ")),
            Self::Stated(condition) => f.write_str(condition),
            Self::Equivalent => f.write_str("the rule is right; it does not say `equivalent: true`"),
        }
    }
}

pub fn assumption_kind(assumption: &Assumption) -> &'static str {
    match assumption {
        Assumption::Rounding => "rounding",
        Assumption::TripCount(_) => "trip_count",
        Assumption::NoAliasing => "aliasing",
        Assumption::NoOtherThread => "other_thread",
        Assumption::SameAddress => "same_address",
        Assumption::NoOverlap => "overlap",
        Assumption::NoNanOrSignedZero => "nan_or_signed_zero",
        Assumption::NoDenormals => "denormals",
        Assumption::NoWrap(_) => "index_wraps",
        Assumption::DivisorAtLeast(_) | Assumption::Invertible => "divisor",
        Assumption::Free(_) => "free_registers",
        Assumption::NotNeeded(_) => "live_registers",
        Assumption::UpperLanesNotNeeded(_) => "upper_lanes",
        Assumption::FlagsNotNeeded => "flags",
        Assumption::Extensions(_) => "extensions",
        Assumption::Stated(_) => "stated",
        Assumption::Equivalent => "unproven_rule",
    }
}

/// What follows "not a drop-in:".
impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Assumes(assumption) => write!(f, "it assumes that {assumption}"),
            Self::Binary => f.write_str("a binary cannot be written as assembly"),
            Self::Listing => f.write_str("a listing cannot be assembled"),
            Self::Dialect => {
                f.write_str("new code needs the GNU assembler's `.intel_syntax noprefix` or `.syntax unified`")
            }
            Self::NarrowMode => f.write_str("the function has 32-bit addresses, and new code is for 64-bit mode"),
            Self::ControlFlow => f.write_str("the loop has more than one way round it or out of it"),
            Self::Macro(line) => write!(f, "line {line} is data, or may mean something else in another build"),
            Self::InsideMacro(line) => {
                write!(f, "the loop starts or ends inside the macro or repeat of line {line}; write that one out")
            }
            Self::Redefined(name) => write!(f, "the new code needs `{name}`, which the file defines as a macro"),
            Self::AwkwardLine(line) => write!(f, "line {line} has a directive or a label"),
            Self::TiedToAddress(line) => write!(f, "line {line} depends on its own address"),
            Self::OutOfReach => {
                f.write_str("a short branch, a jump table or a literal might not reach across the new loop")
            }
            Self::Encoding => f.write_str("the file has text that is not UTF-8, which would be lost"),
        }
    }
}

pub fn refusal_kind(refusal: &Refusal) -> &'static str {
    match refusal {
        Refusal::Assumes(assumption) => assumption_kind(assumption),
        Refusal::Binary => "binary",
        Refusal::Listing => "listing",
        Refusal::Dialect => "dialect",
        Refusal::NarrowMode => "32_bit_mode",
        Refusal::ControlFlow => "control_flow",
        Refusal::Macro(_) | Refusal::InsideMacro(_) | Refusal::Redefined(_) => "macro",
        Refusal::AwkwardLine(_) => "directive_or_label",
        Refusal::TiedToAddress(_) => "own_address",
        Refusal::OutOfReach => "out_of_reach",
        Refusal::Encoding => "encoding",
    }
}

/// All the refusals in one sentence.
pub fn not_a_drop_in(refusals: &[Refusal]) -> String {
    format!("not a drop-in: {}", refusals.iter().map(Refusal::to_string).collect::<Vec<_>>().join("; "))
}

pub fn obstacle_kind(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::NotMain(_) => "not_main",
        Obstacle::TooLong(_) => "too_long",
        Obstacle::Call(_) => "call",
        Obstacle::UnknownInstruction(_) => "unknown_instruction",
        Obstacle::CannotRun => "cannot_run",
        Obstacle::Syntax => "syntax",
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotMain(role) => {
                write!(f, "this {} seldom runs for long, so advice goes to the main loop", role.name())
            }
            Self::TooLong(limit) => write!(f, "the loop is longer than the limit of {limit} instructions"),
            Self::Call(line) => write!(f, "the function called on line {line} could do anything"),
            Self::UnknownInstruction(line) => write!(f, "what line {line} does is unknown"),
            Self::CannotRun => f.write_str("this CPU cannot run the loop"),
            Self::Syntax => f.write_str("rewrites are written only in the usual AT&T and Intel syntaxes"),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::BrokeTheLoop { rule, fault } => write!(f, "rule `{rule}` broke the loop: {fault}"),
            Self::TooSlow { rule, line } => {
                write!(f, "rule `{rule}` takes more than the limit of {MAX_STEPS} steps on line {line}")
            }
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::ChangesBranch => f.write_str("it adds, removes or changes a branch"),
            Self::ChangesEnd => f.write_str("the loop no longer ends as it did"),
            Self::ChangesItBlock => f.write_str("it changes what an `it` block holds"),
            Self::ReadsUnset(register) => write!(f, "it reads {}, which nothing sets", register.name),
            Self::Overwrites(register) => write!(f, "it overwrites {}, which is still needed", register.name),
            Self::ReadsOtherValue { line, register } => {
                write!(f, "line {line} no longer reads the {} that it did", register.name)
            }
        }
    }
}
