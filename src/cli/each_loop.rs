//! Analyses every loop of every file, on all cores, and prints what a subcommand makes of each in order.

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use serde_json::value::RawValue;

use super::{LoopArgs, complain};
use crate::diagnostic::Diagnostic;
use crate::input::{ChosenModel, KernelSource, ModelChoice, Opened, Output};
use crate::isa::Isa;
use crate::kernel::{Binary, Loop, Site};
use crate::model::Costs;
use crate::prediction::Prediction;
use crate::report::json::{self, FileJson};
use crate::report::text::TextReport;
use crate::report::{LoopReport, dot, escaped};

/// Starting threads costs more than analysing fewer files or loops than this.
const PARALLEL_FROM: usize = 16;
/// Enough to share the work evenly.
const RUNS_PER_THREAD: usize = 16;
/// Files are printed in batches, so that output starts early and memory stays flat.
const FILES_PER_BATCH: usize = 256;
/// A file of this size is a batch of its own.
const LARGE_BYTES: u64 = 1 << 20;
/// A binary with more functions than this is printed as it is analysed.
const STREAMED_FROM: usize = 256;
const LOOPS_PER_BATCH: usize = 1024;

/// How a subcommand reports on files.
pub struct Reporter<'a> {
    pub loops: &'a LoopArgs,
    pub json: bool,
    /// Where to write the clusters that `describe` gives.
    pub graph: Option<Output<'a>>,
    pub describe: &'a Describe<'a>,
}

/// Also gets the numbers of the file and of the loop.
type Describe<'a> = dyn Fn(TextReport, (usize, usize)) -> serde_json::Result<LoopOutput> + Sync + 'a;

pub fn run(args: &Reporter, files: &[PathBuf], choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let mut inputs: Vec<PathBuf> =
        args.graph.map_or(Vec::new(), |_| files.iter().chain(&choice.file).cloned().collect());
    if let Some(graph) = args.graph {
        Output { inputs: &inputs, ..graph }.check()?;
    }
    // The process is about to end, which frees the models and the last kernel sooner.
    let job = ManuallyDrop::new(Job { args, choice, models: Default::default(), files: files.len() });
    let sources: Vec<_> = args.loops.sources(files, choice).into_iter().enumerate().collect();
    let mut out = io::BufWriter::new(io::stdout().lock());
    let (mut clusters, mut failed, mut separator) = (String::new(), false, "");
    let is_small = |(_, source): &(usize, KernelSource)| source.path.metadata().is_ok_and(|it| it.len() < LARGE_BYTES);
    for batch in sources.chunk_by(|a, b| is_small(a) && is_small(b)).flat_map(|run| run.chunks(FILES_PER_BATCH)) {
        for output in map_in_order(batch, || (), |_, _, (number, source)| job.file(*number, source)) {
            let mut output = output?;
            output.complaints.iter().for_each(complain);
            if !output.printed.is_empty() || output.rest.is_some() {
                write!(out, "{separator}{}", output.printed)?;
                separator = if args.json { "" } else { "\n" };
            }
            if let Some(rest) = &output.rest {
                failed |= job.stream(rest, &mut out, &mut output.clusters)?;
            }
            clusters += &output.clusters;
            failed |= output.failed;
            if args.graph.is_some() {
                inputs.append(&mut output.included);
            }
        }
        out.flush()?;
    }
    for chosen in job.models.iter().filter_map(|model| model.get()?.as_ref().ok()) {
        chosen.model.warnings().iter().for_each(complain);
        inputs.extend_from_slice(&chosen.watched);
    }
    if let Some(graph) = args.graph.filter(|_| !clusters.is_empty()) {
        Output { inputs: &inputs, ..graph }.write(dot::graph(&clusters).as_bytes())?;
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Each run of items gets a `state` of its own to work with.
fn map_in_order<'a, T: Sync, S, R: Send>(
    items: &'a [T],
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize, &'a T) -> R + Sync,
) -> Vec<R> {
    let run = |first: usize, items: &'a [T]| {
        let mut state = state();
        (first..).zip(items).map(|(index, item)| work(&mut state, index, item)).collect::<Vec<_>>()
    };
    if items.len() < PARALLEL_FROM {
        return run(0, items);
    }
    let length = items.len().div_ceil(RUNS_PER_THREAD * rayon::current_num_threads());
    items.par_chunks(length).enumerate().flat_map_iter(|(number, items)| run(number * length, items)).collect()
}

struct Job<'a> {
    args: &'a Reporter<'a>,
    choice: &'a ModelChoice,
    files: usize,
    /// By ISA, each loaded when a file first needs it.
    models: [OnceLock<Result<ChosenModel, Diagnostic>>; Isa::ALL.len()],
}

#[derive(Default)]
struct FileOutput<'a> {
    printed: String,
    clusters: String,
    /// For standard error.
    complaints: Vec<Diagnostic>,
    failed: bool,
    /// The other files that were read for this one.
    included: Vec<PathBuf>,
    rest: Option<Rest<'a>>,
}

/// A large binary, whose loops are still to follow what is `printed`.
struct Rest<'a> {
    file: Cow<'a, str>,
    number: usize,
    binary: Arc<Binary>,
    chosen: &'a ChosenModel,
}

#[derive(Default)]
pub struct LoopOutput {
    pub text: String,
    pub json: Option<Box<RawValue>>,
    pub cluster: String,
    /// For standard error.
    pub warnings: Vec<Diagnostic>,
}

impl Job<'_> {
    fn model(&self, isa: Isa) -> Result<&ChosenModel, &Diagnostic> {
        let slot = &self.models[isa as usize];
        // A user's file is parsed on all cores, and a thread that waited for that in `get_or_init` could be handed this
        // same job.
        if self.choice.file.is_some() && slot.get().is_none() {
            let _ = slot.set(self.choice.load(isa));
        }
        slot.get_or_init(|| self.choice.load(isa)).as_ref()
    }

    fn file<'a>(&'a self, number: usize, source: &'a KernelSource) -> anyhow::Result<FileOutput<'a>> {
        let file = source.path.to_string_lossy();
        let (mut diagnostics, mut included, mut large) = (Vec::new(), Vec::new(), None);
        let kernel = source.open(&mut included).map_err(|error| diagnostics.push(error)).ok();
        let kernel = kernel.map(|opened| match opened {
            Opened::Binary(binary) if binary.searches() > STREAMED_FROM => large.insert(Arc::new(binary)).part(0),
            opened => opened.whole(),
        });
        diagnostics.extend(kernel.iter().flat_map(|kernel| kernel.diagnostics.iter().cloned()));
        let with_loops = kernel.as_ref().filter(|kernel| !kernel.loops.is_empty());
        let chosen =
            with_loops.and_then(|kernel| self.model(kernel.isa).map_err(|error| diagnostics.push(error.clone())).ok());

        let rest = large.zip(chosen).map(|(binary, chosen)| Rest { file: file.clone(), number, binary, chosen });
        let loops = with_loops.zip(chosen).filter(|_| rest.is_none()).map_or(Ok(Vec::new()), |(kernel, chosen)| {
            let each = |costs: &mut Costs, index, source: &Loop| {
                self.one_loop(&file, (number, index), kernel.loops.len(), source, chosen, costs)
            };
            map_in_order(&kernel.loops, || Costs::new(&chosen.model), each)
                .into_iter()
                .collect::<serde_json::Result<Vec<_>>>()
        })?;
        let clusters = loops.iter().map(|each| each.cluster.as_str()).collect();
        let of_loops = loops.iter().flat_map(|each| &each.warnings);
        let failed = chosen.is_none() || diagnostics.iter().chain(of_loops).any(Diagnostic::is_error);
        let mut output = FileOutput { clusters, failed, included, rest, ..Default::default() };
        // A failure is said on standard error even with JSON, where a pipeline would otherwise swallow it.
        if !self.args.json || output.failed {
            output.complaints = diagnostics.iter().map(|diagnostic| diagnostic.or_in_file(&file)).collect();
        }
        output.complaints.extend(loops.iter().flat_map(|each| &each.warnings).map(|it| it.or_in_file(&file)));
        output.printed = if self.args.json {
            diagnostics.extend(chosen.iter().flat_map(|chosen| chosen.model.warnings()));
            let mut json = FileJson::new(&file, &diagnostics);
            json.isa = kernel.as_ref().map(|kernel| kernel.isa.name());
            if let Some(chosen) = chosen {
                json.describe_model(&chosen.model, chosen.reason.as_deref());
            }
            json.loops = loops.into_iter().filter_map(|each| each.json).collect();
            let mut line = json::line(&json)?;
            line.truncate(line.len() - output.rest.as_ref().map_or(0, |_| json::AFTER_LOOPS.len()));
            line
        } else {
            loops.into_iter().map(|each| each.text).collect::<Vec<_>>().join("\n")
        };
        if number + 1 == self.files {
            std::mem::forget(kernel);
        }
        Ok(output)
    }

    /// Decodes, predicts and prints a few loops at a time. Returns whether any of them had an error.
    fn stream(&self, rest: &Rest, out: &mut impl Write, clusters: &mut String) -> anyhow::Result<bool> {
        let Rest { file, number, binary, chosen } = rest;
        let sites = binary.sites(0..binary.searches());
        let mut separator = "";
        let mut failed = false;
        for (first, batch) in (0..).step_by(LOOPS_PER_BATCH).zip(sites.chunks(LOOPS_PER_BATCH)) {
            let each = |costs: &mut Costs, index: usize, site: &Site| {
                let found = binary.decode(site);
                let mut output = self.one_loop(file, (*number, first + index), sites.len(), &found, chosen, costs)?;
                output.warnings.extend(binary.problems(site, &found));
                serde_json::Result::Ok(output)
            };
            for output in map_in_order(batch, || Costs::new(&chosen.model), each) {
                let LoopOutput { text, json, cluster, warnings } = output?;
                warnings.iter().for_each(|warning| complain(&warning.or_in_file(file)));
                failed |= warnings.iter().any(Diagnostic::is_error);
                write!(out, "{separator}{}", json.map_or(text, |raw| escaped(Box::<str>::from(raw).into())))?;
                separator = if self.args.json { "," } else { "\n" };
                *clusters += &cluster;
            }
        }
        if self.args.json {
            out.write_all(json::AFTER_LOOPS.as_bytes())?;
        }
        Ok(failed)
    }

    fn one_loop(
        &self,
        file: &str,
        id: (usize, usize),
        total: usize,
        source: &Loop,
        chosen: &ChosenModel,
        costs: &mut Costs,
    ) -> serde_json::Result<LoopOutput> {
        let prediction = Prediction::among_many(source, costs, self.args.loops.options());
        let report = LoopReport { file, source, model: &chosen.model, prediction: &prediction };
        (self.args.describe)(TextReport { report, position: (id.1 + 1, total), reason: chosen.reason.as_deref() }, id)
    }
}
