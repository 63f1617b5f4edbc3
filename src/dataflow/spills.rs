//! The values that a loop keeps on the stack instead of in registers.

use rustc_hash::FxHashMap;

use crate::isa::{Instruction, Isa, Locations, MemoryAccess, Place, Register};
use crate::kernel::Loop;

/// Accesses to places in the stack frame that do not move. The numbers are indices into the loop's body.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Spills {
    /// Only those that the loop loads again, since any other may be an argument of a call.
    pub stores: Vec<usize>,
    pub reloads: Vec<usize>,
    pub slots: usize,
}

impl Spills {
    /// `None` if the loop has none.
    pub fn of(source: &Loop, isa: Isa) -> Option<Self> {
        let written: Locations = source.body.iter().flat_map(|it| it.instruction.written_registers()).collect();
        let mut accesses: Vec<(usize, &MemoryAccess)> = Vec::new();
        let mut is_in_frame = FxHashMap::default();
        for (index, statement) in source.body.iter().enumerate() {
            for access in &statement.instruction.memory {
                if let (Some(base), None) = (access.address.base, access.address.index)
                    && !written.meets(base)
                    && *is_in_frame.entry(base.first).or_insert_with(|| points_into_frame(base, source, isa))
                {
                    accesses.push((index, access));
                }
            }
        }

        let mut spills = Self::default();
        let mut slots: Vec<&MemoryAccess> = Vec::new();
        for &(index, load) in accesses.iter().filter(|(_, access)| access.loads) {
            spills.reloads.push(index);
            if !slots.iter().any(|slot| overlap(slot, load)) {
                slots.push(load);
            }
        }
        for &(index, store) in accesses.iter().filter(|(_, access)| access.stores) {
            if slots.iter().any(|slot| overlap(slot, store)) {
                spills.stores.push(index);
            }
        }
        spills.slots = slots.len();
        if slots.is_empty() { None } else { Some(spills) }
    }
}

/// Whether `base` is the stack pointer, or the code before the loop only ever sets it from that, as a frame pointer.
fn points_into_frame(base: Register, source: &Loop, isa: Isa) -> bool {
    let is_stack_pointer = |register: Register| register.first == isa.stack_pointer();
    if is_stack_pointer(base) {
        return true;
    }
    let Some((routine, _)) = &source.approach.routine else { return false };
    let copies_stack_pointer = |instruction: &Instruction| {
        let terms = instruction.linear.as_ref().map(|linear| &linear.terms[..]);
        matches!(terms, Some(&[(Place::Register(from), 1)]) if is_stack_pointer(from))
    };
    let instructions = routine.nodes.iter().map(|node| &*node.instruction);
    let mut writers = instructions.filter(|it| it.written_registers().any(|it| it.first == base.first)).peekable();
    writers.peek().is_some() && writers.all(copies_stack_pointer)
}

fn overlap(a: &MemoryAccess, b: &MemoryAccess) -> bool {
    let end = |access: &MemoryAccess| access.address.displacement.saturating_add(access.bytes.into());
    (a.address.base, &a.address.symbol) == (b.address.base, &b.address.symbol)
        && a.address.displacement < end(b)
        && b.address.displacement < end(a)
}
