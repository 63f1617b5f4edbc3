//! What .NET's JIT compiler prints with `DOTNET_JitDisasm`, and what BenchmarkDotNet's disassembler reports.

use rustc_hash::FxHashMap;

use super::listed::Listed;
use super::remarks::{is_jump, split_last_operand};
use super::row::hex;
use super::{reader_for, row_of};
use crate::isa::Assembler;
use crate::kernel::item::{Item, Kind, Source, Written, column_of_tail, first_word};
use crate::units::Line;

const JIT_HEADING: &str = "; Assembly listing for method ";
const END: &str = "; Total bytes of code";

/// If the line shows that the text is from .NET, whether its numbers are bare hexadecimal.
pub fn evidence(line: &str) -> Option<bool> {
    let line = line.trim();
    let has_shape = |start: &str, middle: &str| {
        let numbers = line.split(':').next().and_then(|label| label.strip_prefix(start)?.split_once(middle));
        numbers
            .is_some_and(|(method, block)| [method, block].iter().all(|it| it.len() > 1 && it.parse::<u32>().is_ok()))
    };
    if line.starts_with(JIT_HEADING) || has_shape("G_M", "_IG") {
        Some(false)
    } else {
        (has_shape("M", "_L") || line.starts_with(END)).then_some(true)
    }
}

/// Each row is given its index for an address, since every method has the same labels.
pub fn scan(text: &str, bare_hex: bool) -> Source<'_> {
    let mut items = Vec::new();
    let mut labels = FxHashMap::default();
    let mut in_method = false;
    let mut method = 0;
    for (index, whole) in text.lines().enumerate() {
        let line = Line::from_index(index);
        let trimmed = whole.trim();
        let code = trimmed.split(';').next().unwrap_or("").split("//").next().unwrap_or("").trim_end();
        let benchmark = trimmed.strip_prefix("; ").filter(|name| bare_hex && !in_method && name.ends_with(')'));
        if let Some(name) = trimmed.strip_prefix(JIT_HEADING).or(benchmark) {
            method += 1;
            in_method = true;
            items.push(Item { line, kind: Kind::AddressSpace });
            items.push(Item { line, kind: Kind::Function(name.split(" (").next().unwrap_or(name)) });
        } else if trimmed.starts_with(END) {
            in_method = false;
        } else if let Some(label) = code.strip_suffix(':').filter(|label| !label.contains(' ')) {
            labels.insert((method, label), index as u64);
        } else if let Some(code) = instruction(code) {
            let mut listed = Listed::new(line);
            listed.address = Some(index as u64);
            let column = column_of_tail(whole, whole.len() - whole.find(code).unwrap_or(0));
            let written = Written { text: code.into(), column, listed: Some(Box::new(listed)) };
            items.push(Item { line, kind: Kind::Instruction(written) });
        }
    }

    let mut reader = reader_for(&items);
    reader.directive(".intel_syntax", "");
    let addresses: Vec<_> = items.iter_mut().filter_map(|item| row_of(item)?.1.address).collect();
    method = 0;
    for item in &mut items {
        method += usize::from(matches!(item.kind, Kind::Function(_)));
        let Some((&mut std::borrow::Cow::Borrowed(text), listed)) = row_of(item) else { continue };
        let text = text.strip_prefix("tail.").unwrap_or(text);
        let (mnemonic, operands) = first_word(text);
        let (before, last) = split_last_operand(text).unwrap_or((text, ""));
        listed.assembly = Some(
            if is_jump(text)
                && let Some(&label) = labels.get(&(method, last))
            {
                listed.target = Some(last);
                let target = addresses.get(addresses.partition_point(|&address| address < label));
                format!("{before}{:#x}", target.unwrap_or(&label))
            } else if mnemonic == "align" {
                "nop".into()
            } else if matches!(mnemonic, "call" | "jmp" | "bl") && operands.contains([':', '.']) {
                format!("{mnemonic} {}", if operands.starts_with('[') { "qword ptr [method]" } else { "method" })
            } else if reader.isa().assemblers().contains(&Assembler::Masm) {
                in_masm_syntax(text, bare_hex)
            } else {
                text.into()
            },
        );
    }
    Source { items, reader, mach_o: false }
}

/// The instruction in a line without its comment; `None` for data, for padding of no bytes, and for a report's Markdown.
fn instruction(code: &str) -> Option<&str> {
    let (first, rest) = first_word(code);
    let is_data = first.starts_with("RWD") || matches!(first, "db" | "dw" | "dd" | "dq");
    if code.is_empty() || code.starts_with(['#', '`', '*']) || is_data {
        return None;
    }
    let has_bytes = first.len() >= 2 && first.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F'));
    let code = if has_bytes { rest } else { code };
    let (mnemonic, operands) = first_word(code);
    let pads_nothing = mnemonic == "align" && operands.starts_with("[0 ");
    if code.is_empty() || pads_nothing { None } else { Some(code) }
}

/// Gives references their size, fixed addresses a name, and hexadecimal numbers their `0x`.
fn in_masm_syntax(text: &str, bare_hex: bool) -> String {
    let text = text.replace("gword ptr", "qword ptr").replace("bword ptr", "qword ptr").replace("[reloc @", "[");
    let text = text.replace("[(reloc ", "[at_").replace("[(reloc", "[reloc").replace(")]", "]");
    let mut result = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        if word.starts_with(|c: char| c.is_ascii_digit())
            && let Some(number) = hex(word)
        {
            if result.ends_with('[') && number > u64::from(u32::MAX) {
                result += "at_";
            } else if bare_hex && !word.starts_with("0x") {
                result += "0x";
            }
        }
        result += piece;
    }
    result
}
