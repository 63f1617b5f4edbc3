//! Text to values, within limits on depth, size and what aliases expand to.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{Mapping, Node, Position, Value, shown};
use crate::diagnostic::Diagnostic;
use crate::units::Line;

/// How much aliases may add to a document, counting one for each value and each byte of a string.
const MAX_EXPANSION: usize = 2_000_000;
const MAX_DEPTH: usize = 128;
const MAX_VALUES: usize = 2_000_000;
/// A shorter text does no harm however it nests.
const HARMLESS_BYTES: usize = 16 * MAX_DEPTH;
/// A shorter text is parsed twice sooner than threads start.
const PARALLEL_BYTES: usize = 16 << 10;

/// The value of a document, with its aliases expanded and its `<<` keys merged.
pub fn parse(text: &str) -> Result<Value, Diagnostic> {
    check_size(text)?;
    build(text).map_err(located)
}

/// The same for a piece of a file. An error's message then names no second line, which would count from the wrong start.
pub fn parse_piece(text: &str) -> Result<Value, Diagnostic> {
    check_size(text)?;
    build(text).map_err(|error| {
        let error = located(error);
        match Node::parse(text, 0) {
            Err(bare) if (bare.line, bare.column) == (error.line, error.column) => bare,
            _ => error,
        }
    })
}

/// The value of a document, and its nodes down to `depth`.
pub fn parse_with_positions(text: &str, depth: usize) -> Result<(Value, Node), Diagnostic> {
    check_size(text)?;
    let (value, node) = if text.len() < PARALLEL_BYTES {
        (build(text), Node::parse(text, depth))
    } else {
        rayon::join(|| build(text), || Node::parse(text, depth))
    };
    Ok((value.map_err(located)?, node?))
}

/// A document as any type. Unlike [`from_value`](super::from_value), this gives errors their positions.
pub fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, Diagnostic> {
    check_size(text)?;
    serde_yaml::from_str(text).map_err(located)
}

/// Refuses a text before the parser sees it. The parser holds a whole document before it hands any of it on, and its
/// time grows with the square of the depth. Counting punctuation outside quotes and comments is near enough for that.
fn check_size(text: &str) -> Result<(), Diagnostic> {
    if text.len() <= HARMLESS_BYTES {
        return Ok(());
    }
    let mut depth = 0usize;
    let mut values = 0;
    for (index, line) in text.lines().enumerate() {
        let beyond = |limit: usize, what: &str| {
            let message = format!("the YAML has more than the limit of {limit} {what}");
            Err(Diagnostic::error(message).on_line(Line::from_index(index)))
        };
        let mut open_quote = None;
        let mut before = b' ';
        for byte in line.bytes() {
            match (open_quote, byte) {
                (Some(quote), _) if byte == quote => open_quote = None,
                (None, b'"' | b'\'') if !before.is_ascii_alphanumeric() => open_quote = Some(byte),
                (None, b'#') if before.is_ascii_whitespace() => break,
                (None, b'[' | b'{') => depth += 1,
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                (None, b',' | b':' | b'-') => values += 1,
                _ => {}
            }
            before = byte;
            if depth > MAX_DEPTH {
                return beyond(MAX_DEPTH, "levels of brackets");
            }
            if values > MAX_VALUES {
                return beyond(MAX_VALUES, "values");
            }
        }
    }
    Ok(())
}

fn located(error: serde_yaml::Error) -> Diagnostic {
    let Some(at) = error.location() else { return Diagnostic::error(format!("invalid YAML: {error}")) };
    // The library offers its cause only with the position written into it, which a diagnostic would repeat.
    let cause = error.to_string().replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
    let position = Position { line: Line(at.line() as u32), column: at.column() as u32 };
    position.place(Diagnostic::error(format!("invalid YAML: {cause}")))
}

fn build(text: &str) -> Result<Value, serde_yaml::Error> {
    let mut builder = Builder { budget: 2 * text.len() + MAX_EXPANSION };
    let mut root = builder.deserialize(serde_yaml::Deserializer::from_str(text))?;
    if text.contains("<<") {
        root.apply_merge()?;
    }
    Ok(root)
}

/// Builds a value as the library would, but within a budget. The library limits only how often aliases are followed,
/// so one large anchor could fill the memory.
struct Builder {
    budget: usize,
}

impl Builder {
    fn spend<E: de::Error>(&mut self, size: usize) -> Result<(), E> {
        if size > self.budget {
            return Err(E::custom(format_args!("aliases expand past the limit of {MAX_EXPANSION} values")));
        }
        self.budget -= size;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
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

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        self.spend(value.len())?;
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Value::Sequence(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut map = Mapping::new();
        while let Some(key) = access.next_key_seed(&mut *self)? {
            if map.contains_key(&key) {
                return Err(de::Error::custom(format_args!("the key {} is given twice", shown(&key))));
            }
            map.insert(key, access.next_value_seed(&mut *self)?);
        }
        Ok(Value::Mapping(map))
    }
}
