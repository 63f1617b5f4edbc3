//! Rows of text that a report prints plain and the screen colours.

use unicode_width::UnicodeWidthStr;

use super::printable;

/// What a piece of text is. The screen's theme says what that looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Muted,
    Strong,
    Better,
    Worse,
    Warning,
    Error,
    /// Barely visible, as an idle port is.
    Faint,
    /// What limits the loop.
    Limit,
    /// A gauge.
    Bar,
    // The syntax of listings.
    Mnemonic,
    Number,
    Label,
    String,
    Comment,
    Heat(Heat),
}

/// How near a port is to limiting the loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    Low,
    Middle,
    High,
    Limiting,
}

impl Heat {
    /// For a port that does not limit the loop, and is busy for this share of an iteration.
    pub fn of_utilisation(share: f64) -> Self {
        match share {
            ..0.4 => Self::Low,
            ..0.75 => Self::Middle,
            _ => Self::High,
        }
    }
}

/// One line, in pieces. Control characters are replaced as the pieces are added.
#[derive(Clone, Debug, Default)]
pub struct Styled(pub Vec<(Tone, String)>);

impl Styled {
    pub fn new(tone: Tone, text: impl AsRef<str>) -> Self {
        Self::default().then(tone, text)
    }

    pub fn then(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        self.0.push((tone, printable(text.as_ref()).into_owned()));
        self
    }

    /// Appends `other` from `column` on, or after two spaces if that is passed.
    pub fn at(self, column: usize, other: Self) -> Self {
        let gap = column.saturating_sub(self.width()).max(2);
        self.then(Tone::Plain, " ".repeat(gap)).join(other)
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }
}

impl std::fmt::Display for Styled {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.iter().map(|(_, text)| text.as_str()).collect::<String>().trim_end())
    }
}

/// [`columns`] for plain text.
pub fn plain_columns<'a>(rows: impl IntoIterator<Item = impl IntoIterator<Item = &'a String>>) -> Vec<String> {
    let styled = rows.into_iter().map(|row| row.into_iter().map(|cell| Styled::new(Tone::Plain, cell)).collect());
    columns(styled.collect()).iter().map(ToString::to_string).collect()
}

/// Lines up the cells of `rows` in columns. A row's last cell may run on, and does not widen its column.
pub fn columns(rows: Vec<Vec<Styled>>) -> Vec<Styled> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut starts = vec![0];
    for column in 1..count {
        let widths = rows.iter().filter(|row| row.len() > column).map(|row| row[column - 1].width());
        starts.push(starts[column - 1] + widths.max().unwrap_or(0) + 2);
    }
    let join = |row: Vec<Styled>| {
        let mut cells = row.into_iter();
        let first = cells.next().unwrap_or_default();
        cells.zip(&starts[1..]).fold(first, |joined, (cell, &start)| joined.at(start, cell))
    };
    rows.into_iter().map(join).collect()
}
