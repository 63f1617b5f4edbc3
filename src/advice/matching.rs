//! Tries rules, or one query, at every instruction of a loop.

use super::graph::{Graph, Node};
use super::pattern::{Attempt, Match, Pattern, Spot, TooHard};
use super::{Advised, Problem, Rule};
use crate::analysis::Analysis;
use crate::isa::Register;
use crate::kernel::Loop;
use crate::model::Model;
use crate::units::{Line, Name};

pub struct Found<'a> {
    pub rule: &'a Rule,
    pub at: Match,
}

/// A node of the graph in the user's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Described {
    Instruction(Line),
    /// The value that the instruction on this line leaves in a register.
    Result(Register, Line),
    Load(Line),
    Invariant(Register),
    /// `None` if only the linker knows it.
    Immediate(Option<i64>),
}

/// A step in the trace of matching.
#[derive(Clone, Debug)]
pub enum Tried {
    /// The rules are tried at the statement with this index.
    Statement(usize),
    Rule {
        name: Name,
        matched: bool,
    },
    /// A part of the last rule's pattern, inside `depth` others.
    Pattern {
        label: Name,
        depth: usize,
        at: Described,
        matched: bool,
    },
}

/// Every match, grouped by rule. At each instruction the first rule that matches wins, unless it says to continue.
pub fn all<'a>(rules: &'a [Rule], graph: &Graph, traces: bool, advised: &mut Advised) -> Vec<Found<'a>> {
    let rules: Vec<&Rule> = rules.iter().filter(|rule| rule.isa.is_none_or(|isa| isa == graph.isa)).collect();
    let mut is_too_slow = vec![false; rules.len()];
    let mut found = Vec::new();
    for (index, statement) in graph.body.iter().enumerate() {
        if traces {
            advised.trace.push(Tried::Statement(index));
        }
        for (number, &rule) in rules.iter().enumerate() {
            if is_too_slow[number] {
                continue;
            }
            let mut attempts = Vec::new();
            let Ok(outcome) = rule.pattern.match_at(graph, index, traces.then_some(&mut attempts)) else {
                advised.problems.push(Problem::TooSlow { rule: rule.name.clone(), line: statement.line });
                is_too_slow[number] = true;
                continue;
            };
            if traces {
                advised.trace.push(Tried::Rule { name: rule.name.clone(), matched: outcome.is_some() });
                advised.trace.extend(attempts.into_iter().map(|attempt| traced(graph, attempt)));
            }
            if let Some(at) = outcome {
                found.push(Found { rule, at });
                if !rule.continues {
                    break;
                }
            }
        }
    }
    // Rules that share a name make one group.
    found.sort_by_key(|found| rules.iter().position(|rule| rule.name == found.rule.name));
    found
}

fn traced(graph: &Graph, Attempt { depth, pattern, spot, matched }: Attempt) -> Tried {
    let at = match describe(graph, spot) {
        Described::Result(_, line) => Described::Instruction(line),
        other => other,
    };
    Tried::Pattern { label: pattern, depth, at, matched }
}

pub fn describe(graph: &Graph, spot: Spot) -> Described {
    let line = |index: usize| graph.body[index].line;
    match (spot.node, spot.as_argument().and_then(|edge| edge.register)) {
        (Node::Instruction(index), Some(register)) => Described::Result(register, line(index)),
        (Node::Instruction(index), None) => Described::Instruction(line(index)),
        (Node::Load(index), _) => Described::Load(line(index)),
        (Node::Invariant(register), _) => Described::Invariant(register),
        (Node::Immediate(value), _) => Described::Immediate(value),
    }
}

/// A match of a query. Each `usize` is an index into the loop's body.
pub struct Hit {
    pub instruction: usize,
    /// Each name, the instruction that it is or is written in, and what it is.
    pub bindings: Vec<(Name, usize, Described)>,
}

/// A query took more than [`MAX_STEPS`](super::MAX_STEPS) at the instruction on this line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QueryTooHard(pub Line);

pub fn query(pattern: &Pattern, model: &Model, source: &Loop, analysis: &Analysis) -> Result<Vec<Hit>, QueryTooHard> {
    let graph = Graph::new(model, source, analysis);
    let binding = |(name, spot): (Name, Spot)| Some((name, spot.statement()?, describe(&graph, spot)));
    let mut hits = Vec::new();
    for (index, statement) in source.body.iter().enumerate() {
        if let Some(found) = pattern.match_at(&graph, index, None).map_err(|TooHard| QueryTooHard(statement.line))?
            && let Some(instruction) = found.yielded.statement()
        {
            hits.push(Hit { instruction, bindings: found.bindings.into_iter().filter_map(binding).collect() });
        }
    }
    Ok(hits)
}
