//! Prints the operands that AArch64 and 32-bit Arm write alike.

use crate::isa::assembly::sum_text;
use crate::isa::{Arg, Indexing, Memory, Register, RegisterFile, Shift, Vector};

/// `vector` prints a register with lanes, or a list, which the two ISAs write differently.
pub fn print_operand(operand: &Arg, vector: fn(&Vector) -> String) -> String {
    match operand {
        Arg::Register(register) => register.name.into(),
        Arg::Vector(own) => vector(own),
        Arg::Memory(memory) => memory_text(memory),
        Arg::Immediate(number) => format!("#{number}"),
        Arg::Float(number) => format!("#{number:?}"),
        Arg::Symbol(symbol, number) => format!("#{}", sum_text(Some(symbol), *number)),
        Arg::Label(name) | Arg::Keyword(name) => name.to_string(),
        Arg::Shift(shift) => shift_text(*shift),
        Arg::ShiftBy(kind, register) => format!("{kind} {}", register.name),
        Arg::WriteBack(register) => format!("{}!", register.name),
    }
}

fn shift_text(shift: Shift) -> String {
    match shift.amount {
        Some(amount) if shift.kind != "rrx" && (amount > 0 || !shift.extends()) => format!("{} #{amount}", shift.kind),
        _ => shift.kind.into(),
    }
}

/// `[x0, x1, lsl #3]`, `[x0, #8]!` or `[r0:64], r1`.
fn memory_text(memory: &Memory) -> String {
    let name = |register: Register| match memory.element {
        Some(element) if register.file == RegisterFile::Vector => format!("{}.{element}", register.name),
        _ => register.name.into(),
    };
    let mut base = memory.base.map(name).unwrap_or_default();
    if let Some(bits) = memory.alignment {
        base += &format!(":{bits}");
    }

    let mut added = String::new();
    if let Some(index) = memory.index {
        added = format!(", {}{}", if memory.subtracts_index { "-" } else { "" }, name(index));
        if let Some(shift) = memory.shift {
            added += &format!(", {}", shift_text(shift));
        }
    } else if memory.symbol.is_some() || memory.offset != 0 || memory.indexing == Indexing::Post {
        added = format!(", #{}", sum_text(memory.symbol.as_deref(), memory.offset));
        if memory.in_vectors {
            added += ", mul vl";
        }
    }
    match memory.indexing {
        Indexing::None => format!("[{base}{added}]"),
        Indexing::Pre => format!("[{base}{added}]!"),
        Indexing::Post => format!("[{base}]{added}"),
    }
}
