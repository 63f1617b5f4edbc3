//! Turns a loop into a function that runs it a given number of times, on data that we make up.
//!
//! We have only the loop's code, and not the program around it. So we must find out which of its inputs are pointers,
//! how much memory lies behind each, and which input decides when it ends. Take this loop:
//!
//! ```text
//! .L3: vmovsd (%rsi,%rax,8), %xmm0
//!      vmovsd %xmm0, (%rdi,%rax,8)
//!      inc    %rax
//!      cmp    %rdx, %rax
//!      jne    .L3
//! ```
//!
//! 1. `trace` runs a few iterations on the interpreter of `dataflow`, which gives each address as a sum of the inputs.
//!    In iteration i, the load reads `rsi + 8 rax + 8i`, the store writes `rdi + 8 rax + 8i`, and the exit test
//!    compares `rax + i + 1` with `rdx`.
//! 2. `inputs` gives each input a role. An address needs one pointer, and a pointer is never scaled, so `rsi` and
//!    `rdi` get an array each, and `rax` is an index.
//! 3. `walks` extends the addresses to any iteration. Both move by 8 bytes, so 1,536 iterations fit in the L1 cache.
//! 4. `exit` solves the exit test: the loop makes n trips if `rdx` starts at `rax + n`. Where no input does that, our
//!    own counter replaces the test.
//! 5. `layout` places the arrays in one block of memory, the arena, and fills them.
//!
//! `environment` takes these steps, which hold for any ISA. The back end in `x86` first adds what they need to know of
//! each instruction (`annotated`). At the end it writes the function: a prologue that gives each input its value, the
//! loop's own bytes, and an epilogue.
//!
//! For arrays beyond L1, `sized` takes the place of `environment`. `agreement` uses the same inputs, with varied data, to
//! compare a loop's results with those of its rewrite.
//!
//! Whatever may make the time differ from that on the user's data is reported as a [`Doubt`]. The checker is the CPU:
//! the tests run each harness, and count the iterations that it made.

mod agreement;
mod annotated;
mod environment;
mod exit;
mod in_place;
mod inputs;
mod layout;
mod sized;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod tests;
mod trace;
mod walks;
mod x86;

pub use self::agreement::{Agreement, Difference, Float, Spot, Unchecked, Verdict, compare};
pub use self::x86::link;
use super::arena::Placed;
use super::arrays::Arrays;
use super::{Doubt, Failure, FailureCause, Note};
use crate::isa::Isa;
use crate::kernel::Loop;
use crate::units::Line;

/// Where [`Harness::code`] must be mapped. Both addresses are low, so that 32-bit fields can hold them.
pub const CODE_ADDRESS: u64 = 0x1000_0000;
/// Where [`Harness::data`] must be mapped, writable.
pub const DATA_ADDRESS: u64 = 0x2000_0000;
const MAX_INSTRUCTIONS: usize = 20_000;

/// The latency of the chain that [`Runs::Reference`] has in the block's place.
pub const REFERENCE_CYCLES: u32 = 16;

/// How the runs of a block follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runs {
    BackToBack,
    /// Each starts when all before it has finished, and nothing starts until it has.
    Alone,
    /// As `Alone`, with a chain of known latency in place of the block. It shows what the waiting itself costs.
    Reference,
}

/// A function `extern "C" fn(trips: u64)` and the memory that it works on.
///
/// Each call sets up afresh, at a cost that does not depend on `trips`, waits for earlier work to finish, and goes
/// round the loop `trips` times. The caller flushes denormals. The stack pointer is the loop's to use, so a signal
/// handler needs a stack of its own.
#[derive(Clone, Debug, Default)]
pub struct Harness {
    /// The function starts at the first byte.
    pub code: Vec<u8>,
    pub data: Vec<u8>,
    /// `trips` must be from 1 to this, which is at least 8. It is small if the loop walks through memory.
    pub max_trips: u64,
    /// More than 1 where a block without a branch is repeated, to hide the branch that we add.
    pub iterations_per_trip: u64,
    /// The instructions that we add to each run of a block, to set its inputs again.
    pub added_instructions: usize,
    /// Arrays beyond L1. With them, each call goes on where the last one ended, and `max_trips` make a pass.
    pub arrays: Option<Arrays>,
    /// Why the time may not be what the user's data would give.
    pub doubts: Vec<Doubt>,
    /// What we changed or assumed.
    pub notes: Vec<Note>,
    /// The offsets in `code` of each of the loop's instructions.
    lines: Vec<(std::ops::Range<usize>, Line)>,
}

impl Harness {
    /// `bytes` is the total size of the arrays, unless they are to stay in L1.
    pub fn build(found: &Loop, isa: Isa, bytes: Option<u64>) -> Result<Self, Failure> {
        Self::check(found, isa)?;
        x86::build(found, bytes)
    }

    /// A trip is one run of the block.
    pub fn of_block(block: &Loop, isa: Isa, runs: Runs) -> Result<Self, Failure> {
        Self::check(block, isa)?;
        x86::build_block(block, runs)
    }

    fn check(found: &Loop, isa: Isa) -> Result<(), Failure> {
        if found.body.is_empty() {
            return Err(FailureCause::EmptyLoop.into());
        }
        if found.body.len() > MAX_INSTRUCTIONS {
            return Err(FailureCause::TooManyInstructions { limit: MAX_INSTRUCTIONS }.into());
        }
        match isa {
            Isa::X86 => Ok(()),
            Isa::AArch64 | Isa::Arm => Err(FailureCause::ForeignIsa(isa).into()),
        }
    }

    pub fn memory(&self) -> [Placed<'_>; 2] {
        let spare_bytes = self.arrays.as_ref().map_or(0, |arrays| arrays.arena_bytes - self.data.len());
        [
            Placed { address: CODE_ADDRESS, bytes: &self.code, is_code: true, spare_bytes: 0 },
            Placed { address: DATA_ADDRESS, bytes: &self.data, is_code: false, spare_bytes },
        ]
    }

    /// The line of the instruction at this address, if it is one of the loop's.
    pub fn line_at(&self, address: u64) -> Option<Line> {
        let offset = usize::try_from(address.checked_sub(CODE_ADDRESS)?).ok()?;
        self.lines.iter().find(|(range, _)| range.contains(&offset)).map(|&(_, line)| line)
    }
}
