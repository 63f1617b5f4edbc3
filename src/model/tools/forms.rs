//! The list of all forms, with the figures in force.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use smallvec::smallvec;

use crate::isa::{Address, Instruction, KnownForms, Masking, MemoryAccess, Operand};
use crate::isa::{RegisterFile, register_operands};
use crate::model::cost::lookup::Found;
use crate::model::cost::memory::{self, Direction};
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::{self, Pattern};
use crate::model::schema::ports;
use crate::model::{Cost, EntryId, FormSummary, Guess, Model};
use crate::units::{Cycles, Name, PortUses};

/// An entry with more alternatives than this keeps some of them in one form.
const MOST_VARIANTS: usize = 256;

impl Model {
    /// Every form that an entry lists. This parses the whole model.
    #[cfg(test)]
    pub fn forms(&self) -> Vec<FormSummary> {
        let names = self.layers.iter().flat_map(|layer| layer.entries()).flat_map(|(_, entry)| &entry.names);
        let mut seen = FxHashSet::default();
        names.filter(|name| seen.insert(*name)).flat_map(|name| self.listed_forms(name)).collect()
    }

    /// The forms of one mnemonic with the figures in force: those that entries list, then the other accesses.
    pub fn forms_named(&self, name: &str) -> Vec<FormSummary> {
        let mut forms = self.listed_forms(name);
        for sample in self.samples(name).into_iter().filter(|sample| self.is_composed(sample)) {
            if let Ok(summary) = self.summary_of(sample, None)
                && forms.iter().all(|known| known.form != summary.form)
            {
                forms.push(summary);
            }
        }
        forms
    }

    fn listed_forms(&self, name: &str) -> Vec<FormSummary> {
        let mut seen = FxHashSet::default();
        let mut forms = Vec::new();
        for (layer, file) in (0..).zip(self.layers.iter()) {
            for (index, entry) in file.named(name) {
                for operands in variants(entry.operands.as_deref().unwrap_or_default()) {
                    let summary = self.summary(EntryId { layer, index }, entry, &name.into(), &operands);
                    forms.extend(summary.filter(|summary| seen.insert(summary.form.clone())));
                }
            }
        }

        forms
    }

    /// The figures of an instruction, under the name `form` or else that of its operands. A guess is no figure.
    pub fn summary_of(&self, instruction: &Instruction, form: Option<&str>) -> Result<FormSummary, Guess> {
        let cost = self.cost(instruction);
        if let Some(guess) = cost.guess.clone()
            && !matches!(guess, Guess::NoLatency(_) | Guess::NoLoadLatency(_))
        {
            return Err(guess);
        }
        let form = form.map_or_else(|| form_text(&instruction.mnemonic, &instruction.operands), String::from);
        Ok(summarised(form, instruction.clone(), &cost, None))
    }

    /// Whether it is an access without a mask or a broadcast, whose cost comes from the tables of loads and stores.
    fn is_composed(&self, sample: &Instruction) -> bool {
        let is_plain = |operand: &Operand| match operand {
            Operand::Register(register) => register.masking == Masking::None,
            Operand::Memory(memory) => memory.masking == Masking::None && !memory.broadcast,
            _ => true,
        };
        let is_listed = || {
            self.lookup(sample, &sample.mnemonic, &[])
                .found
                .iter()
                .any(|found| found.whole && found.entry.operands.is_some())
        };
        !sample.memory.is_empty() && sample.operands.iter().all(is_plain) && !is_listed()
    }

    /// Real instructions with this mnemonic, as far as the ISA can list them.
    fn samples(&self, name: &str) -> Vec<&'static Instruction> {
        if self.isa.knows_every_form() {
            self.isa.forms_of(name).iter().collect()
        } else {
            KnownForms::shared(self.isa).named(name).filter(|sample| sample.mnemonic == name).collect()
        }
    }

    /// `None` for a correction, which shows in the forms that it corrects.
    fn summary(&self, id: EntryId, entry: &Entry, name: &Name, operands: &[Pattern]) -> Option<FormSummary> {
        if entry.ports.is_none() || (entry.operands.is_none() && id.layer > 0 && self.layers[0].lists(name)) {
            return None;
        }
        // A model says neither what a form accesses nor which extensions it needs, but a real instruction does. Of those that
        // fit, the one that needs least and has the widest general registers stands for the form.
        let mut samples = self.samples(name);
        samples.retain(|sample| pattern::fit(operands, &sample.operands, entry.osaca).is_some());
        let general_bits = |sample: &Instruction| {
            register_operands(&sample.operands)
                .filter(|it| it.class.file() == RegisterFile::General)
                .map(|it| it.bits)
                .max()
        };
        if let Some(sample) =
            samples.iter().min_by_key(|sample| (sample.extensions.len(), Reverse(general_bits(sample))))
        {
            let cost = self.cost(sample);
            return cost
                .missing
                .is_empty()
                .then(|| summarised(form_text(name, operands), Instruction::clone(sample), &cost, entry.throughput));
        }
        // Not every choice among an entry's alternatives is an instruction.
        if entry.operands.iter().flatten().filter(|pattern| pattern.0.len() > 1).count() > 1
            && !self.isa.forms_of(name).is_empty()
        {
            return None;
        }

        let mut example = self.example(id, entry, name, operands);
        example.extensions = self.isa.extensions_of_form(&example);
        let mut lookup = self.lookup(&example, name, &[]);
        let below = lookup.found.iter().filter(|found| found.id.layer < id.layer).copied();
        let above = lookup.found.iter().filter(|found| found.id.layer > id.layer).copied();
        lookup.found = above.chain([Found { id, entry, whole: true }]).chain(below).collect();
        self.keep_pure_access(&example, &mut lookup);
        let cost = self.compose(&example, &lookup);
        if self.missing_extensions(&example).next().is_some() {
            return None;
        }
        Some(summarised(form_text(name, operands), example, &cost, entry.throughput))
    }

    fn example(&self, id: EntryId, entry: &Entry, name: &Name, operands: &[Pattern]) -> Instruction {
        let operands = operands.iter().map(|pattern| pattern.0[0].example()).collect();
        let mut example = Instruction { mnemonic: name.clone(), operands, ..Instruction::default() };
        self.infer_access(&mut example, id, entry);
        example
    }

    /// A model does not say what is loaded or stored, but the entry's ports tell.
    pub(in crate::model) fn infer_access(&self, example: &mut Instruction, id: EntryId, entry: &Entry) {
        if entry.has_memory_operand() {
            example.memory.push(MemoryAccess { address: Address::default(), bytes: 0, loads: true, stores: true });
            let traffic = self.lookup(example, &example.mnemonic, &[]).traffic;
            let layers = &self.layers[..=usize::from(id.layer)];
            let mut rest = entry.ports.clone().unwrap_or_default();
            let mut contains = |direction| {
                let row = memory::access_cost(layers, direction, &traffic).ports;
                let mut without = rest.clone();
                let [part] = memory::split_off(&mut without, [&row]);
                let work = |uses: &PortUses| uses.iter().map(|work| work.cycles).sum::<Cycles>();
                let contained = !row.is_empty() && work(&part) >= work(&row);
                if contained {
                    rest = without;
                }
                contained
            };
            (example.memory[0].stores, example.memory[0].loads) =
                (contains(Direction::Store), contains(Direction::Load));
            example.transfer = rest.is_empty() && example.loads() != example.stores();
        }
    }
}

/// `stated` is the throughput of a form that uses no port.
fn summarised(form: String, example: Instruction, cost: &Cost, stated: Option<Cycles>) -> FormSummary {
    let ports = cost.ports();
    let is_store = example.transfer && !example.loads();
    FormSummary {
        form,
        latency: (cost.guess.is_none() && !is_store).then(|| cost.load_latency + cost.latency),
        throughput: if ports.is_empty() { stated.unwrap_or_default() } else { ports::throughput(&ports) },
        ports,
        slots: cost.slots,
        entry: cost.entries.first().copied(),
        example: example.into(),
    }
}

/// `xmm|ymm, xmm|ymm` is two forms: equal alternatives go together, and different ones in every way.
fn variants(operands: &[Pattern]) -> Vec<Vec<Pattern>> {
    let mut variants = vec![operands.to_vec()];
    for (position, choices) in operands.iter().enumerate() {
        if choices.0.len() == 1
            || operands[..position].contains(choices)
            || variants.len() * choices.0.len() > MOST_VARIANTS
        {
            continue;
        }
        let mut narrower = Vec::new();
        for variant in &variants {
            for &shape in &choices.0 {
                let chosen = |own: &Pattern| if own == choices { Pattern(smallvec![shape]) } else { own.clone() };
                narrower.push(variant.iter().map(chosen).collect());
            }
        }
        variants = narrower;
    }
    variants
}

pub fn form_text(name: &str, operands: &[impl ToString]) -> String {
    let operands: Vec<String> = operands.iter().map(ToString::to_string).collect();
    format!("{name} {}", operands.join(", ")).trim_end().to_owned()
}
