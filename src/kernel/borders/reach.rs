//! How much a loop may grow before a short branch or a literal's load no longer reaches across it.

use std::ops::RangeInclusive;

use super::routines::Routines;
use crate::isa::Flow;
use crate::kernel::cfg::{Cfg, NodeId};
use crate::kernel::program::Program;
use crate::kernel::spans::is_symbol_char;

/// An instruction with a limited range, and what it refers to.
pub struct ShortReference {
    /// From the earlier of the two to the later.
    nodes: RangeInclusive<NodeId>,
    /// How many instructions may be added between them.
    room: usize,
}

pub fn short_references(program: &Program, cfg: &Cfg, routines: &Routines) -> Vec<ShortReference> {
    let longest = program.isa.longest_instruction();
    let mut found = Vec::new();
    for (from, node) in program.node_ids().zip(&program.nodes) {
        let statement = &node.statement;
        let Some(reach) = statement.instruction.reach(program.isa, &statement.text) else { continue };
        let targets = if statement.instruction.flow == Flow::Next {
            vec![literal(program, routines, &statement.text)]
        } else if reach == 0 {
            // A table of short offsets may lead anywhere in its function.
            let nodes = &routines.all[routines.index_of(from)].nodes;
            vec![nodes.start, nodes.end.preceding().unwrap_or_default()]
        } else {
            cfg.successors(from).to_vec()
        };
        let first = targets.iter().copied().fold(from, NodeId::min);
        let last = targets.iter().copied().fold(from, NodeId::max);
        // A datum counts as two instructions, as does the literal itself.
        let between = NodeId::within(first..last.following()).take(reach);
        let length: usize = between.map(|node| if program.nodes[node].data.is_some() { 2 } else { 1 }).sum();
        found.push(ShortReference { nodes: first..=last, room: (reach / longest).saturating_sub(length + 2) });
    }
    found
}

/// Where the literal is that an instruction loads. Without a label, it is in a pool that the assembler puts at the end.
fn literal(program: &Program, routines: &Routines, text: &str) -> NodeId {
    let end = NodeId::new(program.nodes.len() - 1);
    if text.contains('=') {
        return end;
    }
    text.split(|letter| !is_symbol_char(letter)).find_map(|word| routines.label(word)).unwrap_or(end)
}

/// How many instructions may be added at `node`; `None` for any number.
pub fn room_at(references: &[ShortReference], node: NodeId) -> Option<usize> {
    references.iter().filter(|reference| reference.nodes.contains(&node)).map(|reference| reference.room).min()
}
