//! The source keeps to the invariants of docs/architecture.md.

use std::fs;

use fancy_regex::Regex;

use crate::support::{bundled_cpus, repository};
use crate::writes::snapshot;

/// Outside `isa`, only these may name an instruction set. docs/architecture.md gives the reasons.
const BACK_ENDS: [&str; 5] = ["generate/", "host/", "cpus/", "model/tools/dump/osaca.rs", "model/tools/import.rs"];

/// A file of the program, without its tests and comments.
struct SourceFile {
    /// From `src`, as in `isa/x86/mod.rs`.
    path: String,
    code: String,
}

impl SourceFile {
    fn module(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }
}

fn program() -> Vec<SourceFile> {
    let root = repository("src");
    let mut files = Vec::new();
    for (path, bytes) in snapshot(&root) {
        let path = path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        let is_for_tests = path.split(['/', '.']).any(|part| ["tests", "checker", "oracle", "fuzz"].contains(&part));
        if path.ends_with(".rs") && !is_for_tests {
            let text = String::from_utf8(bytes).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push(SourceFile { path, code: code.join("\n") });
        }
    }
    assert!(files.len() > 100, "the source was not found");
    files
}

/// The top-level modules, in the order in which data flows.
fn modules() -> Vec<String> {
    let root = fs::read_to_string(repository("src/lib.rs")).unwrap();
    root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).map(String::from).collect()
}

/// Whether the file's module comes no later than `last`.
fn is_up_to(file: &SourceFile, last: &str) -> bool {
    let modules = modules();
    let last = modules.iter().position(|module| module == last).unwrap();
    modules[..=last].iter().any(|module| module == file.module())
}

/// Fails if `pattern` is found in a file that is not `exempt`. It must match `example`, which shows that it can fail.
#[track_caller]
fn forbid(pattern: &str, example: &str, exempt: impl Fn(&SourceFile) -> bool) {
    let pattern = Regex::new(pattern).unwrap();
    assert!(pattern.is_match(example).unwrap(), "the pattern misses its own example");
    let mut found = Vec::new();
    for file in program() {
        if !exempt(&file) {
            found.extend(pattern.find_iter(&file.code).map(|it| format!("{}: {}", file.path, it.unwrap().as_str())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_manual_lists_the_modules_in_their_order() {
    let manual = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let table = manual.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let first_cells = table.lines().filter_map(|row| row.strip_prefix("| ")?.split('|').next());
    let listed: Vec<&str> = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, modules());
}

#[test]
fn the_tests_and_files_that_the_manual_names_exist() {
    let manual = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let files = snapshot(&repository("src")).into_iter().chain(snapshot(&repository("tests/cli")));
    let code: String = files.map(|(_, bytes)| String::from_utf8_lossy(&bytes).into_owned()).collect();
    for name in manual.split('`').skip(1).step_by(2) {
        if name.ends_with(".rs") {
            assert!(repository(name).exists() || repository("src").join(name).exists(), "{name}");
        } else if name.matches('_').count() >= 3 {
            assert!(code.contains(&format!("fn {name}(")), "{name}");
        }
    }
}

#[test]
fn imports_run_one_way() {
    // This spelling would hide an import from the search below.
    forbid(r"\bcrate::\{", "use crate::{cli, tui};", |_| false);
    let (modules, files) = (modules(), program());
    let import = Regex::new(r"\bcrate::(\w+)|((?:super::)+)").unwrap();
    let mut upwards = Vec::new();
    for file in &files {
        let Some(rank) = modules.iter().position(|module| module == file.module()) else { continue };
        let depth = file.path.trim_end_matches("/mod.rs").split('/').count();
        for found in import.captures_iter(&file.code) {
            let found = found.unwrap();
            let is_upwards = match found.get(1) {
                Some(module) => modules[rank + 1..].iter().any(|later| later == module.as_str()),
                None => found[2].matches("super").count() >= depth,
            };
            if is_upwards {
                upwards.push(format!("{}: {}", file.path, &found[0]));
            }
        }
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn the_core_does_no_input_or_output() {
    let pattern = r"\bfs\b(?=::)|(?<!object::)\bFile::|std::(process|env(?!::consts)|net)\b|io::std(in|out|err)|\be?print(ln)?!|ratatui|crossterm";
    forbid(pattern, "fs::read(path)", |file| !is_up_to(file, "generate"));
}

#[test]
fn only_isa_and_the_back_ends_name_an_instruction_set() {
    let is_back_end = |file: &SourceFile| BACK_ENDS.iter().any(|start| file.path.starts_with(start));
    forbid(
        r"\bIsa::(X86|AArch64|Arm|\*|\{)|iced_x86|capstone|elf::R_(X86|AARCH|ARM)|macho::\w+_RELOC_",
        "isa == Isa::X86",
        |file| file.module() == "isa" || is_back_end(file),
    );
}

#[test]
fn only_model_files_know_a_cpu() {
    forbid(&format!(r#""({})""#, bundled_cpus().join("|")), r#"arch == "zen4""#, |_| false);
}

#[test]
fn only_the_yaml_module_names_the_yaml_library() {
    forbid("serde_yaml", "serde_yaml::from_str(text)", |file| file.module() == "yaml");
}

#[test]
fn results_are_worded_only_in_the_report() {
    let results = r"\w*(Cause|Caveat|Guess|Doubt|Note|Refusal|Assumption|Obstacle|Check)";
    forbid(&format!(r"Display for {results}\b"), "impl fmt::Display for Caveat", |file| file.module() == "report");
}

#[test]
fn no_code_reads_a_sentence_back() {
    let sentence = r"\b(message|cause|caveat|doubt|reason|guess|note|(error|cause)\.to_string\(\))";
    let search = r"\.(contains|starts_with|ends_with|split_once|strip_prefix|strip_suffix|trim_start_matches|find)\(";
    // A compiler's errors come as text.
    forbid(&format!("{sentence}{search}"), "error.message.contains(\"x\")", |file| {
        file.path == "input/compiler/messages.rs"
    });
}

#[test]
fn conditions_are_not_hidden_in_combinators() {
    forbid(r"\.filter\(\|_\||\.then_some\(\(\)\)", "value.filter(|_| wanted)", |_| false);
}

#[test]
fn only_one_module_writes_files() {
    // The screen opens the terminal for the user's editor.
    let pattern =
        r#"(fs::(write|copy|rename)|File::(create|options)|OpenOptions|\.persist|generate_to)(?!.*"/dev/tty")"#;
    forbid(pattern, "fs::write(path, text)", |file| file.path == "input/write.rs");
}
