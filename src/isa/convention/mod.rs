//! The shape of a calling convention, which each ISA's `convention.rs` fills in.

mod variants;

use std::ops::Range;

pub(super) use self::variants::{Occurs, Variant};
pub use self::variants::{Producer, Usage};
use super::{Location, Locations, RegisterFile};

/// The registers of one file that generated code may use, by number.
pub struct Bank {
    pub file: RegisterFile,
    /// A function may change these. They are handed out first.
    pub scratch: &'static [u8],
    /// A function must restore these.
    pub preserved: &'static [u8],
    /// The first location of register 0, and how many consecutive locations each register covers.
    pub(super) layout: (Location, u8),
}

impl Bank {
    fn locations(&self, numbers: &[u8]) -> Locations {
        let (Location(first), span) = self.layout;
        let mut locations = Locations::NONE;
        for number in numbers {
            for part in 0..span {
                locations |= Locations::from(Location(first + number * span + part));
            }
        }
        locations
    }
}

/// An ISA's C calling convention, with the other conventions that a function may follow instead.
pub struct Convention {
    pub banks: &'static [Bank],
    /// The general registers that hold the first integer arguments.
    pub arguments: &'static [u8],
    /// The vector registers that hold the first floating-point and vector arguments.
    pub(super) vector_arguments: &'static [u8],
    /// The general and the vector registers that may hold a result, even an argument that was passed straight through.
    pub(super) results: [&'static [u8]; 2],
    /// The general registers that every usual convention has a callee restore, besides the stack pointer.
    pub(super) always_preserved: &'static [u8],
    /// The stack pointer, then the general registers that may be the frame pointer or belong to the platform.
    pub(super) fixed: &'static [u8],
    pub(super) variants: &'static [Variant],
}

impl Convention {
    pub(super) fn bank(&self, file: RegisterFile) -> Option<&Bank> {
        self.banks.iter().find(|bank| bank.file == file)
    }

    /// What a caller may read once a function returns: its result, and what it had to restore.
    pub fn returned(&self) -> Locations {
        self.banks.iter().map(|bank| bank.locations(bank.preserved) | bank.locations(&[0])).collect()
    }

    /// What a function that is called may read.
    pub fn passed(&self) -> Locations {
        self.numbered(RegisterFile::General, self.arguments)
            | self.numbered(RegisterFile::Vector, self.vector_arguments)
    }

    /// The locations of the registers with these `numbers` in `file`.
    fn numbered(&self, file: RegisterFile, numbers: &[u8]) -> Locations {
        self.bank(file).map(|bank| bank.locations(numbers)).unwrap_or_default()
    }
}

/// The register numbers in `range`.
pub(super) const fn numbers(range: Range<usize>) -> &'static [u8] {
    const ALL: [u8; 32] = {
        let mut all = [0; 32];
        let mut number = 0;
        while number < all.len() {
            all[number] = number as u8;
            number += 1;
        }
        all
    };
    ALL.split_at(range.end).0.split_at(range.start).1
}
