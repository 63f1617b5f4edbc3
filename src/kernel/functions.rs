//! Whole functions, for running them.

use rustc_hash::FxHashMap;

use super::cfg::Code;
use super::program::{Links, Program};
use super::{Kernel, Statement, Surroundings, scan, typography};
use crate::units::Name;

pub struct Linked {
    pub statement: Statement,
    /// The index of what it jumps or branches to, if that is in its function.
    pub target: Option<usize>,
}

pub type Functions = FxHashMap<Name, Vec<Linked>>;

impl Kernel {
    /// Empty if the text cannot be read alone.
    pub fn functions(&self) -> Functions {
        let code = typography::plain(&self.text);
        let Ok(program) = scan(&code, Surroundings::default()).and_then(Program::read) else {
            return Functions::default();
        };
        let links = Links::new(&program);
        let mut functions = Functions::default();
        for (id, node) in program.node_ids().zip(&program.nodes) {
            let Some(function) = links.function(id) else { continue };
            let target = node.target().and(links.target(id)).filter(|&to| links.entry(to) == Some(function.node));
            let linked = Linked {
                statement: node.statement.clone(),
                target: target.map(|to| to.index() - function.node.index()),
            };
            functions.entry(function.name.clone()).or_default().push(linked);
        }
        functions
    }
}
