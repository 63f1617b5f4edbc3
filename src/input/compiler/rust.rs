//! Rust's assembly as a release build has it, and the public functions that such a build leaves out.
//!
//! rustc emits no code for a small `pub fn` of a library, since each caller gets a copy, nor for one that a program
//! inlines or never calls. Every flag that makes it emit them also changes what is inlined elsewhere, and so the other
//! loops. The file is therefore compiled twice. The first run is the release build. The second builds a library in
//! which nothing is left to callers, and supplies only the functions that the first lacks.

use std::path::{Path, PathBuf};
use std::process::Command;

use rustc_hash::FxHashSet;

use super::Job;
use crate::input::read_text;

/// The compiler numbers these within a file, so those of the second run need other names.
const LOCAL_LABELS: [&str; 6] = ["LBB", "Ltmp", "Lfunc_begin", "Lfunc_end", "LCPI", "LJTI"];
/// What may follow a function's closing label and still belong to it.
const CLOSING_DIRECTIVES: [&str; 4] = [".size", ".cfi_endproc", ".cantunwind", ".fnend"];

/// The file by which rustup would run a program from a path of the folder's choosing, instead of a released toolchain.
/// Opening a stranger's source must not do that unasked.
pub(super) fn toolchain_file_with_path(directory: &Path) -> Option<PathBuf> {
    let directory = directory.join(".").canonicalize().ok()?;
    for folder in directory.ancestors() {
        for name in ["rust-toolchain", "rust-toolchain.toml"] {
            let file = folder.join(name);
            if let Ok(text) = read_text(&file) {
                // A path can be spelled in many ways, but it has a slash or an escape, and a channel's name has neither.
                let mut settings = text.lines().filter(|line| !line.trim_start().starts_with('#'));
                let has_path = settings.any(|line| before_comment(line).contains(['/', '\\']));
                return has_path.then_some(file);
            }
        }
    }
    None
}

/// A `#` after the last quote of a line starts a comment, which may well hold a link.
fn before_comment(line: &str) -> &str {
    let after_quotes = line.rfind(['"', '\'']).map_or(0, |quote| quote + 1);
    line[after_quotes..].find('#').map_or(line, |comment| &line[..after_quotes + comment])
}

impl Job<'_> {
    pub(super) const PUBLIC_OUTPUT: &'static str = "public.s";

    pub(super) fn release_build(&self) -> Command {
        let mut command = self.compiler();
        command.args(&self.line.arguments);
        if !self.has(&["--crate-type", "--test"]) {
            let has_main = self.text.lines().any(is_main);
            command.arg(if has_main { "--crate-type=bin" } else { "--crate-type=lib" });
        }
        command.arg(format!("--emit=dep-info={}", self.scratch.join(Self::DEPENDENCIES).display()));
        self.with_rustc_output(command, Self::OUTPUT)
    }

    pub(super) fn public_functions(&self) -> Command {
        let mut command = self.compiler();
        command.args(self.line.arguments.iter().filter(|flag| !flag.starts_with("--crate-type") && *flag != "--test"));
        // A stable compiler takes `-Z` options only with this variable.
        command.args(["--crate-type=lib", "-Zcross-crate-inline-threshold=never"]).env("RUSTC_BOOTSTRAP", "1");
        self.with_rustc_output(command, Self::PUBLIC_OUTPUT)
    }

    fn with_rustc_output(&self, mut command: Command, name: &str) -> Command {
        for (flag, value) in [("--edition", "2021"), ("--crate-name", "kernel")] {
            if !self.has(&[flag]) {
                command.args([flag, value]);
            }
        }
        if !self.has(&["-g", "-Cdebuginfo"]) {
            command.arg("-Cdebuginfo=1");
        }
        command.args(["-Ccodegen-units=1", "--cap-lints=allow"]);
        // The two runs must not share their temporary files.
        command.arg("--out-dir").arg(self.scratch.join(name).with_extension("out"));
        command.arg(format!("--emit=asm={}", self.scratch.join(name).display()));
        command
    }
}

/// Whether the line opens the crate's `main`, which unlike a method or a module's function is not indented.
fn is_main(line: &str) -> bool {
    line.trim_start_matches("pub ").trim_start_matches("async ").starts_with("fn main(")
}

/// `release`, and after it the public functions that only `library` has.
pub fn with_missing_functions(mut release: String, library: &str) -> String {
    let present: FxHashSet<String> = release.lines().filter_map(defined_symbol).map(path_of).collect();
    let is_missing = |function: &&Vec<&str>| {
        let mut exported = function.iter().filter_map(|line| line.trim_start().strip_prefix(".globl"));
        exported.next_back().is_some_and(|symbol| !present.contains(&path_of(symbol.trim())))
    };
    let functions = functions(library);
    let missing: Vec<&str> = functions.iter().filter(is_missing).flatten().copied().collect();
    if missing.is_empty() {
        return release;
    }
    // The library's `.file` numbers are moved past those of the release build.
    let files_taken = release.lines().filter_map(|line| numbered(line, ".file")).map(|(number, _)| number + 1).max();
    let renumbered = |line, directive| {
        let (number, rest) = numbered(line, directive)?;
        Some(format!("\t{directive}\t{} {rest}\n", number + files_taken.unwrap_or(0)))
    };
    let mut added = String::from("\t.text\n");
    added.extend(library.lines().filter_map(|line| renumbered(line, ".file")));
    for line in missing.into_iter().filter(|line| numbered(line, ".file").is_none()) {
        added += &renumbered(line, ".loc").unwrap_or_else(|| with_other_labels(line) + "\n");
    }
    release += &added;
    release
}

/// The lines of each function, with the constants and directives that come before it.
fn functions(assembly: &str) -> Vec<Vec<&str>> {
    let mut functions = Vec::new();
    let mut lines = Vec::new();
    let mut has_ended = false;
    for line in assembly.lines() {
        if has_ended && !CLOSING_DIRECTIVES.iter().any(|directive| line.trim_start().starts_with(directive)) {
            functions.push(std::mem::take(&mut lines));
            has_ended = false;
        }
        has_ended |= line.trim_start_matches('.').starts_with("Lfunc_end");
        lines.push(line);
    }
    if has_ended {
        functions.push(lines);
    }
    functions
}

/// The symbol that a label or a `.globl` names. A function that was merged with an equal one has only the latter.
fn defined_symbol(line: &str) -> Option<&str> {
    let label = || line.strip_suffix(':').filter(|label| !label.starts_with(['.', '\t']));
    line.trim_start().strip_prefix(".globl").map(str::trim).or_else(label)
}

/// The demangled path of `symbol` without its hash, which differs between a program and a library.
fn path_of(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}

/// The first argument of `directive` and the rest, if the line is one with a file's number.
fn numbered<'a>(line: &'a str, directive: &str) -> Option<(u32, &'a str)> {
    let (number, rest) = line.trim_start().strip_prefix(directive)?.trim_start().split_once(' ')?;
    Some((number.parse().ok()?, rest))
}

/// `.LBB0_2` becomes `.LBB_0_2`.
fn with_other_labels(line: &str) -> String {
    let mut renamed = String::new();
    for word in line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let is_numbered =
            |stem: &&&str| word.strip_prefix(**stem).is_some_and(|rest| rest.starts_with(char::is_numeric));
        match LOCAL_LABELS.iter().find(is_numbered) {
            Some(stem) => renamed += &word.replacen(stem, &format!("{stem}_"), 1),
            None => renamed += word,
        }
    }
    renamed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_missing_public_functions_are_added_and_nothing_clashes() {
        let function = |name: &str, file: &str| {
            format!(
                "\t.globl\t{name}\n{name}:\n\t.file\t1 \"{file}\"\n.LBB0_1:\n\t.loc\t1 7 0\n\tjne\t.LBB0_1\n.Lfunc_end0:\n\t.cfi_endproc\n"
            )
        };
        let release = function("kept", "a.rs");
        let library =
            function("kept", "b.rs") + "private:\n.Lfunc_end1:\n" + &function("small", "b.rs") + "\t.byte 1\n";
        let merged = with_missing_functions(release.clone(), &library);
        let added = merged.strip_prefix(&release).unwrap();
        assert!(
            added.contains("\t.file\t3 \"b.rs\"\n") && !added.contains("kept") && !added.contains("private"),
            "{added}"
        );
        assert!(
            added.ends_with("small:\n.LBB_0_1:\n\t.loc\t3 7 0\n\tjne\t.LBB_0_1\n.Lfunc_end_0:\n\t.cfi_endproc\n"),
            "{added}"
        );
        assert_eq!(with_missing_functions(release.clone(), &release), release);
    }
}
