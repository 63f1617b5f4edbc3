//! The cause of a prediction, and what the renamer does with an instruction, in words.

use std::fmt::{self, Display, Formatter};

use super::levels::amount;
use super::{abridged, counted};
use crate::analysis::{Bottleneck, FrontEndLimit};
use crate::prediction::{Cause, Limit, Loss, PortWork, Stalled, Treatment, Wait, WorkKind};
use crate::uop::{DeliveryLimit, Uncached};

/// Line numbers mean nothing for a loop that is in no file of the user's, such as a rewrite.
#[derive(Clone, Copy, PartialEq)]
enum LineNumbers {
    Shown,
    Hidden,
}

/// For example, `bound by a dependency chain through ymm0 (line 14)`.
impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "bound by {}", self.bound_by())
    }
}

impl Cause {
    /// The words that follow "bound by", for a column with that title.
    pub fn bound_by(&self) -> String {
        self.words(LineNumbers::Shown)
    }

    /// The sentence for a loop that is in no file of the user's.
    pub fn without_lines(&self) -> String {
        format!("bound by {}", self.words(LineNumbers::Hidden))
    }

    /// For a narrow screen: without lines, and without a count of bytes.
    pub fn briefly(&self) -> String {
        match self {
            Self::Transfer(Wait::Bandwidth { level, .. }) => format!("bound by the bandwidth of {level}"),
            Self::Transfer(wait) => format!("bound by the latency of {}", wait.level()),
            _ => self.without_lines(),
        }
    }

    /// A few words for a table's column "bound by".
    pub fn in_short(&self) -> String {
        match self {
            Self::Nothing => "nothing".into(),
            Self::Transfer(Wait::Bandwidth { level, .. }) => format!("bandwidth of {level}"),
            Self::Transfer(wait) => format!("latency of {}", wait.level()),
            Self::CoreAndTransfer { core, level, .. } => format!("{}, and {level}", core.in_short()),
            Self::Bound { limit, .. } | Self::BoundAndLoss { limit, .. } => match limit {
                Limit::Ports { work, .. } => format!("ports ({})", abridged(work.iter().map(name_work), 2)),
                Limit::Chain { through, .. } => format!("chain through {}", abridged(through.iter(), 2)),
                Limit::FrontEnd(_) => "front end".into(),
            },
            Self::Loss { loss, .. } => name_loss(loss, LineNumbers::Hidden),
        }
    }

    /// The JSON's name for what the sentence names first.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Transfer(Wait::Bandwidth { .. }) => "bandwidth",
            Self::Transfer(Wait::Latency { .. }) => "miss_latency",
            Self::Transfer(Wait::Chain { .. }) => "miss_chain",
            Self::CoreAndTransfer { core, .. } => core.kind(),
            Self::Bound { limit, .. } | Self::BoundAndLoss { limit, .. } => match limit {
                Limit::Ports { .. } => "ports",
                Limit::Chain { .. } => "dependency",
                Limit::FrontEnd(_) => "front_end",
            },
            Self::Loss { loss, .. } => match loss {
                Loss::InputStalls(_) => "input_stalls",
                Loss::PortStalls(_) => "port_stalls",
                Loss::PairingStalls(_) => "pairing_stalls",
                Loss::HeldIssue(_) => "held_issue",
                Loss::EmptyDispatchSlots => "empty_dispatch_slots",
                Loss::PortConflicts => "port_conflicts",
                Loss::Replays => "replays",
                Loss::SlowWakeup => "slow_wakeup",
                Loss::QueueWidth => "queue_width",
                Loss::FullScheduler => "scheduler",
                Loss::FullReorderBuffer => "reorder_buffer",
                Loss::FullLoadQueue => "load_queue",
                Loss::FullStoreQueue => "store_queue",
            },
        }
    }

    fn words(&self, numbers: LineNumbers) -> String {
        match self {
            Self::Nothing => "nothing that this model describes".into(),
            Self::Transfer(wait) => name_wait(wait, numbers),
            Self::CoreAndTransfer { core, excess, level } => {
                format!("{}, plus {excess:.2} for transfers from {level}", core.words(numbers))
            }
            Self::Bound { limit, ties } if ties.is_empty() => name_limit(limit, numbers),
            Self::Bound { limit, ties } => {
                let ties: Vec<_> = ties.iter().map(|&tie| name_bottleneck(tie)).collect();
                format!("{}, tied with {}", name_limit(limit, numbers), ties.join(" and "))
            }
            Self::BoundAndLoss { limit, excess, loss } => {
                format!("{}, plus {excess:.2} for {}", name_limit(limit, numbers), name_loss(loss, numbers))
            }
            Self::Loss { loss, limit, bound } => {
                format!("{}; else {bound:.2}, by {}", name_loss(loss, numbers), name_limit(limit, numbers))
            }
        }
    }
}

pub(super) fn name_bottleneck(bottleneck: Bottleneck) -> &'static str {
    match bottleneck {
        Bottleneck::Ports => "the ports",
        Bottleneck::Dependency => "a chain",
        Bottleneck::FrontEnd => "the front end",
    }
}

fn name_wait(wait: &Wait, numbers: LineNumbers) -> String {
    let (what, lines) = match wait {
        // A rewrite's iteration is not the one that the user knows.
        Wait::Bandwidth { level, .. } if numbers == LineNumbers::Hidden => return format!("the bandwidth of {level}"),
        Wait::Bandwidth { level, bytes } => {
            return format!("the bandwidth of {level} ({} bytes an iteration)", amount(*bytes));
        }
        Wait::Latency { level, lines } => {
            (format!("the latency of {level}, for accesses that are not prefetched"), lines)
        }
        Wait::Chain { level, lines } => (format!("the latency of {level}, on a chain of loads"), lines),
    };
    if numbers == LineNumbers::Hidden || lines.written.is_empty() { what } else { format!("{what} ({lines})") }
}

fn name_limit(limit: &Limit, numbers: LineNumbers) -> String {
    match limit {
        Limit::Ports { ports, work } => {
            let noun = if ports.len() == 1 { "port" } else { "ports" };
            format!("{noun} {} ({})", abridged(ports.iter(), 5), abridged(work.iter().map(name_work), 3))
        }
        Limit::Chain { through, lines, iterations } => {
            let chain = format!("a dependency chain through {}", abridged(through.iter(), 3));
            if numbers == LineNumbers::Hidden {
                chain
            } else if *iterations > 1 {
                format!("{chain} ({lines}, over {iterations} iterations)")
            } else {
                format!("{chain} ({lines})")
            }
        }
        Limit::FrontEnd(limit) => match limit {
            FrontEndLimit::Dispatch { slots, width } => {
                format!("the front end: {} at {width} a cycle", counted(*slots as usize, "slot"))
            }
            FrontEndLimit::TakenBranches { count: 1, .. } => "the front end: the taken branch".into(),
            FrontEndLimit::TakenBranches { count, .. } => format!("the front end: {count} taken branches"),
            FrontEndLimit::VectorDispatch { instructions, width } => {
                format!("the front end: {} at {width} a cycle", counted(*instructions as usize, "vector instruction"))
            }
            FrontEndLimit::BlockReads { cycles } => {
                format!("the front end: {cycles} cycles to read the loop's blocks of code from the op cache")
            }
            FrontEndLimit::OpCache { lines } => format!("the front end: {lines} lines of the op cache"),
            FrontEndLimit::Renaming { registers, per_cycle } => {
                format!("the front end: {} renamed at {per_cycle} a cycle", counted(*registers as usize, "register"))
            }
            FrontEndLimit::Delivery(delivery) => format!("the front end: {}", name_delivery(delivery.limit)),
            FrontEndLimit::Unknown => "the front end".into(),
        },
    }
}

fn name_delivery(limit: DeliveryLimit) -> String {
    match limit {
        DeliveryLimit::LoopBuffer => "slots lost where the loop buffer starts again".into(),
        DeliveryLimit::DispatchGroups => "instructions that must start a dispatch cycle".into(),
        DeliveryLimit::MicroOpCache => "the micro-op cache".into(),
        DeliveryLimit::Decoders(Uncached::JumpOnBoundary) => {
            "the decoders, for a jump on a boundary (JCC erratum)".into()
        }
        DeliveryLimit::Decoders(Uncached::TooDense) => "the decoders, for code too dense for the micro-op cache".into(),
        DeliveryLimit::Decoders(Uncached::TooLarge) => {
            "the decoders, for a loop too large for the micro-op cache".into()
        }
        DeliveryLimit::Transitions(count) => format!("{} between SSE and AVX", counted(count as usize, "transition")),
    }
}

fn name_work(work: &PortWork) -> String {
    match &work.kind {
        WorkKind::Load => counted(work.instructions, "load"),
        WorkKind::FailedForwarding => format!("failed store forwarding to {}", counted(work.instructions, "load")),
        WorkKind::Store => counted(work.instructions, "store"),
        WorkKind::Operation(mnemonic) => format!("{} {mnemonic}", work.instructions),
    }
}

fn name_loss(loss: &Loss, numbers: LineNumbers) -> String {
    let name = |stalled: &Stalled| match numbers {
        LineNumbers::Shown => stalled.line.to_string(),
        LineNumbers::Hidden => stalled.mnemonic.to_string(),
    };
    match loss {
        Loss::InputStalls(stalled) => format!("in-order stalls, mostly as {} waits for its input", name(stalled)),
        Loss::PortStalls(stalled) => format!("in-order stalls, mostly as {} waits for a port", name(stalled)),
        Loss::PairingStalls(stalled) => {
            format!("in-order stalls, mostly as {} cannot pair with the instructions before it", name(stalled))
        }
        Loss::HeldIssue(stalled) => {
            format!("in-order stalls, mostly as {} takes several cycles to issue", name(stalled))
        }
        Loss::EmptyDispatchSlots => "dispatch slots left empty".into(),
        Loss::PortConflicts => "port conflicts".into(),
        Loss::Replays => "operations that are picked before their inputs arrive, and again".into(),
        Loss::SlowWakeup => "one-cycle operations that take two in a full scheduler".into(),
        Loss::QueueWidth => "micro-ops in a row for the same queue".into(),
        Loss::FullScheduler => "latency that fills the scheduler".into(),
        Loss::FullReorderBuffer => "latency that fills the reorder buffer".into(),
        Loss::FullLoadQueue => "latency that fills the load queue".into(),
        Loss::FullStoreQueue => "latency that fills the store queue".into(),
    }
}

impl Treatment {
    pub fn name(self) -> &'static str {
        match self {
            Self::Fused => "fused",
            Self::EliminatedMove => "eliminated",
            Self::ZeroIdiom => "zero idiom",
            Self::FoldedAddition => "folded",
            Self::RenamedLoad => "renamed load",
        }
    }
}

impl Display for Treatment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
