//! Instructions that are written as numbers, for assemblers that do not know them: `.byte 0x0f,0x38,0xcb,0xd1`.
//!
//! Tables and literal pools lie among instructions too, so data is decoded only where it can run: after an instruction
//! that falls through to it, before one that nothing else leads to, at the target of a jump, or as `.inst`. What does
//! not decode stays data, with its warning.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cfg::NodeId;
use super::program::{Node, Program};
use super::{Statement, markers};
use crate::isa::{self, Code, Flow, Idiom, Instruction, Mode, Sweep, Target, Unlinked};

/// An instruction has at most 15 bytes, each of which may have a directive of its own.
const MAX_PIECES: usize = 15;
/// Far enough from zero for a jump backwards.
const ADDRESS: u64 = 1 << 32;

/// A node of data whose bytes are all known.
pub struct Encoded {
    pub node: usize,
    pub mode: Mode,
    /// `.inst` says that it is code.
    pub is_code: bool,
}

/// Replaces the `encoded` nodes that can run with the instructions that they spell.
pub fn decode(program: &mut Program, encoded: &[Encoded]) {
    if encoded.is_empty() {
        return;
    }
    let mut replacements = replacements(program, encoded);
    if replacements.is_empty() {
        return;
    }
    let old_nodes = std::mem::take(&mut program.nodes);
    let mut new_index = Vec::with_capacity(old_nodes.len() + 1);
    for (index, node) in old_nodes.into_iter().enumerate() {
        new_index.push(program.nodes.len());
        match replacements.remove(&index) {
            Some(statements) => program.nodes.extend(statements.into_iter().map(|statement| Node {
                statement,
                section: node.section,
                listed: None,
                data: None,
                problem: None,
            })),
            None => program.nodes.push(node),
        }
    }
    new_index.push(program.nodes.len());
    for label in &mut program.labels {
        label.node = NodeId::new(new_index[label.node]);
    }
    for table in &mut program.tables {
        table.before = NodeId::new(new_index[table.before]);
    }
    for marker in &mut program.markers {
        marker.renumber(&new_index);
    }
}

/// The statements that take the place of each node. A node that only continues an instruction has none.
fn replacements(program: &Program, encoded: &[Encoded]) -> FxHashMap<usize, Vec<Statement>> {
    let mut decoder = Decoder {
        nodes: &program.nodes,
        labelled: program.labels.iter().map(|label| label.node.index()).collect(),
        targets: targets(program),
        in_markers: markers::regions(program).marker_nodes,
        replacements: FxHashMap::default(),
    };
    let mut rest = encoded;
    while let Some(first) = rest.first() {
        let used = if decoder.can_run(first) { decoder.decode_from(rest) } else { 1 };
        rest = &rest[used..];
    }
    decoder.replacements
}

struct Decoder<'p> {
    nodes: &'p [Node<'p>],
    labelled: FxHashSet<usize>,
    targets: FxHashSet<usize>,
    /// The nodes of IACA's byte markers, which are not to be analysed.
    in_markers: FxHashSet<NodeId>,
    replacements: FxHashMap<usize, Vec<Statement>>,
}

impl Decoder<'_> {
    /// Whether control can reach the node only from the one before it.
    fn is_joined(&self, index: usize) -> bool {
        index > 0
            && index < self.nodes.len()
            && self.nodes[index].section == self.nodes[index - 1].section
            && !self.labelled.contains(&index)
    }

    fn can_run(&self, data: &Encoded) -> bool {
        let start = data.node;
        !self.in_markers.contains(&NodeId::new(start))
            && (data.is_code
                || self.is_fallen_into(start)
                || self.leads_to_code(start)
                || self.targets.contains(&start))
    }

    /// Whether the node before `start` is an instruction after which control goes on to it.
    fn is_fallen_into(&self, start: usize) -> bool {
        let Some(before) = start.checked_sub(1) else { return false };
        let node = &self.nodes[before];
        let decoded = (0..=before).rev().map_while(|index| self.replacements.get(&index)).find_map(|all| all.last());
        let is_instruction = decoded.is_some() || node.data.is_none() || self.in_markers.contains(&NodeId::new(before));
        let previous = &decoded.unwrap_or(&node.statement).instruction;
        // Compilers put a literal pool, with its label, after padding or a call that never returns.
        let ends_code = matches!(previous.flow, Flow::Call(_)) || previous.idiom == Some(Idiom::Nop);
        let is_pool = ends_code && self.labelled.contains(&start);
        let falls = !matches!(previous.flow, Flow::Jump(_) | Flow::Exit) && !is_pool;
        is_instruction && falls && node.section == self.nodes[start].section
    }

    /// Whether an instruction that nothing else leads to follows the data at `start`. Only the first of a run is asked,
    /// so that a long table is not walked again for each entry.
    fn leads_to_code(&self, start: usize) -> bool {
        let mut joined = (start + 1..).take_while(|&index| self.is_joined(index));
        !self.is_joined(start) && joined.any(|index| self.nodes[index].data.is_none())
    }

    /// Decodes the fewest of `pieces`, from the first on, that make whole instructions. Returns how many it is done with.
    fn decode_from(&mut self, pieces: &[Encoded]) -> usize {
        let Encoded { node: start, mode, .. } = pieces[0];
        let mut bytes = Vec::new();
        for (piece, index) in pieces.iter().take(MAX_PIECES).zip(start..) {
            if piece.node != index || index > start && !self.is_joined(index) {
                break;
            }
            bytes.extend_from_slice(self.nodes[index].data.as_deref().unwrap_or_default());
            let next = index + 1;
            if let Some(statements) = statements_of(&bytes, mode, &self.nodes[start].statement) {
                self.replace(start..next, statements);
            } else if self.is_joined(next)
                && self.nodes[next].problem.is_none()
                && let Some(statement) = with_prefixes(&bytes, mode, &self.nodes[next].statement)
            {
                self.replace(start..next + 1, vec![statement]);
            } else {
                continue;
            }
            return next - start;
        }
        1
    }

    fn replace(&mut self, nodes: Range<usize>, statements: Vec<Statement>) {
        self.replacements.insert(nodes.start, statements);
        self.replacements.extend(nodes.skip(1).map(|continuation| (continuation, Vec::new())));
    }
}

/// The nodes that have a label which some jump names.
fn targets(program: &Program) -> FxHashSet<usize> {
    let mut names = FxHashSet::default();
    for node in &program.nodes {
        if let Some(Target::Label(name)) = node.target() {
            let is_numeric = name.starts_with(|c: char| c.is_ascii_digit());
            names.insert(if is_numeric { name.trim_end_matches(['b', 'f']) } else { name });
        }
    }
    program.labels.iter().filter(|label| names.contains(label.name.as_str())).map(|label| label.node.index()).collect()
}

/// `None` unless all of `bytes` are whole instructions that we know.
fn instructions(bytes: &[u8], mode: Mode) -> Option<Vec<(String, Instruction)>> {
    let code = Code { bytes, address: ADDRESS };
    let extents: Vec<_> = Sweep::new(code, &[(ADDRESS, mode)]).outlines.iter().map(|outline| outline.extent).collect();
    let mut decoded = isa::decode(code, extents.iter().copied(), &Unlinked);
    for (extent, (text, instruction)) in extents.iter().zip(&mut decoded) {
        if let Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target) = &mut instruction.flow
            && let Target::Address(address) = *target
        {
            let distance = address.wrapping_sub(extent.address) as i64;
            *target = Target::Relative(distance);
            *text = text.replace(&format!("{address:#x}"), &format!(".{distance:+}"));
        }
    }
    let length: usize = decoded.iter().map(|(_, instruction)| instruction.code.len()).sum();
    (length == bytes.len() && decoded.iter().all(|(_, instruction)| !instruction.guessed)).then_some(decoded)
}

fn statements_of(bytes: &[u8], mode: Mode, written: &Statement) -> Option<Vec<Statement>> {
    let statement = |(text, instruction)| decoded(written, text, instruction);
    Some(instructions(bytes, mode)?.into_iter().map(statement).collect())
}

fn decoded(written: &Statement, text: String, instruction: Instruction) -> Statement {
    Statement { text, instruction: Arc::new(instruction), decoded: true, ..written.clone() }
}

/// The one instruction that `prefixes` and `next` make together, as `.byte 0x66` and `nop` do.
fn with_prefixes(prefixes: &[u8], mode: Mode, next: &Statement) -> Option<Statement> {
    let plain = &next.instruction;
    let bytes = [prefixes, &plain.code].concat();
    let [(text, prefixed)] = <[_; 1]>::try_from(instructions(&bytes, mode)?).ok()?;
    // The machine code has lost the names of targets and variables, so the text is kept where the prefixes only pad it.
    let [(_, unprefixed)] = <[_; 1]>::try_from(instructions(&plain.code, mode)?).ok()?;
    let effects = |of: &Instruction| Instruction { code: <_>::default(), flow: Flow::Next, ..of.clone() };
    if effects(&prefixed) == effects(&unprefixed) {
        return Some(decoded(
            next,
            next.text.clone(),
            Instruction { code: prefixed.code, ..Instruction::clone(plain) },
        ));
    }
    let has_name = plain.flow != unprefixed.flow || plain.memory != unprefixed.memory;
    (!has_name).then(|| decoded(next, text, prefixed))
}
