//! Whole functions, for running them.

use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::program::Program;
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
        let (graph, mut functions) = (Graph::new(&program), Functions::default());
        let start = |index: usize| graph.function[index].map(|label| label.node);
        for (index, node) in program.nodes.iter().enumerate() {
            let Some(function) = graph.function[index] else { continue };
            let jumps = graph.successors[index].len() > usize::from(matches!(node.flow(), crate::isa::Flow::Branch(_)));
            let target = graph.successors[index]
                .last()
                .filter(|&&to| jumps && node.target().is_some() && start(to) == start(index));
            let linked = Linked { statement: node.statement.clone(), target: target.map(|to| to - function.node) };
            functions.entry(function.name.clone()).or_default().push(linked);
        }
        functions
    }
}
