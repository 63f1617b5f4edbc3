//! One loop of a kernel, and what is known of the code around it.

use std::sync::Arc;

use super::{Approach, AssumedPath, Borders, Continuation, MacroNames, Position, Role, Statement};
use crate::units::Line;

#[derive(Clone, Debug, Default)]
pub struct Loop {
    /// The label that the back edge jumps to, or the marked region's name.
    pub label: String,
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

impl Loop {
    /// `dot.s  .L3 in dot`
    pub fn title(&self, file: &str) -> String {
        if self.is_block {
            return format!("{file}  {}", self.function.as_ref().unwrap_or(&self.label));
        }
        let function = self.function.as_ref().map(|function| format!(" in {function}"));
        format!("{file}  {}{}", labelled(&self.label, self.role), function.unwrap_or_default())
    }

    /// Whether it is a remainder or a fallback, which seldom runs for long.
    pub fn is_lesser_copy(&self) -> bool {
        matches!(self.role, Some(Role::Remainder | Role::Fallback))
    }

    /// The source line of its closing branch, which is that of the `for`, or else of the last instruction with one.
    pub fn position(&self) -> Option<&Position> {
        self.body.iter().rev().find_map(|statement| Some(&statement.source.as_ref()?.position))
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
