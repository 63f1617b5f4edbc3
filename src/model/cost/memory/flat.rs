//! The load and store tables of a chain, as those of one file.

use std::collections::BTreeSet;

use super::{AccessCost, Direction, Table, Traffic, access_cost, store_slots};
use crate::isa::{Operand, RegisterClass};
use crate::model::Model;
use crate::model::schema::pattern::{AddressShape, MemoryShape, Shape, map_of};
use crate::yaml::{self, Value};

/// Accesses that the tables do not tell apart. What is `None` is none of the values that they name.
#[derive(Clone, Copy)]
pub struct Case {
    pub class: Option<RegisterClass>,
    pub width: Option<u16>,
    pub address: AddressShape,
}

impl Case {
    fn covers(&self, other: &Self) -> bool {
        self.class.is_none_or(|class| other.class == Some(class))
            && self.width.is_none_or(|width| other.width == Some(width))
            && self.address.covers(&other.address)
    }
}

impl Direction {
    /// How its top-level keys start, and the key of a row's register class.
    pub fn words(self) -> (&'static str, &'static str) {
        if self == Self::Load { ("load", "dst") } else { ("store", "src") }
    }
}

impl Model {
    pub(in crate::model) fn cost_of_case(&self, direction: Direction, case: Case) -> AccessCost {
        let shape = Shape::Memory(MemoryShape { address: case.address, bits: case.width, ..MemoryShape::default() });
        let Operand::Memory(mut operand) = shape.example() else { return AccessCost::default() };
        operand.base = case.address.base.unwrap_or(Some(RegisterClass::Unnamed));
        operand.index = case.address.index.unwrap_or(Some(RegisterClass::Unnamed));
        access_cost(&self.layers, direction, &Traffic { operand, class: case.class.unwrap_or_default() })
    }

    fn tables(&self, direction: Direction) -> impl Iterator<Item = &Table> {
        self.layers.iter().map(move |layer| layer.memory.table(direction))
    }

    /// The keys with which an overlay would repeat what the accesses of one register class cost, and hide no other's.
    pub(in crate::model) fn keys_of_class(&self, direction: Direction, class: RegisterClass) -> Vec<(String, Value)> {
        let [rows, _] = self.flat_rows(direction, Some(class));
        // The rows include any multiplier, which must not apply again.
        let is_multiplied = self.tables(direction).any(|table| table.multiplier.get(class.name()).is_some());
        let multiplier = (format!("{}_multiplier", rows.0), yaml::map([(class.name(), Value::from(1))]));
        if is_multiplied { vec![rows, multiplier] } else { vec![rows] }
    }

    /// The register classes that the tables name.
    pub(in crate::model) fn access_classes(&self, direction: Direction) -> BTreeSet<RegisterClass> {
        let keyed = self.tables(direction).flat_map(|table| table.latency.0.iter().chain(&table.multiplier.0));
        let in_rows = self.tables(direction).flat_map(|table| &table.rows).flat_map(|row| row.classes.iter().copied());
        keyed.filter_map(|(class, _)| RegisterClass::from_name(class)).chain(in_rows).collect()
    }

    /// The addressing modes that the rows tell apart, the widest first.
    pub(in crate::model) fn access_addresses(&self, direction: Direction) -> Vec<AddressShape> {
        let mut addresses = vec![AddressShape::default()];
        for row in self.tables(direction).flat_map(|table| &table.rows) {
            for overlap in addresses.clone().iter().filter_map(|other| other.meet(&row.address)) {
                if !addresses.contains(&overlap) {
                    addresses.push(overlap);
                }
            }
        }
        let all = addresses.clone();
        addresses.sort_by_key(|address| all.iter().filter(|other| other.covers(address)).count());
        addresses
    }

    /// Each top-level key on loads and stores, with its value.
    pub(in crate::model) fn flat_memory_keys(&self) -> Vec<(String, Value)> {
        let slowest =
            self.cost_of_case(Direction::Load, Case { class: None, width: None, address: AddressShape::default() });
        let latency = |class| {
            let listed = self.layers.iter().rev().find_map(|layer| layer.memory.load.latency.get(class));
            Some((class, listed.or(slowest.latency)?))
        };
        let classes = self.access_classes(Direction::Load).into_iter().map(RegisterClass::name).chain(["*"]);
        let latencies = classes.filter_map(latency).map(|(class, cycles)| (class, Value::from(cycles)));
        let mut keys = vec![("load_latency".to_owned(), yaml::map(latencies))];
        keys.extend(
            [Direction::Load, Direction::Store].into_iter().flat_map(|direction| self.flat_rows(direction, None)),
        );
        keys.push(("store_slots".to_owned(), store_slots(&self.layers).into()));
        keys
    }

    /// Goes from the least specific case to the most, adding a row wherever those so far give another cost.
    /// With `only`, the rows are for that class, and say all there is about it.
    fn flat_rows(&self, direction: Direction, only: Option<RegisterClass>) -> [(String, Value); 2] {
        let rows = || self.tables(direction).flat_map(|table| &table.rows);
        let (has_latency, has_slots) = (rows().any(|row| row.latency.is_some()), rows().any(|row| row.slots.is_some()));
        let has_latency = has_latency || only.is_some() && direction == Direction::Load;
        let every_class = || [None].into_iter().chain(self.access_classes(direction).into_iter().map(Some)).collect();
        let classes: Vec<Option<RegisterClass>> = if only.is_some() { vec![only] } else { every_class() };
        let widths: BTreeSet<u16> = rows().flat_map(|row| row.widths.iter().copied()).collect();
        let addresses = self.access_addresses(direction);
        let cost = |case| {
            let cost = self.cost_of_case(direction, case);
            AccessCost { latency: if has_latency { cost.latency } else { None }, ..cost }
        };
        let default = AccessCost {
            ports: cost(Case { class: None, width: None, address: addresses[0] }).ports,
            ..AccessCost::default()
        };
        let mut flat: Vec<(Case, AccessCost)> = Vec::new();
        for class in classes {
            for width in [None].into_iter().chain(widths.iter().copied().map(Some)) {
                for case in addresses.iter().map(|&address| Case { class, width, address }) {
                    let so_far = flat.iter().rfind(|(row, _)| row.covers(&case)).map_or(&default, |(_, cost)| cost);
                    if cost(case) != *so_far || only.is_some() && flat.is_empty() {
                        flat.push((case, cost(case)));
                    }
                }
            }
        }

        let (stem, class_key) = direction.words();
        let row = |(case, cost): &(Case, AccessCost)| {
            let asks =
                vec![(class_key, case.class.map(|class| class.name().into())), ("width", case.width.map(Value::from))];
            let gives = vec![
                ("latency", cost.latency.map(Value::from)),
                ("port_pressure", Some(self.ports_value(&cost.ports))),
                ("slots", has_slots.then(|| cost.slots.into())),
            ];
            map_of([asks, case.address.keys(), gives].concat())
        };
        [
            (format!("{stem}_throughput"), yaml::list(flat.iter().rev().map(row))),
            (format!("{stem}_throughput_default"), self.ports_value(&default.ports)),
        ]
    }
}
