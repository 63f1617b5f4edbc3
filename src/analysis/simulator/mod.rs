//! Runs the program through a model of the pipeline, cycle for cycle, until it reaches a steady state.
//!
//! Ports serve the oldest ready micro-op first, so nothing that comes later in the program can change when a micro-op
//! issues. That lets each be taken through dispatch, issue and retirement in one go, in program order, against tables
//! of the cycles that are already booked: no cycle is stepped through and no queue is searched.

mod bookings;
#[cfg(test)]
pub mod checker;
mod pipeline;
mod plan;
mod schedulers;
mod stage;
mod trace;

pub use self::pipeline::{Hold, Passage, Stall};
pub use self::trace::Trace;

use self::pipeline::Pipeline;
use self::plan::Plan;
use crate::model::Core;
use crate::units::Cycles;
use crate::uop::{Dependency, Program};

/// Thousandths of a cycle.
pub type Ticks = i64;
pub const CYCLE: Ticks = 1000;

/// Two estimates this close count as the same.
const TOLERANCE: f64 = 0.01;
const MOST_DOUBLINGS: u32 = 2;
/// The tables of booked cycles grow with the run, so a run that is longer than this is left to the bounds.
const MOST_CYCLES: Ticks = 4_000_000;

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

/// `None` if the loop reaches `bound`, or if the model does not describe a pipeline.
pub fn slowdown(program: &Program, dependencies: &[Dependency], bound: Cycles) -> Option<Slowdown> {
    if !describes_pipeline(&program.core) {
        return None;
    }
    let plan = Plan::new(program, dependencies);
    if plan.serial > MOST_CYCLES * CYCLE {
        return None;
    }
    let mut iterations = plan.shortest_run();
    let mut pipeline = Pipeline::<false>::new(&plan);
    let mut ends = Vec::new();
    let mut estimate = f64::NAN;
    for _ in 0..=MOST_DOUBLINGS {
        while ends.len() < iterations {
            ends.push(Some(pipeline.iteration()).filter(|&end| end <= MOST_CYCLES * CYCLE)?);
        }
        let previous = std::mem::replace(&mut estimate, rate(&ends[iterations / 2..]));
        if estimate <= bound.0 * (1.0 + TOLERANCE) {
            return None;
        }
        if (estimate / previous - 1.0).abs() <= TOLERANCE {
            break;
        }
        iterations *= 2;
    }
    Some(Slowdown { cycles: Cycles((estimate * 100.0).round() / 100.0).max(bound), stall: pipeline.longest_stall() })
}

/// The later half's mean against the earlier half's, which evens out bursts of retirement.
fn rate(ends: &[Ticks]) -> f64 {
    let (earlier, later) = ends.split_at(ends.len() / 2);
    let difference = later.iter().sum::<Ticks>() - earlier.iter().sum::<Ticks>();
    difference as f64 / (earlier.len() * earlier.len()) as f64 / CYCLE as f64
}
