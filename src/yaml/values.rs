//! Names and numbers from values, with messages for those that are neither.

use std::fmt;

use super::Value;
use crate::diagnostic::Diagnostic;
use crate::units::{Cycles, Name};

const MAX_CYCLES: f64 = 1e6;

/// What is wrong with a value. Whoever asked for the value knows where it stands, and makes the diagnostic.
#[derive(Clone, Debug)]
pub struct Invalid(pub String);

impl From<&str> for Invalid {
    fn from(message: &str) -> Self {
        Self(message.to_owned())
    }
}

impl From<Invalid> for Diagnostic {
    fn from(invalid: Invalid) -> Self {
        Self::error(invalid.0)
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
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

pub fn cycles(value: &Value, what: &str) -> Result<Cycles, Invalid> {
    match value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()) {
        Some(number) if number < 0.0 => Err(Invalid(format!("{what} cannot be negative"))),
        Some(number) if number > MAX_CYCLES => Err(Invalid(format!("{what} is above the limit of {MAX_CYCLES}"))),
        Some(number) if !number.is_nan() => Ok(Cycles(number.abs())),
        _ => Err(Invalid(format!("{what} must be a number, not {}", shown(value)))),
    }
}

pub fn count(value: &Value, what: &str) -> Result<u16, Invalid> {
    let whole = name(value).and_then(|text| text.trim_end_matches(".0").parse().ok());
    whole.ok_or_else(|| Invalid(format!("{what} must be a whole number up to {}, not {}", u16::MAX, shown(value))))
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
