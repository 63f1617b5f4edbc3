//! Why a loop takes as long as it does. `report` puts it into words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Lines, Prediction, instructions_of, lines_of};
use crate::analysis::{Analysis, Bottleneck, FrontEndLimit, Stall, StallReason, Transfer};
use crate::kernel::Statement;
use crate::units::{Cycles, InstructionId, Level, Name, named_port, named_ports};
use crate::uop::{Kind, MicroOp, Program};

/// A loss is named before the bound if it adds more than this share to it.
const DOMINANT_LOSS: f64 = 0.5;
/// A buffer fills with latency only if the critical path is this many times longer than an iteration.
const DEEP_PATH: f64 = 8.0;
/// A loop within this factor of its slowest chain loses its time on that chain, whatever stops dispatch.
const NEAR_CHAIN: f64 = 1.5;
/// Transfers that add less than this do not show in two decimals.
const LEAST_EXCESS: Cycles = Cycles(0.005);

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The model gives the loop no cost at all.
    Nothing,
    /// The loop runs at its largest bound. `ties` are the other bounds that are as large.
    Bound { limit: Limit, ties: Vec<Bottleneck> },
    /// The pipeline adds `excess` cycles to the largest bound.
    BoundAndLoss { limit: Limit, excess: Cycles, loss: Loss },
    /// The pipeline adds so much that the largest bound, of `bound` cycles, explains little.
    Loss { loss: Loss, limit: Limit, bound: Cycles },
    /// The loop waits for its arrays.
    Transfer(Wait),
    /// The core limits the loop as it does in L1, and the transfers from `level` add `excess` cycles.
    CoreAndTransfer { core: Box<Cause>, excess: Cycles, level: Level },
}

/// How a loop waits for a level beyond L1.
#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    /// So many bytes pass to and from the level in an iteration.
    Bandwidth { level: Level, bytes: f64 },
    /// No prefetcher foresees the accesses on these lines.
    Latency { level: Level, lines: Lines },
    /// Each of these accesses needs the result of the one before.
    Chain { level: Level, lines: Lines },
}

impl Wait {
    pub fn level(&self) -> Level {
        match self {
            Self::Bandwidth { level, .. } | Self::Latency { level, .. } | Self::Chain { level, .. } => *level,
        }
    }
}

/// What sets the largest bound.
#[derive(Clone, Debug, PartialEq)]
pub enum Limit {
    /// The busiest ports and their work, the heaviest first.
    Ports {
        ports: Vec<Name>,
        work: Vec<PortWork>,
    },
    /// The slowest cycle of the slowest chain, which spans `iterations`.
    Chain {
        through: Vec<Name>,
        lines: Lines,
        iterations: u32,
    },
    FrontEnd(FrontEndLimit),
}

/// Instructions that do one kind of work on the busiest ports.
#[derive(Clone, Debug, PartialEq)]
pub struct PortWork {
    pub kind: WorkKind,
    pub instructions: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkKind {
    Load,
    Store,
    /// A load that no single store can serve, and which waits for the cache.
    FailedForwarding,
    /// Any other work goes by the instruction's mnemonic.
    Operation(Name),
}

/// What makes the pipeline slower than its bounds.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    /// An in-order core stalls, mostly as this instruction waits for its input.
    InputStalls(Stalled),
    /// An in-order core stalls, mostly as this instruction waits for a port.
    PortStalls(Stalled),
    /// An in-order core stalls, mostly as this instruction cannot issue with those before it.
    PairingStalls(Stalled),
    /// An in-order core stalls, mostly as this instruction takes several cycles to issue.
    HeldIssue(Stalled),
    EmptyDispatchSlots,
    PortConflicts,
    /// Dispatch waits, since a queue takes only so many micro-ops a cycle.
    QueueWidth,
    /// Operations are woken before their inputs are there, and waste turns on their ports.
    Replays,
    /// One-cycle operations take two, because their scheduler is full.
    SlowWakeup,
    FullScheduler,
    FullReorderBuffer,
    FullLoadQueue,
    FullStoreQueue,
}

/// The instruction at which an in-order core stalls for longest.
#[derive(Clone, Debug, PartialEq)]
pub struct Stalled {
    pub line: Lines,
    pub mnemonic: Name,
}

impl Cause {
    pub(super) fn of(body: &[Statement], program: &Program, analysis: &Analysis) -> Self {
        if analysis.cycles == Cycles::ZERO {
            return Self::Nothing;
        }
        let limit = match (analysis.bottleneck, analysis.chains.first()) {
            (Bottleneck::FrontEnd, _) => Limit::FrontEnd(analysis.front_end),
            (Bottleneck::Dependency, Some(chain)) => Limit::Chain {
                through: chain.through.clone(),
                lines: lines_of(body, &chain.slowest),
                iterations: chain.iterations,
            },
            // Without a chain the dependency bound is zero, so the ports' bound is at least as large.
            (Bottleneck::Ports, _) | (Bottleneck::Dependency, None) => port_limit(body, program, analysis),
        };
        let Some(stall) = analysis.stall else {
            let ties = analysis.bounds.largest().filter(|&other| other != analysis.bottleneck).collect();
            return Self::Bound { limit, ties };
        };
        let loss = loss(body, program, analysis, stall);
        let bound = analysis.bounds.get(analysis.bottleneck);
        let excess = analysis.cycles - bound;
        if excess > bound * DOMINANT_LOSS {
            Self::Loss { loss, limit, bound }
        } else {
            Self::BoundAndLoss { limit, excess, loss }
        }
    }

    /// The cause at the chosen level, for a `prediction` that still has the cause for L1.
    pub(super) fn at_level(body: &[Statement], prediction: &Prediction) -> Self {
        let figure = prediction.figure();
        match figure.limit {
            Transfer::Bandwidth(level) => {
                Self::Transfer(Wait::Bandwidth { level, bytes: bytes_moved(prediction, level) })
            }
            Transfer::Latency(level) => {
                Self::Transfer(Wait::Latency { level, lines: missing_lines(body, prediction, false) })
            }
            Transfer::Chain(level) => {
                Self::Transfer(Wait::Chain { level, lines: missing_lines(body, prediction, true) })
            }
            Transfer::Core => {
                let core = prediction.cause.clone();
                let excess = figure.cycles - prediction.analysis.cycles;
                if excess < LEAST_EXCESS {
                    return core;
                }
                Self::CoreAndTransfer { core: Box::new(core), excess, level: figure.level }
            }
        }
    }
}

/// What an iteration reads from `level` or beyond it, and writes there.
fn bytes_moved(prediction: &Prediction, level: Level) -> f64 {
    let mut lines = 0.0;
    for (flow, stream) in prediction.figure().flows.iter().zip(&prediction.memory.streams) {
        if flow.from >= level {
            lines += flow.lines_in + flow.lines_out;
        }
        if level == Level::Memory {
            lines += stream.non_temporal_lines;
        }
    }
    prediction.program.core.memory_levels.as_ref().map_or(0.0, |levels| lines * levels.line.0)
}

/// The lines whose accesses miss L1 with no prefetcher to help them.
fn missing_lines(body: &[Statement], prediction: &Prediction, only_on_chains: bool) -> Lines {
    let mut instructions = Vec::new();
    for (index, flow) in prediction.figure().flows.iter().enumerate() {
        if flow.from > Level::L1 && prediction.memory.streams[index].is_on_demand() {
            instructions.extend(instructions_of(&prediction.footprint.arrays[index]));
        }
    }
    if only_on_chains {
        instructions.retain(|id| prediction.analysis.chains.iter().any(|chain| chain.instructions.contains(id)));
    }
    lines_of(body, &instructions)
}

fn loss(body: &[Statement], program: &Program, analysis: &Analysis, stall: Stall) -> Loss {
    let stalled = || {
        let statement = &body[stall.instruction];
        Stalled { line: Lines::of(std::iter::once(statement)), mnemonic: statement.instruction.mnemonic.clone() }
    };
    let is_near_chain =
        analysis.bottleneck == Bottleneck::Dependency && analysis.cycles < analysis.bounds.dependency * NEAR_CHAIN;
    // Where the critical path is short, micro-ops wait for each other's ports, not for their inputs.
    let is_deep = analysis.critical_path > analysis.cycles * DEEP_PATH;
    // At worst, each link of the chain takes two cycles for one.
    let chain = analysis.bounds.dependency;
    let is_slowed_chain =
        stall.slowed > 0.0 && analysis.cycles <= (chain + chain.min(Cycles(stall.slowed))) * NEAR_CHAIN;
    let narrow = program.core.schedulers.iter().filter(|scheduler| scheduler.queue_width.is_some());
    let narrow_ports: Vec<Name> = narrow.flat_map(|scheduler| scheduler.queues.concat()).collect();
    let narrow_ports = named_ports(&program.ports, &narrow_ports);
    let limits_queues = program.ops.iter().any(|op| op.possible_ports().overlaps(narrow_ports));
    match stall.reason {
        StallReason::Input => Loss::InputStalls(stalled()),
        StallReason::Port => Loss::PortStalls(stalled()),
        StallReason::Pairing => Loss::PairingStalls(stalled()),
        StallReason::Held => Loss::HeldIssue(stalled()),
        _ if is_slowed_chain => Loss::SlowWakeup,
        _ if stall.replays >= 0.5 && !is_near_chain => Loss::Replays,
        StallReason::Fetch => Loss::EmptyDispatchSlots,
        _ if is_near_chain => Loss::PortConflicts,
        StallReason::Scheduler if !is_deep && limits_queues => Loss::QueueWidth,
        StallReason::Scheduler if !is_deep => Loss::PortConflicts,
        StallReason::Scheduler => Loss::FullScheduler,
        StallReason::ReorderBuffer => Loss::FullReorderBuffer,
        StallReason::LoadQueue => Loss::FullLoadQueue,
        StallReason::StoreQueue => Loss::FullStoreQueue,
    }
}

fn port_limit(body: &[Statement], program: &Program, analysis: &Analysis) -> Limit {
    let busiest = analysis.busiest_ports();
    let replay = program.core.failed_forwarding.as_ref();
    let replay_port = replay.map(|rule| named_port(&program.ports, &rule.port)).unwrap_or_default();
    let may_use_them = |op: &&MicroOp| op.possible_ports().overlaps(busiest);
    // Each kind of work with its cycles on those ports. The key settles the order of equally heavy kinds.
    let mut work: BTreeMap<&str, (PortWork, Cycles)> = BTreeMap::new();
    for (id, figures) in InstructionId::all(body.len()).zip(&analysis.instructions) {
        let cycles: Cycles = busiest.iter().map(|port| figures.port_pressure[port.index()]).sum();
        if cycles <= Cycles::ZERO {
            continue;
        }
        let Some(op) = program.ops_of(id).iter().find(may_use_them) else { continue };
        let mnemonic = &body[id].instruction.mnemonic;
        let (key, kind) = match op.kind {
            Kind::Load if busiest.overlaps(replay_port) => ("failed forwarding", WorkKind::FailedForwarding),
            Kind::StackSync => ("stack sync", WorkKind::Operation(Name::const_new("stack sync"))),
            Kind::Load => ("load", WorkKind::Load),
            Kind::StoreAddress | Kind::StoreData | Kind::StoreCommit => ("store", WorkKind::Store),
            _ => (mnemonic.as_str(), WorkKind::Operation(mnemonic.clone())),
        };
        let (same_kind, total) = work.entry(key).or_insert((PortWork { kind, instructions: 0 }, Cycles::ZERO));
        same_kind.instructions += 1;
        *total += cycles;
    }
    let mut work: Vec<_> = work.into_values().collect();
    work.sort_by_key(|(_, cycles)| Reverse(cycles.ticks()));
    Limit::Ports {
        ports: busiest.iter().map(|port| program.ports[port.index()].clone()).collect(),
        work: work.into_iter().map(|(work, _)| work).collect(),
    }
}
