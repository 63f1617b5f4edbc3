//! The control-flow graph: where control can go from each instruction, whether that came from text or machine code.
//!
//! There is a node for each instruction rather than for each basic block, since a loop or a marked region may start
//! anywhere. A reader describes its instructions through [`Code`], which asks only about control flow, so a binary
//! need not be decoded any further. [`Cfg::of`] then draws the edges:
//!
//! ```text
//!                               successors
//! 0  .L1: testq %rdi, %rdi      1
//! 1       je    .L3             2, 5      the fall-through comes first
//! 2       decq  %rsi            3
//! 3       jne   .L1             4, 0
//! 4       ret
//! 5  .L3: call  fail                      `fail` never returns
//! 6  .L4: jmp   .L1             0
//! ```
//!
//! Two kinds of edge cannot be read off one instruction, and either would change the loops that are found:
//!
//! - A call falls through only if its callee may return (`returns`). An edge from 5 to 6 would put the failure inside
//!   the loop.
//! - An indirect jump goes to the entries of its table. Where the table is not shown, `switches` infers them.
//!
//! `cycles` finds the loops of the graph, and `path` picks one way round each.

mod block;
pub mod cycles;
pub mod path;
mod returns;
mod switches;
#[cfg(test)]
mod tests;

use std::ops::{Index, IndexMut, Range};
use std::sync::OnceLock;

use smallvec::SmallVec;

pub use self::returns::Returns;
use crate::isa::Flow;
use crate::units::Line;

/// A node of a graph. It indexes any vector that has an element for each node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The node with the next number.
    pub fn following(self) -> Self {
        Self(self.0 + 1)
    }

    /// The node with the number before, unless this is the first.
    pub fn preceding(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// The first `count` nodes.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }

    pub fn within(range: Range<Self>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (range.start.0..range.end.0).map(Self)
    }
}

impl<T> Index<NodeId> for Vec<T> {
    type Output = T;
    fn index(&self, node: NodeId) -> &T {
        &self[node.index()]
    }
}

impl<T> IndexMut<NodeId> for Vec<T> {
    fn index_mut(&mut self, node: NodeId) -> &mut T {
        &mut self[node.index()]
    }
}

impl<T> Index<NodeId> for [T] {
    type Output = T;
    fn index(&self, node: NodeId) -> &T {
        &self[node.index()]
    }
}

impl<T> IndexMut<NodeId> for [T] {
    fn index_mut(&mut self, node: NodeId) -> &mut T {
        &mut self[node.index()]
    }
}

pub type Edges = SmallVec<[NodeId; 2]>;

/// What a call leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// Code of the same graph, which decides whether the call returns.
    At(NodeId),
    /// Code elsewhere that may return.
    Returns,
    NeverReturns,
}

/// Numbered instructions, as far as control flow goes.
pub trait Code {
    fn node_count(&self) -> usize;
    fn flow(&self, node: NodeId) -> &Flow;
    /// The instruction that follows in memory.
    fn next(&self, node: NodeId) -> Option<NodeId>;
    /// Where a direct jump or branch goes, unless that is outside this code.
    fn target(&self, jump: NodeId) -> Option<NodeId>;
    fn callee(&self, call: NodeId) -> Callee;
    /// Whether it is a no-op or data, which says nothing about where control goes.
    fn is_padding(&self, node: NodeId) -> bool;
    /// The first node after this one that is not part of its function.
    fn function_end(&self, node: NodeId) -> NodeId;

    /// The indirect jumps whose tables can be read, each with one of its targets.
    fn table_entries(&self) -> Vec<(NodeId, NodeId)>;
    /// Whether it is an indirect jump that may stay in its function. One through a fixed slot is a tail call.
    fn is_computed_jump(&self, node: NodeId) -> bool;
    /// Whether a jump may have a table that is not shown, as in a listing or a binary.
    fn may_hide_table(&self, jump: NodeId) -> bool;

    fn line(&self, node: NodeId) -> Line;

    /// Whether the compiler expects it to run rarely.
    fn is_cold(&self, _node: NodeId) -> bool {
        false
    }

    /// The percentage of perf's samples that fell on it.
    fn heat(&self, _node: NodeId) -> f32 {
        0.0
    }
}

#[derive(Clone, Debug)]
pub struct Cfg {
    successors: Vec<Edges>,
    predecessors: OnceLock<Vec<Edges>>,
}

impl Cfg {
    pub fn of(code: &impl Code) -> Self {
        let mut returns = None;
        let mut successors = Vec::with_capacity(code.node_count());
        for node in NodeId::all(code.node_count()) {
            let flow = code.flow(node);
            let falls_through = match flow {
                Flow::Next | Flow::Branch(_) => true,
                Flow::Jump(_) | Flow::Exit => false,
                Flow::Call(_) => match code.callee(node) {
                    Callee::At(entry) => returns.get_or_insert_with(|| Returns::new(code)).may_return(entry),
                    Callee::Returns => true,
                    Callee::NeverReturns => false,
                },
            };
            let mut edges = Edges::new();
            if falls_through && let Some(next) = code.next(node) {
                edges.push(next);
            }
            if let Flow::Jump(_) | Flow::Branch(_) = flow
                && let Some(target) = code.target(node)
            {
                edges.push(target);
            }
            successors.push(edges);
        }
        for (jump, case) in code.table_entries() {
            successors[jump].push(case);
        }
        switches::infer_cases(code, &mut successors);
        Self::from_edges(successors)
    }

    pub fn from_edges(successors: Vec<Edges>) -> Self {
        Self { successors, predecessors: OnceLock::new() }
    }

    pub fn node_count(&self) -> usize {
        self.successors.len()
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> + Clone + use<> {
        NodeId::all(self.node_count())
    }

    /// The fall-through, if there is one, comes first.
    pub fn successors(&self, node: NodeId) -> &[NodeId] {
        &self.successors[node]
    }

    pub fn predecessors(&self, node: NodeId) -> &[NodeId] {
        &self.predecessors.get_or_init(|| self.reversed())[node]
    }

    fn reversed(&self) -> Vec<Edges> {
        let mut predecessors = vec![Edges::new(); self.node_count()];
        for from in self.nodes() {
            for &to in self.successors(from) {
                predecessors[to].push(from);
            }
        }
        predecessors
    }

    /// The jumps whose targets are unknown. Each might land anywhere in its function.
    pub fn unresolved_jumps(&self, code: &impl Code) -> Vec<NodeId> {
        switches::unresolved_jumps(code, &self.successors)
    }
}
