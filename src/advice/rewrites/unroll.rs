//! Several iterations in one, with one branch and where possible one update of each pointer.

use super::inductions::closing;
use crate::advice::draft::{Context, Draft};
use crate::dataflow::Induction;

/// Unrolled code past this many instructions strains the op cache.
const MAX_INSTRUCTIONS: usize = 512;

pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Vec<Draft<'a>> {
    let draft = |count: usize| {
        let mut draft = unrolled(context, count)?;
        draft.subject = (0..context.graph.body.len()).filter(|&index| draft.at(index).is_empty()).collect();
        draft.facts.push(("count", count.to_string()));
        Some(draft)
    };
    [2, 4, 8].into_iter().filter_map(draft).collect()
}

pub fn unrolled<'a>(context: &'a Context<'a>, copies: usize) -> Option<Draft<'a>> {
    let (graph, length) = (context.graph, context.graph.body.len());
    if copies == 1 {
        return Some(Draft::new(context));
    }
    let closes = closing(context).filter(|_| copies * length <= MAX_INSTRUCTIONS)?;
    let mut draft = Draft::with_copies(context, copies);
    (0..(copies - 1) * length).filter(|slot| closes[slot % length]).for_each(|slot| draft.remove(slot));
    let can_fold =
        |it: &Induction| graph.instruction(it.update).write_backs.is_empty() && it.can_stride(graph, &closes);
    for induction in graph.inductions.iter().filter(can_fold) {
        draft.attempt(|draft| fold(draft, &induction));
    }
    Some(draft)
}

/// Leaves one update, in the last copy, and moves the others into the addresses.
fn fold(draft: &mut Draft, induction: &Induction) -> Option<()> {
    let (graph, copies) = (draft.context.graph, draft.iterations);
    for (copy, index) in (0..copies).flat_map(|copy| (0..graph.body.len()).map(move |index| (copy, index))) {
        let (slot, is_last, is_after) = (copy * graph.body.len() + index, copy + 1 == copies, index > induction.update);
        let steps_behind = (copy + usize::from(is_after)) as i64 - if is_last && is_after { copies as i64 } else { 0 };
        match &graph.instruction(index).memory[..] {
            _ if index == induction.update && is_last => induction.stride(draft, slot, copies)?,
            _ if index == induction.update => draft.remove(slot),
            accesses if accesses.iter().all(|access| induction.weight(&access.address) == 0) => {}
            _ if steps_behind == 0 || draft.at(slot).is_empty() => {}
            [access] => {
                let bytes = induction.weight(&access.address).checked_mul(induction.step * steps_behind)?;
                draft.edit(slot, |phrase| phrase.displace(bytes))?;
            }
            _ => return None,
        }
    }
    Some(())
}
