//! How the instructions of a text refer to each other, and which function each belongs to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::places::Places;
use super::{Label, Node, Program, Table};
use crate::isa::{Flow, Target};
use crate::kernel::cfg::{Callee, Code, NodeId};
use crate::kernel::item::first_word;
use crate::kernel::sections::Contents;
use crate::kernel::spans::is_symbol_char;
use crate::kernel::symbols::{is_local, never_returns};
use crate::units::Line;

/// A program as [`Code`], from which its control-flow graph is drawn.
pub struct Links<'p> {
    program: &'p Program<'p>,
    places: Places<'p>,
    /// The node that each jump, branch or call names.
    targets: Vec<Option<NodeId>>,
    /// The label that starts each node's function.
    functions: Vec<Option<&'p Label>>,
}

impl<'p> Links<'p> {
    pub fn new(program: &'p Program) -> Self {
        let places = Places::new(program);
        let targets: Vec<_> = program.node_ids().map(|node| places.target(node)).collect();
        let functions = functions(program, &places, &targets);
        Self { program, places, targets, functions }
    }

    /// The label that starts a node's function.
    pub fn function(&self, node: NodeId) -> Option<&'p Label> {
        self.functions[node]
    }

    /// The first node of a node's function.
    pub fn entry(&self, node: NodeId) -> Option<NodeId> {
        self.functions[node].map(|label| label.node)
    }

    fn is_indirect_jump(&self, node: NodeId) -> bool {
        matches!(self.flow(node), Flow::Jump(Target::Indirect))
    }

    /// The nodes that a table lists and that `jump` can go to.
    fn cases(&self, table: &Table, jump: NodeId) -> impl Iterator<Item = NodeId> {
        let cases = table.entries.iter().filter_map(move |name| {
            // `1b` counts from where the table stands.
            let is_numbered = name.starts_with(|c: char| c.is_ascii_digit());
            self.places.label(name, if is_numbered { table.before.preceding().unwrap_or_default() } else { jump })
        });
        cases.filter(move |&case| !would_spin(&self.program.nodes, case, jump))
    }
}

impl Code for Links<'_> {
    fn node_count(&self) -> usize {
        self.program.nodes.len()
    }

    fn flow(&self, node: NodeId) -> &Flow {
        self.program.nodes[node].flow()
    }

    fn next(&self, node: NodeId) -> Option<NodeId> {
        self.places.next(node)
    }

    fn target(&self, jump: NodeId) -> Option<NodeId> {
        self.targets[jump]
    }

    fn callee(&self, call: NodeId) -> Callee {
        let node = &self.program.nodes[call];
        let ends_function = self.next(call).is_some_and(|next| self.entry(next) == Some(next));
        if ends_function || never_returns(node.listed_target().unwrap_or(first_word(&node.statement.text).1)) {
            return Callee::NeverReturns;
        }
        self.targets[call].map_or(Callee::Returns, Callee::At)
    }

    fn is_padding(&self, node: NodeId) -> bool {
        self.program.nodes[node].is_padding()
    }

    fn function_end(&self, node: NodeId) -> NodeId {
        let end = NodeId::new(self.node_count());
        NodeId::within(node..end).find(|&later| self.entry(later) != self.entry(node)).unwrap_or(end)
    }

    /// An indirect jump goes to the entries of the table that follows it, or else of the last one that its function
    /// has mentioned and no other jump has used.
    fn table_entries(&self) -> Vec<(NodeId, NodeId)> {
        let Program { tables, nodes, .. } = self.program;
        let by_name: FxHashMap<_, _> = tables.iter().map(|table| (table.name.as_str(), table)).collect();
        let by_position: FxHashMap<_, _> = tables.iter().rev().map(|table| (table.before, table)).collect();
        let mut entries = Vec::new();
        let mut start = NodeId::new(0);
        while !tables.is_empty() && start.index() < nodes.len() {
            let function = start..self.function_end(start);
            start = function.end;
            let Some(last_jump) = NodeId::within(function.clone()).rfind(|&node| self.is_indirect_jump(node)) else {
                continue;
            };
            let mut mentioned = Vec::new();
            for node in NodeId::within(function.start..last_jump.following()) {
                let words = nodes[node].statement.text.split(|c| !is_symbol_char(c));
                mentioned.extend(words.filter_map(|word| by_name.get(word.trim_start_matches('$'))));
                if self.is_indirect_jump(node)
                    && let Some(last_mentioned) = mentioned.pop()
                {
                    let table = by_position.get(&node.following()).unwrap_or(last_mentioned);
                    entries.extend(self.cases(table, node).map(|case| (node, case)));
                }
            }
        }
        entries
    }

    fn is_computed_jump(&self, node: NodeId) -> bool {
        let program_counter = self.program.isa.lexical().program_counter;
        self.is_indirect_jump(node) && !self.program.nodes[node].statement.text.contains(program_counter)
    }

    fn may_hide_table(&self, jump: NodeId) -> bool {
        self.program.nodes[jump].listed.is_some()
    }

    fn line(&self, node: NodeId) -> Line {
        self.program.nodes[node].statement.line
    }

    fn is_cold(&self, node: NodeId) -> bool {
        self.program.sections.contents(self.program.nodes[node].section) == Contents::ColdCode
            || self.function(node).is_some_and(|function| function.name.contains(".cold"))
    }

    fn heat(&self, node: NodeId) -> f32 {
        self.program.nodes[node].statement.heat.unwrap_or(0.0)
    }
}

/// Whether straight code leads from `case` to the indirect `jump`, or to one like it, and leaves its target alone.
/// Jumping there would never end, so that entry of the table is for another jump.
fn would_spin(nodes: &[Node], case: NodeId, jump: NodeId) -> bool {
    let jump = &nodes[jump].statement.instruction;
    let leaves_target = |node: &Node| {
        let instruction = &node.statement.instruction;
        instruction.flow == Flow::Next && !instruction.outputs().meets(jump.inputs())
    };
    let end = nodes[case.index()..].iter().find(|node| !leaves_target(node));
    !jump.loads() && end.is_some_and(|end| end.statement.instruction == *jump)
}

/// A label starts a function if it is declared or called, or if neither a jump nor the code before it leads there.
fn functions<'p>(program: &'p Program, places: &Places, targets: &[Option<NodeId>]) -> Vec<Option<&'p Label>> {
    let nodes = &program.nodes;
    let mut called = FxHashSet::default();
    let mut jumped_to = FxHashSet::default();
    for (node, target) in nodes.iter().zip(targets) {
        match node.flow() {
            Flow::Call(_) => called.extend(*target),
            Flow::Jump(Target::Label(name)) | Flow::Branch(Target::Label(name)) => _ = jumped_to.insert(name),
            _ => {}
        }
    }
    let starts_function = |label: &Label| {
        if label.heading {
            return true;
        }
        if is_local(&label.name, program.mach_o) {
            return false;
        }
        let is_fallen_into = places.previous(label.node).is_some_and(|before| {
            matches!(nodes[before].flow(), Flow::Next | Flow::Branch(_)) && !nodes[before].is_padding()
        });
        let stands_apart = !is_fallen_into && !jumped_to.contains(&label.name);
        let is_demangled = label.name.contains('(');
        program.declared.contains(&label.name) || called.contains(&label.node) || stands_apart || is_demangled
    };

    let mut functions = vec![None; nodes.len()];
    for label in &program.labels {
        if functions[label.node].is_none() && starts_function(label) {
            functions[label.node] = Some(label);
        }
    }
    for node in program.node_ids() {
        if functions[node].is_none()
            && let Some(before) = places.previous(node)
        {
            functions[node] = functions[before];
        }
    }
    functions
}
