//! One line of a listing, split at its columns.

use smallvec::SmallVec;

use super::layout::Layout;
use crate::kernel::item::{column_of_tail, first_word};

/// What perf draws before jumps, calls and returns.
const ARROWS: [char; 4] = ['↑', '↓', '→', '←'];
/// How debuggers point at the current instruction and at breakpoints.
const MARKERS: [&str; 6] = ["=>", "->", "B+", "b+", ">", "→"];
/// An address without a colon is told from a number by its length.
const BARE_ADDRESS_DIGITS: usize = 6;
/// perf's first count is right-aligned, and ends by this column.
const LAST_COUNT_COLUMN: usize = 12;

#[derive(Default)]
pub struct Row<'a> {
    /// The first of the columns of samples.
    pub(super) heat: Option<f32>,
    /// `heat` is a number of samples or events, not a percentage.
    pub(super) is_count: bool,
    pub(super) address: Option<u64>,
    /// Where the address ends, if a colon follows it.
    pub(super) colon: Option<usize>,
    /// gdb's `<hash+2>` or `<+2>`, without the brackets.
    pub(super) place: Option<&'a str>,
    pub(super) bytes: SmallVec<[u8; 16]>,
    pub(super) has_arrow: bool,
    /// In perf's layout, the column at which the bytes or the text start, counted from the bar if there is one.
    pub(super) indent: u32,
    /// The rest of the line.
    pub text: &'a str,
}

impl<'a> Row<'a> {
    /// For a line whose listing is not known.
    pub fn split(line: &'a str) -> Self {
        Self::split_as(line, if line.contains(ARROWS) { Layout::Perf } else { Layout::Addressed })
    }

    pub(super) fn split_as(line: &'a str, layout: Layout) -> Self {
        let mut row = Self::default();
        let mut rest = after_pager(line).trim_start();
        match layout {
            Layout::Perf => {
                rest = row.take_heat(line, rest, true);
                let origin = if rest.starts_with(['│', '|']) { column_of_tail(line, rest.len()) } else { 0 };
                rest = row.take_address(line, rest.trim_start_matches(is_margin), false);
                rest = rest.trim_start_matches(is_margin);
                row.has_arrow = rest.starts_with(ARROWS);
                rest = rest.trim_start_matches(ARROWS).trim_start();
                row.indent = column_of_tail(line, rest.len()) - origin;
                rest = row.take_bytes(rest);
            }
            Layout::Unaddressed => {
                // llvm-objdump still gives the address of data.
                rest = row.take_address(line, rest, false);
                if line.starts_with([' ', '\t']) && !rest.starts_with("//") {
                    rest = row.take_bytes(rest.trim_start_matches(is_jump_art));
                }
            }
            Layout::Addressed | Layout::Dotnet { .. } => {
                rest = row.take_heat(line, rest, false);
                // perf leaves the column of samples empty beside source code.
                let is_source = row.heat.is_none() && rest.starts_with(':');
                rest = rest.trim_start_matches(is_margin);
                while let Some(after) = MARKERS.iter().find_map(|marker| rest.strip_prefix(marker)) {
                    rest = after.trim_start();
                }
                if !is_source {
                    rest = row.take_address(line, rest, true);
                }
                if row.address.is_some() {
                    rest = row.take_bytes(rest.trim_start_matches(is_jump_art)).trim_start_matches(is_margin);
                }
            }
        }
        row.text = rest;
        row
    }

    /// Whether no assembler would take the line, as it would `10: nop`.
    pub fn is_surely_listed(&self) -> bool {
        let has_columns = self.heat.is_some() || self.place.is_some() || !self.bytes.is_empty();
        let names_target = self.text.contains(" <") && self.text.trim_end().ends_with('>') && !self.text.contains('#');
        self.text.starts_with(char::is_alphabetic)
            && (self.has_arrow || self.address.is_some() && (has_columns || names_target))
    }

    /// A group of events has a column for each. Whole numbers could be addresses or bytes, so they must stand before a
    /// separator, or else be `aligned` as perf aligns them.
    fn take_heat(&mut self, line: &str, mut text: &'a str, aligned: bool) -> &'a str {
        while let Some((heat, after)) = percentage(text) {
            self.heat.get_or_insert(heat);
            text = after;
        }
        let after_all = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let counts = &text[..text.len() - after_all.len()];
        let Ok(first) = first_word(counts).0.parse::<u64>() else { return text };
        let mut rest = text;
        if counts.ends_with(' ') && after_all.starts_with([':', '│']) || after_all.starts_with('│') {
            rest = after_all;
        } else if aligned && self.heat.is_none() {
            let end_of_word = |tail: &str| line.len() - tail.len() + first_word(tail).0.len();
            let mut expected = end_of_word(text);
            let width = expected + 1;
            while width <= LAST_COUNT_COLUMN + 1
                && first_word(rest).0.parse::<u64>().is_ok()
                && (expected - 1..=expected).contains(&end_of_word(rest))
            {
                expected = end_of_word(rest) + width;
                rest = first_word(rest).1;
            }
        }
        if rest.len() < text.len() && self.heat.is_none() {
            self.heat = Some(first as f32);
            self.is_count = true;
        }
        rest
    }

    /// `1132:`, `0x1132 <hash+2>:` or lldb's `a.out[0x1132] <+2>:`. With `bare`, the colon may be missing.
    fn take_address(&mut self, line: &str, text: &'a str, bare: bool) -> &'a str {
        let (word, after) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
        let digits = word.strip_suffix(']').and_then(|word| word.rsplit_once("[0x")).map_or(word, |(_, digits)| digits);
        let Some(address) = hex(digits) else { return text };
        // A word of machine code is padded as far as a tab.
        let is_code = after.starts_with(' ') && after.trim_start_matches(' ').starts_with('\t');
        let is_bare = bare && word.len() >= BARE_ADDRESS_DIGITS && word.contains(char::is_numeric) && !is_code;
        let rest = if let Some(rest) = after.strip_prefix(':') {
            self.colon = Some(line.len() - after.len());
            rest
        } else if let Some((place, rest)) = after.strip_prefix(" <").and_then(|inside| split_place(inside, is_bare)) {
            self.place = Some(place);
            rest
        } else if is_bare && !after.trim().is_empty() {
            after
        } else {
            return text;
        };
        self.address = Some(address);
        rest
    }

    /// Machine code comes as bytes, halfwords or words, and ends at a tab or at the mnemonic.
    fn take_bytes(&mut self, text: &'a str) -> &'a str {
        let digits_of = |word: &str| word.trim_start_matches("0x").len();
        let width = digits_of(first_word(text).0);
        let mut rest = text;
        loop {
            let (word, after) = first_word(rest);
            let is_group = digits_of(word) == width && matches!(width, 2 | 4 | 8);
            let gap = &rest[word.len()..rest.len() - after.len()];
            // `addb` and `fadd` are hexadecimal too, but a real halfword has padding or another one after it.
            let more_code = gap.contains(" \t")
                || first_word(after).0.len() == 4 && after.as_bytes()[..4].iter().all(u8::is_ascii_hexdigit);
            let is_mnemonic =
                width == 4 && self.bytes.is_empty() && word.chars().all(char::is_alphabetic) && !more_code;
            if !is_group || is_mnemonic {
                return rest;
            }
            let Some(value) = hex(word) else { return rest };
            self.bytes.extend_from_slice(&value.to_le_bytes()[..width / 2]);
            if gap.contains('\t') {
                return after;
            }
            rest = after;
        }
    }
}

/// What is inside `<…>`, and what follows it and its colon. The name may hold brackets and colons of its own.
fn split_place(text: &str, colon_is_optional: bool) -> Option<(&str, &str)> {
    for (at, _) in text.match_indices('>') {
        let (place, rest) = (&text[..at], &text[at + 1..]);
        if let Some(rest) = rest.strip_prefix(':').filter(|rest| !rest.starts_with(':')) {
            return Some((place, rest));
        }
        let is_closed = || place.matches('<').count() <= place.matches('>').count() || place.contains("operator<");
        // A heading ends in a colon, whatever its name holds.
        if colon_is_optional && rest.starts_with([' ', '\t']) && !text.trim_end().ends_with(">:") && is_closed() {
            let is_heading = rest.starts_with(" (File Offset");
            return Some((place, if is_heading { "" } else { rest }));
        }
    }
    None
}

/// gdb's prompt for the next page stays in front of the row that follows it.
fn after_pager(line: &str) -> &str {
    if !line.starts_with("--") {
        return line;
    }
    let ends = ["without paging--", "<return> to quit---"];
    let after = ends.iter().find_map(|end| line.split_once(end)).map(|(_, after)| after);
    after.map_or(line, |after| after.trim_start_matches(['c', 'q']))
}

/// Separators, scroll bars, and the lines with which perf and JMH draw jumps.
pub fn is_margin(c: char) -> bool {
    c.is_whitespace() || matches!(c, ':' | '|' | '\u{2500}'..='\u{257f}' | '▒' | '◆' | '↗' | '↘')
}

/// What `objdump --visualize-jumps` draws.
fn is_jump_art(c: char) -> bool {
    c.is_whitespace() || matches!(c, '|' | '/' | '\\' | '-' | '>' | '+' | ',' | '\'' | 'X' | '\u{2500}'..='\u{257f}')
}

pub fn hex(text: &str) -> Option<u64> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    if digits.starts_with('+') {
        return None;
    }
    u64::from_str_radix(digits, 16).ok()
}

/// `70.02`, `70,02` or `70.02%`, and what follows.
fn percentage(text: &str) -> Option<(f32, &str)> {
    let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',')?);
    let (whole, fraction) = number.split_once(['.', ','])?;
    let rest = rest.strip_prefix('%').unwrap_or(rest);
    if whole.is_empty() || fraction.is_empty() || !rest.starts_with(is_margin) {
        return None;
    }
    Some((number.replace(',', ".").parse().ok()?, rest.trim_start()))
}
