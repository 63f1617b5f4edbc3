//! The linear relations that hold among registers and memory whenever control reaches a loop's first instruction.
//!
//! This is Karr's analysis of affine equalities. A `state` is run through each block, and where paths meet, the state
//! that is there already is widened to cover the one that arrives (`merge`). When nothing changes any more, every state
//! covers every path to its place: through guards, round outer loops, and round the loop itself.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::form::Symbols;
use super::interpreter::Site;
use super::merge::Merged;
use super::state::State;
use crate::isa::{Idiom, Location, Locations};
use crate::kernel::Routine;

/// The search gives up after running each instruction this often on average. Deep nests take about ten.
const MAX_PASSES: usize = 64;

/// The states at the first instructions of a routine's loops.
#[derive(Default)]
pub struct Invariants {
    /// Each with the registers that it holds for.
    pub states: FxHashMap<usize, (State, Locations)>,
    pub symbols: Symbols,
}

/// Instructions that always run together.
#[derive(Default)]
struct Block {
    nodes: Range<usize>,
    successors: SmallVec<[usize; 2]>,
    /// Its state is kept, because several ways lead here or a loop starts here.
    keeps_state: bool,
    /// Control comes here from code that we do not see.
    is_root: bool,
    /// The registers whose values on entry may yet be read.
    live: Locations,
}

impl Invariants {
    pub fn of(routine: &Routine) -> Self {
        let (isa, nodes) = (routine.isa, &routine.nodes);
        let mut blocks = blocks(routine);
        let order = order_from_roots(routine, &mut blocks);
        find_live_registers(routine, &mut blocks, &order);
        let mut ranks = vec![0; blocks.len()];
        for (rank, &block) in order.iter().enumerate() {
            ranks[block] = rank;
        }

        let mut states: Vec<_> = blocks.iter().map(|it| it.is_root.then(|| Merged::new(State::unknown(isa)))).collect();
        // Taking the earliest block first lets each loop settle before the code after it runs.
        let mut pending: BTreeSet<usize> = (0..order.len()).filter(|&rank| blocks[order[rank]].is_root).collect();
        let (mut symbols, mut budget, mut atoms) = (Symbols::default(), MAX_PASSES * nodes.len(), 0);
        while let Some(rank) = pending.pop_first() {
            let (block, kept) = (&blocks[order[rank]], &mut states[order[rank]]);
            let Some(left) = budget.checked_sub(block.nodes.len()) else { return Self::default() };
            budget = left;
            let state = if block.keeps_state {
                kept.as_ref().map(|it| it.state.clone())
            } else {
                kept.take().map(|it| it.state)
            };
            let Some(mut state) = state else { continue };
            for index in block.nodes.clone() {
                state.run(isa, Site { index, instruction: &nodes[index].instruction }, &mut symbols);
            }

            let mut pass_on = |next: usize, state: Cow<State>| {
                let has_changed = match &mut states[next] {
                    Some(merged) if blocks[next].keeps_state => {
                        merged.cover(&state, blocks[next].live, isa, &mut atoms)
                    }
                    other => {
                        *other = Some(Merged::new(state.into_owned()));
                        true
                    }
                };
                if has_changed {
                    pending.insert(ranks[next]);
                }
            };
            if let Some((&last, others)) = block.successors.split_last() {
                for &next in others {
                    pass_on(next, Cow::Borrowed(&state));
                }
                pass_on(last, Cow::Owned(state));
            }
        }
        let loops = blocks.iter().zip(states).filter(|(block, _)| nodes[block.nodes.start].starts_loop);
        Self {
            states: loops.filter_map(|(block, kept)| Some((block.nodes.start, (kept?.state, block.live)))).collect(),
            symbols,
        }
    }
}

fn blocks(routine: &Routine) -> Vec<Block> {
    let nodes = &routine.nodes;
    let mut ways_in = vec![0; nodes.len()];
    for &successor in nodes.iter().flat_map(|node| &node.successors) {
        ways_in[successor] += 1;
    }
    let mut blocks: Vec<Block> = Vec::new();
    let mut block_of = Vec::with_capacity(nodes.len());
    for (index, node) in nodes.iter().enumerate() {
        let keeps_state = ways_in[index] != 1 || node.is_entry || node.starts_loop;
        match blocks.last_mut() {
            Some(block) if !keeps_state && nodes[index - 1].successors[..] == [index] => block.nodes.end += 1,
            _ => {
                blocks.push(Block { nodes: index..index + 1, keeps_state, is_root: node.is_entry, ..Block::default() })
            }
        }
        block_of.push(blocks.len() - 1);
    }
    for block in &mut blocks {
        block.successors = nodes[block.nodes.end - 1].successors.iter().map(|&node| block_of[node]).collect();
    }
    blocks
}

/// The blocks in reverse postorder. Code that nothing is seen to reach, such as an exception handler, becomes a root
/// too, unless it is only padding.
fn order_from_roots(routine: &Routine, blocks: &mut [Block]) -> Vec<usize> {
    let is_code = |node: usize| routine.nodes[node].instruction.idiom != Some(Idiom::Nop);
    let entries = (0..blocks.len()).filter(|&block| blocks[block].is_root);
    let others = (0..blocks.len()).filter(|&block| blocks[block].nodes.clone().any(is_code));
    let (mut order, mut seen) = (Vec::new(), vec![false; blocks.len()]);
    for root in Vec::from_iter(entries.chain(others)) {
        if std::mem::replace(&mut seen[root], true) {
            continue;
        }
        (blocks[root].is_root, blocks[root].keeps_state) = (true, true);
        let mut path = vec![(root, 0)];
        while let Some((block, visited)) = path.pop() {
            let Some(&next) = blocks[block].successors.get(visited) else {
                order.push(block);
                continue;
            };
            path.push((block, visited + 1));
            if !std::mem::replace(&mut seen[next], true) {
                path.push((next, 0));
            }
        }
    }
    order.reverse();
    order
}

/// Most differences between paths are in registers that are about to be overwritten. Knowing those saves most passes.
fn find_live_registers(routine: &Routine, blocks: &mut [Block], order: &[usize]) {
    let (mut is_latched, mut has_run) = (vec![false; blocks.len()], vec![false; blocks.len()]);
    for &block in order {
        has_run[block] = true;
        for &next in &blocks[block].successors {
            is_latched[next] |= has_run[next];
        }
    }
    let mut replaced = vec![Locations::NONE; blocks.len()];
    for (block, replaced) in blocks.iter_mut().zip(&mut replaced) {
        block.live = routine.isa.stack_pointer().into();
        for node in &routine.nodes[block.nodes.clone()] {
            block.live |= node.instruction.inputs() - *replaced;
            *replaced |= node.instruction.outputs();
        }
    }
    // A loop reads its inputs again when it comes round. A block that does not repeat is not part of the routine.
    for (index, block) in blocks.iter_mut().enumerate() {
        if routine.nodes[block.nodes.start].starts_loop && !is_latched[index] {
            block.live = (0..routine.isa.general_registers()).map(Location).collect();
        }
    }
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &block in order.iter().rev() {
            let after: Locations = blocks[block].successors.iter().map(|&next| blocks[next].live).collect();
            let live = blocks[block].live | (after - replaced[block]);
            has_grown |= std::mem::replace(&mut blocks[block].live, live) != live;
        }
    }
}
