//! What a binary is opened from. Nothing here reads a file: that is left to the [`Disk`].

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::WrittenLines;
use crate::kernel::{Position, SourceLine};

/// The contents of a file, in memory or mapped. A clone shares them.
#[derive(Clone)]
pub struct FileBytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl FileBytes {
    /// `bytes` must give the same slice each time, as a vector and a mapping do.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self(Arc::new(bytes))
    }
}

impl Deref for FileBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl fmt::Debug for FileBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.len())
    }
}

// SAFETY: The bytes lie behind an `Arc` and never change, so neither a move nor a clone alters their address.
unsafe impl gimli::StableDeref for FileBytes {}
// SAFETY: As above.
unsafe impl gimli::CloneStableDeref for FileBytes {}

/// The other files that a binary may name.
pub trait Disk: Send + Sync {
    fn read(&self, path: &Path) -> Option<FileBytes>;

    /// Gives `source` the text of its line, and names its files as the user would.
    fn quote(&self, source: &mut SourceLine);

    /// The file of `position` as the user would name it, and its lines up to that one.
    fn lines_up_to(&self, position: &Position) -> (Arc<str>, Vec<String>);
}

/// An object, an executable, a library or an archive.
pub struct BinaryFile {
    pub path: PathBuf,
    pub bytes: FileBytes,
    /// For each offset into the file that a profile has samples at, their part of all its samples.
    pub samples: Vec<(u64, f64)>,
    /// Set if the user's text was assembled into this.
    pub written: Option<Arc<WrittenLines>>,
}

impl BinaryFile {
    pub fn new(path: &Path, bytes: FileBytes) -> Self {
        Self { path: path.into(), bytes, samples: Vec::new(), written: None }
    }
}

#[derive(Default)]
pub struct BinaryInput {
    /// A profile or a package has several.
    pub files: Vec<BinaryFile>,
    pub disk: Option<Arc<dyn Disk>>,
    /// The files are a package's build. Loops of its dependencies are left out, and so is a function of one file that an
    /// earlier file has too.
    pub is_package: bool,
}
