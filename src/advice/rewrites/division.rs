//! Integer division by an invariant, as a multiplication.

use super::{at_each, invariant};
use crate::advice::conditions::Assumption;
use crate::advice::draft::{Context, Divisor, Draft, THROUGHOUT};
use crate::advice::graph::{Node, Via};
use crate::isa::{Division, RegisterFile, Verb};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    at_each(context, matched, multiply).into_iter().collect()
}

fn multiply(draft: &mut Draft, index: usize) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let operation =
        graph.operation(index).filter(|it| it.shape.file == RegisterFile::General && index < context.first_branch())?;
    let (signed, shape, arguments) =
        (operation.verb == Verb::Div, operation.shape, graph.arguments(Node::Instruction(index)));
    let divisor_edge = arguments.iter().find(|edge| edge.operand == Some(operation.sources[1]))?;
    let divisor = invariant(draft, divisor_edge)?;
    let divisor = match divisor.register() {
        Some(register) => register,
        None => {
            let register = draft.borrow(shape, THROUGHOUT)?;
            draft.before.extend(draft.write(Verb::Move, shape, register, &[divisor])?);
            register
        }
    };
    let mut needs_remainder = false;
    // x86 divides a pair of registers, and leaves the remainder in the upper one.
    let mut implicit: Vec<_> =
        arguments.iter().filter(|edge| edge.operand.is_none() && edge.via == Via::Data).collect();
    implicit.sort_by_key(|edge| edge.register.map(|register| register.first));
    if let [lower, upper] = implicit[..] {
        let extension = upper.from.instruction().filter(|_| !upper.carried)?;
        let extends_it = graph.arguments(upper.from).iter().all(|it| it.register.is_none() || it.from == lower.from);
        (extends_it && Division::only_extends(signed, shape.bits, graph.instruction(extension))).then_some(())?;
        let remainder = upper.register?;
        // The code before the loop overwrites it.
        let mut all = (0..graph.body.len()).flat_map(|producer| graph.uses_of(producer, remainder));
        all.all(|edge| !edge.carried).then_some(())?;
        let is_read = graph.uses_of(index, remainder).next().is_some();
        needs_remainder = is_read || draft.attempt(|draft| draft.discard_one(index, remainder)).is_none();
        if graph.uses(extension).len() == 1 {
            draft.remove(extension);
        }
    }
    let operands = context.operands(index);
    let mut spare = || draft.borrow(shape, THROUGHOUT);
    let mut division = Division {
        signed,
        bits: shape.bits,
        divisor,
        dividend: operands.as_ref().and_then(|(_, sources)| sources[0].register()),
        quotient: operands.as_ref().and_then(|(to, _)| to.register()),
        needs_remainder,
        spare: [spare(), spare(), None],
    };
    if division.write(context.writer).is_none() {
        division.spare[2] = spare();
    }
    let (before, lines, least) = division.write(context.writer)?;
    draft.before.extend(before);
    draft.assume(Assumption::DivisorAtLeast(least));
    match divisor_edge.from {
        Node::Invariant(register) => draft.divisors.push((Divisor { register, shape, signed }, least)),
        _ => draft.has_hidden_divisor = true,
    }
    draft.subject.push(index);
    draft.replace(index, lines)
}
