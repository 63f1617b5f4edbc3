//! Fetches the lines that a kernel's instructions were compiled from, and the other files that a binary names.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::text::{read_shared, read_text};
use crate::kernel::{Disk, FileBytes, Kernel, Position, SourceLine};

const LONGEST_QUOTE: usize = 400;
/// A large program has more source than is worth keeping. Past this many files, all are forgotten.
const MOST_FILES: usize = 512;

struct SourceFile {
    /// Relative to the working directory, if it lies inside that.
    name: Arc<str>,
    found: Option<PathBuf>,
    text: String,
    line_starts: Vec<usize>,
}

/// The sources of one opened file. Each is read once.
pub struct Sources {
    opened: PathBuf,
    files: Mutex<FxHashMap<Arc<str>, SourceFile>>,
}

impl Sources {
    pub fn of(opened: &Path) -> Self {
        Self { opened: opened.into(), files: Mutex::default() }
    }

    /// Gives each statement the text of its source line, and returns the files that were read for that.
    pub fn quote_all(self, kernel: &mut Kernel) -> Vec<PathBuf> {
        for statement in kernel.loops.iter_mut().flat_map(|found| &mut found.body) {
            if let Some(source) = &mut statement.source {
                self.quote(source);
            }
        }
        let files = self.files.into_inner().unwrap_or_else(PoisonError::into_inner);
        files.into_values().filter_map(|file| file.found).collect()
    }

    fn load(&self, name: &str) -> SourceFile {
        let directory = std::env::current_dir().unwrap_or_default();
        let path = Path::new(name).strip_prefix(directory).unwrap_or(Path::new(name));
        // A source that is no longer at `path` may have moved together with the file that was opened.
        let beside = path.file_name().map(|name| self.opened.with_file_name(name));
        let found = [path.to_owned()].into_iter().chain(beside).find(|place| place.is_file());
        let text = found.as_ref().and_then(|path| read_text(path).ok()).unwrap_or_default();
        let after_feeds = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
        let line_starts = std::iter::once(0).chain(after_feeds).collect();
        SourceFile { name: path.to_string_lossy().into(), found, text, line_starts }
    }
}

impl Disk for Sources {
    fn read(&self, path: &Path) -> Option<FileBytes> {
        if path.is_file() { read_shared(path).ok() } else { None }
    }

    fn lines_up_to(&self, position: &Position) -> (Arc<str>, Vec<String>) {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        let file = files.entry(position.file.clone()).or_insert_with_key(|name| self.load(name));
        (file.name.clone(), file.text.lines().take(position.line.index() + 1).map(String::from).collect())
    }

    fn quote(&self, source: &mut SourceLine) {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if files.len() > MOST_FILES {
            files.clear();
        }
        let own = source.caller.as_mut().unwrap_or(&mut source.position);
        let file = files.entry(own.file.clone()).or_insert_with_key(|name| self.load(name));
        own.file = file.name.clone();
        let line = file.line_starts.get(own.line.index()).and_then(|&start| file.text[start..].lines().next());
        source.text = line.map(str::trim).map(|line| line[..line.floor_char_boundary(LONGEST_QUOTE)].into());
    }
}
