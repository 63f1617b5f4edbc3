//! The text that the copy commands put on the clipboard: whole, however little of it fits the screen.

use super::shell::Copied;
use super::{App, Pane};
use crate::report::LoopReport;
use crate::report::text::TextReport;

/// What the open view or the focused pane shows.
pub fn focused(app: &App) -> Option<Copied> {
    if let Some(open) = app.view() {
        return open.pages.copied();
    }
    let snapshot = app.live.snapshot()?;
    let panes = &app.panes;
    match panes.focus {
        Pane::Source => Some(Copied { noun: "line", text: panes.row()?.text.trim().into() }),
        Pane::Ports => report(app),
        Pane::Model => {
            let entry = match &panes.pinned {
                Some((model, form)) => model.entry(form.entry?),
                None => snapshot.model.entry(*snapshot.prediction.costs[panes.statement()?].entries.first()?),
            };
            Some(Copied { noun: "entry", text: entry.yaml.into() })
        }
        Pane::Bytecode => {
            let listing = if panes.machine_code { &snapshot.machine_code } else { &snapshot.micro_ops };
            let lines: Vec<&str> = listing.iter().map(|row| row.text.as_str()).collect();
            Some(Copied { noun: "listing", text: lines.join("\n") })
        }
    }
}

/// What `analyze` prints, saying so if the files on disk would give other figures.
pub fn report(app: &App) -> Option<Copied> {
    let snapshot = app.live.snapshot()?;
    let mut remarks: Vec<&str> = snapshot.chosen.reason.as_deref().into_iter().collect();
    if app.live.has_edits() {
        remarks.push("edited");
    }
    if app.is_stale() {
        remarks.push("stale");
    }
    let reason = (!remarks.is_empty()).then(|| remarks.join(", "));
    let report = LoopReport { file: &app.live.shown_file().name, ..snapshot.report() };
    let text = TextReport { report, position: (1, 1), reason: reason.as_deref() }.to_string();
    Some(Copied { noun: "report", text })
}
