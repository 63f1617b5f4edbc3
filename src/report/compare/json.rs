//! The JSON of `compare --json`. Each loop inside it is as `analyze --json` gives it.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::Ranking;
use super::align::align;
use crate::kernel::Loop;
use crate::prediction::ranking::{Outcome, Standing};
use crate::prediction::{Comparison, Lines, lines_of};
use crate::report::LoopReport;
use crate::report::accuracy::AccuracyJson;
use crate::report::json::{FileJson, render, rounded};
use crate::units::{Level, Line};

#[derive(Serialize)]
struct RankingJson<'a> {
    label: &'a str,
    function: Option<&'a str>,
    cpus: Vec<StandingJson<'a>>,
}

#[derive(Serialize)]
struct StandingJson<'a> {
    arch: &'a str,
    description: &'a str,
    trust: Option<String>,
    trust_kind: Option<&'static str>,
    accuracy: AccuracyJson,
    rank: Option<usize>,
    /// The time for the same work, over that of the fastest CPU.
    ratio: Option<f64>,
    /// The lines that the CPU cannot run.
    lacks: Lines,
    /// Whether the model has no figure for where the arrays are.
    lacks_level: bool,
    prediction: Option<Box<RawValue>>,
}

/// One item of a file's `loops`.
pub fn ranking(file: &str, ranking: &Ranking) -> serde_json::Result<Box<RawValue>> {
    let source = ranking.source;
    let standing = |standing: &Standing| {
        let (arch, model) = ranking.cpus[standing.cpu];
        let (rank, ratio, lacks) = match &standing.outcome {
            Outcome::Runs { rank, ratio, .. } => (Some(*rank), ratio.map(rounded), Lines::default()),
            Outcome::Lacks(statements) => (None, None, lines_of(&source.body, statements)),
            Outcome::LacksLevel(_) => (None, None, Lines::default()),
        };
        let prediction = standing.prediction().map(|prediction| render(LoopReport { file, source, model, prediction }));
        let trust = model.trust.as_ref().map(ToString::to_string);
        Ok(StandingJson {
            arch,
            description: &model.description,
            trust,
            trust_kind: model.trust.as_ref().map(|trust| trust.kind()),
            accuracy: AccuracyJson::of(model),
            rank,
            ratio,
            lacks,
            lacks_level: matches!(standing.outcome, Outcome::LacksLevel(_)),
            prediction: prediction.transpose()?,
        })
    };
    let cpus = ranking.standings.iter().map(standing).collect::<serde_json::Result<_>>()?;
    to_raw_value(&RankingJson { label: source.name(), function: source.function.as_deref(), cpus })
}

#[derive(Serialize)]
pub struct PairJson<'a> {
    schema: u32,
    /// That of workbench.
    version: &'static str,
    kernels: [FileJson<'a>; 2],
    /// How many times as fast the second loop is, `per` element or iteration, with the arrays of each in `data`.
    speedup: Option<f64>,
    per: &'static str,
    data: [Level; 2],
    /// The lines that stand level with each other.
    aligned: Vec<[Option<Line>; 2]>,
}

impl<'a> PairJson<'a> {
    pub fn new(kernels: [FileJson<'a>; 2], loops: [&Loop; 2], comparison: Comparison) -> Self {
        let lines = |row: [Option<usize>; 2]| [0, 1].map(|side| Some(loops[side].body[row[side]?].outer_line()));
        Self {
            schema: 1,
            version: env!("CARGO_PKG_VERSION"),
            kernels,
            speedup: if comparison.is_fair { comparison.speedup().map(rounded) } else { None },
            per: if comparison.cycles_per_element.is_some() { "element" } else { "iteration" },
            data: comparison.levels,
            aligned: align(loops).into_iter().map(lines).collect(),
        }
    }
}
