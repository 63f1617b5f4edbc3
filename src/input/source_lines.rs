//! Fetches the lines that a kernel's instructions were compiled from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::text::read_text;
use crate::kernel::{Kernel, SourceLine};

const LONGEST_QUOTE: usize = 400;

/// Gives each statement the text of its source line, and returns the files that were read for that.
///
/// Files are renamed relative to the working directory where they lie inside it.
pub fn quote(kernel: &mut Kernel, opened: &Path) -> Vec<PathBuf> {
    let mut by_file: FxHashMap<Arc<str>, Vec<&mut SourceLine>> = FxHashMap::default();
    for statement in kernel.loops.iter_mut().flat_map(|found| &mut found.body) {
        if let Some(source) = &mut statement.source {
            by_file.entry(source.position.file.clone()).or_default().push(source);
        }
    }
    let mut read = Vec::new();
    for (file, sources) in by_file {
        let path = relative_to_working_directory(Path::new(&*file));
        let found = find_source(path, opened);
        let text = found.as_ref().and_then(|path| read_text(path).ok()).unwrap_or_default();
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let name: Arc<str> = path.to_string_lossy().into();
        for source in sources {
            let line = lines.get(source.position.line.index());
            source.text = line.map(|line| line[..line.floor_char_boundary(LONGEST_QUOTE)].into());
            source.position.file = name.clone();
        }
        read.extend(found);
    }
    read
}

fn relative_to_working_directory(path: &Path) -> &Path {
    let Ok(directory) = std::env::current_dir() else { return path };
    path.strip_prefix(directory).unwrap_or(path)
}

/// A source that is no longer at `path` may have moved together with the file that was `opened`.
fn find_source(path: &Path, opened: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return Some(path.to_owned());
    }
    let beside = opened.with_file_name(path.file_name()?);
    if beside.is_file() { Some(beside) } else { None }
}
