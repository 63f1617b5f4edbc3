//! Whole functions, for running them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cfg::Code;
use super::program::{Links, Program};
use super::{Kernel, Selection, Statement};
use crate::units::Name;

#[derive(Debug)]
pub struct Linked {
    pub statement: Statement,
    /// The index of what it jumps or branches to, if that is in its function.
    pub target: Option<usize>,
}

pub type Functions = FxHashMap<Name, Vec<Linked>>;

impl Kernel {
    /// The functions as the loops were read: with the same symbols, included files and preprocessor, if the selection
    /// asked for them. Otherwise, as for the listing of a binary, the text is read alone.
    pub fn functions(&self) -> Arc<Functions> {
        let read_alone = || Self::parse(self.text.clone(), &Selection { with_functions: true, ..Selection::default() });
        self.kept_functions.clone().or_else(|| read_alone().kept_functions).unwrap_or_default()
    }
}

pub(super) fn of(program: &Program) -> Functions {
    let links = Links::new(program);
    let mut functions = Functions::default();
    for (id, node) in program.node_ids().zip(&program.nodes) {
        let Some(function) = links.function(id) else { continue };
        let target = node.target().and(links.target(id)).filter(|&to| links.entry(to) == Some(function.node));
        let target = target.map(|to| to.index() - function.node.index());
        functions.entry(function.name.clone()).or_default().push(Linked { statement: node.statement.clone(), target });
    }
    functions
}
