//! The keys of a model's files that set what a plain load or store costs.

use super::{Direction, Row, Table, Traffic};
use crate::isa::Instruction;
use crate::model::Model;
use crate::units::Line;

/// A top-level key, or one row of it, as it stands in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyText {
    /// The index among [`Model::files`].
    pub file: usize,
    pub line: Line,
    /// Where its value, or else its row's latency, ends in the file's text.
    pub end: usize,
    pub yaml: String,
}

impl Model {
    /// The keys that give the latency and the ports of the instruction's load or store.
    pub fn access_keys(&self, instruction: &Instruction) -> Vec<KeyText> {
        let direction = if instruction.stores() { Direction::Store } else { Direction::Load };
        let traffic = &self.lookup(instruction, &instruction.mnemonic, &instruction.spellings).traffic;
        let (stem, _) = direction.words();
        let rows = format!("{stem}_throughput");

        // These follow `access_cost`: the highest layer counts, and in it a row goes before the general key.
        let find = |key: &str, in_row: fn(&Row) -> bool, in_general: fn(&Table, &Traffic) -> bool| {
            for (depth, layer) in self.layers.iter().enumerate().rev() {
                let table = layer.memory.table(direction);
                if let Some(row) = table.in_rows(traffic, |row| in_row(row).then_some(row.index)) {
                    return layer.key_text(depth, &rows, Some(row));
                } else if in_general(table, traffic) {
                    return layer.key_text(depth, key, None);
                }
            }
            None
        };
        let mut keys = Vec::new();
        if direction == Direction::Load {
            let has_latency = |table: &Table, traffic: &Traffic| table.latency.get(traffic.class.name()).is_some();
            keys.extend(find("load_latency", |row| row.latency.is_some(), has_latency));
        }
        keys.extend(find(&format!("{rows}_default"), |row| row.ports.is_some(), |table, _| table.default.is_some()));
        let has_multiplier = |table: &Table, traffic: &Traffic| table.multiplier.get(traffic.class.name()).is_some();
        keys.extend(find(&format!("{rows}_multiplier"), |_| false, has_multiplier));
        if direction == Direction::Store {
            let mut layers = self.layers.iter().enumerate().rev();
            keys.extend(layers.find_map(|(depth, layer)| layer.key_text(depth, "store_to_load_forward_latency", None)));
        }
        keys.dedup();
        keys
    }
}
