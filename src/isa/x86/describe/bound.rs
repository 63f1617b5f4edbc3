//! What is known of integer results that are not linear, such as the index into a table.

use iced_x86::{ConditionCode, Instruction, Mnemonic, OpKind};

use crate::isa::ResultBound;

pub fn bound(iced: &Instruction) -> ResultBound {
    use Mnemonic::*;
    // A write to 8 or 16 bits keeps the rest of the register, which may be anything.
    if !iced.op0_register().is_gpr32() && !iced.op0_register().is_gpr64() {
        return ResultBound::Unknown;
    }
    let all_ones = |bits: u32| u64::MAX >> (64 - bits.clamp(1, 64));
    match iced.mnemonic() {
        Movzx => ResultBound::AtMost(all_ones(operand_bits(iced, 1))),
        Movsx => ResultBound::AtMost(all_ones(operand_bits(iced, 1) - 1)),
        Pextrb | Vpextrb => ResultBound::AtMost(u8::MAX.into()),
        And => match iced.try_immediate(1) {
            Ok(mask) if mask as i64 >= 0 => ResultBound::AtMost(mask),
            // A negative mask clears low bits, as when a pointer is aligned.
            Ok(_) => ResultBound::NearAnInput,
            Err(_) => ResultBound::Unknown,
        },
        Shr => match iced.try_immediate(1) {
            Ok(count) => ResultBound::AtMost(all_ones(operand_bits(iced, 0)) >> (count & 63)),
            Err(_) => ResultBound::Unknown,
        },
        Popcnt | Lzcnt | Tzcnt | Bsf | Bsr => ResultBound::AtMost(64),
        _ if iced.condition_code() != ConditionCode::None => ResultBound::NearAnInput,
        _ => ResultBound::Unknown,
    }
}

/// The width of a register or memory operand.
pub fn operand_bits(iced: &Instruction, operand: u32) -> u32 {
    let is_register = iced.op_kind(operand) == OpKind::Register;
    let bytes = if is_register { iced.op_register(operand).size() } else { iced.memory_size().size() };
    8 * bytes as u32
}
