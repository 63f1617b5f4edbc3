//! Which registers a function owes its callers, when its assembly does not say which convention it follows.
//!
//! A function declared `ms_abi` or `preserve_most` must keep registers that the C convention lets it change, and
//! nothing marks it in the assembly. So every convention is taken to apply until the function's own code rules it out.
//! One that steps `rdi` through an array and never restores it cannot be `ms_abi`, which keeps `rdi`, so `xmm6` to
//! `xmm15` are free there too. One that names neither `rdi` nor `rsi` could be, and they are not.

use super::{Convention, numbers};
use crate::isa::{Isa, Locations, RegisterFile};

/// What wrote a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Producer {
    Gcc,
    /// Any other compiler is taken to have LLVM's conventions.
    Llvm,
    #[default]
    Hand,
}

/// What one function does with registers, and what its file says about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub producer: Producer,
    /// The file has a `.variant_pcs` directive.
    pub has_vector_functions: bool,
    /// All that it writes.
    pub written: Locations,
    /// What it writes on a way to a return, and never reloads from the stack.
    pub clobbered: Locations,
    /// The same, with what it only reads.
    pub used: Locations,
}

/// Where a variant can occur.
enum Occurs {
    /// Windows' convention, which passes no argument in the registers that it adds, so that a read rules it out too.
    Anywhere,
    InLlvm,
    /// gcc allows `no_caller_saved_registers` only in functions without vector registers.
    InGccWithoutVectors,
    WhereDeclared,
}

/// The registers that a convention preserves beyond those of the C convention.
struct Variant {
    occurs: Occurs,
    general: &'static [u8],
    vector: &'static [u8],
}

const X86_SCRATCH_BUT_R11: &[u8] = &[1, 2, 6, 7, 8, 9, 10];

const X86: &[Variant] = &[
    // ms_abi and vectorcall
    Variant { occurs: Occurs::Anywhere, general: &[6, 7], vector: numbers(6..16) },
    // preserve_most, then preserve_all, then no_caller_saved_registers and interrupt handlers
    Variant { occurs: Occurs::InLlvm, general: X86_SCRATCH_BUT_R11, vector: &[] },
    Variant { occurs: Occurs::InLlvm, general: X86_SCRATCH_BUT_R11, vector: numbers(0..32) },
    Variant { occurs: Occurs::InLlvm, general: numbers(0..16), vector: numbers(0..32) },
    Variant { occurs: Occurs::InGccWithoutVectors, general: numbers(0..16), vector: numbers(0..32) },
];

const AARCH64: &[Variant] = &[
    // preserve_most, then preserve_all, then the vector and SVE procedure call standards
    Variant { occurs: Occurs::InLlvm, general: numbers(9..16), vector: &[] },
    Variant { occurs: Occurs::InLlvm, general: numbers(9..16), vector: numbers(8..32) },
    Variant { occurs: Occurs::WhereDeclared, general: &[], vector: numbers(8..24) },
];

struct Roles {
    variants: &'static [Variant],
    /// The general and the vector registers that may hold a result, even an argument that was passed straight through.
    results: [&'static [u8]; 2],
    /// The stack pointer, then the general registers that may be the frame pointer or belong to the platform.
    fixed: &'static [u8],
}

fn roles(isa: Isa) -> Roles {
    match isa {
        Isa::X86 => Roles { variants: X86, results: [&[0, 2], &[0, 1]], fixed: &[4, 5] },
        Isa::AArch64 => Roles { variants: AARCH64, results: [&[0, 1], &[0, 1, 2, 3]], fixed: &[31, 29, 18] },
        Isa::Arm => Roles { variants: &[], results: [&[0, 1], &[0, 1]], fixed: &[13, 7, 11, 9] },
    }
}

impl Convention {
    fn both_files(&self, general: &[u8], vector: &[u8]) -> Locations {
        self.numbered(RegisterFile::General, general) | self.numbered(RegisterFile::Vector, vector)
    }
}

impl Isa {
    /// The registers that debuggers, profilers and the system may look at between any two instructions.
    pub fn fixed_registers(self) -> Locations {
        Convention::of(self).numbered(RegisterFile::General, roles(self).fixed)
    }
}

impl Usage {
    /// What a caller in another file may read once the function has returned.
    pub fn owed_to_callers(&self, isa: Isa) -> Locations {
        let (convention, roles) = (Convention::of(isa), roles(isa));
        let results = convention.both_files(roles.results[0], roles.results[1]);
        let mut owed = convention.returned() | results;
        // A compiler returns aggregates in the vector argument registers. A person may return anything anywhere.
        owed |= match self.producer {
            Producer::Hand => self.written,
            _ => self.written & convention.numbered(RegisterFile::Vector, convention.vector_arguments),
        };
        let uses_vectors = self.written.meets(convention.numbered(RegisterFile::Vector, numbers(0..16)));
        for variant in roles.variants {
            let (can_occur, evidence) = match variant.occurs {
                Occurs::Anywhere => (true, self.used),
                Occurs::InLlvm => (self.producer == Producer::Llvm, self.clobbered),
                Occurs::InGccWithoutVectors => (self.producer == Producer::Gcc && !uses_vectors, self.clobbered),
                Occurs::WhereDeclared => (self.has_vector_functions, self.clobbered),
            };
            let kept = convention.both_files(variant.general, variant.vector);
            if can_occur && !evidence.meets(kept - results - isa.fixed_registers()) {
                owed |= kept;
            }
        }
        owed
    }
}
