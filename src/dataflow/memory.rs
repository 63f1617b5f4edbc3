//! What memory is known to hold. Addresses with different terms are taken to be apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::SmallVec;

use super::linear_sum::LinearSum;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub bytes: i64,
    pub value: LinearSum,
    /// False for what is left of a value after a store into its middle or onto its end.
    pub is_whole: bool,
}

/// Cells by the address of their first byte. They never overlap.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Shared until one side changes, since `invariants` copies a state for every branch and most blocks store nothing.
    cells: Arc<BTreeMap<LinearSum, Cell>>,
}

pub enum Contents {
    Untouched,
    /// A value that starts at the address, and is at least as wide as the access.
    Value(LinearSum),
    /// The values that some of the bytes are a part of.
    Pieces(Vec<LinearSum>),
}

impl Memory {
    /// In the order of their addresses.
    pub fn cells(&self) -> &BTreeMap<LinearSum, Cell> {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut BTreeMap<LinearSum, Cell> {
        Arc::make_mut(&mut self.cells)
    }

    /// Forgets the cells that fail a test.
    pub fn retain(&mut self, keeps: impl Fn(&LinearSum, &Cell) -> bool) {
        if !self.cells.iter().all(|(address, cell)| keeps(address, cell)) {
            self.cells_mut().retain(|address, cell| keeps(address, cell));
        }
    }

    /// Forgets all but the whole cells that `other` has too, with the same size. Their values may differ.
    pub fn keep_common_cells(&mut self, other: &Self) {
        let is_match = |a: &Cell, b: &Cell| a.is_whole && b.is_whole && a.bytes == b.bytes;
        // Mostly both have just the same cells, which shows without a search.
        let mut pairs = self.cells.iter().zip(other.cells.iter());
        if self.cells.len() > other.cells.len()
            || !pairs.all(|(own, other)| own.0 == other.0 && is_match(own.1, other.1))
        {
            self.retain(|address, cell| other.cells.get(address).is_some_and(|other| is_match(cell, other)));
        }
    }

    /// The cells that share a byte with an access, last first.
    fn overlapping(&self, address: &LinearSum, bytes: i64) -> impl Iterator<Item = (&LinearSum, &Cell)> {
        let before_end = self.cells.range(..address.clone().offset(bytes)).rev();
        before_end.take_while(move |(start, cell)| {
            start.terms == address.terms && start.constant.saturating_add(cell.bytes) > address.constant
        })
    }

    pub fn read(&self, address: &LinearSum, bytes: i64) -> Contents {
        let mut pieces = Vec::new();
        for (start, cell) in self.overlapping(address, bytes) {
            if start.constant == address.constant && cell.bytes >= bytes && cell.is_whole {
                return Contents::Value(cell.value.clone());
            }
            pieces.push(cell.value.clone());
        }
        if pieces.is_empty() { Contents::Untouched } else { Contents::Pieces(pieces) }
    }

    pub fn write(&mut self, address: LinearSum, bytes: i64, value: LinearSum) {
        let hit: SmallVec<[LinearSum; 2]> = self.overlapping(&address, bytes).map(|(start, _)| start.clone()).collect();
        let cells = self.cells_mut();
        for start in hit {
            let Some(old) = cells.remove(&start) else { continue };
            let before = address.constant.wrapping_sub(start.constant);
            let after = old.bytes.wrapping_sub(before).wrapping_sub(bytes);
            for (start, bytes) in [(start, before), (address.clone().offset(bytes), after)] {
                if bytes > 0 {
                    cells.insert(start, Cell { bytes, value: old.value.clone(), is_whole: false });
                }
            }
        }
        cells.insert(address, Cell { bytes, value, is_whole: true });
    }
}
