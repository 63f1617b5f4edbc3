//! Finds the entries of a model and their names without parsing them.

use std::ops::Range;

use crate::units::Line;
use crate::yaml::{Document, FORMS_KEY};

/// Where one entry stands in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub bytes: Range<usize>,
    pub line: Line,
}

pub struct Outline {
    /// The text with the entries blanked out, so that the other keys keep their lines.
    pub header: String,
    /// Each is whole lines, and a YAML list of one item.
    pub entries: Vec<Span>,
}

impl Outline {
    /// `None` unless `instruction_forms` is a top-level block list. The scan goes by indentation alone, so its pieces
    /// are to be trusted only if they parse.
    pub fn scan(text: &str) -> Option<Self> {
        let mut lines = lines(text).enumerate();
        let (key_line, key) = lines.find(|(_, bytes)| text[bytes.clone()].starts_with(FORMS_KEY))?;
        if !is_blank(text[key.clone()][FORMS_KEY.len()..].strip_prefix(':')?.as_bytes().trim_ascii_start()) {
            return None;
        }
        let mut entries: Vec<Span> = Vec::new();
        let mut list_indent = None;
        let mut header = text[..key.end].to_owned();
        for (index, bytes) in lines {
            let line = &text.as_bytes()[bytes.clone()];
            let content = line.trim_ascii_start();
            let indent = line.len() - content.len();
            if is_blank(content) {
                continue;
            }
            let is_item = content[0] == b'-' && content.get(1).is_none_or(u8::is_ascii_whitespace);
            if is_item && indent == *list_indent.get_or_insert(indent) {
                entries.push(Span { bytes, line: Line::from_index(index) });
            } else if indent > list_indent.unwrap_or(0) {
                entries.last_mut()?.bytes.end = bytes.end;
            } else if indent == 0 {
                header.push_str(&"\n".repeat(index - key_line - 1));
                header.push_str(&text[bytes.start..]);
                break;
            } else {
                return None;
            }
        }
        Some(Self { header, entries })
    }
}

/// The spans of the entries of a document in any layout, each reaching to whatever follows it.
pub fn spans_of(document: &Document, text: &str) -> Vec<Span> {
    let newlines: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    // Back from the first key over its quote, brace and dash, and over indentation if nothing else precedes it.
    let start_of = |offset: usize| {
        let before = text[..offset].trim_end_matches(['"', '\'']);
        let before = before.trim_end().strip_suffix('{').unwrap_or(before);
        let line_start = before.trim_end_matches([' ', '-']);
        if line_start.ends_with('\n') { line_start.len() } else { before.len() }
    };
    let keys = document.keys.iter().map(|&(_, offset)| offset);
    let mut starts: Vec<usize> = document.entries.iter().copied().chain(keys).map(start_of).collect();
    starts.sort_unstable();
    let span = |&offset: &usize| {
        let start = start_of(offset);
        let end = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(text.len());
        Span { bytes: start..end, line: Line::from_index(newlines.partition_point(|&newline| newline < start)) }
    };
    document.entries.iter().map(span).collect()
}

/// The names of an entry that starts with them and spells them plainly.
pub fn plain_names(entry: &str) -> Option<impl Iterator<Item = &str>> {
    let item = entry.trim_ascii_start().strip_prefix('-')?.trim_ascii_start();
    let value = item.strip_prefix('{').unwrap_or(item).trim_ascii_start().strip_prefix("name: ")?.trim_ascii_start();
    let names = match value.strip_prefix('[') {
        Some(list) => &list[..memchr::memchr(b']', list.as_bytes())?],
        None => &value[..memchr::memchr3(b',', b'\n', b'}', value.as_bytes())?],
    };
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'_' | b',' | b' ' | b'\n');
    names.bytes().all(is_plain).then(|| names.split(',').map(str::trim_ascii).filter(|name| !name.is_empty()))
}

fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|newline| newline + 1).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

fn is_blank(content: &[u8]) -> bool {
    matches!(content.first(), None | Some(b'#'))
}
