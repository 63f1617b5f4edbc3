//! Runs a loop's micro-ops through a model of the pipeline until it reaches a steady state.
//!
//! The bounds on ports, chains and the front end each assume a perfect schedule. A real core has buffers of limited
//! size, binds a micro-op to a port before it knows which port will be free, and may issue in order. The simulator
//! finds out what that costs.
//!
//! ```text
//! fetch -> dispatch -> scheduler queue -> port -> retirement -> write to the cache (stores only)
//!          in order    waits for inputs   one micro-op a cycle   in order
//! ```
//!
//! # One micro-op at a time
//!
//! Most simulators step through the cycles, and search the queues in each. This one relies on the rule that a port
//! serves its oldest ready micro-op first. Nothing later in the program can then change when a micro-op issues, so
//! each can be taken through all the stages in one go, in program order:
//!
//! 1. It is dispatched in the first cycle that has a free slot, and room in each buffer that it needs (`stage`).
//! 2. A scheduler binds it to one of its ports, by the load on each at that moment (`scheduler`).
//! 3. It is ready when the last of its inputs arrives. Their producers are older, so those times are known.
//! 4. It issues in the first cycle from then on in which no older micro-op has reserved the port (`reservations`).
//! 5. Its instruction retires once all its micro-ops have finished and the instruction before has retired.
//!
//! # An example
//!
//! This core dispatches two slots a cycle and has four entries in its reorder buffer. A load takes 5 cycles, and a
//! multiplication takes 3 on the only multiplier.
//!
//! ```text
//!                          dispatched  ready  issued  finished  retired
//! 1  mov  (%rdi), %rax              0      0       0         5        5
//!    imul %r8, %rax                 0      5       5         8        8
//! 2  mov  (%rdi), %rax              1      0       1         6        8
//!    imul %r8, %rax                 1      6       6         9        9
//! 3  mov  (%rdi), %rax              5      0       5        10       10
//!    imul %r8, %rax                 8     10      10        13       13
//! ```
//!
//! Every bound allows an iteration in one cycle. But each instruction of the third iteration must wait until that of
//! the first has left the reorder buffer. Such lost cycles are counted by reason, and the reason with the most is
//! reported as the [`Stall`].
//!
//! # The steady state
//!
//! A run is long enough to fill the reorder buffer twice, and its second half gives the pace. If that is above the
//! bound, the run is doubled until two estimates agree, unless `settling` finds that the loss is an artefact of the
//! start. `checker` judges random runs by the hardware's rules.

#[cfg(test)]
pub mod checker;
mod estimate;
mod flat;
mod issue_rules;
mod pipeline;
mod reservations;
mod scheduler;
mod settling;
mod stage;
mod timing;
mod trace;

pub use self::estimate::Estimator;
pub use self::timing::{OpTiming, PortRequest, Stall, StallReason};
pub use self::trace::Trace;

use self::flat::FlatLoop;
use self::pipeline::Pipeline;
use crate::analysis::Bounds;
use crate::model::Core;
use crate::units::Cycles;
use crate::uop::{Dependency, Program};

/// A time in thousandths of a cycle, as [`Cycles::ticks`] gives it. Times of the type `usize` count whole cycles.
pub type Millicycles = i64;
pub const CYCLE: Millicycles = 1000;

/// Two estimates this close count as the same.
const TOLERANCE: f64 = 0.01;
const MOST_DOUBLINGS: u32 = 2;
/// The reservation table grows with the run, so a run that is longer than this is left to the bounds.
const LONGEST_RUN: Millicycles = 4_000_000 * CYCLE;

/// A loop that the pipeline runs more slowly than its bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slowdown {
    pub cycles: Cycles,
    /// What held dispatch up for longest.
    pub stall: Stall,
}

pub fn describes_pipeline(core: &Core) -> bool {
    core.dispatch_width.is_some() && (core.in_order || !core.schedulers.is_empty())
}

/// `None` if the loop reaches its bounds, if the model does not describe a pipeline, or if the run would be too long.
pub fn slowdown(program: &Program, dependencies: &[Dependency], bounds: &Bounds) -> Option<Slowdown> {
    if !describes_pipeline(&program.core) {
        return None;
    }
    let bound = bounds.highest();
    let mut flat = FlatLoop::new(program, dependencies)?;
    flat.is_chain_bound = bounds.is_set_by_chain();
    let mut pipeline = Pipeline::<false>::new(&flat);
    let mut estimate: Option<f64> = None;
    for doublings in 0..=MOST_DOUBLINGS {
        let pace = steady_pace(pipeline.run_until(flat.shortest_run() << doublings)?);
        if pace <= bound.0 * (1.0 + TOLERANCE) {
            return None;
        }
        if doublings == 0 && bounds.dependency == bound && settling::keeps_pace(&flat, bound) {
            return None;
        }
        let has_settled = estimate.is_some_and(|previous| (pace / previous - 1.0).abs() <= TOLERANCE);
        estimate = Some(pace);
        if has_settled {
            break;
        }
    }
    let cycles = Cycles((estimate? * 100.0).round() / 100.0);
    Some(Slowdown { cycles: cycles.max(bound), stall: pipeline.longest_stall() })
}

/// The cycles from the first dispatch into an empty pipeline until the last micro-op of one run has finished. `None` if
/// the run would be too long.
pub fn latency(program: &Program, dependencies: &[Dependency]) -> Option<Cycles> {
    let flat = FlatLoop::new(program, dependencies)?;
    let mut pipeline = Pipeline::<false>::new(&flat);
    pipeline.run_until(1)?;
    Some(Cycles::from_ticks(pipeline.all_finished))
}

/// The cycles per iteration in the second half of a run, given when each iteration ends.
///
/// Retirement comes in bursts, so this compares the mean of the last quarter with the mean of the third.
fn steady_pace(ends: &[Millicycles]) -> f64 {
    let second_half = &ends[ends.len() / 2..];
    let (earlier, later) = second_half.split_at(second_half.len() / 2);
    let difference = later.iter().sum::<Millicycles>() - earlier.iter().sum::<Millicycles>();
    difference as f64 / (earlier.len() * earlier.len()) as f64 / CYCLE as f64
}

/// The number of the cycle in which `time` falls. No time in a run is negative.
fn cycle_of(time: Millicycles) -> usize {
    time as usize / CYCLE as usize
}

pub fn start_of(cycle: usize) -> Millicycles {
    cycle as Millicycles * CYCLE
}
