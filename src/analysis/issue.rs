//! When each instruction of an iteration issues, and how long it holds the others up.
//!
//! An in-order core repeats one pattern, so its figures are those of a typical iteration of the steady state. There an
//! instruction's stall is the cycles by which it misses the first free slot, and any that it takes to issue beyond one.
//!
//! An out-of-order core runs a loop's loads and counters hundreds of cycles ahead of its slowest chain, so cycles from
//! its steady state would say little. Its issue cycles are those of the first iteration. Nothing waits behind an
//! instruction there until it is the oldest, so its stall is the cycles of a typical iteration in which nothing retires
//! because it is unfinished. That is also where a profiler's samples gather.
//!
//! ```text
//!                                       issue  stall
//! vmovupd     (%rdi,%rax), %ymm1            0      0
//! vfmadd231pd (%rsi,%rax), %ymm1, %ymm0     7      3     its chain takes 4 cycles an iteration
//! addq        $32, %rax                     0      0
//! ```

use super::simulator::{CYCLE, Millicycles, OpTiming};
use super::{Bounds, StallReason, Trace};
use crate::units::Port;
use crate::uop::{Kind, Program};

pub struct Issue {
    /// One for each statement of the loop's body.
    pub instructions: Vec<InstructionIssue>,
    /// One for each micro-op.
    pub ops: Vec<OpIssue>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InstructionIssue {
    /// Counted from the first of the iteration.
    pub cycle: usize,
    pub stall: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct OpIssue {
    pub cycle: usize,
    /// The one that it started on, if it needs any.
    pub port: Option<Port>,
}

impl Issue {
    /// `None` for a loop that takes too many cycles to simulate.
    pub fn of(program: &Program, bounds: &Bounds) -> Option<Self> {
        if program.ops.is_empty() {
            return None;
        }
        let dependencies = program.dependencies();
        let trace = if program.is_block {
            Trace::once(program, &dependencies)?
        } else {
            Trace::brief(program, &dependencies, bounds)?
        };
        let count = program.ops.len();
        let typical = if program.is_block { 0 } else { trace.typical(1).start * count };
        let shown = &trace.timings[if program.core.in_order { typical } else { 0 }..][..count];

        let first = shown.iter().map(OpTiming::issue_cycle).min().unwrap_or(0);
        let mut ops: Vec<OpIssue> = Vec::with_capacity(count);
        for (op, timing) in program.ops.iter().zip(shown) {
            let mut cycle = timing.issue_cycle() - first;
            if let (Kind::Fused, Some(before)) = (op.kind, ops.last()) {
                cycle = before.cycle;
            }
            ops.push(OpIssue { cycle, port: timing.reserved.first().map(|&(port, _)| port) });
        }

        let mut instructions = vec![InstructionIssue::default(); program.instruction_count];
        if program.core.in_order {
            add_issue_stalls(program, &trace.timings, typical, &mut instructions);
        } else {
            add_retirement_stalls(program, &trace.timings, typical, &mut instructions);
        }
        let mut start = 0;
        for own in program.ops.chunk_by(|a, b| a.instruction == b.instruction) {
            // Out of order, an instruction's load and its address run ahead of the operation that it is named for.
            let is_main = |kind| !program.core.in_order && matches!(kind, Kind::Execute | Kind::StoreData);
            let main = own.iter().position(|op| is_main(op.kind)).unwrap_or(0);
            instructions[own[0].instruction.index()].cycle = ops[start + main].cycle;
            start += own.len();
        }
        Some(Self { instructions, ops })
    }
}

/// The whole cycles that lie between two events.
fn idle_between(earlier: Millicycles, later: Millicycles) -> usize {
    (later / CYCLE - earlier / CYCLE - 1).max(0) as usize
}

/// `first` is the index in `timings` at which the iteration starts.
fn add_issue_stalls(program: &Program, timings: &[OpTiming], first: usize, instructions: &mut [InstructionIssue]) {
    let mut previous = program.instruction_count.saturating_sub(1);
    for (op, timing) in program.ops.iter().zip(&timings[first..]) {
        for &(reason, lost) in &timing.stalls {
            // An instruction that takes several cycles to issue is to blame for those, and not the one behind it.
            let to_blame = if reason == StallReason::Held { previous } else { op.instruction.index() };
            instructions[to_blame].stall += lost;
        }
        previous = op.instruction.index();
    }
}

fn add_retirement_stalls(program: &Program, timings: &[OpTiming], first: usize, instructions: &mut [InstructionIssue]) {
    // A store is written to the cache after it has retired.
    let retires = |position: &usize| program.ops[position % program.ops.len()].kind != Kind::StoreCommit;
    let mut last = (0..first).rfind(retires).map_or(0, |before| timings[before].retired);
    for position in (first..first + program.ops.len()).filter(retires) {
        let retired = timings[position].retired;
        instructions[program.ops[position - first].instruction.index()].stall += idle_between(last, retired);
        last = last.max(retired);
    }
}
