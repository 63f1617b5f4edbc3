//! Figures for a form that the model does not list.

use super::lookup::{Found, Lookup, Operands};
use crate::isa::{Instruction, Isa, Operand};
use crate::model::schema::entry::Entry;
use crate::model::{EntryId, Guess, Model};

impl Model {
    /// Adds the nearest listed form's entries to `lookup`, and says what they are.
    pub(in crate::model) fn guess<'a>(&'a self, instruction: &Instruction, lookup: &mut Lookup<'a>) -> Guess {
        let mnemonic = &instruction.mnemonic;
        let own = std::iter::once(mnemonic).chain(&instruction.spellings).cloned();
        for name in own.chain(self.isa.relatives(mnemonic)) {
            if let Some((form, found)) = self.nearest(&name, instruction, lookup) {
                lookup.found.extend(found);
                return Guess::NearestForm(form);
            }
        }
        for name in self.isa.typical(instruction) {
            if let Some((form, found)) = self.nearest(name, instruction, lookup) {
                lookup.found.extend(found);
                return Guess::TypicalForm(form);
            }
        }
        Guess::NoSimilarForm
    }

    /// The form of `name` whose operands are most like the instruction's.
    fn nearest(&self, name: &str, instruction: &Instruction, lookup: &Lookup) -> Option<(String, Vec<Found<'_>>)> {
        let has_memory = instruction.operands.iter().any(|operand| matches!(operand, Operand::Memory(_)));
        let entries = (0..)
            .zip(self.layers.iter())
            .flat_map(|(layer, file)| file.named(name).map(move |(index, entry)| (EntryId { layer, index }, entry)));
        let usable = entries.filter(|(_, entry)| entry.ports.is_some() && (has_memory || !entry.has_memory_operand()));
        let actual = |entry: &Entry| match &lookup.register_form {
            Some(form) if !entry.has_memory_operand() => &form[..],
            _ => &instruction.operands[..],
        };
        let (id, entry) =
            usable.min_by_key(|(_, entry)| (distance(self.isa, entry, actual(entry)), entry.has_memory_operand()))?;

        // An example of the entry is looked up, so that the corrections to it count too.
        let mut actual = actual(entry).iter().rev();
        let patterns = entry.operands.as_deref().unwrap_or_default();
        let examples = patterns.iter().rev().map(|pattern| {
            let fitting = actual.next().filter(|operand| pattern.best(operand, entry.osaca).is_some());
            fitting.cloned().unwrap_or_else(|| pattern.0[0].example())
        });
        let mut operands: Operands = examples.collect();
        operands.reverse();
        let example = Instruction { operands: operands.into_iter().collect(), ..Instruction::default() };
        let mut found = self.lookup(&example, name, &[]).found.into_vec();
        found.retain(|found| found.id.layer > id.layer);
        found.push(Found { id, entry, whole: true });
        // The load and store of a stack instruction are part of its own entries, and of no other's.
        let implicit_memory = !has_memory && name == instruction.mnemonic;
        for found in &mut found {
            found.whole = entry.has_memory_operand() || implicit_memory;
        }
        Some((crate::model::tools::forms::form_text(name, patterns), found))
    }
}

/// Operands are paired from the last, the destination on x86.
fn distance(isa: Isa, entry: &Entry, operands: &[Operand]) -> usize {
    let Some(patterns) = &entry.operands else { return 0 };
    let differences = patterns.iter().rev().zip(operands.iter().rev()).map(|(pattern, operand)| {
        match (pattern.best(operand, entry.osaca), pattern.0[0].example(), operand) {
            (Some(_), ..) => 0,
            (_, Operand::Register(listed), Operand::Register(actual)) if listed.class == actual.class => 1,
            (_, Operand::Register(listed), Operand::Register(actual)) => {
                1 + isa.class_distance(listed.class, actual.class)
            }
            (_, Operand::Memory(_), Operand::Memory(_)) => 1,
            _ => 5,
        }
    });
    differences.sum::<usize>() + 4 * patterns.len().abs_diff(operands.len())
}
