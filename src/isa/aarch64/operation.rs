//! The AArch64 mnemonics that have an [`Opcode`].

use super::AArch64;
use crate::isa::Opcode::{self, *};
use crate::isa::arm_common::operation::{SYNCHRONISING, first_register, with_operands};
use crate::isa::operation::opcode_of;
use crate::isa::{Instruction, Memory, Operand, Operation, RegisterClass, Semantics, Shape, UpperLanes, element_bits};

#[rustfmt::skip]
pub const INTEGER: &[(&str, Opcode)] = &[
    ("mov", Move), ("dup", Broadcast), ("add", Add), ("sub", Sub), ("mul", Mul), ("sdiv", Div), ("udiv", UnsignedDiv),
    ("madd", Fma), ("mla", Fma), ("msub", Fnma), ("mls", Fnma), ("smin", Min), ("smax", Max), ("umin", UnsignedMin),
    ("umax", UnsignedMax), ("and", And), ("orr", Or), ("eor", Xor), ("lsl", ShiftLeft), ("shl", ShiftLeft),
    ("lsr", ShiftRight), ("ushr", ShiftRight), ("asr", SignedShiftRight), ("sshr", SignedShiftRight), ("adds", Add),
    ("subs", Sub), ("ands", And), ("cmp", Compare), ("cmn", Compare), ("tst", Compare), ("movi", Broadcast),
    ("ld1r", Broadcast),
];

#[rustfmt::skip]
pub const FLOAT: &[(&str, Opcode)] = &[
    ("fmov", Move), ("fadd", Add), ("fsub", Sub), ("fmul", Mul), ("fdiv", Div), ("fmadd", Fma), ("fmla", Fma),
    ("fmsub", Fnma), ("fmls", Fnma), ("fnmsub", Fms), ("fmin", Min), ("fmax", Max), ("fminnm", MinNumber),
    ("fmaxnm", MaxNumber), ("fsqrt", Sqrt), ("fcmp", Compare), ("fcmpe", Compare),
];

impl Semantics for AArch64 {
    fn operation(&self, instruction: &Instruction) -> Option<Operation> {
        operation(instruction)
    }

    /// A scalar instruction clears them.
    fn upper_lanes(&self, _: &Instruction) -> UpperLanes {
        UpperLanes::Kept(None)
    }

    fn scalar_source_bits(&self, _: &Instruction) -> Option<u16> {
        None
    }

    fn scalar_result_bits(&self, _: &Instruction) -> Option<u16> {
        None
    }

    fn carrier_operand(&self, _: &Instruction) -> Option<u8> {
        None
    }

    fn impure_mnemonics(&self) -> &'static [&'static str] {
        &["ldx", "lda", "ldff", "ldnf", "mrs", "prf", "svc", "cas", "swp", "bti"]
    }

    fn synchronising_mnemonics(&self) -> &'static [&'static str] {
        SYNCHRONISING
    }

    fn computes_on_memory(&self) -> bool {
        false
    }

    fn extension_without_load(&self, mnemonic: &str) -> Option<&'static str> {
        (mnemonic == "ldrsw").then_some("sxtw")
    }

    fn can_index(&self, instruction: &Instruction, memory: &Memory) -> bool {
        let size = instruction.memory.first().map_or(0, |access| u64::from(access.bytes));
        let is_single = matches!(instruction.mnemonic.get(..3), Some("ldr" | "str")) && !instruction.scalable;
        is_single && memory.offset == 0 && [1, size].contains(&memory.scale())
    }

    fn branches_if_nonzero(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic == "cbnz"
    }

    fn governed(&self, _: &Instruction) -> usize {
        0
    }
}

fn operation(instruction: &Instruction) -> Option<Operation> {
    let (name, first) = (instruction.mnemonic.as_str(), first_register(instruction)?);
    let float = name.starts_with('f') || name.starts_with("bf");
    let shape = match first.class {
        RegisterClass::W | RegisterClass::X => Shape::general(first.bits),
        RegisterClass::P => return None,
        RegisterClass::Q => Shape::vector(first.bits, 0, false),
        RegisterClass::V | RegisterClass::Z => Shape {
            scalable: first.class == RegisterClass::Z,
            ..Shape::vector(first.bits, element_bits(first.element?)?, float)
        },
        _ => Shape::vector(first.bits, first.bits, float || instruction.transfer),
    };
    let opcode = match opcode_of(FLOAT, name).or_else(|| opcode_of(INTEGER, name)) {
        Some(Move)
            if first.class == RegisterClass::V
                && !matches!(instruction.operands.get(1), Some(Operand::Register(_))) =>
        {
            Some(Broadcast)
        }
        opcode => opcode,
    };
    with_operands(instruction, name.trim_end_matches('2'), opcode, shape)
}
