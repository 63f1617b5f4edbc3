//! Values to text.
//!
//! The library's own writer puts every item of every list on a line of its own, which makes a model ten times as long.
//! Here a value stays on the line of its key, and only a top-level list of maps gets a line for each item.

use super::{Mapping, Value};
use crate::units::Cycles;

pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    Value::Sequence(items.into_iter().map(Into::into).collect())
}

pub fn map<K: Into<Value>>(pairs: impl IntoIterator<Item = (K, Value)>) -> Value {
    Value::Mapping(pairs.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

/// A whole number will be written without a point.
pub fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { number.into() }
}

impl From<Cycles> for Value {
    fn from(cycles: Cycles) -> Self {
        number(cycles.0)
    }
}

/// Which strings get quotes. Either way, a string reads back the same, also inside brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// As few as a person would write, for files that people go on editing.
    Plain,
    /// All but single words, for files that other programs read.
    Quoted,
}

/// The column that a wrapped list stays within.
const WIDTH: usize = 120;

impl Style {
    pub fn string(self, text: &str) -> String {
        if self.needs_no_quotes(text) {
            text.to_owned()
        } else if text.is_empty() || text == "*" {
            format!("'{text}'")
        } else {
            // JSON's escapes are YAML's too.
            serde_json::Value::from(text).to_string()
        }
    }

    fn needs_no_quotes(self, text: &str) -> bool {
        let punctuation = match self {
            Self::Plain => "_./| *=>+-()",
            Self::Quoted => "_./|",
        };
        let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
            && !["null", "true", "false"].iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
        let is_path = self == Self::Plain && (text.starts_with('/') || text.starts_with("./"));
        let is_version = text.starts_with(|first: char| first.is_ascii_digit()) && text.matches('.').count() > 1;
        (is_word || is_path || is_version)
            && text.chars().all(|letter| letter.is_ascii_alphanumeric() || punctuation.contains(letter))
            && !text.ends_with(' ')
    }

    /// A value on one line.
    pub fn flow(self, value: &Value) -> String {
        match value {
            Value::Sequence(items) => {
                let items: Vec<String> = items.iter().map(|item| self.flow(item)).collect();
                format!("[{}]", items.join(", "))
            }
            Value::Mapping(map) => {
                let pair = |(key, value)| format!("{}: {}", self.flow(key), self.flow(value));
                format!("{{{}}}", map.iter().map(pair).collect::<Vec<_>>().join(", "))
            }
            Value::String(text) => self.string(text),
            Value::Number(number) => number.to_string(),
            Value::Bool(flag) => flag.to_string(),
            Value::Null | Value::Tagged(_) => "~".into(),
        }
    }

    /// `key: value` on one line, without a line break.
    pub fn pair(self, key: &str, value: &Value) -> String {
        format!("{}: {}", self.string(key), self.flow(value))
    }

    /// A map with a line for each key. The lists under the keys in `tables` get a line for each item.
    pub fn block(self, map: &Value, tables: &[&str]) -> String {
        let mut text = String::new();
        for (key, value) in map.as_mapping().into_iter().flatten() {
            let value = self.block_value(value, tables.iter().any(|table| key == table));
            let space = if value.starts_with('\n') { "" } else { " " };
            text += &format!("{}:{space}{value}\n", self.flow(key));
        }
        text
    }

    /// The value of a top-level key. Each row of a table starts a new line.
    pub fn block_value(self, value: &Value, is_table: bool) -> String {
        match value {
            Value::Sequence(rows) if is_table && !rows.is_empty() => {
                rows.iter().map(|row| format!("\n- {}", self.flow(row))).collect()
            }
            _ => self.flow(value),
        }
    }

    /// An item of a block list, on one line.
    pub fn flow_item(self, item: &Value) -> String {
        format!("- {}\n", self.flow(item))
    }

    /// A map as an item of a block list, with a line for each key. A long list under the first key is wrapped.
    pub fn block_item(self, map: &Value) -> String {
        let mut text = String::new();
        for (key, value) in map.as_mapping().into_iter().flat_map(Mapping::iter) {
            let is_first = text.is_empty();
            text += &format!("{} {}: ", if is_first { '-' } else { ' ' }, self.flow(key));
            match value {
                Value::Sequence(items) if is_first => text += &self.wrapped(items, text.len()),
                _ => text += &self.flow(value),
            }
            text.push('\n');
        }
        text
    }

    /// A list whose bracket opens after `column` other characters.
    fn wrapped(self, items: &[Value], column: usize) -> String {
        const INDENT: &str = "    ";
        let mut text = String::from("[");
        let mut column = column + text.len();
        for (index, item) in items.iter().enumerate() {
            let item = self.flow(item);
            if index > 0 && column + ", ".len() + item.len() + ",".len() > WIDTH {
                text += ",\n";
                text += INDENT;
                column = INDENT.len();
            } else if index > 0 {
                text += ", ";
                column += ", ".len();
            }
            text += &item;
            column += item.len();
        }
        text + "]"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yaml::parse;

    #[test]
    fn what_is_written_reads_back_the_same() {
        let pieces = [
            "a", "e", "1", "0x", ".", "/", " ", "-", "*", "|", ">", "#", ":", ",", "'", "\"", "\n", "é", "null", "inf",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let text: String = (0..random.usize(..5)).map(|_| random.choice(pieces).unwrap()).collect();
            let row = map([(text.as_str(), Cycles(0.25).into())]);
            let value = map([("names", list([text.as_str(); 40])), ("rows", list([row])), ("one", text.into())]);
            for style in [Style::Plain, Style::Quoted] {
                assert_eq!(parse(&style.flow(&value)).unwrap(), value);
                assert_eq!(parse(&style.block(&value, &["rows"])).unwrap(), value);
                assert_eq!(parse(&style.block_item(&value)).unwrap()[0], value);
            }
        }
    }
}
