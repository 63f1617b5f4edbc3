//! `workbench model derive`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::derive::{Cpu, Llvm, derive};
use crate::input::{BundledCpu, Content, ModelChoice, Output};

#[derive(clap::Args)]
#[command(after_help = "--arch is required here, and takes any x86 or Arm CPU that LLVM knows.")]
pub struct DeriveArgs {
    /// Write the model here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file even if this command did not write it, or it was edited since
    #[arg(long, requires = "output")]
    force: bool,
    /// The llvm-mca to take the figures from [default: llvm-mca-22, or else llvm-mca]
    #[arg(long, value_name = "COMMAND")]
    llvm_mca: Option<PathBuf>,
    /// The clang to ask for the CPU's features [default: the one that goes with llvm-mca]
    #[arg(long, value_name = "COMMAND")]
    clang: Option<PathBuf>,
}

pub fn run(args: &DeriveArgs, model: &ModelChoice) -> anyhow::Result<ExitCode> {
    let Some(arch) = &model.arch else {
        let message = "name the CPU to derive a model for, as in --arch zen4";
        super::Cli::command().error(ErrorKind::MissingRequiredArgument, message).exit()
    };
    let output =
        args.output.as_deref().map(|path| Output { force: args.force, ..Output::new(path, Content::DerivedModel) });
    if let Some(output) = &output {
        output.check()?;
    }
    let text = derive(&Llvm::find(args.llvm_mca.clone(), args.clang.clone())?, &cpu(arch))?;
    super::model_files::write_model(&text, output)?;
    Ok(ExitCode::SUCCESS)
}

/// A bundled CPU by any of its names, or else whatever LLVM calls `name`.
fn cpu(name: &str) -> Cpu {
    match BundledCpu::modelled(name) {
        Some(cpu) => Cpu { arch: cpu.arch, description: cpu.description, llvm_name: cpu.llvm, isa: Some(cpu.isa) },
        None => {
            let name = name.to_ascii_lowercase();
            Cpu { arch: name.clone(), description: name.clone(), llvm_name: name, isa: None }
        }
    }
}
