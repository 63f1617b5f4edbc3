//! The state of the simulated core, and one micro-op's way through it.

mod in_order;
mod wakeup;

use self::in_order::LastIssued;
use self::wakeup::Wakeups;
use super::flat::{FlatLoop, FlatOp, Work};
use super::issue_rules::ClosedCycles;
use super::reservations::ReservationTable;
use super::scheduler::{Choices, Scheduler};
use super::stage::{Buffer, Stage};
use super::timing::{OpTiming, PortRequest, Stall, StallReason};
use super::{CYCLE, LONGEST_RUN, Millicycles, cycle_of, start_of};
use crate::model::Balance;
use crate::units::{InstructionId, Port, PortSet};
use crate::uop::Kind;

/// When the values from before the first iteration were ready.
const LONG_AGO: Millicycles = Millicycles::MIN / 2;

/// With `TRACED`, it keeps the timing of every micro-op.
pub struct Pipeline<'a, const TRACED: bool> {
    flat: &'a FlatLoop,
    dispatch: Stage,
    retirement: Stage,
    reorder_buffer: Buffer,
    load_queue: Buffer,
    store_queue: Buffer,
    schedulers: Vec<Scheduler<'a>>,
    reservations: ReservationTable,
    /// Only an in-order core uses these two.
    closed_cycles: ClosedCycles,
    last_issued: LastIssued,
    wakeups: Wakeups,

    /// The slots of the instruction in progress, which retires once all its micro-ops have finished.
    unretired_slots: u16,
    /// The slots of the micro-op in progress that have yet to pass dispatch.
    undispatched_slots: u16,
    /// Whether the instruction has an entry in the load queue.
    unretired_load: bool,
    /// The ports of the queue that it has entered, on a scheduler that takes whole instructions.
    own_queue: PortSet,

    /// When all the micro-ops so far have finished.
    pub all_finished: Millicycles,
    /// When all the stores so far are in the cache.
    all_committed: Millicycles,
    /// When each of the latest micro-ops finishes. It is a ring whose length is a power of two.
    finish_times: Vec<Millicycles>,
    ops_run: usize,
    /// When each iteration so far is complete.
    ends: Vec<Millicycles>,

    /// The cycles that dispatch has lost, by reason and by micro-op of the loop.
    lost_by_reason: [usize; StallReason::ALL.len()],
    lost_by_op: Vec<[usize; StallReason::ALL.len()]>,

    /// The timing of the micro-op in progress, and of all before it. They stay empty without `TRACED`.
    timing: OpTiming,
    pub timings: Vec<OpTiming>,
    first_unretired_timing: usize,
}

impl<'a, const TRACED: bool> Pipeline<'a, TRACED> {
    pub fn new(flat: &'a FlatLoop) -> Self {
        let farthest_producer = flat.inputs.iter().map(|input| input.ops_back).max().unwrap_or(0);
        let finish_times = vec![LONG_AGO; (farthest_producer + 1).next_power_of_two()];
        let mut wakeups = Wakeups::default();
        if flat.schedulers.iter().any(|shape| shape.early_wakeup) {
            wakeups.promised.clone_from(&finish_times);
        }
        Self {
            flat,
            dispatch: Stage::new(flat.dispatch_width),
            retirement: Stage::new(flat.retire_width),
            reorder_buffer: Buffer::new(flat.reorder_buffer),
            load_queue: Buffer::new(flat.load_queue),
            store_queue: Buffer::new(flat.store_queue),
            schedulers: flat.schedulers.iter().map(Scheduler::new).collect(),
            reservations: ReservationTable::new(flat.port_count),
            closed_cycles: ClosedCycles::new(flat.issue_rules.as_ref()),
            last_issued: LastIssued::default(),
            wakeups,
            unretired_slots: 0,
            undispatched_slots: 0,
            unretired_load: false,
            own_queue: PortSet::default(),
            all_finished: 0,
            all_committed: 0,
            finish_times,
            ops_run: 0,
            ends: Vec::new(),
            lost_by_reason: [0; _],
            lost_by_op: vec![[0; _]; flat.ops.len().max(1)],
            timing: OpTiming::default(),
            timings: Vec::new(),
            first_unretired_timing: 0,
        }
    }

    /// A pipeline that has run one iteration, whose choice of ports each scheduler that settles then repeats.
    pub fn settled(flat: &'a FlatLoop) -> Self {
        let mut pipeline = Self::new(flat);
        for scheduler in pipeline.schedulers.iter_mut().filter(|scheduler| scheduler.shape.settles) {
            scheduler.choices = Choices::Recorded(Vec::new());
        }
        pipeline.run_until(1);
        for scheduler in &mut pipeline.schedulers {
            scheduler.repeat_choices();
        }
        pipeline
    }

    /// Goes on until `iterations` have run in all, and says when each is complete. `None` if that takes too long.
    pub fn run_until(&mut self, iterations: usize) -> Option<&[Millicycles]> {
        self.ends.reserve(iterations.saturating_sub(self.ends.len()));
        while self.ends.len() < iterations {
            let end = self.run_iteration();
            if end > LONGEST_RUN {
                return None;
            }
            self.ends.push(end);
        }
        Some(&self.ends)
    }

    pub fn longest_stall(&self) -> Stall {
        let first_longest = |lost: &[usize]| (0..lost.len()).rev().max_by_key(|&index| lost[index]).unwrap_or(0);
        let reason = StallReason::ALL[first_longest(&self.lost_by_reason)];
        let lost: Vec<_> = self.lost_by_op.iter().map(|by_reason| by_reason[reason as usize]).collect();
        let mut position = first_longest(&lost);
        if reason == StallReason::Held {
            position = position.checked_sub(1).unwrap_or(lost.len() - 1);
        }
        let iterations = self.ends.len().max(1) as f64;
        Stall {
            reason,
            instruction: self.flat.ops.get(position).map_or(InstructionId::new(0), |op| op.instruction),
            replays: self.wakeups.replays as f64 / iterations,
            slowed: self.wakeups.slowed as f64 / iterations,
        }
    }

    fn iteration(&self) -> i64 {
        self.ends.len() as i64
    }

    fn run_iteration(&mut self) -> Millicycles {
        let fetched = self.iteration() * self.flat.fetch_time;
        self.stall_until(StallReason::Fetch, start_of(cycle_of(fetched)));
        for op in &self.flat.ops {
            let finished = if op.kind == Kind::StoreCommit { self.commit(op) } else { self.run(op) };
            let ring_mask = self.finish_times.len() - 1;
            self.finish_times[self.ops_run & ring_mask] = finished;
            self.ops_run += 1;
            if TRACED {
                self.timing.finished = finished;
                self.timings.push(std::mem::take(&mut self.timing));
            }
        }
        self.retire();
        self.retirement.time().max(self.all_committed)
    }

    /// Keeps the micro-op in progress, and all after it, from being dispatched before `time`.
    #[inline(always)]
    fn stall_until(&mut self, reason: StallReason, time: Millicycles) {
        let lost = self.dispatch.wait_until(time);
        if lost > 0 {
            let op = self.ops_run - self.ends.len() * self.flat.ops.len();
            self.lost_by_reason[reason as usize] += lost;
            self.lost_by_op[op][reason as usize] += lost;
            if TRACED {
                match self.timing.stalls.last_mut() {
                    Some((last, cycles)) if *last == reason => *cycles += lost,
                    _ => self.timing.stalls.push((reason, lost)),
                }
            }
        }
    }

    /// Takes a micro-op through dispatch and issue, and says when it finishes.
    #[inline(always)]
    fn run(&mut self, op: &FlatOp) -> Millicycles {
        let starts_instruction = op.slots > 0;
        if starts_instruction {
            self.retire();
            self.wait_while_held();
            self.dispatch.next_slot();
            self.stall_until(StallReason::ReorderBuffer, self.reorder_buffer.time_of_room(op.slots.into()));
            self.own_queue = PortSet::default();
        }
        if op.kind == Kind::Load {
            self.stall_until(StallReason::LoadQueue, self.load_queue.time_of_room(1));
            self.unretired_load = true;
        } else if op.kind == Kind::StoreAddress {
            self.stall_until(StallReason::StoreQueue, self.store_queue.time_of_room(1));
        }

        if starts_instruction && let Some(rules) = &self.flat.issue_rules {
            self.wait_to_issue(rules);
        }

        let ready = self.inputs_ready(op);
        self.hear_promises(op);
        self.undispatched_slots = op.slots;
        let mut issued = ready.max(self.dispatch.time());
        for work in &self.flat.work[op.work.clone()] {
            issued = self.issue(work, issued);
        }
        if op.blocks_issue && cycle_of(issued) > self.dispatch.cycle() {
            self.stall_until(StallReason::Input, start_of(cycle_of(ready)));
            self.stall_until(StallReason::Port, start_of(cycle_of(issued)));
            // The whole instruction issues in the later cycle, and takes its slots there.
            self.dispatch.pass(self.unretired_slots);
        }
        if TRACED {
            self.timing.dispatched = self.dispatch.time();
            self.timing.ready = ready;
            self.timing.issued = issued;
        }

        self.dispatch.pass(self.undispatched_slots);
        self.unretired_slots += op.slots;
        let finished = self.finish(op, issued);
        self.all_finished = self.all_finished.max(finished);
        if op.ends_store {
            self.store_queue.occupy_until(self.all_finished);
        }
        finished
    }

    #[inline(always)]
    fn inputs_ready(&self, op: &FlatOp) -> Millicycles {
        let ring_mask = self.finish_times.len() - 1;
        let mut ready = 0;
        for input in &self.flat.inputs[op.inputs.clone()] {
            let produced = self.finish_times[self.ops_run.wrapping_sub(input.ops_back) & ring_mask];
            ready = ready.max(produced + input.delay);
        }
        ready
    }

    /// Retires the instruction in progress, which frees its entries in the reorder buffer and the load queue.
    #[inline(always)]
    fn retire(&mut self) {
        self.retirement.next_slot();
        self.retirement.wait_until(self.all_finished);
        let time = self.retirement.time();
        self.retirement.pass(self.unretired_slots);
        for _ in 0..self.unretired_slots {
            self.reorder_buffer.occupy_until(time);
        }
        self.unretired_slots = 0;
        if self.unretired_load {
            self.load_queue.occupy_until(time);
            self.unretired_load = false;
        }
        if TRACED {
            for timing in &mut self.timings[self.first_unretired_timing..] {
                timing.retired = timing.retired.max(time);
            }
            self.first_unretired_timing = self.ops_run;
        }
    }

    /// Writes a store to the cache, and says when that starts. Stores are written in order, each after it has retired.
    fn commit(&mut self, op: &FlatOp) -> Millicycles {
        self.retire();
        let ready = self.retirement.time();
        let start = self.all_committed.max(ready);
        let duration: Millicycles = self.flat.work[op.work.clone()].iter().map(|work| work.duration).sum();
        self.all_committed = start + duration;
        self.store_queue.occupy_until(self.all_committed);
        self.finish(op, start);
        if TRACED {
            self.timing.dispatched = self.dispatch.time();
            self.timing.ready = ready;
            self.timing.issued = start;
            self.timing.retired = self.all_committed;
        }
        start
    }

    /// Reserves ports for this iteration's share of `work` from `ready` on, and says when it starts.
    #[inline(always)]
    fn issue(&mut self, work: &Work, ready: Millicycles) -> Millicycles {
        if work.duration != CYCLE {
            return self.issue_in_pieces(work, ready);
        }
        ready.max(start_of(self.issue_piece(work, cycle_of(ready), 1, true)))
    }

    /// The same for work that takes more or less than one cycle.
    fn issue_in_pieces(&mut self, work: &Work, ready: Millicycles) -> Millicycles {
        // A fraction of a cycle is a whole one in that fraction of the iterations.
        let done_before = self.iteration() * work.duration;
        let cycles = cycle_of(done_before + work.duration) - cycle_of(done_before);
        let pieces = work.pieces.min(cycles);
        let mut issued = ready;
        for piece in 0..pieces {
            let length = (cycles + piece) / pieces;
            let start = self.issue_piece(work, cycle_of(ready), length, piece == 0);
            if piece == 0 {
                issued = ready.max(start_of(start));
            }
        }
        issued
    }

    /// Finds a port for a piece of `work` that takes `length` cycles, and says in which cycle it starts.
    #[inline(always)]
    fn issue_piece(&mut self, work: &Work, ready: usize, length: usize, is_first: bool) -> usize {
        let mut ports = work.ports;
        let mut earliest = ready;
        let (port, start) = if let Some(scheduler) = work.scheduler {
            let (mut port, entered) = self.enter(scheduler, work, is_first);
            let shape = self.schedulers[scheduler].shape;
            earliest = ready.max(entered);
            if shape.late_binding {
                ports = ports.intersection(self.schedulers[scheduler].ports_of_same_queue(port));
            } else {
                ports = port.into();
            }
            if shape.early_wakeup {
                self.replay_if_early(ports, entered, ready);
            }
            let start;
            if shape.late_binding {
                let first_choice = port;
                (port, start) = match work.balance {
                    Balance::Last => self.reserve(work, ports, earliest),
                    _ => self.reserve_lowest(work, ports, earliest),
                };
                self.schedulers[scheduler].rebind(first_choice, port);
            } else {
                (_, start) = self.reserve(work, ports, earliest);
            }
            self.schedulers[scheduler].leave(port, start);
            (port, start)
        } else {
            self.reserve(work, ports, earliest)
        };
        // The later cycles are on the same port, around those that older micro-ops have reserved.
        let mut last = start;
        for _ in 1..length {
            (_, last) = self.reserve(work, port.into(), last + 1);
        }
        if work.delays_retirement {
            self.all_finished = self.all_finished.max(start_of(last + 1));
        }
        if TRACED && is_first {
            self.timing.requests.push(PortRequest { ports, earliest, start });
        }
        start
    }

    #[inline(always)]
    fn reserve(&mut self, work: &Work, ports: PortSet, earliest: usize) -> (Port, usize) {
        let reserved = match work.result_after {
            Some(latency) if ports.is_subset_of(self.flat.single_result_ports) => {
                self.reservations.reserve_with_result(ports, earliest, latency)
            }
            _ => self.reservations.reserve(ports, earliest),
        };
        if TRACED {
            self.timing.reserved.push(reserved);
        }
        reserved
    }

    fn reserve_lowest(&mut self, work: &Work, ports: PortSet, earliest: usize) -> (Port, usize) {
        let result = work.result_after.map(|latency| (self.flat.single_result_ports, latency));
        let reserved = self.reservations.reserve_lowest(ports, earliest, result);
        if TRACED {
            self.timing.reserved.push(reserved);
        }
        reserved
    }

    /// Puts a piece of `work` into a scheduler, and says to which port it is bound and in which cycle it gets there.
    /// The first piece follows the rest of its instruction into the same queue, if it can.
    #[inline(always)]
    fn enter(&mut self, index: usize, work: &Work, is_first: bool) -> (Port, usize) {
        let shape = self.schedulers[index].shape;
        if shape.buffer > 0 {
            self.stall_until(StallReason::Scheduler, self.schedulers[index].buffer.time_of_room(1));
        }
        let scheduler = &mut self.schedulers[index];
        let nearby = work.ports.intersection(self.own_queue);
        let ports = if is_first && !nearby.is_empty() { nearby } else { work.ports };
        let (port, entered) = scheduler.enter(work, ports, self.dispatch.cycle());
        if shape.whole_instructions {
            self.own_queue = scheduler.ports_of_same_queue(port).without(ports);
        }
        if shape.buffer > 0 {
            scheduler.buffer.occupy_until(start_of(entered));
        } else {
            self.stall_until(StallReason::Scheduler, start_of(entered));
        }
        // The next piece may have to wait for a later cycle, so this one takes its slot now.
        if shape.queue_width.is_some() && self.undispatched_slots > 1 {
            self.undispatched_slots -= 1;
            self.dispatch.pass(1);
            self.dispatch.next_slot();
        }
        (port, entered)
    }
}
