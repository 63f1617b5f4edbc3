//! What it takes to access memory outside the loop instead of in it.

use super::counter_bits;
use crate::advice::conditions::Assumption;
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::Graph;
use crate::advice::guard::{Condition, ExitTest};
use crate::isa::{Address, MemoryAccess};

/// Whether two accesses are at a fixed distance, and too far apart to share a byte.
fn are_apart(graph: &Graph, a: &MemoryAccess, b: &MemoryAccess) -> bool {
    let is_fixed = a.address.base.into_iter().chain(a.address.index).all(|register| !graph.written.meets(register));
    let has_same_base = Address { displacement: a.address.displacement, ..b.address.clone() } == a.address;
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
