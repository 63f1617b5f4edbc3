//! OSACA's own models, and its port totals with them, against the installed package.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{repository, run, run_with_input};

/// OSACA rounds its totals to two decimals.
const ROUNDING: f64 = 0.0051;
/// OSACA's parser takes milliseconds for a line, and rarely knows every form of a long loop.
const LONGEST_LOOP: usize = 40;
/// Keys that change port pressure, and that OSACA's format lacks.
const BEYOND_OSACA: [&str; 6] =
    ["macro_fusion", "move_elimination", "zero_elimination", "taken_branch_ports", "store_commit", "load_split"];

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn model_folder() -> PathBuf {
    let package = output_of(Command::new("python3").args(["-c", "import osaca; print(osaca.__path__[0])"]));
    Path::new(package.trim()).join("data")
}

/// The loops that each compiler makes of tests/osaca/loops.c, each as a text of its own.
fn compiled_loops(model: &str, compilers: &[&str]) -> BTreeSet<String> {
    let (mut loops, model) = (BTreeSet::new(), model_folder().join(model));
    for compiler in compilers {
        let words: Vec<&str> = compiler.split(' ').collect();
        let source = repository("tests/osaca/loops.c");
        let assembly = output_of(Command::new(words[0]).args(&words[1..]).args(["-S", "-o", "-"]).arg(source));
        let report = run_with_input(&["analyze", "--json", "--model", model.to_str().unwrap(), "-"], assembly);
        assert_eq!(report.status, 0, "{compiler}: {}", report.stderr);
        for found in report.json()[0]["loops"].as_array().unwrap().iter().filter(|it| it["assumed_path"].is_null()) {
            let lines = found["instructions"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap());
            let label = found["label"].as_str().unwrap();
            loops.insert(format!(".L1:\n{}\n", lines.collect::<Vec<_>>().join("\n").replace(label, ".L1")));
        }
    }
    loops
}

fn same_pressure(ours: &Value, theirs: &Value) -> bool {
    let ports = [ours, theirs].into_iter().filter_map(Value::as_object).flat_map(|ports| ports.keys());
    let cycles = |pressure: &Value, port: &str| pressure[port].as_f64().unwrap_or(0.0);
    ports.into_iter().all(|port| (cycles(ours, port) - cycles(theirs, port)).abs() <= ROUNDING)
}

/// How many of `files` have OSACA's totals, and how many OSACA knows. Prints the instructions that differ.
fn agreement(model: &Path, files: &[&str], theirs: &[Value]) -> (usize, usize) {
    let arch = model.file_stem().unwrap().to_str().unwrap();
    let ours = run(&[&["analyze", "--json", "--fixed", "--model", model.to_str().unwrap()], files].concat());
    assert_eq!(ours.status, 0, "{arch}: {}", ours.stderr);

    let (mut equal, mut known, mut differing) = (0, 0, BTreeMap::new());
    for (ours, theirs) in ours.json().iter().zip(theirs).filter(|(_, theirs)| !theirs.is_null()) {
        known += 1;
        if same_pressure(&ours["loops"][0]["port_pressure"], &theirs["totals"]) {
            equal += 1;
            continue;
        }
        for line in ours["loops"][0]["instructions"].as_array().unwrap() {
            let (text, ours, theirs) =
                (&line["text"], &line["port_pressure"], &theirs["lines"][line["line"].to_string()]);
            if !same_pressure(ours, theirs) {
                let mnemonic = text.as_str().unwrap().split(' ').next().unwrap().to_owned();
                differing.entry(mnemonic).or_insert((0, format!("{text}: ours {ours}, OSACA's {theirs}"))).0 += 1;
            }
        }
    }
    println!("{arch}: {equal} of {known} equal, from {} loops", files.len());
    for (count, example) in differing.values() {
        println!("  {count} like {example}");
    }
    (equal, known)
}

fn write_short_loops(loops: &BTreeSet<String>, folder: &Path) -> Vec<String> {
    let write = |(index, text): (usize, &String)| {
        let path = folder.join(format!("{index}.s"));
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    loops.iter().filter(|text| text.lines().count() <= LONGEST_LOOP).enumerate().map(write).collect()
}

/// OSACA prefers the models in `home/.osaca/data` to its own.
fn totals_of_osaca(arches: &[&str], files: &[&str], home: &Path) -> Vec<Value> {
    let script = repository("tests/osaca/totals.py");
    let lines = output_of(Command::new("python3").env("HOME", home).arg(script).arg(arches.join(",")).args(files));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_parity(loops: BTreeSet<String>, arches: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let files = write_short_loops(&loops, folder.path());
    let files: Vec<&str> = files.iter().map(String::as_str).collect();
    let (models, theirs) = (model_folder(), totals_of_osaca(arches, &files, folder.path()));
    let compare = |(arch, theirs)| (arch, agreement(&models.join(format!("{arch}.yml")), &files, theirs));
    let results: Vec<_> = arches.iter().zip(theirs.chunks(files.len())).map(compare).collect();
    for (arch, (equal, known)) in results {
        assert!(known >= 20 && equal * 100 >= known * 95, "{arch}: {equal} of {known} loops have OSACA's totals");
    }
}

#[test]
#[ignore = "needs OSACA 0.7.1"]
fn every_model_of_osaca_loads_unchanged() {
    let files = std::fs::read_dir(model_folder()).unwrap().map(|file| file.unwrap().path());
    let models: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "yml")).collect();
    assert_eq!(models.len(), 20);
    for model in models {
        let is_x86 = std::fs::read_to_string(&model).unwrap().contains("\nisa: x86");
        let source = if is_x86 { ".L1: addq $1, %rax\njne .L1\n" } else { ".L1: add x0, x0, #1\nb.ne .L1\n" };
        let run = run_with_input(&["analyze", "--json", "--model", model.to_str().unwrap(), "-"], source);
        assert_eq!(run.status, 0, "{model:?}: {}", run.stderr);
        assert_eq!(run.json()[0]["loops"][0]["instructions"][0]["known"], true, "{model:?}");
        assert!(run.stderr.lines().all(|line| line.contains("warning")), "{}", run.stderr);
        assert!(!model.ends_with("zen2.yml") || run.stderr.contains("`vmovss`"), "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs OSACA 0.7.1 and clang-22"]
fn x86_port_totals_equal_osacas() {
    let compilers = [
        "clang-22 --target=x86_64-linux-gnu -ffreestanding -O2 -fno-unroll-loops",
        "clang-22 --target=x86_64-linux-gnu -ffreestanding -O3 -ffast-math -fno-unroll-loops -march=haswell",
    ];
    let mut loops = compiled_loops("zen1.yml", &compilers);
    let measured = std::fs::read_to_string(repository("tests/measured/zen4-kernels.jsonl")).unwrap();
    loops.extend(
        measured.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["asm"].as_str().unwrap().into()),
    );
    assert_parity(loops, &["hsw", "icx", "spr", "zen1", "zen2", "zen3", "zen4"]);
}

#[test]
#[ignore = "needs OSACA 0.7.1, clang-22 and aarch64-linux-gnu-gcc"]
fn aarch64_port_totals_equal_osacas() {
    let compilers = [
        "aarch64-linux-gnu-gcc -O1",
        "aarch64-linux-gnu-gcc -O3 -ffast-math",
        "aarch64-linux-gnu-gcc -O3 -ffast-math -march=armv8.2-a+sve",
        "clang-22 --target=aarch64-linux-gnu -ffreestanding -O3 -ffast-math",
        "clang-22 --target=aarch64-linux-gnu -ffreestanding -O3 -ffast-math -mcpu=neoverse-v2",
    ];
    assert_parity(compiled_loops("n1.yml", &compilers), &["a64fx", "a72", "m1", "n1", "tsv110", "tx2", "v2"]);
}

#[test]
#[ignore = "needs OSACA 0.7.1 and clang-22"]
fn osaca_loads_a_dump_and_finds_our_port_pressure_in_it() {
    for (arch, target) in [("zen4", "x86_64-linux-gnu -march=haswell"), ("n1", "aarch64-linux-gnu")] {
        let home = tempfile::tempdir().unwrap();
        let dumped = home.path().join(format!(".osaca/data/{arch}.yml"));
        std::fs::create_dir_all(dumped.parent().unwrap()).unwrap();
        assert_eq!(run(&["model", "dump", arch, "--osaca", "-o", dumped.to_str().unwrap()]).status, 0);
        let compiler = format!("clang-22 --target={target} -ffreestanding -O3 -ffast-math -fno-unroll-loops");
        let files = write_short_loops(&compiled_loops(&format!("{arch}.yml"), &[&compiler]), home.path());
        let files: Vec<&str> = files.iter().map(String::as_str).collect();
        let theirs = totals_of_osaca(&[arch], &files, home.path());
        let flat = run(&["model", "dump", arch]).stdout;
        let sayable = flat.split_inclusive('\n').filter(|line| !BEYOND_OSACA.iter().any(|key| line.starts_with(key)));
        let plain = home.path().join("plain.yml");
        std::fs::write(&plain, sayable.collect::<String>()).unwrap();
        let ours =
            run(&[&["analyze", "--json", "--fixed", "--model", plain.to_str().unwrap()], &files[..]].concat()).json();

        let (mut equal, mut compared) = (0, 0);
        for (ours, theirs) in ours.iter().zip(&theirs).filter(|(_, theirs)| !theirs.is_null()) {
            for line in ours["loops"][0]["instructions"].as_array().unwrap() {
                let (ours, theirs) = (&line["port_pressure"], &theirs["lines"][line["line"].to_string()]);
                compared += 1;
                if same_pressure(ours, theirs) {
                    equal += 1;
                } else {
                    println!("  {}: ours {ours}, OSACA's {theirs}", line["text"]);
                }
            }
        }
        let known = theirs.iter().filter(|theirs| !theirs.is_null()).count();
        println!("{arch}: OSACA knows {known} of {} loops; {equal} of {compared} lines are equal", files.len());
        assert!(known * 100 >= files.len() * 90 && equal * 100 >= compared * 95, "{arch}");
    }
}

#[test]
#[ignore = "needs OSACA 0.7.1"]
fn check_finds_the_faults_of_osacas_models() {
    let faults: [(&str, &[&str]); 10] = [
        ("zen1", &["has no throughput", "has no latency", "multiplier has no value for mm"]),
        ("zen2", &["`vmovss`: port pressure must be"]),
        ("zen3", &["yml:15: error: ", "has throughput 0,", "is no register class"]),
        ("zen4", &["ptest`: port pressure must be", "undeclared port `135`", "ximm"]),
        ("snb", &["undeclared port `DIV`", "mm0"]),
        ("bdw", &["`rex cmp` matches nothing", "`{store} shrd` matches nothing"]),
        ("v2", &["`bfc`: undeclared port `67`", "`bfi`: undeclared port `67`"]),
        ("a64fx", &["have"]),
        ("tsv110", &["a `w` register cannot be a base"]),
        ("a72", &["load_latency has no value for"]),
    ];
    for (arch, expected) in faults {
        let checked = run(&["model", "check", model_folder().join(format!("{arch}.yml")).to_str().unwrap()]);
        assert_eq!(checked.status, 1, "{arch}");
        for fault in expected.iter() {
            assert!(checked.stdout.contains(fault), "{arch} lacks: {fault}");
        }
    }
}
