//! The JSON of `bench --json`. Other programs rely on it: keys may be added, never changed.

use serde::Serialize;

use super::{CaseReport, check};
use crate::host::Spread;
use crate::report::json::{Figure, line, rounded};

#[derive(Serialize)]
struct CaseJson<'a> {
    file: &'a str,
    state: &'static str,
    predicted: Option<Figure>,
    measured: Option<Spread<Figure>>,
    nanoseconds: Option<Spread<f64>>,
    samples: Option<Samples>,
    number: usize,
    label: Option<&'a str>,
    function: Option<&'a str>,
    arch: Option<&'a str>,
    reason: Option<String>,
    errors: usize,
    total: usize,
    checks: Vec<CheckJson>,
    caveats: &'a [String],
    notes: &'a [String],
    repro: &'a str,
}

#[derive(Serialize)]
struct CheckJson {
    passed: bool,
    kind: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Samples {
    clean: usize,
    taken: usize,
}

impl CaseReport {
    /// One line, with its end.
    pub fn json(&self) -> serde_json::Result<String> {
        let (verdict, measurement) = (&self.verdict, self.verdict.measurement.as_ref());
        let checks = verdict.checks.iter().map(|it| CheckJson {
            passed: it.passed(),
            kind: check::kind(it),
            message: it.to_string(),
        });
        let json = CaseJson {
            file: &self.file,
            state: verdict.state().name(),
            predicted: self.predicted.map(Figure),
            measured: measurement.map(|it| it.cycles.map(Figure)),
            nanoseconds: measurement.map(|it| it.nanoseconds.map(rounded)),
            samples: measurement.map(|it| Samples { clean: it.clean, taken: it.taken }),
            number: self.number,
            label: self.label.as_deref(),
            function: self.function.as_deref(),
            arch: self.arch.as_deref(),
            reason: Some(check::reasons(verdict).join("; ")).filter(|reason| !reason.is_empty()),
            errors: verdict.errors(),
            total: verdict.checks.len(),
            checks: checks.collect(),
            caveats: &self.caveats,
            notes: measurement.map_or(&[], |it| &it.notes),
            repro: &self.repro,
        };
        line(&json)
    }
}
