//! The properties that `has_attribute` asks for.

use super::Spot;
use crate::advice::graph::{Graph, Node, Via};
use crate::isa::{Flow, Idiom, Instruction, Opcode, Operand, RegisterFile, Shape};

type Holds = fn(&Graph, Spot) -> bool;

#[derive(Clone, Copy)]
pub enum Attribute {
    Opcode(Opcode),
    Other(Holds),
}

fn of_instruction(graph: &Graph, spot: Spot, holds: impl Fn(&Instruction) -> bool) -> bool {
    spot.node.instruction().is_some_and(|index| holds(graph.instruction(index)))
}

fn of_opcode(graph: &Graph, spot: Spot, holds: fn(Opcode) -> bool) -> bool {
    spot.node.instruction().and_then(|index| graph.opcode(index)).is_some_and(holds)
}

pub fn shape(graph: &Graph, spot: Spot) -> Option<Shape> {
    match spot.node {
        Node::Instruction(index) => graph.shape(index),
        _ => graph.shape_on(&spot.edge?),
    }
}

fn is_broadcast(graph: &Graph, spot: Spot) -> bool {
    let spreads = |operand: &Operand| matches!(operand, Operand::Memory(memory) if memory.broadcast);
    match spot.node {
        Node::Load(index) => graph.instruction(index).operands.iter().any(spreads),
        _ => of_opcode(graph, spot, |opcode| opcode == Opcode::Broadcast),
    }
}

const OTHERS: [(&str, Holds); 23] = [
    ("load", |graph, spot| matches!(spot.node, Node::Load(_)) || of_instruction(graph, spot, Instruction::loads)),
    ("store", |graph, spot| of_instruction(graph, spot, Instruction::stores)),
    ("broadcast", is_broadcast),
    ("branch", |graph, spot| of_instruction(graph, spot, |it| matches!(it.flow, Flow::Branch(_) | Flow::Jump(_)))),
    ("call", |graph, spot| of_instruction(graph, spot, |it| matches!(it.flow, Flow::Call(_)))),
    ("return", |graph, spot| of_instruction(graph, spot, |it| it.flow == Flow::Exit)),
    ("copy", |graph, spot| {
        of_opcode(graph, spot, |opcode| opcode == Opcode::Move)
            && of_instruction(graph, spot, |it| it.memory.is_empty())
    }),
    ("nop", |graph, spot| of_instruction(graph, spot, |it| it.idiom == Some(Idiom::Nop))),
    ("masked", |graph, spot| of_instruction(graph, spot, Instruction::is_masked)),
    ("pure", |graph, spot| of_instruction(graph, spot, Instruction::is_pure)),
    ("commutative", |graph, spot| of_opcode(graph, spot, |opcode| opcode.is_associative() || opcode.is_fused())),
    ("associative", |graph, spot| of_opcode(graph, spot, Opcode::is_associative)),
    ("pointwise", |graph, spot| {
        of_opcode(graph, spot, |opcode| {
            !matches!(
                opcode,
                Opcode::Move | Opcode::Transfer | Opcode::Broadcast | Opcode::Accumulate | Opcode::Compare
            )
        })
    }),
    ("vector", |graph, spot| shape(graph, spot).is_some_and(|shape| !shape.is_scalar())),
    ("scalar", |graph, spot| shape(graph, spot).is_some_and(Shape::is_scalar)),
    ("float", |graph, spot| shape(graph, spot).is_some_and(|shape| shape.float)),
    ("integer", |graph, spot| shape(graph, spot).is_some_and(|shape| !shape.float && shape.element > 0)),
    ("immediate", |_, spot| matches!(spot.node, Node::Immediate(_))),
    ("instruction", |_, spot| spot.node.instruction().is_some()),
    ("address", |_, spot| spot.edge.is_some_and(|edge| edge.via == Via::Address)),
    ("memory", |_, spot| spot.edge.is_some_and(|edge| edge.via == Via::Memory)),
    ("merge", |_, spot| spot.edge.is_some_and(|edge| edge.via == Via::Merge)),
    ("flags", |_, spot| spot.edge.and_then(|edge| edge.register).is_some_and(|it| it.file == RegisterFile::Flags)),
];

impl Attribute {
    pub fn names() -> impl Iterator<Item = &'static str> {
        OTHERS.iter().map(|&(name, _)| name).chain(Opcode::NAMES.iter().map(|&(name, _)| name))
    }

    pub fn named(name: &str) -> Option<Self> {
        let other = OTHERS.iter().find(|(known, _)| *known == name).map(|&(_, holds)| Self::Other(holds));
        other.or_else(|| Opcode::named(name).map(Self::Opcode))
    }

    pub(super) fn holds(self, graph: &Graph, spot: Spot) -> bool {
        match self {
            Self::Opcode(opcode) => spot.node.instruction().is_some_and(|index| graph.opcode(index) == Some(opcode)),
            Self::Other(holds) => holds(graph, spot),
        }
    }
}
