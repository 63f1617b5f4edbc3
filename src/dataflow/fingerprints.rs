//! Turns symbolic addresses into numbers.
//!
//! Each atom stands for a 64-bit number that looks random. Two addresses then differ by a small number exactly when they
//! do so symbolically, and unrelated bases land far apart, so that overlaps can be found with a hash table.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::interpreter::{Site, Unknowns};
use super::linear_sum::{Atom, LinearSum, Symbols};
use crate::isa::{Operand, RegisterFile};
use crate::kernel::Statement;
use crate::units::Name;

/// A number that looks random.
fn scramble(origin: impl Hash) -> u64 {
    // The finaliser of SplitMix64: the hash alone is too nearly linear for sums of its values to stay apart.
    let mut bits = FxBuildHasher.hash_one(origin).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The value of a sum if each atom is some multiple of the page size, as an array's base might be.
pub fn fingerprint(sum: &LinearSum) -> u64 {
    sum.evaluate(|atom| (scramble(atom) << 12) as i64) as u64
}

/// Names each unknown by what it was made from, so that computing it again gives the same atom.
pub struct Fingerprints<'a> {
    body: &'a [Statement],
    symbols: Symbols,
    /// How many arbitrary values there have been.
    arbitrary: usize,
}

impl<'a> Fingerprints<'a> {
    pub fn new(body: &'a [Statement], symbols: Symbols) -> Self {
        Self { body, symbols, arbitrary: 0 }
    }
}

impl Unknowns for Fingerprints<'_> {
    fn follows(&self, _: RegisterFile) -> bool {
        true
    }

    fn symbol(&mut self, name: &Name) -> LinearSum {
        LinearSum::of(self.symbols.intern(name))
    }

    fn loaded(&mut self, _: Site, address: &LinearSum) -> LinearSum {
        LinearSum::of(Atom::Loaded(scramble(fingerprint(address)) as usize))
    }

    /// The same operation on the same values gives the same result, wherever it stands.
    fn computed(&mut self, Site { index, instruction }: Site, inputs: &[LinearSum], result: usize) -> LinearSum {
        let values = inputs.iter().fold(0, |all, input| scramble((all, fingerprint(input))));
        // Operands hold neither symbols nor conditions, and do not tell `ah` from `al`. Only the text does.
        let hides_detail = |operand: &Operand| match operand {
            Operand::Register(register) => {
                register.bits == 8 && instruction.reads.iter().any(|it| it.register.name.ends_with('h'))
            }
            Operand::Immediate(value) => value.is_none(),
            Operand::Label | Operand::Keyword(_) => true,
            _ => inputs.is_empty(),
        };
        let text = instruction.operands.iter().any(hides_detail).then_some(&self.body[index].text);
        let origin = (&instruction.mnemonic, &instruction.operands, text, values, result);
        LinearSum::of(Atom::Opaque(scramble(origin) as usize))
    }

    /// Multiplies out, with an atom for each product of two atoms, so that `(i + 1) × n` is `i × n + n`.
    fn product(&mut self, a: &LinearSum, b: &LinearSum) -> Option<LinearSum> {
        let unknown_part = LinearSum { terms: a.terms.clone(), constant: 0 };
        let mut sum = LinearSum::default().plus(a.constant, b).plus(b.constant, &unknown_part);
        for &(x, x_factor) in &a.terms {
            for &(y, y_factor) in &b.terms {
                let both = Atom::Opaque(scramble((x.min(y), x.max(y))) as usize);
                sum = sum.plus(x_factor.wrapping_mul(y_factor), &LinearSum::of(both));
            }
        }
        Some(sum)
    }

    fn arbitrary(&mut self, _: Site) -> LinearSum {
        self.arbitrary += 1;
        LinearSum::of(Atom::Opaque(self.arbitrary))
    }
}
