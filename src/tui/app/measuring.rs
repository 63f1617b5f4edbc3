//! Measuring the loop on screen.

use crate::host::{self, Effort, Failure, Measurement};
use crate::input::host_mismatch;
use crate::kernel::Loop;
use crate::tui::worker::{LoopRef, Snapshot};

pub struct Measured {
    source: LoopRef,
    result: Result<Measurement, Failure>,
}

#[derive(Default)]
pub struct Measurements {
    last: Option<Measured>,
}

impl Measurements {
    /// Forgets the last result, and returns the job that measures the loop that is `shown`.
    pub(super) fn begin(&mut self, shown: &Snapshot) -> impl FnOnce() -> Measured + use<> {
        self.last = None;
        let source = shown.source.clone();
        move || Measured { result: host::measure(source.get(), source.kernel.isa, Effort::THOROUGH), source }
    }

    pub(super) fn finish(&mut self, measured: Measured) {
        self.last = Some(measured);
    }

    /// The last result, if it is of the loop on screen. It outlives a change of model, and edits around the loop.
    pub fn of(&self, shown: &Snapshot) -> Option<&Result<Measurement, Failure>> {
        let Measured { source, result } = self.last.as_ref()?;
        (shown.source == *source || steps(shown.source.get()).eq(steps(source.get()))).then_some(result)
    }

    /// Why there is no measured figure, or what to hold against it.
    pub fn caveats(&self, shown: &Snapshot) -> Vec<String> {
        match self.of(shown) {
            None => Vec::new(),
            Some(Err(failure)) => vec![format!("cannot measure: {failure}")],
            Some(Ok(measurement)) => {
                let doubts = measurement.doubts.iter().map(|doubt| format!("mistrusted: {doubt}"));
                host_mismatch(&shown.model).iter().map(ToString::to_string).chain(doubts).collect()
            }
        }
    }

    /// The caveats, then the figures in full and how the loop was run.
    pub(super) fn notes(&self, shown: &Snapshot) -> Vec<String> {
        let mut notes = self.caveats(shown);
        if let Some(Ok(measurement)) = self.of(shown) {
            notes.push(format!("measured: {}", crate::report::bench::in_full(measurement)));
            notes.extend(measurement.notes.iter().map(|note| format!("measured: {note}")));
        }
        notes
    }
}

/// What two loops must share for one measurement to hold for both. Lines count too, since doubts name them.
fn steps(source: &Loop) -> impl Iterator<Item = impl PartialEq> {
    source.body.iter().map(|statement| (statement.line, statement.taken, &statement.instruction))
}
