//! Patterns that move to arguments and users. Every walk ends, although the graph has cycles.

use super::{Next, Pattern, Search, Spot, in_turn};
use crate::advice::graph::{Edge, Graph, Node, Via};

/// Yields the argument at `position`.
pub fn arg(position: usize) -> Pattern {
    Pattern::new(format!("arg({position})"), move |search, spot, next| {
        search.graph.arguments(spot.node).get(position).is_some_and(|edge| next(search, spot.up(edge)))
    })
}

/// It has exactly these arguments.
pub fn args(patterns: Vec<Pattern>) -> Pattern {
    Pattern::new("args", move |search, spot, next| {
        let edges = search.graph.arguments(spot.node);
        edges.len() == patterns.len()
            && in_turn(search, &patterns, &|index| spot.up(&edges[index]), &mut |search| next(search, spot))
    })
}

/// The two arguments match the two patterns, in either order.
pub fn either_arg(positions: [usize; 2], patterns: [Pattern; 2]) -> Pattern {
    Pattern::new(format!("either_arg({}, {})", positions[0], positions[1]), move |search, spot, next| {
        let [Some(a), Some(b)] = positions.map(|position| search.graph.arguments(spot.node).get(position)) else {
            return false;
        };
        [[a, b], [b, a]]
            .into_iter()
            .any(|edges| in_turn(search, &patterns, &|index| spot.up(edges[index]), &mut |search| next(search, spot)))
    })
}

/// One of the two arguments matches.
pub fn any_arg(positions: [usize; 2], pattern: Pattern) -> Pattern {
    Pattern::new(format!("any_arg({}, {})", positions[0], positions[1]), move |search, spot, next| {
        let edges = search.graph.arguments(spot.node);
        let mut chosen = positions.iter().filter_map(|&position| edges.get(position));
        chosen.any(|edge| pattern.run(search, spot.up(edge), &mut |search, _| next(search, spot)))
    })
}

/// Each instruction that uses the node, once.
pub(super) fn users(graph: &Graph, spot: Spot) -> Vec<Spot> {
    let mut edges: Vec<Edge> = match spot.node {
        Node::Instruction(index) => graph.uses(index).to_vec(),
        Node::Load(_) | Node::Immediate(_) => spot.edge.into_iter().collect(),
        Node::Invariant(register) => {
            let all = (0..graph.body.len()).flat_map(|index| [Node::Instruction(index), Node::Load(index)]);
            let is_same = |edge: &&Edge| matches!(edge.from, Node::Invariant(other) if other.first == register.first);
            all.flat_map(|node| graph.arguments(node)).filter(is_same).copied().collect()
        }
    };
    edges.dedup_by_key(|edge| edge.user);
    edges.into_iter().map(|edge| spot.step(edge, Node::Instruction(edge.user))).collect()
}

fn only_user(graph: &Graph, spot: Spot) -> Option<Spot> {
    match users(graph, spot)[..] {
        [user] => Some(user),
        _ => None,
    }
}

/// Yields the only user.
pub fn output() -> Pattern {
    Pattern::new("output", |search, spot, next| only_user(search.graph, spot).is_some_and(|user| next(search, user)))
}

/// Takes `step` from each place that matches one of `patterns`. Fails if that leads round a cycle.
fn skipping(
    search: &mut Search,
    from: Option<Spot>,
    patterns: &[Pattern],
    step: fn(&Graph, Spot) -> Option<Spot>,
    next: Next,
) -> bool {
    let Some(mut spot) = from else { return false };
    for _ in 0..=search.graph.body.len() {
        match step(search.graph, spot) {
            Some(onwards) if patterns.iter().any(|pattern| pattern.first(search, spot).is_some()) => spot = onwards,
            _ => return next(search, spot),
        }
    }
    false
}

/// Walks up from here through single-input instructions that match, and yields the first place that is not one.
pub fn skip(patterns: Vec<Pattern>) -> Pattern {
    let only_input = |graph: &Graph, spot: Spot| {
        let mut inputs = graph.arguments(spot.node).iter().filter(|edge| edge.via != Via::Merge);
        match (inputs.next(), inputs.next()) {
            (Some(only), None) => Some(spot.up(only)),
            _ => None,
        }
    };
    Pattern::new("skip", move |search, spot, next| skipping(search, Some(spot), &patterns, only_input, next))
}

/// Walks down from the only user through only users that match, and yields the first user that is not one.
pub fn skip_output(patterns: Vec<Pattern>) -> Pattern {
    Pattern::new("skip_output", move |search, spot, next| {
        skipping(search, only_user(search.graph, spot), &patterns, only_user, next)
    })
}

/// The arguments of nested `op`s from left to right, or `None` unless there are `count`. A value from an earlier
/// iteration is a leaf, so the walk only goes backwards through the body.
fn leaves(search: &mut Search, op: &Pattern, root: Spot, count: usize) -> Option<Vec<Spot>> {
    let mut leaves = Vec::new();
    let mut pending = vec![(root, true)];
    while let Some((spot, may_nest)) = pending.pop() {
        let operands = search.graph.arguments(spot.node).iter().filter(|it| it.via == Via::Data && !it.is_flags());
        if may_nest && operands.clone().next().is_some() && op.first(search, spot).is_some() {
            pending.extend(operands.rev().map(|edge| (spot.up(edge), !edge.carried)));
        } else if spot == root {
            return None;
        } else {
            leaves.push(spot);
        }
        if leaves.len() + pending.len() > count {
            return None;
        }
    }
    (leaves.len() == count).then_some(leaves)
}

/// Flattens nested `op`s, and matches the leaves in order.
pub fn tree(op: Pattern, patterns: Vec<Pattern>) -> Pattern {
    Pattern::new("tree", move |search, spot, next| {
        leaves(search, &op, spot, patterns.len())
            .is_some_and(|leaves| in_turn(search, &patterns, &|index| leaves[index], &mut |search| next(search, spot)))
    })
}

/// The same in any order, each leaf used once.
pub fn unordered_tree(op: Pattern, patterns: Vec<Pattern>) -> Pattern {
    fn assign(
        search: &mut Search,
        patterns: &[Pattern],
        free: &[Spot],
        done: &mut dyn FnMut(&mut Search) -> bool,
    ) -> bool {
        let Some((first, rest)) = patterns.split_first() else { return done(search) };
        (0..free.len()).any(|taken| {
            first.run(search, free[taken], &mut |search, _| {
                assign(search, rest, &[&free[..taken], &free[taken + 1..]].concat(), done)
            })
        })
    }
    Pattern::new("unordered_tree", move |search, spot, next| {
        leaves(search, &op, spot, patterns.len())
            .is_some_and(|leaves| assign(search, &patterns, &leaves, &mut |search| next(search, spot)))
    })
}
