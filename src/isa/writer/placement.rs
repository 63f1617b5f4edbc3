//! What ties an instruction to its place in a file, or to a CPU.

use crate::isa::{Convention, Flow, Instruction, Isa, Operand, Register, RegisterFile, Target};

/// Each extension, with the next that every CPU which has it has too.
const IMPLIED: &[(&str, &[&str])] = &[
    ("avx512f", &["avx2", "fma", "bmi", "bmi2"]),
    ("avx2", &["avx"]),
    ("fma", &["avx"]),
    ("f16c", &["avx"]),
    ("avx", &["sse4.2"]),
    ("sse4.2", &["sse4.1"]),
    ("sse4.1", &["ssse3"]),
    ("ssse3", &["sse3"]),
    ("sve2", &["sve"]),
    ("neon", &["d32", "vfp2"]),
    // Armv7-A, which counts as the base, has no older floating-point unit than VFPv3.
    ("vfp2", &["vfp3"]),
];

impl Isa {
    /// The most bytes that an instruction takes.
    pub fn longest_instruction(self) -> usize {
        if self == Self::X86 { 15 } else { 4 }
    }

    /// Whether a CPU that has the extension `present` must have `wanted`.
    pub fn implies(present: &str, wanted: &str) -> bool {
        let next = IMPLIED.iter().find(|(name, _)| *name == present).map_or(&[][..], |(_, next)| next);
        present == wanted || next.iter().any(|next| Self::implies(next, wanted))
    }

    /// The extension without which a CPU lacks `register`.
    pub fn extension_for(self, register: Register) -> Option<&'static str> {
        let is_vfp = self == Self::Arm && register.file == RegisterFile::Vector;
        (is_vfp && Convention::of(self).whole(register)?.number >= 8).then_some("d32")
    }
}

impl Instruction {
    /// Its `extensions`, with those that its registers need.
    pub fn requirements(&self, isa: Isa) -> Vec<&'static str> {
        let mut required = self.extensions.to_vec();
        let registers = self.reads.iter().chain(&self.writes);
        required.extend(registers.filter_map(|access| isa.extension_for(access.register)));
        required
    }

    /// How many bytes away the label that it names may be, if the assembler cannot make up for a greater distance.
    /// Ranges of a megabyte and more count as unlimited. `text` is how it was written.
    pub fn reach(&self, isa: Isa, text: &str) -> Option<usize> {
        let name = self.mnemonic.as_str();
        let is_literal = || {
            let names_label = self.operands.contains(&Operand::Label);
            self.flow == Flow::Next && (names_label || self.memory.iter().any(|access| access.address.base.is_none()))
        };
        match (isa, &self.flow) {
            (_, Flow::Jump(Target::Relative(_)) | Flow::Branch(Target::Relative(_))) => Some(0),
            (Isa::X86, Flow::Branch(_)) if name.starts_with("loop") || name.ends_with("cxz") => Some(126),
            (Isa::X86, _) => None,
            // The entries of a jump table may be single bytes.
            (_, Flow::Jump(Target::Indirect)) => Some(500),
            (Isa::AArch64, _) => matches!(name, "tbz" | "tbnz").then_some(32_000),
            (Isa::Arm, _) if matches!(name, "cbz" | "cbnz") => Some(126),
            (Isa::Arm, Flow::Jump(_) | Flow::Branch(_)) => text.contains(".n ").then_some(254),
            (Isa::Arm, _) if name == "ldr" && is_literal() => Some(4000),
            (Isa::Arm, _) if name == "vldr" && is_literal() => Some(1000),
            (Isa::Arm, _) => (name == "adr" || is_literal()).then_some(250),
        }
    }

    /// Whether a copy of it at another address would not do the same, or an indirect branch may have to land on it.
    pub fn is_tied_to_its_address(&self, isa: Isa, text: &str) -> bool {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
        let counter = isa.lexical().program_counter;
        // x86 names the program counter to address a symbol, which the assembler follows.
        let addressed = self.memory.iter().map(|access| &access.address.symbol);
        let mut symbols = addressed.chain(self.linear.iter().map(|linear| &linear.symbol)).flatten();
        let follows_symbol = isa == Isa::X86 && symbols.any(|symbol| symbol != counter);
        words.any(|word| word == "." || word.eq_ignore_ascii_case(counter) && !follows_symbol)
            || self.mnemonic.starts_with("endbr")
            || self.mnemonic == "bti"
    }

    /// Whether it shows that the code is for x86's 32-bit mode, which has half of the registers.
    pub fn has_narrow_address(&self, isa: Isa) -> bool {
        isa == Isa::X86 && self.address_registers().any(|register| register.name.starts_with('e'))
    }

    /// Whether it hands control to the system, which may read any register.
    pub fn calls_the_system(&self) -> bool {
        matches!(self.mnemonic.as_str(), "syscall" | "sysenter" | "int" | "svc" | "hvc" | "smc")
    }
}
