//! The System V calling convention of x86-64, and its variants. Registers are numbered as they are encoded.

use super::registers::{GENERAL_REGISTERS, MASKS, VECTORS};
use super::{X86, text};
use crate::isa::convention::{Occurs, Variant, numbers};
use crate::isa::{Bank, Convention, Location, Reg, Register, RegisterFile, Registers};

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
    name,
    save_and_restore: |register| ["push", "pop"].map(|verb| format!("{verb} {}", name(register, 64))),
    load_argument: |to, nth, saved| format!("mov {}(%rsp), {}", 8 * (1 + saved.len() + nth), name(to, 64)),
    ret: "ret",
    clobbers: |register| vec![name(register, 64).split_off(1)],
};

fn name(Reg { file, number }: Reg, bits: u16) -> String {
    let legacy = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"].get(usize::from(number));
    match (file, legacy, bits) {
        (RegisterFile::Mask, ..) => format!("%k{number}"),
        (RegisterFile::Vector, _, 512) => format!("%zmm{number}"),
        (RegisterFile::Vector, _, 256) => format!("%ymm{number}"),
        (RegisterFile::Vector, ..) => format!("%xmm{number}"),
        (_, Some(name), 8) => format!("%{}l", name.trim_end_matches('x')),
        (_, Some(name), 16) => format!("%{name}"),
        (_, Some(name), 32) => format!("%e{name}"),
        (_, Some(name), _) => format!("%r{name}"),
        (_, None, 8) => format!("%r{number}b"),
        (_, None, 16) => format!("%r{number}w"),
        (_, None, 32) => format!("%r{number}d"),
        (_, None, _) => format!("%r{number}"),
    }
}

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
