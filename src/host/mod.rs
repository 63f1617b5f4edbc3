//! Runs loops on this host's CPU, in a sandbox, and counts their cycles (docs/measuring.md).

#![cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), allow(dead_code))]

mod arena;
mod clock;
mod cpu;
pub mod function;
mod harness;
mod outcome;
mod sampling;
mod sandbox;
mod speeds;
mod statistics;
mod store_bypass;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod tests;

pub use cpu::{check_isa, has_extension};
use harness::{CODE_ADDRESS, Harness};
pub use outcome::{Effort, Failure, Measurement, Reason, Spread};
use sampling::Subject;

use crate::isa::Isa;
use crate::kernel::{Linked, Loop};

/// How the doubt about a loop that [`divides`] ends.
pub const DIVISION_DOUBT: &str = "the time of a division or square root can depend on data that we made up";

const STORE_BYPASS_DOUBT: &str = "speculative store bypass is disabled here (the SSBD mitigation of a container, kernel \
    or hypervisor), so loads wait for earlier stores";

pub fn divides(mnemonic: &str) -> bool {
    mnemonic.contains("div") || mnemonic.contains("sqrt") && !mnemonic.contains("rsqrt")
}

/// Blocks for little more than `effort.time_limit`, or for two seconds if the loop hangs.
pub fn measure(kernel: &Loop, isa: Isa, effort: Effort) -> Result<Measurement, Failure> {
    let harness = prepare(kernel, isa)?;
    let subject = Subject {
        memory: &harness.memory(),
        routine: entry(),
        word: 0,
        max_trips: harness.max_trips,
        iterations_per_trip: harness.iterations_per_trip,
    };
    let explain = |stop: sandbox::Stop| match stop.explain(|at| harness.line_at(at)) {
        Failure::Crashed(Reason { message, line }) => {
            Failure::Crashed(Reason { message: message + " (the loop ran on data that we made up)", line })
        }
        other => other,
    };
    let mut measurement = sampling::measure(&subject, effort).map_err(explain)?;
    if store_bypass::is_missed_by(kernel) {
        measurement.doubts.insert(0, STORE_BYPASS_DOUBT.into());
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

fn entry() -> clock::Routine {
    // SAFETY: it is called only in the child, which has code there.
    unsafe { std::mem::transmute(CODE_ADDRESS as *const ()) }
}
