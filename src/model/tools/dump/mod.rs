//! A chain of files as one that extends nothing.

mod osaca;

use rustc_hash::FxHashSet;

use super::flatten::{self, Figures, Form};
use crate::diagnostic::Diagnostic;
use crate::isa::KnownForms;
use crate::model::load::chain;
use crate::model::load::layer::Draft;
use crate::model::schema::entry::Latencies;
use crate::model::schema::pattern::{Shape, flow_map};
use crate::model::schema::struct_keys::keys_of;
use crate::model::{Core, Model, cost};
use crate::yaml::{self, Value};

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
            text += &format!("# {}\n", yaml::quoted(&file.name));
            text.extend(file.text.lines().map_while(|line| Some(format!("#  {}\n", line.strip_prefix('#')?))));
        }
        text
    }

    pub(in crate::model) fn identity(&self) -> Vec<(String, String)> {
        let ports: Vec<String> = self.ports.iter().map(|port| yaml::quoted(port)).collect();
        vec![
            ("micro_architecture".into(), yaml::quoted(&self.description)),
            ("arch_code".into(), yaml::quoted(&self.arch)),
            ("isa".into(), self.isa.to_string()),
            ("ports".into(), format!("[{}]", ports.join(", "))),
        ]
    }

    /// The keys of [`Core`] that are in force, with their values as YAML.
    pub(in crate::model) fn core_keys(&self) -> Result<Vec<(String, String)>, Diagnostic> {
        let drafts: Result<Vec<_>, _> = self.files().into_iter().cloned().map(Draft::read).collect();
        let merged = chain::merged_keys(&mut drafts?);
        let keys = keys_of::<Core>().iter();
        Ok(keys.filter_map(|&key| Some((key.to_owned(), flow(merged.get(key)?)))).collect())
    }

    fn flat_entry(&self, name: &str, form: &Form, figures: &Figures) -> String {
        let operand = if figures.osaca { Shape::as_map } else { Shape::as_yaml };
        let operands = |shapes: &Vec<Shape>| format!("[{}]", shapes.iter().map(operand).collect::<Vec<_>>().join(", "));
        let keys = vec![
            ("name", Some(yaml::quoted(name))),
            ("operands", form.0.as_ref().map(operands)),
            ("latency", Some(figures.latency.map_or("~".into(), |cycles| cycles.to_string()))),
            ("port_pressure", Some(self.ports_as_yaml(&figures.ports))),
            ("slots", (figures.slots != 1).then(|| figures.slots.to_string())),
            ("operand_latency", latencies_as_yaml(&figures.operand_latency)),
            ("result_latency", latencies_as_yaml(&figures.result_latency)),
            ("false_dependency", figures.false_dependency.then(|| "true".into())),
        ];
        format!("- {}\n", flow_map(keys))
    }
}

fn block(keys: Vec<(String, String)>) -> String {
    keys.iter()
        .map(|(key, value)| format!("{key}:{}{value}\n", if value.starts_with('\n') { "" } else { " " }))
        .collect()
}

/// On one line.
pub fn flow(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::Sequence(items) => format!("[{}]", joined(items.iter().map(flow).collect())),
        Value::Mapping(map) => {
            format!("{{{}}}", joined(map.iter().map(|(k, v)| format!("{}: {}", flow(k), flow(v))).collect()))
        }
        Value::String(text) => yaml::quoted(text),
        Value::Number(number) => number.to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Null | Value::Tagged(_) => "~".into(),
    }
}

pub fn latencies_as_yaml(latencies: &Latencies) -> Option<String> {
    (!latencies.is_empty()).then(|| cost::latencies_as_yaml(latencies))
}
