//! The code that leads to the loops of one function of a binary.

use std::sync::{Arc, OnceLock};

use super::flow::{Chart, index_of};
use super::function::View;
use crate::isa::{self, Flow, Instruction, Outline, Target};
use crate::kernel::approach::{Approach, Routine, Surrounding};
use crate::kernel::{Statement, cycles};

/// Shared by the loops of a function, and decoded when the first of them needs it.
#[derive(Debug)]
pub struct LazyRoutine {
    /// The index in the function of each loop's first instruction.
    heads: Vec<usize>,
    /// How many instructions the function has.
    length: usize,
    routine: OnceLock<Option<Arc<Routine>>>,
}

impl LazyRoutine {
    pub fn new(heads: Vec<usize>, length: usize) -> Arc<Self> {
        Arc::new(Self { heads, length, routine: OnceLock::new() })
    }

    /// For the loop with this index among the function's.
    pub fn approach(&self, view: View, index: usize, body: &[Statement]) -> Approach {
        let matters = Approach::matters(body, self.length);
        let routine = matters.then(|| self.routine.get_or_init(|| self.decode(view)));
        Approach::new(view.binary.isa, routine.and_then(Option::as_ref), self.heads[index])
    }

    fn decode(&self, view: View) -> Option<Arc<Routine>> {
        let Chart { outlines, successors } = Chart::new(view)?;
        let lands_anywhere = |(outline, successors): (&Outline, &cycles::Edges)| {
            outline.flow == Flow::Jump(Target::Indirect) && outline.slot.is_none() && successors.is_empty()
        };
        if outlines.iter().zip(&successors).any(lands_anywhere) {
            return None;
        }
        // A call into the function's own code, and a second name inside it, are further ways in.
        let addresses = &view.function.addresses;
        let called = outlines.iter().filter_map(|outline| match outline.flow {
            Flow::Call(Target::Address(address)) if address != outline.extent.end() => Some(address),
            _ => None,
        });
        let symbols = &view.section.symbols[view.section.symbols.partition_point(|it| it.address < addresses.start)..];
        let symbols = symbols.iter().take_while(|symbol| symbol.address < addresses.end);
        let named = symbols.filter(|symbol| symbol.size > 0).map(|symbol| symbol.address);
        let ways_in = called.chain(named).chain(returns_from_cold_code(view, &outlines));
        let entries: Vec<usize> = ways_in.filter_map(|address| index_of(&outlines, address)).collect();

        let instructions = |nodes: &[usize]| {
            let decoded = isa::decode(view.code(), nodes.iter().map(|&node| outlines[node].extent), &view);
            let keep = |((_, instruction), &node): ((String, Instruction), &usize)| {
                Arc::new(if outlines[node].padding { Instruction::nop() } else { instruction })
            };
            decoded.into_iter().zip(nodes).map(keep).collect()
        };
        let graph = Surrounding {
            isa: view.binary.isa,
            successors: &successors,
            predecessors: &cycles::reversed(&successors),
            is_entry: &|node| node == 0 || entries.contains(&node),
            instructions: &instructions,
        };
        Some(Arc::new(Routine::leading_to(&self.heads, &graph)))
    }
}

/// The section and address that a direct jump or branch goes to, also where a relocation says so.
fn landing(view: View, outline: &Outline) -> Option<(usize, u64)> {
    let (Flow::Jump(Target::Address(address)) | Flow::Branch(Target::Address(address))) = outline.flow else {
        return None;
    };
    let Some(relocation) = view.section.relocation_in(outline.extent.address..outline.extent.end()) else {
        return Some((view.image.section_at(view.function.section, address)?, address));
    };
    let (section, base) = relocation.definition?;
    let to_end = if outline.extent.mode.isa().is_some_and(|isa| isa.jumps_count_from_end()) {
        outline.extent.end() - relocation.address
    } else {
        0
    };
    Some((section, base.wrapping_add_signed(relocation.addend).wrapping_add(to_end)))
}

/// Compilers move unlikely code out of a function, and it jumps back in when it is done. These are the addresses.
fn returns_from_cold_code(view: View, outlines: &[Outline]) -> Vec<u64> {
    let is_inside = |&(section, address): &(usize, u64)| {
        section == view.function.section && view.function.addresses.contains(&address)
    };
    let away = outlines.iter().filter_map(|outline| landing(view, outline)).filter(|place| !is_inside(place));
    let mut parts: Vec<View> = away.filter_map(|(section, address)| view.function_at(section, address)).collect();
    // A tail call goes to a function with a name of its own.
    parts.retain(|part| part.symbol().is_none_or(|symbol| part.text(&symbol.name).contains(".cold")));
    parts.sort_by_key(|part| (part.function.section, part.function.addresses.start));
    parts.dedup_by_key(|part| (part.function.section, part.function.addresses.start));
    let mut addresses = Vec::new();
    for part in parts {
        let landings = part.sweep().outlines.into_iter().filter_map(|outline| landing(part, &outline));
        addresses.extend(landings.filter(is_inside).map(|(_, address)| address));
    }
    addresses
}
