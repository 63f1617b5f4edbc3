//! The System V calling convention of x86-64, and its variants. Registers are numbered as they are encoded.

use super::registers::{GENERAL_REGISTERS, MASKS, VECTORS};
use super::{X86, text};
use crate::isa::convention::{Occurs, Variant, numbers};
use crate::isa::{Bank, Convention, Location, Register, RegisterFile, Registers};

impl Registers for X86 {
    fn register_named(&self, name: &str) -> Option<(Register, u16)> {
        text::register_named(name)
    }

    fn general_registers(&self) -> u8 {
        GENERAL_REGISTERS
    }

    fn stack_pointer(&self) -> Location {
        Location(iced_x86::Register::RSP.number() as u8)
    }

    fn convention(&self) -> &'static Convention {
        &CONVENTION
    }
}

static CONVENTION: Convention = Convention {
    banks: &[
        Bank {
            file: RegisterFile::General,
            scratch: &[0, 1, 2, 6, 7, 8, 9, 10, 11],
            preserved: &[3, 12, 14, 15, 5, 13],
            layout: (Location(0), 1),
        },
        Bank { file: RegisterFile::Vector, scratch: numbers(0..16), preserved: &[], layout: (Location(VECTORS), 1) },
        Bank { file: RegisterFile::Mask, scratch: numbers(1..8), preserved: &[], layout: (Location(MASKS), 1) },
    ],
    arguments: &[7, 6, 2, 1, 8, 9],
    vector_arguments: numbers(0..8),
    results: [&[0, 2], &[0, 1]],
    always_preserved: &[3, 5, 12, 13, 14, 15],
    fixed: &[4, 5],
    variants: VARIANTS,
};

const SCRATCH_BUT_R11: &[u8] = &[1, 2, 6, 7, 8, 9, 10];

const VARIANTS: &[Variant] = &[
    // ms_abi and vectorcall
    Variant { occurs: Occurs::Anywhere, general: &[6, 7], vector: numbers(6..16) },
    // preserve_most, then preserve_all, then no_caller_saved_registers and interrupt handlers
    Variant { occurs: Occurs::InLlvm, general: SCRATCH_BUT_R11, vector: &[] },
    Variant { occurs: Occurs::InLlvm, general: SCRATCH_BUT_R11, vector: numbers(0..32) },
    Variant { occurs: Occurs::InLlvm, general: numbers(0..16), vector: numbers(0..32) },
    Variant { occurs: Occurs::InGccWithoutVectors, general: numbers(0..16), vector: numbers(0..32) },
];
