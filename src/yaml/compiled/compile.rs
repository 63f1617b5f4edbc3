//! Writes the compiled form of a file.

use std::collections::BTreeMap;
use std::error::Error;

use serde_yaml::{Mapping, Value};

use super::layout::{ESCAPE, KIND_BITS, kind};
use crate::yaml::split::{Split, has_anchor};

/// The list is the value of the top-level key `list_key`, or else the whole file. An item will be found by each word
/// that it has under one of `indexed_keys`.
pub fn compile(text: &str, list_key: Option<&str>, indexed_keys: &[&str]) -> Result<Vec<u8>, Box<dyn Error>> {
    if has_anchor(text) {
        return Err("a bundled file cannot have anchors, since its items are shown one by one".into());
    }
    let (header, list) = match list_key {
        Some(key) => {
            let mut header: Mapping = serde_yaml::from_str(text)?;
            let list = header.shift_remove(key).unwrap_or_default();
            (header, list)
        }
        None => (Mapping::new(), serde_yaml::from_str(text)?),
    };
    let items = list.as_sequence().map_or(&[][..], Vec::as_slice);

    let mut spans = Vec::new();
    if let Some(key) = list_key {
        let found = Split::at(text, key).map(|split| split.items).unwrap_or_default();
        if found.len() != items.len() {
            return Err(format!("`{key}` must be a block list").into());
        }
        spans.extend(found.iter().flat_map(|span| [span.bytes.start, span.bytes.end, span.lines_before]));
    }

    let index = index(items, indexed_keys);
    let words: Vec<_> = index.keys().map(|word| word.as_bytes().to_vec()).collect();
    let listings: Vec<_> = index.values().map(|listing| numbers(listing)).collect();
    let items: Vec<_> = items.iter().map(packed).collect::<Result<_, _>>()?;
    // The order is that of `Section`.
    Ok(table(&[packed(&header.into())?, table(&items), numbers(&spans), table(&words), table(&listings)]))
}

/// For each word, the numbers of the items that have it.
fn index<'a>(items: &'a [Value], keys: &[&str]) -> BTreeMap<&'a str, Vec<usize>> {
    let mut index: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (number, item) in items.iter().enumerate() {
        for value in keys.iter().filter_map(|key| item.get(key)) {
            let words = value.as_sequence().map_or(std::slice::from_ref(value), Vec::as_slice);
            for word in words.iter().filter_map(Value::as_str) {
                let listing = index.entry(word).or_default();
                if listing.last() != Some(&number) {
                    listing.push(number);
                }
            }
        }
    }
    index
}

fn numbers(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u32).to_le_bytes()).collect()
}

fn table(rows: &[Vec<u8>]) -> Vec<u8> {
    let mut offsets = vec![(rows.len() + 1) * size_of::<u32>()];
    for (index, row) in rows.iter().enumerate() {
        offsets.push(offsets[index] + row.len());
    }
    [numbers(&offsets), rows.concat()].concat()
}

fn packed(value: &Value) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    pack(value, &mut bytes)?;
    Ok(bytes)
}

fn pack(value: &Value, bytes: &mut Vec<u8>) -> Result<(), Box<dyn Error>> {
    match value {
        Value::Null => start(kind::NULL, 0, bytes),
        Value::Bool(flag) => start(kind::BOOL, u64::from(*flag), bytes),
        Value::Number(number) => match number.as_i64() {
            Some(integer) => start(kind::INTEGER, integer as u64, bytes),
            None => start(kind::FLOAT, number.as_f64().unwrap_or_default().to_bits(), bytes),
        },
        Value::String(text) => {
            start(kind::STRING, text.len() as u64, bytes);
            bytes.extend_from_slice(text.as_bytes());
        }
        Value::Sequence(items) => {
            start(kind::LIST, items.len() as u64, bytes);
            for item in items {
                pack(item, bytes)?;
            }
        }
        Value::Mapping(map) => {
            start(kind::MAP, map.len() as u64, bytes);
            for (key, value) in map {
                pack(key, bytes)?;
                pack(value, bytes)?;
            }
        }
        Value::Tagged(tagged) => return Err(format!("the tag {} means nothing here", tagged.tag).into()),
    }
    Ok(())
}

fn start(kind: u8, number: u64, bytes: &mut Vec<u8>) {
    if number < u64::from(ESCAPE) {
        bytes.push((number as u8) << KIND_BITS | kind);
    } else {
        bytes.push(ESCAPE << KIND_BITS | kind);
        bytes.extend_from_slice(&number.to_le_bytes());
    }
}
