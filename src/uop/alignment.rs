//! What accesses cost for where they fall in the cache's lines, averaged over the iterations until that repeats.

use rustc_hash::FxHashMap;

use crate::dataflow::Stream;
use crate::model::{LoadSplit, StoreCommit};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turns {
    pub mean: f64,
    /// It takes more than an aligned access of its size would.
    pub split: bool,
}

fn blocks_touched(start: u64, bytes: u64, block: u64) -> u64 {
    (start % block + bytes).div_ceil(block)
}

/// By instruction, for loads that ever cross a line: the factor on their work.
pub fn load_turns(streams: &[Stream], split: LoadSplit) -> FxHashMap<usize, Turns> {
    let (piece, line) = (u64::from(split.piece_bytes.get()), u64::from(split.line_bytes.get()));
    let turns = |stream: &Stream| {
        let (period, pieces) = (stream.period(line), stream.bytes().div_ceil(piece));
        let in_iteration = |iteration| {
            let start = move |number| stream.start(iteration).wrapping_add(number * piece);
            (0..pieces)
                .map(move |number| blocks_touched(start(number), piece.min(stream.bytes() - number * piece), line))
        };
        let total: u64 = (0..period).flat_map(in_iteration).sum();
        let mean = total as f64 / (period * pieces) as f64;
        (total > period * pieces).then_some((stream.id.instruction, Turns { mean, split: true }))
    };
    streams.iter().filter(|stream| stream.loads).filter_map(turns).collect()
}

/// By instruction, for all stores: the cycles that their writes take.
pub fn commit_turns(streams: &[Stream], commit: &StoreCommit) -> FxHashMap<usize, Turns> {
    let (block, merged) = (u64::from(commit.block_bytes.get()), usize::from(commit.merged.get()));
    let stores: Vec<_> = streams.iter().filter(|stream| stream.stores).collect();
    // Which stores share a cycle repeats only once the last group of an iteration is in phase again.
    let period = stores.iter().map(|store| store.period(block)).max().unwrap_or(0) * merged.min(4) as u64;
    let mut turns: FxHashMap<usize, Turns> = FxHashMap::default();
    let mut writes = Vec::new();
    // Three periods, so that the middle one has its true neighbours.
    for iteration in 0..3 * period {
        for store in &stores {
            let (start, bytes) = (store.start(iteration), store.bytes());
            let blocks = blocks_touched(start, bytes, block);
            turns.entry(store.id.instruction).or_default().split |= blocks > bytes.div_ceil(block);
            let counted = (iteration / period == 1).then_some(store.id.instruction);
            writes.extend((0..blocks).map(|number| ((start / block).wrapping_add(number), counted)));
        }
    }
    for cycle in writes.chunk_by(|a, b| a.0 == b.0).flat_map(|run| run.chunks(merged)) {
        for instruction in cycle.iter().filter_map(|&(_, counted)| counted) {
            turns.entry(instruction).or_default().mean += 1.0 / (cycle.len() as u64 * period) as f64;
        }
    }
    turns
}
