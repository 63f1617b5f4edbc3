//! Makes a state just general enough to cover another, where paths meet.
//!
//! Every variable is a sum of atoms, and a state stands for all the values that those atoms could take:
//!
//! ```text
//!                    rdi       rsi           rcx
//! from above         a         a + 8         0
//! round the loop     a + 16    a + 24        1
//! difference         16        16            1
//! merged             a + 16m   a + 16m + 8   m
//! ```
//!
//! The simplest variable that differs, `rcx`, is freed: it becomes a new atom `m`. Those whose differences are multiples
//! of its difference are restated with `m`, and any other is freed too. When the loop comes round again with
//! `rcx = m + 1`, putting `m + 1` for `m` in the merged state gives just what arrives, so nothing changes. Each change
//! frees a variable or forgets a cell, so there can be only so many.

use rustc_hash::FxHashMap;

use super::basis::{Basis, complexity};
use super::form::{Atom, Form};
use super::interpreter::Machine;
use super::state::{Frame, State};
use crate::isa::{Isa, Location, Locations};

#[derive(Clone, PartialEq)]
enum Variable {
    Register(usize),
    Cell(Form),
}

impl Variable {
    fn of<'a>(&self, machine: &'a Machine) -> Option<&'a Form> {
        match self {
            Self::Register(location) => machine.registers.get(*location),
            Self::Cell(address) => machine.memory.cells.get(address).map(|cell| &cell.value),
        }
    }

    fn set(&self, machine: &mut Machine, value: Form) {
        match self {
            Self::Register(location) => machine.registers[*location] = value,
            Self::Cell(address) => {
                _ = machine.memory.cells.entry(address.clone()).and_modify(|cell| cell.value = value)
            }
        }
    }
}

/// A state that covers all that have arrived at one place.
pub struct Merged {
    pub state: State,
    /// The variables that have been freed here, by the number of their [`Atom::Given`].
    freed: FxHashMap<usize, Variable>,
}

impl Merged {
    pub fn new(first: State) -> Self {
        Self { state: first, freed: FxHashMap::default() }
    }

    /// Returns whether the state changed. Registers that are not `live` keep values that mean nothing. `atoms` counts
    /// the atoms that merging has made anywhere.
    pub fn cover(&mut self, arriving: &State, live: Locations, isa: Isa, atoms: &mut usize) -> bool {
        let Self { state, freed } = self;
        let before = (state.machine.memory.cells.len(), state.frame_is_exposed);
        let frames = [&state.machine, &arriving.machine].map(|machine| Frame::of(isa, machine));
        state.frame_is_exposed |= arriving.frame_is_exposed;
        state.machine.memory.cells.retain(|address, cell| {
            let other = arriving.machine.memory.cells.get(address);
            cell.is_whole && other.is_some_and(|other| other.is_whole && other.bytes == cell.bytes)
        });

        // How far each variable is from what the state predicts, once the freed ones take their arriving values.
        let arriving_value = |atom: Atom| match atom {
            Atom::Given(number) => freed.get(&number)?.of(&arriving.machine),
            _ => None,
        };
        let mut misses = Vec::new();
        let mut compare = |variable: &dyn Fn() -> Variable, old: &Form, new: &Form| {
            let is_as_predicted = match old.terms[..] {
                [(atom, 1)] if old.constant == 0 => arriving_value(atom).unwrap_or(old) == new,
                _ => old == new && old.atoms().all(|atom| arriving_value(atom).is_none()),
            };
            if !is_as_predicted {
                let miss = new.minus(&old.substitute(|atom| arriving_value(atom).cloned()));
                if miss != Form::default() {
                    let variable = variable();
                    let is_stack_pointer = variable == Variable::Register(isa.stack_pointer().0.into());
                    state.frame_is_exposed |= !is_stack_pointer && (frames[0].reaches(old) || frames[1].reaches(new));
                    misses.push((miss, old.clone(), variable));
                }
            }
        };
        for (location, old) in state.machine.registers.iter().enumerate() {
            if live.meets(Location(location as u8)) {
                compare(&|| Variable::Register(location), old, &arriving.machine.registers[location]);
            }
        }
        for (address, old) in &state.machine.memory.cells {
            compare(&|| Variable::Cell(address.clone()), &old.value, &arriving.machine.memory.cells[address].value);
        }
        let changed = !misses.is_empty() || before != (state.machine.memory.cells.len(), state.frame_is_exposed);

        misses.sort_by_key(|(miss, ..)| complexity(miss));
        let mut basis = Basis::default();
        for (miss, old, variable) in misses {
            let reduced = basis.reduce(&miss);
            if reduced.rest == Form::default() {
                variable.set(&mut state.machine, old.plus(1, &reduced.explained));
            } else {
                *atoms += 1;
                let atom = Atom::Given(*atoms);
                basis.add(reduced, &Form::of(atom).minus(&old));
                variable.set(&mut state.machine, Form::of(atom));
                freed.insert(*atoms, variable);
            }
        }
        changed
    }
}
