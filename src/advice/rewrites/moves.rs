//! Copies that renaming makes needless.
//!
//! There are three ways to be rid of `mov to, from`: it may change nothing, its users may read `from` instead, or the
//! value may be computed in `to` from the start.

use std::ops::Range;

use super::{Attempts, at_each};
use crate::advice::conditions::{Fact, GiveUp};
use crate::advice::context::{Context, register_of};
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Flow, Idiom, Inexpressible, Locations, Register, RegisterFile};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    let mut claims = Vec::new();
    let mut attempt = at_each(context, matched, |draft, index| remove(draft, index, &mut claims));
    if let Ok(draft) = &mut attempt {
        draft.facts.push(Fact::Moves(draft.subject.len()));
    }
    vec![attempt]
}

/// The instructions between which the removal of a copy relies on its two registers. The graph describes the loop as
/// it was, so removals that share a register must keep apart.
struct Claim {
    span: Range<usize>,
    registers: Locations,
}

impl Claim {
    fn meets(&self, other: &Self) -> bool {
        self.registers.meets(other.registers) && other.span.start <= self.span.end && self.span.start <= other.span.end
    }
}

fn remove(draft: &mut Draft, index: usize, claims: &mut Vec<Claim>) -> Result<(), GiveUp> {
    draft.expect_unedited(index)?;
    let (to, sources) = draft.context.operands(index)?;
    let copy = Copy { index, to: register_of(&to)?, from: register_of(sources.first().ok_or(GiveUp::Unsuitable)?)? };
    copy.expect_plain(draft.context)?;
    let registers = Locations::from(copy.to) | copy.from.into();
    let mut by = |way: fn(&Copy, &mut Draft) -> Result<Range<usize>, GiveUp>| {
        draft.attempt(|draft| {
            let claim = Claim { span: way(&copy, draft)?, registers };
            if claims.iter().any(|other| other.meets(&claim)) { Err(GiveUp::AlreadyEdited) } else { Ok(claim) }
        })
    };
    let claim =
        by(Copy::changes_nothing).or_else(|_| by(Copy::read_the_source)).or_else(|_| by(Copy::compute_in_place))?;
    claims.push(claim);
    draft.remove(index);
    draft.subject.push(index);
    Ok(())
}

struct Copy {
    index: usize,
    to: Register,
    from: Register,
}

/// Whether the user on `edge` looks at no more than `bits`.
fn reads_within(graph: &Graph, edge: &Edge, bits: u16) -> bool {
    let user = graph.instruction(edge.user);
    let read = edge.read_by(user);
    let bits_read = read.and_then(|read| user.bits_read(graph.isa, read));
    // `lea` reads an address as data.
    let is_address = edge.via == Via::Address || user.linear.is_some() && read.is_some() && bits_read.is_none();
    if is_address { bits >= graph.isa.pointer().bits } else { bits_read.is_some_and(|read| read <= bits) }
}

/// Each way of removing it gives the span of its [`Claim`].
impl Copy {
    /// A narrow copy also clears the rest of its destination, and nothing may rely on that.
    fn expect_plain(&self, context: &Context) -> Result<(), GiveUp> {
        let graph = context.graph;
        let bits = context.shape(self.index)?.bits;
        let is_whole = bits >= 32 && self.to.span == self.from.span;
        if !is_whole || !graph.uses(self.index).iter().all(|edge| reads_within(graph, edge, bits)) {
            return Err(GiveUp::UpperPartNeeded);
        }
        context.expect_dead_flags(self.index)
    }

    /// It copies a register to itself, or back to where the value came from.
    fn changes_nothing(&self, draft: &mut Draft) -> Result<Range<usize>, GiveUp> {
        let (context, graph) = (draft.context, draft.context.graph);
        let is_whole = self.to.file == RegisterFile::General && context.shape(self.index)? == graph.isa.pointer();
        if !is_whole {
            draft.discard(self.index)?;
        }
        if self.to.first == self.from.first {
            return Ok(self.index..self.index);
        }
        let source = graph.arguments(Node::Instruction(self.index)).first();
        let Some(&Edge { from: Node::Instruction(first), carried: false, .. }) = source else {
            return Err(GiveUp::Unsuitable);
        };
        let (own, other) = (context.operation(self.index)?, context.operation(first)?);
        if own.opcode != other.opcode || own.shape != other.shape {
            return Err(GiveUp::Unsuitable);
        }
        draft.expect_unedited(first)?;
        let (_, origin) = context.operands(first)?;
        if !origin[0].is(&self.to.into()) || !draft.keeps(&self.to.into(), first, first..self.index) {
            return Err(GiveUp::ValueChanges);
        }
        Ok(first..self.index)
    }

    /// Its users can read the original.
    fn read_the_source(&self, draft: &mut Draft) -> Result<Range<usize>, GiveUp> {
        let uses = draft.context.graph.uses(self.index);
        if uses.iter().any(|edge| edge.carried) {
            return Err(GiveUp::Carried);
        }
        let last = uses.iter().map(|edge| edge.user).max().ok_or(GiveUp::Unsuitable)?;
        if !draft.keeps(&self.from.into(), self.index, self.index + 1..last) {
            return Err(GiveUp::ValueChanges);
        }
        for edge in uses {
            draft.redirect(edge, self.from)?;
        }
        draft.discard(self.index)?;
        Ok(self.index..last)
    }

    /// The value can be made in its destination from the start.
    fn compute_in_place(&self, draft: &mut Draft) -> Result<Range<usize>, GiveUp> {
        let (context, graph) = (draft.context, draft.context.graph);
        let writes_source = |index: usize| graph.instruction(index).outputs().meets(self.from);
        let touches_source = |index: usize| graph.instruction(index).touched().meets(self.from);
        let first = (0..self.index).rfind(|&index| writes_source(index) && !updates(graph, index, self.from));
        let first = first.ok_or(GiveUp::Carried)?;
        let start = graph.instruction(first);
        let last_writer = (first..self.index).rfind(|&index| writes_source(index)).unwrap_or(first);
        if graph.uses_of(last_writer, self.from).any(|edge| edge.carried || edge.user > self.index) {
            return Err(GiveUp::StillNeeded(self.from));
        }
        let mut between = (first + 1..self.index).map(|index| graph.instruction(index));
        if start.outputs().meets(self.to) || between.any(|it| it.touched().meets(self.to) || it.flow != Flow::Next) {
            return Err(GiveUp::StillNeeded(self.to));
        }
        // The copy may have cleared a part of its destination that is now computed.
        let copied = context.shape(self.index)?.bits;
        let is_wider = |index: usize| graph.shape(index).is_none_or(|shape| shape.bits > copied);
        if (first..self.index).any(|index| writes_source(index) && is_wider(index)) {
            draft.discard(self.index)?;
        }

        let written = start.writes.iter().find(|write| write.register.first == self.from.first);
        let position = written.and_then(|write| write.operand).ok_or(Inexpressible::ImplicitOperand)?;
        // A zeroing idiom names its destination as a source too.
        if start.inputs().is_empty() {
            draft.edit(first, |editor| editor.rename_all(self.from, self.to))?;
        } else {
            draft.edit(first, |editor| editor.rename(position, self.from, self.to))?;
        }
        // If the value started as a copy of the destination, that copy can go too, unless it cleared a part.
        let mut later_shapes =
            (first + 1..=self.index).filter(|&it| touches_source(it)).filter_map(|it| graph.shape(it));
        let is_wide_enough = later_shapes.all(|later| graph.shape(first).is_some_and(|own| own.bits >= later.bits));
        if start.idiom == Some(Idiom::Move) && start.inputs().meets(self.to) && is_wide_enough {
            draft.remove(first);
            draft.subject.push(first);
        }
        for index in (first + 1..self.index).filter(|&index| touches_source(index)) {
            draft.edit(index, |editor| editor.rename_all(self.from, self.to))?;
        }
        draft.discard_one(last_writer, self.from)?;
        Ok(first..self.index)
    }
}

/// Whether an operand that the instruction writes is also read, so that both must be renamed together.
fn updates(graph: &Graph, index: usize, register: Register) -> bool {
    let instruction = graph.instruction(index);
    let mut written = instruction.writes.iter().filter(|write| write.register.first == register.first);
    instruction.write_backs.iter().any(|write_back| write_back.base.first == register.first)
        || written.any(|write| {
            instruction.reads.iter().any(|read| read.register.first == register.first && read.operand == write.operand)
        })
}
