//! The program and the core's parameters, flattened for the simulator's inner loop.

use std::ops::Range;

use super::{CYCLE, Ticks};
use crate::analysis::FrontEndLimit;
use crate::model::Balance;
use crate::units::{PortSet, named_ports};
use crate::uop::{Dependency, Kind, Program};

/// For a model that gives a dispatch width but no size for its reorder buffer.
const ASSUMED_WINDOW: usize = 256;
/// For a model that gives none, wider than any loop needs.
const ASSUMED_WIDTH: i64 = 16_000;
/// Larger buffers are simulated at this size.
const LARGEST_WINDOW: usize = 4096;

pub struct Plan {
    pub steps: Vec<Step>,
    pub inputs: Vec<Source>,
    pub work: Vec<Work>,
    pub domains: Vec<Domain>,
    pub ports: usize,
    pub single_result_ports: PortSet,
    /// Thousandths of a slot per cycle.
    pub dispatch_width: i64,
    pub retire_width: i64,
    /// What fetching an iteration takes, apart from dispatching it.
    pub fetch: Ticks,
    pub window: usize,
    pub load_queue: usize,
    pub store_queue: usize,
    pub slots_per_iteration: usize,
    /// An iteration if nothing overlapped.
    pub serial: Ticks,
}

pub struct Step {
    pub kind: Kind,
    pub instruction: usize,
    pub slots: u16,
    pub latency: Ticks,
    pub inputs: Range<usize>,
    pub work: Range<usize>,
    /// The last micro-op of a store, which frees its entry in the store queue.
    pub ends_store: bool,
    /// On an in-order core, nothing issues while it waits. The later stages of one instruction hold up nothing.
    pub stalls: bool,
}

#[derive(Clone, Copy)]
pub struct Source {
    /// How many micro-ops earlier the producer ran.
    pub back: usize,
    /// From the producer finishing to the earliest issue.
    pub wait: Ticks,
}

#[derive(Clone, Copy)]
pub struct Work {
    pub ports: PortSet,
    pub ticks: Ticks,
    /// The scheduler that binds it to a port; without one it takes whichever is free.
    pub domain: Option<usize>,
    pub balance: Balance,
    /// How many micro-ops it is shared among.
    pub pieces: i64,
    /// The cycles from issue to its result, if it has one.
    pub delivers_after: Option<usize>,
}

pub struct Domain {
    pub queues: Vec<PortSet>,
    pub entries: u32,
    pub buffer: usize,
    pub linger: usize,
    pub width: u32,
    pub whole_instructions: bool,
    pub spread: bool,
}

impl Plan {
    /// In iterations. The first half of a run fills the window, and the second half is measured.
    pub fn shortest_run(&self) -> usize {
        (2 * self.window / self.slots_per_iteration).next_multiple_of(4).max(4)
    }

    pub fn new(program: &Program, dependencies: &[Dependency]) -> Self {
        let core = &*program.core;
        let width = |width: Option<f64>| width.map(|width| (width.min(1e6) * 1000.0) as i64).filter(|&width| width > 0);
        let dispatch_width = width(core.dispatch_width).unwrap_or(ASSUMED_WIDTH);
        let size = |size: Option<usize>, otherwise| size.unwrap_or(otherwise).clamp(1, LARGEST_WINDOW);
        let window = size(core.reorder_buffer, if core.in_order { 32 } else { ASSUMED_WINDOW });
        let domains: Vec<_> = (core.schedulers.iter())
            .map(|scheduler| Domain {
                queues: scheduler
                    .queues
                    .iter()
                    .take(PortSet::CAPACITY)
                    .map(|names| named_ports(&program.ports, names))
                    .collect(),
                entries: scheduler.entries.max(1),
                buffer: scheduler.buffer.min(LARGEST_WINDOW),
                linger: scheduler.linger.min(LARGEST_WINDOW),
                width: scheduler.width.unwrap_or(u32::MAX).max(1),
                whole_instructions: scheduler.whole_instructions,
                spread: scheduler.spread,
            })
            .collect();
        let served: Vec<_> = domains
            .iter()
            .map(|domain| domain.queues.iter().copied().fold(PortSet::default(), PortSet::union))
            .collect();

        let (mut steps, mut inputs, mut work) = (Vec::new(), Vec::new(), Vec::new());
        let mut edges = dependencies.iter().peekable();
        let mut instruction_slots = 1;
        for (index, op) in program.ops.iter().enumerate() {
            let (first_input, first_work) = (inputs.len(), work.len());
            let mut stalls = core.in_order;
            while let Some(edge) = edges.next_if(|edge| edge.to == index) {
                stalls &= edge.distance > 0 || program.ops[edge.from].instruction != op.instruction;
                let back = usize::from(edge.distance) * program.ops.len() + edge.to - edge.from;
                // A producer further back than this has long retired.
                if back <= 16 * window {
                    inputs.push(Source { back, wait: (edge.latency - op.latency).ticks().into() });
                }
            }
            instruction_slots = if op.dispatch_slots > 0 { op.dispatch_slots.into() } else { instruction_slots };
            work.extend(op.ports.iter().map(|used| {
                let ticks = Ticks::from(used.cycles.ticks());
                let cycles = (ticks + CYCLE - 1) / CYCLE;
                // One micro-op holds its port for two cycles at most, as when a vector is done in halves.
                let pieces =
                    if used.ports.len() == 1 { 1 } else { cycles.min(instruction_slots).max((cycles + 1) / 2) };
                let domain = served.iter().position(|&served| used.ports.is_subset_of(served));
                let latency = if pieces > 1 { 1 } else { op.latency.0 as usize };
                let delivers_after = (op.kind == Kind::Execute && latency > 0).then_some(latency);
                // An access chooses the queue for its whole instruction.
                let balance = match domain.map(|domain| &core.schedulers[domain]) {
                    Some(scheduler) if scheduler.whole_instructions && op.kind.is_access() => Balance::Queues,
                    scheduler => scheduler.map_or(Balance::Ports, |scheduler| scheduler.balance),
                };
                Work { ports: used.ports, ticks, domain, balance, pieces, delivers_after }
            }));
            let commits_next = program.ops.get(index + 1).is_some_and(|next| next.kind == Kind::StoreCommit);
            steps.push(Step {
                kind: op.kind,
                instruction: op.instruction,
                slots: op.dispatch_slots,
                latency: op.latency.ticks().into(),
                inputs: first_input..inputs.len(),
                work: first_work..work.len(),
                ends_store: op.kind == Kind::StoreCommit || op.kind == Kind::StoreData && !commits_next,
                stalls,
            });
        }
        let waits = inputs.iter().map(|input| input.wait.max(0));
        let serial: Ticks =
            steps.iter().map(|step| step.latency).chain(work.iter().map(|work| work.ticks)).chain(waits).sum();
        Self {
            ports: program.ports.len(),
            single_result_ports: named_ports(&program.ports, &core.single_result_ports),
            dispatch_width,
            retire_width: width(core.retire_width).unwrap_or(dispatch_width).max(dispatch_width),
            fetch: FrontEndLimit::before_dispatch(program).cycles().ticks().into(),
            window,
            load_queue: size(core.load_queue, window),
            store_queue: size(core.store_queue, window),
            slots_per_iteration: steps.iter().map(|step| usize::from(step.slots)).sum::<usize>().max(1),
            serial,
            steps,
            inputs,
            work,
            domains,
        }
    }
}
