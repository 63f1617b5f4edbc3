//! The control flow and literal pools of A64 code, straight from the bits.

use std::ops::Range;

use crate::isa::aarch64::A64;
use crate::isa::arm_common::sweep::{Effect, bits, displaced, literal, padding, word, words};
use crate::isa::{Code, Extent, Flow, Sweep, Target};

const NOP: u32 = 0xd503_201f;

pub fn sweep(code: Code, range: Range<u64>, sweep: &mut Sweep) {
    let mut address = range.start;
    while address < range.end {
        let bytes = &code.at(address)[..(range.end - address) as usize];
        if let Some(word) = word(bytes)
            && sweep.literal_end(address).is_none()
        {
            effect(word, address).record(Extent { address, length: 4, mode: A64, context: 0 }, sweep);
            address += 4;
        } else {
            address = sweep.push_data_word(address..range.end);
        }
    }
}

fn effect(word: u32, address: u64) -> Effect {
    let to = |low, count| Target::Address(displaced(address, bits(word, low, count) << 2, count + 2));
    match word {
        NOP => padding(),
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

/// `adrp x16, page` and `ldr x17, [x16, offset]`, perhaps after `bti`.
pub fn stub_slot(code: Code) -> Option<u64> {
    let index = words(code).take(2).position(|word| word & 0x9f00_001f == 0x9000_0010)?;
    let address = code.address + 4 * index as u64;
    let page = word(code.at(address))?;
    let load = word(code.at(address + 4))?;
    let page = displaced(address >> 12, bits(page, 5, 19) << 2 | bits(page, 29, 2), 21) << 12;
    (load & 0xffc0_03e0 == 0xf940_0200).then(|| page + u64::from(bits(load, 10, 12) << 3))
}
