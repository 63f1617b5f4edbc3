//! Which row of x86 code lies at an offset, where a listing has neither addresses nor bytes.
//!
//! Assembling a row gives its length, but not always: a jump has a short and a long form, padding hides its length, and
//! a zero may be a field that the linker has yet to fill in. So each row gets the set of offsets at which it may start,
//! and those are kept from which the rest of the function can be laid out with a row starting at every target:
//!
//! ```text
//! xor   %eax,%eax          starts at 0, and takes 2 bytes
//! nopl  0x0(%rax,%rax,1)   starts at 2, and takes 5 or 8; but 8 would cover the target at 7
//! add   $0x1,%eax          starts at 7
//! jne   <f+0x7>
//! ```
//!
//! A target is found only if exactly one row can start there.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::isa::Length;

/// With more starts than this for one row, nothing can be told about those after it.
const MOST_STARTS: usize = 64;
/// Compilers pad to a multiple of at least this.
const ALIGNMENT: u64 = 8;

/// Where the row with this index may end if it starts at `start`.
fn ends(rows: &[Length], index: usize, start: u64, targets: &BTreeSet<u64>) -> impl Iterator<Item = u64> {
    let is_padding = |index: usize| matches!(rows.get(index), Some(Length::Padding(_)));
    // Padding may end in a plain no-op, and nothing follows that of the function's end.
    let ends_in_nop = match rows.get(index + 1) {
        Some(Length::OneOf(lengths)) => lengths.iter().all(|&length| length <= 2),
        _ => false,
    };
    let aligns = is_padding(index) && !is_padding(index + 1) && index + 2 < rows.len();
    let is_aligned = move |end: u64| end.is_multiple_of(ALIGNMENT) || ends_in_nop && end % ALIGNMENT >= ALIGNMENT - 2;
    let next_target = targets.range(start + 1..).next().copied().unwrap_or(u64::MAX);
    let all = rows[index].at(start).into_iter().map(move |length| start + length);
    all.filter(move |&end| end <= next_target && (!aligns || is_aligned(end)))
}

/// The index of the row at each of `targets` for which only one is possible.
pub fn locate(rows: &[Length], targets: &BTreeSet<u64>) -> FxHashMap<u64, usize> {
    let last_target = targets.last().copied().unwrap_or(0);
    // Forwards: the offsets at which each row may start.
    let mut starts = vec![BTreeSet::from([0])];
    // What follows the last target tells nothing.
    while starts.len() <= rows.len() && starts[starts.len() - 1].first().is_some_and(|&first| first <= last_target) {
        let index = starts.len() - 1;
        let next = starts[index].iter().flat_map(|&start| ends(rows, index, start, targets));
        let next: BTreeSet<_> = next.map(|end| end.min(last_target + 1)).collect();
        if next.len() > MOST_STARTS {
            return FxHashMap::default();
        }
        starts.push(next);
        // Every start past the last target is as good as any other, and stays so.
        if starts[index].contains(&(last_target + 1)) {
            starts[index + 1].insert(last_target + 1);
        }
    }

    // Backwards: those of them from which the rest can be laid out.
    let mut candidates: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    let mut feasible = BTreeSet::from([last_target + 1]);
    for index in (0..starts.len() - 1).rev() {
        let leads_on = |start: u64| {
            start > last_target
                || ends(rows, index, start, targets).any(|end| feasible.contains(&end.min(last_target + 1)))
        };
        feasible = starts[index].iter().copied().filter(|&start| leads_on(start)).collect();
        for &target in feasible.intersection(targets) {
            candidates.entry(target).or_default().push(index);
        }
    }
    candidates.into_iter().filter(|(_, rows)| rows.len() == 1).map(|(target, rows)| (target, rows[0])).collect()
}

#[cfg(test)]
mod tests {
    use smallvec::smallvec;

    use super::*;
    use crate::kernel::listing::{row_of, scan};

    /// Tries every choice of lengths, and notes each row that some whole layout puts at a target.
    fn try_all(rows: &[Length], targets: &BTreeSet<u64>, starts: &mut Vec<u64>, found: &mut BTreeSet<(u64, usize)>) {
        let index = starts.len() - 1;
        let start = starts[starts.len() - 1];
        if targets.iter().all(|&target| target < start) {
            found.extend(targets.iter().map(|target| (*target, starts.iter().position(|it| it == target).unwrap())));
        } else if index < rows.len() {
            for end in ends(rows, index, start, targets) {
                starts.push(end);
                try_all(rows, targets, starts, found);
                starts.pop();
            }
        }
    }

    #[test]
    #[ignore = "needs glibc for x86-64 and llvm-objdump"]
    fn real_lengths_are_among_those_allowed() {
        let mut wrong = Vec::new();
        let mut rows = 0;
        for lister in ["objdump", "objdump -M intel", "llvm-objdump-22"] {
            let line = format!("{lister} -d $(gcc -print-file-name=libm.so.6)");
            let output = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
            let text = String::from_utf8(output.stdout).unwrap();
            let mut source = scan(&text).unwrap().unwrap();
            for (text, listed) in source.items.iter_mut().filter_map(row_of) {
                let text = listed.assembly.as_deref().unwrap_or(text);
                if !source
                    .reader
                    .isa()
                    .row_length(text, None, false, &source.reader)
                    .at(0)
                    .contains(&(listed.bytes.len() as u64))
                {
                    wrong.push(format!("{lister}: {text}"));
                }
                rows += 1;
            }
        }
        assert!(wrong.is_empty() && rows > 100_000, "{wrong:#?}");
    }

    #[test]
    fn targets_are_found_as_by_trying_every_layout() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut located = 0;
        for _ in 0..2000 {
            let targets: BTreeSet<_> = (0..random.usize(1..3)).map(|_| random.u64(..20)).collect();
            let mut row = |_| match random.u8(..6) {
                0 => Length::Padding(smallvec![3, 4, 7]),
                1 => Length::Jump { long: 6, target: None },
                2 => Length::OneOf(smallvec![2, 3, 5]),
                _ => Length::OneOf(smallvec![random.u64(1..5)]),
            };
            let rows: Vec<_> = (0..8).map(&mut row).collect();
            let mut all = BTreeSet::new();
            try_all(&rows, &targets, &mut vec![0], &mut all);
            let is_alone = |&(target, _): &(u64, usize)| all.iter().filter(|(other, _)| *other == target).count() == 1;
            let expected: FxHashMap<_, _> = all.iter().copied().filter(is_alone).collect();
            assert_eq!(locate(&rows, &targets), expected, "{rows:?} {targets:?}");
            located += expected.len();
        }
        assert!(located > 200, "{located}");
    }
}
