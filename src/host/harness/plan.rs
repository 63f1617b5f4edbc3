//! Everything about a run that holds for any ISA: the inputs' values, the arena, and how the loop ends.

use rustc_hash::FxHashSet;

use super::exit::{self, Knob};
use super::inputs::{Inputs, LINE_BYTES, Role};
use super::layout::{self, Cell, MAX_ARENA_BYTES};
use super::step::{Step, Test};
use super::trace::{ROUNDS, Trace};
use super::walks::{self, MIN_ITERATIONS, Walk};
use crate::dataflow::Atom;
use crate::host::{Failure, Reason};
use crate::units::Line;

pub struct Plan<'a> {
    pub inputs: Inputs<'a>,
    /// The branch that ends the loop and the input that says when, if the loop's own test can be kept.
    pub exit: Option<(usize, Knob)>,
    pub max_iterations: u64,
    pub data: Vec<u8>,
    /// Cells that every run must set first.
    pub cells: Vec<Cell>,
    pub doubts: Vec<String>,
    pub notes: Vec<String>,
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
        let size = layout::place(&mut inputs, steps, fit.iterations).ok_or_else(|| {
            let message = format!("its addresses are spread over more than {} MiB", MAX_ARENA_BYTES >> 20);
            Failure::Unimplemented(Reason::new(message))
        })?;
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

        let mut doubts = Vec::from_iter(address_doubts(&walks, steps));
        if fit.overflows {
            doubts.push(format!("the data of even {MIN_ITERATIONS} iterations does not stay in the L1 cache"));
        }
        let mut notes = Vec::new();
        if !trace.entry.is_empty() {
            notes.push("pointers and strides were related as the code before the loop relates them".into());
        }
        if inputs.has_strides {
            notes.push(format!("strides that the loop is given were set to {LINE_BYTES} bytes"));
        }
        if inputs.roles.iter().any(|role| matches!(role, (Atom::Loaded(_), Role::Pointer(_)))) {
            notes.push("pointers that the loop loads were made to hit the L1 cache".into());
        }
        Ok(Self { inputs, exit, max_iterations: fit.iterations, data, cells, doubts, notes })
    }
}

/// We doubt an address that may leave the cache, and a store that may or may not feed a load.
fn address_doubts(walks: &[Walk], steps: &[Step]) -> Option<String> {
    let array = |walk: &Walk| walk.at(ROUNDS as u64).map(|spot| spot.array);
    let loaded: FxHashSet<_> = walks.iter().filter(|walk| walk.first().loads).map(array).collect();
    let may_feed = |walk: &Walk| walk.wanders && walk.first().stores && loaded.contains(&array(walk));
    let doubted = walks.iter().filter(|walk| walk.strays || may_feed(walk));
    about(doubted.map(|walk| steps[walk.first().step].line), "the address depends on values that we made up")
}

/// `line 3 and 2 more: {remark}`, or `None` if there is no line.
pub fn about(mut lines: impl Iterator<Item = Line>, remark: &str) -> Option<String> {
    let first = lines.next()?;
    Some(match lines.count() {
        0 => format!("line {first}: {remark}"),
        more => format!("line {first} and {more} more: {remark}"),
    })
}
