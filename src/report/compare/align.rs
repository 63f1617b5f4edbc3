//! Which instructions of two loops stand level with each other.

use similar::{Algorithm, capture_diff_slices};

use crate::kernel::Loop;

/// The statements of two loops in rows, with equal mnemonics level where the order allows.
pub fn align(loops: [&Loop; 2]) -> Vec<[Option<usize>; 2]> {
    let [old, new] = loops.map(|it| it.body.iter().map(|it| it.instruction.mnemonic.as_str()).collect::<Vec<_>>());
    let mut rows = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let mut left = change.old_range();
        let mut right = change.new_range();
        while !left.is_empty() || !right.is_empty() {
            rows.push([left.next(), right.next()]);
        }
    }
    rows
}
