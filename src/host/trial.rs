//! Puts advice to the test on this host: times the loop with and without it, and compares the results.

use std::sync::Mutex;
use std::time::Duration;

use super::{Effort, Failure, Measurement, Unchecked, Verdict, harness, measure, measure_as_predicted};
use crate::advice::Advice;
use crate::isa::Isa;
use crate::kernel::Loop;
use crate::prediction::Prediction;
use crate::units::Cycles;

/// A loop has several pieces of advice, so each gets less time than a lone measurement does.
const EFFORT: Effort = Effort { samples: 100, time_limit: Duration::from_secs(1) };

/// Measurements disturb each other, so threads take turns.
static TURN: Mutex<()> = Mutex::new(());

#[derive(Clone, Debug)]
pub struct Trial {
    pub timing: Result<Timing, Failure>,
    pub verdict: Verdict,
}

/// Both loops in their steady state, with their arrays in the same level.
#[derive(Clone, Debug)]
pub struct Timing {
    pub old: Measurement,
    pub new: Measurement,
    /// How many of the old iterations a new one does.
    iterations: f64,
}

impl Timing {
    pub fn before(&self) -> Cycles {
        self.old.cycles.median
    }

    /// The time for the work of one iteration of the original loop.
    pub fn after(&self) -> Cycles {
        self.new.cycles.median / self.iterations
    }

    pub fn is_trusted(&self) -> bool {
        self.old.is_trusted() && self.new.is_trusted()
    }
}

/// A trial for each piece of advice for `source` that comes with a new loop.
pub fn try_advice(source: &Loop, prediction: &Prediction, isa: Isa, advice: &[Advice]) -> Vec<Option<Trial>> {
    let _turn = TURN.lock();
    let as_predicted = |version: &Loop| measure_as_predicted(version, isa, prediction.placement, EFFORT, &mut |_| true);
    let mut original = None;
    let mut time = |version: &Loop, iterations: f64| {
        let mut old = original.get_or_insert_with(|| as_predicted(source)).clone()?;
        // The lines of the new loop are not the file's.
        let mut new = as_predicted(version).map_err(|failure| failure.cause)?;
        if new.level() != old.level() {
            old = measure(source, isa, EFFORT)?;
            new = measure(version, isa, EFFORT).map_err(|failure| failure.cause)?;
        }
        Ok(Timing { old, new, iterations })
    };
    let try_one = |advice: &Advice| {
        if let Some(recompiled) = &advice.recompiled {
            let iterations = recompiled.prediction.footprint.work.elements? / prediction.footprint.work.elements?;
            let timing = time(&recompiled.source, iterations);
            return Some(Trial { timing, verdict: Verdict::Unchecked(Unchecked::Recompiled) });
        }
        let rewrite = advice.rewrite.as_ref()?;
        let timing = time(&rewrite.source, rewrite.iterations as f64);
        Some(Trial { timing, verdict: harness::compare(source, rewrite, isa) })
    };
    advice.iter().map(try_one).collect()
}
