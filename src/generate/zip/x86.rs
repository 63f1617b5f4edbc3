//! The steps in SSE2. Two rows share a register, and `psadbw` sums each half.

use super::kernel::{Arguments, BackEnd, When};
use super::{GROUP, Variant};
use crate::generate::function::FunctionBuilder;
use crate::isa::{Arg, Memory, PoolError, Register, RegisterFile, args};

pub struct Sse2 {
    arguments: Arguments,
    rows: usize,
    /// Each pair of rows has one register for its data, and one for its sums.
    data: Vec<Register>,
    sums: Vec<Register>,
    zero: Register,
    scratch: Register,
    /// The groups that have been packed since the pointers last moved.
    ahead: usize,
}

impl Sse2 {
    fn source(&self, row: usize, offset: usize) -> Memory {
        let first_row = Memory::at(self.arguments.source).offset((GROUP * self.ahead + offset) as i64);
        if row == 0 { first_row } else { first_row.indexed(self.arguments.stride, row as u8) }
    }

    fn destination(&self, offset: usize) -> Memory {
        Memory::at(self.arguments.destination).offset((GROUP * self.rows * self.ahead + offset) as i64)
    }
}

impl BackEnd for Sse2 {
    fn start(code: &mut FunctionBuilder, variant: Variant, arguments: Arguments) -> Result<Self, PoolError> {
        let rows = usize::from(variant.rows);
        let zero = code.pool.take(RegisterFile::Vector)?;
        let scratch = code.pool.take(RegisterFile::General)?;
        let data = code.pool.take_many(RegisterFile::Vector, rows.div_ceil(2))?;
        let sums = code.pool.take_many(RegisterFile::Vector, rows.div_ceil(2))?;
        if rows > 1 {
            code.emit("movslq", args![arguments.stride, code.low_word(arguments.stride)]);
        }
        for &register in sums.iter().chain([&zero]) {
            code.emit("pxor", args![register, register]);
        }
        Ok(Self { arguments, rows, data, sums, zero, scratch: code.low_word(scratch), ahead: 0 })
    }

    fn load(&mut self, code: &mut FunctionBuilder, row: usize) {
        let mnemonic = if row.is_multiple_of(2) { "movq" } else { "movhps" };
        code.emit(mnemonic, args![self.data[row / 2], self.source(row, 0)]);
    }

    fn clear_group(&mut self, code: &mut FunctionBuilder) {
        for &register in &self.data {
            code.emit("pxor", args![register, register]);
        }
    }

    /// SSE2 inserts only words. A last byte is at an even offset, and has a zero above it.
    fn load_piece(&mut self, code: &mut FunctionBuilder, row: usize, offset: usize, bytes: usize) {
        for offset in (offset..offset + bytes).step_by(2) {
            let data = self.data[row / 2];
            let lane = ((row % 2 * GROUP + offset) / 2) as i64;
            if bytes == 1 {
                code.emit("movzbl", args![self.scratch, self.source(row, offset)]);
                code.emit("pinsrw", args![data, self.scratch, lane]);
            } else {
                code.emit("pinsrw", args![data, self.source(row, offset), lane]);
            }
        }
    }

    fn pack(&mut self, code: &mut FunctionBuilder) {
        for (pair, (&data, &sum)) in self.data.iter().zip(&self.sums).enumerate() {
            let has_both_rows = 2 * pair + 1 < self.rows;
            code.emit(if has_both_rows { "movups" } else { "movq" }, args![self.destination(2 * GROUP * pair), data]);
            code.emit("psadbw", args![data, self.zero]);
            code.emit("paddd", args![sum, data]);
        }
        self.ahead += 1;
    }

    /// The pointers catch up first, because their additions set the flags too.
    fn add_to_count(&mut self, code: &mut FunctionBuilder, columns: i64) {
        let Arguments { source, destination, count, .. } = self.arguments;
        if self.ahead > 0 {
            code.emit("addq", args![source, (GROUP * self.ahead) as i64]);
            code.emit("addq", args![destination, (GROUP * self.ahead * self.rows) as i64]);
            self.ahead = 0;
        }
        code.emit(if columns < 0 { "subl" } else { "addl" }, args![code.low_word(count), columns.abs()]);
    }

    fn branch(&mut self, code: &mut FunctionBuilder, when: When, label: &str) {
        let mnemonic = match when {
            When::Negative => "jl",
            When::NotNegative => "jge",
            When::Zero => "je",
            When::NotZero => "jne",
        };
        code.emit(mnemonic, vec![Arg::Label(label.into())]);
    }

    fn store_sums(&mut self, code: &mut FunctionBuilder) {
        for row in 0..self.rows {
            let sum = self.sums[row / 2];
            if row % 2 == 1 {
                code.emit("punpckhqdq", args![sum, sum]);
            }
            code.emit("movd", args![self.scratch, sum]);
            code.emit("imull", args![self.scratch, code.low_word(self.arguments.factor)]);
            code.emit("addl", args![self.scratch, code.low_word(self.arguments.addend)]);
            code.emit("movl", args![self.destination(4 * row), self.scratch]);
        }
    }
}
