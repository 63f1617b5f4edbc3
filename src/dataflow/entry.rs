//! How a loop's inputs are related whenever an iteration starts.
//!
//! `invariants` gives each register as a sum over values that may be long gone: `rsi = a + 8m + 8` and `rdi = a + 8m`.
//! Here the simplest inputs become atoms of their own, and the others are restated with those: `rsi = rdi + 8`. An
//! input that is related to no other is not mentioned at all.

use super::basis::{Basis, complexity};
use super::dependencies::MemoryTrace;
use super::fingerprints::fingerprint;
use super::interpreter::{Machine, Site};
use super::invariants::Invariants;
use super::linear_sum::{Atom, LinearSum, Symbols};
use super::liveness::reads_of;
use crate::isa::{Isa, Location, Locations};
use crate::kernel::{Loop, Statement};

/// Every ISA's registers fit in this many locations.
const LOCATIONS: u8 = 128;

/// The sums are over [`Atom::Register`], [`Atom::Given`] and [`Atom::Symbol`].
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The registers that follow from other inputs.
    pub registers: Vec<(Location, LinearSum)>,
    pub slots: Vec<Spill>,
    /// The symbols that the loop names.
    pub symbols: Symbols,
    /// What each atom of the inputs stands for among those of `invariants`.
    origins: Vec<(Atom, LinearSum)>,
    isa: Option<Isa>,
}

/// Memory whose contents are related to other inputs: most often a spill.
#[derive(Clone, Debug)]
pub struct Spill {
    pub address: LinearSum,
    pub bytes: i64,
    pub value: LinearSum,
}

impl Entry {
    pub fn of(source: &Loop) -> Self {
        let approach = &source.approach;
        let mut entry = Self { isa: approach.isa, ..Self::default() };
        // A block's inputs are whatever its caller passes.
        if source.is_block {
            return entry;
        }
        let Some((routine, head)) = &approach.routine else { return entry };
        let invariants = routine.invariants.get_or_init(|| Invariants::of(routine));
        let Some((mut state, mut known)) = invariants.states.get(head).cloned() else { return entry };
        // The state says nothing of registers that are not `known`, nor of what is computed from those.
        let mut symbols = std::borrow::Cow::Borrowed(&invariants.symbols);
        for (index, instruction) in (routine.nodes.len()..).zip(&approach.preamble) {
            state.run(routine.isa, Site { index, instruction }, symbols.to_mut());
            if (instruction.inputs() - known).is_empty() {
                known |= instruction.outputs();
            } else {
                known = known - instruction.outputs();
            }
        }
        for Statement { instruction, .. } in &source.body {
            let accessed = instruction.memory.iter().filter_map(|access| access.address.symbol.as_ref());
            for name in accessed.chain(instruction.linear.iter().filter_map(|linear| linear.symbol.as_ref())) {
                entry.symbols.intern(name);
            }
        }
        let inputs = reads_of(&source.body);
        entry.restate(&state.machine, inputs & known, &symbols);
        entry
    }

    /// Each input either follows from those before it, or joins the basis as an atom of its own.
    fn restate(&mut self, machine: &Machine, inputs: Locations, symbols: &Symbols) {
        let mut basis = Basis::default();
        let mut registers: Vec<_> =
            (0..).map(Location).zip(&machine.registers).filter(|it| inputs.meets(it.0)).collect();
        registers.sort_by_key(|(_, value)| complexity(value));
        for (location, value) in registers {
            match self.in_terms_of(&basis, value, symbols) {
                Some(restated) => self.registers.push((location, restated)),
                None => self.add_to(&mut basis, value, Atom::Register(location), symbols),
            }
        }

        let mut cells: Vec<_> = machine.memory.cells().iter().filter(|(_, it)| it.is_whole && it.bytes <= 8).collect();
        cells.sort_by_key(|(_, cell)| complexity(&cell.value));
        for (number, (address, cell)) in cells.into_iter().enumerate() {
            let Some(address) = self.in_terms_of(&basis, address, symbols) else { continue };
            let value = self.in_terms_of(&basis, &cell.value, symbols).unwrap_or_else(|| {
                self.add_to(&mut basis, &cell.value, Atom::Given(number), symbols);
                LinearSum::of(Atom::Given(number))
            });
            self.slots.push(Spill { address, bytes: cell.bytes, value });
        }
    }

    /// The same sum, with the symbols numbered as this entry numbers them. One that the loop does not name becomes an
    /// unknown like any other: an offset from it says nothing, not even how the pointer is aligned.
    fn renumbered(&self, value: &LinearSum, symbols: &Symbols) -> LinearSum {
        value.substitute(|atom| match atom {
            Atom::Symbol(number) => {
                Some(LinearSum::of(self.symbols.find(symbols.name(number)).unwrap_or(Atom::Loaded(number))))
            }
            _ => None,
        })
    }

    /// `None` unless the value follows from the inputs in the basis, symbols and numbers.
    fn in_terms_of(&self, basis: &Basis, value: &LinearSum, symbols: &Symbols) -> Option<LinearSum> {
        let reduced = basis.reduce(&self.renumbered(value, symbols));
        let is_constant = reduced.rest.atoms().all(|atom| matches!(atom, Atom::Symbol(_)));
        is_constant.then(|| reduced.explained.plus(1, &reduced.rest))
    }

    fn add_to(&mut self, basis: &mut Basis, value: &LinearSum, name: Atom, symbols: &Symbols) {
        self.origins.push((name, value.clone()));
        let reduced = basis.reduce(&self.renumbered(value, symbols));
        basis.add(reduced, &LinearSum::of(name));
    }

    /// A sum over the inputs, in the terms of `invariants`, whose `symbols` are given. Any other atom, such as a pointer
    /// that the loop loads, becomes an [`Atom::Loaded`].
    pub(super) fn before_the_loop(&self, sum: &LinearSum, symbols: &Symbols) -> LinearSum {
        sum.substitute(|atom| {
            let known = match atom {
                Atom::Symbol(number) => self.symbols.get(number).and_then(|it| symbols.find(it)).map(LinearSum::of),
                _ => self.origins.iter().find(|(name, _)| *name == atom).map(|(_, value)| value.clone()),
            };
            known.or_else(|| Some(LinearSum::of(Atom::Loaded(fingerprint(&LinearSum::of(atom)) as usize))))
        })
    }

    /// A machine that is about to run the first iteration.
    pub fn machine(&self) -> Machine {
        let mut machine = Machine::new(self.isa, LOCATIONS);
        for (location, value) in &self.registers {
            machine.registers[usize::from(location.0)] = value.clone();
        }
        for slot in &self.slots {
            machine.memory.write(slot.address.clone(), slot.bytes, slot.value.clone());
        }
        machine
    }

    /// Only the relations that the loop's dependencies or alignments rest on. Whoever runs the loop is free to choose
    /// the other inputs, such as an end pointer, as suits them.
    pub fn essentials(mut self, body: &[Statement]) -> Self {
        if self.is_empty() {
            return self;
        }
        let behaviour = |entry: &Self| {
            let trace = MemoryTrace::of(body, entry);
            (trace.edges, Vec::from_iter(trace.streams.iter().map(|stream| stream.misalignment())))
        };
        let wanted = behaviour(&self);
        let unrelated = Self { isa: self.isa, ..Self::default() };
        if behaviour(&unrelated) == wanted {
            return unrelated;
        }
        // Later relations build on earlier ones, so they are tried first.
        for index in (0..self.slots.len()).rev() {
            let slot = self.slots.remove(index);
            if behaviour(&self) != wanted {
                self.slots.insert(index, slot);
            }
        }
        for index in (0..self.registers.len()).rev() {
            let register = self.registers.remove(index);
            if behaviour(&self) != wanted {
                self.registers.insert(index, register);
            }
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.registers.is_empty() && self.slots.is_empty()
    }

    /// Whether some relation is stated in terms of this atom.
    pub fn mentions(&self, atom: Atom) -> bool {
        let slots = self.slots.iter().flat_map(|slot| [&slot.address, &slot.value]);
        self.registers.iter().map(|(_, value)| value).chain(slots).any(|sum| sum.factor(atom) != 0)
    }
}
