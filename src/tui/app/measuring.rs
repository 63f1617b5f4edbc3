//! Measuring the loop on screen: with its arrays where the headline has them, or at a range of sizes.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{App, CommandError, JobResult, Tried};
use crate::analysis::Data;
use crate::host::{self, Effort, Failure, Measurement};
use crate::input::host_mismatch;
use crate::kernel::Loop;
use crate::report::levels::size;
use crate::report::memory::MeasuredSize;
use crate::tui::views::memory;
use crate::tui::worker::{LoopRef, Snapshot};
use crate::units::Level;

/// A sweep has a size in the middle of each level, and these multiples of each cache's size, to show where it ends.
const AROUND_A_CACHE: [f64; 2] = [0.75, 2.0];

pub struct Measured {
    source: LoopRef,
    /// Where the arrays were asked to be.
    data: Data,
    result: Result<Measurement, Failure>,
}

/// The results for one loop, oldest first, with at most one for each level or size.
#[derive(Clone, Default)]
pub struct Measurements {
    results: Vec<Arc<Measured>>,
    /// The latest trials of advice.
    pub tried: Option<Arc<Tried>>,
}

/// A measurement at several sizes. Each is a job of its own, so that its point is plotted at once.
pub struct Sweep {
    source: LoopRef,
    /// Each with its size in bytes. The first is being measured.
    waiting: VecDeque<(Data, u64)>,
    count: usize,
}

impl Measurements {
    fn forget(&mut self, data: Data) {
        self.results.retain(|old| old.data != data);
    }

    fn add(&mut self, measured: Measured) {
        self.forget(measured.data);
        self.results.retain(|old| is_same_loop(&old.source, &measured.source));
        self.results.push(Arc::new(measured));
    }

    /// The results outlive a change of model, and edits around the loop.
    fn of_loop(&self, shown: &Snapshot) -> &[Arc<Measured>] {
        if self.results.first().is_some_and(|first| is_same_loop(&first.source, &shown.source)) {
            &self.results
        } else {
            &[]
        }
    }

    /// The result for the loop on screen, with its arrays where the headline has them.
    pub fn of(&self, shown: &Snapshot) -> Option<&Result<Measurement, Failure>> {
        let wanted = shown.prediction.placement.data();
        Some(&self.of_loop(shown).iter().find(|measured| measured.data == wanted)?.result)
    }

    /// The figure to show beside the headline. It comes with the level that it was taken in, if that is another.
    pub fn beside_headline(&self, shown: &Snapshot) -> Option<(&Measurement, Option<Level>)> {
        let measurement = self.of(shown)?.as_ref().ok()?;
        let level = shown.prediction.placement.level;
        Some((measurement, (!measurement.holds_for(level)).then(|| measurement.level())))
    }

    /// Every figure for the loop on screen, by size.
    pub fn by_size(&self, shown: &Snapshot) -> Vec<MeasuredSize> {
        let mut sizes = Vec::new();
        for measured in self.of_loop(shown) {
            let Ok(measurement) = &measured.result else { continue };
            // Whatever fits in L1 is run in the same way.
            let bytes = measurement.working_set.map(|set| set.bytes).or_else(|| host::caches()?.size_inside(Level::L1));
            let Some(bytes) = bytes else { continue };
            let stands_for = if let Data::Level(level) = measured.data { Some(level) } else { None };
            let (cycles, is_trusted) = (measurement.cycles.median, measurement.is_trusted());
            sizes.push(MeasuredSize { bytes, stands_for, cycles, is_trusted });
        }
        sizes.sort_by_key(|measured| measured.bytes);
        sizes
    }

    /// Why there is no measured figure, or what to hold against it.
    pub fn caveats(&self, shown: &Snapshot) -> Vec<String> {
        let results = || self.of_loop(shown).iter().map(|measured| &measured.result);
        let mut caveats = Vec::new();
        if let Some(Err(failure)) = self.of(shown) {
            caveats.push(format!("cannot measure: {failure}"));
        }
        if results().any(Result::is_ok) {
            caveats.extend(host_mismatch(&shown.model).iter().map(ToString::to_string));
        }
        if let Some(Ok(measurement)) = self.of(shown) {
            caveats.extend(measurement.doubts.iter().map(|doubt| format!("mistrusted: {doubt}")));
        }
        caveats
    }

    /// The caveats, then the figures in full and how the loop was run, then the figures for other sizes.
    pub(super) fn notes(&self, shown: &Snapshot) -> Vec<String> {
        let mut notes = self.caveats(shown);
        if let Some(Ok(measurement)) = self.of(shown) {
            notes.push(format!("measured: {}", crate::report::bench::in_full(measurement)));
            notes.extend(measurement.notes.iter().map(|note| format!("measured: {note}")));
        }
        for Measured { data, result, .. } in self.of_loop(shown).iter().map(Arc::as_ref) {
            match result {
                _ if *data == shown.prediction.placement.data() => {}
                Err(failure) => notes.push(format!("cannot measure at {data}: {failure}")),
                Ok(measurement) => {
                    notes.push(format!("measured at {data}: {}", crate::report::bench::in_full(measurement)));
                    notes.extend(measurement.doubts.iter().map(|doubt| format!("mistrusted at {data}: {doubt}")));
                }
            }
        }
        notes
    }
}

impl App {
    /// In the Memory view this starts a sweep, or stops the one that is running.
    pub(super) fn measure(&mut self) -> Result<(), CommandError> {
        let shown = self.live.snapshot().ok_or(CommandError::NoLoopToMeasure)?;
        let (source, placement) = (shown.source.clone(), shown.prediction.placement);
        if !self.shows_memory() || shown.prediction.footprint.arrays.is_empty() {
            self.measurements.forget(placement.data());
            self.jobs.add("measuring", move || {
                let isa = source.kernel.isa;
                let result = host::measure_as_predicted(source.get(), isa, placement, Effort::THOROUGH, &mut |_| true);
                JobResult::Measured(Box::new(Measured { source, data: placement.data(), result }))
            });
        } else if self.sweep.take().is_some() {
            self.shell.say("Stopped measuring.");
        } else {
            let waiting = sizes_to_sweep(host::caches().ok_or(CommandError::UnknownCaches)?);
            self.sweep = Some(Sweep { source, count: waiting.len(), waiting });
            self.measure_next_size();
        }
        Ok(())
    }

    pub(super) fn finish_measuring(&mut self, measured: Measured) {
        let is_awaited = |sweep: &mut Sweep| sweep.waiting.front().is_some_and(|&(data, _)| data == measured.data);
        if let Some(mut sweep) = self.sweep.take_if(is_awaited) {
            sweep.waiting.pop_front();
            let is_shown = self.live.snapshot().is_some_and(|shown| is_same_loop(&shown.source, &sweep.source));
            let failure = measured.result.as_ref().err();
            if let Some(failure) = failure {
                self.shell.say(format!("Cannot measure at {}: {failure}", measured.data));
            }
            if is_shown && !sweep.waiting.is_empty() && failure.is_none_or(Failure::is_about_size) {
                self.sweep = Some(sweep);
                self.measure_next_size();
            }
        }
        self.measurements.add(measured);
        if self.shows_memory() {
            self.live.ask_again();
        }
    }

    pub fn shows_memory(&self) -> bool {
        self.view().is_some_and(|open| *open.view == memory::VIEW)
    }

    fn measure_next_size(&mut self) {
        let Some(Sweep { source, waiting, count }) = &self.sweep else { return };
        let Some(&(data, bytes)) = waiting.front() else { return };
        let title = format!("measuring {}/{count}, {}", count - waiting.len() + 1, size(bytes));
        let source = source.clone();
        self.jobs.add(title, move || {
            let result = host::measure_at(source.get(), source.kernel.isa, data, Effort::QUICK, &mut |_| true);
            JobResult::Measured(Box::new(Measured { source, data, result }))
        });
    }
}

/// In ascending order, each with its bytes.
fn sizes_to_sweep(caches: &host::Caches) -> VecDeque<(Data, u64)> {
    let mut sizes = Vec::new();
    for level in Level::ALL {
        sizes.extend(caches.size_inside(level).map(|bytes| (Data::Level(level), bytes)));
        let Some(capacity) = caches.size(level) else { continue };
        for bytes in AROUND_A_CACHE.map(|factor| (factor * capacity as f64) as u64) {
            if caches.level_of(bytes) != Level::L1 {
                sizes.push((Data::Size(bytes), bytes));
            }
        }
    }
    let limit = host::memory_limit();
    sizes.retain(|&(_, bytes)| bytes <= limit);
    sizes.sort_by_key(|&(_, bytes)| bytes);
    sizes.into()
}

fn is_same_loop(a: &LoopRef, b: &LoopRef) -> bool {
    a == b || steps(a.get()).eq(steps(b.get()))
}

/// What two loops must share for one measurement to hold for both. Lines count too, since doubts name them.
fn steps(source: &Loop) -> impl Iterator<Item = impl PartialEq> {
    source.body.iter().map(|statement| (statement.line, statement.taken, &statement.instruction))
}
