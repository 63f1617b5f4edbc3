//! `workbench model`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::print_lines;
use super::{calibrate, derive, model_files, verify};
use crate::input::{Accuracy, BundledCpu, ModelChoice, bundled_cpus};
use crate::report::printable;
use crate::report::styled::plain_columns;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum ModelCommand {
    /// List the bundled CPUs, each with its measured error
    List,
    /// Find instruction forms, with their latency, throughput and ports
    Search(super::search::SearchArgs),
    /// Find faults in models, each with its line
    Check {
        /// Files or bundled CPUs [default: the one that --model or --arch names]
        #[arg(value_name = "FILE")]
        models: Vec<PathBuf>,
    },
    /// Show the keys and forms whose figures differ between two models
    Diff {
        /// A file or a bundled CPU
        first: PathBuf,
        /// A file or a bundled CPU
        second: PathBuf,
    },
    /// Write a model and all that it extends as one file
    Dump(model_files::DumpArgs),
    /// Turn the output of ibench or asmbench into an overlay on the model that --model or --arch names
    Import(model_files::ImportArgs),
    /// Write a model from llvm-mca's tables
    Derive(derive::DeriveArgs),
    /// Time a bundled set of loops on this host, and print the model's error
    Verify(verify::VerifyArgs),
    /// Measure forms on this host, and write an overlay where the model is wrong
    Calibrate(calibrate::CalibrateArgs),
}

pub fn run(command: ModelCommand, model: &ModelChoice) -> anyhow::Result<ExitCode> {
    match command {
        ModelCommand::List => list(),
        ModelCommand::Search(args) => super::search::run(&args, model),
        ModelCommand::Check { models } => model_files::check(&models, model),
        ModelCommand::Diff { first, second } => model_files::diff([&first, &second], model),
        ModelCommand::Dump(args) => args.run(model),
        ModelCommand::Import(args) => args.run(model),
        ModelCommand::Derive(args) => derive::run(&args, model),
        ModelCommand::Verify(args) => verify::run(&args, model),
        ModelCommand::Calibrate(args) => calibrate::run(&args, model),
    }
}

fn list() -> anyhow::Result<ExitCode> {
    let row = |cpu: BundledCpu| {
        let mut notes = String::new();
        if let Some(host) = BundledCpu::host_for(cpu.isa).filter(|host| host.arch == cpu.arch) {
            notes += if host.trust.stands_in_for().is_some() { " (nearest to this host)" } else { " (this host)" };
        }
        if cpu.default {
            notes += " (default)";
        }
        let [error, measured_on] = Accuracy::of_bundled(&cpu.arch).cells();
        let names = [vec![cpu.llvm], cpu.aliases].concat().join(", ");
        [cpu.arch, cpu.isa.to_string(), cpu.description + &notes, cpu.trust.to_string(), error, measured_on, names]
    };
    let titles = ["Arch", "ISA", "CPU", "Figures", "Mean error", "Measured on", "Also called"];
    let rows: Vec<_> = bundled_cpus().into_iter().map(row).collect();
    let table = plain_columns([titles.map(String::from)].iter().chain(&rows));
    if io::stdout().is_terminal()
        && let Ok((columns @ 1.., _)) = crossterm::terminal::size()
        && table.iter().any(|line| line.chars().count() > columns.into())
    {
        print_lines(paragraphs(&rows, columns.into()))?;
    } else {
        print_lines(table)?;
    }
    let note = "Expect more than a fit's error on your own loops.\n`workbench model verify` measures it on this host.";
    writeln!(io::stdout(), "\n{note}")?;
    if let Some(host) = BundledCpu::host()
        && let Some(name) = host.trust.stands_in_for()
    {
        let note = format!("This host, {name}, has no model of its own, so {} stands in for it, unchecked.", host.arch);
        writeln!(io::stdout(), "\n{}", printable(&note))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The rows of `model list` for a terminal that is too narrow for the table: a few short lines for each CPU.
fn paragraphs(rows: &[[String; 7]], columns: usize) -> Vec<String> {
    let indent = rows.iter().map(|[arch, ..]| arch.len()).max().unwrap_or(0) + 1;
    let mut lines = Vec::new();
    for [arch, isa, cpu, figures, error, measured_on, names] in rows {
        let error = if measured_on.is_empty() { error.clone() } else { format!("mean error {error} on {measured_on}") };
        let mut line = format!("{arch:indent$}");
        for text in [format!("{cpu}, {isa}; also {names}"), format!("{figures}; {error}")] {
            for word in text.split(' ') {
                if line.len() > indent && line.chars().count() + 1 + word.chars().count() > columns {
                    lines.push(line);
                    line = " ".repeat(indent);
                }
                line += " ";
                line += word;
            }
            lines.push(line);
            line = " ".repeat(indent);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::paragraphs;

    #[test]
    fn a_narrow_list_wraps_between_words() {
        let row = ["skl", "x86", "Intel Skylake", "measured", "4.0%", "213 held-out blocks", "skylake, kabylake"];
        let expected = [
            "skl  Intel Skylake, x86; also skylake,",
            "     kabylake",
            "     measured; mean error 4.0% on 213",
            "     held-out blocks",
        ];
        assert_eq!(paragraphs(&[row.map(String::from)], 40), expected);
    }
}
