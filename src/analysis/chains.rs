//! Loop-carried dependency chains, and the critical path through one iteration.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::cycle_ratio::{Edge, slowest_cycle};
use crate::units::{Cycles, Name};
use crate::uop::{Dependency, Kind, Program};

/// One strongly connected part of the value graph. Instructions are indices into the loop's body.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub instructions: Vec<usize>,
    /// Those on its slowest cycle.
    pub slowest: Vec<usize>,
    /// The latency of that cycle, per iteration.
    pub cycles: Cycles,
    pub iterations: u32,
    /// What carries that cycle from one iteration to the next, and `memory` if it passes through there at all.
    pub through: Vec<Name>,
}

/// Slowest first.
pub fn chains(program: &Program, dependencies: &[Dependency]) -> Vec<Chain> {
    let mut graph = DiGraph::<(), ()>::with_capacity(program.ops.len(), dependencies.len());
    program.ops.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(dependencies.iter().map(|edge| (NodeIndex::new(edge.from), NodeIndex::new(edge.to))));
    let components = kosaraju_scc(&graph);

    // Each micro-op's component, and its number within it.
    let mut places = vec![(0, 0); program.ops.len()];
    for (component, members) in components.iter().enumerate() {
        members.iter().enumerate().for_each(|(number, op)| places[op.index()] = (component, number));
    }
    let mut inner = vec![Vec::new(); components.len()];
    for edge in dependencies.iter().filter(|edge| places[edge.from].0 == places[edge.to].0) {
        inner[places[edge.to].0].push(edge);
    }

    let chain = |(members, inner): (&Vec<NodeIndex>, &Vec<&Dependency>)| {
        // The stack engine keeps its offset outside the pipeline.
        if inner.iter().all(|edge| program.ops[edge.to].kind == Kind::Stack) {
            return None;
        }
        let numbered = |edge: &&Dependency| Edge {
            from: places[edge.from].1,
            to: places[edge.to].1,
            ticks: edge.latency.ticks().into(),
            distance: edge.distance.into(),
        };
        let cycle = slowest_cycle(members.len(), &inner.iter().map(numbered).collect::<Vec<_>>())?;
        let mut edges: Vec<_> = cycle.edges.iter().map(|&edge| inner[edge]).collect();
        edges.sort_unstable_by_key(|edge| edge.from);
        let mut through = Vec::new();
        for edge in edges.iter().filter(|edge| edge.distance > 0 || program.ops[edge.from].kind == Kind::StoreData) {
            let name = &program.slot_names[edge.slot.index()];
            if !through.contains(name) {
                through.push(name.clone());
            }
        }
        Some(Chain {
            instructions: instructions(program, members.iter().map(|op| op.index())),
            slowest: instructions(program, edges.iter().map(|edge| edge.to)),
            cycles: Cycles::from_ticks(cycle.ticks.max(0)) / cycle.distance as f64,
            iterations: cycle.distance as u32,
            through,
        })
    };
    let mut chains: Vec<_> = components.iter().zip(&inner).filter_map(chain).collect();
    chains.sort_by(|a, b| b.cycles.0.total_cmp(&a.cycles.0).then_with(|| a.instructions.cmp(&b.instructions)));
    chains
}

fn instructions(program: &Program, ops: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut instructions: Vec<_> = ops.map(|op| program.ops[op].instruction).collect();
    instructions.sort_unstable();
    instructions.dedup();
    instructions
}

/// When each micro-op finishes if only `edges` hold it back, and the micro-op that it waits for last.
fn finish_times<'a>(program: &Program, edges: impl Iterator<Item = &'a Dependency>) -> Vec<(Cycles, Option<usize>)> {
    let mut times: Vec<_> = program.ops.iter().map(|op| (op.latency, None)).collect();
    for edge in edges.filter(|edge| edge.distance == 0) {
        let time = times[edge.from].0 + edge.latency;
        if time > times[edge.to].0 {
            times[edge.to] = (time, Some(edge.from));
        }
    }
    times
}

/// The longest path through one iteration, and the instructions on it.
pub fn critical_path(program: &Program, dependencies: &[Dependency]) -> (Cycles, Vec<usize>) {
    let times = finish_times(program, dependencies.iter());
    let last = (0..times.len()).max_by(|&a, &b| times[a].0.0.total_cmp(&times[b].0.0));
    let path = std::iter::successors(last, |&op| times[op].1);
    (last.map_or(Cycles::ZERO, |op| times[op].0), instructions(program, path))
}

/// Each instruction's own latency, from its slowest input to its result.
pub fn instruction_latencies(program: &Program, dependencies: &[Dependency]) -> Vec<Cycles> {
    let within = |edge: &&Dependency| program.ops[edge.from].instruction == program.ops[edge.to].instruction;
    let mut latencies = vec![Cycles::ZERO; program.instruction_count];
    for (op, (time, _)) in program.ops.iter().zip(finish_times(program, dependencies.iter().filter(within))) {
        latencies[op.instruction] = latencies[op.instruction].max(time);
    }
    latencies
}
