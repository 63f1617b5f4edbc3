//! Writes a derived model compactly, with one entry for all mnemonics that share operands and figures.

use std::collections::{BTreeMap, BTreeSet};

use super::Cpu;
use super::accesses::{Accesses, ByClass};
use super::forms::{Figures, Form};
use super::ports::Pressure;
use crate::isa::{COMPLETE_LIST, Isa, RegisterClass};
use crate::model::TABLE_KEYS;
use crate::units::PortSet;
use crate::yaml::{self, Style, Value};

pub struct Header<'a> {
    pub cpu: &'a Cpu,
    pub isa: Isa,
    /// Those that some form needs.
    pub extensions: BTreeSet<&'static str>,
    /// LLVM's.
    pub version: &'a str,
    /// Indexed by `Port`.
    pub ports: &'a [String],
    /// The ports that some form uses.
    pub used: PortSet,
    pub accesses: &'a Accesses,
}

/// For each operand, the words that may stand there.
type Pattern<'a> = Vec<Vec<&'a str>>;

pub fn write(header: &Header, entries: &[(&Form, Figures)]) -> String {
    let mut text = header.text();
    text += if entries.is_empty() { "instruction_forms: []\n" } else { "instruction_forms:\n" };
    for (names, pattern, figures) in merge(entries) {
        let name = if let [only] = names[..] { only.into() } else { yaml::list(names) };
        let mut keys = vec![
            ("name", name),
            ("operands", yaml::list(pattern.iter().map(|words| words.join("|")))),
            ("latency", figures.latency.map_or(Value::Null, Value::from)),
            ("port_pressure", header.pressure(&figures.pressure)),
        ];
        if figures.slots != 1 {
            keys.push(("slots", figures.slots.into()));
        }
        text += &Style::Plain.block_item(&yaml::map(keys));
    }
    text
}

/// Entries in order of their first name. Together they stand for exactly the forms given.
fn merge<'a>(entries: &'a [(&Form, Figures)]) -> Vec<(Vec<&'a str>, Pattern<'a>, &'a Figures)> {
    let mut patterns: BTreeMap<(&str, &Figures), BTreeSet<Pattern>> = BTreeMap::new();
    for (form, figures) in entries {
        let pattern = form.words.iter().map(|word| vec![word.as_str()]).collect();
        patterns.entry((&form.instruction.mnemonic, figures)).or_default().insert(pattern);
    }
    let mut names: BTreeMap<(Pattern, &Figures), Vec<&str>> = BTreeMap::new();
    for ((name, figures), patterns) in patterns {
        let positions = patterns.iter().map(Vec::len).max().unwrap_or(0);
        for pattern in (0..positions).rev().fold(patterns, join_at) {
            names.entry((pattern, figures)).or_default().push(name);
        }
    }
    let mut merged: Vec<_> = names.into_iter().map(|((pattern, figures), names)| (names, pattern, figures)).collect();
    merged.sort_by_key(|(names, ..)| names[0]);
    merged
}

/// Joins the patterns that differ only at `position`.
fn join_at(patterns: BTreeSet<Pattern>, position: usize) -> BTreeSet<Pattern> {
    let mut joined: BTreeMap<Pattern, Vec<&str>> = BTreeMap::new();
    for mut pattern in patterns {
        let words = pattern.get_mut(position).map(std::mem::take).unwrap_or_default();
        joined.entry(pattern).or_default().extend(words);
    }
    fn fill<'a>(mut pattern: Pattern<'a>, position: usize, mut words: Vec<&'a str>) -> Pattern<'a> {
        words.sort_by_key(|word| (word.len(), *word));
        if let Some(place) = pattern.get_mut(position) {
            *place = words;
        }
        pattern
    }
    joined.into_iter().map(|(pattern, words)| fill(pattern, position, words)).collect()
}

impl Header<'_> {
    fn text(&self) -> String {
        let Self { cpu: Cpu { arch, description, llvm_name, .. }, isa, version, accesses, .. } = self;
        let extensions = [COMPLETE_LIST].into_iter().chain(self.extensions.iter().copied());
        let latencies = accesses.load_latency.iter();
        let latencies = latencies.filter_map(|(class, cycles)| Some((class.as_ref()?.name(), Value::from(*cycles))));
        let mut keys = vec![
            ("micro_architecture", description.as_str().into()),
            ("arch_code", arch.as_str().into()),
            ("isa", isa.name().into()),
            ("extensions", yaml::list(extensions)),
            ("ports", self.port_list(self.used)),
            ("store_slots", accesses.store_micro_ops.into()),
            ("load_latency", yaml::map(latencies)),
        ];
        if let Some((rows, default)) = self.table("dst", &accesses.load) {
            keys.extend([("load_throughput", rows), ("load_throughput_default", default)]);
        }
        if let Some((rows, default)) = self.table("src", &accesses.store) {
            keys.extend([("store_throughput", rows), ("store_throughput_default", default)]);
        }
        format!(
            "# Written by `workbench model derive --arch {arch}`. Corrections belong in a model that extends this one.\n\
             # The figures are those of LLVM {version}'s scheduling model for {llvm_name}, as llvm-mca prints them.\n\
             # LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).\n{}",
            Style::Plain.block(&yaml::map(keys), &TABLE_KEYS)
        )
    }

    /// A row for each register class that differs from the default, and the default.
    fn table(&self, class_key: &str, classes: &ByClass<Pressure>) -> Option<(Value, Value)> {
        let default = classes.values().next()?;
        let row = |(class, pressure): (&Option<RegisterClass>, _)| {
            Some(yaml::map([(class_key, (*class)?.name().into()), ("port_pressure", self.pressure(pressure))]))
        };
        let rows = classes.iter().filter(|(_, pressure)| *pressure != default).filter_map(row);
        Some((yaml::list(rows), self.pressure(default)))
    }

    fn pressure(&self, pressure: &Pressure) -> Value {
        yaml::list(pressure.iter().map(|(ports, cycles)| yaml::list([cycles.into(), self.port_list(ports)])))
    }

    fn port_list(&self, ports: PortSet) -> Value {
        yaml::list(ports.iter().map(|port| self.ports[port.index()].as_str()))
    }
}
