//! The code that leads to a loop, from which `dataflow` learns how the loop's inputs are related.
//!
//! It is cut out of the control-flow graph in the same way for text and for binaries. They differ only in where callers
//! come in and in how an instruction is had: see `program/approach.rs` and `object/approach.rs`. A function with a jump
//! whose targets are unknown gets none, since that jump might land anywhere.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::cfg::{Cfg, NodeId, cycles};
use super::memo::Memo;
use super::{Loop, Statement};
use crate::isa::{Flow, Instruction, Isa};

/// A function of up to this many instructions costs next to nothing to read.
const SHORT_FUNCTION: usize = 64;
/// One of this many is still worth reading for the size of an array alone.
const MEDIUM_FUNCTION: usize = 256;
/// `dataflow` keeps up to 50 KB for each branch of a routine.
pub const MAX_BRANCHES: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Approach {
    /// `None` for a loop that came from no file.
    pub isa: Option<Isa>,
    /// The code around the loop, and the node at which the loop starts. Only kept where [`Self::matters`].
    pub routine: Option<(Arc<Routine>, NodeId)>,
    /// Instructions that a rewrite puts between that code and the loop.
    pub preamble: Vec<Arc<Instruction>>,
}

impl Approach {
    /// Whether the code before a loop is worth reading. It reveals that a load reads a store, and how large arrays are.
    pub(super) fn matters<'a>(body: impl Iterator<Item = &'a Instruction> + Clone, function_length: usize) -> bool {
        let accesses = [Instruction::loads, Instruction::stores].map(|kind| body.clone().any(kind));
        // A large program has many loops that only search or clear, and few of them are numerical kernels.
        let may_be_kernel = || {
            let decisions = body.clone().filter(|it| matches!(it.flow, Flow::Branch(_) | Flow::Call(_))).count();
            function_length <= MEDIUM_FUNCTION && decisions <= 1 || body.clone().any(Instruction::has_vector_data)
        };
        if accesses == [false; 2] || accesses != [true; 2] && !may_be_kernel() {
            return false;
        }
        // The figure for a loop with a call leaves out the callee, and says so. That is not worth a long read.
        function_length <= SHORT_FUNCTION || !body.clone().any(|instruction| matches!(instruction.flow, Flow::Call(_)))
    }

    /// `head` is numbered as in the graph that the routine was cut from.
    pub(super) fn new(isa: Isa, routine: Option<&Arc<Routine>>, head: NodeId) -> Self {
        let routine = routine.and_then(|routine| Some((routine.clone(), renumbered(&routine.origins, head)?)));
        Self { isa: Some(isa), routine, preamble: Vec::new() }
    }

    /// The same paths, with each instruction changed.
    pub fn map(&self, change: impl Fn(&Arc<Instruction>) -> Arc<Instruction>) -> Self {
        let routine = self.routine.as_ref().map(|(routine, head)| (Arc::new(routine.map(&change)), *head));
        Self { isa: self.isa, routine, preamble: self.preamble.iter().map(&change).collect() }
    }

    pub fn followed_by(&self, statements: &[Statement]) -> Self {
        let mut longer = self.clone();
        longer.preamble.extend(statements.iter().map(|statement| statement.instruction.clone()));
        longer
    }
}

/// The code before each of the loops, with what several share given once.
pub(super) fn code_before(loops: &[Loop]) -> impl Iterator<Item = (&Instruction, &[NodeId])> {
    let mut routines: Vec<_> = loops.iter().filter_map(|found| Some(&found.approach.routine.as_ref()?.0)).collect();
    routines.dedup_by(|a, b| Arc::ptr_eq(a, b));
    routines.into_iter().flat_map(|routine| {
        routine.cfg.nodes().map(|node| (&*routine.nodes[node].instruction, routine.cfg.successors(node)))
    })
}

/// The part of a function's control-flow graph from which some of its loops can be reached. Those loops share it.
pub struct Routine {
    pub isa: Isa,
    pub cfg: Cfg,
    /// In the order of the file.
    pub nodes: Vec<RoutineNode>,
    /// What each node is called in the whole graph.
    origins: Vec<NodeId>,
    /// It has more than [`MAX_BRANCHES`], so nothing is learnt from it.
    pub is_too_large: bool,
    /// Kept for `dataflow`.
    pub invariants: Memo,
}

pub struct RoutineNode {
    pub instruction: Arc<Instruction>,
    /// Callers come in here.
    pub is_entry: bool,
    pub starts_loop: bool,
}

impl Routine {
    /// Cuts a routine out of `whole`, going backwards from `heads`, the first nodes of the loops, to the entries.
    pub(super) fn leading_to(
        heads: &[NodeId],
        isa: Isa,
        whole: &Cfg,
        is_entry: impl Fn(NodeId) -> bool,
        instruction: impl Fn(NodeId) -> Arc<Instruction>,
    ) -> Self {
        let mut members: FxHashSet<NodeId> = heads.iter().copied().collect();
        let mut pending = heads.to_vec();
        while let Some(node) = pending.pop() {
            // Other functions may jump to an entry. Only a loop that starts there is part of this one.
            let mut before = whole.predecessors(node);
            let cycle;
            if is_entry(node) {
                let comes_round = before.iter().any(|&from| from >= node);
                cycle = if comes_round { cycles::around(whole, node) } else { Vec::new() };
                before = &cycle;
            }
            for &before in before {
                if members.insert(before) {
                    pending.push(before);
                }
            }
        }
        let mut origins = Vec::from_iter(members);
        origins.sort_unstable();

        let mut nodes = Vec::with_capacity(origins.len());
        let mut edges = Vec::with_capacity(origins.len());
        for &origin in &origins {
            nodes.push(RoutineNode {
                instruction: instruction(origin),
                is_entry: is_entry(origin),
                starts_loop: false,
            });
            edges.push(whole.successors(origin).iter().filter_map(|&to| renumbered(&origins, to)).collect());
        }
        for head in heads.iter().filter_map(|&head| renumbered(&origins, head)) {
            nodes[head].starts_loop = true;
        }
        let branches = nodes.iter().filter(|node| matches!(node.instruction.flow, Flow::Branch(_) | Flow::Jump(_)));
        let is_too_large = branches.count() > MAX_BRANCHES;
        Self { isa, is_too_large, cfg: Cfg::from_edges(edges), nodes, origins, invariants: Memo::default() }
    }

    fn map(&self, change: impl Fn(&Arc<Instruction>) -> Arc<Instruction>) -> Self {
        let nodes =
            self.nodes.iter().map(|node| RoutineNode { instruction: change(&node.instruction), ..*node }).collect();
        Self { cfg: self.cfg.clone(), nodes, origins: self.origins.clone(), invariants: Memo::default(), ..*self }
    }
}

/// What a routine with these origins calls a node of the whole graph, if it has it.
fn renumbered(origins: &[NodeId], origin: NodeId) -> Option<NodeId> {
    origins.binary_search(&origin).ok().map(NodeId::new)
}

impl fmt::Debug for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routine").field("nodes", &self.nodes.len()).finish_non_exhaustive()
    }
}
