//! Whether a loop reads a fixed element of the very array that it is writing.
//!
//! `p[i][j] = min(p[i][j], p[i][k] + p[k][j])` does so over `j`. A compiler may vectorise that behind a test for overlap,
//! but the test then fails on every run, and the vector loop is never reached.

use super::invariants::Invariants;
use super::{Stream, trace_memory};
use crate::kernel::Loop;

/// Whether a load that does not move comes from the same pointer as a store that does, and is not known to lie behind it.
pub fn may_overwrite_fixed_input(source: &Loop) -> bool {
    let trace = trace_memory(source, None);
    let Some((routine, head)) = trace.approach.routine.as_ref() else { return false };
    let Invariants { nests: Some(nests), symbols, .. } = routine.invariants.get_or_init(|| Invariants::of(routine))
    else {
        return false;
    };
    // An address at the start of this loop, and what it is made of before any loop of the nest has moved it.
    let origins = |stream: &Stream| {
        let address = trace.entry.before_the_loop(&stream.first, symbols);
        let evolution = nests.evolution(address, nests.scope_of(*head));
        Some((evolution.get(1)?.value.clone(), evolution.last()?.value.terms.clone()))
    };
    for (load, load_root) in trace.streams.iter().filter(|it| it.loads && it.step == 0).filter_map(origins) {
        for stream in trace.streams.iter().filter(|it| it.stores && it.step != 0) {
            let Some((store, store_root)) = origins(stream) else { continue };
            let is_behind = load.minus(&store).as_number().is_some_and(|it| it.signum() == -stream.step.signum());
            if !is_behind && !load_root.is_empty() && load_root == store_root {
                return true;
            }
        }
    }
    false
}
