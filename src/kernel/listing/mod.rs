//! The output of disassemblers, debuggers, profilers and JIT compilers to items.
//!
//! A listing mixes rows of code with headings, lines of source and remarks, and each tool has its own columns:
//!
//! ```text
//!     1139:  48 0f af c2   imul   %rdx,%rax         objdump: an address, then bytes
//!  70.02        18:   imul   %rdx,%rax              perf: samples, and an address only where a jump lands
//! => 0x0000555555555139 <+9>:  imul   %rdx,%rax     gdb: a marker, an address and an offset
//! ```
//!
//! `layout` decides once which family a text belongs to, and `row` splits each line at that family's columns. `scanner`
//! turns the rows into items, and marks those that might be source code. Once the sure rows have shown the instruction
//! set, `doubts` settles the marked ones: each is an instruction, is source, or is reported. `remarks` then leaves only
//! what an assembler would take, and `offsets` gives each row an address where the listing does not.

mod assembler;
mod dotnet;
mod doubts;
mod layout;
mod lengths;
mod listed;
mod offsets;
mod places;
mod pools;
mod remarks;
mod row;
mod scanner;
mod shares;
mod unlinked;

use self::layout::Layout;
pub use self::listed::Listed;
pub use self::row::Row;
pub use self::row::hex;
pub use self::shares::weigh;
pub use self::unlinked::unlinked_variables;
use super::item::{Item, Kind, Source, Written};
use crate::diagnostic::Diagnostic;
use crate::isa::Reader;

/// How many lines decide whether a text is a listing, and of which ISA.
const SAMPLE_LINES: usize = 2000;

/// `text` without what a terminal or an assembler put around it. Every line keeps its number.
pub fn plain(mut text: String) -> String {
    if text.contains("\x1b[") {
        // By lines, so that a sequence without an end cannot swallow the code after it.
        let lines: Vec<_> = text.split('\n').map(|line| anstream::adapter::strip_str(line).to_string()).collect();
        text = lines.join("\n");
    }
    assembler::source(&text).unwrap_or(text)
}

/// `None` if `text` is not a listing.
pub fn scan(text: &str) -> Result<Option<Source<'_>>, Diagnostic> {
    let Some(layout) = layout::detect(text)? else { return Ok(None) };
    if let Layout::Dotnet { bare_hex } = layout {
        return Ok(Some(dotnet::scan(text, bare_hex)));
    }
    let scanner::Scanned { mut items, mach_o, shows_source } = scanner::scan(text, layout);
    let reader = reader_for(&items);
    doubts::settle(&mut items, &reader, shows_source);
    remarks::separate(&mut items, reader.isa(), layout);
    if layout == Layout::Addressed {
        places::follow_addresses(&mut items, &reader);
    } else {
        offsets::count_addresses(&mut items, &reader, layout, shows_source)?;
    }
    if reader.isa().has_literal_pools() {
        pools::mark_data(&mut items, &reader);
    }
    Ok(Some(Source { items, reader, mach_o }))
}

/// The instruction set and syntax that the first rows of code show.
fn reader_for(items: &[Item]) -> Reader {
    let mut sample = String::new();
    let rows = items.iter().filter_map(|item| match &item.kind {
        Kind::Instruction(Written { text, listed: Some(listed), .. }) if !listed.is_stray() => Some(text),
        _ => None,
    });
    for text in rows.take(SAMPLE_LINES) {
        let code = &text[..text.find(['<', ';']).unwrap_or(text.len())];
        sample.extend(["\t", code, "\n"]);
    }
    Reader::detect(&sample)
}

/// The text of an instruction and what the listing adds to it, if `item` is one.
fn row_of<'i, 'a>(item: &'i mut Item<'a>) -> Option<(&'i mut std::borrow::Cow<'a, str>, &'i mut Listed<'a>)> {
    match &mut item.kind {
        Kind::Instruction(Written { text, listed: Some(listed), .. }) => Some((text, listed)),
        _ => None,
    }
}
