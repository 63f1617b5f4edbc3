//! Running the binary and reading what it prints.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_workbench");

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// One value for each line of output.
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A path inside the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The binary, kept from the config file and the cache of whoever runs the tests.
pub fn workbench() -> Command {
    let mut command = Command::new(BINARY);
    command.env("XDG_CONFIG_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-config"));
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command
}

/// Runs workbench in the repository's root with `input` on standard input.
pub fn run_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = workbench()
        .args(arguments)
        .current_dir(repository(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A usage error ends the program before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, "")
}

/// The JSON of the only loop in `source`.
pub fn analyze(arch: &str, source: &str) -> Value {
    let run = run_with_input(&["analyze", "--json", "--arch", arch, "-"], source);
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
    let loops = &run.json()[0]["loops"];
    assert_eq!(loops.as_array().unwrap().len(), 1, "{}", run.stdout);
    loops[0].clone()
}

/// The `--arch` of every bundled CPU.
pub fn bundled_cpus() -> Vec<String> {
    let files = std::fs::read_dir(repository("machine-models")).unwrap().map(|file| file.unwrap().file_name());
    let stems = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".yml")?.to_owned()));
    stems.filter(|stem| stem != "index").collect()
}

/// Runs the words of `line` in `folder`, and returns what it prints.
pub fn tool(folder: &Path, line: &str) -> Vec<u8> {
    let mut words = line.split_whitespace();
    let output = Command::new(words.next().unwrap()).args(words).current_dir(folder).output().expect(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A new folder with these files in it.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// Runs workbench in `folder` on the words of `line`.
pub fn run_in(folder: &Path, line: &str) -> Run {
    Run::of(workbench().args(line.split_whitespace()).current_dir(folder))
}

impl Run {
    /// Those of the first file, after a run that succeeded.
    pub fn loops(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.json()[0]["loops"].as_array().unwrap().clone()
    }

    /// The line in the source of each loop.
    pub fn source_lines(&self) -> Vec<u64> {
        self.loops().iter().map(|found| found["source"]["line"].as_u64().unwrap()).collect()
    }
}
