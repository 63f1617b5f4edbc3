//! Which stores each load reads, found by following addresses across iterations.
//!
//! The interpreter gives each address as a sum of atoms, and `fingerprints` makes that a number. A few iterations are
//! traced, with a table of who wrote each byte last. Accesses with a constant stride are extrapolated further back.
//!
//! ```text
//!                          iteration 0   iteration 1
//! movsd (%rdi), %xmm0      rdi           rdi + 8        reads the store of the iteration before
//! movsd %xmm0, (%rsi)      rdi + 8       rdi + 16       given the entry rsi = rdi + 8
//! add $8 to both
//! ```

use std::cmp::Reverse;
use std::num::NonZeroU16;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::entry::Entry;
use super::fingerprints::{Fingerprints, fingerprint};
use super::interpreter::{Machine, Site};
use super::streams::{Span, Stream};
use super::vector_length::at_vector_length;
use crate::isa::{Flow, Instruction, Locations};
use crate::kernel::{Approach, Loop, Statement};

/// A chain that spans more iterations than this costs too little per iteration to matter.
const MAX_DISTANCE: i64 = 4096;
/// Wider accesses (`xsave`) are followed only this far.
const MAX_BYTES: u64 = 128;

/// One memory access: an instruction of the body and an index into its `memory`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AccessId {
    pub instruction: usize,
    pub access: usize,
}

/// A load reads bytes that a store wrote `distance` iterations earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemoryEdge {
    pub load: AccessId,
    pub store: AccessId,
    pub distance: u16,
    pub overlap: Overlap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlap {
    /// The store holds all that the load reads, at its own start.
    SameStart,
    /// The store holds all that the load reads, further in.
    Contained,
    Partial,
}

/// The steady state of a loop's accesses.
#[derive(Default)]
pub struct MemoryTrace {
    /// Ordered by load.
    pub edges: Vec<MemoryEdge>,
    /// One for each access, in program order.
    pub streams: Vec<Stream>,
    /// The atoms of the streams' addresses are those of this entry.
    pub(super) entry: Entry,
    /// The code before the loop, at the CPU's vector length.
    pub(super) approach: Approach,
}

/// `vector_bits` is the length of the CPU's scalable vectors, if it has any.
pub fn trace_memory(source: &Loop, vector_bits: Option<NonZeroU16>) -> MemoryTrace {
    let widened = vector_bits.and_then(|bits| at_vector_length(source, bits.get()));
    let source = widened.as_ref().unwrap_or(source);
    let entry = Entry::of(source);
    let trace =
        if source.is_block { MemoryTrace::once(&source.body, &entry) } else { MemoryTrace::of(&source.body, &entry) };
    MemoryTrace { entry, approach: source.approach.clone(), ..trace }
}

impl MemoryTrace {
    pub fn of(body: &[Statement], entry: &Entry) -> Self {
        let instructions = || body.iter().map(|statement| &*statement.instruction);
        // Two steps show a stride. Values take a few more iterations to get from a store to a load to an address.
        let iterations = match (instructions().any(Instruction::loads), instructions().any(Instruction::stores)) {
            (false, false) => return Self::default(),
            (true, true) => (128 / body.len()).clamp(4, 8) as u16,
            _ => 3,
        };
        Self::over(iterations, body, entry)
    }

    /// For a block. Its loads read only the stores of their own run, and no access moves.
    fn once(body: &[Statement], entry: &Entry) -> Self {
        Self::over(1, body, entry)
    }

    fn over(iterations: u16, body: &[Statement], entry: &Entry) -> Self {
        let instructions = || body.iter().map(|statement| &*statement.instruction);
        let feeds_address = address_slice(body);
        let mut unknowns = Fingerprints::new(body, entry.symbols.clone());
        let mut machine = entry.machine();
        let mut tracer = Tracer::default();
        for iteration in 0..iterations {
            tracer.iteration = iteration;
            tracer.edges.clear();
            tracer.cursor = 0;
            for (index, instruction) in instructions().enumerate() {
                let site = Site { index, instruction };
                tracer.access(site, &machine, &mut unknowns);
                if feeds_address[index] {
                    machine.run(site, &mut unknowns);
                }
            }
        }
        let Tracer { mut edges, streams, .. } = tracer;
        let stream = |id: AccessId| &streams[streams.partition_point(|stream| stream.id < id)];
        edges.retain(|edge| !stream(edge.load).drifts_from(stream(edge.store)));
        edges.extend(distant_edges(&streams, &edges));
        edges.sort_unstable();
        Self { edges, streams, ..Self::default() }
    }
}

/// For each instruction, whether an address may depend on its results. The others need not be run.
fn address_slice(body: &[Statement]) -> Vec<bool> {
    /// Values seldom pass through more iterations than this on their way to an address.
    const MAX_PASSES: usize = 8;
    let mut needed: Locations = body.iter().flat_map(|it| it.instruction.address_registers()).collect();
    let mut needs_memory = false;
    let mut slice = vec![false; body.len()];
    for _ in 0..MAX_PASSES {
        let mut has_grown = false;
        for (Statement { instruction, .. }, is_member) in body.iter().zip(&mut slice).rev() {
            if *is_member {
                continue;
            }
            let is_call = matches!(instruction.flow, Flow::Call(_));
            if is_call || instruction.outputs().meets(needed) || needs_memory && instruction.stores() {
                *is_member = true;
                has_grown = true;
                needed |= instruction.inputs() | instruction.merged();
                needs_memory |= instruction.loads();
            }
        }
        if !has_grown {
            return slice;
        }
    }
    vec![true; body.len()]
}

/// One store in one iteration.
#[derive(Clone, Copy)]
struct Written {
    span: Span,
    store: AccessId,
    /// Counted from the first traced iteration, so negative when extrapolated.
    iteration: i64,
}

/// Of `candidates`, the stores that a load of `span` in `iteration` sees: the latest for each byte.
fn visible(load: AccessId, span: Span, iteration: i64, candidates: &mut [Written]) -> SmallVec<[MemoryEdge; 1]> {
    candidates.sort_unstable_by_key(|written| Reverse((written.iteration, written.store)));
    let mut missing = span.all();
    let mut edges = SmallVec::new();
    for written in candidates {
        let covered = span.covered_by(written.span);
        if covered & missing != 0 {
            let overlap = if missing & covered != span.all() {
                Overlap::Partial
            } else if written.span.start == span.start {
                Overlap::SameStart
            } else {
                Overlap::Contained
            };
            let distance = (iteration - written.iteration) as u16;
            edges.push(MemoryEdge { load, store: written.store, distance, overlap });
            missing &= !covered;
        }
    }
    edges
}

/// The edges of the loads that none of the `traced` edges feeds, which are ordered by load.
fn distant_edges(streams: &[Stream], traced: &[MemoryEdge]) -> Vec<MemoryEdge> {
    let is_unfed = |stream: &Stream| stream.loads && traced.binary_search_by_key(&stream.id, |edge| edge.load).is_err();
    let strided = || streams.iter().filter_map(|stream| Some((stream, stream.stride()?)));
    let mut stores: FxHashMap<(i64, u64), Vec<&Stream>> = FxHashMap::default();
    for (store, stride) in strided().filter(|(stream, _)| stream.stores) {
        for block in store.blocks_modulo(stride) {
            stores.entry((stride, block)).or_default().push(store);
        }
    }
    let mut edges = Vec::new();
    for (load, stride) in strided().filter(|(stream, _)| is_unfed(stream)) {
        let mut candidates = Vec::new();
        for block in load.blocks_modulo(stride) {
            for store in stores.get(&(stride, block)).into_iter().flatten() {
                candidates.extend(passes_near(store, load.span, stride));
            }
        }
        edges.extend(visible(load.id, load.span, 0, &mut candidates));
    }
    edges
}

/// What a store wrote in the earlier iterations in which it was near `loaded`.
fn passes_near(store: &Stream, loaded: Span, stride: i64) -> impl Iterator<Item = Written> {
    let lead = store.span.start.wrapping_sub(loaded.start) as i64;
    let nearest = lead / stride;
    let reach = store.span.bytes.max(loaded.bytes) as i64 / stride.abs() + 1;
    let distances = nearest.saturating_sub(reach).max(1)..=nearest.saturating_add(reach).min(MAX_DISTANCE);
    distances.map(move |distance| {
        let span = Span { start: store.span.start.wrapping_sub((distance * stride) as u64), ..store.span };
        Written { span, store: store.id, iteration: -distance }
    })
}

/// Notes the accesses as they happen.
#[derive(Default)]
struct Tracer {
    /// The stores that may still be visible in each block.
    blocks: FxHashMap<u64, SmallVec<[Written; 2]>>,
    streams: Vec<Stream>,
    /// The stream of the next access.
    cursor: usize,
    iteration: u16,
    /// The edges into this iteration's loads.
    edges: Vec<MemoryEdge>,
}

impl Tracer {
    fn access(&mut self, site: Site, machine: &Machine, unknowns: &mut Fingerprints) {
        let mut stored = SmallVec::<[_; 1]>::new();
        for (access, memory) in site.instruction.memory.iter().enumerate().filter(|(_, memory)| memory.bytes > 0) {
            let id = AccessId { instruction: site.index, access };
            let address = machine.address(&memory.address, site, unknowns);
            let span = Span { start: fingerprint(&address), bytes: u64::from(memory.bytes).min(MAX_BYTES) };
            if memory.loads {
                self.load(id, span);
            }
            if memory.stores {
                stored.push(Written { span, store: id, iteration: self.iteration.into() });
            }
            match self.streams.get_mut(self.cursor) {
                Some(stream) => stream.move_to(span, address),
                None => self.streams.push(Stream::new(id, memory, span, address)),
            }
            self.cursor += 1;
        }
        // An instruction never reads its own store.
        for written in stored {
            self.store(written);
        }
    }

    fn load(&mut self, id: AccessId, span: Span) {
        let nearby = span.blocks().filter_map(|block| self.blocks.get(&block)).flatten();
        let mut candidates: SmallVec<[Written; 4]> =
            nearby.filter(|written| span.covered_by(written.span) != 0).copied().collect();
        self.edges.extend(visible(id, span, self.iteration.into(), &mut candidates));
    }

    fn store(&mut self, written: Written) {
        for block in written.span.blocks() {
            let stores = self.blocks.entry(block).or_default();
            stores.retain(|older| older.span.covered_by(written.span) != older.span.all());
            stores.push(written);
        }
    }
}
