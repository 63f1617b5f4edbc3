//! `workbench advise`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::bail;
use clap::error::ErrorKind;

use super::each_loop::{self, LoopOutput, Reporter};
use super::top::OverviewArgs;
use super::{LoopArgs, complain, complain_of, usage_error};
use crate::advice::flags::RULE as FLAGS;
use crate::advice::{Advice, Advised, Adviser, Obstacle, PLAN, Problem, Rule, parse_pattern};
use crate::diagnostic::Diagnostic;
use crate::host::{Trial, Verdict, try_advice};
use crate::input::{Content, ModelChoice, Output, Rebuilds, is_stream, load_rules};
use crate::kernel::{Kernel, Loop};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::report::abridged;
use crate::report::advice::{AdviceReport, add_findings, advised_file, assumptions, not_a_drop_in};
use crate::report::overview::{Gain, LoopSummary};
use crate::report::text::TextReport;
use crate::report::{LoopReport, json, printable};
use crate::units::Cycles;

/// No more loops or pieces of advice than this are named in one message.
const MOST_NAMED: usize = 8;

#[derive(clap::Args, Default)]
pub struct AdviseArgs {
    /// Assembly, a listing, a binary, perf.data, source to compile, or a Cargo.toml; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// A file of your own rules, tried before the built-in ones; may be repeated
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Give only the advice of this rule; `plan` is the best sequence of rules, and `flags` the compiler's flags
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// List what this pattern matches, instead of advice
    #[arg(long = "match", value_name = "PATTERN", conflicts_with_all = ["rules", "rule", "output", "summary"])]
    pattern: Option<String>,
    /// Add each pattern and each rewrite that was tried, and what came of it
    #[arg(long)]
    trace: bool,
    /// Run each new loop and the original on this host: show the measured gain, and whether their results agree
    #[arg(long, conflicts_with = "pattern")]
    measure: bool,
    /// Write the whole file here, with the best advice that is a drop-in for the original loop
    #[arg(long, short, value_name = "FILE", conflicts_with_all = ["top", "summary"])]
    output: Option<PathBuf>,
    /// Replace that file even if this command did not write it, or it was edited since
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    overview: OverviewArgs,
    #[command(flatten)]
    loops: LoopArgs,
}

impl AdviseArgs {
    pub(super) fn plain(files: Vec<PathBuf>, rules: Vec<PathBuf>, loops: LoopArgs) -> Self {
        Self { files, rules, loops, ..Self::default() }
    }

    fn rules(&self) -> Result<Vec<Rule>, Diagnostic> {
        let Some(text) = &self.pattern else { return load_rules(&self.rules) };
        let parsed = parse_pattern(text).unwrap_or_else(|error| {
            let column = text[..error.offset].chars().count() + 1;
            usage_error(ErrorKind::InvalidValue, &format!("--match, column {column}: {}", error.message))
        });
        Ok(vec![Rule::listing(parsed)])
    }

    fn advise(&self, rules: &[Rule], source: &Loop, model: &Model, prediction: &Prediction) -> Advised {
        let adviser = Adviser { rules, model, options: self.loops.options(), traces: self.trace };
        let mut advised = adviser.advise(source, prediction);
        advised.advice.retain(|advice| self.rule.as_ref().is_none_or(|wanted| advice.rule == wanted));
        advised
    }

    /// `None` unless the file is one to compile, and advice on flags is wanted.
    fn rebuilds(&self, file: &Path, choice: &ModelChoice) -> Option<Rebuilds> {
        if self.pattern.is_some() || self.rule.as_ref().is_some_and(|wanted| wanted != FLAGS) {
            return None;
        }
        Rebuilds::of(&self.loops.source(file, choice))
    }

    fn describe(&self, text: &TextReport, advised: &Advised) -> serde_json::Result<LoopOutput> {
        let LoopReport { source, model, prediction, .. } = text.report;
        let trials = if self.measure { try_advice(source, prediction, model.isa, &advised.advice) } else { Vec::new() };
        let report = AdviceReport { report: text.report, advised, trials: &trials };
        let mut output = LoopOutput { warnings: problems(text.report.source, advised), ..LoopOutput::default() };
        for (advice, trial) in advised.advice.iter().zip(&trials) {
            output.warnings.extend(trial.as_ref().and_then(|trial| disagreement(source, advice, trial)));
        }
        if self.json {
            output.json = Some(json::render_with(text.report, report.json())?);
        } else if self.overview.summary {
            output.summary = Some(LoopSummary::new(source, prediction, Gain::best(advised, prediction)));
        } else {
            let _ = text.headline(&mut output.text);
            output.text += &if self.pattern.is_some() { report.matches() } else { report.to_string() };
        }
        Ok(output)
    }
}

/// An error if the advice changes the loop's results.
fn disagreement(source: &Loop, advice: &Advice, Trial { verdict, .. }: &Trial) -> Option<Diagnostic> {
    let Verdict::Differ { .. } = verdict else { return None };
    Some(Diagnostic::error(format!("with {}, {verdict}", advice.rule)).on_line(source.body[0].line))
}

/// Runs a drop-in before it is written, and returns the lines that say what came of it.
fn tried(args: &AdviseArgs, source: &Loop, model: &Model, advice: &Advice) -> Result<Vec<String>, Diagnostic> {
    let prediction = &Prediction::new(source, model, args.loops.options());
    let advised = &Advised { advice: vec![advice.clone()], ..Advised::default() };
    let trials = &try_advice(source, prediction, model.isa, &advised.advice);
    if let Some(error) = trials.iter().flatten().find_map(|trial| disagreement(source, advice, trial)) {
        return Err(error.or_in_file(&args.files[0].to_string_lossy()));
    }
    let report = AdviceReport { report: LoopReport { file: "", source, model, prediction }, advised, trials };
    Ok(report.trial(&advised.advice[0]).iter().map(ToString::to_string).collect())
}

fn problems(source: &Loop, advised: &Advised) -> Vec<Diagnostic> {
    let diagnostic = |problem: &Problem| match problem {
        Problem::BrokeTheLoop { .. } => Diagnostic::warning(problem.to_string()),
        Problem::TooSlow { .. } => Diagnostic::error(problem.to_string()),
    };
    advised.problems.iter().map(|problem| diagnostic(problem).on_line(source.body[0].line)).collect()
}

pub fn run(args: &AdviseArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let rules = args.rules()?;
    let mut names: Vec<&str> = rules.iter().map(|rule| rule.name.as_str()).chain([PLAN, FLAGS]).collect();
    names.dedup();
    if let Some(wanted) = args.rule.as_deref().filter(|wanted| !names.contains(wanted)) {
        usage_error(ErrorKind::InvalidValue, &format!("unknown rule `{wanted}`; there are {}", names.join(", ")));
    }
    if let Some(path) = &args.output {
        return write(args, &rules, choice, path).map(|()| ExitCode::SUCCESS);
    }
    let rebuilds: Vec<_> = args.files.iter().map(|file| (args.rebuilds(file, choice), AtomicUsize::new(0))).collect();
    if args.rule.as_deref() == Some(FLAGS)
        && let Some(index) = rebuilds.iter().position(|(rebuilds, _)| rebuilds.is_none())
    {
        let warning = Diagnostic::warning("the rule `flags` needs C, C++, Fortran or Rust to compile");
        complain(&warning.in_file(args.files[index].to_string_lossy()));
    }
    let describe = |text: TextReport, (file, _): (usize, usize)| {
        let LoopReport { source, model, prediction, .. } = text.report;
        let mut advised = args.advise(&rules, source, model, prediction);
        if let (Some(rebuilds), loops_done) = &rebuilds[file] {
            add_findings(&mut advised, source, rebuilds.findings(source, prediction, model, args.loops.options()));
            if loops_done.fetch_add(1, Ordering::Relaxed) + 1 == text.position.1 {
                rebuilds.clear();
            }
        }
        args.describe(&text, &advised)
    };
    each_loop::run(
        &Reporter {
            loops: &args.loops.for_advice(),
            top: args.overview.top,
            json: args.json,
            graph: None,
            describe: &describe,
        },
        &args.files,
        choice,
    )
}

/// The best drop-in for one loop.
struct DropIn<'a> {
    source: &'a Loop,
    advice: Advice,
    cycles_before: Cycles,
    text: String,
}

/// What can be written for the loops of a file.
#[derive(Default)]
struct Offers<'a> {
    drop_ins: Vec<DropIn<'a>>,
    /// For each loop, why nothing was tried, or why the advice before its best drop-in cannot be written.
    refused: Vec<String>,
}

fn offers<'a>(args: &AdviseArgs, rules: &[Rule], kernel: &'a Kernel, model: &Model) -> anyhow::Result<Offers<'a>> {
    let mut offers = Offers::default();
    for source in &kernel.loops {
        let prediction = Prediction::new(source, model, args.loops.options());
        let advised = args.advise(rules, source, model, &prediction);
        for problem in problems(source, &advised) {
            let problem = problem.or_in_file(&args.files[0].to_string_lossy());
            if problem.is_error() {
                return Err(problem.into());
            }
            complain(&problem);
        }
        // A remainder's or a fallback's main loop is among the others, and has the reason that matters.
        if let Some(obstacle) = advised.obstacle
            && !matches!(obstacle, Obstacle::NotMain(_))
        {
            offers.refused.push(format!("loop {} is not rewritten: {obstacle}", source.name()));
        }
        for advice in advised.advice {
            match advised_file(kernel, source, &advice) {
                Some(Ok(text)) => {
                    offers.drop_ins.push(DropIn { source, advice, cycles_before: prediction.cycles(), text });
                    break;
                }
                Some(Err(refusals)) => offers.refused.push(format!(
                    "{} for loop {} ({:.2} cy/it) is {}",
                    advice.rule,
                    source.name(),
                    advice.cycles_after,
                    not_a_drop_in(&refusals)
                )),
                None => {}
            }
        }
    }
    let unnamed = offers.refused.len().saturating_sub(MOST_NAMED);
    if unnamed > 0 {
        offers.refused.truncate(MOST_NAMED);
        offers.refused.push(format!("{unnamed} more"));
    }
    Ok(offers)
}

/// Names the flags that would gain more than the advice that was written.
fn better_flags(
    args: &AdviseArgs,
    rebuilds: &Rebuilds,
    source: &Loop,
    model: &Model,
    written: &Advice,
) -> Option<String> {
    let options = args.loops.options();
    let findings = rebuilds.findings(source, &Prediction::new(source, model, options), model, options);
    let best = findings.recompiled.first().filter(|best| best.cycles < written.cycles_after)?;
    Some(format!("passed over: compiling with {} gives {:.2} cy/it", best.flags().join(" "), best.cycles))
}

/// Takes the best drop-in for the one loop that has any.
fn write(args: &AdviseArgs, rules: &[Rule], choice: &ModelChoice, path: &Path) -> anyhow::Result<()> {
    let ([file], false) = (&args.files[..], args.json) else {
        usage_error(ErrorKind::ArgumentConflict, "--output takes one FILE, and no --json")
    };
    if args.rule.as_deref() == Some(FLAGS) {
        usage_error(ErrorKind::ArgumentConflict, "the rule `flags` has no file to write: add its flags to your build");
    }
    let mut inputs = [&args.files[..], &args.rules].concat();
    let kernel = args.loops.for_advice().source(file, choice).open(&mut inputs)?.whole();
    if let Some(error) = kernel.diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
        return Err(error.or_in_file(&file.to_string_lossy()).into());
    }
    let chosen = choice.load(kernel.isa)?;
    args.loops.check_level(&chosen.model)?;
    inputs.extend(chosen.watched);
    let output = Output { path, content: Content::Rewrite, force: args.force, inputs: &inputs };
    output.check()?;

    let Offers { drop_ins, refused } = offers(args, rules, &kernel, &chosen.model)?;
    complain_of(&chosen.model.warnings());
    let DropIn { source, advice, cycles_before, text } = match &drop_ins[..] {
        [only] => only,
        [] if refused.is_empty() => bail!("no rewrite gains anything on {}, so nothing was written", chosen.model.arch),
        [] => {
            for reason in refused {
                complain(&Diagnostic::error(reason).in_file(file.to_string_lossy()));
            }
            bail!("no advice is a drop-in, so nothing was written")
        }
        several => {
            let labels = abridged(several.iter().map(|it| it.source.name()), MOST_NAMED);
            bail!("there is advice for several loops; choose one with --loop: {labels}")
        }
    };
    let trial = if args.measure { tried(args, source, &chosen.model, advice)? } else { Vec::new() };
    output.write(text.as_bytes())?;

    let gain = format!("{cycles_before:.2} becomes {:.2} cy/it in loop {}", advice.cycles_after, source.name());
    let mut summary = vec![format!("wrote {}: {}; {gain}", path.display(), advice.message)];
    summary.extend(assumptions(advice));
    summary.extend(trial);
    summary.extend(refused.iter().map(|reason| format!("passed over: {reason}")));
    if let Some(rebuilds) = args.rebuilds(file, choice) {
        summary.extend(better_flags(args, &rebuilds, source, &chosen.model, advice));
    }
    // The file itself may be going to standard output.
    let mut out: Box<dyn Write> = if is_stream(path) { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    for line in summary {
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
