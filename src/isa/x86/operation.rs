//! The x86 mnemonics that have an [`Opcode`], and what scalar instructions do with the rest of a vector register.

use smallvec::SmallVec;

use super::X86;
use crate::isa::Opcode::{self, *};
use crate::isa::operation::opcode_of;
use crate::isa::{
    Access, Instruction, Isa, Memory, Operand, Operation, RegisterClass, RegisterFile, Semantics, Shape, UpperLanes,
};

#[rustfmt::skip]
pub const GENERAL: &[(&str, Opcode)] = &[
    ("mov", Move), ("add", Add), ("sub", Sub), ("imul", Mul), ("and", And), ("or", Or), ("xor", Xor), ("shl", ShiftLeft),
    ("shr", ShiftRight), ("sar", SignedShiftRight), ("cmp", Compare), ("test", Compare),
];

/// Each is followed by `ps`, `pd`, `ss` or `sd`, and a fused one first by the order of its operands.
#[rustfmt::skip]
pub const FLOAT: &[(&str, Opcode)] = &[
    ("mov", Move), ("mova", Move), ("movu", Move), ("broadcast", Broadcast), ("add", Add), ("sub", Sub), ("mul", Mul),
    ("div", Div), ("min", Min), ("max", Max), ("sqrt", Sqrt), ("and", And), ("or", Or), ("xor", Xor), ("fmadd", Fma),
    ("fnmadd", Fnma), ("fmsub", Fms), ("comi", Compare), ("ucomi", Compare),
];

/// Each is followed by the letter of the element, which the bitwise ones may lack.
#[rustfmt::skip]
pub const PACKED: &[(&str, Opcode)] = &[
    ("padd", Add), ("psub", Sub), ("pmull", Mul), ("pmins", Min), ("pmaxs", Max), ("pminu", UnsignedMin),
    ("pmaxu", UnsignedMax), ("pand", And), ("por", Or), ("pxor", Xor), ("psll", ShiftLeft), ("psrl", ShiftRight),
    ("psra", SignedShiftRight), ("pbroadcast", Broadcast),
];

/// Each comes with the bits of the elements that it adds to, and whether those are floats.
#[rustfmt::skip]
const ACCUMULATING: &[(&str, u16, bool)] = &[
    ("pdpbusd", 32, false), ("pdpwssd", 32, false), ("pdpbssd", 32, false), ("pdpbuud", 32, false),
    ("pmadd52luq", 64, false), ("pmadd52huq", 64, false), ("dpbf16ps", 32, true),
];

/// Their VEX forms take the upper lanes of the result from their middle operand.
const CARRYING: [&str; 9] =
    ["vcvtsi2s", "vcvtusi2s", "vcvtss2sd", "vcvtsd2ss", "vsqrts", "vrcps", "vrsqrts", "vrounds", "vrndscales"];

pub const ELEMENTS: [(char, u16); 4] = [('b', 8), ('w', 16), ('d', 32), ('q', 64)];

#[rustfmt::skip]
const IMPURE: &[&str] = &[
    "rd", "cpuid", "lock ", "rep", "xchg", "xget", "sys", "prefetch", "clflush", "clwb", "vzero", "ldmxcsr", "vldmxcsr",
    "endbr",
];

impl Semantics for X86 {
    fn operation(&self, instruction: &Instruction) -> Option<Operation> {
        operation(instruction)
    }

    fn upper_lanes(&self, instruction: &Instruction) -> UpperLanes {
        let vectors = || instruction.reads.iter().filter(|read| read.register.file == RegisterFile::Vector);
        let operation = Operation::of(Isa::X86, instruction);
        let opcode = operation.as_ref().map(|operation| operation.opcode);
        if vectors().next().is_none() || opcode == Some(Broadcast) {
            return UpperLanes::Kept(None);
        }
        let is_scalar = operation.is_some_and(|operation| operation.shape.is_scalar())
            || self.scalar_source_bits(instruction).is_some()
            || self.scalar_result_bits(instruction).is_some();
        if is_scalar {
            if instruction.writes.iter().all(|write| write.register.file != RegisterFile::Vector) {
                return UpperLanes::Kept(None);
            }
            // The lanes come from the destination if it is read, and else from the middle operand of three.
            let last = instruction.operands.len().saturating_sub(1) as u8;
            let keeps = |read: &&Access| read.operand == Some(last) || last >= 2 && read.operand == Some(last - 1);
            return UpperLanes::Kept(vectors().filter(keeps).max_by_key(|read| read.operand).map(|read| read.register));
        }
        let sources = vectors().map(|read| read.register).collect();
        if !instruction.stores() && opcode.is_some_and(|opcode| opcode == Move || opcode.is_bitwise()) {
            UpperLanes::Lanewise(sources)
        } else {
            UpperLanes::Consumed(sources)
        }
    }

    fn scalar_source_bits(&self, instruction: &Instruction) -> Option<u16> {
        scalar_bits(&instruction.mnemonic)
    }

    /// A conversion names the type of its result after the `2`.
    fn scalar_result_bits(&self, instruction: &Instruction) -> Option<u16> {
        scalar_bits(instruction.mnemonic.rsplit('2').next()?)
    }

    fn carrier_operand(&self, instruction: &Instruction) -> Option<u8> {
        if !CARRYING.iter().any(|start| instruction.mnemonic.starts_with(start)) {
            return None;
        }
        (instruction.operands.len() as u8).checked_sub(2)
    }

    fn impure_mnemonics(&self) -> &'static [&'static str] {
        IMPURE
    }

    fn synchronising_mnemonics(&self) -> &'static [&'static str] {
        &["lock ", "xchg", "mfence", "lfence", "sfence", "pause"]
    }

    fn computes_on_memory(&self) -> bool {
        true
    }

    fn extension_without_load(&self, _: &str) -> Option<&'static str> {
        None
    }

    fn can_index(&self, _: &Instruction, memory: &Memory) -> bool {
        i32::try_from(memory.offset).is_ok()
    }

    fn branches_if_nonzero(&self, _: &Instruction) -> bool {
        false
    }

    fn governed(&self, _: &Instruction) -> usize {
        0
    }
}

/// Positions count in AT&T order, so the destination is the last.
fn operation(instruction: &Instruction) -> Option<Operation> {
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
    let (opcode, shape) = match (register_bits(false), register_bits(true)) {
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
                let opcode = if name == "div" { UnsignedDiv } else { Div };
                let sources = [u8::MAX, 0].into_iter().collect();
                return Some(Operation { opcode, shape: Shape::general(bits), destination: None, sources });
            }
            (opcode_of(GENERAL, name)?, Shape::general(bits))
        }
    };
    // The digits of `vfmadd231pd` number the operands in Intel's order, from 1.
    let order = name.trim_start_matches(char::is_alphabetic).trim_end_matches(char::is_alphabetic);
    let sources: SmallVec<[u8; 3]> = match (opcode, last) {
        (Fma | Fnma | Fms, 2) => order.bytes().map(|digit| b'3'.wrapping_sub(digit)).collect(),
        (Accumulate, 2) => [1, 0, 2].into(),
        (_, 1 | 2) if opcode.arity() == 1 => [0].into_iter().collect(),
        (_, 1 | 2) => [1, 0].into_iter().collect(),
        _ => return None,
    };
    let by_register = opcode.is_shift() && !matches!(operands[0], Operand::Immediate(_));
    (!by_register).then_some(Operation { opcode, shape, destination: (opcode != Compare).then_some(last), sources })
}

/// `name` has no `v`, and `bits` is the width of the widest register.
fn vector(name: &str, bits: u16) -> Option<(Opcode, Shape)> {
    match name {
        "movd" => return Some((Move, Shape::vector(32, 32, false))),
        "movq" => return Some((Move, Shape::vector(64, 64, false))),
        _ if name.starts_with("movdq") && name != "movdq2q" => return Some((Move, Shape::vector(bits, 0, false))),
        _ => {}
    }
    if let Some(opcode) = opcode_of(PACKED, name) {
        return Some((opcode, Shape::vector(bits, 0, false)));
    }
    if let Some(&(_, element, float)) = ACCUMULATING.iter().find(|(known, ..)| *known == name) {
        return Some((Accumulate, Shape::vector(bits, element, float)));
    }
    for (suffix, element) in [("ps", 32), ("pd", 64), ("ss", 32), ("sd", 64)] {
        if let Some(stem) = name.strip_suffix(suffix)
            && let Some(opcode) = opcode_of(FLOAT, stem.trim_end_matches(['1', '2', '3']))
        {
            let is_scalar = suffix.starts_with('s') && opcode != Broadcast;
            return Some((opcode, Shape::vector(if is_scalar { element } else { bits }, element, true)));
        }
    }
    let (letter, element) = ELEMENTS.into_iter().find(|(letter, _)| name.ends_with(*letter))?;
    Some((opcode_of(PACKED, name.strip_suffix(letter)?)?, Shape::vector(bits, element, false)))
}

/// The size of the one element that a scalar instruction reads from each vector source.
fn scalar_bits(mnemonic: &str) -> Option<u16> {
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
