//! Machine models: what a form costs on one CPU, never what it reads or writes.
//!
//! A *form* is a mnemonic with the kinds of its operands, such as `vaddpd ymm, ymm, ymm`. An *entry* is one item of a
//! file's `instruction_forms`, and gives figures for the forms that its *patterns* fit. A model is a chain of files,
//! its *layers*: the *base*, and *overlays* that correct it.
//!
//! `schema` says what a file can hold, `load` builds the chain, `cost` answers for an instruction, and `tools` has
//! everything else that users do with a model.

mod cost;
mod load;
mod schema;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::{Arc, OnceLock};

pub use cost::costs::Costs;
pub use cost::memory::KeyText;
pub use cost::*;
pub use load::layer::Cache;
pub use schema::TABLE_KEYS;
pub use schema::core::*;
pub use schema::front_end::*;
pub use schema::groups::{Forwarding, GroupSet, InputRole, Members};
pub use schema::levels::*;
pub use schema::ports::throughput as port_throughput;
pub use schema::renamer::*;
pub use schema::trust::Trust;
pub use tools::diff::Change;
pub use tools::edit::{Edit, NEW_OVERLAY};
pub use tools::forms::form_text;
pub use tools::search::FormIndex;

use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::isa::Isa;
use crate::units::{Cycles, Line, Name, PortUses};
use crate::yaml::Compiled;

/// The text of one model file.
#[derive(Clone, Debug)]
pub struct ModelText {
    /// The path as the user gave it, or the bundled file's name.
    pub name: String,
    pub text: std::borrow::Cow<'static, str>,
    pub bundled: bool,
    /// What the build script made of this very text, which then need not be parsed.
    pub compiled: Option<Compiled>,
}

impl ModelText {
    pub fn of_user(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into().into(), bundled: false, compiled: None }
    }

    /// A file that the program wrote itself, and trusts as it does a bundled one.
    pub fn generated(name: impl Into<String>, text: String) -> Self {
        Self { bundled: true, ..Self::of_user(name, text) }
    }
}

/// A chain of files, each extending the one before. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Model {
    /// The `arch` of reports: `zen4`.
    pub arch: String,
    /// `AMD Zen 4`
    pub description: String,
    pub isa: Isa,
    /// That of the bundled CPU which the model is or extends.
    pub trust: Option<Trust>,
    /// Indexed by `Port`.
    pub ports: Arc<[Name]>,
    pub core: Arc<Core>,
    /// Base first, and never empty.
    layers: Arc<[Arc<load::layer::Layer>]>,
    warnings: Arc<OnceLock<Vec<Diagnostic>>>,
}

/// Names one entry of `instruction_forms` in one file of the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    pub layer: u16,
    pub index: u32,
}

/// An entry as it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct EntryText<'a> {
    pub file: &'a str,
    pub line: Line,
    pub yaml: &'a str,
}

/// One mnemonic with one operand list, as search shows it.
#[derive(Clone, Debug)]
pub struct FormSummary {
    /// `vaddpd ymm, ymm, ymm`
    pub form: String,
    pub latency: Option<Cycles>,
    /// Reciprocal throughput.
    pub throughput: Cycles,
    pub ports: PortUses,
    pub slots: u16,
    /// `None` for a plain load or store, which the top-level keys describe.
    pub entry: Option<EntryId>,
    /// An instruction of this form, with the extensions that it needs where those can be told.
    pub example: Arc<Instruction>,
}

impl Model {
    /// The files of the chain, base first.
    pub fn files(&self) -> Vec<&ModelText> {
        self.layers.iter().map(|layer| &layer.source).collect()
    }

    /// `id` must come from this model.
    pub fn entry(&self, id: EntryId) -> EntryText<'_> {
        let layer = &self.layers[usize::from(id.layer)];
        let (line, yaml) = layer.text(id.index);
        EntryText { file: &layer.source.name, line, yaml: yaml.trim_end() }
    }
}
