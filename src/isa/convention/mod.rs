//! Each ISA's registers by number and by name, and the C calling convention on Linux.

mod variants;

use std::ops::Range;

pub use self::variants::{Producer, Usage};
use super::{Isa, Location, Locations, Register, RegisterFile};

/// A whole register, by its number in the ISA's encoding. [`Convention::name`] spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg {
    pub file: RegisterFile,
    pub number: u8,
}

/// The registers of one file that generated code may use, by number.
pub struct Bank {
    pub file: RegisterFile,
    /// A function may change these. They are handed out first.
    pub scratch: &'static [u8],
    /// A function must restore these.
    pub preserved: &'static [u8],
    /// Where register 0 lives, and how many locations each covers.
    pub(super) layout: (Location, u8),
}

impl Bank {
    fn locations(&self, numbers: &[u8]) -> Locations {
        let (Location(first), span) = self.layout;
        numbers.iter().flat_map(|number| (0..span).map(move |part| Location(first + number * span + part))).collect()
    }
}

pub struct Convention {
    pub banks: &'static [Bank],
    /// The general registers that hold the first integer arguments.
    pub arguments: &'static [u8],
    vector_arguments: &'static [u8],
    /// The name of a register's low bits, as an operand.
    pub name: fn(Reg, u16) -> String,
    /// The instructions that push a preserved register and pop it again.
    pub save_and_restore: fn(Reg) -> [String; 2],
    /// Loads the nth argument that is passed on the stack, once these registers have been saved.
    pub load_argument: fn(Reg, usize, &[Reg]) -> String,
    pub ret: &'static str,
    /// What C's inline assembly calls a register, or each of its parts.
    pub clobbers: fn(Reg) -> Vec<String>,
}

impl Convention {
    pub fn of(isa: Isa) -> &'static Self {
        match isa {
            Isa::X86 => &X86,
            Isa::AArch64 => &AARCH64,
            Isa::Arm => &ARM,
        }
    }

    pub(super) fn bank(&self, file: RegisterFile) -> Option<&Bank> {
        self.banks.iter().find(|bank| bank.file == file)
    }

    /// The whole register that `register` is a part of.
    pub(super) fn whole(&self, register: Register) -> Option<Reg> {
        let (Location(first), span) = self.bank(register.file)?.layout;
        Some(Reg { file: register.file, number: (register.first.0 - first) / span })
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

    fn numbered(&self, file: RegisterFile, numbers: &[u8]) -> Locations {
        self.bank(file).map(|bank| bank.locations(numbers)).unwrap_or_default()
    }
}

const fn numbers(range: Range<usize>) -> &'static [u8] {
    const ALL: [u8; 32] = {
        let (mut all, mut number) = ([0; 32], 0);
        while number < all.len() {
            all[number] = number as u8;
            number += 1;
        }
        all
    };
    ALL.split_at(range.end).0.split_at(range.start).1
}

static X86: Convention = Convention {
    banks: &[
        Bank {
            file: RegisterFile::General,
            scratch: &[0, 1, 2, 6, 7, 8, 9, 10, 11],
            preserved: &[3, 12, 14, 15, 5, 13],
            layout: (Location(0), 1),
        },
        Bank { file: RegisterFile::Vector, scratch: numbers(0..16), preserved: &[], layout: (Location(16), 1) },
        Bank { file: RegisterFile::Mask, scratch: numbers(1..8), preserved: &[], layout: (Location(48), 1) },
    ],
    arguments: &[7, 6, 2, 1, 8, 9],
    vector_arguments: numbers(0..8),
    name: x86_name,
    save_and_restore: |register| ["push", "pop"].map(|verb| format!("{verb} {}", x86_name(register, 64))),
    load_argument: |to, nth, saved| format!("mov {}(%rsp), {}", 8 * (1 + saved.len() + nth), x86_name(to, 64)),
    ret: "ret",
    clobbers: |register| vec![x86_name(register, 64).split_off(1)],
};

fn x86_name(Reg { file, number }: Reg, bits: u16) -> String {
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

/// x18 belongs to the platform.
static AARCH64: Convention = Convention {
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
            layout: (Location(32), 1),
        },
    ],
    arguments: numbers(0..8),
    vector_arguments: numbers(0..8),
    name: aarch64_name,
    // Only the low half of a vector register is preserved.
    save_and_restore: |register| {
        let name = aarch64_name(register, 64);
        [format!("str {name}, [sp, #-16]!"), format!("ldr {name}, [sp], #16")]
    },
    load_argument: |to, nth, saved| format!("ldr {}, [sp, #{}]", aarch64_name(to, 64), 16 * saved.len() + 8 * nth),
    ret: "ret",
    clobbers: |register| vec![aarch64_name(register, if register.file == RegisterFile::Vector { 128 } else { 64 })],
};

fn aarch64_name(Reg { file, number }: Reg, bits: u16) -> String {
    let letter = match (file, bits) {
        (RegisterFile::Vector, 8) => 'b',
        (RegisterFile::Vector, 16) => 'h',
        (RegisterFile::Vector, 32) => 's',
        (RegisterFile::Vector, 64) => 'd',
        (RegisterFile::Vector, _) => 'v',
        (_, 64) => 'x',
        _ => 'w',
    };
    format!("{letter}{number}")
}

/// Vector registers are numbered as `q` registers.
static ARM: Convention = Convention {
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
            layout: (Location(32), 4),
        },
    ],
    arguments: numbers(0..4),
    vector_arguments: numbers(0..4),
    name: arm_name,
    save_and_restore: |register| {
        let prefix = if register.file == RegisterFile::Vector { "v" } else { "" };
        ["push", "pop"].map(|verb| format!("{prefix}{verb} {{{}}}", arm_name(register, 128)))
    },
    load_argument: |to, nth, saved| {
        let pushed: usize = saved.iter().map(|it| if it.file == RegisterFile::Vector { 16 } else { 4 }).sum();
        format!("ldr {}, [sp, #{}]", arm_name(to, 32), pushed + 4 * nth)
    },
    ret: "bx lr",
    clobbers: |register| match register.file {
        RegisterFile::Vector => [0, 1].map(|half| format!("d{}", 2 * register.number + half)).into(),
        _ => vec![arm_name(register, 32)],
    },
};

fn arm_name(Reg { file, number }: Reg, bits: u16) -> String {
    match (file, bits) {
        (RegisterFile::Vector, 128) => format!("q{number}"),
        (RegisterFile::Vector, _) => format!("d{}", 2 * number),
        _ => format!("r{number}"),
    }
}
