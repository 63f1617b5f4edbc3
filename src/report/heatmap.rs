//! The port table: how many cycles of work each instruction puts on each execution port.
//!
//! The text report, the advice, the comparison of two loops and the screen's Ports pane all show it. This module
//! decides which ports get a column, how wide it is, and what each cell says. A caller adds its own labels around the
//! cells. For a loop of one `add` that either of two ports can run, and a third port that stays idle:
//!
//! ```text
//!                   ALU0 ALU1
//! Layout::Report    0.50 0.50
//! Layout::Screen     .50  .50
//! ```
//!
//! A [`Cell`] prints itself without allocating, because a batch of text reports consists mostly of cells.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::styled::{Heat, Styled, Tone, columns};
use super::{LoopReport, printable};
use crate::analysis::{Analysis, Bottleneck};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::units::{Cycles, Port};

/// Less than this rounds to nothing in two decimals.
const NEGLIGIBLE: Cycles = Cycles(0.005);

/// Where a table is shown, which sets its widths and its notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Two decimals, in columns that are just wide enough.
    Report,
    /// Two decimals in four characters. The caller lines the columns up.
    Heatmap,
    /// Two decimals, with room for totals of ten cycles and more.
    Comparison,
    /// Three characters, with room for a mark before the total.
    Screen,
}

impl Layout {
    /// Whether so much work is shown as a figure.
    pub fn shows(self, cycles: Cycles) -> bool {
        match self {
            Self::Report | Self::Heatmap | Self::Comparison => cycles > Cycles::ZERO,
            Self::Screen => cycles >= NEGLIGIBLE,
        }
    }
}

/// One port, or several neighbours that all bear the same work.
#[derive(Clone)]
pub struct Column {
    pub port: Port,
    pub name: String,
    /// The work of a whole iteration. In a table of several loops, it is the largest.
    pub total: Cycles,
    /// The width of a cell, without the gap before it.
    pub width: usize,
    layout: Layout,
    /// Most cells are idle, so that text is padded only once.
    idle: String,
}

impl Column {
    pub fn new(port: Port, name: &str, total: Cycles, layout: Layout) -> Self {
        let name = printable(name).into_owned();
        let width = match layout {
            Layout::Report => name.width().max(format!("{total:.2}").len()),
            Layout::Heatmap => 4,
            Layout::Comparison => name.width().max(5),
            Layout::Screen => name.width().max(three_characters(total).len() + 1),
        };
        let idle = format!("{:>width$}", if layout == Layout::Screen { "·" } else { "." });
        Self { port, name, total, width, layout, idle }
    }

    /// `text`, aligned like this column's cells.
    pub fn aligned(&self, text: &str) -> String {
        format!("{text:>0$}", self.width)
    }

    /// This column's share of `pressure`, which has a figure for each of the model's ports.
    pub fn cell(&self, pressure: &[Cycles]) -> Cell<'_> {
        Cell { column: self, cycles: pressure[self.port.index()] }
    }

    /// Whether the port is what bounds the loop.
    pub fn limits(&self, prediction: &Prediction) -> bool {
        prediction.is_limited_by(Bottleneck::Ports) && prediction.analysis.busiest_ports().contains(self.port)
    }

    /// The port's share of the iteration, so all are low in a loop that waits for a chain.
    pub fn utilisation(&self, prediction: &Prediction) -> f64 {
        let work = prediction.analysis.port_pressure[self.port.index()];
        work.0 / prediction.cycles().max(work).max(NEGLIGIBLE).0
    }

    /// Splits `LD2` into `LD` and 2.
    fn stem_and_number(&self) -> Option<(&str, u64)> {
        let stem = self.name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number: u32 = self.name[stem.len()..].parse().ok()?;
        Some((stem, number.into()))
    }

    /// Whether `next` has the following number, and the same figure in every row.
    fn is_twin_of(&self, next: &Self, analysis: &Analysis) -> bool {
        let Some((stem, number)) = self.stem_and_number() else { return false };
        if next.stem_and_number() != Some((stem, number + 1)) || self.total.ticks() != next.total.ticks() {
            return false;
        }
        analysis.instructions.iter().all(|row| {
            let own = self.cell(&row.port_pressure).cycles.ticks();
            own.abs_diff(next.cell(&row.port_pressure).cycles.ticks()) <= 1
        })
    }
}

/// The work of one instruction, or of one loop, on one port. It prints as wide as its column.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    column: &'a Column,
    pub cycles: Cycles,
}

impl Cell<'_> {
    pub fn is_idle(self) -> bool {
        !self.column.layout.shows(self.cycles)
    }

    /// The tone in a heatmap, which says how near the cell's port is to limiting the loop.
    pub fn heat(self, prediction: &Prediction) -> Tone {
        match self.column.layout {
            _ if !self.is_idle() && self.column.limits(prediction) => Tone::Heat(Heat::Limiting),
            _ if !self.is_idle() => Tone::Heat(Heat::of_utilisation(self.column.utilisation(prediction))),
            Layout::Screen => Tone::Faint,
            Layout::Report | Layout::Heatmap | Layout::Comparison => Tone::Muted,
        }
    }
}

impl Display for Cell<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Column { width, layout, idle, .. } = self.column;
        if self.is_idle() {
            f.write_str(idle)
        } else if *layout == Layout::Screen {
            write!(f, "{:>width$}", three_characters(self.cycles))
        } else {
            write!(f, "{:width$.2}", self.cycles)
        }
    }
}

/// The screen's notation: `.50`, `1.5`, ` 12`.
pub fn three_characters(cycles: Cycles) -> String {
    match cycles.0 {
        ..0.995 => format!("{cycles:.2}").trim_start_matches('0').to_owned(),
        ..9.95 => format!("{cycles:.1}"),
        _ => format!("{cycles:3.0}"),
    }
}

/// A column for each port of `model`. Each of `totals` is the work of one loop on every port.
pub fn all_columns(model: &Model, totals: &[&[Cycles]], layout: Layout) -> Vec<Column> {
    columns_where(model, totals, layout, |_| true)
}

/// A column for each port that has work in any of `totals`.
pub fn used_columns(model: &Model, totals: &[&[Cycles]], layout: Layout) -> Vec<Column> {
    columns_where(model, totals, layout, |total| layout.shows(total))
}

fn columns_where(model: &Model, totals: &[&[Cycles]], layout: Layout, wanted: impl Fn(Cycles) -> bool) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, name) in model.ports.iter().enumerate() {
        let total = totals.iter().map(|pressure| pressure[index]).fold(Cycles::ZERO, Cycles::max);
        if wanted(total) {
            columns.push(Column::new(Port(index as u8), name, total, layout));
        }
    }
    columns
}

/// Makes one column, as in `LD0-2`, of numbered ports that have the same figure in every row.
pub fn merged(columns: &[Column], analysis: &Analysis) -> Vec<Column> {
    let mut merged = Vec::new();
    for run in columns.chunk_by(|column, next| column.is_twin_of(next, analysis)) {
        let first = &run[0];
        let name = match run[1..].last().and_then(Column::stem_and_number) {
            Some((_, last_number)) => format!("{}-{last_number}", first.name),
            None => first.name.clone(),
        };
        merged.push(Column::new(first.port, &name, first.total, first.layout));
    }
    merged
}

/// The names of the ports after `title`, as cells for [`columns`].
pub fn heading(title: &str, ports: &[Column]) -> Vec<Styled> {
    let mut cells = vec![Styled::new(Tone::Muted, title)];
    cells.extend(ports.iter().map(|column| Styled::new(Tone::Muted, column.aligned(&column.name))));
    cells
}

/// The figures of `pressure` after `label`, as cells for [`columns`].
pub fn row(label: Styled, ports: &[Column], pressure: &[Cycles], tone: impl Fn(Cell) -> Tone) -> Vec<Styled> {
    let mut cells = vec![label];
    for column in ports {
        let cell = column.cell(pressure);
        cells.push(Styled::new(tone(cell), cell.to_string()));
    }
    cells
}

/// The whole table of a loop that the panes do not show: the labelled `totals`, then a row for each instruction.
pub fn table(report: LoopReport, title: &str, totals: &[(&str, Vec<Cycles>)]) -> Vec<Styled> {
    let pressures: Vec<&[Cycles]> = totals.iter().map(|(_, pressure)| pressure.as_slice()).collect();
    let ports = used_columns(report.model, &pressures, Layout::Heatmap);
    let mut rows = vec![heading(title, &ports)];
    for (label, pressure) in totals {
        rows.push(row(Styled::new(Tone::Strong, label), &ports, pressure, |cell| cell.heat(report.prediction)));
    }
    for (statement, figures) in report.source.body.iter().zip(&report.prediction.analysis.instructions) {
        let label = Styled::new(Tone::Plain, format!("{:.44}", statement.text));
        rows.push(row(label, &ports, &figures.port_pressure, |cell| cell.heat(report.prediction)));
    }
    columns(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_their_width_where_rounding_carries() {
        let cells = [0.5, 0.996, 1.25, 9.96, 120.0].map(|cycles| three_characters(Cycles(cycles)));
        assert_eq!(cells, [".50", "1.0", "1.2", " 10", "120"]);
    }

    #[test]
    fn each_layout_has_its_width_and_notation() {
        for (layout, busy, idle) in [
            (Layout::Report, "  0.50", "     ."),
            (Layout::Heatmap, "0.50", "   ."),
            (Layout::Comparison, "  0.50", "     ."),
            (Layout::Screen, "   .50", "     ·"),
        ] {
            let column = Column::new(Port(0), "BRANCH", Cycles(1.5), layout);
            assert_eq!(column.cell(&[Cycles(0.5)]).to_string(), busy);
            assert_eq!(column.cell(&[Cycles::ZERO]).to_string(), idle);
        }
    }
}
