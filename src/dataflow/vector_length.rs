//! Gives code for scalable vectors the sizes and distances that it has on one CPU.

use std::sync::Arc;

use crate::isa::{Instruction, SHORTEST_VECTOR_BITS};
use crate::kernel::Loop;

/// The loop and the code before it with vectors of `bits`; `None` if that changes nothing.
pub fn at_vector_length(source: &Loop, bits: u16) -> Option<Loop> {
    let times = bits / SHORTEST_VECTOR_BITS;
    if times <= 1 || !source.body.iter().any(|statement| statement.instruction.scalable) {
        return None;
    }
    // Code that never asks for the length was built for a fixed one, and may use only the start of each vector.
    let asks = |instruction: &Instruction| instruction.scalable && instruction.linear.is_some();
    let mut before = source.approach.routine.iter().flat_map(|(routine, _)| &routine.nodes);
    let fills_vectors = source.body.iter().any(|it| asks(&it.instruction)) || before.any(|it| asks(&it.instruction));

    let widen = |instruction: &Arc<Instruction>| {
        let mut widened = instruction.clone();
        if instruction.scalable {
            let Instruction { memory, linear, .. } = Arc::make_mut(&mut widened);
            for access in memory {
                access.address.displacement = access.address.displacement.wrapping_mul(times.into());
                if fills_vectors {
                    access.bytes = access.bytes.saturating_mul(times);
                }
            }
            if let Some(linear) = linear {
                linear.constant = linear.constant.wrapping_mul(times.into());
            }
        }
        widened
    };
    let mut widened = source.clone();
    for statement in &mut widened.body {
        statement.instruction = widen(&statement.instruction);
    }
    widened.approach = source.approach.map(widen);
    Some(widened)
}
