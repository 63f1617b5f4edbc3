//! A small YAML file of settings, whose faults are reported with their line.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::text::read_text;
use crate::diagnostic::Diagnostic;
use crate::yaml::{self, Node, Position, Style, Value};

const MAX_BYTES: u64 = 256 << 10;

#[derive(Clone, Debug, Default)]
pub struct SettingsFile {
    pub name: String,
    pub text: String,
}

impl SettingsFile {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::read_at_most(path, MAX_BYTES)
    }

    pub fn read_at_most(path: &Path, limit: u64) -> Result<Self, Diagnostic> {
        let name = path.to_string_lossy().into_owned();
        if path.metadata().is_ok_and(|file| !file.is_file() || file.len() > limit) {
            return Err(
                Diagnostic::error(format!("expected a file within the limit of {} KiB", limit >> 10)).in_file(name)
            );
        }
        Ok(Self { text: read_text(path)?, name })
    }

    /// An empty file gives the default.
    pub fn parse<T: DeserializeOwned + Default>(&self) -> Result<T, Diagnostic> {
        let parsed: Option<T> = yaml::deserialize(&self.text).map_err(|error| error.in_file(&self.name))?;
        Ok(parsed.unwrap_or_default())
    }

    /// An error at the key that `path` leads to.
    pub fn error_at(&self, path: &[&str], message: impl Into<String>) -> Diagnostic {
        self.placed(path, message.into(), |[key, _]| key.position)
    }

    /// An error just after `passed`, which is how the string at `path` starts.
    pub fn error_within(&self, path: &[&str], passed: &str, message: impl Into<String>) -> Diagnostic {
        self.placed(path, message.into(), |[key, value]| {
            value.position_after(&self.text, passed).unwrap_or(key.position)
        })
    }

    /// `choose` is given the key and the value that `path` leads to.
    fn placed(&self, path: &[&str], message: String, choose: impl Fn(&[Node; 2]) -> Position) -> Diagnostic {
        let error = Diagnostic::error(message).in_file(&self.name);
        let Ok(root) = Node::parse(&self.text, path.len()) else { return error };
        let Some(pair) = root.pair_at(path) else { return error };
        choose(pair).place(error)
    }
}

/// Reads a key that is not among those seen so far. Failing here, and not in the map, puts the error at the key.
struct NewKey<'a>(&'a mut HashSet<String>);

impl<'de> DeserializeSeed<'de> for NewKey<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for NewKey<'_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<String, E> {
        if !self.0.insert(key.to_owned()) {
            return Err(E::custom(format_args!("`{key}` is given twice")));
        }
        Ok(key.to_owned())
    }
}

/// A mapping in the file's order, in which a repeated key is an error.
#[derive(Clone, Debug)]
pub struct Entries<T>(pub Vec<(String, T)>);

impl<T> Entries<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }
}

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: de::Deserialize<'de>> de::Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, T: de::Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        let mut seen = HashSet::new();
        while let Some(key) = map.next_key_seed(NewKey(&mut seen))? {
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}

/// One word, or a list of them.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(from = "Value")]
pub struct Words(pub Vec<String>);

impl From<Value> for Words {
    fn from(value: Value) -> Self {
        // What is no word is kept as it reads, for the caller to refuse by name.
        let word = |value: &Value| match value {
            Value::String(word) => word.clone(),
            Value::Null => "null".into(),
            other => Style::Plain.flow(other),
        };
        Self(value.as_sequence().map_or_else(|| vec![word(&value)], |list| list.iter().map(word).collect()))
    }
}
