//! Copies that renaming makes needless.

use std::ops::Range;

use super::at_each;
use crate::advice::draft::{Context, Draft};
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Flow, Locations, Register, RegisterFile};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    // The graph describes the loop as it was, so edits that share registers must keep apart.
    let mut claimed: Vec<(Range<usize>, Locations)> = Vec::new();
    let draft = at_each(context, matched, |draft, index| {
        let (to, sources) = context.operands(index).filter(|_| !draft.is_edited(index))?;
        let (to, from) = (to.register()?, sources[0].register()?);
        let registers = Locations::from(to) | from.into();
        let is_free = |span: &Range<usize>| {
            !claimed
                .iter()
                .any(|(other, theirs)| theirs.meets(registers) && other.start <= span.end && span.start <= other.end)
        };
        let copy = Copy { index, to, from };
        let ways = [Copy::changes_nothing, Copy::read_the_source, Copy::compute_in_place];
        let span = ways.into_iter().find_map(|way| draft.attempt(|draft| way(&copy, draft).filter(is_free)))?;
        claimed.push((span, registers));
        draft.remove(index);
        draft.subject.push(index);
        Some(())
    });
    let named = |mut draft: Draft<'a>| {
        draft.facts.push(("moves", if draft.subject.len() == 1 { "move" } else { "moves" }.into()));
        draft
    };
    draft.map(named).into_iter().collect()
}

struct Copy {
    index: usize,
    to: Register,
    from: Register,
}

/// Whether the user on `edge` looks at no more than `bits`.
fn reads_within(graph: &Graph, edge: &Edge, bits: u16, pointer_bits: u16) -> bool {
    let user = graph.instruction(edge.user);
    let read = user.reads.iter().find(|read| read.operand == edge.operand && Some(read.register) == edge.register);
    let is_address = edge.via == Via::Address
        || user.linear.is_some() && read.is_some_and(|it| user.bits_read(graph.isa, it).is_none());
    if is_address {
        bits >= pointer_bits
    } else {
        read.and_then(|read| user.bits_read(graph.isa, read)).is_some_and(|read| read <= bits)
    }
}

/// Each way gives the instructions between which it relies on the two registers.
impl Copy {
    /// A narrow copy also clears the rest of its destination.
    fn is_plain(&self, draft: &Draft) -> Option<()> {
        let graph = draft.context.graph;
        let (bits, pointer_bits) = (graph.shape(self.index)?.bits, draft.context.writer.pointer().bits);
        let is_plain = graph.uses(self.index).iter().all(|edge| reads_within(graph, edge, bits, pointer_bits));
        (is_plain && bits >= 32 && !graph.sets_live_flags(self.index) && self.to.span == self.from.span).then_some(())
    }

    /// It copies a register to itself, or back to where the value came from.
    fn changes_nothing(&self, draft: &mut Draft) -> Option<Range<usize>> {
        let (context, graph) = (draft.context, draft.context.graph);
        let is_whole = self.to.file == RegisterFile::General && graph.shape(self.index)? == context.writer.pointer();
        self.is_plain(draft)?;
        if !is_whole {
            draft.discard(self.index)?;
        }
        if self.to.first == self.from.first {
            return Some(self.index..self.index);
        }
        let edge = graph.arguments(Node::Instruction(self.index)).first().filter(|edge| !edge.carried)?;
        let first = edge.from.instruction().filter(|&it| {
            graph.operation(it).map(|it| (it.verb, it.shape))
                == graph.operation(self.index).map(|it| (it.verb, it.shape))
        })?;
        let came_from_there = context.operands(first)?.1[0].is(&self.to.into());
        (came_from_there && !draft.is_edited(first) && draft.keeps(&self.to.into(), first, first..self.index))
            .then_some(first..self.index)
    }

    /// Its users can read the original.
    fn read_the_source(&self, draft: &mut Draft) -> Option<Range<usize>> {
        let uses = draft.context.graph.uses(self.index);
        let last = uses.iter().map(|edge| edge.user).max().filter(|_| uses.iter().all(|edge| !edge.carried))?;
        self.is_plain(draft).filter(|()| draft.keeps(&Arg::from(self.from), self.index, self.index + 1..last))?;
        uses.iter().try_for_each(|edge| draft.redirect(edge, self.from))?;
        draft.discard(self.index).map(|()| self.index..last)
    }

    /// The value can be made in its destination from the start.
    fn compute_in_place(&self, draft: &mut Draft) -> Option<Range<usize>> {
        let graph = draft.context.graph;
        let instruction = |index: usize| graph.instruction(index);
        let starts =
            |&index: &usize| instruction(index).outputs().meets(self.from) && !updates(graph, index, self.from);
        let first = (0..self.index).rfind(starts)?;
        let last_writer = (first..self.index).rfind(|&index| instruction(index).outputs().meets(self.from))?;
        let ends_here = graph.uses_of(last_writer, self.from).all(|edge| !edge.carried && edge.user <= self.index);
        let is_clear = (first + 1..self.index)
            .all(|index| !instruction(index).touched().meets(self.to) && instruction(index).flow == Flow::Next);
        (ends_here && is_clear && !instruction(first).outputs().meets(self.to)).then_some(())?;
        self.is_plain(draft)?;
        // The copy may have cleared a part of its destination that is now computed.
        let copied = graph.shape(self.index)?.bits;
        if (first..self.index).any(|index| {
            instruction(index).outputs().meets(self.from) && graph.shape(index).is_none_or(|it| it.bits > copied)
        }) {
            draft.discard(self.index)?;
        }
        let position =
            instruction(first).writes.iter().find(|write| write.register.first == self.from.first)?.operand?;
        match instruction(first).inputs().is_empty() {
            true => draft.edit(first, |phrase| phrase.rename_all(self.from, self.to)),
            false => draft.edit(first, |phrase| phrase.rename(position, self.from, self.to)),
        }?;
        let is_copy_of_destination =
            instruction(first).idiom == Some(crate::isa::Idiom::Move) && instruction(first).inputs().meets(self.to);
        let is_wide = |bits| graph.shape(first).is_some_and(|shape| shape.bits >= bits);
        if is_copy_of_destination
            && (first + 1..=self.index)
                .filter_map(|index| graph.shape(index).filter(|_| instruction(index).touched().meets(self.from)))
                .all(|it| is_wide(it.bits))
        {
            draft.remove(first);
            draft.subject.push(first);
        }
        for index in (first + 1..self.index).filter(|&index| instruction(index).touched().meets(self.from)) {
            draft.edit(index, |phrase| phrase.rename_all(self.from, self.to))?;
        }
        draft.discard_one(last_writer, self.from).map(|()| first..self.index)
    }
}

/// Whether an operand that the instruction writes is also read, so that both must be renamed together.
fn updates(graph: &Graph, index: usize, register: Register) -> bool {
    let instruction = graph.instruction(index);
    let mut written = instruction.writes.iter().filter(|write| write.register.first == register.first);
    instruction.write_backs.iter().any(|it| it.base.first == register.first)
        || written.any(|write| {
            instruction.reads.iter().any(|read| read.register.first == register.first && read.operand == write.operand)
        })
}
