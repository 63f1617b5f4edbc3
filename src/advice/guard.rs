//! A test at run time, which lets a rewritten loop run only while it does what the original would.
//!
//! The original stays in the file, after the new loop, and always makes at least the last iteration. So it takes the
//! remainder and the cases that the new loop cannot, and it leaves every temporary register and flag as it always did.
//! For a loop that steps `rax` by 8 up to `rdx`, unrolled four times:
//!
//! ```text
//!         movq  %rdx, %r11      # r11 is the distance to the limit,
//!         subq  %rax, %r11
//!         subq  $32, %r11       # less one round of the new loop.
//!         jbe   remainder       # No more than a round is left.
//!         ...before...
//! fast:   ...four iterations...
//!         subq  $32, %r11       # In place of the original test.
//!         ja    fast
//!         ...after...
//! remainder:
//!         ...the original loop...
//! ```
//!
//! A round starts only while the counter is more than a round short of its limit, so the original would have branched
//! back after each of the iterations in it. The distance is unsigned and nothing is divided, so this also holds for a
//! counter that wraps, or that steps over its limit.

use std::cmp::Ordering;

use super::conditions::Assumption;
use super::draft::{Context, Draft, THROUGHOUT};
use super::graph::Node;
use crate::dataflow::Induction;
use crate::isa::{Arg, Flow, Relation, Shape, Target, Verb};

/// Stands for the original loop in the branches of a guard.
pub const REMAINDER: &str = "remainder";

const AT_MOST: Relation = Relation::LessOrEqual { signed: false };
const ABOVE: Relation = Relation::Greater { signed: false };

/// The test of a loop that ends when a counter reaches a limit which is known when it starts.
pub struct ExitTest {
    counter: Induction,
    /// An invariant register or a number.
    limit: Arg,
    /// How the counter relates to the limit while the loop goes on.
    relation: Relation,
    shape: Shape,
    /// The instruction that compares them, if it does nothing else.
    compare: Option<usize>,
}

impl ExitTest {
    pub fn of(context: &Context) -> Option<Self> {
        let graph = context.graph;
        let branch = graph.body.len() - 1;
        let is_in_a_block = (0..branch).any(|index| index + graph.instruction(index).governed() >= branch);
        if !context.is_straight() || is_in_a_block {
            return None;
        }
        let test = match graph.instruction(branch).tested_for_nonzero() {
            Some(register) => {
                let (counter, shape) = (counter_in(context, &register.into())?, graph.shape(branch)?);
                Self { counter, limit: Arg::Immediate(0), relation: Relation::NotEqual, shape, compare: None }
            }
            None => Self::of_flags(context, branch)?,
        };
        let towards_limit = if test.counter.step > 0 { Ordering::Less } else { Ordering::Greater };
        let approaches = test.relation.side().is_none_or(|(side, _)| side == towards_limit);
        let is_wide_enough = (32..=test.counter.bits(context)).contains(&test.shape.bits);
        let is_conditional = graph.instruction(test.counter.update).is_masked();
        (approaches && is_wide_enough && !is_conditional).then_some(test)
    }

    fn of_flags(context: &Context, branch: usize) -> Option<Self> {
        let graph = context.graph;
        let relation = Relation::of_branch(graph.isa, graph.instruction(branch))?;
        let flags = graph.arguments(Node::Instruction(branch));
        let setter = flags.first()?.from.instruction()?;
        if flags.iter().any(|edge| edge.carried || edge.from != Node::Instruction(setter)) {
            return None;
        }
        let shape = graph.shape(setter)?;
        if !graph.instruction(setter).is_plain_compare() {
            // The step itself sets the flags, which compares the counter with zero. Only a subtraction borrows.
            let counter = graph.inductions.iter().find(|counter| counter.update == setter)?;
            let borrows = graph.verb(setter) == Some(Verb::Sub) && counter.step < 0;
            let is_unsigned = matches!(relation.side(), Some((_, false)));
            return (borrows || !is_unsigned).then_some(Self {
                counter,
                limit: Arg::Immediate(0),
                relation,
                shape,
                compare: None,
            });
        }
        let (phrase, sources) = (context.phrase(setter)?, &graph.operation(setter)?.sources);
        let (a, b) = (phrase.arg(sources[0])?, phrase.arg(sources[1])?);
        let (counter, limit, relation) = match counter_in(context, &a) {
            Some(counter) => (counter, b, relation),
            None => (counter_in(context, &b)?, a, relation.swapped()),
        };
        if limit.is_memory() || limit.register().is_some_and(|register| graph.written.meets(register)) {
            return None;
        }
        let only_decides = graph.uses(setter).iter().all(|edge| edge.user == branch);
        Some(Self { counter, limit, relation, shape, compare: only_decides.then_some(setter) })
    }
}

fn counter_in(context: &Context, operand: &Arg) -> Option<Induction> {
    context.graph.inductions.iter().find(|counter| operand.is(&counter.register.into()))
}

/// `draft` behind a guard, if its loop is counted and a register is free for the distance.
pub fn guarded<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let (context, graph, writer) = (draft.context, draft.context.graph, draft.context.writer);
    let ExitTest { counter, limit, relation, shape, compare } = ExitTest::of(context)?;
    let mut draft = draft.clone();
    let distance = draft.borrow_free(shape, THROUGHOUT, |_| true)?;

    for (divisor, least) in &draft.divisors {
        draft.guard.push(writer.compare(divisor.shape, divisor.register, *least)?);
        draft.guard.push(writer.branch(Relation::Less { signed: divisor.signed }, REMAINDER)?);
    }
    draft.assumes.retain(|assumption| !matches!(assumption, Assumption::DivisorAtLeast(_)) || draft.has_hidden_divisor);

    let position = Arg::from(counter.register);
    let (far, near) = if counter.step > 0 { (&limit, &position) } else { (&position, &limit) };
    draft.guard.extend(writer.subtract_and_compare(shape, distance, far, near)?);
    if let Some((_, signed)) = relation.side() {
        // The counter may start beyond its limit.
        draft.guard.push(writer.branch(Relation::LessOrEqual { signed }, REMAINDER)?);
    }
    let round = Arg::Immediate(counter.step.abs() * draft.iterations as i64);
    let mut count_down = writer.subtract_and_compare(shape, distance, &distance.into(), &round)?;
    draft.guard.extend(count_down.clone());
    draft.guard.push(writer.branch(AT_MOST, REMAINDER)?);

    let (branch, last_copy) = (graph.body.len() - 1, draft.last_copy());
    let Flow::Branch(Target::Label(top)) = &graph.instruction(branch).flow else { return None };
    if let Some(compare) = compare {
        draft.remove(last_copy + compare);
    }
    // Another rewrite may have moved an instruction next to the branch.
    let (_, moved) = draft.at(last_copy + branch).split_last()?;
    if !moved.is_empty() {
        return None;
    }
    count_down.push(writer.branch(ABOVE, top)?);
    draft.replace(last_copy + branch, count_down)?;
    Some(draft)
}
