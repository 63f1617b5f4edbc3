//! What accesses cost for where they fall in the cache's lines, averaged over the iterations until that repeats.
//!
//! Every base address is taken to be aligned. A load of 32 bytes at offset 8 that advances by 32 crosses a line of 64
//! bytes in every other iteration, so it does 1.5 times the work of an aligned one.

use rustc_hash::FxHashMap;

use crate::dataflow::Stream;
use crate::model::{LoadSplit, StoreCommit};
use crate::units::InstructionId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AccessWork {
    /// For a load, the factor on its port cycles. For a store, the cycles that its write takes.
    pub mean: f64,
    /// It takes more than an aligned access of its size would.
    pub is_split: bool,
}

fn blocks_touched(start: u64, bytes: u64, block: u64) -> u64 {
    (start % block + bytes).div_ceil(block)
}

/// The work of the loads that ever cross a line.
pub fn split_loads(streams: &[Stream], split: LoadSplit) -> FxHashMap<InstructionId, AccessWork> {
    let piece = u64::from(split.piece_bytes.get());
    let line = u64::from(split.line_bytes.get());
    let mut loads = FxHashMap::default();
    for stream in streams.iter().filter(|stream| stream.loads) {
        let period = stream.period(line);
        let pieces = stream.bytes().div_ceil(piece);
        let mut lines_touched = 0;
        for iteration in 0..period {
            for offset in (0..pieces).map(|number| number * piece) {
                let start = stream.start(iteration).wrapping_add(offset);
                lines_touched += blocks_touched(start, piece.min(stream.bytes() - offset), line);
            }
        }
        if lines_touched > period * pieces {
            let mean = lines_touched as f64 / (period * pieces) as f64;
            loads.insert(InstructionId::new(stream.id.instruction), AccessWork { mean, is_split: true });
        }
    }
    loads
}

/// A store's write to one aligned block.
struct BlockWrite {
    block: u64,
    store: InstructionId,
    is_counted: bool,
}

/// The work of writing each store to the cache. Stores that merge share their cycle equally.
pub fn cache_writes(streams: &[Stream], commit: &StoreCommit) -> FxHashMap<InstructionId, AccessWork> {
    let block_bytes = u64::from(commit.block_bytes.get());
    let merged = usize::from(commit.merged.get());
    let stores: Vec<_> = streams.iter().filter(|stream| stream.stores).collect();
    // Which stores share a cycle repeats only once the last group of an iteration is in phase again.
    let period = stores.iter().map(|store| store.period(block_bytes)).max().unwrap_or(0) * merged.min(4) as u64;
    let mut work: FxHashMap<InstructionId, AccessWork> = FxHashMap::default();
    let mut writes = Vec::new();
    // Of three periods only the middle one is counted, since it has its true neighbours.
    for iteration in 0..3 * period {
        let is_counted = iteration / period == 1;
        for stream in &stores {
            let store = InstructionId::new(stream.id.instruction);
            let start = stream.start(iteration);
            let blocks = blocks_touched(start, stream.bytes(), block_bytes);
            work.entry(store).or_default().is_split |= blocks > stream.bytes().div_ceil(block_bytes);
            for number in 0..blocks {
                writes.push(BlockWrite { block: (start / block_bytes).wrapping_add(number), store, is_counted });
            }
        }
    }
    for same_cycle in writes.chunk_by(|a, b| a.block == b.block).flat_map(|run| run.chunks(merged)) {
        for write in same_cycle.iter().filter(|write| write.is_counted) {
            work.entry(write.store).or_default().mean += 1.0 / (same_cycle.len() as u64 * period) as f64;
        }
    }
    work
}
