//! What a back end says about each instruction, so that the planning need not know the ISA.

use smallvec::SmallVec;

use crate::isa::{Instruction, Place};
use crate::units::Line;

pub struct Step {
    pub line: Line,
    /// Its addresses have a symbol exactly where the back end can relocate them.
    pub instruction: Instruction,
    /// Keeps fewer than 64 bits, so what passes through it is unlikely to be a pointer.
    pub narrow: bool,
    /// The access faults unless its address is a multiple of its size.
    pub aligned: bool,
    /// Values that let it run, for whatever inputs reach these operands.
    pub wants: SmallVec<[(Place, i64); 2]>,
    /// The two integers whose order it leaves in the flags.
    pub compares: Option<Comparison>,
}

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub sides: [Side; 2],
    pub bits: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Number(i64),
    /// Times a factor.
    Place(Place, i64),
}

/// A conditional branch that may be the loop's way out.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub branch: usize,
    /// The step whose comparison it branches on.
    pub comparison: usize,
    /// Whether the loop goes on when the left side is less than, equal to, and greater than the right.
    pub stays: [bool; 3],
    pub signed: bool,
}
