//! The columns of figures at the right of the Source pane.

use ratatui::text::{Line, Span};

use super::Canvas;
use crate::report::heatmap::three_characters;
use crate::tui::text::number;
use crate::tui::theme::Role;
use crate::tui::worker::Snapshot;

/// A narrower pane abbreviates its headings, and has the live registers only for the cursor's row.
const ROOMY: usize = 66;

pub struct Figures<'a> {
    snapshot: &'a Snapshot,
    columns: Vec<(Column, &'static str, usize)>,
}

#[derive(Clone, Copy)]
enum Column {
    Samples,
    Live,
    Issue,
    Stall,
    Latency,
}

impl<'a> Figures<'a> {
    pub fn new(snapshot: &'a Snapshot, pane_width: usize) -> Self {
        let is_roomy = pane_width >= ROOMY;
        let mut columns = Vec::new();
        if snapshot.source.get().body.iter().any(|statement| statement.heat.is_some()) {
            columns.push((Column::Samples, "perf%", 5));
        }
        if is_roomy {
            columns.push((Column::Live, "live", 6));
        }
        if let Some(issue) = &snapshot.issue {
            let digits = issue.instructions.iter().map(|it| it.cycle).max().unwrap_or(0).to_string().len();
            let [cycle, stall] = if is_roomy { ["issue", "stall"] } else { ["at", "stl"] };
            columns.push((Column::Issue, cycle, digits.max(cycle.len())));
            columns.push((Column::Stall, stall, stall.len()));
        }
        columns.push((Column::Latency, "lat", 3));
        Self { snapshot, columns }
    }

    pub fn heading(&self) -> String {
        self.columns.iter().map(|(_, title, width)| format!(" {title:>width$}")).collect::<String>() + " "
    }

    /// As wide as the heading.
    pub fn row(&self, canvas: &Canvas, index: usize) -> Vec<Span<'static>> {
        let snapshot = self.snapshot;
        let issue = snapshot.issue.as_ref().map(|issue| issue.instructions[index]).unwrap_or_default();
        let figures = &snapshot.prediction.analysis.instructions[index];
        let mut spans = Vec::new();
        let mut gap = " ";
        for &(column, _, width) in &self.columns {
            let (role, text) = match column {
                Column::Samples => {
                    let heat = snapshot.source.get().body[index].heat;
                    (Role::Text, heat.map(|percent| format!("{percent:.1}")).unwrap_or_default())
                }
                Column::Live => {
                    let live = snapshot.live[index];
                    (Role::Muted, format!("{}+{}", live.general, live.vector))
                }
                Column::Issue => (Role::Muted, issue.cycle.to_string()),
                Column::Stall if issue.stall == 0 => (Role::Muted, String::new()),
                Column::Stall => (Role::Limit, issue.stall.to_string()),
                Column::Latency => {
                    let exact = number(figures.latency.0);
                    let text = if exact.len() > width { three_characters(figures.latency) } else { exact };
                    (if figures.on_critical_path { Role::Strong } else { Role::Muted }, text)
                }
            };
            spans.extend([canvas.span(Role::Chain, gap), canvas.span(role, format!("{text:>width$}"))]);
            gap = if matches!(column, Column::Issue) { self.bracket(index) } else { " " };
        }
        spans.push(" ".into());
        spans
    }

    /// Joins the instructions that an in-order core issues in one cycle.
    fn bracket(&self, index: usize) -> &'static str {
        let (Some(issue), true) = (&self.snapshot.issue, self.snapshot.model.core.in_order) else { return " " };
        let is_paired =
            |other: usize| issue.instructions.get(other).is_some_and(|it| it.cycle == issue.instructions[index].cycle);
        match (index.checked_sub(1).is_some_and(is_paired), is_paired(index + 1)) {
            (false, true) => "╮",
            (true, true) => "│",
            (true, false) => "╯",
            (false, false) => " ",
        }
    }

    /// The row under the instructions: the registers in use at the `cursor` and at most, and the critical path.
    pub fn totals(&self, canvas: &Canvas, cursor: Option<usize>, width: usize) -> Line<'static> {
        let live = &self.snapshot.live;
        let critical = format!("critical path {:>3} ", number(self.snapshot.prediction.analysis.critical_path.0));
        let most_general = live.iter().map(|it| it.general).max().unwrap_or(0);
        let most_vector = live.iter().map(|it| it.vector).max().unwrap_or(0);
        let mut versions = Vec::new();
        if let Some(here) = cursor.map(|index| live[index]) {
            let words = format!(" live {} general + {} vector", here.general, here.vector);
            versions.push(format!("{words}, at most {most_general} + {most_vector}"));
            versions.extend([words, format!(" live {}+{}", here.general, here.vector)]);
        }
        let room = width.saturating_sub(critical.len());
        let live = versions.into_iter().find(|version| version.len() < room).unwrap_or_default();
        canvas.span(Role::Muted, format!("{live:room$}{critical}")).into()
    }
}
