//! Rows to items: headings, instructions, and the bytes and relocations that continue them.

use super::doubts::{Doubt, has_address_inside, is_surely_source};
use super::layout::{Layout, bracketed_name, file_format, is_heading};
use super::listed::{Listed, Relocation};
use super::row::{Row, hex, is_margin};
use super::row_of;
use crate::kernel::item::{Item, Kind, Written, column_of_tail, first_word};
use crate::kernel::symbols::is_local;
use crate::units::Line;

/// The most bytes that an instruction of any ISA takes. Rows are scanned before their ISA is known.
const LONGEST_INSTRUCTION: u64 = 15;

/// perf's instructions start further right than this, unless a web page has collapsed the spaces.
const LEAST_PERF_INDENT: u32 = 6;

#[derive(Default)]
pub struct Scanned<'a> {
    pub items: Vec<Item<'a>>,
    pub mach_o: bool,
    /// Lines that are surely source code stand between the instructions.
    pub shows_source: bool,
}

struct Scanner<'a> {
    layout: Layout,
    done: Scanned<'a>,
    function: &'a str,
    /// The first item after the last heading.
    block_start: usize,
    /// The heat of the items since then is in counts of samples, not in percent.
    has_counts: bool,
    /// The address of the function's last row or else of its heading, and the column of its colon.
    last_row: Option<(u64, Option<usize>)>,
    /// Some instruction of this function has been seen.
    in_code: bool,
    /// A line of source has been seen since the function's last instruction.
    after_source: bool,
    /// Instructions come with machine code, so `a: u32` is a line of source.
    shows_bytes: bool,
    /// Headings are in brackets or in words, so `fail:` is a line of source.
    has_own_headings: bool,
    /// objdump's tables of symbols and relocations, whose rows start with addresses too, may come next.
    in_tables: bool,
    /// The rows come from gdb's `disassemble`.
    from_gdb: bool,
    /// Where perf's instructions start.
    indent: Option<u32>,
}

pub fn scan(text: &str, layout: Layout) -> Scanned<'_> {
    let mut scanner = Scanner {
        layout,
        done: Scanned::default(),
        function: "",
        block_start: 0,
        has_counts: false,
        last_row: None,
        in_code: false,
        after_source: false,
        shows_bytes: false,
        has_own_headings: layout == Layout::Perf,
        in_tables: false,
        from_gdb: false,
        indent: None,
    };
    let mut lines = text.lines().enumerate();
    while let Some((index, line)) = lines.next() {
        if is_heading(line) {
            scanner.heading(Line::from_index(index), line);
            continue;
        }
        if layout == Layout::Perf && scanner.indent.is_none() {
            let block = std::iter::once(line).chain(lines.clone().map(|(_, line)| line));
            scanner.indent = Some(perf_indent(block.take_while(|line| !is_heading(line))));
        }
        scanner.line(Line::from_index(index), line);
    }
    scanner.close_block();
    scanner.done
}

/// The column of the first row that is surely an instruction; 0 if there is none. It depends on the function's size.
fn perf_indent<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let mut rows = lines.map(|line| Row::split_as(line, Layout::Perf));
    let is_sure = |row: &Row| row.has_arrow || row.heat.is_some() || row.bytes.len() > 2;
    rows.find(|row| is_sure(row) && row.text.starts_with(char::is_alphabetic)).map_or(0, |row| row.indent)
}

impl<'a> Scanner<'a> {
    fn push(&mut self, line: Line, kind: Kind<'a>) {
        self.done.items.push(Item { line, kind });
    }

    fn heading(&mut self, line: Line, text: &'a str) {
        self.close_block();
        self.done.mach_o |= text.contains("file format mach-o") || text.contains("__TEXT,");
        self.in_tables = file_format(text).is_some();
        self.from_gdb = text.contains("Dump of assembler code");
        self.has_own_headings |= self.from_gdb || self.in_tables;
        self.indent = None;
        self.shows_bytes = false;
        self.start_function("");
        self.push(line, Kind::AddressSpace);
        if let Some((_, name)) = text.split_once("code for function ") {
            self.enter(line, name.trim_end().trim_end_matches(':'));
        }
    }

    /// Turns counts of samples into percentages of their function's, as perf does.
    fn close_block(&mut self) {
        if self.has_counts {
            let rows = self.done.items[self.block_start..].iter_mut().filter_map(row_of);
            let heats: Vec<_> = rows.filter_map(|(_, listed)| listed.heat.as_mut()).collect();
            let total = heats.iter().map(|heat| **heat).sum::<f32>().max(1.0);
            for heat in heats {
                *heat = (*heat / total * 10_000.0).round() / 100.0;
            }
        }
        self.block_start = self.done.items.len();
        self.has_counts = false;
    }

    fn start_function(&mut self, name: &'a str) {
        self.function = name;
        self.last_row = None;
        self.in_code = false;
        self.after_source = false;
    }

    fn enter(&mut self, line: Line, function: &'a str) {
        self.start_function(function);
        self.in_tables = false;
        self.push(line, Kind::Function(function));
    }

    fn line(&mut self, line: Line, whole: &'a str) {
        let row = Row::split_as(whole, self.layout);
        let text = row.text.trim_end_matches(|c| c != ':' && is_margin(c));
        if self.names_place(line, whole, &row, text) {
            return;
        }
        if text.is_empty() || is_relocation(text) {
            return self.continue_row(&row, text);
        }
        // With `-l`, perf first ranks the lines of source, as in `61.27 hot.c:6`.
        let ranks_line = row.heat.is_some() && row.address.is_none() && text.contains(':') && !text.contains(' ');
        if ranks_line || self.in_tables && row.colon.is_none() && row.place.is_none() {
            return;
        }
        let doubt = self.doubt(whole, &row, text);
        match doubt {
            None => {
                self.done.shows_source |= self.after_source;
                self.shows_bytes |= !row.bytes.is_empty() && !text.starts_with('.');
                self.has_counts |= row.is_count;
                self.in_code = true;
                self.last_row = row.address.map(|address| (address, row.colon));
            }
            Some(Doubt::Elision | Doubt::Unsplit) => {}
            Some(_) if text.split_ascii_whitespace().all(|word| word.len() == 2 && hex(word).is_some()) => return,
            Some(_) if is_surely_source(text) => {
                // llvm-objdump's source and HotSpot's remarks are comments, and so cannot be taken for code.
                let is_inside = self.in_code || !self.function.is_empty();
                self.after_source |= is_inside && !text.starts_with([';', '-']) && !text.ends_with("():");
                return;
            }
            Some(_) if self.function.is_empty() && !self.in_code && self.layout == Layout::Addressed => return,
            Some(_) => {}
        }

        let mut listed = Listed::new(line);
        listed.doubt = doubt;
        listed.heat = row.heat;
        listed.from_gdb = self.from_gdb;
        if doubt.is_none() {
            listed.address = row.address;
        }
        let column = column_of_tail(whole, row.text.len());
        listed.bytes = row.bytes;
        let (text, relocation) = split_inline_relocation(text);
        listed.relocation = relocation;
        self.push(line, Kind::Instruction(Written { text: text.into(), column, listed: Some(Box::new(listed)) }));
    }

    /// Takes note of the function or label that the line names, and tells whether that is all it holds.
    fn names_place(&mut self, line: Line, whole: &'a str, row: &Row<'a>, text: &'a str) -> bool {
        if let Some(place) = row.place {
            if text.is_empty() && row.bytes.is_empty() {
                self.has_own_headings = true;
                match inner_label(place, self.function) {
                    Some(label) if self.layout == Layout::Addressed => self.push(line, Kind::Label(label.into())),
                    _ => self.enter(line, place),
                }
                self.last_row = row.address.map(|address| (address, None));
                return true;
            }
            let function = place.rsplit_once('+').map_or(place, |(function, _)| function);
            if !function.is_empty() && !function.starts_with('-') && function != self.function {
                self.enter(line, function);
            }
            return false;
        }
        let name = if let Some(name) = bracketed_name(text) {
            self.has_own_headings = true;
            name
        } else if let Some((address, name)) = text.strip_suffix(">:").and_then(|text| text.split_once(" <"))
            && hex(address.rsplit(' ').next().unwrap_or(address)).is_some()
        {
            self.has_own_headings = true;
            self.enter(line, name);
            return true;
        } else if !self.has_own_headings
            && let Some(name) = plain_heading(whole).or_else(|| java_method(text))
        {
            name
        } else {
            return false;
        };
        if is_local(name, self.done.mach_o) && name != ".text" {
            self.push(line, Kind::Label(name.into()));
        } else {
            self.enter(line, name);
        }
        true
    }

    /// Adds more bytes, or a relocation, to the last instruction.
    fn continue_row(&mut self, row: &Row, text: &'a str) {
        if let Some((_, last)) = self.done.items.last_mut().and_then(row_of) {
            last.bytes.extend_from_slice(&row.bytes);
            last.relocation = Relocation::parse(row.address, text).or(last.relocation.take());
        }
    }

    /// `None` if the row is surely an instruction.
    fn doubt(&self, whole: &str, row: &Row, text: &str) -> Option<Doubt> {
        if text == "..." || text == "…" {
            return Some(Doubt::Elision);
        }
        match self.layout {
            Layout::Perf => {
                let indent = self.indent.unwrap_or(0);
                let lines_up = row.indent == indent;
                if row.has_arrow || row.heat.is_some() || lines_up && (row.address.is_some() || !row.bytes.is_empty()) {
                    None
                } else if lines_up || indent == 0 && !self.function.is_empty() {
                    Some(Doubt::Aligned)
                } else if row.indent + 2 == indent && indent > LEAST_PERF_INDENT {
                    Some(Doubt::Stray)
                } else {
                    Some(Doubt::Misaligned)
                }
            }
            Layout::Unaddressed => {
                let is_indented = whole.starts_with([' ', '\t']) && !is_surely_source(text);
                (row.bytes.is_empty() && (self.shows_bytes || !is_indented)).then_some(Doubt::Stray)
            }
            Layout::Addressed | Layout::Dotnet { .. } => {
                let Some(address) = row.address else {
                    let is_perf_source = row.heat.is_none() && whole.trim_start().starts_with(':');
                    return Some(if !is_perf_source && has_address_inside(text) {
                        Doubt::Unsplit
                    } else {
                        Doubt::Stray
                    });
                };
                // A label of the source, such as `1:` or `a:`, is out of order and out of line.
                let is_out_of_order = |last: u64| {
                    let reach = if self.in_code { LONGEST_INSTRUCTION } else { 0 };
                    address < last || address - last > reach && !whole.starts_with(' ')
                };
                let is_label = self.last_row.is_some_and(|(last, colon)| row.colon != colon && is_out_of_order(last));
                let has_columns = row.heat.is_some() || row.place.is_some() || !row.bytes.is_empty();
                let is_short = address <= 0xfff && row.colon.is_some();
                let may_be_source = is_short && (self.shows_bytes || is_label || is_surely_source(text));
                (may_be_source && !has_columns).then_some(Doubt::Stray)
            }
        }
    }
}

/// NASM keeps its local labels as symbols, `f.loop` or `..@12.end`, and objdump gives each a heading. But `f.cold` and
/// `f.part.0` are functions that a compiler has split off.
fn inner_label<'a>(heading: &'a str, function: &str) -> Option<&'a str> {
    if heading.starts_with("..@") {
        return Some(heading);
    }
    let label = heading.strip_prefix(function).filter(|label| label.starts_with('.') && !function.is_empty())?;
    let is_split_off = label.split('.').any(|part| part == "cold" || part.parse::<u64>().is_ok());
    (!is_split_off).then_some(label)
}

/// The name in otool's and dumpbin's `_hash:`, Compiler Explorer's `hash(int):` or lldb's ``a.out`hash:``.
fn plain_heading(line: &str) -> Option<&str> {
    if line.starts_with([' ', '\t', '-', ';', '#']) {
        return None;
    }
    let name = line.trim_end().strip_suffix(':')?;
    if let Some((_, function)) = name.split_once('`') {
        return Some(function);
    }
    (!name.is_empty() && (!name.contains(' ') || name.contains('('))).then_some(name)
}

/// The method in JMH's `c2, level 4, demo.Hash::fold, version 3`, or in HotSpot's `# {method} {0x…} 'fold' '()I' in …`.
fn java_method(text: &str) -> Option<&str> {
    if text.starts_with("# {method}") {
        text.split('\'').nth(1)
    } else if text.contains(", level ") {
        text.split(", ").nth(2)
    } else {
        None
    }
}

fn is_relocation(text: &str) -> bool {
    let kind = first_word(text).0;
    kind.starts_with("R_") || kind.starts_with("IMAGE_REL_") || kind.contains("_RELOC_")
}

/// With `-w`, objdump puts the relocation on the instruction's own line, after a tab.
fn split_inline_relocation(text: &str) -> (&str, Option<Relocation<'_>>) {
    for (tab, _) in text.match_indices('\t') {
        let rest = text[tab..].trim_start();
        let (address, entry) = match rest.split_once(": ") {
            Some((address, entry)) if hex(address).is_some() => (hex(address), entry),
            _ => (None, rest),
        };
        if is_relocation(entry) && entry.contains(char::is_whitespace) {
            return (text[..tab].trim_end(), Relocation::parse(address, entry));
        }
    }
    (text, None)
}
