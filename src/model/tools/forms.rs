//! The list of all forms, with the figures in force.

use rustc_hash::FxHashSet;
use smallvec::smallvec;

use crate::isa::{Address, Instruction, MemoryAccess};
use crate::model::cost::lookup::Found;
use crate::model::cost::memory::{self, Direction};
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::Pattern;
use crate::model::schema::ports;
use crate::model::{EntryId, FormSummary, Model};
use crate::units::{Cycles, Name, PortUses};

impl Model {
    /// Every form with the figures in force. This parses the whole model.
    pub fn forms(&self) -> Vec<FormSummary> {
        let mut seen = FxHashSet::default();
        let mut forms = Vec::new();
        for (layer, file) in (0..).zip(self.layers.iter()) {
            for (index, entry) in file.entries() {
                for operands in variants(entry.operands.as_deref().unwrap_or_default()) {
                    for name in &entry.names {
                        let summary = self.summary(EntryId { layer, index }, entry, name, &operands);
                        forms.extend(summary.filter(|summary| seen.insert(summary.form.clone())));
                    }
                }
            }
        }
        forms
    }

    /// An instruction of a form that [`Self::forms`] lists.
    pub fn example_of(&self, form: &str) -> Option<Instruction> {
        let of_entry = |id, entry: &Entry| {
            let mut names = entry.names.iter().filter(|name| entry.ports.is_some() && form.starts_with(name.as_str()));
            names.find_map(|name| {
                let variants = variants(entry.operands.as_deref().unwrap_or_default());
                let operands = variants.into_iter().find(|operands| form_text(name, operands) == form)?;
                Some(self.example(id, entry, name, &operands))
            })
        };
        (0..).zip(self.layers.iter()).find_map(|(layer, file)| {
            file.entries().find_map(|(index, entry)| of_entry(EntryId { layer, index }, entry))
        })
    }

    /// `None` for a correction, which shows in the forms that it corrects.
    fn summary(&self, id: EntryId, entry: &Entry, name: &Name, operands: &[Pattern]) -> Option<FormSummary> {
        if entry.ports.is_none() || (entry.operands.is_none() && id.layer > 0 && self.layers[0].lists(name)) {
            return None;
        }
        let example = self.example(id, entry, name, operands);
        let mut lookup = self.lookup(&example, name, &[]);
        let below = lookup.found.iter().filter(|found| found.id.layer < id.layer).copied();
        let above = lookup.found.iter().filter(|found| found.id.layer > id.layer).copied();
        lookup.found = above.chain([Found { id, entry, whole: true }]).chain(below).collect();
        self.keep_pure_access(&example, &mut lookup);
        let cost = self.compose(&example, &lookup);
        let ports = cost.ports();
        Some(FormSummary {
            form: form_text(name, operands),
            latency: cost.guess.is_none().then(|| cost.load_latency + cost.latency),
            throughput: if ports.is_empty() { entry.throughput.unwrap_or_default() } else { ports::throughput(&ports) },
            ports,
            entry: cost.entries[0],
        })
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

/// `xmm|ymm, xmm|ymm` is two forms. Where the alternatives differ, the model does not say which go together.
fn variants(operands: &[Pattern]) -> Vec<Vec<Pattern>> {
    let mut open = operands.iter().filter(|pattern| pattern.0.len() > 1);
    let Some(choices) = open.next().filter(|&first| open.all(|other| other == first)) else {
        return vec![operands.to_vec()];
    };
    let chosen = |shape| operands.iter().map(move |p| if p == choices { Pattern(smallvec![shape]) } else { p.clone() });
    choices.0.iter().map(|&shape| chosen(shape).collect()).collect()
}

pub fn form_text(name: &str, operands: &[Pattern]) -> String {
    let operands: Vec<String> = operands.iter().map(Pattern::to_string).collect();
    format!("{name} {}", operands.join(", ")).trim_end().to_owned()
}
