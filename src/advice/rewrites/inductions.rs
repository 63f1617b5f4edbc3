//! Changes the steps of counters and pointers, and finds the instructions that only decide when the loop ends.

use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::advice::guard::Condition;
use crate::dataflow::Induction;
use crate::isa::{Arg, Flow, Inexpressible, Operand, RegisterFile, Shape};

/// For each instruction, whether it is the last branch or only feeds it. This fails unless the number of iterations is
/// known when the loop starts.
pub fn closing(context: &Context) -> Result<Vec<bool>, GiveUp> {
    let graph = context.graph;
    let last = graph.body.len() - 1;
    context.expect_straight()?;
    let mut closes = vec![false; last + 1];
    closes[last] = graph.instruction(last).flow != Flow::Next;
    for index in (0..last).rev() {
        let uses = graph.uses(index);
        let feeds = !uses.is_empty() && uses.iter().all(|edge| !edge.carried && closes[edge.user]);
        closes[index] = feeds && graph.instruction(index).is_pure();
    }
    if closes[last] && !is_counted(graph, last) {
        return Err(GiveUp::NotCounted);
    }
    Ok(closes)
}

/// Whether all that the branch depends on is counting and comparing, and no data.
fn is_counted(graph: &Graph, branch: usize) -> bool {
    let mut pending = vec![branch];
    let mut seen = vec![false; graph.body.len()];
    while let Some(index) = pending.pop() {
        for edge in graph.arguments(Node::Instruction(index)).iter().filter(|edge| !graph.is_constant(edge.from)) {
            let Some(producer) = edge.from.instruction() else { return false };
            let instruction = graph.instruction(producer);
            // A pointer that an access steps does not wait for the data.
            let read = edge.register.map(|register| register.first);
            if instruction.write_backs.iter().any(|write_back| Some(write_back.base.first) == read) {
                continue;
            }
            let mut files = instruction.writes.iter().map(|write| write.register.file);
            let only_compares = files.all(|file| matches!(file, RegisterFile::Flags | RegisterFile::Mask));
            let counts = instruction.linear.is_some() && !instruction.loads();
            if !counts && !only_compares {
                return false;
            }
            if !seen[producer] {
                seen[producer] = true;
                pending.push(producer);
            }
        }
    }
    true
}

/// The width at which a counter wraps round.
pub fn counter_bits(context: &Context, counter: Induction) -> u16 {
    let graph = context.graph;
    let pointer = graph.isa.pointer();
    let is_address = !graph.instruction(counter.update).write_backs.is_empty();
    if is_address { pointer.bits } else { graph.shape(counter.update).unwrap_or(pointer).bits }
}

/// Whether only addresses and the closing instructions see a counter, so that several steps can be made at once.
pub fn can_merge_steps(graph: &Graph, counter: Induction, closes: &[bool]) -> bool {
    let is_harmless =
        |edge: &Edge| edge.via == Via::Address || edge.user == counter.update || closes[edge.user] && !edge.carried;
    let flags = graph.uses(counter.update).iter().filter(|edge| edge.is_flags());
    graph.uses_of(counter.update, counter.register).chain(flags).all(is_harmless)
}

/// Makes the counter's update, which stands in `slot`, take `count` steps.
pub fn merge_steps(draft: &mut Draft, counter: Induction, slot: usize, count: usize) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let old = graph.instruction(counter.update);
    let total = counter.step * count as i64;
    // Its steps now add to addresses, which do not wrap where it does.
    let is_index = graph.uses(counter.update).iter().any(|edge| edge.via == Via::Address);
    if is_index && counter_bits(context, counter) < graph.isa.pointer().bits {
        draft.require(Condition::NoWrap(counter));
    }
    // This also shows that the ISA can encode so large a step.
    let shape = graph.shape(counter.update).unwrap_or(Shape::general(64));
    let addition = context.selector.add_number(shape, counter.register, total)?;

    if let Some(position) = old.operands.iter().position(|operand| matches!(operand, Operand::Immediate(_))) {
        // Whether it adds or subtracts its number, a multiple of the number makes that multiple of the step.
        draft.edit(slot, |editor| match *editor.operand(position as u8)? {
            Arg::Immediate(step) => editor.set(position as u8, Arg::Immediate(step.saturating_mul(count as i64))),
            _ => Err(Inexpressible::SpecialOperand),
        })?;
        let new_step = draft.at(slot)[0].instruction.linear.as_ref().map(|linear| linear.constant);
        return if new_step == Some(total) { Ok(()) } else { Err(GiveUp::BecomesAnotherInstruction) };
    }

    // `inc` and `lea` spare flags that `add` sets, so nothing may carry those flags past the update.
    draft.replace(slot, addition)?;
    let spoilt = draft.at(slot)[0].instruction.outputs() - old.outputs();
    for edge in (0..graph.body.len()).flat_map(|index| graph.arguments(Node::Instruction(index))) {
        let avoids_update =
            !edge.carried && edge.from.instruction().is_some_and(|from| !(from..edge.user).contains(&counter.update));
        if edge.register.is_some_and(|register| spoilt.meets(register)) && !avoids_update {
            return Err(GiveUp::FlagsNeeded);
        }
    }
    Ok(())
}
