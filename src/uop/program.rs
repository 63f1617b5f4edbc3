//! One iteration of a loop as micro-ops in single-assignment form.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::model::Core;
use crate::units::{Cycles, Name, PortUses};

/// A value. At most one micro-op produces it; one that none produces is the same in every iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The discriminant is the opcode byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Execute,
    Load,
    StoreAddress,
    StoreData,
    Branch,
    TakenBranch,
    /// An operation and the branch after it, as one micro-op.
    FusedBranch,
    FusedTakenBranch,
    /// Stands for the branch that was fused into the micro-op before.
    Fused,
    EliminatedMove,
    ZeroIdiom,
    Nop,
    /// A base register's update.
    WriteBack,
    /// A stack pointer update that the stack engine does.
    Stack,
    /// A stored value that the renamer hands to a load.
    Forward,
    /// A retired store's write to the cache.
    StoreCommit,
}

impl Kind {
    pub fn is_access(self) -> bool {
        matches!(self, Self::Load | Self::StoreAddress)
    }

    pub fn is_taken_branch(self) -> bool {
        matches!(self, Self::TakenBranch | Self::FusedTakenBranch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub slot: Slot,
    /// How many iterations ago the value was produced.
    pub distance: u16,
    /// From this input to the micro-op's results.
    pub latency: Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output {
    pub slot: Slot,
    /// How much later (or earlier) this result is ready than the inputs' latencies say.
    pub delay: Cycles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MicroOp {
    pub kind: Kind,
    /// The source map: an index into the loop's body.
    pub instruction: usize,
    pub inputs: SmallVec<[Input; 3]>,
    pub outputs: SmallVec<[Output; 2]>,
    pub ports: PortUses,
    pub latency: Cycles,
    /// An instruction's dispatch slots are all on its first micro-op.
    pub dispatch_slots: u16,
}

#[derive(Clone, Debug)]
pub struct Program {
    /// In program order, so an input at distance 0 comes from an earlier micro-op.
    pub ops: Vec<MicroOp>,
    /// For each slot, the register that holds it, `memory`, or nothing for a value inside one instruction.
    pub slot_names: Vec<Name>,
    pub instruction_count: usize,
    /// Indexed by `Port`.
    pub ports: Arc<[Name]>,
    /// The op-cache lines that an iteration fills, if the model has an op cache.
    pub fetch_lines: Option<u32>,
    /// The instructions that cost more because they straddle a boundary, given aligned bases.
    pub misaligned: Vec<usize>,
    pub core: Arc<Core>,
}

/// A value on its way from one micro-op to another; both are indices into [`Program::ops`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dependency {
    pub from: usize,
    pub to: usize,
    pub slot: Slot,
    pub distance: u16,
    /// From `from` finishing to `to` finishing.
    pub latency: Cycles,
}

impl Program {
    /// Every edge of the value graph, ordered by consumer.
    pub fn dependencies(&self) -> Vec<Dependency> {
        let mut producers = vec![None; self.slot_names.len()];
        for (index, op) in self.ops.iter().enumerate() {
            for output in &op.outputs {
                producers[output.slot.index()] = Some((index, output.delay));
            }
        }
        let inputs = self.ops.iter().enumerate().flat_map(|(to, op)| op.inputs.iter().map(move |input| (to, input)));
        inputs
            .filter_map(|(to, &Input { slot, distance, latency })| {
                let (from, delay) = producers[slot.index()]?;
                Some(Dependency { from, to, slot, distance, latency: latency + delay })
            })
            .collect()
    }

    pub fn ops_of(&self, instruction: usize) -> &[MicroOp] {
        let start = self.ops.partition_point(|op| op.instruction < instruction);
        let end = self.ops.partition_point(|op| op.instruction <= instruction);
        &self.ops[start..end]
    }
}
