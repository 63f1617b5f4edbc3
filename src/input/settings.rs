//! A small YAML file of settings, whose faults are reported with their line.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_yaml::Value;

use super::text::read_text;
use crate::diagnostic::Diagnostic;
use crate::units::Line;
use crate::yaml::{check_size as check_yaml_size, located as yaml_error};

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
        check_yaml_size(&self.text).map_err(|error| error.in_file(&self.name))?;
        let parsed = serde_yaml::from_str::<Option<T>>(&self.text).map(Option::unwrap_or_default);
        parsed.map_err(|error| yaml_error(error).in_file(&self.name))
    }

    /// An error at the key that `path` leads to.
    pub fn error_at(&self, path: &[&str], message: impl Into<String>) -> Diagnostic {
        let stopped = FindKey(path).deserialize(serde_yaml::Deserializer::from_str(&self.text)).err();
        let (line, column) = stopped.map(yaml_error).map(|at| (at.line, at.column)).unwrap_or_default();
        Diagnostic { line, column, ..Diagnostic::error(message).in_file(&self.name) }
    }

    /// An error just after `passed`, which is how the string at `path` starts.
    pub fn error_within(&self, path: &[&str], passed: &str, message: impl Into<String>) -> Diagnostic {
        let at_key = self.error_at(path, message);
        let Some((line, column)) = at_key.line.zip(at_key.column) else { return at_key };
        let lines = self.text.lines().zip(1..).skip(line.index());
        let letters =
            lines.flat_map(|(text, line)| text.chars().zip(1..).map(move |(letter, column)| (letter, line, column)));
        let value =
            letters.skip(column as usize).skip_while(|it| it.0 != ':').skip(1).filter(|it| !it.0.is_whitespace());
        let mut value = value.skip_while(|it| "\"'|>-".contains(it.0));
        // Quotes, escapes and folding add characters, but take none away.
        let letters = passed.chars().filter(|it| !it.is_whitespace());
        let last = letters.map(|letter| value.find(|it| it.0 == letter)).last();
        match (last, value.next().filter(|&(_, _, at)| at > column)) {
            (Some(None), _) | (None, None) => at_key,
            (_, Some((_, line, column))) => at_key.on_line(Line(line)).at_column(column),
            // The next letter belongs to another key.
            (Some(Some((_, line, column))), None) => at_key.on_line(Line(line)).at_column(column + 1),
        }
    }
}

/// Reads a key and fails if the function objects to it: serde_yaml gives positions only to errors.
struct CheckedKey<F>(F);

impl<'de, F: FnOnce(&str) -> Option<String>> DeserializeSeed<'de> for CheckedKey<F> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<F: FnOnce(&str) -> Option<String>> Visitor<'_> for CheckedKey<F> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<String, E> {
        self.0(key).map_or_else(|| Ok(key.to_owned()), |objection| Err(E::custom(objection)))
    }
}

/// Fails at the last key of a path through mappings.
struct FindKey<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for FindKey<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for FindKey<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key_seed(CheckedKey(|key: &str| (self.0 == [key]).then(String::new)))? {
            match self.0 {
                [first, rest @ ..] if *first == key => map.next_value_seed(FindKey(rest))?,
                _ => drop(map.next_value::<de::IgnoredAny>()?),
            }
        }
        Ok(())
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
        let mut repeated = |key: &str| (!seen.insert(key.to_owned())).then(|| format!("`{key}` is given twice"));
        while let Some(key) = map.next_key_seed(CheckedKey(&mut repeated))? {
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
            other => serde_yaml::to_string(other).unwrap_or_default().trim().to_owned(),
        };
        Self(value.as_sequence().map_or_else(|| vec![word(&value)], |list| list.iter().map(word).collect()))
    }
}
