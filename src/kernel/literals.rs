//! Addresses that Arm code loads from a literal pool, because no instruction has room for them.
//!
//! ```text
//!       ldr r0, =array        the assembler makes the pool
//!       ldr r1, .L5           the compiler has made it
//!       ...
//! .L5:  .word array+8
//! ```
//!
//! Nothing writes a pool, so each such load gives a known symbol. That is how `dataflow` learns that `r1` is `r0 + 8`.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cfg::NodeId;
use super::directives::integer_bytes;
use super::item::first_word;
use super::program::Program;
use super::spans::is_symbol_char;
use crate::isa::{Instruction, Linear, MemoryAccess, Place, evaluate};
use crate::units::Name;

/// A literal further than this many words from its label is not looked for.
const MAX_WORDS: usize = 1024;

/// The first node of each pool, by the symbol and the offset that an address of its label has. A label that is defined
/// twice leads to no pool.
type Pools = FxHashMap<Name, BTreeMap<i64, Option<NodeId>>>;

/// Gives each load of a literal that is an address, or a number, that value as its linear result.
pub fn resolve(program: &mut Program) {
    let mut pools = Pools::default();
    for label in program.labels.iter().filter(|label| program.nodes[label.node].data.is_some()) {
        let mut symbol = Some(label.name.clone());
        let mut offset = 0;
        program.rebase(&mut symbol, &mut offset);
        let pool = pools.entry(symbol.unwrap_or_default()).or_default().entry(offset).or_insert(Some(label.node));
        if *pool != Some(label.node) {
            *pool = None;
        }
    }
    let mut resolved = Vec::new();
    for (id, node) in program.node_ids().zip(&program.nodes) {
        let instruction = &node.statement.instruction;
        if let ([access], Some(linear)) = (&instruction.memory[..], &instruction.linear)
            && access.address.base.is_none()
            && access.address.index.is_none()
            && instruction.transfer
            && access.loads
            && let Some(literal) = literal(program, &pools, access)
            && let Some(mut linear) = value_of(literal, linear.target)
        {
            program.rebase(&mut linear.symbol, &mut linear.constant);
            resolved.push((id, Instruction { linear: Some(linear), ..Instruction::clone(instruction) }));
        }
    }
    for (id, instruction) in resolved {
        program.nodes[id].statement.instruction = Arc::new(instruction);
    }
}

/// The expression that an access loads from a pool.
fn literal<'a>(program: &'a Program, pools: &Pools, access: &'a MemoryAccess) -> Option<&'a str> {
    let symbol = access.address.symbol.as_deref()?;
    if let Some(expression) = symbol.strip_prefix('=') {
        return Some(expression);
    }
    let (&(mut offset), &start) = pools.get(symbol)?.range(..=access.address.displacement).next_back()?;
    let start = start?;
    for node in program.nodes[start.index()..].iter().take(MAX_WORDS) {
        let (directive, expression) = first_word(&node.statement.text);
        let bytes = integer_bytes(directive, program.isa.lexical().word_bytes)?;
        if expression.contains(',') || node.section != program.nodes[start].section {
            return None;
        }
        if offset == access.address.displacement && bytes == usize::from(access.bytes) {
            return Some(expression);
        }
        offset += bytes as i64;
    }
    None
}

/// `None` unless the expression is a number, or a symbol and a number.
fn value_of(expression: &str, target: Place) -> Option<Linear> {
    let expression = expression.trim();
    let is_number = expression.starts_with(|c: char| c.is_ascii_digit());
    let name_length = if is_number { 0 } else { expression.find(|c| !is_symbol_char(c)).unwrap_or(expression.len()) };
    let (name, rest) = expression.split_at(name_length);
    let constant = if is_number {
        evaluate(rest, &|_| None)?
    } else if name != "." && rest.chars().all(|c| c.is_ascii_alphanumeric() || "+- ".contains(c)) {
        evaluate(&format!("0 {rest}"), &|_| None)?
    } else {
        return None;
    };
    let symbol = if name.is_empty() { None } else { Some(name.into()) };
    Some(Linear { target, terms: Default::default(), constant, symbol })
}
