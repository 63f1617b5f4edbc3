//! A chain of files as one that extends nothing.

mod osaca;

use rustc_hash::FxHashSet;

use super::flatten::{self, Figures, Form};
use crate::diagnostic::Diagnostic;
use crate::isa::KnownForms;
use crate::model::load::chain;
use crate::model::load::unresolved::Unresolved;
use crate::model::schema::entry::Latencies;
use crate::model::schema::pattern::{Shape, map_of};
use crate::model::{Core, Model, TABLE_KEYS, cost};
use crate::yaml::{self, Style, Value};

impl Model {
    pub fn dump(&self) -> Result<String, Diagnostic> {
        if let [only] = &self.layers[..] {
            return Ok(only.source.text.to_string());
        }
        let mut text = self.credits() + &block([self.identity(), self.core_keys()?, self.flat_memory_keys()].concat());
        text += "instruction_forms:\n";
        let known = KnownForms::shared(self.isa);
        let addresses: FxHashSet<_> =
            self.layers.iter().flat_map(|layer| layer.memory.addresses_with_own_latency()).collect();
        for name in flatten::names(&[self]) {
            for form in flatten::pieces(&[self], name)? {
                let Some(figures) = self.figures(name, &form, known) else { continue };
                // An entry gives the whole latency, so it must be said again for an address that takes longer.
                for narrower in addresses.iter().filter_map(|&address| form.at(address)) {
                    let other = self.figures(name, &narrower, known).filter(|it| it.latency != figures.latency);
                    text.extend(other.map(|other| self.flat_entry(name, &narrower, &other)));
                }
                text += &self.flat_entry(name, &form, &figures);
            }
        }
        Ok(text)
    }

    /// The comments that open the files, which say where the figures come from and under what licence.
    fn credits(&self) -> String {
        let mut text = "# Written by `workbench model dump` from these files:\n".to_owned();
        for file in self.files() {
            text += &format!("# {}\n", Style::Quoted.string(&file.name));
            text.extend(file.text.lines().map_while(|line| Some(format!("#  {}\n", line.strip_prefix('#')?))));
        }
        text
    }

    pub(in crate::model) fn identity(&self) -> Vec<(String, Value)> {
        vec![
            ("micro_architecture".into(), self.description.as_str().into()),
            ("arch_code".into(), self.arch.as_str().into()),
            ("isa".into(), self.isa.name().into()),
            ("ports".into(), yaml::list(self.ports.iter().map(|port| port.as_str()))),
        ]
    }

    /// The keys of [`Core`] that are in force, with their values.
    pub(in crate::model) fn core_keys(&self) -> Result<Vec<(String, Value)>, Diagnostic> {
        let unresolved_files: Result<Vec<_>, _> = self.files().into_iter().cloned().map(Unresolved::read).collect();
        let merged = chain::merged_keys(&mut unresolved_files?);
        let keys = Core::KEYS.iter();
        Ok(keys.filter_map(|&key| Some((key.to_owned(), merged.get(key)?.clone()))).collect())
    }

    fn flat_entry(&self, name: &str, form: &Form, figures: &Figures) -> String {
        let operand = if figures.osaca { Shape::as_map } else { Shape::as_value };
        let keys = vec![
            ("name", Some(name.into())),
            ("operands", form.0.as_ref().map(|shapes| yaml::list(shapes.iter().map(operand)))),
            ("latency", Some(figures.latency.map_or(Value::Null, Value::from))),
            ("port_pressure", Some(self.ports_value(&figures.ports))),
            ("slots", (figures.slots != 1).then(|| figures.slots.into())),
            ("operand_latency", latencies_if_any(&figures.operand_latency)),
            ("result_latency", latencies_if_any(&figures.result_latency)),
            ("false_dependency", figures.false_dependency.then(|| true.into())),
        ];
        Style::Quoted.flow_item(&map_of(keys))
    }
}

/// Top-level keys, with a line for each row of the load and store tables.
pub fn block(keys: Vec<(String, Value)>) -> String {
    Style::Quoted.block(&yaml::map(keys), &TABLE_KEYS)
}

pub fn latencies_if_any(latencies: &Latencies) -> Option<Value> {
    (!latencies.is_empty()).then(|| cost::latencies_value(latencies))
}
