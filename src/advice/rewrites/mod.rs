//! The rewrites that a template cannot say. Each turns the instructions that its rule matched into drafts, the least
//! intrusive first.

mod accumulators;
mod branch_fusion;
mod division;
mod false_dependency;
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
use super::draft::{Context, Draft};

type Drafts = for<'a> fn(&'a Context<'a>, &[usize]) -> Vec<Draft<'a>>;

#[derive(Clone, Copy)]
pub struct Action {
    pub drafts: Drafts,
    /// The placeholders that it gives a message.
    pub facts: &'static [&'static str],
}

const ACTIONS: [(&str, Drafts, &[&str]); 10] = [
    ("accumulators", accumulators::drafts, &["count", "chains"]),
    ("tree", tree::drafts, &["operation"]),
    ("integer_reciprocal", division::drafts, &[]),
    ("hoist", hoist::drafts, &["what"]),
    ("promote", promote::drafts, &[]),
    ("false_dependency", false_dependency::drafts, &["registers"]),
    ("redundant_move", moves::drafts, &["moves"]),
    ("branch_fusion", branch_fusion::drafts, &[]),
    ("unroll", unroll::drafts, &["count"]),
    ("vectorise", vectorise::drafts, &["count"]),
];

pub fn named(name: &str) -> Result<Action, String> {
    let found = ACTIONS.iter().find(|(known, ..)| *known == name).map(|&(_, drafts, facts)| Action { drafts, facts });
    found.ok_or_else(|| format!("unknown action `{name}`; there are {}", ACTIONS.map(|(name, ..)| name).join(", ")))
}

/// One draft with `change` made at each of `matched` where it can be; none if that is nowhere.
fn at_each<'a>(
    context: &'a Context<'a>,
    matched: &[usize],
    mut change: impl FnMut(&mut Draft, usize) -> Option<()>,
) -> Option<Draft<'a>> {
    let mut draft = Draft::new(context);
    matched.iter().for_each(|&index| _ = draft.attempt(|draft| change(draft, index)));
    (!draft.subject.is_empty()).then_some(draft)
}
