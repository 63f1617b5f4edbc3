//! Where the keys and values of a text stand.
//!
//! A [`Node`] covers what was written for a value, and no comment or blank after it:
//!
//! ```text
//! - name: add      # The list covers both lines, from the dash to the `1`.
//!   latency: 1     # Its one item is a map with four children: `name`, `add`, `latency` and `1`.
//! ```
//!
//! Aliases are not followed, so a piece of a file has positions even if its anchors lie elsewhere.

use std::ops::Range;

use super::events::{Event, Events};
use super::split::Span;
use crate::diagnostic::Diagnostic;
use crate::units::{Line, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: Line,
    /// In characters, counted from 1.
    pub column: u32,
}

impl Position {
    /// The position of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line = Line::from_index(memchr::memchr_iter(b'\n', before.as_bytes()).count());
        Self { line, column: before[line_start(text, offset)..].chars().count() as u32 + 1 }
    }

    pub fn place(self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.on_line(self.line).at_column(self.column)
    }
}

/// A collection is in YAML's *flow* style if it has brackets, and in *block* style if indentation holds it together.
#[derive(Debug, PartialEq, Eq)]
pub enum Kind {
    Scalar(Name),
    Alias,
    List { flow: bool },
    Map { flow: bool },
}

#[derive(Debug)]
pub struct Node {
    pub(super) kind: Kind,
    pub bytes: Range<usize>,
    pub position: Position,
    /// The items of a list, or the keys and values of a map in turn.
    pub(super) children: Vec<Node>,
}

impl Node {
    pub fn item(&self, index: usize) -> Option<&Self> {
        self.children.get(index)
    }

    /// The root of the first document, with `depth` levels of nodes below it.
    pub fn parse(text: &str, depth: usize) -> Result<Self, Diagnostic> {
        let mut events = Events::new(text);
        // These are the lists and maps that have started and not yet ended, outermost first.
        let mut open: Vec<Self> = Vec::new();
        loop {
            let node = match events.next()? {
                Event::Start(node) if matches!(node.kind, Kind::List { .. } | Kind::Map { .. }) => {
                    open.push(node);
                    continue;
                }
                Event::Start(mut scalar) => {
                    // The parser counts the line breaks after a `|` or `>` scalar as part of it.
                    scalar.bytes.end = scalar.bytes.start + text[scalar.bytes.clone()].trim_ascii_end().len();
                    scalar
                }
                Event::End { byte } => {
                    let Some(mut collection) = open.pop() else { return Ok(Self::empty()) };
                    if collection.is_flow() {
                        collection.bytes.end = byte;
                    }
                    collection
                }
            };
            let is_kept = open.len() <= depth;
            let Some(parent) = open.last_mut() else { return Ok(node) };
            parent.bytes.end = node.bytes.end;
            if is_kept {
                parent.children.push(node);
            }
        }
    }

    fn empty() -> Self {
        Self { kind: Kind::Scalar(Name::default()), bytes: 0..0, position: Position::of("", 0), children: Vec::new() }
    }

    pub(super) fn is_flow(&self) -> bool {
        matches!(self.kind, Kind::List { flow: true } | Kind::Map { flow: true })
    }

    /// The keys of a map with their values. Any other node has none.
    pub(super) fn pairs(&self) -> &[[Self; 2]] {
        match self.kind {
            Kind::Map { .. } => self.children.as_chunks().0,
            _ => &[],
        }
    }

    /// The nodes of a map's key and of its value.
    pub fn pair(&self, key: &str) -> Option<&[Self; 2]> {
        self.pairs().iter().find(|[written, _]| matches!(&written.kind, Kind::Scalar(name) if name == key))
    }

    /// The key and the value that `path` leads to through nested maps. An alias on the way ends the search there.
    pub fn pair_at(&self, path: &[&str]) -> Option<&[Self; 2]> {
        let (first, rest) = path.split_first()?;
        let pair @ [_, value] = self.pair(first)?;
        if rest.is_empty() || value.kind == Kind::Alias { Some(pair) } else { value.pair_at(rest) }
    }

    /// The spans of a list's items. Those of a block list are whole lines, as [`Split`](super::Split) gives them.
    pub fn item_spans(&self, text: &str) -> Vec<Span> {
        let Kind::List { flow } = self.kind else { return Vec::new() };
        let mut spans = Vec::new();
        let mut previous_end = line_start(text, self.bytes.start);
        let mut lines_before = 0;
        let mut counted = 0;
        for item in &self.children {
            let bytes = if flow { with_indentation(text, item) } else { whole_lines(text, previous_end, item) };
            lines_before += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..bytes.start]).count();
            counted = bytes.start;
            previous_end = bytes.end;
            spans.push(Span { bytes, lines_before });
        }
        spans
    }

    /// Where a string goes on after `passed`, which is how it starts once it is read.
    pub fn position_after(&self, text: &str, passed: &str) -> Option<Position> {
        let written = &text[self.bytes.clone()];
        let mut rest = written.trim_start_matches(|letter: char| letter.is_whitespace() || "\"'|>-".contains(letter));
        // Quotes, escapes and folding add characters, but take none away.
        for letter in passed.chars().filter(|letter| !letter.is_whitespace()) {
            rest = rest.split_once(letter)?.1;
        }
        Some(Position::of(text, self.bytes.end - rest.trim_start().len()))
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The bytes of `node`, from the start of its line if nothing else comes before it there.
fn with_indentation(text: &str, node: &Node) -> Range<usize> {
    let before = text[..node.bytes.start].trim_end_matches(' ');
    let start = if before.ends_with('\n') { before.len() } else { node.bytes.start };
    start..node.bytes.end
}

/// The lines of a block list's item. Its dash opens the first line after `from` that is not blank or a comment.
fn whole_lines(text: &str, from: usize, item: &Node) -> Range<usize> {
    let mut start = from.min(item.bytes.start);
    for line in text[start..item.bytes.start].split_inclusive('\n') {
        if line.trim_start().starts_with('-') {
            break;
        }
        start += line.len();
    }
    let end = text[item.bytes.end..].find('\n').map_or(text.len(), |newline| item.bytes.end + newline + 1);
    start..end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yaml::Split;

    #[test]
    fn a_node_covers_its_value_and_no_comment() {
        let text = "é: [1, 'a # b']  # c\nblock:\n  long: |\n    text\n\n  alias: *x # d\n# e\nempty:\n";
        let root = Node::parse(text, 2).unwrap();
        let written = |path: &[&str]| &text[root.pair_at(path).unwrap()[1].bytes.clone()];
        assert_eq!(written(&["é"]), "[1, 'a # b']");
        assert_eq!(written(&["block"]), "long: |\n    text\n\n  alias: *x");
        assert_eq!(written(&["block", "long"]), "|\n    text");
        assert_eq!(written(&["block", "alias", "beyond"]), "*x");
        assert_eq!(written(&["empty"]), "");
        assert_eq!(root.pair("é").unwrap()[1].position, Position { line: Line(1), column: 4 });
        assert!(root.pair_at(&["block", "absent"]).is_none());
    }

    #[test]
    fn the_split_by_indentation_finds_the_items_that_the_parser_does() {
        let items =
            ["- a: 1\n", "- {a: 1} # - c\n", "-\n  a: 1\n", "- a:\n  - 1\n  # c\n  b: 2\n", "-\n", "- |\n  - x\n"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let indent = " ".repeat(random.usize(..3));
            let mut text = String::from("before: 1\nlist:\n");
            for _ in 0..random.usize(1..5) {
                text += random.choice(["", "\n", "# - c\n"]).unwrap();
                for line in random.choice(items).unwrap().split_inclusive('\n') {
                    text += &format!("{indent}{line}");
                }
            }
            text += random.choice(["", "after: 2\n"]).unwrap();
            let root = Node::parse(&text, 2).unwrap();
            assert_eq!(
                Split::at(&text, "list").unwrap().items,
                root.pair("list").unwrap()[1].item_spans(&text),
                "{text}"
            );
        }
    }
}
