//! The code that leads to a loop.

use std::any::Any;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::cycles::{Edges, reversed};
use super::graph::Graph;
use super::program::{Node, Program};
use super::{Loop, Statement};
use crate::isa::{Flow, Instruction, Isa, Locations, Operand, Target};

/// In instructions.
const SHORT_FUNCTION: usize = 64;
/// A linked file has its headers below this address, so a listing that starts there is of an object file.
const LOWEST_LINKED_CODE: u64 = 0x200;

#[derive(Clone, Debug, Default)]
pub struct Approach {
    /// `None` for a loop that came from no file.
    pub isa: Option<Isa>,
    /// The code around the loop, and the node at which the loop starts. Only kept where [`Self::matters`].
    pub routine: Option<(Arc<Routine>, usize)>,
    /// Instructions that a rewrite puts between that code and the loop.
    pub preamble: Vec<Arc<Instruction>>,
}

impl Approach {
    /// Whether the code before a loop is worth reading. It can only reveal that a load reads a store. In a long
    /// function it costs more than the loop's own analysis, so there it is read only for loops that walk arrays.
    pub(super) fn matters(body: &[Statement], function_length: usize) -> bool {
        let instructions = || body.iter().map(|statement| &*statement.instruction);
        if !instructions().any(Instruction::loads) || !instructions().any(Instruction::stores) {
            return false;
        }
        if function_length <= SHORT_FUNCTION {
            return true;
        }
        // The figure for a loop with a call leaves out the callee anyway.
        if instructions().any(|instruction| matches!(instruction.flow, Flow::Call(_))) {
            return false;
        }
        let changing: Locations = instructions().map(Instruction::outputs).collect();
        // The registers that hold data from an array or a list. An address made of those follows no pattern.
        let mut data = Locations::NONE;
        let (mut walks_load, mut walks_store) = (false, false);
        for is_last_round in [false, true] {
            for instruction in instructions() {
                let addresses: Locations = instruction.address_registers().collect();
                if is_last_round && addresses.meets(changing) && !addresses.meets(data) {
                    walks_load |= instruction.loads();
                    walks_store |= instruction.stores();
                }
                let results: Locations = instruction.writes.iter().map(|write| write.register).collect();
                let is_data = instruction.loads() && addresses.meets(changing) || instruction.inputs().meets(data);
                data = if is_data { data | results } else { data - results };
            }
        }
        walks_load && walks_store
    }

    /// `head` is numbered as in the graph that the routine was cut from.
    pub(super) fn new(isa: Isa, routine: Option<&Arc<Routine>>, head: usize) -> Self {
        let routine = routine.and_then(|routine| Some((routine.clone(), routine.origins.binary_search(&head).ok()?)));
        Self { isa: Some(isa), routine, preamble: Vec::new() }
    }

    /// The same paths, with each instruction changed.
    pub fn map(&self, change: impl Fn(&Arc<Instruction>) -> Arc<Instruction>) -> Self {
        let routine = self.routine.as_ref().map(|(routine, head)| {
            let node = |node: &RoutineNode| RoutineNode { instruction: change(&node.instruction), ..node.clone() };
            let (nodes, origins) = (routine.nodes.iter().map(node).collect(), routine.origins.clone());
            (Arc::new(Routine { isa: routine.isa, nodes, origins, analysis: OnceLock::new() }), *head)
        });
        Self { isa: self.isa, routine, preamble: self.preamble.iter().map(&change).collect() }
    }

    pub fn followed_by(&self, statements: &[Statement]) -> Self {
        let mut longer = self.clone();
        longer.preamble.extend(statements.iter().map(|statement| statement.instruction.clone()));
        longer
    }
}

/// The code before each of the loops, with what several share given once.
pub(super) fn code_before(loops: &[Loop]) -> impl Iterator<Item = (&Instruction, &Edges)> {
    let mut routines: Vec<_> = loops.iter().filter_map(|found| Some(&found.approach.routine.as_ref()?.0)).collect();
    routines.dedup_by(|a, b| Arc::ptr_eq(a, b));
    routines.into_iter().flat_map(|routine| &routine.nodes).map(|node| (&*node.instruction, &node.successors))
}

/// The part of a function's control-flow graph from which some of its loops can be reached. Those loops share it.
pub struct Routine {
    pub isa: Isa,
    /// In the order of the file.
    pub nodes: Vec<RoutineNode>,
    /// The number of each node in the whole graph.
    origins: Vec<usize>,
    analysis: OnceLock<Box<dyn Any + Send + Sync>>,
}

#[derive(Clone)]
pub struct RoutineNode {
    pub instruction: Arc<Instruction>,
    pub successors: Edges,
    /// Callers come in here.
    pub is_entry: bool,
    pub starts_loop: bool,
}

/// The whole graph that a routine is cut from.
pub(super) struct Surrounding<'a> {
    pub isa: Isa,
    pub successors: &'a [Edges],
    pub predecessors: &'a [Edges],
    pub is_entry: &'a dyn Fn(usize) -> bool,
    /// Gives the instructions at these nodes.
    pub instructions: &'a dyn Fn(&[usize]) -> Vec<Arc<Instruction>>,
}

impl Routine {
    /// `heads` are the first nodes of the loops.
    pub(super) fn leading_to(heads: &[usize], graph: &Surrounding) -> Self {
        let mut members: BTreeSet<usize> = heads.iter().copied().collect();
        let mut pending = heads.to_vec();
        while let Some(node) = pending.pop() {
            if !(graph.is_entry)(node) {
                pending.extend(graph.predecessors[node].iter().filter(|&&before| members.insert(before)));
            }
        }
        let origins = Vec::from_iter(members);
        let renumber = |node: &usize| origins.binary_search(node).ok();
        let mut nodes = Vec::with_capacity(origins.len());
        for (&origin, instruction) in origins.iter().zip((graph.instructions)(&origins)) {
            let successors = graph.successors[origin].iter().filter_map(renumber).collect();
            nodes.push(RoutineNode { instruction, successors, is_entry: (graph.is_entry)(origin), starts_loop: false });
        }
        for head in heads.iter().filter_map(renumber) {
            nodes[head].starts_loop = true;
        }
        Self { isa: graph.isa, nodes, origins, analysis: OnceLock::new() }
    }

    /// Analyses the routine when first asked, and keeps the result for its other loops. There is room for one type.
    pub fn analysis<T: Any + Send + Sync>(&self, analyse: impl FnOnce(&Self) -> T) -> &T {
        let kept = self.analysis.get_or_init(|| Box::new(analyse(self)));
        kept.downcast_ref().expect("a routine has one kind of analysis")
    }
}

impl fmt::Debug for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routine").field("nodes", &self.nodes.len()).finish_non_exhaustive()
    }
}

/// The approach to each loop of a text, given its first node and its body.
pub(super) fn in_text(
    program: &Program,
    graph: &Graph,
    is_marker: &dyn Fn(usize) -> bool,
    loops: &[(usize, &[Statement])],
) -> Vec<Approach> {
    let function = |node: usize| graph.function[node].map(|label| label.node);
    let mut heads: FxHashMap<Option<usize>, Vec<usize>> = FxHashMap::default();
    let mut lengths: FxHashMap<Option<usize>, usize> = FxHashMap::default();
    for node in 0..program.nodes.len() {
        *lengths.entry(function(node)).or_default() += 1;
    }
    for &(head, body) in loops {
        if Approach::matters(body, lengths[&function(head)]) {
            heads.entry(function(head)).or_default().push(head);
        }
    }
    let mut routines = FxHashMap::default();
    if !heads.is_empty() {
        for (index, node) in program.nodes.iter().enumerate() {
            // A jump whose table we cannot read might land anywhere in its function. One through a fixed slot leaves.
            if *node.flow() == Flow::Jump(Target::Indirect)
                && graph.successors[index].is_empty()
                && !node.statement.text.contains(program.isa.lexical().program_counter)
            {
                heads.remove(&function(index));
            }
        }
        let is_unlinked = program.nodes.iter().find_map(Node::address).is_some_and(|first| first < LOWEST_LINKED_CODE);
        let instruction = |&index: &usize| match &program.nodes[index] {
            _ if is_marker(index) => Arc::new(Instruction::nop()),
            node if is_unlinked && may_await_linker(node) => Arc::new(without_values(&node.statement.instruction)),
            node => node.statement.instruction.clone(),
        };
        let surrounding = Surrounding {
            isa: program.isa,
            successors: &graph.successors,
            predecessors: &reversed(&graph.successors),
            is_entry: &|node| graph.function[node].is_some_and(|it| it.node == node && !it.name.contains(".cold")),
            instructions: &|nodes| nodes.iter().map(instruction).collect(),
        };
        for (function, heads) in heads {
            routines.insert(function, Arc::new(Routine::leading_to(&heads, &surrounding)));
        }
    }
    loops.iter().map(|&(head, _)| Approach::new(program.isa, routines.get(&function(head)), head)).collect()
}

/// Whether a line in the listing of an object file may show a zero where the linker will put an address. Taken at
/// their word, such lines would make all arrays one.
fn may_await_linker(node: &Node) -> bool {
    let instruction = &node.statement.instruction;
    instruction.operands.contains(&Operand::Immediate(Some(0)))
        && instruction.idiom.is_none()
        && instruction.linear.as_ref().is_some_and(|linear| linear.symbol.is_none())
}

/// The same instruction, but what it computes is unknown.
fn without_values(instruction: &Instruction) -> Instruction {
    Instruction { linear: None, ..instruction.clone() }
}
