//! What came of a case, whatever its kind.

use std::fmt;

use super::Check;
use crate::diagnostic::Diagnostic;
use crate::host::{Failure, Measurement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Passed,
    Failed,
    Skipped,
    Mistrusted,
    Unimplemented,
    Untested,
}

impl State {
    const ALL: [Self; 6] =
        [Self::Passed, Self::Failed, Self::Skipped, Self::Mistrusted, Self::Unimplemented, Self::Untested];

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

    pub fn is_failure(self, allow_unimplemented: bool) -> bool {
        self == Self::Failed || (self == Self::Unimplemented && !allow_unimplemented)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub checks: Vec<Check>,
    pub measurement: Option<Measurement>,
    /// Why the case was not run: `Skipped` or `Unimplemented`, with the reason.
    pub not_run: Option<(State, String)>,
}

impl Verdict {
    pub fn skipped(reason: String) -> Self {
        Self { not_run: Some((State::Skipped, reason)), ..Self::default() }
    }

    /// For a case that could not even be loaded.
    pub fn failed(error: Diagnostic) -> Self {
        Self { checks: vec![Check::BadInput(error)], ..Self::default() }
    }

    pub fn record(&mut self, result: Result<Measurement, Failure>) {
        self.measurement = result.map_err(|failure| self.fail(failure)).ok();
    }

    /// A crash or a hang counts as a failed check.
    pub fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Unimplemented(reason) | Failure::Refused(reason) => {
                self.not_run = Some((State::Unimplemented, reason.to_string()));
            }
            Failure::Crashed(reason) | Failure::TimedOut(reason) => {
                self.checks.push(Check::Aborted(reason));
            }
        }
    }

    pub fn errors(&self) -> usize {
        self.checks.iter().filter(|check| !check.passed()).count()
    }

    pub fn state(&self) -> State {
        match (&self.not_run, &self.measurement) {
            _ if self.errors() > 0 => State::Failed,
            (Some((state, _)), _) => *state,
            (_, Some(measurement)) if !measurement.is_trusted() => State::Mistrusted,
            (_, None) if self.checks.is_empty() => State::Untested,
            _ => State::Passed,
        }
    }
}

/// How many cases ended in each state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary([usize; State::ALL.len()]);

impl Summary {
    pub fn count(&mut self, state: State) {
        self.0[state as usize] += 1;
    }

    /// Whether there were cases, and `--skip-impl` skipped all of them.
    pub fn all_skipped(&self) -> bool {
        self.cases() > 0 && self.0[State::Skipped as usize] == self.cases()
    }

    pub fn cases(&self) -> usize {
        self.0.iter().sum()
    }
}

/// `tests:2 passed:1 failed:1 skipped:0 ...`
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tests:{}", self.cases())?;
        State::ALL
            .iter()
            .try_for_each(|&state| write!(f, " {}:{}", state.name().to_lowercase(), self.0[state as usize]))
    }
}
