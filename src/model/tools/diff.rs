//! How two models differ in effect, however their files are laid out.

use super::dump::latencies_if_any;
use super::flatten::{self, Figures};
use crate::diagnostic::Diagnostic;
use crate::isa::KnownForms;
use crate::model::schema::ports;
use crate::model::{Model, TABLE_KEYS};
use crate::yaml::{Style, Value};

/// One key, or one figure of a form, in the first model and in the second.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: String,
    pub values: [String; 2],
}

#[derive(Debug, Default)]
pub struct Differences {
    pub keys: Vec<Change>,
    pub forms: Vec<(String, Vec<Change>)>,
    /// The forms that only the first model has, and only the second.
    pub only: [Vec<String>; 2],
    /// False if the CPUs have different ports, so that only the throughput was compared.
    pub compared_ports: bool,
}

impl Model {
    pub fn diff(&self, other: &Self) -> Result<Differences, Diagnostic> {
        if self.isa != other.isa {
            return Err(Diagnostic::error(format!(
                "cannot compare a model for {} with one for {}",
                self.isa, other.isa
            )));
        }
        let within = |a: &Self, b: &Self| a.ports.iter().all(|port| b.ports.contains(port));
        let compared_ports = within(self, other) || within(other, self);
        let keys = |model: &Self| {
            let keys = [model.identity(), model.core_keys()?, model.flat_memory_keys()].concat();
            let as_text = |(key, value): (String, Value)| {
                let is_table = TABLE_KEYS.contains(&key.as_str());
                let text = Style::Quoted.block_value(&value, is_table);
                (key, text)
            };
            Ok::<Vec<_>, Diagnostic>(keys.into_iter().map(as_text).collect())
        };
        let mut differences =
            Differences { keys: changes(keys(self)?, keys(other)?), compared_ports, ..Differences::default() };
        differences.keys.retain(|change| !["arch_code", "micro_architecture"].contains(&change.key.as_str()));

        let (models, known) = ([self, other], KnownForms::shared(self.isa));
        for name in flatten::names(&models) {
            let mut forms = flatten::pieces(&models, name)?;
            forms.sort_by_cached_key(|form| form.text(name));
            let figures: Vec<_> =
                forms.iter().map(|form| models.map(|model| model.figures(name, form, known))).collect();
            for (form, pair) in forms.iter().zip(&figures).filter(|(_, pair)| pair.iter().flatten().any(|it| it.likely))
            {
                if let [Some(first), Some(second)] = pair {
                    let changed = changes(self.compared(first, compared_ports), other.compared(second, compared_ports));
                    differences.forms.extend((!changed.is_empty()).then(|| (form.text(name), changed)));
                    continue;
                }
                // One model may say `gpr` where the other lists each width.
                let mut shared = forms.iter().zip(&figures).filter(|(_, pair)| pair.iter().all(Option::is_some));
                if !shared.any(|(narrower, _)| form.covers(narrower)) {
                    differences.only[usize::from(pair[0].is_none())].push(form.text(name));
                }
            }
        }
        Ok(differences)
    }

    fn compared(&self, figures: &Figures, with_ports: bool) -> Vec<(String, String)> {
        let keys = [
            ("latency", Some(figures.latency.map_or("?".into(), |cycles| cycles.rounded().to_string()))),
            ("throughput", Some(format!("{:.2}", ports::throughput(&figures.ports)))),
            ("ports", with_ports.then(|| self.describe_ports(&ports::summed(&figures.ports)))),
            ("slots", Some(figures.slots.to_string())),
            ("operand_latency", latencies_if_any(&figures.operand_latency).map(|map| Style::Quoted.flow(&map))),
            ("result_latency", latencies_if_any(&figures.result_latency).map(|map| Style::Quoted.flow(&map))),
            ("false_dependency", Some(figures.false_dependency.to_string())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
    }
}

fn changes(first: Vec<(String, String)>, second: Vec<(String, String)>) -> Vec<Change> {
    let value = |keys: &[(String, String)], key: &str| {
        keys.iter().find(|(name, _)| name == key).map_or("none".to_owned(), |(_, value)| value.clone())
    };
    let added = second.iter().filter(|(key, _)| first.iter().all(|(other, _)| other != key));
    let all = first
        .iter()
        .chain(added)
        .map(|(key, _)| Change { key: key.clone(), values: [value(&first, key), value(&second, key)] });
    all.filter(|change| change.values[0] != change.values[1]).collect()
}
