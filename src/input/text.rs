//! A file's text, whatever saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::kernel::{FileBytes, is_binary};

const MAX_TEXT_BYTES: u64 = 256 << 20;
const MAX_BINARY_BYTES: u64 = 2 << 30;
/// A stream may be endless, and must be held before that shows.
const MAX_PIPED_BYTES: u64 = 256 << 20;
/// A binary of this size is mapped, so that only the parts that are looked at are read. A smaller one is copied, and
/// then stays whole if the file is overwritten.
const MAPPED_FROM: u64 = 32 << 20;
/// Enough to tell a binary by.
const MAGIC_BYTES: u64 = 8;

/// Reads `path`, or standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_at_most(path, |start| if is_binary(start) { MAX_BINARY_BYTES } else { MAX_TEXT_BYTES })
}

/// The first bytes of a regular file; none for anything else.
pub fn magic(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(MAGIC_BYTES).read_to_end(&mut start));
    }
    start
}

/// As [`read_bytes`], for a file that may be a large binary.
pub fn read_shared(path: &Path) -> Result<FileBytes, Diagnostic> {
    let is_large = path.metadata().is_ok_and(|file| (MAPPED_FROM..=MAX_BINARY_BYTES).contains(&file.len()));
    if is_large && is_binary(&magic(path)) {
        // SAFETY: Linkers replace a file rather than write into it. If a program does, the figures may be of either
        // version until the change is noticed, and cutting the file short ends us by a signal.
        if let Ok(mapped) = File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) }) {
            return Ok(FileBytes::new(mapped));
        }
    }
    read_bytes(path).map(FileBytes::new)
}

/// The `limit` may depend on the first bytes.
pub fn read_at_most(path: &Path, limit: impl Fn(&[u8]) -> u64) -> Result<Vec<u8>, Diagnostic> {
    let fail = |cause: String| Diagnostic::error(cause).in_file(path.to_string_lossy());
    let unreadable = |error: io::Error| fail(format!("cannot read the file: {error}"));
    // The size of a stream is given as 0.
    let (mut source, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), size)
    };
    let mut bytes = Vec::new();
    source.by_ref().take(MAGIC_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    let mut limit = limit(&bytes);
    if size == 0 {
        limit = limit.min(MAX_PIPED_BYTES);
    }
    if size <= limit {
        bytes.try_reserve_exact(size as usize).map_err(|error| unreadable(error.into()))?;
        source.take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size > limit || bytes.len() as u64 > limit {
        return Err(fail(format!("the file is larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
