//! Each rewrite that is shown assembles, and computes what the original does while its assumptions hold. Those that
//! are written are tested for every input in `drop_in.rs`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{repository, run, tool};

#[derive(Clone, Copy)]
pub struct Target {
    pub arch: &'static str,
    pub compiler: &'static str,
    /// What runs its programs, if the host does not.
    pub emulator: &'static str,
}

pub const AARCH64: Target = Target { arch: "v2", compiler: "aarch64-linux-gnu-gcc", emulator: "qemu-aarch64" };
pub const ARM: Target =
    Target { arch: "a57-a32", compiler: "arm-linux-gnueabihf-gcc -mfpu=neon-vfpv4", emulator: "qemu-arm" };
const TOLERANCE: f64 = 1e-5;

impl Target {
    /// An x86 host that lacks AVX2 or FMA needs qemu.
    pub fn x86(arch: &'static str) -> Self {
        let emulator = if host_has("avx2") && host_has("fma") { "" } else { "qemu-x86_64 -cpu max" };
        Self { arch, compiler: "cc", emulator }
    }

    /// Links `inputs` in `folder`, runs the program, and returns what it prints.
    pub fn output(&self, folder: &Path, inputs: &str, argument: u64) -> String {
        let link = if self.emulator.is_empty() { "" } else { "-static" };
        tool(folder, &format!("{} {link} {inputs} -o program", self.compiler));
        String::from_utf8(tool(folder, &format!("{} {}/program {argument}", self.emulator, folder.display()))).unwrap()
    }
}

fn advised(target: &Target, file: &Path) -> Vec<Value> {
    let run = run(&["advise", "--json", "--arch", target.arch, file.to_str().unwrap()]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    serde_json::from_value(run.json()[0]["loops"].take()).unwrap()
}

/// What the driver prints after `iterations` of `function`.
fn results(target: &Target, folder: &Path, text: &str, function: &str, iterations: u64) -> String {
    let alias = if text.contains(".thumb") { ".thumb_set" } else { ".set" };
    fs::write(folder.join("linked.s"), format!("{text}\n.globl kernel\n{alias} kernel, {function}\n")).unwrap();
    target.output(folder, "driver.o linked.s", iterations)
}

/// `text` with the lines that the JSON of a rewrite shows, in place of the loop `old`.
fn spliced(text: &str, old: &Value, rewrite: &Value) -> String {
    let part = |key: &str| -> Vec<String> { serde_json::from_value(rewrite[key].clone()).unwrap() };
    let retarget = |branch: &mut String, label: &str| {
        branch.replace_range(branch.rfind([' ', '\t']).unwrap() + 1.., label);
    };
    let (guard, mut body) = (part("guard"), part("body"));
    retarget(body.last_mut().unwrap(), ".Lnew");
    let new = [guard.clone(), part("before"), vec![".Lnew:".into()], body, part("after"), vec!["remainder:".into()]];

    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let old = old["instructions"].as_array().unwrap();
    for (number, instruction) in old.iter().enumerate() {
        let line = &mut lines[instruction["line"].as_u64().unwrap() as usize - 1];
        let mut kept = if guard.is_empty() { "" } else { instruction["text"].as_str().unwrap() }.to_owned();
        if number + 1 == old.len() && !guard.is_empty() {
            retarget(&mut kept, "remainder");
        }
        let label = &line[..line.find('\t').unwrap()];
        *line = format!("{label}\n{}\n{kept}", if number == 0 { new.concat().join("\n") } else { String::new() });
    }
    lines.join("\n")
}

fn is_close(a: &str, b: &str) -> bool {
    let [x, y] = [a, b].map(|number| number.parse::<f64>().unwrap());
    a == b || (a.contains('.') || b.contains('.')) && (x - y).abs() <= TOLERANCE * x.abs().max(1.0)
}

/// Takes each piece of advice for `assembly` in turn, and returns the rules whose rewrites were run.
fn check_every_rewrite(target: &Target, what: &str, assembly: &[u8]) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let (folder, old) = (folder.path(), str::from_utf8(assembly).unwrap());
    fs::write(folder.join("old.s"), old).unwrap();
    fs::copy(repository("tests/advice/driver.c"), folder.join("driver.c")).unwrap();
    tool(folder, &format!("{} -c driver.c", target.compiler));
    let mut rules = BTreeSet::new();
    for each in advised(target, &folder.join("old.s")) {
        let function = each["function"].as_str().unwrap();
        for advice in each["advice"].as_array().unwrap() {
            let rewrite = &advice["rewrite"];
            let new = spliced(old, &each, rewrite);
            // A loop that is not one block cannot be put in place, so its rewrite is only assembled.
            if rewrite["refusals"][0]["kind"] == "control_flow" {
                fs::write(folder.join("new.s"), new + "\n").unwrap();
                tool(folder, &format!("{} -c new.s", target.compiler));
                continue;
            }
            let iterations = 12 * rewrite["iterations"].as_u64().unwrap();
            let [before, after] = [old, &new].map(|text| results(target, folder, text, function, iterations));
            let [before, after] = [&before, &after].map(|printed| printed.split_whitespace().collect::<Vec<_>>());
            assert!(!before.is_empty() && before.len() == after.len(), "{what} {function}: {advice:#}");
            for (before, after) in before.into_iter().zip(after).filter(|(before, after)| before != after) {
                let is_same = rewrite["changes_rounding"] == true && is_close(before, after);
                assert!(is_same, "{what} {function}: {before} became {after} by {advice:#}");
            }
            rules.insert(advice["rule"].as_str().unwrap().to_owned());
        }
    }
    rules
}

/// A loop of `-O0` is entered in the middle, which `spliced` does not handle. `written.rs` runs the files of those.
fn check_compiler(target: &Target, flags: &[&str]) -> BTreeSet<String> {
    let compile = |flags| {
        let line = format!("{} {flags} -fno-tree-vectorize -fno-unroll-loops -S -o - loops.c", target.compiler);
        check_every_rewrite(target, &line, &tool(&repository("tests/advice"), &line))
    };
    let rules: BTreeSet<String> = flags.iter().flat_map(compile).collect();
    assert!(["accumulators", "reciprocal"].iter().all(|&rule| rules.contains(rule)), "{rules:?}");
    rules
}

fn host_has(extension: &str) -> bool {
    fs::read_to_string("/proc/cpuinfo").is_ok_and(|cpus| cpus.split_whitespace().any(|flag| flag == extension))
}

/// Advice uses all that its CPU has, and the host must be able to run it.
fn runnable(compiler: &'static str, with_avx512: &'static str, without: &'static str) -> Target {
    Target { compiler, ..Target::x86(if host_has("avx512vl") { with_avx512 } else { without }) }
}

#[test]
fn each_rule_matches_its_case_and_not_the_near_miss() {
    let (mut matched, mut missed) = (BTreeSet::new(), BTreeSet::new());
    for each in advised(&Target::x86("zen4"), &repository("tests/advice/x86.s")) {
        let function = each["function"].as_str().unwrap();
        let rule = function.trim_start_matches("not_").split("__").next().unwrap();
        let advice = each["advice"].as_array().unwrap();
        assert_eq!(advice.iter().any(|it| it["rule"] == rule), !function.starts_with("not_"), "{function}");
        assert!(advice.is_sorted_by_key(|it| it["cycles_after"].as_f64()));
        assert!(advice.iter().all(|it| it["cycles_after"].as_f64() < each["cycles"].as_f64()));
        if function.starts_with("not_") { &mut missed } else { &mut matched }.insert(rule.to_owned());
    }
    let refusal = run(&["advise", "--rule", "?", "-"]).stderr;
    let mut all: BTreeSet<String> =
        refusal.lines().next().unwrap().split_once("there are ").unwrap().1.split(", ").map(String::from).collect();
    // The first two match no pattern. `shapes.rs` and `schedule.rs` have the cases and near misses of the others.
    all.retain(|rule| !["plan", "flags", "frame", "schedule"].contains(&rule.as_str()));
    assert_eq!((&matched, &missed), (&all, &all));
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn every_rule_keeps_the_results() {
    let cases = fs::read(repository("tests/advice/x86.s")).unwrap();
    let run = check_every_rewrite(&Target::x86("zen4"), "x86.s", &cases);
    let labels =
        str::from_utf8(&cases).unwrap().lines().filter_map(|line| line.strip_prefix("not_")?.strip_suffix(':'));
    for rule in labels.chain(["plan"]) {
        assert!(run.contains(rule), "{rule} is not among {run:?}");
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn compiled_loops_keep_their_results() {
    let rules = check_compiler(&runnable("cc", "zen4", "zen3"), &["-O2"]);
    assert!(rules.contains("vectorise") && rules.contains("integer_reciprocal"), "{rules:?}");
}

#[test]
#[ignore = "needs gcc and clang on x86-64"]
fn x86_compilers() {
    check_compiler(
        &runnable("cc", "zen4", "zen3"),
        &["-O1 -g", "-O2 -march=x86-64-v3", "-O2 -masm=intel -march=x86-64-v3 -ffp-contract=off"],
    );
    check_compiler(&runnable("clang-22", "skx", "skl"), &["-O1", "-O2 -march=x86-64-v3 -masm=intel"]);
}

#[test]
#[ignore = "needs a cross compiler, clang and qemu"]
fn aarch64_compilers() {
    assert!(check_compiler(&AARCH64, &["-O1", "-O2 -ffp-contract=off"]).contains("vectorise"));
    check_compiler(&Target { arch: "a72", compiler: "clang-22 --target=aarch64-linux-gnu", ..AARCH64 }, &["-O2"]);
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn arm_compilers() {
    check_compiler(&ARM, &["-O1 -marm", "-O2"]);
}
