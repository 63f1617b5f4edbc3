//! The bytes of the compiled form, and how they are read.

use serde_yaml::{Mapping, Value};

/// The rows of the outermost table.
#[derive(Clone, Copy)]
pub enum Section {
    Header,
    Items,
    Spans,
    Words,
    Listings,
}

/// Rows of bytes, any of which is found in constant time. A table starts with the offset of each row and that of its
/// own end, as 32-bit numbers. The rows follow, so the first offset also tells how many there are.
#[derive(Clone, Copy)]
pub struct Table(pub &'static [u8]);

impl Table {
    fn offset(self, row: usize) -> usize {
        u32::from_le_bytes(self.0.as_chunks().0[row]) as usize
    }

    pub fn len(self) -> usize {
        self.offset(0) / size_of::<u32>() - 1
    }

    pub fn row(self, row: usize) -> &'static [u8] {
        &self.0[self.offset(row)..self.offset(row + 1)]
    }
}

pub fn numbers(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number))
}

/// A packed value starts with a byte whose low bits are one of these kinds. Its high bits hold a number, unless they
/// are [`ESCAPE`], in which case eight bytes with the number follow. Each kind says what the number means.
pub mod kind {
    pub const NULL: u8 = 0;
    /// The number is 0 or 1.
    pub const BOOL: u8 = 1;
    /// The number is the integer, in two's complement.
    pub const INTEGER: u8 = 2;
    /// The number is the bits of an `f64`.
    pub const FLOAT: u8 = 3;
    /// So many bytes of UTF-8 follow.
    pub const STRING: u8 = 4;
    /// So many packed values follow.
    pub const LIST: u8 = 5;
    /// So many pairs of packed values follow.
    pub const MAP: u8 = 6;
}
pub const KIND_BITS: u32 = 3;
pub const ESCAPE: u8 = u8::MAX >> KIND_BITS;

/// Takes one packed value from the front of `bytes`.
pub fn unpack(bytes: &mut &[u8]) -> Value {
    let first = take(bytes, 1)[0];
    let mut number = u64::from(first >> KIND_BITS);
    if number == u64::from(ESCAPE) {
        number = u64::from_le_bytes(take(bytes, size_of::<u64>()).as_chunks().0[0]);
    }
    match first % (1 << KIND_BITS) {
        kind::BOOL => Value::Bool(number != 0),
        kind::INTEGER => Value::from(number as i64),
        kind::FLOAT => Value::from(f64::from_bits(number)),
        kind::STRING => Value::from(str::from_utf8(take(bytes, number as usize)).unwrap_or_default()),
        kind::LIST => Value::Sequence((0..number).map(|_| unpack(bytes)).collect()),
        kind::MAP => {
            let mut map = Mapping::with_capacity(number as usize);
            for _ in 0..number {
                map.insert(unpack(bytes), unpack(bytes));
            }
            Value::Mapping(map)
        }
        _ => Value::Null,
    }
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    let (taken, rest) = bytes.split_at(count);
    *bytes = rest;
    taken
}
