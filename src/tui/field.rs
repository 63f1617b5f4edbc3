//! One line of text being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::input::in_home;

/// In bytes; far more than any query or value needs.
const LONGEST: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub text: String,
    /// A byte offset.
    pub caret: usize,
    /// The whole text is selected, so typing replaces it.
    pub selected: bool,
}

impl Field {
    pub fn selecting(text: String) -> Self {
        Self { caret: text.len(), selected: true, text }
    }

    /// The text as the name of a file, with a leading `~/` spelt out.
    pub fn path(&self) -> String {
        let name = self.text.trim();
        in_home(name).map_or_else(|| name.into(), |path| path.display().to_string())
    }

    pub fn insert(&mut self, typed: &str) {
        if std::mem::take(&mut self.selected) {
            self.delete(0, self.text.len());
        }
        for character in typed.chars().map(|character| if character.is_control() { ' ' } else { character }) {
            if self.text.len() < LONGEST {
                self.text.insert(self.caret, character);
                self.caret += character.len_utf8();
            }
        }
    }

    fn delete(&mut self, start: usize, end: usize) {
        self.text.replace_range(start..end, "");
        self.caret = start;
    }

    /// Handles the keys of a shell's line editor.
    pub fn press(&mut self, key: KeyEvent) {
        let (before, after) = self.text.split_at(self.caret);
        let previous = before.char_indices().next_back().map_or(0, |(start, _)| start);
        let next = self.caret + after.chars().next().map_or(0, char::len_utf8);
        let word = before.trim_end().trim_end_matches(|character| character != ' ').len();
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char(typed), false) => self.insert(typed.encode_utf8(&mut [0; 4])),
            (KeyCode::Backspace | KeyCode::Delete, _) if self.selected => self.insert(""),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => self.delete(previous, self.caret),
            (KeyCode::Delete, _) => self.delete(self.caret, next),
            (KeyCode::Char('u'), true) => self.delete(0, self.caret),
            (KeyCode::Char('w'), true) => self.delete(word, self.caret),
            (KeyCode::Left, _) => self.caret = previous,
            (KeyCode::Right, _) => self.caret = next,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => self.caret = 0,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => self.caret = self.text.len(),
            _ => return,
        }
        self.selected = false;
    }
}
