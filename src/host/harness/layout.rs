//! Places the arrays in the arena, and fills them.

use rustc_hash::FxHashSet;

use super::DATA_ADDRESS;
use super::inputs::{Inputs, LINE_BYTES};
use super::step::Step;
use super::trace::ROUNDS;
use super::walks::{SETS, Walk};
use crate::dataflow::Atom;

const PAGE_BYTES: i64 = SETS * LINE_BYTES;
/// The start of the arena is the back end's own.
pub const RESERVED_BYTES: i64 = PAGE_BYTES;
pub const MAX_ARENA_BYTES: i64 = 64 << 20;
/// Around each array, for what we round off: string instructions, pointers that are aligned down.
const MARGIN_BYTES: i64 = 4 * LINE_BYTES;

/// Memory that the loop reads as a pointer, an index or a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The input that it holds, unless its value follows from others.
    pub atom: Option<Atom>,
    pub address: i64,
    pub bytes: i64,
    /// Repeated if the cell is wider.
    pub value: i64,
}

/// An array's first accesses, by their low 12 address bits.
struct Touch {
    set: i64,
    stores: bool,
    direction: i64,
}

/// Sets the bases, and returns the size of the arena; `None` if that would be too large.
pub fn place(inputs: &mut Inputs, steps: &[Step], iterations: u64) -> Option<usize> {
    let walks = Walk::all(inputs);
    let mut placed: Vec<Touch> = Vec::new();
    let mut end = RESERVED_BYTES;
    for array in 0..inputs.bases.len() {
        let (mut low, mut high, mut skew) = (i64::MAX, i64::MIN, None);
        let mut touches = FxHashSet::default();
        for walk in &walks {
            for spot in walk.spots(iterations).filter(|spot| spot.array == array) {
                low = low.min(spot.address.saturating_sub(walk.reach));
                high = high.max(spot.address.saturating_add(spot.visit.bytes + walk.reach));
            }
            for spot in walk.at(ROUNDS as u64).into_iter().filter(|spot| spot.array == array) {
                // Bases are on line boundaries, unless an instruction shows that this one is not.
                let past = skew.unwrap_or(0i64).wrapping_add(spot.address).rem_euclid(spot.visit.bytes.max(1));
                if steps[spot.visit.step].aligned {
                    skew = Some(skew.unwrap_or(0) - past);
                }
                touches.extend(
                    spot.lines().map(|line| (line.rem_euclid(SETS), spot.visit.stores, walk.double_step.signum())),
                );
            }
        }
        let size = high.checked_sub(low).filter(|size| (0..MAX_ARENA_BYTES).contains(size))?;
        let earliest = (end + MARGIN_BYTES).checked_sub(low)?.div_euclid(LINE_BYTES) + 2;
        let shifted = |line: i64| {
            touches.iter().map(move |&(set, stores, direction)| Touch {
                set: (set + line).rem_euclid(SETS),
                stores,
                direction,
            })
        };
        let cost = |&line: &i64| {
            shifted(line).map(|own| placed.iter().map(|other| clash(&own, other)).sum::<i64>()).sum::<i64>()
        };
        let line = (earliest..earliest + SETS).min_by_key(cost)?;
        placed.extend(shifted(line));
        let base = line.wrapping_mul(LINE_BYTES).wrapping_add(skew.unwrap_or(0));
        inputs.bases[array] = base.wrapping_add(DATA_ADDRESS as i64);
        end = base.wrapping_add(low) + size + MARGIN_BYTES;
    }
    (end < MAX_ARENA_BYTES).then(|| (end as usize).next_multiple_of(PAGE_BYTES as usize))
}

/// A load waits for a recent store that has the same low 12 address bits, so loads should not follow in the tracks of
/// stores. Failing that, accesses that stay in place should spread over the cache's sets.
fn clash(a: &Touch, b: &Touch) -> i64 {
    const SEVERE: i64 = 1 << 20;
    let (store, load) = if a.stores { (a, b) } else { (b, a) };
    let lead = ((store.set - load.set) * if store.direction < 0 { -1 } else { 1 }).rem_euclid(SETS);
    let walk_together = store.direction != 0 && store.direction == load.direction;
    match (store.stores && !load.stores, lead) {
        (true, 0) => SEVERE,
        (true, _) if walk_together => SEVERE / (1 + lead.min(4 * (SETS - lead))).pow(2),
        (_, 0) => SEVERE >> 10,
        _ => 0,
    }
}

/// The arena's contents, and the cells that the loop overwrites, which each run must set again.
pub fn fill(inputs: &Inputs, iterations: u64, size: usize, pattern: u64) -> (Vec<u8>, Vec<Cell>) {
    let walks = Walk::all(inputs);
    let mut data = pattern.to_le_bytes().repeat(size / 8);
    let words = |address: i64, bytes: i64| address / 8..=(address + bytes.max(1) - 1) / 8;
    let stores = walks.iter().filter(|walk| walk.first().stores).flat_map(|walk| walk.spots(iterations));
    let stored: FxHashSet<i64> = stores.flat_map(|spot| words(spot.address, spot.visit.bytes)).collect();
    let mut overwritten = Vec::new();
    // Where two loads meet, the earlier one has its way.
    for walk in walks.iter().rev() {
        let atom = Atom::Loaded(walk.first().step);
        if !inputs.roles.contains_key(&atom) {
            continue;
        }
        for spot in walk.spots(iterations).filter(|spot| spot.visit.fresh) {
            let cell =
                Cell { atom: Some(atom), address: spot.address, bytes: spot.visit.bytes, value: inputs.value(atom) };
            let start = (cell.address - DATA_ADDRESS as i64) as usize;
            let reach = if walk.double_step == 0 { walk.reach } else { 0 };
            for element in data[start..][..(cell.bytes + reach) as usize].chunks_mut(cell.bytes.min(8) as usize) {
                element.copy_from_slice(&cell.value.to_le_bytes()[..element.len()]);
            }
            if words(cell.address, cell.bytes).any(|word| stored.contains(&word)) && overwritten.last() != Some(&cell) {
                overwritten.push(cell);
            }
        }
    }
    for slot in &inputs.trace.entry.slots {
        let (address, value) = (inputs.evaluate(&slot.address), inputs.evaluate(&slot.value));
        // A slot is in the arena only if the loop goes there.
        if inputs.array_of(&slot.address).is_some()
            && (RESERVED_BYTES..size as i64 - 8).contains(&address.wrapping_sub(DATA_ADDRESS as i64))
        {
            overwritten.push(Cell { atom: None, address, bytes: slot.bytes, value });
        }
    }
    (data, overwritten)
}
