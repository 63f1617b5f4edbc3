//! `workbench bench`

mod demands;
mod loops;
mod output;
mod script;
mod settings;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;

use self::loops::LoopCases;
use self::output::Output;
pub use self::script::Script;
use self::settings::CaseArgs;
use super::{complain, is_broken_pipe, usage_error};
use crate::diagnostic::Diagnostic;

// This gives the help and checks the usage. It loses the order of the words, so `Script` reads them again. A doc
// comment here would become the subcommand's help.
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = "Options apply to the cases after them; those after the last FILE apply to all."
)]
pub struct BenchArgs {
    /// Anything that `analyze` takes; each of its loops is a case
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read more of these words from a file
    #[arg(long, value_name = "FILE")]
    batch: Vec<PathBuf>,
    /// Print one line of JSON for each case
    #[arg(long)]
    json: bool,
    /// Go back to the options that the batch file started with
    #[arg(long)]
    reset: bool,
    #[command(flatten)]
    case: CaseArgs,
}

pub fn run(args: &BenchArgs) -> anyhow::Result<ExitCode> {
    if args.files.is_empty() && args.batch.is_empty() {
        usage_error(ErrorKind::MissingRequiredArgument, "name a FILE to measure, or a --batch file");
    }
    let mut arguments = std::env::args_os();
    let program = arguments.next().unwrap_or_else(|| "workbench".into());
    let mut script = match Script::read(arguments) {
        Err(error) if error.file.is_none() => usage_error(ErrorKind::InvalidValue, &error.message),
        script => script?,
    };
    if let Some(warning) = &script.idle_option {
        complain(warning);
    }

    let mut output = Output::new(program, &script);
    let printed = run_cases(&mut script, &mut output);
    // A gate that was cut short has not passed, even if that is only because nobody reads its output any more.
    match printed {
        Err(error) if !is_broken_pipe(&error) => Err(error),
        Err(_) if script.is_gate() => Ok(ExitCode::FAILURE),
        _ if output.failed => Ok(ExitCode::FAILURE),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn run_cases(script: &mut Script, output: &mut Output) -> anyhow::Result<()> {
    let mut cases = LoopCases::default();
    for (index, entry) in script.entries.iter().enumerate() {
        output.begin_file(index, entry);
        let before = output.summary.cases();
        cases.run(entry, output)?;
        script.demands.record(entry.settings.demands, output.summary.cases() - before);
    }
    let mut errors = script.demands.unmet();
    if errors.is_empty() && output.summary.cases() == 0 {
        errors.push(Diagnostic::error("no case was selected"));
    } else if script.is_gate() && output.summary.all_skipped() {
        errors.push(Diagnostic::error("--skip-impl skipped every case, so no limit was judged"));
    }
    Ok(output.summarise(&errors)?)
}
