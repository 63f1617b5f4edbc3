//! Integer division by an invariant, as a multiplication by its fixed-point reciprocal.
//!
//! With `m = ⌊(2⁶⁴ − 1) / d⌋`, the high half of `m × (x + 1)` is `x / d` for 32-bit unsigned numbers. With
//! `m = ⌊2⁶² / d⌋ + 1`, that of `m × 4x` is `x / d` for signed ones and `d > 0`, less one if `x` is negative. For 64 bits,
//! this is Granlund and Montgomery's method ("Division by invariant integers using multiplication", 1994).

use super::Asm;
use crate::isa::Register;

#[derive(Clone, Copy)]
pub struct Division {
    pub signed: bool,
    pub bits: u16,
    /// It holds the divisor before the loop, and keeps it.
    pub divisor: Register,
    /// The dividend and the quotient are implicit on x86.
    pub dividend: Option<Register>,
    pub quotient: Option<Register>,
    pub needs_remainder: bool,
    /// It keeps the reciprocal through the loop.
    pub reciprocal: Register,
    pub temporary: Register,
    /// Only some sequences need a third register.
    pub extra: Option<Register>,
}

pub struct DivisionCode {
    /// It computes the reciprocal, before the loop.
    pub before: Vec<Asm>,
    /// It takes the place of the division.
    pub body: Vec<Asm>,
    /// The code is right only for divisors from this one up.
    pub least_divisor: i64,
}
