//! Reduces conditions to a few kinds of test on numbers that are known when the loop starts.
//!
//! Two accesses of 8 bytes, at `a` and `b`, share a byte if `b − a` is from −7 to 7. If `a` moves up by 8 in each
//! iteration, the upper end of that range grows by as much. If `b` does, the lower end falls, which is the same test on
//! `a − b`. So each question about memory becomes whether a difference lies outside a range that may grow.

use std::ops::{Range, RangeInclusive};

use super::Condition;
use super::origin::{Origin, unchanged};
use super::values::{Atom, Sum, Value, Values};
use crate::advice::conditions::GiveUp;
use crate::advice::context::Context;
use crate::advice::graph::Edge;
use crate::isa::{Arg, Shape};

/// A guard with more tests than this costs more than most loops gain.
const MAX_TESTS: usize = 24;
/// A number is small if it has no more bits than this.
const SMALL_BITS: u16 = 31;

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// `value` is not in `range`, whose end moves up by `growth` in each iteration after the first.
    Outside {
        value: Sum,
        range: Range<i64>,
        growth: Sum,
    },
    /// `value`, taken as unsigned, has at most so many bits.
    Fits {
        value: Sum,
        bits: u16,
    },
    Zero(Sum),
    AtLeast {
        value: Arg,
        shape: Shape,
        signed: bool,
        least: i64,
    },
    Invertible {
        value: Arg,
        shape: Shape,
    },
}

/// The tests for some conditions, and for all that those tests rely on in turn.
pub struct Tests<'a> {
    context: &'a Context<'a>,
    values: &'a Values<'a>,
    tests: Vec<Test>,
    /// The sums that are tested to stay small, and the loads that are tested to stay the same.
    small: Vec<Sum>,
    loads: Vec<usize>,
}

/// A stride that a register holds must fit this many bits, so that its product with a count cannot overflow.
pub fn stride_bits(pointer: Shape) -> u16 {
    pointer.bits / 2 - 1
}

impl<'a> Tests<'a> {
    pub fn of(context: &'a Context<'a>, values: &'a Values<'a>, all: &[&Condition]) -> Result<Vec<Test>, GiveUp> {
        context.expect_straight()?;
        let mut tests = Self { context, values, tests: Vec::new(), small: Vec::new(), loads: Vec::new() };
        for condition in all {
            tests.add(condition)?;
        }
        Ok(tests.tests)
    }

    fn add(&mut self, condition: &Condition) -> Result<(), GiveUp> {
        match *condition {
            Condition::Apart { first, second, ref lags } => self.apart(first, second, lags),
            Condition::Undisturbed { kept, other } => self.apart(other, kept, &(-1..=0)),
            Condition::SameAddress { load, store } => self.same_address(load, store),
            Condition::NoWrap(counter) => {
                let start = Sum::of_register(self.context.graph.isa, counter.register).ok_or(GiveUp::Unsuitable)?;
                self.stays_small(&start)?;
                self.stays_small(&start.offset(counter.step))
            }
            Condition::AtLeast { divisor, shape, signed, least } => {
                let value = self.invariant(&divisor, shape)?;
                self.push(Test::AtLeast { value, shape, signed, least })
            }
            Condition::Invertible { divisor, shape } => {
                let value = self.invariant(&divisor, shape)?;
                self.push(Test::Invertible { value, shape })
            }
            Condition::Assumed(_) => Err(GiveUp::Unsuitable),
        }
    }

    fn push(&mut self, test: Test) -> Result<(), GiveUp> {
        if !self.tests.contains(&test) {
            self.tests.push(test);
        }
        if self.tests.len() > MAX_TESTS { Err(GiveUp::TooLong) } else { Ok(()) }
    }

    /// Where a guard finds the invariant on `edge`. The rewrite reads it before the loop too, and tests only that.
    fn invariant(&self, edge: &Edge, shape: Shape) -> Result<Arg, GiveUp> {
        let origin = Origin::of(self.context, edge)?;
        if origin.counter.is_some() || origin.bits < shape.bits {
            return Err(GiveUp::NotInvariant);
        }
        Ok(origin.operand)
    }

    fn touched(&self, index: usize) -> Result<Vec<Value>, GiveUp> {
        self.values.touched(index).ok_or(GiveUp::Stride)
    }

    /// The stride of `value`. This adds the tests that make both of them exact.
    fn follow(&mut self, value: &Value) -> Result<Sum, GiveUp> {
        let stride = self.values.stride(&value.least).ok_or(GiveUp::Stride)?;
        for sum in value.small.iter().chain(&stride.small) {
            self.stays_small(sum)?;
        }
        for (atom, _) in value.least.terms.iter().chain(&stride.least.terms) {
            if let Atom::Loaded(load) = *atom
                && !self.loads.contains(&load)
            {
                self.loads.push(load);
                for condition in unchanged(self.context.graph, load) {
                    self.add(&condition)?;
                }
            }
        }
        Ok(stride.least)
    }

    fn stays_small(&mut self, sum: &Sum) -> Result<(), GiveUp> {
        let end = 1 << SMALL_BITS;
        if let Some(number) = sum.as_number() {
            return if (0..end).contains(&number) { Ok(()) } else { Err(GiveUp::Stride) };
        }
        if self.small.contains(sum) {
            return Ok(());
        }
        self.small.push(sum.clone());
        self.push(Test::Fits { value: sum.clone(), bits: SMALL_BITS })?;
        let stride = self.follow(&Value { least: sum.clone(), ..Value::default() })?;
        let (up, down) = self.directions(&stride)?;
        // What is left to each end must outlast the loop.
        for (room, growth) in [(Sum::number(end - 1).minus(sum), up), (sum.clone(), down)] {
            if growth != Sum::default() {
                self.push(Test::Outside { value: room, range: 0..0, growth })?;
            }
        }
        Ok(())
    }

    /// How far a stride goes up and how far down. One that is not a number is tested to go up.
    fn directions(&mut self, stride: &Sum) -> Result<(Sum, Sum), GiveUp> {
        if let Some(bytes) = stride.as_number() {
            return Ok((Sum::number(bytes.max(0)), Sum::number((-bytes).max(0))));
        }
        self.push(Test::Fits { value: stride.clone(), bits: stride_bits(self.context.graph.isa.pointer()) })?;
        Ok((stride.clone(), Sum::default()))
    }

    fn apart(&mut self, first: usize, second: usize, lags: &RangeInclusive<i64>) -> Result<(), GiveUp> {
        for a in self.touched(first)? {
            for b in self.touched(second)? {
                let (stride_a, stride_b) = (self.follow(&a)?, self.follow(&b)?);
                let difference = b.least.minus(&a.least);
                if stride_a == stride_b
                    && let Some(stride) = stride_a.as_number()
                {
                    let (one, other) = (lags.start() * stride, lags.end() * stride);
                    let range = one.min(other) - b.spread..one.max(other) + a.spread + 1;
                    self.outside(&difference, range, Sum::default())?;
                    continue;
                }
                let ((a_up, a_down), (b_up, b_down)) = (self.directions(&stride_a)?, self.directions(&stride_b)?);
                let (rising, falling) = (a_up.plus(1, &b_down), b_up.plus(1, &a_down));
                if rising != Sum::default() {
                    self.outside(&difference, -b.spread..a.spread + 1, rising)?;
                }
                if falling != Sum::default() {
                    self.outside(&a.least.minus(&b.least), -a.spread..b.spread + 1, falling)?;
                }
            }
        }
        Ok(())
    }

    /// Adds a test, or widens one on the same arrays if that leaves no gap which either would have allowed for long.
    fn outside(&mut self, value: &Sum, range: Range<i64>, growth: Sum) -> Result<(), GiveUp> {
        let range = range.start - value.constant..range.end - value.constant;
        let value = value.clone().offset(-value.constant);
        if value.terms.is_empty() {
            if range.contains(&0) {
                return Err(GiveUp::Overlap);
            }
            if range.start > 0 || growth == Sum::default() {
                return Ok(());
            }
        }
        for test in &mut self.tests {
            if let Test::Outside { value: known, range: old, growth: own } = test
                && *known == value
                && *own == growth
                && range.start.max(old.start) - range.end.min(old.end) <= growth.constant.max(0)
            {
                *old = range.start.min(old.start)..range.end.max(old.end);
                return Ok(());
            }
        }
        self.push(Test::Outside { value, range, growth })
    }

    fn same_address(&mut self, load: usize, store: usize) -> Result<(), GiveUp> {
        let (read, written) = (self.touched(load)?, self.touched(store)?);
        let ([read], [written]) = (&read[..], &written[..]) else { return Err(GiveUp::Unsuitable) };
        let stride = self.follow(read)?;
        let is_exact = |index: usize, value: &Value| {
            value.spread + 1 == i64::from(self.context.graph.instruction(index).memory[0].bytes)
        };
        if !is_exact(load, read) || !is_exact(store, written) || self.follow(written)? != stride {
            return Err(GiveUp::Stride);
        }
        let difference = read.least.clone().plus(1, &stride).minus(&written.least);
        match difference.as_number() {
            Some(0) => Ok(()),
            Some(_) => Err(GiveUp::Overlap),
            None => self.push(Test::Zero(difference)),
        }
    }
}
