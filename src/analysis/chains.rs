//! Loop-carried dependency chains, and the critical path through one iteration.
//!
//! Micro-ops are the nodes of a graph whose edges are values. A cycle in it carries a value from one iteration to a
//! later one, and each strongly connected component with a cycle is a chain. `cycle_ratio` finds what a chain costs.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::cycle_ratio::{Edge, slowest_cycle};
use crate::units::{Cycles, InstructionId, Name};
use crate::uop::{Dependency, Kind, OpId, Program};

/// Instructions that all depend on each other across iterations.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// In program order.
    pub instructions: Vec<InstructionId>,
    /// Those on its slowest cycle.
    pub slowest: Vec<InstructionId>,
    /// The latency of that cycle, per iteration.
    pub cycles: Cycles,
    /// How many iterations that cycle spans.
    pub iterations: u32,
    /// What carries that cycle from one iteration to the next, and `memory` if it passes through there at all.
    pub through: Vec<Name>,
}

/// Where a micro-op is among the strongly connected components.
#[derive(Clone, Copy, Default)]
struct Membership {
    component: usize,
    /// Its number within the component.
    node: usize,
}

/// The loop's chains, the slowest first.
pub fn chains(program: &Program, dependencies: &[Dependency]) -> Vec<Chain> {
    let mut graph = DiGraph::<(), ()>::with_capacity(program.ops.len(), dependencies.len());
    for _ in &program.ops {
        graph.add_node(());
    }
    for edge in dependencies {
        graph.add_edge(NodeIndex::new(edge.from.index()), NodeIndex::new(edge.to.index()), ());
    }
    let components = kosaraju_scc(&graph);

    let mut memberships = vec![Membership::default(); program.ops.len()];
    for (component, members) in components.iter().enumerate() {
        for (node, op) in members.iter().enumerate() {
            memberships[op.index()] = Membership { component, node };
        }
    }
    let mut inner_edges = vec![Vec::new(); components.len()];
    for edge in dependencies {
        let component = memberships[edge.to.index()].component;
        if memberships[edge.from.index()].component == component {
            inner_edges[component].push(edge);
        }
    }

    let mut chains = Vec::new();
    for (members, edges) in components.iter().zip(&inner_edges) {
        chains.extend(chain(program, members, edges, &memberships));
    }
    chains.sort_by(|a, b| b.cycles.0.total_cmp(&a.cycles.0).then_with(|| a.instructions.cmp(&b.instructions)));
    chains
}

/// The chain that a component forms with the `edges` inside it, if any.
fn chain(program: &Program, members: &[NodeIndex], edges: &[&Dependency], places: &[Membership]) -> Option<Chain> {
    // The stack engine keeps its offset outside the pipeline.
    if edges.iter().all(|edge| program.ops[edge.to].kind == Kind::Stack) {
        return None;
    }
    let numbered = |edge: &&Dependency| Edge {
        from: places[edge.from.index()].node,
        to: places[edge.to.index()].node,
        latency: edge.latency.ticks().into(),
        distance: edge.distance.into(),
    };
    let cycle = slowest_cycle(members.len(), &edges.iter().map(numbered).collect::<Vec<_>>())?;
    let mut slowest: Vec<_> = cycle.edges.iter().map(|&edge| edges[edge]).collect();
    slowest.sort_unstable_by_key(|edge| edge.from);
    let mut through = Vec::new();
    for edge in &slowest {
        let name = Name::const_new(program.carriers[edge.value].name().unwrap_or_default());
        let carries = edge.distance > 0 || program.ops[edge.from].kind == Kind::StoreData;
        if carries && !through.contains(&name) {
            through.push(name);
        }
    }
    Some(Chain {
        instructions: instructions_of(program, members.iter().map(|op| OpId::new(op.index()))),
        slowest: instructions_of(program, slowest.iter().map(|edge| edge.to)),
        cycles: Cycles::from_ticks(cycle.latency.max(0)) / cycle.distance as f64,
        iterations: cycle.distance as u32,
        through,
    })
}

fn instructions_of(program: &Program, ops: impl Iterator<Item = OpId>) -> Vec<InstructionId> {
    let mut instructions: Vec<_> = ops.map(|op| program.ops[op].instruction).collect();
    instructions.sort_unstable();
    instructions.dedup();
    instructions
}

/// When a micro-op finishes, counted from the start of its iteration.
#[derive(Clone, Copy)]
struct Finish {
    time: Cycles,
    /// The micro-op that it waits for last.
    after: Option<OpId>,
}

/// When each micro-op finishes if only `edges` hold it back, and of those only the ones within an iteration.
fn finishes<'a>(program: &Program, edges: impl Iterator<Item = &'a Dependency>) -> Vec<Finish> {
    let mut finishes: Vec<_> = program.ops.iter().map(|op| Finish { time: op.latency, after: None }).collect();
    for edge in edges.filter(|edge| edge.distance == 0) {
        let time = finishes[edge.from.index()].time + edge.latency;
        if time > finishes[edge.to.index()].time {
            finishes[edge.to.index()] = Finish { time, after: Some(edge.from) };
        }
    }
    finishes
}

/// The length of the longest path through one iteration, and the instructions on it.
pub fn critical_path(program: &Program, dependencies: &[Dependency]) -> (Cycles, Vec<InstructionId>) {
    let finishes = finishes(program, dependencies.iter());
    let Some((last, finish)) = finishes.iter().enumerate().max_by(|(_, a), (_, b)| a.time.0.total_cmp(&b.time.0))
    else {
        return (Cycles::ZERO, Vec::new());
    };
    let path = std::iter::successors(Some(OpId::new(last)), |op| finishes[op.index()].after);
    (finish.time, instructions_of(program, path))
}

/// Each instruction's own latency, from its slowest input to its result.
pub fn instruction_latencies(program: &Program, dependencies: &[Dependency]) -> Vec<Cycles> {
    let is_inner = |edge: &&Dependency| program.ops[edge.from].instruction == program.ops[edge.to].instruction;
    let mut latencies = vec![Cycles::ZERO; program.instruction_count];
    for (op, finish) in program.ops.iter().zip(finishes(program, dependencies.iter().filter(is_inner))) {
        let latency = &mut latencies[op.instruction.index()];
        *latency = latency.max(finish.time);
    }
    latencies
}
