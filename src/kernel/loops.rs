//! One loop of a kernel, and what is known of the code around it.

use std::sync::Arc;

use super::position::is_library;
use super::{Approach, AssumedPath, Borders, Continuation, MacroNames, Position, Role, Statement};
use crate::isa::{Flow, Isa};
use crate::units::Line;

#[derive(Clone, Debug, Default)]
pub struct Loop {
    /// The label that the back edge jumps to, or the marked region's name.
    pub label: String,
    /// What people are shown in place of a label that a macro made.
    pub macro_name: Option<String>,
    /// The enclosing function, demangled.
    pub function: Option<String>,
    /// The instructions of one iteration, in the order they run.
    pub body: Vec<Statement>,
    /// For a loop with branches inside, which path `body` follows.
    pub assumed_path: Option<AssumedPath>,
    /// The instructions on other paths round the loop, unless they are known to be rare. Empty unless `Selection::with_bypassed` asked.
    pub bypassed: Vec<Statement>,
    /// A line whose address holds a name without a value, which may hide a dependency through memory.
    pub unknown_offset: Option<Line>,
    /// The file has no loop and the user chose no lines, so all of it stands in for a loop.
    pub is_whole_file: bool,
    /// Unknown for a loop of a binary, and unless `Selection::with_borders` asked for it.
    pub borders: Option<Borders>,
    /// Known whenever `borders` is.
    pub continuation: Option<Continuation>,
    /// Those of its file; known whenever `borders` is.
    pub macro_names: Arc<MacroNames>,
    pub approach: Approach,
    /// Known only for innermost loops, and not for marked regions or chosen lines.
    pub role: Option<Role>,
    /// The user chose this very loop, and not its function or file.
    pub is_named: bool,
    /// It is code that runs once, such as a function without a loop, so nothing is carried from one run to the next.
    pub is_block: bool,
    /// The line of its `for`, where none of its instructions has that.
    pub header: Option<Position>,
    /// Its part of all the samples of a profile, from 0 to 1.
    pub share: Option<f64>,
}

/// A loop's label, with its role unless that is the main one: `.L5 [fallback]`.
pub fn labelled(label: &str, role: Option<Role>) -> String {
    match role {
        Some(role) if role != Role::Main => format!("{label} [{}]", role.name()),
        _ => label.to_owned(),
    }
}

/// The user's line for the last test that may end a loop, which is that of its `for`. Without one, any other serves.
pub(super) fn position_of<'a>(
    body: impl Iterator<Item = &'a Statement>,
    path: Option<&AssumedPath>,
) -> Option<&'a Position> {
    let lines = body.filter_map(|statement| Some((statement, statement.source.as_ref()?.own())));
    let rank = |(statement, position): &(&Statement, &Position)| {
        let is_branch = matches!(statement.instruction.flow, Flow::Branch(_));
        (!is_library(&position.file), is_branch && path.is_none_or(|path| !path.decides(statement.line)))
    };
    lines.max_by_key(rank).map(|(_, position)| position)
}

impl Loop {
    /// What reports call it, and what `--loop` takes.
    pub fn name(&self) -> &str {
        self.macro_name.as_ref().unwrap_or(&self.label)
    }
    /// `dot.s  .L3 in dot`
    pub fn title(&self, file: &str) -> String {
        if self.is_block {
            return format!("{file}  {}", self.function.as_ref().unwrap_or(&self.label));
        }
        let mut title = format!("{file}  {}", labelled(self.name(), self.role));
        if self.macro_name.is_none() {
            title.extend(self.function.as_ref().map(|function| format!(" in {function}")));
        }
        title
    }

    /// Whether it is a remainder or a fallback, which seldom runs for long.
    pub fn is_lesser_copy(&self) -> bool {
        matches!(self.role, Some(Role::Remainder | Role::Fallback))
    }

    /// Its place in the user's source. That of a block is where it starts.
    pub fn position(&self) -> Option<&Position> {
        if self.is_block {
            return position_of(self.body.iter().rev().filter(|it| it.instruction.flow == Flow::Next), None);
        }
        self.header.as_ref().or_else(|| position_of(self.body.iter(), self.assumed_path.as_ref()))
    }

    /// Where it starts, in the innermost macro that holds all of it.
    pub fn line(&self) -> Line {
        super::invocation::home(&self.body[0], &self.body[self.body.len() - 1]).1
    }

    /// Writes its instructions in their instruction set's other syntax, if that has two.
    pub fn respell(&mut self, isa: Isa) {
        let syntax = isa.other_syntax(&mut self.body.iter().map(|statement| statement.text.as_str()));
        let Some(syntax) = syntax else { return };
        for statement in self.body.iter_mut().chain(&mut self.bypassed) {
            if let Some(text) = isa.respelt(syntax, &statement.text, &statement.instruction) {
                statement.text = text;
            }
        }
    }

    /// Whether other paths than `body` lead round the loop.
    pub fn forks(&self) -> bool {
        self.assumed_path.as_ref().is_some_and(AssumedPath::forks)
    }

    /// The percentage of `perf` samples that fell on `body`.
    pub fn heat(&self) -> f32 {
        self.body.iter().filter_map(|statement| statement.heat).sum()
    }
}
