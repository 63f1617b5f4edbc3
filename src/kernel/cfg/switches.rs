//! The cases of a `switch` whose jump table cannot be read.
//!
//! Compilers leave no code that nothing reaches. So if a function has just one jump with unknown targets, the code after
//! it that nothing else leads to must be its cases. With two such jumps there is no telling which case is whose.

use super::{Code, Edges, NodeId};

/// The computed jumps that have no successors, in order.
pub fn unresolved_jumps(code: &impl Code, successors: &[Edges]) -> Vec<NodeId> {
    NodeId::all(successors.len()).filter(|&node| successors[node].is_empty() && code.is_computed_jump(node)).collect()
}

pub fn infer_cases(code: &impl Code, successors: &mut [Edges]) {
    let jumps = unresolved_jumps(code, successors);
    let mut reached = None;
    let mut rest = &jumps[..];
    while let Some(&jump) = rest.first() {
        let end = code.function_end(jump);
        let in_function = rest.partition_point(|&other| other < end);
        rest = &rest[in_function..];
        if in_function == 1 && code.may_hide_table(jump) {
            let reached = reached.get_or_insert_with(|| reached_nodes(code, successors));
            let is_case = |node: &NodeId| !reached[*node] && !code.is_padding(*node);
            successors[jump] = NodeId::within(jump.following()..end).filter(is_case).collect();
        }
    }
}

/// For each node, whether an edge leads there. Padding that nothing reaches leads nowhere.
fn reached_nodes(code: &impl Code, successors: &[Edges]) -> Vec<bool> {
    let mut reached = vec![false; successors.len()];
    for node in NodeId::all(successors.len()) {
        if reached[node] || !code.is_padding(node) {
            for &successor in &successors[node] {
                reached[successor] = true;
            }
        }
    }
    reached
}
