//! What a better port, latency, width or buffer would gain.

use super::{Page, PageRow, View};
use crate::report::styled::{Styled, Tone};
use crate::report::what_if::{Row, WhatIfReport};
use crate::tui::app::Choice;
use crate::tui::worker::ViewContext;

pub const VIEW: View = View {
    title: "What-if",
    command: "show-what-if",
    label: "what-if",
    description: "Rank what a better CPU would gain",
    pages,
};

fn pages(context: &mut ViewContext) -> Vec<Page> {
    let report = WhatIfReport::new(context.report(), context.options());
    let (titles, rows) = report.table();
    let row = |row: Row| PageRow {
        key: Some(row.change),
        remark: Styled::new(Tone::Plain, row.remark),
        choice: row.instruction.map(|id| Choice::Statement(id.index())),
        ..row.text.into()
    };
    vec![Page {
        name: "each part of the CPU twice as good".into(),
        notes: report.notes().into_iter().map(|note| Styled::new(Tone::Plain, note.to_string())).collect(),
        heading: vec![titles],
        rows: rows.into_iter().map(row).collect(),
        ..Page::default()
    }]
}
