//! Integer results as linear expressions, by which addresses are followed through a loop.

use smallvec::SmallVec;

use super::canonical::Statement;
use super::registers::{Bank, PC, Reg};
use super::syntax::Argument;
use super::table::Kind;
use crate::isa::{Linear, Part, Place};

pub fn linear(statement: &Statement) -> Option<Linear> {
    if statement.mnemonic.condition.is_some() {
        return None;
    }
    // `target` is the position of an operand, and each of `parts` a position and its factor.
    let sum = |target, parts: &[(usize, i64)], constant| {
        let mut linear = Linear { target: place(statement, target)?, terms: SmallVec::new(), constant, symbol: None };
        for &(position, factor) in parts {
            linear = plus_operand(linear, statement, position, factor)?;
        }
        Some(linear)
    };
    // A shift belongs to the last source.
    let last = statement.shift().map_or(Some(1), |shift| shift.factor())?;
    match statement.mnemonic.name() {
        "mov" | "ldr" => sum(0, &[(1, 1)], 0),
        "str" => sum(1, &[(0, 1)], 0),
        "mvn" => sum(0, &[(1, -last)], -1),
        "add" => sum(0, &[(1, 1), (2, last)], 0),
        "sub" => sum(0, &[(1, 1), (2, -last)], 0),
        "rsb" => sum(0, &[(1, -1), (2, last)], 0),
        "lsl" => sum(0, &[(1, 1 << (statement.immediate()? & 31))], 0),
        "adr" if statement.immediate().is_none() => sum(0, &[(1, 1)], 0),
        // The `:lower16:` that comes first stands for the whole symbol.
        "movt" if statement.immediate().is_none() => sum(0, &[(0, 1)], 0),
        _ => None,
    }
}

pub fn parts(statement: &Statement) -> Option<Vec<Part>> {
    if statement.mnemonic.condition.is_some() {
        return None;
    }
    let at = |position| place(statement, position);
    let product =
        |sign, addend| Some(vec![Part::product(at(0)?, sign, at(1)?, statement.register(2)?.register(), addend)]);
    match (statement.mnemonic.name(), statement.mnemonic.entry.family.kind, statement.arguments.first()?) {
        (_, Kind::Multiple { loads, .. }, Argument::List(list, _)) if !statement.writes_pc() => {
            // The lowest register has the lowest address, however the list is written.
            let mut list = list.clone();
            list.sort_by_key(|reg| reg.number);
            let transfer = |(nth, reg): (usize, &Reg)| Part::transfer(Some(core(*reg)?), nth, 4, loads);
            list.iter().enumerate().map(transfer).collect()
        }
        (name @ ("ldrd" | "strd"), ..) => {
            at(2)?;
            (0..2).map(|nth| Part::transfer(Some(at(nth)?), nth, 4, name == "ldrd")).collect()
        }
        ("swp", ..) => Some(vec![Part::sum(at(0)?, &[at(2)?], 0), Part::sum(at(2)?, &[at(1)?], 0)]),
        ("mul", ..) => product(1, None),
        ("mla", ..) => product(1, Some(at(3)?)),
        ("mls", ..) => product(-1, Some(at(3)?)),
        _ => None,
    }
}

fn core(reg: Reg) -> Option<Place> {
    (reg.bank == Bank::Core && reg != PC).then(|| Place::Register(reg.register()))
}

/// `linear` plus a multiple of an operand, if that is still linear.
fn plus_operand(mut linear: Linear, statement: &Statement, position: usize, factor: i64) -> Option<Linear> {
    let Argument::Constant(constant) = statement.arguments.get(position)? else {
        linear.terms.push((place(statement, position)?, factor));
        return Some(linear);
    };
    linear.constant = linear.constant.wrapping_add(constant.number.wrapping_mul(factor));
    linear.symbol.clone_from(&constant.symbol);
    // A symbol can only be added.
    (linear.symbol.is_none() || factor == 1).then_some(linear)
}

fn place(statement: &Statement, position: usize) -> Option<Place> {
    match *statement.arguments.get(position)? {
        Argument::Register(reg) => core(reg),
        // `[pc, #8]` is another word at each place where it is written.
        Argument::Memory(ref memory) if memory.base != PC || memory.offset.symbol.is_some() => Some(Place::Memory),
        _ => None,
    }
}
