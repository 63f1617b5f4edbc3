//! A compare that other instructions keep apart from its branch.

use super::{Attempts, at_each};
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Node};
use crate::isa::Flow;

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    vec![at_each(context, matched, bring_together)]
}

fn bring_together(draft: &mut Draft, branch: usize) -> Result<(), GiveUp> {
    let graph = draft.context.graph;
    let flags = graph.arguments(Node::Instruction(branch)).first();
    let Some(&Edge { from: Node::Instruction(compare), carried: false, .. }) = flags else {
        return Err(GiveUp::Unsuitable);
    };
    let moved = graph.instruction(compare);
    if compare + 1 >= branch {
        return Err(GiveUp::Pointless);
    }
    if !moved.is_pure() {
        return Err(GiveUp::Unsuitable);
    }
    for index in compare + 1..branch {
        let other = graph.instruction(index);
        if other.flow != Flow::Next {
            return Err(GiveUp::Branches);
        }
        let shares_register =
            other.outputs().meets(moved.touched()) || (other.inputs() | other.merged()).meets(moved.outputs());
        if shares_register || moved.loads() && other.stores() {
            return Err(GiveUp::ValueChanges);
        }
    }
    draft.put(branch, [draft.at(compare), draft.at(branch)].concat());
    draft.remove(compare);
    draft.subject.extend([compare, branch]);
    Ok(())
}
