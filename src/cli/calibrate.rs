//! `workbench model calibrate`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::model_files::{open_overlay, save_overlay};
use super::say;
use super::{LoopArgs, complain};
use crate::calibrate::{Calibrator, Cpu, Experiment, Host, Journal, Worklist};
use crate::diagnostic::{Diagnostic, Severity};
use crate::generate::probes::ISA;
use crate::host::check_isa;
use crate::input::{
    BundledCpu, Content, ModelChoice, Output, OverlayRequest, cache_folder, is_stream, stand_in_caveat,
};
use crate::model::Model;
use crate::report::counted;
use crate::units::Level;

#[derive(clap::Args)]
// Calibration predicts nothing, so the way in which ports are shared makes no difference.
#[command(mut_arg("fixed", |fixed| fixed.hide(true)))]
pub struct CalibrateArgs {
    /// Measure the instruction forms in these files' loops; `-` is standard input
    #[arg(value_name = "FILE", required_unless_present_any = ["all", "levels"])]
    files: Vec<PathBuf>,
    /// Measure every form that this host can run
    #[arg(long)]
    all: bool,
    /// Measure the caches and memory, even without any forms
    #[arg(long)]
    levels: bool,
    /// Leave out the caches and memory, which take a few seconds
    #[arg(long, conflicts_with = "levels")]
    no_levels: bool,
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
    calibrate(args, choice, &mut Host)
}

fn calibrate(args: &CalibrateArgs, choice: &ModelChoice, cpu: &mut dyn Cpu) -> Result<ExitCode> {
    check_isa(ISA)?;
    let mut inputs = args.files.clone();
    let Some(worklist) = worklist(args, choice, &mut inputs)? else { return Ok(ExitCode::FAILURE) };
    let output = args.output.as_deref();
    let heading = "Measured by `workbench model calibrate`.";
    let overlay = open_overlay(OverlayRequest { path: output, force: args.force, inputs, heading }, choice)?;
    let model = &overlay.model;
    ensure!(model.isa == ISA, "this host runs {ISA}, but the model {} is for {}", model.arch, model.isa);
    warn_of_other_host(model);
    let (journal, progress) = match output.filter(|path| !is_stream(path)) {
        Some(output) => {
            let path = output.with_added_extension("progress");
            (open_journal(&path)?, Some(path))
        }
        None => journal_in_cache(&worklist).map(|(journal, path)| (journal, Some(path))).unwrap_or_default(),
    };
    if journal.measurements() > 0 {
        say(&format!("Resuming after {}.", counted(journal.measurements(), "measurement")));
    }

    let mut calibrator = Calibrator::new(model.clone(), cpu, journal);
    let mut tally = Tally::default();
    for (name, reason) in &worklist.left_out {
        tally.left_out.push(format!("{name}: {reason}"));
    }
    tally.measure(&mut calibrator, worklist.experiments());
    if args.all {
        let accesses = worklist.affected_accesses(&calibrator.model);
        tally.measure(&mut calibrator, &accesses);
    }
    for what in &tally.left_out {
        say(&format!("left out {what}"));
    }

    if tally.measured_a_form || tally.measured_a_level {
        save_overlay(&overlay, output, &calibrator.model)?;
    }
    if let Some(path) = progress {
        // A journal that stays behind does no harm.
        let _ = std::fs::remove_file(path);
    }
    if args.all || !args.files.is_empty() {
        let rest = if tally.measured_a_level { "; only the caches and memory were written" } else { "" };
        ensure!(tally.measured_a_form, "no form could be measured{rest}");
    } else {
        ensure!(tally.measured_a_level, "no level could be measured");
    }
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

/// Says so if what is measured here is not the CPU that the model describes.
pub(super) fn warn_of_other_host(model: &Model) {
    if let Some(host) = BundledCpu::host().filter(|host| model.trust.is_some() && host.arch != model.arch) {
        complain(&Diagnostic::warning(format!(
            "the figures are this host's ({}), though the model is {}",
            host.cpu_name(),
            model.arch
        )));
    } else if let Some(caveat) = stand_in_caveat(model) {
        complain(&Diagnostic::warning(caveat.to_string()));
    }
}

/// `None` if a file has errors, which were printed. Adds the files that they include to `read`.
fn worklist(args: &CalibrateArgs, choice: &ModelChoice, read: &mut Vec<PathBuf>) -> Result<Option<Worklist>> {
    let mut worklist = Worklist::default();
    let mut failed = false;
    if args.all {
        worklist.add_all();
    }
    if !args.no_levels {
        worklist.add_levels();
    }
    for source in args.loops.sources(&args.files, choice) {
        let kernel = source.open(read)?.whole();
        let file = source.path.to_string_lossy();
        for diagnostic in &kernel.diagnostics {
            if diagnostic.severity == Severity::Error {
                complain(&diagnostic.or_in_file(&file));
            }
        }
        failed |= kernel.loops.is_empty();
        check_isa(kernel.isa).with_context(|| file.to_string())?;
        for found in &kernel.loops {
            worklist.add_loop(found.body.iter().map(|statement| &*statement.instruction), kernel.isa);
        }
    }
    Ok(if failed { None } else { Some(worklist) })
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
fn journal_in_cache(worklist: &Worklist) -> Option<(Journal, PathBuf)> {
    let names: String = worklist.experiments().iter().map(Experiment::to_string).collect();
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

/// It is hidden unless standard error is a terminal.
pub(super) fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {wide_msg}");
    ProgressBar::new(steps as u64).with_style(style.expect("the template is valid"))
}

#[derive(Default)]
struct Tally {
    corrected: usize,
    confirmed: usize,
    measured_a_form: bool,
    /// L1 does not count, since only its size is read.
    measured_a_level: bool,
    /// Each has a name and a reason.
    left_out: Vec<String>,
}

impl Tally {
    /// Whatever disturbed a experiment may be over by the end, so it gets a second chance then.
    fn measure(&mut self, calibrator: &mut Calibrator, experiments: &[Experiment]) {
        let disturbed = self.pass(calibrator, experiments.iter().collect(), false);
        self.pass(calibrator, disturbed, true);
    }

    /// Returns the experiments that were disturbed, unless this is their `last` chance.
    fn pass<'a>(
        &mut self,
        calibrator: &mut Calibrator,
        experiments: Vec<&'a Experiment>,
        last: bool,
    ) -> Vec<&'a Experiment> {
        let bar = progress_bar(experiments.len());
        let mut disturbed = Vec::new();
        for (number, &experiment) in (1..).zip(&experiments) {
            let name = experiment.to_string();
            bar.set_message(name.clone());
            let mut lines = Vec::new();
            match calibrator.calibrate(experiment) {
                Ok(findings) => {
                    lines.extend(findings.corrections.iter().map(|correction| correction.to_string()));
                    self.measured_a_form |= matches!(experiment, Experiment::Form(_) | Experiment::Moves(_));
                    self.measured_a_level |=
                        matches!(experiment, Experiment::Level(level) if *level != Level::L1) && !lines.is_empty();
                    self.corrected += usize::from(!lines.is_empty());
                    self.confirmed += usize::from(lines.is_empty());
                    self.left_out.extend(findings.gaps.into_iter().map(|gap| format!("part of {name}: {gap}")));
                }
                Err(cause) if cause.is_transient() && !last => disturbed.push(experiment),
                Err(cause) => self.left_out.push(format!("{name}: {cause}")),
            }
            // Without a terminal there is no bar, so every experiment gets a line.
            if bar.is_hidden() && lines.is_empty() {
                lines.push(name);
            }
            for line in &lines {
                bar.suspend(|| say(&format!("[{number}/{}] {line}", experiments.len())));
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        disturbed
    }
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::analysis::Options;
    use crate::calibrate::Unmeasured;
    use crate::host::Doubt;
    use crate::kernel::{Kernel, Loop, Selection};
    use crate::prediction::Prediction;
    use crate::units::Cycles;

    const CHAIN: &str = "1:\n imul %rax, %rax\n dec %rcx\n jne 1b\n";
    const WRONG: &str = "extends: zen4 # mine\ninstruction_forms:\n- {name: imul, operands: [r64, r64], latency: 40}\n";

    /// A CPU that is just as this model says.
    struct Simulated(Model);

    impl Cpu for Simulated {
        fn time(&mut self, probe: &Loop) -> Result<Cycles, Unmeasured> {
            Ok(Prediction::new(probe, &self.0, Options::default()).analysis.cycles)
        }
    }

    struct Busy;

    impl Cpu for Busy {
        fn time(&mut self, _: &Loop) -> Result<Cycles, Unmeasured> {
            Err(Unmeasured::Doubted(Doubt::UnsteadySpeed))
        }
    }

    fn zen4() -> Simulated {
        Simulated(ModelChoice { arch: Some("zen4".into()), file: None }.load(ISA).unwrap().model)
    }

    /// Calibrates `wrong.yml` on the chain, in a new folder.
    fn calibrated(output: &str, cpu: &mut dyn Cpu) -> (tempfile::TempDir, Result<ExitCode>) {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path("k.s"), CHAIN).unwrap();
        fs::write(path("wrong.yml"), WRONG).unwrap();
        let args = CalibrateArgs {
            files: vec![path("k.s")],
            all: false,
            levels: false,
            no_levels: true,
            output: Some(path(output)),
            force: false,
            loops: LoopArgs::default(),
        };
        let status = calibrate(&args, &ModelChoice { arch: None, file: Some(path("wrong.yml")) }, cpu);
        assert!(!path(&format!("{output}.progress")).exists());
        (folder, status)
    }

    #[test]
    fn the_overlay_corrects_a_wrong_latency_and_loses_nothing() {
        for output in ["new.yml", "wrong.yml"] {
            let (folder, status) = calibrated(output, &mut zen4());
            assert_eq!(status.unwrap(), ExitCode::SUCCESS);
            let overlay = ModelChoice { arch: None, file: Some(folder.path().join(output)) }.load(ISA).unwrap().model;
            let chain = Kernel::parse(CHAIN.to_owned(), &Selection::default()).loops.remove(0);
            assert_eq!(Simulated(overlay).time(&chain), Ok(Cycles(3.0)));
            let old = fs::read_to_string(folder.path().join("wrong.yml")).unwrap();
            if output == "wrong.yml" {
                assert!(old.contains("# mine") && old.contains("imul [r64, r64] latency: 40"), "{old}");
            } else {
                assert_eq!(old, WRONG);
            }
        }
    }

    #[test]
    fn a_host_that_stays_busy_is_an_error_and_changes_no_file() {
        for output in ["new.yml", "wrong.yml"] {
            let (folder, status) = calibrated(output, &mut Busy);
            assert_eq!(status.unwrap_err().to_string(), "no form could be measured");
            assert_eq!(fs::read_to_string(folder.path().join("wrong.yml")).unwrap(), WRONG);
            assert!(!folder.path().join("new.yml").exists());
        }
    }
}
