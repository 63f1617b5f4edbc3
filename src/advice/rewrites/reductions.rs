//! Cycles in which one value only gathers others: sums, products, minima.

use crate::advice::conditions::Assumption;
use crate::advice::draft::{Context, Draft};
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Masking, Operand, Register, Shape, Verb};

pub struct Reduction {
    /// Holds the value between iterations.
    pub register: Register,
    /// What joins two partial results.
    pub verb: Verb,
    pub shape: Shape,
    /// The operations on the cycle in order, each with the position among its sources of the gathered value.
    pub links: Vec<(usize, usize)>,
    /// The moves on the cycle.
    pub copies: Vec<usize>,
}

pub fn reductions(graph: &Graph) -> Vec<Reduction> {
    let closing_edges = (0..graph.body.len()).filter_map(|index| graph.only_use(index)).filter(|edge| edge.carried);
    closing_edges.filter_map(|edge| round(graph, edge)).collect()
}

fn round(graph: &Graph, closing: &Edge) -> Option<Reduction> {
    let (mut edge, mut links, mut copies, mut kind) = (closing, Vec::new(), Vec::new(), None);
    loop {
        let (index, instruction) = (edge.user, graph.instruction(edge.user));
        let operation = graph.operation(index)?;
        let position = operation.sources.iter().position(|&source| Some(source) == edge.operand)?;
        let zeroes = |operand: &Operand| matches!(operand, Operand::Register(it) if it.masking == Masking::Zeroing);
        let is_whole = graph.result(index)?.span == edge.register?.span;
        (is_whole && !instruction.operands.iter().any(zeroes) && !graph.sets_live_flags(index)).then_some(())?;
        let verb = match operation.verb {
            Verb::Move => None,
            Verb::Sub if position == 0 => Some(Verb::Add),
            Verb::Fma | Verb::Fnma | Verb::Accumulate if position + 1 == operation.sources.len() => Some(Verb::Add),
            verb => Some(Some(verb).filter(|verb| verb.is_associative())?),
        };
        match verb.map(|verb| (verb, operation.shape)) {
            Some(own) => {
                (*kind.get_or_insert(own) == own).then_some(())?;
                links.push((index, position));
            }
            None => copies.push(index),
        }
        edge = graph.only_use(index)?;
        if edge.carried {
            break;
        }
    }
    let (verb, shape) = kind.filter(|(_, shape)| edge == closing && shape.bits >= 32)?;
    let is_wide = |&copy: &usize| {
        graph.shape(copy).is_some_and(|it| it.bits >= shape.bits) && !graph.instruction(copy).is_masked()
    };
    // What only adds constants is a counter.
    let gathers = |&(index, _): &(usize, usize)| {
        let data = graph.arguments(Node::Instruction(index)).iter().filter(|edge| edge.via == Via::Data);
        data.filter(|edge| !matches!(edge.from, Node::Immediate(_))).count() > 1
    };
    (copies.iter().all(is_wide) && links.iter().any(gathers)).then_some(Reduction {
        register: closing.register?,
        verb,
        shape,
        links,
        copies,
    })
}

impl Reduction {
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.links.iter().map(|&(index, _)| index).chain(self.copies.iter().copied())
    }

    /// Whether instructions off the cycle use its register for other values.
    pub fn shares_register(&self, context: &Context) -> bool {
        let graph = context.graph;
        let is_other = |index: &usize| !self.members().any(|member| member == *index);
        (0..graph.body.len()).filter(is_other).any(|index| graph.instruction(index).touched().meets(self.register))
    }

    /// The sources of a link with `accumulator` for the gathered value, which comes first where the order is free.
    pub fn sources(
        &self,
        context: &Context,
        (index, position): (usize, usize),
        mut sources: Vec<Arg>,
        accumulator: Register,
    ) -> Vec<Arg> {
        sources[position] = accumulator.into();
        if context.graph.verb(index).is_some_and(Verb::is_associative) {
            sources.swap(0, position);
        }
        sources
    }

    /// What makes a further accumulator neutral, or `None` if it may as well start as a copy of the first.
    pub fn identity(&self) -> Option<Verb> {
        match self.verb {
            Verb::Add | Verb::Xor | Verb::Or => Some(Verb::Zero),
            Verb::Mul => Some(Verb::One),
            _ => None,
        }
    }

    /// Notes what gathering in another order assumes, and that the cycle's other registers lose their values.
    pub fn reorder(&self, draft: &mut Draft) -> Option<()> {
        let graph = draft.context.graph;
        reordered(draft, self.verb, self.shape);
        let is_elsewhere = |&index: &usize| graph.result(index).is_none_or(|it| it.first != self.register.first);
        self.members().filter(is_elsewhere).try_for_each(|index| draft.discard(index))
    }
}

pub fn reordered(draft: &mut Draft, verb: Verb, shape: Shape) {
    draft.changes_rounding |= shape.float && matches!(verb, Verb::Add | Verb::Mul);
    if shape.float && verb.selects() {
        draft.assume(Assumption::NoNanOrSignedZero);
    }
}
