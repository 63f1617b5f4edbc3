//! An instruction that waits for a register whose old value does not matter.

use super::at_each;
use crate::advice::draft::{Context, Draft};
use crate::advice::graph::{Graph, Via};
use crate::isa::{Locations, Operand, Register, RegisterFile, Shape, Verb};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    // Breaking the slowest chain may leave another that is nearly as slow.
    let chained = context.prediction.analysis.chains.iter().flat_map(|chain| chain.instructions.iter().copied());
    let mut all: Vec<usize> = chained.collect();
    all.sort_unstable();
    let mut drafts: Vec<Draft> =
        [matched, &all].into_iter().filter_map(|which| at_each(context, which, sever)).collect();
    drafts.dedup_by(|a, b| a.subject == b.subject);
    for draft in &mut drafts {
        let mut names: Vec<&str> =
            draft.subject.iter().filter_map(|&index| Some(context.graph.result(index)?.name)).collect();
        names.sort_unstable();
        names.dedup();
        draft.facts.push(("registers", names.join(", ")));
    }
    drafts
}

fn sever(draft: &mut Draft, index: usize) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let (instruction, result) = (graph.instruction(index), graph.result(index)?);
    let carrier = instruction.carrier(graph.isa);
    (!instruction.is_masked() && (carrier.is_some() || context.prediction.costs[index].false_dependency))
        .then_some(())?;
    let reads = instruction.reads.iter().filter(|&read| Some(read) != carrier).map(|read| read.register);
    let is_source = reads.chain(instruction.address_registers()).collect::<Locations>().meets(result);
    if carrier.is_some() {
        only_low_part_is_used(graph, index, result).then_some(())?;
        // The rest of a vector register is followed by `lanes.rs`, also through copies.
        if result.file == RegisterFile::General {
            draft.discarded.push(result);
        }
    }
    match carrier.filter(|carrier| carrier.register.first != result.first) {
        Some(other) => draft.edit(index, |phrase| phrase.rename(other.operand?, other.register, result))?,
        None if is_source => return None,
        None => {}
    }
    let is_general = result.file == RegisterFile::General;
    let shape = if is_general { Shape::general(32) } else { Shape::vector(128, 32, true) };
    let sets_all_flags = is_general && carrier.is_none();
    let zero = match sets_all_flags {
        true => draft.write(Verb::Xor, shape, result, &[result.into(), result.into()]),
        false => draft.write(Verb::Zero, shape, result, &[]),
    };
    draft.subject.push(index);
    if is_source { Some(()) } else { draft.prepend(index, zero?) }
}

/// Whether all that reads the result, or a copy of it, looks only at the element that was computed.
fn only_low_part_is_used(graph: &Graph, index: usize, result: Register) -> bool {
    let written = |index: usize| {
        let operand = graph.instruction(index).writes.iter().find_map(|write| write.operand)?;
        let Operand::Register(register) = graph.instruction(index).operands[usize::from(operand)] else { return None };
        Some(register.bits)
    };
    let limit = if result.file == RegisterFile::General {
        written(index)
    } else {
        graph.instruction(index).scalar_result_bits(graph.isa)
    };
    let (mut pending, mut seen) = (vec![(index, result)], vec![index]);
    while let Some((producer, register)) = pending.pop() {
        if graph.diverging(producer).meets(register) {
            return false;
        }
        for edge in graph.uses_of(producer, register) {
            let user = graph.instruction(edge.user);
            let read =
                user.reads.iter().find(|read| read.operand == edge.operand && Some(read.register) == edge.register);
            let is_narrow = read
                .and_then(|read| user.bits_read(graph.isa, read))
                .zip(limit)
                .is_some_and(|(bits, limit)| bits <= limit);
            let is_lanewise = register.file == RegisterFile::Vector
                && !user.stores()
                && graph.verb(edge.user).is_some_and(|verb| verb == Verb::Move || verb.is_bitwise());
            if edge.via == Via::Address || !(is_narrow || is_lanewise || edge.via == Via::Merge) {
                return false;
            }
            let keeps_rest =
                register.file == RegisterFile::Vector || user.outputs().meets(register) && written(edge.user) <= limit;
            let passes_on = graph.result(edge.user).filter(|it| it.file == register.file && keeps_rest);
            if let Some(next) = passes_on.filter(|_| !seen.contains(&edge.user)) {
                seen.push(edge.user);
                pending.push((edge.user, next));
            }
        }
    }
    true
}
