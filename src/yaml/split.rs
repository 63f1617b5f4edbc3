//! Cuts the long list of a file into its items without parsing them.
//!
//! Each piece is a document of its own, so the pieces can be parsed on several threads, or only when they are needed,
//! or again one by one as the user types:
//!
//! ```text
//! isa: x86                 the header
//! instruction_forms:       the header
//! - name: add              item 0
//!   latency: 1             item 0
//! # Multiplication
//! - {name: imul}           item 1
//! ports: [A]               the header, after four blank lines
//! ```
//!
//! The cuts go by indentation alone, which a string or a bracket that spans lines can defeat. A wrong cut leaves a piece
//! that does not parse, and the caller then parses the whole text instead.
//!
//! The build script includes this file, so it uses nothing else of the crate.

use std::ops::Range;

/// Where one item of a list stands in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub bytes: Range<usize>,
    pub lines_before: usize,
}

pub struct Split {
    /// The text with the items blanked out, so that the other keys keep their lines.
    pub header: String,
    /// Each is whole lines, and a list of one item.
    pub items: Vec<Span>,
}

impl Split {
    /// Returns `None` unless `key` is a top-level key whose value is a block list or nothing.
    pub fn at(text: &str, key: &str) -> Option<Self> {
        let mut lines = lines(text).enumerate();
        let (key_index, key_line) = lines.find(|(_, bytes)| text[bytes.clone()].starts_with(key))?;
        let after_key = text[key_line.clone()][key.len()..].strip_prefix(':')?;
        if !is_blank(after_key.as_bytes().trim_ascii_start()) {
            return None;
        }
        let mut items: Vec<Span> = Vec::new();
        let mut list_indent = None;
        let mut header = text[..key_line.end].to_owned();
        for (index, bytes) in lines {
            let line = &text.as_bytes()[bytes.clone()];
            let content = line.trim_ascii_start();
            let indent = line.len() - content.len();
            if is_blank(content) {
                continue;
            }
            let has_dash = content[0] == b'-' && content.get(1).is_none_or(u8::is_ascii_whitespace);
            if has_dash && indent == *list_indent.get_or_insert(indent) {
                items.push(Span { bytes, lines_before: index });
            } else if indent > list_indent.unwrap_or(0) {
                items.last_mut()?.bytes.end = bytes.end;
            } else if indent == 0 {
                header.push_str(&"\n".repeat(index - key_index - 1));
                header.push_str(&text[bytes.start..]);
                break;
            } else {
                return None;
            }
        }
        Some(Self { header, items })
    }
}

/// Whether `text` may define an anchor. An alias can then lead from one piece to another, so they do not parse alone.
pub fn has_anchor(text: &str) -> bool {
    let text = text.as_bytes();
    memchr::memchr_iter(b'&', text).any(|at| text.get(at + 1).is_some_and(|next| !next.is_ascii_whitespace()))
}

/// The bytes of each line, with its line break.
fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|newline| newline + 1).chain([text.len()]);
    let mut start = 0;
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
}

fn is_blank(content: &[u8]) -> bool {
    matches!(content.first(), None | Some(b'#'))
}
