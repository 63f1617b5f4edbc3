//! Runs loops on this host's CPU, in a sandbox, and counts their cycles (docs/measuring.md).
//!
//! A measurement goes through these modules in turn:
//!
//! 1. `cpu` checks that the host has the loop's instruction set and extensions.
//! 2. `harness` turns the loop into a function that runs it a given number of times, on data that we make up.
//! 3. `sampling` calls that function in child processes, which `sandbox` confines, and times it with `clock`.
//! 4. `statistics` drops the samples that were disturbed, and `speeds` compares the children with each other.
//!
//! The result is a [`Measurement`], which lists every [`Doubt`] about its figures, or else a [`Failure`].
//! `function` uses the same sandbox to call a function once and see what it writes.

#![cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), allow(dead_code))]

mod arena;
mod clock;
mod cpu;
mod failure;
pub mod function;
mod harness;
mod measurement;
mod sampling;
mod sandbox;
mod speeds;
mod statistics;
mod store_bypass;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod tests;

pub use cpu::{check_isa, has_extension};
pub use failure::{Failure, FailureCause, Forbidden, SandboxError, SandboxStage};
use harness::{CODE_ADDRESS, Harness};
pub use measurement::{Disturbance, Doubt, Effort, Measurement, Note, Spread};
use sampling::Benchmark;

use crate::isa::Isa;
use crate::kernel::{Linked, Loop};

/// Whether an instruction uses the divider, whose time can depend on the data.
pub fn divides(mnemonic: &str) -> bool {
    mnemonic.contains("div") || mnemonic.contains("sqrt") && !mnemonic.contains("rsqrt")
}

/// Blocks for little more than `effort.time_limit`, or for two seconds if the loop hangs.
pub fn measure(kernel: &Loop, isa: Isa, effort: Effort) -> Result<Measurement, Failure> {
    let harness = prepare(kernel, isa)?;
    let benchmark = Benchmark {
        memory: &harness.memory(),
        routine: entry(),
        max_trips: harness.max_trips,
        iterations_per_trip: harness.iterations_per_trip,
    };
    let mut measurement = sampling::measure(&benchmark, effort).map_err(|stop| {
        let mut failure = stop.explain(|address| harness.line_at(address));
        if let FailureCause::Crash { on_made_up_data, .. } = &mut failure.cause {
            *on_made_up_data = true;
        }
        failure
    })?;
    if store_bypass::is_missed_by(kernel) {
        measurement.doubts.insert(0, Doubt::StoreBypassDisabled);
    }
    measurement.doubts.extend(harness.doubts);
    measurement.notes.extend(harness.notes);
    Ok(measurement)
}

/// The machine code for a [`function::Function`].
pub fn link(isa: Isa, function: &[Linked]) -> Result<Vec<u8>, Failure> {
    cpu::check_isa(isa)?;
    harness::link(function)
}

fn prepare(kernel: &Loop, isa: Isa) -> Result<Harness, Failure> {
    cpu::check_isa(isa)?;
    cpu::check_extensions(kernel)?;
    Harness::build(kernel, isa)
}

/// The harness's code, as a function.
fn entry() -> clock::Routine {
    // SAFETY: it is called only in the child, which has code there.
    unsafe { std::mem::transmute(CODE_ADDRESS as *const ()) }
}
