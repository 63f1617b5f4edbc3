//! The argument of `--lines`, and lists of lines in messages.

use std::fmt;
use std::ops::RangeInclusive;

use crate::units::Line;

/// Lines as in `3-9,12`.
#[derive(Clone, Debug)]
pub struct LineRanges(Vec<RangeInclusive<Line>>);

impl LineRanges {
    pub(super) fn contains(&self, line: Line) -> bool {
        self.0.iter().any(|range| range.contains(&line))
    }
}

impl From<RangeInclusive<Line>> for LineRanges {
    fn from(range: RangeInclusive<Line>) -> Self {
        Self(vec![range])
    }
}

/// What is wrong with the argument of `--lines`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinesError {
    Zero,
    NotANumber(String),
    Backwards(String),
}

impl fmt::Display for LinesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("lines count from 1"),
            Self::NotANumber(text) => write!(f, "`{text}` is not a line number; write lines as in 3-9,12"),
            Self::Backwards(range) => write!(f, "the range {range} runs backwards"),
        }
    }
}

impl std::error::Error for LinesError {}

impl std::str::FromStr for LineRanges {
    type Err = LinesError;
    fn from_str(text: &str) -> Result<Self, LinesError> {
        let line = |number: &str| match number.trim().parse() {
            Ok(0) => Err(LinesError::Zero),
            Ok(number) => Ok(Line(number)),
            Err(_) => Err(LinesError::NotANumber(number.trim().into())),
        };
        let mut ranges = Vec::new();
        for part in text.split(',') {
            let (first, last) = part.split_once(['-', ':']).unwrap_or((part, part));
            let range = line(first)?..=line(last)?;
            if range.is_empty() {
                return Err(LinesError::Backwards(part.trim().into()));
            }
            ranges.push(range);
        }
        Ok(Self(ranges))
    }
}

impl fmt::Display for LineRanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.iter().map(|range| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}

/// `line 3` or `lines 3-9`.
pub fn span_in_words(first: Line, last: Line) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first}-{last}") }
}

/// The first few of `parts`, and how many more there are.
pub fn shortened(parts: Vec<String>) -> String {
    const SHOWN: usize = 8;
    match parts.split_at_checked(SHOWN) {
        Some((shown, more)) if more.len() > 1 => format!("{} and {} more", shown.join(", "), more.len()),
        _ => parts.join(", "),
    }
}
