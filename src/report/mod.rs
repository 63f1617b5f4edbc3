//! Text, JSON and DOT. Results reach this module as data, and all their wording is here.
//!
//! What the screen shows too is built as [`styled::Styled`] rows, which a report prints plain.

mod accuracy;
pub mod advice;
pub mod bench;
mod cause;
mod caveat;
pub mod change;
pub mod compare;
pub mod dot;
pub mod forms;
pub mod heatmap;
pub mod json;
pub mod levels;
pub mod memory;
mod model;
pub mod overview;
mod path;
pub mod plot;
pub mod stream;
pub mod styled;
pub mod sweep;
pub mod text;
pub mod timeline;
pub mod verify;
pub mod what_if;
mod words;
mod write;

pub use self::words::{abridged, counted, name_lines, percentage};
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::Prediction;
use crate::units::PortSet;

/// One analysed loop, with what is needed to name it.
#[derive(Clone, Copy)]
pub struct LoopReport<'a> {
    pub file: &'a str,
    pub source: &'a Loop,
    pub model: &'a Model,
    pub prediction: &'a Prediction,
}

impl<'a> LoopReport<'a> {
    fn port_names(&self, ports: PortSet) -> Vec<&'a str> {
        ports.iter().map(|port| self.model.ports[port.index()].as_str()).collect()
    }
}

/// The user's text with control characters replaced, so that it cannot drive the terminal. Tabs become spaces.
pub fn printable(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(is_unsafe_to_print) {
        return text.into();
    }
    let replacement = |c| if c == '\t' { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unsafe_to_print(c) { replacement(c) } else { c }).collect()
}

/// Escapes the characters that JSON and YAML allow in strings but that a terminal would obey.
pub fn escaped(text: String) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text;
    }
    let is_kept = |c: char| !is_unsafe_to_print(c) || c == '\n' || c == '\t';
    text.chars().map(|c| if is_kept(c) { c.into() } else { format!("\\u{:04x}", u32::from(c)) }).collect()
}

/// Control characters, and those that reorder text.
fn is_unsafe_to_print(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
