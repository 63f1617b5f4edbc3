//! What an in-order core's rules of issue mean for each instruction of a loop.

use super::{CYCLE, cycle_of};
use crate::units::{PortSet, named_ports};
use crate::uop::{MicroOp, Program};

pub struct IssueRules {
    /// By instruction.
    pub instructions: Vec<Issuing>,
    conflicts: Vec<Conflict>,
}

/// Once `count` older instructions have issued in a cycle, the cycle `distance` later is closed to the younger ones.
#[derive(Clone, Copy)]
struct Conflict {
    count: usize,
    distance: usize,
}

/// How one instruction issues. A conflict is the bit of its position among the model's.
#[derive(Clone, Copy, Default)]
pub struct Issuing {
    /// The cycles after its first for which it stays in the issue stage.
    pub extra_cycles: usize,
    /// The conflicts in which it is the older instruction, and those in which it is the younger.
    pub as_older: u64,
    pub as_younger: u64,
}

impl IssueRules {
    /// `None` for a core that issues out of order.
    pub fn of(program: &Program) -> Option<Self> {
        let core = &*program.core;
        if !core.in_order {
            return None;
        }
        let mut instructions = vec![Issuing::default(); program.instruction_count];
        let blocking = named_ports(&program.ports, &core.blocking_ports);
        for ops in program.ops.chunk_by(|a, b| a.instruction == b.instruction) {
            instructions[ops[0].instruction.index()].extra_cycles = extra_cycles(ops, blocking);
        }
        let mut conflicts = Vec::new();
        for (position, conflict) in core.conflicts().enumerate() {
            let older = core.groups.members(conflict.older.as_deref());
            let younger = core.groups.members(conflict.younger.as_deref());
            for (issuing, &groups) in instructions.iter_mut().zip(&program.groups) {
                issuing.as_older |= u64::from(older.include(groups)) << position;
                issuing.as_younger |= u64::from(younger.include(groups)) << position;
            }
            conflicts.push(Conflict {
                count: conflict.count.map_or(1, |count| count.get().into()),
                distance: conflict.distance.into(),
            });
        }
        Some(Self { instructions, conflicts })
    }
}

/// An instruction stays in the issue stage for as long as its longest use of a blocking port.
fn extra_cycles(ops: &[MicroOp], blocking: PortSet) -> usize {
    let uses = ops.iter().flat_map(|op| &op.ports).filter(|used| used.ports.overlaps(blocking));
    let longest = uses.map(|used| i64::from(used.cycles.ticks())).max().unwrap_or(0);
    cycle_of((longest - CYCLE).max(0))
}

/// The coming cycles that older instructions have closed to some younger ones.
pub struct ClosedCycles {
    /// A cycle, with the conflicts that close it. It is a ring whose length is a power of two.
    ring: Vec<(usize, u64)>,
    /// By conflict, the last cycle in which older instructions issued, and how many did.
    counts: Vec<(usize, usize)>,
}

impl ClosedCycles {
    pub fn new(rules: Option<&IssueRules>) -> Self {
        let Some(rules) = rules else { return Self { ring: Vec::new(), counts: Vec::new() } };
        let farthest = rules.conflicts.iter().map(|conflict| conflict.distance).max().unwrap_or(0);
        Self { ring: vec![(0, 0); (farthest + 1).next_power_of_two()], counts: vec![(0, 0); rules.conflicts.len()] }
    }

    pub fn clear(&mut self) {
        self.ring.fill((0, 0));
        self.counts.fill((0, 0));
    }

    /// Notes an instruction whose last cycle in the issue stage is `cycle`.
    #[inline]
    pub fn add(&mut self, rules: &IssueRules, older: Issuing, cycle: usize) {
        let mut remaining = older.as_older;
        while remaining != 0 {
            let position = remaining.trailing_zeros() as usize;
            remaining &= remaining - 1;
            let (last_cycle, earlier) = self.counts[position];
            let count = if last_cycle == cycle { earlier + 1 } else { 1 };
            self.counts[position] = (cycle, count);
            let conflict = rules.conflicts[position];
            if count >= conflict.count {
                self.close(cycle + conflict.distance, position);
            }
        }
    }

    fn close(&mut self, cycle: usize, conflict: usize) {
        let place = cycle & (self.ring.len() - 1);
        if self.ring[place].0 != cycle {
            self.ring[place] = (cycle, 0);
        }
        self.ring[place].1 |= 1 << conflict;
    }

    #[inline]
    pub fn is_closed_to(&self, younger: Issuing, cycle: usize) -> bool {
        let (closed, conflicts) = self.ring[cycle & (self.ring.len() - 1)];
        closed == cycle && conflicts & younger.as_younger != 0
    }
}
