//! Which registers hold a value that may yet be read.
//!
//! There is one solver, the textbook's: what is live before a node is what it reads, and what is live after it unless it
//! overwrites that. Its users differ in the graph that they give it and in what counts as a read:
//!
//! - [`LiveAround`] takes a whole file, to tell a rewrite which registers it must leave alone.
//! - [`visible_results`] takes one path round a loop, where only leaving the path counts as a read.
//! - `pressure` takes the same path, with all its reads.
//! - `invariants` takes the basic blocks before a loop.

use crate::isa::{Instruction, Locations, Register};
use crate::kernel::{Cfg, Continuation, Edges, FileFlow, NodeId, Statement};

/// What a node does to the live registers.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    /// What it reads before it writes that.
    pub reads: Locations,
    /// What it leaves nothing of.
    pub kills: Locations,
}

impl Effect {
    pub fn of(instruction: &Instruction) -> Self {
        Self { reads: instruction.inputs(), kills: instruction.outputs() - instruction.merged() }
    }

    /// The effect of this and then `later`.
    pub fn then(self, later: Self) -> Self {
        Self { reads: self.reads | (later.reads - self.kills), kills: self.kills | later.kills }
    }

    fn reading(reads: Locations) -> Self {
        Self { reads, kills: Locations::NONE }
    }
}

/// What is live before each node. Nodes past the end of `effects` do nothing.
pub fn live_before(cfg: &Cfg, effects: &[Effect]) -> Vec<Locations> {
    let mut live = vec![Locations::NONE; cfg.node_count()];
    let mut work: Vec<NodeId> = cfg.nodes().collect();
    let mut is_queued = vec![true; cfg.node_count()];
    while let Some(node) = work.pop() {
        is_queued[node] = false;
        let effect = effects.get(node.index()).copied().unwrap_or_default();
        let after: Locations = cfg.successors(node).iter().map(|&to| live[to]).collect();
        let before = (after - effect.kills) | effect.reads;
        if live[node] != before {
            live[node] = before;
            for &from in cfg.predecessors(node) {
                if !is_queued[from] {
                    is_queued[from] = true;
                    work.push(from);
                }
            }
        }
    }
    live
}

/// The registers that the rest of its file wants of a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LiveAround {
    /// What some instruction of the function reads after the loop, before it is written again. That is enough to
    /// advise by.
    pub read_after: Locations,
    /// All that might be read after the loop, by any code. A rewrite is written only if it leaves these alone.
    pub needed_after: Locations,
    /// The same at the start of an iteration.
    pub needed_before: Locations,
}

impl LiveAround {
    pub fn of(continuation: &Continuation) -> Self {
        let Continuation { file, first, last, exits, .. } = continuation;
        let FileLiveness { read, needed } = file.liveness.get_or_init(|| FileLiveness::of(file));
        let needed_at_exits: Locations = exits.iter().map(|&exit| needed[exit]).collect();
        Self {
            read_after: exits.iter().map(|&exit| read[exit]).collect(),
            needed_after: needed_at_exits | file.read_outside[*last],
            needed_before: needed[*first],
        }
    }

    /// The same for a block, whose results are read by its callers.
    pub fn of_block(continuation: &Continuation) -> Self {
        let around = Self::of(continuation);
        let FileLiveness { needed, .. } =
            continuation.file.liveness.get_or_init(|| FileLiveness::of(&continuation.file));
        let needed_after = around.needed_after | needed[continuation.last];
        Self { read_after: needed_after, needed_after, ..around }
    }
}

/// What is live before each node of a file, in the two senses of [`LiveAround`].
struct FileLiveness {
    read: Vec<Locations>,
    needed: Vec<Locations>,
}

impl FileLiveness {
    fn of(file: &FileFlow) -> Self {
        let mut effects: Vec<Effect> = file.instructions.iter().map(|instruction| Effect::of(instruction)).collect();
        let read = live_before(&file.within_functions, &effects);
        for (effect, &outside) in effects.iter_mut().zip(&file.read_outside) {
            *effect = effect.then(Effect::reading(outside));
        }
        Self { read, needed: live_before(&file.across_functions, &effects) }
    }
}

/// For each instruction of a loop, the results that are still in their registers at an instruction that `is_watched`,
/// in the same iteration or the next.
pub fn visible_results(body: &[Statement], is_watched: impl Fn(usize) -> bool) -> Vec<Locations> {
    let outputs: Vec<Locations> = body.iter().map(|statement| statement.instruction.outputs()).collect();
    let written: Locations = outputs.iter().copied().collect();
    let seen_after = |index: usize| if is_watched(index) { written } else { Locations::NONE };
    let effect = |(index, &kills)| Effect { reads: seen_after(index) - kills, kills };
    let live = live_after_steps(&Vec::from_iter(outputs.iter().enumerate().map(effect)), true);
    (0..body.len()).map(|index| outputs[index] & (seen_after(index) | live[index])).collect()
}

/// For each instruction of a loop or a block, what the rest of it reads afterwards.
pub(super) fn live_after_each(body: &[Statement], repeats: bool) -> Vec<Locations> {
    let effects: Vec<Effect> = body.iter().map(|statement| Effect::of(&statement.instruction)).collect();
    live_after_steps(&effects, repeats)
}

/// What is live after each of `effects`, which follow one another, and start again if the code `repeats`.
fn live_after_steps(effects: &[Effect], repeats: bool) -> Vec<Locations> {
    let count = effects.len();
    // The node after the last step does nothing.
    let mut edges: Vec<Edges> = (1..=count).map(|next| Edges::from_slice(&[NodeId::new(next)])).collect();
    edges.push(if repeats { Edges::from_slice(&[NodeId::new(0)]) } else { Edges::new() });
    live_before(&Cfg::from_edges(edges), effects).split_off(1)
}

/// The [`exposed_reads`] of `code`, as a set.
pub fn reads_of(code: &[Statement]) -> Locations {
    exposed_reads(code.iter().map(|statement| &*statement.instruction)).into_iter().collect()
}

/// The registers that straight code reads before it has written all of them, in the order of the reads.
pub fn exposed_reads<'a>(code: impl IntoIterator<Item = &'a Instruction>) -> Vec<Register> {
    let mut written = Locations::NONE;
    let mut exposed = Vec::new();
    for instruction in code {
        let data = instruction.reads.iter().filter(|read| !read.merge).map(|read| read.register);
        for register in data.chain(instruction.address_registers()) {
            if !(Locations::from(register) - written).is_empty() {
                exposed.push(register);
            }
        }
        written |= instruction.outputs();
    }
    exposed
}
