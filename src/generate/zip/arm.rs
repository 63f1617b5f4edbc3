//! The steps in 32-bit Arm's NEON. Each row has a pointer, a `d` register for its data, and a `q` register of sums.

use super::Variant;
use super::kernel::{Arguments, BackEnd, When};
use crate::generate::function::FunctionBuilder;
use crate::isa::{Arg, Isa, Memory, PoolError, Register, RegisterFile, Vector, args};

pub struct Neon {
    arguments: Arguments,
    pointers: Vec<Register>,
    /// A fresh pool hands these out in sequence, as a store of several registers needs them.
    data: Vec<Register>,
    /// The `q` register that the first two of `data` are the halves of. It ends up holding every row's sum.
    total: Register,
    sums: Vec<Register>,
    is_aligned: bool,
}

/// The two `d` registers that make up a `q` register.
fn halves(register: Register) -> [Register; 2] {
    let low = 2 * Isa::Arm.number_of(register);
    [low, low + 1].map(|number| Isa::Arm.numbered(RegisterFile::Vector, number, 64).expect("a q register has halves"))
}

impl Neon {
    /// An access to whole groups, which steps `pointer` past them.
    fn whole_groups(&self, pointer: Register) -> Memory {
        let memory = Memory::at(pointer).write_back();
        if self.is_aligned { memory.aligned(64) } else { memory }
    }
}

impl BackEnd for Neon {
    fn start(code: &mut FunctionBuilder, variant: Variant, arguments: Arguments) -> Result<Self, PoolError> {
        let rows = usize::from(variant.rows);
        let mut pointers = vec![arguments.source];
        pointers.extend(code.pool.take_many(RegisterFile::General, rows - 1)?);
        let quads = code.pool.take_many(RegisterFile::Vector, rows.div_ceil(2))?;
        let data = quads.iter().flat_map(|&quad| halves(quad)).take(rows).collect();
        let sums = code.pool.take_many(RegisterFile::Vector, rows)?;
        for pair in pointers.windows(2) {
            code.emit("add", args![pair[1], pair[0], arguments.stride]);
        }
        for &sum in &sums {
            code.emit("vmov.i16", args![sum, 0]);
        }
        Ok(Self { arguments, pointers, data, total: quads[0], sums, is_aligned: variant.aligned })
    }

    fn load(&mut self, code: &mut FunctionBuilder, row: usize) {
        code.emit("vld1.8", args![Vector::list([self.data[row]]), self.whole_groups(self.pointers[row])]);
    }

    fn clear_group(&mut self, code: &mut FunctionBuilder) {
        for &data in &self.data {
            code.emit("vmov.i8", args![data, 0]);
        }
    }

    fn load_piece(&mut self, code: &mut FunctionBuilder, row: usize, offset: usize, bytes: usize) {
        let lane = Vector::list([self.data[row]]).lane((offset / bytes) as u8);
        code.emit(&format!("vld1.{}", 8 * bytes), args![lane, Memory::at(self.pointers[row]).write_back()]);
    }

    fn pack(&mut self, code: &mut FunctionBuilder) {
        for (&data, &sum) in self.data.iter().zip(&self.sums) {
            code.emit("vaddw.u8", args![sum, sum, data]);
        }
        let destination = self.whole_groups(self.arguments.destination);
        code.emit("vst1.8", args![Vector::list(self.data.iter().copied()), destination]);
    }

    fn add_to_count(&mut self, code: &mut FunctionBuilder, columns: i64) {
        let count = self.arguments.count;
        code.emit(if columns < 0 { "subs" } else { "adds" }, args![count, count, columns.abs()]);
    }

    fn branch(&mut self, code: &mut FunctionBuilder, when: When, label: &str) {
        code.emit(&format!("b{}", when.arm_code()), vec![Arg::Label(label.into())]);
    }

    fn store_sums(&mut self, code: &mut FunctionBuilder) {
        // Pairwise additions leave the sum of each row in that row's lane of `total`.
        let rows = self.sums.len();
        let total = self.total;
        for &sum in &self.sums {
            let [low, high] = halves(sum);
            code.emit("vpaddl.u16", args![sum, sum]);
            code.emit("vpadd.i32", args![low, low, high]);
        }
        for (pair, half) in self.sums.chunks(2).zip(halves(total)) {
            code.emit("vpadd.i32", args![half, halves(pair[0])[0], halves(pair[pair.len() - 1])[0]]);
        }

        let spare = self.sums[0];
        for (mnemonic, operand) in [("vmul.i32", self.arguments.factor), ("vadd.i32", self.arguments.addend)] {
            code.emit("vdup.32", args![spare, operand]);
            code.emit(mnemonic, args![total, total, spare]);
        }

        let destination = Memory::at(self.arguments.destination);
        if rows >= 2 {
            code.emit("vst1.32", args![Vector::list([halves(total)[0]]), destination.clone().write_back()]);
        }
        if rows % 2 == 1 {
            code.emit("vst1.32", args![Vector::list([halves(total)[rows / 2]]).lane(0), destination]);
        }
    }
}
