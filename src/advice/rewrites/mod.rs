//! The rewrites that a template cannot say. Each turns the instructions that its rule matched into drafts, the least
//! intrusive first.

mod accumulators;
mod branch_fusion;
mod division;
mod false_dependency;
mod frame;
mod hoist;
mod inductions;
mod memory;
mod moves;
mod promote;
mod reductions;
mod tree;
mod unroll;
mod vectorise;

pub use self::hoist::invariant;
pub use self::inductions::counter_bits;
pub use self::reductions::{Reduction, reductions};
use super::conditions::GiveUp;
use super::context::Context;
use super::draft::Draft;
use super::schedule;

/// Each draft that an action tried, or why it gave that one up.
type Attempts<'a> = Vec<Result<Draft<'a>, GiveUp>>;

/// It is given the indices of the instructions that its rule matched.
type Drafts = for<'a> fn(&'a Context<'a>, &[usize]) -> Attempts<'a>;

#[derive(Clone, Copy)]
pub struct Action {
    pub drafts: Drafts,
    /// The placeholders that it gives a message.
    pub facts: &'static [&'static str],
}

const ACTIONS: [(&str, Drafts, &[&str]); 12] = [
    ("accumulators", accumulators::drafts, &["count", "chains"]),
    ("tree", tree::drafts, &["operation"]),
    ("integer_reciprocal", division::drafts, &[]),
    ("hoist", hoist::drafts, &["what"]),
    ("frame", frame::drafts, &[]),
    ("promote", promote::drafts, &[]),
    ("false_dependency", false_dependency::drafts, &["registers"]),
    ("redundant_move", moves::drafts, &["moves"]),
    ("branch_fusion", branch_fusion::drafts, &[]),
    ("unroll", unroll::drafts, &["count"]),
    ("vectorise", vectorise::drafts, &["count"]),
    ("schedule", schedule::drafts, &["stages"]),
];

pub fn named(name: &str) -> Option<Action> {
    ACTIONS.iter().find(|(known, ..)| *known == name).map(|&(_, drafts, facts)| Action { drafts, facts })
}

pub fn names() -> Vec<&'static str> {
    ACTIONS.iter().map(|&(name, ..)| name).collect()
}

/// One draft with `change` made at each of `matched` where it can be. If that is nowhere, it gives the last reason.
fn at_each<'a>(
    context: &'a Context<'a>,
    matched: &[usize],
    mut change: impl FnMut(&mut Draft<'a>, usize) -> Result<(), GiveUp>,
) -> Result<Draft<'a>, GiveUp> {
    let mut draft = Draft::new(context);
    let mut reason = GiveUp::Pointless;
    for &index in matched {
        if let Err(own) = draft.attempt(|draft| change(draft, index)) {
            reason = own;
        }
    }
    if draft.subject.is_empty() { Err(reason) } else { Ok(draft) }
}
