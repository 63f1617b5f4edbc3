//! The `what_if` key of a loop.

use serde::Serialize;

use super::{Note, WhatIfReport};
use crate::analysis::what_if::{Change, Gain, Part};
use crate::prediction::{Lines, lines_of};
use crate::report::json::{Figure, bottleneck_key, rounded};

#[derive(Serialize)]
pub struct WhatIfJson<'a> {
    changes: Vec<TrialJson<'a>>,
    together: Option<TogetherJson<'a>>,
    untried: usize,
    notes: Vec<String>,
    note_kinds: Vec<&'static str>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    latency_after: Option<Figure>,
    cycles_per_element_after: Option<f64>,
    speedup: f64,
    bottleneck_after: &'static str,
}

impl<'a> WhatIfReport<'a> {
    pub fn json(&self) -> WhatIfJson<'a> {
        let prediction = self.report.prediction;
        let figure = prediction.figure();
        let unchanged = Gain {
            cycles: figure.cycles,
            latency: prediction.latency(),
            bottleneck: prediction.analysis.bottleneck,
            transfer: figure.limit,
        };
        let outcome = |gain: Option<Gain>| {
            let after = gain.unwrap_or(unchanged);
            OutcomeJson {
                cycles_after: Figure(after.cycles),
                latency_after: after.latency.map(Figure),
                cycles_per_element_after: prediction.elements().map(|elements| rounded(after.cycles.0 / elements)),
                speedup: rounded(self.speedup(gain)),
                bottleneck_after: bottleneck_key(after.bottleneck, after.transfer),
            }
        };
        let change = |change: &Change| {
            let (kind, ports) = match change.part {
                Part::Ports(ports) => ("port", self.report.port_names(ports)),
                Part::LevelBandwidth(..) => ("level_bandwidth", Vec::new()),
                Part::LevelLatency(..) => ("level_latency", Vec::new()),
                Part::Latency(..) => ("latency", Vec::new()),
                Part::ReorderBuffer(_) | Part::LoadQueue(_) | Part::StoreQueue(_) | Part::SchedulerSize(..) => {
                    ("buffer", Vec::new())
                }
                Part::DispatchWidth(_)
                | Part::RenameWidth(_)
                | Part::RetireWidth(_)
                | Part::TakenBranches(_)
                | Part::OpCache
                | Part::Delivery
                | Part::SchedulerWidth(..) => ("width", Vec::new()),
            };
            let lines = lines_of(&self.report.source.body, &change.instructions);
            ChangeJson { kind, change: self.describe(change), lines, ports }
        };
        let notes = self.notes();
        let trials = self.what_if.trials.iter();
        WhatIfJson {
            changes: trials.map(|it| TrialJson { change: change(&it.change), outcome: outcome(it.gain) }).collect(),
            together: self.what_if.together.as_ref().map(|(changes, gain)| TogetherJson {
                changes: changes.iter().map(change).collect(),
                outcome: outcome(Some(*gain)),
            }),
            untried: self.what_if.untried,
            notes: notes.iter().map(Note::to_string).collect(),
            note_kinds: notes.iter().map(Note::kind).collect(),
        }
    }
}
