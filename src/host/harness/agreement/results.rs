//! Compares what the two versions left in the arena after one run.

use super::data::Start;
use super::{Difference, Float, Saved, Spot, Terms, Versions, offset_of};
use crate::host::harness::layout::RESERVED_BYTES;
use crate::isa::RegisterFile;

/// A replacement may save registers this far below the stack pointer.
const SCRATCH_BYTES: usize = 256;
/// Memory is searched for changes in pieces of this size.
const PIECE_BYTES: usize = 256;

pub struct Comparison<'a> {
    pub versions: &'a Versions,
    pub terms: &'a Terms,
    pub start: &'a Start,
    pub old: &'a [u8],
    pub new: &'a [u8],
}

/// What a run without a difference showed.
#[derive(Default)]
pub struct Found {
    /// The original computed something that a wrong rewrite could have got wrong.
    pub has_result: bool,
    /// It made an infinity or a NaN, or a carried value ended with all bits alike, which would hide any error.
    pub is_blind: bool,
    pub largest_error: Option<(f64, Float)>,
}

/// The error that comes nearer to its tolerance.
pub fn worse(a: Option<(f64, Float)>, b: Option<(f64, Float)>) -> Option<(f64, Float)> {
    let share = |&(error, float): &(f64, Float)| error / float.tolerance();
    a.into_iter().chain(b).max_by(|a, b| share(a).total_cmp(&share(b)))
}

impl Comparison<'_> {
    pub fn run(&self) -> Result<Found, Difference> {
        let mut found = Found::default();
        self.memory(&mut found)?;
        for saved in self.versions.registers.iter().filter(|saved| self.terms.needed.meets(saved.register)) {
            self.register(saved, &mut found)?;
        }
        Ok(found)
    }

    fn memory(&self, found: &mut Found) -> Result<(), Difference> {
        let start = self.start;
        let stack = offset_of(start.stack_pointer);
        let scratch = stack.saturating_sub(SCRATCH_BYTES)..stack;
        let mut offset = RESERVED_BYTES as usize;
        while offset < self.old.len() {
            let piece = offset..(offset + PIECE_BYTES).min(self.old.len());
            let before = &start.arena[piece.clone()];
            if offset.is_multiple_of(PIECE_BYTES) && *before == self.old[piece.clone()] && *before == self.new[piece] {
                offset += PIECE_BYTES;
                continue;
            }
            let stored = start.stored.get(&offset).copied();
            let float = stored.flatten();
            let bytes = float.map_or(1, Float::bytes);
            let is_changed = bits(self.old, offset, bytes) != bits(&start.arena, offset, bytes);
            if is_changed || stored.is_some() || !scratch.contains(&offset) {
                self.element(Spot::Memory, offset, bytes, float, found)?;
            }
            found.has_result |= is_changed && !start.steering_cells.iter().any(|cell| cell.contains(&offset));
            offset += bytes;
        }
        Ok(())
    }

    fn register(&self, saved: &Saved, found: &mut Found) -> Result<(), Difference> {
        let Saved { register, offset, float, .. } = *saved;
        let lane = float.map_or(saved.bytes.min(8), Float::bytes);
        let is_scalar = self.terms.scalars.meets(register) || register.file != RegisterFile::Vector;
        let bytes = if is_scalar { lane } else { saved.bytes };
        for offset in (offset..offset + bytes).step_by(lane) {
            self.element(Spot::Register(register), offset, lane, float, found)?;
        }
        let result = bits(self.old, offset, lane);
        let is_saturated = [0, u64::from(u32::MAX), u64::MAX].contains(&result);
        let holds_data =
            register.file != RegisterFile::Flags && !(self.start.steering | self.terms.counters).meets(register);
        found.is_blind |= holds_data && is_saturated && self.terms.carried.meets(register);
        found.has_result |= holds_data && !is_saturated && result != bits(&self.start.arena, offset, lane);
        Ok(())
    }

    fn element(
        &self,
        spot: Spot,
        offset: usize,
        bytes: usize,
        float: Option<Float>,
        found: &mut Found,
    ) -> Result<(), Difference> {
        let [old, new] = [self.old, self.new].map(|arena| bits(arena, offset, bytes));
        let difference = Difference::Value { spot, old, new, float };
        let Some(float) = float else { return if old == new { Ok(()) } else { Err(difference) } };
        let [a, b] = [old, new].map(|bits| float.value(bits));
        found.is_blind |= !a.is_finite();
        // Which NaN comes out depends on the order of the operands, which no language fixes.
        if old == new || a.is_nan() && b.is_nan() {
            return Ok(());
        }
        if !self.terms.may_round {
            return Err(difference);
        }
        // Regrouping also moves the point at which a result overflows.
        if !a.is_finite() {
            return Ok(());
        }
        let error = (a - b).abs() / a.abs().max(1.0);
        if error.is_nan() || error > float.tolerance() {
            return Err(difference);
        }
        found.largest_error = worse(found.largest_error, Some((error, float)));
        Ok(())
    }
}

fn bits(arena: &[u8], offset: usize, bytes: usize) -> u64 {
    let mut word = [0; 8];
    word[..bytes].copy_from_slice(&arena[offset..][..bytes]);
    u64::from_le_bytes(word)
}
