//! `workbench compare`

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;

use super::{LoopArgs, complain, complain_of};
use crate::analysis::Options;
use crate::diagnostic::Diagnostic;
use crate::input::{ChosenModel, KernelSource, ModelChoice};
use crate::kernel::Kernel;
use crate::prediction::{Comparison, Prediction};
use crate::report::compare::json::{PairJson, ranking};
use crate::report::compare::{Ranking, side_by_side};
use crate::report::json::{FileJson, line, render};
use crate::report::{LoopReport, printable};

#[derive(clap::Args)]
pub struct CompareArgs {
    /// The kernel to rank the CPUs by; `-` is standard input
    file: PathBuf,
    /// A second kernel, to show beside the first on one CPU
    other: Option<PathBuf>,
    /// The loop or function of the second kernel, if it differs from --loop
    #[arg(long, value_name = "LABEL", requires = "other")]
    other_loop: Option<String>,
    /// The elements of the second kernel's iteration, if its code does not show them and they differ from --elements
    #[arg(long, value_name = "N", requires = "other", allow_negative_numbers = true, value_parser = super::elements)]
    other_elements: Option<NonZeroU32>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    loops: LoopArgs,
}

/// A file that has loops, with the model chosen for it.
struct Compared {
    file: String,
    kernel: Kernel,
    chosen: ChosenModel,
}

impl Compared {
    /// Says what is wrong with the file, and gives `None` if that leaves no loop.
    fn new(source: &KernelSource, choice: &ModelChoice) -> Result<Option<Self>, Diagnostic> {
        let file = source.path.to_string_lossy().into_owned();
        let kernel = source.open(&mut Vec::new())?.whole();
        for diagnostic in &kernel.diagnostics {
            complain(&diagnostic.or_in_file(&file));
        }
        if kernel.loops.is_empty() {
            return Ok(None);
        }
        let chosen = choice.load(kernel.isa).map_err(|error| error.or_in_file(&file))?;
        Ok(Some(Self { file, kernel, chosen }))
    }

    fn json(&self) -> FileJson<'_> {
        let mut json = FileJson::new(&self.file, &self.kernel.diagnostics);
        json.isa = Some(self.kernel.isa.name());
        json.describe_model(&self.chosen.model, self.chosen.reason.as_deref());
        json
    }

    /// The hottest loop, else the first main one. Says so if that is a choice that the user has not made.
    fn compared_loop(&mut self, option: &str) -> usize {
        let index = self.kernel.foremost();
        let count = self.kernel.loops.len();
        if count > 1 {
            let label = &self.kernel.loops[index].label;
            let warning =
                Diagnostic::warning(format!("comparing {label}, one of {count} loops; {option} picks another"));
            complain(&warning.or_in_file(&self.file));
            self.kernel.diagnostics.push(warning);
        }
        index
    }
}

pub fn run(args: &CompareArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let files: Vec<PathBuf> = std::iter::once(&args.file).chain(&args.other).cloned().collect();
    let mut sources = args.loops.sources(&files, choice);
    if let (Some(second), Some(label)) = (sources.get_mut(1), &args.other_loop) {
        second.selection.lines = None;
        second.selection.label = Some(label.clone());
    }
    let opened = sources.iter().map(|source| Compared::new(source, choice)).collect::<Result<Option<Vec<_>>, _>>()?;
    let Some(mut opened) = opened else { return Ok(ExitCode::FAILURE) };
    complain_of(&opened[0].chosen.model.warnings());
    for subject in &mut opened {
        subject.kernel.diagnostics.extend(subject.chosen.model.warnings());
    }
    let mut out = io::BufWriter::new(io::stdout().lock());
    match &mut opened[..] {
        [a, b] => print_pair(&mut out, args, [a, b])?,
        only => print_rankings(&mut out, args, &only[0], choice)?,
    }
    out.flush()?;
    let failed = opened.iter().flat_map(|subject| &subject.kernel.diagnostics).any(Diagnostic::is_error);
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn print_rankings(
    out: &mut impl Write,
    args: &CompareArgs,
    opened: &Compared,
    choice: &ModelChoice,
) -> anyhow::Result<()> {
    let Compared { file, kernel, chosen } = opened;
    let candidates = choice.candidates(kernel.isa);
    let name = choice.candidate_name(&chosen.model.arch);
    let current = candidates.iter().position(|candidate| candidate.name == name);
    let models =
        candidates.par_iter().map(|it| if it.name == name { Ok(chosen.clone()) } else { it.choice.load(kernel.isa) });
    let models = models.collect::<Result<Vec<_>, _>>()?;
    let cpus: Vec<_> = candidates.iter().zip(&models).map(|(it, loaded)| (it.name.as_str(), &loaded.model)).collect();
    let rankings = kernel.loops.iter().map(|source| Ranking::new(source, &cpus, current, args.loops.options()));
    if args.json {
        let mut json = opened.json();
        json.loops = rankings.map(|each| ranking(file, &each)).collect::<Result<_, _>>()?;
        return Ok(write!(out, "{}", line(&json)?)?);
    }
    for (index, ranking) in rankings.enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, printable(&ranking.source.title(file)))?;
        for row in ranking.table(true) {
            writeln!(out, "{row}")?;
        }
        for caveat in ranking.caveats() {
            writeln!(out, "  ! {}", printable(&caveat))?;
        }
    }
    Ok(())
}

fn print_pair(out: &mut impl Write, args: &CompareArgs, [a, b]: [&mut Compared; 2]) -> anyhow::Result<()> {
    let indices = [a.compared_loop("--loop"), b.compared_loop("--other-loop")];
    let opened = [&*a, &*b];
    let loops = [0, 1].map(|side| &opened[side].kernel.loops[indices[side]]);
    for subject in opened {
        args.loops.check_level(&subject.chosen.model)?;
    }
    let first = args.loops.options();
    let options = [first, Options { elements: args.other_elements.or(first.elements), ..first }];
    let predictions = [0, 1].map(|side| Prediction::new(loops[side], &opened[side].chosen.model, options[side]));
    let reports = [0, 1].map(|side| LoopReport {
        file: &opened[side].file,
        source: loops[side],
        model: &opened[side].chosen.model,
        prediction: &predictions[side],
    });
    if args.json {
        let mut kernels = opened.map(Compared::json);
        for (kernel, report) in kernels.iter_mut().zip(reports) {
            kernel.loops.push(render(report)?);
        }
        return Ok(write!(out, "{}", line(&PairJson::new(kernels, loops, Comparison::of(predictions.each_ref())))?)?);
    }
    for row in side_by_side(reports) {
        writeln!(out, "{row}")?;
    }
    Ok(())
}
