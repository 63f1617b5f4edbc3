//! Integer results as linear expressions, by which addresses are followed through a loop.

use iced_x86::{Mnemonic, OpKind, Register as Iced};
use smallvec::SmallVec;

use super::{Symbols, address, immediate};
use crate::isa::x86::registers::register;
use crate::isa::{Idiom, Linear, Part, Place};

pub fn linear(iced: &iced_x86::Instruction, symbols: &Symbols, idiom: Option<Idiom>) -> Option<Linear> {
    use Mnemonic::*;
    let constant = |index| if symbols.immediate.is_none() { immediate(iced, index) } else { None };
    // Each of `parts` is the index of an operand and its factor.
    let sum = |target, parts: &[(u32, i64)], constant| {
        let mut linear = Linear { target, terms: SmallVec::new(), constant, symbol: None };
        for &(index, factor) in parts {
            linear = plus_operand(linear, iced, symbols, index, factor)?;
        }
        Some(linear)
    };
    let update = |parts: &[(u32, i64)], constant| sum(place(iced, 0)?, parts, constant);
    let copy =
        |target, source| Linear { target, terms: [(source, 1)].into_iter().collect(), constant: 0, symbol: None };
    let has_memory_operand = iced.op0_kind() == OpKind::Memory;
    match iced.mnemonic() {
        _ if idiom == Some(Idiom::Zero) => update(&[], 0),
        Mov | Movsxd | Movnti => update(&[(1, 1)], 0),
        Cdqe => Some(copy(general(Iced::RAX)?, general(Iced::EAX)?)),
        Add => update(&[(0, 1), (1, 1)], 0),
        Sub => update(&[(0, 1), (1, -1)], 0),
        Inc => update(&[(0, 1)], 1),
        Dec => update(&[(0, 1)], -1),
        Neg => update(&[(0, -1)], 0),
        Not => update(&[(0, -1)], -1),
        Shl | Sal => {
            let narrow = if has_memory_operand { iced.memory_size().size() } else { iced.op0_register().size() } < 8;
            update(&[(0, 1 << (constant(1)? & if narrow { 31 } else { 63 }))], 0)
        }
        Imul if iced.op_count() == 3 => update(&[(1, constant(2)?)], 0),
        Push if !has_memory_operand => sum(Place::Memory, &[(0, 1)], 0),
        Pop if !has_memory_operand => Some(copy(place(iced, 0)?, Place::Memory)),
        Lea => {
            let address = address(iced, symbols);
            let mut linear = update(&[], address.displacement)?;
            for (register, factor) in [(address.base, 1), (address.index, address.scale)] {
                linear.terms.extend(register.map(|register| (Place::Register(register), factor)));
            }
            Some(Linear { symbol: address.symbol, ..linear })
        }
        _ => None,
    }
}

pub fn parts(iced: &iced_x86::Instruction) -> Option<Vec<Part>> {
    use Mnemonic::*;
    let copy = |target, source| Part::sum(target, &[source], 0);
    let operands = || Some((place(iced, 0)?, place(iced, 1)?));
    Some(match iced.mnemonic() {
        Xchg => {
            let (first, second) = operands()?;
            vec![copy(first, second), copy(second, first)]
        }
        Xadd => {
            // If both are one register, it ends up with the sum.
            let (first, second) = operands()?;
            vec![copy(second, first), Part::sum(first, &[first, second], 0)]
        }
        Leave => {
            let frame = general(Iced::RBP)?;
            vec![Part::sum(general(Iced::RSP)?, &[frame], 8), copy(frame, Place::Memory)]
        }
        Imul if iced.op_count() == 2 => {
            let (target, source) = operands()?;
            vec![Part::product(target, 1, source, register(iced.op0_register())?, None)]
        }
        Push | Pop if iced.op0_kind() == OpKind::Memory => vec![copy(Place::Memory, place(iced, 0)?)],
        Movsq => vec![copy(Place::Memory, Place::Memory)],
        Lodsq => vec![copy(general(Iced::RAX)?, Place::Memory)],
        Stosq => vec![copy(Place::Memory, general(Iced::RAX)?)],
        // Compilers that run out of general registers park pointers in vector registers.
        Movq | Vmovq if iced.op0_register().is_gpr64() || iced.op1_register().is_gpr64() => {
            let [target, source] = [iced.op0_register(), iced.op1_register()].map(register);
            vec![copy(Place::Register(target?), Place::Register(source?))]
        }
        _ => return None,
    })
}

/// `linear` plus a multiple of an operand, if that is still linear.
fn plus_operand(
    mut linear: Linear,
    iced: &iced_x86::Instruction,
    symbols: &Symbols,
    index: u32,
    factor: i64,
) -> Option<Linear> {
    let Some(value) = immediate(iced, index) else {
        linear.terms.push((place(iced, index)?, factor));
        return Some(linear);
    };
    linear.constant = linear.constant.wrapping_add(value.wrapping_mul(factor));
    linear.symbol.clone_from(&symbols.immediate);
    // A symbol can only be added.
    (linear.symbol.is_none() || factor == 1).then_some(linear)
}

/// Values of 8 or 16 bits wrap too soon to be followed.
fn place(iced: &iced_x86::Instruction, index: u32) -> Option<Place> {
    match iced.op_kind(index) {
        OpKind::Register => general(iced.op_register(index)),
        OpKind::Memory if iced.memory_size().size() >= 4 => Some(Place::Memory),
        _ => None,
    }
}

fn general(iced: Iced) -> Option<Place> {
    if !iced.is_gpr32() && !iced.is_gpr64() {
        return None;
    }
    register(iced).map(Place::Register)
}
