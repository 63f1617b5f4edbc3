//! Variables on the stack, kept in registers. Unoptimised code loads and stores them for every use:
//!
//! ```text
//! movq -16(%rbp), %rax                before:  movq -16(%rbp), %r11
//! leaq 0(,%rax,8), %rdx                        movq -8(%rbp), %r10  ...
//! movq -24(%rbp), %rax
//! addq %rdx, %rax                              movq (%r9,%r11,8), %rax
//! movq (%rax), %rax         becomes            addq %rax, %r10
//! addq %rax, -8(%rbp)                          addq $1, %r11
//! addq $1, -16(%rbp)                           cmpq %r8, %r11
//! movq -16(%rbp), %rax                         jl   .L3
//! cmpq -32(%rbp), %rax
//! jl   .L3                            after:   movq %r11, -16(%rbp)  ...
//! ```
//!
//! `pointers` proves that nothing else reaches the slots. Each access then becomes a copy, and `cleanup` removes the
//! copies. What is left has a counter and addresses that the other rules understand.

mod cleanup;
mod pointers;

use self::cleanup::Body;
use self::pointers::{Frame, Pointer};
use super::Attempts;
use super::memory::in_register;
use crate::advice::conditions::{Assumption, GiveUp};
use crate::advice::context::Context;
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::isa::{Locations, Pool, Register, RegisterFile, Shape, UpperLanes};

/// The cleanup takes time for each pair of instructions.
const MAX_INSTRUCTIONS: usize = 300;

/// A variable in the frame.
struct Slot {
    offset: i64,
    bytes: u16,
    /// The instructions that access it, in order.
    users: Vec<usize>,
    is_written: bool,
}

/// The first draft leaves every register that may be needed as it was. The second is smaller, and is right behind a
/// guard, where the original loop makes the last iteration and sets the temporaries. A third makes room if the first
/// ran out of registers.
pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Attempts<'a> {
    let graph = context.graph;
    let (slots, is_private) = match slots(context) {
        Ok(found) => found,
        Err(reason) => return vec![Err(reason)],
    };
    let needed = graph.needed_after() | graph.needed_before();
    let mut drafts = vec![
        in_registers(context, &slots, needed, None),
        in_registers(context, &slots, graph.read_after() | graph.needed_before(), None),
    ];
    if !is_private {
        for draft in drafts.iter_mut().flatten() {
            draft.assume(Assumption::NoAliasing);
        }
        return drafts;
    }
    let accesses: usize = slots.iter().map(|slot| slot.users.len()).sum();
    let temporaries = Pool::around(graph.isa, needed | graph.isa.fixed_registers()).free(graph.isa.pointer());
    if drafts[0].as_ref().map_or(0, |draft| draft.subject.len()) < accesses
        && let Some(&temporary) = temporaries.iter().find(|&&register| graph.written.meets(register))
    {
        drafts.push(in_registers(context, &slots, needed, Some(temporary)));
    }
    drafts
}

/// The slots that could be in registers, the most useful first, and whether no other access can reach them.
fn slots(context: &Context) -> Result<(Vec<Slot>, bool), GiveUp> {
    let graph = context.graph;
    let instructions = || graph.body.iter().map(|statement| &*statement.instruction);
    let bases: Locations = instructions().flat_map(|it| &it.memory).filter_map(|it| it.address.base).collect();
    if !bases.meets(graph.isa.fixed_registers() | graph.isa.stack_pointer().into()) {
        return Err(GiveUp::Pointless);
    }
    context.expect_straight()?;
    if graph.body.len() > MAX_INSTRUCTIONS {
        return Err(GiveUp::TooLong);
    }
    if instructions().take(graph.body.len() - 1).any(|it| it.is_masked() || it.governed() > 0) {
        return Err(GiveUp::Masked);
    }
    let frame = graph.source.continuation.as_ref().and_then(|it| Frame::of(graph.isa, it)).ok_or(GiveUp::Unsuitable)?;

    let mut is_private = !frame.escapes;
    let mut slots: Vec<Slot> = Vec::new();
    for (index, instruction) in instructions().enumerate() {
        for access in &instruction.memory {
            let address = &access.address;
            is_private &= address.index.is_none_or(|index| frame.pointer(index).is_none());
            let Some((base, pointer)) = address.base.and_then(|base| Some((base, frame.pointer(base)?))) else {
                is_private &=
                    !address.base.is_some_and(|it| graph.isa.fixed_registers().meets(it) && graph.written.meets(it));
                continue;
            };
            let is_fixed = address.index.is_none() && address.symbol.is_none() && !graph.written.meets(base);
            let (Pointer::At(start), true) = (pointer, is_fixed && access.bytes > 0 && !instruction.scalable) else {
                is_private = false;
                continue;
            };
            let (offset, bytes) = (start.saturating_add(address.displacement), access.bytes);
            match slots.iter_mut().find(|slot| (slot.offset, slot.bytes) == (offset, bytes)) {
                Some(slot) => {
                    slot.users.push(index);
                    slot.is_written |= access.stores;
                }
                None => slots.push(Slot { offset, bytes, users: vec![index], is_written: access.stores }),
            }
        }
    }

    // What lies above the frame belongs to the caller, who may have pointers to it.
    let extents: Vec<(i64, i64)> = slots.iter().map(|slot| (slot.offset, slot.end())).collect();
    slots.retain(|slot| {
        let overlapping = extents.iter().filter(|&&(start, end)| start < slot.end() && slot.offset < end);
        slot.end() <= 0 && slot.bytes >= 4 && overlapping.count() == 1
    });
    slots.sort_by_key(|slot| (!slot.is_written, std::cmp::Reverse(slot.users.len())));
    Ok((slots, is_private))
}

impl Slot {
    fn end(&self) -> i64 {
        self.offset.saturating_add(self.bytes.into())
    }
}

/// `needed` holds the registers that must end the loop with the values that they did. With a `temporary`, which is dead
/// before and after the loop, a variable may change places with one of them.
fn in_registers<'a>(
    context: &'a Context<'a>,
    slots: &[Slot],
    needed: Locations,
    temporary: Option<Register>,
) -> Result<Draft<'a>, GiveUp> {
    let graph = context.graph;
    let mut body = Body { draft: Draft::new(context), needed, variables: Locations::NONE };
    let mut reason = GiveUp::Pointless;
    for slot in slots {
        let mut result = promoted(&body, slot, temporary);
        // The cleanup may free a temporary.
        if matches!(result, Err(GiveUp::NoFreeRegister)) && body.clean() {
            result = promoted(&body, slot, temporary);
        }
        if let (Err(GiveUp::NoFreeRegister), Some(temporary)) = (&result, temporary) {
            result = exchanged(&body, slot, temporary);
        }
        match result {
            Ok(better) => body = better,
            Err(own) => reason = own,
        }
    }
    if body.draft.subject.is_empty() {
        return Err(reason);
    }
    body.clean();
    let mut draft = body.draft;
    draft.subject.sort_unstable();
    let written = graph.body.iter().flat_map(|statement| statement.instruction.written_registers());
    draft.discarded.extend(written.filter(|it| it.file != RegisterFile::Flags && !needed.meets(*it)));
    Ok(draft)
}

/// `body` with one more slot in a register.
fn promoted<'a>(body: &Body<'a>, slot: &Slot, temporary: Option<Register>) -> Result<Body<'a>, GiveUp> {
    let context = body.draft.context;
    let graph = context.graph;
    let shape = shape_of(context, slot)?;
    let mut busy = body.needed | body.variables | graph.isa.fixed_registers() | temporary.into_iter().collect();
    for (_, statement) in body.draft.statements() {
        busy |= statement.instruction.touched();
    }
    let suits = |register| graph.isa.extension_for(register).is_none();
    let register = Pool::around(graph.isa, busy).take_where(shape, suits).map_err(|_| GiveUp::NoFreeRegister)?;

    let mut body = with_variable(body, slot, register, shape)?;
    let draft = &mut body.draft;
    let memory = context.editor(slot.users[0])?.address()?;
    if graph.instruction(slot.users[0]).loads() {
        draft.before.extend(draft.copy(shape, register, &memory)?);
    }
    if slot.is_written {
        draft.after.extend(draft.copy(shape, &memory, register)?);
        body.needed |= register.into();
    }
    Ok(body)
}

/// `body` with one more slot in a register that other code needs, whose value waits in that slot meanwhile. So the stack
/// pointer does not move. A callee-saved register is not taken, since unwind information says where that is.
fn exchanged<'a>(body: &Body<'a>, slot: &Slot, temporary: Register) -> Result<Body<'a>, GiveUp> {
    let context = body.draft.context;
    let (graph, isa) = (context.graph, context.graph.isa);
    let shape = shape_of(context, slot)?;
    let mut busy = body.variables | isa.fixed_registers() | isa.kept_by_calls();
    busy |= graph.source.borders.map_or(Locations::NONE, |borders| borders.reserved);
    for statement in graph.body {
        busy |= statement.instruction.touched();
    }
    let taken = Pool::around(isa, busy).take_where(shape, |_| shape == isa.pointer());
    let register = taken.map_err(|_| GiveUp::NoFreeRegister)?;

    let mut body = with_variable(body, slot, register, shape)?;
    let draft = &mut body.draft;
    let memory = context.editor(slot.users[0])?.address()?;
    let mut exchange = draft.copy(shape, temporary, &memory)?;
    exchange.extend(draft.copy(shape, &memory, register)?);
    exchange.extend(draft.copy(shape, register, temporary)?);
    draft.before.extend(exchange.clone());
    draft.after.extend(exchange);
    draft.restored |= register.into();
    body.needed |= register.into();
    Ok(body)
}

fn with_variable<'a>(body: &Body<'a>, slot: &Slot, register: Register, shape: Shape) -> Result<Body<'a>, GiveUp> {
    let mut body = body.clone();
    for &user in &slot.users {
        in_register(&mut body.draft, user, register, shape)?;
    }
    body.draft.subject.extend(&slot.users);
    body.draft.borrowed.push((register, THROUGHOUT));
    body.variables |= register.into();
    Ok(body)
}

/// The shape of a register that can stand for the slot.
fn shape_of(context: &Context, slot: &Slot) -> Result<Shape, GiveUp> {
    let graph = context.graph;
    let bits = slot.bytes * 8;
    let mut shapes = slot.users.iter().filter_map(|&user| graph.operation(user)).map(|operation| operation.shape);
    let Some(shape) = shapes.find(|shape| shape.file != RegisterFile::General) else {
        return if bits <= graph.isa.pointer().bits { Ok(Shape::general(bits)) } else { Err(GiveUp::Unsuitable) };
    };
    // A scalar load clears the upper lanes, and a copy may not.
    let mut lanes = graph.body.iter().map(|statement| graph.isa.upper_lanes(&statement.instruction));
    if shape.bits != bits || bits < 128 && lanes.any(|lanes| matches!(lanes, UpperLanes::Consumed(_))) {
        return Err(GiveUp::UpperPartNeeded);
    }
    Ok(shape)
}
