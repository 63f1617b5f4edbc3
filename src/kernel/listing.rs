//! Disassembly from objdump, llvm-objdump, gdb and `perf annotate` to items.

mod listed;
mod pools;

use smallvec::SmallVec;

use self::listed::Relocation;
pub use self::listed::{Listed, unlinked_variables};
use super::item::{Item, Kind, Source, Written, column_of_tail, first_word};
use crate::diagnostic::Diagnostic;
use crate::isa::{Isa, Lexical, Reader};
use crate::units::Line;

/// What perf draws before jumps, calls and returns.
const ARROWS: [char; 4] = ['↑', '↓', '→', '←'];
/// How many lines decide whether a text is a listing, and of which ISA.
const SAMPLE_LINES: usize = 2000;

/// A line of a listing, split at its columns.
#[derive(Default)]
pub struct Row<'a> {
    heat: Option<f32>,
    address: Option<u64>,
    /// gdb's `<hash+2>` or `<+2>`, without the brackets.
    place: Option<&'a str>,
    bytes: SmallVec<[u8; 16]>,
    arrow: Option<char>,
    /// The rest of the line.
    pub text: &'a str,
}

impl<'a> Row<'a> {
    pub fn split(line: &'a str) -> Self {
        let mut row = Self::default();
        let mut rest = line.trim_start();
        while let Some((heat, after)) = percentage(rest) {
            row.heat.get_or_insert(heat);
            rest = after;
        }
        rest = rest.strip_prefix("=>").unwrap_or(rest).trim_start_matches(is_margin);
        if let Some((address, place, after)) = address_column(rest) {
            (row.address, row.place) = (Some(address), place);
            rest = row.take_bytes(after.trim_start_matches(is_jump_art)).trim_start_matches(is_margin);
        }
        row.arrow = rest.chars().next().filter(|c| ARROWS.contains(c));
        row.text = rest.trim_start_matches(ARROWS).trim_start();
        row
    }

    /// Machine code comes as bytes, halfwords or words, and ends at a tab or at the mnemonic.
    fn take_bytes(&mut self, text: &'a str) -> &'a str {
        let width = first_word(text).0.len();
        let mut rest = text;
        loop {
            let (word, after) = first_word(rest);
            let is_group = word.len() == width && matches!(width, 2 | 4 | 8);
            let gap = &rest[word.len()..rest.len() - after.len()];
            // `addb` and `fadd` are hexadecimal too, but a real halfword has padding or another one after it.
            let more_code = gap.contains(" \t")
                || first_word(after).0.len() == 4 && after.as_bytes()[..4].iter().all(u8::is_ascii_hexdigit);
            let is_mnemonic =
                width == 4 && self.bytes.is_empty() && word.chars().all(char::is_alphabetic) && !more_code;
            match hex(word).filter(|_| is_group && !is_mnemonic) {
                Some(value) => self.bytes.extend_from_slice(&value.to_le_bytes()[..width / 2]),
                None => return rest,
            }
            if gap.contains('\t') {
                return after;
            }
            rest = after;
        }
    }

    /// Whether no assembler would take the line, as it would `10: nop`.
    pub fn is_surely_listed(&self) -> bool {
        let has_columns = self.heat.is_some() || self.place.is_some() || !self.bytes.is_empty();
        let names_target = self.text.contains(" <") && self.text.trim_end().ends_with('>') && !self.text.contains('#');
        self.text.starts_with(char::is_alphabetic)
            && (self.arrow.is_some() || self.address.is_some() && (has_columns || names_target))
    }
}

fn is_margin(c: char) -> bool {
    c.is_whitespace() || matches!(c, ':' | '|' | '\u{2500}'..='\u{257f}' | '▒' | '◆')
}

/// What `objdump --visualize-jumps` draws.
fn is_jump_art(c: char) -> bool {
    c.is_whitespace() || matches!(c, '|' | '/' | '\\' | '-' | '>' | '+' | ',' | '\'')
}

fn hex(text: &str) -> Option<u64> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    u64::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

fn percentage(text: &str) -> Option<(f32, &str)> {
    let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let is_decimal = number.contains('.') && !number.starts_with('.') && rest.starts_with(is_margin);
    Some((number.parse().ok().filter(|_| is_decimal)?, rest.trim_start()))
}

/// `1132:` or `0x1132 <hash+2>:`, and what follows.
fn address_column(text: &str) -> Option<(u64, Option<&str>, &str)> {
    let (address, rest) = text.split_at(text.find([':', ' '])?);
    let address = hex(address)?;
    if let Some(rest) = rest.strip_prefix(':') {
        return Some((address, None, rest));
    }
    let rest = rest.strip_prefix(" <")?;
    let ends = |&(at, _): &(usize, _)| !rest[at + 2..].starts_with(':');
    let end = rest.match_indices(">:").find(ends)?.0;
    Some((address, Some(&rest[..end]), &rest[end + 2..]))
}

fn is_heading(line: &str) -> bool {
    let line = line.trim();
    let names_format = |(file, format): (&str, &str)| {
        file.trim_end().ends_with(':') && !file.starts_with(['#', ';', '@']) && !format.contains('"')
    };
    line.starts_with("Disassembly of section ")
        || line.starts_with("Dump of assembler code ")
        || line.strip_prefix("Percent").is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '|', '│']))
        || line.contains("file format ") && line.split_once("file format ").is_some_and(names_format)
}

fn is_listing(text: &str) -> bool {
    // An assembly file may quote a listing in a comment.
    let mut in_comment = false;
    text.lines().take(SAMPLE_LINES).any(|line| {
        in_comment = (in_comment || line.trim_start().starts_with("/*")) && !line.contains("*/");
        let row = Row::split(line);
        let from_gdb = row.address.is_some() && line.trim_start_matches([' ', '=', '>']).starts_with("0x");
        !in_comment && (row.is_surely_listed() || from_gdb || is_heading(line))
    })
}

/// `text` without what a terminal or an assembler put around it.
pub fn plain(text: String) -> String {
    text
}

/// `None` if `text` is not a listing.
pub fn scan(text: &str) -> Result<Option<Source<'_>>, Diagnostic> {
    if !is_listing(text) {
        return Ok(None);
    }
    // perf's `--stdio2` gives addresses only to jump targets; the other instructions line up with its jumps.
    let indent = |line: &str, row: &Row| column_of_tail(line, row.text.len());
    let mut arrow_column = None;
    let mut scanner = Scanner::default();
    let has_arrows = text.contains(ARROWS);
    let mut lines = text.lines().enumerate();
    let mut seek_column = has_arrows;
    while let Some((index, line)) = lines.next() {
        let row = Row::split(line);
        if std::mem::take(&mut seek_column) {
            let mut rows = lines.clone().map(|(_, line)| (line, Row::split(line)));
            let found = rows.find(|(_, row)| row.arrow.is_some() && row.text.starts_with(char::is_alphabetic));
            arrow_column = found.map(|(line, row)| indent(line, &row));
        }
        let column = indent(line, &row);
        if is_heading(line) {
            seek_column = arrow_column.is_some();
            scanner.heading(Line::from_index(index), line);
        } else {
            scanner.row(Line::from_index(index), row, column, arrow_column == Some(column));
        }
    }
    let Scanner { mut items, mach_o, .. } = scanner;

    let mut written: Vec<_> = items
        .iter_mut()
        .filter_map(|item| if let Kind::Instruction(written) = &mut item.kind { Some(written) } else { None })
        .collect();
    let sample = written.iter().take(SAMPLE_LINES).map(|written| written.text.split(" <").next().unwrap_or(""));
    let reader = Reader::detect(&sample.flat_map(|text| ["\t", text, "\n"]).collect::<String>());
    written.iter_mut().for_each(|written| separate_remarks(written, reader.isa().lexical()));
    if reader.isa() == Isa::Arm {
        pools::mark_data(&mut items);
    }
    Ok(Some(Source { items, reader, mach_o }))
}

#[derive(Default)]
struct Scanner<'a> {
    items: Vec<Item<'a>>,
    mach_o: bool,
    function: &'a str,
    /// Instructions come with machine code, so `a: u32` is a line of source.
    shows_bytes: bool,
}

impl<'a> Scanner<'a> {
    fn heading(&mut self, line: Line, text: &'a str) {
        self.mach_o |= text.contains("file format mach-o") || text.contains("__TEXT,");
        self.shows_bytes = false;
        self.items.push(Item { line, kind: Kind::AddressSpace });
        if let Some((_, name)) = text.split_once("code for function ") {
            self.enter(line, name.trim_end().trim_end_matches(':'));
        }
    }

    fn enter(&mut self, line: Line, function: &'a str) {
        self.function = function;
        self.items.push(Item { line, kind: Kind::Function(function) });
    }

    fn row(&mut self, line: Line, row: Row<'a>, column: u32, lines_up: bool) {
        let text = row.text.trim_end();
        if let Some(place) = row.place {
            if text.is_empty() && row.bytes.is_empty() {
                return self.enter(line, place);
            }
            let function = place.rsplit_once('+').map_or(place, |(function, _)| function);
            if !function.is_empty() && function != self.function {
                self.enter(line, function);
            }
        }
        if let Some(label) = text.strip_prefix('<').and_then(|text| text.strip_suffix(">:")) {
            return self.items.push(Item { line, kind: Kind::Label(label.into()) });
        }
        if let Some((address, name)) = text.strip_suffix(">:").and_then(|text| text.split_once(" <"))
            && hex(address.rsplit(' ').next().unwrap_or(address)).is_some()
        {
            return self.enter(line, name);
        }
        if let Some(address) = row.address.filter(|_| text.is_empty() || is_relocation(text)) {
            if let Some(Item { kind: Kind::Instruction(Written { listed: Some(last), .. }), .. }) =
                self.items.last_mut()
            {
                last.bytes.extend_from_slice(&row.bytes);
                last.relocation = relocation(address, text).or(last.relocation.take());
            }
            return;
        }
        self.shows_bytes |= !row.bytes.is_empty();
        let looks_like_source = self.shows_bytes
            || text.is_empty()
            || text.ends_with([';', '{', ':', ','])
            || text.starts_with(['/', '#', '}']);
        if looks_like_source && row.bytes.is_empty() || row.address.is_none() && !lines_up {
            return;
        }
        let mut listed = Listed { address: row.address, heat: row.heat, ..Listed::default() };
        if row.address.is_none() && row.heat.is_none() && row.arrow.is_none() && !text.contains('%') {
            let read = Reader::detect(text).instruction(text, &|_| None);
            if !read.is_ok_and(|instruction| instruction.is_none_or(|it| !it.guessed)) {
                return;
            }
        }
        listed.bytes = row.bytes;
        if matches!(row.arrow, Some('↑' | '↓')) {
            listed.assembly = with_hex_target(text);
        }
        // With `-w`, objdump puts the relocation on the instruction's own line.
        let inline = text.rsplit_once(": R_").and_then(|(before, _)| before.rsplit_once('\t'));
        let text = inline.map_or(text, |(instruction, address)| {
            let entry = &text[instruction.len() + address.len() + 3..];
            listed.relocation = hex(address.trim()).and_then(|address| relocation(address, entry));
            instruction
        });
        let written = Written { text: text.into(), column, listed: Some(Box::new(listed)) };
        self.items.push(Item { line, kind: Kind::Instruction(written) });
    }
}

fn is_relocation(text: &str) -> bool {
    let kind = first_word(text).0;
    kind.starts_with("R_") || kind.starts_with("IMAGE_REL_") || kind.contains("_RELOC_")
}

/// `R_X86_64_PC32 total-0x4`
fn relocation(address: u64, text: &str) -> Option<Relocation<'_>> {
    let value = Some(first_word(text).1).filter(|value| !value.is_empty())?;
    let addend = |sign: &str, factor: i64| {
        let (symbol, digits) = value.rsplit_once(sign)?;
        Some((symbol, (hex(digits)? as i64).wrapping_mul(factor)))
    };
    let (symbol, addend) = addend("+0x", 1).or_else(|| addend("-0x", -1)).unwrap_or((value, 0));
    Some(Relocation { address, symbol, addend })
}

/// `jne 1132` as `jne 0x1132`.
fn with_hex_target(text: &str) -> Option<String> {
    let (before, target) = text.split_at(text.rfind([' ', '\t', ','])? + 1);
    Some(format!("{before}{:#x}", hex(target)?))
}

/// Moves `<hash+0x2>` and `# 4010 <total>` out of the text that the assembler's syntax has to cover.
fn separate_remarks(written: &mut Written<'_>, lexical: &Lexical) {
    let (std::borrow::Cow::Borrowed(text), Some(listed)) = (written.text.clone(), &mut written.listed) else { return };
    let comment = lexical.listing_comments.iter().filter_map(|opener| Some((text.find(opener)?, opener.len()))).min();
    let name = text.find('<').filter(|&at| at > 0 && comment.is_none_or(|(comment, _)| at < comment));
    if let Some((at, end)) = name.zip(text.rfind('>')).filter(|(at, end)| at < end) {
        let (code, target) = (text[..at].trim_end(), &text[at + 1..end]);
        listed.target = Some(target);
        // llvm-objdump's `--symbolize-operands` leaves only the name.
        listed.assembly = with_hex_target(code).or_else(|| Some(format!("{code} {target}")));
        written.text = text[..=end].into();
    } else if let Some((at, opener)) = comment {
        if text[..at].contains(lexical.program_counter) {
            listed.operand_address = hex(first_word(text[at + opener..].trim_start()).0.trim_start_matches('('));
        }
        written.text = text[..at].trim_end().into();
    }
}
