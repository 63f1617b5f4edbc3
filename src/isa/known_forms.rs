//! Real instructions, for commands that have only a model's words for a form and need to know what it accesses.

use std::mem::discriminant;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Instruction, Isa, Operand};
use crate::units::Name;

/// An instruction of each form that an ISA can list: on x86 all, and on AArch64 the plain loads and stores.
pub struct KnownForms {
    isa: Isa,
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
        Self { isa, all, by_name }
    }

    /// The forms of `isa`, which are made when they are first asked for.
    pub fn shared(isa: Isa) -> &'static Self {
        static BY_ISA: [OnceLock<KnownForms>; Isa::ALL.len()] = [const { OnceLock::new() }; Isa::ALL.len()];
        BY_ISA[isa as usize].get_or_init(|| Self::new(isa))
    }

    /// Whether they are all the forms that compiled code uses.
    pub fn is_complete(isa: Isa) -> bool {
        isa.knows_every_form()
    }

    /// The forms of one mnemonic, without the time that it takes to make them all. Spellings are not found.
    pub fn of_mnemonic(isa: Isa, mnemonic: &str) -> &'static [Instruction] {
        isa.forms_of(mnemonic)
    }

    /// The forms with this mnemonic or spelling.
    pub fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &Instruction> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.all[index])
    }

    /// The form of this name with these kinds of operands, of the nearest widths.
    pub fn like(&self, name: &str, operands: &[Operand]) -> Option<&Instruction> {
        let same_width = |pair| match pair {
            (&Operand::Register(a), &Operand::Register(b)) => (a.class == b.class).then_some(a.bits == b.bits),
            (&Operand::Memory(a), &Operand::Memory(b)) => Some(a.bits == b.bits && a.broadcast == b.broadcast),
            (a, b) => (discriminant(a) == discriminant(b)).then_some(true),
        };
        let ranked = self.named(name).filter(|form| form.operands.len() == operands.len()).filter_map(|form| {
            let equal: Option<usize> = form.operands.iter().zip(operands).map(|p| same_width(p).map(usize::from)).sum();
            Some(((form.mnemonic == name, equal?), form))
        });
        ranked.rev().max_by_key(|&(rank, _)| rank).map(|(_, form)| form)
    }

    /// The name that covers `mnemonic` and its like, whatever the operands: `b` for `b.ne`.
    pub fn family(&self, mnemonic: &str) -> Option<Name> {
        self.isa.family(mnemonic)
    }
}
