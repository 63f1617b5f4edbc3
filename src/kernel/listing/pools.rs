//! Arm keeps constants among its code, and without mapping symbols a disassembler takes them for instructions.

use std::collections::BTreeSet;

use super::doubts::falls_through;
use super::row_of;
use crate::isa::Reader;
use crate::kernel::item::{Item, Kind, first_word};

/// Stands in for data: control does not pass it, so no loop contains it.
const TRAP: &str = "udf #0";

/// Data is what a load relative to the program counter reads, and what the disassembler could not decode or calls data.
/// But what the code before it runs into is an instruction, whatever it is called.
pub fn mark_data(items: &mut [Item<'_>], reader: &Reader) {
    for space in items.split_mut(|item| matches!(item.kind, Kind::AddressSpace)) {
        let mut loaded = BTreeSet::new();
        // The last row that is not padding, unless that is data.
        let mut last = None;
        // In order, since what looks like a load inside a pool is none.
        for item in space {
            let Some((text, listed)) = row_of(item) else { continue };
            let address = listed.address.unwrap_or(0);
            let end = address.saturating_add(listed.bytes.len().max(2) as u64);
            let is_data = matches!(first_word(text).0, ".word" | ".short" | ".byte");
            let is_undefined = text.is_empty()
                || text.starts_with(".inst")
                || ["<illegal", "<unknown>", "??"].iter().any(|sign| text.contains(sign));
            if loaded.range(address..end).next().is_some() {
                listed.assembly = Some(TRAP.into());
                last = None;
            } else if !is_data && !is_undefined {
                let read = listed.operand_address.zip(reader.isa().literal_bytes(text));
                if let Some((start, bytes)) = read {
                    loaded.extend(start..start.saturating_add(bytes));
                }
                if !text.starts_with("nop") {
                    last = Some(listed.assembly.as_deref().unwrap_or(text));
                }
            } else if last.is_some_and(|last| falls_through(last, reader)) {
                listed.fault = Some(super::remarks::NOT_DECODED.into());
            } else {
                listed.assembly = Some(TRAP.into());
            }
        }
    }
}
