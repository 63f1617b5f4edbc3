//! The steps in AArch64's NEON. Each row has a pointer, a register for its data, and eight 16-bit sums.

use super::kernel::{Arguments, BackEnd, When};
use super::{GROUP, Variant};
use crate::generate::function::FunctionBuilder;
use crate::isa::{Arg, Memory, PoolError, Register, RegisterFile, Vector, args};

pub struct Neon {
    arguments: Arguments,
    pointers: Vec<Register>,
    /// A fresh pool hands these out in sequence, as a store of several registers needs them.
    data: Vec<Register>,
    sums: Vec<Register>,
}

/// `v0.8h`
fn halfwords(register: Register) -> Vector {
    Vector::of(register).arranged(8, 'h')
}

/// `v0.4s`
fn words(register: Register) -> Vector {
    Vector::of(register).arranged(4, 's')
}

fn clear(code: &mut FunctionBuilder, registers: &[Register]) {
    for &register in registers {
        code.emit("movi", args![Vector::of(register).arranged(2, 'd'), 0]);
    }
}

impl BackEnd for Neon {
    fn start(code: &mut FunctionBuilder, variant: Variant, arguments: Arguments) -> Result<Self, PoolError> {
        let rows = usize::from(variant.rows);
        let mut pointers = vec![arguments.source];
        pointers.extend(code.pool.take_many(RegisterFile::General, rows - 1)?);
        let data = code.pool.take_many(RegisterFile::Vector, rows)?;
        let sums = code.pool.take_many(RegisterFile::Vector, rows)?;
        for pair in pointers.windows(2) {
            code.emit("add", args![pair[1], pair[0], code.low_word(arguments.stride), Arg::shift("sxtw", 0)]);
        }
        clear(code, &sums);
        Ok(Self { arguments, pointers, data, sums })
    }

    fn load(&mut self, code: &mut FunctionBuilder, row: usize) {
        let source = Memory::at(self.pointers[row]).post_increment(GROUP as i64);
        code.emit("ld1", args![Vector::list([self.data[row]]).arranged(8, 'b'), source]);
    }

    fn clear_group(&mut self, code: &mut FunctionBuilder) {
        clear(code, &self.data);
    }

    fn load_piece(&mut self, code: &mut FunctionBuilder, row: usize, offset: usize, bytes: usize) {
        let element = match bytes {
            1 => 'b',
            2 => 'h',
            _ => 's',
        };
        let lane = Vector::list([self.data[row]]).element(element).lane((offset / bytes) as u8);
        code.emit("ld1", args![lane, Memory::at(self.pointers[row]).post_increment(bytes as i64)]);
    }

    fn pack(&mut self, code: &mut FunctionBuilder) {
        for (&data, &sum) in self.data.iter().zip(&self.sums) {
            code.emit("uaddw", args![halfwords(sum), halfwords(sum), Vector::of(data).arranged(8, 'b')]);
        }
        let destination = Memory::at(self.arguments.destination).post_increment((GROUP * self.data.len()) as i64);
        code.emit("st1", args![Vector::list(self.data.iter().copied()).arranged(8, 'b'), destination]);
    }

    fn add_to_count(&mut self, code: &mut FunctionBuilder, columns: i64) {
        let count = code.low_word(self.arguments.count);
        code.emit(if columns < 0 { "subs" } else { "adds" }, args![count, count, columns.abs()]);
    }

    fn branch(&mut self, code: &mut FunctionBuilder, when: When, label: &str) {
        code.emit(&format!("b.{}", when.arm_code()), vec![Arg::Label(label.into())]);
    }

    fn store_sums(&mut self, code: &mut FunctionBuilder) {
        // Pairwise additions leave the sum of each row in that row's lane of `total`.
        let rows = self.sums.len();
        let total = self.sums[0];
        for &sum in &self.sums {
            code.emit("uaddlp", args![words(sum), halfwords(sum)]);
        }
        for pair in self.sums.chunks(2) {
            code.emit("addp", args![words(pair[0]), words(pair[0]), words(pair[pair.len() - 1])]);
        }
        let third = self.sums.get(2).copied().unwrap_or(total);
        code.emit("addp", args![words(total), words(total), words(third)]);

        let spare = self.data[0];
        for (mnemonic, operand) in [("mul", self.arguments.factor), ("add", self.arguments.addend)] {
            code.emit("dup", args![words(spare), code.low_word(operand)]);
            code.emit(mnemonic, args![words(total), words(total), words(spare)]);
        }

        let destination = Memory::at(self.arguments.destination);
        if rows >= 2 {
            code.emit("st1", args![Vector::list([total]).arranged(2, 's'), destination.clone().post_increment(8)]);
        }
        if rows % 2 == 1 {
            code.emit("st1", args![Vector::list([total]).element('s').lane(rows as u8 - 1), destination]);
        }
    }
}
