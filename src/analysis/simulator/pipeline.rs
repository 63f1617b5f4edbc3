//! The state of the simulated core, and one micro-op's way through it.

use smallvec::SmallVec;

use super::bookings::Bookings;
use super::plan::{Plan, Step, Work};
use super::schedulers::Queues;
use super::stage::{Stage, Window};
use super::{CYCLE, Ticks};
use crate::units::{Port, PortSet};
use crate::uop::Kind;

/// Why dispatch stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Fetch,
    ReorderBuffer,
    LoadQueue,
    StoreQueue,
    Scheduler,
    /// On an in-order core, for an input or for a port.
    Input,
    Port,
}

const HOLDS: [Hold; 7] =
    [Hold::Fetch, Hold::ReorderBuffer, Hold::LoadQueue, Hold::StoreQueue, Hold::Scheduler, Hold::Input, Hold::Port];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    pub hold: Hold,
    /// The instruction that was held up for longest.
    pub instruction: usize,
}

/// One micro-op's way through the core.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// What held up its dispatch, each for so many cycles.
    pub holds: SmallVec<[(Hold, i64); 1]>,
    pub dispatched: Ticks,
    /// When its inputs allow it to issue.
    pub ready: Ticks,
    pub issued: Ticks,
    pub finished: Ticks,
    pub retired: Ticks,
    /// Each cycle that it holds a port.
    pub booked: SmallVec<[(Port, usize); 2]>,
    pub claims: SmallVec<[Claim; 2]>,
}

/// A micro-op could have taken one of `ports` from the cycle `earliest` on, and got it in the cycle `start`.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub ports: PortSet,
    pub earliest: usize,
    pub start: usize,
}

/// With `TRACED`, keeps every micro-op's passage.
pub struct Pipeline<'a, const TRACED: bool> {
    plan: &'a Plan,
    iteration: i64,
    dispatch: Stage,
    retirement: Stage,
    /// The slots of the instruction in progress, which retires once all its micro-ops have finished.
    unretired: u16,
    unretired_load: bool,
    /// The ports of the queue that the instruction in progress has entered.
    own_queue: PortSet,
    all_finished: Ticks,
    last_commit: Ticks,
    reorder_buffer: Window,
    load_queue: Window,
    store_queue: Window,
    schedulers: Vec<Queues<'a>>,
    bookings: Bookings,
    /// When the latest micro-ops finish: a ring whose length is a power of two.
    finished: Vec<Ticks>,
    count: usize,
    /// The cycles that dispatch has lost, by cause and by micro-op of the loop.
    lost_to: [i64; HOLDS.len()],
    lost_at: Vec<i64>,
    step: usize,
    passage: Passage,
    retired_passages: usize,
    pub passages: Vec<Passage>,
}

impl<'a, const TRACED: bool> Pipeline<'a, TRACED> {
    pub fn new(plan: &'a Plan) -> Self {
        let reach = plan.inputs.iter().map(|input| input.back).max().unwrap_or(0);
        Self {
            plan,
            iteration: 0,
            dispatch: Stage::new(plan.dispatch_width),
            retirement: Stage::new(plan.retire_width),
            unretired: 0,
            unretired_load: false,
            own_queue: PortSet::default(),
            all_finished: 0,
            last_commit: 0,
            reorder_buffer: Window::new(plan.window),
            load_queue: Window::new(plan.load_queue),
            store_queue: Window::new(plan.store_queue),
            schedulers: plan.domains.iter().map(Queues::new).collect(),
            bookings: Bookings::new(plan.ports),
            finished: vec![Ticks::MIN / 2; (reach + 1).next_power_of_two()],
            count: 0,
            lost_to: [0; _],
            lost_at: vec![0; plan.steps.len().max(1)],
            step: 0,
            passage: Passage::default(),
            retired_passages: 0,
            passages: Vec::new(),
        }
    }

    /// Runs one more iteration and says when it is complete.
    pub fn iteration(&mut self) -> Ticks {
        self.step = 0;
        self.hold(Hold::Fetch, self.iteration * self.plan.fetch / CYCLE * CYCLE);
        let ring = self.finished.len() - 1;
        for (index, step) in self.plan.steps.iter().enumerate() {
            self.step = index;
            let finish = if step.kind == Kind::StoreCommit { self.commit(step) } else { self.run(step) };
            self.finished[self.count & ring] = finish;
            self.count += 1;
            if TRACED {
                self.passage.finished = finish;
                self.passages.push(std::mem::take(&mut self.passage));
            }
        }
        self.retire();
        self.iteration += 1;
        self.retirement.time().max(self.last_commit)
    }

    pub fn longest_stall(&self) -> Stall {
        let longest = |lost: &[i64]| (0..lost.len()).rev().max_by_key(|&index| lost[index]).unwrap_or(0);
        let instruction = self.plan.steps.get(longest(&self.lost_at)).map_or(0, |step| step.instruction);
        Stall { hold: HOLDS[longest(&self.lost_to)], instruction }
    }

    fn hold(&mut self, cause: Hold, until: Ticks) {
        let lost = self.dispatch.wait_until(until);
        if lost > 0 {
            self.lost_to[cause as usize] += lost;
            self.lost_at[self.step] += lost;
            if TRACED {
                self.passage.holds.push((cause, lost));
            }
        }
    }

    fn run(&mut self, step: &Step) -> Ticks {
        if step.slots > 0 {
            self.retire();
            self.dispatch.next_slot();
            self.hold(Hold::ReorderBuffer, self.reorder_buffer.room(step.slots.into()));
            self.own_queue = PortSet::default();
        }
        match step.kind {
            Kind::Load => self.hold(Hold::LoadQueue, self.load_queue.room(1)),
            Kind::StoreAddress => self.hold(Hold::StoreQueue, self.store_queue.room(1)),
            _ => {}
        }

        let ring = self.finished.len() - 1;
        let arrivals = self.plan.inputs[step.inputs.clone()].iter();
        let arrivals = arrivals.map(|input| self.finished[self.count.wrapping_sub(input.back) & ring] + input.wait);
        let ready = arrivals.fold(0, Ticks::max);
        let mut issue = ready.max(self.dispatch.time());
        for work in &self.plan.work[step.work.clone()] {
            issue = self.book(work, issue);
        }
        if step.stalls && issue / CYCLE * CYCLE > self.dispatch.time() {
            self.hold(Hold::Input, ready / CYCLE * CYCLE);
            self.hold(Hold::Port, issue / CYCLE * CYCLE);
            // The whole instruction issues in the later cycle, and takes its slots there.
            self.dispatch.pass(self.unretired);
        }
        if TRACED {
            (self.passage.dispatched, self.passage.ready, self.passage.issued) = (self.dispatch.time(), ready, issue);
        }

        self.dispatch.pass(step.slots);
        self.unretired += step.slots;
        self.unretired_load |= step.kind == Kind::Load;
        self.all_finished = self.all_finished.max(issue + step.latency);
        if step.ends_store {
            self.store_queue.hold_until(self.all_finished);
        }
        issue + step.latency
    }

    #[inline(always)]
    fn retire(&mut self) {
        self.retirement.next_slot();
        self.retirement.wait_until(self.all_finished);
        let (slots, time) = (std::mem::take(&mut self.unretired), self.retirement.time());
        self.retirement.pass(slots);
        (0..slots).for_each(|_| self.reorder_buffer.hold_until(time));
        if std::mem::take(&mut self.unretired_load) {
            self.load_queue.hold_until(time);
        }
        if TRACED {
            let unretired = &mut self.passages[std::mem::replace(&mut self.retired_passages, self.count)..];
            unretired.iter_mut().for_each(|passage| passage.retired = passage.retired.max(time));
        }
    }

    /// Stores are written in order, each after it has retired.
    fn commit(&mut self, step: &Step) -> Ticks {
        self.retire();
        let (ready, start) = (self.retirement.time(), self.last_commit.max(self.retirement.time()));
        self.last_commit = start + self.plan.work[step.work.clone()].iter().map(|work| work.ticks).sum::<Ticks>();
        self.store_queue.hold_until(self.last_commit);
        if TRACED {
            let (dispatched, retired) = (self.dispatch.time(), self.last_commit);
            self.passage = Passage { dispatched, ready, issued: start, retired, ..Passage::default() };
        }
        start
    }

    /// Books this iteration's share of `work` from `ready` on, and says when it starts.
    fn book(&mut self, work: &Work, ready: Ticks) -> Ticks {
        // A fraction of a cycle is a whole one in that fraction of the iterations.
        let cycles = match work.ticks {
            CYCLE => 1,
            ticks => (self.iteration + 1) * ticks / CYCLE - self.iteration * ticks / CYCLE,
        };
        let mut issue = ready;
        let pieces = work.pieces.min(cycles);
        for piece in 0..pieces {
            let (mut ports, mut earliest) = (work.ports, ready as usize / CYCLE as usize);
            if let Some(domain) = work.domain {
                let (port, entered) = self.enter(domain, work, piece == 0);
                (ports, earliest) = (PortSet(1 << port.0), earliest.max(entered));
            }
            let (port, start) = self.take(ports, earliest, work);
            let length = if pieces == 1 { cycles } else { (cycles + piece) / pieces };
            let end = (1..length).fold(start, |cycle, _| self.take(PortSet(1 << port.0), cycle + 1, work).1);
            if let Some(domain) = work.domain {
                self.schedulers[domain].leave(port, start);
            }
            if piece == 0 {
                issue = ready.max(start as Ticks * CYCLE);
                if TRACED {
                    self.passage.claims.push(Claim { ports, earliest, start });
                }
            }
            self.all_finished = self.all_finished.max((end as Ticks + 1) * CYCLE);
        }
        issue
    }

    fn take(&mut self, ports: PortSet, earliest: usize, work: &Work) -> (Port, usize) {
        let delivers_after = work.delivers_after.filter(|_| ports.is_subset_of(self.plan.single_result_ports));
        let booked = self.bookings.take(ports, earliest, delivers_after);
        if TRACED {
            self.passage.booked.push(booked);
        }
        booked
    }

    fn enter(&mut self, domain: usize, work: &Work, follows_instruction: bool) -> (Port, usize) {
        let buffered = self.schedulers[domain].domain.buffer > 0;
        if buffered {
            self.hold(Hold::Scheduler, self.schedulers[domain].buffer.room(1));
        }
        let queues = &mut self.schedulers[domain];
        let nearby = PortSet(work.ports.0 & self.own_queue.0);
        let ports = if follows_instruction && !nearby.is_empty() { nearby } else { work.ports };
        let (port, entered) = queues.enter(work, ports, self.dispatch.cycle());
        if queues.domain.whole_instructions {
            self.own_queue = queues.neighbours(port).without(ports);
        }
        match buffered {
            true => queues.buffer.hold_until(entered as Ticks * CYCLE),
            false => self.hold(Hold::Scheduler, entered as Ticks * CYCLE),
        }
        (port, entered)
    }
}
