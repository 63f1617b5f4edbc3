//! Runs the first iterations on the interpreter of `dataflow`, to learn what each address is made of.
//!
//! Each value is a linear sum of atoms: the registers and symbols at the start, what each load finds in memory that
//! the loop has not written, and results that are not linear. An index that is loaded and masked gives:
//!
//! ```text
//! mov (%rsi), %eax           reads rsi          eax = loaded(0)
//! and $255, %eax                                eax = opaque(0), from loaded(0), at most 255
//! add (%rdi,%rax,4), %edx    reads rdi + 4 × opaque(0)
//! ```
//!
//! The loop's inputs are all the atoms that are not opaque. We can choose their values, and `inputs` does.

use rustc_hash::{FxHashMap, FxHashSet};

use super::annotated::{Annotated, Side};
use crate::dataflow::{Atom, Entry, LinearSum, Machine, Site, Unknowns};
use crate::isa::{Location, RegisterFile, ResultBound};
use crate::units::Name;

/// Enough for values to pass through a few registers, and then to see two periods of a pair that swaps.
pub const TRACED_ITERATIONS: usize = 6;

/// One memory access in one iteration.
pub struct TracedAccess {
    /// The position of its instruction in the body.
    pub position: usize,
    pub address: LinearSum,
    /// The part of the address that was written as its base register.
    pub base: LinearSum,
    pub bytes: i64,
    pub loads: bool,
    pub stores: bool,
    /// It loads what the loop has not touched before.
    pub fresh: bool,
}

/// A result that is not a linear sum, by the number in its [`Atom::Opaque`].
pub struct Opaque {
    pub inputs: Vec<LinearSum>,
    pub bound: ResultBound,
    /// It is its input, if that holds indices of this many bytes.
    pub index_bytes: Option<i64>,
}

#[derive(Default)]
pub struct Trace {
    /// Each iteration lists the same accesses in the same order.
    pub iterations: [Vec<TracedAccess>; TRACED_ITERATIONS],
    pub opaques: Vec<Opaque>,
    /// The inputs that follow from others, as the code before the loop has it. Its symbols include the loop's.
    pub entry: Entry,
    /// By the position of each instruction that compares, its two sides in each iteration.
    pub comparisons: FxHashMap<usize, Vec<[LinearSum; 2]>>,
    /// The operands of [`Annotated::wants`] in the first iteration, each with the value that it should have.
    pub wants: Vec<(LinearSum, i64)>,
    /// Atoms that are cut to 32 bits somewhere.
    pub narrow: FxHashSet<Atom>,
    /// For a block, what its first run leaves in each location.
    pub left: Vec<LinearSum>,
}

impl Trace {
    pub fn of(annotated: &[Annotated], entry: Entry) -> Self {
        let mut machine = entry.machine();
        let mut tracer = Tracer { annotated, trace: Self { entry, ..Self::default() }, results: FxHashMap::default() };
        for iteration in 0..TRACED_ITERATIONS {
            for index in 0..annotated.len() {
                tracer.run(&mut machine, iteration, index);
            }
        }
        tracer.trace
    }

    /// For a block. Each run starts with the same registers, except for the pointers that move on by `steps`.
    pub fn of_block(annotated: &[Annotated], steps: &[(Location, i64)]) -> Self {
        let mut tracer = Tracer { annotated, trace: Self::default(), results: FxHashMap::default() };
        let mut machine = tracer.trace.entry.machine();
        let step = |location| steps.iter().find(|(stepped, _)| *stepped == location).map_or(0, |&(_, step)| step);
        for run in 0..TRACED_ITERATIONS {
            for index in 0..annotated.len() {
                tracer.run(&mut machine, run, index);
            }
            let left = machine.restart(|location| (run as i64 + 1) * step(location));
            if run == 0 {
                tracer.trace.left = left;
            }
        }
        tracer.trace
    }

    pub fn accesses(&self) -> impl Iterator<Item = &TracedAccess> {
        self.iterations.iter().flatten()
    }

    pub fn symbol(&self, name: &Name) -> Option<Atom> {
        self.entry.symbols.find(name)
    }

    /// The access in the last iteration that gives a loaded atom its value.
    pub fn origin(&self, atom: Atom) -> Option<&TracedAccess> {
        let Atom::Loaded(position) = atom else { return None };
        let last = &self.iterations[TRACED_ITERATIONS - 1];
        last.get(last.partition_point(|access| access.position < position))
    }

    /// Whether it is loaded from a new place in every iteration.
    pub fn is_streamed(&self, atom: Atom) -> bool {
        self.origin(atom).is_some_and(|access| access.fresh)
    }

    /// Whether real data would change this value in every iteration, where ours repeats: it comes from a stream, or
    /// from a chase of pointers.
    pub fn follows_data(&self, sum: &LinearSum) -> bool {
        let loads_behind = |sum: &LinearSum| {
            self.search(sum.atoms(), |atom| self.origin(atom).into_iter().flat_map(|access| access.address.atoms()))
        };
        let is_chased = |atom| self.origin(atom).is_some_and(|access| loads_behind(&access.address).contains(&atom));
        loads_behind(sum).into_iter().any(|atom| self.is_streamed(atom) || is_chased(atom))
    }

    /// The inputs that these atoms are computed from, themselves included.
    pub fn sources(&self, atoms: impl Iterator<Item = Atom>) -> Vec<Atom> {
        self.search(atoms, |_| None)
    }

    /// Like `sources`, going on from each input to those that `behind` gives.
    fn search<I: IntoIterator<Item = Atom>>(
        &self,
        atoms: impl Iterator<Item = Atom>,
        behind: impl Fn(Atom) -> I,
    ) -> Vec<Atom> {
        let mut pending = Vec::from_iter(atoms);
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        while let Some(atom) = pending.pop() {
            if !seen.insert(atom) {
                continue;
            }
            match atom {
                Atom::Opaque(index) => pending.extend(self.opaques[index].inputs.iter().flat_map(LinearSum::atoms)),
                _ => {
                    found.push(atom);
                    pending.extend(behind(atom));
                }
            }
        }
        found
    }
}

/// Names the unknowns as the arena will make them. Addresses with different terms are apart, because the layout makes
/// them so, and an instruction finds the same value in all the untouched memory that it loads.
struct Tracer<'a> {
    annotated: &'a [Annotated],
    trace: Trace,
    /// An instruction that is given the same inputs again gives the same atom.
    results: FxHashMap<(usize, Vec<LinearSum>), Atom>,
}

impl Unknowns for Tracer<'_> {
    fn follows(&self, file: RegisterFile) -> bool {
        matches!(file, RegisterFile::General | RegisterFile::Vector)
    }

    fn symbol(&mut self, name: &Name) -> LinearSum {
        LinearSum::of(self.trace.entry.symbols.intern(name))
    }

    fn loaded(&mut self, site: Site, _: &LinearSum) -> LinearSum {
        LinearSum::of(Atom::Loaded(site.index))
    }

    fn computed(&mut self, site: Site, inputs: &[LinearSum], _: usize) -> LinearSum {
        // What a gather computes is the data, not its indices.
        let index_bytes = if inputs.len() == 1 { self.annotated[site.index].index_bytes } else { None };
        self.opaque(site.index, inputs.to_vec(), site.instruction.bound, index_bytes)
    }

    /// Only zero is the same index whatever the width of the lanes, and that is what opaque values are fed.
    fn lanes(&mut self, site: Site, indices: LinearSum) -> LinearSum {
        self.opaque(site.index, vec![indices], ResultBound::Unknown, self.annotated[site.index].index_bytes)
    }
}

impl Tracer<'_> {
    fn run(&mut self, machine: &mut Machine, iteration: usize, index: usize) {
        let Annotated { instruction, narrow, wants, compares, .. } = &self.annotated[index];
        let site = Site { index, instruction };
        let fetched = machine.fetch(site, self);
        for (access, accessed) in instruction.memory.iter().zip(&fetched.accesses) {
            let base = access.address.base.map(|base| machine.register(base, site, self));
            self.trace.iterations[iteration].push(TracedAccess {
                position: index,
                address: accessed.address.clone(),
                base: base.unwrap_or_default(),
                bytes: access.bytes.into(),
                loads: access.loads,
                stores: access.stores,
                fresh: accessed.is_fresh,
            });
        }
        if let Some(comparison) = compares {
            let sides = comparison.sides.map(|side| match side {
                Side::Number(number) => LinearSum::number(number),
                Side::Place(place, factor) => {
                    LinearSum::default().plus(factor, &machine.place(place, &fetched, site, self))
                }
            });
            self.trace.comparisons.entry(index).or_default().push(sides);
        }
        if iteration == 0 {
            for &(place, value) in wants {
                let sum = machine.place(place, &fetched, site, self);
                self.trace.wants.push((sum, value));
            }
        }
        let result = machine.execute(site, &fetched, self);
        if *narrow && let Some(result) = result {
            self.trace.narrow.extend(result.atoms());
        }
    }

    fn opaque(
        &mut self,
        position: usize,
        inputs: Vec<LinearSum>,
        bound: ResultBound,
        index_bytes: Option<i64>,
    ) -> LinearSum {
        let opaques = &mut self.trace.opaques;
        LinearSum::of(*self.results.entry((position, inputs)).or_insert_with_key(|(_, inputs)| {
            opaques.push(Opaque { inputs: inputs.clone(), bound, index_bytes });
            Atom::Opaque(opaques.len() - 1)
        }))
    }
}
