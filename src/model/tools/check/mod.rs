//! Faults in a model's files, beyond those that loading finds.

mod keys;
mod rivals;
mod slips;

pub(in crate::model) use self::rivals::Rivals;

use crate::diagnostic::{Diagnostic, Severity};
use crate::model::Model;
use crate::model::cost::memory::{Case, Direction};
use crate::model::load::layer::Layer;
use crate::model::load::unresolved::Unresolved;
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::{AddressShape, Shape};
use crate::model::schema::{FORMS_KEY, ports};
use crate::units::Cycles;
use crate::yaml::{self, Value, given};

/// Models round their throughputs, some to one decimal.
const ROUNDING: f64 = 0.051;
/// The prefixes that are part of a name.
const PREFIXES: [&str; 4] = ["lock", "rep", "repe", "repne"];

impl Model {
    /// The faults of the user's files, or of all if there are none, in the order of the files and their lines.
    pub fn check(&self) -> Result<Vec<Diagnostic>, Diagnostic> {
        let all_bundled = self.layers.iter().all(|layer| layer.source.bundled);
        let is_checked = |layer: &Layer| all_bundled || !layer.source.bundled;
        let slips = self.slips(is_checked);
        let mut faults = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate().filter(|(_, layer)| is_checked(layer)) {
            let start = faults.len();
            let unresolved = Unresolved::read(layer.source.clone())?;
            let mut on_loading = self.warnings_of(depth);
            // Loading takes a bundled file's keys on trust.
            if layer.source.bundled {
                on_loading.extend(unresolved.unknown_words(&layer.ports));
            }
            faults.extend(on_loading.into_iter().map(|warning| Diagnostic { severity: Severity::Error, ..warning }));
            faults.extend(self.check_keys(&unresolved, depth));
            let document = yaml::parse(&layer.source.text)?;
            let written = yaml::items(&document[FORMS_KEY]);
            let rivals = Rivals::in_file(layer);
            for (index, entry) in layer.entries() {
                let written = written.get(index as usize).unwrap_or(&Value::Null);
                let mut found = self.missing_values(entry, written, depth);
                found.extend(contradiction(entry, written, layer));
                // For an overlay, these are among the warnings.
                if depth == 0 {
                    let causes = [unmatchable(entry), rivals.dead_names(index, entry, true)].concat();
                    found.extend(causes.into_iter().map(Diagnostic::error));
                }
                faults.extend(found.into_iter().map(|fault| layer.at_entry(index, fault)));
            }
            for slip in slips.iter().filter(|slip| usize::from(slip.entry.layer) == depth) {
                faults.push(layer.at_entry(slip.entry.index, Diagnostic::warning(self.describe_slip(slip))));
            }
            faults[start..].sort_by_key(|fault| fault.line);
        }
        Ok(faults)
    }

    fn missing_values(&self, entry: &Entry, written: &Value, depth: usize) -> Vec<Diagnostic> {
        let name = &entry.names[0];
        let inherits =
            entry.names.iter().any(|name| self.layers[..depth].iter().any(|layer| layer.lists_any_type(name)));
        let is_osacas = entry.osaca && self.layers[depth].source.text.contains("osaca_version");
        let mut missing = Vec::new();
        if depth == 0 && entry.ports.is_none() {
            missing.push("port_pressure");
        }
        // Our own files say `~` on purpose, for a figure that reports mark as a guess. OSACA counts it as 0.
        let gives_new_form = !inherits && (depth == 0 || entry.ports.is_some());
        if (entry.latency.is_none() && gives_new_form && !self.is_access(entry))
            || (entry.latency.flatten().is_none() && is_osacas && depth == 0)
        {
            missing.push("latency");
        }
        if written.get("throughput").is_some_and(Value::is_null) {
            missing.push("throughput");
        }
        let mut faults: Vec<_> =
            missing.iter().map(|key| Diagnostic::error(format!("`{name}` has no {key}"))).collect();
        if entry.latency == Some(None) && !missing.contains(&"latency") && !self.layers[depth].source.bundled {
            faults.push(Diagnostic::warning(format!("`{name}` has no latency, so reports mark it as a guess")));
        }
        faults
    }

    /// Whether it may take its latency from the load and store keys. Without operands, only its ports can tell.
    fn is_access(&self, entry: &Entry) -> bool {
        let plain = Case { class: None, width: None, address: AddressShape::default() };
        let has_ports_of = |direction| entry.ports == Some(self.cost_of_case(direction, plain).ports);
        entry.has_memory_operand()
            || (entry.operands.is_none() && [Direction::Load, Direction::Store].into_iter().any(has_ports_of))
    }
}

fn contradiction(entry: &Entry, written: &Value, layer: &Layer) -> Option<Diagnostic> {
    // Not the entry's ports, which a throughput of 0 has cleared.
    let uses = layer.ports.uses(given(written, "port_pressure")?).ok().filter(|uses| !uses.is_empty())?;
    let (stated, implied) = (entry.throughput?, ports::throughput(&uses));
    let agrees = stated > Cycles::ZERO && (stated - implied).0.abs() <= ROUNDING * implied.0.max(1.0);
    let message = format!("`{}` has throughput {stated}, but its ports give {implied:.2}", entry.names[0]);
    (!agrees).then(|| Diagnostic::error(message))
}

/// Names and addresses that no instruction has.
pub(in crate::model) fn unmatchable(entry: &Entry) -> Vec<String> {
    let mut faults = Vec::new();
    for name in &entry.names {
        if name.split_once(' ').is_some_and(|(prefix, rest)| !PREFIXES.contains(&prefix) || rest.contains(' ')) {
            faults.push(format!("`{name}` matches nothing: only {} may precede a mnemonic", PREFIXES.join(", ")));
        }
    }
    for shape in entry.operands.iter().flatten().flat_map(|pattern| &pattern.0) {
        if let Shape::Memory(memory) = shape
            && let Some(class) = memory.address.base.flatten().filter(|class| !class.can_be_base())
        {
            faults.push(format!("`{}` matches nothing: a `{class}` register cannot be a base", entry.names[0]));
        }
    }
    faults
}
