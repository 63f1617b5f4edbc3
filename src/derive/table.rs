//! Reads what `llvm-mca -instruction-tables=full` prints.

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use super::ports::{self, Pressure};
use crate::units::{Port, PortSet};

pub struct Table {
    /// The ports' names, indexed by `Port`.
    pub ports: Vec<String>,
    /// Each sample's row, by the number that names its code region.
    pub rows: FxHashMap<usize, Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub micro_ops: u32,
    /// `None` where LLVM has only a placeholder.
    pub latency: Option<u32>,
    pub pressure: Pressure,
}

/// The latencies that stand for none. The second is -1, which Cyclone's model uses.
const PLACEHOLDER_LATENCIES: [u32; 2] = [100, u32::MAX];

/// A unit, a pool of like units, or a group of either.
struct Resource {
    ports: PortSet,
    is_group: bool,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let (ports, resources) = resources(text)?;
        let mut rows = FxHashMap::default();
        for region in text.split("] Code Region - ").skip(1) {
            let mut lines = region.lines();
            let name = lines.next().and_then(|name| name.trim().parse().ok()).context("a region has no number")?;
            let mut lines = lines.skip_while(|line| !line.ends_with("Instructions:")).skip(1);
            // A sample that LLVM reads as several instructions (`fstsw` is `wait; fnstsw`) has no row of its own.
            if let (Some(line), None) = (lines.next(), lines.next().filter(|line| !line.trim().is_empty())) {
                rows.insert(name, row(line, &resources).with_context(|| format!("unexpected row `{line}`"))?);
            }
        }
        Ok(Self { ports, rows })
    }
}

/// Reads lines such as `[3] - Zn4LSU:3` and `[4] - SKXPort01:2 SKXPort0, SKXPort1`.
fn resources(text: &str) -> Result<(Vec<String>, FxHashMap<&str, Resource>)> {
    let lines = text.lines().skip_while(|line| *line != "Resources:").skip(1);
    let mut units = Vec::new();
    let mut groups = Vec::new();
    for line in lines.map_while(|line| line.split_once("- ")).map(|(_, line)| line.trim()) {
        let (name, rest) = line.split_once(':').with_context(|| format!("unexpected resource `{line}`"))?;
        match rest.split_once(' ') {
            Some((_, members)) => groups.push((name, members)),
            None => units.push((name, rest.parse::<usize>()?)),
        }
    }
    ensure!(!units.is_empty(), "they list no resources");

    let mut resources = FxHashMap::default();
    let mut names = Vec::new();
    for ((name, _), short) in units.iter().zip(ports::short_names(&units)) {
        let first = names.len();
        names.extend(short);
        ensure!(names.len() <= PortSet::CAPACITY, "the CPU has more than {} ports", PortSet::CAPACITY);
        let ports = (first..names.len()).map(|index| Port(index as u8)).collect();
        resources.insert(*name, Resource { ports, is_group: false });
    }
    for (name, members) in groups {
        let members = members.split(',').filter_map(|member| resources.get(member.trim()));
        let ports = members.fold(PortSet::default(), |ports, member| ports.union(member.ports));
        resources.insert(name, Resource { ports, is_group: true });
    }
    Ok((names, resources))
}

fn row(line: &str, resources: &FxHashMap<&str, Resource>) -> Option<Row> {
    let mut words = line.split_whitespace();
    let micro_ops = words.next()?.parse().ok()?;
    let latency = words.next()?.parse().ok()?;
    // Throughput, flags and bypass latency come next. Without resources, the first name is the opcode's.
    let list = words.find(|word| word.len() > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let mut listed = Vec::new();
    let mut rest = list;
    while let Some((resource, after)) = next_resource(rest, resources) {
        listed.push(resource);
        rest = after;
    }
    let latency = (!PLACEHOLDER_LATENCIES.contains(&latency)).then_some(latency);
    (rest.is_empty() || listed.is_empty()).then(|| Row { micro_ops, latency, pressure: own_cycles(listed) })
}

/// Takes `X`, `X[cycles]` or `X[from,to]` and its comma off `list`.
fn next_resource<'a, 'r>(
    list: &'a str,
    resources: &'r FxHashMap<&str, Resource>,
) -> Option<((&'r Resource, u32), &'a str)> {
    let (name, mut rest) = list.split_at(list.find([',', '[']).unwrap_or(list.len()));
    let mut cycles = 1;
    if let Some((span, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        let (from, to) = span.split_once(',').unwrap_or(("0", span));
        cycles = to.parse::<u32>().ok()?.saturating_sub(from.parse().ok()?);
        rest = after;
    }
    Some(((resources.get(name)?, cycles), rest.trim_start_matches(',')))
}

/// llvm-mca lists a group's cycles together with those of everything inside it; this takes them apart again.
fn own_cycles(mut listed: Vec<(&Resource, u32)>) -> Pressure {
    listed.sort_by_key(|(resource, _)| (resource.ports.len(), resource.is_group));
    let mut own = Pressure::default();
    for (resource, cycles) in listed {
        let inside: u32 = own.iter().filter(|(ports, _)| ports.is_subset_of(resource.ports)).map(|(_, n)| n).sum();
        own.add(resource.ports, cycles.saturating_sub(inside));
    }
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = "
[0] Code Region - 4

Resources:
[0]   - ABCDivider:1
[1]   - ABCPort00:1
[2]   - ABCPort01:1
[3]   - ABCPort00_01:2 ABCPort00, ABCPort01
[4]   - ABCSame:2 ABCPort01, ABCPort00, ABCPort00
[5]   - ABCLoad:2
[6]   - ABCAny:4 ABCPort00, ABCPort01, ABCLoad, ABCLoad

[1]    [2]    [3]    [4]    [5]    [6]    [7]    [8]    [9]    Instructions:
 3      14    4.00    *             U     9     ABCAny[4],ABCDivider[2,6],ABCPort00,ABCPort00_01[3],ABCSame[3],ABCLoad DIVrm div (%rax)

[1] Code Region - 7

[1]    [2]    [3]    [4]    [5]    [6]    [7]    [8]    [9]    Instructions:
 1      100   0.25                        100          CPUID  cpuid
";

    #[test]
    fn groups_keep_only_their_own_cycles() {
        let table = Table::parse(FIXTURE).unwrap();
        assert_eq!(table.ports, ["IDIV", "0", "1", "LD0", "LD1"]);
        let divide = &table.rows[&4];
        let pressure: Vec<_> = divide.pressure.iter().map(|(ports, cycles)| (ports.0, cycles)).collect();
        assert_eq!(pressure, [(0b1, 4), (0b10, 1), (0b110, 2), (0b11000, 1)]);
        assert_eq!((divide.micro_ops, divide.latency), (3, Some(14)));
        assert_eq!(table.rows[&7], Row { micro_ops: 1, latency: None, pressure: Pressure::default() });
    }

    #[test]
    fn other_output_is_refused() {
        assert!(Table::parse("Iterations: 100").is_err());
        assert!(Table::parse(&FIXTURE.replace("ABCLoad DIVrm", "ABCOther DIVrm")).is_err());
    }
}
