//! What the labels of data mean for the instructions that name them.
//!
//! Two addresses are known to be related only if they have the same symbol. So `b` becomes `a+8` where the layout says
//! so, and `end-start` becomes a number. Where an offset stays unknown and could hide a dependency, the user is told.

use std::cell::{Cell, OnceCell};

use compact_str::format_compact;
use rustc_hash::FxHashSet;

use super::Program;
use crate::diagnostic::Diagnostic;
use crate::isa::{Assembler, Instruction, MemoryAccess, Operand, ReadError, Reader, Register, evaluate};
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
    let shared_base = OnceCell::new();
    let has_other_base = Cell::new(false);
    let read_at = |address: i64| {
        let mut trial = reader.clone();
        let instruction = trial.instruction(text, &|name| {
            let value = constants.value(name)?;
            let Some(base) = value.base else { return Some(value.offset) };
            if *shared_base.get_or_init(|| base.clone()) != base {
                has_other_base.set(true);
            }
            Some(address.wrapping_add(value.offset))
        });
        Some((instruction.ok()??, trial))
    };
    let (instruction, state) = read_at(0)?;
    let (moved, _) = read_at(TRIAL_DISTANCE)?;
    if has_other_base.get() || shared_base.get().is_none() || instruction != moved {
        return None;
    }
    *reader = state;
    Some(instruction)
}

/// `text` with the present value for each constant in its operands, if it has any.
pub fn with_numbers(reader: &Reader, text: &str, constants: &Constants) -> Option<Box<str>> {
    let (mnemonic, operands) = text.split_once(' ')?;
    let mut new = String::new();
    let mut copied = 0;
    let mut start = 0;
    for piece in operands.split_inclusive(|c| !is_symbol_char(c)) {
        let word = piece.trim_end_matches(|c| !is_symbol_char(c));
        let name = word.trim_start_matches('$');
        if let Some(value) = constants.get(name)
            && !operands[..start].ends_with('%')
            && !reader.lexical().looks_like_register(name)
        {
            new += &operands[copied..start + word.len() - name.len()];
            new += &value.to_string();
            copied = start + word.len();
        }
        start += piece.len();
    }
    (copied > 0).then(|| format!("{mnemonic} {new}{}", &operands[copied..]).into())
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

/// The first name in the operands of `text`, apart from registers, that `is_wanted`.
pub fn first_name(
    reader: &Reader,
    text: &str,
    constants: &Constants,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<Name> {
    let first = OnceCell::new();
    let look_up = |name: &str| {
        if name != "$" && !reader.lexical().looks_like_register(name) && is_wanted(name) {
            first.get_or_init(|| Name::from(name));
        }
        constants.get(name)
    };
    reader.clone().instruction(text, &look_up).ok()?;
    first.into_inner()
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

impl Program<'_> {
    /// Restates `symbol + number` as the addresses of the instructions are stated.
    pub fn rebase(&self, symbol: &mut Option<Name>, number: &mut i64) {
        rebase(symbol, number, &self.definitions.constants);
    }

    /// A warning if a name without a value decides whether one of the loop's loads reads what it stored.
    pub fn unknown_offset(&self, found: &Loop) -> Option<Diagnostic> {
        self.unknown_displacement(found).or_else(|| self.unknown_step(found))
    }

    /// Finds a load and a store whose addresses differ by such a name: `(%rdi)` and `NEXT(%rdi)`.
    fn unknown_displacement(&self, found: &Loop) -> Option<Diagnostic> {
        // Each kind of access is judged once, since a long loop has very many pairs of them.
        let mut judged = FxHashSet::default();
        for statement in &found.body {
            for access in &statement.instruction.memory {
                let Some(base) = access.address.base else { continue };
                let Some(name) = self.definitions.unknown_offset(&access.address.symbol) else { continue };
                let may_meet = |other: &MemoryAccess| {
                    other.address.base == Some(base)
                        && other.address.symbol != access.address.symbol
                        && (access.loads && other.stores || access.stores && other.loads)
                };
                if judged.insert((base.first, access.loads, access.stores, name)) && accesses(found).any(may_meet) {
                    return Some(warning(name, statement));
                }
            }
        }
        None
    }

    /// Finds a pointer that is both loaded and stored through, and that advances by such a name: `add $SIZE, %rdi`.
    fn unknown_step(&self, found: &Loop) -> Option<Diagnostic> {
        if self.definitions.externals_are_variables && self.definitions.constants.is_empty() {
            return None;
        }
        let mut loaded_through = FxHashSet::default();
        let mut stored_through = FxHashSet::default();
        for access in accesses(found) {
            for register in [access.address.base, access.address.index].into_iter().flatten() {
                loaded_through.extend(access.loads.then_some(register.first));
                stored_through.extend(access.stores.then_some(register.first));
            }
        }
        let is_pointer =
            |register: Register| loaded_through.contains(&register.first) && stored_through.contains(&register.first);
        for statement in &found.body {
            let instruction = &statement.instruction;
            let writes_pointer = instruction.writes.iter().any(|write| is_pointer(write.register));
            let name = match &instruction.linear {
                _ if instruction.write_backs.iter().any(|back| !back.stack && is_pointer(back.base)) => {
                    self.name_without_value(statement)
                }
                Some(linear) if writes_pointer && !linear.terms.is_empty() => {
                    self.definitions.unknown_offset(&linear.symbol).map(Name::from)
                }
                None if writes_pointer && instruction.operands.contains(&Operand::Immediate(None)) => {
                    self.name_without_value(statement)
                }
                _ => None,
            };
            if let Some(name) = name {
                return Some(warning(&name, statement));
            }
        }
        None
    }

    /// For an instruction whose description has not kept the names in its operands.
    fn name_without_value(&self, statement: &Statement) -> Option<Name> {
        if self.definitions.externals_are_variables {
            return None;
        }
        let mut reader = Reader::new(self.isa);
        reader.choose_syntax_for(&statement.text);
        let constants = &self.definitions.constants;
        first_name(&reader, &statement.text, constants, |name| {
            constants.get(name).is_none() && !constants.is_address(name)
        })
    }
}

fn accesses(found: &Loop) -> impl Iterator<Item = &MemoryAccess> {
    found.body.iter().flat_map(|statement| &statement.instruction.memory)
}

fn warning(name: &str, statement: &Statement) -> Diagnostic {
    let message = format!(
        "`{}` has no known value, so a dependency through memory may be missed; define it, or open the object",
        abbreviate(name)
    );
    Diagnostic::warning(message).on_line(statement.line)
}
