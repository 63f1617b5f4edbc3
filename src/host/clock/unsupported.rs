//! Lets the program build for hosts that it cannot measure on. `cpu::check_isa` turns every request away first.

use super::{Routine, Ticks};

pub const CHAIN_CYCLES: u64 = 1;
pub const BURST_SLOTS: u64 = 1;

pub use no_routine as add_chain;
pub use no_routine as call_repeatedly;
pub use no_routine as load_after_slow_store;
pub use no_routine as portless_burst;

pub unsafe extern "C" fn no_routine(_: u64, _: u64) -> u64 {
    unreachable!()
}

pub fn now() -> Ticks {
    unreachable!()
}

pub unsafe fn time(_: Routine, _: u64, _: u64) -> Ticks {
    unreachable!()
}

pub fn least_unshared_width() -> f64 {
    unreachable!()
}

pub unsafe fn flush_denormals() {}
