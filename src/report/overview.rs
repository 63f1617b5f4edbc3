//! One row for each loop, as `--summary` prints it and the screen's Overview lists it.

use std::cmp::Ordering;

use serde::Serialize;

use super::json::{Figure, rounded};
use super::levels::per_element;
use super::percentage;
use super::styled::{Styled, Tone, columns};
use crate::advice::quick_rules;
use crate::advice::{Advised, Adviser, Rule};
use crate::analysis::Options;
use crate::kernel::{Loop, Position, Role, abbreviate, labelled};
use crate::model::Model;
use crate::prediction::{Cause, Caveat, Prediction};
use crate::units::{Cycles, Line};

/// The columns of [`LoopSummary::cells`], and whether each holds a number.
pub const COLUMNS: [(&str, bool); 7] = [
    ("share", true),
    ("source", false),
    ("loop", false),
    ("cy/it", true),
    ("cy/el", true),
    ("best gain", false),
    ("bound by", false),
];
const LONGEST_NAME: usize = 48;
const LONGEST_ADVICE: usize = 24;

/// The best advice for a loop.
#[derive(Clone, Serialize)]
pub struct Gain {
    rule: String,
    #[serde(skip)]
    title: String,
    cycles_after: Figure,
    speedup: f64,
}

impl Gain {
    /// `None` if no advice comes with a faster loop.
    pub fn best(advised: &Advised, prediction: &Prediction) -> Option<Self> {
        let best = advised.advice.iter().find(|advice| advice.has_new_loop())?;
        Some(Self {
            rule: best.rule.to_string(),
            title: best.title.clone(),
            cycles_after: Figure(best.cycles_after),
            speedup: rounded(prediction.cycles().0 / best.cycles_after.0.max(f64::MIN_POSITIVE)),
        })
    }

    /// Leaves out what takes a compiler or a long search, since it is asked of every loop.
    pub fn quickly(
        source: &Loop,
        prediction: &Prediction,
        model: &Model,
        options: Options,
        rules: &[Rule],
    ) -> Option<Self> {
        let rules = quick_rules(rules, model);
        Self::best(&Adviser { rules: &rules, model, options, traces: false }.advise(source, prediction), prediction)
    }
}

#[derive(Clone)]
pub struct LoopSummary {
    name: String,
    role: Option<Role>,
    position: Option<Position>,
    line: Line,
    share: Option<f64>,
    cycles: Cycles,
    per_element: Option<f64>,
    cause: Cause,
    /// The figures rest on a guess, or leave out a call.
    is_doubtful: bool,
    may_gain_by_schedule: bool,
    cannot_run: bool,
    gain: Option<Gain>,
}

/// What the rows can be sorted by.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    /// The hottest first, or else as in the file.
    #[default]
    Listed,
    Cycles,
    PerElement,
    Gain,
    Source,
}

impl Order {
    pub fn next(self) -> Self {
        match self {
            Self::Listed => Self::Cycles,
            Self::Cycles => Self::PerElement,
            Self::PerElement => Self::Gain,
            Self::Gain => Self::Source,
            Self::Source => Self::Listed,
        }
    }

    /// The title of its column.
    pub fn column(self) -> Option<&'static str> {
        let index = match self {
            Self::Listed => return None,
            Self::Source => 1,
            Self::Cycles => 3,
            Self::PerElement => 4,
            Self::Gain => 5,
        };
        Some(COLUMNS[index].0)
    }

    /// Larger figures come first. Loops that have no summary yet come last.
    pub fn compare(self, a: Option<&LoopSummary>, b: Option<&LoopSummary>) -> Ordering {
        let figure = |summary: &LoopSummary| match self {
            Self::Cycles => summary.cycles.0,
            Self::PerElement => summary.per_element.unwrap_or(0.0),
            Self::Gain => summary.gain.as_ref().map_or(0.0, |gain| gain.speedup),
            Self::Listed | Self::Source => 0.0,
        };
        match (self, a, b) {
            (Self::Listed, ..) => Ordering::Equal,
            (Self::Source, Some(a), Some(b)) => (&a.position, a.line).cmp(&(&b.position, b.line)),
            (_, Some(a), Some(b)) => figure(b).total_cmp(&figure(a)),
            _ => b.is_some().cmp(&a.is_some()),
        }
    }
}

/// `.L3 in dot`, or the label alone if that names the function too.
pub fn loop_name(label: &str, function: Option<&str>) -> String {
    let name = match function.map(abbreviate) {
        Some(function) if !label.starts_with(&function) => format!("{label} in {function}"),
        _ => label.to_owned(),
    };
    // The end of a long name says most: the method and the offset, and not the namespaces.
    match name.char_indices().nth_back(LONGEST_NAME) {
        Some((at, cut)) => format!("…{}", &name[at + cut.len_utf8()..]),
        None => name,
    }
}

impl LoopSummary {
    pub fn new(source: &Loop, prediction: &Prediction, gain: Option<Gain>) -> Self {
        let name = loop_name(source.name(), source.function.as_deref());
        Self {
            name: if source.is_block { name + " [block]" } else { name },
            role: source.role,
            position: source.position().cloned(),
            may_gain_by_schedule: prediction.program.core.in_order && prediction.analysis.stall.is_some(),
            line: source.line(),
            share: source.share,
            cycles: prediction.cycles(),
            per_element: prediction.cycles_per_element(),
            cause: prediction.cause.clone(),
            is_doubtful: prediction.caveats.iter().any(Caveat::voids_figure),
            cannot_run: !prediction.missing_extensions().is_empty(),
            gain,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// One for each of [`COLUMNS`]. A `~` marks a figure that may be off by any amount.
    pub fn cells(&self) -> Vec<String> {
        let mark = if self.is_doubtful { "~" } else { "" };
        let gain = self.gain.as_ref().map(|gain| format!("{:.2}x {:.LONGEST_ADVICE$}", gain.speedup, gain.title));
        vec![
            self.share.map(percentage).unwrap_or_default(),
            self.position.as_ref().map_or_else(|| format!("line {}", self.line), Position::brief),
            labelled(&self.name, self.role),
            format!("{mark}{:.2}", self.cycles),
            self.per_element.map(|cycles| format!("{mark}{}", per_element(cycles))).unwrap_or_default(),
            gain.unwrap_or_default(),
            if self.cannot_run { "cannot run on this CPU".into() } else { self.cause.in_short() },
        ]
    }
}

/// `zen5 (the host), measured`: the model, how it was chosen, and where its figures come from.
pub fn about_model(model: &Model, reason: Option<&str>) -> String {
    let mut words = model.arch.to_string();
    words.extend(reason.map(|reason| format!(" ({reason})")));
    words.extend(model.trust.as_ref().map(|trust| format!(", {trust}")));
    words
}

/// The rows under a heading. A column that no row fills is left out.
pub fn table(summaries: &[&LoopSummary]) -> String {
    let mut rows = vec![COLUMNS.map(|(title, _)| title.to_owned()).to_vec()];
    rows.extend(summaries.iter().map(|summary| summary.cells()));
    let mut cells: Vec<Vec<Styled>> = vec![Vec::new(); rows.len()];
    for (column, (_, is_number)) in COLUMNS.into_iter().enumerate() {
        if rows[1..].iter().all(|row| row[column].is_empty()) {
            continue;
        }
        let width = if is_number { rows.iter().map(|row| row[column].len()).max().unwrap_or(0) } else { 0 };
        for (shown, row) in cells.iter_mut().zip(&rows) {
            shown.push(Styled::new(Tone::Plain, format!("{:>width$}", row[column])));
        }
    }
    let mut text: String = columns(cells).iter().map(|row| format!("{row}\n")).collect();
    if summaries.iter().any(|summary| summary.is_doubtful) {
        text += "~ rests on a guess or leaves something out, as the loop's own report says\n";
    }
    if summaries.iter().any(|summary| summary.may_gain_by_schedule) {
        text += "best gain leaves out a new order of instructions, which `advise` searches for on this in-order core\n";
    }
    text
}
