//! Which instructions of two loops stand level with each other.

use similar::{Algorithm, capture_diff};

use crate::kernel::Loop;

/// The time of a comparison grows with the square of its length, so long loops are compared in windows of this many.
const WINDOW: usize = 600;

/// The statements of two loops in rows, with equal mnemonics level where the order allows.
pub fn align(loops: [&Loop; 2]) -> Vec<[Option<usize>; 2]> {
    let [old, new] = loops.map(|it| it.body.iter().map(|it| it.instruction.mnemonic.as_str()).collect::<Vec<_>>());
    let mut rows = Vec::new();
    let mut done = [0, 0];
    while done != [old.len(), new.len()] {
        let [old_window, new_window] =
            [done[0]..old.len().min(done[0] + WINDOW), done[1]..new.len().min(done[1] + WINDOW)];
        let is_last = old_window.end == old.len() && new_window.end == new.len();
        let mut found = Vec::new();
        for change in capture_diff(Algorithm::Myers, &old, old_window, &new, new_window) {
            let mut left = change.old_range();
            let mut right = change.new_range();
            while !left.is_empty() || !right.is_empty() {
                found.push([left.next(), right.next()]);
            }
        }
        // The end of a window is matched without what follows it, so the next window takes that part again.
        if !is_last {
            found.truncate(found.len().div_ceil(2));
        }
        for row in &found {
            for (count, index) in done.iter_mut().zip(row) {
                *count += usize::from(index.is_some());
            }
        }
        rows.append(&mut found);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::{Kernel, Selection};

    #[test]
    fn long_loops_stay_level_across_windows() {
        let mut random = fastrand::Rng::with_seed(1);
        let lines: Vec<&str> =
            (0..4 * WINDOW).map(|_| ["nop\n", "cld\n", "std\n", "cqto\n"][random.usize(..4)]).collect();
        let longer: String = lines.chunks(100).map(|run| run.concat() + "cltq\n").collect();
        let kernels = [lines.concat(), longer].map(|text| Kernel::parse(text, &Selection::default()));
        let loops = kernels.each_ref().map(|kernel| &kernel.loops[0]);
        let rows = align(loops);
        for (side, found) in loops.iter().enumerate() {
            assert!(rows.iter().filter_map(|row| row[side]).eq(0..found.body.len()));
        }
        assert_eq!(rows.len(), loops[1].body.len());
    }
}
