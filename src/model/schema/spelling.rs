//! The keys that each part of a model file may have, and what to say of any other.

use crate::diagnostic::Diagnostic;
use crate::isa::RegisterClass;
use crate::model::load::unresolved::Unresolved;
use crate::model::{Core, Fusion};
use crate::yaml::{self, Value};

/// The top-level keys besides those of [`Core`].
const TOP_KEYS: &str = "extends isa arch_code micro_architecture ports instruction_forms store_slots load_latency \
    store_latency load_throughput store_throughput load_throughput_default store_throughput_default \
    load_throughput_multiplier store_throughput_multiplier osaca_version port_model_scheme scheduler_size";
const ENTRY_KEYS: &str =
    "name operands latency port_pressure throughput uops slots operand_latency result_latency false_dependency";
const ADDRESS_KEYS: &str = "base index offset scale pre_indexed post_indexed pre-indexed post-indexed";
/// An operand's keys besides those of an address. Those from `imd` on are OSACA's, and make no difference to us.
const OPERAND_KEYS: &str = "class name prefix shape width mask zeroing broadcast value \
    imd ccode lanes predication type target policy source destination";
/// A table row's keys besides those of an address and the one for the register class.
const ROW_KEYS: &str = "width port_pressure latency slots";
/// Maps from register classes, and lists of them.
const BY_CLASS: &str = "load_latency store_latency load_throughput_multiplier store_throughput_multiplier passes \
    move_elimination zero_elimination";

fn top_keys() -> impl Iterator<Item = &'static str> + Clone {
    TOP_KEYS.split_whitespace().chain(Core::KEYS.iter().copied())
}

/// `; did you mean ...?`, or nothing if no known word is near.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let max_typos = (word.len() / 3).clamp(1, 3);
    let distances =
        known.into_iter().map(|known| (strsim::osa_distance(&known.to_lowercase(), &word.to_lowercase()), known));
    let nearest = distances.min().filter(|&(typos, _)| typos <= max_typos);
    nearest.map(|(_, near)| format!("; did you mean `{near}`?")).unwrap_or_default()
}

/// A message for each key of `map` that is not `known`. `place` says where the map is, as in ` in an operand`.
fn unknown_in<'a>(map: &Value, known: impl Iterator<Item = &'a str> + Clone, place: &str) -> Vec<String> {
    let keys = map.as_mapping().into_iter().flat_map(|map| map.keys());
    let unknown = keys.filter(|key| !known.clone().any(|known| *key == known));
    unknown.map(|key| unknown_key(key, known.clone(), place)).collect()
}

fn unknown_key<'a>(key: &Value, known: impl Iterator<Item = &'a str>, place: &str) -> String {
    let name = yaml::name(key).unwrap_or_default();
    let hint = if ENTRY_KEYS.split_whitespace().any(|it| it == name) {
        "; it belongs to an entry of instruction_forms, in line with `name`".into()
    } else if name == "ports" {
        "; did you mean `port_pressure`?".into()
    } else if top_keys().any(|it| it == name) {
        "; it belongs at the top level, without indentation".into()
    } else {
        suggestion(&name, known)
    };
    format!("ignored the unknown key {}{place}{hint}", yaml::shown(key))
}

/// A message for each unknown key in an item of `instruction_forms` and in its operands.
pub fn unknown_in_entry(entry: &Value) -> Vec<String> {
    let mut unknown = unknown_in(entry, ENTRY_KEYS.split_whitespace(), "");
    for operand in entry.get("operands").map_or(&[][..], yaml::items) {
        unknown.extend(unknown_in(
            operand,
            OPERAND_KEYS.split_whitespace().chain(ADDRESS_KEYS.split_whitespace()),
            " in an operand",
        ));
    }
    unknown
}

/// The unknown keys at the top level and in the values there. Most maps of [`Core`] refuse unknown keys themselves.
pub fn unknown_in_header(unresolved: &Unresolved) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (written, value) in unresolved.keys.as_mapping().into_iter().flatten() {
        let key = yaml::name(written).unwrap_or_default();
        let place = format!(" in {key}");
        let mut unknown = Vec::new();
        if !top_keys().any(|known| known == key) {
            unknown.push(unknown_key(written, top_keys(), ""));
        } else if key == "load_throughput" || key == "store_throughput" {
            let class_key = if key == "load_throughput" { "dst" } else { "src" };
            let known = ROW_KEYS.split_whitespace().chain(ADDRESS_KEYS.split_whitespace()).chain([class_key]);
            unknown.extend(yaml::items(value).iter().flat_map(|row| unknown_in(row, known.clone(), &place)));
        } else if key == "macro_fusion" {
            let known = Fusion::KEYS.iter().copied();
            unknown.extend(yaml::items(value).iter().flat_map(|pair| unknown_in(pair, known.clone(), &place)));
        } else if BY_CLASS.split_whitespace().any(|it| it == key) {
            let classes: Vec<&Value> = match value {
                Value::Mapping(map) => map.keys().collect(),
                Value::Sequence(items) => items.iter().collect(),
                _ => Vec::new(),
            };
            for class in classes {
                if *class != "*" && class.as_str().and_then(RegisterClass::from_name).is_none() {
                    unknown.push(format!("ignored {}{place}: it is no register class", yaml::shown(class)));
                }
            }
        }
        warnings.extend(unknown.into_iter().map(|message| unresolved.at(&key, Diagnostic::warning(message))));
    }
    warnings
}

/// The ports that the keys of [`Core`] name and the model does not declare.
pub fn undeclared_ports(unresolved: &Unresolved, is_declared: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (key, value) in unresolved.keys.as_mapping().into_iter().flatten() {
        let key = yaml::name(key).unwrap_or_default();
        for port in named_ports(&key, value).into_iter().filter_map(yaml::name).filter(|port| !is_declared(port)) {
            warnings.push(unresolved.at(&key, Diagnostic::warning(format!("undeclared port `{port}` in {key}"))));
        }
    }
    warnings
}

/// The ports that a key of [`Core`] names, at any depth.
fn named_ports<'a>(key: &str, value: &'a Value) -> Vec<&'a Value> {
    match value {
        Value::Sequence(items) => items.iter().flat_map(|item| named_ports(key, item)).collect(),
        Value::Mapping(map) => {
            map.iter().flat_map(|(key, it)| named_ports(key.as_str().unwrap_or_default(), it)).collect()
        }
        _ if key.ends_with("_ports") || key == "port" || key == "queues" => vec![value],
        _ => Vec::new(),
    }
}
