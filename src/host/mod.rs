//! Runs loops on this host's CPU, in a sandbox, and counts their cycles (docs/measuring.md).
//!
//! A measurement goes through these modules in turn:
//!
//! 1. `cpu` checks that the host has the loop's instruction set and extensions.
//! 2. `harness` turns the loop into a function that runs it a given number of times, on data that we make up.
//! 3. `sampling` calls that function in child processes, which `sandbox` confines, and times it with `clock`.
//! 4. `statistics` drops the samples that were disturbed, and `speeds` compares the children with each other.
//!
//! On arrays beyond L1, `working_set` chooses their size, `arrays` fills them, and `passes` takes the place of `sampling`.
//!
//! `block` takes these steps three times for a block, to find its throughput and its latency.
//!
//! The result is a [`Measurement`], which lists every [`Doubt`] about its figures, or else a [`Failure`].
//! `function` uses the same sandbox to call a function once and see what it writes. `trial` runs a loop and its
//! rewrite, to measure the gain and compare their results.

#![cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), allow(dead_code))]

mod arena;
mod arrays;
mod block;
mod clock;
mod cpu;
mod failure;
pub mod function;
mod harness;
mod measurement;
mod passes;
mod sampling;
mod sandbox;
mod speeds;
mod statistics;
mod store_bypass;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod tests;
mod trial;
mod working_set;

use arena::Placed;
pub use cpu::{check_isa, has_extension};
pub use failure::{Failure, FailureCause, Forbidden, SandboxError, SandboxStage, Uncovered};
pub use harness::{Agreement, Difference, Float, Spot, Unchecked, Verdict};
use harness::{CODE_ADDRESS, Harness};
pub use measurement::{Disturbance, Doubt, Effort, Measurement, Note, Spread};
use sampling::Benchmark;
use sandbox::Stop;
pub use trial::{Timing, Trial, try_advice};
pub use working_set::{Caches, WorkingSet, caches, has_huge_pages, memory_limit};

use crate::analysis::Data;
use crate::isa::Isa;
use crate::kernel::{Linked, Loop};
use crate::prediction::{ChosenBy, Placement};
use crate::units::Level;

/// Whether an instruction uses the divider, whose time can depend on the data.
pub fn divides(mnemonic: &str) -> bool {
    mnemonic.contains("div") || mnemonic.contains("sqrt") && !mnemonic.contains("rsqrt")
}

/// Blocks for little more than `effort.time_limit`, or for two seconds if the loop hangs.
pub fn measure(kernel: &Loop, isa: Isa, effort: Effort) -> Result<Measurement, Failure> {
    measure_at(kernel, isa, Data::Level(Level::L1), effort, &mut |_| true)
}

/// Like [`measure`], on arrays in a level of this host or of a total size. Beyond L1, `progress` is told a few times a
/// second what share is done, and returns whether to go on.
pub fn measure_at(
    kernel: &Loop,
    isa: Isa,
    data: Data,
    effort: Effort,
    progress: &mut dyn FnMut(f64) -> bool,
) -> Result<Measurement, Failure> {
    cpu::check_isa(isa)?;
    cpu::check_extensions(kernel)?;
    let working_set = working_set::choose(data)?;
    if kernel.is_block {
        if working_set.is_some() {
            return Err(FailureCause::CannotCover(Uncovered::Block).into());
        }
        let mut measurement = block::measure(kernel, isa, effort)?;
        if store_bypass::is_missed_by(kernel) {
            measurement.doubts.insert(0, Doubt::StoreBypassDisabled);
        }
        return Ok(measurement);
    }
    let harness = Harness::build(kernel, isa, working_set.map(|set| set.bytes))?;
    let memory = harness.memory();
    let benchmark = benchmark(&harness, &memory);
    let timed = match &harness.arrays {
        Some(arrays) => passes::measure(&benchmark, arrays, effort, progress),
        None => sampling::measure(&benchmark, effort).map(Some),
    };
    let timed = timed.map_err(|stop| explain(stop, &harness))?;
    let mut measurement = timed.ok_or(FailureCause::Cancelled)?;
    match (working_set, &harness.arrays) {
        (Some(set), Some(arrays)) => {
            measurement.working_set = Some(WorkingSet { bytes: arrays.bytes, ..set });
            if !has_huge_pages() {
                measurement.notes.push(Note::SmallPages);
            }
        }
        (Some(_), None) => measurement.notes.push(Note::NoArrays),
        (None, _) => {}
    }
    if store_bypass::is_missed_by(kernel) {
        measurement.doubts.insert(0, Doubt::StoreBypassDisabled);
    }
    measurement.doubts.extend(harness.doubts);
    measurement.notes.extend(harness.notes);
    if was_evicted(kernel, isa, &measurement) {
        measurement.doubts.push(Doubt::Evicted);
    }
    Ok(measurement)
}

fn benchmark<'a>(harness: &Harness, memory: &'a [Placed<'a>]) -> Benchmark<'a> {
    Benchmark {
        memory,
        routine: entry(),
        max_trips: harness.max_trips,
        iterations_per_trip: harness.iterations_per_trip,
    }
}

fn explain(stop: Stop, harness: &Harness) -> Failure {
    let mut failure = stop.explain(|address| harness.line_at(address));
    if let FailureCause::Crash { on_made_up_data, .. } = &mut failure.cause {
        *on_made_up_data = true;
    }
    failure
}

/// A chase comes back to a line so seldom that other cores can evict it from the L3 that they share. It then gets slower
/// still, and never wins the cache back. Its time is then over a third of the way from L2's to memory's.
fn was_evicted(kernel: &Loop, isa: Isa, measurement: &Measurement) -> bool {
    if measurement.level() != Level::L3 || !measurement.notes.contains(&Note::RandomCycle) {
        return false;
    }
    let cycles_in =
        |level| measure_at(kernel, isa, Data::Level(level), Effort::QUICK, &mut |_| true).map(|it| it.cycles.min);
    let (Ok(near), Ok(far)) = (cycles_in(Level::L2), cycles_in(Level::Memory)) else { return false };
    far > near * 2.0 && measurement.cycles.median > near + (far - near) / 3.0
}

/// Like [`measure_at`], with the arrays where a prediction takes them to be.
///
/// A size that the code shows was not asked for, so it must not keep the loop from being measured. It is cut to one that
/// is well in memory, and a loop that cannot cover it runs in L1.
pub fn measure_as_predicted(
    kernel: &Loop,
    isa: Isa,
    placement: Placement,
    effort: Effort,
    progress: &mut dyn FnMut(f64) -> bool,
) -> Result<Measurement, Failure> {
    let mut data = placement.data();
    if placement.chosen_by != ChosenBy::Code {
        return measure_at(kernel, isa, data, effort, progress);
    }
    if let (Some(bytes), Some(enough)) = (placement.bytes, caches().and_then(|it| it.size_inside(Level::Memory))) {
        data = Data::Size(bytes.min(enough));
    }
    match measure_at(kernel, isa, data, effort, progress) {
        Err(failure) if failure.is_about_size() => {
            let mut measurement = measure(kernel, isa, effort)?;
            measurement.notes.push(Note::OnlyInL1(failure.cause));
            Ok(measurement)
        }
        result => result,
    }
}

/// The machine code for a [`function::Function`].
pub fn link(isa: Isa, function: &[Linked]) -> Result<Vec<u8>, Failure> {
    cpu::check_isa(isa)?;
    harness::link(function)
}

/// The harness's code, as a function.
fn entry() -> clock::Routine {
    // SAFETY: it is called only in the child, which has code there.
    unsafe { std::mem::transmute(CODE_ADDRESS as *const ()) }
}
