//! Measures a model's error on whole loops (docs/calibrate.md).
//!
//! `timing` times the bundled loops on this host, and [`Verification`] holds a model's predictions against those times,
//! or against a set that was saved earlier.

#[cfg(test)]
mod tests;
mod timing;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::timing::{Timings, time_loops};
use crate::analysis::Options;
use crate::bench::prediction_error;
use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::Isa;
use crate::kernel::{Kernel, Loop, Selection};
use crate::model::{Costs, Model};
use crate::prediction::Prediction;
use crate::units::{Cycles, Line};

/// The build script picks these from tests/measured, in an order in which any first few are of different kernels.
const BUNDLED_LOOPS: &str = include_str!(concat!(env!("OUT_DIR"), "/verify.jsonl"));
const HELD_OUT_KERNELS: &str = include_str!("../../tests/measured/held-out.txt");

/// A line of a set, as in tests/measured.
#[derive(Deserialize, Serialize)]
struct Record {
    id: String,
    cycles: f64,
    asm: String,
}

/// A loop with its time.
#[derive(Clone, Debug)]
pub struct TimedLoop {
    /// The kernel's name, a hyphen and the build.
    pub id: String,
    pub asm: String,
    pub isa: Isa,
    pub source: Loop,
    pub cycles: Cycles,
}

impl TimedLoop {
    fn read(line: &str) -> Result<Self, String> {
        let Record { id, cycles, asm } = serde_json::from_str(line)
            .map_err(|error| format!("this is no JSON object with `id`, `cycles` and `asm`: {error}"))?;
        if cycles <= 0.0 {
            return Err(format!("the `cycles` of {id} must be above 0"));
        }
        let mut kernel = Kernel::parse(asm.clone(), &Selection::default());
        if let Some(error) = kernel.diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error) {
            return Err(format!("the `asm` of {id} cannot be read: {}", error.message));
        }
        if kernel.loops.len() != 1 {
            return Err(format!("the `asm` of {id} must hold one loop, not {}", kernel.loops.len()));
        }
        Ok(Self { id, asm, isa: kernel.isa, source: kernel.loops.remove(0), cycles: Cycles(cycles) })
    }

    /// Whether it is a build of a kernel that no bundled model was tuned on.
    pub fn is_held_out(&self) -> bool {
        let kernel = self.id.split('-').next();
        HELD_OUT_KERNELS.lines().any(|name| Some(name) == kernel)
    }
}

/// The loops of a set, which are all of one instruction set. There is at least one.
pub fn read_set(text: &str) -> Result<Vec<TimedLoop>, Diagnostic> {
    let mut loops: Vec<TimedLoop> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if line.trim().is_empty() {
            continue;
        }
        let fail = |message| Diagnostic { line: Some(Line::from_index(index)), ..Diagnostic::error(message) };
        let timed = TimedLoop::read(line).map_err(fail)?;
        if let Some(first) = loops.first()
            && first.isa != timed.isa
        {
            return Err(fail(format!("{} is {}, but the loops before it are {}", timed.id, timed.isa, first.isa)));
        }
        loops.push(timed);
    }
    if loops.is_empty() {
        return Err(Diagnostic::error("the set has no loops"));
    }
    Ok(loops)
}

pub fn write_set(loops: &[TimedLoop]) -> serde_json::Result<String> {
    let mut text = String::new();
    for TimedLoop { id, asm, cycles, .. } in loops {
        text += &serde_json::to_string(&Record { id: id.clone(), cycles: cycles.0, asm: asm.clone() })?;
        text.push('\n');
    }
    Ok(text)
}

/// The loops to time. Their `cycles` are from other hosts.
pub fn bundled_loops() -> Result<Vec<TimedLoop>, Diagnostic> {
    read_set(BUNDLED_LOOPS)
}

/// Why a loop has no part in the error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    HostLacksExtension,
    ModelLacksExtension,
    /// Its time may depend on the data that we make up, or it cannot be set up to run in L1.
    DependsOnData,
    StoreBypassDisabled,
    /// No two undisturbed times agreed.
    Unsteady,
    CannotRun,
    OutOfTime,
}

/// A prediction beside its measurement.
pub struct Comparison<'a> {
    pub timed: &'a TimedLoop,
    pub prediction: Prediction,
}

impl Comparison<'_> {
    /// How far the prediction is above the measurement, in percent.
    pub fn error(&self) -> f64 {
        prediction_error(self.prediction.analysis.cycles, self.timed.cycles)
    }
}

/// The errors of some loops, in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub loops: usize,
    pub mean_error: f64,
    pub median_error: f64,
    /// The percentage of the loops whose error is at most 10%.
    pub within_10: f64,
}

pub struct Verification<'a> {
    /// The worst comes first.
    pub comparisons: Vec<Comparison<'a>>,
    /// How many loops each reason kept out.
    pub left_out: BTreeMap<LeftOut, usize>,
}

impl<'a> Verification<'a> {
    pub fn new(timings: &'a Timings, model: &Model) -> Self {
        let mut costs = Costs::new(model);
        let mut left_out = timings.left_out.clone();
        let mut comparisons = Vec::new();
        for timed in &timings.loops {
            let prediction = Prediction::among_many(&timed.source, &mut costs, Options::default());
            if prediction.missing_extensions().is_empty() {
                comparisons.push(Comparison { timed, prediction });
            } else {
                *left_out.entry(LeftOut::ModelLacksExtension).or_default() += 1;
            }
        }
        comparisons.sort_by(|a, b| b.error().abs().total_cmp(&a.error().abs()));
        Self { comparisons, left_out }
    }

    /// `None` if no loop `counts`.
    pub fn summary(&self, counts: impl Fn(&TimedLoop) -> bool) -> Option<Summary> {
        let counted = self.comparisons.iter().filter(|comparison| counts(comparison.timed));
        let errors: Vec<f64> = counted.map(|comparison| comparison.error().abs()).collect();
        let loops = errors.len();
        if loops == 0 {
            return None;
        }
        let close = errors.iter().filter(|&&error| error <= 10.0).count();
        Some(Summary {
            loops,
            mean_error: errors.iter().sum::<f64>() / loops as f64,
            median_error: errors[(loops - 1) / 2].midpoint(errors[loops / 2]),
            within_10: 100.0 * close as f64 / loops as f64,
        })
    }
}
