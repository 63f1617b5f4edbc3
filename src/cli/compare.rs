//! `workbench compare`

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use rayon::prelude::*;

use super::parallel::stream_in_order;
use super::progress::Progress;
use super::{LoopArgs, complain, complain_of, usage_error};
use crate::analysis::Options;
use crate::diagnostic::Diagnostic;
use crate::input::Opened;
use crate::input::{ChosenModel, Compiler, KernelSource, Language, ModelChoice, is_same_file};
use crate::kernel::{Kernel, Selection};
use crate::prediction::{Comparison, Original, Prediction};
use crate::report::compare::json::{PairJson, ranking};
use crate::report::compare::{Ranking, builds, side_by_side};
use crate::report::json::item;
use crate::report::json::{AFTER_LOOPS, FileJson, line, render};
use crate::report::{LoopReport, printable};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("second").multiple(true))]
pub struct CompareArgs {
    /// The kernel to rank the CPUs by; `-` is standard input
    file: PathBuf,
    /// A second kernel, to show beside the first on one CPU
    #[arg(group = "second")]
    other: Option<PathBuf>,
    /// The compiler for the second kernel, which is FILE again if no other is named
    #[arg(long, value_name = "COMMAND", group = "second")]
    other_compiler: Option<String>,
    /// The flags for the second kernel in place of those after `--`, as one word: '-O3 -march=native'
    #[arg(long, value_name = "FLAGS", group = "second", allow_hyphen_values = true)]
    other_flags: Option<String>,
    /// The loop or function of the second kernel, if it differs from --loop
    #[arg(long, value_name = "LABEL", requires = "second")]
    other_loop: Option<String>,
    /// The elements of the second kernel's iteration, if its code does not show them and they differ from --elements
    #[arg(long, value_name = "N", requires = "second", allow_negative_numbers = true, value_parser = super::elements)]
    other_elements: Option<NonZeroU32>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    loops: LoopArgs,
}

impl CompareArgs {
    fn changes_build(&self) -> bool {
        self.other_compiler.is_some() || self.other_flags.is_some()
    }

    /// Whether the second loop is to be the one that another build makes of the first one's source.
    fn pairs_loops(&self) -> bool {
        let is_one_file = self.other.as_ref().is_none_or(|other| is_same_file(other, &self.file));
        self.changes_build() && is_one_file && self.other_loop.is_none() && Language::is_compiled(&self.file)
    }

    /// The second kernel, if there is one. It is as the `first` in all that no option changes.
    fn second(&self, first: &KernelSource) -> Option<KernelSource> {
        if self.other.is_none() && !self.changes_build() {
            return None;
        }
        let mut second = first.clone();
        second.path = self.other.clone().unwrap_or(second.path);
        if self.changes_build() && Language::of(&second.path).is_none() {
            let message =
                format!("{} is not compiled, so another compiler or flags change nothing", second.path.display());
            usage_error(ErrorKind::ArgumentConflict, &message);
        }
        if self.other_loop.is_some() || self.pairs_loops() {
            second.selection.lines = None;
            second.selection.function = None;
            second.selection.label = self.other_loop.clone();
        }
        if let Some(flags) = &self.other_flags {
            second.toolchain = first.toolchain.with_flags(flags).unwrap_or_else(|error| {
                usage_error(ErrorKind::InvalidValue, &format!("--other-flags: {}", error.message))
            });
        }
        if let Some(compiler) = &self.other_compiler {
            second.toolchain.compiler = Some(compiler.clone());
        }
        Some(second)
    }
}

/// A file that has loops, with the model chosen for it.
struct Compared {
    file: String,
    kernel: Kernel,
    chosen: ChosenModel,
    /// `None` for a file that is not compiled.
    compiler: Option<Compiler>,
}

impl Compared {
    /// Says what is wrong with the file, and gives `None` if that leaves no loop.
    fn new(source: &KernelSource, choice: &ModelChoice) -> Result<Option<Self>, Diagnostic> {
        let file = source.path.to_string_lossy().into_owned();
        let kernel = Progress::during(|| source.open(&mut Vec::new()).map(Opened::whole))?;
        for diagnostic in &kernel.diagnostics {
            complain(&diagnostic.or_in_file(&file));
        }
        if kernel.loops.is_empty() {
            return Ok(None);
        }
        let chosen = choice.load(kernel.isa).map_err(|error| error.or_in_file(&file))?;
        Ok(Some(Self { file, kernel, chosen, compiler: source.toolchain.identify(&source.path) }))
    }

    fn json(&self) -> FileJson<'_> {
        let mut json = FileJson::new(&self.file, &self.kernel.diagnostics);
        json.compiler = self.compiler.as_ref().map(Into::into);
        json.isa = Some(self.kernel.isa.name());
        json.describe_model(&self.chosen.model, self.chosen.reason.as_deref());
        json
    }

    /// The hottest loop, else the first main one. Says so if that is a choice that the user has not made.
    fn compared_loop(&mut self, option: &str) -> usize {
        let index = self.kernel.foremost();
        let count = self.kernel.loops.len();
        if self.kernel.loops.iter().filter(|it| !it.is_lesser_copy()).count() > 1 {
            let label = self.kernel.loops[index].name();
            let warning =
                Diagnostic::warning(format!("comparing {label}, one of {count} loops; {option} picks another"));
            complain(&warning.or_in_file(&self.file));
            self.kernel.diagnostics.push(warning);
        }
        index
    }
}

pub fn run(args: &CompareArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let mut sources = vec![args.loops.source(&args.file, choice)];
    sources.extend(args.second(&sources[0]));
    let opened = sources.iter().map(|source| Compared::new(source, choice)).collect::<Result<Option<Vec<_>>, _>>()?;
    let Some(mut opened) = opened else { return Ok(ExitCode::FAILURE) };
    complain_of(&opened[0].chosen.model.warnings());
    for subject in &mut opened {
        subject.kernel.diagnostics.extend(subject.chosen.model.warnings());
    }
    let mut out = io::BufWriter::new(io::stdout().lock());
    match &mut opened[..] {
        [a, b] => print_pair(&mut out, args, &sources[0], [a, b])?,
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
    let Compared { file, kernel, chosen, .. } = opened;
    let candidates = choice.candidates(kernel.isa);
    let name = choice.candidate_name(&chosen.model.arch);
    let current = candidates.iter().position(|candidate| candidate.name == name);
    let models =
        candidates.par_iter().map(|it| if it.name == name { Ok(chosen.clone()) } else { it.choice.load(kernel.isa) });
    let models = models.collect::<Result<Vec<_>, _>>()?;
    let cpus: Vec<_> = candidates.iter().zip(&models).map(|(it, loaded)| (it.name.as_str(), &loaded.model)).collect();
    let describe = |(): &mut (), index: usize| {
        let ranked = Ranking::new(&kernel.loops[index], &cpus, current, args.loops.options());
        if args.json {
            return Ok(item(ranking(file, &ranked)?));
        }
        let mut text = printable(&ranked.source.title(file)).into_owned() + "\n";
        text.extend(ranked.table(true).iter().map(|row| format!("{row}\n")));
        text.extend(ranked.caveats().iter().map(|caveat| format!("  ! {}\n", printable(caveat))));
        serde_json::Result::Ok(text)
    };

    if args.json {
        write!(out, "{}", line(&opened.json())?.trim_end_matches(AFTER_LOOPS))?;
    }
    let mut separator = "";
    let progress = Progress::start();
    stream_in_order(
        &Vec::from_iter(0..kernel.loops.len()),
        || (),
        describe,
        |rankings| {
            progress.pause();
            for text in rankings {
                write!(out, "{separator}{}", text?)?;
                separator = if args.json { "," } else { "\n" };
            }
            anyhow::Ok(out.flush()?)
        },
    )?;
    if args.json {
        out.write_all(AFTER_LOOPS.as_bytes())?;
    }
    Ok(())
}

/// The index of the main loop of `b` that comes from the same source as the loop `index` of `a`.
fn counterpart(
    args: &CompareArgs,
    source: &KernelSource,
    a: &Compared,
    index: usize,
    b: &Compared,
) -> Result<usize, Diagnostic> {
    // The loops that the user did not choose are needed to tell which of them a loop of `b` is most like.
    let mut whole = None;
    if !source.selection.is_open() {
        whole = Some(KernelSource { selection: Selection::default(), ..source.clone() }.open(&mut Vec::new())?.whole());
    }
    let wanted = &a.kernel.loops[index];
    let prediction = Prediction::new(wanted, &a.chosen.model, args.loops.options());
    let original = Original::new(wanted, &prediction, &whole.as_ref().unwrap_or(&a.kernel).loops);
    let options = prediction.same_place(args.loops.options());
    let found = original
        .and_then(|original| original.counterpart(&b.kernel.loops, |it| Prediction::new(it, &b.chosen.model, options)));
    let index = found.and_then(|found| b.kernel.loops.iter().position(|it| std::ptr::eq(it, found.source)));
    index.ok_or_else(|| {
        let cause = "it may have become a call or straight code, or been merged with another loop";
        let message = format!("no main loop of the second build does the work of {}: {cause}", wanted.name());
        Diagnostic::error(format!("{message}; --other-loop picks one")).in_file(&b.file)
    })
}

fn print_pair(
    out: &mut impl Write,
    args: &CompareArgs,
    source: &KernelSource,
    [a, b]: [&mut Compared; 2],
) -> anyhow::Result<()> {
    let index = a.compared_loop("--loop");
    let other_index =
        if args.pairs_loops() { counterpart(args, source, a, index, b)? } else { b.compared_loop("--other-loop") };
    let indices = [index, other_index];
    let opened = [&*a, &*b];
    let loops = [0, 1].map(|side| &opened[side].kernel.loops[indices[side]]);
    for subject in opened {
        args.loops.check_level(&subject.chosen.model)?;
    }
    let first = args.loops.options();
    let options = [first, Options { elements: args.other_elements.or(first.elements), ..first }];
    let predict = |side: usize| Prediction::new(loops[side], &opened[side].chosen.model, options[side]);
    let predictions = Progress::during(|| [0, 1].map(predict));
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
    for row in
        builds(opened.map(|it| it.compiler.as_ref())).into_iter().chain(Progress::during(|| side_by_side(reports)))
    {
        writeln!(out, "{row}")?;
    }
    Ok(())
}
