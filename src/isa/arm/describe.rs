//! What a statement reads, writes and does to control flow.

use compact_str::format_compact;

use super::canonical::Statement;
use super::mnemonic::Mnemonic;
use super::registers::{Bank, C, FPSCR, GE, LR, NZ, PC, Reg, SP, V};
use super::syntax::{Amount, Argument, Arguments};
use super::table::{self, Entry, Kind, Sets};
use super::{linear, memory, operands};
use crate::isa::{Access, Flow, Idiom, Instruction, Lanes, Location, Masking, Operand, Register, Target};
use crate::units::Name;

/// `None` if the operands do not suit the operation.
pub fn describe(statement: &Statement) -> Option<Instruction> {
    let family = statement.mnemonic.entry.family;
    let roles = roles(statement);
    // Fixed-point conversions add a number of bits, and coprocessor moves may omit their last operand.
    let optional = roles.ends_with("---") || statement.mnemonic.name() == "vcvt";
    if statement.count().abs_diff(roles.len()) > usize::from(optional) {
        return None;
    }
    let mut instruction = with_roles(statement, roles)?;
    match statement.arguments.last() {
        Some(Argument::Memory(address)) => instruction = memory::with_access(instruction, statement, address)?,
        _ if family.kind.accesses_memory() => return None,
        _ => {}
    }
    for &flags in family.reads {
        read(&mut instruction, flags, None, false);
    }
    for &flags in family.writes {
        write(&mut instruction, flags, None);
    }
    shifter_and_flags(statement, &mut instruction);
    status_registers(statement, &mut instruction);
    if family.kind == Kind::Call {
        write(&mut instruction, LR.register(), None);
    }
    instruction.flow = flow(statement);
    if matches!(family.kind, Kind::Jump | Kind::Call)
        && let Some(operand @ Operand::Immediate(_)) = instruction.operands.last_mut()
    {
        *operand = Operand::Label;
    }
    instruction.idiom = idiom(statement);
    instruction.linear = linear::linear(statement);
    instruction.parts = linear::parts(statement).unwrap_or_default();
    if let Some(condition) = statement.mnemonic.condition
        && family.kind != Kind::Nop
    {
        for &flags in condition.reads {
            read(&mut instruction, flags, None, false);
        }
        // When the condition fails, each destination keeps its value.
        for kept in instruction.writes.clone() {
            read(&mut instruction, kept.register, kept.operand, false);
        }
        if let Some(Operand::Register(first)) = instruction.operands.first_mut() {
            first.masking = Masking::Merging;
        }
    }
    name(statement, &mut instruction);
    Some(instruction)
}

/// An instruction that the table lacks: it writes its first register, unless it is named like a store.
pub fn guess(name: &str, arguments: Arguments) -> Instruction {
    let entry = Entry { written: "", name: "", types: "", family: &table::UNKNOWN };
    let mnemonic = Mnemonic { entry, sets_flags: false, condition: None, types: Name::default() };
    let mut instruction = Instruction { mnemonic: name.into(), guessed: true, ..Instruction::default() };
    let statement = Statement { mnemonic, arguments };
    let stores = name.trim_start_matches('v').starts_with("st");
    for (argument, position) in statement.arguments.iter().zip(0..u8::MAX) {
        instruction.operands.push(operands::operand(argument));
        let role = if position == 0 && !stores { b'w' } else { b'r' };
        access(&statement, argument, position, role, &mut instruction);
        if let Argument::Memory(memory) = argument {
            read(&mut instruction, memory.base.register(), Some(position), false);
        }
    }
    instruction
}

/// The letters of [`table::Family::roles`] for this statement. Those of `vmov` depend on its operands.
fn roles(statement: &Statement) -> &'static str {
    let family = statement.mnemonic.entry.family;
    let to_core = statement.register(0).is_some_and(|register| register.bank == Bank::Core);
    match (family.kind, statement.count()) {
        (Kind::VectorMove, 3) if to_core => "wwr",
        (Kind::VectorMove, 3) => "wrr",
        (Kind::VectorMove, 4) => "wwrr",
        _ => family.roles,
    }
}

/// An instruction with the operands and their reads and writes; `None` if an operand cannot have its role.
fn with_roles(statement: &Statement, roles: &str) -> Option<Instruction> {
    let mut instruction = Instruction::default();
    let last = statement.count().saturating_sub(1);
    for (position, argument) in statement.arguments.iter().enumerate() {
        let role = roles.as_bytes().get(position).copied().unwrap_or(b'-');
        let suits = match argument {
            Argument::Literal(_) => false,
            Argument::Constant(constant) => {
                role == b'-' || role == b'r' && position == last || is_apsr(&constant.symbol)
            }
            Argument::Memory(_) => position == last,
            Argument::Shift(_) => position > last,
            _ => true,
        };
        if !suits {
            return None;
        }
        instruction.operands.push(operands::operand(argument));
        if role != b'-' {
            access(statement, argument, position as u8, role, &mut instruction);
        }
    }
    Some(instruction)
}

/// Adds the reads and writes of one operand.
fn access(statement: &Statement, argument: &Argument, position: u8, role: u8, instruction: &mut Instruction) {
    let (registers, lanes) = match argument {
        Argument::Register(register) => (std::slice::from_ref(register), Lanes::Whole),
        Argument::Scalar(register, lane) => (std::slice::from_ref(register), Lanes::One(*lane)),
        Argument::List(list, lanes) => (&list[..], *lanes),
        _ => return,
    };
    let mnemonic = &statement.mnemonic;
    let fills_half =
        matches!(mnemonic.name(), "vcvtb" | "vcvtt") && mnemonic.types.trim_start_matches('b').starts_with("f16");
    // The program counter is a constant to read, and writing it is control flow.
    for reg in registers.iter().filter(|&&reg| reg != PC) {
        match (role, lanes) {
            (b'r', Lanes::One(lane)) => read(instruction, half(*reg, lane, mnemonic), Some(position), false),
            (b'r' | b'x', _) => read(instruction, reg.register(), Some(position), false),
            _ if fills_half || matches!(lanes, Lanes::One(_)) => {
                read(instruction, reg.register(), Some(position), true);
            }
            _ => {}
        }
        if role != b'r' {
            write(instruction, reg.register(), Some(position));
        }
    }
}

/// The half of a `d` register that holds a lane. Dot products and complex numbers index groups, not elements.
fn half(reg: Reg, lane: u8, mnemonic: &Mnemonic) -> Register {
    let whole = reg.register();
    let indexes_groups = mnemonic.name().ends_with("dot") || mnemonic.name() == "vcmla";
    match mnemonic.element_bytes().map(|bytes| lane * bytes / 4) {
        Some(half @ ..2) if reg.bank == Bank::Double && !indexes_groups => {
            Register { first: Location(whole.first.0 + half), span: 1, ..whole }
        }
        _ => whole,
    }
}

fn read(instruction: &mut Instruction, register: Register, operand: Option<u8>, merge: bool) {
    if !instruction.reads.iter().any(|read| (read.register, read.operand) == (register, operand)) {
        instruction.reads.push(Access { register, operand, merge });
    }
}

fn write(instruction: &mut Instruction, register: Register, operand: Option<u8>) {
    instruction.writes.push(Access { register, operand, merge: false });
}

/// Adds what the barrel shifter reads, and the flags that the `s` suffix sets.
fn shifter_and_flags(statement: &Statement, instruction: &mut Instruction) {
    let family = statement.mnemonic.entry.family;
    let shift = statement.shift();
    let mut by_register = family.suffix == Some(Sets::Shifted) && statement.register(2).is_some();
    if let Some(Amount::Register(amount)) = shift.map(|shift| shift.amount) {
        read(instruction, amount.register(), Some(statement.count() as u8), false);
        by_register = true;
    }
    let index_shift = match statement.arguments.last() {
        Some(Argument::Memory(memory)) => memory.index.and_then(|index| index.shift),
        _ => None,
    };
    if shift.or(index_shift).is_some_and(|shift| shift.name == "rrx") {
        read(instruction, C, None, false);
    }
    if !statement.mnemonic.sets_flags && !family.always_sets_flags() {
        return;
    }
    let Some(sets) = family.suffix else { return };
    let written: &[Register] = match sets {
        Sets::All => &[NZ, C, V],
        Sets::Shifted => &[NZ, C],
        Sets::Logical if shift.is_some() || statement.immediate().is_some_and(is_rotated) => &[NZ, C],
        Sets::Logical | Sets::Sign => &[NZ],
    };
    for &flags in written {
        write(instruction, flags, None);
    }
    // A shift by a register that holds zero keeps the carry.
    if by_register && sets != Sets::All {
        read(instruction, C, None, true);
    }
}

/// Whether an immediate passes through the shifter, as neither a byte nor Thumb's repeated bytes do.
fn is_rotated(value: i64) -> bool {
    let [a, b, c, d] = (value as u32).to_le_bytes();
    value > 0xff && (a, b) != (c, d)
}

fn is_apsr(symbol: &Option<Name>) -> bool {
    symbol.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("apsr_nzcv"))
}

/// The flags that are moved as part of a status register, which is written like a symbol.
fn status_registers(statement: &Statement, instruction: &mut Instruction) {
    let name = statement.mnemonic.name();
    if !matches!(name, "mrs" | "msr" | "vmrs" | "vmsr" | "mrc") {
        return;
    }
    for (position, argument) in statement.arguments.iter().enumerate() {
        let status = match argument {
            Argument::Constant(constant) => constant.symbol.as_deref().unwrap_or_default().to_ascii_lowercase(),
            Argument::Register(PC) => "apsr_nzcv".into(),
            _ => continue,
        };
        let flags: &[Register] = match status.split_once('_').unwrap_or((&status, "")) {
            ("fpscr", _) => &[FPSCR],
            ("apsr" | "cpsr", "") | ("apsr", "nzcvqg") => &[NZ, C, V, GE],
            ("apsr", "g") => &[GE],
            ("apsr", _) => &[NZ, C, V],
            ("cpsr", fields) => match (fields.contains('f'), fields.contains('s')) {
                (true, true) => &[NZ, C, V, GE],
                (true, false) => &[NZ, C, V],
                (false, true) => &[GE],
                (false, false) => &[],
            },
            _ => &[],
        };
        for &flags in flags {
            if position == 0 || name == "mrc" {
                write(instruction, flags, None);
            } else {
                read(instruction, flags, None, false);
            }
        }
    }
}

fn flow(statement: &Statement) -> Flow {
    let kind = statement.mnemonic.entry.family.kind;
    let target = match statement.arguments.last() {
        Some(Argument::Constant(constant)) if matches!(kind, Kind::Jump | Kind::Call) => match constant.target() {
            // Constants are held as signed words.
            Target::Address(address) => Target::Address(u64::from(address as u32)),
            target => target,
        },
        _ => Target::Indirect,
    };
    let is_conditional = statement.mnemonic.condition.is_some() || kind == Kind::Jump && statement.count() == 2;
    let returns = match statement.arguments.last() {
        Some(Argument::Register(source)) => *source == LR && statement.count() <= 2,
        Some(Argument::Memory(memory)) => memory.base == SP || matches!(kind, Kind::Multiple { .. }),
        _ => statement.register(1) == Some(LR),
    };
    match kind {
        Kind::Call => Flow::Call(target),
        Kind::Trap if !is_conditional => Flow::Exit,
        _ if !matches!(kind, Kind::Jump | Kind::TableJump(_)) && !statement.writes_pc() => Flow::Next,
        _ if is_conditional => Flow::Branch(target),
        _ if returns => Flow::Exit,
        _ => Flow::Jump(target),
    }
}

/// No core takes `eor r0, r0, r0` for zero: the architecture orders memory accesses by such dependencies.
fn idiom(statement: &Statement) -> Option<Idiom> {
    let mnemonic = &statement.mnemonic;
    if mnemonic.entry.family.kind == Kind::Nop {
        return Some(Idiom::Nop);
    }
    if !matches!(mnemonic.name(), "mov" | "vmov") || mnemonic.sets_flags || mnemonic.condition.is_some() {
        return None;
    }
    match statement.arguments[..] {
        [Argument::Register(to), Argument::Register(from)] if to.bank == from.bank && to != PC && from != PC => {
            Some(Idiom::Move)
        }
        _ => None,
    }
}

/// Sets the mnemonic that models use. It keeps the `s` and the data types, but a condition only on a branch.
fn name(statement: &Statement, instruction: &mut Instruction) {
    let Mnemonic { entry, sets_flags, condition, types } = &statement.mnemonic;
    let suffix = match condition {
        Some(condition) if entry.name == "b" => condition.name,
        _ if *sets_flags => "s",
        _ => "",
    };
    instruction.mnemonic = format_compact!("{}{suffix}{}{types}", entry.name, if types.is_empty() { "" } else { "." });
    if instruction.mnemonic != entry.name && !sets_flags {
        instruction.spellings.push(entry.name.into());
    }
    // Models have one entry for all of them, but `ite` governs more instructions than `it`.
    if entry.name == "it" && entry.written != entry.name {
        instruction.spellings.push(entry.written.into());
    }
}
