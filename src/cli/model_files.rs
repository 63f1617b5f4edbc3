//! `workbench model check`, `diff`, `dump` and `import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::progress::Progress;
use crate::diagnostic::{Diagnostic, Severity};
use crate::input::{ChosenModel, Content, ModelChoice, Output, Overlay, OverlayRequest, is_stream, read_text};
use crate::model::{Change, Model};
use crate::report::{counted, escaped};

#[derive(clap::Args)]
pub struct DumpArgs {
    /// A file or a bundled CPU [default: the one that --model or --arch names]
    #[arg(value_name = "FILE")]
    named: Option<PathBuf>,
    /// Write a file that OSACA loads
    #[arg(long)]
    osaca: bool,
    /// Write it here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file even if this command did not write it, or it was edited since
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// What the benchmark printed; `-` is standard input
    #[arg(value_name = "FILE")]
    results: PathBuf,
    /// Write the overlay here instead of to standard output; one that exists is added to
    #[arg(short, long, value_name = "OVERLAY")]
    output: Option<PathBuf>,
    /// Replace the file if it cannot be added to
    #[arg(long, requires = "output")]
    force: bool,
}

/// The model that an argument names, else the one that the options choose.
fn load(named: Option<&Path>, options: &ModelChoice) -> Result<ChosenModel, Diagnostic> {
    let choice = match named {
        Some(path) if path.is_file() || path == "-" || path.to_string_lossy().contains(['/', '.']) => {
            &ModelChoice { arch: None, file: Some(path.to_owned()) }
        }
        Some(name) => &ModelChoice { arch: Some(name.to_string_lossy().into()), file: None },
        None => options,
    };
    choice.load_without_code()
}

pub fn check(models: &[PathBuf], options: &ModelChoice) -> anyhow::Result<ExitCode> {
    let mut failed = false;
    for named in models.iter().map(|path| Some(path.as_path())).chain(models.is_empty().then_some(None)) {
        let mut name = named.or(options.file.as_deref()).map(|path| path.to_string_lossy().into_owned());
        let checked = load(named, options).and_then(|chosen| {
            name.get_or_insert(chosen.model.arch.clone());
            Progress::during(|| chosen.model.check())
        });
        let faults = checked.unwrap_or_else(|error| vec![error]);
        let errors = faults.iter().filter(|fault| fault.severity == Severity::Error).count();
        failed |= errors > 0;
        let counts = format!("{}, {}", counted(errors, "error"), counted(faults.len() - errors, "warning"));
        let summary =
            format!("{}: {}", name.unwrap_or_default(), if faults.is_empty() { "no faults" } else { &counts });
        let lines = faults.iter().map(Diagnostic::to_string).chain([summary]);
        let printed = super::print_lines(lines);
        // A reader that stops early must not turn a failed check into a success.
        if !failed {
            printed?;
        }
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

pub fn diff(paths: [&Path; 2], options: &ModelChoice) -> anyhow::Result<ExitCode> {
    let [first, second] = [load_and_warn(Some(paths[0]), options)?, load_and_warn(Some(paths[1]), options)?];
    let differences = Progress::during(|| first.model.diff(&second.model))?;
    let names = paths.map(Path::display);
    let mut lines = vec![format!("- {}", names[0]), format!("+ {}", names[1])];
    for Change { key, values } in &differences.keys {
        lines.extend([String::new(), key.clone()]);
        for (sign, value) in ["-", "+"].iter().zip(values) {
            lines.extend(value.trim().lines().map(|row| format!("{sign} {}", row.trim_start_matches("- "))));
        }
    }
    lines.push(String::new());
    let width = differences.forms.iter().map(|(form, _)| form.len()).max().unwrap_or(0).min(40);
    for (form, changes) in &differences.forms {
        let changes: Vec<_> =
            changes.iter().map(|Change { key, values: [a, b] }| format!("{key} {a} -> {b}")).collect();
        lines.push(format!("  {form:width$}  {}", changes.join("; ")));
    }
    for (sign, forms) in ["-", "+"].iter().zip(&differences.only) {
        lines.extend(forms.iter().map(|form| format!("{sign} {form}")));
    }
    let [removed, added] = differences.only.each_ref().map(Vec::len);
    let (keys, forms) = (counted(differences.keys.len(), "key"), counted(differences.forms.len(), "form"));
    lines.push(format!("{keys} and {forms} differ; {removed} only in {}, {added} only in {}", names[0], names[1]));
    if !differences.compared_ports {
        lines.push("The CPUs have different ports, so forms are compared by throughput.".into());
    }

    super::print_lines(lines)?;
    Ok(ExitCode::SUCCESS)
}

impl DumpArgs {
    pub fn run(&self, options: &ModelChoice) -> anyhow::Result<ExitCode> {
        let ChosenModel { model, watched, .. } = load_and_warn(self.named.as_deref(), options)?;
        let output = self.output.as_deref().map(|path| Output {
            path,
            content: Content::Dump,
            force: self.force,
            inputs: &watched,
        });
        if let Some(output) = &output {
            output.check()?;
        }
        let text = Progress::during(|| if self.osaca { model.dump_for_osaca() } else { model.dump() })?;
        write_model(&text, output)?;
        Ok(ExitCode::SUCCESS)
    }
}

impl ImportArgs {
    pub fn run(&self, options: &ModelChoice) -> anyhow::Result<ExitCode> {
        let path = self.output.as_deref();
        let heading = "Written by `workbench model import`.";
        let overlay = open_overlay(
            OverlayRequest { path, force: self.force, inputs: vec![self.results.clone()], heading },
            options,
        )?;
        let file = self.results.to_string_lossy();
        let (imported, diagnostics) =
            overlay.model.import(&read_text(&self.results)?).map_err(|error| error.or_in_file(&file))?;
        for diagnostic in &diagnostics {
            super::complain(&diagnostic.or_in_file(&file));
        }
        save_overlay(&overlay, path, &imported)?;
        let failed = diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

/// Opens an overlay on the model that the options choose.
pub fn open_overlay<'a>(request: OverlayRequest<'a>, options: &ModelChoice) -> anyhow::Result<Overlay<'a>> {
    let overlay = Overlay::open(request, load(None, options)?, options)?;
    super::complain_of(&overlay.model.warnings());
    Ok(overlay)
}

pub fn save_overlay(overlay: &Overlay, path: Option<&Path>, corrected: &Model) -> anyhow::Result<()> {
    match path {
        Some(path) => overlay.save(path, corrected),
        None => write_model(&corrected.top().text, None),
    }
}

pub fn load_and_warn(named: Option<&Path>, options: &ModelChoice) -> Result<ChosenModel, Diagnostic> {
    load(named, options).inspect(|chosen| super::complain_of(&chosen.model.warnings()))
}

/// Writes to standard output if there is no file.
pub fn write_model(text: &str, output: Option<Output>) -> anyhow::Result<()> {
    // A stream may be a terminal, which must not obey what a model's comments hold.
    let printed = || escaped(text.replace("\r\n", "\n"));
    match output {
        Some(output) if is_stream(output.path) => drop(output.write(printed().as_bytes())?),
        Some(output) => drop(output.write(text.as_bytes())?),
        None => io::stdout().write_all(printed().as_bytes())?,
    }
    Ok(())
}
