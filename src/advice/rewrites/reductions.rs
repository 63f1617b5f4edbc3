//! Cycles in which one value only gathers others: sums, products, minima.
//!
//! A reduction is found by following a value from the edge that carries it into an iteration. Each instruction on the
//! way must be its only user, and either copy it or gather into it with the same associative opcode.

use crate::advice::conditions::{Assumption, GiveUp};
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Masking, Opcode, Operand, Register, Shape};

pub struct Reduction {
    /// It holds the value between iterations.
    pub register: Register,
    /// What joins two partial results.
    pub opcode: Opcode,
    pub shape: Shape,
    /// The operations on the cycle, in order.
    pub links: Vec<Link>,
    /// The moves on the cycle.
    pub copies: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub index: usize,
    /// Which of its operation's sources is the gathered value.
    pub gathered: usize,
}

pub fn reductions(graph: &Graph) -> Vec<Reduction> {
    let closing_edges = (0..graph.body.len()).filter_map(|index| graph.only_use(index)).filter(|edge| edge.carried);
    closing_edges.filter_map(|edge| reduction_through(graph, edge)).collect()
}

fn reduction_through(graph: &Graph, closing: &Edge) -> Option<Reduction> {
    let mut links = Vec::new();
    let mut copies = Vec::new();
    let mut kind = None;
    let mut edge = closing;
    loop {
        let index = edge.user;
        let operation = graph.operation(index)?;
        let gathered = operation.sources.iter().position(|&source| Some(source) == edge.operand)?;
        let zeroes = |operand: &Operand| matches!(operand, Operand::Register(it) if it.masking == Masking::Zeroing);
        let is_whole = graph.result(index)?.span == edge.register?.span;
        if !is_whole || graph.instruction(index).operands.iter().any(zeroes) || graph.sets_live_flags(index) {
            return None;
        }
        if operation.opcode == Opcode::Move {
            copies.push(index);
        } else {
            let opcode = match operation.opcode {
                Opcode::Sub if gathered == 0 => Opcode::Add,
                Opcode::Fma | Opcode::Fnma | Opcode::Accumulate if gathered + 1 == operation.sources.len() => {
                    Opcode::Add
                }
                opcode if opcode.is_associative() => opcode,
                _ => return None,
            };
            if *kind.get_or_insert((opcode, operation.shape)) != (opcode, operation.shape) {
                return None;
            }
            links.push(Link { index, gathered });
        }
        edge = graph.only_use(index)?;
        if edge.carried {
            break;
        }
    }

    let (opcode, shape) = kind?;
    let copies_all = |&copy: &usize| {
        graph.shape(copy).is_some_and(|own| own.bits >= shape.bits) && !graph.instruction(copy).is_masked()
    };
    // What only adds constants is a counter.
    let gathers_data = |link: &Link| {
        let data = graph.arguments(Node::Instruction(link.index)).iter().filter(|edge| edge.via == Via::Data);
        data.filter(|edge| !matches!(edge.from, Node::Immediate(_))).count() > 1
    };
    if edge != closing || shape.bits < 32 || !copies.iter().all(copies_all) || !links.iter().any(gathers_data) {
        return None;
    }
    Some(Reduction { register: closing.register?, opcode, shape, links, copies })
}

impl Link {
    /// Its sources with `accumulator` for the gathered value, which comes first where the order is free.
    pub fn sources(self, graph: &Graph, mut sources: Vec<Arg>, accumulator: Register) -> Vec<Arg> {
        sources[self.gathered] = accumulator.into();
        if graph.opcode(self.index).is_some_and(Opcode::is_associative) {
            sources.swap(0, self.gathered);
        }
        sources
    }
}

impl Reduction {
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.links.iter().map(|link| link.index).chain(self.copies.iter().copied())
    }

    pub fn contains(&self, index: usize) -> bool {
        self.members().any(|member| member == index)
    }

    /// Whether instructions off the cycle use its register for other values.
    pub fn shares_register(&self, graph: &Graph) -> bool {
        (0..graph.body.len())
            .any(|index| !self.contains(index) && graph.instruction(index).touched().meets(self.register))
    }

    /// What makes a further accumulator neutral, or `None` if it may as well start as a copy of the first.
    pub fn identity(&self) -> Option<Opcode> {
        match self.opcode {
            Opcode::Add | Opcode::Xor | Opcode::Or => Some(Opcode::Zero),
            Opcode::Mul => Some(Opcode::One),
            _ => None,
        }
    }

    /// Notes what gathering in another order assumes, and that the cycle's other registers lose their values.
    pub fn reorder(&self, draft: &mut Draft) -> Result<(), GiveUp> {
        note_reordering(draft, self.opcode, self.shape);
        for index in self.members() {
            if draft.context.graph.result(index).is_none_or(|result| result.first != self.register.first) {
                draft.discard(index)?;
            }
        }
        Ok(())
    }
}

/// Notes what it takes for `opcode` to be associative on `shape`.
pub fn note_reordering(draft: &mut Draft, opcode: Opcode, shape: Shape) {
    draft.changes_rounding |= shape.float && matches!(opcode, Opcode::Add | Opcode::Mul);
    if shape.float && opcode.selects() {
        draft.assume(Assumption::NoNanOrSignedZero);
    }
}
