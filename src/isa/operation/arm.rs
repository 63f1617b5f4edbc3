//! The AArch64 and 32-bit Arm mnemonics that have a [`Verb`].

use smallvec::SmallVec;

use super::Verb::{self, *};
use super::{Operation, Shape, verb_of};
use crate::isa::{Instruction, Lane, Operand, RegisterClass, RegisterFile, RegisterOperand, element_bits};

#[rustfmt::skip]
pub const A64_INTEGER: &[(&str, Verb)] = &[
    ("mov", Move), ("dup", Broadcast), ("add", Add), ("sub", Sub), ("mul", Mul), ("sdiv", Div), ("udiv", UnsignedDiv),
    ("madd", Fma), ("mla", Fma), ("msub", Fnma), ("mls", Fnma), ("smin", Min), ("smax", Max), ("umin", UnsignedMin),
    ("umax", UnsignedMax), ("and", And), ("orr", Or), ("eor", Xor), ("lsl", ShiftLeft), ("shl", ShiftLeft),
    ("lsr", ShiftRight), ("ushr", ShiftRight), ("asr", SignedShiftRight), ("sshr", SignedShiftRight), ("adds", Add),
    ("subs", Sub), ("ands", And), ("cmp", Compare), ("cmn", Compare), ("tst", Compare), ("movi", Broadcast),
    ("ld1r", Broadcast),
];

#[rustfmt::skip]
pub const A64_FLOAT: &[(&str, Verb)] = &[
    ("fmov", Move), ("fadd", Add), ("fsub", Sub), ("fmul", Mul), ("fdiv", Div), ("fmadd", Fma), ("fmla", Fma),
    ("fmsub", Fnma), ("fmls", Fnma), ("fnmsub", Fms), ("fmin", Min), ("fmax", Max), ("fminnm", MinNumber),
    ("fmaxnm", MaxNumber), ("fsqrt", Sqrt), ("fcmp", Compare), ("fcmpe", Compare),
];

/// Without their data type. Signs come from that.
#[rustfmt::skip]
pub const A32: &[(&str, Verb)] = &[
    ("mov", Move), ("add", Add), ("sub", Sub), ("mul", Mul), ("sdiv", Div), ("udiv", UnsignedDiv), ("mla", Fma),
    ("mls", Fnma), ("and", And), ("orr", Or), ("eor", Xor), ("lsl", ShiftLeft), ("lsr", ShiftRight),
    ("asr", SignedShiftRight), ("movs", Move), ("adds", Add), ("subs", Sub), ("muls", Mul), ("ands", And), ("orrs", Or),
    ("eors", Xor), ("lsls", ShiftLeft), ("lsrs", ShiftRight), ("asrs", SignedShiftRight), ("cmp", Compare),
    ("cmn", Compare), ("tst", Compare), ("teq", Compare),
];

#[rustfmt::skip]
pub const A32_VECTOR: &[(&str, Verb)] = &[
    ("vmov", Move), ("vdup", Broadcast), ("vadd", Add), ("vsub", Sub), ("vmul", Mul), ("vdiv", Div), ("vfma", Fma),
    ("vmla", Fma), ("vfms", Fnma), ("vmls", Fnma), ("vfnms", Fms), ("vmin", Min), ("vmax", Max), ("vminnm", MinNumber),
    ("vmaxnm", MaxNumber), ("vand", And), ("vorr", Or), ("veor", Xor), ("vshl", ShiftLeft), ("vshr", SignedShiftRight),
    ("vsqrt", Sqrt), ("vcmp", Compare), ("vcmpe", Compare),
];

const LOADS: [&str; 5] = ["ldr", "ldur", "vldr", "vldm", "vldmia"];
const STORES: [&str; 5] = ["str", "stur", "vstr", "vstm", "vstmia"];

/// They add to their destination, or with four operands to the last. On 32-bit Arm, the number is how many times wider
/// than the data type its elements are.
#[rustfmt::skip]
const ACCUMULATING: &[(&str, u16)] = &[
    ("sdot", 1), ("udot", 1), ("usdot", 1), ("sudot", 1), ("bfdot", 1), ("smmla", 1), ("ummla", 1), ("smlal", 1),
    ("umlal", 1), ("smlsl", 1), ("umlsl", 1), ("sadalp", 1), ("uadalp", 1), ("saba", 1), ("uaba", 1), ("sabal", 1),
    ("uabal", 1), ("ssra", 1), ("usra", 1), ("fmlal", 1), ("smaddl", 1), ("umaddl", 1), ("vmlal", 2), ("vmlsl", 2),
    ("vpadal", 2), ("vaba", 1), ("vabal", 2), ("vsra", 1), ("vsdot", 4), ("vudot", 4),
];

/// They add their widened second source to the first.
const WIDENING: [&str; 6] = ["saddw", "uaddw", "ssubw", "usubw", "vaddw", "vsubw"];

fn first_register(instruction: &Instruction) -> Option<&RegisterOperand> {
    match instruction.operands.first()? {
        Operand::Register(register) if register.followers == 0 && register.lane != Lane::One => Some(register),
        _ => None,
    }
}

pub fn aarch64_operation(instruction: &Instruction) -> Option<Operation> {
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
    let verb = match verb_of(A64_FLOAT, name).or_else(|| verb_of(A64_INTEGER, name)) {
        Some(Move)
            if first.class == RegisterClass::V
                && !matches!(instruction.operands.get(1), Some(Operand::Register(_))) =>
        {
            Some(Broadcast)
        }
        verb => verb,
    };
    assemble(instruction, name.trim_end_matches('2'), verb, shape)
}

pub fn arm_operation(instruction: &Instruction) -> Option<Operation> {
    let first = first_register(instruction).filter(|_| !instruction.is_masked())?;
    let (name, types) = instruction.mnemonic.split_once('.').unwrap_or((&instruction.mnemonic, ""));
    if first.class == RegisterClass::R {
        // The long multiplications have two destinations.
        let verb = verb_of(A32, name).or((name == "vmov").then_some(Move));
        let is_known = verb.is_some() || instruction.transfer;
        return assemble(instruction, name, verb, Shape::general(32)).filter(|_| is_known);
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
    let verb = verb_of(A32_VECTOR, name).map(|verb| match (verb, types.starts_with('u')) {
        (Min, true) => UnsignedMin,
        (Max, true) => UnsignedMax,
        (SignedShiftRight, true) => ShiftRight,
        (Move, _) if !shape.is_scalar() && matches!(instruction.operands.get(1), Some(Operand::Immediate(_))) => {
            Broadcast
        }
        _ => verb,
    });
    let verb = verb.or((name == "vld1" && first.lane == Lane::All).then_some(Broadcast));
    assemble(instruction, name, verb, shape)
}

/// Finds the operands, which both ISAs write destination first.
fn assemble(instruction: &Instruction, name: &str, verb: Option<Verb>, shape: Shape) -> Option<Operation> {
    let operands = &instruction.operands;
    let is_data = |position: &u8| match &operands[usize::from(*position)] {
        Operand::Register(register) => register.class != RegisterClass::P,
        Operand::Shift(_) => false,
        _ => true,
    };
    let mut sources: SmallVec<[u8; 3]> = (1..operands.len() as u8).filter(is_data).collect();
    let is_shifted = operands.iter().any(|operand| matches!(operand, Operand::Shift(_)));
    let crosses = || {
        instruction
            .reads
            .iter()
            .any(|read| (read.register.file == RegisterFile::General) != (shape.file == RegisterFile::General))
    };
    let moves_all = instruction.transfer && instruction.memory.first().is_some_and(|it| it.bytes * 8 == shape.bits);
    let (mut destination, mut shape) = (Some(0), shape);
    let verb = match verb {
        None if moves_all && LOADS.contains(&name) => Move,
        None if moves_all && STORES.contains(&name) => {
            (destination, sources) = (Some(1), [0].into_iter().collect());
            Move
        }
        None if WIDENING.contains(&name) => {
            sources.reverse();
            Accumulate
        }
        None => ACCUMULATING.iter().any(|(known, _)| *known == name).then_some(Accumulate)?,
        Some(Add | Sub) if is_shifted => {
            sources.reverse();
            Accumulate
        }
        Some(Compare) => {
            destination = None;
            sources.insert(0, 0);
            Compare
        }
        Some(_) if is_shifted => return None,
        Some(Move) if crosses() => {
            shape = Shape::vector(shape.bits, shape.bits, false);
            Transfer
        }
        Some(verb) => verb,
    };
    let accumulates = verb.is_fused() || ACCUMULATING.iter().any(|(known, _)| *known == name);
    if accumulates && sources.len() < 3 {
        sources.push(0);
    }
    let by_register = verb.is_shift() && !matches!(operands.last(), Some(Operand::Immediate(_)));
    (!by_register).then_some(Operation { verb, shape, destination, sources })
}
