//! The timeline's cycles as columns of plain letters.

use std::ops::Range;

use crate::analysis::timeline::{TimedOp, WaitReason};
use crate::report::styled::{Styled, Tone};
use crate::units::Cycles;

/// Quiet stretches are folded in a chart that is wider than this, which fits 80 columns.
const UNFOLDED_COLUMNS: usize = 40;
const SHORTEST_FOLD: usize = 6;
/// Beyond this, a column stands for several cycles.
const MOST_COLUMNS: usize = 400;
const RULER_STEP: usize = 5;
const FOLD: char = '~';

pub struct Chart {
    columns: Vec<Column>,
    /// Cycles to a column.
    pub scale: usize,
}

#[derive(Clone, Copy)]
struct Column {
    /// The first cycle that it stands for.
    cycle: usize,
    /// It stands for a stretch in which nothing changes.
    is_fold: bool,
}

impl Column {
    fn plain(cycle: usize) -> Self {
        Self { cycle, is_fold: false }
    }
}

fn cycle(time: Cycles) -> usize {
    time.0 as usize
}

/// Whether a micro-op waits so long to retire that it is drawn as `-~R`. Such a wait says only that an older
/// instruction is slow, and would otherwise fill most of the chart.
pub fn has_folded_retirement(timed: &TimedOp) -> bool {
    cycle(timed.retired) > cycle(timed.finished) + SHORTEST_FOLD
}

fn shown_retirement(timed: &TimedOp) -> Cycles {
    if has_folded_retirement(timed) { timed.finished + Cycles(2.0) } else { timed.retired }
}

impl Chart {
    pub fn new(ops: &[TimedOp]) -> Self {
        let stages =
            ops.iter().flat_map(|timed| [timed.dispatched, timed.issued, timed.finished, shown_retirement(timed)]);
        let waits = ops.iter().flat_map(|timed| &timed.waits).map(|wait| wait.from);
        let mut events: Vec<_> = stages.chain(waits).map(cycle).collect();
        events.sort_unstable();
        events.dedup();
        let end = events.last().copied().unwrap_or(0);
        let mut columns = Vec::new();
        for (&event, &next) in events.iter().zip(events.iter().skip(1)) {
            if end >= UNFOLDED_COLUMNS && next - event > SHORTEST_FOLD + 2 {
                // A fold keeps two cycles before it and one after.
                let fold = Column { cycle: event + 2, is_fold: true };
                columns.extend([Column::plain(event), Column::plain(event + 1), fold, Column::plain(next - 1)]);
            } else {
                columns.extend((event..next).map(Column::plain));
            }
        }
        columns.push(Column::plain(end));
        if columns.len() <= MOST_COLUMNS {
            return Self { columns, scale: 1 };
        }
        let scale = (end + 1).div_ceil(MOST_COLUMNS);
        Self { columns: (0..=end).step_by(scale).map(Column::plain).collect(), scale }
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn has_folds(&self) -> bool {
        self.columns.iter().any(|column| column.is_fold)
    }

    pub fn column(&self, time: Cycles) -> usize {
        self.columns.partition_point(|column| column.cycle <= cycle(time)).saturating_sub(1)
    }

    /// Each number starts over its cycle.
    pub fn ruler(&self) -> String {
        let mut ruler = String::new();
        for (column, &Column { cycle, is_fold }) in self.columns.iter().enumerate() {
            let number = cycle.to_string();
            let is_clear = self.columns.iter().skip(column).take(number.len() + 1).all(|column| !column.is_fold);
            let is_due = column == 0 || self.columns[column - 1].is_fold || cycle % (RULER_STEP * self.scale) == 0;
            if ruler.len() > column {
                continue;
            } else if is_fold {
                ruler.push(FOLD);
            } else if is_due && is_clear && !ruler.ends_with(|last: char| last.is_ascii_digit()) {
                ruler += &number;
            } else {
                ruler.push(' ');
            }
        }
        ruler
    }

    fn span(&self, from: Cycles, until: Cycles) -> Range<usize> {
        self.column(from)..self.column(until)
    }

    /// `is_write` marks a retired store's write to the cache.
    pub fn row(&self, timed: &TimedOp, is_write: bool) -> Styled {
        let mut cells = vec![' '; self.width()];
        let retired = shown_retirement(timed);
        cells[self.span(timed.finished, retired)].fill('-');
        if has_folded_retirement(timed) {
            cells[self.column(timed.finished + Cycles::ONE)] = FOLD;
        }
        for wait in &timed.waits {
            cells[self.span(wait.from, wait.until)].fill(match wait.reason {
                WaitReason::Dispatch(_) | WaitReason::Queue => 'b',
                WaitReason::Input { .. } => '=',
                WaitReason::Port { .. } => 'p',
            });
        }
        let running = if is_write { 'w' } else { 'e' };
        cells[self.span(timed.issued, timed.finished)].fill(running);
        if !is_write {
            cells[self.column(timed.dispatched)] = 'D';
            cells[self.column(retired)] = 'R';
        }
        if timed.finished > timed.issued || is_write {
            cells[self.column(timed.issued)] = running;
        }
        for (cell, column) in cells.iter_mut().zip(&self.columns) {
            if column.is_fold && *cell != ' ' {
                *cell = FOLD;
            }
        }
        let tone = |cell: char| match cell {
            'e' | 'w' => Tone::Better,
            'p' => Tone::Worse,
            'b' => Tone::Warning,
            'D' | 'R' => Tone::Strong,
            '=' => Tone::Plain,
            _ => Tone::Muted,
        };
        let runs = cells.chunk_by(|&a, &b| tone(a) == tone(b));
        Styled(runs.map(|run| (tone(run[0]), run.iter().collect())).collect())
    }
}
