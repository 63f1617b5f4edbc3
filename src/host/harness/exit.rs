//! Finds the input that sets a loop's trip count, so that the loop can keep its own exit test.
//!
//! The test compares two sums of inputs. If the gap between them changes by the same amount in each iteration, the
//! number of trips is linear in any input that is part of the gap. For `add $4, %rax; cmp %rdx, %rax; jb`, the gap
//! starts at `rax + 4 - rdx` and grows by 4, so the loop makes n trips if `rdx = rax + 4n`.
//!
//! Whether the last trip is the one in which the sides meet or the one after depends on the condition, and on its
//! width and sign. Rather than reason about those, both answers are tried on numbers.

use super::annotated::{Annotated, ExitTest};
use super::inputs::{Inputs, ORDINARY, Role};
use crate::dataflow::{Atom, LinearSum};

/// An index that starts further from zero than this would spread its array too far.
const MAX_INDEX: i64 = 1 << 24;
/// Stands in for the bases while they are not laid out. Like them, it is positive in 32 bits.
const SOME_BASE: i64 = super::DATA_ADDRESS as i64;

/// An exit test that the loop can keep.
pub struct Exit {
    /// The position of its branch in the body.
    pub branch: usize,
    pub control: TripControl,
}

/// The input that sets the trip count. The loop runs `trips` times if `atom` starts at `rest + per_trip × trips`.
#[derive(Clone, Debug)]
pub struct TripControl {
    pub atom: Atom,
    pub rest: LinearSum,
    pub per_trip: i64,
}

impl TripControl {
    pub fn value(&self, inputs: &Inputs, trips: u64) -> i64 {
        inputs.evaluate(&self.rest).wrapping_add(self.per_trip.wrapping_mul(trips as i64))
    }
}

/// `None` unless the two sides of the test approach each other at a constant rate. On success, the other inputs of the
/// test are fixed.
pub fn solve(test: ExitTest, annotated: &[Annotated], inputs: &mut Inputs, max_trips: u64) -> Option<Exit> {
    let trace = inputs.trace;
    let sides = trace.comparisons.get(&test.comparison)?;
    let rates = [0, 1].map(|side| sides[1][side].minus(&sides[0][side]));
    let is_steady = |pair: &[[LinearSum; 2]]| (0..2).all(|side| pair[1][side].minus(&pair[0][side]) == rates[side]);
    let involved: Vec<Atom> = sides[0].iter().chain(&rates).flat_map(LinearSum::atoms).collect();
    let is_data = |&atom: &Atom| matches!(atom, Atom::Opaque(_)) || trace.is_streamed(atom);
    if !sides.windows(2).all(is_steady) || involved.iter().any(is_data) {
        return None;
    }
    let gap = sides[0][0].minus(&sides[0][1]);
    let rate = inputs.evaluate(&rates[0].minus(&rates[1]));
    let bits = annotated[test.comparison].compares?.bits;
    let check = ExitCheck { test, bits, starts: &sides[0], rates: &rates, inputs };

    let mut candidates = Vec::new();
    for atom in gap.atoms() {
        let is_free = !matches!(atom, Atom::Symbol(_)) && rates.iter().all(|rate| rate.factor(atom) == 0);
        // Only this input is set anew for each run, so no other may follow from it.
        if gap.factor(atom).unsigned_abs() == 1 && is_free && !trace.entry.mentions(atom) {
            candidates.push(atom);
        }
    }
    // An input that no address uses is the best, as changing it moves no access.
    candidates.sort_by_key(|atom| inputs.roles.contains_key(atom));
    for atom in candidates {
        let sign = gap.factor(atom);
        let others = gap.clone().plus(-sign, &LinearSum::of(atom));
        // In the last trip, the gap is `sign × atom + others + rate × (trips - 1)`. That is solved for `atom`.
        for last_gap in [0, rate] {
            let rest = LinearSum::default().plus(sign, &LinearSum::number(last_gap.wrapping_add(rate)).minus(&others));
            let control = TripControl { atom, rest, per_trip: rate.wrapping_mul(-sign) };
            if [1, 2, max_trips].iter().all(|&trips| check.lasts(&control, trips)) {
                inputs.assign(involved, Role::Fixed(ORDINARY));
                return Some(Exit { branch: test.branch, control });
            }
        }
    }
    None
}

/// Evaluates an exit test on numbers, as the CPU would.
struct ExitCheck<'a> {
    test: ExitTest,
    bits: u32,
    /// The two sides in the first iteration, and what each iteration adds to them.
    starts: &'a [LinearSum; 2],
    rates: &'a [LinearSum; 2],
    inputs: &'a Inputs<'a>,
}

impl ExitCheck<'_> {
    /// Whether `control` makes the loop end after exactly `trips`, and leaves its addresses sound.
    fn lasts(&self, control: &TripControl, trips: u64) -> bool {
        let planned = |atom| match self.inputs.roles.get(&atom) {
            Some(Role::Pointer(_)) => SOME_BASE,
            _ => self.inputs.value(atom),
        };
        let last = trips as i64 - 1;
        let start = control.rest.evaluate(planned).wrapping_add(control.per_trip.wrapping_mul(last + 1));
        let value = |atom| if atom == control.atom { start } else { planned(atom) };
        let stays = |trip: i64| {
            let [left, right] = [0, 1].map(|side| {
                let moved = self.rates[side].evaluate(value).wrapping_mul(trip);
                self.starts[side].evaluate(value).wrapping_add(moved) << (64 - self.bits)
            });
            let order = if self.test.signed { left.cmp(&right) } else { (left as u64).cmp(&(right as u64)) };
            self.test.stays[(order as i8 + 1) as usize]
        };
        let never_wraps = (1..1 << 30).contains(&control.per_trip.unsigned_abs().saturating_mul(trips));
        let ends_then = !stays(last) && (last == 0 || stays(0) && stays(last - 1));
        never_wraps && ends_then && self.may_start_at(control, start)
    }

    fn may_start_at(&self, control: &TripControl, start: i64) -> bool {
        let trace = self.inputs.trace;
        match self.inputs.roles.get(&control.atom) {
            None => true,
            Some(Role::Index(_)) => {
                let keeps_alignment = start % control.per_trip == 0;
                let least = if trace.narrow.contains(&control.atom) { 0 } else { -MAX_INDEX };
                // A shorter run must be part of the longest, so the index has to walk, not just offset a walk.
                let walks = (0..2).any(|side| {
                    self.starts[side].factor(control.atom) != 0 && self.rates[side] != LinearSum::default()
                });
                walks && keeps_alignment && (least..MAX_INDEX).contains(&start)
            }
            Some(Role::Pointer(_) | Role::Fixed(_)) => false,
        }
    }
}
