//! One thing that was asked of a case, and how it came out.

use crate::diagnostic::Diagnostic;
use crate::host::Failure;
use crate::prediction::{Caveat, decimals_per_element};
use crate::units::{Cycles, Level, Line};

#[derive(Clone, Debug)]
pub enum Check {
    /// The prediction against `--max-cycles`.
    Cycles { predicted: Cycles, limit: Cycles },
    /// The prediction against `--max-cycles-per-element`.
    CyclesPerElement { predicted: f64, limit: f64 },
    /// The prediction's distance from the measurement against `--tolerance`, both in percent.
    Agreement { error: f64, tolerance: f64 },
    /// The same for a block's latency.
    LatencyAgreement { error: f64, tolerance: f64 },
    /// A limit that could not be judged fails, because a gate must pass only on evidence.
    NotJudged { limit: Limit, obstacles: Vec<Obstacle> },
    /// A packing kernel's output against the reference, on random bytes unless they are all `fill`.
    Packing { columns: usize, fill: Option<u8>, mismatch: Option<Mismatch> },
    /// The kernel or the model has an error.
    BadInput(Diagnostic),
    /// The code crashed or hung.
    Aborted(Failure),
}

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    MaxCycles(Cycles),
    MaxCyclesPerElement(f64),
    Tolerance(f64),
}

/// What keeps a limit from being judged.
#[derive(Clone, Debug)]
pub enum Obstacle {
    NoLoop,
    /// The model gives the loop no cost at all.
    NoCost,
    /// The code does not show how many elements an iteration handles.
    UnknownElements,
    Caveat(Caveat),
    /// An address on this line holds a name without a value.
    UnknownOffset(Line),
    /// Another path round the loop has a call on this line.
    BypassedCall(Line),
    /// Another path needs an extension that the CPU lacks.
    BypassedExtension {
        line: Line,
        extension: &'static str,
    },
    DoubtfulMeasurement,
    /// The prediction is for arrays in this level, and the measurement is not.
    OtherLevel(Level),
}

/// The first wrong byte of an output.
#[derive(Clone, Copy, Debug)]
pub struct Mismatch {
    pub offset: usize,
    pub written: u8,
    pub wanted: u8,
}

impl Check {
    pub fn passed(&self) -> bool {
        match self {
            Self::Cycles { predicted, limit } => is_within(predicted.0, 2, limit.0),
            Self::CyclesPerElement { predicted, limit } => {
                is_within(*predicted, decimals_per_element(*predicted), *limit)
            }
            Self::Agreement { error, tolerance } | Self::LatencyAgreement { error, tolerance } => error <= tolerance,
            Self::Packing { mismatch, .. } => mismatch.is_none(),
            Self::NotJudged { .. } | Self::BadInput(_) | Self::Aborted(_) => false,
        }
    }
}

/// A limit that was copied from a report, with its `decimals` or the four of JSON, holds.
fn is_within(predicted: f64, decimals: usize, limit: f64) -> bool {
    let as_shown = |decimals: usize| format!("{predicted:.decimals$}").parse().unwrap_or(predicted);
    predicted.min(as_shown(decimals)).min(as_shown(4)) <= limit
}
