//! How many registers are in use at each instruction of a loop.

use super::liveness::live_after_each;
use crate::isa::{Isa, Locations, Register, RegisterFile};
use crate::kernel::Loop;

/// The registers that hold an instruction's results, or a value that the loop reads later. The stack pointer and
/// what only the code after the loop reads are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct LiveRegisters {
    pub general: usize,
    pub vector: usize,
}

/// One for each statement of the body.
pub fn live_registers(source: &Loop, isa: Isa) -> Vec<LiveRegisters> {
    let registers = widest_registers(source, isa);
    let mut counts = Vec::with_capacity(source.body.len());
    for (statement, live) in source.body.iter().zip(live_after_each(&source.body, !source.is_block)) {
        let in_use = live | statement.instruction.outputs();
        let count =
            |file| registers.iter().filter(|register| register.file == file && in_use.meets(**register)).count();
        counts.push(LiveRegisters { general: count(RegisterFile::General), vector: count(RegisterFile::Vector) });
    }
    counts
}

/// The registers that the loop names, without those that are part of another, as 32-bit Arm's `d0` is of `q0`.
fn widest_registers(source: &Loop, isa: Isa) -> Vec<Register> {
    let mut widest: Vec<Register> = Vec::new();
    for statement in &source.body {
        let instruction = &statement.instruction;
        let read = instruction.reads.iter().map(|read| read.register).chain(instruction.address_registers());
        for register in read.chain(instruction.written_registers()) {
            let is_part = |part: Register, whole: Register| (Locations::from(part) - whole.into()).is_empty();
            if register.first != isa.stack_pointer() && !widest.iter().any(|&known| is_part(register, known)) {
                widest.retain(|&known| !is_part(known, register));
                widest.push(register);
            }
        }
    }
    widest
}
