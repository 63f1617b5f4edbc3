//! What a piece of advice means for the source code. `report/advice/hint.rs` has the words for each language.

use super::conditions::Fact;
use super::draft::Draft;
use super::rewrites::{Reduction, reductions};
use super::rule::Rule;
use crate::isa::Opcode;
use crate::kernel::Language;

/// The changes for all the steps of a piece of advice, in order.
pub struct Hint {
    pub language: Language,
    pub changes: Vec<SourceChange>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SourceChange {
    /// What has one address is kept in a local variable.
    LocalVariable,
    /// What the last iteration stored to an array is kept in one.
    LocalPredecessor,
    Vectorise {
        lanes: usize,
        /// What each of the loop's reductions computes, without repeats.
        reductions: Vec<Opcode>,
        /// The loop stores to an array, which another might overlap.
        stores: bool,
    },
    /// A reduction gathers in so many independent elements, counting each lane of each accumulator.
    PartialResults {
        count: usize,
        reductions: Vec<Opcode>,
    },
    Unroll(usize),
    /// From a rule's `hint`.
    Stated(String),
}

impl Hint {
    /// `None` for a loop that came from no source, or if no step can be said in it.
    pub fn text(language: Option<Language>, changes: impl IntoIterator<Item = SourceChange>) -> Option<String> {
        let hint = Self { language: language?, changes: changes.into_iter().collect() };
        (!hint.changes.is_empty()).then(|| hint.to_string())
    }
}

impl SourceChange {
    /// For the built-in rules whose hints depend on the loop, or on the other steps of a plan.
    pub(super) fn of(rule: &Rule, draft: &Draft) -> Option<Self> {
        if !rule.is_built_in {
            return None;
        }
        let graph = draft.context.graph;
        let changed_reductions = || {
            let mut all = reductions(graph);
            all.retain(|reduction| reduction.members().any(|member| draft.subject.contains(&member)));
            all
        };
        match rule.name.as_str() {
            "promote" if draft.subject.iter().any(|&index| draft.context.has_fixed_address(index)) => {
                Some(Self::LocalVariable)
            }
            "promote" => Some(Self::LocalPredecessor),
            "vectorise" => Some(Self::Vectorise {
                lanes: draft.iterations,
                reductions: opcodes(&changed_reductions()),
                stores: draft.subject.iter().any(|&index| graph.instruction(index).stores()),
            }),
            "accumulators" => {
                let chains = changed_reductions();
                let shape = chains.first()?.shape;
                let lanes = usize::from(shape.bits.checked_div(shape.element).unwrap_or(1));
                let accumulators = draft.facts.iter().find_map(|fact| match fact {
                    Fact::Count(count) => Some(*count),
                    _ => None,
                })?;
                Some(Self::PartialResults { count: accumulators / chains.len() * lanes, reductions: opcodes(&chains) })
            }
            "unroll" => Some(Self::Unroll(draft.iterations)),
            _ => None,
        }
    }
}

fn opcodes(reductions: &[Reduction]) -> Vec<Opcode> {
    let mut opcodes = Vec::new();
    for reduction in reductions {
        if !opcodes.contains(&reduction.opcode) {
            opcodes.push(reduction.opcode);
        }
    }
    opcodes
}
