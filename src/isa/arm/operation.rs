//! The 32-bit Arm mnemonics that have an [`Opcode`].

use super::Arm;
use crate::isa::Opcode::{self, *};
use crate::isa::arm_common::operation::{ACCUMULATING, SYNCHRONISING, WIDENING, first_register, with_operands};
use crate::isa::operation::opcode_of;
use crate::isa::{Instruction, Lane, Memory, Operand, Operation, RegisterClass, Semantics, Shape, UpperLanes};

#[rustfmt::skip]
pub const GENERAL: &[(&str, Opcode)] = &[
    ("mov", Move), ("add", Add), ("sub", Sub), ("mul", Mul), ("sdiv", Div), ("udiv", UnsignedDiv), ("mla", Fma),
    ("mls", Fnma), ("and", And), ("orr", Or), ("eor", Xor), ("lsl", ShiftLeft), ("lsr", ShiftRight),
    ("asr", SignedShiftRight), ("movs", Move), ("adds", Add), ("subs", Sub), ("muls", Mul), ("ands", And), ("orrs", Or),
    ("eors", Xor), ("lsls", ShiftLeft), ("lsrs", ShiftRight), ("asrs", SignedShiftRight), ("cmp", Compare),
    ("cmn", Compare), ("tst", Compare), ("teq", Compare),
];

/// These are without their data type, which also has the sign.
#[rustfmt::skip]
pub const VECTOR: &[(&str, Opcode)] = &[
    ("vmov", Move), ("vdup", Broadcast), ("vadd", Add), ("vsub", Sub), ("vmul", Mul), ("vdiv", Div), ("vfma", Fma),
    ("vmla", Fma), ("vfms", Fnma), ("vmls", Fnma), ("vfnms", Fms), ("vmin", Min), ("vmax", Max), ("vminnm", MinNumber),
    ("vmaxnm", MaxNumber), ("vand", And), ("vorr", Or), ("veor", Xor), ("vshl", ShiftLeft), ("vshr", SignedShiftRight),
    ("vsqrt", Sqrt), ("vcmp", Compare), ("vcmpe", Compare),
];

impl Semantics for Arm {
    fn operation(&self, instruction: &Instruction) -> Option<Operation> {
        operation(instruction)
    }

    /// The lanes above a scalar are registers themselves.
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
        &["lda", "ldrex", "mrs", "vmrs", "mrc", "mrrc", "pl", "svc", "swp"]
    }

    fn synchronising_mnemonics(&self) -> &'static [&'static str] {
        SYNCHRONISING
    }

    fn computes_on_memory(&self) -> bool {
        false
    }

    fn extension_without_load(&self, _: &str) -> Option<&'static str> {
        None
    }

    fn can_index(&self, instruction: &Instruction, memory: &Memory) -> bool {
        matches!(instruction.mnemonic.as_str(), "ldr" | "ldrb" | "str" | "strb") && memory.offset == 0
    }

    fn branches_if_nonzero(&self, instruction: &Instruction) -> bool {
        instruction.mnemonic == "cbnz"
    }

    /// `it` has a `t` or an `e` for each instruction after the first.
    fn governed(&self, instruction: &Instruction) -> usize {
        let names = instruction.spellings.iter().chain([&instruction.mnemonic]);
        let masks = names.filter_map(|name| name.strip_prefix("it"));
        let masks = masks.filter(|mask| mask.bytes().all(|letter| b"te".contains(&letter)));
        masks.map(|mask| mask.len() + 1).max().unwrap_or(0)
    }
}

fn operation(instruction: &Instruction) -> Option<Operation> {
    if instruction.is_masked() {
        return None;
    }
    let first = first_register(instruction)?;
    let (name, types) = instruction.mnemonic.split_once('.').unwrap_or((&instruction.mnemonic, ""));
    if first.class == RegisterClass::R {
        // The long multiplications have two destinations.
        let opcode = opcode_of(GENERAL, name).or((name == "vmov").then_some(Move));
        if opcode.is_none() && !instruction.transfer {
            return None;
        }
        return with_operands(instruction, name, opcode, Shape::general(32));
    }
    let widening = ACCUMULATING.iter().find(|(known, _)| *known == name).map(|&(_, factor)| factor);
    let factor = widening.unwrap_or(if WIDENING.contains(&name) { 2 } else { 1 });
    let element = types.trim_start_matches(char::is_alphabetic).parse().unwrap_or(0u16).saturating_mul(factor);
    let shape = match (element, first.class) {
        (0, RegisterClass::S | RegisterClass::D) if instruction.transfer || name == "vmov" => {
            Shape::vector(first.bits, first.bits, true)
        }
        _ => Shape::vector(first.bits, element, types.starts_with('f')),
    };
    let opcode = opcode_of(VECTOR, name).map(|opcode| match (opcode, types.starts_with('u')) {
        (Min, true) => UnsignedMin,
        (Max, true) => UnsignedMax,
        (SignedShiftRight, true) => ShiftRight,
        (Move, _) if !shape.is_scalar() && matches!(instruction.operands.get(1), Some(Operand::Immediate(_))) => {
            Broadcast
        }
        _ => opcode,
    });
    let opcode = opcode.or((name == "vld1" && first.lane == Lane::All).then_some(Broadcast));
    with_operands(instruction, name, opcode, shape)
}
