//! 32-bit Arm's procedure call standard.

use super::Arm;
use super::registers::{self, FIRST_VECTOR_LOCATION, SP};
use crate::isa::convention::numbers;
use crate::isa::{Bank, Convention, Location, Register, RegisterFile, Registers};

impl Registers for Arm {
    fn register_named(&self, name: &str) -> Option<(Register, u16)> {
        let named = registers::Reg::parse(name)?;
        Some((named.register(), u16::from(named.bank.bytes()) * 8))
    }

    fn general_registers(&self) -> u8 {
        16
    }

    fn stack_pointer(&self) -> Location {
        Location(SP.number)
    }

    fn convention(&self) -> &'static Convention {
        &CONVENTION
    }
}

/// Vector registers are numbered as `q` registers.
static CONVENTION: Convention = Convention {
    banks: &[
        Bank {
            file: RegisterFile::General,
            scratch: &[0, 1, 2, 3, 12],
            preserved: numbers(4..12),
            layout: (Location(0), 1),
        },
        Bank {
            file: RegisterFile::Vector,
            scratch: &[0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15],
            preserved: numbers(4..8),
            layout: (Location(FIRST_VECTOR_LOCATION), 4),
        },
    ],
    arguments: numbers(0..4),
    vector_arguments: numbers(0..4),
    results: [&[0, 1], &[0, 1]],
    always_preserved: numbers(4..12),
    fixed: &[SP.number, 7, 11, 9],
    variants: &[],
};
