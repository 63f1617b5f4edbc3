//! A key as the help and the config file spell it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    control: bool,
}

pub const fn key(code: KeyCode) -> Key {
    Key { code, control: false }
}

pub const fn letter(letter: char) -> Key {
    key(KeyCode::Char(letter))
}

pub const fn control(letter: char) -> Key {
    Key { code: KeyCode::Char(letter), control: true }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self { code: event.code, control: event.modifiers.contains(KeyModifiers::CONTROL) }
    }
}

impl Key {
    /// Takes a character, or a name as the help shows it, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        use KeyCode::*;
        let special = [Up, Down, Left, Right, PageUp, PageDown, Home, End, Tab, BackTab, Enter, Esc, Backspace, Delete];
        for code in special.into_iter().chain([Insert, Char(' ')]).chain((1..=12).map(F)) {
            // An arrow may be spelt out, as `Up`.
            let spellings = [key(code).to_string(), format!("{code:?}")];
            if spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(text)) {
                return Some(key(code));
            }
        }
        // Terminals send Ctrl-I and Ctrl-M as Tab and Enter.
        for chord in ('a'..='z').filter(|letter| !matches!(letter, 'i' | 'm')).map(control) {
            if chord.to_string().eq_ignore_ascii_case(text) {
                return Some(chord);
            }
        }
        text.parse().ok().filter(|only: &char| !only.is_control()).map(letter)
    }

    /// Whether it would type a character into a field.
    pub fn types(self) -> bool {
        matches!(self.code, KeyCode::Char(_)) && !self.control
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            KeyCode::Char(letter) if self.control => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::F(number) => write!(f, "F{number}"),
            KeyCode::Char(letter) => write!(f, "{letter}"),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            KeyCode::Left => f.write_str("←"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::PageUp => f.write_str("PgUp"),
            KeyCode::PageDown => f.write_str("PgDn"),
            KeyCode::BackTab => f.write_str("Shift-Tab"),
            code => write!(f, "{code:?}"),
        }
    }
}
