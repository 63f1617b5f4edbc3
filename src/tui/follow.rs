//! Finds the loop and the row that the user was looking at in a new version of the file.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::kernel::Loop;

/// How many rows on each side tell apart rows with the same text.
const CONTEXT: usize = 8;

/// Compilers renumber labels, so the function and the instructions count for more than the label does. A scalar loop
/// that has been vectorised looks most like its own remainder, so the role and the source count for more again.
pub fn follow_loop(old: &[Loop], index: usize, new: &[Loop]) -> usize {
    let wanted = &old[index];
    let texts: HashSet<&str> = wanted.body.iter().map(|statement| statement.text.as_str()).collect();
    let quotes = quoted_lines(wanted);
    let likeness = |(position, candidate): &(usize, &Loop)| {
        let shared = candidate.body.iter().filter(|statement| texts.contains(statement.text.as_str())).count();
        let percent_shared = 100 * shared / candidate.body.len().max(wanted.body.len()).max(1);
        let label_bonus = if candidate.label == wanted.label { 50 } else { 0 };
        (
            candidate.function == wanted.function,
            candidate.is_lesser_copy() == wanted.is_lesser_copy(),
            quoted_lines(candidate).intersection(&quotes).count(),
            percent_shared + label_bonus,
            Reverse(position.abs_diff(index)),
        )
    };
    let found = new.iter().enumerate().max_by_key(likeness).map_or(0, |(position, _)| position);
    let before = new[..found].iter().rposition(|candidate| !candidate.is_lesser_copy());
    before.filter(|&before| takes_over(&new[before], wanted, old)).unwrap_or(found)
}

/// Whether `candidate` was just written, to do the work of `wanted` in larger steps and leave it only the tail.
fn takes_over(candidate: &Loop, wanted: &Loop, old: &[Loop]) -> bool {
    let quotes = quoted_lines(candidate);
    if candidate.function != wanted.function
        || candidate.body.len() <= wanted.body.len()
        || old.iter().any(|known| !quoted_lines(known).is_disjoint(&quotes))
    {
        return false;
    }
    let words = |found| {
        let words = quoted_lines(found).into_iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        words.filter(|word| word.starts_with(char::is_alphabetic)).collect::<HashSet<_>>()
    };
    let own = words(wanted);
    2 * own.intersection(&words(candidate)).count() > own.len()
}

/// The text of the source lines that a loop was compiled from. Unlike their numbers, it outlasts an edit further up.
fn quoted_lines(found: &Loop) -> HashSet<&str> {
    found.body.iter().filter_map(|statement| statement.source.as_ref()?.text.as_deref()).collect()
}

/// The row of `new` with the same text and the most similar neighbours; if it was itself changed, the row at the same
/// distance from the nearest unchanged one above.
pub fn follow_row<T: PartialEq>(old: &[T], index: usize, new: &[T]) -> usize {
    let find = |from: usize| {
        let likeness = |&to: &usize| {
            let above = old[..from].iter().rev().zip(new[..to].iter().rev()).take(CONTEXT);
            let below = old[from..].iter().zip(&new[to..]).take(CONTEXT);
            (above.chain(below).filter(|(a, b)| a == b).count(), Reverse(to.abs_diff(from)))
        };
        (0..new.len()).filter(|&to| Some(&new[to]) == old.get(from)).max_by_key(likeness)
    };
    let found = (0..=index.min(CONTEXT)).find_map(|above| Some(find(index - above)? + above));
    found.unwrap_or(index).min(new.len().saturating_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follow(old: &str, index: usize, new: &str) -> usize {
        follow_row(&old.split(' ').collect::<Vec<_>>(), index, &new.split(' ').collect::<Vec<_>>())
    }

    #[test]
    fn a_row_is_followed_through_edits() {
        assert_eq!(follow("a b c", 1, "x y a b c"), 3);
        assert_eq!(follow("a b c b d", 3, "x x a b c b d"), 5, "the second of two equal rows");
        assert_eq!(follow("a b c", 1, "x a B c"), 2, "the row itself changed");
        assert_eq!(follow("a b c", 2, "z"), 0);
    }

    #[test]
    fn a_loop_is_followed_when_labels_are_renumbered() {
        let named = |function: &str, label: &str| Loop {
            function: Some(function.into()),
            label: label.into(),
            ..Loop::default()
        };
        let new = [named("added", ".L2"), named("f", ".L3"), named("g", ".L4")];
        assert_eq!(follow_loop(&[named("f", ".L2"), named("g", ".L3")], 1, &new), 2);
    }
}
