//! Where the user's own editor should open a kernel.

use std::path::PathBuf;

use super::LiveAnalysis;
use crate::input::Language;
use crate::tui::editor::Place;
use crate::tui::rows::{Row, RowKind};
use crate::units::Line;

/// The line that `row` was written at. For compiled code, that is the source line that the debug information names.
pub fn kernel_place(live: &LiveAnalysis, row: Option<&Row>) -> Option<Place> {
    let file = live.shown_file().watched.clone();
    let first_line = Line::from_index(0);
    let (Some(snapshot), Some(row)) = (live.snapshot(), row) else {
        let line = live.errors.first().and_then(|error| error.line).unwrap_or(first_line);
        return Some(Place { path: file?, line });
    };
    let is_compiled =
        file.as_deref().and_then(Language::of).is_some_and(|language| !matches!(language, Language::Assembly));
    let is_binary = snapshot.source.kernel.part.is_some();
    if !is_compiled && !is_binary {
        return Some(Place { path: file?, line: row.line });
    }
    if let RowKind::Statement(index) | RowKind::Quote(index) = row.kind
        && let Some(source) = &snapshot.source.get().body[index].source
    {
        let path = PathBuf::from(&*source.own().file);
        if path.is_file() {
            return Some(Place { path, line: source.own().line });
        }
    }
    if is_binary { None } else { Some(Place { path: file?, line: first_line }) }
}
