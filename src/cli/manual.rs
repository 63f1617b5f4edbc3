//! `workbench completions` and `workbench man`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::CommandFactory;

use super::Cli;
use crate::input::{Content, Output};

#[derive(clap::Args)]
pub struct ManArgs {
    /// Write a page for each subcommand into this folder, which is made if need be
    folder: Option<PathBuf>,
    /// Replace pages even if this command did not write them, or they were edited since
    #[arg(long, requires = "folder")]
    force: bool,
}

fn command() -> clap::Command {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    command
}

pub fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

impl ManArgs {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let Some(folder) = &self.folder else {
            clap_mangen::Man::new(command()).render(&mut io::stdout())?;
            return Ok(ExitCode::SUCCESS);
        };
        std::fs::create_dir_all(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
        let (mut pages, mut commands) = (Vec::new(), vec![command()]);
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands().filter(|it| !it.is_hide_set()).cloned());
            let (page, mut text) = (clap_mangen::Man::new(command), Vec::new());
            page.render(&mut text)?;
            pages.push((folder.join(page.get_filename()), text));
        }
        let output = |path| Output { path, content: Content::ManPage, force: self.force, inputs: &[] };
        // One page that is refused must not leave a manual of two versions.
        for (path, _) in &pages {
            output(path).check()?;
        }
        for (path, text) in &pages {
            output(path).write(text)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
