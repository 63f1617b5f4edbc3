//! x86-64.
//!
//! Both text (`text`) and machine code (`decode`) become an iced-x86 instruction, from which `describe` takes the exact
//! effects. So the two cannot disagree, and there is no table of roles to keep.

mod assembler;
mod convention;
mod decode;
mod describe;
mod extensions;
mod forms;
mod handling;
mod listings;
mod model_forms;
mod notation;
mod operation;
mod placement;
mod printing;
mod registers;
mod resemblance;
mod selection;
mod text;

pub use describe::{Symbols, describe, flow, operand_bits};
pub use forms::all_samples;
pub use registers::register;
pub use text::TextReader;

use super::{CompilerOptions, InstructionSet, Isa, Mode, WideVectors};

pub struct X86;

impl InstructionSet for X86 {
    fn name(&self) -> &'static str {
        "x86"
    }

    fn cpu_name_suffix(&self) -> &'static str {
        ""
    }

    fn compiler_options(&self) -> &'static CompilerOptions {
        &CompilerOptions {
            cpu: "-march=",
            wide_vectors: Some(WideVectors {
                extension: "avx512f",
                cc: "-mprefer-vector-width=512",
                rustc: "-Ctarget-feature=-prefer-256-bit",
            }),
            vector_length: None,
            vectors_flush_denormals: false,
        }
    }
}

const MODE: Mode = Mode::Standard(Isa::X86);
