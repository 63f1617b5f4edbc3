//! Finds the node that a label, an address or a distance stands for.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Program;
use crate::isa::{Flow, Target};
use crate::kernel::cfg::NodeId;
use crate::kernel::sections::Section;
use crate::kernel::symbols::is_local;

/// How far a target such as `.-6` is followed, in instructions.
const MAX_RELATIVE_STEPS: usize = 256;

pub struct Places<'p> {
    program: &'p Program<'p>,
    /// Each node's neighbours in its own section.
    next: Vec<Option<NodeId>>,
    previous: Vec<Option<NodeId>>,
    /// Every definition of each label, in order.
    labels: FxHashMap<&'p str, SmallVec<[NodeId; 1]>>,
    /// The nodes that have a label that is not local, in order.
    scopes: Vec<NodeId>,
    addresses: FxHashMap<(Section, u64), SmallVec<[NodeId; 1]>>,
}

impl<'p> Places<'p> {
    pub fn new(program: &'p Program) -> Self {
        let mut places = Self {
            program,
            next: vec![None; program.nodes.len()],
            previous: vec![None; program.nodes.len()],
            labels: FxHashMap::default(),
            scopes: Vec::new(),
            addresses: FxHashMap::default(),
        };
        for label in &program.labels {
            places.labels.entry(&label.name).or_default().push(label.node);
            if !is_local(&label.name, program.mach_o) {
                places.scopes.push(label.node);
            }
        }
        let mut last_in_section = FxHashMap::default();
        for (id, node) in program.node_ids().zip(&program.nodes) {
            if let Some(before) = last_in_section.insert(node.section, id) {
                places.previous[id] = Some(before);
                places.next[before] = Some(id);
            }
            if let Some(address) = node.address() {
                places.addresses.entry((node.section, address)).or_default().push(id);
            }
        }
        places
    }

    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.next[node]
    }

    pub fn previous(&self, node: NodeId) -> Option<NodeId> {
        self.previous[node]
    }

    /// The node that a jump, a branch or a call names.
    pub fn target(&self, from: NodeId) -> Option<NodeId> {
        let (Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target)) = self.program.nodes[from].flow() else {
            return None;
        };
        match target {
            Target::Label(name) => self.label(name, from),
            Target::Address(address) => self.at_address(*address, from),
            Target::Relative(distance) => self.at_distance(*distance, from),
            Target::Indirect => None,
        }
    }

    /// The node that `from` means by this name, which may be a numbered label such as `1b`.
    pub fn label(&self, name: &str, from: NodeId) -> Option<NodeId> {
        if let Some(definitions) = self.labels.get(name.trim_matches('"')) {
            return self.nearest(definitions, from);
        }
        let number = name.strip_suffix(['b', 'f', 'B', 'F']).filter(|number| number.parse::<u64>().is_ok())?;
        let (before, after) = split_at(self.labels.get(number)?, from);
        if name.ends_with(['b', 'B']) { before.last().copied() } else { after.first().copied() }
    }

    fn at_address(&self, address: u64, from: NodeId) -> Option<NodeId> {
        let node = &self.program.nodes[from];
        let target = self.nearest(self.addresses.get(&(node.section, address))?, from)?;
        // In an object that is not linked yet, a jump to another function has an offset of zero.
        let is_long = node.address().is_some_and(|own| address.wrapping_sub(own) > 4);
        let is_unlinked = target == from || Some(target) == self.next[from] && is_long;
        let is_relocated = node.listed.as_ref().is_some_and(|listed| listed.relocation.is_some());
        if is_unlinked || is_relocated { None } else { Some(target) }
    }

    /// `None` unless an instruction starts just that many bytes away.
    fn at_distance(&self, mut distance: i64, from: NodeId) -> Option<NodeId> {
        let length = |node: NodeId| match self.program.nodes[node].statement.instruction.code.len() {
            0 => self.program.isa.instruction_bytes(),
            bytes => Some(bytes as i64),
        };
        let goes_back = distance < 0;
        let mut at = from;
        for _ in 0..MAX_RELATIVE_STEPS {
            if distance == 0 {
                return Some(at);
            }
            if goes_back {
                at = self.previous[at]?;
                distance += length(at)?;
            } else {
                distance -= length(at)?;
                at = self.next[at]?;
            }
        }
        None
    }

    /// Pasted snippets repeat their labels: take the last one so far, unless another function has begun since.
    fn nearest(&self, definitions: &[NodeId], from: NodeId) -> Option<NodeId> {
        let (before, after) = split_at(definitions, from);
        let scope = |node: NodeId| self.scopes.partition_point(|&start| start <= node);
        let in_scope = before.last().filter(|&&node| after.is_empty() || scope(node) == scope(from));
        in_scope.or(after.first()).copied()
    }
}

/// The definitions up to and including `node`, and those after it.
fn split_at(definitions: &[NodeId], node: NodeId) -> (&[NodeId], &[NodeId]) {
    definitions.split_at(definitions.partition_point(|&definition| definition <= node))
}
