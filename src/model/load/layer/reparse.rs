//! A layer for an edited text, at the cost of parsing only the entries around the change.
//!
//! The *window* is the entries that the change touches, and one more on each side, which shows whether the change still
//! fits into the list. If a key is typed in entry 7, then entries 6 to 8 are parsed again, as a small file of their own.
//! Those before them are kept, and those after them only move.

use std::ops::Range;
use std::sync::Arc;

use super::{Item, Layer, NameIndex};
use crate::diagnostic::Diagnostic;
use crate::model::ModelText;
use crate::model::schema::FORMS_KEY;
use crate::units::{Line, Name};
use crate::yaml::{self, Span, Split};

/// The part of the old text that is parsed again.
struct Window {
    items: Range<usize>,
    bytes: Range<usize>,
    lines_before: usize,
}

fn newlines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

impl Layer {
    /// Returns `None` if the change reaches beyond the list of entries, or the entries cannot be read one by one.
    pub fn reparsed(&self, text: &str) -> Option<Result<Self, Diagnostic>> {
        let old = &*self.source.text;
        let window = self.window(yaml::changed_range(old, text).0)?;
        let new_end = window.bytes.end + text.len() - old.len();
        let (old_part, new_part) = (&old[window.bytes.clone()], &text[window.bytes.start..new_end]);
        if yaml::has_anchor(new_part) {
            return None;
        }
        let key_line = format!("{FORMS_KEY}:\n");
        let piece = format!("{key_line}{new_part}");
        let lines_in_file = |lines_in_piece: usize| (window.lines_before + lines_in_piece).saturating_sub(1);
        if let Err(mut error) = yaml::parse_piece(&piece) {
            error.line = error.line.map(|line| Line::from_index(lines_in_file(line.index())));
            return Some(Err(error.in_file(&self.source.name)));
        }
        let split = Split::at(&piece, FORMS_KEY)?;
        let old_split = Split::at(&format!("{key_line}{old_part}"), FORMS_KEY)?;
        if split.header != key_line || old_split.header != key_line {
            // The window holds top-level keys too.
            return None;
        }

        let mut items = self.items[..window.items.start].to_vec();
        for Span { bytes, lines_before } in split.items {
            let in_file = |offset: usize| window.bytes.start + offset - key_line.len();
            let span =
                Span { bytes: in_file(bytes.start)..in_file(bytes.end), lines_before: lines_in_file(lines_before) };
            items.push(Item::parse(text, &span, &self.ports)?);
        }
        let new_items = window.items.start..items.len();
        let (added_lines, removed_lines) = (newlines(new_part), newlines(old_part));
        let moved_line = |index: usize| index + added_lines - removed_lines;
        let moved_byte = |offset: usize| offset + new_end - window.bytes.end;
        items.extend(self.items[window.items.end..].iter().map(|item| {
            let Span { bytes, lines_before } = &item.span;
            let bytes = moved_byte(bytes.start)..moved_byte(bytes.end);
            Item { span: Span { bytes, lines_before: moved_line(*lines_before) }, ..item.clone() }
        }));
        // Keys may follow the entries.
        let moved_warning = |warning: &Diagnostic| match warning.line {
            Some(line) if line.index() > window.lines_before => {
                warning.clone().on_line(Line::from_index(moved_line(line.index())))
            }
            _ => warning.clone(),
        };
        let mut layer = Self {
            keys: Default::default(),
            source: ModelText::of_user(&self.source.name, text),
            memory: self.memory.clone(),
            ports: self.ports.clone(),
            key_warnings: self.key_warnings.iter().map(moved_warning).collect(),
            unknown_words: self.unknown_words.iter().map(moved_warning).collect(),
            is_split: true,
            items,
            by_name: self.by_name.clone(),
        };
        if self.names_of(window.items.clone()) != layer.names_of(new_items.clone()) {
            let mut by_name = self.index_without(window.items, new_items.len());
            layer.add_names(new_items, &mut by_name);
            layer.by_name = Arc::new(by_name);
        }
        Some(Ok(layer))
    }

    /// Returns `None` if the change starts before the first entry, or the entries do not parse alone.
    fn window(&self, changed: Range<usize>) -> Option<Window> {
        let starting_by = |offset| self.items.partition_point(|item| item.span.bytes.start <= offset);
        if !self.is_split || starting_by(changed.start) == 0 {
            return None;
        }
        let first = starting_by(changed.start).saturating_sub(2);
        let last = starting_by(changed.end);
        let end = self.items.get(last).map_or(self.source.text.len(), |item| item.span.bytes.end);
        let Span { bytes, lines_before } = &self.items[first].span;
        Some(Window {
            items: first..self.items.len().min(last + 1),
            bytes: bytes.start..end,
            lines_before: *lines_before,
        })
    }

    /// The names of each of these entries. One that was skipped has none.
    fn names_of(&self, indices: Range<usize>) -> Vec<&[Name]> {
        indices.map(|index| self.entry(index as u32).map_or(&[][..], |entry| &entry.names)).collect()
    }

    /// The index without the entries in `removed`, and with room for `added` others in their place.
    fn index_without(&self, removed: Range<usize>, added: usize) -> NameIndex {
        let mut by_name = NameIndex::clone(&self.by_name);
        by_name.retain(|_, indices| {
            indices.retain(|index| !removed.contains(&(*index as usize)));
            for index in indices.iter_mut().filter(|index| **index as usize >= removed.end) {
                *index = *index + added as u32 - removed.len() as u32;
            }
            !indices.is_empty()
        });
        by_name
    }
}
