//! How the code around a loop enters it, and which registers it needs afterwards.
//!
//! Two backward liveness analyses run over the whole file. The first finds what an instruction of the function is seen
//! to read, which is enough to advise by. The second finds all that anything might read, which a rewrite must leave
//! alone before it can be written. It follows calls and returns within the file, because gcc's `-fipa-ra` and people
//! keep values in any register that they know a callee leaves alone:
//!
//! ```text
//! sum:  ...loop...        # r8 is a scratch register, and sum never names it,
//!       ret
//! use:  call sum
//!       addq %r8, %rax    # but it is needed after the loop.
//! ```
//!
//! Where control leaves for another file, the calling convention decides (`isa/convention/variants.rs`). Where it goes
//! somewhere unknown, such as off the end of a fragment, every register is needed.

mod notes;
mod reach;
mod routines;

use rustc_hash::FxHashSet;

pub use self::notes::Notes;
use self::reach::{ShortReference, room_at, short_references};
use self::routines::Routines;
use super::cycles::{Edges, reversed};
use super::path::Path;
use super::program::Program;
use super::select::is_debug_label;
use super::symbols::is_local;
use crate::isa::{Convention, Flow, Location, Locations, Producer, RegisterFile, Target};
use crate::units::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Borders {
    /// What some instruction of the function reads after the loop, before it is written again.
    pub read_after: Locations,
    /// All that might be read after the loop, by any code.
    pub needed_after: Locations,
    /// The same at the start of an iteration.
    pub needed_before: Locations,
    /// Its instructions follow each other in the file, and control enters at the first and leaves at the last.
    pub is_plain: bool,
    /// It is from a disassembler or a profiler, whose text no assembler takes.
    pub is_listed: bool,
    /// The file chooses Intel's syntax or Arm's unified one with a directive.
    pub declares_syntax: bool,
    /// The function is for x86's 32-bit mode.
    pub is_narrow: bool,
    /// Local labels start with `L` instead of `.L`.
    pub mach_o: bool,
    /// A line inside it with a directive, with a label that is not for a debugger, or with several instructions.
    pub awkward_line: Option<Line>,
    /// How many instructions it may gain before something no longer reaches across it; `None` for any number.
    pub room: Option<usize>,
}

/// What one instruction does to registers.
#[derive(Clone, Copy, Default)]
struct Effect {
    inputs: Locations,
    outputs: Locations,
    /// The outputs of which nothing old is left.
    replaced: Locations,
    /// The outputs that are flags.
    flags: Locations,
}

pub struct Liveness<'p> {
    program: &'p Program<'p>,
    predecessors: Vec<Edges>,
    routines: Routines<'p>,
    short_references: Vec<ShortReference>,
    /// Before each node, as in [`Borders`].
    read: Vec<Locations>,
    needed: Vec<Locations>,
    /// What code outside the file may read after each node.
    unseen: Vec<Locations>,
}

impl<'p> Liveness<'p> {
    pub fn new(program: &'p Program<'p>, successors: &[Edges]) -> Self {
        let mut effects = Vec::with_capacity(program.nodes.len());
        for node in &program.nodes {
            let instruction = &node.statement.instruction;
            let outputs = instruction.outputs();
            let flags = instruction.written_registers().filter(|it| it.file == RegisterFile::Flags).collect();
            effects.push(Effect {
                inputs: instruction.inputs(),
                outputs,
                replaced: outputs - instruction.merged(),
                flags,
            });
        }
        let predecessors = reversed(successors);
        let routines = Routines::new(program, successors, &predecessors, &effects);
        let read = solve(successors, &predecessors, &effects, &[]);
        let (edges, unseen) = across_functions(program, successors, &routines);
        let needed = solve(&edges, &reversed(&edges), &effects, &unseen);
        let short_references = short_references(program, successors, &routines);
        Self { program, predecessors, routines, short_references, read, needed, unseen }
    }

    pub fn borders(&self, successors: &[Edges], path: &Path) -> Borders {
        let program = self.program;
        let nodes = || path.steps.iter().map(|&(node, _)| node);
        let (first, last) = (path.steps[0].0, path.steps[path.steps.len() - 1].0);
        let inside: FxHashSet<usize> = nodes().collect();
        let exits = || nodes().flat_map(|node| &successors[node]).filter(|to| !inside.contains(to));
        let follows =
            |node: usize| self.predecessors[node][..] == [node - 1] && *program.nodes[node - 1].flow() == Flow::Next;
        let is_plain = nodes().eq(first..=last) && successors[last].contains(&first) && (first + 1..=last).all(follows);
        Borders {
            read_after: exits().map(|&to| self.read[to]).collect(),
            needed_after: exits().map(|&to| self.needed[to]).chain([self.unseen[last]]).collect(),
            needed_before: self.needed[first],
            is_plain,
            is_listed: program.nodes[first].listed.is_some(),
            declares_syntax: program.notes.declares_syntax,
            is_narrow: self.routines.all[self.routines.index_of(first)].is_narrow,
            mach_o: program.mach_o,
            awkward_line: self.awkward_line(first, last),
            room: room_at(&self.short_references, first),
        }
    }

    fn awkward_line(&self, first: usize, last: usize) -> Option<Line> {
        let Program { labels, nodes, notes, .. } = self.program;
        let line = |node: usize| nodes[node].statement.line;
        let later = &labels[labels.partition_point(|label| label.node <= first)..];
        let label = later.iter().take_while(|label| label.node <= last).find(|label| !is_debug_label(&label.name));
        notes.awkward_line(line(first), line(last)).or(label.map(|label| line(label.node)))
    }
}

/// What is live before each node. `unseen` is live after a node besides what its successors need. Nodes past the end
/// of `effects` do nothing.
fn solve(successors: &[Edges], predecessors: &[Edges], effects: &[Effect], unseen: &[Locations]) -> Vec<Locations> {
    let mut live = vec![Locations::NONE; successors.len()];
    let mut work: Vec<usize> = (0..live.len()).collect();
    let mut queued = vec![true; live.len()];
    while let Some(node) = work.pop() {
        queued[node] = false;
        let effect = effects.get(node).copied().unwrap_or_default();
        let after: Locations = successors[node].iter().map(|&to| live[to]).chain(unseen.get(node).copied()).collect();
        let before = (after - effect.replaced) | effect.inputs;
        if live[node] != before {
            live[node] = before;
            for &from in &predecessors[node] {
                if !queued[from] {
                    queued[from] = true;
                    work.push(from);
                }
            }
        }
    }
    live
}

/// The control-flow graph with calls and returns, and what code outside the file may read after each node.
///
/// Returns go by way of added nodes: one for each family of routines, which leads to the instruction after each call of
/// it, and a last one for calls whose callee is unknown.
fn across_functions(program: &Program, successors: &[Edges], routines: &Routines) -> (Vec<Edges>, Vec<Locations>) {
    let everything: Locations = (0..128).map(Location).collect();
    let convention = Convention::of(program.isa);
    // An exception's landing pad may read the preserved registers, even where the normal path only restores them.
    let passed = convention.passed() | convention.returned();
    let any_return = successors.len() + routines.all.len();
    let return_of = |routine: usize| successors.len() + routines.all[routine].family;
    let mut edges = successors.to_vec();
    edges.resize(any_return + 1, Edges::new());
    let mut unseen = vec![Locations::NONE; successors.len()];
    for (index, routine) in routines.all.iter().enumerate() {
        let owed = routine.usage.owed_to_callers(program.isa);
        let for_callee = passed | routine.usage.written;
        edges[successors.len() + index].push(any_return);
        for node in routine.nodes.clone() {
            let instruction = &program.nodes[node].statement.instruction;
            let ways = if matches!(instruction.flow, Flow::Branch(_)) { 2 } else { 1 };
            let leaves = successors[node].len() < ways;
            match &instruction.flow {
                _ if instruction.guessed || instruction.calls_the_system() => unseen[node] = everything,
                Flow::Next if leaves => unseen[node] = everything,
                Flow::Next => {}
                Flow::Call(target) => match routines.named_by(program, node) {
                    Some(callee) => {
                        unseen[node] = convention.returned();
                        edges[node].push(callee);
                        edges[return_of(routines.index_of(callee))].extend(successors[node].iter().copied());
                    }
                    None => {
                        unseen[node] = for_callee;
                        // A compiler trusts only the convention of a callee that it cannot name.
                        if program.notes.producer == Producer::Hand && !is_external(program, target) {
                            edges[any_return].extend(successors[node].iter().copied());
                        }
                    }
                },
                Flow::Exit => {
                    unseen[node] = owed;
                    edges[node].push(return_of(index));
                }
                Flow::Jump(Target::Indirect) => unseen[node] = everything,
                Flow::Jump(target) | Flow::Branch(target) if leaves => {
                    // A tail call, or on 32-bit Arm a conditional return.
                    let returns = *target == Target::Indirect && instruction.loads();
                    unseen[node] = if returns || is_external(program, target) { for_callee | owed } else { everything };
                    let falls_off_the_end = ways == 2 && !successors[node].contains(&(node + 1));
                    if falls_off_the_end {
                        unseen[node] = everything;
                    }
                    edges[node].extend(routines.named_by(program, node));
                    edges[node].push(return_of(index));
                }
                Flow::Jump(_) | Flow::Branch(_) => {}
            }
        }
    }
    (edges, unseen)
}

/// Whether a target that the file does not define can be a function of another file.
fn is_external(program: &Program, target: &Target) -> bool {
    matches!(target, Target::Label(name) if !is_local(name, program.mach_o))
}
