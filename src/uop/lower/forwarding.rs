//! Latencies that depend on both ends of a dependency.
//!
//! A pipeline reads some operands in a later stage than others, and has short cuts between some of its units. On a core
//! whose adder sits one stage behind its shifter, a loaded value can be added after 2 cycles but shifted only after 3.
//! The model's `forwarding` rules give such differences, and this pass adds them to the inputs of the micro-ops. The
//! bounds and the simulation then see them alike.

use smallvec::SmallVec;

use super::latency_of;
use crate::isa::{Instruction, Register, RegisterFile};
use crate::kernel::Statement;
use crate::model::{Cost, Forwarding, GroupSet, InputRole, Members};
use crate::units::Cycles;
use crate::uop::{Carrier, Kind, MicroOp, Program};

/// A rule whose groups have been looked up.
struct Path<'a> {
    from: Members,
    to: Members,
    rule: &'a Forwarding,
}

/// A value that an instruction leaves in a register.
#[derive(Clone, Copy)]
struct Source {
    groups: GroupSet,
    register: Register,
}

/// One of the ways in which a micro-op reads a register.
struct Reading {
    roles: SmallVec<[InputRole; 3]>,
    /// To the micro-op's results, before any rule.
    latency: Cycles,
}

pub fn adjust_latencies(program: &mut Program, body: &[Statement], costs: &[Cost]) {
    let core = program.core.clone();
    if core.forwarding.is_empty() {
        return;
    }
    let mut paths = Vec::new();
    for rule in core.forwarding.values() {
        let from = core.groups.members(rule.from.as_deref());
        let to = core.groups.members(rule.to.as_deref());
        paths.push(Path { from, to, rule });
    }

    let sources = sources(program, body, costs);
    // An eliminated move reaches no unit, so the rules apply between the instructions on either side of it.
    for op in program.ops.iter_mut().filter(|op| op.kind != Kind::EliminatedMove) {
        let cost = &costs[op.instruction];
        for position in 0..op.inputs.len() {
            let Some(source) = sources[op.inputs[position].value.index()] else { continue };
            let connects = |path: &&Path| path.from.include(source.groups) && path.to.include(cost.groups);
            let rules: SmallVec<[_; 4]> = paths.iter().filter(connects).map(|path| path.rule).collect();
            if rules.is_empty() {
                continue;
            }
            // A register that is read twice must be there for the earlier of the two.
            let readings = readings(op, &body[op.instruction].instruction, cost, source.register);
            if let Some(longest) = readings.iter().map(|reading| adjusted(reading, &rules)).reduce(Cycles::max) {
                op.inputs[position].latency = longest.rounded();
            }
        }
    }
}

/// By value, where it comes from. An updated base register is no result of its instruction, and has no source.
fn sources(program: &Program, body: &[Statement], costs: &[Cost]) -> Vec<Option<Source>> {
    let mut sources = vec![None; program.carriers.len()];
    for op in program.ops.iter().filter(|op| !matches!(op.kind, Kind::WriteBack | Kind::Stack)) {
        let writes = &body[op.instruction].instruction.writes;
        for output in &op.outputs {
            let carrier = program.carriers[output.value];
            if let Some(write) = writes.iter().find(|write| carrier == Carrier::Register(write.register.name)) {
                let groups = costs[op.instruction].groups;
                sources[output.value.index()] = Some(Source { groups, register: write.register });
            }
        }
    }
    program.pass_through_moves(&mut sources, |copy, source| match (copy.as_mut(), source) {
        (Some(copy), Some(source)) => copy.groups = source.groups,
        _ => *copy = None,
    });
    sources
}

fn readings(op: &MicroOp, instruction: &Instruction, cost: &Cost, register: Register) -> SmallVec<[Reading; 2]> {
    let overlaps = |other: Register| other.locations().any(|place| register.locations().any(|own| own == place));
    let mut readings = SmallVec::new();

    let reads_address = op.kind.is_access() || op.kind == Kind::WriteBack;
    if reads_address {
        for access in &instruction.memory {
            for (role, part) in [(InputRole::Base, access.address.base), (InputRole::Index, access.address.index)] {
                if part.is_some_and(overlaps) {
                    readings.push(Reading { roles: [role].into_iter().collect(), latency: op.latency });
                }
            }
        }
    }

    // A plain load has no operation, so it is the load that keeps the other lanes of its destination.
    if !reads_address || (op.kind == Kind::Load && instruction.transfer) {
        let last = instruction.reads.iter().filter_map(|read| read.operand).max();
        for read in instruction.reads.iter().filter(|read| overlaps(read.register)) {
            let mut roles: SmallVec<_> = [InputRole::Data].into_iter().collect();
            if read.register.file == RegisterFile::Flags {
                roles.push(InputRole::Flags);
            } else if let Some(position) = read.operand {
                roles.push(InputRole::Operand(position));
                if read.operand == last {
                    roles.push(InputRole::Last);
                }
            }
            let latency = latency_of(instruction, read, &cost.operand_latency).unwrap_or(op.latency);
            readings.push(Reading { roles, latency });
        }
    }
    readings
}

fn adjusted(reading: &Reading, rules: &[&Forwarding]) -> Cycles {
    let mut latency = reading.latency;
    for rule in rules {
        if rule.inputs.as_ref().is_none_or(|inputs| inputs.iter().any(|role| reading.roles.contains(role))) {
            latency += rule.cycles;
        }
    }
    latency
}
