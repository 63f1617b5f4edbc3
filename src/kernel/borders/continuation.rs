//! All the code that may run after a loop.
//!
//! A rewrite must leave alone whatever anything might read. So calls and returns are followed within the file, because
//! gcc's `-fipa-ra` and people keep values in any register that they know a callee leaves alone:
//!
//! ```text
//! sum:  ...loop...        # r8 is a scratch register, and sum never names it,
//!       ret
//! use:  call sum
//!       addq %r8, %rax    # but it is needed after the loop.
//! ```
//!
//! Where control leaves for another file, the calling convention decides (`isa/convention`). Where it goes somewhere
//! unknown, such as off the end of a fragment, every register may be read.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::routines::Routines;
use crate::isa::{Flow, Instruction, Location, Locations, Producer, Target};
use crate::kernel::cfg::{Cfg, Edges, NodeId};
use crate::kernel::memo::Memo;
use crate::kernel::program::Program;
use crate::kernel::symbols::is_local;

/// Where a loop lies in the flow of its file.
#[derive(Clone, Debug)]
pub struct Continuation {
    pub file: Arc<FileFlow>,
    /// The nodes of its function.
    pub function: Range<NodeId>,
    pub first: NodeId,
    pub last: NodeId,
    /// The nodes to which control may go from the loop's path.
    pub exits: Vec<NodeId>,
}

/// A whole file's instructions, and the ways between them.
pub struct FileFlow {
    pub instructions: Vec<Arc<Instruction>>,
    /// A call leads only to the instruction after it, and a return nowhere.
    pub within_functions: Cfg,
    /// With calls and returns. Returns go by way of nodes that are added after the instructions: one for each family of
    /// routines, which leads to the instruction after each call of it, and a last one for calls of an unknown callee.
    pub across_functions: Cfg,
    /// What code outside the file may read after each instruction.
    pub read_outside: Vec<Locations>,
    /// Kept for `dataflow`.
    pub liveness: Memo,
    /// Kept for `advice`.
    pub frames: Memo,
}

impl fmt::Debug for FileFlow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FileFlow").field("instructions", &self.instructions.len()).finish_non_exhaustive()
    }
}

impl FileFlow {
    pub(super) fn new(program: &Program, cfg: &Cfg, routines: &Routines) -> Self {
        let mut edges: Vec<Edges> = cfg.nodes().map(|node| cfg.successors(node).into()).collect();
        edges.resize(cfg.node_count() + routines.all.len() + 1, Edges::new());
        let mut linker = Linker { program, cfg, routines, edges };
        let mut read_outside = vec![Locations::NONE; cfg.node_count()];
        for (index, routine) in routines.all.iter().enumerate() {
            let any_return = linker.any_return();
            linker.edges[cfg.node_count() + index].push(any_return);
            let owed = routine.usage.owed_to_callers(program.isa);
            for node in NodeId::within(routine.nodes.clone()) {
                read_outside[node] = linker.link(node, index, owed);
            }
        }
        Self {
            instructions: program.nodes.iter().map(|node| node.statement.instruction.clone()).collect(),
            within_functions: cfg.clone(),
            across_functions: Cfg::from_edges(linker.edges),
            read_outside,
            liveness: Memo::default(),
            frames: Memo::default(),
        }
    }
}

/// Adds calls and returns to a graph.
struct Linker<'a> {
    program: &'a Program<'a>,
    cfg: &'a Cfg,
    routines: &'a Routines<'a>,
    edges: Vec<Edges>,
}

impl Linker<'_> {
    fn return_of(&self, routine: usize) -> NodeId {
        NodeId::new(self.cfg.node_count() + self.routines.all[routine].family)
    }

    fn any_return(&self) -> NodeId {
        NodeId::new(self.edges.len() - 1)
    }

    /// Adds the edges of one node, and returns what code outside the file may read after it. `owed` is what the callers
    /// of its routine may read.
    fn link(&mut self, node: NodeId, routine: usize, owed: Locations) -> Locations {
        let instruction = &self.program.nodes[node].statement.instruction;
        if instruction.guessed || instruction.calls_the_system() {
            return everything();
        }
        let successors = self.cfg.successors(node);
        let is_branch = matches!(instruction.flow, Flow::Branch(_));
        let leaves = successors.len() < if is_branch { 2 } else { 1 };
        let own_return = self.return_of(routine);
        match &instruction.flow {
            Flow::Call(target) => self.link_call(node, routine, target),
            Flow::Exit => {
                self.edges[node].push(own_return);
                owed
            }
            // A compiler lists all the cases of a `switch` in its table. The jump may also be a tail call beside one.
            Flow::Jump(Target::Indirect) if !leaves && self.program.notes.producer != Producer::Hand => {
                self.edges[node].push(own_return);
                self.read_by_unknown_callee(routine) | owed
            }
            Flow::Jump(Target::Indirect) => everything(),
            _ if !leaves => Locations::NONE,
            Flow::Next => everything(),
            // A tail call, or on 32-bit Arm a conditional return.
            Flow::Jump(target) | Flow::Branch(target) => {
                self.edges[node].extend(self.routines.named_by(self.program, node));
                self.edges[node].push(own_return);
                let returns = *target == Target::Indirect && instruction.loads();
                let falls_off_the_end = is_branch && !successors.contains(&node.following());
                if (returns || self.is_external(target)) && !falls_off_the_end {
                    self.read_by_unknown_callee(routine) | owed
                } else {
                    everything()
                }
            }
        }
    }

    fn link_call(&mut self, node: NodeId, routine: usize, target: &Target) -> Locations {
        let after = self.cfg.successors(node);
        if let Some(callee) = self.routines.named_by(self.program, node) {
            let callee_return = self.return_of(self.routines.index_of(callee));
            self.edges[node].push(callee);
            self.edges[callee_return].extend_from_slice(after);
            return self.program.isa.convention().returned();
        }
        // A compiler trusts only the convention of a callee that it cannot name.
        if self.program.notes.producer == Producer::Hand && !self.is_external(target) {
            let any_return = self.any_return();
            self.edges[any_return].extend_from_slice(after);
        }
        self.read_by_unknown_callee(routine)
    }

    /// An exception's landing pad may read the preserved registers, even where the normal path only restores them.
    fn read_by_unknown_callee(&self, caller: usize) -> Locations {
        let convention = self.program.isa.convention();
        convention.passed() | convention.returned() | self.routines.all[caller].usage.written
    }

    /// Whether a target that the file does not define can be a function of another file.
    fn is_external(&self, target: &Target) -> bool {
        matches!(target, Target::Label(name) if !is_local(name, self.program.mach_o))
    }
}

fn everything() -> Locations {
    (0..128).map(Location).collect()
}
