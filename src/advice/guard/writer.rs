//! The instructions of a guard. They use only registers that are dead where the original loop starts.

use std::cmp::Reverse;
use std::ops::Range;

use super::origin::Origin;
use super::parking::Parked;
use super::range_tests::{Test, stride_bits};
use super::values::{Atom, Sum, symbol_of};
use super::{ExitTest, REMAINDER, dead_at_start};
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::isa::{Arg, Asm, Location, Locations, Opcode, Register, RegisterFile, Relation, Selector, Shape, args};

const BELOW: Relation = Relation::Less { signed: false };

/// `register` holds how far the counter is from its limit, less `reserved`. The new code steps it by less than that
/// whole distance.
#[derive(Clone, Copy)]
struct Distance {
    register: Register,
    /// What the counter moves in one of the old iterations.
    step: i64,
    reserved: i64,
}

pub struct Writer<'a> {
    context: &'a Context<'a>,
    selector: Selector,
    pointer: Shape,
    /// The general registers that are free just now, the next one last.
    scratch: Vec<Register>,
    /// The registers that it must leave alone, though they are dead where the loop starts.
    busy: Locations,
    distance: Option<Distance>,
    /// The operands whose difference is the whole distance, once its register has been given back.
    ends: Option<(Arg, Arg)>,
    written: Vec<Test>,
    code: Vec<Asm>,
}

impl<'a> Writer<'a> {
    pub fn new(context: &'a Context<'a>, mut busy: Locations, parked: &[Parked]) -> Self {
        let pointer = context.graph.isa.pointer();
        let mut scratch = dead_at_start(context, pointer, busy);
        for it in parked {
            if !busy.meets(it.register) {
                scratch.push(it.register);
            }
            busy |= [it.home, it.aside].into_iter().collect();
        }
        scratch.reverse();
        let selector = context.selector;
        Self {
            context,
            selector,
            pointer,
            scratch,
            busy,
            distance: None,
            ends: None,
            written: Vec::new(),
            code: Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<Asm> {
        self.code
    }

    pub fn reserve(&mut self) -> Result<Register, GiveUp> {
        self.scratch.pop().ok_or(GiveUp::NoFreeRegister)
    }

    /// Lends a register to `write`.
    fn with_scratch(&mut self, write: impl FnOnce(&mut Self, Register) -> Result<(), GiveUp>) -> Result<(), GiveUp> {
        let register = self.reserve()?;
        write(self, register)?;
        self.scratch.push(register);
        Ok(())
    }

    /// Keeps what `write` adds only if it succeeds.
    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Result<(), GiveUp>) -> Result<(), GiveUp> {
        let (length, tests, scratch) = (self.code.len(), self.written.len(), self.scratch.clone());
        let result = write(self);
        if result.is_err() {
            self.code.truncate(length);
            self.written.truncate(tests);
            self.scratch = scratch;
        }
        result
    }

    /// Puts `factor` times the counter's `unit` into `register`. It leaves if that could be negative or overflow.
    pub fn round(&mut self, register: Register, unit: Sum, factor: i64, shape: Shape) -> Result<(), GiveUp> {
        let bits = (shape.bits - 1 - factor.ilog2() as u16).min(31);
        self.sum(register, &unit)?;
        self.leave_unless_fits(register, bits)?;
        self.sum(register, &Sum::default().plus(factor, &unit))
    }

    /// Works out the distance, and leaves for the original loop unless more than `reserved` of it is left.
    pub fn measure(&mut self, exit: &ExitTest, register: Register, reserved: &Arg) -> Result<(), GiveUp> {
        let shape = exit.shape;
        let mut limit = exit.limit.clone();
        if exit.extends_limit {
            // Any extension of a number that is not negative gives the same.
            let narrow = Shape::general(32);
            self.load(narrow, register, &limit)?;
            self.test(&Test::AtLeast { value: register.into(), shape: narrow, signed: true, least: 0 })?;
            limit = register.into();
        }
        if self.subtract_ends(exit, register, limit.clone()).is_err() {
            // The instruction cannot hold the limit, or cannot have its result where the limit is.
            let in_place = self.attempt(|writer| {
                writer.load(shape, register, &limit)?;
                writer.subtract_ends(exit, register, register.into())
            });
            if in_place.is_err() {
                let second = self.reserve()?;
                self.load(shape, second, &limit)?;
                self.subtract_ends(exit, register, second.into())?;
                self.scratch.push(second);
            }
        }
        if let Some((_, signed)) = exit.relation.side() {
            // The counter may start beyond its limit.
            self.leave_if(Relation::LessOrEqual { signed });
        }
        self.code.extend(self.selector.subtract_and_compare(shape, register, &register.into(), reserved)?);
        self.leave_if(Relation::LessOrEqual { signed: false });
        if let Arg::Immediate(reserved) = *reserved {
            self.distance = Some(Distance { register, step: exit.counter.step.abs(), reserved });
        }
        Ok(())
    }

    /// Gives the distance's register to the tests, which then work from the counter and the limit.
    pub fn release_distance(&mut self, exit: &ExitTest) -> Result<(), GiveUp> {
        let distance = self.distance.ok_or(GiveUp::NotCounted)?;
        if exit.shape.bits != self.pointer.bits || exit.extends_limit {
            return Err(GiveUp::NoFreeRegister);
        }
        self.leave_unless_fits(distance.register, self.pointer.bits - 1)?;
        self.scratch.push(distance.register);
        self.ends = Some(exit.ends(exit.limit.clone()));
        Ok(())
    }

    /// Subtracts the whole distance from `register`, which may wrap.
    fn subtract_distance(&mut self, register: Register, (far, near): &(Arg, Arg)) -> Result<(), GiveUp> {
        self.with_operand(near, |writer, near| writer.apply(Opcode::Add, register, near))?;
        self.with_operand(far, |writer, far| writer.apply(Opcode::Sub, register, far))
    }

    fn leave_if_below_distance(&mut self, register: Register, distance: Distance) -> Result<(), GiveUp> {
        let Some(ends) = self.ends.clone() else { return self.leave_if_below(register, &distance.register.into()) };
        // Dropping the top bit can only fail the test, and then the difference has a sign.
        self.shift(register, 1)?;
        self.shift(register, -1)?;
        self.subtract_distance(register, &ends)?;
        self.add_number(register, distance.reserved)?;
        self.test(&Test::AtLeast { value: register.into(), shape: self.pointer, signed: true, least: 0 })
    }

    fn subtract_ends(&mut self, exit: &ExitTest, register: Register, limit: Arg) -> Result<(), GiveUp> {
        let (far, near) = exit.ends(limit);
        self.code.extend(self.selector.subtract_and_compare(exit.shape, register, &far, &near)?);
        Ok(())
    }

    /// Adds all of the tests, or none.
    pub fn add(&mut self, tests: &[Test]) -> Result<(), GiveUp> {
        self.attempt(|writer| {
            for test in tests {
                if !writer.written.contains(test) {
                    writer.test(test)?;
                    writer.written.push(test.clone());
                }
            }
            Ok(())
        })
    }

    fn test(&mut self, test: &Test) -> Result<(), GiveUp> {
        match *test {
            Test::Outside { ref value, ref range, ref growth } => self.outside(value, range, growth),
            Test::Fits { ref value, bits } => self.with_scratch(|writer, register| {
                writer.sum(register, value)?;
                writer.leave_unless_fits(register, bits)
            }),
            Test::Zero(ref value) => self.with_scratch(|writer, register| {
                writer.sum(register, value)?;
                writer.leave_unless_fits(register, 0)
            }),
            Test::AtLeast { value: Arg::Register(register), shape, signed, least } => {
                self.code.push(self.selector.compare(shape, register, least)?);
                self.leave_if(Relation::Less { signed });
                Ok(())
            }
            Test::AtLeast { ref value, shape, signed, least } => self.with_scratch(|writer, register| {
                writer.load(shape, register, value)?;
                writer.test(&Test::AtLeast { value: register.into(), shape, signed, least })
            }),
            Test::Invertible { ref value, shape } => self.invertible(value, shape),
        }
    }

    fn leave_if(&mut self, relation: Relation) {
        self.code.push(self.selector.branch(relation, REMAINDER));
    }

    /// It spoils `register`.
    fn leave_unless_fits(&mut self, register: Register, bits: u16) -> Result<(), GiveUp> {
        self.shift(register, -i64::from(bits))?;
        self.code.push(self.selector.compare(self.pointer, register, 0)?);
        self.leave_if(Relation::NotEqual);
        Ok(())
    }

    /// Subtracts `amount` from `register`, and leaves if that borrows.
    fn leave_if_below(&mut self, register: Register, amount: &Arg) -> Result<(), GiveUp> {
        if *amount == Arg::Immediate(0) {
            return Ok(());
        }
        self.with_operand(amount, |writer, amount| {
            writer.code.extend(writer.selector.subtract_and_compare(
                writer.pointer,
                register,
                &register.into(),
                amount,
            )?);
            Ok(())
        })?;
        self.leave_if(BELOW);
        Ok(())
    }

    /// All is unsigned, so a value below the range counts as one far above it.
    fn outside(&mut self, value: &Sum, range: &Range<i64>, growth: &Sum) -> Result<(), GiveUp> {
        let (above, width) = (value.clone().offset(-range.start), range.end - range.start);
        if growth.as_number() == Some(0) {
            return self.with_scratch(|writer, register| {
                writer.sum(register, &above)?;
                writer.leave_if_below(register, &width.into())
            });
        }
        let distance = self.distance.ok_or(GiveUp::NotCounted)?;
        let Some(bytes) = growth.as_number() else { return self.outside_product(&above, width, growth, distance) };

        // The range grows by `bytes / step` for each unit of distance. The value is divided by that, rounded up to a
        // power of two, since multiplying the distance could overflow.
        let step = distance.step;
        let (power, is_exact) = if bytes >= step {
            let power = ((bytes + step - 1) / step).unsigned_abs().next_power_of_two().ilog2();
            (i64::from(power), step << power == bytes)
        } else {
            let power = (step / bytes).ilog2();
            (-i64::from(power), bytes << power == step)
        };
        if !is_exact && self.attempt(|writer| writer.outside_product(&above, width, growth, distance)).is_ok() {
            return Ok(());
        }
        // The last iteration starts at most `register + reserved − 1 − step` from the first.
        let reserved_growth = ((distance.reserved - 1 - step) * bytes + step - 1).div_euclid(step);
        self.with_scratch(|writer, register| {
            writer.sum(register, &above)?;
            writer.leave_if_below(register, &(width + reserved_growth).max(0).into())?;
            writer.shift(register, -power)?;
            writer.leave_if_below_distance(register, distance)
        })
    }

    /// For any growth, which is multiplied by the number of iterations.
    fn outside_product(&mut self, above: &Sum, width: i64, growth: &Sum, distance: Distance) -> Result<(), GiveUp> {
        let growth_bits = match growth.as_number() {
            Some(bytes) => bytes.ilog2() as u16 + 1,
            None => stride_bits(self.pointer),
        };
        if growth.as_number().is_none() {
            self.add(&[Test::Fits { value: growth.clone(), bits: growth_bits }])?;
        }
        let (extent, other) = (self.reserve()?, self.reserve()?);
        if let Some((far, near)) = self.ends.clone() {
            self.load(self.pointer, extent, &(-1).into())?;
            self.subtract_distance(extent, &(near, far))?;
        } else {
            self.load(self.pointer, extent, &distance.register.into())?;
            self.add_number(extent, distance.reserved - 1)?;
        }
        self.shift(extent, -i64::from(distance.step.ilog2()))?;
        self.load(self.pointer, other, &extent.into())?;
        self.leave_unless_fits(other, self.pointer.bits - growth_bits)?;
        self.sum(other, growth)?;
        self.apply(Opcode::Mul, extent, &other.into())?;
        self.sum(other, above)?;
        self.leave_if_below(other, &width.into())?;
        self.leave_if_below(other, &extent.into())?;
        self.scratch.extend([other, extent]);
        Ok(())
    }

    fn invertible(&mut self, value: &Arg, shape: Shape) -> Result<(), GiveUp> {
        if shape.scalable || !matches!(shape.element, 32 | 64) {
            return Err(GiveUp::Unsuitable);
        }
        let mut spare = dead_at_start(self.context, Shape { bits: shape.bits.max(128), ..shape }, self.busy);
        let register = match value.register() {
            Some(register) => register,
            None => {
                let register = spare.pop().ok_or(GiveUp::NoFreeRegister)?;
                self.load(shape, register, value)?;
                register
            }
        };
        self.lanes_invertible(register, shape, &spare)
    }

    /// Tests the lower half of the lanes, and then the upper half in a spare register.
    fn lanes_invertible(&mut self, vector: Register, shape: Shape, spare: &[Register]) -> Result<(), GiveUp> {
        if shape.is_scalar() {
            return self.with_scratch(|writer, register| writer.lane_invertible(vector, shape, register));
        }
        let half = Shape { bits: shape.bits / 2, ..shape };
        self.lanes_invertible(vector, half, spare)?;
        let (&upper, rest) = spare.split_last().ok_or(GiveUp::NoFreeRegister)?;
        self.code.push(self.context.graph.isa.upper_half(self.selector, shape, upper, vector)?);
        self.lanes_invertible(upper, half, rest)
    }

    /// An exponent field of 0 is for denormal numbers and zero. The highest is for infinity and NaN, and the two below
    /// it have denormal reciprocals.
    fn lane_invertible(&mut self, vector: Register, shape: Shape, register: Register) -> Result<(), GiveUp> {
        let exponent_bits = if shape.element == 64 { 11 } else { 8 };
        let bits = shape.element.min(self.pointer.bits);
        // Where a double does not fit a general register, its upper word has a location of its own.
        let word = if bits < shape.element {
            Register { first: Location(vector.first.0 + 1), span: 1, ..vector }
        } else {
            vector
        };
        let lane = Shape { file: RegisterFile::Vector, bits, element: bits, ..shape };
        self.code.extend(self.selector.select(Opcode::Transfer, lane, &register.into(), &args![word])?);
        self.shift(register, i64::from(self.pointer.bits - bits) + 1)?;
        self.shift(register, exponent_bits - i64::from(self.pointer.bits))?;
        self.leave_if_below(register, &1.into())?;
        self.add_number(register, 4)?;
        self.leave_unless_fits(register, exponent_bits as u16)
    }

    /// `register = register op operand`
    fn apply(&mut self, opcode: Opcode, register: Register, operand: &Arg) -> Result<(), GiveUp> {
        self.code.extend(self.selector.select(opcode, self.pointer, &register.into(), &args![register, operand])?);
        Ok(())
    }

    /// To the left, or for a negative `count` to the right.
    fn shift(&mut self, register: Register, count: i64) -> Result<(), GiveUp> {
        let opcode = if count > 0 { Opcode::ShiftLeft } else { Opcode::ShiftRight };
        if count == 0 { Ok(()) } else { self.apply(opcode, register, &count.abs().into()) }
    }

    fn add_number(&mut self, register: Register, number: i64) -> Result<(), GiveUp> {
        if number == 0 {
            return Ok(());
        }
        let opcode = if number > 0 { Opcode::Add } else { Opcode::Sub };
        self.with_operand(&number.abs().into(), |writer, size| writer.apply(opcode, register, size))
    }

    /// Gives `write` the operand as it is or, if the instruction cannot hold it, in a register.
    fn with_operand(
        &mut self,
        operand: &Arg,
        write: impl Fn(&mut Self, &Arg) -> Result<(), GiveUp>,
    ) -> Result<(), GiveUp> {
        let is_long = matches!(*operand, Arg::Immediate(number) if i32::try_from(number).is_err());
        if !is_long && self.attempt(|writer| write(writer, operand)).is_ok() {
            return Ok(());
        }
        self.with_scratch(|writer, register| {
            writer.load(writer.pointer, register, operand)?;
            write(writer, &register.into())
        })
    }

    /// A number that no one instruction can hold is built a byte at a time.
    fn load(&mut self, shape: Shape, register: Register, value: &Arg) -> Result<(), GiveUp> {
        match (self.selector.copy(shape, register, value), value) {
            (Ok(code), _) => self.code.extend(code),
            (Err(_), &Arg::Immediate(number)) if (-255..0).contains(&number) => {
                self.load(shape, register, &0.into())?;
                self.add_number(register, number)?;
            }
            (Err(_), &Arg::Immediate(number)) if number.unsigned_abs() > 255 => {
                self.load(shape, register, &(number >> 8).into())?;
                self.shift(register, 8)?;
                self.add_number(register, number & 255)?;
            }
            (Err(cause), _) => return Err(cause.into()),
        }
        Ok(())
    }

    /// By Horner's rule on the bits of the factors, which needs no second register: `4a − b` is `(a << 2) − b`.
    fn sum(&mut self, register: Register, sum: &Sum) -> Result<(), GiveUp> {
        let mut parts = Vec::new();
        for (atom, factor) in &sum.terms {
            let set_bits = (0..i64::BITS).filter(|bit| factor.unsigned_abs() >> bit & 1 == 1);
            parts.extend(set_bits.map(|bit| (i64::from(bit), *factor < 0, atom)));
        }
        parts.sort_by_key(|&(bit, subtracts, _)| (Reverse(bit), subtracts));
        let Some(&(mut scale, subtracts, first)) = parts.first() else {
            return self.load(self.pointer, register, &sum.constant.into());
        };
        let mut constant = sum.constant;
        if !subtracts {
            self.atom(register, first)?;
            parts.remove(0);
        } else if scale == 0 {
            self.load(self.pointer, register, &std::mem::take(&mut constant).into())?;
        } else {
            self.load(self.pointer, register, &0.into())?;
        }
        for (bit, subtracts, atom) in parts {
            self.shift(register, scale - bit)?;
            scale = bit;
            let opcode = if subtracts { Opcode::Sub } else { Opcode::Add };
            match *atom {
                // Not every instruction can read the stack pointer.
                Atom::Register(own) if own.first != self.context.graph.isa.stack_pointer() => {
                    self.apply(opcode, register, &own.into())?;
                }
                _ => self.with_scratch(|writer, second| {
                    writer.atom(second, atom)?;
                    writer.apply(opcode, register, &second.into())
                })?,
            }
        }
        self.shift(register, scale)?;
        self.add_number(register, constant)
    }

    fn atom(&mut self, register: Register, atom: &Atom) -> Result<(), GiveUp> {
        match *atom {
            Atom::Register(own) => self.load(self.pointer, register, &own.into()),
            Atom::Loaded(index) => self.load(self.pointer, register, &Origin::in_memory(self.context, index)?.operand),
            Atom::Symbol(index) => {
                let memory = symbol_of(self.context, index).ok_or(GiveUp::Unsuitable)?;
                self.code.push(self.context.graph.isa.address_of(self.selector.syntax, register, &memory)?);
                Ok(())
            }
        }
    }
}
