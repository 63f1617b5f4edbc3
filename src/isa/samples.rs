//! Samples of an ISA's forms, from which a model is derived.

use super::{Instruction, Isa};

#[derive(Clone, Debug)]
pub struct Sample {
    /// The instruction as LLVM's assembler reads it.
    pub text: String,
    pub instruction: Instruction,
}

/// How LLVM names an ISA, and how to list its forms.
#[derive(Clone, Copy)]
pub struct Sampler {
    pub isa: Isa,
    pub triple: &'static str,
    /// A triple that implies no extension, so that a CPU's name alone decides what assembles.
    pub bare_triple: &'static str,
    /// LLVM leaves off what a chip's maker may omit. A core with the first extension nearly always has the others.
    pub usual_options: &'static [(&'static str, &'static [&'static str])],
    /// If several samples share mnemonic and operand types, the first counts.
    pub forms: FormSource,
}

#[derive(Clone, Copy)]
pub enum FormSource {
    Listed {
        /// The compiler option that selects a CPU, up to its name.
        cpu_option: &'static str,
        /// The forms that a CPU with these LLVM features has.
        samples: fn(&[&str]) -> Vec<Sample>,
    },
    /// Found by disassembling words. LLVM's assembler then refuses those that a CPU lacks.
    Encoded(&'static Encoding),
}

/// What it takes to search the words of an ISA whose instructions are 32 bits long.
pub struct Encoding {
    /// The options that make llvm-mc take every instruction of the ISA.
    pub options: &'static [&'static str],
    /// The llvm-mca options for extensions that LLVM leaves off, though most CPUs are built with them.
    pub extensions: &'static [&'static str],
    /// Instructions that random words are unlikely to hit, separated by `;` or line ends.
    pub seeds: &'static str,
    pub random_words: u32,
    /// Makes random bits a word worth trying.
    pub word: fn(u32) -> u32,
    /// Words that may be other forms of the same instruction, besides those that differ in one bit.
    pub neighbours: fn(u32) -> Vec<u32>,
    /// An instruction's text, less the register numbers and values that make no other form.
    pub shape: fn(&str) -> String,
    /// How far an instruction's text is from a typical use of its form, as when it names one register twice.
    pub oddity: fn(&str) -> usize,
}
