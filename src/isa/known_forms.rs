//! Real instructions, for commands that have only a model's words for a form and need to know what it accesses.

use std::mem::discriminant;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Instruction, Isa, Operand, Reader, arm_syntax, x86};
use crate::units::Name;

/// Every form on x86, where any instruction may access memory. On AArch64, the plain loads and stores.
pub struct KnownForms {
    isa: Isa,
    pub all: Vec<Instruction>,
    /// Under the mnemonic and under each spelling.
    by_name: FxHashMap<Name, Vec<usize>>,
}

impl KnownForms {
    fn new(isa: Isa) -> Self {
        let all: Vec<Instruction> = match isa {
            Isa::X86 => x86::all_samples().into_iter().map(|sample| sample.instruction).collect(),
            Isa::AArch64 => aarch64_transfers(),
            Isa::Arm => Vec::new(),
        };
        let mut by_name: FxHashMap<Name, Vec<usize>> = FxHashMap::default();
        for (index, form) in all.iter().enumerate() {
            for name in form.spellings.iter().chain([&form.mnemonic]) {
                by_name.entry(name.clone()).or_default().push(index);
            }
        }
        Self { isa, all, by_name }
    }

    /// Made once, when first asked for.
    pub fn shared(isa: Isa) -> &'static Self {
        static BY_ISA: [OnceLock<KnownForms>; Isa::ALL.len()] = [const { OnceLock::new() }; Isa::ALL.len()];
        BY_ISA[isa as usize].get_or_init(|| Self::new(isa))
    }

    /// Whether they are all the forms that compiled code uses.
    pub fn is_complete(isa: Isa) -> bool {
        isa == Isa::X86
    }

    /// Without the time that it takes to make them all, where they are complete. Spellings are not found.
    pub fn of_mnemonic(isa: Isa, mnemonic: &str) -> &'static [Instruction] {
        if Self::is_complete(isa) { x86::forms_of(mnemonic) } else { &[] }
    }

    /// Those with this mnemonic or spelling.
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
        let is_unscaled = mnemonic.starts_with("ldur") || mnemonic.starts_with("stur");
        match self.isa {
            Isa::X86 => None,
            Isa::AArch64 if is_unscaled => Some(mnemonic.replacen('u', "", 1).into()),
            Isa::Arm if mnemonic.strip_prefix('b').and_then(arm_syntax::condition).is_some() => Some("b".into()),
            Isa::AArch64 | Isa::Arm => mnemonic.split_once('.').map(|(stem, _)| stem.into()),
        }
    }
}

fn aarch64_transfers() -> Vec<Instruction> {
    let single = ["w", "x", "b", "h", "s", "d", "q"].map(|class| format!("r {class}1"));
    let narrow = ["rb w1", "rh w1", "rsb w1", "rsb x1", "rsh w1", "rsh x1", "rsw x1"].map(String::from);
    let pairs = ["w", "x", "s", "d", "q"].map(|class| format!("p {class}1, {class}2"));
    let mut reader = Reader::new(Isa::AArch64);
    let mut forms = Vec::new();
    for rest in single.iter().chain(&narrow).chain(&pairs) {
        for stem in ["ld", "st", "ldu", "stu"] {
            forms.extend(reader.instruction(&format!("{stem}{rest}, [x0]"), &|_| None).ok().flatten());
        }
    }
    forms.retain(|form| !form.guessed);
    forms
}
