//! Port names, and sums of whole cycles on sets of ports.

use std::collections::BTreeMap;

use crate::units::PortSet;

/// Cycles of work by the ports that may do it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pressure(BTreeMap<PortSet, u32>);

impl Pressure {
    pub fn add(&mut self, ports: PortSet, cycles: u32) {
        if cycles > 0 {
            *self.0.entry(ports).or_default() += cycles;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (PortSet, u32)> {
        self.0.iter().map(|(&ports, &cycles)| (ports, cycles))
    }

    pub fn ports(&self) -> PortSet {
        self.0.keys().fold(PortSet::default(), |all, &ports| all.union(ports))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.ports().without(other.ports()) != self.ports()
    }

    /// What is left after `part`; `None` unless all of `part` is in here.
    pub fn without(&self, part: &Self) -> Option<Self> {
        let mut rest = self.clone();
        for (ports, cycles) in part.iter() {
            let left = rest.0.remove(&ports)?.checked_sub(cycles)?;
            rest.add(ports, left);
        }
        Some(rest)
    }
}

/// Words in the names of LLVM's resources, and what fits a heatmap's column instead. The first match counts.
const ABBREVIATIONS: &[(&str, &str)] = &[
    // Generated models have no divider, and charge its few uses to this.
    ("PortInvalid", "DIV"),
    ("Port", ""),
    ("Unit", ""),
    ("FPDivider", "DIV"),
    ("Divider", "IDIV"),
    ("BRU1", "BR"),
    ("LSU", "LS"),
    ("Load", "LD"),
    ("Store", "ST"),
    ("FPSt", "FST"),
];

/// The port names for each of a CPU's resources, given with its number of units.
pub fn short_names(resources: &[(&str, usize)]) -> Vec<Vec<String>> {
    let first = resources.first().map_or("", |(name, _)| name);
    let shared = |&length: &usize| {
        resources.iter().all(|(name, _)| name.len() > length && name.get(..length) == first.get(..length))
    };
    let prefix = (0..first.len()).take_while(shared).last().unwrap_or(0);
    let names = |&(name, units): &(&str, usize)| {
        let name = &name[prefix..];
        let abbreviation = ABBREVIATIONS.iter().find(|(word, _)| name.contains(word));
        let name = abbreviation.map_or(name.into(), |(word, short)| name.replacen(word, short, 1));
        let (stem, digits) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match units {
            1 => vec![name.parse::<u32>().map_or(name.clone(), |number| number.to_string())],
            // `FP45` is a pool of `FP4` and `FP5`.
            _ if digits.len() == units => digits.chars().map(|digit| format!("{stem}{digit}")).collect(),
            _ => (0..units).map(|unit| format!("{name}{unit}")).collect(),
        }
    };
    resources.iter().map(names).collect()
}
