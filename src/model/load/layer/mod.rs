//! One file of a chain: its top-level keys, and its entries by name.

mod cache;
mod reparse;

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::cache::Cache;
use super::outline::{self, Outline, Span};
use crate::diagnostic::Diagnostic;
use crate::model::ModelText;
use crate::model::cost::memory::MemoryTables;
use crate::model::schema::entry::Entry;
use crate::model::schema::ports::PortNames;
use crate::model::schema::spelling;
use crate::units::{Line, Name};
use crate::yaml::{self, Document, FORMS_KEY, Value};

/// Fewer entries than this are parsed sooner than threads start.
const PARALLEL_ENTRIES: usize = 200;

/// A file whose top-level keys are parsed. Its entries wait until the chain's ports are known.
pub struct Draft {
    pub source: ModelText,
    /// A map.
    pub keys: Value,
    pub warnings: Vec<Diagnostic>,
    key_lines: Vec<(Name, Line)>,
    spans: Vec<Span>,
    /// The entries, if the file had to be parsed as a whole.
    parsed: Option<Vec<Value>>,
    /// What an earlier run found in the entries.
    digest: Option<cache::Digest>,
}

impl Draft {
    pub fn read(source: ModelText) -> Result<Self, Diagnostic> {
        if !has_anchor(&source.text)
            && let Some(outline) = Outline::scan(&source.text)
            && let Ok(header) = yaml::parse(&outline.header)
            && header.root.get(FORMS_KEY).is_some_and(Value::is_null)
        {
            let key_lines = key_lines(&header, &outline.header);
            let spans = outline.entries;
            return Ok(Self {
                source,
                keys: header.root,
                warnings: Vec::new(),
                key_lines,
                spans,
                parsed: None,
                digest: None,
            });
        }
        Self::read_whole(source)
    }

    pub fn read_whole(source: ModelText) -> Result<Self, Diagnostic> {
        let document = yaml::parse(&source.text).map_err(|error| error.in_file(&source.name))?;
        let (key_lines, spans) = (key_lines(&document, &source.text), outline::spans_of(&document, &source.text));
        let mut draft =
            Self { source, keys: document.root, warnings: Vec::new(), key_lines, spans, parsed: None, digest: None };
        let Some(keys) = draft.keys.as_mapping_mut() else {
            let cause =
                "this is no machine model: it needs the keys `isa`, `ports` and `instruction_forms`, or `extends`";
            return Err(Diagnostic::error(cause).in_file(draft.source.name));
        };
        draft.parsed = Some(match keys.shift_remove(FORMS_KEY) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Sequence(entries)) if entries.len() == draft.spans.len() => entries,
            Some(_) => return Err(draft.at(FORMS_KEY, Diagnostic::error("instruction_forms must be a list"))),
        });
        Ok(draft)
    }

    /// Places `diagnostic` on the line of a top-level key.
    pub fn at(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        let line = self.key_lines.iter().find(|(name, _)| name == key).map(|&(_, line)| line);
        Diagnostic { line, ..diagnostic.in_file(&self.source.name) }
    }

    pub fn unknown_words(&self, ports: &PortNames) -> Vec<Diagnostic> {
        [spelling::unknown_in_header(self), spelling::undeclared_ports(self, |port| ports.knows(port))].concat()
    }

    pub fn warn(&mut self, key: &str, message: String) {
        self.warnings.push(self.at(key, Diagnostic::warning(message)));
    }
}

/// An alias may lead from one entry to another, so that they cannot be parsed alone.
fn has_anchor(text: &str) -> bool {
    let text = text.as_bytes();
    memchr::memchr_iter(b'&', text).any(|at| text.get(at + 1).is_some_and(|next| !next.is_ascii_whitespace()))
}

fn key_lines(document: &Document, text: &str) -> Vec<(Name, Line)> {
    let mut line = 0;
    let mut counted = 0;
    let place = |(key, offset): &(Name, usize)| {
        let end = counted.max(*offset);
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..end]).count();
        counted = end;
        (key.clone(), Line::from_index(line))
    };
    document.keys.iter().map(place).collect()
}

#[derive(Clone, Debug)]
struct Slot {
    span: Span,
    /// The entry is known to have no fault, so it need not be parsed for warnings.
    sound: bool,
    entry: OnceLock<Result<Arc<Entry>, String>>,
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
    outlined: bool,
    slots: Vec<Slot>,
    by_name: Arc<FxHashMap<Name, SmallVec<[u32; 4]>>>,
}

impl Layer {
    /// A bundled file's entries are parsed when first used; a user's now, so that no error is found late.
    pub fn new(mut draft: Draft, ports: &Arc<PortNames>) -> Result<Self, Diagnostic> {
        let text = &draft.source.text;
        let parse = |span: &Span| parse_alone(&text[span.bytes.clone()], ports).map(OnceLock::from);
        let entries: Option<Vec<_>> = match &draft.parsed {
            Some(values) => Some(values.iter().map(|value| Entry::read(value, ports).map(Arc::new).into()).collect()),
            None if draft.source.bundled || draft.digest.is_some() => {
                Some(draft.spans.iter().map(|_| OnceLock::new()).collect())
            }
            None if draft.spans.len() < PARALLEL_ENTRIES => draft.spans.iter().map(parse).collect(),
            None => draft.spans.par_iter().map(parse).collect(),
        };
        let Some(entries) = entries else {
            // Either the scan cut the text wrongly or it has an error, whose position the whole document tells.
            return Self::new(Draft { warnings: draft.warnings, ..Draft::read_whole(draft.source)? }, ports);
        };
        let memory = MemoryTables::read(&mut draft, ports);
        let unknown_words = if draft.source.bundled { Vec::new() } else { draft.unknown_words(ports) };
        let mut layer = Self {
            source: draft.source,
            memory,
            ports: ports.clone(),
            key_warnings: draft.warnings,
            unknown_words,
            outlined: draft.parsed.is_none(),
            slots: draft
                .spans
                .into_iter()
                .zip(entries)
                .map(|(span, entry)| Slot { span, sound: false, entry })
                .collect(),
            by_name: Arc::default(),
        };
        match draft.digest {
            Some(digest) => layer.take_in(digest),
            None => layer.by_name = layer.index_names().into(),
        }
        Ok(layer)
    }

    fn index_names(&self) -> FxHashMap<Name, SmallVec<[u32; 4]>> {
        let mut by_name: FxHashMap<Name, SmallVec<[u32; 4]>> = FxHashMap::default();
        by_name.reserve(self.slots.len().min(1700));
        for (index, slot) in (0..).zip(&self.slots) {
            let mut add = |name: &str| match by_name.get_mut(name) {
                Some(indices) if indices.last() == Some(&index) => {}
                Some(indices) => indices.push(index),
                None => drop(by_name.insert(name.into(), smallvec::smallvec![index])),
            };
            match slot.entry.get().is_none().then(|| outline::plain_names(self.text(index).1)).flatten() {
                Some(names) => names.for_each(add),
                None => self.entry(index).into_iter().flat_map(|entry| &entry.names).for_each(|name| add(name)),
            }
        }
        by_name
    }

    pub fn text(&self, index: u32) -> (Line, &str) {
        let span = &self.slots[index as usize].span;
        (span.line, &self.source.text[span.bytes.clone()])
    }

    fn entry(&self, index: u32) -> Result<&Entry, &String> {
        let parse = || parse_alone(self.text(index).1, &self.ports).unwrap_or_else(|| Err("invalid YAML".into()));
        self.slots[index as usize].entry.get_or_init(parse).as_deref()
    }

    pub fn lists(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// On 32-bit Arm, `vmlal` also stands for `vmlal.s16` and the like.
    pub fn lists_any_type(&self, name: &str) -> bool {
        self.lists(name) || self.typed_names(name).next().is_some()
    }

    pub fn typed_names(&self, name: &str) -> impl Iterator<Item = &str> {
        self.names().filter(move |listed| listed.strip_prefix(name).is_some_and(|types| types.starts_with('.')))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(Name::as_str)
    }

    /// The usable entries for a lower-case name, in the order of the file.
    pub fn named(&self, name: &str) -> impl Iterator<Item = (u32, &Entry)> + use<'_> {
        self.by_name.get(name).into_iter().flatten().filter_map(|&index| Some((index, self.entry(index).ok()?)))
    }

    pub fn entries(&self) -> impl Iterator<Item = (u32, &Entry)> {
        (0..self.slots.len() as u32).filter_map(|index| Some((index, self.entry(index).ok()?)))
    }

    /// What reading the file found. This parses every entry that is not known to be sound.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = [&self.key_warnings[..], &self.unknown_words].concat();
        for (index, _) in (0..).zip(&self.slots).filter(|(_, slot)| !slot.sound) {
            let messages = self.entry(index).map_or_else(std::slice::from_ref, |entry| &entry.repairs);
            warnings.extend(messages.iter().map(|message| self.at_entry(index, Diagnostic::warning(message))));
        }
        warnings
    }

    /// Places `diagnostic` on the first line of an entry.
    pub fn at_entry(&self, index: u32, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.in_file(&self.source.name).on_line(self.text(index).0)
    }
}

/// `None` if `text` is not a YAML list of one item.
fn parse_alone(text: &str, ports: &PortNames) -> Option<Result<Arc<Entry>, String>> {
    match yaml::parse(text).ok()?.root.as_sequence()?.as_slice() {
        [value] => Some(Entry::read(value, ports).map(Arc::new)),
        _ => None,
    }
}
