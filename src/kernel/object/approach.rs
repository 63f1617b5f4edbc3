//! The code that leads to the loops of one function of a binary.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::flow::MachineCode;
use super::function::View;
use crate::isa::{Flow, Outline, Target};
use crate::kernel::Statement;
use crate::kernel::approach::{Approach, Routine};
use crate::kernel::cfg::{Cfg, NodeId};
use crate::kernel::roles::{self, ForwardFlow, Role, Sketch};

/// Shared by the loops of a function, and decoded when the first of them needs it.
#[derive(Debug)]
pub struct LazyRoutine {
    /// The path of each loop.
    loops: Vec<Vec<NodeId>>,
    /// How many instructions the function has.
    length: usize,
    /// The outer `None` means that it is not decoded; the inner, that the function's graph is unknown.
    routine: Mutex<Option<Option<Arc<Routine>>>>,
    /// The loops that may be copies of each other, by their indices, with their instructions.
    kin: Vec<(usize, Vec<Outline>)>,
    /// The role of each of those.
    roles: OnceLock<Vec<Role>>,
}

impl LazyRoutine {
    pub fn new(loops: Vec<Vec<NodeId>>, code: &MachineCode) -> Arc<Self> {
        let mut kin = Vec::new();
        for (index, path) in loops.iter().enumerate() {
            let outlines = path.iter().map(|&node| &code.outlines[node]);
            if loops.len() > 1 && !outlines.clone().any(|outline| matches!(outline.flow, Flow::Call(_))) {
                kin.push((index, outlines.cloned().collect()));
            }
        }
        if kin.len() < 2 {
            kin.clear();
        }
        Arc::new(Self { loops, length: code.outlines.len(), routine: Mutex::default(), kin, roles: OnceLock::new() })
    }

    /// For the loop with this index, if the loops are all the innermost ones of the function.
    pub fn role(&self, view: View, index: usize) -> Role {
        let Ok(place) = self.kin.binary_search_by_key(&index, |(index, _)| *index) else { return Role::Main };
        let sketch = |(index, outlines): &(usize, Vec<Outline>)| {
            let body: Vec<_> = outlines.iter().map(|outline| view.binary.decoder.effects(view, outline)).collect();
            let sources: Vec<_> = outlines.iter().map(|outline| view.source_line(outline.extent.address)).collect();
            let positions = sources.iter().map(|source| source.as_ref().map(|source| &source.position));
            let steps = self.loops[*index].iter().zip(&body).zip(positions);
            // Compilers leave no symbol at the head of a loop.
            let head = outlines[0].extent.address;
            let is_labelled = view.section.symbol_before(head).is_some_and(|it| it.address == head && it.size == 0);
            Sketch::new(view.binary.isa, steps.map(|((&node, it), position)| (node, &**it, position)), is_labelled)
        };
        let assign = || {
            let sketches: Vec<Sketch> = self.kin.iter().map(sketch).collect();
            roles::assign(&sketches, || ForwardFlow::new(Cfg::of(&MachineCode::new(view))))
        };
        self.roles.get_or_init(assign)[place]
    }

    /// For the loop with this index among the function's.
    pub fn approach(&self, view: View, index: usize, body: &[Statement]) -> Approach {
        let mut routine = None;
        if Approach::matters(body.iter().map(|statement| &*statement.instruction), self.length) {
            let mut kept = self.routine.lock().unwrap_or_else(PoisonError::into_inner);
            routine = kept.get_or_insert_with(|| self.decode(view)).clone();
        }
        Approach::new(view.binary.isa, routine.as_ref(), self.loops[index][0])
    }

    pub fn forget(&self) {
        *self.routine.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn decode(&self, view: View) -> Option<Arc<Routine>> {
        let code = MachineCode::new(view);
        let cfg = Cfg::of(&code);
        if !cfg.unresolved_jumps(&code).is_empty() {
            return None;
        }
        let entries = entries(view, &code);
        let instruction = |node: NodeId| view.binary.decoder.effects(view, &code.outlines[node]);
        let mut heads = Vec::new();
        for path in &self.loops {
            let body: Vec<_> = path.iter().map(|&node| instruction(node)).collect();
            if Approach::matters(body.iter().map(|it| &**it), self.length) {
                heads.push(path[0]);
            }
        }
        let is_entry = |node| entries.contains(&node);
        Some(Arc::new(Routine::leading_to(&heads, view.binary.isa, &cfg, is_entry, instruction)))
    }
}

/// The ways into a function: its start, calls into its own code, further names inside it, and jumps from its cold part.
fn entries(view: View, code: &MachineCode) -> Vec<NodeId> {
    let mut addresses = vec![view.function.addresses.start];
    for outline in &code.outlines {
        // A call of the next instruction only fetches the program counter.
        if let Flow::Call(Target::Address(address)) = outline.flow
            && address != outline.extent.end()
        {
            addresses.push(address);
        }
    }
    addresses.extend(view.symbols_inside().iter().filter(|symbol| symbol.size > 0).map(|symbol| symbol.address));
    addresses.extend(returns_from_cold_code(view, &code.outlines));
    addresses.into_iter().filter_map(|address| code.node_at(address)).collect()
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
