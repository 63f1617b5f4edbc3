//! The x86 mnemonics that have a [`Verb`].

use smallvec::SmallVec;

use super::Verb::{self, *};
use super::{Operation, Shape, verb_of};
use crate::isa::{Instruction, Operand, Register, RegisterClass};

#[rustfmt::skip]
pub const GENERAL: &[(&str, Verb)] = &[
    ("mov", Move), ("add", Add), ("sub", Sub), ("imul", Mul), ("and", And), ("or", Or), ("xor", Xor), ("shl", ShiftLeft),
    ("shr", ShiftRight), ("sar", SignedShiftRight), ("cmp", Compare), ("test", Compare),
];

/// Followed by `ps`, `pd`, `ss` or `sd`; the fused ones first by the order of their operands.
#[rustfmt::skip]
pub const FLOAT: &[(&str, Verb)] = &[
    ("mov", Move), ("mova", Move), ("movu", Move), ("broadcast", Broadcast), ("add", Add), ("sub", Sub), ("mul", Mul),
    ("div", Div), ("min", Min), ("max", Max), ("sqrt", Sqrt), ("and", And), ("or", Or), ("xor", Xor), ("fmadd", Fma),
    ("fnmadd", Fnma), ("fmsub", Fms), ("comi", Compare), ("ucomi", Compare),
];

/// Followed by the letter of the element, which the bitwise ones may lack.
#[rustfmt::skip]
pub const PACKED: &[(&str, Verb)] = &[
    ("padd", Add), ("psub", Sub), ("pmull", Mul), ("pmins", Min), ("pmaxs", Max), ("pminu", UnsignedMin),
    ("pmaxu", UnsignedMax), ("pand", And), ("por", Or), ("pxor", Xor), ("psll", ShiftLeft), ("psrl", ShiftRight),
    ("psra", SignedShiftRight), ("pbroadcast", Broadcast),
];

/// With the bits of the elements that they add to, and whether those are floats.
#[rustfmt::skip]
const ACCUMULATING: &[(&str, u16, bool)] = &[
    ("pdpbusd", 32, false), ("pdpwssd", 32, false), ("pdpbssd", 32, false), ("pdpbuud", 32, false),
    ("pmadd52luq", 64, false), ("pmadd52huq", 64, false), ("dpbf16ps", 32, true),
];

/// Their VEX forms take the upper lanes of the result from their middle operand.
const CARRYING: [&str; 9] =
    ["vcvtsi2s", "vcvtusi2s", "vcvtss2sd", "vcvtsd2ss", "vsqrts", "vrcps", "vrsqrts", "vrounds", "vrndscales"];

pub const ELEMENTS: [(char, u16); 4] = [('b', 8), ('w', 16), ('d', 32), ('q', 64)];

pub fn operation(instruction: &Instruction) -> Option<Operation> {
    let operands = &instruction.operands;
    let last = u8::try_from(operands.len()).ok()?.checked_sub(1)?;
    let register_bits = |general: bool| {
        let bits = operands.iter().filter_map(|operand| match operand {
            Operand::Register(it) if (it.class == RegisterClass::Gpr) == general && it.class != RegisterClass::K => {
                Some(it.bits)
            }
            _ => None,
        });
        bits.max()
    };
    let name = instruction.mnemonic.strip_prefix('v').unwrap_or(&instruction.mnemonic);
    let (verb, shape) = match (register_bits(false), register_bits(true)) {
        (Some(128..), Some(bits)) if matches!(name, "movd" | "movq") => (Transfer, Shape::vector(bits, bits, false)),
        (Some(bits @ 128..), _) => vector(name, bits)?,
        (Some(_), _) => return None,
        (None, _) => {
            let bits = match operands.last()? {
                Operand::Register(register) => register.bits,
                Operand::Memory(memory) => memory.bits,
                _ => return None,
            };
            if let ("div" | "idiv", 0) = (name, last) {
                // The dividend is implicit, so only the divisor has a position.
                let verb = if name == "div" { UnsignedDiv } else { Div };
                let sources = [u8::MAX, 0].into_iter().collect();
                return Some(Operation { verb, shape: Shape::general(bits), destination: None, sources });
            }
            (verb_of(GENERAL, name)?, Shape::general(bits))
        }
    };
    let order = name.trim_start_matches(char::is_alphabetic).trim_end_matches(char::is_alphabetic);
    let sources: SmallVec<[u8; 3]> = match (verb, last) {
        (Fma | Fnma | Fms, 2) => order.bytes().map(|digit| b'3'.wrapping_sub(digit)).collect(),
        (Accumulate, 2) => [1, 0, 2].into(),
        (_, 1 | 2) if verb.arity() == 1 => [0].into_iter().collect(),
        (_, 1 | 2) => [1, 0].into_iter().collect(),
        _ => return None,
    };
    let by_register = verb.is_shift() && !matches!(operands[0], Operand::Immediate(_));
    (!by_register).then_some(Operation { verb, shape, destination: (verb != Compare).then_some(last), sources })
}

fn vector(name: &str, bits: u16) -> Option<(Verb, Shape)> {
    let float = || {
        let (stem, suffix) = name.split_at_checked(name.len().checked_sub(2)?)?;
        let element = [("ps", 32), ("pd", 64), ("ss", 32), ("sd", 64)].iter().find(|it| it.0 == suffix)?.1;
        let verb = verb_of(FLOAT, stem.trim_end_matches(['1', '2', '3']))?;
        let is_scalar = suffix.starts_with('s') && verb != Broadcast;
        Some((verb, Shape::vector(if is_scalar { element } else { bits }, element, true)))
    };
    let packed = || {
        let (letter, element) = ELEMENTS.into_iter().find(|(letter, _)| name.ends_with(*letter))?;
        Some((verb_of(PACKED, name.strip_suffix(letter)?)?, Shape::vector(bits, element, false)))
    };
    let untyped = match name {
        "movd" => Some((Move, Shape::vector(32, 32, false))),
        "movq" => Some((Move, Shape::vector(64, 64, false))),
        _ if name.starts_with("movdq") && name != "movdq2q" => Some((Move, Shape::vector(bits, 0, false))),
        _ => verb_of(PACKED, name).map(|verb| (verb, Shape::vector(bits, 0, false))),
    };
    let accumulating = ACCUMULATING.iter().find(|(known, ..)| *known == name);
    let accumulating = accumulating.map(|&(_, element, float)| (Accumulate, Shape::vector(bits, element, float)));
    untyped.or(accumulating).or_else(float).or_else(packed)
}

/// The size of the one element that a scalar instruction reads from each vector source.
pub fn scalar_bits(mnemonic: &str) -> Option<u16> {
    let name = mnemonic.strip_prefix('v').unwrap_or(mnemonic);
    let source = name.strip_prefix("cvt").and_then(|types| types.split('2').next()).unwrap_or(name);
    match source {
        _ if name.starts_with('p') => None,
        "movq" => Some(64),
        "movd" => Some(32),
        _ if source.ends_with("sd") => Some(64),
        _ => source.ends_with("ss").then_some(32),
    }
}

pub fn carrier(instruction: &Instruction) -> Option<u8> {
    let carries = CARRYING.iter().any(|start| instruction.mnemonic.starts_with(start));
    u8::try_from(instruction.operands.len()).ok()?.checked_sub(2).filter(|_| carries)
}

pub fn is_high_byte(register: Register) -> bool {
    matches!(register.name, "ah" | "bh" | "ch" | "dh")
}
