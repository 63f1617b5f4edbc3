//! A loop's cycles with its arrays in each level of the memory hierarchy (docs/memory.md).
//!
//! As in the ECM model, the time of the core comes from the analysis for L1, and the time of the transfers from a count
//! of cache lines. Nothing is simulated again. Take `a[i] = b[i] + s * c[i]`, with 32 bytes an iteration:
//!
//! 1. `streams` counts half a line for each array. `a` is read before it is written, and then written back.
//! 2. `reuse` finds no array that a nearer cache still holds, so all come from the level in question.
//! 3. `transfers` prices them. At 10 cycles a line and 2 for a write-back, that makes 1.5 × 10 + 0.5 × 2 = 16 cycles.
//!    Lines that no prefetcher foresees would be priced by latency as well.
//! 4. The core's time and that of the transfers overlap, but not perfectly: see [`overlapped`].

mod lines;
mod reuse;
mod streams;
#[cfg(test)]
mod tests;
mod transfers;

pub use self::reuse::RowReuse;
pub use self::streams::Stream;

use self::reuse::Reuse;
use self::transfers::Transfers;
use super::Analysis;
use crate::dataflow::{Footprint, Walk};
use crate::model::MemoryLevels;
use crate::units::{Cycles, Level};
use crate::uop::Program;

/// How long a loop takes to settle on its ports again after a line has arrived. It fits timings in L2, L3 and memory.
const ITERATIONS_TO_SETTLE: f64 = 5.0;

/// Where a loop's arrays are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    Level(Level),
    /// Their total size in bytes.
    Size(u64),
}

/// What takes longest with the arrays in some level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// The core, as in L1. The transfers may still add a little.
    Core,
    /// The path to this level. It is a nearer one if rows are reused there, and memory for non-temporal stores.
    Bandwidth(Level),
    /// The latency of this level, over the misses that can be in flight.
    Latency(Level),
    /// The latency of this level, on a loop-carried chain such as a pointer chase.
    Chain(Level),
}

/// The lines of one array in one iteration, with the arrays in some level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flow {
    /// It is nearer than the figure's level if the array is reused.
    pub from: Level,
    pub lines_in: f64,
    /// Those that are written back.
    pub lines_out: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFigure {
    pub level: Level,
    pub cycles: Cycles,
    pub limit: Transfer,
    /// What the transfers would take if the core took no time.
    pub transfer_cycles: Cycles,
    /// What they would take by bandwidth alone, whatever the latency.
    pub bandwidth_cycles: Cycles,
    /// What an iteration reads from this level and writes to it. A victim cache is also written the clean lines.
    pub bytes_read: f64,
    pub bytes_written: f64,
    /// One for each of [`Footprint::arrays`]. It is empty for L1.
    pub flows: Vec<Flow>,
}

/// What the figures beyond L1 take for granted, because the code does not show it. Each names an array by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// Indices or pointers land on another line each time, anywhere in the level. If they stay close, the loop is faster.
    Scattered(usize),
    /// A table whose indices are masked is small, and stays in L1.
    SmallTable(usize),
    /// A stride that is in a register is a page or more, and no power of two.
    LargeStride(usize),
    /// An array that moves on unevenly takes its longest step in every iteration.
    LongestStep(usize),
    /// The stencil of which this is the first row sweeps a square grid.
    SquareGrid(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemoryAnalysis {
    /// Those that the CPU has, L1 first. A model without `memory_levels` has only L1.
    pub levels: Vec<LevelFigure>,
    /// One for each of [`Footprint::arrays`], or none without `memory_levels`.
    pub streams: Vec<Stream>,
    pub reuse: Vec<RowReuse>,
    pub assumptions: Vec<Assumption>,
    /// The bytes of the largest arrays that run at each cache's speed, L1 first.
    pub capacities: Vec<(Level, u64)>,
}

impl MemoryAnalysis {
    /// `size` is that of all arrays, if the user or the code gives it. It sets the length of a stencil's rows.
    pub fn of(program: &Program, analysis: &Analysis, size: Option<u64>) -> Self {
        let footprint = &*program.footprint;
        let first = LevelFigure {
            level: Level::L1,
            cycles: analysis.cycles,
            limit: Transfer::Core,
            transfer_cycles: Cycles::ZERO,
            bandwidth_cycles: Cycles::ZERO,
            bytes_read: footprint.work.bytes_loaded as f64,
            bytes_written: footprint.work.bytes_stored as f64,
            flows: Vec::new(),
        };
        let mut figures = vec![first];
        let Some(levels) = &program.core.memory_levels else {
            return Self { levels: figures, streams: vec![], reuse: vec![], assumptions: vec![], capacities: vec![] };
        };

        let streams: Vec<_> = footprint.arrays.iter().map(|array| Stream::of(array, levels)).collect();
        let reuse = Reuse::new(footprint, &streams, levels);
        let transfers = Transfers::new(program, analysis, &streams, levels);
        for level in levels.levels().skip(1) {
            let flows = flows(footprint, &streams, &reuse, levels, level, size);
            let mut figure = figure(level, flows, &streams, &transfers, analysis, levels);
            // Lines from further away pass through the nearer levels, so they cannot come sooner.
            let nearer = &figures[figures.len() - 1];
            if figure.cycles < nearer.cycles {
                (figure.cycles, figure.limit) = (nearer.cycles, nearer.limit);
            }
            figures.push(figure);
        }
        let conditions = reuse.layer_conditions();
        Self {
            levels: figures,
            assumptions: assumptions(footprint, &reuse, &conditions),
            reuse: conditions,
            capacities: levels.levels().filter_map(|level| Some((level, levels.largest_arrays(level)?))).collect(),
            streams,
        }
    }

    /// `None` if the CPU lacks the level.
    pub fn at(&self, level: Level) -> Option<&LevelFigure> {
        self.levels.iter().find(|figure| figure.level == level)
    }

    /// The figure for arrays of this total size: that of the first level that holds them, or of the last.
    pub fn at_size(&self, bytes: u64) -> &LevelFigure {
        let outgrown = self.capacities.iter().take_while(|&&(_, capacity)| capacity < bytes).count();
        &self.levels[outgrown.min(self.levels.len() - 1)]
    }
}

fn flows(
    footprint: &Footprint,
    streams: &[Stream],
    reuse: &Reuse,
    levels: &MemoryLevels,
    level: Level,
    size: Option<u64>,
) -> Vec<Flow> {
    let mut flows: Vec<Flow> = Vec::with_capacity(streams.len());
    for (index, stream) in streams.iter().enumerate() {
        let from = reuse.source(index, level, size);
        let is_spared = stream.is_overwritten && levels.outer(from).is_some_and(|outer| !outer.allocate);
        let lines_in = if is_spared { 0.0 } else { stream.lines };
        flows.push(Flow { from, lines_in, lines_out: stream.dirty_lines });

        // A row that is changed in a nearer cache still goes back to where the stencil's first row came from.
        if let Some(leader) = footprint.arrays[index].row_of.and_then(|stencil| reuse.leader(stencil))
            && from < flows[leader].from
        {
            flows[leader].lines_out = flows[leader].lines_out.max(stream.dirty_lines);
        }
    }
    flows
}

fn figure(
    level: Level,
    flows: Vec<Flow>,
    streams: &[Stream],
    transfers: &Transfers,
    analysis: &Analysis,
    levels: &MemoryLevels,
) -> LevelFigure {
    let (bandwidth_cycles, mut limit) = transfers.by_bandwidth(&flows);
    let mut transfer_cycles = bandwidth_cycles;
    let by_latency = transfers.by_latency(&flows);
    if by_latency.0 > transfer_cycles {
        (transfer_cycles, limit) = by_latency;
    }

    let mut cycles = analysis.cycles;
    if let Transfer::Bandwidth(busiest) | Transfer::Latency(busiest) = limit {
        let core = disturbed(analysis.cycles, &flows, levels);
        let lead = levels.outer(busiest).and_then(|outer| outer.lead).unwrap_or(levels.lead);
        cycles = overlapped(core, transfer_cycles, lead.0);
        if transfer_cycles <= analysis.cycles {
            limit = Transfer::Core;
        }
    }
    let by_chain = transfers.by_chain(&flows, analysis);
    if by_chain.0 > transfer_cycles.max(analysis.cycles) {
        (transfer_cycles, limit) = by_chain;
        cycles = cycles.max(transfer_cycles);
    }

    let is_victim = levels.outer(level).is_some_and(|outer| outer.victim);
    let (mut lines_read, mut lines_written) = (0.0, 0.0);
    for (flow, stream) in flows.iter().zip(streams) {
        if flow.from == level {
            lines_read += flow.lines_in;
            lines_written += if is_victim { stream.lines } else { flow.lines_out };
        }
        if level == Level::Memory {
            lines_written += stream.non_temporal_lines;
        }
    }
    let (bytes_read, bytes_written) = (lines_read * levels.line.0, lines_written * levels.line.0);
    LevelFigure { level, cycles, limit, transfer_cycles, bandwidth_cycles, bytes_read, bytes_written, flows }
}

/// The core's time while lines arrive. A loop of one cycle keeps its pace only as long as its counter never meets
/// another micro-op on a port (see `simulator::settling`), and the burst of work after a late load ends that.
fn disturbed(cycles: Cycles, flows: &[Flow], levels: &MemoryLevels) -> Cycles {
    let Some(least) = levels.shortest_iteration else { return cycles };
    let lines: f64 = flows.iter().filter(|flow| flow.from != Level::L1).map(|flow| flow.lines_in).sum();
    let loss = (Cycles(least.0) - cycles).max(Cycles::ZERO);
    cycles + loss * (lines * ITERATIONS_TO_SETTLE).min(1.0)
}

/// The time of two stages with a buffer of `lead` lines between them.
///
/// Lines arrive at uneven times, and the prefetcher leads the core by only so many. So now and then the core finds the
/// buffer empty, or the prefetcher finds it full, and most often if the two are about equally fast. This is the
/// throughput of an M/M/1/K queue. With a lead of 1 the times add, and with a long one only the larger counts. Two
/// stages of 10 cycles with a lead of 4 take 12.5, and stages of 10 and 5 take 10.3.
fn overlapped(a: Cycles, b: Cycles, lead: f64) -> Cycles {
    let (longer, lead) = (a.max(b), lead.max(1.0));
    let ratio = a.min(b).0 / longer.0;
    if ratio < 0.999_999 {
        let power = ratio.powf(lead);
        longer * ((1.0 - power * ratio) / (1.0 - power))
    } else {
        longer * (1.0 + 1.0 / lead)
    }
}

fn assumptions(footprint: &Footprint, reuse: &Reuse, conditions: &[RowReuse]) -> Vec<Assumption> {
    let mut assumptions = Vec::new();
    for (index, array) in footprint.arrays.iter().enumerate() {
        match array.walk {
            Walk::Stride(_) => {}
            Walk::UnknownStride => assumptions.push(Assumption::LargeStride(index)),
            Walk::Uneven => assumptions.push(Assumption::LongestStep(index)),
            Walk::Indexed if array.is_masked && array.bytes.is_none() => {
                assumptions.push(Assumption::SmallTable(index));
            }
            Walk::Indexed | Walk::Chase => assumptions.push(Assumption::Scattered(index)),
        }
    }
    for condition in conditions.iter().filter(|condition| condition.row_bytes.is_none()) {
        assumptions.extend(reuse.leader(condition.stencil).map(Assumption::SquareGrid));
    }
    assumptions
}
