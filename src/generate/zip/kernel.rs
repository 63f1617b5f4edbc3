//! The kernel, described once in terms of steps that each ISA's back end supplies.
//!
//! With an unroll factor of 2, and 3 columns left over after the last whole group, it is:
//!
//! ```text
//!         count -= 16 + 3;  if count < 0 goto rest
//! loop:   load and pack two groups;  count -= 16;  if count >= 0 goto loop
//! rest:   count += 16;  if count == 0 goto done
//! single: load and pack one group;  count -= 8;  if count != 0 goto single
//! done:   clear a group;  load 2 bytes and then 1 byte of each row;  pack it
//!         scale and store the sums
//! ```
//!
//! Without unrolling, only the loop over single groups remains.

use super::{GROUP, Variant, aarch64, arm, x86};
use crate::generate::function::FunctionBuilder;
use crate::isa::{Isa, PoolError, Register};

/// The C type and name of each of [`Arguments`].
pub const PARAMETERS: [(&str, &str); 6] = [
    ("const uint8_t *", "source"),
    ("int32_t ", "count"),
    ("int32_t ", "stride"),
    ("uint8_t *", "destination"),
    ("int32_t ", "multiplicative_offset"),
    ("int32_t ", "additive_offset"),
];

#[derive(Clone, Copy)]
pub struct Arguments {
    pub source: Register,
    pub count: Register,
    pub stride: Register,
    pub destination: Register,
    pub factor: Register,
    pub addend: Register,
}

/// What a branch asks of `count`, just after it has changed.
#[derive(Clone, Copy)]
pub enum When {
    Negative,
    NotNegative,
    Zero,
    NotZero,
}

impl When {
    /// Its condition code on AArch64 and 32-bit Arm.
    pub fn arm_code(self) -> &'static str {
        match self {
            Self::Negative => "lt",
            Self::NotNegative => "ge",
            Self::Zero => "eq",
            Self::NotZero => "ne",
        }
    }
}

/// A group is eight bytes of each row, which are loaded and then packed.
pub trait BackEnd: Sized {
    /// Takes its registers, finds the rows, and clears their sums.
    fn start(code: &mut FunctionBuilder, variant: Variant, arguments: Arguments) -> Result<Self, PoolError>;
    /// Loads a row's part of the next group.
    fn load(&mut self, code: &mut FunctionBuilder, row: usize);
    fn clear_group(&mut self, code: &mut FunctionBuilder);
    /// Loads the next 4, 2 or 1 `bytes` of a row, to `offset` in its group.
    fn load_piece(&mut self, code: &mut FunctionBuilder, row: usize, offset: usize, bytes: usize);
    /// Adds the group to the sums, and stores it.
    fn pack(&mut self, code: &mut FunctionBuilder);
    /// Changes `count`, and sets the flags by the result.
    fn add_to_count(&mut self, code: &mut FunctionBuilder, columns: i64);
    fn branch(&mut self, code: &mut FunctionBuilder, when: When, label: &str);
    fn store_sums(&mut self, code: &mut FunctionBuilder);
}

pub fn build(isa: Isa, variant: Variant) -> Result<FunctionBuilder, PoolError> {
    let mut code = FunctionBuilder::new(isa, &variant.name());
    match isa {
        Isa::X86 => zip::<x86::Sse2>(&mut code, variant)?,
        Isa::AArch64 => zip::<aarch64::Neon>(&mut code, variant)?,
        Isa::Arm => zip::<arm::Neon>(&mut code, variant)?,
    }
    Ok(code)
}

fn zip<B: BackEnd>(code: &mut FunctionBuilder, variant: Variant) -> Result<(), PoolError> {
    let [source, count, stride, destination, factor, addend] = code.arguments()?;
    let back = &mut B::start(code, variant, Arguments { source, count, stride, destination, factor, addend })?;
    let rows = usize::from(variant.rows);
    let leftovers = usize::from(variant.leftovers);
    let unroll = usize::from(variant.unroll);
    let emit_loop = |back: &mut B, code: &mut FunctionBuilder, purpose, groups: usize, again| {
        let label = code.new_label(purpose);
        code.place(&label);
        for _ in 0..groups {
            for row in 0..rows {
                back.load(code, row);
            }
            back.pack(code);
        }
        back.add_to_count(code, -((groups * GROUP) as i64));
        back.branch(code, again, &label);
    };

    if unroll > 1 {
        let rest = code.new_label("rest");
        let done = code.new_label("done");
        back.add_to_count(code, -((unroll * GROUP + leftovers) as i64));
        back.branch(code, When::Negative, &rest);
        emit_loop(back, code, "loop", unroll, When::NotNegative);
        code.place(&rest);
        back.add_to_count(code, (unroll * GROUP) as i64);
        back.branch(code, When::Zero, &done);
        emit_loop(back, code, "single", 1, When::NotZero);
        code.place(&done);
    } else {
        if leftovers > 0 {
            back.add_to_count(code, -(leftovers as i64));
        }
        emit_loop(back, code, "loop", 1, When::NotZero);
    }

    if leftovers > 0 {
        back.clear_group(code);
        let mut offset = 0;
        for bytes in [4, 2, 1] {
            if leftovers & bytes != 0 {
                for row in 0..rows {
                    back.load_piece(code, row, offset, bytes);
                }
                offset += bytes;
            }
        }
        back.pack(code);
    }
    back.store_sums(code);
    Ok(())
}
