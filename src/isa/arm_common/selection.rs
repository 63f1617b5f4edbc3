//! The instruction selection that AArch64 and 32-bit Arm share, as load-store machines with three operands.

use std::ops::Range;

use crate::isa::{
    Address, Arg, Asm, Indexing, Inexpressible, Memory, Opcode, Register, RegisterFile, Relation, Selector, Shape,
    Syntax, args,
};

/// What the shared part asks of each ISA.
pub trait LoadStore {
    /// Whether `mov`, `add` and `sub` can surely encode `value`.
    fn takes_immediate(&self, value: i64) -> bool;

    /// Whether a fused multiplication on `shape` adds to its destination, and has no fourth operand.
    fn accumulates_in_place(&self, shape: Shape) -> bool;

    /// A load or a store, where `stem` is `ld` or `st`.
    fn access(&self, stem: &str, shape: Shape, register: &Arg, memory: &Arg) -> Result<Asm, Inexpressible>;

    /// The one instruction for an opcode on registers and numbers.
    fn compute(&self, opcode: Opcode, shape: Shape, to: &Arg, sources: &[Arg]) -> Result<Asm, Inexpressible>;
}

pub fn select(
    isa: &impl LoadStore,
    selector: Selector,
    opcode: Opcode,
    shape: Shape,
    to: &Arg,
    sources: &[Arg],
) -> Result<Vec<Asm>, Inexpressible> {
    let is_general = shape.file == RegisterFile::General;
    match (opcode, sources) {
        (Opcode::Move, [from]) if from.is_memory() != to.is_memory() => {
            if shape.scalable || is_general && shape.bits < 32 {
                return Err(Inexpressible::NoInstruction(opcode));
            }
            let access =
                if from.is_memory() { isa.access("ld", shape, to, from) } else { isa.access("st", shape, from, to) };
            return Ok(vec![access?]);
        }
        (Opcode::Broadcast, [from @ Arg::Memory(_)]) => {
            let mut code = selector.copy(Shape { bits: shape.element, ..shape }, to, from)?;
            code.extend(selector.select(opcode, shape, to, &args![to])?);
            return Ok(code);
        }
        _ if opcode == Opcode::Compare || to.is_memory() || sources.iter().any(Arg::is_memory) => {
            return Err(Inexpressible::NoInstruction(opcode));
        }
        (Opcode::Zero | Opcode::One, _) if is_general => {
            return selector.copy(shape, to, i64::from(opcode == Opcode::One));
        }
        (_, &[.., Arg::Immediate(value)]) if !opcode.is_shift() => {
            let has_form = is_general && matches!(opcode, Opcode::Move | Opcode::Add | Opcode::Sub);
            if !has_form || !isa.takes_immediate(value) {
                return Err(Inexpressible::Immediate(value));
            }
        }
        (_, [a, b, addend]) if opcode.is_fused() && isa.accumulates_in_place(shape) => {
            if !addend.is(to) && (a.is(to) || b.is(to)) {
                return Err(Inexpressible::OverwritesSource);
            }
            let mut code = selector.copy(shape, to, addend)?;
            code.push(isa.compute(opcode, shape, to, &sources[..2])?);
            return Ok(code);
        }
        _ => {}
    }
    Ok(vec![isa.compute(opcode, shape, to, sources)?])
}

/// A selector for an ISA that has only one style.
pub fn selector(syntax: Syntax) -> Selector {
    Selector { syntax, vex: false }
}

/// `mnemonic to, sources`, all of one shape.
pub fn uniform(syntax: Syntax, mnemonic: &str, shape: Shape, to: &Arg, sources: &[Arg]) -> Result<Asm, Inexpressible> {
    selector(syntax).uniform(mnemonic, shape, [to].into_iter().chain(sources).cloned().collect())
}

pub fn condition(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "eq",
        Relation::NotEqual => "ne",
        Relation::Less { signed: true } => "lt",
        Relation::LessOrEqual { signed: true } => "le",
        Relation::Greater { signed: true } => "gt",
        Relation::GreaterOrEqual { signed: true } => "ge",
        Relation::Less { signed: false } => "lo",
        Relation::LessOrEqual { signed: false } => "ls",
        Relation::Greater { signed: false } => "hi",
        Relation::GreaterOrEqual { signed: false } => "hs",
    }
}

/// Whether `memory` is a base and an offset that is a multiple of `unit`, by a factor in `range`.
pub fn has_offset_within(memory: &Memory, unit: i64, range: Range<i64>) -> bool {
    let is_plain = memory.index.is_none() && memory.symbol.is_none() && memory.indexing == Indexing::None;
    is_plain && memory.offset % unit == 0 && range.contains(&(memory.offset / unit))
}

/// The code that sets `pointer` to `address`.
pub fn point_at(syntax: Syntax, pointer: Register, address: &Address) -> Result<Vec<Asm>, Inexpressible> {
    let (selector, isa) = (selector(syntax), syntax.isa());
    let (Some(base), None) = (address.base, &address.symbol) else { return Err(Inexpressible::Address) };
    let mut code = match address.index {
        None => selector.copy(isa.pointer(), pointer, base)?,
        Some(index) => {
            // An address does not say how a narrow index is extended.
            if isa.resized(index, isa.pointer().bits) != Some(index) || address.scale.count_ones() != 1 {
                return Err(Inexpressible::Address);
            }
            let shift = Arg::shift("lsl", address.scale.trailing_zeros() as u8);
            vec![selector.uniform("add", isa.pointer(), args![pointer, base, index, shift])?]
        }
    };
    if address.displacement != 0 {
        code.extend(selector.add_number(isa.pointer(), pointer, address.displacement)?);
    }
    Ok(code)
}

/// Rotates `from` by half of `bits` into `to`, with NEON's `ext`.
pub fn upper_half(
    syntax: Syntax,
    mnemonic: &str,
    bits: u16,
    to: Register,
    from: Register,
) -> Result<Asm, Inexpressible> {
    let bytes = Shape::vector(128, 8, false);
    selector(syntax).uniform(mnemonic, bytes, args![to, from, from, i64::from(bits / 16)])
}
