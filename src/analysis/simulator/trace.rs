//! A run into the steady state that keeps the timing of every micro-op.

use std::ops::Range;

use super::flat::FlatLoop;
use super::pipeline::Pipeline;
use super::{MOST_DOUBLINGS, Millicycles, OpTiming, TOLERANCE, settling, start_of, steady_pace};
use crate::analysis::{Analysis, Bounds, Options};
use crate::units::Cycles;
use crate::uop::{Dependency, Program};

/// A large loop is run for fewer iterations, to keep about this many timings.
const MOST_TIMINGS: usize = 100_000;

pub struct Trace {
    /// Each iteration's micro-ops in turn.
    pub timings: Vec<OpTiming>,
    /// Per iteration, in the steady state.
    pub cycles: Cycles,
    /// When each iteration is complete.
    ends: Vec<Millicycles>,
}

impl Trace {
    /// Runs for as long as the longest run behind a prediction. `None` if that takes too many cycles.
    pub fn of(program: &Program, dependencies: &[Dependency]) -> Option<Self> {
        Self::run(program, dependencies, &Analysis::of(program, Options::default()).bounds, MOST_DOUBLINGS)
    }

    /// The same for as long as the shortest run, given the program's `bounds`.
    pub fn brief(program: &Program, dependencies: &[Dependency], bounds: &Bounds) -> Option<Self> {
        Self::run(program, dependencies, bounds, 0)
    }

    fn run(program: &Program, dependencies: &[Dependency], bounds: &Bounds, doublings: u32) -> Option<Self> {
        let mut flat = FlatLoop::new(program, dependencies)?;
        flat.is_chain_bound = bounds.is_set_by_chain();
        let longest = flat.shortest_run() << doublings;
        let iterations = longest.min(MOST_TIMINGS / flat.ops.len().max(1)).next_multiple_of(4).max(4);
        let mut pipeline = Pipeline::<true>::new(&flat);
        pipeline.timings.reserve(iterations * flat.ops.len());
        let mut ends = pipeline.run_until(iterations)?.to_vec();
        let chain = bounds.dependency;
        if flat.is_chain_bound && steady_pace(&ends) > chain.0 * (1.0 + TOLERANCE) && settling::keeps_pace(&flat, chain)
        {
            pipeline = Pipeline::settled(&flat);
            ends = pipeline.run_until(iterations)?.to_vec();
        }
        Some(Self { cycles: Cycles(steady_pace(&ends)), timings: pipeline.timings, ends })
    }

    /// One run from an empty pipeline. Its `cycles` are those until the last micro-op has finished.
    pub fn once(program: &Program, dependencies: &[Dependency]) -> Option<Self> {
        let flat = FlatLoop::new(program, dependencies)?;
        let mut pipeline = Pipeline::<true>::new(&flat);
        let ends = pipeline.run_until(1)?.to_vec();
        Some(Self { cycles: Cycles::from_ticks(pipeline.all_finished), timings: pipeline.timings, ends })
    }

    /// Up to `count` consecutive iterations of the steady state, whose pace is nearest to its mean.
    pub fn typical(&self, count: usize) -> Range<usize> {
        let total = self.ends.len();
        let count = count.min(total / 2);
        let usual = (self.cycles.0 * start_of(count) as f64).round() as Millicycles;
        let deviation = |&first: &usize| (self.ends[first + count - 1] - self.ends[first - 1]).abs_diff(usual);
        let first = (total / 2..=total - count).rev().min_by_key(deviation).unwrap_or(total / 2);
        first..first + count
    }
}
