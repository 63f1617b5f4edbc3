//! What a loop does: its work in each iteration, the arrays that it walks, and their size if the code shows it.
//!
//! It all starts from the trace of addresses that `dependencies` has made.
//!
//! | Question | Module |
//! |---|---|
//! | Which accesses share cache lines? | `arrays` |
//! | What steers an address that does not move steadily? | `indirect` |
//! | How large are the elements of a vector that is loaded or stored? | `element_sizes` |
//! | How many elements does an iteration handle? | `elements` |
//! | How large are the arrays? | `sizes` |
//! | Which arrays are rows of one stencil? | `stencils` |
//!
//! `body` has what those ask about the instructions.

mod arrays;
mod body;
mod element_sizes;
mod elements;
mod indirect;
mod sizes;
mod stencils;
#[cfg(test)]
mod tests;

use std::num::NonZeroU16;

use self::body::Body;
use self::sizes::Surroundings;
use super::dependencies::MemoryTrace;
use crate::kernel::Loop;
use crate::units::Name;

/// It is true on any CPU, given the length of its scalable vectors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Footprint {
    pub work: Work,
    /// Why [`Work::elements`] is `None`, if it is.
    pub uncounted: Option<Uncounted>,
    /// In the order of their first accesses.
    pub arrays: Vec<Array>,
    /// The width of the numbers that most of [`Work::flops`] are on.
    pub float_bits: Option<u16>,
    /// Indexed by [`Array::row_of`].
    pub stencils: Vec<Stencil>,
    /// A constant trip count that the code shows.
    pub trips: Option<u64>,
    /// The arrays' total size over the whole nest of loops, if the code shows it.
    pub bytes: Option<u64>,
    /// The total is at least this, even where an outer loop moves on by an unknown amount. 0 if nothing is known.
    pub least_bytes: u64,
}

/// What one iteration does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    /// The fewest elements that any array advances by, so that builds of one source loop compare. Only elements that it
    /// uses count. Without an array that advances steadily, it is the step of the counter, or the links of a list.
    pub elements: Option<f64>,
    /// Floating-point operations. A fused multiply-add is two.
    pub flops: f64,
    /// Every access counts, spills and constants too.
    pub bytes_loaded: u64,
    pub bytes_stored: u64,
}

/// Why the elements of an iteration cannot be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    /// No access moves, and no counter tells.
    NoArray,
    /// No array advances by a steady amount, and no counter tells.
    NoSteadyWalk,
    /// Whole vectors are only copied, masked or shuffled by a table, so nothing shows the size of an element.
    UnknownElementSize,
}

/// Accesses that move together and lie near each other, so that they share cache lines. Spills, constants and
/// accumulators never move, and are no array. Nor is a table so small that it stays in L1, as one indexed by a byte is.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    /// In program order.
    pub accesses: Vec<ArrayAccess>,
    pub walk: Walk,
    /// The stencil that this is one row of.
    pub row_of: Option<usize>,
    /// Set if it lies in a plane above or below the rows of a stencil.
    pub plane: Option<Plane>,
    /// Its symbol, or else its base register.
    pub name: Option<Name>,
    /// How much of it a cache must hold, if the code shows that: the part that an outer loop walks again and again, or
    /// else all that the nest touches. If it does not move steadily, the most that its index can reach.
    pub bytes: Option<u64>,
    /// Its indices pass through a vector mask of unknown value. That is how vectorised code narrows them for a table.
    pub is_masked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayAccess {
    /// Its index in the loop's body.
    pub instruction: usize,
    /// From the array's lowest access in the same iteration. It may exceed the stride.
    pub offset: i64,
    /// For a gather or a scatter, those of one lane.
    pub bytes: u64,
    /// How many separate places it touches: 1, but for a gather or a scatter.
    pub lanes: u16,
    pub loads: bool,
    pub stores: bool,
    pub non_temporal: bool,
}

/// How an array's accesses move from one iteration to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// By this many bytes, which is never 0.
    Stride(i64),
    /// By a register's value, as in a walk down a column.
    UnknownStride,
    /// Onwards by small steps that vary, as a filter's output or a ring buffer does.
    Uneven,
    /// To wherever loaded data or a hash says, as in `a[b[i]]`.
    Indexed,
    /// To an address that its own load gave, so that each access waits for the one before.
    Chase,
}

/// Rows of one array that a loop walks side by side. Each is walked again when the loop around it moves on by a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stencil {
    /// How many rows a cache must hold for all but the leading one to hit: 3 for rows `j - 1` to `j + 1`.
    pub rows: u64,
    /// The distance between rows, if it is a constant.
    pub row_bytes: Option<u64>,
}

/// Where a three-dimensional stencil reads beside the plane of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    /// Its index in [`Footprint::stencils`].
    pub stencil: usize,
    /// The bytes from the stencil's middle row, if that is a constant.
    pub distance: Option<u64>,
}

impl Footprint {
    /// `trace` is that of `source` at `vector_bits`.
    pub fn of(source: &Loop, trace: &MemoryTrace, vector_bits: Option<NonZeroU16>) -> Self {
        let Some(isa) = source.approach.isa else {
            return Self { uncounted: Some(Uncounted::NoArray), ..Self::default() };
        };
        let body = Body::new(isa, &source.body, trace, vector_bits);
        // Nothing says where the next run of a block has its data, so it walks no array.
        let mut groups = if source.is_block { Vec::new() } else { arrays::find(&body) };
        let surroundings = Surroundings::of(trace, &groups);
        let elements = if source.is_block {
            Err(Uncounted::NoArray)
        } else {
            elements::count(&body, &groups, surroundings.as_ref())
        };
        let (flops, float_bits) = body.flops();
        let mut work =
            Work { elements: elements.ok().map(|count| count as f64), flops: flops as f64, ..Work::default() };
        for stream in &trace.streams {
            let access = body.access(stream);
            let bytes = access.bytes * u64::from(access.lanes);
            work.bytes_loaded += if access.loads { bytes } else { 0 };
            work.bytes_stored += if access.stores { bytes } else { 0 };
        }

        let stencils = stencils::find(&mut groups, surroundings.as_ref());
        let mut footprint = Self { work, uncounted: elements.err(), float_bits, stencils, ..Self::default() };
        if let Some(surroundings) = &surroundings {
            surroundings.measure(&mut groups, &mut footprint);
        }
        footprint.arrays = groups.into_iter().map(|group| group.array).collect();
        footprint
    }
}
