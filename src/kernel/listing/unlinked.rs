//! Loops whose variables a listing leaves nameless, because the linker has yet to fill their addresses in.

use super::listed::UNLINKED;
use crate::diagnostic::Diagnostic;
use crate::isa::{Instruction, Location, Locations, Place};
use crate::kernel::program::Program;
use crate::kernel::{Loop, NodeId};
use crate::units::Name;

/// An error for each of the program's `loops` whose dependencies the listing leaves open.
pub fn unlinked_variables(program: &Program, loops: &[Loop]) -> Vec<Diagnostic> {
    let has_unlinked = |instruction: &Instruction| {
        instruction.memory.iter().any(|access| unlinked(&access.address.symbol).is_some())
            || instruction.linear.as_ref().is_some_and(|linear| unlinked(&linear.symbol).is_some())
    };
    // Other files are spared the walk through the code before each loop.
    if !program.nodes.iter().any(|node| has_unlinked(&node.statement.instruction)) {
        return Vec::new();
    }
    loops.iter().filter_map(open_dependency).collect()
}

/// An error if `found` stores to one variable and loads from another, and the listing does not say whether they are one.
fn open_dependency(found: &Loop) -> Option<Diagnostic> {
    let mut pointers = Pointers::before(found);
    let mut stores = Vec::new();
    let mut loads = Vec::new();
    for statement in &found.body {
        for access in &statement.instruction.memory {
            let through_base = || pointers.variable_in(access.address.base?.first);
            let Some(variable) = unlinked(&access.address.symbol).or_else(through_base) else { continue };
            if access.stores {
                stores.push((statement.line, variable.clone()));
            }
            if access.loads {
                loads.push((statement.line, variable.clone()));
            }
        }
        pointers.follow(&statement.instruction);
    }
    for (line, stored) in stores {
        if let Some((load, _)) = loads.iter().find(|(_, loaded)| *loaded != stored) {
            let message = format!(
                "the listing does not say whether line {load} loads the variable that is stored here; \
                 list it with `objdump -dr`, or open the binary itself"
            );
            return Some(Diagnostic::error(message).on_line(line));
        }
    }
    None
}

fn unlinked(symbol: &Option<Name>) -> Option<&Name> {
    symbol.as_ref().filter(|symbol| symbol.starts_with(UNLINKED))
}

/// The registers that hold the address, or the page, of a nameless variable.
#[derive(Default)]
struct Pointers(Vec<(Location, Name)>);

impl Pointers {
    /// Those that the code before a loop sets up for it, as compilers do for `adrp`. Pointers that the loop moves or
    /// indexes are left out: they are to arrays, and arrays that nothing relates are taken to be apart.
    fn before(found: &Loop) -> Self {
        let mut pointers = Self::default();
        let Some((routine, head)) = &found.approach.routine else { return pointers };
        for node in NodeId::all(head.index()) {
            pointers.follow(&routine.nodes[node].instruction);
        }
        let mut to_arrays = Locations::NONE;
        for statement in &found.body {
            to_arrays |= statement.instruction.outputs();
            let indexed = statement.instruction.memory.iter().filter(|access| access.address.index.is_some());
            to_arrays |= indexed.filter_map(|access| access.address.base).collect();
        }
        pointers.0.retain(|(register, _)| !to_arrays.meets(*register));
        pointers
    }

    fn variable_in(&self, register: Location) -> Option<&Name> {
        self.0.iter().find(|(holder, _)| *holder == register).map(|(_, variable)| variable)
    }

    fn follow(&mut self, instruction: &Instruction) {
        // An offset added to a page leaves it as unknown as it was.
        let is_offset = |register| {
            instruction.memory.is_empty() && instruction.reads.iter().any(|read| read.register.first == register)
        };
        let is_written = |register| instruction.writes.iter().any(|write| write.register.first == register);
        self.0.retain(|&(register, _)| is_offset(register) || !is_written(register));
        if let Some(linear) = &instruction.linear
            && let Place::Register(register) = linear.target
            && let Some(variable) = unlinked(&linear.symbol)
        {
            self.0.push((register.first, variable.clone()));
        }
    }
}
