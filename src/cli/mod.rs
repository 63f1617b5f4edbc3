//! The command line: one file for each subcommand.

mod advise;
mod analyze;
mod bench;
mod bytecode;
mod calibrate;
mod compare;
mod derive;
mod each_loop;
mod generate;
mod manual;
mod model;
mod model_files;
mod parallel;
mod progress;
mod search;
mod top;
mod verify;

use std::io::{self, IsTerminal};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

#[cfg(test)]
pub use self::bench::Script;
use crate::analysis::{Data, Options};
use crate::diagnostic::Diagnostic;
use crate::input::{BundledCpu, Config, KernelSource, ModelChoice, Sample, Toolchain};
use crate::kernel::{LineRanges, Selection};
use crate::model::Model;
use crate::prediction::Caveat;
use crate::report::printable;
use crate::tui::{self, Appearance, Keymap, Opening, Subject};

/// How many cycles a loop iteration takes, why, and what to change.
///
/// Without a subcommand, opens the live screen, or prints a report if standard output is no terminal. Without a file,
/// offers the samples.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    open: OpenArgs,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Args)]
struct OpenArgs {
    /// Assembly, a listing, a binary, perf.data, source to compile, or a Cargo.toml; `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Open a bundled kernel. In any subcommand, `sample:NAME` stands for it
    #[arg(long, value_name = "NAME", value_parser = Sample::named)]
    sample: Vec<Sample>,
    #[command(flatten)]
    loops: LoopArgs,
    #[command(flatten)]
    stream: bytecode::StreamArgs,
    /// A file of your own advice rules, which is watched; may be repeated
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// dark, light, colour-blind, 16-colour, monochrome, or your own by name or path
    #[arg(long, value_name = "NAME|FILE")]
    theme: Option<String>,
    /// Draw the screen with ASCII only [default: if the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the analysis of each loop as text or JSON
    Analyze(analyze::AnalyzeArgs),
    /// Say what to change in each loop, and what that would gain
    Advise(advise::AdviseArgs),
    /// List the micro-ops of a kernel, or a raw stream by an opcode table
    Bytecode(bytecode::BytecodeArgs),
    /// Rank the CPUs on one kernel, or show two kernels side by side
    Compare(compare::CompareArgs),
    /// Measure loops on this host, and check their predictions against limits
    Bench(Box<bench::BenchArgs>),
    /// Print generated kernels, or rank them
    #[command(subcommand, name = "gen")]
    Generate(generate::GenerateCommand),
    /// List, search, check, compare, flatten, import, derive and calibrate machine models
    #[command(subcommand)]
    Model(model::ModelCommand),
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or write one for each subcommand too into a folder
    Man(manual::ManArgs),
}

#[derive(Args)]
struct ModelArgs {
    /// The CPU, by OSACA's code, by LLVM's or gcc's name, or `native` [default: the config file's, else the host's]
    #[arg(long, global = true, value_name = "NAME")]
    arch: Option<String>,
    /// A machine model in OSACA's format, or an overlay that extends one
    #[arg(long, global = true, value_name = "FILE")]
    model: Option<PathBuf>,
}

#[derive(Args, Clone, Default)]
struct LoopArgs {
    /// Analyse these lines as one loop, as in 3-9,12
    #[arg(long, value_name = "RANGES", conflicts_with = "label")]
    lines: Option<LineRanges>,
    /// Analyse only the loop with this label, or those of this function or source line
    #[arg(long = "loop", value_name = "LABEL|FUNCTION|FILE:LINE")]
    label: Option<String>,
    /// Analyse this function's loops, or the function itself if it has none
    #[arg(long, value_name = "NAME", conflicts_with_all = ["lines", "label"])]
    function: Option<String>,
    /// Where the arrays are, or their total size, as in 64MiB [default: by a size that the code shows, else L1]
    #[arg(long, value_name = "L1|L2|L3|memory|SIZE", allow_hyphen_values = true)]
    data: Option<Data>,
    /// The elements that an iteration handles, for a loop whose code does not show them
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = elements)]
    elements: Option<NonZeroU32>,
    /// Split each micro-op evenly over its ports instead of optimally
    #[arg(long)]
    fixed: bool,
    /// The compiler for source files, or a whole line from a build log [default: the one after `--`, else $CC,
    /// $CXX, $FC or $RUSTC, else the usual names]
    #[arg(long, value_name = "COMMAND")]
    compiler: Option<String>,
    /// Do not take a source file's flags from its project's compile_commands.json
    #[arg(long)]
    no_project_flags: bool,
    /// Flags for the compiler, or a whole line from a build log; for assembly, -I and -D
    #[arg(last = true, value_name = "COMPILER FLAGS")]
    flags: Vec<String>,
    #[arg(skip)]
    is_for_advice: bool,
}

impl LoopArgs {
    /// The same loops, with what advice needs to know of the code around them.
    fn for_advice(&self) -> Self {
        Self { is_for_advice: true, ..self.clone() }
    }

    fn sources(&self, files: &[PathBuf], model: &ModelChoice) -> Vec<KernelSource> {
        let template = self.source(Path::new(""), model);
        files.iter().map(|path| KernelSource { path: path.clone(), ..template.clone() }).collect()
    }

    fn source(&self, path: &Path, model: &ModelChoice) -> KernelSource {
        let isa = model.arch.as_deref().and_then(|arch| Some(BundledCpu::named(arch).ok()?.isa));
        let selection = Selection {
            lines: self.lines.clone(),
            label: self.label.clone(),
            function: self.function.clone(),
            isa,
            with_borders: self.is_for_advice,
            ..Selection::default()
        };
        let toolchain = Toolchain {
            compiler: self.compiler.clone(),
            flags: self.flags.clone(),
            added: Vec::new(),
            ignores_project: self.no_project_flags,
        };
        KernelSource { path: path.into(), selection, toolchain }
    }

    fn options(&self) -> Options {
        Options { fixed: self.fixed, data: self.data, elements: self.elements }
    }

    fn check_level(&self, model: &Model) -> Result<(), Diagnostic> {
        check_level(self.data, model)
    }
}

fn elements(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "give a whole number that is 1 or more")
}

/// Refuses a `--data` for which the model has no figure.
fn check_level(data: Option<Data>, model: &Model) -> Result<(), Diagnostic> {
    match data.and_then(|data| Caveat::of_missing_level(model, data)) {
        Some(missing) => Err(Diagnostic::error(missing.to_string())),
        None => Ok(()),
    }
}

/// Runs the program on the process's arguments. The status is 0 on a result, 1 on bad input and 2 on bad usage.
pub fn run() -> ExitCode {
    let error = match dispatch(parse()) {
        Ok(status) => return status,
        Err(error) if is_broken_pipe(&error) => return ExitCode::SUCCESS,
        Err(error) => error,
    };
    match error.downcast_ref::<Diagnostic>() {
        Some(diagnostic) => complain(diagnostic),
        None => complain(&Diagnostic::error(format!("{error:#}"))),
    }
    ExitCode::FAILURE
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// An error quotes the arguments, so it is made again from ones that are safe to print.
fn parse() -> Cli {
    let safe = || std::env::args_os().map(|word| printable(&word.to_string_lossy()).into_owned());
    let cli = Cli::try_parse().unwrap_or_else(|error| Cli::try_parse_from(safe()).err().unwrap_or(error).exit());
    if let Some(message) = misplaced_option(safe().skip_while(|word| word != "--")) {
        usage_error(ErrorKind::UnknownArgument, &message);
    }
    cli
}

/// Says so if one of our own options stands among the compiler's `flags`. For assembly, nothing else would refuse it.
fn misplaced_option(flags: impl Iterator<Item = String>) -> Option<String> {
    /// Compilers and assemblers have these too.
    const SHARED: [&str; 6] = ["help", "version", "json", "output", "trace", "all"];
    // Building every subcommand is slow, so it is done once, and only if a flag starts with two dashes.
    static OPTIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let mut cli = Cli::command();
        cli.build();
        let options = cli.get_subcommands().flat_map(clap::Command::get_arguments);
        options.filter_map(clap::Arg::get_long).map(String::from).collect()
    });
    let is_ours = |name: &str| OPTIONS.iter().any(|option| option == name);
    // libtool has a --mode of its own.
    let mut flags = flags.take_while(|word| !word.ends_with("libtool"));
    let found = flags.find(|flag| match flag.strip_prefix("--").and_then(|rest| rest.split('=').next()) {
        Some(name) => !name.is_empty() && !SHARED.contains(&name) && is_ours(name),
        None => false,
    })?;
    Some(format!("{found} stands among the compiler's flags; put it before `--`"))
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    let model = ModelChoice { arch: cli.model.arch, file: cli.model.model };
    // `model derive` takes any of LLVM's CPUs, and `--model` overrides the name.
    let names_a_bundled_cpu = model.file.is_none() && !matches!(cli.command, Some(Command::Model(_)));
    if names_a_bundled_cpu
        && let Some(arch) = &model.arch
        && let Err(unknown) = BundledCpu::named(arch)
    {
        usage_error(ErrorKind::InvalidValue, &unknown.message);
    }
    let config = Config::load()?;
    match cli.command {
        Some(Command::Analyze(args)) => analyze::run(&args, &model),
        Some(Command::Advise(args)) => advise::run(&args, &model),
        Some(Command::Bytecode(args)) => bytecode::run(&args, &model),
        Some(Command::Compare(args)) => compare::run(&args, &model),
        Some(Command::Bench(args)) => bench::run(&args),
        Some(Command::Generate(command)) => generate::run(&command, &model),
        Some(Command::Model(command)) => model::run(command, &model),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man(args)) => args.run(),
        None => open(cli.open, model, &config),
    }
}

/// The live screen, or what it would show as plain text.
fn open(args: OpenArgs, model: ModelChoice, config: &Config) -> anyhow::Result<ExitCode> {
    let OpenArgs { mut files, sample, loops, stream, rules, theme, ascii } = args;
    files.extend(sample.into_iter().map(Sample::path));
    let picks = files.is_empty() && io::stdout().is_terminal() && stream.source(Path::new("")).is_none();
    if picks {
        let mut samples = Sample::all();
        if model != ModelChoice::default() {
            let isa = model.load_without_code()?.model.isa;
            samples.retain(|sample| sample.isa() == isa);
        }
        files.extend(samples.into_iter().map(Sample::path));
    }
    let Some(first) = files.first() else {
        usage_error(ErrorKind::MissingRequiredArgument, "name a FILE to open, or a --sample")
    };
    let stream = stream.source(first);
    if stream.is_some() && files.len() > 1 {
        usage_error(ErrorKind::TooManyValues, "--table takes one FILE");
    }
    if !io::stdout().is_terminal() {
        return match stream {
            Some(stream) => bytecode::list(&stream),
            None if rules.is_empty() => analyze::run(&analyze::AnalyzeArgs::plain(files, loops), &model),
            None => advise::run(&advise::AdviseArgs::plain(files, rules, loops), &model),
        };
    }
    let keymap = Keymap::new(config)?;
    let kernels = || Opening {
        kernels: loops.for_advice().sources(&files, &model),
        model: model.clone(),
        options: loops.options(),
        rules,
        picks,
    };
    let subject = stream.map_or_else(|| Subject::Kernels(kernels()), Subject::Stream);
    tui::run(subject, keymap, Appearance::new(theme, ascii, config)?).map(|()| ExitCode::SUCCESS)
}

fn usage_error(kind: ErrorKind, message: &str) -> ! {
    Cli::command().error(kind, printable(message)).exit()
}

fn print_lines(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| printable(&line).into_owned() + "\n").collect();
    io::Write::write_all(&mut io::stdout(), text.as_bytes())
}

/// Prints to standard error, where a failure to write has nowhere left to be reported.
fn say(line: &str) {
    let _ = io::Write::write_all(&mut io::stderr(), format!("{}\n", printable(line)).as_bytes());
}

fn complain(diagnostic: &Diagnostic) {
    for line in [diagnostic.to_string()].iter().chain(&diagnostic.excerpt) {
        say(line);
    }
}

fn complain_of(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        complain(diagnostic);
    }
}
