//! Whole processes, beside llvm-mca.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::support::{BINARY, repository};
use crate::{inputs, percentile};

const PEER: &str = "llvm-mca-22";

/// The milliseconds that it takes, or `None` if it is not installed. No cache is kept between runs.
pub fn time(folder: &Path, line: &str) -> Option<f64> {
    let (program, arguments) = line.split_once(' ')?;
    let mut command = Command::new(if program == PEER { PEER } else { BINARY });
    command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command.env("XDG_CONFIG_HOME", "/dev/null").env("XDG_CACHE_HOME", "/dev/null");
    let start = Instant::now();
    assert!(command.status().ok()?.success(), "{line} failed");
    Some(start.elapsed().as_secs_f64() * 1e3)
}

/// By GNU time, since a child of this process would be charged with this one's memory too.
pub fn peak_megabytes(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new("time");
    command.args(["-f", "%M", BINARY]).args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null());
    let mut kilobytes = || String::from_utf8(command.output().ok()?.stderr).ok()?.lines().last()?.parse::<f64>().ok();
    kilobytes().map_or("?".into(), |kilobytes| format!("{:.0} MB", kilobytes * 1024.0 / 1e6))
}

/// The two take turns, so that a busy host slows both alike.
pub fn beside_the_peer(folder: &Path) {
    println!("| Whole process | workbench | llvm-mca 22 | Ratio | Memory |\n|---|--:|--:|--:|--:|");
    let cases = [
        ("A small loop", std::fs::read_to_string(repository("sample-kernels/dot.s")).unwrap(), 101),
        ("One loop of 1,000 instructions", inputs::long_loop(1000), 21),
        ("1,075 blocks as marked regions", inputs::regions(&inputs::blocks(), 1075), 11),
    ];
    for (name, text, rounds) in cases {
        std::fs::write(folder.join("k.s"), text).unwrap();
        let lines = ["workbench analyze --arch zen4 k.s".into(), format!("{PEER} -mcpu=znver4 k.s")];
        let times: Vec<_> = (0..rounds).map(|_| lines.each_ref().map(|line| time(folder, line))).collect();
        let [ours, theirs] = [0, 1].map(|side| percentile(times.iter().filter_map(|pair| pair[side]).collect(), 50));
        let memory = peak_megabytes(folder, "analyze --arch zen4 k.s");
        println!("| {name} | {ours:.1} ms | {theirs:.0} ms | {:.1} | {memory} |", theirs / ours);
    }
}

pub fn growth(folder: &Path) {
    println!("| Growth | 1 times | 10 times | 100 times |\n|---|--:|--:|--:|");
    let blocks = inputs::blocks();
    let row = |name: &str, file: &str, arguments: &str, text: &dyn Fn(usize) -> String| {
        let cell = |factor: usize| {
            std::fs::write(folder.join(file), text(1000 * factor)).unwrap();
            let times = (0..3).filter_map(|_| time(folder, &format!("workbench {arguments}"))).collect();
            format!("{:.0} ms, {}", percentile(times, 50), peak_megabytes(folder, arguments))
        };
        println!("| 1,000 {name} | {} |", [1, 10, 100].map(cell).join(" | "));
    };
    row("instructions in a loop", "k.s", "analyze --arch zen4 k.s", &inputs::long_loop);
    row("loops", "k.s", "analyze --arch zen4 k.s", &|count| inputs::regions(&blocks, count));
    row("entries in a model", "m.yml", "analyze --model m.yml sample:dot", &inputs::model);
}
