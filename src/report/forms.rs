//! The results of a search for instruction forms, on one CPU and on several.

use std::collections::HashSet;

use crate::model::{FormIndex, FormSummary, Guess, Model};

pub const FIGURES: [&str; 5] = ["Latency", "Throughput", "Uops", "Extension", "Ports"];

/// The cells under [`FIGURES`]. Micro-ops are counted as dispatch slots, so a fused pair is one.
pub fn figures(model: &Model, form: &FormSummary) -> [String; 5] {
    [
        form.latency.map_or("-".into(), |latency| latency.rounded().to_string()),
        format!("{:.2}", form.throughput),
        form.slots.to_string(),
        form.example.extensions.join("+"),
        model.describe_ports(&form.ports),
    ]
}

/// The same for a form that was found on another model. Where this one has no figures, the last cell says why.
pub fn figures_on(model: &Model, form: &FormSummary) -> [String; 5] {
    match model.summary_of(&form.example, Some(&form.form)) {
        Ok(own) => figures(model, &own),
        Err(Guess::CannotRun { extensions, .. }) => without_figures(form, format!("lacks {}", extensions.join(", "))),
        Err(_) => without_figures(form, "not in the model".into()),
    }
}

fn without_figures(form: &FormSummary, why: String) -> [String; 5] {
    ["-".into(), "-".into(), "-".into(), form.example.extensions.join("+"), why]
}

/// A form that one CPU lacks, and the others that have it.
pub struct Elsewhere {
    pub form: FormSummary,
    /// The index of the first of those, whose figures `form` has.
    pub found_on: usize,
    pub cpus: Vec<String>,
}

impl Elsewhere {
    /// The forms that `others` have for the query and `own` lacks. Unless `own` has no hits at all, they are looked for
    /// only under the very mnemonic that was typed.
    pub fn find(query: &str, own: &Model, has_hits: bool, others: &[FormIndex], limit: usize) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        let mut seen = HashSet::new();
        for (found_on, index) in others.iter().enumerate() {
            for form in if has_hits { index.exact(query) } else { index.search(query, limit) } {
                let has_it = |model: &Model| model.summary_of(&form.example, Some(&form.form)).is_ok();
                if found.len() < limit && seen.insert(form.form.clone()) && !has_it(own) {
                    let with_it = others.iter().map(|other| &other.model).filter(|model| has_it(model));
                    let cpus: Vec<String> = with_it.map(|model| model.arch.clone()).collect();
                    if !cpus.is_empty() {
                        found.push(Self { cpus, form, found_on });
                    }
                }
            }
        }
        found
    }

    /// The cells under [`FIGURES`].
    pub fn cells(&self) -> [String; 5] {
        without_figures(&self.form, format!("only on {}", self.cpus.join(", ")))
    }
}
