//! Edits, made to the text of a model's top file, or of a new overlay where that file is bundled.
//!
//! An edit never changes a loaded model. It changes a file's text, and the model is loaded from that, so what the user
//! sees is what saving will give. An overlay is kept as small as it can be. If `vaddpd` has latency 3 in the bundled
//! model, a step up adds
//!
//! ```text
//! - name: vaddpd
//!   operands: [ymm, ymm, ymm]
//!   latency: 4
//! ```
//!
//! and the ports are still inherited. Another step changes the `4` in place. Two steps down make the key repeat what it
//! would inherit, so it goes, and with it the entry.

mod measured;

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{Instruction, Masking, Offset, Operand};
use crate::model::cost::lookup::Lookup;
use crate::model::cost::memory::Direction;
use crate::model::load::layer::Layer;
use crate::model::load::unresolved::Unresolved;
use crate::model::schema::FORMS_KEY;
use crate::model::schema::pattern::{AddressShape, Shape, class_value, map_of};
use crate::model::{Cost, EntryId, Model, ModelText};
use crate::units::{Cycles, Port, PortSet, PortUse, PortUses};
use crate::yaml::{self, Style, Value};

/// The name of an overlay that has no file yet.
pub const NEW_OVERLAY: &str = "new overlay";

const LATENCY: &str = "latency";
const PORTS: &str = "port_pressure";

/// A change to one key of an entry, as the user typed it.
#[derive(Clone, Debug)]
pub enum Edit {
    Latency(String),
    /// YAML, as in `[[1, [FP0, FP1]]]`.
    PortPressure(String),
}

impl Model {
    /// The file that extends all the others.
    pub fn top(&self) -> &ModelText {
        &self.layers[self.layers.len() - 1].source
    }

    /// The text of an overlay on a bundled model that changes nothing.
    pub fn empty_overlay(&self) -> String {
        format!("extends: {}\ninstruction_forms:\n", Style::Plain.string(self.top().name.trim_end_matches(".yml")))
    }

    /// This model with other text in the user's file `name`, if only some entries need parsing for that.
    pub fn reparsed(&self, name: &str, text: &str) -> Option<Result<Self, Diagnostic>> {
        let depth = self.depth_of(name)?;
        if self.layers[depth].source.text == text {
            return Some(Ok(self.clone()));
        }
        Some(self.layers[depth].reparsed(text)?.map(|layer| {
            let mut layers = self.layers.to_vec();
            layers[depth] = Arc::new(layer);
            Self { layers: layers.into(), warnings: Arc::default(), ..self.clone() }
        }))
    }

    fn depth_of(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| !layer.source.bundled && layer.source.name == name)
    }

    /// This model with `text` in the file `name`, which goes on top if it is new. Its `extends` is not followed.
    pub fn with_file(&self, name: &str, text: &str) -> Result<Self, Diagnostic> {
        self.reparsed(name, text).unwrap_or_else(|| {
            let mut files: Vec<ModelText> = self.files().into_iter().cloned().collect();
            let file = ModelText::of_user(name, text);
            match self.depth_of(name) {
                Some(depth) => files[depth] = file,
                None => files.push(file),
            }
            let unresolved_files = files.into_iter().map(Unresolved::read).collect::<Result<_, _>>()?;
            Ok(Self { trust: self.trust.clone(), ..Self::from_drafts(unresolved_files, self.arch.clone(), None)? })
        })
    }

    /// The first key or entry that this model has to skip and `before` does not.
    pub fn new_fault(&self, before: &Self) -> Option<Diagnostic> {
        let faults = |model: &Self| -> Vec<Diagnostic> {
            model.layers.iter().filter(|layer| !layer.source.bundled).flat_map(|layer| layer.faults()).collect()
        };
        let mut known = faults(before);
        let is_new = |fault: &Diagnostic| {
            known.iter().position(|old| old.message == fault.message).map(|index| known.remove(index)).is_none()
        };
        faults(self).into_iter().find(is_new).map(|fault| Diagnostic { severity: Severity::Error, ..fault })
    }

    /// The file of an entry, and the offset at which to start editing it.
    pub fn place_of(&self, id: EntryId) -> (&ModelText, usize) {
        let layer = &self.layers[usize::from(id.layer)];
        let latency = yaml::value_range(layer.text(id.index).1, LATENCY);
        (&layer.source, layer.bytes(id.index).start + latency.map_or(0, |value| value.end))
    }

    /// The entry that is written for `instruction`, as opposed to one that stands in for it.
    pub fn own_entry(&self, instruction: &Instruction) -> Option<EntryId> {
        self.own_lookup(instruction).found.first().map(|found| found.id)
    }

    fn own_lookup(&self, instruction: &Instruction) -> Lookup<'_> {
        let mut lookup = self.lookup(instruction, &instruction.mnemonic, &instruction.spellings);
        self.keep_pure_access(instruction, &mut lookup);
        lookup
    }

    /// The latency and ports that an entry for the form of `instruction` stands for.
    fn figures_in_force(&self, instruction: &Instruction) -> (Cycles, PortUses) {
        let (lookup, _) = self.resolve(instruction);
        entry_figures(&lookup, self.compose(instruction, &lookup))
    }

    /// The value that an edit of each key would start from, for the form of `instruction`.
    pub fn editable(&self, instruction: &Instruction) -> [Edit; 2] {
        let (latency, ports) = self.figures_in_force(instruction);
        [Edit::Latency(latency.to_string()), Edit::PortPressure(self.ports_as_yaml(&ports))]
    }

    pub fn latency_step(&self, instruction: &Instruction, step: Cycles) -> Edit {
        Edit::Latency((self.figures_in_force(instruction).0 + step).max(Cycles::ZERO).rounded().to_string())
    }

    /// Takes `port` from the form, or offers it to the work whose ports have the most similar names.
    pub fn port_toggle(&self, instruction: &Instruction, port: Port) -> Result<Edit, Diagnostic> {
        let (_, mut uses) = self.figures_in_force(instruction);
        let name = &self.ports[port.index()];
        let alone = PortSet::from_iter([port]);
        let uses_it = |work: &PortUse| work.ports.contains(port);
        let likeness = |work: &&mut PortUse| {
            let shared = |other: Port| name.bytes().zip(self.ports[other.index()].bytes()).take_while(|(a, b)| a == b);
            work.ports.iter().map(|other| shared(other).count()).max()
        };
        if uses.iter().any(uses_it) {
            for work in &mut uses {
                work.ports = work.ports.without(alone);
            }
            uses.retain(|work| !work.ports.is_empty());
        } else if self.cost(instruction).ports().iter().any(uses_it) {
            let cause = format!("{name} serves the load or store here; see load_throughput and store_throughput");
            return Err(Diagnostic::error(cause));
        } else if let Some(work) = uses.iter_mut().rev().max_by_key(likeness) {
            work.ports = work.ports.union(alone);
        } else {
            uses.push(PortUse { cycles: Cycles::ONE, ports: alone });
        }
        Ok(Edit::PortPressure(self.ports_as_yaml(&uses)))
    }

    /// This model with the form of `instruction` changed: in the top file's entry for it, or else in a new one.
    pub fn edited(&self, instruction: &Instruction, edit: &Edit) -> Result<Self, Diagnostic> {
        let (key, value) = match edit {
            Edit::Latency(_) if is_plain_store(instruction) => {
                return Err(Diagnostic::error("a store has no latency of its own; see store_to_load_forward_latency"));
            }
            Edit::Latency(text) => {
                (LATENCY, yaml::cycles(&Value::from(text.as_str()), LATENCY).map_err(Diagnostic::from)?.into())
            }
            Edit::PortPressure(text) => {
                let value = yaml::parse(text).map_err(|error| Diagnostic::error(error.message))?;
                let uses = self.layers[self.layers.len() - 1].ports.uses(&value).map_err(Diagnostic::from)?;
                (PORTS, self.ports_value(&uses))
            }
        };
        let model = match self.own_entry(instruction) {
            Some(id) if usize::from(id.layer) + 1 == self.layers.len() && !self.top().bundled => {
                let layer = &self.layers[usize::from(id.layer)];
                let entry = yaml::with_key(layer.text(id.index).1, key, &value, yaml::newline(&layer.source.text))?;
                self.spliced(layer, layer.bytes(id.index), &entry)?
            }
            None if instruction.transfer && value == self.ports_value(&self.figures_in_force(instruction).1) => {
                return Ok(self.clone());
            }
            // An entry with ports ends the search for one to stand in, so it needs a latency too.
            None if key == PORTS => self.with_entry(instruction, &self.pairs(instruction, value))?,
            _ => self.with_entry(instruction, &[(key, value)])?,
        };
        model.without_inherited(instruction, &[key])
    }

    /// This model with an entry for just the form of `instruction`, which spells out the figures in force.
    pub fn with_entry_for(&self, instruction: &Instruction) -> Result<Self, Diagnostic> {
        self.with_entry(instruction, &self.pairs(instruction, self.ports_value(&self.figures_in_force(instruction).1)))
    }

    /// This model with the keys for all loads or stores of the register class of `access` spelt out in its top file.
    /// `None` if that file has those keys already, or no line to put them before.
    pub fn with_access_keys(&self, access: &Instruction) -> Result<Option<Self>, Diagnostic> {
        let direction = if access.stores() { Direction::Store } else { Direction::Load };
        let keys = self.keys_of_class(direction, self.own_lookup(access).traffic.class);
        let model = self.with_own_top()?;
        let ModelText { name, text, .. } = model.top();
        let is_taken = keys.iter().any(|(key, _)| yaml::value_range(text, key).is_some());
        let (Some(before), false) = (text.find(&format!("\n{FORMS_KEY}:")), is_taken) else { return Ok(None) };
        let block = Style::Plain
            .block(&yaml::map(keys), &["load_throughput", "store_throughput"])
            .replace('\n', yaml::newline(text));
        model.with_file(name, &[&text[..=before], &block, &text[before + 1..]].concat()).map(Some)
    }

    /// Takes back what [`Self::with_entry_for`] wrote and the user has not changed.
    pub fn without_unchanged(&self, instruction: &Instruction) -> Result<Self, Diagnostic> {
        self.without_inherited(instruction, &[LATENCY, PORTS])
    }

    /// The figures of a new entry: the latency in force, and `ports`.
    fn pairs(&self, instruction: &Instruction, ports: Value) -> Vec<(&'static str, Value)> {
        if is_plain_store(instruction) {
            return vec![(PORTS, ports)];
        }
        vec![(LATENCY, self.figures_in_force(instruction).0.into()), (PORTS, ports)]
    }

    fn with_entry(&self, instruction: &Instruction, figures: &[(&str, Value)]) -> Result<Self, Diagnostic> {
        let entry = yaml::map([&self.form_keys(instruction), figures].concat());
        self.with_own_top()?.with_new_entry(&entry)
    }

    /// This model, under an empty overlay if its top file is bundled.
    fn with_own_top(&self) -> Result<Self, Diagnostic> {
        if self.top().bundled { self.with_file(NEW_OVERLAY, &self.empty_overlay()) } else { Ok(self.clone()) }
    }

    /// With `entry` added to the top file.
    fn with_new_entry(&self, entry: &Value) -> Result<Self, Diagnostic> {
        let layer = &self.layers[self.layers.len() - 1];
        self.with_file(
            &layer.source.name,
            &yaml::with_item(&layer.source.text, FORMS_KEY, layer.last_in_block(), entry)?,
        )
    }

    fn spliced(&self, layer: &Layer, range: Range<usize>, new: &str) -> Result<Self, Diagnostic> {
        let old = &layer.source.text;
        self.with_file(&layer.source.name, &[&old[..range.start], new, &old[range.end..]].concat())
    }

    /// Drops those of `keys` that repeat what the entry would inherit, and the entry if that leaves nothing. Only an
    /// entry that is just as we would write it is touched.
    fn without_inherited(&self, instruction: &Instruction, keys: &[&str]) -> Result<Self, Diagnostic> {
        let own = self.own_lookup(instruction);
        let mut below = self.own_lookup(instruction);
        below.found = own.found.iter().skip(1).copied().collect();
        let is_known = below.has_ports() || instruction.transfer;
        let Some(id) = own.found.first().map(|found| found.id) else { return Ok(self.clone()) };
        let layer = &self.layers[usize::from(id.layer)];
        if !is_known || id.layer == 0 || layer.source.bundled {
            return Ok(self.clone());
        }
        let inherited = self.compose(instruction, &below);
        if inherited.guess.is_some() {
            return Ok(self.clone());
        }
        let (latency, ports) = entry_figures(&own, inherited);
        let mut repeats = vec![(LATENCY, latency.into()), (PORTS, self.ports_value(&ports))];
        repeats.retain(|(key, _)| keys.contains(key));
        let as_line = |(key, value): &(&str, Value)| Style::Plain.pair(key, value);
        let is_repeat = |line: &str| repeats.iter().any(|pair| line.trim() == as_line(pair));
        let kept: Vec<&str> = layer.text(id.index).1.split_inclusive('\n').filter(|line| !is_repeat(line)).collect();
        let form = self.form_keys(instruction);
        let head = kept.iter().take(form.len()).map(|line| line.trim().trim_start_matches("- "));
        if head.ne(form.iter().map(as_line)) {
            return Ok(self.clone());
        }
        let rest = if kept.len() == form.len() { String::new() } else { kept.concat() };
        self.spliced(layer, layer.bytes(id.index), &rest)
    }

    /// The `name` and `operands` of an entry for just this form.
    fn form_keys(&self, instruction: &Instruction) -> [(&'static str, Value); 2] {
        let (lookup, _) = self.resolve(instruction);
        let operands = edited_register_form(&lookup).unwrap_or(&instruction.operands);
        let operands = narrowed_operands(self, instruction, operands);
        [("name", instruction.mnemonic.as_str().into()), ("operands", operands)]
    }
}

/// Where the model tells an operand's value or addressing mode from others, so must an edit.
fn narrowed_operands(model: &Model, instruction: &Instruction, operands: &[Operand]) -> Value {
    let operand_as_yaml = |(position, operand): (usize, &Operand)| {
        let entries = model.layers.iter().flat_map(|layer| layer.named(&instruction.mnemonic));
        let mut shapes = entries.filter_map(|(_, entry)| entry.operands.as_ref()?.get(position)).flat_map(|p| &p.0);
        shapes.find_map(|shape| narrowed(shape, operand)).unwrap_or_else(|| operand.to_string().into())
    };
    yaml::list(operands.iter().enumerate().map(operand_as_yaml))
}

fn is_plain_store(instruction: &Instruction) -> bool {
    instruction.transfer && !instruction.loads()
}

fn entry_figures(lookup: &Lookup, cost: Cost) -> (Cycles, PortUses) {
    match edited_register_form(lookup) {
        Some(_) => (cost.latency, cost.execute),
        None => (cost.load_latency + cost.latency, cost.ports()),
    }
}

/// The operands of the register form, if that is the entry which a memory form shows and so the one to edit.
fn edited_register_form<'a>(lookup: &'a Lookup) -> Option<&'a [Operand]> {
    let shows_whole_entry = lookup.found.first().is_some_and(|found| found.whole);
    if shows_whole_entry { None } else { lookup.register_form.as_deref() }
}

/// A map for just this operand, if `shape` tells such operands apart more finely than a word can.
fn narrowed(shape: &Shape, operand: &Operand) -> Option<Value> {
    match (shape, operand) {
        (Shape::Immediate(Some(listed)), Operand::Immediate(Some(value))) if listed == value => {
            Some(yaml::map([("class", "immediate".into()), ("value", Value::from(*value))]))
        }
        (Shape::Memory(shape), Operand::Memory(memory)) if shape.address != AddressShape::default() => {
            Some(map_of(vec![
                ("class", Some("memory".into())),
                ("base", Some(class_value(memory.base))),
                ("index", Some(class_value(memory.index))),
                ("offset", Some(if memory.offset == Offset::None { Value::Null } else { "imd".into() })),
                ("scale", memory.index.map(|_| memory.scale.into())),
                ("width", (memory.bits > 0).then(|| memory.bits.into())),
                ("broadcast", memory.broadcast.then(|| true.into())),
                ("mask", (memory.masking != Masking::None).then(|| true.into())),
            ]))
        }
        _ => None,
    }
}
