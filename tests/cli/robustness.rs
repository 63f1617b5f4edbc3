//! Hostile text, closed pipes, full disks, and files as people save them.

use std::fs;
use std::process::{Command, Stdio};

use crate::screen::{LARGE, Project, kernel};
use crate::support::{BINARY, Run, repository, workbench};

const HOSTILE: &str = "\x1b]0;x\x07\x1b[31m\u{9b}2J\x7f\u{202e}\x08";
const REPORTS: [&str; 9] = [
    "analyze",
    "analyze --json",
    "analyze --timeline --what-if",
    "advise --trace",
    "advise --json",
    "bytecode",
    "compare --json",
    "bench --mode C",
    "bench --mode C --json",
];

fn in_project(project: &Project, words: &str, more: &[&str]) -> Run {
    Run::of(workbench().args(words.split(' ')).args(more).current_dir(project.path("")))
}

/// With the file's name.
fn hostile_project() -> (Project, String) {
    let (project, name) = (Project::new(""), format!("k{HOSTILE}.s"));
    let text = format!(
        ".type \"f{HOSTILE}\", @function\n\"f{HOSTILE}\":\n# LLVM-MCA-BEGIN {HOSTILE}\naddq \"s{HOSTILE}\"(%rip), %rax # {HOSTILE}\nbad{HOSTILE}\n"
    );
    project.write(&name, &text);
    let escaped = serde_json::to_string(HOSTILE).unwrap().replace('\u{9b}', "\\x9b").replace('\x7f', "\\x7f");
    project.write("m.yml", &format!("extends: zen4\narch_code: {escaped}\nports: [{escaped}]\ninstruction_forms:\n- {{name: add, port_pressure: [[9, [{escaped}]]]}}\n- {{name: {escaped}, latency: 1}}\n"));
    (project, name)
}

#[test]
fn control_characters_reach_no_report() {
    let (project, name) = hostile_project();
    let is_safe = |text: &str| !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}');
    let missing = format!("missing{HOSTILE}");
    let reports = REPORTS.iter().flat_map(|words| [&name, &missing].map(|file| (*words, vec![file.as_str()])));
    let others = [
        ("model search add", vec![]),
        ("model dump", vec![]),
        ("model check m.yml", vec![]),
        ("model diff zen4 m.yml", vec![]),
    ];
    let usage =
        [("analyze k.s --lines", vec![HOSTILE]), ("analyze k.s --loop", vec![HOSTILE]), ("--sample", vec![HOSTILE])];
    for (words, more) in reports.chain(others).chain(usage) {
        let run = in_project(&project, &format!("--model m.yml {words}"), &more);
        assert!(is_safe(&run.stdout) && is_safe(&run.stderr), "{words}: {:?} {:?}", run.stdout, run.stderr);
    }
    let json = in_project(&project, "analyze --json", &[&name]).json().remove(0);
    assert_eq!(json["file"], name);
}

#[test]
fn control_characters_do_not_reach_the_screen() {
    let (project, name) = hostile_project();
    let mut terminal = project.open(&["--model", "m.yml", &name], LARGE);
    terminal.sees("cy/it");
    let tour = [
        ("d", " Notes "),
        ("\rl", " Overview "),
        ("\rf", " Files "),
        ("\rt", " Timeline "),
        ("w", " What-if "),
        ("C", " Compare "),
        ("A", " Advice "),
        ("Ai", "editing"),
    ];
    for (keys, title) in tour {
        terminal.press(keys).sees(title).loses("updating…");
    }
    let output = String::from_utf8_lossy(&terminal.output);
    assert!(!output.contains(['\x07', '\u{9b}', '\x7f', '\u{202e}', '\x08']) && !output.contains("\x1b]"));
}

#[test]
fn a_closed_pipe_ends_us_quietly() {
    let reports = REPORTS.map(|words| format!("{words} sample:dot"));
    let others = [
        "--sample dot",
        "gen zip --isa arm --all",
        "model list",
        "model search add",
        "completions zsh",
        "man",
        "--help",
    ];
    for words in reports.iter().map(String::as_str).chain(others) {
        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::of(workbench().args(words.split(' ')).stdout(closed));
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_loses_nothing() {
    let full = Stdio::from(fs::File::create("/dev/full").unwrap());
    let run = Run::of(workbench().args(["analyze", "sample:dot"]).stdout(full));
    assert!(run.status == 1 && run.stderr.contains("No space"), "{}", run.stderr);

    // With this limit, every write to a file fails.
    let limited = ["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", BINARY];
    let project = Project::new(&kernel(1));
    project.write("old.dot", "kept");
    for words in ["analyze k.s --export-graph old.dot", "advise sample:dot -o new.s"] {
        let run = Run::of(Command::new("sh").args(limited).args(words.split(' ')).current_dir(project.path("")));
        assert!(run.status == 1 && run.stderr.contains("cannot write"), "{}", run.stderr);
    }
    assert!(fs::read(project.path("old.dot")).unwrap() == b"kept" && !project.path("new.s").exists());

    let model = fs::read(project.path("toy.yml")).unwrap();
    let mut terminal = project.shell(&[&limited[..], &["--model", "toy.yml", "k.s"]].concat());
    terminal.sees("3.00 cy/it").press("+").sees("4.00 cy/it").press("\x13").sees("too large").sees("edited");
    assert_eq!(fs::read(project.path("toy.yml")).unwrap(), model);
}

#[test]
fn models_and_themes_as_people_save_them() {
    let project = Project::new(&kernel(2));
    fs::create_dir(project.path("my files")).unwrap();
    let untidy = |from: &str, to: &str| {
        let text = fs::read_to_string(repository(from)).unwrap().replace('\n', " \r\n");
        fs::write(project.path(to), [b"\xef\xbb\xbf# caf\xe9 \xe6\xbc\xa2\r\n", text.as_bytes()].concat()).unwrap();
    };
    untidy("tests/models/toy.yml", "my files/toy.yml");
    untidy("themes/light.yml", "my files/a theme.yml");
    let [clean, saved] =
        ["toy.yml", "my files/toy.yml"].map(|model| in_project(&project, "analyze k.s --model", &[model]));
    assert_eq!((clean.stdout, clean.stderr), (saved.stdout, saved.stderr));
    let [clean, saved] = ["light", "my files/a theme.yml"].map(|theme| {
        let mut terminal = project.open(&["--arch", "skx", "--theme", theme, "k.s"], LARGE);
        let screen = terminal.sees("cy/it").screen();
        [(0, 1), (0, 7), (1, 3)]
            .map(|(row, column)| screen.cell(row, column).map(|cell| (cell.fgcolor(), cell.bgcolor())))
    });
    assert_eq!(clean, saved);
}
