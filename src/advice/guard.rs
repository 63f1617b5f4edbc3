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

use super::conditions::{Assumption, GiveUp};
use super::context::Context;
use super::draft::{Draft, THROUGHOUT};
use super::graph::Node;
use super::rewrites::counter_bits;
use crate::dataflow::Induction;
use crate::isa::{Arg, Flow, Opcode, Relation, Shape, Target};

/// This label stands for the original loop in the branches of a guard.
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
    pub fn of(context: &Context) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let branch = graph.body.len() - 1;
        context.expect_straight()?;
        if (0..branch).any(|index| index + graph.instruction(index).governed() >= branch) {
            return Err(GiveUp::Masked);
        }
        let test = if graph.isa.branches_if_nonzero(graph.instruction(branch)) {
            let tested = graph.instruction(branch).reads.first();
            let counter = tested.and_then(|read| counter_in(context, &read.register.into()));
            Self::against_zero(counter.ok_or(GiveUp::NotCounted)?, Relation::NotEqual, context.shape(branch)?)
        } else {
            Self::of_flags(context, branch)?
        };
        let towards_limit = if test.counter.step > 0 { Ordering::Less } else { Ordering::Greater };
        let approaches = test.relation.side().is_none_or(|(side, _)| side == towards_limit);
        let is_wide_enough = (32..=counter_bits(context, test.counter)).contains(&test.shape.bits);
        if !approaches || !is_wide_enough {
            return Err(GiveUp::NotCounted);
        }
        context.expect_unmasked(test.counter.update)?;
        Ok(test)
    }

    fn against_zero(counter: Induction, relation: Relation, shape: Shape) -> Self {
        Self { counter, limit: Arg::Immediate(0), relation, shape, compare: None }
    }

    /// For a branch on flags that one instruction of the same iteration sets.
    fn of_flags(context: &Context, branch: usize) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let relation = Relation::of_branch(graph.isa, graph.instruction(branch)).ok_or(GiveUp::NotCounted)?;
        let flags = graph.arguments(Node::Instruction(branch));
        let setter = flags.first().and_then(|edge| edge.from.instruction()).ok_or(GiveUp::NotCounted)?;
        if flags.iter().any(|edge| edge.carried || edge.from != Node::Instruction(setter)) {
            return Err(GiveUp::NotCounted);
        }
        let shape = context.shape(setter)?;
        if !graph.instruction(setter).is_plain_compare() {
            // The step itself sets the flags, which compares the counter with zero. Only a subtraction borrows.
            let counter = graph.inductions.iter().find(|counter| counter.update == setter).ok_or(GiveUp::NotCounted)?;
            let borrows = graph.opcode(setter) == Some(Opcode::Sub) && counter.step < 0;
            let is_unsigned = matches!(relation.side(), Some((_, false)));
            if is_unsigned && !borrows {
                return Err(GiveUp::NotCounted);
            }
            return Ok(Self::against_zero(counter, relation, shape));
        }

        let editor = context.editor(setter)?;
        let sources = &context.operation(setter)?.sources;
        let (a, b) = (editor.plain(sources[0])?, editor.plain(sources[1])?);
        let (counter, limit, relation) = match (counter_in(context, &a), counter_in(context, &b)) {
            (Some(counter), _) => (counter, b, relation),
            (None, Some(counter)) => (counter, a, relation.swapped()),
            (None, None) => return Err(GiveUp::NotCounted),
        };
        if limit.is_memory() || limit.register().is_some_and(|register| graph.written.meets(register)) {
            return Err(GiveUp::NotInvariant);
        }
        let only_decides = graph.uses(setter).iter().all(|edge| edge.user == branch);
        Ok(Self { counter, limit, relation, shape, compare: only_decides.then_some(setter) })
    }
}

fn counter_in(context: &Context, operand: &Arg) -> Option<Induction> {
    context.graph.inductions.iter().find(|counter| operand.is(&counter.register.into()))
}

/// `draft` behind a guard. Its loop must be counted, and a register must be free for the distance.
pub fn guarded<'a>(draft: &Draft<'a>) -> Result<Draft<'a>, GiveUp> {
    let (graph, selector) = (draft.context.graph, draft.context.selector);
    let ExitTest { counter, limit, relation, shape, compare } = ExitTest::of(draft.context)?;
    let mut draft = draft.clone();
    let distance = draft.borrow_free(shape, THROUGHOUT)?;

    for divisor in &draft.divisors {
        draft.guard.push(selector.compare(divisor.shape, divisor.register, divisor.least)?);
        draft.guard.push(selector.branch(Relation::Less { signed: divisor.signed }, REMAINDER));
    }
    if !draft.has_hidden_divisor {
        draft.assumes.retain(|assumption| !matches!(assumption, Assumption::DivisorAtLeast(_)));
    }

    let position = Arg::from(counter.register);
    let (far, near) = if counter.step > 0 { (&limit, &position) } else { (&position, &limit) };
    draft.guard.extend(selector.subtract_and_compare(shape, distance, far, near)?);
    if let Some((_, signed)) = relation.side() {
        // The counter may start beyond its limit.
        draft.guard.push(selector.branch(Relation::LessOrEqual { signed }, REMAINDER));
    }
    let round = Arg::Immediate(counter.step.abs() * draft.iterations as i64);
    let mut count_down = selector.subtract_and_compare(shape, distance, &distance.into(), &round)?;
    draft.guard.extend(count_down.clone());
    draft.guard.push(selector.branch(AT_MOST, REMAINDER));

    let branch = graph.body.len() - 1;
    let last_copy = draft.last_copy();
    let Flow::Branch(Target::Label(top)) = &graph.instruction(branch).flow else { return Err(GiveUp::Unsuitable) };
    if let Some(compare) = compare {
        draft.remove(last_copy + compare);
    }
    // Another rewrite may have moved an instruction next to the branch.
    if draft.at(last_copy + branch).len() != 1 {
        return Err(GiveUp::AlreadyEdited);
    }
    count_down.push(selector.branch(ABOVE, top));
    draft.replace(last_copy + branch, count_down)?;
    Ok(draft)
}
