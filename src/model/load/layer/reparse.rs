//! A layer for an edited text, at the cost of parsing only the entries around the change.

use std::sync::OnceLock;

use super::{Layer, Slot, has_anchor, parse_alone};
use crate::diagnostic::Diagnostic;
use crate::model::ModelText;
use crate::model::load::outline::{Outline, Span};
use crate::model::tools::edit::{changed_range, key_position};
use crate::units::Line;
use crate::yaml::{self, FORMS_KEY};

fn newlines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

impl Layer {
    /// `None` if the change reaches beyond the list of entries, or the entries cannot be read one by one.
    pub fn reparsed(&self, text: &str) -> Option<Result<Self, Diagnostic>> {
        let old = &*self.source.text;
        let (changed, _) = changed_range(old, text);
        // An untouched entry on each side shows whether the change still fits into the list.
        let first = self.slots.partition_point(|slot| slot.span.bytes.start <= changed.start);
        let first = first.checked_sub(1).filter(|_| self.outlined)?.saturating_sub(1);
        let after = self.slots.partition_point(|slot| slot.span.bytes.start <= changed.end);
        let end = self.slots.get(after).map_or(old.len(), |slot| slot.span.bytes.end);
        let after = self.slots.len().min(after + 1);
        let (start, line) = (self.slots[first].span.bytes.start, self.slots[first].span.line);
        let new_end = end + text.len() - old.len();
        let key = format!("{FORMS_KEY}:\n");
        let piece = format!("{key}{}", &text[start..new_end]);
        if has_anchor(&piece) {
            return None;
        }
        let in_file = |within: Line| Line::from_index((line.index() + within.index()).saturating_sub(1));
        if let Err(error) = yaml::parse(&piece) {
            // The parser's remark on where the construct began counts lines from the start of the piece.
            let message = error.message.split(", while ").next().unwrap_or_default().to_owned();
            let error = Diagnostic { line: error.line.map(in_file), message, ..error };
            return Some(Err(error.in_file(&self.source.name)));
        }
        let had_other_keys = || Outline::scan(&format!("{key}{}", &old[start..end])).is_none_or(|it| it.header != key);
        let outline = Outline::scan(&piece).filter(|outline| outline.header == key && !had_other_keys())?;

        let mut slots = self.slots[..first].to_vec();
        for span in outline.entries {
            let entry = OnceLock::from(parse_alone(&piece[span.bytes.clone()], &self.ports)?);
            let bytes = start + span.bytes.start - key.len()..start + span.bytes.end - key.len();
            slots.push(Slot { span: Span { bytes, line: in_file(span.line) }, sound: false, entry });
        }
        let names = |slot: &Slot| slot.entry.get().map(|entry| entry.as_ref().ok().map(|entry| entry.names.clone()));
        let same_names = slots[first..].iter().map(names).eq(self.slots[first..after].iter().map(names));
        let (added, removed) = (newlines(&text[start..new_end]), newlines(&old[start..end]));
        slots.extend(self.slots[after..].iter().map(|Slot { span, sound, entry }| {
            let bytes = span.bytes.start + new_end - end..span.bytes.end + new_end - end;
            Slot {
                span: Span { bytes, line: Line::from_index(span.line.index() + added - removed) },
                sound: *sound,
                entry: entry.clone(),
            }
        }));
        // Keys may follow the entries.
        let moved = |warning: &Diagnostic| match warning.line {
            Some(old) if old > line => warning.clone().on_line(Line::from_index(old.index() + added - removed)),
            _ => warning.clone(),
        };
        let mut layer = Self {
            source: ModelText { name: self.source.name.clone(), text: text.to_owned().into(), bundled: false },
            memory: self.memory.clone(),
            ports: self.ports.clone(),
            key_warnings: self.key_warnings.iter().map(moved).collect(),
            unknown_words: self.unknown_words.iter().map(moved).collect(),
            outlined: true,
            slots,
            by_name: self.by_name.clone(),
        };
        layer.by_name = if same_names { self.by_name.clone() } else { layer.index_names().into() };
        Some(Ok(layer))
    }

    /// The keys and entries that had to be skipped, each at the value at fault where that can be told.
    pub fn faults(&self) -> impl Iterator<Item = Diagnostic> {
        let entries = (0..).zip(&self.slots).filter(|(_, slot)| !slot.sound).filter_map(|(index, slot)| {
            let message = self.entry(index).err()?;
            let cause = message.split_once(": ").map_or(message.as_str(), |(_, cause)| cause);
            let first_word = cause.split(' ').next().unwrap_or_default();
            let entry = &self.source.text[slot.span.bytes.clone()];
            let likely = if cause.contains("port") { "port_pressure" } else { "operands" };
            let offset = key_position(entry, first_word).or_else(|| key_position(entry, likely)).unwrap_or(0);
            let before = &self.source.text[..slot.span.bytes.start + offset];
            let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
            let line = Line::from_index(slot.span.line.index() + newlines(&entry[..offset]));
            Some(Diagnostic::error(cause).in_file(&self.source.name).on_line(line).at_column(column as u32))
        });
        self.key_warnings.iter().cloned().chain(entries)
    }

    pub fn bytes(&self, index: u32) -> std::ops::Range<usize> {
        self.slots[index as usize].span.bytes.clone()
    }

    /// The last entry, if the entries are a block list.
    pub fn last_in_block(&self) -> Option<u32> {
        let last = self.slots.len().checked_sub(1)? as u32;
        self.text(last).1.trim_start().starts_with('-').then_some(last)
    }
}
