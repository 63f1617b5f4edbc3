//! Fortran's modules and included files.
//!
//! gfortran lists what it read only when it preprocesses, and other compilers each have a way of their own, so we also
//! follow `include`, `#include` and `use` ourselves.

use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Output};
use std::{fs, io};

use super::Job;
use super::line::BuildLine;
use crate::input::text::read_text;
use crate::input::write::is_same_file;

/// Compilers behind `mpif90` or `ftn` tell who they are only when asked.
#[derive(Clone, Copy, PartialEq)]
enum Vendor {
    Gnu,
    /// Intel and NVIDIA, which take `-module` for `-J`.
    WithModuleFlag,
    Other,
}

impl Vendor {
    fn of(mut compiler: Command) -> Self {
        let version = compiler.arg("--version").output().map(|output| output.stdout).unwrap_or_default();
        let version = String::from_utf8_lossy(&version);
        if version.contains("GNU Fortran") {
            Self::Gnu
        } else if ["ifx", "ifort", "nvfortran", "pgfortran"].iter().any(|name| version.contains(name)) {
            Self::WithModuleFlag
        } else {
            Self::Other
        }
    }
}

/// What a source file and those that it includes refer to.
#[derive(Default)]
struct References {
    /// The included files and the modules' files, and the places where a missing include could appear.
    files: Vec<PathBuf>,
    /// An include was not found, so the compiler may know of other folders.
    incomplete: bool,
    /// The files of the modules that are defined here.
    defined: Vec<String>,
    used: Vec<String>,
}

impl References {
    /// `folders` are those of `-I`.
    fn of(path: &Path, text: &str, folders: &[PathBuf]) -> Self {
        let mut references = Self::default();
        let folders = [&[path.with_file_name(""), PathBuf::new()], folders].concat();
        references.follow(path, text, &folders);
        for module in references.used.iter().filter(|module| !references.defined.contains(module)) {
            references.files.extend(folders.iter().map(|folder| folder.join(module)).filter(|file| file.is_file()));
        }
        references
    }

    fn follow(&mut self, path: &Path, text: &str, folders: &[PathBuf]) {
        for line in text.lines() {
            self.defined.extend(module_after("module", line));
            self.used.extend(module_after("use", line));
            let Some(name) = included_name(line) else { continue };
            let mut places = vec![path.with_file_name(name)];
            places.extend(folders.iter().map(|folder| folder.join(name)));
            let is_found = places.iter().any(|place| place.is_file());
            self.incomplete |= !is_found;
            // Compilers differ on whether the includer's folder comes first, so every match counts.
            for place in places.into_iter().filter(|place| !is_found || place.is_file()) {
                if self.files.iter().any(|seen| *seen == place || is_same_file(seen, &place)) {
                    continue;
                }
                self.files.push(place.clone());
                if place.is_file() {
                    self.follow(&place, &read_text(&place).unwrap_or_default(), folders);
                }
            }
        }
    }

    /// Whether `folder` has an earlier build's file for a module that is both defined and used here.
    fn has_stale_module(&self, folder: &Path) -> bool {
        self.defined.iter().any(|module| self.used.contains(module) && folder.join(module).exists())
    }
}

/// What follows `keyword`, in any case, at the start of `text`.
fn after<'a>(keyword: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

fn included_name(line: &str) -> Option<&str> {
    // `!$` marks a line that counts only with OpenMP.
    let statement = after("#", line).or_else(|| after("!$", line)).unwrap_or(line);
    let quoted = after("include", statement)?.trim_start();
    let close = match quoted.chars().next()? {
        '<' => '>',
        quote @ ('"' | '\'') => quote,
        _ => return None,
    };
    quoted[1..].split_once(close).map(|(name, _)| name)
}

/// The file of the module in `module m`, `use m, only: f` or `use :: m`.
fn module_after(keyword: &str, line: &str) -> Option<String> {
    let rest = after(keyword, line).filter(|rest| rest.starts_with([' ', '\t', ',', ':']))?;
    let rest = rest.split('!').next()?.rsplit("::").next()?.trim_start();
    let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    Some(format!("{}.mod", name.to_ascii_lowercase()))
}

impl Job<'_> {
    /// In the scratch folder; see [`Self::run_apart`].
    const APART: &'static str = "apart";

    pub(super) fn run_fortran(&self, read: &mut Vec<PathBuf>) -> io::Result<Output> {
        let folders = [self.line.include_directories(), vec![self.line.directory.clone()]].concat();
        let references = References::of(self.path, self.text, &folders);
        read.extend_from_slice(&references.files);
        let vendor = Vendor::of(self.compiler());
        // The modules that this run makes must be found before those of an earlier build.
        let mut line = self.line.clone();
        line.arguments.insert(0, format!("-I{}", self.scratch.display()));
        let job = Job { line, ..*self };
        if references.has_stale_module(&self.line.directory)
            || references.has_stale_module(&self.path.with_file_name(""))
        {
            return job.run_apart(vendor, &references);
        }
        job.run_with(vendor, &references)
    }

    fn run_with(&self, vendor: Vendor, references: &References) -> io::Result<Output> {
        let command = || {
            let mut command = self.cc_command();
            command.arg(if vendor == Vendor::WithModuleFlag { "-module" } else { "-J" }).arg(self.scratch);
            command
        };
        let extension = self.path.extension().unwrap_or_default().as_encoded_bytes();
        let is_preprocessed =
            (extension.starts_with(b"F") || extension == b"fpp" || self.has(&["-cpp"])) && !self.has(&["-nocpp"]);
        let mut compiling = command();
        if vendor == Vendor::Gnu && is_preprocessed {
            self.list_dependencies(&mut compiling);
        } else if vendor == Vendor::Gnu && references.incomplete {
            // A wrapper may add folders of its own. Preprocessing could change the code, so this is a separate run.
            let mut listing = command();
            self.list_dependencies(listing.args(["-cpp", "-fsyntax-only"]));
            self.run_on_source(listing)?;
        }
        self.run_on_source(compiling)
    }

    /// Compilers look for a module in the working directory and beside the source before they look anywhere else. So
    /// that they find no old one there, this compiles a link to the source in an empty folder.
    fn run_apart(&self, vendor: Vendor, references: &References) -> io::Result<Output> {
        let source = absolute(self.path)?;
        let directory = absolute(self.line.directory.join("."))?;
        let folder = self.scratch.join(Self::APART);
        let link = folder.join(source.file_name().unwrap_or_default());
        fs::create_dir_all(&folder)?;
        std::os::unix::fs::symlink(&source, &link)?;
        let mut line = BuildLine { directory: folder, ..self.line.clone() };
        if line.program[0].contains('/') {
            line.program[0] = directory.join(&line.program[0]).to_string_lossy().into_owned();
        }
        let mut folders = vec![self.scratch.to_owned(), directory.clone(), source.with_file_name("")];
        for folder in self.line.include_directories() {
            folders.push(absolute(folder)?);
        }
        line.arguments.splice(..0, folders.iter().map(|folder| format!("-I{}", folder.display())));
        // The folders as the user named them are not there now, which is no news.
        line.arguments.push("-w".into());
        Job { line, path: &link, ..*self }.run_with(vendor, references)
    }

    /// `text` from the compiler, with the source's own path for that of the link in [`Self::run_apart`].
    pub(super) fn with_real_names(&self, text: String) -> String {
        let folder = self.scratch.join(Self::APART);
        if !folder.exists() {
            return text;
        }
        let Ok(source) = absolute(self.path) else { return text };
        text.replace(&*folder.to_string_lossy(), &source.parent().unwrap_or(&source).to_string_lossy())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn includes_and_modules_are_read_in_every_spelling() {
        for line in ["include 'a b.h'", "      INCLUDE\"a b.h\" ! c", "#  include <a b.h>", "!$ include 'a b.h'"] {
            assert_eq!(included_name(line), Some("a b.h"), "{line}");
        }
        for line in ["! include 'a.h'", "included = 'a.h'", "c     include 'a.h'"] {
            assert_eq!(included_name(line), None, "{line}");
        }
        for line in ["use Grid", "  USE grid, only: n ! a :: b", "use, non_intrinsic :: grid"] {
            assert_eq!(module_after("use", line).as_deref(), Some("grid.mod"), "{line}");
        }
        assert_eq!(module_after("use", "user = 1"), None);
    }
}
