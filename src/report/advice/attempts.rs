//! What came of a rule's drafts, in words.

use std::fmt::{self, Display, Formatter};

use crate::advice::{Fact, GiveUp, Hoisted, Outcome, Rejection};
use crate::isa::{Inexpressible, Opcode};
use crate::kernel::Statement;
use crate::prediction::lines_of;

/// What follows the rule's name in a trace.
pub fn outcome_text(outcome: &Outcome, body: &[Statement]) -> String {
    match outcome {
        Outcome::GaveUp(reason) => format!("gave up: {reason}"),
        Outcome::Rejected(rejection) if rejection.breaks_the_loop() => format!("broke the loop: {rejection}"),
        Outcome::Rejected(rejection) => rejection.to_string(),
        Outcome::Takes { subject, cycles } => format!("a rewrite of {} takes {cycles:.2}", lines_of(body, subject)),
        Outcome::NoGain => "no rewrite gains anything".into(),
        Outcome::Recommended => "recommended".into(),
    }
}

impl Display for Rejection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(line) => line.fmt(f),
            Self::Malformed(fault) => fault.fmt(f),
            Self::NeedsLoop => f.write_str("it saves work only in code that repeats"),
            Self::OtherPaths => f.write_str("other paths round the loop would have to change too"),
            Self::Lacks { cpu, extension } => write!(f, "{cpu} lacks {extension}"),
            Self::Unlisted => f.write_str("the model does not list one of its instructions"),
        }
    }
}

impl Display for GiveUp {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Inexpressible(cause) => return cause.fmt(f),
            Self::Unreadable(line) => return line.fmt(f),
            Self::StillNeeded(register) => return write!(f, "the value in {} is still needed", register.name),
            Self::Unsuitable => "it does not handle such an instruction",
            Self::Pointless => "there is nothing to change",
            Self::BecomesAnotherInstruction => "other operands would make another instruction",
            Self::AlreadyEdited => "another of its changes is in the way",
            Self::NoFreeRegister => "no register is free",
            Self::FlagsNeeded => "the flags are still needed",
            Self::UpperPartNeeded => "the rest of the register is needed",
            Self::Masked => "an instruction is masked or conditional",
            Self::Branches => "the loop has a branch in the middle",
            Self::NotCounted => "the number of iterations is not known when the loop starts",
            Self::TooLong => "the unrolled loop would be too long",
            Self::NotInvariant => "an operand changes from one iteration to the next",
            Self::ValueChanges => "an operand would no longer have its value",
            Self::Carried => "a value passes from one iteration to the next",
            Self::Spins => "the loop waits for another thread",
            Self::Overlap => "other accesses reach the same memory",
            Self::MixedElements => "the work is not all on single elements of one type",
            Self::Stride => "an access does not walk upwards one element at a time",
            Self::Unproven => "the new order could not be proven to compute the same",
        })
    }
}

impl Display for Inexpressible {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoInstruction(opcode) => {
                write!(f, "there is no instruction for `{}` on such operands", opcode.name())
            }
            Self::NoSuchRegister => f.write_str("a register has no name at that width"),
            Self::NeedsRegister => f.write_str("it needs another register"),
            Self::Immediate(value) => write!(f, "the number {value} cannot be encoded"),
            Self::Address => f.write_str("an address cannot be encoded"),
            Self::OverwritesSource => f.write_str("the result would overwrite an operand too early"),
            Self::Prefixed => f.write_str("an instruction has a prefix"),
            Self::ImplicitOperand => f.write_str("an operand is not written out"),
            Self::SpecialOperand => f.write_str("an operand is a list or a lane, or has a mask or a side effect"),
            Self::FixedRegister(register) => write!(f, "{} cannot be renamed", register.name),
            Self::Unreadable(line) => line.fmt(f),
        }
    }
}

/// What stands for its placeholder in a rule's message.
impl Display for Fact {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Chains(1) => f.write_str("chain"),
            Self::Chains(count) => write!(f, "{count} chains"),
            Self::Operation(Opcode::Add) => f.write_str("sum"),
            Self::Operation(Opcode::Mul) => f.write_str("product"),
            Self::Operation(_) => f.write_str("chain"),
            Self::Hoisted(Hoisted::Broadcast) => f.write_str("broadcast"),
            Self::Hoisted(Hoisted::Load) => f.write_str("load"),
            Self::Hoisted(Hoisted::Work) => f.write_str("work"),
            Self::Registers(registers) => f.write_str(&super::conditions::names(registers)),
            Self::Moves(1) => f.write_str("move"),
            Self::Moves(_) => f.write_str("moves"),
            Self::Stages(1) => f.write_str("one iteration at a time"),
            Self::Stages(count) => write!(f, "{count} iterations at a time"),
        }
    }
}
