//! What it takes to access memory outside the loop instead of in it.

use super::counter_bits;
use crate::advice::conditions::Assumption;
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::Graph;
use crate::advice::guard::{Condition, ExitTest};
use crate::isa::{Address, Arg, Asm, MemoryAccess, Opcode, Place, Register, RegisterFile, Shape};

/// Whether two accesses are at a fixed distance, and too far apart to share a byte.
fn are_apart(graph: &Graph, a: &MemoryAccess, b: &MemoryAccess) -> bool {
    let is_fixed = a.address.base.into_iter().chain(a.address.index).all(|register| !graph.written.meets(register));
    let has_same_base = a.address.has_same_base(&b.address);
    let distance = b.address.displacement.saturating_sub(a.address.displacement);
    let have_sizes = a.bytes > 0 && b.bytes > 0;
    is_fixed && has_same_base && have_sizes && (distance >= i64::from(a.bytes) || distance <= -i64::from(b.bytes))
}

/// Notes what must hold for the memory that instruction `index` accesses to be kept in a register. `disturbs` says
/// whether another access, by the instruction with that index, would matter if it were to the same bytes.
pub fn keep_in_register(draft: &mut Draft, index: usize, disturbs: impl Fn(usize, &MemoryAccess) -> bool) {
    let graph = draft.context.graph;
    for own in &graph.instruction(index).memory {
        for other in 0..graph.body.len() {
            let accesses = &graph.instruction(other).memory;
            if accesses.iter().any(|access| disturbs(other, access) && !are_apart(graph, own, access)) {
                draft.require(Condition::Undisturbed { kept: index, other });
            }
        }
    }
    // A counted loop without barriers may run between two steps of any other thread, so it need not see them.
    let synchronises = |index: usize| graph.instruction(index).may_synchronise(graph.isa);
    if ExitTest::of(draft.context).is_err() || (0..graph.body.len()).any(synchronises) {
        draft.assume(Assumption::NoOtherThread);
    }
}

/// Notes what must hold for instruction `index` to load only once, before the loop.
pub fn load_once(draft: &mut Draft, index: usize) {
    keep_in_register(draft, index, |_, access| access.stores);
}

/// Whether instruction `load` surely reads where `store` wrote in the iteration before: both go by the same pointers,
/// one step apart. The graph's edges alone are no proof, since they are traced without regard to overflow.
pub fn reads_the_last_store(context: &Context, load: usize, store: usize) -> bool {
    let graph = context.graph;
    let ([read], [written]) = (&graph.instruction(load).memory[..], &graph.instruction(store).memory[..]) else {
        return false;
    };
    // A narrow counter may wrap round where the address does not.
    let is_narrow = |counter| counter_bits(context, counter) != graph.isa.pointer().bits;
    let may_wrap = graph.inductions.iter().any(|counter| counter.weight(&read.address) != 0 && is_narrow(counter));
    if may_wrap || graph.inductions.stride(&read.address).is_none() {
        return false;
    }
    // The pointers move after the store, and before the next load.
    let moved = [graph.inductions.movement(&read.address, store..), graph.inductions.movement(&read.address, ..load)];
    let displacement = read.address.displacement.saturating_add(moved[0]).saturating_add(moved[1]);
    Address { displacement, ..read.address.clone() } == written.address
}

/// Puts `register` for the memory operand of one instruction, which the draft may have changed already.
pub fn in_register(draft: &mut Draft, user: usize, register: Register, shape: Shape) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let instruction = graph.instruction(user);
    if instruction.memory.len() != 1 || instruction.may_synchronise(graph.isa) {
        return Err(GiveUp::Unsuitable);
    }
    let editor = draft.editor(user)?;
    let position = editor.memory_position()?;
    let stores_zero = instruction.linear.as_ref().is_some_and(|linear| {
        linear.target == Place::Memory && linear.terms.is_empty() && linear.constant == 0 && linear.symbol.is_none()
    });
    let code = match graph.operation(user) {
        _ if stores_zero && shape.file == RegisterFile::General => draft.select(Opcode::Zero, shape, register, &[])?,
        Some(it) if it.opcode == Opcode::Move && (it.shape.file, it.shape.bits) == (shape.file, shape.bits) => {
            let (to, sources) = context.operands_in(user, &editor)?;
            let promoted = |operand: &Arg| if operand.is_memory() { register.into() } else { operand.clone() };
            draft.copy(shape, promoted(&to), promoted(&sources[0]))?
        }
        _ if let Some(mnemonic) = graph.isa.extension_without_load(&instruction.mnemonic) => {
            let operands = vec![editor.operand(0)?.clone(), context.selector.shaped(register, shape)?];
            vec![Asm::new(context.selector.syntax, mnemonic, operands)]
        }
        // With memory, these mean something else than with a register.
        Some(it) if it.opcode == Opcode::Move && it.shape.file != RegisterFile::General => {
            return Err(GiveUp::Unsuitable);
        }
        None if shape.file != RegisterFile::General => return Err(GiveUp::Unsuitable),
        _ if instruction.mnemonic.starts_with("bt") || !graph.isa.computes_on_memory() => {
            return Err(GiveUp::Unsuitable);
        }
        _ => return draft.substitute(user, position, register, shape),
    };
    draft.replace(user, code)
}
