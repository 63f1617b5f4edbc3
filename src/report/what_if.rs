//! What-if, as rows for the report and the screen alike, and as JSON.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::cause::name_bottleneck;
use super::json::{Figure, bottleneck_key};
use super::styled::{Styled, Tone, columns};
use super::{LoopReport, abridged, name_lines};
use crate::analysis::Options;
use crate::analysis::what_if::{Change, FACTOR, Gain, Path, Subject, WhatIf};
use crate::kernel::Statement;
use crate::prediction::{Lines, lines_of};
use crate::units::Cycles;

pub struct WhatIfReport<'a> {
    report: LoopReport<'a>,
    what_if: WhatIf,
}

pub struct Row {
    pub text: Styled,
    /// The change in words.
    pub change: String,
    /// All of the row, as a sentence.
    pub remark: String,
    /// The one that the change matters most to.
    pub instruction: Option<usize>,
}

#[derive(Serialize)]
pub struct WhatIfJson<'a> {
    changes: Vec<TrialJson<'a>>,
    together: Option<TogetherJson<'a>>,
    untried: usize,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct TrialJson<'a> {
    #[serde(flatten)]
    change: ChangeJson<'a>,
    #[serde(flatten)]
    outcome: OutcomeJson,
}

#[derive(Serialize)]
struct TogetherJson<'a> {
    changes: Vec<ChangeJson<'a>>,
    #[serde(flatten)]
    outcome: OutcomeJson,
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    kind: &'static str,
    change: String,
    lines: Lines,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ports: Vec<&'a str>,
}

#[derive(Serialize)]
struct OutcomeJson {
    cycles_after: Figure,
    speedup: f64,
    bottleneck_after: &'static str,
}

/// `imul r64, r64`
fn form(statement: &Statement) -> String {
    let operands: Vec<_> = statement.instruction.operands.iter().map(ToString::to_string).collect();
    format!("{} {}", statement.instruction.mnemonic, operands.join(", ")).trim_end().into()
}

impl<'a> WhatIfReport<'a> {
    pub fn new(report: LoopReport<'a>, options: Options) -> Self {
        let forms: Vec<_> = report.source.body.iter().map(form).collect();
        Self { report, what_if: WhatIf::of(&report.prediction.program, &report.prediction.analysis, options, &forms) }
    }

    fn speedup(&self, gain: Option<Gain>) -> f64 {
        gain.map_or(1.0, |gain| self.report.prediction.analysis.cycles.0 / gain.cycles.max(Cycles::from_ticks(1)).0)
    }

    fn describe(&self, change: &Change) -> String {
        let factor = f64::from(FACTOR);
        let more = |what: &str, figure: f64| format!("{what} {figure} -> {}", figure * factor);
        let scheduler = |index: usize, what: &str, figure: u32| {
            let ports = self.report.prediction.program.core.schedulers[index].queues.iter().flatten();
            more(&format!("scheduler {what} ({})", abridged(ports, 1)), figure.into())
        };
        match change.subject {
            Subject::Ports(ports) => {
                let names = abridged(self.report.port_names(ports).iter(), 6);
                format!("{} {names} doubled", if ports.len() == 1 { "port" } else { "ports" })
            }
            Subject::Latency(path, cycles) => {
                let what = match path {
                    Path::Operation => "latency",
                    Path::Load => "load latency",
                    Path::Forwarding => "store forwarding",
                    Path::WriteBack => "base update",
                };
                let form = form(&self.report.source.body[change.instructions[0]]);
                format!("{what} {cycles} -> {}: {form}", (cycles / factor).rounded())
            }
            Subject::DispatchWidth(width) => more("dispatch width", width),
            Subject::RetireWidth(width) => more("retire width", width),
            Subject::TakenBranches(rate) => more("taken branches a cycle", rate),
            Subject::OpCache => "op cache without a limit".into(),
            Subject::ReorderBuffer(size) => more("reorder buffer", size as f64),
            Subject::LoadQueue(size) => more("load queue", size as f64),
            Subject::StoreQueue(size) => more("store queue", size as f64),
            Subject::SchedulerSize(index, entries) => scheduler(index, "entries", entries),
            Subject::SchedulerWidth(index, width) => scheduler(index, "width", width),
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let (WhatIf { trials, together, untried }, analysis) = (&self.what_if, &self.report.prediction.analysis);
        let helps = trials.iter().any(|trial| trial.gain.is_some());
        let verdict = match (helps, together) {
            (true, None) => None,
            (true, Some((changes, _))) => Some(format!("No change helps much alone; {} together do.", changes.len())),
            (false, Some((changes, _))) => Some(format!("No change helps alone; {} together do.", changes.len())),
            (false, None) => Some("None of these changes helps alone.".into()),
        };
        let noise = analysis.stall.map(|_| {
            let bound = analysis.bounds.get(analysis.bottleneck);
            format!(
                "A perfect schedule would take {bound:.2} cy/it. Gains within the simulation's noise count as none."
            )
        });
        let untried = (*untried > 0).then(|| format!("The loop is large, so {untried} changes were not tried."));
        [verdict, noise, untried].into_iter().flatten().collect()
    }

    /// The column titles, and the rows: changes that only help together, then each alone.
    pub fn table(&self) -> (Styled, Vec<Row>) {
        let together = self.what_if.together.iter().flat_map(|(changes, gain)| {
            changes.iter().enumerate().map(|(index, change)| (change, Some(*gain), Some(index)))
        });
        let entries: Vec<_> =
            together.chain(self.what_if.trials.iter().map(|it| (&it.change, it.gain, None))).collect();
        let titles = [" gain", "  cy/it", "if", "where"].map(|title| Styled::new(Tone::Muted, title)).to_vec();
        let cells = entries.iter().map(|&(change, gain, place)| self.cells(change, gain, place));
        let mut texts = columns([titles].into_iter().chain(cells).collect());
        let titles = texts.remove(0);
        let row = |(text, (change, gain, place)): (Styled, (&Change, Option<Gain>, Option<usize>))| Row {
            text,
            change: format!("{}{}", self.describe(change), place.map_or("", |_| ", together")),
            remark: self.remark(change, gain, place.is_some()),
            instruction: self.foremost(change),
        };
        (titles, texts.into_iter().zip(entries).map(row).collect())
    }

    /// `place` is its index among the changes that are made together.
    fn cells(&self, change: &Change, gain: Option<Gain>, place: Option<usize>) -> Vec<Styled> {
        let guess = if self.report.prediction.guesses() > 0 { "~" } else { "" };
        let (tone, speedup, cycles) = match (gain, place) {
            (None, _) => (Tone::Muted, "none".into(), String::new()),
            (_, Some(1..)) => (Tone::Plain, String::new(), "and".into()),
            (Some(Gain { cycles, .. }), _) => {
                (Tone::Plain, format!("{:.2}x", self.speedup(gain)), format!("{guess}{cycles:.2}"))
            }
        };
        vec![
            Styled::new(if gain.is_some() { Tone::Better } else { tone }, format!("{speedup:>5}")),
            Styled::new(tone, format!("{cycles:>7}")),
            Styled::new(tone, self.describe(change)),
            Styled::new(Tone::Muted, self.lines(change).unwrap_or_default()),
        ]
    }

    fn lines(&self, change: &Change) -> Option<String> {
        (!change.instructions.is_empty()).then(|| name_lines(&self.report.source.body, &change.instructions))
    }

    fn remark(&self, change: &Change, gain: Option<Gain>, together: bool) -> String {
        let outcome = gain.map_or("no gain alone".into(), |Gain { cycles, bottleneck }| {
            let next = name_bottleneck(bottleneck);
            let (how, before) = (if together { "together " } else { "" }, self.report.prediction.analysis.cycles);
            format!("{how}{before:.2} -> {cycles:.2} cy/it, then bound by {next}")
        });
        self.lines(change).map_or(outcome.clone(), |lines| format!("{lines}: {outcome}"))
    }

    fn foremost(&self, change: &Change) -> Option<usize> {
        let analysis = &self.report.prediction.analysis;
        let weight = |&index: &usize| match change.subject {
            Subject::Ports(ports) => {
                ports.iter().map(|port| analysis.instructions[index].port_pressure[port.index()].ticks()).sum()
            }
            _ => analysis.chains.first().is_some_and(|chain| chain.slowest.binary_search(&index).is_ok()).into(),
        };
        change.instructions.iter().copied().rev().max_by_key::<i32, _>(weight)
    }

    pub fn json(&self) -> WhatIfJson<'a> {
        let analysis = &self.report.prediction.analysis;
        let outcome = |gain: Option<Gain>| OutcomeJson {
            cycles_after: Figure(gain.map_or(analysis.cycles, |gain| gain.cycles)),
            speedup: (self.speedup(gain) * 1e4).round() / 1e4,
            bottleneck_after: bottleneck_key(gain.map_or(analysis.bottleneck, |gain| gain.bottleneck)),
        };
        let change = |change: &Change| {
            let (kind, ports) = match change.subject {
                Subject::Ports(ports) => ("port", self.report.port_names(ports)),
                Subject::Latency(..) => ("latency", Vec::new()),
                Subject::ReorderBuffer(_)
                | Subject::LoadQueue(_)
                | Subject::StoreQueue(_)
                | Subject::SchedulerSize(..) => ("buffer", Vec::new()),
                _ => ("width", Vec::new()),
            };
            let lines = lines_of(&self.report.source.body, &change.instructions);
            ChangeJson { kind, change: self.describe(change), lines, ports }
        };
        let trials = self.what_if.trials.iter();
        WhatIfJson {
            changes: trials.map(|it| TrialJson { change: change(&it.change), outcome: outcome(it.gain) }).collect(),
            together: self.what_if.together.as_ref().map(|(changes, gain)| TogetherJson {
                changes: changes.iter().map(change).collect(),
                outcome: outcome(Some(*gain)),
            }),
            untried: self.what_if.untried,
            notes: self.notes(),
        }
    }
}

impl Display for WhatIfReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "what if one part of the CPU were twice as good")?;
        self.notes().iter().try_for_each(|note| writeln!(f, "{note}"))?;
        let (titles, rows) = self.table();
        writeln!(f, "{titles}")?;
        rows.iter().try_for_each(|row| writeln!(f, "{}", row.text))
    }
}
