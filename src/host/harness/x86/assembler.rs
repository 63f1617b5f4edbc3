//! Appends instructions to code that will run at `CODE_ADDRESS`.

use iced_x86::{Code, ConditionCode, Encoder, IcedError, Instruction, MemoryOperand, Register};

use crate::host::harness::CODE_ADDRESS;

#[derive(Default)]
pub struct Assembler {
    pub code: Vec<u8>,
}

/// The operand for an address in the arena.
pub fn at(address: i64) -> MemoryOperand {
    MemoryOperand::with_base_displ(Register::RIP, address)
}

impl Assembler {
    pub fn address(&self) -> u64 {
        CODE_ADDRESS + self.code.len() as u64
    }

    pub fn add(&mut self, instruction: Result<Instruction, IcedError>) -> Result<(), IcedError> {
        let mut encoder = Encoder::new(64);
        encoder.encode(&instruction?, self.address())?;
        self.code.extend(encoder.take_buffer());
        Ok(())
    }

    pub fn plain(&mut self, code: Code) -> Result<(), IcedError> {
        self.add(Ok(Instruction::with(code)))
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
        match i8::try_from(target as i64 - (self.code.len() as i64 + 2)) {
            Ok(distance) => self.code.extend([number(condition).map_or(0xeb, |number| 0x70 | number), distance as u8]),
            Err(_) => {
                let end = self.open_jump(condition);
                self.aim(end, target);
            }
        }
    }

    /// A jump whose target is not known yet. Returns where it ends, for [`Self::aim`].
    pub fn open_jump(&mut self, condition: ConditionCode) -> usize {
        match number(condition) {
            Some(number) => self.code.extend([0x0f, 0x80 | number]),
            None => self.code.push(0xe9),
        }
        self.code.extend([0; 4]);
        self.code.len()
    }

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
