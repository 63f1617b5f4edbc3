//! Lines of other files: what `.loc` and the preprocessor's line markers say.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::item::first_word;
use crate::units::Line;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub file: Arc<str>,
    pub line: Line,
}

impl Position {
    /// Without the directories, as in `dot.c:4`.
    pub fn brief(&self) -> String {
        format!("{}:{}", self.file.rsplit('/').next().unwrap_or_default(), self.line)
    }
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
    /// Without its indentation; `None` until the file is found and read.
    pub text: Option<Arc<str>>,
}

/// Follows `.file` and `.loc`.
#[derive(Default)]
pub struct LineTable {
    /// Where the compiler ran.
    directory: String,
    files: FxHashMap<u32, Arc<str>>,
    pub current: Option<SourceLine>,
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
        self.files.insert(number, path.to_string_lossy().into());
    }

    /// `.loc file line …`, where line 0 is code that belongs to no line.
    pub fn locate(&mut self, arguments: &str) {
        let mut numbers = arguments.split_ascii_whitespace().map_while(|word| word.parse::<u32>().ok());
        let file = numbers.next().and_then(|number| self.files.get(&number));
        let position = file.zip(numbers.next().filter(|&line| line > 0));
        self.current = position
            .map(|(file, line)| SourceLine { position: Position { file: file.clone(), line: Line(line) }, text: None });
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
    let text = text.trim_start().strip_prefix('"')?;
    let bytes = text.as_bytes();
    let mut value = Vec::new();
    let mut at = 0;
    loop {
        match *bytes.get(at)? {
            b'"' => return Some((String::from_utf8_lossy(&value).into_owned(), &text[at + 1..])),
            b'\\' => {
                let octal = bytes[at + 1..].iter().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
                value.push(match (octal, *bytes.get(at + 1)?) {
                    (0, b'n') => b'\n',
                    (0, b't') => b'\t',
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
