//! Real instructions, for commands that have only a model's words for a form and need to know what it accesses.

use std::mem::discriminant;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Instruction, Isa, Operand};
use crate::units::Name;

/// An instruction of each form that an ISA can list: on x86 all, and on AArch64 the plain loads and stores.
pub struct KnownForms {
    pub all: Vec<Instruction>,
    /// The indices in `all` of the forms with each mnemonic or spelling.
    by_name: FxHashMap<Name, Vec<usize>>,
}

impl KnownForms {
    fn new(isa: Isa) -> Self {
        let all = isa.known_forms();
        let mut by_name: FxHashMap<Name, Vec<usize>> = FxHashMap::default();
        for (index, form) in all.iter().enumerate() {
            for name in form.spellings.iter().chain([&form.mnemonic]) {
                by_name.entry(name.clone()).or_default().push(index);
            }
        }
        Self { all, by_name }
    }

    /// The forms of `isa`, which are made when they are first asked for.
    pub fn shared(isa: Isa) -> &'static Self {
        static BY_ISA: [OnceLock<KnownForms>; Isa::ALL.len()] = [const { OnceLock::new() }; Isa::ALL.len()];
        BY_ISA[isa as usize].get_or_init(|| Self::new(isa))
    }

    /// The forms with this mnemonic or spelling.
    pub fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &Instruction> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.all[index])
    }

    /// The form of this name with these kinds of operands, of the nearest widths.
    pub fn like(&self, name: &str, operands: &[Operand]) -> Option<&Instruction> {
        let mut best = None;
        for form in self.named(name) {
            let Some(equal) = equal_widths(&form.operands, operands) else { continue };
            let rank = (form.mnemonic == name, equal);
            if best.is_none_or(|(best_rank, _)| rank > best_rank) {
                best = Some((rank, form));
            }
        }
        best.map(|(_, form)| form)
    }
}

/// How many operands have the same width in both lists; `None` unless all are of the same kind.
fn equal_widths(first: &[Operand], second: &[Operand]) -> Option<usize> {
    if first.len() != second.len() {
        return None;
    }
    let mut equal = 0;
    for pair in first.iter().zip(second) {
        let is_equal = match pair {
            (Operand::Register(a), Operand::Register(b)) if a.class != b.class => return None,
            (Operand::Register(a), Operand::Register(b)) => a.bits == b.bits,
            (Operand::Memory(a), Operand::Memory(b)) => a.bits == b.bits && a.broadcast == b.broadcast,
            (a, b) if discriminant(a) == discriminant(b) => true,
            _ => return None,
        };
        equal += usize::from(is_equal);
    }
    Some(equal)
}
