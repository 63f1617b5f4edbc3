//! One chain of dependent operations as several independent ones, joined after the loop.
//!
//! The loop is unrolled until each accumulator gets the same share of the chain's links, and the links take turns.

use super::Attempts;
use super::reductions::{Link, Reduction, reductions};
use super::unroll::unrolled;
use crate::advice::conditions::{Fact, GiveUp};
use crate::advice::context::Context;
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::isa::{Register, args};
use crate::units::InstructionId;

const COUNTS: [usize; 7] = [2, 3, 4, 6, 8, 12, 16];

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    if let Err(reason) = context.expect_straight() {
        return vec![Err(reason)];
    }
    // Every chain that could become the limit must be split with the one that is.
    let analysis = &context.prediction.analysis;
    let next_limit = analysis.bounds.ports.max(analysis.bounds.front_end);
    let is_slow = |reduction: &Reduction| {
        let mut own = analysis
            .chains
            .iter()
            .filter(|chain| chain.instructions.contains(&InstructionId::new(reduction.links[0].index)));
        own.any(|chain| chain.cycles.ticks() >= next_limit.ticks())
    };
    let slow: Vec<Reduction> = reductions(context.graph).into_iter().filter(is_slow).collect();
    if !slow.iter().flat_map(Reduction::members).any(|member| matched.contains(&member)) {
        return vec![Err(GiveUp::Unsuitable)];
    }

    let mut attempts = Vec::new();
    for count in COUNTS {
        let shares_evenly = |copies: &usize| slow.iter().all(|it| (copies * it.links.len()).is_multiple_of(count));
        if let Some(copies) = [1, 2, 4, 8, 16].into_iter().find(shares_evenly) {
            attempts.push(split_all(context, &slow, copies, count));
        }
    }
    attempts
}

fn split_all<'a>(
    context: &'a Context<'a>,
    reductions: &[Reduction],
    copies: usize,
    count: usize,
) -> Result<Draft<'a>, GiveUp> {
    let mut draft = unrolled(context, copies)?;
    for reduction in reductions {
        split(&mut draft, reduction, count)?;
    }
    draft.facts.extend([Fact::Count(count * reductions.len()), Fact::Chains(reductions.len())]);
    Ok(draft)
}

fn split(draft: &mut Draft, reduction: &Reduction, count: usize) -> Result<(), GiveUp> {
    let graph = draft.context.graph;
    let Reduction { register, opcode, shape, .. } = *reduction;
    let first = if reduction.shares_register(graph) { draft.borrow(shape, THROUGHOUT)? } else { register };
    draft.before.extend(draft.copy(shape, first, register)?);
    let mut accumulators = vec![first];
    for _ in 1..count {
        let accumulator = draft.borrow(shape, THROUGHOUT)?;
        draft.before.extend(match reduction.identity() {
            Some(identity) => draft.select(identity, shape, accumulator, &[])?,
            None => draft.copy(shape, accumulator, register)?,
        });
        accumulators.push(accumulator);
    }

    let mut turns = accumulators.iter().copied().cycle();
    for copy in 0..draft.iterations {
        let start = copy * graph.body.len();
        for &index in &reduction.copies {
            draft.remove(start + index);
        }
        for (&link, accumulator) in reduction.links.iter().zip(&mut turns) {
            gather_into(draft, start + link.index, link, accumulator)?;
        }
    }

    // The upper half is added to the lower until one is left.
    while accumulators.len() > 1 {
        let upper = accumulators.split_off(accumulators.len().div_ceil(2));
        for (&to, from) in accumulators.iter().zip(upper) {
            draft.after.extend(draft.select(opcode, shape, to, &args![to, from])?);
        }
    }
    draft.after.extend(draft.copy(shape, register, first)?);
    draft.subject.extend(reduction.members());
    reduction.reorder(draft)
}

/// Makes the copy of `link` in `slot` read and write `accumulator`.
fn gather_into(draft: &mut Draft, slot: usize, link: Link, accumulator: Register) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let operation = context.operation(link.index)?;
    let result = context.result(link.index)?;
    let gathered = Some(operation.sources[link.gathered]);
    let reads = &graph.instruction(link.index).reads;
    if reads.iter().any(|read| read.register.first == result.first && read.operand == gathered) {
        // Renaming also serves operations that cannot be selected, such as masked ones and dot products.
        return draft.edit(slot, |editor| editor.rename_all(result, accumulator));
    }
    // The operands come from the slot, since unrolling may have moved the address.
    let (_, sources) = context.operands_in(link.index, &draft.editor(slot)?)?;
    let sources = link.sources(graph, sources, accumulator);
    draft.replace(slot, draft.select(operation.opcode, operation.shape, accumulator, &sources)?)
}
