//! A few iterations of the steady state: when each micro-op passes each stage, and what it waits for.
//!
//! The simulator records only times. This module picks typical iterations from its trace, and works out the cause of
//! each gap between a micro-op's dispatch and its issue: which input came last, or which older micro-op had the port.

#[cfg(test)]
mod tests;

use super::StallReason;
use super::simulator::{CYCLE, Millicycles, OpTiming, PortRequest, Trace, start_of};
use crate::units::{Cycles, PortSet};
use crate::uop::{Dependency, Kind, OpId, Program, ValueId};

const MOST_ITERATIONS: usize = 4;
/// Longer loops show fewer iterations, to stay near this many micro-ops and cycles.
const USUAL_OPS: usize = 128;
const USUAL_CYCLES: f64 = 64.0;
const MOST_OPS: usize = 1000;
/// The holder of a port is looked for among this many older micro-ops.
const FARTHEST_HOLDER: usize = 8192;

#[derive(Clone, Debug)]
pub struct Timeline {
    /// Per iteration, over the whole of the simulated steady state. For a block, those of the one run.
    pub cycles: Cycles,
    pub iterations: usize,
    pub ops: Vec<TimedOp>,
    /// How many micro-ops at the end of a long iteration `ops` lacks.
    pub omitted: usize,
}

/// One micro-op in one iteration. Times count from the start of the timeline.
#[derive(Clone, Debug)]
pub struct TimedOp {
    pub iteration: usize,
    pub op: OpId,
    /// It can issue in the next cycle at the earliest. For a store's write, this is the last cycle before the store
    /// retires.
    pub dispatched: Cycles,
    pub issued: Cycles,
    /// When it has its result and has left its ports.
    pub finished: Cycles,
    pub retired: Cycles,
    pub ports: PortSet,
    /// In order of time.
    pub waits: Vec<Wait>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    pub reason: WaitReason,
    pub from: Cycles,
    pub until: Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WaitReason {
    /// Dispatch stood still, for fetch or for room in a buffer.
    Dispatch(StallReason),
    /// The input that came last, from the micro-op `producer` of `distance` iterations before.
    Input { producer: OpId, value: ValueId, distance: u16 },
    /// It was in the buffer before the scheduler's queues.
    Queue,
    /// `holder` is the micro-op that had the port last. Without one, the port was free and its result bus was not.
    Port { ports: PortSet, holder: Option<OpId> },
}

impl Wait {
    pub fn cycles(&self) -> Cycles {
        self.until - self.from
    }
}

impl Timeline {
    /// `None` for a loop that takes too many cycles to simulate.
    pub fn of(program: &Program) -> Option<Self> {
        let dependencies = program.dependencies();
        let trace =
            if program.is_block { Trace::once(program, &dependencies)? } else { Trace::of(program, &dependencies)? };
        let per_iteration = program.ops.len();
        let iterations_within = |ops: usize| ops / per_iteration.max(1);
        let usual = iterations_within(USUAL_OPS).min((USUAL_CYCLES / trace.cycles.0) as usize);
        let count = usual.clamp(2, MOST_ITERATIONS).min(iterations_within(MOST_OPS).max(1));
        let shown = if program.is_block { 0..1 } else { trace.typical(count) };
        let first = shown.start * per_iteration;
        let total = shown.len() * per_iteration;
        let run = Run { program, dependencies: &dependencies, timings: &trace.timings, first };
        Some(Self {
            cycles: trace.cycles,
            iterations: shown.len(),
            ops: (first..first + total.min(MOST_OPS)).map(|position| run.timed_op(position)).collect(),
            omitted: total.saturating_sub(MOST_OPS),
        })
    }
}

/// A traced run. A *position* counts its micro-ops through all the iterations.
struct Run<'a> {
    program: &'a Program,
    dependencies: &'a [Dependency],
    timings: &'a [OpTiming],
    /// The first position that is shown.
    first: usize,
}

/// The simulator lets a micro-op issue in the cycle of its dispatch. The timeline draws dispatch a cycle earlier.
fn shown_dispatch(timing: &OpTiming) -> Millicycles {
    timing.dispatched - CYCLE
}

fn stalled_since(timing: &OpTiming) -> Millicycles {
    shown_dispatch(timing) - start_of(timing.stalls.iter().map(|&(_, cycles)| cycles).sum())
}

impl Run<'_> {
    /// A time of the run, counted from the start of the timeline.
    fn time(&self, time: Millicycles) -> Cycles {
        Cycles::from_ticks(time - stalled_since(&self.timings[self.first]))
    }

    fn op_at(&self, position: usize) -> OpId {
        OpId::new(position % self.program.ops.len())
    }

    fn timed_op(&self, position: usize) -> TimedOp {
        let op = self.op_at(position);
        let timing = &self.timings[position];
        let left_ports = timing.reserved.iter().map(|&(_, cycle)| start_of(cycle + 1));
        let timed = TimedOp {
            iteration: (position - self.first) / self.program.ops.len(),
            op,
            dispatched: self.time(shown_dispatch(timing)),
            issued: self.time(timing.issued),
            finished: self.time(left_ports.fold(timing.finished, Millicycles::max)),
            retired: self.time(timing.retired),
            ports: timing.reserved.iter().map(|&(port, _)| port).collect(),
            waits: Vec::new(),
        };
        match self.program.ops[op].kind {
            Kind::Fused => TimedOp { op, ports: PortSet::default(), ..self.timed_op(position - 1) },
            Kind::StoreCommit => self.cache_write(position, timed),
            _ => TimedOp { waits: self.waits(position), ..timed },
        }
    }

    /// Adds a wait unless it is empty. One that goes on from the last for the same reason lengthens that.
    fn add_wait(&self, waits: &mut Vec<Wait>, reason: WaitReason, from: Millicycles, until: Millicycles) {
        if until <= from {
            return;
        }
        let wait = Wait { reason, from: self.time(from), until: self.time(until) };
        match waits.last_mut() {
            Some(last) if last.reason == reason && last.until == wait.from => last.until = wait.until,
            _ => waits.push(wait),
        }
    }

    /// A store's write to the cache starts its life when the store retires, and waits only for the write before.
    fn cache_write(&self, position: usize, mut timed: TimedOp) -> TimedOp {
        let timing = &self.timings[position];
        let ops = &self.program.ops;
        let holder = (0..position).rev().map(|older| self.op_at(older)).find(|&op| ops[op].kind == Kind::StoreCommit);
        timed.ports = ops[timed.op].possible_ports();
        timed.dispatched = self.time(timing.ready - CYCLE);
        timed.finished = timed.retired;
        self.add_wait(&mut timed.waits, WaitReason::Port { ports: timed.ports, holder }, timing.ready, timing.issued);
        timed
    }

    fn waits(&self, position: usize) -> Vec<Wait> {
        let timing = &self.timings[position];
        let last_input = self.last_input(position);
        let mut waits = Vec::new();

        // Before dispatch. An in-order core waits here for inputs and ports too.
        let mut now = stalled_since(timing);
        for &(stall, cycles) in &timing.stalls {
            let detail = match stall {
                StallReason::Input => self.last_input(self.last_to_be_ready(position)),
                StallReason::Port => {
                    let delayed = timing.requests.iter().rfind(|request| request.start > request.earliest);
                    delayed.map(|request| self.busy_port(position, request))
                }
                _ => None,
            };
            self.add_wait(&mut waits, detail.unwrap_or(WaitReason::Dispatch(stall)), now, now + start_of(cycles));
            now += start_of(cycles);
        }

        // After dispatch.
        now = timing.dispatched;
        if let Some(input) = last_input {
            self.add_wait(&mut waits, input, now, timing.ready);
        }
        now = now.max(timing.ready);
        for request in &timing.requests {
            self.add_wait(&mut waits, WaitReason::Queue, now, start_of(request.earliest));
            now = now.max(start_of(request.earliest));
            if start_of(request.start) > now {
                self.add_wait(&mut waits, self.busy_port(position, request), now, start_of(request.start));
                now = start_of(request.start);
            }
        }
        waits
    }

    /// An in-order core holds an instruction at its first micro-op, whichever of them lacks an input. This is that one.
    fn last_to_be_ready(&self, first: usize) -> usize {
        let instruction = |position: usize| self.program.ops[self.op_at(position)].instruction;
        let iteration_end = first - self.op_at(first).index() + self.program.ops.len();
        let own = (first..iteration_end).take_while(|&position| instruction(position) == instruction(first));
        let at_issue = own.filter(|&position| self.timings[position].ready < self.timings[first].dispatched + CYCLE);
        at_issue.min_by_key(|&position| -self.timings[position].ready).unwrap_or(first)
    }

    /// Names the older micro-op that had one of the requested ports in the cycle before the request was met.
    fn busy_port(&self, position: usize, request: &PortRequest) -> WaitReason {
        let had_it = |older: &OpTiming| {
            older.reserved.iter().any(|&(port, cycle)| request.ports.contains(port) && cycle + 1 == request.start)
        };
        let holder = (0..position).rev().take(FARTHEST_HOLDER).find(|&older| had_it(&self.timings[older]));
        WaitReason::Port { ports: request.ports, holder: holder.map(|older| self.op_at(older)) }
    }

    fn last_input(&self, position: usize) -> Option<WaitReason> {
        let op = self.op_at(position);
        let iteration_start = position - op.index();
        let arrival = |edge: &Dependency| {
            let ops_back = usize::from(edge.distance) * self.program.ops.len();
            let producer = (iteration_start + edge.from.index()).checked_sub(ops_back)?;
            Some(self.timings[producer].finished + Millicycles::from(edge.latency.ticks()))
        };
        let edges = &self.dependencies[self.dependencies.partition_point(|edge| edge.to < op)..];
        let last = edges.iter().take_while(|edge| edge.to == op).max_by_key(|edge| arrival(edge))?;
        Some(WaitReason::Input { producer: last.from, value: last.value, distance: last.distance })
    }
}
