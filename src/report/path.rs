//! The path that is assumed through a loop, in words.

use std::fmt::{self, Display, Formatter};

use crate::kernel::{AssumedPath, Decision, shortened, span_in_words};
use crate::units::Line;

/// The name of a path's kind in JSON.
pub fn kind(path: &AssumedPath) -> &'static str {
    match path {
        AssumedPath::AsWritten { .. } => "as_written",
        AssumedPath::Likeliest { .. } => "likeliest",
    }
}

impl Display for AssumedPath {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::AsWritten { not_taken } => write!(f, "as written, with {} not taken", lines_in_words(not_taken)),
            Self::Likeliest { decisions, exits } => {
                let mut parts: Vec<String> = decisions.iter().map(Decision::to_string).collect();
                if !exits.is_empty() {
                    let noun = if exits.len() == 1 { "exit" } else { "exits" };
                    parts.push(format!("the {noun} on {} not taken", lines_in_words(exits)));
                }
                f.write_str(&shortened(parts))
            }
        }
    }
}

impl Display for Decision {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotTaken(line) => write!(f, "line {line} not taken"),
            Self::Taken { line, skips: None } => write!(f, "line {line} taken"),
            Self::Taken { line, skips: Some(skipped) } => {
                write!(f, "line {line} taken (skips {})", span_in_words(*skipped.start(), *skipped.end()))
            }
            Self::Case { line, to } => write!(f, "line {line} jumps to line {to}"),
        }
    }
}

/// `line 3` or `lines 3, 5, 9`.
fn lines_in_words(lines: &[Line]) -> String {
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!("{noun} {}", shortened(lines.iter().map(Line::to_string).collect()))
}
