//! Places the arrays in the arena, and fills them.
//!
//! The arrays lie one after another, and each may be moved on by up to a page. That freedom is used against 4K
//! aliasing: a load waits for a recent store whose address has the same low 12 bits, although it reads other memory.
//! If `a[i]` is stored and `b[i]` loaded, and `b` starts one line before `a` in its page, every load has the low bits of
//! a store of a few iterations before. Each array gets the offset at which it `clash`es least with those before it.

use rustc_hash::FxHashSet;

use super::DATA_ADDRESS;
use super::annotated::Annotated;
use super::inputs::{Inputs, LINE_BYTES};
use super::trace::TRACED_ITERATIONS;
use super::walks::{Extent, SETS, Walk};
use crate::dataflow::Atom;
use crate::isa::Location;

const PAGE_BYTES: i64 = SETS * LINE_BYTES;
/// The start of the arena is the back end's own.
pub const RESERVED_BYTES: i64 = PAGE_BYTES;
pub const MAX_ARENA_BYTES: i64 = 64 << 20;
/// The room around each array, for accesses that we do not follow exactly, as when a pointer is aligned down.
const MARGIN_BYTES: i64 = 4 * LINE_BYTES;

/// Where in the reserved page a register is kept between runs that go on from each other. It is the last quarter.
pub fn saved_register(location: Location) -> i64 {
    RESERVED_BYTES * 3 / 4 + 8 * i64::from(location.0)
}

/// Memory that the loop reads as a pointer, an index or a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputCell {
    /// The input that it holds, unless its value follows from others.
    pub atom: Option<Atom>,
    pub address: i64,
    pub bytes: i64,
    /// In a cell of more than 8 bytes, the value is repeated.
    pub value: i64,
}

/// A cache set that an access uses once the loop is under way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Touch {
    set: i64,
    stores: bool,
    /// The sign of the access's stride.
    direction: i64,
}

impl Touch {
    fn moved(self, lines: i64) -> Self {
        Self { set: (self.set + lines).rem_euclid(SETS), ..self }
    }
}

/// What the loop does with one array, in offsets from its base.
struct Footprint {
    low: i64,
    high: i64,
    /// How far the base must be from a line boundary for the aligned accesses to be aligned.
    skew: i64,
    touches: FxHashSet<Touch>,
}

impl Footprint {
    fn of(array: usize, walks: &[Walk], annotated: &[Annotated], extents: &[Extent]) -> Self {
        let mut footprint = Self { low: i64::MAX, high: i64::MIN, skew: 0, touches: FxHashSet::default() };
        for extent in extents.iter().filter(|extent| extent.array == array) {
            footprint.low = footprint.low.min(extent.range.start);
            footprint.high = footprint.high.max(extent.range.end);
        }
        for walk in walks {
            let Some(placed) = walk.at(TRACED_ITERATIONS as u64).filter(|placed| placed.array == array) else {
                continue;
            };
            if annotated[placed.access.position].aligned {
                footprint.skew -= footprint.skew.wrapping_add(placed.address).rem_euclid(placed.access.bytes.max(1));
            }
            for line in placed.lines() {
                let direction = walk.double_step.signum();
                footprint.touches.insert(Touch { set: line.rem_euclid(SETS), stores: placed.access.stores, direction });
            }
        }
        footprint
    }

    /// How badly the array clashes with `others` if its base is at this line of the arena.
    fn clashes_at(&self, line: i64, others: &[Touch]) -> i64 {
        let mut total = 0;
        for own in &self.touches {
            for &other in others {
                total += clash(own.moved(line), other);
            }
        }
        total
    }
}

/// Sets the bases, and returns the size of the arena; `None` if that would reach `limit`.
pub fn place(inputs: &mut Inputs, annotated: &[Annotated], extents: &[Extent], limit: i64) -> Option<usize> {
    let walks = Walk::all(inputs);
    let mut touched: Vec<Touch> = Vec::new();
    let mut end = RESERVED_BYTES;
    let mut footprints = Vec::new();
    for array in (0..inputs.bases.len()).filter(|&array| extents.iter().any(|extent| extent.array == array)) {
        footprints.push((array, Footprint::of(array, &walks, annotated, extents)));
    }
    // Huge arrays go last, so that 32-bit addresses reach the others.
    footprints.sort_by_key(|(_, footprint)| footprint.high.saturating_sub(footprint.low) > MAX_ARENA_BYTES);
    for (array, footprint) in footprints {
        let size = footprint.high.checked_sub(footprint.low).filter(|size| (0..limit).contains(size))?;
        let earliest = (end + MARGIN_BYTES).checked_sub(footprint.low)?.div_euclid(LINE_BYTES) + 2;
        let line = (earliest..earliest + SETS).min_by_key(|&line| footprint.clashes_at(line, &touched))?;
        touched.extend(footprint.touches.iter().map(|touch| touch.moved(line)));
        let base = line.wrapping_mul(LINE_BYTES).wrapping_add(footprint.skew);
        inputs.bases[array] = base.wrapping_add(DATA_ADDRESS as i64);
        end = base.wrapping_add(footprint.low) + size + MARGIN_BYTES;
    }
    if end >= limit {
        return None;
    }
    Some((end as usize).next_multiple_of(PAGE_BYTES as usize))
}

/// A penalty for two accesses. It is severe where a load reaches the set of a store soon after that store. Other
/// accesses get a slight one for sharing a set, so that they spread over the cache.
fn clash(a: Touch, b: Touch) -> i64 {
    const SEVERE: i64 = 1 << 20;
    let (store, load) = if a.stores { (a, b) } else { (b, a) };
    let may_alias = store.stores && !load.stores;
    let forwards = if store.direction < 0 { -1 } else { 1 };
    // The number of lines by which the store is ahead of the load.
    let lead = ((store.set - load.set) * forwards).rem_euclid(SETS);
    if lead == 0 {
        return if may_alias { SEVERE } else { SEVERE >> 10 };
    }
    if may_alias && store.direction != 0 && store.direction == load.direction {
        // A store just behind the load does far less harm than one just ahead of it.
        let distance = lead.min(4 * (SETS - lead));
        return SEVERE / (1 + distance).pow(2);
    }
    0
}

/// The arena's contents, and the cells that the loop overwrites, which each run must set again.
pub fn fill(inputs: &Inputs, iterations: u64, size: usize, pattern: u64) -> (Vec<u8>, Vec<InputCell>) {
    let mut data = pattern.to_le_bytes().repeat(size / 8);
    let overwritten = place_inputs(inputs, iterations, &mut data);
    (data, overwritten)
}

/// Writes the pointers, indices and counts that the loop loads into the arena. Returns the cells that each run must set.
pub fn place_inputs(inputs: &Inputs, iterations: u64, data: &mut [u8]) -> Vec<InputCell> {
    let walks = Walk::all(inputs);
    let words = |address: i64, bytes: i64| address / 8..=(address + bytes.max(1) - 1) / 8;
    let stores = walks.iter().filter(|walk| walk.first().stores).flat_map(|walk| walk.places(iterations));
    let stored: FxHashSet<i64> = stores.flat_map(|placed| words(placed.address, placed.access.bytes)).collect();
    let mut overwritten = Vec::new();
    // The walks go backwards, so that where two loads read the same bytes, the earlier one gets its value.
    for walk in walks.iter().rev() {
        let atom = Atom::Loaded(walk.first().position);
        if !inputs.roles.contains_key(&atom) {
            continue;
        }
        for placed in walk.places(iterations).filter(|placed| placed.access.fresh) {
            let cell = InputCell {
                atom: Some(atom),
                address: placed.address,
                bytes: placed.access.bytes,
                value: inputs.value(atom),
            };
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
    overwritten.extend(slots(inputs, data.len()));
    overwritten
}

/// The cells whose values follow from other inputs, in an arena of `size` bytes.
pub fn slots(inputs: &Inputs, size: usize) -> Vec<InputCell> {
    let mut cells = Vec::new();
    for slot in &inputs.trace.entry.slots {
        let address = inputs.evaluate(&slot.address);
        let value = inputs.evaluate(&slot.value);
        // A slot is in the arena only if the loop goes there.
        if inputs.array_of(&slot.address).is_some()
            && (RESERVED_BYTES..size as i64 - 8).contains(&address.wrapping_sub(DATA_ADDRESS as i64))
        {
            cells.push(InputCell { atom: None, address, bytes: slot.bytes, value });
        }
    }
    cells
}
