//! The innermost loops of a directed graph, in linear time.
//!
//! A header is the target of an edge from one of its descendants in a depth-first search, and its loop is the
//! descendants that lead back to it (Havlak's definition). These are the natural loops wherever a cycle has one entry,
//! and a cycle with several entries still counts as a loop.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Cfg, NodeId};

/// A depth-first search from every node not yet seen, in order.
pub struct DepthFirst {
    preorder: Vec<NodeId>,
    /// The positions in `preorder` of each node and its descendants. Empty until the node is seen.
    subtree: Vec<Range<usize>>,
}

impl DepthFirst {
    pub fn of(cfg: &Cfg) -> Self {
        let mut search = Self { preorder: Vec::with_capacity(cfg.node_count()), subtree: vec![0..0; cfg.node_count()] };
        let mut stack = Vec::new();
        for root in cfg.nodes() {
            if search.enter(root) {
                stack.push((root, cfg.successors(root).iter()));
            }
            while let Some((node, edges)) = stack.last_mut() {
                if let Some(&next) = edges.next() {
                    if search.enter(next) {
                        stack.push((next, cfg.successors(next).iter()));
                    }
                } else {
                    search.subtree[*node].end = search.preorder.len();
                    stack.pop();
                }
            }
        }
        search
    }

    /// Returns whether the node is new.
    fn enter(&mut self, node: NodeId) -> bool {
        let is_new = self.subtree[node].is_empty();
        if is_new {
            self.subtree[node] = self.preorder.len()..usize::MAX;
            self.preorder.push(node);
        }
        is_new
    }

    pub fn descends(&self, node: NodeId, ancestor: NodeId) -> bool {
        self.subtree[ancestor].contains(&self.subtree[node].start)
    }
}

/// The nodes of each loop that has no other inside it, header first.
pub fn innermost(cfg: &Cfg) -> Vec<Vec<NodeId>> {
    let search = DepthFirst::of(cfg);
    let mut header_of = vec![None; cfg.node_count()];
    let mut loops = Vec::new();
    // Inner headers come later in preorder, so they have claimed their nodes by the time an outer one meets them.
    for &header in search.preorder.iter().rev() {
        if !cfg.predecessors(header).iter().any(|&latch| search.descends(latch, header)) {
            continue;
        }
        header_of[header] = Some(header);
        let mut members = vec![header];
        let mut is_innermost = true;
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            visited += 1;
            for &before in cfg.predecessors(member).iter().filter(|&&before| search.descends(before, header)) {
                match header_of[before] {
                    Some(other) => is_innermost &= other == header,
                    None => {
                        header_of[before] = Some(header);
                        members.push(before);
                    }
                }
            }
        }
        if is_innermost {
            loops.push(members);
        }
    }
    loops
}

/// The nodes that lie on a cycle with `node`, itself first; empty if there is no such cycle.
pub fn around(cfg: &Cfg, node: NodeId) -> Vec<NodeId> {
    let reach = |edges: fn(&Cfg, NodeId) -> &[NodeId]| {
        let mut seen = FxHashSet::default();
        let mut work = vec![node];
        while let Some(at) = work.pop() {
            for &to in edges(cfg, at) {
                if seen.insert(to) {
                    work.push(to);
                }
            }
        }
        seen
    };
    let mut members: Vec<NodeId> = reach(Cfg::successors).intersection(&reach(Cfg::predecessors)).copied().collect();
    members.sort_by_key(|&member| (member != node, member));
    members
}
