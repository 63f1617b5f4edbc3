//! Integer results as linear expressions, by which addresses are followed through a loop.

use smallvec::SmallVec;

use super::access::suffix_bytes;
use super::registers::{Named, VECTOR_BYTES};
use super::roles::{Role, Trait};
use super::statement::Argument::{self, Immediate, Keyword, Label, Register, Shift};
use super::statement::{Statement, is_all};
use crate::isa::{Instruction, Linear, Part, Place};

pub fn linear(statement: &Statement, instruction: &Instruction) -> Option<Linear> {
    let (first @ &Register(target), sources) = statement.arguments.split_first()? else { return None };
    if !target.is_general() {
        return None;
    }
    if let Some(access) = instruction.memory.first() {
        // Values of 8 or 16 bits wrap too soon to be followed.
        if !instruction.transfer || access.bytes < 4 || sources.len() != 1 {
            return None;
        }
        if access.loads {
            return Some(Linear { terms: [(Place::Memory, 1)].into_iter().collect(), ..constant(place(target)?, 0) });
        }
        return plus(constant(Place::Memory, 0), first, 1);
    }
    let number = |number| Some(constant(place(target)?, number));
    let (sources, scale) = match sources {
        [sources @ .., Shift("lsl" | "uxtw" | "sxtw" | "uxtx" | "sxtx", amount)] => (sources, 1i64 << amount),
        _ => (sources, 1),
    };
    let vector = i64::from(VECTOR_BYTES);
    match (statement.mnemonic.as_str(), sources) {
        ("mov" | "sxtw", [from]) => plus(number(0)?, from, 1),
        ("add" | "adds", [a, b]) => plus(plus(number(0)?, a, 1)?, b, scale),
        ("sub" | "subs", [a, b]) => plus(plus(number(0)?, a, 1)?, b, scale.wrapping_neg()),
        ("neg" | "negs", [from]) => plus(number(0)?, from, scale.wrapping_neg()),
        ("mvn", [from]) => plus(number(-1)?, from, scale.wrapping_neg()),
        ("lsl", [from, Immediate(amount)]) => plus(number(0)?, from, 1 << (amount.known()? & 63)),
        // An `int` index, widened and scaled.
        ("sbfiz" | "ubfiz", [from, Immediate(amount), Immediate(width)]) if width.number >= 32 => {
            plus(number(0)?, from, 1 << (amount.known()? & 63))
        }
        // The `:lo12:` that completes a page's address stands for the whole symbol.
        ("adrp", [Label(page)]) => number(page.known().unwrap_or(0)),
        ("adr", [Label(label)]) if label.symbol.as_deref() != Some(".") => {
            Some(Linear { symbol: label.symbol.clone(), ..number(label.number)? })
        }
        ("rdvl", [count]) => plus(number(0)?, count, vector),
        ("addvl", [from, count]) => plus(plus(number(0)?, from, 1)?, count, vector),
        ("addpl", [from, count]) => plus(plus(number(0)?, from, 1)?, count, vector / 8),
        (counting, pattern) => {
            let (stem, _) = counting.split_at_checked(3).filter(|(_, size)| size.len() == 1)?;
            let multiplier = match pattern {
                [] => 1,
                [Keyword(_, pattern), Immediate(multiplier)] if is_all(pattern) => multiplier.known()?,
                _ => return None,
            };
            let elements = (vector / i64::from(suffix_bytes(counting)?)).wrapping_mul(multiplier);
            match stem {
                "cnt" => number(elements),
                "inc" => plus(number(elements)?, first, 1),
                "dec" => plus(number(elements.wrapping_neg())?, first, 1),
                _ => None,
            }
        }
    }
}

pub fn is_scalable(statement: &Statement, role: Role, instruction: &Instruction) -> bool {
    let mnemonic = statement.mnemonic.as_str();
    let Some(memory) = statement.memory() else {
        let counts = ["cnt", "inc", "dec", "rdvl", "addvl", "addpl"].iter().any(|stem| mnemonic.starts_with(stem));
        return counts && instruction.linear.is_some();
    };
    let repeats = role.has(Trait::Replicates) || matches!(mnemonic.get(3..5), Some("rq" | "ro"));
    let moves_vector = statement.registers().next().is_some_and(|data| matches!(data.class, 'z' | 'p'));
    moves_vector && !repeats && !memory.is_gather()
}

pub fn parts(statement: &Statement, instruction: &Instruction) -> Option<Vec<Part>> {
    let registers: SmallVec<[Named; 4]> = statement.registers().collect();
    let all_general = registers.iter().all(|named| named.is_general());
    let copy = |target, source| Part::sum(target, &[source], 0);
    let product = |sign, [target, a, b]: [Named; 3], addend: Option<Place>| {
        Some(vec![Part::product(place(target)?, sign, place(a)?, b.register()?, addend)])
    };
    match (statement.mnemonic.as_str(), &registers[..]) {
        // Compilers that run out of general registers park pointers in vector registers.
        ("fmov", &[to, from]) if matches!((to.class, from.class), ('x', 'd') | ('d', 'x')) => {
            Some(vec![copy(place(to)?, place(from)?)])
        }
        _ if !all_general => None,
        ("ldp" | "ldnp" | "ldpsw" | "stp" | "stnp", [_, _]) => {
            let access = instruction.memory.first()?;
            let transfer = |(nth, &named)| Part::transfer(place(named), nth, access.bytes / 2, access.loads);
            Some(registers.iter().enumerate().filter_map(transfer).collect())
        }
        ("swp" | "swpa" | "swpl" | "swpal", &[new, old]) => {
            Some(vec![copy(place(old)?, Place::Memory), copy(Place::Memory, place(new)?)])
        }
        ("ldadd" | "ldadda" | "ldaddl" | "ldaddal", &[addend, old]) => {
            let sum = Part::sum(Place::Memory, &[Place::Memory, place(addend)?], 0);
            Some(vec![copy(place(old)?, Place::Memory), sum])
        }
        ("mul" | "smull" | "umull", &[target, a, b]) => product(1, [target, a, b], None),
        ("mneg" | "smnegl" | "umnegl", &[target, a, b]) => product(-1, [target, a, b], None),
        ("madd" | "smaddl" | "umaddl", &[target, a, b, addend]) => product(1, [target, a, b], place(addend)),
        ("msub" | "smsubl" | "umsubl", &[target, a, b, addend]) => product(-1, [target, a, b], place(addend)),
        _ => None,
    }
}

fn place(named: Named) -> Option<Place> {
    named.register().map(Place::Register)
}

fn constant(target: Place, constant: i64) -> Linear {
    Linear { target, terms: SmallVec::new(), constant, symbol: None }
}

fn plus(mut sum: Linear, term: &Argument, factor: i64) -> Option<Linear> {
    match term {
        &Register(named) if named.is_general() => sum.terms.extend(place(named).map(|place| (place, factor))),
        // A symbol can only be added.
        Immediate(value) if value.symbol.is_none() || factor == 1 => {
            sum.constant = sum.constant.wrapping_add(value.number.wrapping_mul(factor));
            sum.symbol.clone_from(&value.symbol);
        }
        _ => return None,
    }
    Some(sum)
}
