//! An instruction that waits for a register whose old value does not matter.
//!
//! `cvtsi2sd %eax, %xmm0` keeps the upper lanes of `xmm0`, and `popcnt` waits for its destination on some CPUs. Clearing
//! the register first ends the chain, since a zeroing idiom waits for nothing.

use super::{Attempts, at_each};
use crate::advice::conditions::{Fact, GiveUp};
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Graph, Via};
use crate::isa::{Inexpressible, Locations, Opcode, Operand, Register, RegisterFile, Shape, args};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    // Breaking the slowest chain may leave another that is nearly as slow.
    let chains = &context.prediction.analysis.chains;
    let mut on_any_chain: Vec<usize> =
        chains.iter().flat_map(|chain| &chain.instructions).map(|id| id.index()).collect();
    on_any_chain.sort_unstable();
    let mut attempts = vec![at_each(context, matched, sever), at_each(context, &on_any_chain, sever)];
    attempts.dedup_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if a.subject == b.subject));
    for draft in attempts.iter_mut().flatten() {
        let mut registers: Vec<Register> =
            draft.subject.iter().filter_map(|&index| context.graph.result(index)).collect();
        registers.sort_unstable_by_key(|register| register.name);
        registers.dedup();
        draft.facts.push(Fact::Registers(registers));
    }
    attempts
}

fn sever(draft: &mut Draft, index: usize) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let instruction = graph.instruction(index);
    let result = context.result(index)?;
    let is_general = result.file == RegisterFile::General;
    let carrier = instruction.carrier(graph.isa);
    context.expect_unmasked(index)?;
    if carrier.is_none() && !context.prediction.costs[index].false_dependency {
        return Err(GiveUp::Pointless);
    }
    if carrier.is_some() {
        if !only_low_part_is_used(graph, index, result) {
            return Err(GiveUp::UpperPartNeeded);
        }
        // The rest of a vector register is followed by `lanes.rs`, also through copies.
        if is_general {
            draft.discarded.push(result);
        }
    }

    let reads = instruction.reads.iter().filter(|&read| Some(read) != carrier).map(|read| read.register);
    let is_source = reads.chain(instruction.address_registers()).collect::<Locations>().meets(result);
    if let Some(other) = carrier.filter(|carrier| carrier.register.first != result.first) {
        let position = other.operand.ok_or(Inexpressible::ImplicitOperand)?;
        draft.edit(index, |editor| editor.rename(position, other.register, result))?;
    } else if is_source {
        return Err(GiveUp::Pointless);
    }
    draft.subject.push(index);
    if is_source {
        // It now waits only for a register that it needs anyway.
        return Ok(());
    }
    let shape = if is_general { Shape::general(32) } else { Shape::vector(128, 32, true) };
    // `popcnt` and its like set all flags themselves, so the `xor` spoils none.
    let zero = if is_general && carrier.is_none() {
        draft.select(Opcode::Xor, shape, result, &args![result, result])?
    } else {
        draft.select(Opcode::Zero, shape, result, &[])?
    };
    draft.prepend(index, zero)
}

/// The width of the register that an instruction names as its destination.
fn written_bits(graph: &Graph, index: usize) -> Option<u16> {
    let instruction = graph.instruction(index);
    let position = instruction.writes.iter().find_map(|write| write.operand)?;
    let Operand::Register(register) = instruction.operands[usize::from(position)] else { return None };
    Some(register.bits)
}

/// Whether all that reads the result, or a copy of it, looks only at the element that was computed.
fn only_low_part_is_used(graph: &Graph, index: usize, result: Register) -> bool {
    let computed_bits = if result.file == RegisterFile::General {
        written_bits(graph, index)
    } else {
        graph.isa.scalar_result_bits(graph.instruction(index))
    };
    let mut pending = vec![(index, result)];
    let mut seen = vec![index];
    while let Some((producer, register)) = pending.pop() {
        if graph.diverging(producer).meets(register) {
            return false;
        }
        for edge in graph.uses_of(producer, register) {
            if !ignores_upper_part(graph, edge, register, computed_bits) {
                return false;
            }
            let keeps_rest = register.file == RegisterFile::Vector
                || graph.instruction(edge.user).outputs().meets(register)
                    && written_bits(graph, edge.user) <= computed_bits;
            if let Some(next) = graph.result(edge.user)
                && next.file == register.file
                && keeps_rest
                && !seen.contains(&edge.user)
            {
                seen.push(edge.user);
                pending.push((edge.user, next));
            }
        }
    }
    true
}

/// Whether the user on `edge` at most passes on what lies above `computed_bits`.
fn ignores_upper_part(graph: &Graph, edge: &Edge, register: Register, computed_bits: Option<u16>) -> bool {
    let user = graph.instruction(edge.user);
    let read = edge.read_by(user);
    let bits_read = read.and_then(|read| user.bits_read(graph.isa, read));
    let is_narrow = matches!((bits_read, computed_bits), (Some(read), Some(computed)) if read <= computed);
    let is_lanewise = register.file == RegisterFile::Vector
        && !user.stores()
        && graph.opcode(edge.user).is_some_and(|opcode| opcode == Opcode::Move || opcode.is_bitwise());
    edge.via != Via::Address && (is_narrow || is_lanewise || edge.via == Via::Merge)
}
