//! Runs the user's NASM, and learns from its listing which line each instruction was written on.
//!
//! NASM's debug information names the innermost macro, which under x86inc is the same line for every instruction. The
//! listing has the whole way there, with the depth of each step:
//!
//! ```text
//!   5267                           BIDIR_FN AVG                 a line of the file
//!   5245                      <1>  mova m0, [tmp1q+%1*32]       in a macro of the file
//!   1479 00003A20 C5FD6F02    <2>  __instr %6, %7               in a macro of x86inc.asm
//! ```
//!
//! It names no files. A row is one of the file's if the file has that text on that line.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use smallvec::SmallVec;

use super::line::BuildLine;
use super::{Failure, Toolchain, messages, not_run};
use crate::diagnostic::Diagnostic;
use crate::input::text::{decode, read_text};
use crate::kernel::{Invocation, Position, WrittenLine, WrittenLines};
use crate::units::Line;

/// Flags with a path, and then those with another value, which may be joined or the next word.
const WITH_PATH: [&str; 5] = ["--include", "-I", "-i", "-P", "-p"];
const WITH_WORD: [&str; 8] = ["--prefix", "--gprefix", "--postfix", "-D", "-d", "-U", "-u", "-f"];
/// The formats that we can read.
const FORMATS: [&str; 2] = ["elf64", "macho64"];
/// Included files are also looked for this many folders above the file.
const FOLDERS_ABOVE: usize = 3;
/// Where a listing's columns start, after the number of the line.
const BYTES_COLUMN: usize = 10;
const DEPTH_COLUMN: usize = 29;

/// Whether `text` has a line for NASM's preprocessor.
pub fn has_directives(text: &str) -> bool {
    const STARTS: [&str; 9] = ["include", "macro", "imacro", "define", "xdefine", "assign", "if", "rep", "use"];
    let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('%'));
    directives.map(str::to_ascii_lowercase).any(|rest| STARTS.iter().any(|start| rest.starts_with(start)))
}

pub struct Assembled {
    pub object: Vec<u8>,
    pub written: WrittenLines,
    pub notice: Option<Diagnostic>,
}

/// NASM's command line, from the flags that choose its code.
#[derive(Default)]
struct Options {
    flags: Vec<String>,
    folders: Vec<PathBuf>,
    included: Vec<PathBuf>,
    format: Option<String>,
}

impl Options {
    fn take(&mut self, line: &BuildLine) {
        let mut words = line.arguments.iter();
        while let Some(word) = words.next() {
            let Some(&flag) = WITH_PATH.iter().chain(&WITH_WORD).find(|flag| word.starts_with(**flag)) else {
                self.flags.extend(word.starts_with("-O").then(|| word.clone()));
                continue;
            };
            let joined = word[flag.len()..].trim_start_matches('=');
            let value = if joined.is_empty() { words.next().map_or("", String::as_str) } else { joined };
            match flag {
                "-I" | "-i" => self.folders.push(line.directory.join(value)),
                "--include" | "-P" | "-p" => {
                    let beside = line.directory.join(value);
                    self.included.push(if beside.is_file() { beside } else { value.into() });
                }
                "-f" => self.format = Some(value.into()),
                _ => self.flags.extend([flag.to_owned(), value.to_owned()]),
            }
        }
    }

    /// Projects include their files from the top of the tree, or from its `include` or `build`.
    fn add_folders_near(&mut self, path: &Path) {
        let mut folder = path.with_file_name("");
        for _ in 0..=FOLDERS_ABOVE {
            self.folders
                .extend([".", "include", "build"].map(|name| folder.join(name)).into_iter().filter(|it| it.is_dir()));
            if folder.join(".git").exists() {
                break;
            }
            folder = if folder.file_name().is_some() { folder.with_file_name("") } else { folder.join("..") };
        }
    }

    /// The file that `%include` finds by this name.
    fn find(&self, name: &Path) -> Option<PathBuf> {
        let places = std::iter::once(name.to_owned()).chain(self.folders.iter().map(|folder| folder.join(name)));
        places.map(|place| place.components().collect::<PathBuf>()).find(|place| place.is_file())
    }
}

impl Toolchain {
    /// Adds the included files to `read`, as far as NASM came.
    pub fn run_nasm(&self, path: &Path, text: &str, read: &mut Vec<PathBuf>) -> Result<Assembled, Failure> {
        let as_errors = |error| Failure::Errors(vec![error]);
        let named = BuildLine::from_text(self.compiler.as_deref().unwrap_or_default()).map_err(as_errors)?;
        let line = named.followed_by(BuildLine::from_flags(&self.flags));
        let mut options = Options::default();
        let project = self.project_line(path, read).map_err(as_errors)?;
        for line in project.iter().map(|project| &project.line).chain([&line]) {
            options.take(line);
        }
        options.add_folders_near(path);
        read.extend(options.included.iter().filter_map(|name| options.find(name)));

        // `--compiler` may be meant for the C files of the same command.
        let program = line.program.first().filter(|name| name.contains("nasm")).cloned();
        let program = program.or_else(|| std::env::var("NASM").ok()).unwrap_or("nasm".into());
        let (format, notice) = match options.format.as_deref() {
            Some(format) if FORMATS.contains(&format) => (format, None),
            Some(other) => (FORMATS[0], Some(format!("assembled as {}, since {other} cannot be read", FORMATS[0]))),
            None => (FORMATS[0], None),
        };
        let mut run = || {
            let scratch = tempfile::tempdir()?;
            let object = scratch.path().join("kernel.o");
            // NASM deletes its listing before each pass, so that must be a file of our own, and no pipe.
            let listed = scratch.path().join("kernel.lst");
            let mut command = Command::new(&program);
            command.args(["-f", format, "-l"]).arg(&listed).arg("-o").arg(&object).args(&options.flags);
            for folder in &options.folders {
                command.arg("-I").arg(folder.join(""));
            }
            for file in &options.included {
                command.arg("-P").arg(file);
            }
            command.arg(Path::new(".").join(path)).env_remove("NASMENV").env("LC_ALL", "C");
            let output = command.stdin(Stdio::null()).output()?;
            let mut listing = Listing::new(path, text, &options);
            for row in File::open(listed).into_iter().flat_map(|file| BufReader::new(file).split(b'\n')) {
                listing.add(&String::from_utf8_lossy(&row?));
            }
            read.extend(listing.files.iter().skip(1).map(|file| PathBuf::from(&*file.name)));
            let object = if output.status.success() { Some(std::fs::read(object)?) } else { None };
            io::Result::Ok((object, listing.written, decode(&output.stderr)))
        };
        let cannot_run = |error| {
            not_run(format!(
                "this file needs NASM's preprocessor, and `{program}` cannot be run: {error}; install nasm, or name it with NASM"
            ))
        };
        match run().map_err(cannot_run)? {
            (Some(object), lines, _) => {
                let written = WrittenLines { file: path.to_string_lossy().into(), lines };
                Ok(Assembled { object, written, notice: notice.map(Diagnostic::warning) })
            }
            (None, _, printed) => Err(Failure::Errors(errors(&printed, &program, read))),
        }
    }
}

fn errors(printed: &str, program: &str, read: &mut Vec<PathBuf>) -> Vec<Diagnostic> {
    let mut errors = messages::errors(&printed.replace(": fatal: ", ": error: "));
    for file in errors.iter_mut().filter_map(|error| error.file.as_mut()) {
        let path: PathBuf = Path::new(file.trim_start_matches("./")).components().collect();
        *file = path.to_string_lossy().into_owned();
        read.push(path);
    }
    if errors.is_empty() {
        errors.push(Diagnostic::error(format!("`{program}` failed: {}", printed.lines().next().unwrap_or_default())));
    }
    errors
}

struct SourceFile {
    name: Arc<str>,
    lines: Vec<String>,
}

impl SourceFile {
    fn new(path: &Path, text: &str) -> Self {
        Self { name: path.to_string_lossy().into(), lines: text.lines().map(|line| line.trim().to_owned()).collect() }
    }

    /// The listing joins continued lines, and may space them otherwise.
    fn has(&self, step: &Step) -> bool {
        let Some(own) = self.lines.get(step.line.index()) else { return false };
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().take_while(|&c| c != ';' && c != '\\').filter(|c| !c.is_whitespace())
        }
        let length = if own.ends_with('\\') { letters(own).count() } else { usize::MAX };
        letters(own).next().is_some() && letters(own).eq(letters(&step.text).take(length))
    }
}

/// The last row at one depth.
struct Step {
    line: Line,
    text: String,
    /// For an `%include`, the index of its file.
    includes: Option<usize>,
    /// Made when an instruction first comes through it.
    invocation: Option<Arc<Invocation>>,
}

struct Listing<'a> {
    options: &'a Options,
    /// The opened one comes first.
    files: Vec<SourceFile>,
    steps: Vec<Step>,
    written: Vec<WrittenLine>,
}

impl<'a> Listing<'a> {
    fn new(path: &Path, text: &str, options: &'a Options) -> Self {
        Self { options, files: vec![SourceFile::new(path, text)], steps: Vec::new(), written: Vec::new() }
    }

    fn add(&mut self, row: &str) -> Option<()> {
        let row = row.trim_start();
        let (number, columns) = row.split_at(row.find(' ')?);
        let line = Line(number.parse().ok().filter(|&number| number > 0)?);
        let (code, rest) = columns.split_at_checked(DEPTH_COLUMN)?;
        let (depth, text) =
            match rest.trim_start_matches('-').trim_start().strip_prefix('<').and_then(|it| it.split_once('>')) {
                Some((depth, text)) => (depth.parse().ok()?, text.trim()),
                None => (0, rest.trim_start_matches('-').trim()),
            };
        // A row without text goes on with the bytes of the row before, and one of stars is a warning.
        if text.is_empty() || code.contains('*') {
            return None;
        }
        self.steps.truncate(depth);
        // The depth of a macro that is not listed is skipped.
        self.steps.resize_with(depth, || Step { line, text: String::new(), includes: None, invocation: None });
        let includes = text.strip_prefix("%include").and_then(|name| self.include(name));
        self.steps.push(Step { line, text: text.into(), includes, invocation: None });

        let (offset, digits) = code.split_at_checked(BYTES_COLUMN)?;
        let offset = u64::from_str_radix(offset.trim(), 16).ok()?;
        let byte = |at: usize| u8::from_str_radix(digits.get(2 * at..2 * at + 2)?, 16).ok();
        let bytes: SmallVec<[u8; 8]> = (0..8).map_while(byte).collect();
        if !bytes.is_empty() {
            let line = self.place(offset, bytes);
            self.written.push(line);
        }
        Some(())
    }

    fn include(&mut self, name: &str) -> Option<usize> {
        let path = self.options.find(name.trim().split(['"', '\'', '`']).nth(1)?.as_ref())?;
        let known = self.files.iter().position(|file| Path::new(&*file.name) == path);
        if known.is_none() {
            self.files.push(SourceFile::new(&path, &read_text(&path).ok()?));
        }
        Some(known.unwrap_or(self.files.len() - 1))
    }

    /// Where the last row's instruction was written.
    fn place(&mut self, offset: u64, bytes: SmallVec<[u8; 8]>) -> WrittenLine {
        let own = &self.files[0];
        let is_own = |depth: &usize| *depth == 0 || own.has(&self.steps[*depth]);
        let mut depths: SmallVec<[usize; 8]> = (0..self.steps.len()).filter(is_own).collect();
        let innermost = depths.pop().unwrap_or(0);
        let mut invocation = None;
        for depth in depths {
            let Step { line, text, invocation: made, .. } = &mut self.steps[depth];
            // The rounds of a `%rep` are listed under its end.
            if !text.starts_with("%endrep") {
                let code = text.split(';').next().unwrap_or_default();
                let arguments = code.split_once(char::is_whitespace).map_or("", |(_, arguments)| arguments).into();
                let new = || Arc::new(Invocation { line: *line, arguments, outer: invocation.take() });
                invocation = Some(made.get_or_insert_with(new).clone());
            }
        }
        let line = self.steps[innermost].line;
        let mut origin = (innermost > 0).then(|| Position { file: own.name.clone(), line });

        // The code may all be in an included file.
        let includes = self.steps[innermost..].iter().map_while(|step| step.includes).last();
        if let Some(file) = includes.map(|index| &self.files[index]) {
            let step = self.steps[innermost + 1..].iter().rfind(|step| file.has(step));
            origin = step.map(|step| Position { file: file.name.clone(), line: step.line });
        }
        WrittenLine { offset, bytes, line, origin, invocation }
    }
}
