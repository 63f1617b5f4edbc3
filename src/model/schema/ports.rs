//! Port names, and lists of `[cycles, ports]`.

use std::sync::Arc;

use crate::model::Model;
use crate::units::{Cycles, Name, Port, PortSet, PortUse, PortUses};
use crate::yaml::{self, Invalid, Value};

/// The ports of a whole chain, as one of its files may name them.
#[derive(Clone, Debug, Default)]
pub struct PortNames {
    pub declared: Arc<[Name]>,
    /// Known to that file, but dropped by one that extends it.
    pub removed: Vec<Name>,
}

impl PortNames {
    /// Applies a file's `ports`, which adds to the inherited ports if it names none of them, and else replaces them.
    pub fn declare(&mut self, value: &Value) -> Result<(), Invalid> {
        let too_many = || Invalid(format!("a model may have at most {} ports", PortSet::CAPACITY));
        let mut names = Vec::new();
        for item in yaml::items(value) {
            let name = yaml::name(item).ok_or_else(|| Invalid(format!("{} is no port name", yaml::shown(item))))?;
            if names.contains(&name) {
                return Err(Invalid(format!("the port `{name}` is declared twice")));
            }
            names.push(name);
            if names.len() > PortSet::CAPACITY {
                return Err(too_many());
            }
        }
        let left_out: Vec<Name> = self.declared.iter().filter(|name| !names.contains(name)).cloned().collect();
        if left_out.len() == self.declared.len() {
            names.splice(0..0, left_out);
        }
        self.declared = names.into();
        if self.declared.len() > PortSet::CAPACITY { Err(too_many()) } else { Ok(()) }
    }

    /// Reads a `port_pressure`. Of a map of alternatives, the one with key 0 counts.
    pub fn uses(&self, value: &Value) -> Result<PortUses, Invalid> {
        let list = value.as_mapping().and_then(|map| map.get(Value::from(0))).unwrap_or(value);
        let malformed = || Invalid::from("port pressure must be a list of [cycles, ports], as in [[1, [P0, P1]]]");
        let mut uses = PortUses::new();
        for pair in list.as_sequence().ok_or_else(malformed)? {
            let [cycles, ports] = yaml::items(pair) else { return Err(malformed()) };
            let (cycles, ports) = (yaml::cycles(cycles, "port pressure")?, self.set(ports)?);
            if cycles > Cycles::ZERO && !ports.is_empty() {
                uses.push(PortUse { cycles, ports });
            }
        }
        Ok(uses)
    }

    fn set(&self, value: &Value) -> Result<PortSet, Invalid> {
        let names: Vec<Name> = match yaml::name(value) {
            // A string is one port for each character, unless it makes sense only as a whole.
            Some(text) => {
                let characters: Vec<Name> = text.chars().map(|c| Name::from_iter([c])).collect();
                let whole = self.knows(&text) || !text.starts_with(|c: char| c.is_ascii_digit());
                if whole && !characters.iter().all(|name| self.knows(name)) { vec![text] } else { characters }
            }
            None => {
                let name =
                    |item| yaml::name(item).ok_or_else(|| Invalid(format!("{} is no port name", yaml::shown(item))));
                yaml::items(value).iter().map(name).collect::<Result<_, _>>()?
            }
        };
        let ports: PortSet = names.iter().filter_map(|name| self.port(name)).collect();
        match names.iter().find(|name| !self.knows(name)) {
            Some(name) => Err(Invalid(format!("undeclared port `{name}`; the ports are {}", self.declared.join(", ")))),
            None if names.is_empty() => Err("port pressure names cycles but no port".into()),
            None => Ok(ports),
        }
    }

    fn port(&self, name: &str) -> Option<Port> {
        self.declared.iter().position(|declared| declared == name).map(|index| Port(index as u8))
    }

    pub fn knows(&self, name: &str) -> bool {
        self.declared.iter().chain(&self.removed).any(|known| known == name)
    }
}

impl Model {
    /// The uses in short, as in `1*{FP0,FP1} + 4*DIV`.
    pub fn describe_ports(&self, uses: &PortUses) -> String {
        let describe = |work: &PortUse| {
            let names = work.ports.iter().map(|port| self.ports[port.index()].as_str()).collect::<Vec<_>>().join(",");
            let cycles = (work.cycles.0 * 100.0).round() / 100.0;
            if work.ports.len() == 1 { format!("{cycles}*{names}") } else { format!("{cycles}*{{{names}}}") }
        };
        if uses.is_empty() { "no port".into() } else { uses.iter().map(describe).collect::<Vec<_>>().join(" + ") }
    }

    /// As a value of `port_pressure`.
    pub fn ports_value(&self, uses: &PortUses) -> Value {
        let pair = |work: &PortUse| {
            let names = work.ports.iter().map(|port| self.ports[port.index()].as_str());
            yaml::list([work.cycles.into(), yaml::list(names)])
        };
        yaml::list(uses.iter().map(pair))
    }

    /// The same as text, as the user would type it.
    pub fn ports_as_yaml(&self, uses: &PortUses) -> String {
        yaml::Style::Plain.flow(&self.ports_value(uses))
    }
}

/// The same work with each set of ports once, in a fixed order.
pub fn summed(uses: &[PortUse]) -> PortUses {
    let mut sorted = uses.to_vec();
    sorted.sort_by_key(|work| work.ports);
    let sum = |same: &[PortUse]| PortUse { cycles: same.iter().map(|work| work.cycles).sum(), ..same[0] };
    sorted.chunk_by(|a, b| a.ports == b.ports).map(sum).collect()
}

/// The cycles per instruction that `uses` allow. The busiest ports are always a union of the listed sets.
pub fn throughput(uses: &[PortUse]) -> Cycles {
    const MAX_UNIONS: usize = 1024;
    let mut unions: Vec<PortSet> = uses.iter().map(|work| work.ports).take(MAX_UNIONS).collect();
    let mut next = 0;
    while let Some(&set) = unions.get(next) {
        for work in uses.iter().filter(|work| work.ports.0 & set.0 != 0) {
            if unions.len() < MAX_UNIONS && !unions.contains(&set.union(work.ports)) {
                unions.push(set.union(work.ports));
            }
        }
        next += 1;
    }
    let confined =
        |set| uses.iter().filter(|work| work.ports.is_subset_of(set)).map(|work| work.cycles).sum::<Cycles>();
    unions.into_iter().map(|set| confined(set) / set.len() as f64).fold(Cycles::ZERO, Cycles::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn throughput_equals_the_worst_of_all_port_subsets() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let uses: Vec<PortUse> = (0..random.usize(0..6))
                .map(|_| PortUse { cycles: Cycles(random.u8(1..5).into()), ports: PortSet(random.u64(1..64)) })
                .collect();
            let load = |set: u64| {
                let inside = uses.iter().filter(|work| work.ports.0 & !set == 0);
                inside.map(|work| work.cycles.0).sum::<f64>() / f64::from(set.count_ones())
            };
            assert_eq!(throughput(&uses).0, (1..64).map(load).fold(0.0, f64::max), "{uses:?}");
        }
    }
}
