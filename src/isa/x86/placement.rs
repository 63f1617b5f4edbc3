//! How far instructions reach, and which extensions go together.

use super::X86;
use crate::isa::{Flow, Instruction, Operand, Placement, Printing, Register, RegisterFile, register_operands};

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

    fn takes_register(&self, instruction: &Instruction, position: u8, register: Register) -> bool {
        /// These have a fixed register, or a destination that must differ from their sources.
        const CONSTRAINED: [&str; 12] = [
            "blendv",
            "pblendvb",
            "sha256rnds2",
            "vgather",
            "vpgather",
            "vfcm",
            "vfmaddc",
            "vfmulc",
            "v4f",
            "vp4",
            "xlat",
            "maskmov",
        ];
        let starts_with_any = |starts: &[&str]| starts.iter().any(|start| instruction.mnemonic.starts_with(start));
        let is_byte = matches!(instruction.operands.first(), Some(Operand::Register(first)) if first.bits == 8);
        let is_shift_count = position == 0 && is_byte && starts_with_any(&["sh", "sa", "ro", "rc"]);
        // No instruction with `ah` can have the prefix that other registers need.
        let mut accesses = instruction.reads.iter().chain(&instruction.writes);
        let has_high_byte =
            accesses.any(|it| it.register.file == RegisterFile::General && !self.names_low_bits(it.register));
        let reaches_upper_registers = register_operands(&instruction.operands).any(|operand| operand.bits == 512);
        !(is_shift_count || has_high_byte || starts_with_any(&CONSTRAINED))
            && instruction.write_backs.is_empty()
            && (self.number_of(register) < 16 || reaches_upper_registers && register.file == RegisterFile::Vector)
    }

    fn binds_next(&self, _: &Instruction) -> usize {
        0
    }

    fn is_prefetch(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic.starts_with("prefetch")
    }

    fn has_unlisted_inputs(&self, instruction: &Instruction) -> bool {
        match instruction.mnemonic.as_str() {
            // The bit may lie far from the address.
            "bt" | "btc" | "btr" | "bts" => !instruction.memory.is_empty(),
            // A source of zero leaves the destination as it was.
            "bsf" | "bsr" => !instruction.reads.iter().any(|read| read.operand == Some(1)),
            _ => false,
        }
    }
}
