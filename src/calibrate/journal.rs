//! The times measured so far, kept in a file so that a run that was killed can go on.
//!
//! The first line names the host. Each other line has the hash of a probe and its round, its time in ticks, and a full
//! stop, which shows that the line was written whole.

use std::fs::File;
use std::io::Write;

use rustc_hash::FxHashMap;

use crate::units::Cycles;

const MAGIC: &str = "workbench calibration";

/// By default it has no file.
#[derive(Default)]
pub struct Journal {
    times: FxHashMap<u64, Cycles>,
    file: Option<File>,
}

impl Journal {
    /// Goes on from `text` if `host` wrote it, and else starts afresh. Also gives the text that the file must now
    /// start with. `None` if the text is no journal.
    pub fn resume(text: &str, host: &str) -> Option<(Self, String)> {
        if !text.is_empty() && !text.starts_with(MAGIC) {
            return None;
        }
        let header = format!("{MAGIC} on {host}\n");
        let mut journal = Self::default();
        let Some(records) = text.strip_prefix(&header) else { return Some((journal, header)) };
        journal.times.extend(records.lines().filter_map(read_record));
        Some((journal, text.to_owned()))
    }

    pub fn appending_to(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn measurements(&self) -> usize {
        self.times.len()
    }

    pub(super) fn get(&self, key: u64) -> Option<Cycles> {
        self.times.get(&key).copied()
    }

    pub(super) fn record(&mut self, key: u64, cycles: Cycles) {
        self.times.insert(key, cycles);
        if let Some(file) = &mut self.file {
            // A failed write only means that this probe is timed again after a kill.
            let _ = file.write_all(format!("\n{key:x} {}.", cycles.ticks()).as_bytes());
        }
    }
}

fn read_record(line: &str) -> Option<(u64, Cycles)> {
    let (key, ticks) = line.strip_suffix('.')?.split_once(' ')?;
    Some((u64::from_str_radix(key, 16).ok()?, Cycles::from_ticks(ticks.parse().ok()?)))
}
