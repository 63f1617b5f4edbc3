//! In a listing without addresses, a jump names an offset in a function. This finds the row that lies there.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::layout::Layout;
use super::lengths;
use super::listed::Listed;
use super::remarks::{is_jump, split_last_operand};
use super::row::hex;
use super::row_of;
use crate::diagnostic::Diagnostic;
use crate::isa::{Length, Reader};
use crate::kernel::item::{Item, Kind};

/// Counted addresses start here, so that none is 0, which stands for a target outside the listing.
const FIRST_ADDRESS: u64 = 1 << 28;

/// How the length of a row is known.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Bytes,
    /// Every instruction takes four bytes.
    Words,
    /// Each row can be assembled again.
    Assembling,
    None,
}

/// The rows after one heading.
#[derive(Default)]
struct Function {
    symbol: String,
    /// The offset from `symbol` of the first row, which is negative under a heading such as `<main-0x40>`.
    first_offset: i64,
    /// The index among the items, and the counted address, of each row.
    rows: Vec<(usize, u64)>,
    /// The offsets from the first row that jumps go to.
    targets: BTreeSet<u64>,
}

/// A jump or call to a place in the listing.
struct Jump {
    item: usize,
    from: usize,
    to: usize,
    offset: u64,
}

/// Gives every row an address, and every jump that of its target.
pub fn count_addresses(
    items: &mut [Item],
    reader: &Reader,
    layout: Layout,
    shows_source: bool,
) -> Result<(), Diagnostic> {
    // llvm-objdump shows the bytes of data even where it hides those of code.
    let has_bytes =
        items.iter_mut().filter_map(row_of).any(|(text, row)| !row.bytes.is_empty() && !text.starts_with('.'));
    let has_addresses = items.iter_mut().filter_map(row_of).any(|(_, row)| row.address.is_some());
    if layout == Layout::Perf && (!has_bytes || has_addresses) {
        return Ok(());
    }
    let measure = if has_bytes {
        Measure::Bytes
    } else if shows_source {
        // Nothing would tell a quoted instruction from a real one.
        Measure::None
    } else if reader.isa().instruction_bytes() == Some(4) {
        Measure::Words
    } else if reader.isa().assembles_rows() {
        Measure::Assembling
    } else {
        Measure::None
    };
    for space in items.split_mut(|item| matches!(item.kind, Kind::AddressSpace)) {
        let mut functions = number_rows(space, measure);
        let jumps = find_jumps(space, &mut functions)?;
        let rows: Vec<_> = (0..functions.len())
            .map(|it| rows_at_targets(space, &functions[it], it, &jumps, measure, reader))
            .collect();
        for jump in &jumps {
            let function = &functions[jump.to];
            let target = rows[jump.to].get(&jump.offset).map(|&row| function.rows[row].1);
            let line = space[jump.item].line;
            let Some((text, listed)) = row_of(&mut space[jump.item]) else { continue };
            // With exact lengths, a jump ahead that finds no row leaves the listing or enters an instruction.
            let is_ahead = function.rows.first().map(|(_, start)| start + jump.offset) > listed.address;
            let is_harmless = matches!(measure, Measure::Bytes | Measure::Words) && (is_ahead || jump.from != jump.to);
            if target.is_none() && !is_harmless && !text.starts_with("call") {
                return Err(lost(listed).on_line(line));
            }
            aim(text, listed, target.unwrap_or(0));
        }
    }
    Ok(())
}

fn lost(listed: &Listed) -> Diagnostic {
    Diagnostic::error(format!(
        "the listing has no addresses, so `{}` cannot be found in it; list the code with addresses, or open the binary \
         itself",
        listed.target.unwrap_or_default()
    ))
}

/// `hash+0x2` as a symbol and an offset.
pub(super) fn split_offset(name: &str) -> (&str, i64) {
    let offset = |sign: &str| name.rsplit_once(sign).and_then(|(symbol, digits)| Some((symbol, hex(digits)? as i64)));
    offset("+0x").or_else(|| offset("-0x").map(|(symbol, offset)| (symbol, offset.wrapping_neg()))).unwrap_or((name, 0))
}

/// `--symbolize-operands` makes labels such as `L0`, which jumps can name as they are.
fn is_made_up(name: &str) -> bool {
    name.strip_prefix('L').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The first function is the nameless one before any heading.
fn number_rows(space: &mut [Item], measure: Measure) -> Vec<Function> {
    let mut functions = Vec::new();
    let mut current = Function::default();
    let mut next = FIRST_ADDRESS;
    for (index, item) in space.iter_mut().enumerate() {
        let heading = match &item.kind {
            Kind::Function(name) => Some(*name),
            Kind::Label(name) if !is_made_up(name) => Some(name.as_ref()),
            _ => None,
        };
        if let Some((symbol, first_offset)) = heading.map(split_offset) {
            functions.push(current);
            current = Function { symbol: symbol.to_owned(), first_offset, ..Function::default() };
        } else if let Some((_, listed)) = row_of(item) {
            current.rows.push((index, next));
            listed.address = Some(next);
            next += if measure == Measure::Bytes { listed.bytes.len() as u64 } else { 4 };
            listed.end = matches!(measure, Measure::Bytes | Measure::Words).then_some(next);
            // What is left of the real addresses does not agree with the counted ones.
            listed.operand_address = None;
            if let Some(relocation) = &mut listed.relocation {
                relocation.address = None;
            }
        }
    }
    functions.push(current);
    functions
}

/// The jumps to places in the listing. Every jump is given the target 0, which stays for those that leave it.
fn find_jumps(space: &mut [Item], functions: &mut [Function]) -> Result<Vec<Jump>, Diagnostic> {
    let by_name: FxHashMap<_, _> = functions.iter().zip(0..).map(|(it, index)| (it.symbol.as_str(), index)).collect();
    let mut jumps = Vec::new();
    for (from, function) in functions.iter().enumerate() {
        for &(item, _) in &function.rows {
            let line = space[item].line;
            let Some((text, listed)) = row_of(&mut space[item]) else { continue };
            let Some(name) = listed.target.filter(|name| !is_made_up(name) && !listed.is_relative) else { continue };
            if !text.split_once('<').is_some_and(|(code, _)| is_jump(code)) {
                continue;
            }
            let (symbol, offset) = split_offset(name);
            // Static functions may share a name.
            let to = if function.symbol == symbol { Some(from) } else { by_name.get(symbol).copied() };
            let place = to.and_then(|to| Some((to, offset.checked_sub(functions[to].first_offset)?.try_into().ok()?)));
            match place.filter(|&(_, offset)| offset < FIRST_ADDRESS) {
                Some((to, offset)) => jumps.push(Jump { item, from, to, offset }),
                None if from == 0 && offset != 0 => return Err(lost(listed).on_line(line)),
                None => {}
            }
            aim(text, listed, 0);
        }
    }
    for jump in &jumps {
        functions[jump.to].targets.insert(jump.offset);
    }
    Ok(jumps)
}

/// Rewrites a jump so that it names `target` as an address.
fn aim(text: &str, listed: &mut Listed, target: u64) {
    let code = text.split('<').next().unwrap_or(text).trim_end();
    let before = split_last_operand(code).filter(|(_, last)| hex(last).is_some()).map_or(code, |(before, _)| before);
    listed.assembly = Some(format!("{before} {target:#x}"));
}

/// The row at each of the function's targets that can be found. `number` is the function's own, and `jumps` are in order.
fn rows_at_targets(
    space: &mut [Item],
    function: &Function,
    number: usize,
    jumps: &[Jump],
    measure: Measure,
    reader: &Reader,
) -> FxHashMap<u64, usize> {
    let Some(&(_, start)) = function.rows.first() else { return FxHashMap::default() };
    let mut found = FxHashMap::default();
    match measure {
        Measure::Bytes | Measure::Words => {
            for &offset in &function.targets {
                let row = function.rows.binary_search_by_key(&(start + offset), |&(_, address)| address);
                found.extend(row.ok().map(|row| (offset, row)));
            }
        }
        Measure::Assembling if function.targets.last().is_some_and(|&last| last > 0) => {
            let mut rows = Vec::new();
            for &(item, _) in &function.rows {
                let jump = jumps.binary_search_by_key(&item, |jump| jump.item).ok().map(|index| &jumps[index]);
                let target = jump.filter(|jump| jump.to == number).map(|jump| jump.offset);
                let Some((text, listed)) = row_of(&mut space[item]) else { continue };
                let text = listed.assembly.as_deref().unwrap_or(text);
                rows.push(reader.isa().row_length(text, target, listed.relocation.is_some(), reader));
            }
            // A call that ends the function and is not linked yet points just past it.
            rows.push(Length::OneOf(smallvec![1]));
            found = lengths::locate(&rows, &function.targets);
            found.retain(|_, row| *row < function.rows.len());
        }
        Measure::Assembling | Measure::None => {}
    }
    found.insert(0, 0);
    found
}
