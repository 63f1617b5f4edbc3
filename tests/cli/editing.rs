//! Editing, saving, conflicts and recovery, driven through a pseudo-terminal.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::Instant;

use crate::osaca::model_folder;
use crate::screen::{LARGE, OPEN, Project, SMALL, kernel};
use crate::terminal::{ESCAPE, Terminal};

const SAVE: &str = "\x13";
const UNDO: &str = "\x1a";
const REDO: &str = "\x19";
const ZEN4: [&str; 3] = ["--arch", "zen4", "k.s"];

fn read(project: &Project, name: &str) -> String {
    fs::read_to_string(project.path(name)).unwrap()
}

fn copies(project: &Project) -> Vec<String> {
    let files = fs::read_dir(project.path("state/workbench/unsaved")).into_iter().flatten().flatten();
    let copies = files.map(|file| file.path()).filter(|path| path.extension().is_some_and(|it| it == "yml"));
    copies.filter_map(|path| fs::read_to_string(path).ok()).collect()
}

/// With imul's latency typed over as 7.
fn edited(project: &Project, arguments: &[&str]) -> Terminal {
    let mut terminal = project.open(arguments, SMALL);
    terminal.sees("3.00 cy/it").press("i").sees("editing").press("\x7f7").sees("7.00 cy/it");
    terminal
}

#[test]
fn typing_recomputes_and_an_error_is_stale_at_its_place() {
    let project = Project::new(&kernel(1));
    let mut terminal = edited(&project, &OPEN);
    terminal.sees("+4.00 (was 3.00)").press("x").sees("7.00 cy/it  stale").sees("✗ toy.yml:18:47").sees("18✗");
    terminal.press("\x7f").loses("stale").press("\x1b[1;2D\x1b[200~12\x1b[201~").sees("12.00 cy/it");
    terminal.press(UNDO).sees(" 7.00 cy/it").press(REDO).sees("12.00 cy/it");
    terminal.press("\x06[A1]]]\r").press("[A1, A2").sees("stale").press("]]]").loses("stale").sees("[A1, A2]]]}");
    terminal.press("\x07vfm231").sees("vfmadd231sd xmm").press("\r").loses("Instruction forms");
    terminal.press("0").sees("latency: 50");
}

#[test]
fn saving_keeps_links_permissions_and_every_other_byte() {
    let project = Project::new(&kernel(1));
    let crlf = read(&project, "toy.yml").replace('\n', "\r\n");
    let bytes = |text: &str| [b"\xef\xbb\xbf# caf\xe9\t \r\n", text.as_bytes(), b"# no newline"].concat();
    fs::write(project.path("toy.yml"), bytes(&crlf)).unwrap();
    fs::set_permissions(project.path("toy.yml"), Permissions::from_mode(0o640)).unwrap();
    symlink("toy.yml", project.path("link.yml")).unwrap();
    let mut terminal = edited(&project, &["--model", "link.yml", "k.s"]);
    assert!(terminal.press(SAVE).sees("Saved link.yml").press("\x03").exit_status().success());
    assert_eq!(fs::read(project.path("toy.yml")).unwrap(), bytes(&crlf.replacen("latency: 3", "latency: 7", 1)));
    assert_eq!(fs::metadata(project.path("toy.yml")).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(project.path("link.yml").is_symlink() && copies(&project).is_empty());
}

#[test]
fn a_bundled_model_is_saved_as_an_overlay_of_the_differences() {
    let project = Project::new(&kernel(1));
    project.write("my-zen4.yml", "mine");
    let mut terminal = edited(&project, &ZEN4);
    terminal.press(SAVE).sees("as: my-zen4.yml").press("\r").sees("already exists").press("nnew.yml\r");
    terminal.sees("--model new.yml").sees("7.00 cy/it").loses("edited");
    let overlay = "extends: zen4\ninstruction_forms:\n- name: imul\n  operands: [r64, r64]\n  latency: 7\n";
    assert_eq!(read(&project, "new.yml").replace('"', ""), overlay);
    assert_eq!(read(&project, "my-zen4.yml"), "mine");
    terminal.press(ESCAPE).sees("q quit");
    project.write("new.yml", &overlay.replace('7', "8"));
    terminal.sees("8.00 cy/it").press("i").sees("editing new.yml").sees("latency: 8");
}

#[test]
fn looking_at_a_bundled_entry_is_no_edit() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&ZEN4, SMALL);
    terminal.sees("3.00 cy/it").press("i").sees("editing the overlay on zen4").press(ESCAPE).sees("q quit");
    assert!(terminal.press("+").sees("4.00 cy/it").press("-q").exit_status().success());
}

#[test]
fn quick_edits_step_toggle_and_create() {
    let project = Project::new(&kernel(1).replace("\tsubq", "\tvdivsd %xmm1, %xmm2, %xmm3\n\tsubq"));
    let mut terminal = project.open(&OPEN, LARGE);
    terminal.sees("1 form guessed").press("++-").sees("4.00 cy/it");
    terminal.press("P").sees("toggling A1").press("l ").sees("ports    1*{A1,A2}");
    terminal.press("h ").sees("port_pressure: [[1, [A2]]]").press("u\rji").sees("name: vdivsd");
    terminal.loses("form guessed").press("\x03").sees("Unsaved edits").press("s");
    assert!(terminal.exit_status().success());
    let saved = read(&project, "toy.yml");
    assert!(saved.contains("latency: 4, port_pressure: [[1, [A1, A2]]]") && saved.contains("name: vdivsd"));
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_on_request() {
    let project = Project::new(&kernel(1));
    let toy = read(&project, "toy.yml");
    let theirs = |latency: u32| toy.replacen("latency: 3", &format!("latency: {latency}"), 1);
    let mut terminal = edited(&project, &OPEN);
    project.write("toy.yml", &theirs(5));
    terminal.press(SAVE).sees("Conflict").press(ESCAPE).loses("Conflict").sees("changed on disk");
    assert_eq!(read(&project, "toy.yml"), theirs(5));
    terminal.press(SAVE).sees("Conflict").press("t").sees("5.00 cy/it").press(UNDO).sees("7.00 cy/it");
    project.write("toy.yml", &theirs(6));
    terminal.press(SAVE).sees("Conflict").press("o").sees("Saved toy.yml");
    assert_eq!(read(&project, "toy.yml"), theirs(7));
}

#[test]
fn edits_are_offered_again_after_a_kill_or_a_hang_up() {
    for (arguments, kill) in [(&OPEN, true), (&ZEN4, false)] {
        let project = Project::new(&kernel(1));
        let mut first = edited(&project, arguments);
        first.wait_until("a copy", |_| copies(&project).iter().any(|copy| copy.contains("latency: 7")));
        let mut beside = project.open(arguments, SMALL);
        assert!(beside.sees("3.00 cy/it").press("q").exit_status().success(), "a live run's edits are its own");
        if kill { first.signal(libc::SIGKILL) } else { first.hang_up() }.exit_status();
        let mut second = project.open(arguments, SMALL);
        second.sees("Recovery").press("r").sees("7.00 cy/it").press("q").sees("Unsaved edits");
        assert!(second.press("x").exit_status().success());
        assert_eq!(copies(&project), [""; 0]);
    }
}

#[test]
fn the_users_editor_opens_at_the_cursors_line() {
    let project = Project::new(&kernel(1));
    project.write("edit.sh", "echo \"$@\" >> opened\n");
    let mut terminal = project.shell(&["-c", r#"EDITOR="sh edit.sh" exec "$WORKBENCH" --model toy.yml k.s"#]);
    let opened = || fs::read_to_string(project.path("opened")).unwrap_or_default();
    terminal.sees("3.00 cy/it").press("o").wait_until("the editor", |it| opened().contains("k.s") && !it.is_restored());
    terminal.press("\t\t+o").sees("Save first").press("s");
    terminal.wait_until("the editor", |_| opened() == "+3 ./k.s\n+18 ./toy.yml\n");
}

#[test]
fn every_file_of_a_chain_is_watched_even_one_that_is_missing() {
    let project = Project::new(&kernel(1));
    let toy = read(&project, "toy.yml");
    project.write("top.yml", "extends: middle.yml\n");
    project.write("middle.yml", "extends: toy.yml\n");
    let mut terminal = project.open(&["--model", "top.yml", "k.s"], SMALL);
    // A watch starts before the frame that shows what was read.
    terminal.sees("3.00 cy/it");
    project.write("toy.yml", &toy.replacen("latency: 3", "latency: 5", 1));
    terminal.sees("5.00 cy/it");
    project.write("middle.yml", "extends: later.yml\n");
    terminal.sees("stale").sees("later.yml");
    project.write("later.yml", &toy.replacen("latency: 3", "latency: 6", 1));
    terminal.sees("6.00 cy/it").loses("stale");
}

/// Prints the figures of docs/model-commands.md. It checks results, not times.
#[test]
#[ignore = "needs OSACA"]
fn keystrokes_in_osacas_largest_model() {
    let project = Project::new(&kernel(1));
    fs::copy(model_folder().join("csx.yml"), project.path("csx.yml")).unwrap();
    let original = read(&project, "csx.yml");
    let mut terminal = project.open(&["--model", "csx.yml", "k.s"], LARGE);
    terminal.sees("3.00 cy/it").press("i").sees("editing csx.yml");
    terminal.press("\x1b[H\x0b  latency: 4").sees("4.00 cy/it");
    let (mut redraws, mut results) = (Vec::new(), Vec::new());
    for (key, result) in [("1", "41.00 cy/it"), ("\x7f", " 4.00 cy/it")].repeat(50) {
        let start = Instant::now();
        terminal.answer(key);
        redraws.push(start.elapsed());
        terminal.sees(result);
        results.push(start.elapsed());
    }
    for (name, mut times) in [("redraw", redraws), ("new result", results)] {
        times.sort();
        println!("{name}: median {:.1?}, 95th percentile {:.1?}", times[49], times[94]);
    }
    terminal.press(SAVE).sees("Saved csx.yml");
    let saved = read(&project, "csx.yml");
    let changed: Vec<_> = saved.lines().zip(original.lines()).filter(|(new, old)| new != old).map(|it| it.0).collect();
    assert_eq!(changed, ["  latency: 4"]);
}
