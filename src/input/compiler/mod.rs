//! Runs the user's compiler or preprocessor, without a shell and with all its output in a temporary directory.

mod cargo;
mod cpp_modules;
mod flags;
mod fortran;
mod identity;
mod line;
mod messages;
mod nasm;
mod profile;
mod project;
mod remarks;
mod rust;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, io, thread};

pub use self::cargo::is_manifest;
pub use self::identity::Compiler;
use self::line::BuildLine;
pub use self::nasm::has_directives as has_nasm_directives;
use self::project::ProjectLine;
pub use self::remarks::{MissedLoop, Remark, missed_loops, reasons_for};
use super::text::read_text;
use crate::diagnostic::Diagnostic;
use crate::isa::{Isa, Reader};
pub use crate::kernel::Language;

/// These make a compiler write files, as its flags do.
const WRITING_VARIABLES: [&str; 6] = [
    "DEPENDENCIES_OUTPUT",
    "SUNPRO_DEPENDENCIES",
    "CC_PRINT_OPTIONS",
    "CC_PRINT_HEADERS",
    "CC_PRINT_PROC_STAT",
    "CC_LOG_DIAGNOSTICS",
];

/// `--compiler`, and the flags after `--`. Either may be a whole line from a build log.
#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    pub compiler: Option<String>,
    pub flags: Vec<String>,
    /// Flags of our own, which follow the user's and are passed as they are.
    pub added: Vec<String>,
    /// `--no-project-flags`
    pub ignores_project: bool,
}

impl Language {
    /// Whether a compiler chooses the instructions for this file.
    pub fn is_compiled(path: &Path) -> bool {
        Self::of(path).is_some_and(|language| language != Self::Assembly)
    }

    /// The variable that names its compiler, and the usual names.
    fn compilers(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Assembly | Self::C => ("CC", &["cc", "gcc", "clang"]),
            Self::Cpp => ("CXX", &["c++", "g++", "clang++"]),
            Self::Fortran => ("FC", &["gfortran", "flang", "flang-new", "ifx"]),
            Self::Rust => ("RUSTC", &["rustc"]),
        }
    }
}

pub struct Compiled {
    pub assembly: String,
    /// Says what was chosen for the user.
    pub notices: Vec<Diagnostic>,
    /// The compiler's warnings and remarks.
    pub printed: String,
}

pub enum Failure {
    /// No compiler could be started.
    NotRun(Diagnostic),
    /// The flags or the source have at least one error.
    Errors(Vec<Diagnostic>),
}

/// The ways to compile a file.
struct Candidates {
    /// One for each compiler to try.
    lines: Vec<BuildLine>,
    /// Whether the user chose the compiler.
    is_named: bool,
    project: Option<ProjectLine>,
}

impl Toolchain {
    /// How the project builds `path`, unless the user has given a whole line for that.
    fn project_line(&self, path: &Path, read: &mut Vec<PathBuf>) -> Result<Option<ProjectLine>, Diagnostic> {
        let named = BuildLine::from_text(self.compiler.as_deref().unwrap_or_default())?;
        let after_dashes = BuildLine::from_flags(&self.flags);
        let mut words = named.arguments.iter().chain(&after_dashes.arguments);
        let is_whole = !after_dashes.program.is_empty() || words.any(|word| word == "-c" || line::is_source(word));
        if self.ignores_project || is_whole { Ok(None) } else { ProjectLine::find(path, read) }
    }
    /// The user's line, with only the arguments that bear on the code. Adds its response files to `read`.
    fn line(
        &self,
        language: Language,
        variable: Option<&str>,
        read: &mut Vec<PathBuf>,
    ) -> Result<BuildLine, Diagnostic> {
        let after_dashes = BuildLine::from_flags(&self.flags);
        let named = match (&self.compiler, variable) {
            (Some(compiler), _) => compiler.clone(),
            (None, Some(variable)) if after_dashes.program.is_empty() => env::var(variable).unwrap_or_default(),
            (None, _) => String::new(),
        };
        let mut line = BuildLine::from_text(&named)?.followed_by(after_dashes);
        line.expand_response_files(language, read)?;
        profile::name_counts(&mut line);
        line.arguments = flags::for_assembly(&line.arguments, language);
        line.arguments.extend_from_slice(&self.added);
        Ok(line)
    }

    /// The same compiler, with the flags of `text` in place of those after `--`. A whole line may name another.
    pub fn with_flags(&self, text: &str) -> Result<Self, Diagnostic> {
        let names_compiler = !BuildLine::from_text(text)?.program.is_empty();
        let flags = line::split(text).unwrap_or_default();
        let program = BuildLine::from_flags(&self.flags).program;
        let compiler = if names_compiler {
            None
        } else if self.compiler.is_some() || program.is_empty() {
            self.compiler.clone()
        } else {
            shlex::try_join(program.iter().map(String::as_str)).ok()
        };
        Ok(Self { compiler, flags, added: Vec::new(), ignores_project: self.ignores_project })
    }

    /// A file to analyse that stands after `--`, where it would be dropped unseen. The other sources in a line from a
    /// build log do not count: such a line names a compiler, an output or `path` itself.
    pub fn stray_file(&self, path: &Path) -> Option<String> {
        let line = BuildLine::from_flags(&self.flags);
        let mut stray = None;
        let mut words = line.arguments.iter();
        while let Some(word) = words.next() {
            if ["-c", "-S", "-o"].contains(&word.as_str()) || Path::new(word).file_name() == path.file_name() {
                return None;
            } else if flags::takes_value(word, Language::of(path).unwrap_or(Language::C)) {
                words.next();
            } else if line::is_source(word) {
                stray = stray.or(Some(word.clone()));
            }
        }
        if line.program.is_empty() { stray } else { None }
    }

    /// The flags for assembly, from `--compiler`, from after `--` and from response files.
    pub fn assembler_flags(&self) -> Vec<String> {
        self.line(Language::Assembly, None, &mut Vec::new()).unwrap_or_default().arguments
    }

    /// The directories of `-I` and `-Wa,-I`.
    pub fn include_directories(&self) -> Vec<PathBuf> {
        self.line(Language::Assembly, None, &mut Vec::new()).unwrap_or_default().include_directories()
    }

    /// Adds the local headers that `path` uses to `read`, even if it has errors.
    pub fn compile(
        &self,
        language: Language,
        path: &Path,
        text: &str,
        read: &mut Vec<PathBuf>,
    ) -> Result<Compiled, Failure> {
        let scratch =
            tempfile::tempdir().map_err(|error| not_run(format!("cannot make a temporary directory: {error}")))?;
        let Candidates { lines, is_named, project } = self.candidates(language, path, read)?;
        let tried = lines.iter().map(|line| line.program.join(" ")).collect::<Vec<_>>().join("`, `");
        let mut refusal = io::Error::from(io::ErrorKind::NotFound);
        for line in lines {
            let job = Job { language, line, is_named, path, text, scratch: scratch.path() };
            match job.run(read) {
                Ok(output) => {
                    let mut notices = Vec::from_iter(project.map(|project| project.notice(&job.line.program)));
                    let failure = |errors: Vec<Diagnostic>| Failure::Errors([errors, notices.clone()].concat());
                    let assembly = job.result(&output, read).map_err(failure)?;
                    notices.extend(job.notice());
                    let printed = String::from_utf8_lossy(&output.stderr).into_owned();
                    return Ok(Compiled { assembly, notices, printed });
                }
                Err(error) => refusal = error,
            }
        }
        let variable = language.compilers().0;
        Err(not_run(format!("cannot run the compiler `{tried}`: {refusal}; name one with --compiler or {variable}")))
    }

    fn candidates(&self, language: Language, path: &Path, read: &mut Vec<PathBuf>) -> Result<Candidates, Failure> {
        let (variable, usual) = language.compilers();
        let as_errors = |error| Failure::Errors(vec![error]);
        let mut line = self.line(language, Some(variable), read).map_err(as_errors)?;
        let project =
            if language == Language::Rust { None } else { self.project_line(path, read).map_err(as_errors)? };
        if let Some(project) = &project {
            // The user's flags come last, and so win.
            line.arguments.splice(0..0, flags::for_assembly(&project.safe_flags(), language));
        }
        if !line.directory.join(".").is_dir() {
            return Err(not_run(format!("cannot compile in {}: there is no such directory", line.directory.display())));
        }
        if !line.program.is_empty() {
            return Ok(Candidates { lines: vec![line], is_named: true, project });
        }
        if language == Language::Rust
            && let Some(file) = rust::toolchain_file_with_path(&line.directory)
        {
            let cause = format!("{} would choose the program that runs as rustc", file.display());
            return Err(not_run(format!("{cause}; if you trust it, say so with --compiler rustc")));
        }
        let lines = usual.iter().map(|name| BuildLine { program: vec![name.to_string()], ..line.clone() }).collect();
        Ok(Candidates { lines, is_named: false, project })
    }
}

fn not_run(cause: String) -> Failure {
    Failure::NotRun(Diagnostic::error(cause))
}

/// One source file and one compiler.
struct Job<'a> {
    language: Language,
    line: BuildLine,
    /// Whether the user chose the compiler.
    is_named: bool,
    path: &'a Path,
    text: &'a str,
    scratch: &'a Path,
}

impl Job<'_> {
    const OUTPUT: &'static str = "kernel.s";
    const DEPENDENCIES: &'static str = "kernel.d";

    /// Whether any argument begins with one of `starts`.
    fn has(&self, starts: &[&str]) -> bool {
        self.line.arguments.iter().any(|word| starts.iter().any(|start| word.starts_with(start)))
    }

    fn default_optimisation(&self) -> Option<&'static str> {
        if self.has(&["-O", "--optimize", "-Copt-level"]) {
            return None;
        }
        match self.language {
            Language::Assembly => None,
            Language::Rust => Some("-Copt-level=3"),
            _ => Some("-O2"),
        }
    }

    /// Tells the user of a choice that was made for them.
    fn notice(&self) -> Option<Diagnostic> {
        match self.default_optimisation() {
            Some(flag) => {
                Some(Diagnostic::warning(format!("compiled with {flag}, since no level was given after `--`")))
            }
            None => self.foreign_feature(),
        }
    }

    /// The ISA of assembly that is for another kind of machine, unless the user has said how to preprocess it.
    fn foreign_isa(&self) -> Option<Isa> {
        if self.language != Language::Assembly || self.is_named || self.has(&["-target", "--target", "-arch"]) {
            return None;
        }
        let isa = Reader::detect(self.text).isa();
        if env::consts::ARCH.starts_with(isa.name()) { None } else { Some(isa) }
    }

    /// The flags that make the host's preprocessor take the right side of `#ifdef __aarch64__` and the like.
    fn foreign_macros(&self) -> Vec<String> {
        let Some(target) = self.foreign_isa() else { return Vec::new() };
        let mut flags = Vec::new();
        for isa in Isa::ALL {
            for definition in isa.predefined_macros() {
                flags.push(format!("-U{}", definition.split('=').next().unwrap_or(definition)));
            }
        }
        flags.extend(target.predefined_macros().iter().map(|definition| format!("-D{definition}")));
        flags
    }

    /// Warns if foreign assembly tests for an optional feature. Whether a cross compiler would define its macro depends
    /// on how that compiler was built.
    fn foreign_feature(&self) -> Option<Diagnostic> {
        const FEATURES: [&str; 4] = ["__thumb", "__ARM_FEATURE", "__ARM_FP", "__AVX"];
        let isa = self.foreign_isa()?;
        let name = FEATURES.iter().find(|name| self.text.contains(**name) && !self.has(&[&format!("-D{name}")]))?;
        let remedy = format!("define it with -D, or name a compiler for {isa} with --compiler");
        Some(Diagnostic::warning(format!("this tests `{name}`, which is taken to be undefined; {remedy}")))
    }

    /// The compiler, without arguments.
    fn compiler(&self) -> Command {
        let mut command = Command::new(&self.line.program[0]);
        command.args(&self.line.program[1..]).envs(self.line.environment.iter().cloned());
        command.stdin(Stdio::null()).env("LC_ALL", "C");
        for variable in WRITING_VARIABLES {
            command.env_remove(variable);
        }
        if self.line.directory != Path::new("") {
            command.current_dir(&self.line.directory);
        }
        command
    }

    /// Adds the source as the last argument, and waits for the compiler.
    fn run_on_source(&self, mut command: Command) -> io::Result<Output> {
        let first = self.path.as_os_str().as_encoded_bytes().first();
        let source = if self.line.directory != Path::new("") {
            std::path::absolute(self.path)?
        } else if first.is_some_and(|first| b"-@".contains(first)) {
            // The compiler would take this name for a flag or a response file.
            Path::new(".").join(self.path)
        } else {
            self.path.to_owned()
        };
        command.args(self.default_optimisation()).arg(source).output()
    }

    /// Leaves the assembly and the list of headers in the scratch folder.
    fn run(&self, read: &mut Vec<PathBuf>) -> io::Result<Output> {
        match self.language {
            Language::Fortran => self.run_fortran(read),
            Language::Rust => thread::scope(|scope| {
                let library = scope.spawn(|| self.run_on_source(self.public_functions()));
                let mut output = self.run_on_source(self.release_build())?;
                // The remarks on a function that only the library has count too.
                if let Ok(Ok(library)) = library.join()
                    && output.status.success()
                {
                    output.stderr.extend(library.stderr);
                }
                Ok(output)
            }),
            _ => {
                let mut command = self.cc_command();
                self.list_dependencies(&mut command);
                self.redirect_cpp_module(&mut command)?;
                self.run_on_source(command)
            }
        }
    }

    /// GCC and Clang name their other outputs after this one, so those that a flag unknown to us asks for land in the
    /// scratch folder too.
    fn cc_command(&self) -> Command {
        let mut command = self.compiler();
        command.args(self.foreign_macros()).args(&self.line.arguments);
        if self.language == Language::Assembly {
            let has_markers = self.text.contains("OSACA-") || self.text.contains("LLVM-MCA-");
            command.args(["-E", "-x", "assembler-with-cpp"]);
            if has_markers {
                // The markers are comments, which the preprocessor would drop.
                command.arg("-C");
            }
        } else {
            let has_debug_level = self.has(&["-g0", "-g1", "-g2", "-g3", "-ggdb", "-gdwarf"])
                || self.line.arguments.contains(&"-g".into());
            if !has_debug_level {
                command.arg("-g1");
            }
            command.arg("-S");
        }
        command.arg("-o").arg(self.scratch.join(Self::OUTPUT));
        command
    }

    fn list_dependencies(&self, command: &mut Command) {
        command.args(["-MMD", "-MF"]).arg(self.scratch.join(Self::DEPENDENCIES));
    }

    /// The assembly, or else the errors.
    fn result(&self, output: &Output, read: &mut Vec<PathBuf>) -> Result<String, Vec<Diagnostic>> {
        let listed = prerequisites(&read_text(&self.scratch.join(Self::DEPENDENCIES)).unwrap_or_default());
        read.extend(
            listed.iter().map(|file| self.line.directory.join(file)).filter(|file| !file.starts_with(self.scratch)),
        );
        let name = self.line.program.join(" ");
        if !output.status.success() {
            let printed = self.with_real_names(String::from_utf8_lossy(&output.stderr).into_owned());
            let mut errors = messages::errors(&printed);
            for file in errors.iter_mut().filter_map(|error| error.file.as_mut()) {
                let path = self.line.directory.join(&file);
                *file = path.to_string_lossy().into_owned();
                read.push(path);
            }
            if errors.is_empty() {
                let start: Vec<&str> = printed.lines().take(3).collect();
                errors.push(Diagnostic::error(format!("`{name}` failed ({}) {}", output.status, start.join(" "))));
            }
            return Err(errors);
        }
        let assembly = read_text(&self.scratch.join(Self::OUTPUT)).map_err(|error| {
            vec![Diagnostic::error(format!("`{name}` gave no assembly for {}: {}", self.path.display(), error.message))]
        })?;
        match read_text(&self.scratch.join(Self::PUBLIC_OUTPUT)) {
            Ok(library) => Ok(rust::with_missing_functions(assembly, &library)),
            Err(_) => Ok(self.with_real_names(assembly)),
        }
    }
}

/// The files that the first rule of a makefile depends on.
fn prerequisites(rules: &str) -> Vec<PathBuf> {
    // An escaped space is held as a NUL while the names are split.
    let rules = rules.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let listed = rules.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |(_, listed)| listed);
    listed.split_whitespace().map(|name| name.replace('\0', " ").into()).collect()
}
