//! Several iterations in one, with one branch and where possible one update of each pointer.
//!
//! ```text
//! addq (%rdi), %rax                    addq (%rdi), %rax
//! addq $8, %rdi          becomes       addq 8(%rdi), %rax
//! cmpq %rdi, %rsi                      addq $16, %rdi
//! jne  .L3                             cmpq %rdi, %rsi
//!                                      jne  .L3
//! ```

use super::Attempts;
use super::inductions::{can_merge_steps, closing, merge_steps};
use crate::advice::conditions::{Fact, GiveUp};
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::dataflow::Induction;
use crate::isa::Inexpressible;

/// Unrolled code past this many instructions strains the op cache.
const MAX_INSTRUCTIONS: usize = 512;

pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Attempts<'a> {
    let draft = |count: usize| {
        let mut draft = unrolled(context, count)?;
        draft.subject = (0..context.graph.body.len()).filter(|&index| draft.at(index).is_empty()).collect();
        draft.facts.push(Fact::Count(count));
        Ok(draft)
    };
    [2, 4, 8].map(draft).into()
}

pub fn unrolled<'a>(context: &'a Context<'a>, copies: usize) -> Result<Draft<'a>, GiveUp> {
    let graph = context.graph;
    let length = graph.body.len();
    if copies == 1 {
        return Ok(Draft::new(context));
    }
    let closes = closing(context)?;
    if copies * length > MAX_INSTRUCTIONS {
        return Err(GiveUp::TooLong);
    }
    let mut draft = Draft::with_copies(context, copies);
    for slot in 0..draft.last_copy() {
        if closes[slot % length] {
            draft.remove(slot);
        }
    }
    for counter in graph.inductions.iter() {
        if graph.instruction(counter.update).write_backs.is_empty() && can_merge_steps(graph, counter, &closes) {
            // A counter that cannot be folded keeps its update in each copy.
            let _ = draft.attempt(|draft| fold(draft, counter));
        }
    }
    Ok(draft)
}

/// Leaves one update, in the last copy, and moves the others into the addresses.
fn fold(draft: &mut Draft, counter: Induction) -> Result<(), GiveUp> {
    let graph = draft.context.graph;
    let copies = draft.iterations;
    for copy in 0..copies {
        let is_last = copy + 1 == copies;
        for index in 0..graph.body.len() {
            let slot = copy * graph.body.len() + index;
            if index == counter.update {
                if is_last {
                    merge_steps(draft, counter, slot, copies)?;
                } else {
                    draft.remove(slot);
                }
                continue;
            }
            // The register lacks the steps that were removed. After the one update, it has made them all.
            let steps_behind = if index < counter.update {
                copy as i64
            } else if is_last {
                0
            } else {
                copy as i64 + 1
            };
            let accesses = &graph.instruction(index).memory;
            let uses_counter = accesses.iter().any(|access| counter.weight(&access.address) != 0);
            if !uses_counter || steps_behind == 0 || draft.at(slot).is_empty() {
                continue;
            }
            let [access] = &accesses[..] else { return Err(GiveUp::Unsuitable) };
            let bytes = counter.weight(&access.address).checked_mul(counter.step * steps_behind);
            draft.displace(slot, bytes.ok_or(Inexpressible::Address)?)?;
        }
    }
    Ok(())
}
