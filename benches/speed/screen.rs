//! The live screen, from a key or a save to the end of the frame that shows its result.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::support::{BINARY, repository};
use crate::terminal::{END_OF_FRAME, Terminal, command};
use crate::{inputs, percentile, process};

const SIZE: (u16, u16) = (160, 45);
const LIBRARY: &str = "/usr/lib/llvm-22/lib/libLLVM.so";

/// Leaves a short silence between keys, as a typist does.
fn pause(terminal: &mut Terminal) {
    while terminal.read() {}
}

/// The milliseconds from `act` until a whole frame shows `result`.
fn time(terminal: &mut Terminal, result: &str, act: impl FnOnce(&mut Terminal)) -> f64 {
    terminal.output.clear();
    let start = Instant::now();
    act(terminal);
    terminal.wait_until(result, |it| it.output.ends_with(END_OF_FRAME) && it.text().contains(result));
    let taken = terminal.last_read - start;
    pause(terminal);
    taken.as_secs_f64() * 1e3
}

fn keys(terminal: &mut Terminal, name: &str, steps: &[(&str, &str)]) {
    let each = steps.iter().cycle().take(300).map(|(key, result)| time(terminal, result, |it| _ = it.press(key)));
    report(name, each.collect());
}

fn report(name: &str, times: Vec<f64>) {
    println!("| {name} | {:.1} ms | {:.1} ms |", percentile(times.clone(), 50), percentile(times, 99));
}

pub fn latencies(folder: &Path) {
    println!("| To the finished frame | Median | 99% |\n|---|--:|--:|");
    let (kernel, path) = (inputs::long_loop(200), folder.join("k.s"));
    fs::write(&path, &kernel).unwrap();
    let terminal = &mut Terminal::spawn(command(BINARY, folder, &["--arch", "zen4", "k.s"]), SIZE);
    pause(terminal.sees("cy/it"));
    keys(terminal, "A key, in a loop of 200 instructions", &[("j", "line 3"), ("k", "line 2")]);
    pause(terminal.press("+"));
    keys(terminal, "A model edit, with its new result", &[("+", "5 ││"), ("-", "4 ││")]);
    pause(terminal.press("U"));
    let save = |number: usize| {
        let label = format!(".Lv{number}");
        time(terminal, &label, |_| fs::write(&path, kernel.replace(".L1", &label)).unwrap())
    };
    report("A saved file", (100..200).map(save).collect());

    let derived = fs::read_dir(repository("machine-models/derived")).unwrap().flatten();
    let largest = derived.max_by_key(|file| file.metadata().unwrap().len()).unwrap().path();
    let arch = largest.file_stem().unwrap().to_str().unwrap();
    let terminal = &mut Terminal::spawn(command(BINARY, folder, &["--arch", arch]), SIZE);
    pause(terminal.sees("Files").press("\r").loses("Files").sees("cy/it").press("/").sees("throughput"));
    let typed = ["v", "a", "d", "d", " ", "z"].into_iter().chain(["\x7f"; 6]).map(|key| (key, ">"));
    keys(terminal, &format!("A search key, over the largest model ({arch})"), &typed.collect::<Vec<_>>());
}

pub fn library(folder: &Path) {
    let path = std::env::var_os("LIBRARY").map_or(LIBRARY.into(), PathBuf::from);
    let Ok(file) = path.metadata() else {
        return println!("There is no {}; name another with $LIBRARY.", path.display());
    };
    let start = Instant::now();
    let mut terminal = Terminal::spawn(command(BINARY, folder, &["--arch", "zen4", path.to_str().unwrap()]), SIZE);
    let first = terminal.sees("cy/it").last_read - start;
    let listed = terminal.sees("searched").loses("searched").last_read - start;
    let memory = fs::read_to_string(format!("/proc/{}/status", terminal.process_id())).unwrap();
    drop(terminal);
    let all = process::time(folder, &format!("workbench analyze --arch zen4 {}", path.display())).unwrap() / 1e3;
    let peak: f64 = memory.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    println!(
        "| A library of {} MB | First screen | All loops found | Memory | `analyze` of all |\n|---|--:|--:|--:|--:|",
        file.len() / 1_000_000
    );
    println!(
        "| {} | {first:.2?} | {listed:.1?} | {:.0} MB | {all:.1} s |",
        path.file_name().unwrap().display(),
        peak * 1024.0 / 1e6
    );
}
