//! Finds the entries of an overlay that no instruction can match.
//!
//! On x86, an entry is tried against a sample of each form of its mnemonic. For Arm we have no such list, but the
//! models are derived from every form that the CPU has, so an entry is held against the forms that it extends.

use std::collections::BTreeSet;

use super::forms::form_text;
use crate::isa::{Instruction, Isa, KnownForms, Reader, RegisterClass, RegisterFile};
use crate::model::cost::lookup;
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::{self, AddressShape, MemoryShape, Pattern, RegisterShape, Shape};
use crate::model::schema::spelling;
use crate::model::{Endpoint, Model};

const FORMS_SHOWN: usize = 3;

impl Model {
    /// A cause for each name under which `entry`, of the file at `depth`, never applies. With `suggests`, an unknown
    /// name is compared with every known one, which is slow.
    pub(in crate::model) fn unmatched(&self, depth: usize, entry: &Entry, suggests: bool) -> Vec<String> {
        let mut causes = Vec::new();
        // A list of names shares its operands, which need suit only some of them.
        let mut suits_a_name = false;
        let mut misfit = None;
        for name in &entry.names {
            let listed = self.listed_below(depth, name);
            if listed.is_empty() && !is_mnemonic(self.isa, name) {
                let names = self.layers[..depth].iter().flat_map(|layer| layer.names());
                let hint = if suggests { spelling::suggestion(name, names) } else { String::new() };
                causes.push(format!("`{name}` matches nothing: it is no {} instruction that we know{hint}", self.isa));
            } else if !suits_a_name {
                match self.forms_it_misses(name, entry, &listed) {
                    None => suits_a_name = true,
                    Some(forms) => drop(misfit.get_or_insert((name, forms))),
                }
            }
        }
        if !suits_a_name && let Some((name, forms)) = misfit {
            let form = form_text(name, entry.operands.as_deref().unwrap_or_default());
            let mut shown: Vec<&str> = forms.iter().map(String::as_str).collect();
            shown.sort_by_key(|other| strsim::levenshtein(other, &form));
            shown.truncate(FORMS_SHOWN);
            let more = if forms.len() > FORMS_SHOWN { " and others" } else { "" };
            causes.push(format!("`{form}` matches nothing; there are `{}`{more}", shown.join("`, `")));
        }
        causes
    }

    /// The entries that the file at `depth` inherits for `name`. On Arm, `vmla` also stands for `vmla.f32`.
    fn listed_below(&self, depth: usize, name: &str) -> Vec<&Entry> {
        let mut listed = Vec::new();
        for layer in &self.layers[..depth] {
            listed.extend(layer.named(name).map(|(_, entry)| entry));
            if !self.isa.knows_every_form() {
                for typed in layer.typed_names(name) {
                    listed.extend(layer.named(typed).map(|(_, entry)| entry));
                }
            }
        }
        // A correction for every form of a name does not say which forms there are.
        let has_operands = listed.iter().any(|entry| entry.operands.is_some());
        if has_operands && self.layers[0].named(name).all(|(_, entry)| entry.operands.is_some()) {
            listed.retain(|entry| entry.operands.is_some());
        }
        listed
    }

    /// The forms that `name` has, if `entry` fits none. `None` also where that cannot be told.
    fn forms_it_misses(&self, name: &str, entry: &Entry, listed: &[&Entry]) -> Option<BTreeSet<String>> {
        let patterns = entry.operands.as_deref()?;
        let forms: BTreeSet<String> = if self.isa.knows_every_form() {
            let fits = |sample| fits_sample(entry, sample);
            // Most entries are under a plain mnemonic, whose samples are quick to make.
            let plain = name.rsplit(' ').next().unwrap_or(name);
            if uses_class(patterns, is_unsampled) || self.isa.forms_of(plain).iter().any(fits) {
                return None;
            }
            let samples: Vec<&Instruction> = KnownForms::shared(self.isa).named(plain).collect();
            if samples.iter().copied().any(fits) || self.fits_as_register_form(name, entry, &samples) {
                return None;
            }
            let text = |sample: &&Instruction| form_text(name, &sample.operands);
            let unmasked = samples.iter().map(text).filter(|text| !text.contains('/'));
            unmasked.collect()
        } else {
            // The model of a CPU without SVE lacks its forms altogether.
            let is_new_extension = uses_class(patterns, RegisterClass::is_scalable)
                && !listed
                    .iter()
                    .any(|other| uses_class(other.operands.as_deref().unwrap_or_default(), RegisterClass::is_scalable));
            // A plain load or store needs no entry, so the model may list none.
            let is_transfer = || KnownForms::shared(self.isa).named(name).any(|sample| fits_sample(entry, sample));
            if is_new_extension || listed.iter().any(|other| overlap(entry, other)) || is_transfer() {
                return None;
            }
            listed.iter().filter_map(|other| Some(form_text(name, other.operands.as_deref()?))).collect()
        };
        (!forms.is_empty()).then_some(forms)
    }

    /// A register may stand for memory in an instruction that has no register form.
    fn fits_as_register_form(&self, name: &str, entry: &Entry, samples: &[&Instruction]) -> bool {
        let applies = |sample| !self.lookup_among(sample, name, &[], |it| std::ptr::eq(it, entry)).found.is_empty();
        samples.iter().all(|sample| sample.loads() || sample.stores()) && samples.iter().copied().any(applies)
    }

    /// The keys of `operand_latency` and `result_latency` that name no input or result.
    pub(in crate::model) fn unknown_endpoints(&self, entry: &Entry) -> Vec<String> {
        let mut causes = Vec::new();
        for (key, latencies) in [("operand_latency", &entry.operand_latency), ("result_latency", &entry.result_latency)]
        {
            for (endpoint, _) in latencies.iter().flatten() {
                match (endpoint, &entry.operands) {
                    (Endpoint::Operand(index), Some(operands)) if usize::from(*index) >= operands.len() => {
                        causes.push(format!(
                            "{key} names operand {index}, but the {} operands count from 0",
                            operands.len()
                        ));
                    }
                    (Endpoint::Operand(index), None)
                        if self.most_operands(entry).is_some_and(|most| usize::from(*index) >= most) =>
                    {
                        let name = &entry.names[0];
                        causes.push(format!(
                            "{key} names operand {index}, which no form of `{name}` has; they count from 0"
                        ));
                    }
                    (Endpoint::Register(name), _) if self.isa.register_named(name).is_none() => {
                        let hint = spelling::suggestion(name, ["flags", "index"]);
                        causes.push(format!("ignored the unknown key `{name}` in {key}{hint}"));
                    }
                    _ => {}
                }
            }
        }
        causes
    }

    /// The most operands that a listed form of the entry's names has.
    fn most_operands(&self, entry: &Entry) -> Option<usize> {
        let listed = entry.names.iter().flat_map(|name| self.listed_below(self.layers.len(), name));
        listed.filter_map(|other| Some(other.operands.as_ref()?.len())).max()
    }
}

/// A sample has one value for each immediate and one address, so those are not compared.
fn fits_sample(entry: &Entry, sample: &Instruction) -> bool {
    let widened = |shape: &Shape| match *shape {
        Shape::Immediate(_) => Shape::Immediate(None),
        Shape::Register(register) => Shape::Register(RegisterShape { repeated: None, ..register }),
        Shape::Memory(memory) => Shape::Memory(MemoryShape { address: AddressShape::default(), ..memory }),
        other => other,
    };
    let patterns: Vec<Pattern> =
        entry.operands.iter().flatten().map(|it| Pattern(it.0.iter().map(widened).collect())).collect();
    let fits = |operands| pattern::fit(&patterns, operands, entry.osaca).is_some();
    fits(&sample.operands) || lookup::fit(entry, &sample.operands).is_some()
}

/// A reader refuses a mnemonic that it knows for its missing operands, or accepts it; only an unknown one is guessed.
fn is_mnemonic(isa: Isa, name: &str) -> bool {
    !matches!(Reader::new(isa).instruction(name, &|_| None), Ok(Some(instruction)) if instruction.guessed)
}

/// No sample has a register of these classes.
fn is_unsampled(class: RegisterClass) -> bool {
    use RegisterClass::*;
    matches!(class, Seg | Cr | Dr | Bnd | Rip)
}

fn uses_class(patterns: &[Pattern], is_wanted: fn(RegisterClass) -> bool) -> bool {
    let is_of_class = |shape: &Shape| matches!(shape, Shape::Register(it) if it.class.is_some_and(is_wanted));
    patterns.iter().flat_map(|pattern| &pattern.0).any(is_of_class)
}

#[derive(PartialEq)]
enum Kind {
    Integer,
    Vector,
    Memory,
    Other,
}

/// On Arm. `None` for a shift, which most forms may add, and for a register of another ISA.
fn kind(shape: &Shape) -> Option<Kind> {
    match shape {
        Shape::Immediate(_) => Some(Kind::Integer),
        Shape::Register(register) if register.class?.is_prefix() => {
            Some(if register.class?.file() == RegisterFile::General { Kind::Integer } else { Kind::Vector })
        }
        Shape::Register(_) | Shape::Shift(..) => None,
        Shape::Memory(_) => Some(Kind::Memory),
        _ => Some(Kind::Other),
    }
}

/// Whether `entry` may describe instructions like those of `listed`. One with ports of its own may add a form that
/// the model lacks, so only the kinds of its operands must agree.
fn overlap(entry: &Entry, listed: &Entry) -> bool {
    let (Some(own), Some(theirs)) = (&entry.operands, &listed.operands) else { return true };
    let is_new_form = entry.ports.is_some();
    let shapes_agree = |a: &Shape, b: &Shape| {
        let same_kind = kind(a).is_some() && kind(a) == kind(b);
        a.meet(b).is_some() || (same_kind && (is_new_form || kind(a) == Some(Kind::Memory)))
    };
    let agree = |(a, b): (&Pattern, &Pattern)| a.0.iter().any(|a| b.0.iter().any(|b| shapes_agree(a, b)));
    let length = |patterns: &[Pattern]| match patterns {
        [.., last] if is_new_form && matches!(last.0[0], Shape::Shift(..)) => patterns.len() - 1,
        _ => patterns.len(),
    };
    if length(own) == length(theirs) && own.iter().zip(theirs).all(agree) {
        return true;
    }
    // OSACA's notation counts operands in its own way, which only matching knows.
    let matches_example_of = |a: &Entry, b: &[Pattern]| {
        let example: Vec<_> = b.iter().map(|pattern| pattern.0[0].example()).collect();
        a.osaca && lookup::fit(a, &example).is_some()
    };
    matches_example_of(entry, theirs) || matches_example_of(listed, own)
}
