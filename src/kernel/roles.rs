//! Which loops a compiler made of one source loop, and which of those does the work.
//!
//! For `y[i] += a * x[i]`, a vectoriser may leave three loops:
//!
//! ```text
//!            do the arrays overlap? ── yes ──┐
//!                     │                      │
//!            main: 8 elements a trip    fallback: 1 element
//!                     │                      │
//!            remainder: 1 element            │
//!                     └──────────┬───────────┘
//! ```
//!
//! A loop is a copy of a wider one if it does the same work on fewer elements, and lies near it in the control-flow
//! graph. It is a *remainder* if it runs before or after the wider one, and a *fallback* if it runs instead. Every other
//! loop is a *main* one. Clang sends both cases to one scalar loop, which counts as a remainder.
//!
//! People write a loop for each width of their data, and each of those is a main one.
//!
//! Where the file has source lines, the two must share one. Otherwise their loads, stores and floating-point
//! operations must be in proportion, and no other kind of loop may lie between them. A doubtful loop stays a main one,
//! since that only costs a piece of advice that is not needed.

use std::borrow::Borrow;
use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Position;
use super::cfg::cycles::DepthFirst;
use super::cfg::{Cfg, NodeId};
use crate::isa::{Flow, Instruction, Isa, Locations, SHORTEST_VECTOR_BITS};

/// Copies are looked for this many instructions back from a loop.
const NEAR: usize = 1000;
/// Each loop is compared with this many on each side of it in its function.
const NEIGHBOURS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Main,
    /// It takes the iterations that do not fill a trip of the main loop.
    Remainder,
    /// It runs instead of the main loop, as when the arrays overlap.
    Fallback,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Remainder => "remainder",
            Self::Fallback => "fallback",
        }
    }
}

/// Whether it is the label that a written rewrite gives the original loop, such as `.Lremainder12`. The loop before
/// that may do its work in quite another way.
pub fn is_remainder_label(label: &str) -> bool {
    label.trim_start_matches('.').starts_with("Lremainder")
}

/// What an iteration of one loop does, as far as its copies must do the same.
#[derive(Default)]
pub struct Sketch {
    nodes: Vec<NodeId>,
    /// The bytes of the accesses that move. Spills and constants differ between copies.
    loaded: u32,
    stored: u32,
    flops: u32,
    /// It moves whole vectors.
    is_packed: bool,
    has_call: bool,
    is_hand_written: bool,
    /// Where its moving accesses and its arithmetic were compiled from.
    lines: FxHashSet<Position>,
}

impl Sketch {
    pub fn new<'a>(
        isa: Isa,
        body: impl Iterator<Item = (NodeId, &'a Instruction, Option<&'a Position>)> + Clone,
        is_hand_written: bool,
    ) -> Self {
        let written: Locations = body.clone().flat_map(|(_, instruction, _)| instruction.written_registers()).collect();
        let mut sketch = Self { is_hand_written, ..Self::default() };
        for (node, instruction, position) in body {
            sketch.nodes.push(node);
            if matches!(instruction.flow, Flow::Call(_)) {
                sketch.has_call = true;
                continue;
            }
            let has_vector_data = instruction.has_vector_data();
            let flops = if has_vector_data { isa.handling(instruction).flops } else { 0 };
            sketch.flops += u32::from(flops);
            let moves = instruction.address_registers().any(|register| written.meets(register));
            let moving = if moves { &instruction.memory[..] } else { &[] };
            for access in moving {
                sketch.loaded += if access.loads { u32::from(access.bytes) } else { 0 };
                sketch.stored += if access.stores { u32::from(access.bytes) } else { 0 };
                sketch.is_packed |= has_vector_data && access.bytes >= SHORTEST_VECTOR_BITS / 8;
            }
            if flops > 0 || !moving.is_empty() {
                sketch.lines.extend(position.cloned());
            }
        }
        sketch
    }

    /// A measure that grows with the elements of an iteration. Loads come last, since a compiler may save some.
    fn width(&self) -> u32 {
        [self.stored, self.flops, self.loaded].into_iter().find(|&amount| amount > 0).unwrap_or(0)
    }

    fn does_same_work(&self, other: &Self) -> bool {
        let kinds = |it: &Self| (it.loaded > 0, it.stored > 0, it.flops > 0, it.has_call);
        if kinds(self) != kinds(other) || self.width() == 0 {
            return false;
        }
        // How far an amount is from being in the same proportion as the widths. It is 1 if it is in proportion.
        let skew = |mine: u32, theirs: u32| {
            let (a, b) = (f64::from(mine) * f64::from(other.width()), f64::from(theirs) * f64::from(self.width()));
            if mine == 0 { 1.0 } else { a.max(b) / a.min(b) }
        };
        let (flops, loaded) = (skew(self.flops, other.flops), skew(self.loaded, other.loaded));
        if self.lines.is_empty() || other.lines.is_empty() {
            // The copies of a stencil may keep some of its loads in registers.
            let most_load_skew = if self.flops > 0 && self.stored > 0 { 3.0 } else { 1.0 };
            !self.has_call && flops == 1.0 && loaded <= most_load_skew
        } else {
            !self.lines.is_disjoint(&other.lines) && flops <= 2.0
        }
    }

    /// Whether `other` may be a lesser copy of this. An unrolled scalar loop may be as wide as a vector one.
    fn outdoes(&self, other: &Self) -> bool {
        (self.is_packed, self.width()) > (other.is_packed, other.width()) && self.does_same_work(other)
    }
}

/// The pairs of loops of one function of which the second may be a copy of the first.
fn candidates(loops: &[Sketch]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for lesser in 0..loops.len() {
        for wider in lesser.saturating_sub(NEIGHBOURS)..loops.len().min(lesser + NEIGHBOURS) {
            if loops[wider].outdoes(&loops[lesser]) {
                pairs.push((wider, lesser));
            }
        }
    }
    pairs
}

/// A graph without the edges that close its loops.
pub struct ForwardFlow<Graph> {
    cfg: Graph,
    search: DepthFirst,
}

impl<Graph: Borrow<Cfg>> ForwardFlow<Graph> {
    pub fn new(cfg: Graph) -> Self {
        Self { search: DepthFirst::of(cfg.borrow()), cfg }
    }

    /// Whether an edge that closes a loop starts or ends here.
    fn is_end_of_loop(&self, node: NodeId) -> bool {
        let cfg = self.cfg.borrow();
        cfg.successors(node).iter().any(|&header| self.search.descends(node, header))
            || cfg.predecessors(node).iter().any(|&latch| self.search.descends(latch, node))
    }

    /// The nodes from which control soon comes to `start`, without passing one that `is_barred`.
    fn leading_to(&self, start: NodeId, is_barred: impl Fn(NodeId) -> bool) -> FxHashSet<NodeId> {
        let mut found = FxHashSet::from_iter([start]);
        let mut pending = VecDeque::from([start]);
        while let Some(node) = pending.pop_front()
            && found.len() < NEAR
        {
            for &before in self.cfg.borrow().predecessors(node) {
                if !self.search.descends(before, node) && !is_barred(before) && found.insert(before) {
                    pending.push_back(before);
                }
            }
        }
        found
    }
}

/// The role of each innermost loop of one function. The graph is asked for only if two loops are alike.
pub fn assign<Graph: Borrow<Cfg>, Flow: Borrow<ForwardFlow<Graph>>>(
    loops: &[Sketch],
    flow: impl FnOnce() -> Flow,
) -> Vec<Role> {
    let mut roles = vec![Role::Main; loops.len()];
    let pairs = candidates(loops);
    if pairs.is_empty() {
        return roles;
    }
    let flow = flow();
    let mut loop_of = FxHashMap::default();
    for sketch in loops {
        loop_of.extend(sketch.nodes.iter().map(|&node| (node, sketch)));
    }
    let mut before: FxHashMap<usize, FxHashSet<NodeId>> = FxHashMap::default();
    for index in pairs.iter().flat_map(|&(wider, lesser)| [wider, lesser]) {
        let sketch = &loops[index];
        let is_barred = |node: NodeId| {
            sketch.lines.is_empty() && loop_of.get(&node).is_some_and(|other| !sketch.does_same_work(other))
        };
        before.entry(index).or_insert_with(|| flow.borrow().leading_to(sketch.nodes[0], is_barred));
    }

    let leads_to = |from: usize, to: usize| loops[from].nodes.iter().any(|node| before[&to].contains(node));
    for &(wider, lesser) in &pairs {
        if leads_to(wider, lesser) || leads_to(lesser, wider) {
            let (first, second) = if leads_to(wider, lesser) { (wider, lesser) } else { (lesser, wider) };
            // Without source lines, a remainder must also lie in the same outer loop.
            let is_in_same_nest = || {
                let is_barred = |node: NodeId| !loop_of.contains_key(&node) && flow.borrow().is_end_of_loop(node);
                let near = flow.borrow().leading_to(loops[second].nodes[0], is_barred);
                loops[first].nodes.iter().any(|node| near.contains(node))
            };
            if roles[lesser] == Role::Main && (!loops[lesser].lines.is_empty() || is_in_same_nest()) {
                roles[lesser] = Role::Remainder;
            }
        } else if loops[wider].is_packed
            && !loops[lesser].is_hand_written
            && !before[&wider].is_disjoint(&before[&lesser])
        {
            // A fallback may also follow an earlier loop of the same kind, but a remainder has no wider alternative.
            roles[lesser] = Role::Fallback;
        }
    }
    roles
}
