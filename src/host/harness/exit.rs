//! Finds the input that sets a loop's trip count, so that the loop can keep its own exit test.

use super::inputs::{Inputs, ORDINARY, Role};
use super::step::{Step, Test};
use crate::dataflow::{Atom, Form};

/// An index that starts further from zero than this would spread its array too far.
const MAX_INDEX: i64 = 1 << 24;
/// Stands in for the bases while they are not laid out. Like them, it is positive in 32 bits.
const SOME_BASE: i64 = super::DATA_ADDRESS as i64;

/// The loop runs `trips` times if `atom` starts at `rest + per_trip × trips`.
#[derive(Clone, Debug)]
pub struct Knob {
    pub atom: Atom,
    pub rest: Form,
    pub per_trip: i64,
}

impl Knob {
    pub fn value(&self, inputs: &Inputs, trips: u64) -> i64 {
        inputs.evaluate(&self.rest).wrapping_add(self.per_trip.wrapping_mul(trips as i64))
    }
}

/// `None` unless the two sides of the test approach each other at a constant rate. On success, the other inputs of the
/// test are fixed.
pub fn solve(test: Test, steps: &[Step], inputs: &mut Inputs, max_trips: u64) -> Option<Knob> {
    let trace = inputs.trace;
    let sides = trace.comparisons.get(&test.comparison)?;
    let rates = [0, 1].map(|side| sides[1][side].minus(&sides[0][side]));
    let is_steady = |pair: &[[Form; 2]]| (0..2).all(|side| pair[1][side].minus(&pair[0][side]) == rates[side]);
    let involved: Vec<Atom> = sides[0].iter().chain(&rates).flat_map(Form::atoms).collect();
    let is_data = |&atom: &Atom| matches!(atom, Atom::Opaque(_)) || trace.is_streamed(atom);
    if !sides.windows(2).all(is_steady) || involved.iter().any(is_data) {
        return None;
    }
    let (gap, closing) = (sides[0][0].minus(&sides[0][1]), rates[0].minus(&rates[1]));
    let rate = inputs.evaluate(&closing);
    let bits = steps[test.comparison].compares?.bits;
    let race = Race { test, bits, starts: &sides[0], rates: &rates, inputs };

    let is_free = |atom: &Atom| !matches!(atom, Atom::Symbol(_)) && rates.iter().all(|rate| rate.factor(*atom) == 0);
    let mut candidates: Vec<Atom> = gap.atoms().filter(|&atom| gap.factor(atom).unsigned_abs() == 1).collect();
    // Only the knob itself is set anew for each run, so nothing may follow from it.
    candidates.retain(|atom| is_free(atom) && !trace.entry.mentions(*atom));
    candidates.sort_by_key(|atom| inputs.roles.contains_key(atom));
    // The last trip is the one in which the sides meet, or the one after.
    let knobs = candidates.into_iter().flat_map(|atom| [(atom, 0), (atom, rate)]).map(|(atom, last_gap)| {
        let sign = gap.factor(atom);
        let others = gap.clone().plus(-sign, &Form::of(atom));
        let rest = Form::default().plus(sign, &Form::number(last_gap.wrapping_add(rate)).minus(&others));
        Knob { atom, rest, per_trip: rate.wrapping_mul(-sign) }
    });
    let knob = knobs.into_iter().find(|knob| [1, 2, max_trips].iter().all(|&trips| race.lasts(knob, trips)))?;
    inputs.assign(involved, Role::Fixed(ORDINARY));
    Some(knob)
}

struct Race<'a> {
    test: Test,
    bits: u32,
    starts: &'a [Form; 2],
    rates: &'a [Form; 2],
    inputs: &'a Inputs<'a>,
}

impl Race<'_> {
    /// Whether the knob makes the loop end after exactly `trips`, and leaves its addresses sound.
    fn lasts(&self, knob: &Knob, trips: u64) -> bool {
        let planned = |atom| match self.inputs.roles.get(&atom) {
            Some(Role::Pointer(_)) => SOME_BASE,
            _ => self.inputs.value(atom),
        };
        let last = trips as i64 - 1;
        let start = knob.rest.evaluate(planned).wrapping_add(knob.per_trip.wrapping_mul(last + 1));
        let value = |atom| if atom == knob.atom { start } else { planned(atom) };
        let stays = |trip: i64| {
            let [left, right] = [0, 1].map(|side| {
                let moved = self.rates[side].evaluate(value).wrapping_mul(trip);
                self.starts[side].evaluate(value).wrapping_add(moved) << (64 - self.bits)
            });
            let order = if self.test.signed { left.cmp(&right) } else { (left as u64).cmp(&(right as u64)) };
            self.test.stays[(order as i8 + 1) as usize]
        };
        let never_wraps = (1..1 << 30).contains(&knob.per_trip.unsigned_abs().saturating_mul(trips));
        let ends_then = !stays(last) && (last == 0 || stays(0) && stays(last - 1));
        never_wraps && ends_then && self.may_start_at(knob, start)
    }

    fn may_start_at(&self, knob: &Knob, start: i64) -> bool {
        let trace = self.inputs.trace;
        match self.inputs.roles.get(&knob.atom) {
            None => true,
            Some(Role::Index(_)) => {
                let keeps_alignment = start % knob.per_trip == 0;
                let least = if trace.narrow.contains(&knob.atom) { 0 } else { -MAX_INDEX };
                // A shorter run must be part of the longest, so the index has to walk, not just offset a walk.
                let walks =
                    (0..2).any(|side| self.starts[side].factor(knob.atom) != 0 && self.rates[side] != Form::default());
                walks && keeps_alignment && (least..MAX_INDEX).contains(&start)
            }
            Some(Role::Pointer(_) | Role::Fixed(_)) => false,
        }
    }
}
