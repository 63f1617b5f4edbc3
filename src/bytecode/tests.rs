//! Random programs for every table, through an encoder that shares nothing with the decoder.

use fastrand::Rng;

use super::constant::{Constant, Type};
use super::stream::{Decoded, FLOAT_PREDICATES, INTEGER_PREDICATES, Slot, Value, decode};
use super::table::{CODES, Encoding, Operands};
use super::*;
use crate::units::{Cycles, PortSet, PortUse};
use crate::uop::*;

const ELEMENTS: [u8; 512] = [0x3c; 512];

fn tables(random: &mut Rng) -> Vec<OpcodeTable> {
    let bundled = BUNDLED_TABLES.map(|(_, text)| {
        let file = crate::yaml::parse(text).unwrap();
        OpcodeTable(crate::yaml::from_value(file["opcodes"].clone()).unwrap())
    });
    let mut opcode = |code| {
        let operands = Operands((0..random.u8(..5)).map(|_| random.choice(CODES).unwrap().1).collect());
        (code, Opcode { mnemonic: format!("op{code}"), operands })
    };
    [&bundled[..], &[OpcodeTable::micro_ops(), OpcodeTable((0..200).map(&mut opcode).collect())]].concat()
}

struct Encoder<'a> {
    random: &'a mut Rng,
    bytes: Vec<u8>,
}

impl Encoder<'_> {
    fn put(&mut self, width: usize, value: u64) -> u64 {
        self.bytes.extend(&value.to_le_bytes()[..width]);
        value
    }

    fn any(&mut self, width: usize) -> u64 {
        let value = self.random.u64(..) >> (64 - 8 * width);
        self.put(width, value)
    }

    fn below(&mut self, width: usize, limit: usize) -> usize {
        let value = self.random.usize(..limit);
        self.put(width, value as u64) as usize
    }

    fn list<T>(&mut self, width: usize, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.below(width, 4)).map(|_| item(self)).collect()
    }

    fn slot(&mut self) -> Slot {
        Slot(self.any(2) as u16)
    }

    fn value_id(&mut self) -> ValueId {
        ValueId::new(self.any(4) as usize)
    }

    fn cycles(&mut self) -> Cycles {
        Cycles::from_ticks(self.below(4, 90_000) as i64)
    }

    fn value(&mut self, encoding: Encoding) -> Value<'static> {
        match encoding {
            Encoding::Slot(role) => Value::Slot(role, self.slot()),
            Encoding::Slots(role) => Value::Slots(role, self.list(1, |it| it.slot())),
            Encoding::Transfers => Value::Transfers(self.list(1, |it| [it.slot(), it.slot()])),
            Encoding::Constant => {
                let element = Type::new(self.below(1, 7) as u8).unwrap();
                let shape = self.list(1, |it| it.below(4, 5) as i32);
                let is_splat = self.below(1, 2) == 1;
                let count = if is_splat { 1 } else { shape.iter().product::<i32>() as usize };
                let stored = &ELEMENTS[..count * [1, 2, 4, 8, 2, 4, 8][usize::from(element.code())]];
                self.bytes.extend(stored);
                Value::Constant(Constant { element, shape, is_splat, stored })
            }
            Encoding::Function => Value::Function(self.any(4) as u32),
            Encoding::Import => Value::Import(self.any(4) as u32),
            Encoding::Dispatch => Value::Dispatch(self.any(4) as u32, self.any(2) as u16),
            Encoding::Block => Value::Block(self.below(4, 40) as u32),
            Encoding::Type => Value::Type(Type::new(self.below(1, 7) as u8).unwrap()),
            Encoding::Index => Value::Index(self.any(4) as i32),
            Encoding::Indices => Value::Indices(self.list(1, |it| it.any(4) as i32)),
            Encoding::IntegerPredicate => Value::Predicate(INTEGER_PREDICATES[self.below(1, 10)]),
            Encoding::FloatPredicate => Value::Predicate(FLOAT_PREDICATES[self.below(1, 16)]),
            Encoding::Results => Value::Results(self.list(2, |it| Output { value: it.value_id(), delay: it.cycles() })),
            Encoding::Inputs => Value::Inputs(self.list(2, |it| Input {
                value: it.value_id(),
                distance: it.any(2) as u16,
                latency: it.cycles(),
            })),
            Encoding::Ports => {
                Value::Ports(self.list(2, |it| PortUse { ports: PortSet(it.any(8)), cycles: it.cycles() }))
            }
            Encoding::Latency => Value::Latency(self.cycles()),
            Encoding::DispatchSlots => Value::DispatchSlots(self.any(2) as u16),
        }
    }
}

/// Each instruction's offset, opcode and operands.
type Instructions<'a> = Vec<(usize, u8, Vec<Value<'a>>)>;

fn for_random_programs(check: impl Fn(&mut Rng, &OpcodeTable, &[u8], &Instructions)) {
    let random = &mut Rng::with_seed(3);
    for table in tables(random).iter().cycle().take(600) {
        let mut encoder = Encoder { random, bytes: Vec::new() };
        let instruction = |_| {
            let offset = encoder.bytes.len();
            let (&code, opcode) = encoder.random.choice(&table.0).unwrap();
            encoder.bytes.push(code);
            (offset, code, opcode.operands.0.iter().map(|&encoding| encoder.value(encoding)).collect())
        };
        let program = (0..12).map(instruction).collect();
        check(encoder.random, table, &encoder.bytes, &program);
    }
}

/// The readable part, and the offset of the error. The listing must agree.
fn read<'a>(bytes: &'a [u8], table: &OpcodeTable) -> (Instructions<'a>, Option<usize>) {
    let mut lines = 0;
    let count = |row, _| {
        lines += usize::from(matches!(row, StreamRow::Instruction(..)));
        Ok::<_, ()>(())
    };
    let faults = Stream { bytes, table, names: &Names::default() }.list(usize::MAX, count).unwrap();
    let parts = |decoded: Decoded<'a>| (decoded.offset, decoded.opcode(), decoded.operands);
    let readable: Vec<_> = decode(bytes, table).flatten().map(parts).collect();
    assert_eq!(lines, readable.len());
    (readable, faults.error.map(|error| error.offset))
}

#[test]
fn programs_survive_encoding_and_decoding() {
    for_random_programs(|_, table, bytes, program| assert_eq!(read(bytes, table), (program.clone(), None)));
}

#[test]
fn a_truncation_gives_the_readable_part_and_the_offset() {
    for_random_programs(|random, table, bytes, program| {
        let end = random.usize(..bytes.len());
        let cut = program.partition_point(|(offset, ..)| *offset <= end) - 1;
        let error = Some(program[cut].0).filter(|&offset| offset < end);
        assert_eq!(read(&bytes[..end], table), (program[..cut].to_vec(), error));
    });
}

#[test]
fn corruption_spares_what_comes_before_it() {
    for_random_programs(|random, table, bytes, program| {
        let mut bytes = bytes.to_vec();
        let at = random.usize(..bytes.len());
        for byte in bytes[at..].iter_mut().take(random.usize(1..6)) {
            *byte = random.u8(..) | random.choice([0, 0x7f]).unwrap();
        }
        let spared = program.partition_point(|(offset, ..)| *offset <= at) - 1;
        let (readable, error) = read(&bytes, table);
        assert_eq!(readable[..spared], program[..spared]);
        assert!(error.is_none_or(|offset| (program[spared].0..bytes.len()).contains(&offset)));
    });
}
