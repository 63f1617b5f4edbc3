//! Everything about a run that holds for any ISA: the inputs' values, the arena, and how the loop ends.

use rustc_hash::FxHashSet;

use super::annotated::{Annotated, ExitTest};
use super::exit::{self, Exit};
use super::inputs::{Inputs, LINE_BYTES, Role};
use super::layout::{self, InputCell, MAX_ARENA_BYTES};
use super::trace::{TRACED_ITERATIONS, Trace};
use super::walks::{self, Fit, MIN_ITERATIONS, PlacedAccess, Walk};
use crate::dataflow::Atom;
use crate::host::arrays::Arrays;
use crate::host::{Doubt, Failure, FailureCause, Note};

pub struct Environment<'a> {
    pub inputs: Inputs<'a>,
    /// How the loop ends, if its own test can be kept.
    pub exit: Option<Exit>,
    pub max_iterations: u64,
    pub data: Vec<u8>,
    /// Cells that every run must set first.
    pub cells: Vec<InputCell>,
    /// The arrays, if they are beyond L1. `data` is then the reserved page alone.
    pub arrays: Option<Arrays>,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<Note>,
}

impl<'a> Environment<'a> {
    /// `tests` are tried in order. Memory that is only data is filled with `pattern`.
    pub fn new(annotated: &[Annotated], trace: &'a Trace, tests: &[ExitTest], pattern: u64) -> Result<Self, Failure> {
        Self::lasting(None, annotated, trace, tests, pattern)
    }

    /// The same with room for so many iterations, or else for as many as fit in the L1 cache.
    pub fn lasting(
        iterations: Option<u64>,
        annotated: &[Annotated],
        trace: &'a Trace,
        tests: &[ExitTest],
        pattern: u64,
    ) -> Result<Self, Failure> {
        let mut inputs = Inputs::choose(trace);
        let walks = Walk::all(&inputs);
        let fit = match iterations {
            Some(iterations) => Fit { iterations, overflows: false },
            None => walks::fit(&walks),
        };
        let exit = tests.iter().find_map(|&test| exit::solve(test, annotated, &mut inputs, fit.iterations));
        if let Some(Exit { control, .. }) = &exit {
            // The arrays must hold the longest run.
            inputs.roles.insert(control.atom, Role::Fixed(control.value(&inputs, fit.iterations)));
        }
        let mut extents = Vec::new();
        for walk in Walk::all(&inputs) {
            extents.extend(walk.extents(fit.iterations, |_| -walk.reach..walk.reach));
        }
        let size = layout::place(&mut inputs, annotated, &extents, MAX_ARENA_BYTES)
            .ok_or(FailureCause::TooMuchMemory { limit_bytes: MAX_ARENA_BYTES })?;
        let (data, mut cells) = layout::fill(&inputs, fit.iterations, size, pattern);
        if let Some(Exit { control, .. }) = &exit
            && let Atom::Loaded(position) = control.atom
        {
            // The trip count is set in memory. Each run writes it there, whether or not the loop overwrites it.
            cells.retain(|cell| cell.atom != Some(control.atom));
            for PlacedAccess { access, address, .. } in Walk::all(&inputs).iter().filter_map(|walk| walk.at(0)) {
                if access.position == position && access.fresh {
                    cells.push(InputCell { atom: Some(control.atom), address, bytes: access.bytes, value: 0 });
                }
            }
        }

        let mut doubts = Vec::from_iter(address_doubt(&walks, annotated));
        if fit.overflows {
            doubts.push(Doubt::ExceedsL1(MIN_ITERATIONS));
        }
        let mut notes = Vec::new();
        if !trace.entry.is_empty() {
            notes.push(Note::RelatedInputs);
        }
        if !inputs.strides.is_empty() {
            notes.push(Note::ChosenStrides(LINE_BYTES));
        }
        if inputs.roles.iter().any(|role| matches!(role, (Atom::Loaded(_), Role::Pointer(_)))) {
            notes.push(Note::LoadedPointers);
        }
        Ok(Self { inputs, exit, max_iterations: fit.iterations, data, cells, arrays: None, doubts, notes })
    }
}

/// We doubt an address that may leave the cache, and a store that may or may not feed a load.
pub fn address_doubt(walks: &[Walk], annotated: &[Annotated]) -> Option<Doubt> {
    let array = |walk: &Walk| walk.at(TRACED_ITERATIONS as u64).map(|placed| placed.array);
    let loaded: FxHashSet<_> = walks.iter().filter(|walk| walk.first().loads).map(array).collect();
    let may_feed = |walk: &Walk| walk.wanders && walk.first().stores && loaded.contains(&array(walk));
    let doubted = walks.iter().filter(|walk| walk.strays || may_feed(walk));
    let lines: Vec<_> = doubted.map(|walk| annotated[walk.first().position].line).collect();
    if lines.is_empty() { None } else { Some(Doubt::DataDependentAddress(lines)) }
}
