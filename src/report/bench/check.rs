//! The checks of a case, and the reasons for its state, in words.

use std::fmt::{self, Display, Formatter};

use crate::bench::{Check, Limit, Obstacle, State, Verdict};
use crate::prediction::Caveat;

impl Display for Check {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let relation = if self.passed() { "within" } else { "over" };
        match self {
            Self::Cycles { predicted, limit } => {
                write!(f, "the prediction of {predicted:.2} is {relation} --max-cycles {limit}")
            }
            Self::Agreement { error, tolerance } => {
                write!(f, "the prediction is off by {error:.1}%, {relation} --tolerance {tolerance}")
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
            Self::Aborted(reason) => reason.fmt(f),
        }
    }
}

impl Display for Limit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::MaxCycles(limit) => write!(f, "--max-cycles {limit}"),
            Self::Tolerance(percent) => write!(f, "--tolerance {percent}"),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLoop => f.write_str("the file has no loop (to judge a block, mark it or give --lines)"),
            Self::NoCost => f.write_str("the model gives this loop no cost"),
            Self::Caveat(caveat @ Caveat::CannotRun { .. }) => caveat.fmt(f),
            Self::Caveat(caveat) => write!(f, "the prediction {caveat}"),
            Self::DoubtfulMeasurement => f.write_str("the measurement is mistrusted"),
        }
    }
}

/// The `kind` of a check in JSON.
pub fn kind(check: &Check) -> &'static str {
    match check {
        Check::Cycles { .. } => "max_cycles",
        Check::Agreement { .. } => "tolerance",
        Check::NotJudged { .. } => "not_judged",
        Check::Packing { .. } => "packing",
        Check::BadInput(_) => "bad_input",
        Check::Aborted(_) => "aborted",
    }
}

/// Why the state is not `PASSED`, the weightiest first.
pub fn reasons(verdict: &Verdict) -> Vec<String> {
    let mut reasons = Vec::new();
    for check in &verdict.checks {
        if !check.passed() {
            reasons.push(check.to_string());
        }
    }
    if let Some((_, reason)) = &verdict.not_run {
        reasons.push(reason.clone());
    }
    if let Some(measurement) = &verdict.measurement {
        reasons.extend(measurement.doubts.iter().cloned());
    }
    if verdict.state() == State::Untested {
        reasons.push("nothing to check: give --max-cycles or --tolerance".into());
    }
    reasons
}
