//! What a measurement is asked for, and what comes of it.

use std::fmt;
use std::time::Duration;

use crate::units::{Cycles, Line};

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Sampling stops once this many samples are clean.
    pub samples: usize,
    /// How long to keep retrying on a busy host. The result is then given with a doubt.
    pub time_limit: Duration,
}

impl Effort {
    /// For thousands of probes.
    pub const QUICK: Self = Self { samples: 9, time_limit: Duration::from_millis(250) };
    /// For a figure that is shown to the user.
    pub const THOROUGH: Self = Self { samples: 300, time_limit: Duration::from_secs(3) };
}

/// A quantity over the samples that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Spread<T> {
    pub min: T,
    pub median: T,
    pub avg: T,
    pub max: T,
}

impl<T> Spread<T> {
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Spread<U> {
        Spread { min: convert(self.min), median: convert(self.median), avg: convert(self.avg), max: convert(self.max) }
    }
}

/// The time of one iteration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measurement {
    pub cycles: Spread<Cycles>,
    pub nanoseconds: Spread<f64>,
    /// How many samples nothing disturbed.
    pub clean: usize,
    pub taken: usize,
    /// Why the figures may be wrong. Any makes the case MISTRUSTED.
    pub doubts: Vec<String>,
    /// How the loop that ran differs from the one written.
    pub notes: Vec<String>,
}

impl Measurement {
    pub fn is_trusted(&self) -> bool {
        self.doubts.is_empty()
    }
}

/// Why there is no measurement.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// This host cannot run the loop.
    Unimplemented(Reason),
    /// It holds a call, a system call or a privileged instruction.
    Refused(Reason),
    Crashed(Reason),
    TimedOut(Reason),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// May quote the user's text.
    pub message: String,
    pub line: Option<Line>,
}

impl Reason {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None }
    }

    pub fn at(line: Line, message: impl Into<String>) -> Self {
        Self { message: message.into(), line: Some(line) }
    }
}

impl Failure {
    pub fn reason(&self) -> &Reason {
        let (Self::Unimplemented(reason) | Self::Refused(reason) | Self::Crashed(reason) | Self::TimedOut(reason)) =
            self;
        reason
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason().fmt(f)
    }
}

impl std::error::Error for Failure {}
