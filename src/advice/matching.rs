//! Tries rules, or one query, at every instruction of a loop.

use super::graph::{Graph, Node};
use super::pattern::{Attempt, MAX_STEPS, Match, Pattern, Spot, TooHard};
use super::{Advised, Problem, Rule};
use crate::analysis::Analysis;
use crate::kernel::Loop;
use crate::model::Model;
use crate::units::Name;

pub struct Found<'a> {
    pub rule: &'a Rule,
    pub at: Match,
}

/// Grouped by rule. At each instruction the first rule that matches wins, unless it says to continue.
pub fn all<'a>(rules: &'a [Rule], graph: &Graph, traces: bool, advised: &mut Advised) -> Vec<Found<'a>> {
    let mut rules: Vec<&Rule> = rules.iter().filter(|rule| rule.isa.is_none_or(|isa| isa == graph.isa)).collect();
    let order: Vec<Name> = rules.iter().map(|rule| rule.name.clone()).collect();
    let mut found = Vec::new();
    for (index, statement) in graph.body.iter().enumerate() {
        advised.trace.extend(traces.then(|| format!("line {}: {}", statement.line, statement.text)));
        let mut is_settled = false;
        rules.retain(|&rule| {
            if is_settled {
                return true;
            }
            let mut attempts = Vec::new();
            let Ok(outcome) = rule.pattern.match_at(graph, index, traces.then_some(&mut attempts)) else {
                advised.problems.push(Problem::TooSlow { rule: rule.name.clone(), line: statement.line });
                return false;
            };
            if traces {
                advised.trace.push(format!(
                    "  {}: {}",
                    rule.name,
                    if outcome.is_some() { "matched" } else { "no match" }
                ));
                advised.trace.extend(attempts.iter().map(|attempt| traced(graph, attempt)));
            }
            is_settled = outcome.is_some() && !rule.continues;
            found.extend(outcome.map(|at| Found { rule, at }));
            true
        });
    }
    found.sort_by_key(|found| order.iter().position(|name| *name == found.rule.name));
    found
}

fn traced(graph: &Graph, Attempt { depth, pattern, spot, matched }: &Attempt) -> String {
    let place = spot
        .node
        .instruction()
        .map_or_else(|| describe(graph, *spot), |index| format!("line {}", graph.body[index].line));
    format!("{:indent$}{} {pattern} at {place}", "", if *matched { '+' } else { '-' }, indent = 4 + 2 * depth)
}

/// A few words for a binding.
pub fn describe(graph: &Graph, spot: Spot) -> String {
    match (spot.node, spot.as_argument().and_then(|edge| edge.register)) {
        (Node::Instruction(index), Some(register)) => format!("{} from line {}", register.name, graph.body[index].line),
        (Node::Instruction(index), None) => format!("line {}", graph.body[index].line),
        (Node::Load(index), _) => format!("the load on line {}", graph.body[index].line),
        (Node::Invariant(register), _) => register.name.into(),
        (Node::Immediate(value), _) => value.map_or("a symbol".into(), |value| value.to_string()),
    }
}

/// A match of a query. Each `usize` is an index into the loop's body.
pub struct Hit {
    pub instruction: usize,
    /// Each name, the instruction that it is or is written in, and a few words for it.
    pub bindings: Vec<(Name, usize, String)>,
}

pub fn query(pattern: &Pattern, model: &Model, source: &Loop, analysis: &Analysis) -> Result<Vec<Hit>, String> {
    let graph = Graph::new(model, source, analysis);
    let hit = |found: Match| {
        let binding = |(name, spot): (Name, Spot)| Some((name, spot.statement()?, describe(&graph, spot)));
        Some(Hit {
            instruction: found.yielded.statement()?,
            bindings: found.bindings.into_iter().filter_map(binding).collect(),
        })
    };
    let at = |index: usize| match pattern.match_at(&graph, index, None) {
        Ok(found) => found.and_then(hit).map(Ok),
        Err(TooHard) => Some(Err(format!(
            "the pattern takes more than the limit of {MAX_STEPS} steps on line {}",
            source.body[index].line
        ))),
    };
    (0..source.body.len()).filter_map(at).collect()
}
