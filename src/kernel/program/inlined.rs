//! Finds the user's own line behind code that was inlined from a library.
//!
//! `.loc` names only the innermost line, which for `a.iter().sum()` or `std::accumulate` is in the library. The calls
//! that led there are in `.debug_info`. So the few debug sections that matter are assembled here, with the number of
//! each instruction for its address, and then read as those of a binary would be.

use std::borrow::Cow;

use gimli::{AttributeValue, Dwarf, EndianSlice, LittleEndian, SectionId};
use rustc_hash::FxHashMap;

use super::Node;
use crate::isa::evaluate;
use crate::kernel::constants::Assignment;
use crate::kernel::directives::{integer_bytes, split_name};
use crate::kernel::position::{LineTable, Position, is_library, string_bytes};
use crate::units::{Line, Name};

const SECTIONS: [SectionId; 5] = [
    SectionId::DebugInfo,
    SectionId::DebugAbbrev,
    SectionId::DebugRanges,
    SectionId::DebugRngLists,
    SectionId::DebugAddr,
];
/// The address of the first instruction. DWARF takes 0 for code that was discarded.
const FIRST_ADDRESS: i64 = 0x1000;
/// A unit names its line table, which the assembler would write. This is one without any lines.
const NO_LINES: [u8; 17] = [13, 0, 0, 0, 2, 0, 7, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0];
/// Padding in these sections is a few bytes.
const MOST_PADDING: i64 = 64;

enum Content<'a> {
    Label(Name),
    Directive(Cow<'a, str>),
}

/// What a text has of debug information.
#[derive(Default)]
pub struct DebugText<'a> {
    /// With the index of the section among [`SECTIONS`].
    contents: Vec<(usize, Content<'a>)>,
    /// Each label of the code, with the number of instructions before it.
    code_labels: Vec<(Name, usize)>,
}

/// The index of a section that is needed, from its name in ELF or in Mach-O.
pub fn section_index(name: &str) -> Option<usize> {
    let name = name.trim_start_matches(['.', '_']);
    SECTIONS.iter().position(|id| &id.name()[1..] == name)
}

impl<'a> DebugText<'a> {
    pub fn add_label(&mut self, section: usize, name: &str) {
        self.contents.push((section, Content::Label(name.into())));
    }

    pub fn add_directive(&mut self, section: usize, text: Cow<'a, str>) {
        self.contents.push((section, Content::Directive(text)));
    }

    pub fn add_code_label(&mut self, name: &str, node: usize) {
        self.code_labels.push((name.into(), node));
    }

    /// Gives each of `nodes` that is from a library the line of the user's that called it.
    pub fn find_callers(&self, nodes: &mut [Node], lines: &LineTable, word_bytes: usize) {
        let is_borrowed = |node: &Node| node.statement.source.as_ref().is_some_and(|it| it.caller.is_some());
        if self.contents.is_empty() || !nodes.iter().any(is_borrowed) {
            return;
        }
        let labels = self.code_labels.iter().map(|(name, node)| (name.as_str(), FIRST_ADDRESS + *node as i64));
        let mut values: FxHashMap<&str, i64> = labels.collect();
        // The first pass only gives the labels their values.
        self.assemble(&mut values, word_bytes);
        let sections = self.assemble(&mut values, word_bytes);
        let load = |id: SectionId| {
            let bytes: &[u8] = match SECTIONS.iter().position(|&known| known == id) {
                Some(index) => &sections[index],
                None if id == SectionId::DebugLine => &NO_LINES,
                None => &[],
            };
            gimli::Result::Ok(EndianSlice::new(bytes, LittleEndian))
        };
        // Where the information cannot be read, the instructions keep the last line of the user's before them.
        let _ = Dwarf::load(load).and_then(|dwarf| mark_calls(&dwarf, nodes, lines));
    }

    fn assemble<'s>(&'s self, values: &mut FxHashMap<&'s str, i64>, word_bytes: usize) -> [Vec<u8>; SECTIONS.len()] {
        let mut sections: [Vec<u8>; SECTIONS.len()] = Default::default();
        for (section, content) in &self.contents {
            let bytes = &mut sections[*section];
            let (name, arguments) = match content {
                Content::Label(name) => {
                    values.insert(name, bytes.len() as i64);
                    continue;
                }
                Content::Directive(text) => split_name(text),
            };
            // A name from another section is an offset into something that is not read.
            let value = |text: &str| evaluate(text, &|name| Some(values.get(name).copied().unwrap_or(0))).unwrap_or(0);
            if let Some(size) = integer_bytes(name, word_bytes) {
                for argument in arguments.split(',') {
                    bytes.extend(i128::from(value(argument)).to_le_bytes().iter().take(size));
                }
            } else if name == ".uleb128" || name == ".sleb128" {
                for argument in arguments.split(',') {
                    push_leb128(bytes, value(argument), name == ".sleb128");
                }
            } else if let Some((text, _)) = string_bytes(arguments) {
                bytes.extend(text);
                bytes.extend((name != ".ascii").then_some(0));
            } else if name == ".zero" || name == ".space" {
                bytes.resize(bytes.len() + value(arguments).clamp(0, MOST_PADDING) as usize, 0);
            } else if let Some(assignment) = Assignment::parse(name, arguments) {
                let assigned = value(assignment.value);
                values.insert(assignment.name, assigned);
            }
        }
        sections
    }
}

fn push_leb128(bytes: &mut Vec<u8>, number: i64, is_signed: bool) {
    let mut rest = if is_signed { i128::from(number) } else { i128::from(number as u64) };
    loop {
        let low = rest as u8 & 0x7f;
        rest >>= 7;
        let sign = if is_signed && low & 0x40 != 0 { -1 } else { 0 };
        if rest == sign {
            return bytes.push(low);
        }
        bytes.push(low | 0x80);
    }
}

/// An inlined call comes after those around it, so the innermost one of the user's is the last to be marked.
fn mark_calls(dwarf: &Dwarf<EndianSlice<LittleEndian>>, nodes: &mut [Node], lines: &LineTable) -> gimli::Result<()> {
    let mut headers = dwarf.units();
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let mut entries = unit.entries();
        while let Some(entry) = entries.next_dfs()? {
            let Some(AttributeValue::FileIndex(file)) = entry.attr_value(gimli::DW_AT_call_file) else { continue };
            let Some(file) = lines.file_numbered(file as u32).filter(|file| !is_library(file)) else { continue };
            let line = entry.attr_value(gimli::DW_AT_call_line).and_then(|value| value.udata_value());
            let Some(line @ 1..) = line else { continue };
            let mut ranges = dwarf.die_ranges(&unit, entry)?;
            while let Some(range) = ranges.next()? {
                let index = |address: u64| (address.saturating_sub(FIRST_ADDRESS as u64) as usize).min(nodes.len());
                let covered = index(range.begin)..index(range.end.max(range.begin));
                for source in nodes[covered].iter_mut().filter_map(|node| node.statement.source.as_mut()) {
                    if source.caller.is_some() {
                        source.caller = Some(Position { file: file.clone(), line: Line(line as u32) });
                    }
                }
            }
        }
    }
    Ok(())
}
