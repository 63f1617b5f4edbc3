//! How far instructions reach, and which extensions go together.

use super::X86;
use crate::isa::{Flow, Instruction, Placement, Register};

impl Placement for X86 {
    fn longest_instruction(&self) -> usize {
        15
    }

    fn implied_extensions(&self, extension: &str) -> &'static [&'static str] {
        match extension {
            "avx512f" => &["avx2", "fma", "bmi", "bmi2"],
            "avx2" | "fma" | "f16c" => &["avx"],
            "avx" => &["sse4.2"],
            "sse4.2" => &["sse4.1"],
            "sse4.1" => &["ssse3"],
            "ssse3" => &["sse3"],
            _ => &[],
        }
    }

    fn extension_for(&self, _: Register) -> Option<&'static str> {
        None
    }

    fn label_reach(&self, instruction: &Instruction, _: &str) -> Option<usize> {
        let has_only_short_form = instruction.mnemonic.starts_with("loop") || instruction.mnemonic.ends_with("cxz");
        (matches!(instruction.flow, Flow::Branch(_)) && has_only_short_form).then_some(126)
    }

    fn names_counter_for_symbols(&self) -> bool {
        true
    }

    fn is_landing_pad(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic.starts_with("endbr")
    }

    fn is_narrow_address(&self, register: Register) -> bool {
        register.name.starts_with('e')
    }

    fn system_calls(&self) -> &'static [&'static str] {
        &["syscall", "sysenter", "int"]
    }
}
