//! AArch64's procedure call standard, and its variants.

use super::AArch64;
use super::registers::{FIRST_VECTOR, Named, STACK};
use crate::isa::convention::{Occurs, Variant, numbers};
use crate::isa::{Bank, Convention, Location, Register, RegisterFile, Registers};

impl Registers for AArch64 {
    fn register_named(&self, name: &str) -> Option<(Register, u16)> {
        let named = Named::parse(name)?;
        Some((named.register()?, named.bits))
    }

    fn general_registers(&self) -> u8 {
        32
    }

    fn stack_pointer(&self) -> Location {
        Location(STACK)
    }

    fn convention(&self) -> &'static Convention {
        &CONVENTION
    }
}

/// x18 belongs to the platform.
static CONVENTION: Convention = Convention {
    banks: &[
        Bank {
            file: RegisterFile::General,
            scratch: numbers(0..18),
            preserved: numbers(19..29),
            layout: (Location(0), 1),
        },
        Bank {
            file: RegisterFile::Vector,
            scratch: &[0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31],
            preserved: numbers(8..16),
            layout: (Location(FIRST_VECTOR), 1),
        },
    ],
    arguments: numbers(0..8),
    vector_arguments: numbers(0..8),
    results: [&[0, 1], &[0, 1, 2, 3]],
    always_preserved: numbers(19..30),
    fixed: &[STACK, 29, 18],
    variants: VARIANTS,
};

const VARIANTS: &[Variant] = &[
    // preserve_most, then preserve_all, then the vector and SVE procedure call standards
    Variant { occurs: Occurs::InLlvm, general: numbers(9..16), vector: &[] },
    Variant { occurs: Occurs::InLlvm, general: numbers(9..16), vector: numbers(8..32) },
    Variant { occurs: Occurs::WhereDeclared, general: &[], vector: numbers(8..24) },
];
