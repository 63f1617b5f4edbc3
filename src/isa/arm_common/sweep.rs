//! Helpers for reading lengths, control flow and literal pools straight from the bits of Arm code.
//!
//! Arm code keeps its constants among its instructions. A sweep notes the address of each constant that an instruction
//! loads, and takes those bytes for data when it comes to them.

use crate::isa::{Code, Extent, Flow, Outline, Sweep};

/// The `count` bits of `word` from bit `low` up.
pub fn bits(word: u32, low: u32, count: u32) -> u32 {
    word >> low & ((1 << count) - 1)
}

/// `base` plus the lowest `count` bits of `offset`, taken as signed.
pub fn displaced(base: u64, offset: u32, count: u32) -> u64 {
    base.wrapping_add_signed(((offset << (32 - count)) as i32 >> (32 - count)).into())
}

pub fn word(bytes: &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.first_chunk()?))
}

pub fn words(code: Code<'_>) -> impl Iterator<Item = u32> {
    code.bytes.chunks(4).filter_map(word)
}

/// What the sweep learns from the bits of one instruction.
#[derive(Default)]
pub struct Effect {
    pub flow: Flow,
    pub padding: bool,
    /// The address and size of a constant that it loads.
    pub literal: Option<(u64, u64)>,
    /// The size of an entry of the branch table that follows it.
    pub table: Option<u64>,
    /// How many instructions it makes conditional.
    pub block: u32,
}

impl From<Flow> for Effect {
    fn from(flow: Flow) -> Self {
        Self { flow, ..Self::default() }
    }
}

pub fn padding() -> Effect {
    Effect { padding: true, ..Effect::default() }
}

/// A load of `size` bytes at `offset` from `base`. Only one that `adds` the offset reads what the sweep has yet to pass.
pub fn literal(base: u64, adds: bool, offset: u32, size: u64) -> Effect {
    Effect { literal: adds.then_some((base + u64::from(offset), size)), ..Effect::default() }
}

impl Effect {
    /// Adds the instruction at `extent` to `sweep`.
    pub fn record(self, extent: Extent, sweep: &mut Sweep) {
        if let Some((start, size)) = self.literal {
            let end = sweep.literals.entry(start).or_default();
            *end = (*end).max(start + size);
        }
        sweep.outlines.push(Outline { extent, flow: self.flow, padding: self.padding, slot: None });
    }
}
