//! What a load or a store costs on its own.

mod flat;
mod sources;

use std::sync::Arc;

pub use self::flat::Case;
pub use self::sources::KeyText;
use crate::isa::{MemoryOperand, RegisterClass};
use crate::model::load::layer::Layer;
use crate::model::load::unresolved::Unresolved;
use crate::model::schema::pattern::AddressShape;
use crate::model::schema::ports::PortNames;
use crate::units::{Cycles, Name, PortUse, PortUses};
use crate::yaml::{self, Invalid, Value, given, shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Load,
    Store,
}

/// A memory access, as the tables tell them apart.
#[derive(Clone, Copy, Debug)]
pub struct Traffic {
    pub operand: MemoryOperand,
    /// The class of the register that the data would be in.
    pub class: RegisterClass,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AccessCost {
    pub ports: PortUses,
    pub latency: Option<Cycles>,
    pub slots: u16,
}

/// What one file says about memory.
#[derive(Clone, Debug)]
pub struct MemoryTables {
    load: Table,
    store: Table,
    store_slots: Option<u16>,
}

#[derive(Clone, Debug)]
struct Table {
    rows: Vec<Row>,
    default: Option<PortUses>,
    latency: ByClass,
    multiplier: ByClass,
    /// As in OSACA, the first row for the address serves a class that has none.
    lends_rows: bool,
}

#[derive(Clone, Debug)]
struct Row {
    /// Its place in the list, counting any faulty rows.
    index: usize,
    address: AddressShape,
    /// An empty list matches all.
    classes: Vec<RegisterClass>,
    widths: Vec<u16>,
    ports: Option<PortUses>,
    latency: Option<Cycles>,
    slots: Option<u16>,
}

#[derive(Clone, Debug, Default)]
struct ByClass(Vec<(Name, Cycles)>);

impl MemoryTables {
    pub fn read(unresolved: &mut Unresolved, ports: &PortNames) -> Self {
        Self {
            load: Table::read(unresolved, Direction::Load, ports),
            store: Table::read(unresolved, Direction::Store, ports),
            store_slots: read_key(unresolved, "store_slots", |slots| yaml::count(slots, "it")),
        }
    }

    fn table(&self, direction: Direction) -> &Table {
        if direction == Direction::Load { &self.load } else { &self.store }
    }

    pub fn addresses_with_own_latency(&self) -> impl Iterator<Item = AddressShape> {
        let timed = self.load.rows.iter().filter(|row| row.latency.is_some()).map(|row| row.address);
        timed.filter(|&address| address != AddressShape::default())
    }
}

/// A faulty value is a warning.
fn read_key<T>(unresolved: &mut Unresolved, key: &str, read: impl Fn(&Value) -> Result<T, Invalid>) -> Option<T> {
    read(given(&unresolved.keys, key)?).map_err(|cause| unresolved.warn(key, format!("ignored {key}: {cause}"))).ok()
}

impl Table {
    fn read(unresolved: &mut Unresolved, direction: Direction, ports: &PortNames) -> Self {
        let (stem, class_key) = direction.words();
        let (rows_key, default_key) = (format!("{stem}_throughput"), format!("{stem}_throughput_default"));
        let listed = unresolved.keys.get(&rows_key).map_or(&[][..], yaml::items);
        let rows: Vec<_> =
            listed.iter().enumerate().map(|(index, row)| Row::read(index, row, class_key, ports)).collect();
        let rows = (1..).zip(rows).filter_map(|(number, row): (u32, _)| {
            row.map_err(|cause| unresolved.warn(&rows_key, format!("skipped row {number} of {rows_key}: {cause}"))).ok()
        });
        let mut rows: Vec<Row> = rows.collect();
        let lends_rows = direction == Direction::Load && unresolved.keys.get("osaca_version").is_some();
        // OSACA drops these keys, so a load with write-back takes the default.
        if lends_rows {
            for row in &mut rows {
                row.address.pre_indexed = Some(false);
                row.address.post_indexed = Some(false);
            }
        }
        if let Some(default) = unresolved.keys.get_mut(&default_key).filter(|default| default[0].is_number()) {
            *default = Value::Sequence(vec![default.clone()]);
            unresolved.warn(&default_key, format!("{default_key} lacks its outer brackets; read as if it had them"));
        }
        Self {
            rows,
            default: read_key(unresolved, &default_key, |uses| ports.uses(uses)),
            latency: read_key(unresolved, &format!("{stem}_latency"), ByClass::read).unwrap_or_default(),
            multiplier: read_key(unresolved, &format!("{rows_key}_multiplier"), ByClass::read).unwrap_or_default(),
            lends_rows,
        }
    }

    /// The value from the most specific row that matches and gives one. Among rows that are as specific, the first wins.
    fn in_rows<'a, T>(&'a self, traffic: &Traffic, key: impl Fn(&'a Row) -> Option<T>) -> Option<T> {
        let rank = |row: &'a Row| {
            let own_class = row.classes.contains(&traffic.class);
            let class_fits = own_class || row.classes.is_empty() || self.lends_rows;
            let width_fits = row.widths.is_empty() || row.widths.contains(&traffic.operand.bits);
            let address = (class_fits && width_fits).then(|| row.address.fit(&traffic.operand))??;
            Some(((own_class, row.classes.is_empty(), !row.widths.is_empty(), address), key(row)?))
        };
        self.rows.iter().rev().filter_map(rank).max_by_key(|&(rank, _)| rank).map(|(_, value)| value)
    }
}

impl Row {
    fn read(index: usize, row: &Value, class_key: &str, ports: &PortNames) -> Result<Self, Invalid> {
        if !row.is_mapping() {
            return Err(Invalid(format!("it must be a map, not {}", shown(row))));
        }
        let listed = |key| row.get(key).map_or(&[][..], yaml::items).iter().filter(|item| *item != "*");
        let names = listed(class_key).flat_map(|names| names.as_str().unwrap_or_default().split('|'));
        let class =
            |name| RegisterClass::from_name(name).ok_or_else(|| Invalid(format!("`{name}` is no register class")));
        Ok(Self {
            index,
            address: AddressShape::read(row)?,
            classes: names.map(class).collect::<Result<_, _>>()?,
            widths: listed("width").map(|width| yaml::count(width, "width")).collect::<Result<_, _>>()?,
            ports: given(row, "port_pressure").map(|uses| ports.uses(uses)).transpose()?,
            latency: given(row, "latency").map(|latency| yaml::cycles(latency, "latency")).transpose()?,
            slots: given(row, "slots").map(|slots| yaml::count(slots, "slots")).transpose()?,
        })
    }
}

impl ByClass {
    /// A map from classes, or one number for all.
    fn read(value: &Value) -> Result<Self, Invalid> {
        let Some(map) = value.as_mapping() else { return Ok(Self(vec![("*".into(), yaml::cycles(value, "it")?)])) };
        let pair = |(class, number)| {
            let class = yaml::name(class).unwrap_or_default().to_ascii_lowercase();
            yaml::cycles(number, &class).map(|number| (class, number))
        };
        map.iter().filter(|(_, number)| !number.is_null()).map(pair).collect::<Result<_, _>>().map(Self)
    }

    fn get(&self, class: &str) -> Option<Cycles> {
        [class, "*"].iter().find_map(|wanted| self.0.iter().find(|(class, _)| class == wanted)).map(|&(_, value)| value)
    }
}

/// The cost of `traffic` in the chain `layers`, each figure from the highest layer that gives it.
pub fn access_cost(layers: &[Arc<Layer>], direction: Direction, traffic: &Traffic) -> AccessCost {
    let tables = || layers.iter().rev().map(|layer| layer.memory.table(direction));
    let ports = tables().find_map(|table| table.in_rows(traffic, |row| row.ports.as_ref()).or(table.default.as_ref()));
    let factor = tables().find_map(|table| table.multiplier.get(traffic.class.name())).map_or(1.0, |factor| factor.0);
    let latency = tables()
        .find_map(|table| table.in_rows(traffic, |row| row.latency).or(table.latency.get(traffic.class.name())));
    let slowest = || tables().flat_map(|table| &table.latency.0).map(|&(_, latency)| latency).reduce(Cycles::max);
    AccessCost {
        ports: ports.into_iter().flatten().map(|work| PortUse { cycles: work.cycles * factor, ..*work }).collect(),
        latency: latency.or_else(slowest),
        slots: tables().find_map(|table| table.in_rows(traffic, |row| row.slots)).unwrap_or(0),
    }
}

/// The slots that the store of a read-modify-write adds.
pub fn store_slots(layers: &[Arc<Layer>]) -> u16 {
    layers.iter().rev().find_map(|layer| layer.memory.store_slots).unwrap_or(0)
}

/// Takes the work of `rows` out of `whole`, which keeps the rest. No work is added or lost.
pub fn split_off<const N: usize>(whole: &mut PortUses, rows: [&[PortUse]; N]) -> [PortUses; N] {
    let mut parts = rows.map(|_| PortUses::new());
    let mut wanted = rows.map(PortUses::from_slice);
    // An entry may confine an access to some of the row's ports, but each row first gets what is exactly its own.
    for exact in [true, false] {
        for (part, wanted) in parts.iter_mut().zip(&mut wanted) {
            for row in wanted {
                for work in whole.iter_mut() {
                    let fits = if exact { work.ports == row.ports } else { work.ports.is_subset_of(row.ports) };
                    let cycles = work.cycles.min(row.cycles);
                    if fits && cycles > Cycles::ZERO {
                        part.push(PortUse { cycles, ports: work.ports });
                        work.cycles = work.cycles - cycles;
                        row.cycles = row.cycles - cycles;
                    }
                }
            }
        }
    }
    whole.retain(|work| work.cycles > Cycles::ZERO);
    parts
}
