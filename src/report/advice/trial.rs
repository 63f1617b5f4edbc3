//! What came of running both versions of a loop on this host.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::AdviceReport;
use crate::advice::Advice;
use crate::host::{Agreement, Difference, Float, Spot, Timing, Trial, Unchecked, Verdict};
use crate::input::host_mismatch;
use crate::report::json::{Figure, rounded};
use crate::report::levels::per_element;
use crate::report::styled::{Styled, Tone};
use crate::units::Level;

#[derive(Serialize)]
pub struct TrialJson {
    cycles_before: Option<Figure>,
    cycles_after: Option<Figure>,
    cycles_per_element_before: Option<f64>,
    cycles_per_element_after: Option<f64>,
    data: Option<Level>,
    trusted: bool,
    doubts: Vec<String>,
    not_timed: Option<String>,
    results: &'static str,
    results_message: String,
    tolerance: Option<f64>,
    largest_error: Option<f64>,
}

impl AdviceReport<'_> {
    /// `advice` must be one of this report's own.
    fn trial_of(&self, advice: &Advice) -> Option<&Trial> {
        let index = self.advised.advice.iter().position(|listed| std::ptr::eq(listed, advice))?;
        self.trials.get(index)?.as_ref()
    }

    pub(super) fn trial_json(&self, advice: &Advice) -> Option<TrialJson> {
        let Trial { timing, verdict } = self.trial_of(advice)?;
        let timed = timing.as_ref().ok();
        let (before, after) = (timed.map(Timing::before), timed.map(Timing::after));
        let elements = self.report.prediction.elements();
        let (results, error) = match verdict {
            Verdict::Agree(agreement) => ("agree", Some(agreement.largest_error)),
            Verdict::Differ { .. } => ("differ", None),
            Verdict::Unchecked(_) => ("unchecked", None),
        };
        Some(TrialJson {
            cycles_before: before.map(Figure),
            cycles_after: after.map(Figure),
            cycles_per_element_before: before.zip(elements).map(|(cycles, elements)| rounded(cycles.0 / elements)),
            cycles_per_element_after: after.zip(elements).map(|(cycles, elements)| rounded(cycles.0 / elements)),
            data: timed.map(|timing| timing.old.level()),
            trusted: timed.is_some_and(Timing::is_trusted),
            doubts: timed.map(|timing| self.doubts(timing)).unwrap_or_default(),
            not_timed: timing.as_ref().err().map(ToString::to_string),
            results,
            results_message: verdict.to_string(),
            tolerance: error.map(|error| error.map_or(0.0, |(_, float)| float.tolerance())),
            largest_error: error.map(|error| error.map_or(0.0, |(error, _)| error)),
        })
    }

    /// The measured gain beside the predicted one, and whether the results agree. It is empty if `advice` was not run.
    pub fn trial(&self, advice: &Advice) -> Vec<Styled> {
        let Some(Trial { timing, verdict }) = self.trial_of(advice) else { return Vec::new() };
        let mut rows = Vec::new();
        match timing {
            Ok(timing) => {
                rows.push(self.gain(advice, timing));
                rows.extend(self.doubts(timing).iter().map(|doubt| Styled::new(Tone::Warning, format!("! {doubt}"))));
            }
            Err(failure) if *verdict == Verdict::Unchecked(Unchecked::CannotRun(failure.clone())) => {
                return vec![Styled::new(Tone::Warning, format!("not measured or compared: {failure}"))];
            }
            Err(failure) => rows.push(Styled::new(Tone::Warning, format!("not measured: {failure}"))),
        }
        let mut row = match verdict {
            Verdict::Agree(_) => Styled::new(Tone::Better, verdict.to_string()),
            Verdict::Differ { .. } => Styled::new(Tone::Worse, format!("! {verdict}")),
            Verdict::Unchecked(_) => Styled::new(Tone::Warning, verdict.to_string()),
        };
        if matches!(verdict, Verdict::Agree(_)) && !advice.is_drop_in() {
            row = row.then(Tone::Muted, "; other inputs may break its assumptions");
        }
        rows.push(row);
        rows
    }

    fn gain(&self, advice: &Advice, timing: &Timing) -> Styled {
        let (before, after) = (timing.before(), timing.after());
        let predicted = self.report.prediction.cycles().0 / advice.cycles_after.0;
        let mut details = format!(" (predicted {predicted:.2}x)");
        if let Some(elements) = self.report.prediction.elements() {
            let [before, after] = [before, after].map(|cycles| per_element(cycles.0 / elements));
            details += &format!(", {before} -> {after} cy/element");
        }
        details += &format!(", in {}", timing.old.level());
        let tone = if after < before { Tone::Better } else { Tone::Worse };
        let unit = self.report.prediction.unit();
        let measured = format!("measured {before:.2} -> {after:.2} {unit}, {:.2}x", before.0 / after.0);
        if let Some((old, new)) = timing.old.latency.zip(timing.new.latency) {
            details += &format!("; latency {:.2} -> {:.2}", old.median, new.median);
        }
        Styled::new(tone, measured).then(Tone::Muted, details)
    }

    fn doubts(&self, timing: &Timing) -> Vec<String> {
        let mut doubts: Vec<String> = host_mismatch(self.report.model).iter().map(ToString::to_string).collect();
        for (version, measurement) in [("original", &timing.old), ("new", &timing.new)] {
            doubts.extend(measurement.doubts.iter().map(|doubt| format!("mistrusted for the {version} loop: {doubt}")));
        }
        doubts
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agree(Agreement { runs, most_trips, largest_error }) => {
                match largest_error {
                    Some((error, float)) => {
                        write!(f, "results agree within {:e} (largest error {error:.1e})", float.tolerance())?;
                    }
                    None => f.write_str("results agree exactly")?,
                }
                if *most_trips == 1 {
                    write!(f, " in {runs} runs")
                } else {
                    write!(f, " in {runs} runs of up to {most_trips} trips")
                }
            }
            Self::Differ { trips: 1, difference } => write!(f, "results differ after 1 trip: {difference}"),
            Self::Differ { trips, difference } => write!(f, "results differ after {trips} trips: {difference}"),
            Self::Unchecked(reason) => write!(f, "results not compared: {reason}"),
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stopped(ref failure) => write!(f, "only the original finishes: {failure}"),
            Self::Value { spot, old, new, float } => {
                let [old, new] = [old, new].map(|bits| match float {
                    Some(Float::Single) => format!("{:?}", f32::from_bits(bits as u32)),
                    Some(Float::Double) => format!("{:?}", f64::from_bits(bits)),
                    None => format!("{bits:#x}"),
                });
                let place = match spot {
                    Spot::Register(register) => register.name,
                    Spot::Memory => "memory",
                };
                write!(f, "{place} has {new} where the original leaves {old}")
            }
        }
    }
}

impl Display for Unchecked {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CannotRun(failure) => return failure.fmt(f),
            Self::Branches => "the loop has branches inside, and only one path can be run",
            Self::TripCount => "no input sets the loop's trip count",
            Self::ComputedAddress => "an address is computed from data, which therefore cannot be varied",
            Self::OtherRegisters => "the loop uses x87 or MMX registers",
            Self::OtherData => "the new code names data that the loop does not",
            Self::NeverEntered => "on made-up data, the guard never chose the new loop",
            Self::Degenerate => "on made-up data, the loop leaves no result that could show an error",
            Self::Recompiled => "the compiler wrote the new loop, with other registers",
        })
    }
}
