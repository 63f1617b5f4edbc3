//! The sample kernels inside the binary. Wherever a file is expected, `sample:NAME` is one of them.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::isa::{Isa, Reader};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/sample-kernels");
const PREFIX: &str = "sample:";
/// The sample that is offered first.
const FIRST: &str = "dot";

#[derive(Clone, Copy)]
pub struct Sample {
    pub name: &'static str,
    pub text: &'static str,
}

impl Sample {
    pub fn all() -> Vec<Self> {
        let sample = |file: &'static include_dir::File| {
            Some(Self { name: file.path().file_stem()?.to_str()?, text: file.contents_utf8()? })
        };
        let mut all: Vec<Self> = FILES.files().filter_map(sample).collect();
        all.sort_by_key(|sample| (sample.name != FIRST, sample.name));
        all
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::all().into_iter().find(|it| it.name.eq_ignore_ascii_case(name.trim_end_matches(".s")));
        found.ok_or_else(|| {
            format!("the samples are {}", Vec::from_iter(Self::all().iter().map(|it| it.name)).join(", "))
        })
    }

    /// The sample that `path` stands for, unless a file has that name.
    pub fn at(path: &Path) -> Option<Self> {
        let name = path.to_str()?.strip_prefix(PREFIX)?;
        if path.exists() {
            return None;
        }
        Self::named(name).ok()
    }

    pub fn path(self) -> PathBuf {
        format!("{PREFIX}{}", self.name).into()
    }

    pub fn isa(self) -> Isa {
        Reader::detect(self.text).isa()
    }

    /// Its first line, without the sign of a comment.
    pub fn summary(self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches(|c: char| !c.is_alphanumeric())
    }
}
