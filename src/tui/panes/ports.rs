//! The heatmap: the cycles that each instruction puts on each port that the loop uses.

use std::cmp::Reverse;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Canvas, row};
use crate::prediction::Prediction;
use crate::report::heatmap::{Column, Layout, all_columns, merged, three_characters, used_columns};
use crate::report::styled::{Styled, Tone};
use crate::tui::app::{App, Mode, Pane};
use crate::tui::theme::Role;
use crate::tui::worker::Snapshot;
use crate::units::Port;

const TOTAL: &str = " Σ";
/// The cells before the first column, where [`TOTAL`] stands.
const MARGIN: usize = 2;
const BORDERS: usize = 2;
/// This fits the pane's title.
const LEAST_WIDTH: usize = 24;
const GAUGE_ROWS: usize = 5;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
pub const BOTTLENECK_MARK: &str = "▲";

/// Each column has a gap before it.
fn table_width(columns: &[Column]) -> usize {
    columns.iter().map(|column| 1 + column.width).sum()
}

fn used_ports(snapshot: &Snapshot) -> Vec<Column> {
    used_columns(&snapshot.model, &[&snapshot.prediction.analysis.port_pressure], Layout::Screen)
}

/// The width at which the pane shows all its ports, with twins merged if it would otherwise exceed `most`.
pub fn width(snapshot: &Snapshot, most: u16) -> u16 {
    let used = used_ports(snapshot);
    let needed = |columns: &[Column]| (table_width(columns) + MARGIN + BORDERS + 1).max(LEAST_WIDTH) as u16;
    if needed(&used) <= most { needed(&used) } else { needed(&merged(&used, &snapshot.prediction.analysis)) }
}

pub fn draw(canvas: &mut Canvas, app: &App, snapshot: &Snapshot, rows: Range<usize>, area: Rect) {
    let room = usize::from(area.width).saturating_sub(MARGIN + BORDERS);
    let picked = match app.mode() {
        &Mode::Ports(port) if port.index() < snapshot.model.ports.len() => Some(port),
        _ => None,
    };
    let (all, detail) = match picked {
        Some(port) => columns_for_toggling(app, snapshot, port, room),
        None => columns_for_reading(app, snapshot, room),
    };
    let inner = canvas.pane(app, area, Pane::Ports, canvas.span(Role::Muted, detail));
    let shown = window(&all, app.panes.scroll.first_port.get(), room);
    app.panes.scroll.first_port.set(shown.start);
    canvas.more(area, ['←', '→'], shown.clone(), all.len());

    let table = Table { columns: &all[shown.clone()], prediction: &snapshot.prediction };
    let mut texts = vec![table.heading()];
    for row in &app.panes.rows()[rows.clone()] {
        texts.push(row.statement().map(|index| table.instruction(index)).unwrap_or_default());
    }
    texts.push(table.total());
    texts.extend(table.gauges(usize::from(inner.height).saturating_sub(texts.len())));
    let lines: Vec<Line> = texts.iter().map(|text| canvas.theme.line(text)).collect();

    if !rows.contains(&app.panes.cursor()) {
        return canvas.lines(inner, &lines);
    }
    // The highlight comes first, so that the cells keep their heat.
    let cursor_line = 1 + app.panes.cursor() - rows.start;
    canvas.highlight(row(inner, cursor_line));
    canvas.lines(inner, &lines);
    if let Some(port) = picked.map(Port::index).filter(|port| shown.contains(port)) {
        let x = MARGIN + table_width(&all[shown.start..port]) + 1;
        for line in [row(inner, 0), row(inner, cursor_line)] {
            let cell = Rect { x: line.x + x as u16, width: all[port].width as u16, ..line }.intersection(line);
            canvas.buffer.set_style(cell, canvas.theme.style(Role::SelectedField));
            canvas.caret = (!cell.is_empty()).then(|| cell.as_position());
        }
    }
}

/// The ports in use, made to fit by merging twins and then by scrolling. Also gives the detail for the title.
fn columns_for_reading(app: &App, snapshot: &Snapshot, room: usize) -> (Vec<Column>, String) {
    let analysis = &snapshot.prediction.analysis;
    let mut columns = used_ports(snapshot);
    let detail = format!("{} of {} used", columns.len(), snapshot.model.ports.len());
    if table_width(&columns) > room {
        columns = merged(&columns, analysis);
    }
    if table_width(&columns) <= room {
        return (columns, detail);
    }
    let pressure = app.panes.statement().map(|index| &analysis.instructions[index].port_pressure);
    let on_cursor_row = |column: &Column| pressure.is_some_and(|pressure| !column.cell(pressure).is_idle());
    (scrolled_around(columns, on_cursor_row, app.panes.scroll.first_port.get(), room), "busiest first".into())
}

/// Every port of the model, scrolled so that `port` is in view. Also gives the detail for the title.
fn columns_for_toggling(app: &App, snapshot: &Snapshot, port: Port, room: usize) -> (Vec<Column>, String) {
    let columns = all_columns(&snapshot.model, &[&snapshot.prediction.analysis.port_pressure], Layout::Screen);
    let index = port.index();
    let least = (0..index).find(|&first| table_width(&columns[first..=index]) <= room).unwrap_or(index);
    app.panes.scroll.first_port.set(app.panes.scroll.first_port.get().clamp(least, index));
    (columns, format!("toggling {}", snapshot.model.ports[index]))
}

/// The columns that are in view.
struct Table<'a> {
    columns: &'a [Column],
    prediction: &'a Prediction,
}

impl Table<'_> {
    fn row(&self, label: &str, cell: impl Fn(&Column) -> (Tone, String)) -> Styled {
        let mut row = Styled::new(Tone::Muted, format!("{label:MARGIN$}"));
        for column in self.columns {
            let (tone, text) = cell(column);
            row = row.then(Tone::Plain, " ").then(tone, column.aligned(&text));
        }
        row
    }

    /// Whether the port is what bounds the loop.
    fn limits(&self, column: &Column) -> bool {
        column.limits(self.prediction)
    }

    fn heading(&self) -> Styled {
        self.row("", |column| (if self.limits(column) { Tone::Limit } else { Tone::Muted }, column.name.clone()))
    }

    fn instruction(&self, index: usize) -> Styled {
        self.row("", |column| {
            let cell = column.cell(&self.prediction.analysis.instructions[index].port_pressure);
            (cell.heat(self.prediction), cell.to_string())
        })
    }

    fn total(&self) -> Styled {
        self.row(TOTAL, |column| {
            let total = three_characters(column.total);
            if self.limits(column) {
                (Tone::Limit, format!("{BOTTLENECK_MARK}{}", total.trim_start()))
            } else {
                (Tone::Strong, total)
            }
        })
    }

    /// A bar for each port with its percentage below, in at most `room` rows.
    fn gauges(&self, room: usize) -> Vec<Styled> {
        let height = room.saturating_sub(1).min(GAUGE_ROWS);
        let mut rows = Vec::new();
        for level in (0..height).rev() {
            rows.push(self.row("", |column| {
                let filled = ((column.utilisation(self.prediction) * (8 * height) as f64).round() as usize).max(1);
                let block = EIGHTHS[filled.saturating_sub(8 * level).min(8)];
                (if self.limits(column) { Tone::Limit } else { Tone::Bar }, block.repeat(3))
            }));
        }
        if room > 0 {
            rows.push(
                self.row("", |column| (Tone::Muted, format!("{:.0}%", 100.0 * column.utilisation(self.prediction)))),
            );
        }
        rows
    }
}

/// The columns that fit from `first` on, or from an earlier one if that shows the last as well.
fn window(all: &[Column], first: usize, room: usize) -> Range<usize> {
    let fits = |range: Range<usize>| table_width(&all[range]) <= room;
    let furthest = (0..all.len()).find(|&first| fits(first..all.len())).unwrap_or(all.len().saturating_sub(1));
    let first = first.min(furthest);
    first..(first..=all.len()).rfind(|&end| fits(first..end)).unwrap_or(first)
}

/// Puts the busiest first, but moves the `pinned` into the window at `first`, so that only the others scroll. If the
/// pinned leave no room for that, they lead.
fn scrolled_around(mut all: Vec<Column>, pinned: impl Fn(&Column) -> bool, first: usize, room: usize) -> Vec<Column> {
    let busiest = |column: &Column| (Reverse(column.total.ticks()), column.port.index());
    all.sort_by_key(busiest);
    let (pinned, mut all): (Vec<_>, Vec<_>) = all.into_iter().partition(pinned);
    let spare = room.saturating_sub(table_width(&pinned));
    let beside = if all.iter().all(|column| column.width < spare) { window(&all, first, spare) } else { 0..0 };
    let shown = beside.start..beside.end + pinned.len();
    all.splice(beside.end..beside.end, pinned);
    all[shown].sort_by_key(busiest);
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Cycles;

    #[test]
    fn pinned_columns_stay_in_view_and_every_other_can_be_reached() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..200 {
            let shapes: Vec<_> = (0..12).map(|_| (random.usize(1..7), random.u8(1..20))).collect();
            let pinned = [(); 3].map(|()| random.usize(..12));
            let room = random.usize(28..45);
            let mut seen = [false; 12];
            for first in 0..14 {
                let columns = shapes.iter().zip(0..).map(|(&(letters, total), port)| {
                    Column::new(Port(port), &"P".repeat(letters), Cycles(total.into()), Layout::Screen)
                });
                let all = scrolled_around(columns.collect(), |it| pinned.contains(&it.port.index()), first, room);
                let shown: Vec<usize> = all[window(&all, first, room)].iter().map(|it| it.port.index()).collect();
                assert!(pinned.iter().all(|port| shown.contains(port)), "{pinned:?} in {shown:?}");
                for port in shown {
                    seen[port] = true;
                }
            }
            assert_eq!(seen, [true; 12]);
        }
    }
}
