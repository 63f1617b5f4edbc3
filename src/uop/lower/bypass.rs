//! The extra latency of a value that crosses from one execution domain to another.

use crate::isa::RegisterFile;
use crate::kernel::Statement;
use crate::model::Bypass;
use crate::uop::{Kind, MicroOp, Program};

/// One of the two lists of instructions in a rule.
#[derive(Clone, Copy, PartialEq)]
enum Domain {
    First,
    Second,
}

pub fn add_delays(program: &mut Program, body: &[Statement], rule: &Bypass) {
    let domains: Vec<_> = program.ops.iter().map(|op| domain_of(op, body, rule)).collect();
    // By value, the domain that made it.
    let mut made_in = vec![None; program.carriers.len()];
    for (op, &own) in program.ops.iter().zip(&domains) {
        for output in &op.outputs {
            made_in[output.value.index()] = own;
        }
    }
    program.pass_through_moves(&mut made_in, |copy, source| *copy = source);
    for (op, own) in program.ops.iter_mut().zip(domains) {
        let Some(own) = own else { continue };
        for input in &mut op.inputs {
            if made_in[input.value.index()].is_some_and(|domain| domain != own) {
                input.latency = (input.latency + rule.cycles).rounded();
            }
        }
    }
}

/// Only operations with a vector result belong to a domain.
fn domain_of(op: &MicroOp, body: &[Statement], rule: &Bypass) -> Option<Domain> {
    let instruction = &body[op.instruction].instruction;
    let writes_vector = instruction.writes.iter().any(|write| write.register.file == RegisterFile::Vector);
    if op.kind != Kind::Execute || !writes_vector {
        None
    } else if rule.between.contains(&instruction.mnemonic) {
        Some(Domain::First)
    } else if rule.and.contains(&instruction.mnemonic) {
        Some(Domain::Second)
    } else {
        None
    }
}
