//! Which x86 forms are like which others.

use compact_str::format_compact;
use smallvec::SmallVec;

use super::X86;
use crate::isa::RegisterClass::{self, Gpr, K, Mm, St, Xmm, Ymm, Zmm};
use crate::isa::instruction_set::with_each_ending;
use crate::isa::{
    Flow, Instruction, MemoryOperand, Operand, RegisterOperand, Resemblance, StandIns, UNRELATED_CLASSES,
    register_operands,
};
use crate::units::Name;

/// The vector classes, narrowest first, with their widths.
const VECTORS: [(RegisterClass, u16); 3] = [(Xmm, 128), (Ymm, 256), (Zmm, 512)];
/// The other classes that can hold a narrow access, besides general registers.
const NARROW: [RegisterClass; 3] = [Mm, K, St];
/// The widest access that fits one of those, which is x87's.
const NARROW_BITS: u16 = 80;

/// Endings that differ only in the type of the elements, nearest first.
const ELEMENT_TYPES: [&[&str]; 3] = [&["ps", "pd", "ph"], &["ss", "sd", "sh"], &["d", "q", "w", "b"]];

/// Simple instructions that stand for all others on some classes of register.
const TYPICAL: [(&[RegisterClass], &[&str]); 4] = [
    (&[Xmm, Ymm, Zmm], &["vaddpd", "vaddps", "addpd", "addps", "vaddsd", "addsd", "vpaddd", "paddd"]),
    (&[Mm], &["paddd"]),
    (&[K], &["kandw"]),
    (&[St], &["fadd"]),
];

impl Resemblance for X86 {
    fn stand_ins(&self, operands: &[Operand], memory: &MemoryOperand) -> StandIns {
        let uses = |class| register_operands(operands).any(|register| register.class == class);
        let widest = VECTORS.iter().rposition(|&(class, _)| uses(class));
        let mut classes: SmallVec<[(RegisterClass, u16); 8]> = SmallVec::new();
        match widest {
            // A broadcast fills the vector, or half or twice of it in a conversion.
            Some(widest) if memory.broadcast || memory.bits == 0 => {
                classes.extend(VECTORS[..=widest].iter().rev().chain(&VECTORS[widest + 1..]).copied());
            }
            None if memory.bits <= NARROW_BITS => {}
            _ => classes.extend(VECTORS.into_iter().find(|&(_, bits)| memory.bits <= bits)),
        }
        if memory.bits <= NARROW_BITS || classes.is_empty() {
            classes.extend(NARROW.into_iter().filter(|&class| uses(class)).map(|class| (class, 64)));
            classes.push((Gpr, if [8, 16, 32].contains(&memory.bits) { memory.bits } else { 64 }));
            // Inserts and extracts name a 32-bit register for a byte; scalar conversions take a vector register.
            classes.push(if widest.is_some() { (Gpr, 32) } else { VECTORS[0] });
            classes.push((St, NARROW_BITS));
        }
        let register = |(class, bits)| RegisterOperand { class, bits, masking: memory.masking, ..Default::default() };
        classes.into_iter().map(register).collect()
    }

    fn implicit_class(&self) -> RegisterClass {
        Gpr
    }

    /// The AVX mnemonic for an SSE one, and the reverse.
    fn other_encoding(&self, mnemonic: &str) -> Option<Name> {
        Some(mnemonic.strip_prefix('v').map_or_else(|| format_compact!("v{mnemonic}"), Name::from))
    }

    fn size_suffixes(&self) -> &'static [char] {
        &['b', 's', 'w', 'l', 'q', 't']
    }

    fn relatives(&self, mnemonic: &str) -> Vec<Name> {
        let mut names = Vec::from_iter(self.other_encoding(mnemonic));
        if let Some((_prefix, stem)) = mnemonic.rsplit_once(' ') {
            names.push(stem.into());
        }
        names.extend(ELEMENT_TYPES.iter().find_map(|endings| with_each_ending(mnemonic, endings)).unwrap_or_default());
        names
    }

    fn typical(&self, instruction: &Instruction) -> &'static [&'static str] {
        if instruction.flow != Flow::Next {
            return &["jne", "jmp"];
        }
        for (classes, names) in TYPICAL {
            if register_operands(&instruction.operands).any(|register| classes.contains(&register.class)) {
                return names;
            }
        }
        &["add", "sub", "inc"]
    }

    fn class_distance(&self, a: RegisterClass, b: RegisterClass) -> usize {
        let rank = |wanted| VECTORS.iter().position(|&(class, _)| class == wanted);
        match (rank(a), rank(b)) {
            (Some(a), Some(b)) => a.abs_diff(b),
            // General registers have ports of their own.
            _ if a == Gpr || b == Gpr => UNRELATED_CLASSES + 1,
            _ => UNRELATED_CLASSES,
        }
    }
}
