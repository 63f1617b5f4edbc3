//! Faults in the top-level keys.

use std::collections::BTreeSet;

use crate::diagnostic::Diagnostic;
use crate::isa::RegisterClass;
use crate::model::Model;
use crate::model::load::unresolved::Unresolved;
use crate::model::schema::pattern::Shape;
use crate::yaml::{self, Value};

/// The register classes that OSACA's tables are keyed by.
const LOADED_CLASSES: [&str; 13] = ["gpr", "mm", "xmm", "ymm", "zmm", "w", "x", "b", "h", "s", "d", "q", "v"];

impl Model {
    pub(super) fn check_keys(&self, unresolved: &Unresolved, depth: usize) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (key, value) in unresolved.keys.as_mapping().into_iter().flatten() {
            let key = yaml::name(key).unwrap_or_default();
            let mut report = |fault| faults.push(unresolved.at(&key, fault));
            if depth == 0
                && unresolved.keys.get("osaca_version").is_some()
                && (key == "load_latency" || key.ends_with("_multiplier"))
            {
                let mut missing = if key == "load_latency" {
                    self.used_classes()
                } else {
                    classes_in(&unresolved.keys["load_latency"])
                };
                missing.retain(|class| value.is_mapping() && value.get(class).is_none());
                if !missing.is_empty() {
                    report(Diagnostic::error(format!("{key} has no value for {}", Vec::from_iter(missing).join(", "))));
                }
            }
        }
        let all_keys = ["load_latency", "load_throughput_default", "store_throughput_default"];
        for key in
            all_keys.into_iter().filter(|key| self.layers.len() == 1 && yaml::given(&unresolved.keys, key).is_none())
        {
            faults.push(unresolved.at("isa", Diagnostic::warning(format!("the model has no {key}"))));
        }
        faults
    }

    fn used_classes(&self) -> BTreeSet<&'static str> {
        let patterns = self.layers[0].entries().flat_map(|(_, entry)| entry.operands.iter().flatten());
        let classes = patterns.flat_map(|pattern| &pattern.0).filter_map(|shape| match shape {
            Shape::Register(register) => register.class.map(RegisterClass::name),
            _ => None,
        });
        classes.filter(|class| LOADED_CLASSES.contains(class)).collect()
    }
}

fn classes_in(map: &Value) -> BTreeSet<&'static str> {
    LOADED_CLASSES.into_iter().filter(|class| map.get(class).is_some()).collect()
}
