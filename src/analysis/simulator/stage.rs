//! The parts of the pipeline that work in program order.

use super::{CYCLE, Millicycles, start_of};

/// Dispatch or retirement, which passes so many slots a cycle.
pub struct Stage {
    /// Thousandths of a slot per cycle, since a model's width need not be whole.
    width: i64,
    cycle: usize,
    /// The thousandths of a slot that have passed in this cycle. What exceeds the width spills into the next.
    used: i64,
}

impl Stage {
    pub fn new(width: i64) -> Self {
        Self { width, cycle: 0, used: 0 }
    }

    /// Stands still until the first cycle that starts at or after `time`, and says how many cycles that took.
    pub fn wait_until(&mut self, time: Millicycles) -> usize {
        if time <= self.time() {
            return 0;
        }
        let cycle = (time + CYCLE - 1) as usize / CYCLE as usize;
        let waited = cycle - self.cycle;
        self.cycle = cycle;
        self.used = 0;
        waited
    }

    /// Moves on to the cycle in which the next slot passes.
    pub fn next_slot(&mut self) {
        while self.used >= self.width {
            self.cycle += 1;
            self.used -= self.width;
        }
    }

    pub fn pass(&mut self, slots: u16) {
        self.used += 1000 * i64::from(slots);
    }

    pub fn cycle(&self) -> usize {
        self.cycle
    }

    /// The start of the current cycle.
    pub fn time(&self) -> Millicycles {
        start_of(self.cycle)
    }
}

/// A buffer whose entries are taken and freed in program order, such as the reorder buffer.
///
/// In a buffer of n entries, a micro-op gets the entry of the micro-op n before it. So all that needs keeping is a ring
/// of the times at which the last n entries are freed.
pub struct Buffer {
    freed: Vec<Millicycles>,
    oldest: usize,
}

impl Buffer {
    pub fn new(size: usize) -> Self {
        Self { freed: vec![0; size.max(1)], oldest: 0 }
    }

    /// When there is room for `count` more entries.
    pub fn time_of_room(&self, count: usize) -> Millicycles {
        if count <= 1 {
            return self.freed[self.oldest];
        }
        let last = self.oldest + count.min(self.freed.len()) - 1;
        self.freed[last % self.freed.len()]
    }

    /// Takes the next entry, and frees it at `time`.
    pub fn occupy_until(&mut self, time: Millicycles) {
        self.freed[self.oldest] = time;
        self.oldest += 1;
        if self.oldest == self.freed.len() {
            self.oldest = 0;
        }
    }
}
