//! What machine models need to know about x86's forms.

use smallvec::SmallVec;

use super::text::mnemonics::{Reading, find_reading};
use super::{X86, forms};
use crate::isa::Syntax;
use crate::isa::instruction_set::Alias;
use crate::isa::{FormSource, Forms, Instruction, Isa, Peak, Sampler};
use crate::units::Name;

/// The extensions that only a complete list names: those before AVX, and some rare ones.
#[rustfmt::skip]
const MINOR_EXTENSIONS: [&str; 12] = [
    "sse3", "ssse3", "sse4.1", "sse4.2", "popcnt", "aes", "pclmul", "3dnow", "avx5124fmaps", "avx5124vnniw", "cmpccxadd",
    "raoint",
];

/// Calls of the kernel or the hypervisor.
const SYSTEM_CALLS: [&str; 5] = ["syscall", "sysenter", "int", "vmcall", "vmmcall"];
/// Waits for an interrupt, a store by another core or a deadline.
const WAITS: [&str; 4] = ["mwait", "mwaitx", "umwait", "tpause"];

impl Forms for X86 {
    fn lists_destination_last(&self) -> bool {
        true
    }

    fn known_forms(&self) -> Vec<Instruction> {
        forms::all_samples().into_iter().map(|sample| sample.instruction).collect()
    }

    fn knows_every_form(&self) -> bool {
        true
    }

    fn forms_of(&self, mnemonic: &str) -> &'static [Instruction] {
        forms::forms_of(mnemonic)
    }

    fn family(&self, _: &str) -> Option<Name> {
        None
    }

    fn aliases(&self, written: &str) -> Vec<Alias> {
        let known = |reading: &Reading| (!forms::forms_of(&reading.name).is_empty()).then(|| reading.name.clone());
        let name = find_reading(written, Syntax::Att, known).filter(|name| name != written);
        name.iter().map(|name| Alias::for_all_of(name)).collect()
    }

    fn extensions_of_form(&self, _: &Instruction) -> SmallVec<[&'static str; 2]> {
        SmallVec::new()
    }

    fn sampler(&self) -> &'static Sampler {
        &Sampler {
            isa: Isa::X86,
            triple: "x86_64",
            bare_triple: "x86_64",
            usual_options: &[("pclmul", &["aes"])],
            forms: FormSource::Listed { cpu_option: "-march=", samples: forms::samples },
        }
    }

    fn is_major_extension(&self, name: &str) -> bool {
        !MINOR_EXTENSIONS.contains(&name)
    }

    fn peak_code(&self, peak: Peak) -> Vec<String> {
        let mut pieces = Vec::new();
        for (prefix, register) in [("v", "%zmm"), ("v", "%ymm"), ("", "%xmm")] {
            match peak {
                Peak::Loads => pieces.push(format!("{prefix}movaps (%rdi), {register}0")),
                Peak::Stores => pieces.push(format!("{prefix}movaps {register}0, (%rdi)")),
                Peak::Flops { bits } => {
                    let suffix = match bits {
                        ..=16 => "ph",
                        17..=32 => "ps",
                        _ => "pd",
                    };
                    if prefix.is_empty() {
                        pieces.push(format!("mul{suffix} %xmm0, %xmm2\nadd{suffix} %xmm0, %xmm3"));
                    } else {
                        let sources = format!("{register}0, {register}1");
                        pieces.push(format!("vfmadd231{suffix} {sources}, {register}2"));
                        pieces
                            .push(format!("vmul{suffix} {sources}, {register}2\nvadd{suffix} {sources}, {register}3"));
                    }
                }
            }
        }
        pieces
    }

    fn waits_for_system(&self, instruction: &Instruction) -> bool {
        let mnemonic = instruction.mnemonic.as_str();
        SYSTEM_CALLS.contains(&mnemonic) || WAITS.contains(&mnemonic)
    }
}
