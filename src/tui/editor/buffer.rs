//! Text with a caret, a selection and a history. Positions are byte offsets, never inside a CRLF.

use std::ops::Range;
use std::sync::Arc;

use crate::yaml::{changed_range, newline};

/// A replacement that was made in the text. Undoing it is a replacement too, which is kept for redo.
struct Change {
    start: usize,
    removed: String,
    inserted: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Lines(isize),
    Home,
    End,
    Top,
    Bottom,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// Counts the changes to a buffer's text, including those that undo others.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Default)]
pub struct Buffer {
    revision: Revision,
    /// Shared with the worker, which gets it without a copy.
    text: Arc<String>,
    caret: usize,
    /// The other end of the selection.
    anchor: Option<usize>,
    /// The column that moving up and down aims for.
    goal: Option<usize>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The last change is a word being typed, which the next letter joins.
    typing: bool,
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl Buffer {
    pub fn new(text: Arc<String>) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &Arc<String> {
        &self.text
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        let anchor = self.anchor.unwrap_or(self.caret);
        anchor.min(self.caret)..anchor.max(self.caret)
    }

    /// The line that holds `at`, without its ending.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |length| self.boundary(at + length))
    }

    /// How many lines come before the one that holds `at`.
    pub fn row_of(&self, at: usize) -> usize {
        memchr::memchr_iter(b'\n', &self.text.as_bytes()[..at]).count()
    }

    /// The start of the line `count` below that of `at`, or of the furthest that there is.
    pub fn line_start(&self, at: usize, count: isize) -> usize {
        let start = self.line_at(at).start;
        let bytes = self.text.as_bytes();
        if count < 0 {
            return memchr::memrchr_iter(b'\n', &bytes[..start]).nth(count.unsigned_abs()).map_or(0, |at| at + 1);
        }
        memchr::memchr_iter(b'\n', &bytes[start..]).take(count as usize).last().map_or(start, |at| start + at + 1)
    }

    /// The nearest position at or before `at` that is inside neither a character nor a CRLF.
    fn boundary(&self, at: usize) -> usize {
        let at = self.text.floor_char_boundary(at);
        let splits_crlf = self.text[..at].ends_with('\r') && self.text[at..].starts_with('\n');
        if splits_crlf { at - 1 } else { at }
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.place(range.end);
        self.anchor = Some(self.boundary(range.start));
    }

    pub fn place(&mut self, at: usize) {
        self.caret = self.boundary(at);
        self.anchor = None;
        self.goal = None;
        self.typing = false;
    }

    /// Where `motion` takes the caret. A move up or down aims for `column`.
    fn target(&self, motion: Motion, column: usize) -> usize {
        let (before, after) = self.text.split_at(self.caret);
        let line = self.line_at(self.caret);
        match motion {
            Motion::Left => self.boundary(self.caret.saturating_sub(1)),
            Motion::Right if after.starts_with("\r\n") => self.caret + 2,
            Motion::Right => self.text.ceil_char_boundary(self.caret + 1),
            Motion::WordLeft => before.trim_end_matches(|it| !is_word(it)).trim_end_matches(is_word).len(),
            Motion::WordRight => {
                self.text.len() - after.trim_start_matches(|it| !is_word(it)).trim_start_matches(is_word).len()
            }
            Motion::Lines(count) => {
                let line = self.line_at(self.line_start(self.caret, count));
                self.text[line.clone()].char_indices().nth(column).map_or(line.end, |(at, _)| line.start + at)
            }
            Motion::Home => line.start,
            Motion::End => line.end,
            Motion::Top => 0,
            Motion::Bottom => self.text.len(),
        }
    }

    pub fn go(&mut self, motion: Motion, selecting: bool) {
        let anchor = self.anchor.unwrap_or(self.caret);
        let selection = self.selection();
        let column = self.goal.unwrap_or_else(|| self.text[self.line_at(self.caret).start..self.caret].chars().count());
        self.place(match motion {
            Motion::Left if !selecting && !selection.is_empty() => selection.start,
            Motion::Right if !selecting && !selection.is_empty() => selection.end,
            _ => self.target(motion, column),
        });
        if selecting {
            self.anchor = Some(anchor);
        }
        if matches!(motion, Motion::Lines(_)) {
            self.goal = Some(column);
        }
    }

    /// Changes the text without touching the history.
    fn splice(&mut self, range: Range<usize>, new: &str) -> Change {
        let change = Change { start: range.start, removed: self.text[range.clone()].into(), inserted: new.into() };
        self.text = Arc::new([&self.text[..range.start], new, &self.text[range.end..]].concat());
        self.revision.0 += 1;
        self.place(range.start + new.len());
        change
    }

    /// Changes the text and records the change. The letters of a typed word are undone together.
    fn replace(&mut self, range: Range<usize>, new: &str) {
        if self.text[range.clone()] == *new {
            self.place(range.end);
            return;
        }
        let joins = self.typing && range.is_empty();
        let change = self.splice(range, new);
        self.typing = new.chars().count() == 1 && new.chars().all(is_word);
        match self.undo.last_mut() {
            Some(last) if joins && self.typing => last.inserted += new,
            Some(_) | None => self.undo.push(change),
        }
        self.redo.clear();
    }

    /// Puts `typed` in place of the selection, with the text's own line endings.
    pub fn insert(&mut self, typed: &str) {
        let mut typed = typed.replace("\r\n", "\n").replace('\r', "\n");
        typed.retain(|character| !character.is_control() || matches!(character, '\n' | '\t'));
        self.replace(self.selection(), &typed.replace('\n', newline(&self.text)));
    }

    /// Starts a line that is indented like this one, or like its keys if it starts an item with a block map.
    pub fn break_line(&mut self) {
        let start = self.selection().start;
        let before = &self.text[self.line_at(start).start..start];
        let content = before.trim_start_matches(' ');
        let opens_map = content.starts_with("- ") && !content.ends_with('}');
        let indent = before.len() - content.len() + if opens_map { 2 } else { 0 };
        self.insert(&format!("\n{:indent$}", ""));
    }

    /// Deletes the selection, or else as far as `motion` goes.
    pub fn delete(&mut self, motion: Motion) {
        if self.selection().is_empty() {
            self.go(motion, true);
        }
        self.insert("");
    }

    /// Replaces the whole text in one step of the history. The caret stays with the text around it.
    pub fn set_text(&mut self, text: &str) {
        let (old, new) = changed_range(&self.text, text);
        let caret = self.caret;
        self.typing = false;
        self.replace(old.clone(), &text[new.clone()]);
        self.place(if caret >= old.end { caret - old.end + new.end } else { caret.min(old.start) });
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(change) = self.undo.pop() else { return false };
        let reverse = self.reverse(&change);
        self.redo.push(reverse);
        true
    }

    /// Returns false if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let Some(change) = self.redo.pop() else { return false };
        let reverse = self.reverse(&change);
        self.undo.push(reverse);
        true
    }

    fn reverse(&mut self, change: &Change) -> Change {
        self.splice(change.start..change.start + change.inserted.len(), &change.removed)
    }

    /// Selects the first match at or after `from`, or the last before it, and returns whether there is one.
    /// The search ignores case, and wraps round at the ends of the text.
    pub fn find(&mut self, query: &str, from: usize, direction: Direction) -> bool {
        let text = self.text.to_ascii_lowercase();
        let query = query.to_ascii_lowercase();
        let (before, after) = text.split_at(text.ceil_char_boundary(from));
        let found = match direction {
            Direction::Forwards => after.find(&query).map(|at| before.len() + at).or_else(|| text.find(&query)),
            Direction::Backwards => before.rfind(&query).or_else(|| text.rfind(&query)),
        };
        let Some(at) = found else { return false };
        self.select(at..at + query.len());
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The checker is a plain `String` with LF endings, and a caret and an anchor that count characters.
    #[test]
    fn edits_equal_those_of_a_plain_string_and_can_all_be_undone() {
        let mut random = fastrand::Rng::with_seed(1);
        for ending in ["\n", "\r\n"].repeat(100) {
            let mut plain = "\na: é\n\n- 漢b".to_owned();
            let mut caret = 1_usize;
            let mut anchor = 1;
            let original = plain.replace('\n', ending);
            let mut buffer = Buffer::new(Arc::new(original.clone()));
            buffer.go(Motion::Right, false);
            for _ in 0..40 {
                let low = caret.min(anchor);
                let high = caret.max(anchor);
                let length = plain.chars().count();
                let mut range = low..high;
                let mut typed = "";
                match random.u8(..5) {
                    0 | 1 => {
                        let right = caret == 1 || random.bool();
                        buffer.go(if right { Motion::Right } else { Motion::Left }, true);
                        caret = if right { length.min(caret + 1) } else { caret - 1 };
                        continue;
                    }
                    2 if low > 1 => {
                        buffer.delete(Motion::Left);
                        range.start -= usize::from(low == high);
                    }
                    3 => {
                        buffer.delete(Motion::Right);
                        range.end = length.min(high + usize::from(low == high));
                    }
                    _ => {
                        typed = ["x", "é", " ", "\n", "y\n漢"][random.usize(..5)];
                        buffer.insert(typed);
                    }
                }
                plain =
                    plain.chars().take(range.start).chain(typed.chars()).chain(plain.chars().skip(range.end)).collect();
                caret = range.start + typed.chars().count();
                anchor = caret;
                assert_eq!(**buffer.text(), plain.replace('\n', ending));
                assert_eq!(buffer.row_of(buffer.caret()), plain.chars().take(caret).filter(|&it| it == '\n').count());
            }
            while buffer.undo() {}
            assert_eq!(**buffer.text(), original);
            while buffer.redo() {}
            assert_eq!(**buffer.text(), plain.replace('\n', ending));
        }
    }

    #[test]
    fn moving_down_keeps_its_column_and_search_goes_round() {
        let mut buffer = Buffer::new(Arc::new("Abc\r\n\r\néabc".into()));
        buffer.place(2);
        for _ in 0..2 {
            buffer.go(Motion::Lines(1), false);
        }
        assert_eq!(&buffer.text()[buffer.caret()..], "bc");
        assert!(buffer.find("ab", buffer.caret(), Direction::Forwards) && buffer.selection() == (0..2));
        assert!(buffer.find("ab", 0, Direction::Backwards) && buffer.selection() == (9..11));
    }
}
