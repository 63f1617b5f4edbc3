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
    /// Every register that the function writes.
    pub written: Locations,
    /// The registers that it writes on a path to a return, and never reloads from the stack.
    pub clobbered: Locations,
    /// The clobbered registers, and those that it only reads.
    pub used: Locations,
}

/// Where a variant can occur.
pub enum Occurs {
    /// Any function may follow Windows' convention. It passes no argument in the extra registers that it preserves, so
    /// even reading one of them rules it out.
    Anywhere,
    /// Only LLVM's compilers have it, as with `preserve_most`.
    InLlvm,
    /// gcc allows `no_caller_saved_registers` only in functions without vector registers.
    InGccWithoutVectors,
    /// The file must announce it with `.variant_pcs`.
    WhereDeclared,
}

/// The registers that a convention preserves beyond those of the C convention.
pub struct Variant {
    pub occurs: Occurs,
    pub general: &'static [u8],
    pub vector: &'static [u8],
}

impl Convention {
    fn both_files(&self, general: &[u8], vector: &[u8]) -> Locations {
        self.numbered(RegisterFile::General, general) | self.numbered(RegisterFile::Vector, vector)
    }
}

impl Isa {
    /// The registers that debuggers, profilers and the system may look at between any two instructions.
    pub fn fixed_registers(self) -> Locations {
        self.convention().numbered(RegisterFile::General, self.convention().fixed)
    }

    /// The general registers that every usual calling convention has a callee restore.
    pub fn kept_by_calls(self) -> Locations {
        let convention = self.convention();
        convention.numbered(RegisterFile::General, convention.always_preserved) | self.stack_pointer().into()
    }
}

impl Usage {
    /// What a caller in another file may read once the function has returned.
    pub fn owed_to_callers(&self, isa: Isa) -> Locations {
        let convention = isa.convention();
        let [general_results, vector_results] = convention.results;
        let results = convention.both_files(general_results, vector_results);
        let mut owed = convention.returned() | results;
        // A compiler returns aggregates in the vector argument registers. A person may return anything anywhere.
        owed |= match self.producer {
            Producer::Hand => self.written,
            _ => self.written & convention.numbered(RegisterFile::Vector, convention.vector_arguments),
        };
        let uses_vectors = self.written.meets(convention.numbered(RegisterFile::Vector, numbers(0..16)));
        for variant in convention.variants {
            let can_occur = match variant.occurs {
                Occurs::Anywhere => true,
                Occurs::InLlvm => self.producer == Producer::Llvm,
                Occurs::InGccWithoutVectors => self.producer == Producer::Gcc && !uses_vectors,
                Occurs::WhereDeclared => self.has_vector_functions,
            };
            let kept = convention.both_files(variant.general, variant.vector);
            let touched = if matches!(variant.occurs, Occurs::Anywhere) { self.used } else { self.clobbered };
            // A function of any convention may touch its results and the fixed registers, so those prove nothing.
            let is_ruled_out = touched.meets(kept - results - isa.fixed_registers());
            if can_occur && !is_ruled_out {
                owed |= kept;
            }
        }
        owed
    }
}
