//! Renames a stack of registers, as x87 has, to registers that stay where they are.
//!
//! `st(1)` means the register below the top, so it names another one after each push, pop and exchange:
//!
//! ```text
//!                     reads   writes   st(0), st(1), ... afterwards
//! fldl  (%rdi)                r7       r7 r0 r1
//! fmull (%rsi)        r7      r7       r7 r0 r1
//! faddp %st, %st(1)   r7 r0   r0       r0 r1 r2
//! ```
//!
//! Only `r0` is both read and written across iterations, so the additions form a chain and the products do not.

use smallvec::SmallVec;

use crate::isa::StackEffect;

/// At the start, `st(i)` is register `i`.
pub struct RegisterStack {
    /// The register at each depth.
    order: [u8; Self::DEPTH],
}

/// The registers that one instruction reads and writes.
#[derive(Default)]
pub struct Renamed {
    pub reads: SmallVec<[u8; 2]>,
    pub writes: SmallVec<[u8; 2]>,
}

impl RegisterStack {
    pub const DEPTH: usize = 8;

    pub fn new() -> Self {
        Self { order: std::array::from_fn(|depth| depth as u8) }
    }

    pub fn apply(&mut self, effect: &StackEffect) -> Renamed {
        let named = |mask: u8| (0..Self::DEPTH).filter(move |depth| mask >> depth & 1 == 1).map(|it| self.order[it]);
        let mut renamed = Renamed { reads: named(effect.reads).collect(), writes: named(effect.writes).collect() };
        self.order.swap(0, effect.exchanges.into());
        self.order.rotate_left(i32::from(effect.pops).rem_euclid(Self::DEPTH as i32) as usize);
        if effect.pushes_result {
            renamed.writes.push(self.order[0]);
        }
        renamed
    }

    /// The register at each depth. After a whole iteration, these hold what the next one finds in registers 0 to 7.
    pub fn order(&self) -> [u8; Self::DEPTH] {
        self.order
    }
}
