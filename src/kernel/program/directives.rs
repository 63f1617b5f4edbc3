//! Follows the directives and comments among the instructions.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Builder, Cache, Label, MAX_INSTRUCTIONS, Node, Table, WaitingLabel, statement, unreadable};
use crate::diagnostic::Diagnostic;
use crate::isa::Mode;
use crate::kernel::cfg::NodeId;
use crate::kernel::constants::Assignment;
use crate::kernel::directives;
use crate::kernel::encoded::Encoded;
use crate::kernel::markers::{Marker, latency_in_comment};
use crate::kernel::position::string_literal;
use crate::kernel::sections::Contents;
use crate::kernel::spans::is_symbol_char;
use crate::kernel::symbols::abbreviate;
use crate::units::{Cycles, Line, Name};

/// This is far above the latency of any memory, and low enough for the simulation to finish.
const MAX_LATENCY: u32 = 10_000;

impl Builder<'_> {
    pub(super) fn comment(&mut self, line: Line, text: &str) {
        self.program.markers.extend(Marker::in_comment(text, line, self.program.nodes.len()));
        let Some(argument) = latency_in_comment(text) else { return };
        let cycles = argument.parse::<u32>().ok().filter(|&cycles| cycles <= MAX_LATENCY);
        self.latency = cycles.map(|cycles| Cycles(cycles.into()));
        if cycles.is_none() && !argument.is_empty() {
            let message = format!("LLVM-MCA-LATENCY takes a whole number up to {MAX_LATENCY}, or nothing");
            self.program.warnings.push(Diagnostic::error(message).on_line(line));
        }
    }

    pub(super) fn directive(&mut self, line: Line, text: &str) {
        let (name, arguments) = directives::split_name(text);
        let name = Name::from(name).to_ascii_lowercase();
        match name.as_str() {
            ".file" => self.lines.file(arguments),
            ".loc" => self.lines.locate(arguments),
            ".cfi_endproc" | ".size" => self.lines.end_function(),
            ".type" | ".globl" | ".global" | ".weak" => {
                self.program.declared.insert(arguments.split(',').next().unwrap_or("").trim().trim_matches('"').into());
            }
            directives::UNREAD => self.unread(line, arguments),
            directives::UNREAD_FILE => {
                let file = abbreviate(arguments);
                let message = format!("`{file}` is not read, so any code, macros and names in it are left out");
                self.program.warnings.push(Diagnostic::warning(message).on_line(line));
                self.unread_file.get_or_insert(file);
                self.cache = Cache::new(&self.reader);
            }
            name if directives::is_data(name) => self.data(line, name, text, arguments),
            name if directives::is_inert(name) => {
                let assignment = Assignment::parse(name, arguments);
                self.reader.directive(name, arguments);
                if assignment.is_some() || self.reader != self.cache.reader {
                    self.cache = Cache::new(&self.reader);
                }
                match assignment {
                    Some(assignment) => self.assign(line, assignment),
                    None => self.program.sections.directive(name, arguments),
                }
            }
            _ => self.unknown_directive(line, name, text),
        }
    }

    fn assign(&mut self, line: Line, assignment: Assignment) {
        let Assignment { name, value, .. } = assignment;
        if matches!(value, "." | "$") {
            self.label(line, name, false);
        } else if value.chars().all(is_symbol_char) && self.program.definitions.constants.evaluate(value).is_none() {
            self.other_names.push((name.into(), value.into()));
        }
        self.program.definitions.constants.assign(assignment, self.locations.next().flatten());
    }

    /// A statement that depends on a part of NASM's or MASM's macro language that is not followed.
    fn unread(&mut self, line: Line, arguments: &str) {
        let Some((cause, text)) = string_literal(arguments) else { return };
        let statement = statement(line, text, unreadable(text.trim_start()), None);
        let problem = Some(Box::new(Diagnostic::error(cause).on_line(line)));
        self.push(Node { statement, section: self.program.sections.current(), listed: None, data: None, problem });
    }

    /// Puts a label beside each one that `.set` gave another name.
    pub(super) fn add_other_names(&mut self) {
        if self.other_names.is_empty() {
            return;
        }
        let labels = &mut self.program.labels;
        let mut places: FxHashMap<Name, NodeId> = labels.iter().map(|label| (label.name.clone(), label.node)).collect();
        for (name, original) in self.other_names.drain(..) {
            if let Some(&node) = places.get(&original) {
                places.insert(name.clone(), node);
                labels.push(Label { name, node, heading: false, line: None });
            }
        }
        labels.sort_by_key(|label| label.node);
    }

    /// It may be a misspelt directive or a macro that was never defined, so in a loop it counts as a guess.
    fn unknown_directive(&mut self, line: Line, name: Name, text: &str) {
        let section = self.program.sections.current();
        if matches!(self.program.sections.contents(section), Contents::Data | Contents::Metadata) {
            return;
        }
        let message =
            format!("unknown directive `{}`: any instructions that it stands for are left out", abbreviate(&name));
        if self.unknown_directives.insert(name) {
            self.program.warnings.push(Diagnostic::warning(message).on_line(line));
        }
        let statement = statement(line, text, unreadable(text), None);
        self.push(Node { statement, section, listed: None, data: Some(SmallVec::new()), problem: None });
    }

    /// The bytes that a directive of integers gives, if all are known.
    fn bytes_of(&self, name: &str, arguments: &str) -> Option<SmallVec<[u8; 8]>> {
        let mut bytes = SmallVec::new();
        for argument in arguments.split(',') {
            let value = self.program.definitions.constants.evaluate(argument)?;
            let little_endian = value.to_le_bytes();
            let is_thumb = matches!(self.reader.mode(), Mode::Compressed(_));
            match name {
                ".inst.n" | ".inst" if is_thumb && value <= 0xffff => bytes.extend_from_slice(&little_endian[..2]),
                // Thumb has the upper halfword first.
                ".inst.w" | ".inst" if is_thumb => bytes.extend([2, 3, 0, 1].map(|index| little_endian[index])),
                ".inst.w" | ".inst" => bytes.extend_from_slice(&little_endian[..4]),
                _ => {
                    let size = directives::integer_bytes(name, self.reader.lexical().word_bytes)?;
                    bytes.extend_from_slice(&little_endian[..size]);
                }
            }
        }
        Some(bytes)
    }

    /// Adds the local labels among a data directive's `arguments` to the table that it starts or continues.
    fn note_table(&mut self, arguments: &str) {
        let section = self.program.sections.current();
        let entries: Vec<Name> = arguments.split(',').filter_map(table_entry).map(Name::from).collect();
        if let Some(waiting) = self.waiting.get_mut(&section) {
            if let Some(WaitingLabel { name, .. }) = waiting.last() {
                self.in_table = !entries.is_empty();
                if self.in_table {
                    let before = NodeId::new(self.program.nodes.len());
                    self.program.tables.push(Table { name: name.clone(), before, entries: Vec::new() });
                }
            }
            if self.program.sections.contents(section) == Contents::Data {
                waiting.clear();
            }
        }
        if self.in_table
            && let Some(table) = self.program.tables.last_mut()
        {
            table.entries.extend(entries);
        }
    }

    fn data(&mut self, line: Line, name: &str, text: &str, arguments: &str) {
        let section = self.program.sections.current();
        if name.starts_with(".inst") {
            self.program.sections.note_instruction();
        }
        let contents = self.program.sections.contents(section);
        if contents == Contents::Metadata {
            return;
        }
        let size = directives::integer_bytes(name, self.reader.lexical().word_bytes);
        self.note_table(if size.is_some() { arguments } else { "" });
        if contents != Contents::Data && self.program.nodes.len() < MAX_INSTRUCTIONS {
            let bytes = self.bytes_of(name, arguments);
            if bytes.is_some() {
                let node = self.program.nodes.len();
                let is_code = name.starts_with(".inst");
                self.encoded.push(Encoded { node, mode: self.reader.mode(), is_code });
            }
            let data = Some(bytes.unwrap_or_default());
            let message = format!("`{name}` puts raw bytes among the instructions; what they do is not analysed");
            let problem = Some(Box::new(Diagnostic::warning(message).on_line(line)));
            let statement = statement(line, text, unreadable(text), None);
            self.push(Node { statement, section, listed: None, data, problem });
        }
    }
}

/// The local label that a table's `value` starts with, as in `.L5-.L4` or `(8f - table) / 2`.
fn table_entry(value: &str) -> Option<&str> {
    let name = value.trim_start_matches(['(', ' ', '\t']).split(|c| !is_symbol_char(c)).next()?;
    let is_numeric = name.strip_suffix(['b', 'f']).is_some_and(|number| number.parse::<u32>().is_ok());
    (is_numeric || name.starts_with(['.', 'L'])).then_some(name)
}
