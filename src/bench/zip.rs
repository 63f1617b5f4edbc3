//! Runs a packing kernel, and compares what it writes with the reference.

use super::check::{Check, Mismatch};
use crate::generate::zip::{GROUP, MAX_COUNT, Variant};
use crate::host::function::{Argument, Function};
use crate::host::{self, Failure};
use crate::isa::Isa;
use crate::kernel::Linked;

/// The factor and the addend of each row's sum. They are large enough to make the arithmetic wrap.
const OFFSETS: [i32; 2] = [-1_234_567, 0x7654_3210];
/// Which of the kernel's buffers it writes.
const DESTINATION: usize = 1;

/// Tries the shortest rows, rows of a middle length and the longest, on random bytes. Then it tries the longest on
/// bytes of 255, where the sums come nearest to overflowing.
pub fn check(isa: Isa, variant: Variant, function: &[Linked]) -> Result<Vec<Check>, Failure> {
    let code = host::link(isa, function)?;
    let mut random = fastrand::Rng::with_seed(1);
    let rows = usize::from(variant.rows);
    let leftovers = usize::from(variant.leftovers);
    let longest = MAX_COUNT - (GROUP - leftovers) % GROUP;
    let cases = [(GROUP + leftovers, None), (27 * GROUP + leftovers, None), (longest, None), (longest, Some(u8::MAX))];
    let mut checks = Vec::new();
    for (count, fill) in cases {
        // A kernel that may not assume alignment gets an odd stride.
        let (stride, alignment) = if variant.aligned { (count.next_multiple_of(GROUP), GROUP) } else { (count | 1, 1) };
        let source: Vec<u8> = (0..(rows - 1) * stride + count).map(|_| fill.unwrap_or_else(|| random.u8(..))).collect();
        let each_row: Vec<&[u8]> = source.chunks(stride).map(|row| &row[..count]).collect();
        let wanted = Variant::reference(&each_row, OFFSETS[0], OFFSETS[1]);
        // Every byte starts wrong, so one that is not written shows.
        let unwritten: Vec<u8> = wanted.iter().map(|byte| !byte).collect();
        let arguments = [
            Argument::Buffer { bytes: &source, alignment },
            Argument::Integer(count as i64),
            Argument::Integer(stride as i64),
            Argument::Buffer { bytes: &unwritten, alignment: GROUP },
            Argument::Integer(OFFSETS[0].into()),
            Argument::Integer(OFFSETS[1].into()),
        ];
        let written = Function { isa, code: &code, arguments: &arguments }.call()?.remove(DESTINATION);
        let offset = written.iter().zip(&wanted).position(|(written, wanted)| written != wanted);
        let mismatch = offset.map(|offset| Mismatch { offset, written: written[offset], wanted: wanted[offset] });
        checks.push(Check::Packing { columns: count, fill, mismatch });
    }
    Ok(checks)
}
