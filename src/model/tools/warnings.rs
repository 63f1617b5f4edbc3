//! What the user's model files say in vain, for every command that uses a model.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::check::{Rivals, unmatchable};
use crate::diagnostic::Diagnostic;
use crate::isa::{Isa, KnownForms};
use crate::model::Model;
use crate::model::load::layer::Layer;
use crate::model::schema::entry::Entry;

/// For one file. More would bury the report; `workbench model check` lists them all.
const MAX_WARNINGS: usize = 12;
/// A file with more faults than this has more wrong with it than spelling.
const MAX_SUGGESTIONS: usize = 50;

impl Model {
    /// The keys and entries of the user's files that were skipped, repaired or have no effect, each with its file and
    /// line. They are found once, and bundled files are not looked at.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let find = || {
            let users = (0..self.layers.len()).filter(|&depth| !self.layers[depth].source.bundled);
            users.flat_map(|depth| abridged(self.warnings_of(depth), depth > 0)).collect()
        };
        self.warnings.get_or_init(find).clone()
    }

    /// All those of one file, by line. Only an overlay's entries are tried against instructions: a whole model lists
    /// thousands, and parsing them all would slow every start.
    pub(in crate::model) fn warnings_of(&self, depth: usize) -> Vec<Diagnostic> {
        let layer = &self.layers[depth];
        let mut warnings = layer.warnings();
        if depth > 0 {
            let rivals = Rivals::in_file(layer);
            for (index, entry) in layer.entries() {
                let mut causes = unmatchable(entry);
                if causes.is_empty() {
                    causes = self.unmatched(depth, entry, warnings.len() < MAX_SUGGESTIONS);
                }
                if causes.is_empty() {
                    causes.extend(without_effect(entry, &self.layers[..depth], self.isa));
                }
                causes.extend(self.unknown_endpoints(entry));
                causes.extend(rivals.dead_names(index, entry, false));
                warnings.extend(causes.into_iter().map(|cause| layer.at_entry(index, Diagnostic::warning(cause))));
            }
        }
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }
}

/// Why a correction will not do what its author hopes.
fn without_effect(entry: &Entry, below: &[Arc<Layer>], isa: Isa) -> Option<String> {
    if entry.ports.is_some() {
        return None;
    }
    if entry.throughput.is_some() {
        return Some("throughput follows from the ports: set port_pressure to change it".into());
    }
    let name = &entry.names[0];
    if entry.given_keys() == 0 {
        // A misspelt key has been reported, and is the cause.
        return entry.repairs.is_empty().then(|| format!("the entry for `{name}` sets nothing"));
    }
    let is_listed = |name: &str| below.iter().any(|layer| layer.lists_any_type(name));
    // `addq` inherits from `add`.
    let spells_a_listed = |name: &str| KnownForms::shared(isa).named(name).any(|form| is_listed(&form.mnemonic));
    let listed = entry.names.iter().any(|name| is_listed(name)) || entry.names.iter().any(|name| spells_a_listed(name));
    (!listed).then(|| format!("`{name}` has no port_pressure, and no entry of that name to inherit from"))
}

/// A short overlay was written by hand, and each of its lines is worth naming.
fn abridged(warnings: Vec<Diagnostic>, is_overlay: bool) -> Vec<Diagnostic> {
    let mut warnings = if is_overlay && warnings.len() <= MAX_WARNINGS { warnings } else { without_repeats(warnings) };
    if warnings.len() > MAX_WARNINGS {
        let more = warnings.len() - (MAX_WARNINGS - 1);
        warnings.truncate(MAX_WARNINGS);
        warnings[MAX_WARNINGS - 1].message =
            format!("{more} more faults from here on; `workbench model check` lists them");
    }
    warnings
}

/// A generated model repeats one fault in hundreds of entries; the first stands for them all.
fn without_repeats(mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    for warning in &warnings {
        *counts.entry(warning.message.clone()).or_default() += 1;
    }
    warnings.retain_mut(|warning| {
        let count = counts.remove(&warning.message);
        if let Some(count @ 2..) = count {
            warning.message += &format!(" (here and in {} more)", count - 1);
        }
        count.is_some()
    });
    warnings
}
