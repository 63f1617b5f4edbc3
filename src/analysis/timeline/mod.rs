//! A few iterations of the steady state: when each micro-op passes each stage, and what it waits for.

#[cfg(test)]
mod tests;

use super::Hold;
use super::simulator::{CYCLE, Passage, Ticks, Trace};
use crate::units::{Cycles, PortSet};
use crate::uop::{Dependency, Kind, Program, Slot};

const MOST_ITERATIONS: usize = 4;
/// Longer loops show fewer iterations, to stay near this many micro-ops and cycles.
const USUAL_STEPS: usize = 128;
const USUAL_CYCLES: f64 = 64.0;
const MOST_STEPS: usize = 1000;
/// How far back the holder of a port is looked for.
const MOST_RIVALS: usize = 8192;

#[derive(Clone, Debug)]
pub struct Timeline {
    /// Per iteration, over the whole of the simulated steady state.
    pub cycles: Cycles,
    pub iterations: usize,
    pub steps: Vec<Step>,
    /// The micro-ops at the end of a long iteration that `steps` lacks.
    pub omitted: usize,
}

/// One micro-op in one iteration. Times count from the start of the timeline.
#[derive(Clone, Debug)]
pub struct Step {
    pub iteration: usize,
    /// An index into [`Program::ops`].
    pub op: usize,
    /// It can issue in the next cycle at the earliest. For a store's write, the last cycle before the store retires.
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
    pub cause: Cause,
    pub from: Cycles,
    pub until: Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Dispatch stood still, for fetch or for room in a buffer.
    Dispatch(Hold),
    /// The input that came last, from the micro-op `producer` of `distance` iterations before.
    Input { producer: usize, slot: Slot, distance: u16 },
    /// In the buffer before the scheduler's queues.
    Queue,
    /// `holder` is the micro-op that had the port last. Without one, the port was free and its result bus was not.
    Port { ports: PortSet, holder: Option<usize> },
}

impl Wait {
    pub fn cycles(&self) -> Cycles {
        self.until - self.from
    }
}

impl Timeline {
    /// `None` for a loop that takes too many cycles to simulate.
    pub fn of(program: &Program) -> Option<Self> {
        let (dependencies, count) = (program.dependencies(), program.ops.len());
        let trace = Trace::of(program, &dependencies)?;
        let fitting = |steps: usize| steps / count.max(1);
        let usual = fitting(USUAL_STEPS).min((USUAL_CYCLES / trace.cycles.0) as usize);
        let shown = trace.typical(usual.clamp(2, MOST_ITERATIONS).min(fitting(MOST_STEPS).max(1)));
        let (first, total) = (shown.start * count, shown.len() * count);
        let run = Run { program, dependencies: &dependencies, passages: &trace.passages, first };
        Some(Self {
            cycles: trace.cycles,
            iterations: shown.len(),
            steps: (first..first + total.min(MOST_STEPS)).map(|index| run.step(index)).collect(),
            omitted: total.saturating_sub(MOST_STEPS),
        })
    }
}

struct Run<'a> {
    program: &'a Program,
    dependencies: &'a [Dependency],
    passages: &'a [Passage],
    /// The first passage that is shown.
    first: usize,
}

/// The cycle before the first in which it may issue.
fn dispatched(passage: &Passage) -> Ticks {
    passage.dispatched - CYCLE
}

fn held_since(passage: &Passage) -> Ticks {
    dispatched(passage) - passage.holds.iter().map(|&(_, cycles)| cycles * CYCLE).sum::<Ticks>()
}

impl Run<'_> {
    fn time(&self, ticks: Ticks) -> Cycles {
        Cycles::from_ticks(ticks - held_since(&self.passages[self.first]))
    }

    fn op(&self, index: usize) -> usize {
        index % self.program.ops.len()
    }

    fn step(&self, index: usize) -> Step {
        let (op, passage) = (self.op(index), &self.passages[index]);
        let left_ports = passage.booked.iter().map(|&(_, cycle)| (cycle as Ticks + 1) * CYCLE);
        let step = Step {
            iteration: (index - self.first) / self.program.ops.len(),
            op,
            dispatched: self.time(dispatched(passage)),
            issued: self.time(passage.issued),
            finished: self.time(left_ports.fold(passage.finished, Ticks::max)),
            retired: self.time(passage.retired),
            ports: passage.booked.iter().map(|&(port, _)| port).collect(),
            waits: Vec::new(),
        };
        match self.program.ops[op].kind {
            Kind::Fused => Step { op, ports: PortSet::default(), ..self.step(index - 1) },
            Kind::StoreCommit => self.write(index, step),
            _ => Step { waits: self.waits(index), ..step },
        }
    }

    fn wait(&self, cause: Cause, from: Ticks, until: Ticks) -> Option<Wait> {
        (until > from).then(|| Wait { cause, from: self.time(from), until: self.time(until) })
    }

    /// A store's write to the cache starts its life when the store retires, and waits only for the write before.
    fn write(&self, index: usize, step: Step) -> Step {
        let (passage, ops) = (&self.passages[index], &self.program.ops);
        let ports = ops[step.op].ports.iter().fold(PortSet::default(), |all, used| all.union(used.ports));
        let holder = (0..index).rev().map(|older| self.op(older)).find(|&op| ops[op].kind == Kind::StoreCommit);
        let waits = self.wait(Cause::Port { ports, holder }, passage.ready, passage.issued).into_iter().collect();
        Step { dispatched: self.time(passage.ready - CYCLE), finished: step.retired, ports, waits, ..step }
    }

    fn waits(&self, index: usize) -> Vec<Wait> {
        let passage = &self.passages[index];
        let (input, mut waits) = (self.last_input(index), Vec::new());
        let port = |claim: usize| {
            let claim = passage.claims.get(claim)?;
            let holds = |older: &Passage| {
                older.booked.iter().any(|&(port, cycle)| claim.ports.contains(port) && cycle + 1 == claim.start)
            };
            let holder = (0..index).rev().take(MOST_RIVALS).find(|&older| holds(&self.passages[older]));
            Some(Cause::Port { ports: claim.ports, holder: holder.map(|older| self.op(older)) })
        };

        let mut now = held_since(passage);
        for &(hold, cycles) in &passage.holds {
            let cause = match hold {
                Hold::Input => input,
                Hold::Port => passage.claims.iter().rposition(|claim| claim.start > claim.earliest).and_then(port),
                _ => None,
            };
            waits.extend(self.wait(cause.unwrap_or(Cause::Dispatch(hold)), now, now + cycles * CYCLE));
            now += cycles * CYCLE;
        }

        now = passage.dispatched;
        let mut wait_until = |until: Ticks, cause: &dyn Fn() -> Option<Cause>| {
            if until > now {
                waits.extend(cause().and_then(|cause| self.wait(cause, now, until)));
                now = until;
            }
        };
        wait_until(passage.ready, &|| input);
        for (number, claim) in passage.claims.iter().enumerate() {
            wait_until(claim.earliest as Ticks * CYCLE, &|| Some(Cause::Queue));
            wait_until(claim.start as Ticks * CYCLE, &|| port(number));
        }
        waits.dedup_by(|later, earlier| {
            let continues = later.cause == earlier.cause && later.from == earlier.until;
            earlier.until = if continues { later.until } else { earlier.until };
            continues
        });
        waits
    }

    fn last_input(&self, index: usize) -> Option<Cause> {
        let op = self.op(index);
        let edges = &self.dependencies[self.dependencies.partition_point(|edge| edge.to < op)..];
        let arrival = |edge: &Dependency| {
            let producer = (index - op + edge.from).checked_sub(usize::from(edge.distance) * self.program.ops.len())?;
            Some(self.passages[producer].finished + Ticks::from(edge.latency.ticks()))
        };
        let last = edges.iter().take_while(|edge| edge.to == op).max_by_key(|edge| arrival(edge))?;
        Some(Cause::Input { producer: last.from, slot: last.slot, distance: last.distance })
    }
}
