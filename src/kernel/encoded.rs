//! Instructions that are written as numbers, for assemblers that do not know them: `.byte 0x0f,0x38,0xcb,0xd1`.
//!
//! Tables and literal pools lie among instructions too, so data is decoded only where it can run: after an instruction
//! that falls through to it, before one that nothing else leads to, at the target of a jump, or as `.inst`. What does
//! not decode stays data, with its warning.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cfg::NodeId;
use super::program::{Node, Program};
use super::{Statement, markers};
use crate::isa::{self, Code, Field, Flow, Idiom, Instruction, Linkage, Mode, Reference, Sweep, Target};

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

/// Numbers in a source file have no relocations and no names.
struct Unlinked;

impl Linkage for Unlinked {
    fn relocation(&self, _: Field) -> Option<Reference> {
        None
    }

    fn name(&self, _: u64) -> Option<String> {
        None
    }

    fn display(&self, reference: &Reference) -> String {
        reference.symbol.to_string()
    }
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
    let nodes = &program.nodes;
    let (labelled, targets) =
        (program.labels.iter().map(|label| label.node.index()).collect::<FxHashSet<_>>(), targets(program));
    let in_markers = markers::regions(program).marker_nodes;
    let is_joined = |index: usize| {
        index > 0
            && index < nodes.len()
            && nodes[index].section == nodes[index - 1].section
            && !labelled.contains(&index)
    };
    let mut replacements: FxHashMap<usize, Vec<Statement>> = FxHashMap::default();
    let mut rest = encoded;
    while let [first, after @ ..] = rest {
        let start = first.node;
        let falls_in = start.checked_sub(1).is_some_and(|before| {
            let decoded = (0..=before).rev().map_while(|index| replacements.get(&index)).find_map(|all| all.last());
            let is_instruction =
                decoded.is_some() || nodes[before].data.is_none() || in_markers.contains(&NodeId::new(before));
            let previous = &decoded.unwrap_or(&nodes[before].statement).instruction;
            // Compilers put a literal pool, with its label, after padding or a call that never returns.
            let ends_code = matches!(previous.flow, Flow::Call(_)) || previous.idiom == Some(Idiom::Nop);
            let is_pool = ends_code && labelled.contains(&start);
            let falls = !matches!(previous.flow, Flow::Jump(_) | Flow::Exit) && !is_pool;
            is_instruction && falls && nodes[before].section == nodes[start].section
        });
        // Only the first of a run is asked, so that a long table is not walked again for each entry.
        let falls_out = !is_joined(start)
            && (start + 1..).take_while(|&index| is_joined(index)).any(|index| nodes[index].data.is_none());
        let can_run = (first.is_code || falls_in || falls_out || targets.contains(&start))
            && !in_markers.contains(&NodeId::new(start));
        let pieces = rest.iter().take(if can_run { MAX_PIECES } else { 0 }).zip(start..);
        rest = after;
        let mut bytes = Vec::new();
        for (piece, index) in pieces {
            if piece.node != index || index > start && !is_joined(index) {
                break;
            }
            bytes.extend_from_slice(nodes[index].data.as_deref().unwrap_or_default());
            let next = nodes.get(index + 1).filter(|next| is_joined(index + 1) && next.problem.is_none());
            let (statements, end) = match statements_of(&bytes, first.mode, &nodes[start].statement) {
                Some(statements) => (statements, index + 1),
                None => match next.and_then(|next| with_prefixes(&bytes, first.mode, &next.statement)) {
                    Some(statement) => (vec![statement], index + 2),
                    None => continue,
                },
            };
            replacements.insert(start, statements);
            replacements.extend((start + 1..end).map(|continuation| (continuation, Vec::new())));
            rest = &after[index - start..];
            break;
        }
    }
    replacements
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
