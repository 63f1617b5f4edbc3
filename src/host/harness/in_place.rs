//! Keeps the runs of a block that updates its data in place from waiting for each other.
//!
//! A block that loads `(%rdi)` and later stores it would read the result of the run before. So each run gets a copy of
//! that array of its own: the pointer moves on by the array's size.

use super::annotated::Annotated;
use super::inputs::{Inputs, LINE_BYTES, Role};
use super::trace::{Trace, TracedAccess};
use crate::dataflow::Atom;
use crate::isa::Location;
use crate::units::Line;

#[derive(Default)]
pub struct InPlace {
    /// The registers that must move on after each run, with their steps in bytes.
    pub steps: Vec<(Location, i64)>,
    /// The lines that load what the run before stored all the same, since no argument points there.
    pub carried: Vec<Line>,
}

impl InPlace {
    pub fn of(annotated: &[Annotated], stack_pointer: Location) -> Self {
        let trace = Trace::of_block(annotated, &[]);
        let inputs = Inputs::choose(&trace);
        let run = &trace.iterations[0];
        let stores: Vec<&TracedAccess> = run.iter().filter(|access| access.stores).collect();
        let mut found = Self::default();
        for load in run.iter().filter(|access| access.loads && access.fresh) {
            if !stores.iter().any(|store| overlap(load, store)) {
                continue;
            }
            match load.address.atoms().find(|atom| matches!(inputs.roles.get(atom), Some(Role::Pointer(_)))) {
                Some(Atom::Register(pointer)) if pointer != stack_pointer => {
                    if found.steps.iter().all(|&(stepped, _)| stepped != pointer) {
                        found.steps.push((pointer, span(&inputs, load)));
                    }
                }
                _ => found.carried.push(annotated[load.position].line),
            }
        }
        found
    }
}

fn overlap(a: &TracedAccess, b: &TracedAccess) -> bool {
    let distance = b.address.constant.wrapping_sub(a.address.constant);
    a.address.terms == b.address.terms && -b.bytes < distance && distance < a.bytes
}

/// The bytes that a run covers around `access`, in whole cache lines. Rows at an unknown distance lie far apart.
fn span(inputs: &Inputs, access: &TracedAccess) -> i64 {
    let near = || inputs.trace.iterations[0].iter().filter(|other| other.address.terms == access.address.terms);
    let low = near().map(|other| other.address.constant).min().unwrap_or(0);
    let high = near().map(|other| other.address.constant.saturating_add(other.bytes)).max().unwrap_or(0);
    (high.saturating_sub(low).clamp(1, 1 << 24) + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES
}
