//! A mutation fuzzer for every parser. `cargo test` replays its findings and runs it briefly; `tests/fuzz/run` runs it
//! for long, guided by coverage.

mod coverage;
mod mutate;
mod targets;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, panic, thread};

use self::targets::{TARGETS, Target};

/// An input that takes longer counts as a hang.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many mutants of each target `cargo test` tries, and how many CI does.
const QUICK_RUNS: usize = 150;
const CI_RUNS: usize = 500;

/// How long a search goes on, and where it starts.
#[derive(Clone, Copy)]
struct Campaign {
    seed: u64,
    runs: usize,
    time: Duration,
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        fs::read_dir(repository(folder)).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths.iter().flat_map(fs::read).collect()
}

impl Target {
    fn findings(&self) -> String {
        format!("tests/fuzz/{}", self.name)
    }

    fn keep(&self, input: &[u8]) -> PathBuf {
        let path = repository(&self.findings()).join(format!("{:08x}", xxhash_rust::xxh3::xxh3_64(input) as u32));
        fs::create_dir_all(repository(&self.findings())).and_then(|()| fs::write(&path, input)).unwrap();
        path
    }

    fn panics_on(&self, input: &[u8]) -> bool {
        panic::catch_unwind(|| (self.run)(input)).is_err()
    }

    /// Cuts out ever smaller pieces, as long as it still panics.
    fn shrunk(&self, mut input: Vec<u8>) -> Vec<u8> {
        for length in (0..16).rev().map(|power| 1 << power) {
            for start in (0..input.len()).step_by(length).rev() {
                let shorter = [&input[..start], input.get(start + length..).unwrap_or_default()].concat();
                if self.panics_on(&shorter) {
                    input = shorter;
                }
            }
        }
        input
    }

    /// Searches for an input that panics or hangs. Keeps it in a file, and says which.
    fn fuzz(&'static self, campaign: Campaign) -> Option<String> {
        let (started, running) = mpsc::channel::<Vec<u8>>();
        let search = thread::spawn(move || {
            let mut corpus = (self.seeds)();
            let mut random = fastrand::Rng::with_seed(campaign.seed);
            let mut seen = coverage::Seen::default();
            let start = Instant::now();
            let mut runs = 0;
            while runs < campaign.runs && start.elapsed() < campaign.time {
                let input = mutate::child(&corpus, &mut random);
                started.send(input.clone()).unwrap();
                if self.panics_on(&input) {
                    return Some(format!("a panic on {}", self.keep(&self.shrunk(input)).display()));
                }
                if seen.grows() {
                    corpus.push(input);
                }
                runs += 1;
            }
            println!("{}: {runs} runs, {} inputs kept", self.name, corpus.len());
            None
        });
        let mut last = Vec::new();
        loop {
            match running.recv_timeout(PATIENCE) {
                Ok(input) => last = input,
                Err(RecvTimeoutError::Timeout) => return Some(format!("a hang on {}", self.keep(&last).display())),
                Err(RecvTimeoutError::Disconnected) => return search.join().unwrap(),
            }
        }
    }
}

#[test]
fn a_planted_panic_is_noticed_and_shrunk() {
    let target = Target { name: "planted", seeds: Vec::new, run: |input| assert!(!input.contains(&b'!')) };
    assert!(!target.panics_on(b"all is well"));
    assert_eq!(target.shrunk(b"all is not! well".into()), b"!");
}

#[test]
fn no_seed_old_finding_or_quick_mutant_panics() {
    let random = &mut fastrand::Rng::with_seed(1);
    for target in &TARGETS {
        let mut inputs = (target.seeds)();
        assert!(!inputs.is_empty(), "{} has no seeds", target.name);
        let mutants: Vec<_> = (0..QUICK_RUNS).map(|_| mutate::child(&inputs, random)).collect();
        inputs.extend(mutants);
        inputs.extend(files_in(&target.findings()));
        for input in inputs {
            assert!(!target.panics_on(&input), "{}: {:?}", target.name, String::from_utf8_lossy(&input));
        }
    }
}

/// Without `$FUZZ_SECONDS` it tries the same inputs every time, so that CI fails only on a change to the code.
#[test]
#[ignore = "runs for $FUZZ_SECONDS on each target, or on those in $FUZZ_TARGETS"]
fn at_length() {
    let campaign = match env::var("FUZZ_SECONDS") {
        Ok(seconds) => {
            Campaign { seed: fastrand::u64(..), runs: usize::MAX, time: Duration::from_secs(seconds.parse().unwrap()) }
        }
        Err(_) => Campaign { seed: 2, runs: CI_RUNS, time: Duration::MAX },
    };
    let wanted = env::var("FUZZ_TARGETS").unwrap_or_default();
    let targets = TARGETS.iter().filter(|target| wanted.is_empty() || wanted.contains(target.name));
    let found: Vec<String> = targets.filter_map(|target| target.fuzz(campaign)).collect();
    assert!(found.is_empty(), "{found:#?}");
}
