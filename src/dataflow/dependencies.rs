//! Which stores each load reads, found by following addresses across iterations.
//!
//! The interpreter gives each address as a sum of atoms. Every atom then stands for a 64-bit fingerprint, which makes
//! the address a number. Two addresses differ by a small number exactly when they do so symbolically, and unrelated
//! bases land far apart. A few iterations are traced; accesses with a constant stride are extrapolated further back.
//!
//! ```text
//!                          iteration 0   iteration 1
//! movsd (%rdi), %xmm0      rdi           rdi + 8        reads the store of the iteration before
//! movsd %xmm0, (%rsi)      rdi + 8       rdi + 16       given the entry rsi = rdi + 8
//! add $8 to both
//! ```

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU16;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::entry::Entry;
use super::form::{Atom, Form, Symbols};
use super::interpreter::{Machine, Site, Unknowns};
use super::vector_length::at_vector_length;
use crate::isa::{Flow, Instruction, Locations, MemoryAccess, Operand, RegisterFile};
use crate::kernel::{Loop, Statement};
use crate::units::Name;

/// A chain that spans more iterations than this costs too little per iteration to matter.
const MAX_DISTANCE: i64 = 4096;
/// Wider accesses (`xsave`) are followed only this far.
const MAX_BYTES: u64 = 128;
const BLOCK_BYTES: u64 = 64;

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
}

/// `vector_bits` is the length of the CPU's scalable vectors, if it has any.
pub fn trace_memory(source: &Loop, vector_bits: Option<NonZeroU16>) -> MemoryTrace {
    let widened = vector_bits.and_then(|bits| at_vector_length(source, bits.get()));
    let source = widened.as_ref().unwrap_or(source);
    MemoryTrace::of(&source.body, &Entry::of(source))
}

impl MemoryTrace {
    pub fn of(body: &[Statement], entry: &Entry) -> Self {
        let instructions = || body.iter().map(|statement| &*statement.instruction);
        let iterations = match (instructions().any(Instruction::loads), instructions().any(Instruction::stores)) {
            (false, false) => return Self::default(),
            (true, true) => (128 / body.len()).clamp(4, 8) as u16,
            _ => 3,
        };
        let feeds_address = address_slice(body);
        let mut unknowns = Fingerprints { body, symbols: entry.symbols.clone(), arbitrary: 0 };
        let (mut machine, mut tracer) = (entry.machine(), Tracer::default());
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
        Self { edges, streams }
    }
}

/// For each instruction, whether an address may depend on its results. The others need not be run.
fn address_slice(body: &[Statement]) -> Vec<bool> {
    /// Values seldom pass through more iterations than this on their way to an address.
    const MAX_PASSES: usize = 8;
    let mut needed: Locations = body.iter().flat_map(|it| it.instruction.address_registers()).collect();
    let (mut needs_memory, mut slice) = (false, vec![false; body.len()]);
    for _ in 0..MAX_PASSES {
        let mut has_grown = false;
        for (Statement { instruction, .. }, is_member) in body.iter().zip(&mut slice).rev() {
            if *is_member {
                continue;
            }
            let is_call = matches!(instruction.flow, Flow::Call(_));
            if is_call || instruction.outputs().meets(needed) || needs_memory && instruction.stores() {
                (*is_member, has_grown) = (true, true);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    start: u64,
    bytes: u64,
}

impl Span {
    /// The bytes of `self` that `other` covers, as a bit each.
    fn covered_by(self, other: Span) -> u128 {
        let offset = other.start.wrapping_sub(self.start) as i64;
        let (from, to) = (offset.max(0), offset.saturating_add(other.bytes as i64).min(self.bytes as i64));
        if from >= to { 0 } else { u128::MAX >> (128 - (to - from)) << from }
    }

    fn all(self) -> u128 {
        self.covered_by(self)
    }

    fn blocks(self) -> impl Iterator<Item = u64> {
        self.start / BLOCK_BYTES..=self.start.saturating_add(self.bytes - 1) / BLOCK_BYTES
    }
}

#[derive(Clone, Copy)]
struct Written {
    span: Span,
    store: AccessId,
    /// Counted from the first traced iteration, so negative when extrapolated.
    iteration: i64,
}

/// Of `candidates`, the stores that a load of `span` in `iteration` sees: the latest for each byte.
fn visible(load: AccessId, span: Span, iteration: i64, candidates: &mut [Written]) -> SmallVec<[MemoryEdge; 1]> {
    candidates.sort_unstable_by_key(|written| std::cmp::Reverse((written.iteration, written.store)));
    let mut missing = span.all();
    let mut edges = SmallVec::new();
    for written in candidates {
        let covered = span.covered_by(written.span);
        if covered & missing != 0 {
            let overlap = match missing & covered == span.all() {
                true if written.span.start == span.start => Overlap::SameStart,
                true => Overlap::Contained,
                false => Overlap::Partial,
            };
            let distance = (iteration - written.iteration) as u16;
            edges.push(MemoryEdge { load, store: written.store, distance, overlap });
            missing &= !covered;
        }
    }
    edges
}

/// The addresses that one access has used so far.
pub struct Stream {
    pub id: AccessId,
    pub loads: bool,
    pub stores: bool,
    span: Span,
    /// The last two steps between addresses.
    steps: [i64; 2],
}

impl Stream {
    pub fn bytes(&self) -> u64 {
        self.span.bytes
    }

    /// Where the access starts some iterations from now, if every unknown base is aligned to a page.
    pub fn start(&self, iterations: u64) -> u64 {
        self.span.start.wrapping_add((self.steps[0] as u64).wrapping_mul(iterations))
    }

    /// After how many iterations it is at the same place in a block of `bytes`, a power of two.
    pub fn period(&self, bytes: u64) -> u64 {
        (bytes >> self.steps[0].trailing_zeros().min(63)).max(1)
    }

    /// How far its start and its step are from multiples of its size.
    pub(super) fn misalignment(&self) -> [u64; 2] {
        [self.span.start, self.steps[0] as u64].map(|bytes| bytes % self.span.bytes.next_power_of_two())
    }

    /// Whether the two move steadily at different speeds, so that they meet only in passing.
    fn drifts_from(&self, other: &Self) -> bool {
        let is_steady = |stream: &Self| stream.steps[0] == stream.steps[1];
        is_steady(self) && is_steady(other) && self.steps[0] != other.steps[0]
    }

    fn stride(&self) -> Option<i64> {
        let [step, before] = self.steps;
        (step == before && step != 0 && step.unsigned_abs() < 1 << 32).then_some(step)
    }

    /// Accesses with one stride can meet only if they touch the same blocks modulo that stride.
    fn buckets(&self, stride: i64) -> SmallVec<[(i64, u64); 4]> {
        let period = stride.unsigned_abs();
        let start = self.span.start % period;
        let last = start + self.span.bytes - 1;
        let wrapped = (last >= period).then(|| Span { start: 0, bytes: (last - period + 1).min(period) });
        let direct = Span { start, bytes: self.span.bytes.min(period - start) };
        direct.blocks().chain(wrapped.into_iter().flat_map(Span::blocks)).map(|block| (stride, block)).collect()
    }
}

/// The edges of the loads that none of the `traced` edges feeds, which are ordered by load.
fn distant_edges(streams: &[Stream], traced: &[MemoryEdge]) -> Vec<MemoryEdge> {
    let is_unfed = |stream: &Stream| stream.loads && traced.binary_search_by_key(&stream.id, |edge| edge.load).is_err();
    let strided = || streams.iter().filter_map(|stream| Some((stream, stream.stride()?)));
    let mut stores: FxHashMap<_, Vec<&Stream>> = FxHashMap::default();
    for (store, stride) in strided().filter(|(stream, _)| stream.stores) {
        store.buckets(stride).into_iter().for_each(|bucket| stores.entry(bucket).or_default().push(store));
    }
    let mut edges = Vec::new();
    for (load, stride) in strided().filter(|(stream, _)| is_unfed(stream)) {
        let mut candidates = Vec::new();
        for store in load.buckets(stride).iter().filter_map(|bucket| stores.get(bucket)).flatten() {
            let lead = store.span.start.wrapping_sub(load.span.start) as i64;
            let (nearest, reach) = (lead / stride, (store.span.bytes.max(load.span.bytes) as i64) / stride.abs() + 1);
            for distance in nearest.saturating_sub(reach).max(1)..=nearest.saturating_add(reach).min(MAX_DISTANCE) {
                let span = Span { start: store.span.start.wrapping_sub((distance * stride) as u64), ..store.span };
                candidates.push(Written { span, store: store.id, iteration: -distance });
            }
        }
        edges.extend(visible(load.id, load.span, 0, &mut candidates));
    }
    edges
}

/// A number that looks random.
fn scramble(origin: impl Hash) -> u64 {
    // The finaliser of SplitMix64: the hash alone is too nearly linear for sums of its values to stay apart.
    let mut bits = FxBuildHasher.hash_one(origin).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The value of a sum if each atom is some multiple of the page size, as an array's base might be.
fn fingerprint(form: &Form) -> u64 {
    form.evaluate(|atom| (scramble(atom) << 12) as i64) as u64
}

/// Names each unknown by what it was made from, so that computing it again gives the same atom.
struct Fingerprints<'a> {
    body: &'a [Statement],
    symbols: Symbols,
    /// How many arbitrary values there have been.
    arbitrary: usize,
}

impl Unknowns for Fingerprints<'_> {
    fn follows(&self, _: RegisterFile) -> bool {
        true
    }

    fn symbol(&mut self, name: &Name) -> Form {
        Form::of(self.symbols.intern(name))
    }

    fn loaded(&mut self, _: Site, address: &Form) -> Form {
        Form::of(Atom::Loaded(scramble(fingerprint(address)) as usize))
    }

    /// The same operation on the same values gives the same result, wherever it stands.
    fn computed(&mut self, Site { index, instruction }: Site, inputs: &[Form], result: usize) -> Form {
        let values = inputs.iter().fold(0, |all, input| scramble((all, fingerprint(input))));
        // Operands hold neither symbols nor conditions, and do not tell `ah` from `al`. Only the text does.
        let hides_detail = |operand: &Operand| match operand {
            Operand::Register(register) => {
                register.bits == 8 && instruction.reads.iter().any(|it| it.register.name.ends_with('h'))
            }
            Operand::Immediate(value) => value.is_none(),
            Operand::Label | Operand::Keyword(_) => true,
            _ => inputs.is_empty(),
        };
        let text = instruction.operands.iter().any(hides_detail).then_some(&self.body[index].text);
        let origin = (&instruction.mnemonic, &instruction.operands, text, values, result);
        Form::of(Atom::Opaque(scramble(origin) as usize))
    }

    /// Multiplies out, with an atom for each product of two atoms, so that `(i + 1) × n` is `i × n + n`.
    fn product(&mut self, a: &Form, b: &Form) -> Option<Form> {
        let unknown_part = Form { terms: a.terms.clone(), constant: 0 };
        let mut sum = Form::default().plus(a.constant, b).plus(b.constant, &unknown_part);
        for &(x, x_factor) in &a.terms {
            for &(y, y_factor) in &b.terms {
                let both = Atom::Opaque(scramble((x.min(y), x.max(y))) as usize);
                sum = sum.plus(x_factor.wrapping_mul(y_factor), &Form::of(both));
            }
        }
        Some(sum)
    }

    fn arbitrary(&mut self, _: Site) -> Form {
        self.arbitrary += 1;
        Form::of(Atom::Opaque(self.arbitrary))
    }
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
    /// Those of this iteration's loads.
    edges: Vec<MemoryEdge>,
}

impl Tracer {
    fn access(&mut self, site: Site, machine: &Machine, unknowns: &mut Fingerprints) {
        let mut stored = SmallVec::<[_; 1]>::new();
        for (access, memory) in site.instruction.memory.iter().enumerate().filter(|(_, memory)| memory.bytes > 0) {
            let id = AccessId { instruction: site.index, access };
            let start = fingerprint(&machine.address(&memory.address, site, unknowns));
            let span = Span { start, bytes: u64::from(memory.bytes).min(MAX_BYTES) };
            if memory.loads {
                self.load(id, span);
            }
            if memory.stores {
                stored.push(Written { span, store: id, iteration: self.iteration.into() });
            }
            self.record(id, span, memory);
        }
        // An instruction never reads its own store.
        for written in stored {
            self.store(written);
        }
    }

    fn record(&mut self, id: AccessId, span: Span, &MemoryAccess { loads, stores, .. }: &MemoryAccess) {
        match self.streams.get_mut(self.cursor) {
            Some(stream) => {
                stream.steps = [span.start.wrapping_sub(stream.span.start) as i64, stream.steps[0]];
                stream.span = span;
            }
            None => self.streams.push(Stream { id, loads, stores, span, steps: [0; 2] }),
        }
        self.cursor += 1;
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
