//! What a run tells about each micro-op.

use smallvec::SmallVec;

use super::{Millicycles, cycle_of};
use crate::units::{InstructionId, Port, PortSet};

/// Why dispatch stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StallReason {
    Fetch,
    ReorderBuffer,
    LoadQueue,
    StoreQueue,
    Scheduler,
    /// An in-order core waits for an input.
    Input,
    /// An in-order core waits for a port.
    Port,
    /// An in-order core's rules keep the instruction out of a cycle, given those that issued before it.
    Pairing,
    /// The instruction before takes several cycles to issue.
    Held,
}

impl StallReason {
    /// In the order of their discriminants.
    pub(super) const ALL: [Self; 9] = [
        Self::Fetch,
        Self::ReorderBuffer,
        Self::LoadQueue,
        Self::StoreQueue,
        Self::Scheduler,
        Self::Input,
        Self::Port,
        Self::Pairing,
        Self::Held,
    ];
}

/// Where dispatch lost the most cycles in a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    pub reason: StallReason,
    /// The instruction that lost the most cycles for that reason. For `Held`, it is the one that holds the others up.
    pub instruction: InstructionId,
    /// In each iteration, the turns on ports that were wasted on micro-ops which were woken too early.
    pub replays: f64,
    /// In each iteration, the one-cycle operations that took two because their scheduler was full.
    pub slowed: f64,
}

/// When one micro-op of one iteration passes each stage.
#[derive(Clone, Debug, Default)]
pub struct OpTiming {
    /// What held up its dispatch, each for so many cycles.
    pub stalls: SmallVec<[(StallReason, usize); 1]>,
    pub dispatched: Millicycles,
    /// When its inputs allow it to issue.
    pub ready: Millicycles,
    pub issued: Millicycles,
    pub finished: Millicycles,
    pub retired: Millicycles,
    /// Each port that it occupies, once for each cycle.
    pub reserved: SmallVec<[(Port, usize); 2]>,
    /// The turns on ports that it got too early to use.
    pub wasted: SmallVec<[(Port, usize); 1]>,
    pub requests: SmallVec<[PortRequest; 2]>,
}

impl OpTiming {
    pub fn issue_cycle(&self) -> usize {
        cycle_of(self.issued)
    }
}

/// A micro-op asked for one of `ports` from the cycle `earliest` on, and got it in the cycle `start`.
#[derive(Clone, Copy, Debug)]
pub struct PortRequest {
    pub ports: PortSet,
    pub earliest: usize,
    pub start: usize,
}
