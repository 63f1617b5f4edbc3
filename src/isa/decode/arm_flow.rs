//! The lengths, control flow and literal pools of A64, A32 and Thumb code, straight from the bits.

use std::ops::Range;

use super::{Code, Extent, Mode, Outline, Sweep};
use crate::isa::{Flow, Target};

const A64_NOP: u32 = 0xd503_201f;
const ALWAYS: u32 = 0xe;

fn bits(word: u32, low: u32, count: u32) -> u32 {
    word >> low & ((1 << count) - 1)
}

/// `base` plus the lowest `count` bits of `offset`, taken as signed.
fn displaced(base: u64, offset: u32, count: u32) -> u64 {
    base.wrapping_add_signed(((offset << (32 - count)) as i32 >> (32 - count)).into())
}

fn word(bytes: &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.first_chunk()?))
}

fn halfword(bytes: &[u8]) -> Option<u32> {
    Some(u16::from_le_bytes(*bytes.first_chunk()?).into())
}

fn words(code: Code<'_>) -> impl Iterator<Item = u32> {
    code.bytes.chunks(4).filter_map(word)
}

#[derive(Default)]
struct Effect {
    flow: Flow,
    padding: bool,
    /// The address and size of a constant that it loads.
    literal: Option<(u64, u64)>,
    /// The size of an entry of the branch table that follows it.
    table: Option<u64>,
    /// How many instructions it makes conditional.
    block: u32,
}

impl From<Flow> for Effect {
    fn from(flow: Flow) -> Self {
        Self { flow, ..Self::default() }
    }
}

fn padding() -> Effect {
    Effect { padding: true, ..Effect::default() }
}

fn literal(base: u64, adds: bool, offset: u32, size: u64) -> Effect {
    Effect { literal: adds.then_some((base + u64::from(offset), size)), ..Effect::default() }
}

fn conditional(flow: Flow) -> Flow {
    match flow {
        Flow::Jump(target) => Flow::Branch(target),
        Flow::Exit => Flow::Branch(Target::Indirect),
        // Whether or not the callee returns, the next instruction can be reached.
        Flow::Call(_) => Flow::Call(Target::Indirect),
        other => other,
    }
}

pub fn sweep(code: Code, range: Range<u64>, mode: Mode, sweep: &mut Sweep) {
    let mut address = range.start;
    let (mut block_start, mut block_left) = (0, 0);
    while address < range.end {
        let bytes = &code.at(address)[..(range.end - address) as usize];
        let literal_end =
            sweep.literals.range(..=address).next_back().map(|(_, &end)| end).filter(|&end| end > address);
        let literal_next = sweep.literals.contains_key(&(address + 2));
        let read = match mode {
            _ if literal_end.is_some() => None,
            Mode::A64 => word(bytes).map(|word| (4, a64(word, address))),
            Mode::A32 => word(bytes).map(|word| (4, a32(word, address))),
            Mode::Thumb => match halfword(bytes) {
                Some(0xe800..) if literal_next => None,
                Some(0xe800..) => word(bytes).map(|word| (4, thumb32(word.rotate_left(16), address))),
                narrow => narrow.map(|half| (2, thumb16(half, address))),
            },
            Mode::X86 | Mode::Data => None,
        };
        let mode = if read.is_some() { mode } else { Mode::Data };
        let (length, mut effect) = read.unwrap_or_else(|| {
            let end = literal_end.unwrap_or(range.end).min(range.end).min((address | 3) + 1);
            (end - address, Effect { flow: Flow::Exit, ..padding() })
        });
        let mut extent = Extent { address, length: length as u8, mode, context: 0 };
        if block_left > 0 && mode == Mode::Thumb {
            (extent.context, effect.flow) = ((address - block_start) as u8, conditional(effect.flow));
            block_left -= 1;
        } else {
            (block_start, block_left) = (address, effect.block);
        }
        if let Some((start, size)) = effect.literal {
            let end = sweep.literals.entry(start).or_default();
            *end = (*end).max(start + size);
        }
        if let Some(size) = effect.table {
            branch_table(code, extent.end(), size, sweep);
        }
        if mode == Mode::Thumb && effect.flow == Flow::Jump(Target::Indirect) {
            word_table(code, extent.end(), sweep);
        }
        sweep.outlines.push(Outline { extent, flow: effect.flow, padding: effect.padding, slot: None });
        address = extent.end();
    }
}

/// The table of `tbb` or `tbh` ends where the nearest of its cases begins.
fn branch_table(code: Code, start: u64, entry_bytes: u64, sweep: &mut Sweep) {
    let (mut at, mut end) = (start, code.end());
    while at + entry_bytes <= end {
        let entry = if entry_bytes == 1 { code.at(at).first().map(|&byte| byte.into()) } else { halfword(code.at(at)) };
        let target = start + 2 * u64::from(entry.unwrap_or(0));
        if target <= at || target >= code.end() {
            break;
        }
        sweep.cases.push((sweep.outlines.len(), target));
        (at, end) = (at + entry_bytes, end.min(target));
    }
    sweep.literals.insert(start, at.next_multiple_of(2));
}

/// GCC's Thumb code for a far `switch` adds an entry to the table's own address and ends in `bx`; the table follows.
fn word_table(code: Code, after_jump: u64, sweep: &mut Sweep) {
    let start = after_jump.next_multiple_of(4);
    let (mut at, mut end) = (start, code.end());
    while let Some(entry) = word(code.at(at)).filter(|entry| at < end && entry & 1 == 1) {
        let target = displaced(start, entry - 1, 32);
        if !(code.address..code.end()).contains(&target) || (start..at + 4).contains(&target) {
            break;
        }
        sweep.cases.push((sweep.outlines.len(), target));
        (at, end) = (at + 4, if target > start { end.min(target) } else { end });
    }
    if at > start {
        sweep.literals.insert(start, at);
    }
}

fn a64(word: u32, address: u64) -> Effect {
    let to = |low, count| Target::Address(displaced(address, bits(word, low, count) << 2, count + 2));
    match word {
        A64_NOP => padding(),
        _ if word >> 26 == 0b00_0101 => Flow::Jump(to(0, 26)).into(),
        _ if word >> 26 == 0b10_0101 => Flow::Call(to(0, 26)).into(),
        _ if word >> 24 == 0x54 || bits(word, 25, 6) == 0b01_1010 => Flow::Branch(to(5, 19)).into(),
        _ if bits(word, 25, 6) == 0b01_1011 => Flow::Branch(to(5, 14)).into(),
        // Armv9.6's compare and branch.
        _ if bits(word, 25, 6) == 0b11_1010 => Flow::Branch(to(5, 9)).into(),
        _ if word >> 25 == 0b110_1011 => match bits(word, 21, 3) {
            0 => Flow::Jump(Target::Indirect).into(),
            1 => Flow::Call(Target::Indirect).into(),
            _ => Flow::Exit.into(),
        },
        // udf, which zeros between functions also are; then brk and hlt.
        ..0x1_0000 => Effect { flow: Flow::Exit, ..padding() },
        0xd420_0000..0xd460_0000 => Flow::Exit.into(),
        _ if word & 0x3b80_0000 == 0x1800_0000 && word >> 30 != 3 => {
            let size = if bits(word, 26, 1) == 1 { 4 << (word >> 30) } else { 4 << bits(word, 30, 1) };
            literal(address, true, bits(word, 5, 19) << 2, size)
        }
        _ => Effect::default(),
    }
}

fn a32(word: u32, address: u64) -> Effect {
    let (condition, body, pc) = (word >> 28, word & 0x0fff_ffff, address + 8);
    let target = displaced(pc, word << 2, 26);
    let (adds, writes_pc) = (bits(word, 23, 1) == 1, bits(word, 12, 4) == 15);
    let effect: Effect = match body {
        _ if condition == 0xf && body >> 25 == 0b101 => {
            Flow::Call(Target::Address(target.wrapping_add((bits(word, 24, 1) * 2).into()))).into()
        }
        _ if condition == 0xf => Effect::default(),
        0x0320_f000 | 0x01a0_0000 => padding(),
        0x012f_ff1e | 0x01a0_f00e | 0x049d_f004 => Flow::Exit.into(),
        _ if body >> 24 == 0xa => Flow::Jump(Target::Address(target)).into(),
        _ if body >> 24 == 0xb => Flow::Call(Target::Address(target)).into(),
        _ if body >> 4 == 0x012_fff1 => Flow::Jump(Target::Indirect).into(),
        _ if body >> 4 == 0x012_fff3 => Flow::Call(Target::Indirect).into(),
        // ldm with pc, and udf.
        _ if body & 0x0e10_8000 == 0x0810_8000 || body & 0x0ff0_00f0 == 0x07f0_00f0 => Flow::Exit.into(),
        // ldr, but not the media instructions that share its space; then add and mov.
        _ if writes_pc
            && (body & 0x0c50_0000 == 0x0410_0000 && body & 0x0200_0010 != 0x0200_0010
                || matches!(body & 0x0de0_0000, 0x0080_0000 | 0x01a0_0000)) =>
        {
            Flow::Jump(Target::Indirect).into()
        }
        _ if body & 0x0f7f_0000 == 0x051f_0000 => literal(pc, adds, bits(word, 0, 12), 4),
        _ if body & 0x0f7f_00f0 == 0x014f_00d0 => literal(pc, adds, bits(word, 8, 4) << 4 | bits(word, 0, 4), 8),
        _ => vector_literal(word, pc),
    };
    if condition < ALWAYS { Effect { flow: conditional(effect.flow), ..effect } } else { effect }
}

/// `vldr`, whose bits are the same in A32 and Thumb.
fn vector_literal(word: u32, pc: u64) -> Effect {
    literal(pc, word & 0x0fbf_0e00 == 0x0d9f_0a00, bits(word, 0, 8) << 2, 4 << bits(word, 8, 1))
}

fn thumb16(half: u32, address: u64) -> Effect {
    let pc = address + 4;
    match half {
        0xbf00 | 0x46c0 => padding(),
        0x4770 | 0x46f7 | 0xbd00..=0xbdff | 0xde00..=0xdeff => Flow::Exit.into(),
        0x4700..=0x477f => Flow::Jump(Target::Indirect).into(),
        0x4780..=0x47ff => Flow::Call(Target::Indirect).into(),
        0x4800..=0x4fff => literal(pc & !3, true, bits(half, 0, 8) << 2, 4),
        0xbf01..=0xbfff if half & 0xf != 0 => Effect { block: 4 - half.trailing_zeros(), ..Effect::default() },
        0xd000..=0xddff => Flow::Branch(Target::Address(displaced(pc, half << 1, 9))).into(),
        0xe000..=0xe7ff => Flow::Jump(Target::Address(displaced(pc, half << 1, 12))).into(),
        // cbz and cbnz; then add and mov to pc.
        _ if half & 0xf500 == 0xb100 => {
            Flow::Branch(Target::Address(pc + u64::from(bits(half, 9, 1) << 6 | bits(half, 3, 5) << 1))).into()
        }
        _ if half & 0xfd87 == 0x4487 => Flow::Jump(Target::Indirect).into(),
        _ => Effect::default(),
    }
}

/// The first halfword is the upper half of `word`.
fn thumb32(word: u32, address: u64) -> Effect {
    let (pc, adds) = (address + 4, bits(word, 23, 1) == 1);
    let (sign, j1, j2, low) = (bits(word, 26, 1), bits(word, 13, 1), bits(word, 11, 1), bits(word, 0, 11) << 1);
    let far = sign << 24 | (1 ^ j1 ^ sign) << 23 | (1 ^ j2 ^ sign) << 22 | bits(word, 16, 10) << 12 | low;
    let near = sign << 20 | j2 << 19 | j1 << 18 | bits(word, 16, 6) << 12 | low;
    match word & 0xf800_d000 {
        _ if word == 0xf3af_8000 => padding(),
        0xf000_9000 => Flow::Jump(Target::Address(displaced(pc, far, 25))).into(),
        0xf000_d000 => Flow::Call(Target::Address(displaced(pc, far, 25))).into(),
        0xf000_c000 if word & 1 == 1 => low_overhead_loop(word, pc).into(),
        0xf000_c000 => Flow::Call(Target::Address(displaced(pc & !3, far, 25))).into(),
        0xf000_8000 if bits(word, 22, 4) < ALWAYS => Flow::Branch(Target::Address(displaced(pc, near, 21))).into(),
        // pop of pc alone, ldm with pc, and udf.
        _ if word == 0xf85d_fb04 || word & 0xffd0_8000 == 0xe890_8000 || word & 0xfff0_f000 == 0xf7f0_a000 => {
            Flow::Exit.into()
        }
        _ if word & 0xfff0_ffe0 == 0xe8d0_f000 => {
            let table = (bits(word, 16, 4) == 15).then_some(1 << bits(word, 4, 1));
            Effect { table, ..Flow::Jump(Target::Indirect).into() }
        }
        _ if word & 0xff70_f000 == 0xf850_f000 => Flow::Jump(Target::Indirect).into(),
        _ if word & 0xff7f_0000 == 0xf85f_0000 => literal(pc & !3, adds, bits(word, 0, 12), 4),
        _ if word & 0xff7f_0000 == 0xe95f_0000 => literal(pc & !3, adds, bits(word, 0, 8) << 2, 8),
        _ if word >> 28 == ALWAYS => vector_literal(word, pc & !3),
        _ => Effect::default(),
    }
}

/// Armv8.1-M's `le` and `letp` close a loop, and `wls` and `wlstp` skip one.
fn low_overhead_loop(word: u32, pc: u64) -> Flow {
    let distance = u64::from(bits(word, 1, 10) << 2 | bits(word, 11, 1) << 1);
    match word & 0xff80_f001 {
        0xf000_c001 if bits(word, 16, 4) == 15 => Flow::Branch(Target::Address(pc.wrapping_sub(distance))),
        0xf000_c001 => Flow::Branch(Target::Address(pc + distance)),
        _ => Flow::Next,
    }
}

/// Whether a Thumb instruction is one that only Armv8.1-M has: its loops, or Helium in the space of coprocessors 14
/// and 15. Other processors use that space only to move system registers.
pub fn is_helium(bytes: &[u8]) -> bool {
    let Some(word) = word(bytes).map(|word| word.rotate_left(16)) else { return false };
    let moves_system_register = word & 0xff00_0010 == 0xee00_0010 || word & 0xffe0_0000 == 0xec40_0000;
    let is_coprocessor = word & 0xec00_0e00 == 0xec00_0e00 && bits(word, 24, 2) != 3;
    word & 0xf800_d001 == 0xf000_c001 || is_coprocessor && !moves_system_register
}

/// Most A32 instructions are unconditional or NEON, which shows in their top bits. Few pairs of Thumb halfwords do.
pub fn looks_like_a32(code: Code) -> bool {
    let typical = words(code).filter(|&word| matches!(word >> 24, 0xe0..=0xe5 | 0xe8..=0xee | 0xf2..=0xf4)).count();
    code.address.is_multiple_of(4) && 2 * typical > code.bytes.len() / 4
}

/// `adrp x16, page` and `ldr x17, [x16, offset]`, perhaps after `bti`.
pub fn a64_stub_slot(code: Code) -> Option<u64> {
    let index = words(code).take(2).position(|word| word & 0x9f00_001f == 0x9000_0010)?;
    let address = code.address + 4 * index as u64;
    let (page, load) = (word(code.at(address))?, word(code.at(address + 4))?);
    let page = displaced(address >> 12, bits(page, 5, 19) << 2 | bits(page, 29, 2), 21) << 12;
    (load & 0xffc0_03e0 == 0xf940_0200).then(|| page + u64::from(bits(load, 10, 12) << 3))
}

/// `add ip, pc, a`, `add ip, ip, b` and `ldr pc, [ip, c]!`, perhaps after Thumb's `bx pc`.
pub fn a32_stub_slot(code: Code) -> Option<u64> {
    let index = words(code).take(2).position(|word| word >> 12 == 0xe28fc)?;
    let mut slot = code.address + 4 * index as u64 + 8;
    for word in words(code).skip(index).take(4) {
        match word >> 12 {
            0xe28fc | 0xe28cc => slot += u64::from(bits(word, 0, 8).rotate_right(2 * bits(word, 8, 4))),
            0xe5bcf => return Some(slot + u64::from(bits(word, 0, 12))),
            _ => break,
        }
    }
    None
}
