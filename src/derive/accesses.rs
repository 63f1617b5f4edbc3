//! What a load or a store typically adds to a register form.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::forms::Form;
use super::ports::Pressure;
use super::table::Row;
use crate::isa::RegisterClass;

/// A value for each register class, and under `None` for instructions without a register operand.
pub type ByClass<T> = BTreeMap<Option<RegisterClass>, T>;

#[derive(Default)]
pub struct Accesses {
    pub load_latency: ByClass<u32>,
    pub load: ByClass<Pressure>,
    pub store: ByClass<Pressure>,
    /// What LLVM counts beyond the register form's micro-ops, though it shares their slot.
    pub load_micro_ops: u32,
    /// The same for a plain store: 1 where address and data are micro-ops of their own.
    pub store_micro_ops: u32,
    /// Part of LLVM's latency for all that stores. In a model it belongs to store forwarding.
    pub store_latency: u32,
    /// No operation takes a memory operand, as on Arm.
    pub load_store: bool,
}

/// How much more one form takes with a memory source than with a register.
struct AddedByLoad {
    class: Option<RegisterClass>,
    latency: u32,
    pressure: Pressure,
    micro_ops: u32,
}

impl AddedByLoad {
    /// `None` unless the memory form takes all that the register form does.
    fn between(register_form: &Row, memory_form: &Form) -> Option<Self> {
        let row = &memory_form.row;
        Some(Self {
            class: memory_form.data_class(),
            latency: row.latency?.checked_sub(register_form.latency?)?,
            pressure: row.pressure.without(&register_form.pressure)?,
            micro_ops: row.micro_ops.checked_sub(register_form.micro_ops)?,
        })
    }
}

impl Accesses {
    /// The most common figures, so that the fewest memory forms need an entry.
    pub fn typical(forms: &[Form]) -> Self {
        let mut register_forms = FxHashMap::default();
        for form in forms.iter().filter(|form| form.kind().is_plain_register()) {
            for position in 0..form.words.len() {
                register_forms.entry(form.key_without(position)).or_insert(&form.row);
            }
        }
        let mut loads = Vec::new();
        let mut stores = Vec::new();
        for form in forms.iter().filter(|form| !form.kind().masked) {
            let instruction = &form.instruction;
            if instruction.transfer && instruction.stores() && !instruction.loads() {
                stores.push(form);
            } else if !instruction.transfer
                && instruction.loads()
                && !instruction.stores()
                && let Some(position) = form.memory_position()
                && let Some(register_form) = register_forms.get(&form.key_without(position))
            {
                loads.extend(AddedByLoad::between(register_form, form));
            }
        }
        // A prefetch of a label looks like a register form, but has no class.
        if loads.iter().all(|load| load.class.is_none()) {
            return Self::of_plain_transfers(forms);
        }
        // Some stores lack their store in LLVM's tables; those of an immediate never do.
        let plain_store =
            most_common(stores.iter().filter(|form| form.data_class().is_none()).map(|form| form.row.pressure.clone()));
        stores.retain(|form| form.row.pressure.overlaps(&plain_store));
        Self {
            load_latency: by_class(loads.iter().map(|load| (load.class, load.latency))),
            load: by_class(loads.iter().map(|load| (load.class, load.pressure.clone()))),
            store: by_class(stores.iter().map(|form| (form.data_class(), form.row.pressure.clone()))),
            load_micro_ops: most_common(loads.iter().map(|load| load.micro_ops)),
            store_micro_ops: most_common(stores.iter().map(|form| form.row.micro_ops.saturating_sub(1))),
            store_latency: most_common(stores.iter().filter_map(|form| form.row.latency)),
            load_store: false,
        }
    }

    /// The cheapest load and store of each class, which pairs, lists and write-back add to.
    fn of_plain_transfers(forms: &[Form]) -> Self {
        let cycles = |form: &Form| form.row.pressure.iter().map(|(_, cycles)| cycles).sum::<u32>();
        let is_plain = |form: &&Form| form.instruction.transfer && form.instruction.write_backs.is_empty();
        let mut plain: Vec<&Form> = forms.iter().filter(is_plain).filter(|form| cycles(form) > 0).collect();
        plain.sort_by_key(|form| (cycles(form), form.instruction.mnemonic.len(), form.row.latency));
        let mut accesses = Self { load_store: true, ..Self::default() };
        for form in plain {
            let (Some(latency), class) = (form.row.latency, form.data_class()) else { continue };
            if form.instruction.loads() {
                accesses.load_latency.entry(class).or_insert(latency);
            }
            let rows = if form.instruction.loads() { &mut accesses.load } else { &mut accesses.store };
            rows.entry(class).or_insert_with(|| form.row.pressure.clone());
        }
        accesses
    }

    /// LLVM's ports for `form`, plus the usual load or store where LLVM gave it the figures of its register form.
    pub fn complete_pressure(&self, form: &Form) -> Pressure {
        let mut pressure = form.row.pressure.clone();
        for (happens, rows) in [(form.instruction.loads(), &self.load), (form.instruction.stores(), &self.store)] {
            let Some(default) = rows.values().next() else { continue };
            if happens && !form.row.pressure.overlaps(default) {
                let usual = rows.get(&form.data_class()).unwrap_or(default);
                let missing = usual.without(&form.row.pressure).unwrap_or_else(|| usual.clone());
                for (ports, cycles) in missing.iter() {
                    pressure.add(ports, cycles);
                }
            }
        }
        pressure
    }
}

/// The most common value of each class.
fn by_class<T: Ord + Default>(votes: impl Iterator<Item = (Option<RegisterClass>, T)>) -> ByClass<T> {
    let mut classes: ByClass<Vec<T>> = ByClass::new();
    for (class, value) in votes {
        classes.entry(class).or_default().push(value);
    }
    classes.into_iter().map(|(class, values)| (class, most_common(values.into_iter()))).collect()
}

fn most_common<T: Ord + Default>(values: impl Iterator<Item = T>) -> T {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value).unwrap_or_default()
}
