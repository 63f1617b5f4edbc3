//! Appends instructions to code that will run at `CODE_ADDRESS`.

use iced_x86::ConditionCode;

use crate::host::FailureCause;
use crate::host::harness::CODE_ADDRESS;
use crate::isa::{Arg, Asm, Memory, Syntax};

// The opcodes of jumps. Their distances are known only here, so `isa` cannot encode them. A branch has its condition
// in the low four bits.
const SHORT_BRANCH: u8 = 0x70;
const SHORT_JUMP: u8 = 0xeb;
const NEAR_BRANCH: u8 = 0x80;
const NEAR_JUMP: u8 = 0xe9;

#[derive(Default)]
pub struct Assembler {
    pub code: Vec<u8>,
}

/// The operand for so many bytes at an address in the arena, which is low enough to need no base register.
pub fn at(address: i64, bytes: u16) -> Memory {
    Memory { offset: address, bytes: Some(bytes), ..Memory::default() }
}

impl Assembler {
    pub fn address(&self) -> u64 {
        CODE_ADDRESS + self.code.len() as u64
    }

    /// Appends an instruction that is no jump. Its destination is the first operand.
    pub fn emit(&mut self, mnemonic: &str, operands: Vec<Arg>) -> Result<(), FailureCause> {
        let asm = Asm::new(Syntax::Intel, mnemonic, operands);
        match asm.describe() {
            Ok(instruction) if !instruction.code.is_empty() => self.code.extend(instruction.code),
            _ => return Err(FailureCause::Unencodable(asm.to_string())),
        }
        Ok(())
    }

    /// Pads with the longest no-ops that every core decodes at full speed.
    pub fn align(&mut self, bytes: usize) {
        const LONG_NOP: [u8; 8] = [0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0];
        while !self.code.len().is_multiple_of(bytes) {
            let is_on_boundary = self.code.len().is_multiple_of(LONG_NOP.len());
            self.code.extend_from_slice(if is_on_boundary { &LONG_NOP } else { &[0x90] });
        }
    }

    /// A branch, or with no condition a jump, in its shortest form. `target` is an offset in the code.
    pub fn jump(&mut self, condition: ConditionCode, target: usize) {
        let Ok(distance) = i8::try_from(target as i64 - (self.code.len() as i64 + 2)) else {
            let end = self.open_jump(condition);
            return self.aim(end, target);
        };
        let opcode = match number(condition) {
            Some(number) => SHORT_BRANCH | number,
            None => SHORT_JUMP,
        };
        self.code.extend([opcode, distance as u8]);
    }

    /// A jump whose target is not known yet. Returns where it ends, for [`Self::aim`].
    pub fn open_jump(&mut self, condition: ConditionCode) -> usize {
        match number(condition) {
            Some(number) => self.code.extend([0x0f, NEAR_BRANCH | number]),
            None => self.code.push(NEAR_JUMP),
        }
        self.code.extend([0; 4]);
        self.code.len()
    }

    /// Makes the jump that ends at `jump_end` go to `target`. Both are offsets in the code.
    pub fn aim(&mut self, jump_end: usize, target: usize) {
        self.patch(jump_end - 4, 4, target as i64 - jump_end as i64);
    }

    pub fn patch(&mut self, offset: usize, bytes: usize, value: i64) {
        self.code[offset..][..bytes].copy_from_slice(&value.to_le_bytes()[..bytes]);
    }
}

/// iced-x86 lists the conditions in the order of their encodings, after `None`.
fn number(condition: ConditionCode) -> Option<u8> {
    (condition as u8).checked_sub(1)
}
