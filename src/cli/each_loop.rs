//! Analyses every loop of every file, on all cores, and prints what a subcommand makes of each in order.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use serde_json::value::RawValue;

use super::parallel::{PARALLEL_FROM, map_in_order, stream_in_order};
use super::progress::Progress;
use super::{LoopArgs, complain_of, top};
use crate::diagnostic::Diagnostic;
use crate::input::{ChosenModel, KernelSource, ModelChoice, Opened, Output};
use crate::isa::Isa;
use crate::kernel::{Binary, Kernel, Loop, Site};
use crate::model::Costs;
use crate::prediction::Prediction;
use crate::report::json::{self, FileJson};
use crate::report::overview::{self, LoopSummary};
use crate::report::text::TextReport;
use crate::report::{LoopReport, dot, printable};

/// Files are printed in batches, so that output starts early and memory stays flat.
const FILES_PER_BATCH: usize = 256;
/// A file of this size is a batch of its own.
const LARGE_BYTES: u64 = 1 << 20;
/// A binary with more functions than this is printed as it is analysed.
const STREAMED_FROM: usize = 256;
/// So many instructions before a function's loops take a millisecond to follow.
const LARGE_ROUTINE: usize = 1000;
const LOOPS_PER_BATCH: usize = 2048;

/// How a subcommand reports on files.
pub struct Reporter<'a> {
    pub loops: &'a LoopArgs,
    pub top: Option<NonZeroUsize>,
    pub json: bool,
    /// Where to write the clusters that `describe` gives.
    pub graph: Option<Output<'a>>,
    pub describe: &'a Describe<'a>,
}

/// Turns one analysed loop into what the subcommand prints. It also gets the indices of the file and of the loop.
type Describe<'a> = dyn Fn(TextReport, (usize, usize)) -> serde_json::Result<LoopOutput> + Sync + 'a;

/// What a subcommand makes of one loop. It fills in `text`, `summary` or `json`.
#[derive(Default)]
pub struct LoopOutput {
    pub text: String,
    pub summary: Option<LoopSummary>,
    pub json: Option<Box<RawValue>>,
    /// The loop's part of the dependency graph, in DOT.
    pub cluster: String,
    /// For standard error. An error among them gives status 1.
    pub warnings: Vec<Diagnostic>,
}

pub fn run(reporter: &Reporter, files: &[PathBuf], choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    // The graph must not replace any of these.
    let mut inputs: Vec<PathBuf> = Vec::new();
    if let Some(graph) = reporter.graph {
        inputs.extend(files.iter().chain(&choice.file).cloned());
        Output { inputs: &inputs, ..graph }.check()?;
    }
    // The process is about to end, which frees the models and the last kernel sooner than dropping them would.
    let job = ManuallyDrop::new(Job {
        reporter,
        choice,
        models: Default::default(),
        files: files.len(),
        progress: Progress::start(),
    });
    let sources: Vec<_> = reporter.loops.sources(files, choice).into_iter().enumerate().collect();
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut clusters = String::new();
    let mut failed = false;
    let mut separator = "";
    for batch in batches(&sources) {
        let outputs = map_in_order(batch, || (), |_, _, (index, source)| job.file(*index, source, batch.len() == 1));
        job.progress.pause();
        for output in outputs {
            let mut output = output?;
            complain_of(&output.complaints);
            if !output.printed.is_empty() || output.streamed.is_some() {
                write!(out, "{separator}{}", output.printed)?;
                separator = if reporter.json { "" } else { "\n" };
            }
            if let Some((loops, file)) = output.streamed {
                let mut printer = Printer {
                    job: &job,
                    file: &file,
                    out: &mut out,
                    clusters: &mut clusters,
                    separator: "",
                    summaries: Vec::new(),
                    failed: false,
                };
                printer.stream(loops)?;
                failed |= printer.failed;
            }
            clusters += &output.clusters;
            failed |= output.failed;
            if reporter.graph.is_some() {
                inputs.append(&mut output.included);
            }
        }
        out.flush()?;
        job.progress.resume();
    }
    job.progress.pause();
    for model in &job.models {
        if let Some(Ok(chosen)) = model.get() {
            complain_of(&chosen.model.warnings());
            inputs.extend_from_slice(&chosen.watched);
        }
    }
    if let Some(graph) = reporter.graph
        && !clusters.is_empty()
    {
        Output { inputs: &inputs, ..graph }.write(dot::graph(&clusters).as_bytes())?;
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Groups small files, which are analysed side by side. A large one is alone, so that two are never held at once.
fn batches(sources: &[(usize, KernelSource)]) -> impl Iterator<Item = &[(usize, KernelSource)]> {
    let is_small = |(_, source): &(usize, KernelSource)| source.path.metadata().is_ok_and(|it| it.len() < LARGE_BYTES);
    sources.chunk_by(move |a, b| is_small(a) && is_small(b)).flat_map(|small| small.chunks(FILES_PER_BATCH))
}

/// The order in which to start `loops`. What is known before a loop is worked out once for its function, and takes long
/// in a large one. So while the first of its loops does that, the others give way to those that do not need it.
fn agenda(loops: &[Loop]) -> Vec<usize> {
    let mut started = FxHashSet::default();
    let (mut first, mut later) = (Vec::new(), Vec::new());
    for (index, found) in loops.iter().enumerate() {
        match &found.approach.routine {
            Some((routine, _)) if routine.nodes.len() > LARGE_ROUTINE && !routine.is_too_large => {
                if started.insert(Arc::as_ptr(routine)) {
                    first.insert(0, index);
                } else {
                    later.push(index);
                }
            }
            _ => first.push(index),
        }
    }
    [first, later].concat()
}

/// The loops of a file that are printed as they are analysed.
enum Streamed {
    Text(Kernel),
    Binary(Arc<Binary>),
}

/// What the threads of one run share.
struct Job<'a> {
    reporter: &'a Reporter<'a>,
    choice: &'a ModelChoice,
    files: usize,
    progress: Progress,
    /// One for each ISA, loaded when a file first needs it.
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
    /// Set for a file whose many loops are still to follow what is `printed`.
    streamed: Option<(Streamed, OpenFile<'a>)>,
}

/// A file whose loops can be analysed.
struct OpenFile<'a> {
    name: Cow<'a, str>,
    /// Its place on the command line, from 0.
    index: usize,
    chosen: &'a ChosenModel,
}

impl Job<'_> {
    fn model(&self, isa: Isa) -> Result<&ChosenModel, &Diagnostic> {
        let slot = &self.models[isa as usize];
        let load = || {
            let chosen = self.choice.load(isa)?;
            self.reporter.loops.check_level(&chosen.model)?;
            Ok(chosen)
        };
        // A user's file is parsed on all cores, and a thread that waited for that in `get_or_init` could be handed this
        // same job.
        if self.choice.file.is_some() && slot.get().is_none() {
            let _ = slot.set(load());
        }
        slot.get_or_init(load).as_ref()
    }

    /// Only a file that `is_alone` in its batch may leave its loops to be streamed, since it is held until then.
    fn file<'a>(&'a self, index: usize, source: &'a KernelSource, is_alone: bool) -> anyhow::Result<FileOutput<'a>> {
        let name = source.path.to_string_lossy();
        let mut output = FileOutput::default();
        let mut diagnostics = Vec::new();
        let mut large_binary = None;
        let mut opened = source.open(&mut output.included);
        if let (Ok(Opened::Binary(binary)), Some(top)) = (&mut opened, self.reporter.top) {
            binary.keep_hottest(top.get());
        }
        let mut kernel = match opened {
            Ok(Opened::Binary(binary)) if binary.searches() > STREAMED_FROM => {
                Some(large_binary.insert(Arc::new(binary)).part(0))
            }
            Ok(opened) => Some(opened.whole()),
            Err(error) => {
                diagnostics.push(error);
                None
            }
        };

        let mut chosen = None;
        if let Some(kernel) = &mut kernel {
            if !kernel.loops.is_empty() {
                match self.model(kernel.isa) {
                    Ok(model) => chosen = Some(model),
                    Err(error) => diagnostics.push(error.clone()),
                }
            }
            if let Some((top, chosen)) = self.reporter.top.zip(chosen)
                && large_binary.as_ref().is_none_or(|binary| binary.listed_share() == 0.0)
            {
                top::keep(
                    kernel,
                    large_binary.take().as_deref(),
                    top.get(),
                    &chosen.model,
                    self.reporter.loops.options(),
                );
            }
            diagnostics.splice(0..0, kernel.diagnostics.iter().cloned());
        }

        let mut loops = Vec::new();
        let isa = kernel.as_ref().map(|kernel| kernel.isa);
        if let Some(chosen) = chosen {
            let file = OpenFile { name: name.clone(), index, chosen };
            if let Some(binary) = large_binary {
                output.streamed = Some((Streamed::Binary(binary), file));
            } else if let Some(kernel) = kernel.take_if(|kernel| is_alone && kernel.loops.len() >= PARALLEL_FROM) {
                output.streamed = Some((Streamed::Text(kernel), file));
            } else if let Some(kernel) = &kernel {
                loops = self.loops(&file, &kernel.loops)?;
            }
        }

        let of_loops = || loops.iter().flat_map(|each| &each.warnings);
        output.failed = chosen.is_none() || diagnostics.iter().chain(of_loops()).any(Diagnostic::is_error);
        // A failure is said on standard error even with JSON, where a pipeline would otherwise swallow it.
        if !self.reporter.json || output.failed {
            output.complaints.extend(diagnostics.iter().map(|diagnostic| diagnostic.or_in_file(&name)));
        }
        output.complaints.extend(of_loops().map(|diagnostic| diagnostic.or_in_file(&name)));
        output.clusters = loops.iter().map(|each| each.cluster.as_str()).collect();

        if self.reporter.json {
            output.printed = json_line(&name, isa, chosen, diagnostics, loops)?;
            if output.streamed.is_some() {
                // The list of loops stays open until `stream` has filled it.
                output.printed.truncate(output.printed.len() - json::AFTER_LOOPS.len());
            }
        } else {
            output.printed = chosen.map(|chosen| as_text(&name, chosen, loops)).unwrap_or_default();
        }
        if index + 1 == self.files {
            std::mem::forget(kernel);
        }
        Ok(output)
    }

    fn loops(&self, file: &OpenFile, loops: &[Loop]) -> serde_json::Result<Vec<LoopOutput>> {
        self.progress.expect(loops.len());
        let each = |costs: &mut Costs, index, source: &Loop| self.one_loop(file, index, loops.len(), source, costs);
        map_in_order(loops, || Costs::new(&file.chosen.model), each).into_iter().collect()
    }

    /// `source` is the loop with this `index` among the file's `total`.
    fn one_loop(
        &self,
        file: &OpenFile,
        index: usize,
        total: usize,
        source: &Loop,
        costs: &mut Costs,
    ) -> serde_json::Result<LoopOutput> {
        let prediction = Prediction::among_many(source, costs, self.reporter.loops.options());
        let report = LoopReport { file: &file.name, source, model: &file.chosen.model, prediction: &prediction };
        let text = TextReport { report, position: (index + 1, total), reason: file.chosen.reason.as_deref() };
        let output = (self.reporter.describe)(text, (file.index, index));
        self.progress.advance();
        output
    }
}

/// Prints the loops of one file as they are analysed.
struct Printer<'a, W> {
    job: &'a Job<'a>,
    file: &'a OpenFile<'a>,
    out: &'a mut W,
    clusters: &'a mut String,
    separator: &'static str,
    /// Those of the batch in progress, which make one table.
    summaries: Vec<LoopOutput>,
    /// Some loop had an error.
    failed: bool,
}

impl<W: Write> Printer<'_, W> {
    fn stream(&mut self, loops: Streamed) -> anyhow::Result<()> {
        let Self { job, file, .. } = *self;
        match loops {
            Streamed::Text(kernel) => {
                let count = kernel.loops.len();
                job.progress.expect(count);
                let mut loops = kernel.loops.into_iter();
                for first in (0..count).step_by(LOOPS_PER_BATCH) {
                    // Dropping a batch frees what was learnt about its functions.
                    let batch: Vec<Loop> = loops.by_ref().take(LOOPS_PER_BATCH).collect();
                    self.batch(&agenda(&batch), |costs, index| {
                        job.one_loop(file, first + index, count, &batch[index], costs)
                    })?;
                    if loops.len() == 0 && file.index + 1 == job.files {
                        std::mem::forget(batch);
                    }
                }
            }
            Streamed::Binary(binary) => {
                let sites = binary.sites(0..binary.searches());
                let count = sites.len();
                job.progress.expect(count);
                let mut sites = sites.into_iter();
                for first in (0..count).step_by(LOOPS_PER_BATCH) {
                    // Each batch is dropped when it is done, and with it the code that was decoded for its loops.
                    let batch: Vec<Site> = sites.by_ref().take(LOOPS_PER_BATCH).collect();
                    self.batch(&Vec::from_iter(0..batch.len()), |costs, index| {
                        let found = binary.decode(&batch[index]);
                        let mut output = job.one_loop(file, first + index, count, &found, costs)?;
                        output.warnings.extend(binary.problems(&batch[index], &found));
                        Ok(output)
                    })?;
                }
            }
        }
        if job.reporter.json {
            self.out.write_all(json::AFTER_LOOPS.as_bytes())?;
        }
        Ok(())
    }

    fn batch(
        &mut self,
        agenda: &[usize],
        work: impl Fn(&mut Costs, usize) -> serde_json::Result<LoopOutput> + Sync,
    ) -> anyhow::Result<()> {
        let Self { job, file, .. } = *self;
        job.progress.resume();
        stream_in_order(agenda, || Costs::new(&file.chosen.model), work, |outputs| self.print(outputs))?;
        job.progress.pause();
        write!(self.out, "{}", as_text(&file.name, file.chosen, std::mem::take(&mut self.summaries)))?;
        Ok(self.out.flush()?)
    }

    fn print(&mut self, outputs: Vec<serde_json::Result<LoopOutput>>) -> anyhow::Result<()> {
        let mut printed = String::new();
        let mut warnings = Vec::new();
        for output in outputs {
            let LoopOutput { text, summary, json, cluster, warnings: own } = output?;
            warnings.extend(own.iter().map(|diagnostic| diagnostic.or_in_file(&self.file.name)));
            *self.clusters += &cluster;
            if summary.is_some() {
                self.summaries.push(LoopOutput { summary, ..LoopOutput::default() });
                continue;
            }
            printed += self.separator;
            printed += &json.map_or(text, json::item);
            self.separator = if self.job.reporter.json { "," } else { "\n" };
        }
        self.failed |= warnings.iter().any(Diagnostic::is_error);
        if printed.is_empty() && warnings.is_empty() {
            return Ok(());
        }

        // On a terminal, the results show the progress themselves.
        let is_in_the_way = !warnings.is_empty() || io::stdout().is_terminal();
        if is_in_the_way {
            self.job.progress.pause();
        }
        complain_of(&warnings);
        self.out.write_all(printed.as_bytes())?;
        self.out.flush()?;
        if !io::stdout().is_terminal() {
            self.job.progress.resume();
        }
        Ok(())
    }
}

/// The reports of some loops, or the table of their summaries.
fn as_text(name: &str, chosen: &ChosenModel, loops: Vec<LoopOutput>) -> String {
    let summaries: Vec<&LoopSummary> = loops.iter().filter_map(|each| each.summary.as_ref()).collect();
    if summaries.is_empty() {
        return loops.into_iter().map(|each| each.text).collect::<Vec<_>>().join("\n");
    }
    let title = format!("{name}  {}", overview::about_model(&chosen.model, chosen.reason.as_deref()));
    format!("{}\n{}", printable(&title), overview::table(&summaries))
}

fn json_line(
    name: &str,
    isa: Option<Isa>,
    chosen: Option<&ChosenModel>,
    mut diagnostics: Vec<Diagnostic>,
    loops: Vec<LoopOutput>,
) -> serde_json::Result<String> {
    if let Some(chosen) = chosen {
        diagnostics.extend(chosen.model.warnings());
    }
    let mut json = FileJson::new(name, &diagnostics);
    json.isa = isa.map(Isa::name);
    if let Some(chosen) = chosen {
        json.describe_model(&chosen.model, chosen.reason.as_deref());
    }
    json.loops = loops.into_iter().filter_map(|each| each.json).collect();
    json::line(&json)
}
