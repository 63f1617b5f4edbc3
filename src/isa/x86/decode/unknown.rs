//! The length of an x86-64 instruction that iced-x86 does not know.
//!
//! A decoder that gives up on an instruction starts again in the middle of it, and then sees instructions that are not
//! there and misses the jump that closes the loop. But new instructions keep to old shapes: prefixes, an opcode in some
//! map, a ModRM byte with its address, and an immediate whose size the map and the opcode fix. So in
//!
//! ```text
//! 62 f4 fc 10  83  c0  08      add $8, %rax, %r16
//! ```
//!
//! the four bytes of EVEX name map 4, where opcode 83 has a ModRM byte and one byte of immediate: seven bytes in all.

use iced_x86::{Decoder, DecoderOptions};

use crate::isa::Undecoded;

const MAX_LENGTH: usize = 15;
/// APX's prefix for the registers r16 to r31.
const REX2: u8 = 0xd5;
const VEX2: u8 = 0xc5;
const VEX3: u8 = 0xc4;
const EVEX: u8 = 0x62;
/// The EVEX map in which APX repeats the integer instructions.
const PROMOTED_MAP: u8 = 4;

/// The length and kind of the instruction that starts `bytes`; `None` if they have the shape of none.
pub fn measure(bytes: &[u8]) -> Option<(usize, Undecoded)> {
    let is_prefix =
        |byte: &&u8| matches!(byte, 0x26 | 0x2e | 0x36 | 0x3e | 0x40..=0x4f | 0x64..=0x67 | 0xf0 | 0xf2 | 0xf3);
    let (prefixes, rest) = bytes.split_at(bytes.iter().take(MAX_LENGTH).take_while(is_prefix).count());
    let (length, kind) = match *rest {
        [REX2, payload, ref after @ ..] => (2 + after_rex2(prefixes, payload, after)?, Undecoded::Apx),
        [EVEX, first, second, _, ref after @ ..] => {
            let map = first & 7;
            // These two bits were fixed until APX took them for the fifth bit of the base and the index.
            let has_new_registers = first & 8 != 0 || second & 4 == 0 && *after.get(1)? < 0xc0;
            let is_apx = map == PROMOTED_MAP || has_new_registers || is_promoted_vex(map, *after.first()?);
            let has_word_operands = second & 0x83 == 0x01;
            (4 + from_opcode(map, has_word_operands, after)?, if is_apx { Undecoded::Apx } else { Undecoded::Avx10 })
        }
        [VEX2, _, ref after @ ..] => (2 + from_opcode(1, false, after)?, Undecoded::Other),
        [VEX3, first, _, ref after @ ..] => (3 + from_opcode(first & 0x1f, false, after)?, Undecoded::Other),
        [0x0f, 0x38, ref after @ ..] => (2 + from_opcode(2, false, after)?, Undecoded::Other),
        [0x0f, 0x3a, ref after @ ..] => (2 + from_opcode(3, false, after)?, Undecoded::Other),
        // New system instructions are put in these groups.
        [0x0f, 0x00 | 0x01 | 0xae | 0xc7, ..] => (1 + from_opcode(2, false, &rest[1..])?, Undecoded::Other),
        _ => return None,
    };
    let length = prefixes.len() + length;
    (length <= bytes.len().min(MAX_LENGTH)).then_some((length, kind))
}

/// What follows REX2 is an old instruction, as long as it would be after a plain REX.
fn after_rex2(prefixes: &[u8], payload: u8, after: &[u8]) -> Option<usize> {
    let mut plain = prefixes.to_vec();
    plain.push(0x40 | payload & 0x0f);
    if payload & 0x80 != 0 {
        plain.push(0x0f);
    }
    let before_opcode = plain.len();
    plain.extend(after.iter().take(MAX_LENGTH));
    let instruction = Decoder::new(64, &plain, DecoderOptions::NONE).decode();
    if instruction.is_invalid() {
        return None;
    }
    instruction.len().checked_sub(before_opcode)
}

/// The VEX instructions that APX repeats under EVEX: `kmov`, then AMX's moves, `cmpccxadd` and BMI, then `rorx`.
fn is_promoted_vex(map: u8, opcode: u8) -> bool {
    matches!((map, opcode), (1, 0x90..=0x93) | (2, 0x49 | 0x4b | 0xe0..=0xf7) | (3, 0xf0))
}

/// The length of an opcode, its ModRM byte, its address and its immediate.
fn from_opcode(map: u8, has_word_operands: bool, bytes: &[u8]) -> Option<usize> {
    let &[opcode, modrm, ref after @ ..] = bytes else { return None };
    let mode = modrm >> 6;
    let extension = modrm >> 3 & 7;
    let base = modrm & 7;
    let has_sib = mode != 3 && base == 4;
    let base = if has_sib { after.first()? & 7 } else { base };
    let displacement = match (mode, base) {
        (0, 5) | (2, _) => 4,
        (1, _) => 1,
        _ => 0,
    };
    let full_size = if has_word_operands { 2 } else { 4 };
    let immediate = match (map, opcode) {
        (1, 0x70..=0x73 | 0xc2 | 0xc4..=0xc6) | (3, _) => 1,
        (PROMOTED_MAP, 0x24 | 0x2c | 0x6b | 0x80 | 0x83 | 0xc0 | 0xc1) => 1,
        (PROMOTED_MAP, 0x69 | 0x81) => full_size,
        // Of these two groups, only `ctest` has an immediate.
        (PROMOTED_MAP, 0xf6) if extension < 2 => 1,
        (PROMOTED_MAP, 0xf7) if extension < 2 => full_size,
        (7, _) => 4,
        (1..=6, _) => 0,
        _ => return None,
    };
    Some(2 + usize::from(has_sib) + displacement + immediate)
}

#[cfg(test)]
mod tests {
    use iced_x86::EncodingKind;

    use super::*;

    /// The rules must give the length of every VEX and EVEX instruction that iced-x86 does know.
    #[test]
    fn lengths_agree_with_the_decoder() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut compared = 0;
        for _ in 0..100_000 {
            let mut bytes = [0; MAX_LENGTH];
            random.fill(&mut bytes);
            match random.u8(..3) {
                0 => bytes[0] = VEX2,
                1 => (bytes[0], bytes[1]) = (VEX3, bytes[1] & 0xe3),
                _ => (bytes[0], bytes[1], bytes[2]) = (EVEX, bytes[1] & 0xf7, bytes[2] | 4),
            }
            let known = Decoder::new(64, &bytes, DecoderOptions::NONE).decode();
            // Only `vzeroupper` and `vzeroall` have no operand, and so no ModRM byte.
            if matches!(known.encoding(), EncodingKind::VEX | EncodingKind::EVEX) && known.op_count() > 0 {
                assert_eq!(measure(&bytes).map(|(length, _)| length), Some(known.len()), "{bytes:02x?}");
                compared += 1;
            }
        }
        assert!(compared > 5000, "{compared}");
    }
}
