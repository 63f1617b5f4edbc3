//! Lists, counts and line numbers, as every report writes them.

use std::fmt::{self, Display, Formatter};

use crate::kernel::Statement;
use crate::prediction::{Lines, lines_of};
use crate::units::{InstructionId, Line};

/// `line 14`, `lines 3-5, 9`, or `line 14 from dot.c:4`. A long list is cut short.
impl Display for Lines {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let noun = if self.written.len() == 1 { "line" } else { "lines" };
        write!(f, "{noun} {}", runs(&self.written, 4))?;
        match self.source_lines() {
            Some(sources) => write!(f, " from {sources}"),
            None => Ok(()),
        }
    }
}

impl Lines {
    /// `dot.c:4-5, 9`
    pub fn source_lines(&self) -> Option<String> {
        let files = self.sources.chunk_by(|a, b| a.file == b.file).map(|positions| {
            let lines: Vec<Line> = positions.iter().map(|position| position.line).collect();
            format!("{}:{}", positions[0].file_name(), runs(&lines, 3))
        });
        if self.sources.is_empty() { None } else { Some(abridged(files, 2)) }
    }
}

fn runs(lines: &[Line], most: usize) -> String {
    let runs = lines.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    abridged(runs, most)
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

/// A share from 0 to 1, as in `42.0%`.
pub fn percentage(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
