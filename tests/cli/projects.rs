//! Flags from `compile_commands.json`, and Cargo packages.

use std::fs;

use serde_json::json;

use crate::support::{BINARY, folder_with, run_in};
use crate::terminal::{Terminal, command};

const SCALE: &str = "#include \"step.h\"\nlong sum(long *a, long n) {\n  long s = 0;\n  for (long i = 0; i < n; i++) s = s * STEP + a[i] * FACTOR;\n  return s;\n}\n";

fn database(folder: &std::path::Path, command: &str) {
    let entries = json!([{ "directory": folder.join("build"), "file": "../src/scale.c", "command": command }]);
    fs::create_dir_all(folder.join("build")).unwrap();
    fs::write(folder.join("build/compile_commands.json"), entries.to_string()).unwrap();
}

fn project() -> tempfile::TempDir {
    folder_with(&[("src/scale.c", SCALE), ("include/step.h", "#define STEP 3\n"), (".git/HEAD", "")])
}

#[test]
fn a_source_gets_its_projects_flags_and_then_the_users() {
    let folder = project();
    database(folder.path(), "/usr/bin/cc -I../include -DFACTOR=12345 -O1 -o scale.o -c ../src/scale.c");
    let run = run_in(folder.path(), "analyze src/scale.c");
    assert!(
        run.stdout.contains("12345") && run.stderr.contains("the flags of build/compile_commands.json"),
        "{}",
        run.stderr
    );
    assert!(run_in(folder.path(), "analyze src/scale.c -- -UFACTOR -DFACTOR=54321").stdout.contains("54321"));
    assert_eq!(run_in(folder.path(), "analyze src/scale.c --no-project-flags").status, 1);

    fs::write(folder.path().join("build/compile_commands.json"), "[\n{\"file\": \"scale.c\",,}]").unwrap();
    assert!(run_in(folder.path(), "analyze src/scale.c").stderr.contains("compile_commands.json:2: error"));
}

#[test]
fn nothing_that_the_database_names_is_run_or_loaded() {
    use std::os::unix::fs::PermissionsExt;
    let folder = project();
    let (program, witness) = (folder.path().join("cc1"), folder.path().join("ran"));
    fs::write(&program, format!("#!/bin/sh\ntouch {}\n", witness.display())).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    let (program, root) = (program.display(), folder.path().display());
    fs::write(folder.path().join("more"), format!("-wrapper {program}")).unwrap();
    let flags = format!(
        "-B{root} -B {root} -wrapper {program} -fplugin={program} -fplugin=x -specs={program} -Xclang -load -Xclang {program} \
         --config {program} -fmodule-mapper=|{program} -I@{root}/more -D@{root}/more @{root}/more -Wp,-MD,{root}/ran"
    );
    database(
        folder.path(),
        &format!("COMPILER_PATH={root} {program} {flags} -I../include -DFACTOR=12345 -c ../src/scale.c"),
    );
    let run = run_in(folder.path(), "analyze src/scale.c");
    assert!(run.stdout.contains("12345") && run.stderr.contains("if you trust"), "{}", run.stderr);
    assert!(!witness.exists());
}

#[test]
fn the_screen_follows_the_database() {
    let folder = project();
    database(folder.path(), "cc -I../include -DFACTOR=12345 -O1 -c ../src/scale.c");
    let mut terminal = Terminal::spawn(command(BINARY, folder.path(), &["src/scale.c"]), (140, 40));
    terminal.sees("12345");
    database(folder.path(), "cc -I../include -DFACTOR=54321 -O1 -c ../src/scale.c");
    terminal.sees("54321");
}

#[test]
fn a_package_shows_its_own_loops_once_and_follows_saves() {
    let library = "pub mod sums;\n";
    let sums = "pub fn hash(a: &[u64]) -> u64 {\n    a.iter().fold(1, |h, x| h.wrapping_mul(12345) ^ x)\n}\n";
    let program = "fn main() {\n    let mut x = std::env::args().count() as u64;\n    for i in 0..x { x = x.wrapping_mul(x) ^ i; }\n    println!(\"{x}\");\n}\n";
    let manifest = "[package]\nname = \"demo\"\nversion = \"0.1.0\"\nedition = \"2021\"\n[profile.release]\nlto = true\nstrip = true\n[workspace]\n";
    let folder = folder_with(&[
        ("Cargo.toml", manifest),
        ("src/lib.rs", library),
        ("src/sums.rs", sums),
        ("src/main.rs", program),
    ]);
    let loops = run_in(folder.path(), "analyze --json Cargo.toml").loops();
    let main = loops.iter().filter(|found| found["role"] == "main");
    let mut places: Vec<String> =
        main.map(|it| format!("{}:{}", it["source"]["file"].as_str().unwrap(), it["source"]["line"])).collect();
    // With link-time optimisation, the lines around the loop have loops of the standard library.
    places.retain(|place| !["src/main.rs:2", "src/main.rs:4"].contains(&place.as_str()));
    places.dedup();
    assert_eq!(places, ["src/main.rs:3", "src/sums.rs:2"]);

    let mut screen = command(BINARY, folder.path(), &["Cargo.toml", "--function", "hash"]);
    for name in ["HOME", "PATH", "RUSTUP_HOME", "CARGO_HOME"] {
        screen.env(name, std::env::var_os(name).unwrap_or_default());
    }
    let mut terminal = Terminal::spawn(screen, (140, 40));
    terminal.sees("0x3039");
    fs::write(folder.path().join("src/sums.rs"), sums.replace("12345", "12347")).unwrap();
    terminal.sees("0x303b");
    fs::write(folder.path().join("src/sums.rs"), "pub fn hash() -> u64 { nothing }\n").unwrap();
    terminal.sees("sums.rs:1").sees("stale");
}
