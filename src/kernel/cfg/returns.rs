//! Whether a function may return: whether some path from its entry reaches a return, or leaves for the unknown.
//!
//! Each node needs something of others before control can get out from it. A branch needs either way to get out, and a
//! call needs both its callee and the code after it to:
//!
//! ```text
//! 0  die:   call log        needs 3 and 1
//! 1         call abort      never gets out, so neither does 0
//! 2         ret
//! 3  log:   ret             needs nothing
//! ```
//!
//! The search goes forwards from the entry and notes who waits for whom. When it meets a way out, it tells those that
//! wait, and so on backwards. It stops as soon as the entry is told, which in most functions is long before their end.
//! What is found is kept for the next entry, so all questions together take linear time, recursion included.

use super::{Callee, Code, Edges, NodeId};
use crate::isa::Flow;

pub struct Returns<'c, C> {
    code: &'c C,
    facts: Vec<Facts>,
    /// Nodes that have been met, but whose needs are not noted yet.
    unexplored: Vec<NodeId>,
}

#[derive(Clone, Default)]
struct Facts {
    is_met: bool,
    gets_out: bool,
    /// How many more of the nodes that it waits for must get out.
    missing: u8,
    /// The nodes that wait for this one.
    waiting: Edges,
}

impl<'c, C: Code> Returns<'c, C> {
    pub fn new(code: &'c C) -> Self {
        Self { code, facts: vec![Facts::default(); code.node_count()], unexplored: Vec::new() }
    }

    pub fn may_return(&mut self, entry: NodeId) -> bool {
        self.meet(entry);
        while !self.facts[entry].gets_out {
            let Some(node) = self.unexplored.pop() else { return false };
            self.explore(node);
        }
        true
    }

    fn meet(&mut self, node: NodeId) {
        if !self.facts[node].is_met {
            self.facts[node].is_met = true;
            self.unexplored.push(node);
        }
    }

    /// Control gets out from `node` once it does from so many of these nodes.
    fn needs(&self, node: NodeId) -> (u8, [Option<NodeId>; 2]) {
        let next = self.code.next(node);
        let target = || self.code.target(node);
        match self.code.flow(node) {
            Flow::Next if next.is_some() => (1, [None, next]),
            Flow::Jump(_) if target().is_some() => (1, [target(), None]),
            Flow::Branch(_) if target().is_some() && next.is_some() => (1, [target(), next]),
            Flow::Call(_) => match self.code.callee(node) {
                Callee::At(entry) => (2, [Some(entry), next]),
                Callee::Returns => (1, [None, next]),
                Callee::NeverReturns => (1, [None, None]),
            },
            // It returns, or goes where we cannot follow.
            _ => (0, [None, None]),
        }
    }

    fn explore(&mut self, node: NodeId) {
        let (mut missing, others) = self.needs(node);
        for other in others.into_iter().flatten() {
            if self.facts[other].gets_out {
                missing = missing.saturating_sub(1);
            } else {
                self.facts[other].waiting.push(node);
                self.meet(other);
            }
        }
        self.facts[node].missing = missing;
        if missing == 0 {
            self.note_way_out(node);
        }
    }

    fn note_way_out(&mut self, node: NodeId) {
        let mut told = vec![node];
        while let Some(node) = told.pop() {
            self.facts[node].gets_out = true;
            for waiter in std::mem::take(&mut self.facts[node].waiting) {
                let missing = &mut self.facts[waiter].missing;
                if *missing == 1 {
                    told.push(waiter);
                }
                *missing = missing.saturating_sub(1);
            }
        }
    }
}
