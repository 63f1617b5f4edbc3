//! Whether loads may run ahead of earlier stores whose addresses are not yet known.
//!
//! They do on every x86-64 core, unless the mitigation for Spectre variant 4 (SSBD) is on. Then a loop that both stores
//! and loads can take many times as long. The kernel knows if it turned the mitigation on, but not if a hypervisor did,
//! so a probe is timed as well.

use std::sync::OnceLock;

use super::{clock, sandbox};
use crate::kernel::Loop;

const PROBE_TRIPS: u64 = 500;
/// The fastest run counts, since an interrupt or a cold predictor can only slow one.
const PROBE_RUNS: usize = 40;
/// A trip of the probe takes up to 4 cycles with bypass, or twice that beside a busy thread. Without, it takes over 16.
const BLOCKED_CYCLES: f64 = 13.0;

/// Whether the mitigation is on, and could change the time of this loop.
pub fn is_missed_by(kernel: &Loop) -> bool {
    static DISABLED: OnceLock<bool> = OnceLock::new();
    let stores = kernel.body.iter().any(|statement| statement.instruction.stores());
    let loads = kernel.body.iter().any(|statement| statement.instruction.loads());
    stores && loads && *DISABLED.get_or_init(|| sandbox::kernel_disables_store_bypass() || probe() > BLOCKED_CYCLES)
}

/// The cycles of one trip of [`clock::load_after_slow_store`].
fn probe() -> f64 {
    let gauge = clock::Gauge::new();
    let mut zeros = [0_u64; 16];
    let mut fastest = f64::INFINITY;
    for _ in 0..PROBE_RUNS {
        let before = gauge.read().ticks_per_cycle;
        // SAFETY: the routine touches the first and the last word of `zeros`, and leaves them zero.
        let ticks = unsafe { clock::time(clock::load_after_slow_store, PROBE_TRIPS, zeros.as_mut_ptr() as u64) };
        // An interrupt in one reading of the gauge would make the probe look fast.
        let ticks_per_cycle = before.min(gauge.read().ticks_per_cycle);
        fastest = fastest.min(ticks as f64 / ticks_per_cycle / PROBE_TRIPS as f64);
    }
    fastest
}
