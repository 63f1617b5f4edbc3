//! A run into the steady state that keeps every micro-op's passage.

use std::ops::Range;

use super::pipeline::{Passage, Pipeline};
use super::plan::Plan;
use super::{CYCLE, MOST_CYCLES, MOST_DOUBLINGS, Ticks, rate};
use crate::units::Cycles;
use crate::uop::{Dependency, Program};

/// A large loop is run for fewer iterations, to keep about this many passages.
const MOST_PASSAGES: usize = 100_000;

pub struct Trace {
    /// Each iteration's micro-ops in turn.
    pub passages: Vec<Passage>,
    /// Per iteration, in the steady state.
    pub cycles: Cycles,
    /// When each iteration is complete.
    ends: Vec<Ticks>,
}

impl Trace {
    /// As long as the longest run behind a prediction. `None` if that takes too many cycles.
    pub fn of(program: &Program, dependencies: &[Dependency]) -> Option<Self> {
        let plan = Some(Plan::new(program, dependencies)).filter(|plan| plan.serial <= MOST_CYCLES * CYCLE)?;
        let longest = plan.shortest_run() << MOST_DOUBLINGS;
        let iterations = longest.min(MOST_PASSAGES / plan.steps.len().max(1)).next_multiple_of(4).max(4);
        let mut pipeline = Pipeline::<true>::new(&plan);
        let ends = (0..iterations).map(|_| Some(pipeline.iteration()).filter(|&end| end <= MOST_CYCLES * CYCLE));
        let ends: Vec<_> = ends.collect::<Option<_>>()?;
        Some(Self { cycles: Cycles(rate(&ends[iterations / 2..])), passages: pipeline.passages, ends })
    }

    /// Up to `count` consecutive iterations of the steady state, whose pace is nearest to its mean.
    pub fn typical(&self, count: usize) -> Range<usize> {
        let total = self.ends.len();
        let count = count.min(total / 2);
        let usual = (self.cycles.0 * (count as Ticks * CYCLE) as f64).round() as Ticks;
        let deviation = |&first: &usize| (self.ends[first + count - 1] - self.ends[first - 1]).abs_diff(usual);
        let first = (total / 2..=total - count).rev().min_by_key(deviation).unwrap_or(total / 2);
        first..first + count
    }
}
