//! Where each row of a listing lies, and so which row a jump goes to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::doubts::falls_through;
use super::layout::Layout;
use super::listed::Listed;
use super::remarks::{is_jump, split_last_operand};
use super::row::hex;
use super::row_of;
use crate::diagnostic::Diagnostic;
use crate::isa::{Flow, Idiom, Isa, Reader};
use crate::kernel::item::{Item, Kind, Written};

const LONGEST_X86_INSTRUCTION: u64 = 15;
/// With a 32-bit distance and one prefix.
const LONGEST_X86_JUMP: u64 = 7;
/// Counted addresses start here, which leaves room for a heading such as `<main-0x40>`.
const FIRST_ADDRESS: u64 = 1 << 32;

fn is_boundary(item: &Item) -> bool {
    matches!(item.kind, Kind::AddressSpace | Kind::Function(_))
}

fn listed_of<'i, 'a>(item: &'i Item<'a>) -> Option<&'i Listed<'a>> {
    match &item.kind {
        Kind::Instruction(written) => written.listed.as_deref(),
        _ => None,
    }
}

/// For a listing with addresses: puts gdb's rows in their order, and notes where each row ends.
pub fn follow_addresses(items: &mut Vec<Item>, reader: &Reader) {
    let (mut gaps, mut start) = (Vec::new(), 0);
    for rows in items.split_mut(|item| is_boundary(item)) {
        let address = |item: &Item| listed_of(item)?.address;
        // `disassemble /m` goes by the lines of the source.
        let from_gdb = rows.iter().filter_map(listed_of).any(|listed| listed.from_gdb);
        if from_gdb && rows.iter().all(|item| address(item).is_some()) {
            rows.sort_by_key(address);
        }
        let mut next: Option<(u64, u32)> = None;
        for (index, item) in rows.iter_mut().enumerate().rev() {
            let line = item.line;
            let Some((text, listed)) = row_of(item) else { continue };
            let Some(address) = listed.address else { continue };
            listed.end = next.map(|(next, _)| next).filter(|&next| next > address);
            // Between rows that gdb prints together, only the user can have removed one.
            let is_apart = from_gdb && next.is_some_and(|(_, next_line)| next_line != line.0 + 1);
            if let Some(end) = listed.end.filter(|_| is_apart)
                && let Some(gap) = address.checked_add(longest(text, listed, reader)).filter(|&gap| gap < end)
                && falls_through(text, reader)
            {
                listed.end = Some(gap);
                gaps.push((start + index + 1, line, gap));
            }
            next = Some((address, line.0));
        }
        start += rows.len() + 1;
    }
    gaps.sort_by_key(|&(index, ..)| std::cmp::Reverse(index));
    for (index, line, address) in gaps {
        let mut listed = Listed::new(line);
        listed.address = Some(address);
        listed.fault =
            Some("gdb left out the instructions after this one; use `disassemble /s` rather than `/m`".into());
        let written = Written { text: "...".into(), column: 1, listed: Some(Box::new(listed)) };
        items.insert(index, Item { line, kind: Kind::Instruction(written) });
    }
}

/// The most bytes that a row can stand for.
fn longest(text: &str, listed: &Listed, reader: &Reader) -> u64 {
    if !listed.bytes.is_empty() {
        return listed.bytes.len() as u64;
    }
    if reader.isa() != Isa::X86 {
        return 4;
    }
    match reader.clone().instruction(listed.assembly.as_deref().unwrap_or(text), &|_| None) {
        Ok(Some(instruction)) if instruction.flow != Flow::Next => LONGEST_X86_JUMP,
        // Padding and what the linker fills in are not encoded in the shortest way.
        Ok(Some(instruction)) if instruction.idiom != Some(Idiom::Nop) && !text.contains("0x0") => {
            // Assemblers may choose a form that is a byte longer than ours, and hardly any instruction is that short.
            if instruction.code.is_empty() { LONGEST_X86_INSTRUCTION } else { instruction.code.len() as u64 + 1 }
        }
        _ => LONGEST_X86_INSTRUCTION,
    }
}

/// `hash+0x2` as a symbol and an offset.
fn split_offset(name: &str) -> (&str, i64) {
    let offset = |sign: &str| name.rsplit_once(sign).and_then(|(symbol, digits)| Some((symbol, hex(digits)? as i64)));
    offset("+0x").or_else(|| offset("-0x").map(|(symbol, offset)| (symbol, offset.wrapping_neg()))).unwrap_or((name, 0))
}

/// For a listing without addresses, whose jumps name an offset in a function: adds up the lengths of the rows.
pub fn count_addresses(items: &mut [Item], isa: Isa, layout: Layout, shows_source: bool) -> Result<(), Diagnostic> {
    // llvm-objdump shows the bytes of data even where it hides those of code.
    let has_bytes =
        items.iter_mut().filter_map(row_of).any(|(text, row)| !row.bytes.is_empty() && !text.starts_with('.'));
    if layout == Layout::Perf && (!has_bytes || items.iter().filter_map(listed_of).any(|row| row.address.is_some())) {
        return Ok(());
    }
    let has_lengths = has_bytes || isa == Isa::AArch64 && !shows_source;
    for space in items.split_mut(|item| matches!(item.kind, Kind::AddressSpace)) {
        let (mut starts, mut rows, mut next) = (FxHashMap::default(), FxHashSet::default(), FIRST_ADDRESS);
        let mut own_starts = Vec::new();
        for item in space.iter_mut() {
            if let Some(name) = heading(item) {
                let (symbol, offset) = split_offset(name);
                starts.insert(symbol.to_owned(), next.wrapping_sub(offset as u64));
                own_starts.push((symbol.to_owned(), next.wrapping_sub(offset as u64)));
            } else if let Some((_, listed)) = row_of(item) {
                rows.insert(next);
                listed.address = Some(next);
                next += if has_bytes { listed.bytes.len() as u64 } else { 4 };
                listed.end = has_lengths.then_some(next);
                // What is left of the real addresses does not agree with the counted ones.
                listed.operand_address = None;
                listed.relocation.iter_mut().for_each(|relocation| relocation.address = None);
            }
        }

        let (mut own_starts, mut function) = (own_starts.into_iter(), None);
        for item in space.iter_mut() {
            if heading(item).is_some() {
                function = own_starts.next();
            }
            let line = item.line;
            let Some((text, listed)) = row_of(item) else { continue };
            let (Some(name), Some((code, _))) = (listed.target, text.split_once('<')) else { continue };
            let (symbol, offset) = split_offset(name);
            let is_label = offset == 0 && symbol.strip_prefix('L').is_some_and(|number| number.parse::<u32>().is_ok());
            if !is_jump(code) || is_label || listed.is_relative {
                continue;
            }
            // Static functions may share a name.
            let own = function.as_ref().filter(|(own, _)| own == symbol).map(|&(_, start)| start);
            let target = own.or(starts.get(symbol).copied()).map(|start| start.wrapping_add_signed(offset));
            let is_lost = match target {
                Some(target) if has_lengths => {
                    !rows.contains(&target) && Some(target) < listed.address && own.is_some()
                }
                Some(_) => offset != 0,
                None => offset != 0 && function.is_none(),
            };
            if is_lost && listed.relocation.is_none() {
                let message = format!(
                    "the listing has no addresses, so `{name}` cannot be found in it; \
                     list the code with addresses, or open the binary itself"
                );
                return Err(Diagnostic::error(message).on_line(line));
            }
            let code = code.trim_end();
            let before = split_last_operand(code).filter(|(_, last)| hex(last).is_some()).map_or(code, |it| it.0);
            listed.assembly = Some(format!("{before} {:#x}", target.unwrap_or(0)));
        }
    }
    Ok(())
}

fn heading<'i>(item: &'i Item) -> Option<&'i str> {
    match &item.kind {
        Kind::Function(name) => Some(name),
        // `--symbolize-operands` makes labels that no offset counts from.
        Kind::Label(name) if !name.starts_with('L') => Some(name),
        _ => None,
    }
}
