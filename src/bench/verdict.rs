//! What came of a case, whatever its kind.

use super::{Check, Skip};
use crate::diagnostic::Diagnostic;
use crate::host::{Doubt, Failure, Measurement};
use crate::prediction::Caveat;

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
    pub const ALL: [Self; 6] =
        [Self::Passed, Self::Failed, Self::Skipped, Self::Mistrusted, Self::Unimplemented, Self::Untested];

    pub fn is_failure(self, allow_unimplemented: bool) -> bool {
        self == Self::Failed || (self == Self::Unimplemented && !allow_unimplemented)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub checks: Vec<Check>,
    pub measurement: Option<Measurement>,
    pub not_run: Option<NotRun>,
}

/// Why a case's code was not run.
#[derive(Clone, Debug)]
pub enum NotRun {
    Skipped(Skip),
    Unimplemented(Failure),
}

/// One reason why a case has not simply passed.
#[derive(Clone, Copy, Debug)]
pub enum Reason<'a> {
    FailedCheck(&'a Check),
    NotRun(&'a NotRun),
    Doubt(&'a Doubt),
    /// Nothing was measured, and no limit was given.
    NothingToCheck,
}

/// Something to hold against a case's prediction. It does not change the case's state.
#[derive(Clone, Debug)]
pub enum CaseCaveat {
    Prediction(Caveat),
    /// `cpu` has no model of its own, so the model `arch` was used.
    StandIn {
        cpu: String,
        arch: String,
    },
    /// The measurement is of another CPU than the prediction. `host` is `None` if no bundled model is near to it.
    OtherHost {
        host: Option<String>,
        modelled: String,
    },
}

impl Verdict {
    pub fn skipped(skip: Skip) -> Self {
        Self { not_run: Some(NotRun::Skipped(skip)), ..Self::default() }
    }

    /// For a case that could not even be loaded.
    pub fn failed(error: Diagnostic) -> Self {
        Self { checks: vec![Check::BadInput(error)], ..Self::default() }
    }

    pub fn record(&mut self, result: Result<Measurement, Failure>) {
        match result {
            Ok(measurement) => self.measurement = Some(measurement),
            Err(failure) => self.fail(failure),
        }
    }

    /// A crash or a hang counts as a failed check.
    pub fn fail(&mut self, failure: Failure) {
        if failure.is_fault_of_code() {
            self.checks.push(Check::Aborted(failure));
        } else {
            self.not_run = Some(NotRun::Unimplemented(failure));
        }
    }

    pub fn errors(&self) -> usize {
        self.checks.iter().filter(|check| !check.passed()).count()
    }

    pub fn state(&self) -> State {
        if self.errors() > 0 {
            return State::Failed;
        }
        match (&self.not_run, &self.measurement) {
            (Some(NotRun::Skipped(_)), _) => State::Skipped,
            (Some(NotRun::Unimplemented(_)), _) => State::Unimplemented,
            (None, Some(measurement)) if !measurement.is_trusted() => State::Mistrusted,
            (None, None) if self.checks.is_empty() => State::Untested,
            (None, _) => State::Passed,
        }
    }

    /// Why the state is not `Passed`. The weightiest reason comes first.
    pub fn reasons(&self) -> Vec<Reason<'_>> {
        let mut reasons = Vec::new();
        for check in &self.checks {
            if !check.passed() {
                reasons.push(Reason::FailedCheck(check));
            }
        }
        if let Some(not_run) = &self.not_run {
            reasons.push(Reason::NotRun(not_run));
        }
        if let Some(measurement) = &self.measurement {
            reasons.extend(measurement.doubts.iter().map(Reason::Doubt));
        }
        if self.state() == State::Untested {
            reasons.push(Reason::NothingToCheck);
        }
        reasons
    }
}

/// How many cases ended in each state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary([usize; State::ALL.len()]);

impl Summary {
    pub fn count(&mut self, state: State) {
        self.0[state as usize] += 1;
    }

    pub fn cases_in(&self, state: State) -> usize {
        self.0[state as usize]
    }

    /// Whether there were cases, and `--skip-impl` skipped all of them.
    pub fn all_skipped(&self) -> bool {
        self.cases() > 0 && self.cases_in(State::Skipped) == self.cases()
    }

    pub fn cases(&self) -> usize {
        self.0.iter().sum()
    }
}
