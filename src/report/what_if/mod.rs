//! What-if, as rows for the report and the screen alike, and as JSON.

mod json;

use std::fmt::{self, Display, Formatter};

pub use self::json::WhatIfJson;
use super::cause::name_bottleneck;
use super::styled::{Styled, Tone, columns};
use super::{LoopReport, abridged, name_lines};
use crate::analysis::what_if::{Change, FACTOR, Gain, LatencyPath, Part, WhatIf};
use crate::analysis::{Options, Transfer};
use crate::kernel::Statement;
use crate::model::form_text;
use crate::units::{Cycles, InstructionId, Level};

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
    /// The instruction that the change matters most to.
    pub instruction: Option<InstructionId>,
}

/// One change with what it gains.
#[derive(Clone, Copy)]
struct Entry<'a> {
    change: &'a Change,
    gain: Option<Gain>,
    /// Its index among the changes that are made together, if it is one of them.
    place_in_set: Option<usize>,
}

/// What the reader of the table should know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    BetterTogether {
        changes: usize,
    },
    OnlyTogether {
        changes: usize,
    },
    NothingHelps,
    /// The figures are for arrays in this level, which is not L1.
    OuterLevel(Level),
    /// The prediction is above `bound`, so gains are judged against the simulation's noise.
    Simulated {
        bound: Cycles,
        unit: &'static str,
    },
    Untried {
        changes: usize,
    },
}

impl Note {
    fn kind(&self) -> &'static str {
        match self {
            Self::BetterTogether { .. } => "better_together",
            Self::OnlyTogether { .. } => "only_together",
            Self::NothingHelps => "nothing_helps",
            Self::OuterLevel(_) => "outer_level",
            Self::Simulated { .. } => "simulated",
            Self::Untried { .. } => "untried",
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::BetterTogether { changes } => write!(f, "No change helps much alone; {changes} together do."),
            Self::OnlyTogether { changes } => write!(f, "No change helps alone; {changes} together do."),
            Self::NothingHelps => f.write_str("None of these changes helps alone."),
            Self::OuterLevel(level) => write!(f, "The arrays are in {level}."),
            Self::Simulated { bound, unit } => write!(
                f,
                "A perfect schedule would take {bound:.2} {unit}. Gains within the simulation's noise count as none."
            ),
            Self::Untried { changes } => write!(f, "The loop is large, so {changes} changes were not tried."),
        }
    }
}

/// An instruction's mnemonic and the kinds of its operands, such as `imul r64, r64`.
fn form(statement: &Statement) -> String {
    form_text(&statement.instruction.mnemonic, &statement.instruction.operands)
}

impl<'a> WhatIfReport<'a> {
    pub fn new(report: LoopReport<'a>, options: Options) -> Self {
        let forms: Vec<_> = report.source.body.iter().map(form).collect();
        let options = report.prediction.same_place(options);
        Self { report, what_if: WhatIf::of(&report.prediction.program, &report.prediction.analysis, options, &forms) }
    }

    fn speedup(&self, gain: Option<Gain>) -> f64 {
        gain.map_or(1.0, |gain| self.report.prediction.cycles().0 / gain.cycles.max(Cycles::from_ticks(1)).0)
    }

    fn describe(&self, change: &Change) -> String {
        let factor = f64::from(FACTOR);
        let more = |what: &str, figure: f64| format!("{what} {figure} -> {}", figure * factor);
        let scheduler = |index: usize, what: &str, figure: u32| {
            let ports = self.report.prediction.program.core.schedulers[index].queues.iter().flatten();
            more(&format!("scheduler {what} ({})", abridged(ports, 1)), figure.into())
        };
        match change.part {
            Part::Ports(ports) => {
                let names = abridged(self.report.port_names(ports).iter(), 6);
                format!("{} {names} doubled", if ports.len() == 1 { "port" } else { "ports" })
            }
            Part::Latency(path, cycles) => {
                let what = match path {
                    LatencyPath::Operation => "latency",
                    LatencyPath::Load => "load latency",
                    LatencyPath::Forwarding => "store forwarding",
                    LatencyPath::WriteBack => "base update",
                };
                let form = form(&self.report.source.body[change.instructions[0]]);
                format!("{what} {cycles} -> {}: {form}", (cycles / factor).rounded())
            }
            Part::DispatchWidth(width) => more("dispatch width", width),
            Part::RenameWidth(width) => more("rename width", width),
            Part::RetireWidth(width) => more("retire width", width),
            Part::TakenBranches(rate) => more("taken branches a cycle", rate),
            Part::Delivery => "instruction supply without a limit".into(),
            Part::OpCache => "op cache without a limit".into(),
            Part::ReorderBuffer(size) => more("reorder buffer", size as f64),
            Part::LoadQueue(size) => more("load queue", size as f64),
            Part::StoreQueue(size) => more("store queue", size as f64),
            Part::SchedulerSize(index, entries) => scheduler(index, "entries", entries),
            Part::SchedulerWidth(index, width) => scheduler(index, "width", width),
            Part::LevelBandwidth(level, bytes) => {
                format!("{} bytes a cycle", more(&format!("{level} bandwidth"), bytes))
            }
            Part::LevelLatency(level, cycles) => format!("{level} latency {cycles} -> {}", (cycles / factor).rounded()),
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        let analysis = &self.report.prediction.analysis;
        let any_helps = self.what_if.trials.iter().any(|trial| trial.gain.is_some());
        let mut notes = Vec::new();
        let level = self.report.prediction.placement.level;
        if level > Level::L1 {
            notes.push(Note::OuterLevel(level));
        }
        match &self.what_if.together {
            Some((changes, _)) if any_helps => notes.push(Note::BetterTogether { changes: changes.len() }),
            Some((changes, _)) => notes.push(Note::OnlyTogether { changes: changes.len() }),
            None if any_helps => {}
            None => notes.push(Note::NothingHelps),
        }
        if analysis.stall.is_some() && level == Level::L1 {
            notes.push(Note::Simulated {
                bound: analysis.bounds.get(analysis.bottleneck),
                unit: self.report.prediction.unit(),
            });
        }
        if self.what_if.untried > 0 {
            notes.push(Note::Untried { changes: self.what_if.untried });
        }
        notes
    }

    /// The column titles, and the rows: changes that only help together, then each alone.
    pub fn table(&self) -> (Styled, Vec<Row>) {
        let mut entries = Vec::new();
        if let Some((changes, gain)) = &self.what_if.together {
            for (index, change) in changes.iter().enumerate() {
                entries.push(Entry { change, gain: Some(*gain), place_in_set: Some(index) });
            }
        }
        for trial in &self.what_if.trials {
            entries.push(Entry { change: &trial.change, gain: trial.gain, place_in_set: None });
        }
        let titles: &[&str] = if self.report.prediction.is_block() {
            &[" gain", " cy/run", "latency", "if", "where"]
        } else {
            &[" gain", "  cy/it", "if", "where"]
        };
        let mut cells = vec![titles.iter().map(|&title| Styled::new(Tone::Muted, title)).collect()];
        cells.extend(entries.iter().map(|&entry| self.cells(entry)));
        let mut texts = columns(cells);
        let titles = texts.remove(0);
        let mut rows = Vec::new();
        for (text, Entry { change, gain, place_in_set }) in texts.into_iter().zip(entries) {
            let is_in_set = place_in_set.is_some();
            rows.push(Row {
                text,
                change: format!("{}{}", self.describe(change), if is_in_set { ", together" } else { "" }),
                remark: self.remark(change, gain, is_in_set),
                instruction: self.most_affected(change),
            });
        }
        (titles, rows)
    }

    fn cells(&self, Entry { change, gain, place_in_set }: Entry) -> Vec<Styled> {
        let guess = if self.report.prediction.guesses() > 0 { "~" } else { "" };
        let (tone, speedup, cycles) = match (gain, place_in_set) {
            (None, _) => (Tone::Muted, "none".into(), String::new()),
            (_, Some(1..)) => (Tone::Plain, String::new(), "and".into()),
            (Some(Gain { cycles, .. }), _) => {
                (Tone::Plain, format!("{:.2}x", self.speedup(gain)), format!("{guess}{cycles:.2}"))
            }
        };
        let mut cells = vec![
            Styled::new(if gain.is_some() { Tone::Better } else { tone }, format!("{speedup:>5}")),
            Styled::new(tone, format!("{cycles:>7}")),
            Styled::new(tone, self.describe(change)),
            Styled::new(Tone::Muted, self.lines(change).unwrap_or_default()),
        ];
        if self.report.prediction.is_block() {
            let latency = gain.and_then(|gain| gain.latency).map(|latency| format!("{guess}{latency:.2}"));
            cells.insert(2, Styled::new(tone, format!("{:>7}", latency.unwrap_or_default())));
        }
        cells
    }

    fn lines(&self, change: &Change) -> Option<String> {
        (!change.instructions.is_empty()).then(|| name_lines(&self.report.source.body, &change.instructions))
    }

    fn remark(&self, change: &Change, gain: Option<Gain>, together: bool) -> String {
        let outcome = gain.map_or("no gain alone".into(), |Gain { cycles, latency, bottleneck, transfer }| {
            let next = match transfer {
                Transfer::Core => name_bottleneck(bottleneck),
                Transfer::Bandwidth(level) | Transfer::Latency(level) | Transfer::Chain(level) => level.name(),
            };
            let how = if together { "together " } else { "" };
            let before = self.report.prediction.cycles();
            let (unit, latency) = (self.report.prediction.unit(), self.report.prediction.latency_change(latency));
            format!("{how}{before:.2} -> {cycles:.2} {unit}{latency}, then bound by {next}")
        });
        self.lines(change).map_or(outcome.clone(), |lines| format!("{lines}: {outcome}"))
    }

    fn most_affected(&self, change: &Change) -> Option<InstructionId> {
        let analysis = &self.report.prediction.analysis;
        let weight = |&id: &InstructionId| match change.part {
            Part::Ports(ports) => {
                ports.iter().map(|port| analysis.instructions[id].port_pressure[port.index()].ticks()).sum()
            }
            _ => analysis.chains.first().is_some_and(|chain| chain.slowest.binary_search(&id).is_ok()).into(),
        };
        change.instructions.iter().copied().rev().max_by_key::<i32, _>(weight)
    }
}

impl Display for WhatIfReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "what if one part of the CPU were twice as good")?;
        for note in self.notes() {
            writeln!(f, "{note}")?;
        }
        let (titles, rows) = self.table();
        writeln!(f, "{titles}")?;
        for row in rows {
            writeln!(f, "{}", row.text)?;
        }
        Ok(())
    }
}
