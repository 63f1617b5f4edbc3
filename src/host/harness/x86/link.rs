//! A function's instructions to machine code.

use iced_x86::{Decoder, DecoderOptions};

use super::assembler::Assembler;
use crate::host::{Failure, FailureCause};
use crate::isa::Flow;
use crate::kernel::Linked;

const UD2: [u8; 2] = [0x0f, 0x0b];

/// A call, or a jump out of the function, becomes a trap: the only call that a packing kernel has is
/// for a failed assertion.
pub fn link(function: &[Linked]) -> Result<Vec<u8>, Failure> {
    let mut assembler = Assembler::default();
    let mut starts = Vec::new();
    let mut jumps = Vec::new();
    for Linked { statement, target } in function {
        let instruction = &statement.instruction;
        starts.push(assembler.code.len());
        let decoded = Decoder::new(64, &instruction.code, DecoderOptions::NONE).decode();
        if decoded.is_invalid() || decoded.is_loop() || decoded.is_loopcc() || decoded.is_jcx_short() {
            return Err(FailureCause::Unencodable(statement.text.to_string()).at(statement.line));
        }
        match instruction.flow {
            Flow::Next | Flow::Exit => assembler.code.extend(&instruction.code),
            _ => jumps.push((assembler.open_jump(decoded.condition_code()), *target)),
        }
    }
    let trap = assembler.code.len();
    assembler.code.extend(UD2);
    for (end, target) in jumps {
        assembler.aim(end, target.and_then(|index| starts.get(index).copied()).unwrap_or(trap));
    }
    Ok(assembler.code)
}
