//! Measured figures, written into the top file without losing what stood there.

use super::{narrowed_operands, text};
use crate::diagnostic::Diagnostic;
use crate::isa::{Instruction, Operand};
use crate::model::schema::pattern::Pattern;
use crate::model::tools::dump;
use crate::model::{Model, NEW_OVERLAY};
use crate::yaml::{self, Value};

impl Model {
    /// With `key` set in an entry for just the form of `instruction`, its memory operand included.
    pub fn with_figure(&self, instruction: &Instruction, key: &str, value: &str) -> Result<Self, Diagnostic> {
        // The address that a probe happened to use says nothing about the form.
        let words = match instruction.memory.is_empty() {
            true => narrowed_operands(self, instruction, &instruction.operands),
            false => instruction.operands.iter().map(Operand::to_string).collect(),
        };
        self.with_figures(&instruction.mnemonic, &words, &[(key, value.to_owned())], "calibration")
    }

    /// With these keys set in the top file's entry for just this name and these operands, which is added if need be.
    /// A closing comment says what was replaced `by` the measurement.
    pub(in crate::model) fn with_figures(
        &self,
        mnemonic: &str,
        operands: &[String],
        figures: &[(&str, String)],
        by: &str,
    ) -> Result<Self, Diagnostic> {
        let model = self.with_own_top()?;
        let layer = &model.layers[model.layers.len() - 1];
        let operands = format!("[{}]", operands.join(", "));
        let written = yaml::parse(&operands)?.root;
        let patterns: Option<Vec<_>> =
            yaml::items(&written).iter().map(|it| Pattern::read(it, &mut Vec::new()).ok()).collect();
        let mut entries = layer.named(mnemonic);
        let own = entries.find(|(_, entry)| entry.names.len() == 1 && patterns.is_some() && entry.operands == patterns);
        let (name, old) = (&layer.source.name, &layer.source.text);
        let Some((index, _)) = own else {
            let mut pairs = vec![format!("name: {}", yaml::quoted(mnemonic)), format!("operands: {operands}")];
            pairs.extend(figures.iter().map(|(key, value)| format!("{key}: {value}")));
            let last = layer.last_in_block().map(|index| layer.bytes(index));
            return model.with_file(name, &text::with_entry(old, last, &pairs));
        };
        let (range, old_entry) = (layer.bytes(index), layer.text(index).1);
        let mut entry = old_entry.to_owned();
        for (key, value) in figures {
            entry = text::with_key(&entry, key, value, text::newline(old));
        }
        let mut new = [&old[..range.start], &entry, &old[range.end..]].concat();
        for (key, value) in figures {
            new = with_note(new, &format!("{by}: {mnemonic} {operands} {key}"), old_entry, key, value);
        }
        model.with_file(name, &new)
    }

    /// With one more line of comment at the end of the top file.
    pub(in crate::model) fn with_comment(&self, comment: &str) -> Result<Self, Diagnostic> {
        let top = self.top();
        if top.text.contains(comment) {
            Ok(self.clone())
        } else {
            self.with_file(&top.name, &with_comment(&top.text, comment))
        }
    }

    /// With a top-level key set. A map keeps its other keys, and a list of rows its other rows.
    pub fn with_setting(&self, key: &str, value: &str) -> Result<Self, Diagnostic> {
        let model = self.with_own_top()?;
        let (name, old) = (&model.top().name, &model.top().text);
        let merged = match (yaml::parse(value)?.root, &yaml::parse(old)?.root[key]) {
            (Value::Mapping(new), Value::Mapping(kept)) => {
                Value::Mapping(kept.clone().into_iter().chain(new).collect())
            }
            (Value::Sequence(new), Value::Sequence(kept)) if kept.iter().all(Value::is_mapping) => {
                Value::Sequence(new.into_iter().chain(kept.iter().cloned()).collect())
            }
            (new, _) => new,
        };
        let value = dump::flow(&merged);
        let new = text::with_key(old, key, &value, text::newline(old));
        model.with_file(name, &with_note(new, &format!("calibration: {key}"), old, key, &value))
    }

    fn with_own_top(&self) -> Result<Self, Diagnostic> {
        if self.top().bundled { self.with_file(NEW_OVERLAY, &self.empty_overlay()) } else { Ok(self.clone()) }
    }
}

/// `file` with a closing comment that keeps what the map `old` had for `key`, if that was not `value`.
fn with_note(file: String, what: &str, old: &str, key: &str, value: &str) -> String {
    let replaced = text::value_range(old, key).map(|range| old[range].split_whitespace().collect::<Vec<_>>().join(" "));
    let Some(was) = replaced.filter(|was| was != value) else { return file };
    with_comment(&file, &format!("Replaced by {what}: {was}"))
}

fn with_comment(file: &str, comment: &str) -> String {
    let newline = text::newline(file);
    format!("{file}{}# {comment}{newline}", if file.ends_with('\n') { "" } else { newline })
}
