//! Builds a Cargo package in release mode, with source lines, and gathers its programs and libraries.
//!
//! The build has a folder of its own under `target`, so that it and the user's own build do not undo each other. As with
//! a single Rust file, a library is built a second time for the small public functions that are otherwise left to
//! their callers.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use super::{Failure, Toolchain, messages, not_run, prerequisites};
use crate::diagnostic::Diagnostic;
use crate::input::text::{decode, read_shared, read_text};
use crate::kernel::{BinaryFile, is_binary};

pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == "Cargo.toml")
}

#[derive(Deserialize)]
struct Metadata {
    target_directory: PathBuf,
    workspace_root: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

impl Target {
    fn is_library(&self) -> bool {
        self.kind.iter().any(|kind| kind.ends_with("lib"))
    }
}

/// The message for something that was built.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
}

fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--color=never", "--manifest-path"]).arg(manifest).stdin(Stdio::null());
    // Cargo and rustup read the project's settings from the working directory.
    command.current_dir(manifest.with_file_name(""));
    command
}

/// What it printed. The files that its errors are in, which count from `root`, go to `read`.
fn output(command: &mut Command, root: &Path, read: &mut Vec<PathBuf>) -> Result<String, Failure> {
    let output =
        command.output().map_err(|error| not_run(format!("cannot run `cargo`: {error}; name it with CARGO")))?;
    if output.status.success() {
        return Ok(decode(&output.stdout));
    }
    let printed = decode(&output.stderr);
    let mut errors = messages::errors(&printed);
    for file in errors.iter_mut().filter_map(|error| error.file.as_mut()) {
        read.push(root.join(&file));
        *file = root.join(&file).to_string_lossy().into_owned();
    }
    if errors.is_empty() {
        errors.push(Diagnostic::error(format!("`cargo` failed: {}", printed.lines().last().unwrap_or_default())));
    }
    Err(Failure::Errors(errors))
}

impl Toolchain {
    /// The programs come first. The flags after `--` are cargo's, or rustc's if they start with `-C`.
    pub fn build_package(&self, manifest: &Path, read: &mut Vec<PathBuf>) -> Result<Vec<BinaryFile>, Failure> {
        let manifest = manifest.canonicalize().map_err(|error| not_run(format!("cannot read the file: {error}")))?;
        let folder = manifest.with_file_name("");
        let described = output(cargo("metadata", &manifest).args(["--no-deps", "--format-version=1"]), &folder, read)?;
        let Metadata { target_directory, workspace_root, mut packages } = serde_json::from_str(&described)
            .map_err(|error| not_run(format!("cannot read what `cargo metadata` printed: {error}")))?;
        // The manifest of a workspace stands for all its packages.
        if packages.iter().any(|package| package.manifest_path == manifest) {
            packages.retain(|package| package.manifest_path == manifest);
        }
        for package in &packages {
            read.push(package.manifest_path.clone());
            read.extend(package.targets.iter().map(|target| target.src_path.clone()));
        }

        let (for_cargo, for_rustc) = self.cargo_flags();
        let build = |subcommand: &str, manifest: &Path| {
            let mut command = cargo(subcommand, manifest);
            command.args(["--message-format=json-render-diagnostics", "--target-dir"]);
            command.arg(target_directory.join("workbench"));
            command.args(
                (!for_cargo.iter().any(|flag| flag.starts_with("--profile") || flag == "--release"))
                    .then_some("--release"),
            );
            command.env("CARGO_PROFILE_RELEASE_DEBUG", "limited").env("CARGO_PROFILE_RELEASE_STRIP", "none");
            // Only so does macOS's linker leave the lines in one file that we can find.
            let split = if cfg!(target_os = "macos") { "packed" } else { "off" };
            command.env("CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO", split);
            if !for_rustc.is_empty() {
                command.env("RUSTFLAGS", std::env::var("RUSTFLAGS").unwrap_or_default() + " " + &for_rustc.join(" "));
            }
            command.args(&for_cargo);
            command
        };
        let printed = output(&mut build("build", &manifest), &workspace_root, read)?;
        let mut files = artifacts(&printed, &packages, &workspace_root, read);
        for package in &packages {
            let Some(library) = package.targets.iter().find(|target| target.is_library()) else { continue };
            let mut command = build("rustc", &package.manifest_path);
            // A stable compiler takes `-Z` options only for the crate that this variable names.
            command.env("RUSTC_BOOTSTRAP", library.name.replace('-', "_"));
            command.args(["--lib", "--", "-Zcross-crate-inline-threshold=never", "-Clinker-plugin-lto=no"]);
            if let Ok(printed) = output(&mut command, &workspace_root, read) {
                files.extend(artifacts(&printed, std::slice::from_ref(package), &workspace_root, read));
            }
        }
        if files.is_empty() {
            return Err(not_run("the package has no program and no library".into()));
        }
        Ok(files)
    }

    fn cargo_flags(&self) -> (Vec<String>, Vec<String>) {
        let (mut for_cargo, mut for_rustc) = (Vec::new(), Vec::new());
        let mut words = self.flags.iter();
        while let Some(word) = words.next() {
            match word.as_str() {
                "-C" => for_rustc.extend(words.next().map(|value| format!("-C{value}"))),
                _ if word.starts_with("-C") => for_rustc.push(word.clone()),
                _ => for_cargo.push(word.clone()),
            }
        }
        (for_cargo, for_rustc)
    }
}

/// What was built of `packages`, with the programs first. Adds the sources to `read`.
fn artifacts(printed: &str, packages: &[Package], root: &Path, read: &mut Vec<PathBuf>) -> Vec<BinaryFile> {
    let mut built: Vec<Artifact> = printed.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    built.retain(|artifact| packages.iter().any(|package| package.manifest_path == artifact.manifest_path));
    built.retain(|artifact| !artifact.target.kind.iter().any(|kind| kind == "custom-build" || kind == "proc-macro"));
    built.sort_by_key(|artifact| artifact.target.is_library());
    let mut files = Vec::new();
    for path in built.iter().flat_map(|artifact| &artifact.filenames) {
        let sources = prerequisites(&read_text(&path.with_extension("d")).unwrap_or_default());
        read.extend(sources.iter().map(|source| root.join(source)));
        if let Some(bytes) = read_shared(path).ok().filter(|bytes| is_binary(bytes)) {
            files.push(BinaryFile::new(path, bytes));
        }
    }
    files
}
