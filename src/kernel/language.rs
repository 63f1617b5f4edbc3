//! The language that a loop was compiled from.

use std::path::Path;

use super::Loop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Assembly that wants the C preprocessor.
    Assembly,
    C,
    Cpp,
    Fortran,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match (extension, extension.to_ascii_lowercase().as_str()) {
            ("S" | "sx", _) => Self::Assembly,
            ("c" | "i", _) => Self::C,
            ("C" | "ii", _) | (_, "cc" | "cpp" | "cxx" | "c++" | "cp") => Self::Cpp,
            (_, "f" | "for" | "ftn" | "fpp" | "f90" | "f95" | "f03" | "f08") => Self::Fortran,
            ("rs", _) => Self::Rust,
            _ => return None,
        })
    }
}

impl Loop {
    /// That of its source lines. Without any, or if they are all in headers, it is that of the whole file.
    pub fn language(&self) -> Option<Language> {
        let mut lines = self.body.iter().rev().filter_map(|statement| statement.source.as_ref());
        let of_lines = lines.find_map(|line| Language::of(Path::new(&*line.position.file)));
        of_lines.or_else(|| self.borders?.language).filter(|&language| language != Language::Assembly)
    }
}
