//! The one decoder, which reads a byte stream by any opcode table.

use std::fmt;

use super::constant::{Constant, Type};
use super::table::{Encoding, OpcodeTable, SlotRole};
use crate::units::{Cycles, PortSet, PortUse};
use crate::uop::{Input, Output, ValueId};

pub const INTEGER_PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
pub const FLOAT_PREDICATES: [&str; 16] =
    ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"];

/// A local variable of the machine whose stream is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u16);

/// One decoded operand.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Slot(SlotRole, Slot),
    Slots(SlotRole, Vec<Slot>),
    /// Each from its first slot to its second.
    Transfers(Vec<[Slot; 2]>),
    Constant(Constant<'a>),
    Function(u32),
    Import(u32),
    Dispatch(u32, u16),
    Block(u32),
    Type(Type),
    Index(i32),
    Indices(Vec<i32>),
    Predicate(&'static str),
    Results(Vec<Output>),
    Inputs(Vec<Input>),
    Ports(Vec<PortUse>),
    Latency(Cycles),
    DispatchSlots(u16),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decoded<'a> {
    pub offset: usize,
    /// The opcode, then the operands.
    pub bytes: &'a [u8],
    pub operands: Vec<Value<'a>>,
}

impl Decoded<'_> {
    pub fn opcode(&self) -> u8 {
        self.bytes[0]
    }

    /// The offsets that it may branch to.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.operands.iter().filter_map(|value| match value {
            Value::Block(offset) => Some(*offset as usize),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeError {
    /// Where the instruction that cannot be read starts.
    pub offset: usize,
    pub cause: Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    UnknownOpcode(u8),
    Operand { mnemonic: String, fault: OperandFault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandFault {
    Truncated,
    UnknownType(u8),
    UnknownPredicate(u8),
    OpaqueConstant,
    NegativeDimension(i32),
    UnknownConstantEncoding(u8),
    ConstantTooLarge { bytes_left: usize },
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at offset {}: {}", self.offset, self.cause)
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mnemonic, fault) = match self {
            Self::UnknownOpcode(opcode) => return write!(f, "unknown opcode {opcode:#04x}"),
            Self::Operand { mnemonic, fault } => (mnemonic, fault),
        };
        write!(f, "`{mnemonic}` ")?;
        match fault {
            OperandFault::Truncated => f.write_str("is truncated by the end of the stream"),
            OperandFault::UnknownType(code) => write!(f, "has the unknown type {code}"),
            OperandFault::UnknownPredicate(code) => write!(f, "has the unknown predicate {code}"),
            OperandFault::OpaqueConstant => f.write_str("has a constant of the opaque type, which has no size"),
            OperandFault::NegativeDimension(dimension) => write!(f, "has the impossible dimension {dimension}"),
            OperandFault::UnknownConstantEncoding(code) => write!(f, "has the unknown constant encoding {code}"),
            OperandFault::ConstantTooLarge { bytes_left } => {
                write!(f, "has a constant of a larger size than the {bytes_left} bytes that are left")
            }
        }
    }
}

/// Yields instructions until the stream ends, or until the first error.
pub fn decode<'a>(bytes: &'a [u8], table: &OpcodeTable) -> impl Iterator<Item = Result<Decoded<'a>, DecodeError>> {
    let mut cursor = Cursor(bytes);
    std::iter::from_fn(move || {
        let offset = bytes.len() - cursor.0.len();
        let opcode = cursor.u8().ok()?;
        match cursor.operands(opcode, table) {
            Ok(operands) => {
                let end = bytes.len() - cursor.0.len();
                Some(Ok(Decoded { offset, bytes: &bytes[offset..end], operands }))
            }
            Err(cause) => {
                cursor.0 = &[];
                Some(Err(DecodeError { offset, cause }))
            }
        }
    })
}

type Read<T> = Result<T, OperandFault>;

/// The bytes that are still to be read.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn operands(&mut self, opcode: u8, table: &OpcodeTable) -> Result<Vec<Value<'a>>, Unreadable> {
        let entry = table.0.get(&opcode).ok_or(Unreadable::UnknownOpcode(opcode))?;
        let operands: Read<_> = entry.operands.0.iter().map(|&encoding| self.value(encoding)).collect();
        operands.map_err(|fault| Unreadable::Operand { mnemonic: entry.mnemonic.clone(), fault })
    }

    fn take<const N: usize>(&mut self) -> Read<[u8; N]> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(OperandFault::Truncated)?;
        self.0 = rest;
        Ok(*taken)
    }

    fn u8(&mut self) -> Read<u8> {
        self.take().map(u8::from_le_bytes)
    }

    fn u16(&mut self) -> Read<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn u32(&mut self) -> Read<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn i32(&mut self) -> Read<i32> {
        self.take().map(i32::from_le_bytes)
    }

    fn slot(&mut self) -> Read<Slot> {
        self.u16().map(Slot)
    }

    fn value_id(&mut self) -> Read<ValueId> {
        Ok(ValueId::new(self.u32()? as usize))
    }

    fn cycles(&mut self) -> Read<Cycles> {
        self.i32().map(|ticks| Cycles::from_ticks(ticks.into()))
    }

    /// The list grows with what is read, so a false count in the stream cannot exhaust memory.
    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        (0..self.u8()?).map(|_| item(self)).collect()
    }

    fn long_list<T>(&mut self, item: impl Fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        (0..self.u16()?).map(|_| item(self)).collect()
    }

    fn element_type(&mut self) -> Read<Type> {
        let code = self.u8()?;
        Type::new(code).ok_or(OperandFault::UnknownType(code))
    }

    fn predicate(&mut self, names: &[&'static str]) -> Read<&'static str> {
        let code = self.u8()?;
        names.get(usize::from(code)).copied().ok_or(OperandFault::UnknownPredicate(code))
    }

    fn constant(&mut self) -> Read<Constant<'a>> {
        let element = self.element_type()?;
        let shape = self.list(Self::i32)?;
        let element_bytes = element.bytes().ok_or(OperandFault::OpaqueConstant)?;
        let mut count: usize = 1;
        for &dimension in &shape {
            let length = usize::try_from(dimension).map_err(|_| OperandFault::NegativeDimension(dimension))?;
            count = count.saturating_mul(length);
        }
        let is_splat = match self.u8()? {
            0 => false,
            1 => true,
            code => return Err(OperandFault::UnknownConstantEncoding(code)),
        };
        let size = if is_splat { element_bytes } else { element_bytes.saturating_mul(count) };
        let bytes_left = self.0.len();
        let stored = self.0.split_off(..size).ok_or(OperandFault::ConstantTooLarge { bytes_left })?;
        Ok(Constant { element, shape, is_splat, stored })
    }

    fn value(&mut self, encoding: Encoding) -> Read<Value<'a>> {
        Ok(match encoding {
            Encoding::Slot(role) => Value::Slot(role, self.slot()?),
            Encoding::Slots(role) => Value::Slots(role, self.list(Self::slot)?),
            Encoding::Transfers => Value::Transfers(self.list(|c| Ok([c.slot()?, c.slot()?]))?),
            Encoding::Constant => Value::Constant(self.constant()?),
            Encoding::Function => Value::Function(self.u32()?),
            Encoding::Import => Value::Import(self.u32()?),
            Encoding::Dispatch => Value::Dispatch(self.u32()?, self.u16()?),
            Encoding::Block => Value::Block(self.u32()?),
            Encoding::Type => Value::Type(self.element_type()?),
            Encoding::Index => Value::Index(self.i32()?),
            Encoding::Indices => Value::Indices(self.list(Self::i32)?),
            Encoding::IntegerPredicate => Value::Predicate(self.predicate(&INTEGER_PREDICATES)?),
            Encoding::FloatPredicate => Value::Predicate(self.predicate(&FLOAT_PREDICATES)?),
            Encoding::Results => {
                Value::Results(self.long_list(|c| Ok(Output { value: c.value_id()?, delay: c.cycles()? }))?)
            }
            Encoding::Inputs => Value::Inputs(
                self.long_list(|c| Ok(Input { value: c.value_id()?, distance: c.u16()?, latency: c.cycles()? }))?,
            ),
            Encoding::Ports => {
                Value::Ports(self.long_list(|c| {
                    Ok(PortUse { ports: PortSet(u64::from_le_bytes(c.take()?)), cycles: c.cycles()? })
                })?)
            }
            Encoding::Latency => Value::Latency(self.cycles()?),
            Encoding::DispatchSlots => Value::DispatchSlots(self.u16()?),
        })
    }
}
