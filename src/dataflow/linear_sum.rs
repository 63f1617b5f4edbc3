//! Integers as linear sums of unknowns.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::isa::Location;
use crate::units::Name;

/// A value that the code does not compute linearly from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    /// The address of a symbol, by its number in [`Symbols`].
    Symbol(usize),
    /// What a register holds at the start.
    Register(Location),
    /// Any other value that is there at the start, such as that of a stack slot.
    Given(usize),
    /// What a load finds in memory that the code has not written.
    Loaded(usize),
    /// The result of an operation that is not linear.
    Opaque(usize),
}

/// Numbers the symbols in the order that they are met.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    names: Vec<Name>,
    numbers: FxHashMap<Name, usize>,
}

impl Symbols {
    pub fn find(&self, name: &Name) -> Option<Atom> {
        self.numbers.get(name).copied().map(Atom::Symbol)
    }

    pub fn intern(&mut self, name: &Name) -> Atom {
        self.find(name).unwrap_or_else(|| {
            self.numbers.insert(name.clone(), self.names.len());
            self.names.push(name.clone());
            Atom::Symbol(self.names.len() - 1)
        })
    }

    pub fn get(&self, number: usize) -> Option<&Name> {
        self.names.get(number)
    }

    pub fn name(&self, number: usize) -> &Name {
        &self.names[number]
    }
}

/// Sorted by atom, with no zero factor.
pub type Terms<A = Atom> = SmallVec<[(A, i64); 2]>;

/// `constant + Σ factor × atom`, wrapping.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinearSum<A = Atom> {
    pub terms: Terms<A>,
    pub constant: i64,
}

/// Forms are copied all the time, and a derived `clone` would go through the terms one by one.
impl<A: Copy> Clone for LinearSum<A> {
    fn clone(&self) -> Self {
        Self { terms: Terms::from_slice(&self.terms), constant: self.constant }
    }
}

impl<A> Default for LinearSum<A> {
    fn default() -> Self {
        Self { terms: Terms::new(), constant: 0 }
    }
}

impl<A: Copy + Ord> LinearSum<A> {
    pub fn number(constant: i64) -> Self {
        Self { terms: Terms::new(), constant }
    }

    pub fn of(atom: A) -> Self {
        Self { terms: Terms::from_slice(&[(atom, 1)]), constant: 0 }
    }

    /// `self + factor × other`
    pub fn plus(mut self, factor: i64, other: &Self) -> Self {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(factor));
        for &(atom, own) in &other.terms {
            let added = own.wrapping_mul(factor);
            match self.terms.binary_search_by_key(&atom, |term| term.0) {
                Ok(at) if self.terms[at].1.wrapping_add(added) == 0 => _ = self.terms.remove(at),
                Ok(at) => self.terms[at].1 = self.terms[at].1.wrapping_add(added),
                Err(at) if added != 0 => self.terms.insert(at, (atom, added)),
                Err(_) => {}
            }
        }
        self
    }

    pub fn offset(mut self, bytes: i64) -> Self {
        self.constant = self.constant.wrapping_add(bytes);
        self
    }

    pub fn as_number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// The same sum, with each atom replaced by the value that `replacement` gives for it, if any.
    pub fn substitute(&self, mut replacement: impl FnMut(A) -> Option<Self>) -> Self {
        let mut sum = Self::number(self.constant);
        for &(atom, factor) in &self.terms {
            sum = sum.plus(factor, &replacement(atom).unwrap_or_else(|| Self::of(atom)));
        }
        sum
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.clone().plus(-1, other)
    }

    pub fn atoms(&self) -> impl Iterator<Item = A> {
        self.terms.iter().map(|term| term.0)
    }

    pub fn factor(&self, atom: A) -> i64 {
        self.terms.iter().find(|term| term.0 == atom).map_or(0, |term| term.1)
    }

    pub fn evaluate(&self, value: impl Fn(A) -> i64) -> i64 {
        self.terms.iter().fold(self.constant, |sum, &(atom, factor)| sum.wrapping_add(value(atom).wrapping_mul(factor)))
    }
}
