//! A source file's flags from its project's `compile_commands.json`.
//!
//! The database comes with the folder, which may be a stranger's. So nothing that it names is run, and only the flags
//! that are known to choose code, macros or headers are taken. All else is dropped.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Language;
use super::line::{self, BuildLine};
use crate::diagnostic::Diagnostic;
use crate::input::text::read_text;
use crate::units::Line;

const DATABASE: &str = "compile_commands.json";
/// How the names of build folders start.
const BUILD_FOLDERS: [&str; 7] = ["build", "Build", "_build", ".build", "cmake-build", "out", "obj"];

/// Flags with a path, either joined or as the next word. A longer one stands before any that it starts with.
const WITH_PATH: [&str; 8] = ["-I", "-isystem", "-iquote", "-idirafter", "-isysroot", "-include", "-imacros", "-J"];
/// The same with a plain word.
const WITH_WORD: [&str; 5] = ["-D", "-U", "--param", "-target", "-arch"];
/// Flags that start so are kept if the rest is plain, and names no other program.
const CODE_FLAGS: [&str; 12] = [
    "-O",
    "-m",
    "-f",
    "-std=",
    "--std=",
    "-stdlib=",
    "--target=",
    "-ansi",
    "-pthread",
    "-nostdinc",
    "-cpp",
    "-qopenmp",
];
const OTHER_PROGRAMS: [&str; 11] =
    ["plugin", "mapper", "use-ld", "offload", "targets", "cuda", "hip", "sycl", "module", "integrated", "llvm"];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    #[serde(default)]
    arguments: Vec<String>,
    #[serde(default)]
    command: String,
}

/// How the project builds one file.
#[derive(Clone, Debug)]
pub struct ProjectLine {
    pub database: PathBuf,
    /// As it stands, with its response files read. It must be filtered before it is passed on.
    pub line: BuildLine,
}

impl ProjectLine {
    /// From the nearest database that lists `source`. Adds what was read to `read`.
    pub fn find(source: &Path, read: &mut Vec<PathBuf>) -> Result<Option<Self>, Diagnostic> {
        let Ok(source) = source.canonicalize() else { return Ok(None) };
        for folder in source.ancestors().skip(1) {
            for database in databases(folder) {
                read.push(database.clone());
                if let Some(mut line) = line_for(&source, &database)? {
                    line.expand_response_files(Language::C, read)?;
                    return Ok(Some(Self { database, line }));
                }
            }
            if folder.join(".git").exists() {
                break;
            }
        }
        Ok(None)
    }

    /// The flags for a C, C++ or Fortran compiler, with their paths made absolute.
    pub fn safe_flags(&self) -> Vec<String> {
        let mut kept = Vec::new();
        let mut words = self.line.arguments.iter();
        while let Some(word) = words.next() {
            // The driver may look for programs and specs under a `--sysroot`, but only for headers under this one.
            let word = word.replacen("--sysroot=", "-isysroot", 1).replacen("--sysroot", "-isysroot", 1);
            let is_start = |flag: &&&str| word.starts_with(**flag) && word != "-include-pch";
            let Some(&flag) = WITH_PATH.iter().chain(&WITH_WORD).find(is_start) else {
                if super::flags::takes_value(&word, Language::C) {
                    words.next();
                } else if chooses_code(&word) {
                    kept.push(word);
                }
                continue;
            };
            let joined = &word[flag.len()..];
            let value = if joined.is_empty() { words.next().map_or("", String::as_str) } else { joined };
            if WITH_PATH.contains(&flag) {
                kept.extend([flag.to_owned(), self.line.directory.join(value).to_string_lossy().into_owned()]);
            } else if flag == "-D" || flag == "-U" {
                // A word that starts with `@` would be read as a file of further flags.
                kept.extend(
                    value.starts_with(|c: char| c.is_alphabetic() || c == '_').then(|| format!("{flag}{value}")),
                );
            } else if is_plain(value) {
                kept.extend([flag.to_owned(), value.trim_start_matches('=').to_owned()]);
            }
        }
        kept
    }

    /// Says where the flags came from, and that the project's compiler did not run if it is not `ours`.
    pub fn notice(&self, ours: &[String]) -> Diagnostic {
        let directory = std::env::current_dir().unwrap_or_default();
        let database = self.database.strip_prefix(directory).unwrap_or(&self.database);
        let mut message = format!("compiled with the flags of {}", database.display());
        if let Some((theirs, ours)) = self.line.program.first().zip(ours.first())
            && program_file(theirs) != program_file(ours)
        {
            message += &format!(", but by `{ours}`; if you trust its `{theirs}`, name that with --compiler");
        }
        Diagnostic::warning(message)
    }
}

/// The file that a program's name leads to, through `PATH` and links.
fn program_file(name: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).find_map(|folder| folder.join(name).canonicalize().ok())
}

fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-+=,.:".contains(c))
}

fn chooses_code(flag: &str) -> bool {
    CODE_FLAGS.iter().any(|start| flag.starts_with(start))
        && is_plain(flag)
        && !OTHER_PROGRAMS.iter().any(|part| flag.contains(part))
}

/// The one in `folder`, and then those of its build folders, the newest first.
fn databases(folder: &Path) -> Vec<PathBuf> {
    let inside = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
    let mut builds = Vec::new();
    for entry in inside(folder) {
        if BUILD_FOLDERS.iter().any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes())) {
            builds.push(entry.path().join(DATABASE));
            // Presets put each configuration in a folder of its own.
            builds.extend(inside(&entry.path()).map(|configuration| configuration.path().join(DATABASE)));
        }
    }
    builds.retain(|path| path.is_file());
    builds.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    Some(folder.join(DATABASE)).filter(|own| own.is_file()).into_iter().chain(builds).collect()
}

fn line_for(source: &Path, database: &Path) -> Result<Option<BuildLine>, Diagnostic> {
    let text = read_text(database)?;
    // Most databases that do not list the file need not be parsed, and a broken one then does no harm.
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    if name.is_ascii() && !text.contains(&*name) {
        return Ok(None);
    }
    let entries: Vec<Entry> = serde_json::from_str(&text).map_err(|error| {
        let message = format!("{error}; mend it, or go without it by --no-project-flags");
        Diagnostic::error(message).in_file(database.to_string_lossy()).on_line(Line(error.line().max(1) as u32))
    })?;
    for Entry { directory, file, arguments, command } in entries {
        let directory = database.with_file_name("").join(directory);
        if file.file_name() != source.file_name()
            || directory.join(&file).canonicalize().ok().as_deref() != Some(source)
        {
            continue;
        }
        let words = if arguments.is_empty() { line::split(&command).unwrap_or_default() } else { arguments };
        let line = BuildLine::from_flags(&words);
        return Ok(Some(BuildLine { directory: directory.join(&line.directory), ..line }));
    }
    Ok(None)
}
