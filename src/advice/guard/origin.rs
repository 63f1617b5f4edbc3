//! Follows an operand back through copies, to something that a guard can read before the loop.

use super::Condition;
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::dataflow::Induction;
use crate::isa::{Arg, Increment, Opcode, Place, Register, RegisterFile};

pub struct Origin {
    /// A counter, a register that the loop does not write, a number or a fixed address.
    pub operand: Arg,
    /// How many of its bits the copies pass on.
    pub bits: u16,
    pub counter: Option<Induction>,
    /// The counter's step is so many times this invariant register, as in a walk down a column.
    pub unit: Option<Register>,
    /// The instruction that reads it from memory.
    pub load: Option<usize>,
}

impl Origin {
    /// Of the source at `position` of an instruction.
    pub fn of_operand(context: &Context, index: usize, position: u8) -> Result<Self, GiveUp> {
        let arguments = context.graph.arguments(Node::Instruction(index));
        let mut edges = arguments.iter().filter(|edge| edge.operand == Some(position) && edge.via == Via::Data);
        match (edges.next(), edges.next()) {
            (Some(edge), None) => Self::of(context, edge),
            _ => Err(GiveUp::Unsuitable),
        }
    }

    pub fn of(context: &Context, edge: &Edge) -> Result<Self, GiveUp> {
        let graph = context.graph;
        if edge.register.is_some_and(|register| !graph.isa.names_low_bits(register)) {
            return Err(GiveUp::Unsuitable);
        }
        let is_read = |counter: &Induction| edge.register.is_some_and(|read| read.first == counter.register.first);
        if let Some(counter) = graph.inductions.iter().find(is_read) {
            return Ok(Self::counter(counter, None));
        }
        if let Some((counter, unit)) = stepped_by_register(graph, edge) {
            return Ok(Self::counter(counter, Some(unit)));
        }
        match edge.from {
            Node::Invariant(register) => Ok(Self::plain(register.into())),
            Node::Immediate(value) => Ok(Self::plain(Arg::Immediate(value.ok_or(GiveUp::Unsuitable)?))),
            Node::Load(index) => Self::in_memory(context, index),
            Node::Instruction(index) if !edge.carried => {
                let is_whole = graph.result(index).zip(edge.register).is_some_and(|(to, read)| to.span == read.span);
                if is_whole { Self::of_copy(context, index) } else { Err(GiveUp::Unsuitable) }
            }
            Node::Instruction(_) => Err(GiveUp::NotInvariant),
        }
    }

    pub fn counter(counter: Induction, unit: Option<Register>) -> Self {
        Self { counter: Some(counter), unit, ..Self::plain(counter.register.into()) }
    }

    fn plain(operand: Arg) -> Self {
        Self { operand, bits: u16::MAX, counter: None, unit: None, load: None }
    }

    /// What an instruction loads, if that is at a fixed address which the loop is not seen to store to.
    pub fn in_memory(context: &Context, index: usize) -> Result<Self, GiveUp> {
        let graph = context.graph;
        let [access] = &graph.instruction(index).memory[..] else { return Err(GiveUp::Unsuitable) };
        if access.stores || !context.has_fixed_address(index) || !graph.is_constant(Node::Load(index)) {
            return Err(GiveUp::NotInvariant);
        }
        // The guard reads it too, and must not fault where the loop would not.
        context.expect_unmasked(index)?;
        context.expect_always_run(index)?;
        let operand = context.editor(index)?.address()?;
        Ok(Self { operand, bits: access.bytes * 8, counter: None, unit: None, load: Some(index) })
    }

    fn of_copy(context: &Context, index: usize) -> Result<Self, GiveUp> {
        let graph = context.graph;
        context.expect_unmasked(index)?;
        let bits = copied_bits(graph, index).ok_or(GiveUp::NotInvariant)?;
        let origin = if graph.instruction(index).loads() {
            Self::in_memory(context, index)?
        } else {
            let [edge] = graph.arguments(Node::Instruction(index)) else { return Err(GiveUp::Unsuitable) };
            Self::of(context, edge)?
        };
        Ok(Self { bits: origin.bits.min(bits), ..origin })
    }
}

/// The register on `edge` as a counter, if one instruction steps it by a multiple of an invariant register.
fn stepped_by_register(graph: &Graph, edge: &Edge) -> Option<(Induction, Register)> {
    let (register, update) = (edge.register?, edge.from.instruction()?);
    let instruction = graph.instruction(update);
    let (unit, step) = match (&instruction.write_backs[..], &instruction.linear) {
        ([own], _) if own.base.first == register.first => match own.step {
            Increment::Register(unit) => (unit, 1),
            Increment::Scaled(unit, factor) => (unit, factor),
            Increment::Bytes(_) => return None,
        },
        ([], Some(linear)) if linear.constant == 0 && linear.symbol.is_none() => match linear.terms[..] {
            [(Place::Register(own), 1), (Place::Register(unit), factor)] if own.first == register.first => {
                (unit, factor)
            }
            _ => return None,
        },
        _ => return None,
    };
    let writers = graph.body.iter().filter(|statement| statement.instruction.outputs().meets(register)).count();
    let is_steady = writers == 1 && !graph.written.meets(unit) && (1..=256).contains(&step.unsigned_abs());
    is_steady.then_some((Induction { register, update, step }, unit))
}

/// How many bits an instruction copies, if it does no more than copy and extend.
fn copied_bits(graph: &Graph, index: usize) -> Option<u16> {
    let instruction = graph.instruction(index);
    let shape = graph.shape(index)?;
    if shape.file != RegisterFile::General {
        return (graph.opcode(index) == Some(Opcode::Move)).then_some(shape.bits);
    }
    let linear = instruction.linear.as_ref().filter(|linear| linear.symbol.is_none())?;
    match linear.terms[..] {
        [] if graph.opcode(index) == Some(Opcode::Move) => Some(shape.bits),
        [(Place::Register(from), 1)] if linear.constant == 0 => {
            let is_narrow = graph.isa.resized(from, 32) == Some(from);
            Some(if is_narrow { 32 } else { shape.bits })
        }
        [(Place::Memory, 1)] if linear.constant == 0 => Some(shape.bits),
        _ => None,
    }
}

/// What it takes for instruction `load` to read the same in every iteration.
pub fn unchanged(graph: &Graph, load: usize) -> Vec<Condition> {
    let stores = (0..graph.body.len()).filter(|&index| graph.instruction(index).stores());
    stores.map(|other| Condition::Undisturbed { kept: load, other }).collect()
}
