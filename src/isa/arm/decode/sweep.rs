//! The lengths, control flow and literal pools of A32 and Thumb code, straight from the bits.

use std::ops::Range;

use crate::isa::arm::THUMB;
use crate::isa::arm_common::sweep::{Effect, bits, displaced, literal, padding, word, words};
use crate::isa::{Code, Extent, Flow, Mode, Sweep, Target};

/// The condition field of an instruction that always runs.
const ALWAYS: u32 = 0xe;

fn halfword(bytes: &[u8]) -> Option<u32> {
    Some(u16::from_le_bytes(*bytes.first_chunk()?).into())
}

/// The flow of an instruction that runs only if a condition holds.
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
    // Where the last `it` starts, and how many instructions it has yet to make conditional.
    let mut block_start = 0;
    let mut block_left = 0;
    while address < range.end {
        let bytes = &code.at(address)[..(range.end - address) as usize];
        let Some((length, mut effect)) = instruction(bytes, address, mode, sweep) else {
            block_left = 0;
            address = sweep.push_data_word(address..range.end);
            continue;
        };
        let mut extent = Extent { address, length, mode, context: 0 };
        if block_left > 0 {
            extent.context = (address - block_start) as u8;
            effect.flow = conditional(effect.flow);
            block_left -= 1;
        } else {
            block_start = address;
            block_left = effect.block;
        }
        if let Some(size) = effect.table {
            branch_table(code, extent.end(), size, sweep);
        }
        if mode == THUMB && effect.flow == Flow::Jump(Target::Indirect) {
            word_table(code, extent.end(), sweep);
        }
        effect.record(extent, sweep);
        address = extent.end();
    }
}

/// The length and effect of the instruction that starts `bytes`; `None` if they are data.
fn instruction(bytes: &[u8], address: u64, mode: Mode, sweep: &Sweep) -> Option<(u8, Effect)> {
    if sweep.literal_end(address).is_some() {
        return None;
    }
    if mode != THUMB {
        return Some((4, a32(word(bytes)?, address)));
    }
    let first = halfword(bytes)?;
    if first < 0xe800 {
        Some((2, thumb16(first, address)))
    } else if sweep.literals.contains_key(&(address + 2)) {
        None
    } else {
        Some((4, thumb32(word(bytes)?.rotate_left(16), address)))
    }
}

/// The table of `tbb` or `tbh` ends where the nearest of its cases begins.
fn branch_table(code: Code, start: u64, entry_bytes: u64, sweep: &mut Sweep) {
    let mut at = start;
    let mut end = code.end();
    while at + entry_bytes <= end {
        let entry = if entry_bytes == 1 { code.at(at).first().map(|&byte| byte.into()) } else { halfword(code.at(at)) };
        let target = start + 2 * u64::from(entry.unwrap_or(0));
        if target <= at || target >= code.end() {
            break;
        }
        sweep.cases.push((sweep.outlines.len(), target));
        at += entry_bytes;
        end = end.min(target);
    }
    sweep.literals.insert(start, at.next_multiple_of(2));
}

/// GCC's Thumb code for a far `switch` adds an entry to the table's own address and ends in `bx`; the table follows.
fn word_table(code: Code, after_jump: u64, sweep: &mut Sweep) {
    let start = after_jump.next_multiple_of(4);
    let mut at = start;
    let mut end = code.end();
    while let Some(entry) = word(code.at(at)).filter(|entry| at < end && entry & 1 == 1) {
        let target = displaced(start, entry - 1, 32);
        if !(code.address..code.end()).contains(&target) || (start..at + 4).contains(&target) {
            break;
        }
        sweep.cases.push((sweep.outlines.len(), target));
        at += 4;
        if target > start {
            end = end.min(target);
        }
    }
    if at > start {
        sweep.literals.insert(start, at);
    }
}

fn a32(word: u32, address: u64) -> Effect {
    let condition = word >> 28;
    let body = word & 0x0fff_ffff;
    let pc = address + 8;
    let target = displaced(pc, word << 2, 26);
    let adds = bits(word, 23, 1) == 1;
    let writes_pc = bits(word, 12, 4) == 15;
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
    let pc = address + 4;
    let adds = bits(word, 23, 1) == 1;
    let sign = bits(word, 26, 1);
    let j1 = bits(word, 13, 1);
    let j2 = bits(word, 11, 1);
    let low = bits(word, 0, 11) << 1;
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

/// `add ip, pc, a`, `add ip, ip, b` and `ldr pc, [ip, c]!`, perhaps after Thumb's `bx pc`.
pub fn stub_slot(code: Code) -> Option<u64> {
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
