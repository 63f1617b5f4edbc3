//! Integer division by an invariant, as a multiplication. Each ISA has its own sequence for that.

use super::{Attempts, at_each, invariant};
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::advice::graph::{Edge, Node, Via};
use crate::advice::guard::Condition;
use crate::isa::{Arg, Division, DivisionCode, Inexpressible, Opcode, RegisterFile, Shape};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    let mut known = Vec::new();
    vec![at_each(context, matched, |draft, index| multiply(draft, index, &mut known))]
}

/// `known` has the divisors whose reciprocals are computed already. An unrolled loop divides by one several times.
fn multiply(draft: &mut Draft, index: usize, known: &mut Vec<(Arg, Division)>) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let operation = context.operation(index)?;
    let shape = operation.shape;
    if shape.file != RegisterFile::General || !matches!(operation.opcode, Opcode::Div | Opcode::UnsignedDiv) {
        return Err(GiveUp::Unsuitable);
    }
    context.expect_always_run(index)?;
    let signed = operation.opcode == Opcode::Div;

    let arguments = graph.arguments(Node::Instruction(index));
    let divisor_edge = arguments.iter().find(|edge| edge.operand == Some(operation.sources[1]));
    let divisor_edge = divisor_edge.ok_or(GiveUp::Unsuitable)?;
    let source = invariant(draft, divisor_edge)?;
    let needs_remainder = narrow_dividend(draft, index, signed, shape.bits)?;
    let (quotient, dividend) = match context.operands(index) {
        Ok((to, sources)) => (to.register(), sources[0].register()),
        Err(_) => (None, None),
    };
    let is_same = |(own, it): &&(Arg, Division)| *own == source && it.signed == signed && it.bits == shape.bits;
    let earlier = known.iter().find(is_same).map(|&(_, division)| division);
    let registers = match earlier {
        Some(division) => division,
        None => new_division(draft, &source, shape, signed)?,
    };
    let mut division = Division { dividend, quotient, needs_remainder, ..registers };
    let mut code = graph.isa.divide_by_reciprocal(context.selector.syntax, &division);
    if matches!(code, Err(Inexpressible::NeedsRegister)) {
        division.extra = Some(draft.borrow(shape, THROUGHOUT)?);
        code = graph.isa.divide_by_reciprocal(context.selector.syntax, &division);
    }
    let DivisionCode { before, body, least_divisor } = code?;

    draft.require(Condition::AtLeast { divisor: *divisor_edge, shape, signed, least: least_divisor });
    draft.subject.push(index);
    draft.replace(index, body)?;
    if earlier.is_none() {
        draft.before.extend(before);
        known.push((source, division));
    }
    Ok(())
}

/// Borrows the registers for dividing by `source`.
fn new_division(draft: &mut Draft, source: &Arg, shape: Shape, signed: bool) -> Result<Division, GiveUp> {
    let divisor = match source.register() {
        Some(register) => register,
        None => {
            let register = draft.borrow(shape, THROUGHOUT)?;
            draft.before.extend(draft.copy(shape, register, source)?);
            register
        }
    };
    Ok(Division {
        signed,
        bits: shape.bits,
        divisor,
        dividend: None,
        quotient: None,
        needs_remainder: false,
        reciprocal: draft.borrow(shape, THROUGHOUT)?,
        temporary: draft.borrow(shape, THROUGHOUT)?,
        extra: None,
    })
}

/// x86 divides a pair of registers, and leaves the remainder in the upper one. This checks that the upper one only
/// extends the lower, removes the extension, and tells whether the remainder is needed.
fn narrow_dividend(draft: &mut Draft, index: usize, signed: bool, bits: u16) -> Result<bool, GiveUp> {
    let graph = draft.context.graph;
    let arguments = graph.arguments(Node::Instruction(index));
    let mut implicit: Vec<_> =
        arguments.iter().filter(|edge| edge.operand.is_none() && edge.via == Via::Data).collect();
    implicit.sort_by_key(|edge| edge.register.map(|register| register.first));
    let [lower, upper] = implicit[..] else { return Ok(false) };
    let Edge { from: Node::Instruction(extension), carried: false, register: Some(remainder), .. } = *upper else {
        return Err(GiveUp::Unsuitable);
    };
    let extends_lower =
        graph.arguments(upper.from).iter().all(|edge| edge.register.is_none() || edge.from == lower.from);
    if !extends_lower || !graph.isa.only_extends_dividend(graph.instruction(extension), signed, bits) {
        return Err(GiveUp::Unsuitable);
    }
    // The code before the loop overwrites the remainder's register.
    if (0..graph.body.len()).flat_map(|producer| graph.uses_of(producer, remainder)).any(|edge| edge.carried) {
        return Err(GiveUp::Carried);
    }
    if graph.uses(extension).len() == 1 {
        draft.remove(extension);
    }
    let is_read = graph.uses_of(index, remainder).next().is_some();
    Ok(is_read || draft.discard_one(index, remainder).is_err())
}
