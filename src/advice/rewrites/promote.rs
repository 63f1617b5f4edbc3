//! A value that goes to memory on every trip, kept in a register.
//!
//! There are three kinds:
//!
//! - A variable at a fixed address that is loaded, changed and stored, as in `sum += a[i]` without optimisation.
//! - A sum that is in a register already, but is stored too, as in `x[i] += a[j] * y[j]` where `y` might overlap `x`.
//! - A recurrence through an array, as in `a[i] = a[i - 1] + 1`.

use super::memory::{keep_in_register, reads_the_last_store};
use super::{Attempts, at_each};
use crate::advice::conditions::GiveUp;
use crate::advice::context::{Context, register_of};
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::advice::graph::{Graph, Node, Via};
use crate::advice::guard::Condition;
use crate::dataflow::{MemoryEdge, Overlap};
use crate::isa::{Arg, Locations, MemoryAccess, Opcode, Register, RegisterFile, Shape};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    // Registers may run out, so the loads on the slowest chain come first.
    let mut accesses = matched.to_vec();
    accesses.retain(|&index| reload(context.graph, index).is_some() || stores_a_running_value(context, index));
    accesses.sort_by_key(|&index| !context.graph.is_critical(index));
    vec![at_each(context, &accesses, promote)]
}

fn promote(draft: &mut Draft, index: usize) -> Result<(), GiveUp> {
    let context = draft.context;
    draft.expect_unedited(index)?;
    match reload(context.graph, index) {
        Some(edge) if context.has_fixed_address(index) => variable(draft, edge),
        Some(edge) => recurrence(draft, edge),
        None => stored_sum(draft, index),
    }
}

/// The edge by which an instruction loads what the loop has stored.
fn reload<'g>(graph: &'g Graph, index: usize) -> Option<&'g MemoryEdge> {
    graph.memory_edges.iter().find(|edge| edge.load.instruction == index)
}

/// Whether an instruction only stores, to one address, a value that is computed from its own past and is no counter.
/// Other stores to one address may be for a device or another thread, which wants to see each of them.
fn stores_a_running_value(context: &Context, store: usize) -> bool {
    let graph = context.graph;
    let is_plain_store = graph.opcode(store) == Some(Opcode::Move) && graph.instruction(store).stores();
    if !is_plain_store || !context.has_fixed_address(store) || !graph.uses(store).is_empty() {
        return false;
    }
    let data = graph.arguments(Node::Instruction(store)).iter().find(|edge| edge.via == Via::Data);
    let Some(producer) = data.and_then(|edge| edge.from.instruction()) else { return false };
    if graph.inductions.iter().any(|counter| counter.update == producer) {
        return false;
    }
    let mut is_reached = vec![false; graph.body.len()];
    let mut pending = vec![producer];
    while let Some(index) = pending.pop() {
        for edge in graph.uses(index) {
            if edge.via == Via::Data && !is_reached[edge.user] {
                is_reached[edge.user] = true;
                pending.push(edge.user);
            }
        }
    }
    is_reached[producer]
}

/// A fixed address that is only stored to gets its last value after the loop. An unrolled loop has several such stores.
fn stored_sum(draft: &mut Draft, store: usize) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let shape = stored_shape(graph, store)?;
    let members = accessors(context, only_access(graph, store)?)?;
    let &last = members.last().ok_or(GiveUp::Unsuitable)?;
    context.expect_straight()?;
    for &index in &members {
        draft.expect_unedited(index)?;
        if graph.opcode(index) != Some(Opcode::Move) || graph.instruction(index).loads() {
            return Err(GiveUp::Unsuitable);
        }
        if stored_shape(graph, index)? != shape {
            return Err(GiveUp::Overlap);
        }
        draft.remove(index);
    }
    keep_in_register(draft, last, |other, _| !members.contains(&other));

    let (_, stored) = context.operands(last)?;
    let mut register = register_of(&stored[0])?;
    if graph.body[last..].iter().any(|later| later.instruction.outputs().meets(register)) {
        register = draft.borrow(shape, THROUGHOUT)?;
        draft.replace(last, draft.copy(shape, register, &stored[0])?)?;
    }
    draft.after.extend(draft.copy(shape, context.editor(last)?.address()?, register)?);
    draft.subject.extend(&members);
    Ok(())
}

fn only_access<'a>(graph: &Graph<'a>, index: usize) -> Result<&'a MemoryAccess, GiveUp> {
    match &graph.instruction(index).memory[..] {
        [access] if graph.instruction(index).write_backs.is_empty() => Ok(access),
        _ => Err(GiveUp::Unsuitable),
    }
}

/// The shape of a register that can stand for what `store` writes.
fn stored_shape(graph: &Graph, store: usize) -> Result<Shape, GiveUp> {
    let bits = only_access(graph, store)?.bytes * 8;
    let instruction = graph.instruction(store);
    let is_general =
        instruction.reads.iter().all(|read| matches!(read.register.file, RegisterFile::General | RegisterFile::Flags));
    let shape = match graph.operation(store) {
        Some(operation) => operation.shape,
        None if is_general => Shape::general(bits),
        None => return Err(GiveUp::Unsuitable),
    };
    let has_prefix = instruction.mnemonic.contains(' ');
    if shape.bits != bits || shape.scalable || has_prefix {
        return Err(GiveUp::Unsuitable);
    }
    Ok(shape)
}

/// Has one access of the whole variable use `register` instead.
fn in_register(draft: &mut Draft, index: usize, register: Register, shape: Shape) -> Result<(), GiveUp> {
    let graph = draft.context.graph;
    draft.expect_unedited(index)?;
    if only_access(graph, index)?.bytes * 8 != shape.bits {
        return Err(GiveUp::Overlap);
    }
    draft.subject.push(index);
    super::memory::in_register(draft, index, register, shape)
}

/// The instructions that access a variable. They must all name it alike, and be the only ones that pass values through it.
fn accessors(context: &Context, variable: &MemoryAccess) -> Result<Vec<usize>, GiveUp> {
    let graph = context.graph;
    let overlaps = |other: &MemoryAccess| {
        let own = &variable.address;
        let has_same_base = own.has_same_base(&other.address);
        let distance = other.address.displacement.saturating_sub(own.displacement);
        has_same_base && -i64::from(other.bytes) < distance && distance < variable.bytes.into()
    };
    let members: Vec<usize> =
        (0..graph.body.len()).filter(|&index| graph.instruction(index).memory.iter().any(overlaps)).collect();
    for &index in &members {
        if only_access(graph, index)?.address != variable.address {
            return Err(GiveUp::Overlap);
        }
        // A conditional access may never happen, and then its address need not be valid.
        context.expect_unmasked(index)?;
    }
    for edge in &graph.memory_edges {
        if members.contains(&edge.load.instruction) != members.contains(&edge.store.instruction) {
            return Err(GiveUp::Overlap);
        }
    }
    Ok(members)
}

/// One fixed address is loaded before the loop and stored after it.
fn variable(draft: &mut Draft, edge: &MemoryEdge) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let shape = stored_shape(graph, edge.store.instruction)?;
    let members = accessors(context, only_access(graph, edge.load.instruction)?)?;
    let &first = members.first().ok_or(GiveUp::Unsuitable)?;
    context.expect_always_run(first)?;
    keep_in_register(draft, first, |other, _| !members.contains(&other));

    let memory = context.editor(first)?.address()?;
    let register = if let [load, store] = members[..]
        && let Some(register) = own_register(context, load, store)
    {
        draft.remove(load);
        draft.remove(store);
        draft.subject.extend(&members);
        register
    } else {
        let register = draft.borrow(shape, THROUGHOUT)?;
        for &index in &members {
            in_register(draft, index, register, shape)?;
        }
        register
    };
    if graph.instruction(first).loads() {
        draft.before.extend(draft.copy(shape, register, &memory)?);
    }
    draft.after.extend(draft.copy(shape, memory, register)?);
    Ok(())
}

/// The register that is loaded, changed and stored again, if the value can simply stay in it.
fn own_register(context: &Context, load: usize, store: usize) -> Option<Register> {
    let graph = context.graph;
    let (loaded, _) = context.operands(load).ok()?;
    let (_, stored) = context.operands(store).ok()?;
    let are_moves = [load, store].iter().all(|&index| graph.opcode(index) == Some(Opcode::Move));
    if !are_moves || loaded != stored[0] || context.expect_always_run(store).is_err() {
        return None;
    }
    let earlier = graph.body[..load].iter().map(|statement| statement.instruction.touched());
    let later = graph.body[store..].iter().map(|statement| statement.instruction.outputs());
    let used_between: Locations = earlier.chain(later).collect();
    loaded.register().filter(|&register| !used_between.meets(register))
}

/// The store stays, and hands its value to the next iteration in a register too.
fn recurrence(draft: &mut Draft, edge: &MemoryEdge) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let (load, store) = (edge.load.instruction, edge.store.instruction);
    let shape = stored_shape(graph, store)?;
    context.expect_straight()?;
    context.expect_unmasked(load)?;
    context.expect_unmasked(store)?;
    let is_only_store = graph.memory_edges.iter().filter(|other| other.load == edge.load).count() == 1;
    if !is_only_store || edge.overlap != Overlap::SameStart {
        return Err(GiveUp::Overlap);
    }
    let is_next_iteration = edge.distance == 1 && load < store;
    if !is_next_iteration || graph.opcode(store) != Some(Opcode::Move) || graph.instruction(load).stores() {
        return Err(GiveUp::Unsuitable);
    }
    keep_in_register(draft, load, |other, access| other != store && access.stores);
    if !reads_the_last_store(context, load, store) {
        draft.require(Condition::SameAddress { load, store });
    }

    let first_address = first_address(context, load)?;
    let register = if let Some(register) = own_register(context, load, store) {
        draft.remove(load);
        draft.subject.push(load);
        register
    } else {
        let register = draft.borrow(shape, THROUGHOUT)?;
        in_register(draft, load, register, shape)?;
        let (_, stored) = context.operands(store)?;
        draft.prepend(store, draft.copy(shape, register, &stored[0])?)?;
        register
    };
    draft.before.extend(draft.copy(shape, register, first_address)?);
    draft.subject.push(store);
    Ok(())
}

/// What `load` reads in the first iteration, as an operand before the loop, where its pointers have yet to step.
fn first_address(context: &Context, load: usize) -> Result<Arg, GiveUp> {
    let graph = context.graph;
    let written: Locations = graph.body[..load].iter().map(|statement| statement.instruction.outputs()).collect();
    let stepped: Locations = graph.inductions.iter().map(|counter| counter.register).collect();
    if graph.instruction(load).address_registers().any(|register| (written - stepped).meets(register)) {
        return Err(GiveUp::ValueChanges);
    }
    let mut editor = context.editor(load)?;
    editor.displace(graph.inductions.movement(&only_access(graph, load)?.address, ..load))?;
    Ok(editor.address()?)
}
