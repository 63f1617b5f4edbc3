//! Where the user is in the four panes.

use std::cell::Cell;
use std::sync::Arc;

use super::live::Arrival;
use super::query::Query;
use super::{CommandError, SIDEWAYS_STEP, Target, cycle};
use crate::isa::Instruction;
use crate::model::{FormSummary, Model};
use crate::tui::cache::Shared;
use crate::tui::follow::follow_row;
use crate::tui::keymap::{PaneCommand, Step};
use crate::tui::rows::{Row, RowKind, SourceRows};
use crate::tui::worker::Snapshot;
use crate::units::{InstructionId, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Source,
    Ports,
    Model,
    Bytecode,
}

impl Pane {
    /// In the order that Tab visits them.
    const ALL: [Self; 4] = [Self::Source, Self::Ports, Self::Model, Self::Bytecode];

    fn after(self, step: isize) -> Self {
        Self::ALL[cycle(self as usize, step, Self::ALL.len())]
    }
}

/// Scroll positions. They are cells because drawing keeps them in range, since only it knows the sizes.
#[derive(Default)]
pub struct Scroll {
    pub source_top: Cell<usize>,
    pub source_left: Cell<usize>,
    pub first_port: Cell<usize>,
    pub model_top: Cell<usize>,
    pub listing_top: Cell<usize>,
    pub listing_left: Cell<usize>,
}

#[derive(Default)]
pub struct PaneState {
    /// Those of the snapshot on screen.
    source_rows: Option<Arc<SourceRows>>,
    /// An index into `rows()`.
    cursor: usize,
    pub focus: Pane,
    /// The focused pane is the only one shown.
    pub zoomed: bool,
    pub unfolded: bool,
    /// The Bytecode pane shows machine code rather than micro-ops.
    pub machine_code: bool,
    /// A search hit, which the Model pane shows until the cursor moves.
    pub pinned: Option<(Shared<Model>, FormSummary)>,
    /// The pattern whose matches are marked.
    pub query: Option<Query>,
    pub scroll: Scroll,
}

impl PaneState {
    pub fn run(&mut self, command: PaneCommand, snapshot: Option<&Snapshot>) -> Result<(), CommandError> {
        match command {
            PaneCommand::NextPane => self.focus = self.focus.after(1),
            PaneCommand::PreviousPane => self.focus = self.focus.after(-1),
            PaneCommand::NextInChain => self.next_in_chain(snapshot)?,
            PaneCommand::ToggleListing => self.machine_code = !self.machine_code,
            PaneCommand::ToggleFolding => self.toggle_folding(),
            PaneCommand::Zoom => self.zoomed = !self.zoomed,
        }
        Ok(())
    }

    pub fn rows(&self) -> &[Row] {
        self.source_rows.as_ref().map_or(&[], |rows| if self.unfolded { &rows.unfolded } else { &rows.folded })
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The row under the cursor.
    pub fn row(&self) -> Option<&Row> {
        self.rows().get(self.cursor)
    }

    /// The statement under the cursor, as an index into the loop's body.
    pub fn statement(&self) -> Option<usize> {
        self.row()?.statement()
    }

    /// The instruction under the cursor, for an edit of its figures.
    pub fn instruction(&self, snapshot: Option<&Snapshot>) -> Result<Instruction, CommandError> {
        let (snapshot, index) = snapshot.zip(self.statement()).ok_or(CommandError::NoInstruction)?;
        Ok(Instruction::clone(&snapshot.source.get().body[index].instruction))
    }

    /// Takes over the rows of the `snapshot` that is now on screen, and keeps the cursor on its instruction.
    pub(super) fn follow(&mut self, arrival: &Arrival, snapshot: Option<&Snapshot>) {
        let texts = |panes: &Self| panes.rows().iter().map(|row| row.text.clone()).collect::<Vec<_>>();
        let kernel_changed = matches!(arrival, Arrival::SameLoop { kernel_changed: true, .. });
        let before = kernel_changed.then(|| texts(self));
        self.source_rows = snapshot.map(|snapshot| snapshot.rows.clone());
        if let Some(before) = before {
            self.place_cursor(follow_row(&before, self.cursor, &texts(self)));
        }
        match arrival {
            Arrival::OtherLoop => {
                self.scroll = Scroll::default();
                self.place_cursor(self.rows().iter().position(|row| row.statement().is_some()).unwrap_or(0));
            }
            Arrival::SameLoop { cpu_changed: true, .. } => {
                self.pinned = None;
                self.scroll.first_port.set(0);
            }
            Arrival::SameLoop { cpu_changed: false, .. } | Arrival::Nothing => {}
        }
        if let (Some(query), Some(snapshot)) = (&mut self.query, snapshot) {
            query.run(snapshot);
        }
    }

    /// Has the Model pane show `form` from its top, or with `None` the instruction under the cursor.
    pub fn pin(&mut self, form: Option<(Shared<Model>, FormSummary)>) {
        self.pinned = form;
        self.scroll.model_top.set(0);
    }

    fn place_cursor(&mut self, row: usize) {
        self.cursor = row.min(self.rows().len().saturating_sub(1));
        self.pin(None);
    }

    pub fn go_to_statement(&mut self, index: usize) {
        if let Some(row) = self.rows().iter().position(|row| row.statement() == Some(index)) {
            self.place_cursor(row);
        }
    }

    pub fn go_to_line(&mut self, line: Line) {
        if let Some(row) = self.rows().iter().position(|row| row.line == line) {
            self.place_cursor(row);
        }
    }

    /// Moves within `pane`, which need not have the focus.
    pub fn step(&mut self, step: Step, pane: Pane) {
        let (position, distance) = match (step, pane) {
            (Step::Rows(rows), Pane::Source | Pane::Ports | Pane::Bytecode) => return self.move_cursor(rows),
            (Step::Rows(rows), Pane::Model) => (&self.scroll.model_top, rows),
            (Step::Sideways(direction), Pane::Source) => (&self.scroll.source_left, direction * SIDEWAYS_STEP),
            (Step::Sideways(direction), Pane::Bytecode) => (&self.scroll.listing_left, direction * SIDEWAYS_STEP),
            (Step::Sideways(direction), Pane::Ports | Pane::Model) => (&self.scroll.first_port, direction),
        };
        position.update(|position| position.saturating_add_signed(distance));
    }

    /// Moves by about `distance` rows, stepping over labels and headings.
    fn move_cursor(&mut self, distance: isize) {
        let rows = self.rows();
        let Some(last) = rows.len().checked_sub(1) else { return };
        let target = self.cursor.saturating_add_signed(distance).min(last);
        let is_stop =
            |&row: &usize| !matches!(rows[row].kind, RowKind::Label | RowKind::Invocation | RowKind::Quote(_));
        let below = (target..=last).find(is_stop);
        let above = (0..=target).rfind(is_stop);
        let nearest = if distance < 0 { above.or(below) } else { below.or(above) };
        self.place_cursor(nearest.unwrap_or(target));
    }

    pub fn click(&mut self, under: &[Target]) {
        for &target in under {
            match target {
                Target::Pane(pane) => self.focus = pane,
                Target::Row(row) => self.place_cursor(row),
                Target::Statement(index) => self.go_to_statement(index),
                Target::ViewRow(_) | Target::Offset(_) | Target::Popup | Target::Item(_) | Target::Key(_) => {}
            }
        }
    }

    /// Takes back one thing at a time: the marks of a query, the zoom, and then the focus.
    pub fn back(&mut self) {
        if self.query.is_some() {
            self.query = None;
        } else if self.zoomed {
            self.zoomed = false;
        } else {
            self.pinned = None;
            self.focus = Pane::Source;
        }
    }

    /// Marks what matches `text`, and goes to the first match unless the cursor is on one.
    pub fn set_query(&mut self, text: String, snapshot: Option<&Snapshot>) {
        let earlier = self.query.take();
        if text.trim().is_empty() {
            return;
        }
        let mut query = Query::new(text, earlier);
        if let Some(snapshot) = snapshot {
            query.run(snapshot);
        }
        if !query.hits.iter().any(|hit| Some(hit.instruction) == self.statement())
            && let Some(first) = query.hits.first()
        {
            self.go_to_statement(first.instruction);
        }
        self.query = Some(query);
    }

    fn next_in_chain(&mut self, snapshot: Option<&Snapshot>) -> Result<(), CommandError> {
        let prediction = &snapshot.ok_or(CommandError::NoChain)?.prediction;
        let analysis = &prediction.analysis;
        if analysis.chains.is_empty() && !prediction.is_block() {
            return Err(CommandError::NoChain);
        }
        // A block's critical path takes the place of the slowest chain.
        let is_on_it = |at: usize| match analysis.chains.first() {
            Some(chain) => chain.slowest.contains(&InstructionId::new(at)),
            None => analysis.instructions[at].on_critical_path,
        };
        let rows = self.rows();
        let mut onwards = (1..=rows.len()).map(|step| (self.cursor + step) % rows.len());
        if let Some(row) = onwards.find(|&row| rows[row].statement().is_some_and(is_on_it)) {
            self.place_cursor(row);
        }
        Ok(())
    }

    fn toggle_folding(&mut self) {
        let old = self.row().cloned();
        self.unfolded = !self.unfolded;
        let Some(old) = old else { return };
        let same = self.rows().iter().position(|row| row.line == old.line && row.kind == old.kind);
        self.place_cursor(same.unwrap_or_else(|| self.rows().partition_point(|row| row.line < old.line)));
    }
}
