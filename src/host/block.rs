//! Measures a block both ways: independent runs back to back, and one run alone.

use super::harness::{Harness, REFERENCE_CYCLES, Runs};
use super::{Doubt, Effort, Failure, Measurement, benchmark, clock, explain, sampling};
use crate::isa::Isa;
use crate::kernel::Loop;
use crate::units::Cycles;

/// Our own instructions may slow the runs if they add more than this share to the block,
const NOTICEABLE_SHARE: f64 = 0.1;
/// and the two together fill this much of the core's width.
const CROWDED_SHARE: f64 = 0.75;

pub fn measure(block: &Loop, isa: Isa, effort: Effort) -> Result<Measurement, Failure> {
    let time = |runs| -> Result<(Measurement, Harness), Failure> {
        let harness = Harness::of_block(block, isa, runs)?;
        let timed = sampling::measure(&benchmark(&harness, &harness.memory()), effort);
        Ok((timed.map_err(|stop| explain(stop, &harness))?, harness))
    };
    let (mut measurement, harness) = time(Runs::BackToBack)?;
    let (alone, _) = time(Runs::Alone)?;
    let (reference, _) = time(Runs::Reference)?;
    let waiting = reference.cycles.median - Cycles(REFERENCE_CYCLES.into());
    measurement.latency = Some(alone.cycles.map(|cycles| (cycles - waiting).max(Cycles::ZERO)));
    for doubt in alone.doubts.into_iter().chain(reference.doubts) {
        if measurement.doubts.iter().all(|known| std::mem::discriminant(known) != std::mem::discriminant(&doubt)) {
            measurement.doubts.push(doubt);
        }
    }

    let (own, added) = (block.body.len() as f64, harness.added_instructions as f64);
    let width = sampling::widest_seen(0.0).max(clock::least_unshared_width());
    if added > own * NOTICEABLE_SHARE && own + added > CROWDED_SHARE * width * measurement.cycles.median.0 {
        measurement.doubts.push(Doubt::AddedInstructions(harness.added_instructions));
    }
    measurement.doubts.extend(harness.doubts);
    measurement.notes.extend(harness.notes);
    Ok(measurement)
}
