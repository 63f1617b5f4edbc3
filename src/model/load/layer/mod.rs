//! One file of a chain: its memory tables, and its entries by name.

mod cache;
mod reparse;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::cache::Cache;
use super::unresolved::{Entries, Unresolved};
use crate::diagnostic::Diagnostic;
use crate::model::cost::memory::MemoryTables;
use crate::model::schema::entry::{Entry, Skipped};
use crate::model::schema::ports::PortNames;
use crate::model::{KeyText, ModelText};
use crate::units::{Line, Name};
use crate::yaml::{self, Position, Span, Value};

/// Fewer entries than this are parsed sooner than threads start.
const PARALLEL_ENTRIES: usize = 200;

/// For each name, the indices of its entries in the order of the file.
type NameIndex = FxHashMap<Name, SmallVec<[u32; 4]>>;

/// The sharing lets an edited layer keep the entries that did not change.
type ReadEntry = Result<Arc<Entry>, Arc<Skipped>>;

/// One item of `instruction_forms`, which may not have been read yet.
#[derive(Clone, Debug)]
struct Item {
    span: Span,
    /// The entry is known to have no fault, so it need not be read for warnings.
    sound: bool,
    entry: OnceLock<ReadEntry>,
}

impl Item {
    fn unread(span: Span) -> Self {
        Self { span, sound: false, entry: OnceLock::new() }
    }

    fn read(span: Span, value: &Value, ports: &PortNames) -> Self {
        Self { span, sound: false, entry: read_entry(value, ports).into() }
    }

    /// Returns `None` unless the span of `text` parses alone.
    fn parse(text: &str, span: &Span, ports: &PortNames) -> Option<Self> {
        Some(Self::read(span.clone(), &only_item(&text[span.bytes.clone()])?, ports))
    }
}

fn read_entry(value: &Value, ports: &PortNames) -> ReadEntry {
    Entry::read(value, ports).map(Arc::new).map_err(Arc::new)
}

/// Returns `None` unless `text` is a list of one item.
fn only_item(text: &str) -> Option<Value> {
    match yaml::parse(text) {
        Ok(Value::Sequence(mut items)) if items.len() == 1 => items.pop(),
        _ => None,
    }
}

#[derive(Debug)]
pub struct Layer {
    pub source: ModelText,
    pub memory: MemoryTables,
    pub ports: Arc<PortNames>,
    /// Keys whose values had to be skipped or repaired.
    key_warnings: Vec<Diagnostic>,
    /// Keys and names that mean nothing. Unlike those, they do not keep an edit from being shown.
    unknown_words: Vec<Diagnostic>,
    /// Each entry is whole lines that parse alone.
    is_split: bool,
    items: Vec<Item>,
    /// This is empty for a compiled file, which brings its own index.
    by_name: Arc<NameIndex>,
    /// Where the top-level keys stand, which is found out when one is to be shown.
    keys: OnceLock<Option<yaml::Node>>,
}

impl Layer {
    pub fn new(mut unresolved: Unresolved, ports: &Arc<PortNames>) -> Result<Self, Diagnostic> {
        let items = match &unresolved.entries {
            Entries::Compiled(compiled) => {
                let items = compiled.spans().map(Item::unread).collect();
                return Ok(Self::unindexed(unresolved, ports, items));
            }
            Entries::Parsed(values) => {
                Some(values.iter().map(|(span, value)| Item::read(span.clone(), value, ports)).collect())
            }
            Entries::Split(spans) => {
                let text = &unresolved.source.text;
                let parse = |span| Item::parse(text, span, ports);
                if spans.len() < PARALLEL_ENTRIES {
                    spans.iter().map(parse).collect()
                } else {
                    spans.par_iter().map(parse).collect()
                }
            }
        };
        let Some(items) = items else {
            // Either the text was cut wrongly or it has an error, whose position the whole document tells.
            let warnings = unresolved.warnings;
            unresolved = Unresolved::read_whole(unresolved.source)?;
            unresolved.warnings = warnings;
            return Self::new(unresolved, ports);
        };
        let mut layer = Self::unindexed(unresolved, ports, items);
        let mut by_name = NameIndex::default();
        layer.add_names(0..layer.items.len(), &mut by_name);
        layer.by_name = Arc::new(by_name);
        Ok(layer)
    }

    fn unindexed(mut unresolved: Unresolved, ports: &Arc<PortNames>, items: Vec<Item>) -> Self {
        let memory = MemoryTables::read(&mut unresolved, ports);
        let unknown_words = if unresolved.source.bundled { Vec::new() } else { unresolved.unknown_words(ports) };
        Self {
            is_split: !matches!(unresolved.entries, Entries::Parsed(_)),
            source: unresolved.source,
            memory,
            ports: ports.clone(),
            key_warnings: unresolved.warnings,
            unknown_words,
            items,
            by_name: Arc::default(),
            keys: OnceLock::new(),
        }
    }

    /// Adds the usable ones of these entries to `by_name`.
    fn add_names(&self, indices: Range<usize>, by_name: &mut NameIndex) {
        for index in indices.start as u32..indices.end as u32 {
            let Ok(entry) = self.entry(index) else { continue };
            for name in &entry.names {
                let listed = by_name.entry(name.clone()).or_default();
                if let Err(place) = listed.binary_search(&index) {
                    listed.insert(place, index);
                }
            }
        }
    }

    /// The first line of an entry, and its YAML.
    pub fn text(&self, index: u32) -> (Line, &str) {
        (Line::from_index(self.items[index as usize].span.lines_before), &self.source.text[self.bytes(index)])
    }

    /// A top-level key, or the `row` of its list, if the file has it above its entries. `depth` is this layer's.
    pub fn key_text(&self, depth: usize, key: &str, row: Option<usize>) -> Option<KeyText> {
        let text = &self.source.text[..];
        let parse = || {
            let above = match self.items.first() {
                Some(first) if self.is_split => first.span.bytes.start,
                _ => text.len(),
            };
            yaml::Node::parse(&text[..above], 3).ok()
        };
        let [name, value] = self.keys.get_or_init(parse).as_ref()?.pair(key)?;
        let (line, end, yaml) = match row {
            None => (name.position.line, value.bytes.end, text[name.bytes.start..value.bytes.end].to_owned()),
            Some(row) => {
                let row = value.item(row)?;
                let first_figure = row.pair("latency").map_or(row, |[_, latency]| latency);
                (row.position.line, first_figure.bytes.end, format!("{key}:\n- {}", &text[row.bytes.clone()]))
            }
        };
        Some(KeyText { file: depth, line, end, yaml })
    }

    pub fn bytes(&self, index: u32) -> Range<usize> {
        self.items[index as usize].span.bytes.clone()
    }

    /// The bytes of the last entry, if the entries are a block list.
    pub fn last_in_block(&self) -> Option<Range<usize>> {
        let last = self.items.last()?.span.bytes.clone();
        self.source.text[last.clone()].trim_start().starts_with('-').then_some(last)
    }

    fn entry(&self, index: u32) -> Result<&Entry, &Arc<Skipped>> {
        let read = || {
            let value = match self.source.compiled {
                Some(compiled) => compiled.item(index),
                None => only_item(self.text(index).1).unwrap_or_default(),
            };
            read_entry(&value, &self.ports)
        };
        self.items[index as usize].entry.get_or_init(read).as_deref()
    }

    fn indices_of(&self, name: &str) -> impl Iterator<Item = u32> + use<'_> {
        let compiled = self.source.compiled.map(|compiled| compiled.listing(name));
        compiled.into_iter().flatten().chain(self.by_name.get(name).into_iter().flatten().copied())
    }

    pub fn lists(&self, name: &str) -> bool {
        self.indices_of(name).next().is_some()
    }

    /// On 32-bit Arm, `vmlal` also stands for `vmlal.s16` and the like.
    pub fn lists_any_type(&self, name: &str) -> bool {
        self.lists(name) || self.typed_names(name).next().is_some()
    }

    pub fn typed_names(&self, name: &str) -> impl Iterator<Item = &str> {
        self.names().filter(move |listed| listed.strip_prefix(name).is_some_and(|types| types.starts_with('.')))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let compiled = self.source.compiled.into_iter().flat_map(|compiled| compiled.words());
        compiled.map(|name| -> &str { name }).chain(self.by_name.keys().map(Name::as_str))
    }

    /// The usable entries for a lower-case name, in the order of the file.
    pub fn named(&self, name: &str) -> impl Iterator<Item = (u32, &Entry)> + use<'_> {
        self.indices_of(name).filter_map(|index| Some((index, self.entry(index).ok()?)))
    }

    pub fn entries(&self) -> impl Iterator<Item = (u32, &Entry)> {
        (0..self.items.len() as u32).filter_map(|index| Some((index, self.entry(index).ok()?)))
    }

    /// The indices of the entries that are not known to be sound.
    fn suspects(&self) -> impl Iterator<Item = u32> {
        (0..self.items.len() as u32).filter(|&index| !self.items[index as usize].sound)
    }

    /// What reading the file found. This reads every entry that is not known to be sound.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = [&self.key_warnings[..], &self.unknown_words].concat();
        for index in self.suspects() {
            let mut warn = |message: String| warnings.push(self.at_entry(index, Diagnostic::warning(message)));
            match self.entry(index) {
                Ok(entry) => {
                    for repair in &entry.repairs {
                        warn(repair.clone());
                    }
                }
                Err(skipped) => warn(skipped.warning()),
            }
        }
        warnings
    }

    /// The keys and entries that had to be skipped, each entry's at the value that is at fault.
    pub fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = self.key_warnings.clone();
        for index in self.suspects() {
            let Err(skipped) = self.entry(index) else { continue };
            let (line, entry) = self.text(index);
            let offset = yaml::value_range(entry, skipped.key).map_or(0, |value| value.start);
            let start = self.bytes(index).start;
            let line_start = self.source.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
            let mut position = Position::of(&self.source.text[line_start..], start - line_start + offset);
            position.line = Line::from_index(line.index() + position.line.index());
            faults.push(position.place(Diagnostic::from(skipped.cause.clone()).in_file(&self.source.name)));
        }
        faults
    }

    /// Places `diagnostic` on the first line of an entry.
    pub fn at_entry(&self, index: u32, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.in_file(&self.source.name).on_line(self.text(index).0)
    }
}
