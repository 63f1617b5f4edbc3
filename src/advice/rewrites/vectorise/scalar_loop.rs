//! Whether a loop can be vectorised, and which part each of its instructions plays.

use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::graph::{Graph, Node, Via};
use crate::advice::rewrites::inductions::{can_merge_steps, closing};
use crate::advice::rewrites::reductions::{Reduction, reductions};
use crate::isa::{Address, Idiom, Opcode, RegisterFile, Shape};

pub struct ScalarLoop {
    /// The one type that all its work is on.
    pub element: Shape,
    pub reductions: Vec<Reduction>,
    /// The instructions that become vector ones.
    pub work: Vec<usize>,
    /// Invariant instructions that only those use.
    pub invariants: Vec<usize>,
}

impl ScalarLoop {
    pub fn of(context: &Context) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let closes = closing(context)?;
        let mut work = Vec::new();
        let mut invariants = Vec::new();
        for (index, statement) in graph.body.iter().enumerate() {
            let instruction = &statement.instruction;
            let only_counts = instruction.memory.is_empty() && graph.inductions.iter().any(|it| it.update == index);
            if closes[index] || only_counts || instruction.idiom == Some(Idiom::Nop) {
                continue;
            }
            context.expect_dead_flags(index)?;
            if !graph.is_constant(Node::Instruction(index)) {
                work.push(index);
            } else if graph.uses(index).iter().all(|edge| edge.via != Via::Address && !closes[edge.user]) {
                invariants.push(index);
            } else {
                return Err(GiveUp::Unsuitable);
            }
        }
        let element = element_of(context, &work)?;
        let reductions = reductions(graph);
        if reductions.iter().any(|reduction| reduction.shape != element) {
            return Err(GiveUp::MixedElements);
        }
        if !graph.memory_edges.is_empty() {
            return Err(GiveUp::Overlap);
        }
        if !graph.inductions.iter().all(|counter| can_merge_steps(graph, counter, &closes)) {
            return Err(GiveUp::Carried);
        }
        Ok(Self { element, reductions, work, invariants })
    }

    /// Where an access is in the first iteration, in terms of the registers before the loop.
    pub fn first_address(&self, graph: &Graph, index: usize) -> Result<Address, GiveUp> {
        let [access] = &graph.instruction(index).memory[..] else { return Err(GiveUp::Unsuitable) };
        if graph.inductions.stride(&access.address) != Some(i64::from(self.element.bits / 8)) {
            return Err(GiveUp::Stride);
        }
        Ok(graph.inductions.first_address(&access.address, index))
    }
}

/// The one type of element that the instructions in `work` are on.
fn element_of(context: &Context, work: &[usize]) -> Result<Shape, GiveUp> {
    let graph = context.graph;
    let operations: Vec<_> = work.iter().map(|&index| context.operation(index)).collect::<Result<_, _>>()?;
    // Copies and bitwise operations may be on more of the register than the one element.
    let is_typed = |opcode: Opcode| opcode != Opcode::Move && !opcode.is_bitwise();
    let first_typed = operations.iter().find(|operation| is_typed(operation.opcode));
    let first_scalar = operations.iter().find(|operation| operation.shape.is_scalar());
    let element = first_typed.or(first_scalar).ok_or(GiveUp::MixedElements)?.shape;
    if !element.is_scalar() || element.bits < 32 {
        return Err(GiveUp::MixedElements);
    }
    for (&index, operation) in work.iter().zip(operations) {
        let shape = operation.shape;
        let walks_memory = !graph.instruction(index).memory.is_empty() && !graph.is_constant(Node::Load(index));
        let fits = if is_typed(operation.opcode) {
            shape == element
        } else if walks_memory {
            shape.is_scalar() && shape.bits == element.bits
        } else {
            shape.bits == element.bits || shape.file == RegisterFile::Vector && shape.bits == 128
        };
        if !fits || shape.file != element.file {
            return Err(GiveUp::MixedElements);
        }
    }
    Ok(element)
}
