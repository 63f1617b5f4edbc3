//! A file's functions, as far as their registers go: what each uses, and which of them return to the same callers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::isa::{Flow, Locations, Producer, RegisterFile, Target, Usage};
use crate::kernel::cfg::{Cfg, NodeId};
use crate::kernel::program::Program;
use crate::kernel::spans::is_symbol_char;
use crate::kernel::symbols::is_local;

pub struct Routine {
    pub nodes: Range<NodeId>,
    pub usage: Usage,
    /// It is for x86's 32-bit mode.
    pub is_narrow: bool,
    /// Routines that jump to each other, as in a tail call, are one family. This is the index of one member.
    pub family: usize,
}

pub struct Routines<'p> {
    pub all: Vec<Routine>,
    /// The node of each label.
    labels: FxHashMap<&'p str, NodeId>,
}

impl<'p> Routines<'p> {
    pub fn new(program: &'p Program, cfg: &Cfg) -> Self {
        let mut starts = vec![NodeId::new(0)];
        for label in program.labels.iter().filter(|label| !is_local(&label.name, program.mach_o)) {
            // A loop may start where its function does.
            let follows_a_return = label.node.preceding().is_some_and(|it| *program.nodes[it].flow() == Flow::Exit);
            let stands_apart = cfg.predecessors(label.node).iter().all(|&from| follows_a_return && from >= label.node);
            if program.declared.contains(&label.name) || stands_apart {
                starts.push(label.node);
            }
        }
        starts.push(NodeId::new(program.nodes.len()));
        starts.dedup();
        let is_binding = reaching_an_end(program, cfg);
        let mut all = Vec::new();
        for (family, bounds) in starts.windows(2).enumerate() {
            let nodes = bounds[0]..bounds[1];
            let mut instructions = NodeId::within(nodes.clone()).map(|node| &program.nodes[node].statement.instruction);
            let is_narrow = instructions.any(|instruction| instruction.has_narrow_address(program.isa));
            all.push(Routine { usage: usage(program, nodes.clone(), &is_binding), is_narrow, nodes, family });
        }
        let labels = program.labels.iter().map(|label| (label.name.as_str(), label.node)).collect();
        let mut routines = Self { all, labels };
        routines.find_families(program, cfg);
        routines
    }

    pub fn index_of(&self, node: NodeId) -> usize {
        self.all.partition_point(|routine| routine.nodes.end <= node)
    }

    pub fn label(&self, name: &str) -> Option<NodeId> {
        self.labels.get(name).copied()
    }

    /// The node that a call or a jump names, also through the procedure linkage table.
    pub fn named_by(&self, program: &Program, node: NodeId) -> Option<NodeId> {
        let (Flow::Call(Target::Label(name)) | Flow::Jump(Target::Label(name)) | Flow::Branch(Target::Label(name))) =
            program.nodes[node].flow()
        else {
            return None;
        };
        let name = name.trim_matches('"');
        self.label(name).or_else(|| {
            let symbol = name.split(|letter| letter == '@' || !is_symbol_char(letter)).next()?;
            self.label(symbol)
        })
    }

    /// Union-find, with each routine's `family` as its parent.
    fn find_families(&mut self, program: &Program, cfg: &Cfg) {
        for index in 0..self.all.len() {
            let nodes = self.all[index].nodes.clone();
            for node in NodeId::within(nodes.clone()) {
                let named = program.nodes[node].target().and_then(|_| self.named_by(program, node));
                // A literal pool after a function only seems to lead into the next.
                if program.nodes[node].data.is_some() {
                    continue;
                }
                for to in cfg.successors(node).iter().copied().chain(named).filter(|to| !nodes.contains(to)) {
                    let own = self.root(index);
                    self.all[own].family = self.root(self.index_of(to));
                }
            }
        }
        for index in 0..self.all.len() {
            self.all[index].family = self.root(index);
        }
    }

    fn root(&mut self, mut index: usize) -> usize {
        while self.all[index].family != index {
            self.all[index].family = self.all[self.all[index].family].family;
            index = self.all[index].family;
        }
        index
    }
}

/// For each node, whether a path from it ends in anything but a call. A path that ends in a call such as `abort` need not
/// keep to any convention, so it tells nothing.
fn reaching_an_end(program: &Program, cfg: &Cfg) -> Vec<bool> {
    let is_end =
        |&node: &NodeId| cfg.successors(node).is_empty() && !matches!(program.nodes[node].flow(), Flow::Call(_));
    let mut work: Vec<NodeId> = cfg.nodes().filter(is_end).collect();
    let mut reaches = vec![false; cfg.node_count()];
    while let Some(node) = work.pop() {
        if !reaches[node] {
            reaches[node] = true;
            work.extend(cfg.predecessors(node));
        }
    }
    reaches
}

/// `is_binding` says for each node whether it must keep to a calling convention.
fn usage(program: &Program, nodes: Range<NodeId>, is_binding: &[bool]) -> Usage {
    let notes = &program.notes;
    let stack = program.isa.fixed_registers();
    let mut usage =
        Usage { producer: notes.producer, has_vector_functions: notes.has_vector_functions, ..Usage::default() };
    let mut restored = Locations::NONE;
    let mut loaded = Locations::NONE;
    let mut stored = Locations::NONE;
    for node in NodeId::within(nodes.clone()) {
        let instruction = &program.nodes[node].statement.instruction;
        let outputs = instruction.outputs();
        usage.written |= instruction.written_registers().filter(|it| it.file != RegisterFile::Flags).collect();
        if is_binding[node] {
            usage.clobbered |= outputs;
            usage.used |= instruction.touched();
        }
        if instruction.loads() {
            loaded |= outputs;
            if instruction.address_registers().any(|register| stack.meets(register)) {
                // A compiler has no use for a register that it has restored, but unoptimised code reloads its variables.
                let is_compiled = notes.producer != Producer::Hand;
                restored |=
                    if is_compiled { outputs - read_soon(program, node.following()..nodes.end) } else { outputs };
            }
        } else if instruction.stores() {
            stored |= instruction.reads.iter().map(|read| read.register).collect();
        }
    }
    // People also save registers through a copy of the stack pointer.
    if notes.producer == Producer::Hand {
        restored |= loaded & stored;
    }
    Usage { clobbered: usage.clobbered - restored, used: usage.used - restored, ..usage }
}

/// The registers that the first few of `nodes` name as inputs, as far as the end of their block.
fn read_soon(program: &Program, nodes: Range<NodeId>) -> Locations {
    const FEW: usize = 16;
    let instructions = NodeId::within(nodes).take(FEW).map(|node| &program.nodes[node].statement.instruction);
    let mut read = Locations::NONE;
    for instruction in instructions.take_while(|instruction| instruction.flow == Flow::Next) {
        let named = instruction.reads.iter().filter(|read| read.operand.is_some() && !read.merge);
        read |= named.map(|read| read.register).chain(instruction.address_registers()).collect();
    }
    read
}
