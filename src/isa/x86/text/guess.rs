//! Plausible dependencies for a mnemonic that iced-x86 lacks.

use iced_x86::{OpKind, Register};

use super::encode::set_address;
use super::statement::{Argument, Statement};
use crate::isa::x86::describe::{Symbols, address, operand};
use crate::isa::x86::registers::{self, FLAG_GROUPS};
use crate::isa::{Access, Flow, Instruction, MemoryAccess, Operand, ReadError};

/// Parts of the names of instructions that add to their destination.
const ACCUMULATING: [&str; 8] = ["madd", "msub", "dp", "acc", "ternlog", "permt2", "permi2", "mmul"];
/// Parts of the names of instructions that ignore what their destination held.
const OVERWRITING: [&str; 6] = ["mov", "cvt", "broadcast", "load", "store", "pop"];
/// Starts of the names of instructions whose only result is the flags.
const COMPARING: [&str; 5] = ["ccmp", "ctest", "vcom", "vucom", "test"];

/// Every source is read, and the destination is written and, unless its name or shape says otherwise, read.
pub fn guess(statement: &Statement) -> Result<Instruction, ReadError> {
    let Statement { mnemonic, arguments, decorations, .. } = statement;
    let mut instruction = Instruction { mnemonic: (&**mnemonic).into(), guessed: true, ..Instruction::default() };
    if let [only] = &arguments[..]
        && mnemonic.starts_with('j')
        && let Some(target) = only.target(statement.syntax)
    {
        instruction.operands.push(Operand::Label);
        instruction.flow = if mnemonic.starts_with("jmp") { Flow::Jump(target) } else { Flow::Branch(target) };
        return Ok(instruction);
    }
    if arguments.iter().filter(|argument| matches!(argument, Argument::Memory(_))).count() > 1 {
        return Err(ReadError::new(0, format!("`{mnemonic}` is not an x86 instruction")));
    }

    let named = |parts: &[&str]| parts.iter().any(|part| mnemonic.contains(part));
    let compares = COMPARING.iter().any(|start| mnemonic.starts_with(start));
    let has_destination = !compares && !mnemonic.starts_with("push");
    let overwrites = named(&OVERWRITING) && !named(&["cmov"]);
    let updates = named(&ACCUMULATING) || (arguments.len() <= 2 && !overwrites);
    let merges = decorations.mask != Register::None && !decorations.zeroing;
    let widest = arguments.iter().map(|argument| match argument {
        Argument::Register(register) => register.size() as u16,
        _ => 0,
    });
    let widest = widest.max().unwrap_or_default();
    let implicit = |register| Access { register, operand: None, merge: false };

    for (position, argument) in (0..).zip(arguments.iter().rev()) {
        let is_destination = has_destination && usize::from(position) + 1 == arguments.len();
        let is_read = !is_destination || updates;
        let (carrier, symbols) = carrier(argument, is_destination, statement);
        let mut shape = operand(&carrier, 0, &symbols, false);
        match (argument, &mut shape) {
            (Argument::Register(register), _) => {
                if let Some(register) = registers::register(*register) {
                    let access = Access { register, operand: Some(position), merge: false };
                    if is_read || merges {
                        instruction.reads.push(Access { merge: !is_read, ..access });
                    }
                    if is_destination {
                        instruction.writes.push(access);
                    }
                }
            }
            (Argument::Memory(memory), Operand::Memory(shape)) => {
                let bytes = memory.bytes.unwrap_or(widest / decorations.lanes.unwrap_or(1).max(1));
                shape.bits = bytes * 8;
                let address = address(&carrier, &symbols);
                instruction.memory.push(MemoryAccess { address, bytes, loads: is_read, stores: is_destination });
            }
            _ => {}
        }
        instruction.operands.push(shape);
    }
    instruction.reads.extend(registers::register(decorations.mask).map(implicit));
    if compares {
        instruction.writes.extend(FLAG_GROUPS[..3].iter().map(|&(_, flags)| implicit(flags)));
    }
    Ok(instruction)
}

/// An iced-x86 instruction that holds just this operand, so that it is described as any other would be.
fn carrier(argument: &Argument, is_destination: bool, statement: &Statement) -> (iced_x86::Instruction, Symbols) {
    let mut carrier = iced_x86::Instruction::default();
    let mut symbols = Symbols::default();
    if is_destination {
        carrier.set_op_mask(statement.decorations.mask);
        carrier.set_zeroing_masking(statement.decorations.zeroing);
    }
    match argument {
        Argument::Register(register) => carrier.set_op0_register(*register),
        Argument::Immediate(value) => {
            carrier.set_op0_kind(OpKind::Immediate64);
            carrier.set_immediate64(value.number as u64);
            symbols.immediate = value.symbol.clone();
        }
        Argument::Memory(memory) => {
            carrier.set_op0_kind(OpKind::Memory);
            carrier.set_is_broadcast(statement.decorations.broadcast);
            set_address(&mut carrier, memory, &statement.prefixes);
            symbols.displacement = memory.displacement.symbol.clone();
        }
    }
    (carrier, symbols)
}
