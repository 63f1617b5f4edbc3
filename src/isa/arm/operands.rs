//! The shapes by which a model tells forms apart.

use super::registers::{PC, Reg};
use super::syntax::{Amount, Argument, Memory};
use crate::isa::{Lane, Lanes, MemoryOperand, Offset, Operand, RegisterOperand, Shift};

pub fn operand(argument: &Argument) -> Operand {
    match argument {
        Argument::Register(reg) => register(*reg, Lanes::Whole, 1),
        Argument::Scalar(reg, lane) => register(*reg, Lanes::One(*lane), 1),
        Argument::List(list, lanes) => register(list[0], *lanes, list.len()),
        Argument::Constant(constant) | Argument::Literal(constant) => Operand::Immediate(constant.known()),
        Argument::Shift(shift) => Operand::Shift(Shift {
            kind: shift.name,
            amount: match shift.amount {
                Amount::Bits(bits) => Some(bits),
                Amount::Register(_) => None,
            },
        }),
        Argument::Memory(memory) => Operand::Memory(address(memory)),
    }
}

fn register(first: Reg, lanes: Lanes, count: usize) -> Operand {
    Operand::Register(RegisterOperand {
        class: first.bank.class(),
        bits: u16::from(first.bank.bytes()) * 8,
        lane: match lanes {
            Lanes::Whole => Lane::Whole,
            Lanes::One(_) => Lane::One,
            Lanes::All => Lane::All,
        },
        followers: count as u8 - 1,
        ..RegisterOperand::default()
    })
}

fn address(memory: &Memory) -> MemoryOperand {
    let class = memory.base.bank.class();
    MemoryOperand {
        base: Some(class),
        index: memory.index.map(|_| class),
        scale: match memory.index.and_then(|index| index.shift) {
            None => 1,
            Some(shift) => shift.factor().and_then(|factor| u8::try_from(factor).ok()).unwrap_or(u8::MAX),
        },
        offset: match memory.offset.known() {
            Some(0) if memory.base != PC => Offset::None,
            None if memory.base != PC => Offset::Symbol,
            _ => Offset::Number,
        },
        pc_relative: memory.base == PC,
        indexing: memory.indexing,
        ..MemoryOperand::default()
    }
}
