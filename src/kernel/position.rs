//! Lines of other files: what `.loc` and the preprocessor's line markers say.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::item::first_word;
use crate::units::Line;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub file: Arc<str>,
    pub line: Line,
}

impl Position {
    /// Without the directories, as in `dot.c:4`.
    pub fn brief(&self) -> String {
        format!("{}:{}", self.file_name(), self.line)
    }

    pub fn file_name(&self) -> &str {
        file_name(&self.file)
    }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// The line that an instruction was compiled from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub position: Position,
    /// For code that was inlined from a library, the line of the user's that it came through.
    pub caller: Option<Position>,
    /// That of [`Self::own`], without its indentation; `None` until the file is found and read.
    pub text: Option<Arc<str>>,
}

impl SourceLine {
    /// The line in the user's own code, if there is one.
    pub fn own(&self) -> &Position {
        self.caller.as_ref().unwrap_or(&self.position)
    }

    /// Whether both are shown under one quotation.
    pub fn is_same_line(&self, other: &Self) -> bool {
        self.own() == other.own()
    }
}

/// Whether a source file belongs to a compiler, the system or a dependency, to judge by its path.
pub fn is_library(file: &str) -> bool {
    const STARTS: [&str; 8] = [
        "/usr/include/",
        "/usr/local/include/",
        "/usr/lib",
        "/rustc/",
        "/rust/deps/",
        "/nix/store/",
        "/Library/Developer/",
        "/Applications/Xcode",
    ];
    const PARTS: [&str; 15] = [
        "/include/c++/",
        "/lib/gcc/",
        "/lib/gcc-cross/",
        "/lib/clang/",
        "/rustlib/src/",
        "/registry/src/",
        "/git/checkouts/",
        "/site-packages/",
        "/opt/spack/",
        "/_deps/",
        "/third_party/",
        "/third-party/",
        "/3rdparty/",
        "/Eigen/src/",
        "/boost/",
    ];
    let is_installed = (file.starts_with("/opt/") || file.starts_with("/usr/")) && file.contains("/include/");
    is_installed || STARTS.iter().any(|start| file.starts_with(start)) || PARTS.iter().any(|part| file.contains(part))
}

/// Follows `.file` and `.loc`.
#[derive(Default)]
pub struct LineTable {
    /// Where the compiler ran.
    directory: String,
    /// Each with whether it is a library's.
    files: FxHashMap<u32, (Arc<str>, bool)>,
    pub current: Option<SourceLine>,
    /// The function's last line that was not in a library.
    last_own: Option<Position>,
}

impl LineTable {
    /// `.file 1 "name"` or `.file 1 "directory" "name" md5 0x…`
    pub fn file(&mut self, arguments: &str) {
        let (number, rest) = first_word(arguments);
        let (Ok(number), Some((first, rest))) = (number.parse(), string_literal(rest)) else { return };
        let path = match string_literal(rest) {
            Some((name, _)) if number == 0 => {
                self.directory = first;
                name.into()
            }
            Some((name, _)) => Path::new(&first).join(name),
            None => first.into(),
        };
        let path: std::path::PathBuf = Path::new(&self.directory).join(path).components().collect();
        let path = path.to_string_lossy();
        self.files.insert(number, (Arc::from(&*path), is_library(&path)));
    }

    pub fn file_numbered(&self, number: u32) -> Option<&Arc<str>> {
        self.files.get(&number).map(|(file, _)| file)
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn end_function(&mut self) {
        self.current = None;
        self.last_own = None;
    }

    /// `.loc file line …`, where line 0 is code that belongs to no line.
    pub fn locate(&mut self, arguments: &str) {
        let mut numbers = arguments.split_ascii_whitespace().map_while(|word| word.parse::<u32>().ok());
        let file = numbers.next().and_then(|number| self.files.get(&number));
        self.current = None;
        let (Some((file, is_library)), Some(line @ 1..)) = (file, numbers.next()) else { return };
        let position = Position { file: file.clone(), line: Line(line) };
        if !is_library {
            self.last_own = Some(position.clone());
        }
        let caller = if *is_library { self.last_own.clone() } else { None };
        self.current = Some(SourceLine { position, caller, text: None });
    }
}

/// For each line of the preprocessor's output: the line of the user's file, and the header's if it is from one.
pub fn follow_line_markers(output: &str) -> Vec<(Line, Option<Position>)> {
    let mut places: Vec<(Line, Option<Position>)> = Vec::new();
    let mut main = None;
    let mut header: Option<Arc<str>> = None;
    let mut next = 1;
    for text in output.lines() {
        let marker = text.strip_prefix("# ").map(first_word);
        let marker = marker.and_then(|(number, rest)| Some((number.parse::<u32>().ok()?, string_literal(rest)?.0)));
        let line = Line(next.max(1));
        places.push((line, header.clone().map(|file| Position { file, line })));
        next = next.saturating_add(1);
        let Some((number, file)) = marker else { continue };
        next = number;
        header = (*main.get_or_insert_with(|| file.clone()) != file).then(|| file.into());
        if header.is_none() {
            // The marker that returns from a header names the line after the `#include`.
            for (line, _) in places.iter_mut().rev().take_while(|(_, origin)| origin.is_some()) {
                *line = Line(number.saturating_sub(1).max(1));
            }
            if let Some((_, origin)) = places.last_mut() {
                *origin = None;
            }
        }
    }
    places
}

/// The value of the string that `text` starts with, and what follows it.
pub fn string_literal(text: &str) -> Option<(String, &str)> {
    let (bytes, rest) = string_bytes(text)?;
    Some((String::from_utf8_lossy(&bytes).into_owned(), rest))
}

/// The same for a string that need not be text.
pub fn string_bytes(text: &str) -> Option<(Vec<u8>, &str)> {
    let text = text.trim_start().strip_prefix('"')?;
    let bytes = text.as_bytes();
    let mut value = Vec::new();
    let mut at = 0;
    loop {
        match *bytes.get(at)? {
            b'"' => return Some((value, &text[at + 1..])),
            b'\\' => {
                let octal = bytes[at + 1..].iter().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
                value.push(match (octal, *bytes.get(at + 1)?) {
                    (0, b'n') => b'\n',
                    (0, b't') => b'\t',
                    (0, b'r') => b'\r',
                    (0, b'b') => 8,
                    (0, b'f') => 12,
                    (0, other) => other,
                    _ => u16::from_str_radix(&text[at + 1..][..octal], 8).ok()? as u8,
                });
                at += 1 + octal.max(1);
            }
            byte => {
                value.push(byte);
                at += 1;
            }
        }
    }
}
