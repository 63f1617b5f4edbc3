//! What the labels of data mean for the instructions that name them.
//!
//! Two addresses are known to be related only if they have the same symbol. So `b` becomes `a+8` where the layout says
//! so, and `end-start` becomes a number. Where an offset stays unknown and could hide a dependency, the user is told.

use std::cell::{Cell, RefCell};

use compact_str::format_compact;

use super::Program;
use crate::diagnostic::Diagnostic;
use crate::isa::{Assembler, Instruction, MemoryAccess, Place, ReadError, Reader, evaluate};
use crate::kernel::constants::Constants;
use crate::kernel::spans::is_symbol_char;
use crate::kernel::symbols::abbreviate;
use crate::kernel::{Loop, Statement};
use crate::units::Name;

/// Small enough for a displacement, and no multiple of any alignment.
const TRIAL_DISTANCE: i64 = 0x1001;

/// Reads a statement, with its data labels in terms of their bases.
pub fn read(reader: &mut Reader, text: &str, constants: &Constants) -> Result<Option<Instruction>, ReadError> {
    if constants.is_empty() {
        return reader.instruction(text, &|_| None);
    }
    if text.contains('-')
        && let Some(instruction) = read_with_distances(reader, text, constants)
    {
        return Ok(Some(instruction));
    }
    let Some(mut instruction) = reader.instruction(text, &|name| constants.get(name))? else { return Ok(None) };
    for access in &mut instruction.memory {
        rebase(&mut access.address.symbol, &mut access.address.displacement, constants);
    }
    if let Some(linear) = &mut instruction.linear {
        rebase(&mut linear.symbol, &mut linear.constant, constants);
    }
    Ok(Some(instruction))
}

/// Reads a statement whose labels only give distances, as in `add $end-start, %rdi`. Those must share a base, and the
/// instruction must be the same wherever that base lies.
fn read_with_distances(reader: &mut Reader, text: &str, constants: &Constants) -> Option<Instruction> {
    let words = text.split(|c| !is_symbol_char(c)).map(|word| word.trim_start_matches('$'));
    if words.filter(|word| constants.is_address(word)).count() < 2 {
        return None;
    }
    let shared_base = RefCell::new(None);
    let has_other_base = Cell::new(false);
    let read_at = |address: i64| {
        let mut trial = reader.clone();
        let instruction = trial.instruction(text, &|name| {
            let value = constants.value(name)?;
            let Some(base) = value.base else { return Some(value.offset) };
            if *shared_base.borrow_mut().get_or_insert_with(|| base.clone()) != base {
                has_other_base.set(true);
            }
            Some(address.wrapping_add(value.offset))
        });
        Some((instruction.ok()??, trial))
    };
    let (instruction, state) = read_at(0)?;
    let (moved, _) = read_at(TRIAL_DISTANCE)?;
    if has_other_base.get() || shared_base.borrow().is_none() || instruction != moved {
        return None;
    }
    *reader = state;
    Some(instruction)
}

/// Splits a symbol into what comes before its expression (`:lo12:`, `fs:`), the expression, and a suffix that keeps
/// distances (`@PAGEOFF`). Other suffixes, such as `@GOTPCREL`, make another name of it.
fn split_relocation(symbol: &str) -> (&str, &str, &str) {
    let (prefix, rest) = symbol.split_at(symbol.rfind(':').map_or(0, |colon| colon + 1));
    let (expression, suffix) = rest.split_at(rest.strip_suffix("@PAGEOFF").unwrap_or(rest).len());
    (prefix, expression, suffix)
}

/// Restates `symbol + number` in terms of the symbol's base.
fn rebase(symbol: &mut Option<Name>, number: &mut i64, constants: &Constants) {
    let Some(written) = symbol else { return };
    let (prefix, expression, suffix) = split_relocation(written);
    // These give the place of an entry in a table of addresses.
    if prefix.contains("got") || prefix.contains("tlsdesc") {
        return;
    }
    let Some(value) = constants.resolve_finally(expression) else { return };
    *number = number.wrapping_add(value.offset);
    let restated = format_compact!("{prefix}{}{suffix}", value.base.unwrap_or_default());
    *symbol = (!restated.is_empty()).then_some(restated);
}

/// The name in `add rdi, STEP`, if `instruction` reads it as memory though the file does not show its assembler. NASM
/// would take it for a constant.
pub fn bare_name<'i>(reader: &Reader, text: &str, instruction: &'i Instruction) -> Option<&'i str> {
    if reader.assembler() != Assembler::Unknown {
        return None;
    }
    let name = instruction.memory.first()?.address.symbol.as_deref()?;
    if text.contains(['[', '(', '%']) || text.to_ascii_lowercase().contains("ptr") {
        return None;
    }
    let in_nasm = reader.clone().for_assembler(Assembler::Nasm).instruction(text, &|_| None).ok()??;
    (in_nasm.memory.len() < instruction.memory.len()).then_some(name)
}

/// The first name in the operands of `text` that the file does not define.
pub fn undefined_name(reader: &Reader, text: &str, constants: &Constants) -> Option<Name> {
    let undefined = RefCell::new(None);
    let look_up = |name: &str| {
        let is_known = constants.has(name) || name == "$" || reader.lexical().looks_like_register(name);
        if !is_known {
            undefined.borrow_mut().get_or_insert_with(|| Name::from(name));
        }
        constants.get(name)
    };
    reader.clone().instruction(text, &look_up).ok()?;
    undefined.into_inner()
}

/// The names that a file defines, as they stand at its end.
pub struct Definitions {
    pub constants: Constants,
    /// The names that the file leaves undefined are variables, as in a compiler's output or a listing.
    pub externals_are_variables: bool,
}

impl Definitions {
    /// The part of `symbol` that may be a small number, unless it is the address of a variable.
    fn unknown_offset<'s>(&self, symbol: &'s Option<Name>) -> Option<&'s str> {
        let symbol = symbol.as_deref()?;
        let (prefix, expression, _) = split_relocation(symbol);
        let is_relocated = prefix.starts_with(':') || symbol.contains('@');
        let is_external = self.externals_are_variables && !self.constants.has(expression);
        let is_variable = is_relocated || is_external || self.constants.is_address(expression);
        // A symbol may also be a segment alone, or the description of an index that is not linear.
        let is_expression = || evaluate(expression, &|_| Some(1)).is_some() || expression.contains('/');
        (!is_variable && is_expression()).then_some(expression)
    }
}

/// Whether a load and a store have the same base register, so that their displacements decide whether they meet.
fn share_base(load: &MemoryAccess, store: &MemoryAccess) -> bool {
    load.address.base.is_some() && load.address.base == store.address.base
}

impl Program<'_> {
    /// Restates `symbol + number` as the addresses of the instructions are stated.
    pub fn rebase(&self, symbol: &mut Option<Name>, number: &mut i64) {
        rebase(symbol, number, &self.definitions.constants);
    }

    /// A warning if a name without a value decides whether one of the loop's loads reads what it stored.
    pub fn unknown_offset(&self, found: &Loop) -> Option<Diagnostic> {
        let accesses = || found.body.iter().flat_map(|statement| &statement.instruction.memory);
        let stores: Vec<_> = accesses().filter(|access| access.stores).collect();
        let loads: Vec<_> = accesses().filter(|access| access.loads).collect();
        // Each name is judged once, since a long loop has very many pairs of accesses.
        let mut judged = rustc_hash::FxHashSet::default();
        for statement in &found.body {
            let instruction = &statement.instruction;
            for access in &instruction.memory {
                let Some(name) = self.definitions.unknown_offset(&access.address.symbol) else { continue };
                if !judged.insert((name, access.address.base.map(|base| base.first), access.loads, access.stores)) {
                    continue;
                }
                let differs =
                    |other: &&MemoryAccess| share_base(access, other) && other.address.symbol != access.address.symbol;
                if access.loads && stores.iter().any(differs) || access.stores && loads.iter().any(differs) {
                    return Some(warning(name, statement));
                }
            }
            // The step of a pointer decides which iteration's store a load meets.
            if let Some(linear) = &instruction.linear
                && let Place::Register(target) = linear.target
                && !linear.terms.is_empty()
                && let Some(name) = self.definitions.unknown_offset(&linear.symbol)
                && judged.insert((name, Some(target.first), false, false))
            {
                let uses_target = |access: &&MemoryAccess| {
                    [access.address.base, access.address.index].iter().flatten().any(|used| used.first == target.first)
                };
                if loads.iter().any(uses_target) && stores.iter().any(uses_target) {
                    return Some(warning(name, statement));
                }
            }
        }
        None
    }
}

fn warning(name: &str, statement: &Statement) -> Diagnostic {
    let message = format!(
        "`{}` has no known value, so a dependency through memory may be missed; define it, or open the object",
        abbreviate(name)
    );
    Diagnostic::warning(message).on_line(statement.line)
}
