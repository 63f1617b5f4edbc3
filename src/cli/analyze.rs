//! `workbench analyze`

use std::path::PathBuf;
use std::process::ExitCode;

use super::LoopArgs;
use super::each_loop::{self, LoopOutput, Reporter};
use super::top::OverviewArgs;
use crate::advice::Rule;
use crate::input::{Content, ModelChoice, Output};
use crate::report::overview::{Gain, LoopSummary};
use crate::report::text::TextReport;
use crate::report::timeline::{TOO_LONG, TimelineJson, TimelineReport};
use crate::report::what_if::{WhatIfJson, WhatIfReport};
use crate::report::{dot, json};

#[derive(clap::Args)]
pub struct AnalyzeArgs {
    /// Assembly, a listing, a binary, perf.data, source to compile, or a Cargo.toml; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Add a few iterations of the steady state: when each micro-op runs, and what it waits for
    #[arg(long, conflicts_with = "summary")]
    timeline: bool,
    /// Add how much faster the loop would be with each port, latency, width or buffer twice as good
    #[arg(long, conflicts_with = "summary")]
    what_if: bool,
    /// Write the dependency graph to this file, for Graphviz
    #[arg(long, value_name = "OUT.dot")]
    export_graph: Option<PathBuf>,
    /// Let --export-graph replace a file that it did not write, or that was edited since
    #[arg(long, requires = "export_graph")]
    force: bool,
    #[command(flatten)]
    overview: OverviewArgs,
    #[command(flatten)]
    loops: LoopArgs,
}

impl AnalyzeArgs {
    pub(super) fn plain(files: Vec<PathBuf>, loops: LoopArgs) -> Self {
        Self {
            files,
            json: false,
            timeline: false,
            what_if: false,
            export_graph: None,
            force: false,
            overview: OverviewArgs::default(),
            loops,
        }
    }
}

/// The keys that options add to a loop.
#[derive(serde::Serialize)]
struct Sections<'a> {
    /// Null for a loop that is too long to simulate.
    #[serde(skip_serializing_if = "Option::is_none")]
    timeline: Option<Option<TimelineJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<WhatIfJson<'a>>,
    /// Null for a loop that no advice makes faster.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_gain: Option<Option<Gain>>,
}

pub fn run(args: &AnalyzeArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let describe = |text: TextReport, id| {
        let (report, options) = (text.report, args.loops.options());
        let timeline = args.timeline.then(|| TimelineReport::new(report, options));
        let what_if = args.what_if.then(|| WhatIfReport::new(report, options));
        let gain = || Gain::quickly(report.source, report.prediction, report.model, options, Rule::built_in());
        let best_gain = args.overview.summary.then(gain);
        let mut output = LoopOutput::default();
        if args.json {
            let timeline = timeline.map(|timeline| timeline.map(|timeline| timeline.json()));
            let sections = Sections { timeline, what_if: what_if.map(|what_if| what_if.json()), best_gain };
            output.json = Some(json::render_with(report, sections)?);
        } else if let Some(gain) = best_gain {
            output.summary = Some(LoopSummary::new(report.source, report.prediction, gain));
        } else {
            output.text = text.to_string();
            output.text.extend(timeline.map(|it| it.map_or(format!("\n{TOO_LONG}\n"), |it| format!("\n{it}"))));
            output.text.extend(what_if.map(|what_if| format!("\n{what_if}")));
        }
        if args.export_graph.is_some() {
            output.cluster = dot::Cluster { report, id }.to_string();
        }
        Ok(output)
    };
    let graph =
        args.export_graph.as_deref().map(|path| Output { force: args.force, ..Output::new(path, Content::Graph) });
    let loops = &if args.overview.summary { args.loops.for_advice() } else { args.loops.clone() };
    let reporter = Reporter { loops, top: args.overview.top, json: args.json, graph, describe: &describe };
    each_loop::run(&reporter, &args.files, choice)
}
