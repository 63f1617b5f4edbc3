//! Lists, counts and line numbers, as every report writes them.

use std::fmt::{self, Display, Formatter};

use crate::kernel::Statement;
use crate::prediction::{Lines, lines_of};
use crate::units::InstructionId;

/// `line 14`, or `lines 3-5, 9`. A long list is cut short.
impl Display for Lines {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let noun = if self.0.len() == 1 { "line" } else { "lines" };
        write!(f, "{noun} {}", abridged(runs, 4))
    }
}

/// The lines of some of a loop's instructions, in words.
pub fn name_lines(body: &[Statement], instructions: &[InstructionId]) -> String {
    lines_of(body, instructions).to_string()
}

/// The first `most` items with commas between them, and `...` if there are more.
pub fn abridged(items: impl Iterator<Item = impl ToString>, most: usize) -> String {
    let mut items: Vec<_> = items.take(most + 1).map(|item| item.to_string()).collect();
    if let Some(extra) = items.get_mut(most) {
        *extra = "...".into();
    }
    items.join(", ")
}

/// `1 load`, or `3 loads`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
