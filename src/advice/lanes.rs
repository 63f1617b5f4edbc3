//! Which vector registers a rewrite leaves with other upper lanes than the original does.
//!
//! A scalar x86 instruction passes the upper lanes of one operand on to its result, and intrinsics such as `_mm_add_sd`
//! rely on that. So both versions are run on sets: for each register, the registers at the loop's start from which its
//! upper lanes come. `vaddsd %xmm1, %xmm2, %xmm0` leaves `{xmm2}` in `xmm0`, a scalar load leaves `{}`, and an FMA in
//! place of that addition would leave `{xmm0}`.

use super::draft::{Code, Draft};
use crate::isa::{Isa, Location, Locations, Pool, Register, RegisterFile, Shape, UpperLanes};
use crate::kernel::Statement;

/// A set that still changes after this many iterations does so in both versions.
const ITERATIONS: usize = 3;

struct Origins {
    isa: Isa,
    /// For each location, the registers at the start from which its upper lanes come.
    of: [Locations; 128],
    /// What the instructions that work on all lanes have seen.
    seen: Locations,
}

impl Origins {
    fn new(isa: Isa) -> Self {
        Self { isa, of: std::array::from_fn(|at| Location(at as u8).into()), seen: Locations::NONE }
    }

    fn run(&mut self, code: &[Statement], times: usize) {
        for statement in code.iter().cycle().take(code.len() * times) {
            let (sources, is_consumer) = match self.isa.upper_lanes(&statement.instruction) {
                UpperLanes::Kept(source) => (source.into_iter().collect(), false),
                UpperLanes::Lanewise(sources) => (sources, false),
                UpperLanes::Consumed(sources) => (sources, true),
            };
            let origins: Locations = sources.iter().map(|source| self.of[usize::from(source.first.0)]).collect();
            if is_consumer {
                self.seen |= origins;
            }
            for register in statement.instruction.written_registers() {
                self.of[usize::from(register.first.0)] = origins;
            }
        }
    }
}

/// The registers that may be needed, and whose upper lanes the draft changes.
pub fn changed_upper_lanes(draft: &Draft, code: &Code) -> Vec<Register> {
    let graph = draft.context.graph;
    let mut changed = Vec::new();
    if draft.clears_upper_lanes {
        // The loop's own scalar instructions clear the rest of what they write anyway.
        let all = Pool::around(graph.isa, Locations::NONE).free(Shape::vector(256, 32, true));
        changed.extend(all.into_iter().filter(|it| (graph.needed_after() - graph.written).meets(*it)));
    }
    let is_scalar = |it: &Statement| matches!(graph.isa.upper_lanes(&it.instruction), UpperLanes::Kept(Some(_)));
    if !graph.body.iter().any(is_scalar) {
        return changed;
    }
    // Lanes that are the same in the end may differ after the first trips.
    for trips in 1..=ITERATIONS {
        let (mut old, mut new) = (Origins::new(graph.isa), Origins::new(graph.isa));
        let remainder = usize::from(draft.is_guarded());
        old.run(graph.body, (trips * draft.iterations + remainder).min(ITERATIONS));
        new.run(&code.guard, 1);
        new.run(&code.before, 1);
        new.run(&code.body, trips);
        new.run(&code.after, 1);
        new.run(graph.body, remainder);
        let sees_other_lanes = trips == ITERATIONS && !old.seen.is_empty() && old.seen != new.seen;
        for register in graph.body.iter().flat_map(|statement| statement.instruction.written_registers()) {
            let at = usize::from(register.first.0);
            let ends_otherwise = old.of[at] != new.of[at] && graph.needed_after().meets(register);
            if register.file == RegisterFile::Vector && (ends_otherwise || sees_other_lanes) {
                changed.push(register);
            }
        }
    }
    changed
}
