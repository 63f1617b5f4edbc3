//! Machine code that an assembler made of the user's text, taken back to the lines of that text.

use std::sync::Arc;

use smallvec::SmallVec;

use super::image::Section;
use super::{Binary, BinaryFile, BinaryInput, FileBytes};
use crate::diagnostic::Diagnostic;
use crate::isa::Isa;
use crate::kernel::invocation::{self, Head};
use crate::kernel::{FunctionSymbols, Invocation, Kernel, LineRanges, Loop, Position, Selection, is_marker};
use crate::units::Line;

/// What one line assembled to.
#[derive(Clone)]
pub struct WrittenLine {
    /// In its section.
    pub offset: u64,
    /// The first few. A listing does not name sections, so these tell which one is meant.
    pub bytes: SmallVec<[u8; 8]>,
    /// These three are as in a [`Statement`](crate::kernel::Statement).
    pub line: Line,
    pub origin: Option<Position>,
    pub invocation: Option<Arc<Invocation>>,
}

pub struct WrittenLines {
    pub file: String,
    /// In the order in which they were assembled.
    pub lines: Vec<WrittenLine>,
}

impl WrittenLines {
    /// Those of `section`, by their offsets.
    pub(super) fn of_section(&self, section: &Section, whole: &[u8]) -> Vec<WrittenLine> {
        let code = &whole[section.code.clone()];
        let is_here =
            |line: &&WrittenLine| code.get(line.offset as usize..).is_some_and(|it| it.starts_with(&line.bytes));
        let mut lines: Vec<WrittenLine> = self.lines.iter().filter(is_here).cloned().collect();
        // Data that happens to look like the code at its offset has fewer bytes to show for it, or came first.
        lines.sort_by_key(|line| (line.offset, line.bytes.len()));
        lines
    }
}

impl Section {
    pub fn written_at(&self, address: u64) -> Option<&WrittenLine> {
        let offset = address - self.addresses.start;
        self.written[..self.written.partition_point(|line| line.offset <= offset)].last()
    }
}

impl Kernel {
    /// The loops of `object`, which an assembler made of `text`.
    pub fn of_assembled(text: String, object: Vec<u8>, written: WrittenLines, selection: &Selection) -> Self {
        let (object, written) = (FileBytes::new(object), Arc::new(written));
        let open = |selection: &Selection| -> Result<Self, Diagnostic> {
            let file =
                BinaryFile { written: Some(written.clone()), ..BinaryFile::new(written.file.as_ref(), object.clone()) };
            let binary = Binary::open(BinaryInput { files: vec![file], ..BinaryInput::default() }, selection)?;
            let (mut loops, diagnostics) = binary.loops(0..binary.searches());
            name_after_macros(binary.isa, &mut loops);
            for found in &mut loops {
                found.respell(binary.isa);
            }
            let symbols = binary.function_names().into_iter().map(Into::into).collect();
            let function_symbols = FunctionSymbols { symbols, mach_o: false };
            Ok(Self { is_assembled: true, function_symbols, ..Self::new(binary.isa, text.clone(), loops, diagnostics) })
        };
        let regions = if selection.is_open() { marked_regions(&text) } else { Vec::new() };
        let open_regions = |first: &LineRanges, rest: &[LineRanges]| {
            let region = |lines: &LineRanges| open(&Selection { lines: Some(lines.clone()), ..selection.clone() });
            let mut all = region(first)?;
            for lines in rest {
                all.loops.append(&mut region(lines)?.loops);
            }
            Ok(all)
        };
        let opened = regions.split_first().map_or_else(|| open(selection), |(first, rest)| open_regions(first, rest));
        // Only now do the loops of macros have the names that they are shown by.
        let by_macro_name = |error: Diagnostic| {
            let mut all = open(&Selection { label: None, ..selection.clone() })?;
            all.loops.retain(|found| selection.label.is_some() && found.macro_name == selection.label);
            if all.loops.is_empty() { Err(error) } else { Ok(all) }
        };
        opened.or_else(by_macro_name).unwrap_or_else(|error| Self::refused(text.clone(), vec![error]))
    }
}

/// The lines between each pair of markers, which are comments and so leave nothing in the object.
fn marked_regions(text: &str) -> Vec<LineRanges> {
    let mut regions = Vec::new();
    let mut begin = None;
    for (index, line) in text.lines().enumerate() {
        if is_marker(line, true) {
            begin = Some(Line::from_index(index));
        } else if is_marker(line, false)
            && let Some(begin) = begin.take()
        {
            regions.push(LineRanges::from(begin..=Line::from_index(index)));
        }
    }
    regions
}

fn name_after_macros(isa: Isa, loops: &mut [Loop]) {
    let mut heads = Vec::new();
    for found in loops.iter() {
        heads.push(Head {
            label: &found.label,
            function: found.function.as_deref(),
            first: &found.body[0],
            last: &found.body[found.body.len() - 1],
        });
    }
    let names = invocation::loop_names(isa, &heads);
    for (found, name) in loops.iter_mut().zip(names) {
        found.macro_name = name;
    }
}
