//! What `--loop FILE:LINE` chooses, in a text or a binary.

use std::path::{Component, Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::kernel::line_ranges::shortened;
use crate::kernel::{Position, Statement, invocation};
use crate::units::Line;

/// How many loops are offered in place of a line that has none.
const NEAREST: usize = 8;
/// A `for` stands at most this far above the body.
const LINES_ABOVE: u32 = 3;

pub struct WantedLine {
    /// Without any `.` and `..`, since only its end is compared.
    file: PathBuf,
    line: Line,
}

/// A loop to choose from.
pub struct Candidate<'a> {
    pub body: Vec<&'a Statement>,
    /// The line of its `for`.
    pub head: Option<&'a Position>,
}

impl Candidate<'_> {
    fn lines(&self) -> (Line, Line) {
        let (first, last) = (self.body[0], self.body[self.body.len() - 1]);
        (invocation::home(first, last).1, invocation::home(last, first).1)
    }
}

/// How well a line fits a loop. Only the loops that fit best are meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is just above the loop's body, as a `for` is that left no instruction.
    Above,
    /// An instruction of the loop came from it.
    Inside,
    /// It is the line of the `for`.
    Head,
}

fn plain(path: &str) -> PathBuf {
    Path::new(path).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

impl WantedLine {
    pub fn parse(text: &str) -> Option<Self> {
        let (file, line) = text.rsplit_once(':')?;
        // Compilers print a column too.
        if let Some(without_column) = Self::parse(file) {
            return Some(without_column);
        }
        let line = Line(line.parse().ok()?);
        (!file.is_empty() && !file.ends_with(':')).then(|| Self { file: plain(file), line })
    }

    pub fn is_in(&self, file: &str) -> bool {
        if self.file.file_name() != Path::new(file).file_name() {
            return false;
        }
        let file = plain(file);
        file.ends_with(&self.file) || self.file.ends_with(&file)
    }

    fn is_at(&self, position: &Position) -> bool {
        position.line == self.line && self.is_in(&position.file)
    }

    /// `own_file` is the one that the statements' own lines count in, if there is one.
    fn fit(&self, candidate: &Candidate, own_file: Option<&str>) -> Option<Fit> {
        let body = &candidate.body;
        if candidate.head.is_some_and(|head| self.is_at(head)) {
            return Some(Fit::Head);
        }
        for statement in body {
            let compiled = statement.source.iter().flat_map(|source| [&source.position, source.own()]);
            if compiled.chain(&statement.origin).any(|position| self.is_at(position)) {
                return Some(Fit::Inside);
            }
        }
        if !own_file.is_some_and(|file| self.is_in(file)) {
            let compiled = body.iter().filter_map(|statement| Some(statement.source.as_ref()?.own()));
            let first = compiled.filter(|position| self.is_in(&position.file)).map(|position| position.line.0).min()?;
            return (1..=LINES_ABOVE).contains(&first.saturating_sub(self.line.0)).then_some(Fit::Above);
        }
        // A label may stand on the line before the first instruction.
        let (first, last) = candidate.lines();
        if (first.0.saturating_sub(1)..=last.0).contains(&self.line.0) {
            return Some(Fit::Inside);
        }
        let mut invocations = body.iter().filter_map(|it| it.invocation.as_deref()).flat_map(|it| it.outwards());
        invocations.any(|invocation| invocation.line == self.line).then_some(Fit::Inside)
    }

    /// The indices of those of `loops` that are meant.
    pub fn choose(&self, loops: &[Candidate], own_file: Option<&str>) -> Result<Vec<usize>, Diagnostic> {
        // The lines of a compiler's output are not those of its source, although it goes by that name.
        let mut sources = loops.iter().flat_map(|candidate| &candidate.body).filter_map(|it| it.source.as_ref());
        let own_file = if sources.any(|source| self.is_in(&source.own().file)) { None } else { own_file };
        let fits: Vec<Option<Fit>> = loops.iter().map(|candidate| self.fit(candidate, own_file)).collect();
        match fits.iter().flatten().max() {
            Some(best) => Ok((0..loops.len()).filter(|&index| fits[index] == Some(*best)).collect()),
            None => Err(self.missed(loops, own_file)),
        }
    }

    fn missed(&self, loops: &[Candidate], own_file: Option<&str>) -> Diagnostic {
        let mut lines = Vec::new();
        for candidate in loops {
            if own_file.is_some_and(|file| self.is_in(file)) {
                lines.push(candidate.lines().0);
            } else if let Some(head) = candidate.head.filter(|head| self.is_in(&head.file)) {
                lines.push(head.line);
            }
        }
        lines.sort_by_key(|line| (line.0.abs_diff(self.line.0), *line));
        lines.dedup();
        let file = self.file.display();
        let nearest: Box<[String]> = lines.iter().take(NEAREST).map(|line| format!("{file}:{line}")).collect();
        let hint = if nearest.is_empty() {
            format!("no loop has lines of {file}, for which the code must be built with -g")
        } else {
            format!("the nearest are at {}", shortened(nearest.to_vec()))
        };
        let message = format!("no innermost loop came from {file}:{}; {hint}", self.line);
        Diagnostic { nearest, ..Diagnostic::error(message) }
    }
}
