//! What a load or store accesses, and how it advances its base.

use compact_str::format_compact;

use super::canonical::Statement;
use super::registers::PC;
use super::syntax::{Argument, Memory};
use super::table::Kind;
use crate::isa::{Address, Increment, Indexing, Instruction, Lanes, MemoryAccess, Operand, WriteBack};

/// Stands for a shift that is not linear: no loop steps by it, so such addresses stay apart from all others.
const OPAQUE_FACTOR: i64 = 0x9e37_79b9;

/// `instruction` with its access and write-back; `None` if the operands do not suit the operation.
pub fn with_access(mut instruction: Instruction, statement: &Statement, memory: &Memory) -> Option<Instruction> {
    let kind = statement.mnemonic.entry.family.kind;
    let (loads, stores) = match kind {
        Kind::Load(_) | Kind::Preload | Kind::TableJump(_) => (true, false),
        Kind::Store(_) => (false, true),
        Kind::Swap(_) => (true, true),
        Kind::Multiple { loads, .. } | Kind::Structure { loads } => (loads, !loads),
        _ => return None,
    };
    let bytes = bytes(statement)?;
    let size = i64::from(bytes);
    let offset = offset(memory);
    let (address, step) = match (kind, memory.index) {
        (Kind::Multiple { down, before, .. }, _) => {
            // The access starts at its lowest word. "Increment before" and "decrement after" lie one word higher.
            let displacement = if down { -size } else { 0 } + if down == before { 0 } else { 4 };
            (Address { displacement, ..offset }, Increment::Bytes(if down { -size } else { size }))
        }
        (Kind::Structure { .. }, None) => (offset, Increment::Bytes(size)),
        (_, index) => {
            let step = match index {
                None => Increment::Bytes(offset.displacement),
                Some(index) if offset.scale == 1 && offset.symbol.is_none() => {
                    Increment::Register(index.register.register())
                }
                Some(index) => Increment::Scaled(index.register.register(), offset.scale),
            };
            let post_indexed = memory.indexing == Indexing::Post;
            (if post_indexed { Address { base: offset.base, ..Address::default() } } else { offset }, step)
        }
    };
    instruction.memory.push(MemoryAccess { address, bytes, loads, stores });
    if memory.indexing != Indexing::None {
        instruction.write_backs.push(WriteBack { base: memory.base.register(), step, stack: false });
    }
    if let Some(Operand::Memory(operand)) = instruction.operands.last_mut() {
        operand.bits = bytes * 8;
    }
    instruction.transfer = match (kind, statement.arguments.first()?) {
        (Kind::Structure { .. }, Argument::List(_, lanes)) => {
            statement.mnemonic.name().ends_with('1') && *lanes == Lanes::Whole
        }
        (Kind::Store(_), _) => instruction.writes.is_empty(),
        (Kind::Load(_) | Kind::Multiple { .. } | Kind::Preload, _) => !statement.writes_pc(),
        _ => false,
    };
    Some(instruction)
}

fn bytes(statement: &Statement) -> Option<u16> {
    Some(match (statement.mnemonic.entry.family.kind, statement.arguments.first()?) {
        (Kind::Preload, _) => 0,
        (Kind::Structure { .. }, Argument::List(list, lanes)) => {
            let element = u16::from(statement.mnemonic.element_bytes()?);
            let members = statement.mnemonic.name()[3..].parse::<u16>().ok()?;
            if *lanes == Lanes::Whole { 8 * list.len() as u16 } else { element * members }
        }
        (Kind::Multiple { .. }, Argument::List(list, _)) => u16::from(list[0].bank.bytes()) * list.len() as u16,
        (Kind::Load(0) | Kind::Store(0), Argument::Register(register)) => register.bank.bytes().into(),
        (Kind::Load(bytes) | Kind::Store(bytes) | Kind::Swap(bytes), Argument::Register(_))
        | (Kind::TableJump(bytes), _) => bytes.into(),
        _ => return None,
    })
}

/// The base with all that is added to it, before or after the access.
fn offset(memory: &Memory) -> Address {
    let mut address = Address {
        base: (memory.base != PC).then(|| memory.base.register()),
        displacement: memory.offset.number,
        symbol: memory.offset.symbol.clone().or_else(|| (memory.base == PC).then(|| "pc".into())),
        ..Address::default()
    };
    if let Some(index) = memory.index {
        let factor = index.shift.map_or(Some(1), |shift| shift.factor());
        address.index = Some(index.register.register());
        address.scale = factor.unwrap_or(OPAQUE_FACTOR) * if index.subtracted { -1 } else { 1 };
        if factor.is_none() {
            address.symbol = Some(format_compact!("{:?}", index.shift));
        }
    }
    address
}
