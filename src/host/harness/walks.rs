//! Where each access goes in any iteration, and for how many iterations that stays within the L1 cache.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::inputs::{Inputs, LINE_BYTES};
use super::trace::{ROUNDS, Visit};
use crate::dataflow::{Atom, Form};
use crate::isa::ResultBound;

/// Lines that differ in their low 12 address bits.
pub const SETS: i64 = 64;
/// Three quarters of the smallest L1 in use, 32 KiB in 8 ways, which leaves room for prefetches and our own data.
const WAYS: usize = 6;
const BUDGET_LINES: usize = WAYS * SETS as usize;
const L1_LINES: usize = 8 * SETS as usize;
pub const MIN_ITERATIONS: u64 = 8;
const MAX_WALK: u64 = 4096;
/// For a loop that stays in one place.
const MAX_ITERATIONS: u64 = 1 << 20;
/// Set aside for an index of which we know nothing.
const UNKNOWN_REACH: i64 = 1 << 18;
const SMALL_TABLE_BYTES: i64 = 16 << 10;

/// One access of the loop body, over all iterations.
pub struct Walk<'a> {
    visits: [&'a Visit; ROUNDS],
    /// The array, if it has one, and the address with the bases as they are now.
    spots: [(Option<usize>, i64); ROUNDS],
    /// How far it moves in two iterations, so that pointers may take turns.
    pub double_step: i64,
    /// How many bytes past the address its opaque parts may take it.
    pub reach: i64,
    /// Where it goes next depends on data.
    pub wanders: bool,
    /// It wanders, and not just within a small table.
    pub strays: bool,
}

pub struct Spot<'a> {
    pub visit: &'a Visit,
    pub array: usize,
    pub address: i64,
}

impl Spot<'_> {
    pub fn lines(&self) -> RangeInclusive<i64> {
        let last = self.address.saturating_add(self.visit.bytes.max(1) - 1);
        self.address.div_euclid(LINE_BYTES)..=last.div_euclid(LINE_BYTES)
    }
}

impl<'a> Walk<'a> {
    pub fn all(inputs: &Inputs<'a>) -> Vec<Self> {
        let rounds = &inputs.trace.rounds;
        (0..rounds[0].len()).map(|index| Self::new(rounds.each_ref().map(|round| &round[index]), inputs)).collect()
    }

    fn new(visits: [&'a Visit; ROUNDS], inputs: &Inputs) -> Self {
        let spots = visits.map(|visit| (inputs.array_of(&visit.address), inputs.evaluate(&visit.address)));
        let [.., a, b, c, d] = spots;
        let is_steady = (a.0, b.0) == (c.0, d.0) && c.1.wrapping_sub(a.1) == d.1.wrapping_sub(b.1);
        let double_step = if is_steady { d.1.wrapping_sub(b.1) } else { 0 };
        let [.., earlier, _, last] = visits.map(|visit| &visit.address);
        let reach = if is_steady { reach(last, inputs).max(reach(&visits[0].address, inputs)) } else { UNKNOWN_REACH };
        let is_indirect = last.atoms().any(|atom| inputs.trace.is_streamed(atom));
        let is_computed = last.minus(earlier).atoms().any(|atom| matches!(atom, Atom::Opaque(_)));
        let wanders = is_computed || !is_steady || inputs.trace.follows_data(last);
        Self { visits, spots, double_step, reach, wanders, strays: is_indirect || wanders && reach > SMALL_TABLE_BYTES }
    }

    pub fn first(&self) -> &'a Visit {
        self.visits[0]
    }

    /// `None` for an address without a pointer, which is left to fault.
    pub fn at(&self, iteration: u64) -> Option<Spot<'a>> {
        let pairs_beyond = iteration.saturating_sub(ROUNDS as u64 - 2) / 2;
        let round = (iteration - 2 * pairs_beyond) as usize;
        let (array, address) = self.spots[round];
        let address = address.wrapping_add(self.double_step.wrapping_mul(pairs_beyond as i64));
        Some(Spot { visit: self.visits[round], array: array?, address })
    }

    /// Every place that it visits in so many iterations, in order.
    pub fn spots(&self, iterations: u64) -> impl DoubleEndedIterator<Item = Spot<'a>> {
        let distinct = if self.double_step == 0 { ROUNDS as u64 } else { iterations };
        (0..distinct).filter_map(|iteration| self.at(iteration))
    }
}

fn reach(address: &Form, inputs: &Inputs) -> i64 {
    let of_term = |&(atom, factor): &(Atom, i64)| match atom {
        Atom::Opaque(index) => match inputs.trace.opaques[index].bound {
            ResultBound::AtMost(most) => most.saturating_mul(factor.unsigned_abs()).min(UNKNOWN_REACH as u64) as i64,
            ResultBound::NearAnInput | ResultBound::Unknown => UNKNOWN_REACH,
        },
        _ => 0,
    };
    address.terms.iter().map(of_term).sum()
}

pub struct Fit {
    pub iterations: u64,
    /// Even the fewest iterations that can be timed do not fit.
    pub overflows: bool,
}

pub fn fit(walks: &[Walk]) -> Fit {
    let moves = walks.iter().any(|walk| walk.double_step != 0);
    let mut lines = FxHashSet::default();
    let mut in_set: FxHashMap<(usize, i64), usize> = FxHashMap::default();
    let (mut fullest, mut overflows) = (0, false);
    for iteration in 0..if moves { MAX_WALK } else { MIN_ITERATIONS } {
        for spot in walks.iter().filter_map(|walk| walk.at(iteration)) {
            for line in spot.lines().filter(|&line| lines.insert((spot.array, line))) {
                let count = in_set.entry((spot.array, line.rem_euclid(SETS))).or_default();
                *count += 1;
                fullest = fullest.max(*count);
            }
        }
        if iteration < MIN_ITERATIONS {
            overflows = lines.len() > L1_LINES || fullest > WAYS + 1;
        } else if lines.len() > BUDGET_LINES || fullest > WAYS {
            return Fit { iterations: iteration, overflows };
        }
    }
    // An address that is computed from a counter may creep out of the room that was set aside for it.
    let may_creep = walks.iter().any(|walk| walk.strays);
    Fit { iterations: if moves || may_creep { MAX_WALK } else { MAX_ITERATIONS }, overflows }
}
