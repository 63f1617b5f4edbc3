//! Finds the entries that apply to an instruction, in the order in which they override one another.
//!
//! An instruction with a memory operand can be costed in two ways. A *whole* entry names the memory operand, and its
//! figures include the access. Or the cost is *composed* of the load and store tables and an entry for the *register
//! form*, which is the instruction with a register in place of the memory. Both kinds of entry are looked for.
//!
//! The entries that fit are ranked by these questions, each of which only settles a tie of those before it:
//!
//! 1. Which is in the higher layer?
//! 2. Which is whole?
//! 3. Which names its operands, rather than standing for every form?
//! 4. Which has the mnemonic itself, rather than a spelling such as `addq`?
//! 5. Which spells out more of the operands ([`Fit`])?
//! 6. Which has only this name, and then, which comes first in its file?
//!
//! Each figure then comes from the first entry that gives it, so an overlay inherits what it leaves out. For
//! `imul (%rdi), %rax`, whose register form is `imul r64, r64`:
//!
//! ```text
//! overlay   {name: imul, operands: [gpr, gpr], latency: 4}                         first: gives the latency
//! base      {name: imul, operands: [m64, r64], latency: 8, port_pressure: ...}     second: gives the ports
//! base      {name: imul, operands: [r64, r64], latency: 3, port_pressure: ...}     dropped: one base entry counts
//! ```

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::memory::Traffic;
use crate::isa::{Instruction, Isa, MemoryOperand, Operand, RegisterClass, register_operands};
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::{self, Fit};
use crate::model::{EntryId, Model};
use crate::units::Name;

pub type Operands = SmallVec<[Operand; 4]>;

#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    pub id: EntryId,
    pub entry: &'a Entry,
    /// Its figures include the instruction's loads and stores.
    pub whole: bool,
}

#[derive(Debug)]
pub struct Lookup<'a> {
    pub found: SmallVec<[Found<'a>; 4]>,
    /// The operands with a register in place of accessed memory, where the form can be composed.
    pub register_form: Option<Operands>,
    pub traffic: Traffic,
}

/// An entry under one of the instruction's names; `spelling` is 0 for the mnemonic.
struct Candidate<'a> {
    id: EntryId,
    entry: &'a Entry,
    spelling: usize,
}

impl Model {
    /// Looks `instruction` up under `mnemonic` and `spellings`, which need not be its own.
    pub(in crate::model) fn lookup(&self, instruction: &Instruction, mnemonic: &str, spellings: &[Name]) -> Lookup<'_> {
        self.lookup_among(instruction, mnemonic, spellings, |_| true)
    }

    /// As if the model had only the entries that `keep` accepts.
    pub(in crate::model) fn lookup_among(
        &self,
        instruction: &Instruction,
        mnemonic: &str,
        spellings: &[Name],
        keep: impl Fn(&Entry) -> bool,
    ) -> Lookup<'_> {
        let mut candidates = self.candidates(mnemonic, spellings);
        candidates.retain(|candidate| keep(candidate.entry));
        let operands = &instruction.operands[..];
        let accessed = accessed_operand(instruction);
        // A plain load or store has no operation, and so no register form.
        let composable = if instruction.transfer { None } else { accessed };
        let stand_in = composable.map(|(position, memory)| {
            let with = |register| {
                let mut operands = Operands::from(operands);
                operands[position] = Operand::Register(register);
                (register.class, operands)
            };
            let is_listed = |operands: &[Operand]| {
                candidates.iter().any(|c| c.entry.operands.is_some() && fit(c.entry, operands).is_some())
            };
            let registers = self.isa.stand_ins(operands, memory);
            let listed = registers.iter().map(|&register| with(register)).find(|(_, operands)| is_listed(operands));
            listed.unwrap_or_else(|| with(registers[0]))
        });
        let (class, register_form) = stand_in.unzip();

        let mut ranked: SmallVec<[_; 4]> = SmallVec::new();
        for &Candidate { id, entry, spelling } in &candidates {
            let direct = fit(entry, operands);
            let whole = register_form.is_none() || entry.has_memory_operand();
            let fit = if whole { direct } else { register_form.as_ref().and_then(|form| fit(entry, form)).or(direct) };
            if let Some(fit) = fit {
                let precedence = (id.layer, whole, entry.operands.is_some(), Reverse(spelling), fit);
                ranked.push(((Reverse(precedence), entry.names.len() > 1, id.index), Found { id, entry, whole }));
            }
        }
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        let mut found: SmallVec<[Found; 4]> = ranked.into_iter().map(|(_, found)| found).collect();
        // Corrections pile up, but the base inherits from nothing: only its best entry counts.
        found.truncate(found.partition_point(|found| found.id.layer > 0) + 1);
        Lookup { found, register_form, traffic: traffic(self.isa, instruction, class) }
    }

    fn candidates(&self, mnemonic: &str, spellings: &[Name]) -> SmallVec<[Candidate<'_>; 16]> {
        let mut candidates = SmallVec::new();
        for (spelling, name) in std::iter::once(mnemonic).chain(spellings.iter().map(Name::as_str)).enumerate() {
            for (layer, file) in (0..).zip(self.layers.iter()) {
                for (index, entry) in file.named(name) {
                    // `movq` spells a `mov`, but "every form of movq" means the instruction of that name.
                    if spelling == 0 || entry.operands.is_some() || layer == 0 || !self.layers[0].lists(name) {
                        candidates.push(Candidate { id: EntryId { layer, index }, entry, spelling });
                    }
                }
            }
        }
        candidates
    }
}

pub fn fit(entry: &Entry, operands: &[Operand]) -> Option<Fit> {
    match entry.operands.as_deref() {
        None => Some(Fit::default()),
        Some([]) if operands == [Operand::Label] => Some(Fit::default()),
        Some(patterns) => pattern::fit(patterns, operands, entry.osaca),
    }
}

/// The explicit operand that is loaded or stored, with its position.
fn accessed_operand(instruction: &Instruction) -> Option<(usize, &MemoryOperand)> {
    let memory = instruction.operands.iter().enumerate().find_map(|(position, operand)| match operand {
        Operand::Memory(memory) => Some((position, memory)),
        _ => None,
    });
    if instruction.loads() || instruction.stores() { memory } else { None }
}

fn traffic(isa: Isa, instruction: &Instruction, stand_in: Option<RegisterClass>) -> Traffic {
    let implicit = || {
        let bits = instruction.memory.first().map_or(0, |access| access.bytes.saturating_mul(8));
        MemoryOperand { base: Some(isa.implicit_class()), scale: 1, bits, ..MemoryOperand::default() }
    };
    let data_register = || register_operands(&instruction.operands).max_by_key(|register| register.bits);
    Traffic {
        operand: accessed_operand(instruction).map_or_else(implicit, |(_, memory)| *memory),
        class: stand_in.or_else(|| Some(data_register()?.class)).unwrap_or(isa.implicit_class()),
    }
}

impl<'a> Lookup<'a> {
    /// The first entry that gives `key`, with the value.
    pub fn first<T>(&self, key: impl Fn(&'a Entry) -> Option<T>) -> Option<(Found<'a>, T)> {
        self.found.iter().find_map(|found| Some((*found, key(found.entry)?)))
    }

    pub fn has_ports(&self) -> bool {
        self.found.iter().any(|found| found.entry.ports.is_some())
    }
}
