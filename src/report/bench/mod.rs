//! What was measured on this host: a case of `workbench bench` as text and as JSON, and calibration's findings.

mod calibration;
mod check;
mod json;
mod measurement;
mod repro;

use std::fmt::{self, Display, Formatter};

use bytesize::ByteSize;
pub use repro::command_line;

use super::levels::per_element;
use super::printable;
use crate::bench::{CaseCaveat, State, Verdict, prediction_error};
use crate::host::{Measurement, Spread, WorkingSet};
use crate::prediction::Placement;
use crate::units::{Cycles, Level};

#[derive(Default)]
pub struct CaseReport {
    /// Cases are numbered from 0, in the order of output.
    pub number: usize,
    pub file: String,
    pub label: Option<String>,
    pub function: Option<String>,
    /// The model of the prediction.
    pub arch: Option<String>,
    pub predicted: Option<Cycles>,
    /// The predicted latency of a block.
    pub latency: Option<Cycles>,
    pub cycles_per_element: Option<f64>,
    /// Where the prediction takes the arrays to be.
    pub placement: Option<Placement>,
    pub caveats: Vec<CaseCaveat>,
    pub verdict: Verdict,
    /// The shell command that runs this case alone.
    pub repro: String,
}

impl CaseReport {
    /// `dot.s:.L3`
    pub fn name(&self) -> String {
        self.label.as_ref().map_or_else(|| self.file.clone(), |label| format!("{}:{label}", self.file))
    }

    fn figures(&self) -> Option<String> {
        let predicted = self.predicted?;
        let mut line = self.name();
        if let Some(function) = &self.function
            && self.function != self.label
        {
            line += &format!(" in {function}");
        }
        line += &format!("  predicted {predicted:.2} {}", if self.latency.is_some() { "cy/run" } else { "cy/it" });
        if let Some(cycles) = self.cycles_per_element {
            line += &format!(" ({} per element)", per_element(cycles));
        }
        let level = self.placement.map_or(Level::L1, |placement| placement.level);
        if level != Level::L1 {
            line += &format!(" from {level}");
        }
        if let Some(arch) = &self.arch {
            line += &format!(" on {arch}");
        }
        if let Some(measurement) = &self.verdict.measurement {
            let median = measurement.cycles.median;
            line += &format!(", measured {median:.2}");
            if !measurement.holds_for(level) {
                line += " from L1";
            } else if measurement.is_trusted() {
                line += &error(predicted, median);
            } else {
                line += "?";
            }
        }
        Some(line)
    }

    fn latencies(&self) -> Option<String> {
        let predicted = self.latency?;
        let mut line = format!("latency predicted {predicted:.2}");
        if let Some(measurement) = &self.verdict.measurement
            && let Some(Spread { median, .. }) = measurement.latency
        {
            line += &format!(", measured {median:.2}");
            line += &if measurement.is_trusted() { error(predicted, median) } else { "?".into() };
        }
        Some(line)
    }
}

fn error(predicted: Cycles, measured: Cycles) -> String {
    format!(" (prediction {:+.1}%)", prediction_error(predicted, measured)).replace("-0.0", "+0.0")
}

/// The first line has the state and ends with the command; the rest is indented.
impl Display for CaseReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verdict = &self.verdict;
        let state = verdict.state();
        let reasons: Vec<String> = verdict.reasons().iter().map(ToString::to_string).collect();
        write!(f, "{}:{}", self.number, state.name())?;
        if state == State::Failed {
            write!(f, " (errors:{} total:{})", verdict.errors(), verdict.checks.len())?;
        } else if let Some(reason) = reasons.first() {
            write!(f, " ({})", printable(reason))?;
        }
        writeln!(f, " __REPRO: {}", self.repro)?;

        let mut lines: Vec<String> = self.figures().into_iter().chain(self.latencies()).collect();
        if let Some(measurement) = &verdict.measurement {
            lines.push(format!("cycles {}  {}", spread(measurement.cycles), samples(measurement)));
            lines.push(format!("ns     {}", spread(measurement.nanoseconds)));
            lines.extend(measurement.latency.map(|latency| format!("alone  {}", spread(latency))));
            if let Some(WorkingSet { level, bytes }) = measurement.working_set {
                lines.push(format!("data   {} of arrays, in this host's {level}", ByteSize(bytes)));
            }
        }
        // Unless the case failed, its first reason is already on the first line.
        let unsaid = reasons.iter().skip(usize::from(state != State::Failed));
        lines.extend(unsaid.map(|reason| format!("! {reason}")));
        lines.extend(self.caveats.iter().map(|caveat| format!("! {caveat}")));
        lines.extend(verdict.checks.iter().filter(|check| check.passed()).map(ToString::to_string));
        lines.extend(verdict.measurement.iter().flat_map(|it| &it.notes).map(|note| format!("note: {note}")));
        for line in &lines {
            writeln!(f, "  {}", printable(line))?;
        }
        Ok(())
    }
}

/// A measurement on one line.
pub fn in_full(measurement: &Measurement) -> String {
    let cycles = spread(measurement.cycles);
    let nanoseconds = measurement.nanoseconds.median;
    match measurement.latency {
        Some(latency) => {
            format!("{cycles} cy/run, {nanoseconds:.3} ns {}; latency {}", samples(measurement), spread(latency))
        }
        None => format!("{cycles} cy/it, {nanoseconds:.3} ns {}", samples(measurement)),
    }
}

fn spread(Spread { min, median, avg, max }: Spread<impl Display>) -> String {
    format!("min {min:.3}  median {median:.3}  avg {avg:.3}  max {max:.3}")
}

fn samples(measurement: &Measurement) -> String {
    format!("({} of {} samples clean)", measurement.clean, measurement.taken)
}
