//! The parts of a CPU that could be better, and the program as it would then be.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::analysis::simulator::describes_pipeline;
use crate::analysis::{Analysis, Bottleneck};
use crate::model::Core;
use crate::units::{Cycles, Name, Port, PortSet};
use crate::uop::{Input, Kind, MicroOp, Program};

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub subject: Subject,
    /// Those that it is about, in order; none for a width or a buffer.
    pub instructions: Vec<usize>,
}

/// Each with its present figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Ports(PortSet),
    /// Of one form.
    Latency(Path, Cycles),
    DispatchWidth(f64),
    RetireWidth(f64),
    TakenBranches(f64),
    /// Its limit is lifted, since lines cannot be split.
    OpCache,
    ReorderBuffer(usize),
    LoadQueue(usize),
    StoreQueue(usize),
    /// The entries of each queue of this one of [`Core::schedulers`], and its buffer with them.
    SchedulerSize(usize, u32),
    SchedulerWidth(usize, u32),
}

/// A way through an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Path {
    Operation,
    /// From the address to the loaded value.
    Load,
    /// From a store to the loaded value.
    Forwarding,
    WriteBack,
}

impl Path {
    fn of(op: &MicroOp) -> Self {
        match op.kind {
            Kind::Load => Self::Load,
            Kind::Forward => Self::Forwarding,
            Kind::WriteBack => Self::WriteBack,
            _ => Self::Operation,
        }
    }

    fn from_input(op: &MicroOp, input: &Input, slot_names: &[Name]) -> Self {
        let is_forwarded = op.kind == Kind::Load && slot_names[input.slot.index()] == "memory";
        if is_forwarded { Self::Forwarding } else { Self::of(op) }
    }
}

/// All that the loop uses. Instructions with equal `forms` change together.
pub fn candidates(program: &Program, analysis: &Analysis, forms: &[String]) -> Vec<Change> {
    let of_core = widths_and_buffers(program).into_iter().map(|subject| Change { subject, instructions: Vec::new() });
    ports(program, analysis).into_iter().chain(of_core).chain(latencies(program, forms)).collect()
}

fn overlap(a: PortSet, b: PortSet) -> bool {
    a.without(b) != a
}

/// Each group of ports that no micro-op tells apart, and each micro-op's whole choice among the busiest.
fn ports(program: &Program, analysis: &Analysis) -> Vec<Change> {
    let choices: BTreeSet<PortSet> = program.ops.iter().flat_map(|op| &op.ports).map(|used| used.ports).collect();
    let alike = |port: Port| {
        let same = |other: &Port| choices.iter().all(|choice| choice.contains(port) == choice.contains(*other));
        (0..program.ports.len() as u8).map(Port).filter(same).collect::<PortSet>()
    };
    let groups = choices.iter().flat_map(|choice| choice.iter()).map(alike);
    let busiest = choices.iter().copied().filter(|choice| choice.is_subset_of(analysis.busiest_ports()));
    let change = |ports: PortSet| {
        let users = program.ops.iter().filter(|op| op.ports.iter().any(|used| overlap(used.ports, ports)));
        let mut instructions: Vec<_> = users.map(|op| op.instruction).collect();
        instructions.dedup();
        Change { subject: Subject::Ports(ports), instructions }
    };
    groups.chain(busiest).collect::<BTreeSet<_>>().into_iter().map(change).collect()
}

fn latencies(program: &Program, forms: &[String]) -> Vec<Change> {
    let mut found: BTreeMap<(&str, Path), (Cycles, Vec<usize>)> = BTreeMap::new();
    for op in program.ops.iter().filter(|op| !op.outputs.is_empty()) {
        let inputs = op.inputs.iter().map(|input| (Path::from_input(op, input, &program.slot_names), input.latency));
        let forwarded = inputs.filter(|&(path, _)| path != Path::of(op));
        for (path, latency) in forwarded.chain([(Path::of(op), op.latency)]).filter(|(_, it)| *it > Cycles::ZERO) {
            let (longest, instructions) = found.entry((&forms[op.instruction], path)).or_default();
            *longest = longest.max(latency);
            if instructions.last() != Some(&op.instruction) {
                instructions.push(op.instruction);
            }
        }
    }
    let change =
        |((_, path), (latency, instructions))| Change { subject: Subject::Latency(path, latency), instructions };
    let mut changes: Vec<_> = found.into_iter().map(change).collect();
    changes.sort_by_key(|change| change.instructions[0]);
    changes
}

fn widths_and_buffers(program: &Program) -> Vec<Subject> {
    let core = &program.core;
    let branches = program.ops.iter().any(|op| op.kind.is_taken_branch());
    let has = |kind| program.ops.iter().any(|op| op.kind == kind);
    let mut subjects = vec![
        core.dispatch_width.map(Subject::DispatchWidth),
        core.taken_branches_per_cycle.filter(|_| branches).map(Subject::TakenBranches),
        program.fetch_lines.map(|_| Subject::OpCache),
    ];
    if describes_pipeline(core) {
        subjects.extend([
            core.retire_width.map(Subject::RetireWidth),
            core.reorder_buffer.map(Subject::ReorderBuffer),
            core.load_queue.filter(|_| has(Kind::Load)).map(Subject::LoadQueue),
            core.store_queue.filter(|_| has(Kind::StoreAddress)).map(Subject::StoreQueue),
        ]);
        let uses = program.ops.iter().flat_map(|op| &op.ports);
        let used = uses.fold(PortSet::default(), |all, used| all.union(used.ports));
        for (index, scheduler) in core.schedulers.iter().enumerate() {
            if used.iter().any(|port| scheduler.queues.iter().any(|queue| queue.contains(&program.ports[port.index()])))
            {
                subjects.push(Some(Subject::SchedulerSize(index, scheduler.entries)));
                subjects.push(scheduler.width.map(|width| Subject::SchedulerWidth(index, width)));
            }
        }
    }
    subjects.into_iter().flatten().collect()
}

impl Change {
    /// Whether it might lower one of the largest bounds. If not, it cannot help a loop that reaches them.
    pub(super) fn bears_on(&self, program: &Program, analysis: &Analysis) -> bool {
        analysis.bounds.largest().any(|bound| match (bound, self.subject) {
            (Bottleneck::Ports, Subject::Ports(ports)) => {
                let (busiest, mut uses) = (analysis.busiest_ports(), program.ops.iter().flat_map(|op| &op.ports));
                uses.any(|used| overlap(used.ports, ports) && overlap(used.ports, busiest))
            }
            (Bottleneck::Dependency, Subject::Latency(..)) => {
                let slowest = analysis.bounds.dependency.ticks();
                let mut chains = analysis.chains.iter().take_while(|chain| chain.cycles.ticks() == slowest);
                chains.any(|chain| chain.slowest.iter().any(|index| self.instructions.binary_search(index).is_ok()))
            }
            (Bottleneck::FrontEnd, Subject::DispatchWidth(_) | Subject::TakenBranches(_) | Subject::OpCache) => true,
            _ => false,
        })
    }
}

/// The program on a CPU where each of `changes` is `factor` times as good.
pub fn improved(program: &Program, changes: &[&Change], factor: u8) -> Program {
    let (mut program, mut ports) = (program.clone(), PortSet::default());
    let mut core = Core::clone(&program.core);
    let (wider, larger) = (|width| Some(width * f64::from(factor)), |size: usize| size.saturating_mul(factor.into()));
    for change in changes {
        match change.subject {
            Subject::Ports(more) => ports = ports.union(more),
            Subject::Latency(path, _) => shorten(&mut program, &change.instructions, path, factor.into()),
            Subject::DispatchWidth(width) => core.dispatch_width = wider(width),
            Subject::RetireWidth(width) => core.retire_width = wider(width),
            Subject::TakenBranches(rate) => core.taken_branches_per_cycle = wider(rate),
            Subject::OpCache => program.fetch_lines = None,
            Subject::ReorderBuffer(size) => core.reorder_buffer = Some(larger(size)),
            Subject::LoadQueue(size) => core.load_queue = Some(larger(size)),
            Subject::StoreQueue(size) => core.store_queue = Some(larger(size)),
            Subject::SchedulerSize(index, entries) => {
                let scheduler = &mut core.schedulers[index];
                (scheduler.entries, scheduler.buffer) =
                    (entries.saturating_mul(factor.into()), larger(scheduler.buffer));
            }
            Subject::SchedulerWidth(index, width) => {
                core.schedulers[index].width = Some(width.saturating_mul(factor.into()))
            }
        }
    }
    multiply(&mut program, &mut core, ports, factor);
    Program { core: Arc::new(core), ..program }
}

fn shorten(program: &mut Program, instructions: &[usize], path: Path, divisor: f64) {
    let shorter = |cycles: &mut Cycles| *cycles = (*cycles / divisor).rounded();
    for op in program.ops.iter_mut().filter(|op| instructions.binary_search(&op.instruction).is_ok()) {
        for index in 0..op.inputs.len() {
            if Path::from_input(op, &op.inputs[index], &program.slot_names) == path {
                shorter(&mut op.inputs[index].latency);
            }
        }
        if Path::of(op) == path {
            shorter(&mut op.latency);
            op.outputs.iter_mut().for_each(|output| shorter(&mut output.delay));
        }
    }
}

/// Gives each of `ports` twins, which do the same work from the same queue.
fn multiply(program: &mut Program, core: &mut Core, ports: PortSet, factor: u8) {
    let extra = usize::from(factor) - 1;
    let has_room = program.ports.len() + extra * ports.len() <= PortSet::CAPACITY;
    let (mut names, mut twins) = (program.ports.to_vec(), Vec::new());
    for port in ports.iter().flat_map(|port| std::iter::repeat_n(port, extra)).filter(|_| has_room) {
        let (name, twin) = (&program.ports[port.index()], Name::from(format!("twin {}", names.len())));
        let queues = core.schedulers.iter_mut().flat_map(|scheduler| &mut scheduler.queues);
        for list in queues.chain([&mut core.single_result_ports]).filter(|list| list.contains(name)) {
            list.push(twin.clone());
        }
        twins.push((port, Port(names.len() as u8)));
        names.push(twin);
    }
    program.ports = names.into();
    for op in &mut program.ops {
        for used in &mut op.ports {
            // Stores are written one after another, so there the work shrinks instead.
            if has_room && op.kind != Kind::StoreCommit {
                let own = twins.iter().filter(|(port, _)| used.ports.contains(*port)).map(|&(_, twin)| twin);
                used.ports = used.ports.union(own.collect());
            } else {
                let (before, added) = (used.ports.len(), extra * (used.ports.len() - used.ports.without(ports).len()));
                used.cycles = (used.cycles * before as f64 / (before + added) as f64).rounded();
            }
        }
    }
}
