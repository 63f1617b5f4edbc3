//! A quick estimate of how fast a loop's instructions would issue in another order.
//!
//! A search tries some hundred thousand orders, which is too many to lower and simulate. This follows the in-order
//! issue stage (`pipeline/in_order.rs`) with whole instructions in place of micro-ops, and without buffers. An
//! instruction waits for the latest run of each of its producers, wherever the order has put them, so the estimate
//! holds as well for an order in which iterations overlap. A core that issues out of order is treated as if it did not.

use super::issue_rules::{ClosedCycles, IssueRules, Issuing};
use super::{CYCLE, Millicycles};
use crate::units::{Cycles, PortSet};
use crate::uop::{Kind, Program};

/// This many instructions bring the issue stage into its steady state.
const WARM_UP: usize = 24;
/// A run starts this late, so that a producer which has not run yet holds nothing up.
const START: i32 = 1 << 12;

#[derive(Clone, Default)]
struct Demands {
    slots: i32,
    issuing: Issuing,
    /// It needs one port of each set, for so many cycles.
    ports: Vec<(PortSet, i32)>,
    /// Its producers, each with the cycles from that one's issue to its own.
    waits: Vec<(usize, i32)>,
}

pub struct Estimator {
    instructions: Vec<Demands>,
    rules: Option<IssueRules>,
    width: i32,

    /// The cycle of the latest instruction, and the slots that are taken in it.
    cycle: i32,
    slots_taken: i32,
    /// The cycle in which each instruction last issued, and that from which each port is free.
    issued: Vec<i32>,
    free_from: Vec<i32>,
    closed_cycles: ClosedCycles,
}

impl Estimator {
    pub fn new(program: &Program) -> Self {
        let rules = IssueRules::of(program);
        let mut instructions = vec![Demands::default(); program.instruction_count];
        let ticks = |cycles: Cycles| Millicycles::from(cycles.ticks());
        let dependencies = program.dependencies();

        // When each micro-op starts, counted from the issue of its instruction.
        let mut starts: Vec<Option<Millicycles>> = vec![None; program.ops.len()];
        let finish =
            |starts: &[Option<Millicycles>], op: usize| starts[op].unwrap_or(0) + ticks(program.ops[op].latency);
        let mut outer = Vec::new();
        for edge in &dependencies {
            let (from, to) = (&program.ops[edge.from], &program.ops[edge.to]);
            let delay = ticks(edge.latency - to.latency);
            if edge.distance == 0 && from.instruction == to.instruction {
                let ready = (finish(&starts, edge.from.index()) + delay).max(0);
                starts[edge.to.index()] = starts[edge.to.index()].max(Some(ready));
            } else if edge.distance <= 1 {
                outer.push((edge, delay));
            }
        }
        for (edge, delay) in outer {
            let wait = finish(&starts, edge.from.index()) + delay - starts[edge.to.index()].unwrap_or(0);
            let producer = program.ops[edge.from].instruction.index();
            instructions[program.ops[edge.to].instruction.index()].wait_for(producer, (wait / CYCLE) as i32);
        }

        for (op, start) in program.ops.iter().zip(starts) {
            let demands = &mut instructions[op.instruction.index()];
            demands.slots += i32::from(op.dispatch_slots);
            // The later stages of an instruction do not hold up an in-order core.
            if op.kind == Kind::StoreCommit || start.is_some() && rules.is_some() {
                continue;
            }
            let uses = op.ports.iter().map(|used| (used.ports, used.cycles.0.round() as i32));
            demands.ports.extend(uses.filter(|&(ports, cycles)| cycles > 0 && !ports.is_empty()));
        }
        if let Some(rules) = &rules {
            for (demands, &issuing) in instructions.iter_mut().zip(&rules.instructions) {
                demands.issuing = issuing;
            }
        }
        Self {
            issued: vec![0; instructions.len()],
            free_from: vec![0; program.ports.len()],
            closed_cycles: ClosedCycles::new(rules.as_ref()),
            width: program.core.dispatch_width.map_or(1, |width| width.round().max(1.0) as i32),
            cycle: START,
            slots_taken: 0,
            instructions,
            rules,
        }
    }

    /// The instructions that `user` waits for, each with the cycles from that one's issue to its own.
    pub fn waits(&self, user: usize) -> &[(usize, i32)] {
        &self.instructions[user].waits
    }

    /// Makes `user` wait for each of `producers` as long as it does for any of them.
    pub fn wait_for_all(&mut self, user: usize, producers: &[usize]) {
        let known = self.waits(user).iter().filter(|(producer, _)| producers.contains(producer));
        if let Some(longest) = known.map(|&(_, cycles)| cycles).max() {
            for &producer in producers {
                self.instructions[user].wait_for(producer, longest);
            }
        }
    }

    pub fn forget_wait(&mut self, user: usize, producer: usize) {
        self.instructions[user].waits.retain(|&(known, _)| known != producer);
    }

    /// Whether the core's rules keep it from issuing beside some older instructions.
    pub fn is_hard_to_pair(&self, instruction: usize) -> bool {
        self.instructions[instruction].issuing.as_younger != 0
    }

    /// The cycles per iteration of a loop with this order.
    pub fn pace(&mut self, order: &[usize]) -> f64 {
        self.restart();
        // A short loop may alternate between two timings.
        let iterations = if order.len() < WARM_UP { 2 } else { 1 };
        for _ in 0..iterations {
            for &instruction in &order[order.len().saturating_sub(WARM_UP)..] {
                self.issue(instruction);
            }
        }
        let start = self.cycle;
        for _ in 0..iterations {
            for &instruction in order {
                self.issue(instruction);
            }
        }
        f64::from(self.cycle - start) / f64::from(iterations)
    }

    /// Empties the pipeline.
    pub fn restart(&mut self) {
        self.cycle = START;
        self.slots_taken = 0;
        self.issued.fill(0);
        self.free_from.fill(0);
        self.closed_cycles.clear();
    }

    /// The cycle in which the instruction would issue if it came next.
    #[inline(always)]
    pub fn earliest(&self, instruction: usize) -> i32 {
        let demands = &self.instructions[instruction];
        let mut cycle = self.cycle + i32::from(demands.slots > 0 && self.slots_taken >= self.width);
        for &(producer, wait) in &demands.waits {
            cycle = cycle.max(self.issued[producer] + wait);
        }
        for &(ports, _) in &demands.ports {
            cycle = cycle.max(self.free_from[self.first_free(ports)]);
        }
        if demands.issuing.as_younger != 0 {
            while self.closed_cycles.is_closed_to(demands.issuing, cycle as usize) {
                cycle += 1;
            }
        }
        cycle
    }

    #[inline(always)]
    pub fn issue(&mut self, instruction: usize) {
        let cycle = self.earliest(instruction);
        let demands = &self.instructions[instruction];
        self.issued[instruction] = cycle;
        for &(ports, cycles) in &demands.ports {
            let port = self.first_free(ports);
            self.free_from[port] = self.free_from[port].max(cycle) + cycles;
        }
        // An instruction that stays in the issue stage takes its slots in its last cycle there.
        let last_cycle = cycle + demands.issuing.extra_cycles as i32;
        self.slots_taken = demands.slots + if last_cycle == self.cycle { self.slots_taken } else { 0 };
        self.cycle = last_cycle;
        while self.slots_taken > self.width {
            self.slots_taken -= self.width;
            self.cycle += 1;
        }
        if let Some(rules) = &self.rules {
            self.closed_cycles.add(rules, demands.issuing, last_cycle as usize);
        }
    }

    #[inline(always)]
    fn first_free(&self, ports: PortSet) -> usize {
        let mut best = ports.0.trailing_zeros() as usize;
        let mut others = ports.0 & (ports.0 - 1);
        while others != 0 {
            let port = others.trailing_zeros() as usize;
            if self.free_from[port] <= self.free_from[best] {
                best = port;
            }
            others &= others - 1;
        }
        best
    }
}

impl Demands {
    fn wait_for(&mut self, producer: usize, cycles: i32) {
        match self.waits.iter_mut().find(|(known, _)| *known == producer) {
            Some((_, known)) => *known = cycles.max(*known),
            None => self.waits.push((producer, cycles)),
        }
    }
}
