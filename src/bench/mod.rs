//! What `workbench bench` does with a case, and the state that it ends in (docs/bench.md).

mod check;
mod selection;
mod verdict;
pub mod zip;

use std::fmt;
use std::str::FromStr;

pub use check::{Check, Limit, Obstacle};
pub use selection::{Pattern, Skip, SkipList};
pub use verdict::{CaseCaveat, NotRun, Reason, State, Summary, Verdict};

use crate::host::{Failure, Measurement};
use crate::isa::Flow;
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::Caveat;
use crate::units::{Cycles, Level};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    Correctness,
    #[default]
    Performance,
    Both,
}

impl Mode {
    pub fn checks(self) -> bool {
        self != Self::Performance
    }

    pub fn times(self) -> bool {
        self != Self::Correctness
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_uppercase().as_str() {
            "C" => Ok(Self::Correctness),
            "P" => Ok(Self::Performance),
            "CP" | "PC" => Ok(Self::Both),
            _ => Err("the modes are C (correctness), P (performance) and CP (both)"),
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Correctness => "C",
            Self::Performance => "P",
            Self::Both => "CP",
        })
    }
}

/// What is asked of a loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub mode: Mode,
    pub max_cycles: Option<Cycles>,
    pub max_cycles_per_element: Option<f64>,
    /// How far the prediction may be from the measured median, in percent of that median.
    pub tolerance: Option<f64>,
}

/// A prediction, as far as a limit needs it.
pub struct Predicted<'a> {
    /// With the arrays in `level`.
    pub cycles: Cycles,
    /// Only a block has one.
    pub latency: Option<Cycles>,
    pub cycles_per_element: Option<f64>,
    pub level: Level,
    pub caveats: &'a [Caveat],
    /// What [`obstacles_beside_path`] says of the loop.
    pub beside_path: Vec<Obstacle>,
}

/// What keeps a limit from being judged, although the prediction's own instructions are sound.
///
/// The path through a loop avoids calls, so in `if (p > 0) sum += log(p)` it skips all the work. A gate that passed on
/// that path would have judged nothing of interest. Nor would one whose loop was optimised away, so a block is judged
/// only if its function was named.
pub fn obstacles_beside_path(source: &Loop, model: &Model, names_function: bool) -> Vec<Obstacle> {
    if source.is_whole_file || source.is_block && !names_function {
        return vec![Obstacle::NoLoop];
    }
    if let Some(line) = source.unknown_offset {
        return vec![Obstacle::UnknownOffset(line)];
    }
    // Beside a square root instruction, compilers call `sqrt` only to set `errno` for a negative number.
    let has_root = source.body.iter().any(|statement| statement.instruction.mnemonic.contains("sqrt"));
    for statement in &source.bypassed {
        let instruction = &statement.instruction;
        let is_call = matches!(instruction.flow, Flow::Call(_)) || model.isa.waits_for_system(instruction);
        if is_call && !(has_root && statement.text.contains("sqrt")) {
            return vec![Obstacle::BypassedCall(statement.line)];
        }
        if let Some(extension) = model.missing_extensions(instruction).next() {
            return vec![Obstacle::BypassedExtension { line: statement.line, extension }];
        }
    }
    Vec::new()
}

impl Predicted<'_> {
    /// Why no limit can be judged by this figure. Empty if one can.
    fn obstacles(&self) -> Vec<Obstacle> {
        let mut obstacles = self.beside_path.clone();
        for caveat in self.caveats {
            if caveat.voids_figure() {
                obstacles.push(Obstacle::Caveat(caveat.clone()));
            }
        }
        if obstacles.is_empty() && self.cycles == Cycles::ZERO {
            obstacles.push(Obstacle::NoCost);
        }
        obstacles
    }

    fn check_per_element(&self, limit: f64) -> Check {
        let mut obstacles = self.obstacles();
        match self.cycles_per_element {
            Some(predicted) if obstacles.is_empty() => return Check::CyclesPerElement { predicted, limit },
            Some(_) => {}
            None => obstacles.push(Obstacle::UnknownElements),
        }
        Check::NotJudged { limit: Limit::MaxCyclesPerElement(limit), obstacles }
    }
}

impl Request {
    /// Checks the limits, whatever the mode. Calls `measure` only if the mode or a limit needs it.
    pub fn judge(self, predicted: &Predicted, measure: impl FnOnce() -> Result<Measurement, Failure>) -> Verdict {
        let mut obstacles = predicted.obstacles();
        let mut verdict = Verdict::default();
        if let Some(limit) = self.max_cycles {
            verdict.checks.push(if obstacles.is_empty() {
                Check::Cycles { predicted: predicted.cycles, limit }
            } else {
                Check::NotJudged { limit: Limit::MaxCycles(limit), obstacles: obstacles.clone() }
            });
        }
        if let Some(limit) = self.max_cycles_per_element {
            verdict.checks.push(predicted.check_per_element(limit));
        }
        if self.mode.times() || (self.tolerance.is_some() && obstacles.is_empty()) {
            verdict.record(measure());
        }
        if let Some(tolerance) = self.tolerance {
            let limit = Limit::Tolerance(tolerance);
            if verdict.measurement.as_ref().is_some_and(|measurement| !measurement.holds_for(predicted.level)) {
                obstacles.push(Obstacle::OtherLevel(predicted.level));
            }
            if !obstacles.is_empty() {
                verdict.checks.push(Check::NotJudged { limit, obstacles });
            } else if let Some(measurement) = &verdict.measurement {
                // Without a measurement, the verdict already says why there is none.
                let error = prediction_error(predicted.cycles, measurement.cycles.median).abs();
                verdict.checks.push(if measurement.is_trusted() {
                    Check::Agreement { error, tolerance }
                } else {
                    Check::NotJudged { limit, obstacles: vec![Obstacle::DoubtfulMeasurement] }
                });
                if let Some((predicted, measured)) = predicted.latency.zip(measurement.latency)
                    && measurement.is_trusted()
                {
                    let error = prediction_error(predicted, measured.median).abs();
                    verdict.checks.push(Check::LatencyAgreement { error, tolerance });
                }
            }
        }
        verdict
    }
}

/// How far the prediction is above the measurement, in percent.
pub fn prediction_error(predicted: Cycles, measured: Cycles) -> f64 {
    100.0 * (predicted - measured).0 / measured.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Doubt, FailureCause, Spread};

    fn measured(median: f64, doubts: &[Doubt]) -> Result<Measurement, Failure> {
        let cycles = Spread { median: Cycles(median), ..Spread::default() };
        Ok(Measurement { cycles, doubts: doubts.to_vec(), ..Measurement::default() })
    }

    #[test]
    fn each_outcome_has_its_state() {
        use {Mode::*, State::*};
        let crash = || Err(FailureCause::ClobberedRegister.into());
        let hang = || Err(FailureCause::Hang(std::time::Duration::from_secs(2)).into());
        let refusal = || Err(FailureCause::SystemCall.into());
        let table = [
            (Performance, Some(1.0), Some(1.0), measured(9.0, &[]), Failed, (2, 2)),
            (Performance, Some(3.0), Some(1.0), measured(3.0, &[]), Passed, (0, 2)),
            (Performance, None, None, measured(3.0, &[Doubt::UnsteadySpeed]), Mistrusted, (0, 0)),
            (Performance, None, None, crash(), Failed, (1, 1)),
            (Performance, None, None, hang(), Failed, (1, 1)),
            (Performance, None, None, refusal(), Unimplemented, (0, 0)),
            (Correctness, None, None, crash(), Untested, (0, 0)),
            (Correctness, Some(3.0), None, crash(), Passed, (0, 1)),
            (Correctness, None, Some(25.0), measured(4.0, &[]), Passed, (0, 1)),
            (Correctness, Some(3.0), Some(24.0), measured(4.0, &[]), Failed, (1, 2)),
            (Correctness, None, Some(1.0), measured(3.0, &[Doubt::UnsteadySpeed]), Failed, (1, 1)),
            (Both, None, None, measured(4.0, &[]), Passed, (0, 0)),
            (Both, Some(2.0), None, measured(4.0, &[Doubt::UnsteadySpeed]), Failed, (1, 1)),
            (Both, Some(2.0), None, refusal(), Failed, (1, 1)),
            (Both, Some(3.0), None, refusal(), Unimplemented, (0, 1)),
        ];
        for (mode, limit, tolerance, result, state, counts) in table {
            let request = Request { mode, max_cycles: limit.map(Cycles), max_cycles_per_element: None, tolerance };
            let verdict = request.judge(
                &Predicted {
                    latency: None,
                    cycles: Cycles(3.0),
                    cycles_per_element: None,
                    level: Level::L1,
                    caveats: &[],
                    beside_path: Vec::new(),
                },
                || result,
            );
            assert_eq!((verdict.state(), (verdict.errors(), verdict.checks.len())), (state, counts), "{request:?}");
        }
    }

    #[test]
    fn a_limit_copied_from_a_report_holds() {
        let holds =
            |predicted: f64, limit| Check::Cycles { predicted: Cycles(predicted), limit: Cycles(limit) }.passed();
        assert!(holds(4.0 / 3.0, 1.33) && holds(2.0 / 3.0, 0.6667) && holds(1.125, 1.12));
        assert!(!holds(4.0 / 3.0, 1.32) && !holds(3.01, 3.0));
    }
}
