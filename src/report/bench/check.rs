//! The checks of a case, and the reasons for its state, in words.

use std::fmt::{self, Display, Formatter};

use crate::bench::{CaseCaveat, Check, Limit, NotRun, Obstacle, Reason, Skip, State, Summary};
use crate::prediction::Caveat;
use crate::report::levels::per_element;

impl Display for Check {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let relation = if self.passed() { "within" } else { "over" };
        match self {
            Self::Cycles { predicted, limit } => {
                write!(f, "the prediction of {predicted:.2} is {relation} --max-cycles {limit}")
            }
            Self::CyclesPerElement { predicted, limit } => {
                write!(
                    f,
                    "the prediction of {} is {relation} --max-cycles-per-element {limit}",
                    per_element(*predicted)
                )
            }
            Self::Agreement { error, tolerance } => {
                write!(f, "the prediction is off by {error:.1}%, {relation} --tolerance {tolerance}")
            }
            Self::LatencyAgreement { error, tolerance } => {
                write!(f, "the predicted latency is off by {error:.1}%, {relation} --tolerance {tolerance}")
            }
            Self::NotJudged { limit, obstacles } => {
                let obstacles: Vec<String> = obstacles.iter().map(ToString::to_string).collect();
                write!(f, "{limit} cannot be judged: {}", obstacles.join("; "))
            }
            Self::Packing { columns, fill, mismatch } => {
                match mismatch {
                    None => f.write_str("the output matches the reference")?,
                    Some(it) => write!(f, "byte {} of the output is {}, not {},", it.offset, it.written, it.wanted)?,
                }
                match fill {
                    None => write!(f, " for {columns} columns of random bytes"),
                    Some(fill) => write!(f, " for {columns} columns of {fill:#x} bytes"),
                }
            }
            Self::BadInput(error) => error.fmt(f),
            Self::Aborted(failure) => failure.fmt(f),
        }
    }
}

impl Display for Limit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::MaxCycles(limit) => write!(f, "--max-cycles {limit}"),
            Self::MaxCyclesPerElement(limit) => write!(f, "--max-cycles-per-element {limit}"),
            Self::Tolerance(percent) => write!(f, "--tolerance {percent}"),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLoop => {
                f.write_str("the file has no loop (to judge a block, give --function or --lines, or mark it)")
            }
            Self::NoCost => f.write_str("the model gives this loop no cost"),
            Self::UnknownElements => f.write_str("the elements of an iteration cannot be told (give --elements N)"),
            Self::OtherLevel(level) => write!(f, "the prediction is for arrays in {level}, and the measurement is not"),
            Self::Caveat(caveat @ (Caveat::CannotRun { .. } | Caveat::NoSuchLevel { .. })) => caveat.fmt(f),
            Self::Caveat(caveat) => write!(f, "the prediction {caveat}"),
            Self::UnknownOffset(line) => write!(f, "an offset on line {line} has no known value"),
            Self::BypassedCall(line) => {
                write!(
                    f,
                    "the predicted path avoids the call on line {line} (if that is right, give the path with --lines)"
                )
            }
            Self::BypassedExtension { line, extension } => {
                write!(f, "line {line}, on another path, needs {extension}, which this CPU lacks")
            }
            Self::DoubtfulMeasurement => f.write_str("the measurement is mistrusted"),
        }
    }
}

impl Check {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Cycles { .. } => "max_cycles",
            Self::CyclesPerElement { .. } => "max_cycles_per_element",
            Self::Agreement { .. } => "tolerance",
            Self::LatencyAgreement { .. } => "latency_tolerance",
            Self::NotJudged { .. } => "not_judged",
            Self::Packing { .. } => "packing",
            Self::BadInput(_) => "bad_input",
            Self::Aborted(_) => "aborted",
        }
    }
}

impl Display for Reason<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::FailedCheck(check) => check.fmt(f),
            Self::NotRun(NotRun::Skipped(Skip { name, word })) => write!(f, "{name} matches --skip-impl {word}"),
            Self::NotRun(NotRun::Unimplemented(failure)) => failure.fmt(f),
            Self::Doubt(doubt) => doubt.fmt(f),
            Self::NothingToCheck => {
                f.write_str("nothing to check: give --max-cycles, --max-cycles-per-element or --tolerance")
            }
        }
    }
}

impl Reason<'_> {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::FailedCheck(Check::Aborted(failure)) | Self::NotRun(NotRun::Unimplemented(failure)) => {
                failure.cause.kind()
            }
            Self::FailedCheck(check) => check.kind(),
            Self::NotRun(NotRun::Skipped(_)) => "skipped",
            Self::Doubt(doubt) => doubt.kind(),
            Self::NothingToCheck => "nothing_to_check",
        }
    }
}

impl Display for CaseCaveat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prediction(caveat) => write!(f, "prediction: {caveat}"),
            Self::StandIn { cpu, arch } => write!(f, "{cpu} has no model of its own, so {arch} stands in for it"),
            Self::OtherHost { host, modelled } => {
                let host = host.as_deref().unwrap_or("a CPU that has no bundled model");
                write!(f, "measured on {host}, but predicted for {modelled}")
            }
        }
    }
}

impl CaseCaveat {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Prediction(caveat) => caveat.kind(),
            Self::StandIn { .. } => "stand_in",
            Self::OtherHost { .. } => "other_host",
        }
    }
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "PASSED",
            Self::Failed => "FAILED",
            Self::Skipped => "SKIPPED",
            Self::Mistrusted => "MISTRUSTED",
            Self::Unimplemented => "UNIMPLEMENTED",
            Self::Untested => "UNTESTED",
        }
    }
}

/// Writes `tests:2 passed:1 failed:1 skipped:0`, and so on for each state.
impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "tests:{}", self.cases())?;
        for state in State::ALL {
            write!(f, " {}:{}", state.name().to_lowercase(), self.cases_in(state))?;
        }
        Ok(())
    }
}
