//! The counter and the limit that end a loop.

use std::cmp::Ordering;

use super::Condition;
use super::origin::{Origin, unchanged};
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::graph::Node;
use crate::advice::rewrites::counter_bits;
use crate::dataflow::Induction;
use crate::isa::{Arg, Comparison, Opcode, Place, Register, Relation, Shape, Side};

/// The test of a loop that ends when a counter reaches a limit which is known when it starts.
pub struct ExitTest {
    pub counter: Induction,
    /// The counter's step is so many times this invariant register.
    pub unit: Option<Register>,
    /// An invariant register, a number or a fixed address.
    pub limit: Arg,
    /// The loop extends the limit from 32 bits.
    pub extends_limit: bool,
    /// How the counter relates to the limit while the loop goes on.
    pub relation: Relation,
    pub shape: Shape,
    /// The instruction that compares them, if it does nothing else.
    pub compare: Option<usize>,
    /// The loop ends there only if these hold.
    pub conditions: Vec<Condition>,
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
            let tested = graph.arguments(Node::Instruction(branch)).first().ok_or(GiveUp::NotCounted)?;
            let counter = Origin::of(context, tested)?;
            Self::against(context, &counter, Arg::Immediate(0), Relation::NotEqual, context.shape(branch)?)?
        } else {
            Self::of_flags(context, branch)?
        };
        let towards_limit = if test.counter.step > 0 { Ordering::Less } else { Ordering::Greater };
        let approaches = test.relation.side().is_none_or(|(side, _)| side == towards_limit);
        if !approaches || test.shape.bits < 32 || counter_bits(context, test.counter) < 32 {
            return Err(GiveUp::NotCounted);
        }
        context.expect_unmasked(test.counter.update)?;
        Ok(test)
    }

    /// The greater and the lesser of the counter and `limit`, while the loop goes on.
    pub(super) fn ends(&self, limit: Arg) -> (Arg, Arg) {
        let position = self.counter.register.into();
        if self.counter.step > 0 { (limit, position) } else { (position, limit) }
    }

    fn against(context: &Context, own: &Origin, limit: Arg, relation: Relation, shape: Shape) -> Result<Self, GiveUp> {
        let counter = own.counter.ok_or(GiveUp::NotCounted)?;
        let mut conditions = Vec::new();
        if own.bits.min(counter_bits(context, counter)) < shape.bits {
            if own.unit.is_some() {
                return Err(GiveUp::NotCounted);
            }
            conditions.push(Condition::NoWrap(counter));
        }
        Ok(Self { counter, unit: own.unit, limit, extends_limit: false, relation, shape, compare: None, conditions })
    }

    /// For a branch on flags that one instruction of the same iteration sets.
    fn of_flags(context: &Context, branch: usize) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let on_sign = Relation::to_zero(graph.instruction(branch));
        let relation =
            Relation::of_branch(graph.isa, graph.instruction(branch)).or(on_sign).ok_or(GiveUp::NotCounted)?;
        let flags = graph.arguments(Node::Instruction(branch));
        let setter = flags.first().and_then(|edge| edge.from.instruction()).ok_or(GiveUp::NotCounted)?;
        if flags.iter().any(|edge| edge.carried || edge.from != Node::Instruction(setter)) {
            return Err(GiveUp::NotCounted);
        }
        let is_unsigned = matches!(relation.side(), Some((_, false)));
        if let Some(counter) = graph.inductions.iter().find(|counter| counter.update == setter) {
            // The step itself sets the flags, which compares the counter with zero. Only a subtraction borrows.
            let borrows = graph.opcode(setter) == Some(Opcode::Sub) && counter.step < 0;
            if is_unsigned && !borrows {
                return Err(GiveUp::NotCounted);
            }
            let own = Origin::counter(counter, None);
            return Self::against(context, &own, Arg::Immediate(0), relation, context.shape(setter)?);
        }
        if relation == Relation::NotEqual
            && !graph.instruction(setter).is_plain_compare()
            && graph.result(setter).is_some()
        {
            return Self::of_sum(context, setter);
        }

        let mut test = if graph.instruction(setter).is_plain_compare() {
            Self::of_compare(context, setter, relation)?
        } else {
            // `test` of a register with itself, and `cmn` with a number.
            let comparison = Comparison::of(graph.isa, graph.instruction(setter), graph.instruction(branch));
            let operation = context.operation(setter)?;
            let (Some(Side::Number(limit)), Opcode::Compare) = (comparison.map(|it| it.right), operation.opcode) else {
                return Err(GiveUp::NotCounted);
            };
            if is_unsigned {
                return Err(GiveUp::NotCounted);
            }
            let counter = Origin::of_operand(context, setter, operation.sources[0])?;
            Self::against(context, &counter, Arg::Immediate(limit), relation, operation.shape)?
        };
        // The sign of any other difference may overflow.
        if on_sign.is_some() && (test.limit != Arg::Immediate(0) || test.relation != relation) {
            return Err(GiveUp::NotCounted);
        }
        if graph.uses(setter).iter().all(|edge| edge.user == branch) {
            test.compare = Some(setter);
        }
        Ok(test)
    }

    /// For an addition into another register, which is Thumb's short way to compare with a negative number.
    fn of_sum(context: &Context, setter: usize) -> Result<Self, GiveUp> {
        let operation = context.operation(setter)?;
        let linear = context.graph.instruction(setter).linear.as_ref().ok_or(GiveUp::NotCounted)?;
        let is_sum = matches!(operation.opcode, Opcode::Add | Opcode::Sub) && linear.symbol.is_none();
        if !is_sum || !matches!(linear.terms[..], [(Place::Register(_), 1)]) {
            return Err(GiveUp::NotCounted);
        }
        context.expect_unmasked(setter)?;
        let counter = Origin::of_operand(context, setter, operation.sources[0])?;
        let limit = Arg::Immediate(linear.constant.wrapping_neg());
        Self::against(context, &counter, limit, Relation::NotEqual, operation.shape)
    }

    fn of_compare(context: &Context, compare: usize, relation: Relation) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let operation = context.operation(compare)?;
        let a = Origin::of_operand(context, compare, operation.sources[0])?;
        let b = Origin::of_operand(context, compare, operation.sources[1])?;
        let (counter, limit, relation) =
            if a.counter.is_some() { (a, b, relation) } else { (b, a, relation.swapped()) };
        if limit.counter.is_some() || limit.bits < 32 {
            return Err(GiveUp::NotInvariant);
        }
        let mut test = Self::against(context, &counter, limit.operand, relation, operation.shape)?;
        test.extends_limit = limit.bits < operation.shape.bits;
        if let Some(load) = limit.load {
            if graph.body.iter().any(|statement| statement.instruction.may_synchronise(graph.isa)) {
                return Err(GiveUp::NotInvariant);
            }
            test.conditions.extend(unchanged(graph, load));
        }
        Ok(test)
    }
}
