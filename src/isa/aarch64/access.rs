//! The address and the size of a load or a store, and the update of its base.

use super::registers::{Named, VECTOR_BYTES};
use super::roles::{Role, Trait};
use super::statement::{Argument, Memory, Statement};
use crate::isa::{
    Address, Increment, Indexing, Instruction, MemoryAccess, MemoryOperand, Offset, WriteBack, element_bits,
};

impl Memory {
    pub fn is_gather(&self) -> bool {
        self.base.class == 'z' || self.index.is_some_and(|index| index.class == 'z')
    }

    pub fn operand(&self, bytes: u16) -> MemoryOperand {
        MemoryOperand {
            base: Some(self.base.register_class()),
            index: self.index.map(Named::register_class),
            scale: 1 << self.shift,
            offset: match self.offset.known() {
                None => Offset::Symbol,
                Some(0) => Offset::None,
                Some(_) => Offset::Number,
            },
            bits: bytes * 8,
            indexing: self.indexing,
            ..MemoryOperand::default()
        }
    }
}

impl Statement {
    pub fn memory(&self) -> Option<&Memory> {
        self.arguments
            .iter()
            .find_map(|argument| if let Argument::Memory(memory) = argument { Some(memory) } else { None })
    }

    pub fn registers(&self) -> impl Iterator<Item = Named> {
        self.arguments
            .iter()
            .filter_map(|argument| if let Argument::Register(named) = argument { Some(*named) } else { None })
    }
}

/// The size that the last letter of a mnemonic such as `ldrh`, `ld1w` or `incd` stands for.
pub fn suffix_bytes(mnemonic: &str) -> Option<u16> {
    "bhwdq".find(mnemonic.chars().next_back()?).map(|position| 1 << position)
}

/// How much is loaded or stored; for a gather or a scatter, one element.
pub fn bytes(statement: &Statement, role: Role) -> u16 {
    let mnemonic = statement.mnemonic.as_str();
    // A store-exclusive's first register only gets its status.
    let has_status = role.has(Trait::Writes) && !role.has(Trait::Loads);
    let mut registers = statement.registers().skip(has_status.into());
    if role.has(Trait::Prefetch) || role.has(Trait::Block) {
        return 0;
    }
    let Some(data) = registers.next() else { return 0 };
    let count = u16::from(data.count);
    let element = data.element.and_then(element_bits).map(|bits| bits / 8);
    match (data.class, element, suffix_bytes(mnemonic)) {
        ('z', Some(element), Some(stored)) => match mnemonic.get(3..5) {
            Some("rq") => 16,
            Some("ro") => 32,
            _ if role.has(Trait::Replicates) || statement.memory().is_some_and(Memory::is_gather) => stored,
            _ => VECTOR_BYTES / element * stored * count,
        },
        ('v', Some(element), _) if role.has(Trait::Replicates) => element * count,
        ('v' | 'z' | 'p', ..) => data.bits / 8 * count,
        (class, _, suffix) => {
            let is_atomic = role.has(Trait::Loads) && role.has(Trait::Stores);
            let is_pair = if is_atomic {
                role.has(Trait::Writes) && role.has(Trait::WritesSecond)
            } else {
                registers.next().is_some()
            };
            // The last letter is a size in `ldrb w0` and in `ldrsw x0`, but not in `ldadd x0`.
            let extends_sign = mnemonic.trim_end_matches(['b', 'h', 'w']).ends_with('s');
            let each = match suffix {
                Some(bytes) if class == 'w' && (bytes < 4 || extends_sign) => bytes,
                Some(bytes) if extends_sign && !is_atomic => bytes,
                _ => data.bits / 8,
            };
            if is_pair { 2 * each } else { each }
        }
    }
}

/// Adds the accesses and the write-back to `instruction`.
pub fn describe(statement: &Statement, role: Role, bytes: u16, instruction: &mut Instruction) {
    let loads = role.has(Trait::Loads);
    let stores = role.has(Trait::Stores);
    let address = match (statement.memory(), statement.arguments.last()) {
        _ if role.has(Trait::Block) => {
            // The first register points to the destination and, in a copy, the second to the source.
            let pointers = if loads { 2 } else { 1 };
            for (position, base) in statement.registers().take(pointers).enumerate() {
                let address = Address { base: base.register(), scale: 1, ..Address::default() };
                instruction.memory.push(MemoryAccess {
                    address,
                    bytes: 0,
                    loads: position == 1,
                    stores: position == 0,
                });
            }
            return;
        }
        _ if !loads && !stores => return,
        (Some(memory), _) => address(statement, memory, bytes),
        (None, Some(Argument::Label(label))) => {
            Address { scale: 1, displacement: label.number, symbol: label.symbol.clone(), ..Address::default() }
        }
        _ => return,
    };
    instruction.memory.push(MemoryAccess { address, bytes, loads, stores });
    let is_simple = |data: Named| data.lane.is_none() && data.count == 1;
    instruction.transfer = role.has(Trait::Plain)
        && statement.registers().all(is_simple)
        && !statement.memory().is_some_and(Memory::is_gather);
    if let Some(memory) = statement.memory().filter(|memory| memory.indexing != Indexing::None) {
        let step =
            memory.index.and_then(Named::register).map_or(Increment::Bytes(memory.offset.number), Increment::Register);
        instruction.write_backs.extend(memory.base.register().map(|base| WriteBack { base, step, stack: false }));
    }
}

fn address(statement: &Statement, memory: &Memory, bytes: u16) -> Address {
    let base = Address { base: memory.base.register(), scale: 1, ..Address::default() };
    if memory.indexing == Indexing::Post {
        return base;
    }
    let registers = statement.registers().next().map_or(1, |data| data.count);
    let unit = if memory.in_vectors { bytes / u16::from(registers) } else { 1 };
    Address {
        index: memory.index.and_then(Named::register),
        scale: 1 << memory.shift,
        displacement: memory.offset.number.wrapping_mul(unit.into()),
        symbol: memory.offset.symbol.clone(),
        ..base
    }
}
