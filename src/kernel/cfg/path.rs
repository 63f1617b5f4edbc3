//! One plausible way round a loop that has branches inside.
//!
//! A prediction is for a fixed sequence of instructions, so each branch inside a loop must be taken or not. Every edge
//! gets a cost, and the cheapest cycle wins. Compilers lay the likely path out straight, and keep calls and failures
//! off it, so those are what the costs count. Where perf's samples are known, they outweigh all of that.
//!
//! ```text
//! 1  .L1: jb   .L3      taken: that costs 3, and the call would cost 20
//! 2       call grow
//! 3  .L3: js   .L9      not taken: it leaves the loop
//! 4       jne  .L1
//! ```
//!
//! The choices are kept as an [`AssumedPath`], which is shown with the prediction.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cfg, Code, NodeId, cycles};
use crate::isa::{Flow, Target};
use crate::units::Line;

pub(super) const JUMP: f64 = 1.0;
pub(super) const TAKEN_BRANCH: f64 = 3.0;
pub(super) const CALL: f64 = 20.0;
pub(super) const COLD: f64 = 1000.0;
/// Each instruction earns a little, so that of two paths that cost the same, the one that skips less wins.
const INSTRUCTION: f64 = -1e-6;
/// What one percent of perf's samples earns.
const HEAT: f64 = 1e6;
/// Code with less than this share of the loop's mean heat is taken to be skipped.
const RARE: f64 = 0.1;

/// Which way the branches inside a loop are taken to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssumedPath {
    /// The instructions run in the order of the file, past the jumps and branches on these lines.
    AsWritten { not_taken: Vec<Line> },
    /// The likeliest cycle of the control-flow graph. The branches in `exits` could only have left the loop.
    Likeliest { decisions: Vec<Decision>, exits: Vec<Line> },
}

/// What happens at one jump or branch inside a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    NotTaken(Line),
    Taken {
        line: Line,
        /// The lines of the loop that it jumps over.
        skips: Option<RangeInclusive<Line>>,
    },
    /// An indirect jump goes to this case.
    Case {
        line: Line,
        to: Line,
    },
}

/// One instruction of an iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub node: NodeId,
    /// It jumps to the next instruction of the path.
    pub taken: bool,
}

pub struct Path {
    /// Never empty.
    pub visits: Vec<Visit>,
    /// `None` if there was nothing to assume.
    pub assumed: Option<AssumedPath>,
    /// The rest of the loop, less what the compiler or perf's samples show to be rare.
    pub bypassed: Vec<NodeId>,
}

impl AssumedPath {
    /// Whether the branch on `line` chooses between ways that both stay in the loop.
    pub fn decides(&self, line: Line) -> bool {
        let Self::Likeliest { decisions, .. } = self else { return false };
        decisions.iter().any(|decision| match decision {
            Decision::NotTaken(own) | Decision::Taken { line: own, .. } | Decision::Case { line: own, .. } => {
                *own == line
            }
        })
    }
    /// Whether some branch could take another way that stays in the loop.
    pub fn forks(&self) -> bool {
        match self {
            Self::AsWritten { .. } => true,
            Self::Likeliest { decisions, .. } => !decisions.is_empty(),
        }
    }
}

impl Path {
    pub fn first(&self) -> NodeId {
        self.visits[0].node
    }

    pub fn last(&self) -> NodeId {
        self.visits[self.visits.len() - 1].node
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.visits.iter().map(|visit| visit.node)
    }

    /// Every one of `nodes` in order, with only a final jump taken; `None` if there are none.
    pub fn as_written(code: &impl Code, nodes: impl Iterator<Item = NodeId>) -> Option<Self> {
        let is_jump = |node: NodeId| matches!(code.flow(node), Flow::Jump(_) | Flow::Branch(_));
        let mut visits: Vec<Visit> = nodes.map(|node| Visit { node, taken: false }).collect();
        let (last, inner) = visits.split_last_mut()?;
        last.taken = is_jump(last.node);
        let not_taken: Vec<Line> = inner.iter().filter(|it| is_jump(it.node)).map(|it| code.line(it.node)).collect();
        let assumed = if not_taken.is_empty() { None } else { Some(AssumedPath::AsWritten { not_taken }) };
        Some(Self { visits, assumed, bypassed: Vec::new() })
    }

    /// A path round each innermost loop, in the order of their first nodes.
    pub fn round_innermost_loops(code: &impl Code, cfg: &Cfg) -> Vec<Self> {
        let loops = cycles::innermost(cfg);
        let mut paths: Vec<Self> = loops.iter().filter_map(|members| Self::round(code, cfg, members)).collect();
        paths.sort_by_key(Self::first);
        paths
    }

    /// The likeliest cycle through a node, if it is on any.
    pub fn through(code: &impl Code, cfg: &Cfg, node: NodeId) -> Option<Self> {
        Self::round(code, cfg, &cycles::around(cfg, node))
    }

    /// The likeliest cycle through `members[0]` that stays within `members`.
    fn round(code: &impl Code, cfg: &Cfg, members: &[NodeId]) -> Option<Self> {
        let inside: FxHashSet<NodeId> = members.iter().copied().collect();
        let heat = |node: NodeId| f64::from(code.heat(node));
        let rare = RARE * members.iter().map(|&node| heat(node)).sum::<f64>() / members.len() as f64;
        let cost = |from: NodeId, to: NodeId| {
            let flow = match code.flow(from) {
                Flow::Call(_) => CALL,
                Flow::Jump(_) => JUMP,
                Flow::Branch(_) if is_taken(code, from, to) => TAKEN_BRANCH,
                _ => 0.0,
            };
            let cold = if code.is_cold(from) { COLD } else { 0.0 };
            flow + INSTRUCTION + HEAT * (rare - heat(from)) + cold
        };
        let mut cycle = cheapest_cycle(cfg, *members.first()?, &inside, cost)?;

        // A loop may be entered in the middle, but it is read from the top.
        let top = (0..cycle.len()).min_by_key(|&at| (code.is_cold(cycle[at]), cycle[at]))?;
        cycle.rotate_left(top);
        let visits = edges_of(&cycle).map(|(node, to)| Visit { node, taken: is_taken(code, node, to) }).collect();
        let mut bypassed = Vec::new();
        if cycle.len() < members.len() {
            let on_path: FxHashSet<NodeId> = cycle.iter().copied().collect();
            let may_run = |node: NodeId| !code.is_cold(node) && heat(node) >= rare;
            bypassed.extend(members.iter().copied().filter(|&node| !on_path.contains(&node) && may_run(node)));
            bypassed.sort_unstable();
        }
        Some(Self { visits, assumed: assumptions(code, cfg, &cycle, edges_of(&cycle), &inside), bypassed })
    }
}

pub(super) fn is_taken(code: &impl Code, from: NodeId, to: NodeId) -> bool {
    match code.flow(from) {
        Flow::Jump(_) => true,
        Flow::Branch(_) => code.next(from) != Some(to),
        _ => false,
    }
}

/// Each node of a cycle with the one after it.
fn edges_of(cycle: &[NodeId]) -> impl Iterator<Item = (NodeId, NodeId)> {
    cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1))
}

/// What it takes for control to follow the `edges` of `path`, in a loop or function whose nodes are `inside`.
pub(super) fn assumptions(
    code: &impl Code,
    cfg: &Cfg,
    path: &[NodeId],
    edges: impl Iterator<Item = (NodeId, NodeId)>,
    inside: &FxHashSet<NodeId>,
) -> Option<AssumedPath> {
    let on_path: FxHashSet<NodeId> = path.iter().copied().collect();
    let skipped = |from: NodeId, to: NodeId| {
        let last = NodeId::within(from.following()..to).take_while(|node| !on_path.contains(node)).last()?;
        Some(code.line(from.following())..=code.line(last))
    };
    let mut decisions = Vec::new();
    let mut exits = Vec::new();
    for (from, to) in edges {
        let line = code.line(from);
        let other_way_stays = cfg.successors(from).iter().any(|other| *other != to && inside.contains(other));
        match code.flow(from) {
            Flow::Jump(Target::Indirect) => decisions.push(Decision::Case { line, to: code.line(to) }),
            Flow::Branch(_) if !is_taken(code, from, to) && other_way_stays => decisions.push(Decision::NotTaken(line)),
            Flow::Branch(_) if !is_taken(code, from, to) => exits.push(line),
            Flow::Branch(_) if other_way_stays => decisions.push(Decision::Taken { line, skips: skipped(from, to) }),
            // That the back edge is taken goes without saying.
            Flow::Branch(_) if to != path[0] => decisions.push(Decision::Taken { line, skips: None }),
            _ => {}
        }
    }
    if decisions.is_empty() && exits.is_empty() {
        return None;
    }
    Some(AssumedPath::Likeliest { decisions, exits })
}

/// The cheapest way from a node back to the start of a cycle.
#[derive(Clone, Copy)]
struct WayBack {
    cost: f64,
    first_step: NodeId,
}

/// A depth-first search that settles each node when it leaves it. That is exact where every cycle passes through
/// `start`. In an outer loop, no inner loop is repeated.
pub(super) fn cheapest_cycle(
    cfg: &Cfg,
    start: NodeId,
    inside: &FxHashSet<NodeId>,
    cost: impl Fn(NodeId, NodeId) -> f64,
) -> Option<Vec<NodeId>> {
    // Every node that has been seen is listed, with its way back once one is known.
    let mut best: FxHashMap<NodeId, Option<WayBack>> = [(start, None)].into_iter().collect();
    let mut stack = vec![(start, cfg.successors(start).iter())];
    while let Some((from, edges)) = stack.last_mut() {
        let from = *from;
        if let Some(&to) = edges.find(|to| inside.contains(to) && !best.contains_key(to)) {
            best.insert(to, None);
            stack.push((to, cfg.successors(to).iter()));
            continue;
        }
        let ways = cfg.successors(from).iter().filter_map(|&to| {
            let rest = if to == start { 0.0 } else { best.get(&to)?.as_ref()?.cost };
            Some(WayBack { cost: cost(from, to) + rest, first_step: to })
        });
        let cheapest = ways.min_by(|a, b| a.cost.total_cmp(&b.cost));
        best.insert(from, cheapest);
        stack.pop();
    }

    let mut cycle = vec![start];
    let mut node = best[&start]?.first_step;
    while node != start {
        cycle.push(node);
        node = best[&node]?.first_step;
    }
    Some(cycle)
}
