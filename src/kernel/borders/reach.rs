//! How much a loop may grow before a short branch or a literal's load no longer reaches across it.

use std::ops::Range;

use super::routines::Routines;
use crate::isa::Flow;
use crate::kernel::cycles::Edges;
use crate::kernel::program::Program;
use crate::kernel::spans::is_symbol_char;

/// An instruction with a limited range, and what it refers to.
pub struct ShortReference {
    /// From the earlier of the two to the later.
    nodes: Range<usize>,
    /// How many instructions may be added between them.
    room: usize,
}

pub fn short_references(program: &Program, successors: &[Edges], routines: &Routines) -> Vec<ShortReference> {
    let longest = program.isa.longest_instruction();
    let mut found = Vec::new();
    for (from, node) in program.nodes.iter().enumerate() {
        let statement = &node.statement;
        let Some(reach) = statement.instruction.reach(program.isa, &statement.text) else { continue };
        let mut targets = successors[from].to_vec();
        if statement.instruction.flow == Flow::Next {
            // Without a label, the literal is in a pool that the assembler puts at the end.
            let mut words = statement.text.split(|letter| !is_symbol_char(letter));
            let label = words.find_map(|word| routines.label(word)).filter(|_| !statement.text.contains('='));
            targets = vec![label.unwrap_or(program.nodes.len() - 1)];
        } else if reach == 0 {
            let nodes = &routines.all[routines.index_of(from)].nodes;
            targets = vec![nodes.start, nodes.end - 1];
        }
        let first = targets.iter().fold(from, |first, &to| first.min(to));
        let last = targets.iter().fold(from, |last, &to| last.max(to));
        // A datum counts as two instructions, as does the literal itself.
        let between = program.nodes[first..=last].iter().take(reach);
        let length: usize = between.map(|node| if node.data.is_some() { 2 } else { 1 }).sum();
        found.push(ShortReference { nodes: first..last + 1, room: (reach / longest).saturating_sub(length + 2) });
    }
    found
}

/// How many instructions may be added at `node`; `None` for any number.
pub fn room_at(references: &[ShortReference], node: usize) -> Option<usize> {
    references.iter().filter(|reference| reference.nodes.contains(&node)).map(|reference| reference.room).min()
}
