//! `workbench model calibrate`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::model_files::{open_overlay, save_overlay};
use super::{LoopArgs, complain};
use crate::calibrate::{Calibrator, Host, Journal, Miss, Plan, Subject};
use crate::diagnostic::{Diagnostic, Severity};
use crate::generate::probes::ISA;
use crate::host::check_isa;
use crate::input::{
    BundledCpu, Content, ModelChoice, Output, OverlayRequest, cache_folder, is_stream, stand_in_caveat,
};
use crate::report::{counted, printable};

#[derive(clap::Args)]
// Calibration predicts nothing, so the way in which ports are shared makes no difference.
#[command(mut_arg("fixed", |fixed| fixed.hide(true)))]
pub struct CalibrateArgs {
    /// Measure the instruction forms in these files' loops; `-` is standard input
    #[arg(value_name = "FILE", required_unless_present = "all")]
    files: Vec<PathBuf>,
    /// Measure every form that this host can run
    #[arg(long)]
    all: bool,
    /// Write the overlay here instead of to standard output; one that exists is added to
    #[arg(short, long, value_name = "OVERLAY")]
    output: Option<PathBuf>,
    /// Replace the file if it cannot be added to
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    loops: LoopArgs,
}

pub fn run(args: &CalibrateArgs, choice: &ModelChoice) -> Result<ExitCode> {
    check_isa(ISA)?;
    let mut inputs = args.files.clone();
    let Some(plan) = plan(args, choice, &mut inputs)? else { return Ok(ExitCode::FAILURE) };
    let output = args.output.as_deref();
    let heading = "Measured by `workbench model calibrate`.";
    let overlay = open_overlay(OverlayRequest { path: output, force: args.force, inputs, heading }, choice)?;
    let model = &overlay.model;
    ensure!(model.isa == ISA, "this host runs {ISA}, but the model {} is for {}", model.arch, model.isa);
    if let Some(host) = BundledCpu::host().filter(|host| model.trust.is_some() && host.arch != model.arch) {
        complain(&Diagnostic::warning(format!(
            "the figures are this host's ({}), though the model is {}",
            host.cpu_name(),
            model.arch
        )));
    } else if let Some(caveat) = stand_in_caveat(model) {
        complain(&Diagnostic::warning(caveat));
    }
    let (journal, progress) = match output.filter(|path| !is_stream(path)) {
        Some(output) => {
            let path = output.with_added_extension("progress");
            (open_journal(&path)?, Some(path))
        }
        None => journal_in_cache(&plan).map(|(journal, path)| (journal, Some(path))).unwrap_or_default(),
    };
    if journal.measurements() > 0 {
        say(&format!("Resuming after {}.", counted(journal.measurements(), "measurement")));
    }

    let mut cpu = Host;
    let mut calibrator = Calibrator::new(model.clone(), &mut cpu, journal);
    let mut tally = Tally { left_out: plan.left_out.clone(), ..Tally::default() };
    tally.measure(&mut calibrator, plan.subjects());
    if args.all {
        let accesses = plan.affected_accesses(&calibrator.model);
        tally.measure(&mut calibrator, &accesses);
    }
    tally.left_out.iter().for_each(|(name, reason)| say(&format!("left out {name}: {reason}")));

    if tally.measured_a_form {
        save_overlay(&overlay, output, &calibrator.model)?;
    }
    progress.iter().for_each(|path| drop(std::fs::remove_file(path)));
    ensure!(tally.measured_a_form, "no form could be measured");
    let place = output
        .filter(|path| !is_stream(path))
        .map(|path| format!(" Use it with --model {}", path.display()))
        .unwrap_or_default();
    say(&format!(
        "{} corrected, {} confirmed, {} left out.{place}",
        tally.corrected,
        tally.confirmed,
        tally.left_out.len()
    ));
    Ok(ExitCode::SUCCESS)
}

/// `None` if a file has errors, which were printed. Adds the files that they include to `read`.
fn plan(args: &CalibrateArgs, choice: &ModelChoice, read: &mut Vec<PathBuf>) -> Result<Option<Plan>> {
    let (mut plan, mut failed) = (Plan::default(), false);
    if args.all {
        plan.add_all();
    }
    for source in args.loops.sources(&args.files, choice) {
        let (kernel, file) = (source.open(read)?.whole(), source.path.to_string_lossy());
        let errors = kernel.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        errors.for_each(|error| complain(&error.or_in_file(&file)));
        failed |= kernel.loops.is_empty();
        check_isa(kernel.isa).with_context(|| file.to_string())?;
        for found in &kernel.loops {
            plan.add_loop(found.body.iter().map(|statement| &*statement.instruction), kernel.isa);
        }
    }
    Ok((!failed).then_some(plan))
}

/// Goes on from the journal at `path`, if there is one.
fn open_journal(path: &Path) -> Result<Journal> {
    let old = std::fs::read(path).ok();
    let text = String::from_utf8_lossy(old.as_deref().unwrap_or_default());
    let refusal = || format!("cannot write {}: it exists, and holds no progress of a calibration", path.display());
    let (journal, start) = Journal::resume(&text, &host_name()).with_context(refusal)?;
    let file = Output::new(path, Content::Revision(old.as_deref())).write(start.as_bytes())?;
    Ok(journal.appending_to(file))
}

/// Without a cache, a run only loses the means to resume.
fn journal_in_cache(plan: &Plan) -> Option<(Journal, PathBuf)> {
    let names: String = plan.subjects().iter().map(Subject::name).collect();
    let folder = cache_folder()?;
    std::fs::create_dir_all(&folder).ok()?;
    let path = folder.join(format!("calibration-{:x}.progress", xxhash_rust::xxh3::xxh3_64(names.as_bytes())));
    Some((open_journal(&path).ok()?, path))
}

/// Tells this host's measurements from those of another that shares its files.
fn host_name() -> String {
    let cpus = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let first_cpu = cpus.lines().take_while(|line| !line.is_empty());
    let facts = first_cpu.filter(|line| ["cpu family", "model", "stepping"].iter().any(|key| line.starts_with(key)));
    facts.filter_map(|line| line.split_once(':')).map(|(_, value)| value).collect()
}

/// To standard error, since standard output may be the overlay.
fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

#[derive(Default)]
struct Tally {
    corrected: usize,
    confirmed: usize,
    measured_a_form: bool,
    left_out: Vec<(String, String)>,
}

impl Tally {
    /// Whatever disturbed a subject may be over by the end, so it gets a second chance then.
    fn measure(&mut self, calibrator: &mut Calibrator, subjects: &[Subject]) {
        let disturbed = self.pass(calibrator, subjects.iter().collect(), false);
        self.pass(calibrator, disturbed, true);
    }

    /// Returns the subjects that were disturbed, unless this is their `last` chance.
    fn pass<'a>(&mut self, calibrator: &mut Calibrator, subjects: Vec<&'a Subject>, last: bool) -> Vec<&'a Subject> {
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {wide_msg}");
        let bar = ProgressBar::new(subjects.len() as u64).with_style(style.expect("the template is valid"));
        let mut disturbed = Vec::new();
        for (number, &subject) in (1..).zip(&subjects) {
            let name = subject.name();
            bar.set_message(name.clone());
            let mut lines = Vec::new();
            match calibrator.calibrate(subject) {
                Ok(findings) => {
                    lines.extend(findings.corrections.iter().map(|correction| correction.describe()));
                    self.measured_a_form |= matches!(subject, Subject::Form(_) | Subject::Moves(_));
                    self.corrected += usize::from(!lines.is_empty());
                    self.confirmed += usize::from(lines.is_empty());
                    self.left_out.extend(findings.gaps.into_iter().map(|gap| (format!("part of {name}"), gap)));
                }
                Err(Miss::Disturbed(_)) if !last => disturbed.push(subject),
                Err(miss) => self.left_out.push((name.clone(), miss.to_string())),
            }
            // Without a terminal there is no bar, so every subject gets a line.
            if bar.is_hidden() && lines.is_empty() {
                lines.push(name);
            }
            bar.suspend(|| lines.iter().for_each(|line| say(&format!("[{number}/{}] {line}", subjects.len()))));
            bar.inc(1);
        }
        bar.finish_and_clear();
        disturbed
    }
}
