//! A value that is stored and loaded again, kept in a register.

use super::at_each;
use super::memory::{keep_in_register, reads_the_last_store};
use crate::advice::conditions::Assumption;
use crate::advice::draft::{Context, Draft, THROUGHOUT};
use crate::advice::graph::Graph;
use crate::dataflow::{MemoryEdge, Overlap};
use crate::isa::{Arg, Locations, MemoryAccess, Register, RegisterFile, Shape, Verb};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    let graph = context.graph;
    let promote = |draft: &mut Draft, load: usize| {
        let edge = graph.memory_edges.iter().find(|edge| edge.load.instruction == load && !draft.is_edited(load))?;
        let moves = graph.instruction(load).address_registers().any(|register| graph.written.meets(register));
        if moves { recurrence(draft, edge) } else { variable(draft, edge) }
    };
    // Registers may run out, so those on the chain come first.
    let mut loads = matched.to_vec();
    loads.sort_by_key(|&index| !graph.is_critical(index));
    at_each(context, &loads, promote).into_iter().collect()
}

fn only_access<'a>(graph: &Graph<'a>, index: usize) -> Option<&'a MemoryAccess> {
    match &graph.instruction(index).memory[..] {
        [access] if graph.instruction(index).write_backs.is_empty() => Some(access),
        _ => None,
    }
}

/// That of a register which can stand for what `store` writes.
fn stored_shape(graph: &Graph, store: usize) -> Option<Shape> {
    let (bits, instruction) = (only_access(graph, store)?.bytes * 8, graph.instruction(store));
    let is_general =
        instruction.reads.iter().all(|read| matches!(read.register.file, RegisterFile::General | RegisterFile::Flags));
    let shape = graph.operation(store).map(|it| it.shape).or(is_general.then_some(Shape::general(bits)))?;
    (shape.bits == bits && !shape.scalable && !instruction.mnemonic.contains(' ')).then_some(shape)
}

fn address(context: &Context, index: usize) -> Option<Arg> {
    let phrase = context.phrase(index)?;
    phrase.arg(phrase.memory_position()?)
}

/// Puts `register` for the memory operand of one instruction.
fn in_register(draft: &mut Draft, index: usize, register: Register, shape: Shape) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    (!draft.is_edited(index) && only_access(graph, index)?.bytes * 8 == shape.bits).then_some(())?;
    draft.subject.push(index);
    match graph.operation(index) {
        Some(operation) if operation.verb == Verb::Move && operation.shape.file == shape.file => {
            let (to, sources) = context.operands(index)?;
            let [to, from] = [to, sources[0].clone()].map(|arg| if arg.is_memory() { register.into() } else { arg });
            draft.replace(index, draft.write(Verb::Move, shape, to, &[from])?)
        }
        // With memory, these mean something else than with a register.
        None if shape.file != RegisterFile::General || graph.instruction(index).mnemonic.starts_with("bt") => None,
        _ => draft.substitute(index, context.phrase(index)?.memory_position()?, register, shape),
    }
}

/// One fixed address: loaded before the loop and stored after it.
fn variable(draft: &mut Draft, edge: &MemoryEdge) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let (access, shape) = (only_access(graph, edge.load.instruction)?, stored_shape(graph, edge.store.instruction)?);
    let overlaps = |other: &MemoryAccess| {
        let (own, theirs) = (&access.address, &other.address);
        let apart = theirs.displacement.saturating_sub(own.displacement);
        let elsewhere = crate::isa::Address { displacement: own.displacement, ..theirs.clone() } != *own;
        !elsewhere && -i64::from(other.bytes) < apart && apart < access.bytes.into()
    };
    let members: Vec<usize> =
        (0..graph.body.len()).filter(|&index| graph.instruction(index).memory.iter().any(overlaps)).collect();
    let is_exact =
        members.iter().all(|&index| only_access(graph, index).is_some_and(|it| it.address == access.address));
    let is_closed = graph
        .memory_edges
        .iter()
        .all(|it| members.contains(&it.load.instruction) == members.contains(&it.store.instruction));
    (is_exact && is_closed && members[0] < context.first_branch()).then_some(())?;
    // A conditional access may never happen, and then its address need not be valid.
    if members.iter().any(|&index| graph.instruction(index).is_masked()) {
        return None;
    }
    keep_in_register(draft, members[0], |other, _| !members.contains(&other));

    let memory = address(context, members[0])?;
    let register = match own_register(context, &members) {
        Some(register) => {
            members.iter().for_each(|&index| draft.remove(index));
            draft.subject.extend(&members);
            register
        }
        None => {
            let register = draft.borrow(shape, THROUGHOUT)?;
            members.iter().try_for_each(|&index| in_register(draft, index, register, shape))?;
            register
        }
    };
    if graph.instruction(members[0]).loads() {
        draft.before.extend(draft.write(Verb::Move, shape, register, std::slice::from_ref(&memory))?);
    }
    draft.after.extend(draft.write(Verb::Move, shape, memory, &[register.into()])?);
    Some(())
}

/// The register that is loaded, changed and stored again, if it can simply stay.
fn own_register(context: &Context, members: &[usize]) -> Option<Register> {
    let (graph, &[load, store]) = (context.graph, members) else { return None };
    let ((to, _), (_, stored)) = (context.operands(load)?, context.operands(store)?);
    let register =
        to.register().filter(|_| to == stored[0] && members.iter().all(|&it| graph.verb(it) == Some(Verb::Move)))?;
    let earlier = graph.body[..load].iter().map(|it| it.instruction.touched());
    let others: Locations = earlier.chain(graph.body[store..].iter().map(|it| it.instruction.outputs())).collect();
    (!others.meets(register) && store < context.first_branch()).then_some(register)
}

/// `a[i] = f(a[i - 1])`: the store stays, and hands its value to the next iteration in a register too.
fn recurrence(draft: &mut Draft, edge: &MemoryEdge) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let (load, store) = (edge.load.instruction, edge.store.instruction);
    let is_only = graph.memory_edges.iter().filter(|other| other.load == edge.load).count() == 1;
    let is_next = (edge.distance, edge.overlap) == (1, Overlap::SameStart) && load < store && context.is_straight();
    let (shape, memory) = (stored_shape(graph, store)?, address(context, load)?);
    (is_only && is_next && graph.verb(store) == Some(Verb::Move) && !graph.instruction(load).stores()).then_some(())?;

    if graph.instruction(load).is_masked() || graph.instruction(store).is_masked() {
        return None;
    }
    keep_in_register(draft, load, |other, access| other != store && access.stores);
    if !reads_the_last_store(context, load, store) {
        draft.assume(Assumption::SameAddress);
    }

    // Before the loop, its pointers have yet to take the steps that precede the load.
    let moved: Locations = graph.body[..load].iter().map(|it| it.instruction.outputs()).collect();
    let mut first = context.phrase(load)?;
    let steps = graph.inductions.iter().filter(|it| it.update < load);
    let (bytes, stepped) = steps.fold((0, Locations::NONE), |(bytes, stepped), it| {
        (bytes + it.weight(&graph.instruction(load).memory[0].address) * it.step, stepped | it.register.into())
    });
    (memory.is_memory() && !graph.instruction(load).address_registers().any(|it| (moved - stepped).meets(it)))
        .then_some(())?;
    first.displace(bytes)?;
    let memory = first.arg(first.memory_position()?)?;

    let register = match own_register(context, &[load, store]) {
        Some(register) => {
            draft.remove(load);
            draft.subject.push(load);
            register
        }
        None => {
            let register = draft.borrow(shape, THROUGHOUT)?;
            in_register(draft, load, register, shape)?;
            draft.prepend(store, draft.write(Verb::Move, shape, register, &context.operands(store)?.1)?)?;
            register
        }
    };
    draft.before.extend(draft.write(Verb::Move, shape, register, &[memory])?);
    draft.subject.push(store);
    Some(())
}
