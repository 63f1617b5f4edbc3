//! Writes a derived model compactly, with one entry for all mnemonics that share operands and figures.

use std::collections::{BTreeMap, BTreeSet};

use super::Cpu;
use super::accesses::{Accesses, ByClass};
use super::forms::{Figures, Form};
use super::ports::Pressure;
use crate::isa::{COMPLETE_LIST, Isa, RegisterClass};
use crate::units::PortSet;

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

const WIDTH: usize = 120;

pub fn write(header: &Header, entries: &[(&Form, Figures)]) -> String {
    let mut text = header.text();
    text += if entries.is_empty() { "instruction_forms: []\n" } else { "instruction_forms:\n" };
    for (names, pattern, figures) in merge(entries) {
        let operands: Vec<String> = pattern.iter().map(|words| words.join("|")).collect();
        let latency = figures.latency.map_or("~".into(), |latency| latency.to_string());
        text += &format!("- name: {}\n  operands: [{}]\n", name_list(&names), operands.join(", "));
        text += &format!("  latency: {latency}\n  port_pressure: {}\n", header.pressure(&figures.pressure));
        if figures.slots != 1 {
            text += &format!("  slots: {}\n", figures.slots);
        }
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

fn name_list(names: &[&str]) -> String {
    if let [name] = names {
        return name.to_string();
    }
    let mut text = String::from("[");
    let mut column = "- name: [".len();
    for (index, name) in names.iter().enumerate() {
        if column + name.len() + 3 > WIDTH {
            text += ",\n    ";
            column = 4;
        } else if index > 0 {
            text += ", ";
            column += 2;
        }
        text += name;
        column += name.len();
    }
    text + "]"
}

impl Header<'_> {
    fn text(&self) -> String {
        let Self { cpu: Cpu { arch, description, llvm_name, .. }, isa, version, accesses, .. } = self;
        let extensions = Vec::from_iter([COMPLETE_LIST].into_iter().chain(self.extensions.iter().copied())).join(", ");
        let latencies = accesses.load_latency.iter().filter_map(|(class, n)| Some(format!("{}: {n}", (*class)?)));
        format!(
            "# Written by `workbench model derive --arch {arch}`. Corrections belong in a model that extends this one.\n\
             # The figures are those of LLVM {version}'s scheduling model for {llvm_name}, as llvm-mca prints them.\n\
             # LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).\n\
             micro_architecture: {description}\narch_code: {arch}\nisa: {isa}\nextensions: [{extensions}]\nports: {}\n\
             store_slots: {}\nload_latency: {{{}}}\n{}{}",
            self.port_list(self.used),
            accesses.store_micro_ops,
            latencies.collect::<Vec<_>>().join(", "),
            self.rows("load", "dst", &accesses.load),
            self.rows("store", "src", &accesses.store),
        )
    }

    /// The default, and a row for each register class that differs from it.
    fn rows(&self, access: &str, key: &str, classes: &ByClass<Pressure>) -> String {
        let Some(default) = classes.values().next() else { return String::new() };
        let row = |(class, pressure): (&Option<RegisterClass>, _)| {
            Some(format!("\n- {{{key}: {}, port_pressure: {}}}", (*class)?, self.pressure(pressure)))
        };
        let rows: String = classes.iter().filter(|(_, pressure)| *pressure != default).filter_map(row).collect();
        let rows = if rows.is_empty() { " []" } else { &rows };
        format!("{access}_throughput:{rows}\n{access}_throughput_default: {}\n", self.pressure(default))
    }

    fn pressure(&self, pressure: &Pressure) -> String {
        let work = pressure.iter().map(|(ports, cycles)| format!("[{cycles}, {}]", self.port_list(ports)));
        format!("[{}]", work.collect::<Vec<_>>().join(", "))
    }

    fn port_list(&self, ports: PortSet) -> String {
        let names: Vec<&str> = ports.iter().map(|port| self.ports[port.index()].as_str()).collect();
        format!("[{}]", names.join(", "))
    }
}
