//! Gaussian elimination over the integers: is this sum a combination of those seen before?

use super::linear_sum::{Atom, LinearSum};

/// Sums, each with a meaning that is another sum. A combination of the sums means that combination of the meanings.
///
/// Only exact multiples are taken away, so a combination may be missed, but one that is found is right.
#[derive(Default)]
pub struct Basis {
    rows: Vec<Row>,
}

struct Row {
    sum: LinearSum,
    meaning: LinearSum,
}

/// A sum in two parts: the meaning of all that the basis accounts for, and what is left over.
pub struct Reduced {
    pub explained: LinearSum,
    pub rest: LinearSum,
}

impl Basis {
    pub fn reduce(&self, sum: &LinearSum) -> Reduced {
        let mut explained = LinearSum::default();
        let mut rest = sum.clone();
        for row in &self.rows {
            // Symbols sort first, so the last term is an unknown if the row has any.
            let (own, other) = match row.sum.terms.last() {
                Some(&(atom, factor)) => (factor, rest.factor(atom)),
                None => (row.sum.constant, rest.constant),
            };
            if other != 0 && other.checked_rem(own) == Some(0) {
                rest = rest.plus((other / own).wrapping_neg(), &row.sum);
                explained = explained.plus(other / own, &row.meaning);
            }
        }
        Reduced { explained, rest }
    }

    /// Adds the sum that `reduced` was made from.
    pub fn add(&mut self, reduced: Reduced, meaning: &LinearSum) {
        self.rows.push(Row { sum: reduced.rest, meaning: meaning.minus(&reduced.explained) });
    }
}

/// The order in which to add sums: simple ones first, since `8n` is a multiple of `n` and not the other way round.
pub fn complexity(sum: &LinearSum) -> impl Ord + use<> {
    let unknowns = sum.terms.iter().filter(|(atom, _)| !matches!(atom, Atom::Symbol(_)));
    let largest_factor = unknowns.clone().map(|(_, factor)| factor.unsigned_abs()).max();
    (unknowns.count(), largest_factor, sum.terms.len(), sum.constant.unsigned_abs())
}
