//! What is the same in every iteration, computed once before the loop.

use super::memory::load_once;
use crate::advice::draft::{Context, Draft, THROUGHOUT};
use crate::advice::graph::{Edge, Node, Via};
use crate::isa::{Arg, MemoryAccess, Operand, Register, RegisterFile, Shape, Verb};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    let graph = context.graph;
    let conditions = graph.arguments(Node::Instruction(graph.body.len() - 1));
    // Such a loop waits for another thread.
    let spins = conditions.iter().any(|edge| edge.from.instruction().is_some())
        && conditions.iter().all(|edge| graph.is_constant(edge.from));
    let (whole, folded): (Vec<usize>, Vec<usize>) =
        matched.iter().partition(|&&index| graph.is_constant(Node::Instruction(index)));
    let mut draft = Draft::new(context);
    whole.iter().for_each(|&index| _ = draft.attempt(|draft| computed(draft, index)));
    let mut hoisted = draft.hoisted.clone();
    hoisted.sort_by_key(|&(index, _)| std::cmp::Reverse(index));
    for (index, register) in hoisted {
        draft.attempt(|draft| drop_from_loop(draft, index, register));
    }
    // The fewer registers it takes, the better.
    let mut drafts = vec![draft.clone()];
    let mut loaded = Vec::new();
    folded.iter().for_each(|&index| _ = draft.attempt(|draft| unfold(draft, index, &mut loaded)));
    drafts.extend((!loaded.is_empty()).then_some(draft));
    drafts.retain(|draft| !draft.subject.is_empty() && !spins);
    for draft in &mut drafts {
        let any = |holds: &dyn Fn(usize) -> bool| draft.subject.iter().any(|&index| holds(index));
        let loads = any(&|index| graph.instruction(index).loads());
        let what = if any(&|index| graph.verb(index) == Some(Verb::Broadcast)) {
            "broadcast"
        } else if loads {
            "load"
        } else {
            "work"
        };
        draft.facts.push(("what", what.into()));
    }
    drafts
}

/// The value on `edge`, in a form that holds both before the loop and in it.
pub fn invariant(draft: &mut Draft, edge: &Edge) -> Option<Arg> {
    let graph = draft.context.graph;
    match edge.from {
        _ if edge.carried || !graph.is_constant(edge.from) => None,
        Node::Invariant(register) => Some(register.into()),
        Node::Immediate(value) => value.map(Arg::Immediate),
        Node::Instruction(index) => {
            computed(draft, index).filter(|it| Some(it.span) == edge.register.map(|it| it.span)).map(Arg::from)
        }
        Node::Load(index) => {
            let is_fixed = !graph.instruction(index).address_registers().any(|register| graph.written.meets(register));
            load_once(draft, index);
            draft.context.phrase(index).filter(|_| is_fixed && index < draft.context.first_branch())?.arg(edge.operand?)
        }
    }
}

/// Adds an invariant instruction to the code before the loop, and gives the register that then keeps its result.
fn computed(draft: &mut Draft, index: usize) -> Option<Register> {
    if let Some(&(_, register)) = draft.hoisted.iter().find(|(done, _)| *done == index) {
        return Some(register);
    }
    let (context, graph) = (draft.context, draft.context.graph);
    let (instruction, result) = (graph.instruction(index), graph.result(index)?);
    // An exit before it may be what keeps it from faulting.
    (index < context.first_branch() && !graph.sets_live_flags(index) && instruction.merged().is_empty())
        .then_some(())?;
    let is_alone = graph.body.iter().filter(|it| it.instruction.outputs().meets(result)).count() == 1;
    let keeps_register = is_alone && graph.uses(index).iter().all(|edge| !edge.carried);
    let target = if keeps_register { result } else { draft.borrow(whole(draft, index, result)?, THROUGHOUT)? };
    let mut phrase = context.phrase(index)?;
    let destination = instruction.writes.iter().find(|write| write.register == result)?.operand?;
    for edge in [Node::Instruction(index), Node::Load(index)].into_iter().flat_map(|node| graph.arguments(node)) {
        if edge.from.instruction().is_some() {
            let source = invariant(draft, edge)?.register()?;
            match edge.operand? {
                operand if operand == destination => draft.before.extend(draft.write(
                    Verb::Move,
                    whole(draft, index, result)?,
                    target,
                    &[source.into()],
                )?),
                operand => phrase.rename(operand, edge.register?, source)?,
            }
        }
    }
    // A zeroing idiom names its destination as a source too.
    if instruction.inputs().is_empty() {
        phrase.rename_all(result, target)
    } else {
        phrase.rename(destination, result, target)
    }?;
    draft.before.push(phrase.to_string());
    draft.hoisted.push((index, target));
    if instruction.loads() {
        load_once(draft, index);
    }
    Some(target)
}

/// All of the register that an instruction sets.
fn whole(draft: &Draft, index: usize, result: Register) -> Option<Shape> {
    let graph = draft.context.graph;
    let shape = graph.shape(index).filter(|shape| shape.file == result.file);
    match result.file {
        RegisterFile::General => Some(draft.context.writer.pointer()),
        _ => shape.or(Some(Shape::vector(128, 0, false))).filter(|it| it.file == RegisterFile::Vector),
    }
}

fn drop_from_loop(draft: &mut Draft, index: usize, register: Register) -> Option<()> {
    let graph = draft.context.graph;
    let result = graph.result(index)?;
    let redirected = |draft: &mut Draft| {
        for edge in graph.uses(index).iter().filter(|edge| edge.via != Via::Merge || edge.operand.is_none()) {
            // One that is hoisted too no longer reads it.
            if !draft.subject.contains(&edge.user) {
                draft.redirect(edge, register).filter(|()| !edge.carried)?;
            }
        }
        draft.discard(index).filter(|()| graph.uses(index).iter().all(|edge| edge.via != Via::Merge))
    };
    if register == result || draft.attempt(redirected).is_some() {
        draft.remove(index);
    } else {
        draft.replace(index, draft.write(Verb::Move, whole(draft, index, result)?, result, &[register.into()])?)?;
    }
    draft.subject.push(index);
    Some(())
}

/// Puts a register for an invariant memory operand. `loaded` has those that are in one already.
fn unfold<'a>(
    draft: &mut Draft<'a>,
    index: usize,
    loaded: &mut Vec<(&'a MemoryAccess, Shape, Register)>,
) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let (instruction, phrase) = (graph.instruction(index), context.phrase(index)?);
    let ([access], position) = (&instruction.memory[..], phrase.memory_position()?) else { return None };
    let spreads = matches!(instruction.operands[usize::from(position)], Operand::Memory(memory) if memory.broadcast);
    let shape = match graph.operation(index) {
        Some(operation) if spreads || operation.shape.bits == access.bytes * 8 => operation.shape,
        _ => Some(Shape::vector(access.bytes * 8, 32, true)).filter(|shape| shape.bits >= 128)?,
    };
    let is_fixed = !instruction.address_registers().any(|register| graph.written.meets(register));
    // A mask may be what keeps the load from faulting.
    (is_fixed
        && !instruction.is_masked()
        && !access.stores
        && index < context.first_branch()
        && graph.is_constant(Node::Load(index)))
    .then_some(())?;
    let known = loaded.iter().find(|&&(other, like, _)| other == access && like.bits == shape.bits).map(|it| it.2);
    let register = known.or_else(|| draft.borrow(shape, THROUGHOUT))?;
    if known.is_none() {
        let address = Arg::Memory(phrase.text(position)?.split('{').next()?.trim_end().into());
        draft.before.extend(draft.write(
            if spreads { Verb::Broadcast } else { Verb::Move },
            shape,
            register,
            &[address],
        )?);
    }
    draft.substitute(index, position, register, shape)?;
    load_once(draft, index);
    draft.subject.push(index);
    loaded.push((access, shape, register));
    Some(())
}
