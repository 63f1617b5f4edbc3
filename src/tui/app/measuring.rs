//! Measuring the loop on screen.

use std::sync::Arc;

use super::App;
use crate::host::{self, Effort, Failure, Measurement};
use crate::input::host_mismatch;
use crate::kernel::Loop;
use crate::tui::worker::LoopRef;

pub struct Measured {
    source: LoopRef,
    result: Result<Measurement, Failure>,
}

impl App {
    pub(super) fn measure(&mut self) {
        let Some(source) = self.snapshot.as_ref().map(|snapshot| snapshot.source.clone()) else {
            return self.notice = Some("There is no loop to measure.");
        };
        self.measured = None;
        let work =
            move || Measured { result: host::measure(source.get(), source.kernel.isa, Effort::THOROUGH), source };
        self.jobs.add("measuring", work, |app, measured| app.measured = Some(measured));
    }

    /// The last result, if it is of the loop on screen. It outlives a change of model, and edits around the loop.
    pub fn measurement(&self) -> Option<&Result<Measurement, Failure>> {
        let (shown, Measured { source, result }) = (&self.snapshot.as_ref()?.source, self.measured.as_ref()?);
        let is_identical = Arc::ptr_eq(&shown.kernel, &source.kernel) && shown.index == source.index;
        (is_identical || steps(shown.get()).eq(steps(source.get()))).then_some(result)
    }

    /// Why there is no measured figure, or what to hold against it.
    pub fn measurement_caveats(&self) -> Vec<String> {
        match self.measurement().zip(self.snapshot.as_ref()) {
            None => Vec::new(),
            Some((Err(failure), _)) => vec![format!("cannot measure: {failure}")],
            Some((Ok(measurement), snapshot)) => {
                let doubts = measurement.doubts.iter().map(|doubt| format!("mistrusted: {doubt}"));
                host_mismatch(&snapshot.model).iter().map(ToString::to_string).chain(doubts).collect()
            }
        }
    }

    /// The same, then the figures in full and how the loop was run.
    pub(super) fn measurement_notes(&self) -> Vec<String> {
        let mut notes = self.measurement_caveats();
        if let Some(Ok(measurement)) = self.measurement() {
            notes.push(format!("measured: {}", crate::report::bench::in_full(measurement)));
            notes.extend(measurement.notes.iter().map(|note| format!("measured: {note}")));
        }
        notes
    }
}

/// Lines count too, since doubts name them.
fn steps(source: &Loop) -> impl Iterator<Item = impl PartialEq> {
    source.body.iter().map(|statement| (statement.line, statement.taken, &statement.instruction))
}
