//! Writes a machine model from llvm-mca's instruction tables (docs/model-commands.md).
//!
//! 1. `llvm` gets a sample of every form, from the ISA's own list or by `enumerate`, and has llvm-mca print its latency
//!    and resources, which `table` reads.
//! 2. `accesses` finds what a load or a store usually adds to a register form. That becomes the model's tables of loads and
//!    stores.
//! 3. The forms are added in rounds, plain register forms first. Before each round the model so far is loaded, and a form
//!    gets an entry only if that model costs it wrongly (`forms`).
//!
//! Say LLVM gives `addpd xmm, xmm` 3 cycles on FP2 or FP3, and most loads into `xmm` add 7 cycles on a load port. Then
//! `addpd m128, xmm` at 10 cycles needs no entry, and a user who corrects the register form corrects it too.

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
    /// The name that `llvm-mca -mcpu` takes.
    pub llvm_name: String,
    /// `None` takes the first ISA in which LLVM knows the name.
    pub isa: Option<Isa>,
}

/// The text of a model of every form that `cpu` supports.
pub fn derive(llvm: &Llvm, cpu: &Cpu) -> Result<String> {
    let tables = llvm.tables(&cpu.llvm_name, cpu.isa)?;
    let accesses = Accesses::typical(&tables.forms);
    let used = tables.forms.iter().flat_map(|form| form.row.pressure.ports().iter());
    let used = used.collect();
    let version = &llvm.version;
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
    let text = ModelText::generated("the derived model", text);
    Model::load(text, &|_, _| unreachable!("a derived model extends nothing")).map_err(|error| anyhow!("{error}"))
}
