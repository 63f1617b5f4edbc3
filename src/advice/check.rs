//! Whether a rewritten loop is well formed.
//!
//! These checks catch a rule that breaks the loop, above all one of the user's. They do not prove that the new loop
//! computes what the old one did.

use super::draft::{Code, Draft};
use super::graph::{Graph, Node, Via};
use crate::dataflow::{DefUse, exposed_reads};
use crate::isa::{Flow, Instruction, Locations, Register, RegisterFile};
use crate::kernel::Statement;
use crate::units::Line;

/// How a draft breaks its loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It adds, removes or changes a branch.
    ChangesBranch,
    /// The loop ends with another kind of instruction than it did.
    ChangesEnd,
    /// An `it` block of 32-bit Arm holds other instructions than it did.
    ChangesItBlock,
    /// It reads a register that neither the old loop was given nor the new code sets.
    ReadsUnset(Register),
    /// It overwrites a register that is still needed.
    Overwrites(Register),
    /// An instruction that was left as it is now reads another value from this register.
    ReadsOtherValue { line: Line, register: Register },
}

fn instructions(code: &[Statement]) -> impl Iterator<Item = &Instruction> + Clone {
    code.iter().map(|statement| &*statement.instruction)
}

pub fn well_formed(draft: &Draft, code: &Code) -> Result<(), Fault> {
    let graph = draft.context.graph;
    keeps_control_flow(graph, code)?;
    let given: Locations = exposed_reads(instructions(graph.body)).into_iter().collect();
    reads_only_what_is_set(graph, code, given)?;
    spares_what_is_needed(draft, code, given)
}

fn keeps_control_flow(graph: &Graph, code: &Code) -> Result<(), Fault> {
    let branches = |code| instructions(code).map(|instruction| &instruction.flow).filter(|flow| **flow != Flow::Next);
    let branches_outside = branches(&code.before).chain(branches(&code.after)).next().is_some();
    if branches_outside || !branches(&code.body).eq(branches(graph.body)) {
        return Err(Fault::ChangesBranch);
    }
    let end = |code| instructions(code).last().map(|last| &last.flow);
    if end(&code.body) != end(graph.body) {
        return Err(Fault::ChangesEnd);
    }
    let old_blocks = it_blocks(graph.body);
    if !it_blocks(&code.body).iter().all(|block| old_blocks.contains(block)) {
        return Err(Fault::ChangesItBlock);
    }
    Ok(())
}

/// The mnemonics of each block of conditional instructions, with the `it` that opens it.
fn it_blocks(code: &[Statement]) -> Vec<Vec<&str>> {
    let mut blocks = Vec::new();
    for (start, statement) in code.iter().enumerate() {
        let count = statement.instruction.governed();
        if count > 0 {
            blocks.push(instructions(&code[start..]).take(count + 1).map(|it| it.mnemonic.as_str()).collect());
        }
    }
    blocks
}

/// `given` holds the registers that the old loop reads before it writes them.
fn reads_only_what_is_set(graph: &Graph, code: &Code, given: Locations) -> Result<(), Fault> {
    let prepared: Locations =
        instructions(&code.before).chain(instructions(&code.guard)).map(Instruction::outputs).collect();
    let carriers: Locations =
        instructions(&code.body).filter_map(|it| it.carrier(graph.isa)).map(|read| read.register).collect();
    for register in exposed_reads(instructions(&code.body)) {
        if !(given | prepared | carriers).meets(register) {
            return Err(Fault::ReadsUnset(register));
        }
    }
    Ok(())
}

fn spares_what_is_needed(draft: &Draft, code: &Code, given: Locations) -> Result<(), Fault> {
    let graph = draft.context.graph;
    let borrowed: Locations = draft.borrowed.iter().map(|(register, _)| *register).collect();
    let may_change = graph.written | borrowed;
    let parts = [
        (&code.guard, given),
        (&code.before, given),
        (&code.body, (given | graph.read_after()) - graph.written),
        (&code.after, graph.read_after()),
    ];
    for (part, needed) in parts {
        for register in instructions(part).flat_map(Instruction::written_registers) {
            if needed.meets(register) && (register.file == RegisterFile::Flags || !may_change.meets(register)) {
                return Err(Fault::Overwrites(register));
            }
        }
    }
    Ok(())
}

/// For a draft that only replaces instructions: each one that is left must read from the same place as it did.
pub fn same_dataflow(draft: &Draft) -> Result<(), Fault> {
    let graph = draft.context.graph;
    let statements: Vec<(usize, &Statement)> = draft.statements().collect();
    let def_use = DefUse::of(statements.iter().map(|(_, statement)| &*statement.instruction));
    let def_use = if graph.source.is_block { def_use.once() } else { def_use };
    for (user, &(slot, statement)) in statements.iter().enumerate() {
        if draft.is_edited(slot) {
            continue;
        }
        let slot_of_writer = |location| def_use.definition(user, location).map(|it| statements[it.instruction].0);
        for edge in graph.arguments(Node::Instruction(slot)).iter().chain(graph.arguments(Node::Load(slot))) {
            if edge.via != Via::Merge
                && let Some(register) = edge.register
                && !register.locations().any(|location| slot_of_writer(location) == edge.from.instruction())
            {
                return Err(Fault::ReadsOtherValue { line: statement.line, register });
            }
        }
    }
    Ok(())
}
