//! What is the same in every iteration, computed once before the loop.
//!
//! An invariant instruction is copied before the loop, after those that it reads. It keeps its register if nothing else
//! writes that. Otherwise it gets a borrowed one, and its users read that instead, or a copy stays in its place.

use std::cmp::Reverse;

use super::Attempts;
use super::memory::load_once;
use crate::advice::conditions::{Fact, GiveUp, Hoisted};
use crate::advice::context::{Context, register_of};
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Broadcast, Inexpressible, Memory, MemoryAccess, Opcode, Register, RegisterFile, Shape, args};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    let graph = context.graph;
    let conditions = graph.arguments(Node::Instruction(graph.body.len() - 1));
    let is_computed = conditions.iter().any(|edge| edge.from.instruction().is_some());
    if is_computed && conditions.iter().all(|edge| graph.is_constant(edge.from)) {
        return vec![Err(GiveUp::Spins)];
    }
    let (whole, folded): (Vec<usize>, Vec<usize>) =
        matched.iter().partition(|&&index| graph.is_constant(Node::Instruction(index)));

    let mut attempts = Vec::new();
    let mut draft = Draft::new(context);
    for index in whole {
        attempts.extend(draft.attempt(|draft| compute_before(draft, index)).err().map(Err));
    }
    // Users go before their producers, which then need not redirect them.
    let mut hoisted = draft.hoisted.clone();
    hoisted.sort_by_key(|&(index, _)| Reverse(index));
    for (index, register) in hoisted {
        attempts.extend(draft.attempt(|draft| drop_from_loop(draft, index, register)).err().map(Err));
    }
    if !draft.subject.is_empty() {
        attempts.push(Ok(draft.clone()));
    }
    // Memory operands take further registers, so they make a second draft.
    let mut loaded = Vec::new();
    for index in folded {
        attempts.extend(draft.attempt(|draft| unfold(draft, index, &mut loaded)).err().map(Err));
    }
    if !loaded.is_empty() {
        attempts.push(Ok(draft));
    }
    for draft in attempts.iter_mut().flatten() {
        draft.facts.push(Fact::Hoisted(kind_of(graph, &draft.subject)));
    }
    attempts
}

fn kind_of(graph: &Graph, subject: &[usize]) -> Hoisted {
    if subject.iter().any(|&index| graph.opcode(index) == Some(Opcode::Broadcast)) {
        Hoisted::Broadcast
    } else if subject.iter().any(|&index| graph.instruction(index).loads()) {
        Hoisted::Load
    } else {
        Hoisted::Work
    }
}

/// The value on `edge`, in a form that holds both before the loop and in it.
pub fn invariant(draft: &mut Draft, edge: &Edge) -> Result<Arg, GiveUp> {
    let context = draft.context;
    if edge.carried || !context.graph.is_constant(edge.from) {
        return Err(GiveUp::NotInvariant);
    }
    match edge.from {
        Node::Invariant(register) => Ok(register.into()),
        Node::Immediate(value) => value.map(Arg::Immediate).ok_or(GiveUp::Unsuitable),
        Node::Instruction(index) => {
            let register = compute_before(draft, index)?;
            let is_read_whole = edge.register.is_some_and(|read| read.span == register.span);
            if is_read_whole { Ok(register.into()) } else { Err(GiveUp::Unsuitable) }
        }
        Node::Load(index) => {
            if !context.has_fixed_address(index) {
                return Err(GiveUp::NotInvariant);
            }
            context.expect_always_run(index)?;
            load_once(draft, index);
            Ok(context.editor(index)?.address()?)
        }
    }
}

/// Adds an invariant instruction to the code before the loop, and gives the register that then keeps its result.
fn compute_before(draft: &mut Draft, index: usize) -> Result<Register, GiveUp> {
    if let Some(&(_, register)) = draft.hoisted.iter().find(|(done, _)| *done == index) {
        return Ok(register);
    }
    let (context, graph) = (draft.context, draft.context.graph);
    let instruction = graph.instruction(index);
    let result = context.result(index)?;
    context.expect_always_run(index)?;
    context.expect_dead_flags(index)?;
    if !instruction.merged().is_empty() {
        return Err(GiveUp::UpperPartNeeded);
    }
    let is_only_writer = graph.body.iter().filter(|other| other.instruction.outputs().meets(result)).count() == 1;
    let keeps_register = is_only_writer && graph.uses(index).iter().all(|edge| !edge.carried);
    let target = if keeps_register { result } else { draft.borrow(whole(graph, index, result)?, THROUGHOUT)? };

    let mut editor = context.editor(index)?;
    let destination = instruction.writes.iter().find(|write| write.register == result).and_then(|write| write.operand);
    let destination = destination.ok_or(Inexpressible::ImplicitOperand)?;
    for edge in graph.arguments(Node::Instruction(index)).iter().chain(graph.arguments(Node::Load(index))) {
        if edge.from.instruction().is_none() {
            continue;
        }
        let source = register_of(&invariant(draft, edge)?)?;
        let (Some(position), Some(read)) = (edge.operand, edge.register) else {
            return Err(Inexpressible::ImplicitOperand.into());
        };
        if position == destination {
            draft.before.extend(draft.copy(whole(graph, index, result)?, target, source)?);
        } else {
            editor.rename(position, read, source)?;
        }
    }
    // A zeroing idiom names its destination as a source too.
    if instruction.inputs().is_empty() {
        editor.rename_all(result, target)?;
    } else {
        editor.rename(destination, result, target)?;
    }
    draft.before.push(editor.finish());
    draft.hoisted.push((index, target));
    if instruction.loads() {
        load_once(draft, index);
    }
    Ok(target)
}

/// The shape of all of the register that an instruction sets.
fn whole(graph: &Graph, index: usize, result: Register) -> Result<Shape, GiveUp> {
    match (result.file, graph.shape(index)) {
        (RegisterFile::General, _) => Ok(graph.isa.pointer()),
        (RegisterFile::Vector, Some(shape)) if shape.file == RegisterFile::Vector => Ok(shape),
        (RegisterFile::Vector, _) => Ok(Shape::vector(128, 0, false)),
        _ => Err(GiveUp::Unsuitable),
    }
}

/// Takes out an instruction whose value is now in `register` from the start.
fn drop_from_loop(draft: &mut Draft, index: usize, register: Register) -> Result<(), GiveUp> {
    let result = draft.context.result(index)?;
    if register == result || draft.attempt(|draft| redirect_users(draft, index, register)).is_ok() {
        draft.remove(index);
    } else {
        draft.replace(index, draft.copy(whole(draft.context.graph, index, result)?, result, register)?)?;
    }
    draft.subject.push(index);
    Ok(())
}

fn redirect_users(draft: &mut Draft, index: usize, register: Register) -> Result<(), GiveUp> {
    for edge in draft.context.graph.uses(index) {
        if edge.via == Via::Merge {
            return Err(GiveUp::UpperPartNeeded);
        }
        // A user that is hoisted too no longer reads it.
        if draft.subject.contains(&edge.user) {
            continue;
        }
        if edge.carried {
            return Err(GiveUp::Carried);
        }
        draft.redirect(edge, register)?;
    }
    draft.discard(index)
}

/// An invariant memory operand that is now in a register.
struct Loaded<'a> {
    access: &'a MemoryAccess,
    bits: u16,
    register: Register,
}

/// Puts a register for an invariant memory operand.
fn unfold<'a>(draft: &mut Draft<'a>, index: usize, loaded: &mut Vec<Loaded<'a>>) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let editor = context.editor(index)?;
    let ([access], Some(memory)) = (&graph.instruction(index).memory[..], editor.asm().memory()) else {
        return Err(GiveUp::Unsuitable);
    };
    let spreads = memory.broadcast != Broadcast::None;
    let shape = match graph.operation(index) {
        Some(operation) if spreads || operation.shape.bits == access.bytes * 8 => operation.shape,
        _ if access.bytes >= 16 => Shape::vector(access.bytes * 8, 32, true),
        _ => return Err(GiveUp::Unsuitable),
    };
    if access.stores || !context.has_fixed_address(index) || !graph.is_constant(Node::Load(index)) {
        return Err(GiveUp::NotInvariant);
    }
    // A mask may be what keeps the load from faulting.
    context.expect_unmasked(index)?;
    context.expect_always_run(index)?;

    let register = match loaded.iter().find(|known| known.access == access && known.bits == shape.bits) {
        Some(known) => known.register,
        None => {
            let register = draft.borrow(shape, THROUGHOUT)?;
            let opcode = if spreads { Opcode::Broadcast } else { Opcode::Move };
            let address = Memory { broadcast: Broadcast::None, ..memory.clone() };
            draft.before.extend(draft.select(opcode, shape, register, &args![address])?);
            register
        }
    };
    draft.substitute(index, editor.memory_position()?, register, shape)?;
    load_once(draft, index);
    draft.subject.push(index);
    loaded.push(Loaded { access, bits: shape.bits, register });
    Ok(())
}
