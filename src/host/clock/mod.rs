//! Core cycles from a clock that ticks at a fixed rate.
//!
//! The core's frequency changes, and we have no performance counters. So a [`Gauge`] times a chain of additions whose
//! cycles are known: if 12,800 of them take 9,600 ticks, a cycle is 0.75 ticks just now. It also times a burst of
//! instructions that only the core's width limits, which shows whether another thread shares the core.
//!
//! A host architecture supplies these few routines in `native`.

#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg_attr(not(target_arch = "x86_64"), path = "unsupported.rs")]
mod native;

use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub use native::{call_repeatedly, flush_denormals, least_unshared_width, load_after_slow_store, now, time};

/// A reading of the fixed-rate clock, or the difference of two.
pub type Ticks = u64;

/// Code that can be timed. Its arguments are the number of trips and one more word.
pub type Routine = unsafe extern "C" fn(u64, u64) -> u64;

/// A function and its integer arguments, as `call_repeatedly` takes them.
#[repr(C)]
pub struct Invocation {
    pub entry: u64,
    pub arguments: [u64; 6],
}

/// The chain and the burst each take a few microseconds, which is long beside a step of the clock, and short beside a change of frequency.
const CHAIN_TRIPS: u64 = 128;
const BURST_TRIPS: u64 = 200;

/// The state of the core at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// This comes from a chain of dependent adds, which a sibling thread hardly slows.
    pub ticks_per_cycle: f64,
    /// This comes from instructions that need no port, which a busy sibling thread slows by half.
    pub ticks_per_slot: f64,
}

/// Takes [`Reading`]s. It is safe to use in the sandbox.
pub struct Gauge {
    /// The time of one trip of each routine, with the call and the clock's own cost.
    chain_overhead: f64,
    burst_overhead: f64,
}

impl Gauge {
    pub fn new() -> Self {
        Self { chain_overhead: overhead(native::add_chain), burst_overhead: overhead(native::portless_burst) }
    }

    pub fn read(&self) -> Reading {
        let per_step = |routine, trips, steps, overhead| {
            // SAFETY: our own routines touch no memory.
            let ticks = unsafe { time(routine, trips + 1, 0) };
            (ticks as f64 - overhead) / (trips * steps) as f64
        };
        Reading {
            ticks_per_slot: per_step(native::portless_burst, BURST_TRIPS, native::BURST_SLOTS, self.burst_overhead),
            ticks_per_cycle: per_step(native::add_chain, CHAIN_TRIPS, native::CHAIN_CYCLES, self.chain_overhead),
        }
    }
}

/// The ticks of a run of one trip. It is a mean, since some clocks advance in steps of dozens of ticks. The slowest
/// runs are left out, as an interrupt may have fallen in them.
fn overhead(routine: Routine) -> f64 {
    // SAFETY: our own routines touch no memory.
    let mut runs = [0; 32].map(|_| unsafe { time(routine, 1, 0) });
    runs.sort_unstable();
    let faster = &runs[..24];
    faster.iter().sum::<Ticks>() as f64 / faster.len() as f64
}

/// The first call takes two milliseconds.
pub fn ticks_per_nanosecond() -> f64 {
    static RATE: OnceLock<f64> = OnceLock::new();
    *RATE.get_or_init(|| {
        let (start_ticks, start) = both_clocks();
        std::thread::sleep(Duration::from_millis(2));
        let (end_ticks, end) = both_clocks();
        end_ticks.wrapping_sub(start_ticks) as f64 / (end - start).as_nanos() as f64
    })
}

/// Reads both clocks at the same moment. Of a few tries the quickest counts, in case we were interrupted in another.
fn both_clocks() -> (Ticks, Instant) {
    let tries = [(); 4].map(|()| (now(), Instant::now(), now()));
    let (ticks, instant, _) = tries.into_iter().min_by_key(|&(before, _, after)| after.wrapping_sub(before)).unwrap();
    (ticks, instant)
}
