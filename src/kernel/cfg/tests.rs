//! The checkers apply the definitions to random graphs, by brute force.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::isa::Target;

type Nodes = BTreeSet<NodeId>;

/// What `from` reaches in one step or more, passing only through nodes that are `allowed`.
fn reach(cfg: &Cfg, from: NodeId, allowed: impl Fn(NodeId) -> bool) -> Nodes {
    let mut seen: Nodes = cfg.successors(from).iter().copied().collect();
    for _ in cfg.nodes() {
        for node in seen.clone() {
            if allowed(node) {
                seen.extend(cfg.successors(node));
            }
        }
    }
    seen
}

/// Innermost natural loops by the textbook definition, or `None` if the graph is irreducible.
fn natural_loops(cfg: &Cfg) -> Option<BTreeSet<Nodes>> {
    let root = NodeId::new(0);
    let dominates =
        |a: NodeId, b: NodeId| a == b || a == root || b != root && !reach(cfg, root, |n| n != a).contains(&b);
    let mut forward = vec![Edges::new(); cfg.node_count()];
    let mut headers = Nodes::new();
    for from in cfg.nodes() {
        for &to in cfg.successors(from) {
            if dominates(to, from) {
                headers.insert(to);
            } else {
                forward[from].push(to);
            }
        }
    }
    let forward = Cfg::from_edges(forward);
    if cfg.nodes().any(|node| reach(&forward, node, |_| true).contains(&node)) {
        return None;
    }
    let body = |&header: &NodeId| -> Nodes {
        let inside = |node| dominates(header, node);
        cfg.nodes().filter(|&node| inside(node) && reach(cfg, node, inside).contains(&header)).collect()
    };
    Some(headers.iter().map(body).filter(|body| body.intersection(&headers).count() == 1).collect())
}

#[test]
fn loops_agree_with_the_definition_by_dominators() {
    let mut random = Rng::with_seed(2);
    let mut reducible = 0;
    let mut irreducible = 0;
    for _ in 0..1500 {
        let size = random.usize(1..10);
        let mut edges = vec![Edges::new(); size];
        for node in 1..size {
            edges[random.usize(node.saturating_sub(3)..node)].push(NodeId::new(node));
        }
        for _ in 0..random.usize(0..5) {
            edges[random.usize(..size)].push(NodeId::new(random.usize(..size)));
        }
        let cfg = Cfg::from_edges(edges);
        let found = cycles::innermost(&cfg);
        for members in &found {
            let (header, rest) = members.split_first().unwrap();
            assert!(members.iter().all(|&node| reach(&cfg, node, |n| members.contains(&n)).contains(header)));
            assert!(rest.iter().all(|&node| !reach(&cfg, node, |n| rest.contains(&n)).contains(&node)));
        }
        if let Some(expected) = natural_loops(&cfg) {
            reducible += 1;
            assert_eq!(found.into_iter().map(Nodes::from_iter).collect::<BTreeSet<_>>(), expected, "{cfg:?}");
        } else {
            irreducible += 1;
            assert!(!found.is_empty(), "{cfg:?}");
        }
    }
    assert!(reducible > 500 && irreducible > 10);
}

/// Each instruction's flow, and the node that it names. A call that names none never returns.
#[derive(Debug)]
struct Sketch(Vec<(Flow, Option<NodeId>)>);

impl Code for Sketch {
    fn node_count(&self) -> usize {
        self.0.len()
    }

    fn flow(&self, node: NodeId) -> &Flow {
        &self.0[node].0
    }

    fn next(&self, node: NodeId) -> Option<NodeId> {
        NodeId::all(self.0.len()).find(|&other| other > node)
    }

    fn target(&self, jump: NodeId) -> Option<NodeId> {
        self.0[jump].1
    }

    fn callee(&self, call: NodeId) -> Callee {
        self.0[call].1.map_or(Callee::NeverReturns, Callee::At)
    }

    fn is_padding(&self, _: NodeId) -> bool {
        false
    }

    fn function_end(&self, _: NodeId) -> NodeId {
        NodeId::new(self.0.len())
    }

    fn table_entries(&self) -> Vec<(NodeId, NodeId)> {
        Vec::new()
    }

    fn is_computed_jump(&self, _: NodeId) -> bool {
        false
    }

    fn may_hide_table(&self, _: NodeId) -> bool {
        false
    }

    fn line(&self, node: NodeId) -> Line {
        Line::from_index(node.index())
    }
}

#[test]
fn functions_return_if_repeating_the_rules_says_so() {
    let mut random = Rng::with_seed(4);
    let mut answers = [0; 2];
    for _ in 0..1000 {
        let size = random.usize(1..14);
        let mut code = Sketch(Vec::new());
        for _ in 0..size {
            let flow = match random.u8(..8) {
                0 => Flow::Exit,
                1 => Flow::Jump(Target::Indirect),
                2..=3 => Flow::Branch(Target::Indirect),
                4..=6 => Flow::Call(Target::Indirect),
                _ => Flow::Next,
            };
            let named = if random.u8(..8) == 0 { None } else { Some(NodeId::new(random.usize(..size))) };
            code.0.push((flow, named));
        }

        let mut expected = vec![false; size];
        for node in NodeId::all(size).cycle().take(size * size) {
            let [named, next] = [code.target(node), code.next(node)].map(|other| other.map(|other| expected[other]));
            expected[node] = match code.flow(node) {
                Flow::Exit => true,
                Flow::Next => next != Some(false),
                Flow::Jump(_) => named != Some(false),
                Flow::Branch(_) => named != Some(false) || next != Some(false),
                Flow::Call(_) => named == Some(true) && next == Some(true),
            };
        }
        let mut entries: Vec<NodeId> = NodeId::all(size).collect();
        random.shuffle(&mut entries);
        let mut returns = Returns::new(&code);
        for entry in entries {
            assert_eq!(returns.may_return(entry), expected[entry], "{entry:?} in {code:?}");
            answers[usize::from(expected[entry])] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 1000), "{answers:?}");
}
