//! Everything about a run that holds for any ISA: the inputs' values, the arena, and how the loop ends.

use rustc_hash::FxHashSet;

use super::exit::{self, Knob};
use super::inputs::{Inputs, LINE_BYTES, Role};
use super::layout::{self, Cell, MAX_ARENA_BYTES};
use super::step::{Step, Test};
use super::trace::{ROUNDS, Trace};
use super::walks::{self, MIN_ITERATIONS, Walk};
use crate::dataflow::Atom;
use crate::host::{Doubt, Failure, FailureCause, Note};
use crate::units::Line;

pub struct Plan<'a> {
    pub inputs: Inputs<'a>,
    /// The branch that ends the loop and the input that says when, if the loop's own test can be kept.
    pub exit: Option<(usize, Knob)>,
    pub max_iterations: u64,
    pub data: Vec<u8>,
    /// Cells that every run must set first.
    pub cells: Vec<Cell>,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<Note>,
}

impl<'a> Plan<'a> {
    /// `tests` are tried in order. Memory that is only data is filled with `pattern`.
    pub fn new(steps: &[Step], trace: &'a Trace, tests: &[Test], pattern: u64) -> Result<Self, Failure> {
        let mut inputs = Inputs::choose(trace);
        let walks = Walk::all(&inputs);
        let fit = walks::fit(&walks);
        let solve = |&test: &Test| Some((test.branch, exit::solve(test, steps, &mut inputs, fit.iterations)?));
        let exit = tests.iter().find_map(solve);
        if let Some((_, knob)) = &exit {
            // The arrays must hold the longest run.
            inputs.roles.insert(knob.atom, Role::Fixed(knob.value(&inputs, fit.iterations)));
        }
        let size = layout::place(&mut inputs, steps, fit.iterations)
            .ok_or(FailureCause::TooMuchMemory { limit_bytes: MAX_ARENA_BYTES })?;
        let (data, mut cells) = layout::fill(&inputs, fit.iterations, size, pattern);
        if let Some((_, Knob { atom: atom @ Atom::Loaded(step), .. })) = exit {
            cells.retain(|cell| cell.atom != Some(atom));
            let spots = Walk::all(&inputs).into_iter().filter_map(|walk| walk.at(0));
            let own = spots.filter(|spot| spot.visit.step == step && spot.visit.fresh);
            cells.extend(own.map(|spot| Cell {
                atom: Some(atom),
                address: spot.address,
                bytes: spot.visit.bytes,
                value: 0,
            }));
        }

        let mut doubts = Vec::new();
        let doubted = doubtful_addresses(&walks, steps);
        if !doubted.is_empty() {
            doubts.push(Doubt::DataDependentAddress(doubted));
        }
        if fit.overflows {
            doubts.push(Doubt::ExceedsL1(MIN_ITERATIONS));
        }
        let mut notes = Vec::new();
        if !trace.entry.is_empty() {
            notes.push(Note::RelatedInputs);
        }
        if inputs.has_strides {
            notes.push(Note::ChosenStrides(LINE_BYTES));
        }
        if inputs.roles.iter().any(|role| matches!(role, (Atom::Loaded(_), Role::Pointer(_)))) {
            notes.push(Note::LoadedPointers);
        }
        Ok(Self { inputs, exit, max_iterations: fit.iterations, data, cells, doubts, notes })
    }
}

/// We doubt an address that may leave the cache, and a store that may or may not feed a load.
fn doubtful_addresses(walks: &[Walk], steps: &[Step]) -> Vec<Line> {
    let array = |walk: &Walk| walk.at(ROUNDS as u64).map(|spot| spot.array);
    let loaded: FxHashSet<_> = walks.iter().filter(|walk| walk.first().loads).map(array).collect();
    let may_feed = |walk: &Walk| walk.wanders && walk.first().stores && loaded.contains(&array(walk));
    let doubted = walks.iter().filter(|walk| walk.strays || may_feed(walk));
    doubted.map(|walk| steps[walk.first().step].line).collect()
}
