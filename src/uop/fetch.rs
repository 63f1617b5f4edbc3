//! How a loop fills the lines of an op cache, if it starts on a block boundary.

use super::program::{Kind, MicroOp};
use crate::isa::{Instruction, Operand};
use crate::kernel::Statement;
use crate::model::OpCache;

/// The 32-bit words of immediates and displacements that an op carries. A byte fits in the op itself.
fn constants(instruction: &Instruction) -> u32 {
    let words = |value: i64| match value {
        -0x80..0x80 => 0,
        -0x8000_0000..0x1_0000_0000 => 1,
        _ => 2,
    };
    let immediates = instruction.operands.iter().map(|operand| match operand {
        Operand::Immediate(value) => value.map_or(1, words),
        _ => 0,
    });
    let addresses = instruction.memory.iter().map(|access| &access.address);
    let displacements = addresses.map(|address| address.symbol.as_ref().map_or(words(address.displacement), |_| 1));
    immediates.chain(displacements).sum()
}

/// The cycles that fetching an iteration takes: one for each line, or for each block of code if that is more.
pub fn fetch_lines(body: &[Statement], ops: &[MicroOp], cache: OpCache) -> u32 {
    let mut lines = 0;
    // What the current line can still take.
    let mut free_entries = 0;
    let mut free_room = 0.0;
    // An entry holds an instruction, or a pair that shares a dispatch slot.
    for entry in ops.chunk_by(|a, b| a.instruction == b.instruction || b.kind == Kind::Fused || b.dispatch_slots == 0) {
        let room = 1.0 + cache.constant * f64::from(constants(&body[entry[0].instruction].instruction));
        if free_entries == 0 || room > free_room {
            lines += 1;
            free_entries = cache.ops;
            free_room = cache.room;
        }
        free_entries = free_entries.saturating_sub(1);
        free_room -= room;
        if entry.iter().any(|op| op.kind.is_taken_branch()) {
            free_entries = 0;
        }
    }
    let bytes: usize = body.iter().map(|statement| statement.instruction.code.len()).sum();
    lines.max((bytes as u32).div_ceil(cache.code_bytes.get()))
}
