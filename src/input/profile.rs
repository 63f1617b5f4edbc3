//! Reads `perf.data` by way of the user's `perf`, and finds the binaries that its samples fell in.
//!
//! `perf script` prints each mapping of a file and each sample, in the order of time:
//!
//! ```text
//!  9973 PERF_RECORD_MMAP2 9973/9973: [0x55c23a453000(0x1000) @ 0x1000 fe:00 10010785 0]: r-xp /tmp/hot
//!  9973     250000 cpu-clock:ppp:      55c23a45323c (/tmp/hot)
//! ```
//!
//! So this sample is at offset 0x123c of `/tmp/hot`, and weighs 250000.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustc_hash::FxHashMap;

use super::text::{decode, read_shared};
use crate::diagnostic::Diagnostic;
use crate::kernel::hex;
use crate::kernel::{BinaryFile, build_id, is_binary};

pub const MAGIC: &[u8] = b"PERFILE2";
/// A file with less of the samples than this is not opened.
const LEAST_SHARE: f64 = 0.001;
/// The user hears of samples that cannot be shown once they are this part of all.
const NOTABLE_SHARE: f64 = 0.05;
/// Events that count time, by which several events of one recording are chosen among.
const CLOCKS: [&str; 3] = ["cycles", "cpu-clock", "task-clock"];

pub struct Profile {
    /// The hottest first.
    pub files: Vec<BinaryFile>,
    pub warnings: Vec<Diagnostic>,
    /// The binaries as the profile names them.
    pub named: Vec<PathBuf>,
    /// The part of the samples that `warnings` account for.
    explained: f64,
}

struct Mapping {
    process: i64,
    start: u64,
    length: u64,
    offset: u64,
}

/// The weight of the samples in one file.
#[derive(Default)]
struct Weights {
    by_offset: FxHashMap<u64, f64>,
    total: f64,
}

#[derive(Default)]
struct Tally {
    mappings: FxHashMap<String, Vec<Mapping>>,
    /// Each event in the order of its first sample, with its weights by file.
    events: Vec<(String, FxHashMap<String, Weights>)>,
}

impl Tally {
    fn add(&mut self, line: &str) -> Option<()> {
        let (process, rest) = line.trim().split_once(' ')?;
        let process = process.parse().ok()?;
        if rest.trim_start().starts_with("PERF_RECORD_MMAP") {
            let (place, rest) = rest.split_once('[')?.1.split_once("]: ")?;
            let mut numbers = place.split(['(', ')', '@', ' ']).filter(|word| !word.is_empty()).map(hex);
            let (start, length, offset) = (numbers.next()??, numbers.next()??, numbers.next()??);
            let file = rest.split_once(' ')?.1;
            self.mappings.entry(file.into()).or_default().push(Mapping { process, start, length, offset });
            return Some(());
        }
        let (figures, file) = rest.strip_suffix(')')?.split_once(" (")?;
        let mut words = figures.split_ascii_whitespace();
        let (period, event, address) = (words.next()?.parse::<f64>().ok()?, words.next()?, hex(words.next()?)?);
        let index = self.events.iter().position(|(known, _)| known == event).unwrap_or_else(|| {
            self.events.push((event.into(), FxHashMap::default()));
            self.events.len() - 1
        });
        let weights = self.events[index].1.entry(file.into()).or_default();
        weights.total += period;

        // A child has its parent's mappings, without any record of its own for them.
        let holders = self.mappings.get(file)?.iter().filter(|it| address.wrapping_sub(it.start) < it.length);
        let mapping = holders.max_by_key(|mapping| mapping.process == process)?;
        *weights.by_offset.entry((address - mapping.start).wrapping_add(mapping.offset)).or_default() += period;
        Some(())
    }

    /// The weights of the event that stands for time. A CPU with two kinds of core has one such event for each.
    fn of_time(mut self) -> Option<(String, FxHashMap<String, Weights>)> {
        let clock = CLOCKS.iter().find(|clock| self.events.iter().any(|(name, _)| name.contains(**clock)));
        match clock {
            Some(clock) => self.events.retain(|(name, _)| name.contains(clock) && !name.contains("stalled")),
            None => self.events.truncate(1),
        }
        let (name, mut all) = self.events.pop()?;
        for (file, weights) in self.events.into_iter().flat_map(|(_, files)| files) {
            let sum = all.entry(file).or_default();
            sum.total += weights.total;
            for (offset, weight) in weights.by_offset {
                *sum.by_offset.entry(offset).or_default() += weight;
            }
        }
        Some((name, all))
    }
}

/// One run of perf. Its messages go to a file, so that it never waits for them to be read.
struct Perf {
    child: Child,
    messages: std::fs::File,
}

impl Perf {
    fn start(arguments: &[&str], data: &Path) -> io::Result<Self> {
        let messages = tempfile::tempfile()?;
        let mut command = Command::new(std::env::var_os("PERF").unwrap_or("perf".into()));
        command.args(arguments).arg("-i").arg(Path::new(".").join(data));
        // perf would ask servers for the debug information of the user's programs.
        command.env("DEBUGINFOD_URLS", "").env("LC_ALL", "C");
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(messages.try_clone()?).spawn()?;
        Ok(Self { child, messages })
    }

    /// Hands over each line that it prints. The result has its messages if it failed.
    fn read(mut self, mut take: impl FnMut(&str)) -> io::Result<Option<String>> {
        for line in self.child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).split(b'\n')) {
            take(&String::from_utf8_lossy(&line?));
        }
        if self.child.wait()?.success() {
            return Ok(None);
        }
        let mut printed = Vec::new();
        self.messages.rewind()?;
        self.messages.read_to_end(&mut printed)?;
        Ok(Some(decode(&printed).split_whitespace().take(60).collect::<Vec<_>>().join(" ")))
    }
}

impl Profile {
    pub fn read(data: &Path) -> Result<Self, Diagnostic> {
        let not_run = |error: io::Error| {
            Diagnostic::error(format!(
                "this is a profile, and `perf` cannot be run to read it: {error}; name it with PERF"
            ))
        };
        let script = ["script", "--fields", "pid,period,event,ip,dso", "--hide-call-graph", "--show-mmap-events"];
        let (samples, ids) = (Perf::start(&script, data).map_err(not_run)?, Perf::start(&["buildid-list"], data));
        let mut tally = Tally::default();
        let failure = samples.read(|line| _ = tally.add(line)).map_err(not_run)?;
        let mut build_ids = FxHashMap::default();
        let note_id = |line: &str| {
            build_ids.extend(line.split_once(' ').map(|(id, file)| (file.trim().to_owned(), id.to_owned())));
        };
        ids.and_then(|perf| perf.read(note_id)).map_err(not_run)?;
        if let Some(message) = failure {
            return Err(Diagnostic::error(format!("`perf script` cannot read this profile: {message}")));
        }
        let (event, weights) = tally.of_time().ok_or_else(|| Diagnostic::error("this profile has no samples"))?;

        let mut profile = Self { files: Vec::new(), warnings: Vec::new(), named: Vec::new(), explained: 0.0 };
        if !CLOCKS.iter().any(|clock| event.contains(clock)) {
            let event = event.trim_end_matches(':');
            profile.warnings.push(Diagnostic::warning(format!("the shares are of `{event}`, and not of time")));
        }
        let total: f64 = weights.values().map(|file| file.total).sum();
        let mut weights = Vec::from_iter(weights);
        weights.sort_by(|(a_name, a), (b_name, b)| b.total.total_cmp(&a.total).then(a_name.cmp(b_name)));
        for (name, file) in weights.iter().filter(|(_, file)| file.total >= LEAST_SHARE * total) {
            let share = file.total / total;
            match profile.binary(name, build_ids.get(name).map(String::as_str), data) {
                Ok(binary) => {
                    let samples = file.by_offset.iter().map(|(&offset, weight)| (offset, weight / total)).collect();
                    profile.files.push(BinaryFile { samples, ..binary });
                }
                Err(cause) if share >= NOTABLE_SHARE => {
                    profile.explained += share;
                    let message = format!("{:.0}% of the samples are in {name}, which {cause}", 100.0 * share);
                    profile.warnings.push(Diagnostic::warning(message));
                }
                Err(_) => {}
            }
        }
        if profile.files.is_empty() {
            let causes: Vec<&str> = profile.warnings.iter().map(|warning| warning.message.as_str()).collect();
            return Err(Diagnostic::error(format!("none of its binaries can be opened: {}", causes.join("; "))));
        }
        Ok(profile)
    }

    /// The very build that was sampled. The error ends a sentence about the file.
    fn binary(&mut self, name: &str, id: Option<&str>, data: &Path) -> Result<BinaryFile, &'static str> {
        let path = Path::new(name);
        if name.starts_with("[kernel") {
            return Err("cannot be analysed");
        }
        if !path.is_absolute() || name.starts_with("//") || name.ends_with(".map") {
            return Err("is no file of a program");
        }
        self.named.push(path.into());
        let mut places = vec![path.to_owned()];
        // It may have been copied together with the profile, and perf keeps a copy of each binary that it has sampled.
        if let Some(((first, rest), home)) = id.and_then(|id| id.split_at_checked(2)).zip(std::env::home_dir()) {
            places.extend(path.file_name().map(|name| data.with_file_name(name)));
            places.push(home.join(".debug/.build-id").join(first).join(rest).join("elf"));
        }
        for place in places.iter().filter(|place| place.is_file()) {
            let Ok(bytes) = read_shared(place) else { continue };
            let is_same_build = match (id, build_id(&bytes)) {
                // Older versions of perf pad a short ID with zeros.
                (Some(id), Some(own)) => id.starts_with(&own),
                (Some(_), None) => false,
                (None, _) => modified(place) <= modified(data),
            };
            if is_same_build && is_binary(&bytes) {
                if place != path && path.is_file() {
                    let message = format!("{name} was built again since; this is the build that was recorded");
                    self.warnings.push(Diagnostic::warning(message + ", beside the source as it is now"));
                }
                return Ok(BinaryFile::new(path, bytes));
            }
        }
        Err(if path.is_file() { "was built again since; record it again" } else { "is not there" })
    }

    /// A warning if much of the time is in none of the loops and blocks, which have `listed` of it.
    pub fn warn_of_rest(&mut self, listed: f64) {
        let rest = 1.0 - listed - self.explained;
        if rest >= 2.0 * NOTABLE_SHARE {
            let message = format!("{:.0}% of the samples are spread over code outside the listed loops", 100.0 * rest);
            self.warnings.push(Diagnostic::warning(message));
        }
    }
}

fn modified(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
