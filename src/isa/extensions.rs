//! Which extensions a model's list can be expected to name.

use super::Isa;

/// In a model's `extensions`, this word says that the list is complete.
pub const COMPLETE_LIST: &str = "base";

/// The x86 extensions that only a complete list names: those before AVX, and some rare ones.
const X86_MINOR: [&str; 12] = [
    "sse3",
    "ssse3",
    "sse4.1",
    "sse4.2",
    "popcnt",
    "aes",
    "pclmul",
    "3dnow",
    "avx5124fmaps",
    "avx5124vnniw",
    "cmpccxadd",
    "raoint",
];

impl Isa {
    /// Whether every list of extensions names this one if the CPU has it, even a list that is not complete.
    pub fn is_major_extension(self, name: &str) -> bool {
        match self {
            Self::X86 => !X86_MINOR.contains(&name),
            Self::AArch64 => matches!(name, "sve" | "sve2"),
            Self::Arm => false,
        }
    }
}
