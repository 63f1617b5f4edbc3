//! Counters and pointers that move by a fixed step, and the instructions that only decide when the loop ends.

use crate::advice::conditions::Assumption;
use crate::advice::draft::{Context, Draft};
use crate::advice::graph::{Graph, Node, Via};
use crate::dataflow::Induction;
use crate::isa::{Arg, Flow, Operand, RegisterFile, Shape, Verb};

/// For each instruction, whether it is the last branch or only feeds it. `None` unless the number of iterations is
/// known when the loop starts.
pub fn closing(context: &Context) -> Option<Vec<bool>> {
    let (graph, count) = (context.graph, context.graph.body.len());
    let mut closes = vec![false; count];
    closes[count - 1] = graph.instruction(count - 1).flow != Flow::Next;
    for index in (0..count - 1).rev() {
        let uses = graph.uses(index);
        let feeds = !uses.is_empty() && uses.iter().all(|edge| !edge.carried && closes[edge.user]);
        closes[index] = feeds && graph.instruction(index).is_pure();
    }
    let (mut pending, mut seen): (Vec<_>, _) =
        (closes[count - 1].then_some(count - 1).into_iter().collect(), vec![false; count]);
    while let Some(index) = pending.pop() {
        for edge in graph.arguments(Node::Instruction(index)).iter().filter(|edge| !graph.is_constant(edge.from)) {
            let producer = edge.from.instruction()?;
            let instruction = graph.instruction(producer);
            if instruction.write_backs.iter().any(|it| Some(it.base.first) == edge.register.map(|it| it.first)) {
                continue;
            }
            let only_compares = instruction
                .writes
                .iter()
                .all(|it| matches!(it.register.file, RegisterFile::Flags | RegisterFile::Mask));
            let counts = instruction.linear.is_some() && !instruction.loads();
            (counts || only_compares).then_some(())?;
            pending.extend((!std::mem::replace(&mut seen[producer], true)).then_some(producer));
        }
    }
    context.is_straight().then_some(closes)
}

impl Induction {
    /// The width at which it wraps round.
    pub fn bits(&self, context: &Context) -> u16 {
        let pointer = context.writer.pointer();
        let is_address = !context.graph.instruction(self.update).write_backs.is_empty();
        if is_address { pointer.bits } else { context.graph.shape(self.update).unwrap_or(pointer).bits }
    }

    /// Whether only addresses and the closing instructions see it, so that several steps can be made at once.
    pub fn can_stride(&self, graph: &Graph, closes: &[bool]) -> bool {
        let is_harmless = |edge: &crate::advice::graph::Edge| {
            edge.via == Via::Address || edge.user == self.update || closes[edge.user] && !edge.carried
        };
        let flags = graph.uses(self.update).iter().filter(|edge| edge.is_flags());
        graph.uses_of(self.update, self.register).chain(flags).all(is_harmless)
    }

    /// Makes the update, which stands in `slot`, take `count` steps.
    pub fn stride(&self, draft: &mut Draft, slot: usize, count: usize) -> Option<()> {
        let (graph, writer, total) = (draft.context.graph, draft.context.writer, self.step * count as i64);
        let instruction = graph.instruction(self.update);
        let shape = graph.shape(self.update).unwrap_or(Shape::general(64));
        // Its steps now add to addresses, which do not wrap where it does.
        let is_index = graph.uses(self.update).iter().any(|edge| edge.via == Via::Address);
        if is_index && self.bits(draft.context) < writer.pointer().bits {
            draft.assume(Assumption::NoWrap(self.register));
        }
        let verb = if total < 0 { Verb::Sub } else { Verb::Add };
        let anew = draft.write(verb, shape, self.register, &[self.register.into(), Arg::Immediate(total.abs())])?;
        if let Some(position) = instruction.operands.iter().position(|it| matches!(it, Operand::Immediate(_))) {
            // The mnemonic may say either to add or to subtract.
            return [total, -total].into_iter().find_map(|value| {
                draft.attempt(|draft| {
                    draft.edit(slot, |phrase| {
                        phrase.set(position as u8, writer.operand(&Arg::Immediate(value), shape)?)
                    })?;
                    (draft.at(slot)[0].instruction.linear.as_ref()?.constant == total).then_some(())
                })
            });
        }
        // `inc` and `lea` spare flags that `add` sets.
        draft.replace(slot, anew)?;
        let spoilt = draft.at(slot)[0].instruction.outputs() - instruction.outputs();
        let all = (0..graph.body.len()).flat_map(|index| graph.arguments(Node::Instruction(index)));
        let mut spanning = all.filter(|edge| edge.register.is_some_and(|it| spoilt.meets(it)));
        let is_local = |edge: &crate::advice::graph::Edge| {
            !edge.carried && edge.from.instruction().is_some_and(|from| !(from..edge.user).contains(&self.update))
        };
        spanning.all(is_local).then_some(())
    }
}
