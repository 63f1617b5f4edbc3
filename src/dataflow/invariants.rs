//! The linear relations that hold among registers and memory whenever control reaches a loop's first instruction.
//!
//! This is Karr's analysis of affine equalities. A `state` is run through each block, and where paths meet, the state
//! that is there already is widened to cover the one that arrives (`merge`). When nothing changes any more, every state
//! covers every path to its place: through guards, round outer loops, and round the loop itself.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::blocks::Blocks;
use super::interpreter::Site;
use super::linear_sum::Symbols;
use super::merge::Merged;
use super::state::State;
use crate::isa::Locations;
use crate::kernel::{Edges, NodeId, Routine};

/// The search gives up after running each instruction this often on average. Deep nests take about ten.
const MAX_PASSES: usize = 64;

/// The states at the first instructions of a routine's loops.
#[derive(Default)]
pub struct Invariants {
    /// Each with the registers that it holds for.
    pub states: FxHashMap<NodeId, (State, Locations)>,
    pub symbols: Symbols,
}

impl Invariants {
    pub fn of(routine: &Routine) -> Self {
        let mut search = Search::new(routine);
        let mut budget = MAX_PASSES * routine.nodes.len();
        while let Some(rank) = search.pending.pop_first() {
            let block = search.blocks.order[rank];
            let length = NodeId::within(search.blocks.all[block].nodes.clone()).count();
            if length > budget {
                return Self::default();
            }
            budget -= length;
            search.run(block);
        }

        let mut states = FxHashMap::default();
        for ((block, merged), live) in search.blocks.all.iter().zip(search.states).zip(search.live) {
            if let Some(merged) = merged
                && routine.nodes[block.nodes.start].starts_loop
            {
                states.insert(block.nodes.start, (merged.state, live));
            }
        }
        Self { states, symbols: search.symbols }
    }
}

/// The vectors have an element for each block.
struct Search<'r> {
    routine: &'r Routine,
    blocks: Blocks,
    /// Most differences between paths are in registers that are about to be overwritten. Ignoring those saves most
    /// passes.
    live: Vec<Locations>,
    /// What holds on entry. Only a join keeps its state once it has run.
    states: Vec<Option<Merged>>,
    /// The position in [`Blocks::order`].
    ranks: Vec<usize>,
    /// The ranks of the blocks whose states have changed. Taking the earliest first lets each loop settle before the
    /// code after it runs.
    pending: BTreeSet<usize>,
    symbols: Symbols,
    /// How many atoms merging has made.
    atoms: usize,
}

impl<'r> Search<'r> {
    fn new(routine: &'r Routine) -> Self {
        let blocks = Blocks::of(routine);
        let mut states: Vec<_> = blocks.all.iter().map(|_| None).collect();
        let mut ranks = vec![0; blocks.all.len()];
        let mut pending = BTreeSet::new();
        for (rank, &block) in blocks.order.iter().enumerate() {
            ranks[block] = rank;
            if blocks.all[block].is_root {
                states[block] = Some(Merged::new(State::unknown(routine.isa)));
                pending.insert(rank);
            }
        }
        let live = blocks.live_registers(routine);
        Self { routine, blocks, live, states, ranks, pending, symbols: Symbols::default(), atoms: 0 }
    }

    /// Runs a block, and hands the result to its successors.
    fn run(&mut self, block: NodeId) {
        let state = if self.blocks.all[block].is_join {
            self.states[block].as_ref().map(|merged| merged.state.clone())
        } else {
            self.states[block].take().map(|merged| merged.state)
        };
        let Some(mut state) = state else { return };
        for node in NodeId::within(self.blocks.all[block].nodes.clone()) {
            let site = Site { index: node.index(), instruction: &self.routine.nodes[node].instruction };
            state.run(self.routine.isa, site, &mut self.symbols);
        }

        let successors = Edges::from_slice(self.blocks.cfg.successors(block));
        if let Some((&last, others)) = successors.split_last() {
            for &next in others {
                self.arrive(next, Cow::Borrowed(&state));
            }
            self.arrive(last, Cow::Owned(state));
        }
    }

    fn arrive(&mut self, block: NodeId, state: Cow<State>) {
        let has_changed = match &mut self.states[block] {
            Some(merged) if self.blocks.all[block].is_join => {
                merged.cover(&state, self.live[block], self.routine.isa, &mut self.atoms)
            }
            other => {
                *other = Some(Merged::new(state.into_owned()));
                true
            }
        };
        if has_changed {
            self.pending.insert(self.ranks[block]);
        }
    }
}
