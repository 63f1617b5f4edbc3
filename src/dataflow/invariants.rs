//! The linear relations that hold among registers and memory whenever control reaches a loop's first instruction.
//!
//! This is Karr's analysis of affine equalities. A `state` is run through each block, and where paths meet, the state
//! that is there already is widened to cover the one that arrives (`merge`). When nothing changes any more, every state
//! covers every path to its place: through guards, round outer loops, and round the loop itself.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::blocks::Blocks;
use super::interpreter::Site;
use super::linear_sum::Symbols;
use super::loop_forest::{LoopForest, exit_test};
use super::merge::Merged;
use super::nest::{Gap, Nests, Phi};
use super::state::State;
use crate::isa::{Comparison, Locations};
use crate::kernel::{Edges, NodeId, Routine};

/// The search gives up after running each instruction this often on average. Deep nests take about ten.
const MAX_PASSES: usize = 64;

/// The states at the first instructions of a routine's loops.
#[derive(Default)]
pub struct Invariants {
    /// Each with the registers that it holds for.
    pub states: FxHashMap<NodeId, (State, Locations)>,
    pub symbols: Symbols,
    /// How the atoms of those states evolve. `None` if the loops do not nest.
    pub nests: Option<Nests>,
}

impl Invariants {
    pub fn of(routine: &Routine) -> Self {
        if routine.is_too_large {
            return Self::default();
        }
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

        let nests = search.nests();
        let mut states = FxHashMap::default();
        for ((block, merged), live) in search.blocks.all.iter().zip(search.states).zip(search.live) {
            if let Some(merged) = merged
                && routine.nodes[block.nodes.start].starts_loop
            {
                states.insert(block.nodes.start, (merged.state, live));
            }
        }
        Self { states, symbols: search.symbols, nests }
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
    forest: Option<LoopForest>,
    /// For a block that may leave a loop: the node that compares, and what it found when it last ran.
    tests: Vec<Option<(NodeId, Comparison)>>,
    gaps: Vec<Option<Gap>>,
    /// For a join, the state that last came from each block.
    arrivals: Vec<Vec<(NodeId, State)>>,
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
        let forest = LoopForest::of(routine, &blocks, &ranks);
        let mut tests = vec![None; blocks.all.len()];
        for found in forest.iter().flat_map(|forest| &forest.loops) {
            for &exit in &found.exits {
                tests[exit] = tests[exit].or_else(|| exit_test(routine, &blocks, exit));
            }
        }
        let gaps = vec![None; blocks.all.len()];
        let arrivals = vec![Vec::new(); blocks.all.len()];
        let symbols = Symbols::default();
        Self { routine, blocks, live, states, ranks, pending, symbols, atoms: 0, forest, tests, gaps, arrivals }
    }

    /// Once nothing changes, the last arrivals give each freed variable's values.
    fn nests(&mut self) -> Option<Nests> {
        let forest = self.forest.take()?;
        let from_caller = State::unknown(self.routine.isa);
        let mut all = Vec::new();
        for &block in &self.blocks.order {
            let Some(merged) = &self.states[block] else { continue };
            let returns = |from: NodeId| self.ranks[from] >= self.ranks[block];
            let arrivals = self.arrivals[block].iter().map(|(from, state)| (returns(*from), state));
            let mut phis = BTreeMap::new();
            for (returns, state) in arrivals.chain(self.blocks.all[block].is_root.then_some((false, &from_caller))) {
                for (number, value) in merged.freed_values(state) {
                    let new = || Some(Phi { block, entering: Vec::new(), returning: Vec::new() });
                    match (phis.entry(number).or_insert_with(new), value) {
                        (Some(phi), Some(value)) if returns => phi.returning.push(value.clone()),
                        (Some(phi), Some(value)) => phi.entering.push(value.clone()),
                        (unknown, _) => *unknown = None,
                    }
                }
            }
            all.extend(phis.into_iter().filter_map(|(number, phi)| Some((number, phi?))));
        }
        let starts = self.blocks.all.iter().map(|block| block.nodes.start).collect();
        Some(Nests::new(forest, starts, std::mem::take(&mut self.gaps), &all))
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
            if let Some((_, comparison)) = self.tests[block].filter(|&(setter, _)| setter == node) {
                let Comparison { threshold, is_narrow, .. } = comparison;
                let value = state.gap(self.routine.isa, site, comparison, &mut self.symbols);
                self.gaps[block] = value.map(|value| Gap { value, threshold, is_narrow });
            }
        }

        let successors = Edges::from_slice(self.blocks.cfg.successors(block));
        if let Some((&last, others)) = successors.split_last() {
            for &next in others {
                self.arrive(block, next, Cow::Borrowed(&state));
            }
            self.arrive(block, last, Cow::Owned(state));
        }
    }

    fn arrive(&mut self, from: NodeId, block: NodeId, state: Cow<State>) {
        if !self.blocks.all[block].is_join {
            self.states[block] = Some(Merged::new(state.into_owned()));
            self.pending.insert(self.ranks[block]);
            return;
        }
        let has_changed = match &mut self.states[block] {
            Some(merged) => merged.cover(&state, self.live[block], self.routine.isa, &mut self.atoms),
            none => {
                *none = Some(Merged::new(State::clone(&state)));
                true
            }
        };
        self.arrivals[block].retain(|(earlier, _)| *earlier != from);
        self.arrivals[block].push((from, state.into_owned()));
        if has_changed {
            self.pending.insert(self.ranks[block]);
        }
    }
}
