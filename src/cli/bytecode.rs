//! `workbench bytecode`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::each_loop::{self, LoopOutput, Reporter};
use super::{LoopArgs, complain_of};
use crate::bytecode::Stream;
use crate::input::{ModelChoice, StreamSource};
use crate::report::text::TextReport;
use crate::report::{self, LoopReport, printable};

#[derive(clap::Args)]
pub struct BytecodeArgs {
    /// A raw stream with --table; else a kernel, whose micro-ops are listed. `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    stream: StreamArgs,
    #[command(flatten)]
    loops: LoopArgs,
}

#[derive(clap::Args)]
pub struct StreamArgs {
    /// Read FILE as bytecode with these opcodes: iree-sequencer, iree-interpreter, or a YAML file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["lines", "label"])]
    table: Option<PathBuf>,
    /// A YAML file with the stream's function names and source locations
    #[arg(long, value_name = "FILE", requires = "table")]
    names: Option<PathBuf>,
}

impl StreamArgs {
    pub fn source(&self, path: &std::path::Path) -> Option<StreamSource> {
        Some(StreamSource { path: path.into(), table: self.table.clone()?, names: self.names.clone() })
    }
}

pub fn run(args: &BytecodeArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    if let Some(source) = args.stream.source(&args.file) {
        return list(&source);
    }
    let describe = |text: TextReport, _| {
        let LoopReport { file, source, prediction, .. } = text.report;
        let mut output = LoopOutput::default();
        let _ = text.headline(&mut output.text);
        let rows = prediction.micro_op_listing(file, source, prediction.issue().as_ref());
        output.text.extend(rows.iter().map(|row| printable(&row.text) + "\n"));
        Ok(output)
    };
    let reporter = Reporter { loops: &args.loops, top: None, json: false, graph: None, describe: &describe };
    each_loop::run(&reporter, std::slice::from_ref(&args.file), choice)
}

pub fn list(source: &StreamSource) -> anyhow::Result<ExitCode> {
    let (table, names, bytes) = (&source.table()?, &source.names()?, &source.bytes()?);
    let mut out = io::BufWriter::new(io::stdout().lock());
    let faults = Stream { bytes, table, names }.list(usize::MAX, |_, text| writeln!(out, "{}", printable(&text)))?;
    out.flush()?;
    complain_of(&report::stream::diagnostics(&source.path, &faults));
    Ok(if faults.error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
