//! The JSON of `bench --json`. Other programs rely on it: keys may be added, never changed.

use serde::Serialize;

use super::CaseReport;
use crate::bench::{CaseCaveat, Reason};
use crate::host::{Measurement, Note, Spread};
use crate::report::json::{Figure, line, rounded};
use crate::units::Level;

#[derive(Serialize)]
struct CaseJson<'a> {
    file: &'a str,
    state: &'static str,
    predicted: Option<Figure>,
    cycles_per_element: Option<f64>,
    data: Option<String>,
    measured: Option<Spread<Figure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    predicted_latency: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measured_latency: Option<Spread<Figure>>,
    measured_data: Option<Level>,
    measured_bytes: Option<u64>,
    nanoseconds: Option<Spread<f64>>,
    samples: Option<Samples>,
    number: usize,
    label: Option<&'a str>,
    function: Option<&'a str>,
    arch: Option<&'a str>,
    reason: Option<String>,
    reason_kinds: Vec<&'static str>,
    errors: usize,
    total: usize,
    checks: Vec<CheckJson>,
    caveats: Vec<String>,
    caveat_kinds: Vec<&'static str>,
    notes: Vec<String>,
    note_kinds: Vec<&'static str>,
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
        let verdict = &self.verdict;
        let measurement = verdict.measurement.as_ref();
        let notes: &[Note] = measurement.map_or(&[], |it| &it.notes);
        let reasons = verdict.reasons();
        let sentences: Vec<String> = reasons.iter().map(Reason::to_string).collect();
        let checks =
            verdict.checks.iter().map(|it| CheckJson { passed: it.passed(), kind: it.kind(), message: it.to_string() });
        let json = CaseJson {
            file: &self.file,
            state: verdict.state().name(),
            predicted: self.predicted.map(Figure),
            cycles_per_element: self.cycles_per_element.map(rounded),
            data: self.placement.map(|placement| placement.level.to_string()),
            measured: measurement.map(|it| it.cycles.map(Figure)),
            predicted_latency: self.latency.map(Figure),
            measured_latency: measurement.and_then(|it| it.latency).map(|latency| latency.map(Figure)),
            measured_data: measurement.map(Measurement::level),
            measured_bytes: measurement.and_then(|it| it.working_set).map(|set| set.bytes),
            nanoseconds: measurement.map(|it| it.nanoseconds.map(rounded)),
            samples: measurement.map(|it| Samples { clean: it.clean, taken: it.taken }),
            number: self.number,
            label: self.label.as_deref(),
            function: self.function.as_deref(),
            arch: self.arch.as_deref(),
            reason: if reasons.is_empty() { None } else { Some(sentences.join("; ")) },
            reason_kinds: reasons.iter().map(Reason::kind).collect(),
            errors: verdict.errors(),
            total: verdict.checks.len(),
            checks: checks.collect(),
            caveats: self.caveats.iter().map(CaseCaveat::to_string).collect(),
            caveat_kinds: self.caveats.iter().map(CaseCaveat::kind).collect(),
            notes: notes.iter().map(Note::to_string).collect(),
            note_kinds: notes.iter().map(Note::kind).collect(),
            repro: &self.repro,
        };
        line(&json)
    }
}
