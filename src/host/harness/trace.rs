//! Runs the first iterations on symbols instead of numbers, to learn what each address is made of.

use rustc_hash::{FxHashMap, FxHashSet};

use super::step::{Side, Step};
use crate::dataflow::{Atom, Entry, Form, Machine, Site, Unknowns};
use crate::isa::{RegisterFile, ResultBound};
use crate::units::Name;

/// Enough for values to pass through a few registers, and then to see two periods of a pair that swaps.
pub const ROUNDS: usize = 6;

/// One memory access in one iteration.
pub struct Visit {
    pub step: usize,
    pub address: Form,
    /// The part of the address that was written as its base register.
    pub base: Form,
    pub bytes: i64,
    pub loads: bool,
    pub stores: bool,
    /// Loads what the loop has not touched before.
    pub fresh: bool,
}

pub struct Opaque {
    pub inputs: Vec<Form>,
    pub bound: ResultBound,
}

#[derive(Default)]
pub struct Trace {
    /// Each round lists the same accesses in the same order.
    pub rounds: [Vec<Visit>; ROUNDS],
    pub opaques: Vec<Opaque>,
    /// The inputs that follow from others, as the code before the loop has it. Its symbols include the loop's.
    pub entry: Entry,
    /// For each step that compares, its two sides in each round.
    pub comparisons: FxHashMap<usize, Vec<[Form; 2]>>,
    pub wants: Vec<(Form, i64)>,
    /// Atoms that are cut to 32 bits somewhere.
    pub narrow: FxHashSet<Atom>,
}

impl Trace {
    pub fn of(steps: &[Step], entry: Entry) -> Self {
        let mut machine = entry.machine();
        let mut planned = Planned { steps, trace: Self { entry, ..Self::default() }, results: FxHashMap::default() };
        for round in 0..ROUNDS {
            for index in 0..steps.len() {
                planned.run(&mut machine, round, index);
            }
        }
        planned.trace
    }

    pub fn visits(&self) -> impl Iterator<Item = &Visit> {
        self.rounds.iter().flatten()
    }

    pub fn symbol(&self, name: &Name) -> Option<Atom> {
        self.entry.symbols.find(name)
    }

    /// The access in the last round that gives a loaded atom its value.
    fn origin(&self, atom: Atom) -> Option<&Visit> {
        let Atom::Loaded(step) = atom else { return None };
        let last = &self.rounds[ROUNDS - 1];
        last.get(last.partition_point(|visit| visit.step < step))
    }

    /// Whether it is loaded from a new place in every iteration.
    pub fn is_streamed(&self, atom: Atom) -> bool {
        self.origin(atom).is_some_and(|visit| visit.fresh)
    }

    /// Whether real data would change this value in every iteration, where ours repeats: it comes from a stream, or
    /// from a chase of pointers.
    pub fn follows_data(&self, form: &Form) -> bool {
        let loads_behind = |form: &Form| {
            self.search(form.atoms(), |atom| self.origin(atom).into_iter().flat_map(|visit| visit.address.atoms()))
        };
        let is_chased = |atom| self.origin(atom).is_some_and(|visit| loads_behind(&visit.address).contains(&atom));
        loads_behind(form).into_iter().any(|atom| self.is_streamed(atom) || is_chased(atom))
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
        let (mut pending, mut seen, mut found) = (Vec::from_iter(atoms), FxHashSet::default(), Vec::new());
        while let Some(atom) = pending.pop() {
            match atom {
                _ if !seen.insert(atom) => {}
                Atom::Opaque(index) => pending.extend(self.opaques[index].inputs.iter().flat_map(Form::atoms)),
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
/// them so, and a step finds the same value in all the untouched memory that it loads.
struct Planned<'a> {
    steps: &'a [Step],
    trace: Trace,
    /// A step that is given the same inputs again gives the same atom.
    results: FxHashMap<(usize, Vec<Form>), Atom>,
}

impl Unknowns for Planned<'_> {
    fn follows(&self, file: RegisterFile) -> bool {
        matches!(file, RegisterFile::General | RegisterFile::Vector)
    }

    fn symbol(&mut self, name: &Name) -> Form {
        Form::of(self.trace.entry.symbols.intern(name))
    }

    fn loaded(&mut self, site: Site, _: &Form) -> Form {
        Form::of(Atom::Loaded(site.index))
    }

    fn computed(&mut self, site: Site, inputs: &[Form], _: usize) -> Form {
        self.opaque(site.index, inputs.to_vec(), site.instruction.bound)
    }

    /// Only zero is the same index whatever the width of the lanes, and that is what opaque values are fed.
    fn lanes(&mut self, site: Site, indices: Form) -> Form {
        self.opaque(site.index, vec![indices], ResultBound::Unknown)
    }
}

impl Planned<'_> {
    fn run(&mut self, machine: &mut Machine, round: usize, index: usize) {
        let step = &self.steps[index];
        let site = Site { index, instruction: &step.instruction };
        let fetched = machine.fetch(site, self);
        for (access, accessed) in step.instruction.memory.iter().zip(&fetched.accesses) {
            let base = access.address.base.map(|base| machine.register(base, site, self));
            self.trace.rounds[round].push(Visit {
                step: index,
                address: accessed.address.clone(),
                base: base.unwrap_or_default(),
                bytes: access.bytes.into(),
                loads: access.loads,
                stores: access.stores,
                fresh: accessed.is_fresh,
            });
        }
        if let Some(comparison) = step.compares {
            let sides = comparison.sides.map(|side| match side {
                Side::Number(number) => Form::number(number),
                Side::Place(place, factor) => Form::default().plus(factor, &machine.place(place, &fetched, site, self)),
            });
            self.trace.comparisons.entry(index).or_default().push(sides);
        }
        for &(place, value) in step.wants.iter().filter(|_| round == 0) {
            let form = machine.place(place, &fetched, site, self);
            self.trace.wants.push((form, value));
        }
        let result = machine.execute(site, &fetched, self);
        if let Some(result) = result.filter(|_| step.narrow) {
            self.trace.narrow.extend(result.atoms());
        }
    }

    fn opaque(&mut self, step: usize, inputs: Vec<Form>, bound: ResultBound) -> Form {
        let opaques = &mut self.trace.opaques;
        Form::of(*self.results.entry((step, inputs)).or_insert_with_key(|(_, inputs)| {
            opaques.push(Opaque { inputs: inputs.clone(), bound });
            Atom::Opaque(opaques.len() - 1)
        }))
    }
}
