//! A file's functions, as far as their registers go: what each uses, and which of them return to the same callers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Effect;
use crate::isa::{Flow, Locations, Producer, Target, Usage};
use crate::kernel::cycles::Edges;
use crate::kernel::program::Program;
use crate::kernel::spans::is_symbol_char;
use crate::kernel::symbols::is_local;

pub struct Routine {
    pub nodes: Range<usize>,
    pub usage: Usage,
    /// It is for x86's 32-bit mode.
    pub is_narrow: bool,
    /// Routines that jump to each other, as in a tail call, are one family. This is the index of one member.
    pub family: usize,
}

pub struct Routines<'p> {
    pub all: Vec<Routine>,
    /// The node of each label.
    labels: FxHashMap<&'p str, usize>,
}

impl<'p> Routines<'p> {
    pub fn new(program: &'p Program, successors: &[Edges], predecessors: &[Edges], effects: &[Effect]) -> Self {
        let mut starts = vec![0];
        for label in program.labels.iter().filter(|label| !is_local(&label.name, program.mach_o)) {
            // A loop may start where its function does.
            let follows_a_return = label.node > 0 && *program.nodes[label.node - 1].flow() == Flow::Exit;
            let stands_apart = predecessors[label.node].iter().all(|&from| follows_a_return && from >= label.node);
            if program.declared.contains(&label.name) || stands_apart {
                starts.push(label.node);
            }
        }
        starts.push(program.nodes.len());
        starts.dedup();
        let returns = reaching_a_return(program, successors, predecessors);
        let mut all = Vec::new();
        for (family, bounds) in starts.windows(2).enumerate() {
            let nodes = bounds[0]..bounds[1];
            let is_narrow =
                program.nodes[nodes.clone()].iter().any(|it| it.statement.instruction.has_narrow_address(program.isa));
            all.push(Routine { usage: usage(program, nodes.clone(), effects, &returns), is_narrow, nodes, family });
        }
        let labels = program.labels.iter().map(|label| (label.name.as_str(), label.node)).collect();
        let mut routines = Self { all, labels };
        routines.find_families(program, successors);
        routines
    }

    pub fn index_of(&self, node: usize) -> usize {
        self.all.partition_point(|routine| routine.nodes.end <= node)
    }

    pub fn label(&self, name: &str) -> Option<usize> {
        self.labels.get(name).copied()
    }

    /// The node that a call or a jump names, also through the procedure linkage table.
    pub fn named_by(&self, program: &Program, node: usize) -> Option<usize> {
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
    fn find_families(&mut self, program: &Program, successors: &[Edges]) {
        for index in 0..self.all.len() {
            let nodes = self.all[index].nodes.clone();
            for node in nodes.clone() {
                let named = program.nodes[node].target().and_then(|_| self.named_by(program, node));
                // A literal pool after a function only seems to lead into the next.
                if program.nodes[node].data.is_some() {
                    continue;
                }
                for to in successors[node].iter().copied().chain(named).filter(|to| !nodes.contains(to)) {
                    let (own, other) = (self.root(index), self.root(self.index_of(to)));
                    self.all[own].family = other;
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

/// A path that ends in a call such as `abort` need not keep to any convention, so it tells nothing.
fn reaching_a_return(program: &Program, successors: &[Edges], predecessors: &[Edges]) -> Vec<bool> {
    let leaves = |node: &usize| successors[*node].is_empty() && !matches!(program.nodes[*node].flow(), Flow::Call(_));
    let mut work: Vec<usize> = (0..successors.len()).filter(leaves).collect();
    let mut reaches = vec![false; successors.len()];
    while let Some(node) = work.pop() {
        if !reaches[node] {
            reaches[node] = true;
            work.extend(&predecessors[node]);
        }
    }
    reaches
}

fn usage(program: &Program, nodes: Range<usize>, effects: &[Effect], returns: &[bool]) -> Usage {
    let (notes, stack) = (&program.notes, program.isa.fixed_registers());
    let mut usage =
        Usage { producer: notes.producer, has_vector_functions: notes.has_vector_functions, ..Usage::default() };
    let (mut restored, mut loaded, mut stored) = (Locations::NONE, Locations::NONE, Locations::NONE);
    for node in nodes {
        let Effect { inputs, outputs, flags, .. } = effects[node];
        usage.written |= outputs - flags;
        if returns[node] {
            usage.clobbered |= outputs;
            usage.used |= inputs | outputs;
        }
        let instruction = &program.nodes[node].statement.instruction;
        if instruction.loads() {
            loaded |= outputs;
            if instruction.address_registers().any(|register| stack.meets(register)) {
                restored |= outputs;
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
