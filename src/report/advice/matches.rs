//! What patterns matched, and how they were tried, in words.

use std::fmt::{self, Display, Formatter};

use crate::advice::{Described, MAX_STEPS, QueryTooHard, Tried};
use crate::kernel::Statement;

/// One line of a trace.
pub fn tried_text(tried: &Tried, body: &[Statement]) -> String {
    match tried {
        Tried::Statement(index) => format!("line {}: {}", body[*index].line, body[*index].text),
        Tried::Rule { name, matched } => format!("  {name}: {}", if *matched { "matched" } else { "no match" }),
        Tried::Pattern { label, depth, at, matched } => {
            format!("    {}{} {label} at {at}", "  ".repeat(*depth), if *matched { '+' } else { '-' })
        }
    }
}

impl Display for Described {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Instruction(line) => write!(f, "line {line}"),
            Self::Result(register, line) => write!(f, "{} from line {line}", register.name),
            Self::Load(line) => write!(f, "the load on line {line}"),
            Self::Invariant(register) => f.write_str(register.name),
            Self::Immediate(Some(value)) => write!(f, "{value}"),
            Self::Immediate(None) => f.write_str("a symbol"),
        }
    }
}

impl Display for QueryTooHard {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the pattern takes more than the limit of {MAX_STEPS} steps on line {}", self.0)
    }
}
