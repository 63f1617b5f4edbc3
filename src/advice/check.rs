//! Whether a rewritten loop is well formed.

use super::draft::{Code, Draft};
use super::graph::{Node, Via};
use crate::isa::{Flow, Instruction, Location, Locations, Register, RegisterFile};
use crate::kernel::Statement;

/// The registers that `code` reads before it writes them.
fn needed<'a>(code: impl Iterator<Item = &'a Instruction>) -> Vec<Register> {
    let (mut written, mut needed) = (Locations::NONE, Vec::new());
    for instruction in code {
        let reads = instruction.reads.iter().filter(|read| !read.merge).map(|read| read.register);
        needed.extend(
            reads.chain(instruction.address_registers()).filter(|&it| !(Locations::from(it) - written).is_empty()),
        );
        written |= instruction.outputs();
    }
    needed
}

fn instructions(code: &[Statement]) -> impl Iterator<Item = &Instruction> + Clone {
    code.iter().map(|statement| &*statement.instruction)
}

/// The mnemonics of each block of conditional instructions.
fn blocks(code: &[Statement]) -> impl Iterator<Item = Vec<&str>> {
    let block = |start: usize| {
        let count = code[start].instruction.governed();
        (count > 0).then(|| instructions(&code[start..]).take(count + 1).map(|it| it.mnemonic.as_str()).collect())
    };
    (0..code.len()).filter_map(block)
}

/// What is wrong with the draft, if anything.
pub fn well_formed(draft: &Draft, code: &Code) -> Result<(), String> {
    let (before, body, after) = (&code.before[..], &code.body[..], &code.after[..]);
    let graph = draft.context.graph;
    let flows = |code| instructions(code).map(|it| &it.flow).filter(|flow| **flow != Flow::Next);
    let ends = |code: &[Statement]| code.last().map(|last| last.instruction.flow.clone());
    if !flows(body).eq(flows(graph.body)) || flows(before).chain(flows(after)).next().is_some() {
        return Err("it adds, removes or changes a branch".into());
    } else if ends(body) != ends(graph.body) {
        return Err("the loop no longer ends as it did".into());
    }
    if !blocks(body).all(|new| blocks(graph.body).any(|old| old == new)) {
        return Err("it changes what an `it` block holds".into());
    }

    let given: Locations = needed(instructions(graph.body)).into_iter().collect();
    let prepared: Locations = instructions(before).chain(instructions(&code.guard)).map(Instruction::outputs).collect();
    let carriers: Locations =
        instructions(body).filter_map(|it| it.carrier(graph.isa)).map(|read| read.register).collect();
    let unset = needed(instructions(body)).into_iter().find(|&it| !(given | prepared | carriers).meets(it));
    if let Some(register) = unset {
        return Err(format!("it reads {}, which nothing sets", register.name));
    }

    let known: Locations = draft.borrowed.iter().map(|(register, _)| *register).collect();
    let spoils = |code, needed: Locations| {
        let mut written = instructions(code).flat_map(Instruction::written_registers);
        written.find(|&it| needed.meets(it) && (it.file == RegisterFile::Flags || !(graph.written | known).meets(it)))
    };
    let (kept, flags_after) = (given - graph.written, graph.read_after());
    let in_body = spoils(body, (kept | flags_after) - graph.written);
    match spoils(&code.guard, given).or(spoils(before, given)).or(in_body).or(spoils(after, flags_after)) {
        Some(register) => Err(format!("it overwrites {}, which is still needed", register.name)),
        None => Ok(()),
    }
}

/// For a draft that only replaces instructions: each one that is left must read from the same place as it did.
pub fn same_dataflow(draft: &Draft) -> Result<(), String> {
    let graph = draft.context.graph;
    let mut writers = [None; 128];
    // The first round only finds what each iteration leaves to the next.
    for checks in [false, true] {
        for (slot, Statement { instruction, line, .. }) in draft.statements() {
            let edges = [Node::Instruction(slot), Node::Load(slot)].into_iter().flat_map(|node| graph.arguments(node));
            for edge in edges.filter(|edge| checks && !draft.is_edited(slot) && edge.via != Via::Merge) {
                let is_same = |location: Location| writers[usize::from(location.0)] == edge.from.instruction();
                if let Some(register) = edge.register.filter(|register| !register.locations().any(is_same)) {
                    return Err(format!("line {line} no longer reads the {} that it did", register.name));
                }
            }
            let written = instruction.written_registers().flat_map(Register::locations);
            written.for_each(|location| writers[usize::from(location.0)] = Some(slot));
        }
    }
    Ok(())
}
