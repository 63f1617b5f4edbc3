//! `workbench model verify`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::calibrate::{progress_bar, warn_of_other_host};
use super::{complain_of, say};
use crate::host::{self, Effort};
use crate::input::{BundledCpu, Content, ModelChoice, Output, read_text};
use crate::report::verify::{VerifyReport, left_out};
use crate::report::{counted, escaped, json};
use crate::verify::{TimedLoop, Timings, Verification, bundled_loops, read_set, time_loops, write_set};

/// No measurement starts after this, which keeps the whole command under a minute.
const TIME_LIMIT: Duration = Duration::from_secs(50);

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Take the times from a set that was saved earlier, and measure nothing; `-` is standard input
    #[arg(value_name = "SET", conflicts_with = "output")]
    set: Option<PathBuf>,
    /// Print one line of JSON, with every loop
    #[arg(long)]
    json: bool,
    /// Show this many of the worst loops
    #[arg(long, default_value_t = 10, value_name = "N")]
    worst: usize,
    /// Save the loops with their times, one JSON object a line
    #[arg(short, long, visible_alias = "save", value_name = "SET")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: &VerifyArgs, choice: &ModelChoice) -> Result<ExitCode> {
    let loops = match &args.set {
        Some(path) => read_set(&read_text(path)?).map_err(|error| error.in_file(path.to_string_lossy()))?,
        None => bundled_loops()?,
    };
    let isa = loops[0].isa;
    if args.set.is_none() {
        host::check_isa(isa)
            .context("cannot time the loops here; a set that was saved elsewhere can still be scored")?;
    }
    let chosen = choice.load(isa)?;
    let model = &chosen.model;
    complain_of(&model.warnings());
    let to_file = |path| Output { path, content: Content::Timings, force: args.force, inputs: &chosen.watched };
    let output = args.output.as_deref().map(to_file);
    if let Some(output) = output {
        output.check()?;
    }

    let mut host = None;
    let timings = if args.set.is_some() {
        Timings { loops, ..Timings::default() }
    } else {
        host = BundledCpu::host();
        warn_of_other_host(model);
        time_on_host(loops)?
    };
    if let Some(output) = output {
        output.write(escaped(write_set(&timings.loops)?).as_bytes())?;
    }
    let verification = Verification::new(&timings, model);
    ensure!(!verification.comparisons.is_empty(), "no loop is left to compare: {}", left_out(&verification.left_out));

    let set = args.set.as_deref().map(Path::to_string_lossy);
    let report = VerifyReport {
        verification: &verification,
        model,
        model_name: &choice.candidate_name(&model.arch),
        host: host.as_ref().map(BundledCpu::cpu_name),
        set: set.as_deref(),
        worst: args.worst,
    };
    let text = if args.json { json::line(&report.json())? } else { report.to_string() };
    if args.output.as_deref() == Some(Path::new("-")) {
        io::stderr().write_all(text.as_bytes())?;
    } else {
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn time_on_host(loops: Vec<TimedLoop>) -> Result<Timings> {
    let total = loops.len();
    say(&format!("Timing {}, for at most {} seconds.", counted(total, "loop"), TIME_LIMIT.as_secs()));
    let bar = progress_bar(total);
    let measure = |timed: &TimedLoop| {
        bar.set_message(timed.id.clone());
        host::measure(&timed.source, timed.isa, Effort::QUICK)
    };
    let start = Instant::now();
    let mut tenths_said = 0;
    let may_go_on = |done: usize| {
        bar.set_position(done as u64);
        // Without a terminal there is no bar, so each tenth gets a line.
        if bar.is_hidden() && 10 * done / total > tenths_said {
            tenths_said = 10 * done / total;
            say(&format!("[{done}/{total}]"));
        }
        start.elapsed() < TIME_LIMIT
    };
    let timings = time_loops(loops, measure, may_go_on);
    bar.finish_and_clear();
    let timings = timings.context("cannot time the loops here")?;
    ensure!(!timings.loops.is_empty(), "no loop could be timed on this host: {}", left_out(&timings.left_out));
    Ok(timings)
}
