//! What each command may replace.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::{Run, repository, workbench};

const KERNEL: &str = "1:\n imul %rax, %rax\n dec %rcx\n jne 1b\n";
const OVERLAY: &str = "# keep this\nextends: zen4\ninstruction_forms:\n\
                       - name: vaddpd  # and this\n  operands: [xmm, xmm, xmm]\n  latency: 9\n\
                       - {name: imul, operands: [r64, r64], latency: 7}\n";
/// Commands that end in the option for their output.
const WRITERS: [&str; 2] = ["analyze k.s --arch zen4 --export-graph", "model dump toy.yml -o"];

/// The content of each file under `folder`, and nothing for each folder.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(snapshot(&path));
        }
        files.insert(path.clone(), fs::read(path).unwrap_or_default());
    }
    files
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("k.s", KERNEL);
        folder.write("mine.yml", OVERLAY);
        folder.write("ibench.txt", "vaddpd-x_x_x-LT: 5.0\nvmulpd-y_y_y-LT: 6\n");
        fs::copy(repository("tests/models/toy.yml"), folder.path("toy.yml")).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, line: &str) -> Run {
        Run::of(workbench().current_dir(&self.0).args(line.split(' ')))
    }

    #[track_caller]
    fn succeeds(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}: {}", run.stderr);
        run
    }

    /// With no work shown and no file changed.
    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) {
        let before = snapshot(self.0.path());
        let run = self.run(line);
        assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(cause), "{line}: {}", run.stderr);
        assert!(snapshot(self.0.path()) == before, "{line}");
    }
}

#[test]
fn a_command_replaces_its_own_output_until_that_is_edited() {
    for writer in WRITERS {
        let folder = Folder::new();
        folder.write("out", "");
        folder.succeeds(&format!("{writer} out"));
        folder.succeeds(&format!("{writer} out"));
        let own = folder.read("out");
        for edited in [format!("{own}# mine\n"), format!("\n{own}"), own.replacen('1', "2", 1)] {
            folder.write("out", &edited);
            folder.refuses(&format!("{writer} out"), "was edited");
        }
        folder.succeeds(&format!("{writer} out --force"));
        assert_eq!(folder.read("out"), own);
    }
}

#[test]
fn no_other_file_is_replaced() {
    let folder = Folder::new();
    folder.succeeds("model dump toy.yml -o dump.yml");
    folder.refuses("analyze k.s --export-graph dump.yml", "--force");
    symlink("mine.yml", folder.path("link")).unwrap();
    // The missing llvm-mca shows that `derive` refuses before it starts.
    for writer in WRITERS.into_iter().chain(["model derive --arch zen4 --llvm-mca ./absent -o", "advise k.s -o"]) {
        folder.refuses(&format!("{writer} mine.yml"), "--force");
        folder.refuses(&format!("{writer} link"), "--force");
        folder.refuses(&format!("{writer} gone/out"), "cannot write gone/out");
        folder.refuses(&format!("{writer} . --force"), "not a regular file");
    }
}

#[test]
fn an_input_is_not_replaced_under_any_name_even_by_force() {
    for (writer, input) in [
        ("analyze k.s --export-graph", "k.s"),
        ("analyze k.s --model mine.yml --export-graph", "mine.yml"),
        ("advise k.s -o", "k.s"),
        ("model dump mine.yml -o", "mine.yml"),
        ("model import --arch zen4 ibench.txt -o", "ibench.txt"),
    ] {
        let folder = Folder::new();
        symlink(input, folder.path("soft")).unwrap();
        fs::hard_link(folder.path(input), folder.path("hard")).unwrap();
        for name in [input, "soft", "hard"] {
            folder.refuses(&format!("{writer} {name} --force"), "is an input");
        }
    }
}

#[test]
fn included_files_and_standard_input_are_inputs() {
    let folder = Folder::new();
    folder.write("outer.s", ".include \"k.s\"\n");
    assert!(folder.run("analyze outer.s --export-graph k.s --force").stderr.contains("is an input"));
    let mut command = workbench();
    command.current_dir(&folder.0).stdin(File::open(folder.path("k.s")).unwrap());
    assert!(Run::of(command.args(["analyze", "-", "--export-graph", "k.s", "--force"])).stderr.contains("is an input"));
    assert_eq!(folder.read("k.s"), KERNEL);
}

#[test]
fn streams_are_written_to_wherever_they_lead() {
    let folder = Folder::new();
    let printed = folder.succeeds("model dump toy.yml").stdout;
    for stream in ["/dev/stdout", "/dev/fd/1", "-"] {
        assert_eq!(folder.succeeds(&format!("model dump toy.yml -o {stream}")).stdout, printed);
        folder.write("log", "earlier\n");
        let log = File::options().append(true).open(folder.path("log")).unwrap();
        Run::of(workbench().current_dir(&folder.0).stdout(log).args(["model", "dump", "toy.yml", "-o", stream]));
        assert_eq!(folder.read("log"), format!("earlier\n{printed}"));
    }
    folder.succeeds("analyze k.s --export-graph /dev/null");
    assert!(folder.succeeds("model import --arch zen4 ibench.txt -o /dev/stdout").stdout.contains("latency: 5"));
}

#[test]
fn a_link_to_an_output_stays_a_link() {
    let folder = Folder::new();
    symlink("real.yml", folder.path("link")).unwrap();
    for _ in 0..2 {
        folder.succeeds("model dump toy.yml -o link");
        assert!(folder.path("link").is_symlink() && folder.read("real.yml").contains("instruction_forms"));
    }
}

#[test]
fn one_foreign_page_keeps_the_whole_manual_from_being_written() {
    let folder = Folder::new();
    folder.write("workbench-analyze.1", "my notes");
    folder.refuses("man .", "workbench-analyze.1");
    folder.succeeds("man . --force");
    folder.succeeds("man .");
    assert!(folder.read("workbench-model-dump.1").contains("\\-\\-force"));
}

#[test]
fn import_adds_to_an_overlay() {
    let folder = Folder::new();
    folder.write("mine.yml", &format!("\u{feff}{}", OVERLAY.replace('\n', "\r\n")));
    folder.succeeds("model import --arch zen4 ibench.txt -o mine.yml");
    let added = folder.read("mine.yml");
    let kept = OVERLAY.replace("latency: 9", "latency: 5").replace('\n', "\r\n");
    assert!(added.starts_with(&format!("\u{feff}{kept}- name: vmulpd\r\n")), "{added}");
    assert!(added.ends_with("# Replaced by import: vaddpd [xmm, xmm, xmm] latency: 9\r\n"), "{added}");
    folder.succeeds("model check mine.yml");
    for again in ["", " --force", " --model mine.yml"] {
        folder.succeeds(&format!("model import ibench.txt -o mine.yml{again}"));
        assert_eq!(folder.read("mine.yml"), added);
    }
    folder.write("ibench.txt", "imul-r_r-LT: 4\n");
    let warned = folder.succeeds("model import ibench.txt -o mine.yml").stderr;
    assert!(warned.contains("the narrower entry at mine.yml:7"), "{warned}");
}

#[test]
fn import_replaces_what_it_cannot_add_to_only_by_force() {
    let folder = Folder::new();
    for (output, cause) in
        [("k.s", "does not load"), ("mine.yml", "extends another model"), ("toy.yml", "a whole model")]
    {
        let line = format!("model import --arch skl ibench.txt -o {output}");
        folder.refuses(&line, cause);
        folder.succeeds(&format!("{line} --force"));
        assert!(folder.read(output).contains("extends: skl"));
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn calibration_leaves_a_file_with_its_journals_name_alone() {
    let folder = Folder::new();
    folder.write("new.yml.progress", "my notes");
    folder.refuses("model calibrate k.s --arch zen4 -o new.yml", "new.yml.progress");
    folder.refuses("model calibrate k.s --arch zen4 -o k.s --force", "is an input");
}
