//! One iteration of a loop as micro-ops in single-assignment form.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Delivery;
use crate::dataflow::Footprint;
use crate::model::{Core, GroupSet};
use crate::units::{Cycles, InstructionId, Name, PortSet, PortUses, index_type, indexes};

index_type! {
    /// A micro-op, by its position in [`Program::ops`].
    OpId
}

index_type! {
    /// A value. At most one micro-op produces it; one that none produces is the same in every iteration.
    ValueId
}

indexes!(OpId => MicroOp);
indexes!(ValueId => Carrier);

/// What holds a value between its producer and its consumers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    Register(&'static str),
    Memory,
    /// It passes between the micro-ops of one instruction.
    Internal,
}

impl Carrier {
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Register(name) => Some(name),
            Self::Memory => Some("memory"),
            Self::Internal => None,
        }
    }
}

/// What a micro-op does. The discriminant is its opcode in the bytecode.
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
    /// Stands for the instruction that was fused into the micro-op before.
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
    /// Adds the stack engine's offset to the stack pointer.
    StackSync,
    /// Puts a part of a register that was renamed on its own back into the whole.
    Merge,
    /// An addition of a constant that the renamer does.
    Fold,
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
    pub value: ValueId,
    /// How many iterations ago the value was produced.
    pub distance: u16,
    /// From this input to the micro-op's results.
    pub latency: Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output {
    pub value: ValueId,
    /// How much later (or earlier) this result is ready than the inputs' latencies say.
    pub delay: Cycles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MicroOp {
    pub kind: Kind,
    pub instruction: InstructionId,
    pub inputs: SmallVec<[Input; 3]>,
    pub outputs: SmallVec<[Output; 2]>,
    pub ports: PortUses,
    pub latency: Cycles,
    /// An instruction's dispatch slots are all on its first micro-op. A sync or a merge before that has its own.
    pub dispatch_slots: u16,
}

impl MicroOp {
    /// A micro-op that as yet has no operands and costs nothing.
    pub fn new(kind: Kind, instruction: InstructionId) -> Self {
        Self {
            kind,
            instruction,
            inputs: SmallVec::new(),
            outputs: SmallVec::new(),
            ports: PortUses::new(),
            latency: Cycles::ZERO,
            dispatch_slots: 0,
        }
    }

    /// All the ports on which some of its work may run.
    pub fn possible_ports(&self) -> PortSet {
        self.ports.iter().fold(PortSet::default(), |all, used| all.union(used.ports))
    }
}

#[derive(Clone, Debug)]
pub struct Program {
    /// In program order, so an input at distance 0 comes from an earlier micro-op.
    pub ops: Vec<MicroOp>,
    /// One for each value.
    pub carriers: Vec<Carrier>,
    pub instruction_count: usize,
    /// It is one run of a block, and no input comes from an earlier run.
    pub is_block: bool,
    /// By instruction, the model's groups that it is in.
    pub groups: Vec<GroupSet>,
    /// Indexed by `Port`.
    pub ports: Arc<[Name]>,
    /// The op-cache lines that an iteration fills, if the model has an op cache.
    pub fetch_lines: Option<u32>,
    /// The physical registers that an iteration takes, if the model limits their rate.
    pub renamed_registers: u32,
    /// The instructions that use vector registers, if the model limits their rate.
    pub vector_instructions: u32,
    /// The tightest limit of the loop buffer, the micro-op cache and the decoders, if the model has them.
    pub delivery: Option<Delivery>,
    /// The instructions that cost more because they straddle a boundary, given aligned bases.
    pub misaligned: Vec<InstructionId>,
    /// The work of an iteration, and the arrays that it walks.
    pub footprint: Arc<Footprint>,
    pub core: Arc<Core>,
}

/// A value on its way from one micro-op to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dependency {
    pub from: OpId,
    pub to: OpId,
    pub value: ValueId,
    /// How many iterations lie between the two.
    pub distance: u16,
    /// From `from` finishing to `to` finishing.
    pub latency: Cycles,
}

impl Program {
    pub fn numbered_ops(&self) -> impl Iterator<Item = (OpId, &MicroOp)> {
        self.ops.iter().enumerate().map(|(index, op)| (OpId::new(index), op))
    }

    /// Lets the result of each eliminated move `inherit` what `by_value` holds for its source. That source may come
    /// from the iteration before, so it takes two rounds.
    pub fn pass_through_moves<T: Copy>(&self, by_value: &mut [T], inherit: impl Fn(&mut T, T)) {
        for _ in 0..2 {
            for op in self.ops.iter().filter(|op| op.kind == Kind::EliminatedMove) {
                let Some(source) = op.inputs.first().map(|input| by_value[input.value.index()]) else { continue };
                for output in &op.outputs {
                    inherit(&mut by_value[output.value.index()], source);
                }
            }
        }
    }

    /// Every edge of the value graph, ordered by consumer.
    pub fn dependencies(&self) -> Vec<Dependency> {
        let mut producers = vec![None; self.carriers.len()];
        for (id, op) in self.numbered_ops() {
            for output in &op.outputs {
                producers[output.value.index()] = Some((id, output.delay));
            }
        }
        let mut dependencies = Vec::with_capacity(2 * self.ops.len());
        for (to, op) in self.numbered_ops() {
            for &Input { value, distance, latency } in &op.inputs {
                if let Some((from, delay)) = producers[value.index()] {
                    dependencies.push(Dependency { from, to, value, distance, latency: latency + delay });
                }
            }
        }
        dependencies
    }

    pub fn ops_of(&self, instruction: InstructionId) -> &[MicroOp] {
        let start = self.ops.partition_point(|op| op.instruction < instruction);
        let end = self.ops.partition_point(|op| op.instruction <= instruction);
        &self.ops[start..end]
    }
}
