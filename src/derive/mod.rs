//! Writes a machine model from llvm-mca's instruction tables (docs/models.md).

mod accesses;
mod enumerate;
mod extensions;
mod forms;
mod llvm;
#[cfg(test)]
mod oracle;
mod ports;
mod table;
#[cfg(test)]
mod tests;
mod yaml;

use anyhow::{Result, anyhow};

use self::accesses::Accesses;
use self::forms::{Figures, Form};
pub use self::llvm::Llvm;
use self::yaml::Header;
use crate::isa::Isa;
use crate::model::{Model, ModelText};

/// The names that a derived model goes by.
pub struct Cpu {
    pub arch: String,
    pub description: String,
    /// As `llvm-mca -mcpu` takes it.
    pub llvm_name: String,
    /// `None` takes the first ISA in which LLVM knows the name.
    pub isa: Option<Isa>,
}

/// The text of a model of every form that `cpu` supports.
pub fn derive(llvm: &Llvm, cpu: &Cpu) -> Result<String> {
    let tables = llvm.tables(&cpu.llvm_name, cpu.isa)?;
    let accesses = Accesses::typical(&tables.forms);
    let used = tables.forms.iter().flat_map(|form| form.row.pressure.ports().iter());
    let (used, version) = (used.collect(), &llvm.version);
    let extensions = tables.extensions.clone();
    let header = Header { cpu, extensions, isa: tables.isa, version, ports: &tables.ports, used, accesses: &accesses };

    // Plain register forms come first. Each further kind is listed only where the model so far gets it wrong.
    let mut entries: Vec<(&Form, Figures)> = Vec::new();
    let mut forms: Vec<&Form> = tables.forms.iter().collect();
    forms.sort_by_key(|form| form.kind());
    for kind in forms.chunk_by(|a, b| a.kind() == b.kind()) {
        let model = load(yaml::write(&header, &entries))?;
        let needed = |&form| Some((form, Form::entry(form, &model, &tables.ports, &accesses)?));
        entries.extend(kind.iter().filter_map(needed));
    }
    Ok(yaml::write(&header, &entries))
}

fn load(text: String) -> Result<Model> {
    let text = ModelText { name: "the derived model".into(), text: text.into(), bundled: true };
    Model::load(text, &|_, _| unreachable!("a derived model extends nothing")).map_err(|error| anyhow!("{error}"))
}
