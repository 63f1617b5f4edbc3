//! The text that the copy commands put on the clipboard: whole, however little of it fits the screen.

use super::{App, Effect, Pane};
use crate::report::text::TextReport;
use crate::report::{LoopReport, printable};

/// Terminals drop or cut longer clipboard requests; this is about 100,000 bytes in base64.
const MOST_BYTES: usize = 74_000;

/// The notice that names it, and the text.
type Copied = (&'static str, String);

impl App {
    pub(super) fn copy(&mut self, copied: Option<Copied>) -> Option<Effect> {
        let (notice, text) = match copied {
            Some((_, text)) if text.len() > MOST_BYTES => ("That is too long for a terminal's clipboard.", None),
            Some((notice, text)) if !text.is_empty() => (notice, Some(text)),
            _ => ("There is nothing to copy here.", None),
        };
        self.notice = Some(notice);
        // It may well be pasted into a terminal.
        text.map(|text| Effect::Copy(text.lines().map(|line| printable(line) + "\n").collect()))
    }

    pub(super) fn focused_text(&self) -> Option<Copied> {
        if let Some(open) = &self.view {
            let page = open.page()?;
            let lines: Vec<String> = page
                .notes
                .iter()
                .chain(&page.heading)
                .chain(page.rows.iter().map(|row| &row.text))
                .map(ToString::to_string)
                .collect();
            return Some(("Sent the page to the clipboard.", lines.join("\n")));
        }
        let snapshot = self.snapshot.as_ref()?;
        Some(match self.focus {
            Pane::Source => ("Sent the line to the clipboard.", self.rows().get(self.cursor)?.text.trim().into()),
            Pane::Ports => self.report_text()?,
            Pane::Model => {
                let entry = match &self.pinned {
                    Some((model, form)) => model.entry(form.entry),
                    None => snapshot.model.entry(*snapshot.prediction.costs[self.statement()?].entries.first()?),
                };
                ("Sent the entry to the clipboard.", entry.yaml.into())
            }
            Pane::Bytecode => {
                let listing = if self.machine_code { &snapshot.machine_code } else { &snapshot.micro_ops };
                let lines: Vec<&str> = listing.iter().map(|row| row.text.as_str()).collect();
                ("Sent the listing to the clipboard.", lines.join("\n"))
            }
        })
    }

    /// What `analyze` prints, saying so if the files on disk would give other figures.
    pub(super) fn report_text(&self) -> Option<Copied> {
        let snapshot = self.snapshot.as_ref()?;
        let (file, source) = (&self.files[snapshot.file].name, snapshot.source.get());
        let report = LoopReport { file, source, model: &snapshot.model, prediction: &snapshot.prediction };
        let reasons = [
            snapshot.chosen.reason.as_deref(),
            self.has_edits().then_some("edited"),
            self.is_stale().then_some("stale"),
        ];
        let reason = reasons.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let report = TextReport { report, position: (1, 1), reason: Some(&*reason).filter(|it| !it.is_empty()) };
        Some(("Sent the report to the clipboard.", report.to_string()))
    }
}
