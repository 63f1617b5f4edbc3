//! YAML to values, with the positions that serde_yaml drops and a limit on what aliases expand to.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
pub use serde_yaml::{Mapping, Value};

use crate::diagnostic::Diagnostic;
use crate::units::{Cycles, Line, Name};

pub const FORMS_KEY: &str = "instruction_forms";

/// How much aliases may add to a document, counting one for each value and each byte of a string.
const MAX_EXPANSION: usize = 2_000_000;
const MAX_DEPTH: usize = 128;
const MAX_VALUES: usize = 2_000_000;
const MAX_CYCLES: f64 = 1e6;

pub struct Document {
    pub root: Value,
    /// Each top-level key with its byte offset.
    pub keys: Vec<(Name, usize)>,
    /// The offset of the first string in each item of `instruction_forms`.
    pub entries: Vec<usize>,
}

pub fn parse(text: &str) -> Result<Document, Diagnostic> {
    check_size(text)?;
    let budget = 2 * text.len() + MAX_EXPANSION;
    let mut state = State { text, budget, first: None, keys: Vec::new(), entries: Vec::new() };
    let builder = Builder { state: &mut state, role: Role::Root };
    let mut root = builder.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(located)?;
    if text.contains("<<") {
        root.apply_merge().map_err(located)?;
    }
    Ok(Document { root, keys: state.keys, entries: state.entries })
}

/// The parser holds a whole document before it looks at any of it, and its time grows with the square of the depth.
pub fn check_size(text: &str) -> Result<(), Diagnostic> {
    let (mut depth, mut values) = (0usize, 0);
    for (index, line) in text.lines().enumerate().take_while(|_| text.len() > 16 * MAX_DEPTH) {
        let (mut quote, mut before) = (None, b' ');
        for byte in line.bytes() {
            match (quote, byte) {
                (Some(open), _) => quote = Some(open).filter(|&open| open != byte),
                (None, b'"' | b'\'') if !before.is_ascii_alphanumeric() => quote = Some(byte),
                (None, b'#') if before.is_ascii_whitespace() => break,
                (None, b'[' | b'{') => depth += 1,
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                (None, b',' | b':' | b'-') => values += 1,
                _ => {}
            }
            before = byte;
            let passed = [(depth, MAX_DEPTH, "levels of brackets"), (values, MAX_VALUES, "values")];
            if let Some((_, limit, what)) = passed.into_iter().find(|(count, limit, _)| count > limit) {
                let error = Diagnostic::error(format!("the YAML has more than the limit of {limit} {what}"));
                return Err(error.on_line(Line::from_index(index)));
            }
        }
    }
    Ok(())
}

pub fn located(error: serde_yaml::Error) -> Diagnostic {
    let Some(at) = error.location() else { return Diagnostic::error(format!("invalid YAML: {error}")) };
    let cause = error.to_string().replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
    Diagnostic::error(format!("invalid YAML: {cause}")).on_line(Line(at.line() as u32)).at_column(at.column() as u32)
}

/// A name, which YAML takes for a number if it looks like one.
pub fn name(value: &Value) -> Option<Name> {
    match value {
        Value::String(text) => Some(text.into()),
        Value::Number(number) => Some(compact_str::format_compact!("{number}")),
        _ => None,
    }
}

/// A list's items, or a lone value as a list of one.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Sequence(items) => items,
        Value::Null => &[],
        _ => std::slice::from_ref(value),
    }
}

pub fn cycles(value: &Value, what: &str) -> Result<Cycles, String> {
    match value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()) {
        Some(number) if number < 0.0 => Err(format!("{what} cannot be negative")),
        Some(number) if number > MAX_CYCLES => Err(format!("{what} is above the limit of {MAX_CYCLES}")),
        Some(number) if !number.is_nan() => Ok(Cycles(number.abs())),
        _ => Err(format!("{what} must be a number, not {}", shown(value))),
    }
}

pub fn count(value: &Value, what: &str) -> Result<u16, String> {
    let whole = name(value).and_then(|text| text.trim_end_matches(".0").parse().ok());
    whole.ok_or_else(|| format!("{what} must be a whole number up to {}, not {}", u16::MAX, shown(value)))
}

/// The value of `key`, unless it is absent or null.
pub fn given<'a>(map: &'a Value, key: &str) -> Option<&'a Value> {
    map.get(key).filter(|value| !value.is_null())
}

/// A value as an error message quotes it.
pub fn shown(value: &Value) -> String {
    match value {
        Value::Null => "nothing".into(),
        Value::Bool(flag) => format!("`{flag}`"),
        Value::Sequence(_) => "a list".into(),
        Value::Mapping(_) | Value::Tagged(_) => "a map".into(),
        Value::Number(_) | Value::String(_) => format!("`{:.40}`", name(value).unwrap_or_default()),
    }
}

/// `text` as a scalar that reads back as the same string, also inside brackets.
pub fn quoted(text: &str) -> String {
    let plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_./|".contains(c))
        && !["null", "true", "false"].iter().any(|word| word.eq_ignore_ascii_case(text));
    if plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

struct State<'text> {
    text: &'text str,
    budget: usize,
    /// Where the first string since the last reset stands. The parser lends strings as slices of the text.
    first: Option<usize>,
    keys: Vec<(Name, usize)>,
    entries: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Root,
    Forms,
    Other,
}

struct Builder<'a, 'text> {
    state: &'a mut State<'text>,
    role: Role,
}

impl<'text> Builder<'_, 'text> {
    fn child(&mut self, role: Role) -> Builder<'_, 'text> {
        Builder { state: self.state, role }
    }

    fn spend<E: de::Error>(&mut self, size: usize) -> Result<(), E> {
        let exhausted = || E::custom(format_args!("aliases expand past the limit of {MAX_EXPANSION} values"));
        self.state.budget = self.state.budget.checked_sub(size).ok_or_else(exhausted)?;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_, '_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(mut self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value without a tag")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E: de::Error>(mut self, value: &str) -> Result<Value, E> {
        self.spend(value.len())?;
        let offset = value.as_ptr().addr().wrapping_sub(self.state.text.as_ptr().addr());
        if offset < self.state.text.len() {
            self.state.first.get_or_insert(offset);
        }
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        loop {
            let previous = if self.role == Role::Forms { self.state.first.take() } else { None };
            let Some(item) = access.next_element_seed(self.child(Role::Other))? else { return Ok(items.into()) };
            if self.role == Role::Forms {
                self.state.first = self.state.first.or(previous);
                self.state.entries.push(self.state.first.unwrap_or(0));
            }
            items.push(item);
        }
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut access: A) -> Result<Value, A::Error> {
        let mut map = Mapping::new();
        loop {
            if self.role == Role::Root {
                self.state.first = None;
            }
            let Some(key) = access.next_key_seed(self.child(Role::Other))? else { return Ok(map.into()) };
            if map.contains_key(&key) {
                return Err(de::Error::custom(format_args!("the key {} is given twice", shown(&key))));
            }
            if let (Role::Root, Some(key), Some(offset)) = (self.role, key.as_str(), self.state.first) {
                self.state.keys.push((key.into(), offset));
            }
            let role = if self.role == Role::Root && key == FORMS_KEY { Role::Forms } else { Role::Other };
            map.insert(key, access.next_value_seed(self.child(role))?);
        }
    }
}
