//! One plausible way through a function that has no loop.
//!
//! Each way out gets an edge back to the entry, which makes this the search for a cycle that `path` does. The costs
//! differ in one thing: every instruction earns as much as a jump costs. Whoever asks about a function means its work,
//! and not the early return for an empty input.

use rustc_hash::{FxHashMap, FxHashSet};

use super::path::{CALL, COLD, JUMP, Path, TAKEN_BRANCH, Visit, assumptions, cheapest_cycle, is_taken};
use super::{Cfg, Code, Edges, NodeId};
use crate::isa::Flow;

/// The cost of ending without a return or a tail call. No amount of work makes up for it.
const DEAD_END: f64 = 1e7;

impl Path {
    /// The likeliest way from `entry` to a return, or to a jump out of the code that `is_inside`.
    pub fn to_return(code: &impl Code, cfg: &Cfg, entry: NodeId, is_inside: impl Fn(NodeId) -> bool) -> Option<Self> {
        // The nodes that can be reached make a graph of their own, in which the entry comes first.
        let mut members = vec![entry];
        let mut numbers = FxHashMap::from_iter([(entry, NodeId::new(0))]);
        let mut successors: Vec<Edges> = Vec::new();
        while let Some(&node) = members.get(successors.len()) {
            let mut edges = Edges::new();
            for &to in cfg.successors(node).iter().filter(|&&to| to != entry && is_inside(to)) {
                edges.push(*numbers.entry(to).or_insert_with(|| {
                    members.push(to);
                    NodeId::new(members.len() - 1)
                }));
            }
            if edges.is_empty() {
                edges.push(NodeId::new(0));
            }
            successors.push(edges);
        }
        let cost = |from: NodeId, to: NodeId| {
            let (from, to) = (members[from], members[to]);
            let flow = match code.flow(from) {
                Flow::Jump(_) => JUMP,
                Flow::Exit if !code.is_padding(from) => 0.0,
                _ if to == entry => DEAD_END,
                Flow::Call(_) => CALL,
                Flow::Branch(_) if is_taken(code, from, to) => TAKEN_BRANCH,
                _ => 0.0,
            };
            flow + if code.is_cold(from) { COLD } else { -JUMP }
        };
        let all = NodeId::all(members.len()).collect();
        let cycle = cheapest_cycle(&Cfg::from_edges(successors), NodeId::new(0), &all, cost)?;
        let mut nodes: Vec<NodeId> = cycle.into_iter().map(|number| members[number]).collect();
        nodes.truncate(nodes.iter().rposition(|&node| !code.is_padding(node))? + 1);

        let edges = || nodes.iter().copied().zip(nodes[1..].iter().copied());
        let mut visits: Vec<Visit> =
            edges().map(|(node, to)| Visit { node, taken: is_taken(code, node, to) }).collect();
        let last = nodes[nodes.len() - 1];
        visits.push(Visit { node: last, taken: matches!(code.flow(last), Flow::Jump(_)) });
        let on_path: FxHashSet<NodeId> = nodes.iter().copied().collect();
        let may_run = |node: &NodeId| !on_path.contains(node) && !code.is_cold(*node) && !code.is_padding(*node);
        let mut bypassed: Vec<NodeId> = members.iter().copied().filter(may_run).collect();
        bypassed.sort_unstable();
        let assumed = assumptions(code, cfg, &nodes, edges(), &members.into_iter().collect());
        Some(Self { visits, assumed, bypassed })
    }
}
