//! The keys that say how instructions reach the renamer (docs/pipeline.md).

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;

use super::core::Mnemonics;

/// The queue in front of the renamer, which replays a loop that fits in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoopBuffer {
    pub slots: u32,
    /// How many copies it holds of a loop of up to so many slots; one of a longer loop. The last copy ends a cycle's
    /// dispatch. Without this key, nothing is lost there.
    pub copies: Option<BTreeMap<u32, NonZeroU16>>,
}

/// A cache of micro-ops, in which each aligned window of code may fill a few lines.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MicroOpCache {
    /// The slots that it delivers in a cycle.
    pub width: NonZeroU16,
    pub lines: u32,
    pub line_slots: NonZeroU16,
    pub window_bytes: NonZeroU16,
    pub window_lines: u32,
    /// It reads one aligned block of this size a cycle, and holds a block only if it can hold all its windows.
    pub block_bytes: NonZeroU16,
    /// It cannot hold a jump that touches the last byte of a window.
    #[serde(default)]
    pub jump_erratum: bool,
}

/// The decoders, which serve the code that the micro-op cache does not hold.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decoders {
    /// The instructions, and the slots, that are decoded in a cycle.
    pub count: NonZeroU16,
    pub width: NonZeroU16,
    /// The lengths of up to `lengths` instructions in one aligned block of `block_bytes` are found in a cycle.
    pub block_bytes: NonZeroU16,
    pub lengths: NonZeroU16,
    /// The cycles lost on a prefix that changes an instruction's length.
    #[serde(default)]
    pub prefix_stall: u16,
    /// The cycles lost on coming from the micro-op cache.
    #[serde(default)]
    pub switch_stall: u16,
    /// Instructions that need the first decoder although they take one slot.
    #[serde(default)]
    pub first: Mnemonics,
    /// Instructions beside which no other is decoded.
    #[serde(default)]
    pub alone: Mnemonics,
}

/// The rules by which a cycle's dispatch ends before all its slots are used.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DispatchGroups {
    /// Instructions that must be the first of their cycle.
    pub first: Mnemonics,
    /// An instruction that is split for its index register takes its slots in one cycle.
    pub whole_indexed: bool,
}
