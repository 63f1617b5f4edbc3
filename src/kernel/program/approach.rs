//! The code that leads to the loops of a text.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Links, Node, Program};
use crate::isa::{Instruction, Operand};
use crate::kernel::Statement;
use crate::kernel::approach::{Approach, Routine};
use crate::kernel::cfg::{Cfg, NodeId};

/// A linked file has its headers below this address, so a listing that starts there is of an object file.
const LOWEST_LINKED_CODE: u64 = 0x200;

/// The approach to each loop, given its first node and its body. The nodes of byte `markers` count as no-ops.
pub fn approaches(
    program: &Program,
    links: &Links,
    cfg: &Cfg,
    markers: &FxHashSet<NodeId>,
    loops: &[(NodeId, &[Statement])],
) -> Vec<Approach> {
    let mut lengths: FxHashMap<Option<NodeId>, usize> = FxHashMap::default();
    for node in program.node_ids() {
        *lengths.entry(links.entry(node)).or_default() += 1;
    }
    // By function, the first nodes of the loops whose approach matters.
    let mut heads: FxHashMap<Option<NodeId>, Vec<NodeId>> = FxHashMap::default();
    for &(head, body) in loops {
        if Approach::matters(body.iter().map(|statement| &*statement.instruction), lengths[&links.entry(head)]) {
            heads.entry(links.entry(head)).or_default().push(head);
        }
    }
    for jump in cfg.unresolved_jumps(links) {
        heads.remove(&links.entry(jump));
    }

    let is_unlinked = program.nodes.iter().find_map(Node::address).is_some_and(|first| first < LOWEST_LINKED_CODE);
    let instruction = |node: NodeId| {
        let instruction = &program.nodes[node].statement.instruction;
        if markers.contains(&node) {
            Arc::new(Instruction::nop())
        } else if is_unlinked && may_await_linker(instruction) {
            Arc::new(Instruction { linear: None, ..Instruction::clone(instruction) })
        } else {
            instruction.clone()
        }
    };
    let is_entry = |node| links.function(node).is_some_and(|label| label.node == node && !label.name.contains(".cold"));
    let mut routines = FxHashMap::default();
    for (function, heads) in heads {
        routines.insert(function, Arc::new(Routine::leading_to(&heads, program.isa, cfg, is_entry, instruction)));
    }
    loops.iter().map(|&(head, _)| Approach::new(program.isa, routines.get(&links.entry(head)), head)).collect()
}

/// Whether a line in the listing of an object file may show a zero where the linker will put an address. Taken at
/// their word, such lines would make all arrays one.
fn may_await_linker(instruction: &Instruction) -> bool {
    instruction.operands.contains(&Operand::Immediate(Some(0)))
        && instruction.idiom.is_none()
        && instruction.linear.as_ref().is_some_and(|linear| linear.symbol.is_none())
}
