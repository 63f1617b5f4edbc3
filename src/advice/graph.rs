//! A loop's dataflow graph, as patterns and rewrites see it.
//!
//! The facts come from `dataflow`: def-use for registers, the trace of addresses for memory, inductions and liveness.
//! This module arranges them as an expression graph. An instruction's *arguments* are the edges from the producers of
//! its inputs, and its *uses* are the edges to the readers of its results.
//!
//! ```text
//!                                     arguments
//! 0  vmulsd (%rdi), %xmm2, %xmm1      Invariant(xmm2), Load(0)
//!                                       of Load(0): Instruction(2) as an address, carried
//! 1  vaddsd %xmm1, %xmm0, %xmm0       Instruction(1), carried; Instruction(0)
//! 2  addq   $8, %rdi                  Instruction(2), carried; Immediate(8)
//! ```
//!
//! A memory operand is a node of its own, and arguments come in the order of the operation rather than of the syntax.
//! So one pattern for "a sum of products" matches on every ISA, whether or not the load is folded into the product.
//!
//! A few facts are worked out once for each instruction: whether it is *constant* (the same in every iteration),
//! *critical* (on the slowest chain) or *dead*, and which of its results other code may see.

use smallvec::SmallVec;

use crate::analysis::Analysis;
use crate::dataflow::{DefUse, Inductions, LiveAround, MemoryEdge, trace_memory, visible_results};
use crate::isa::Access;
use crate::isa::{Flow, Instruction, Isa, Locations, Opcode, Operand, Operation, Register, RegisterFile, Shape};
use crate::kernel::{Loop, Statement};
use crate::model::Model;

/// Each `usize` is an index into the loop's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Instruction(usize),
    /// The memory operand of an instruction that does more than move it.
    Load(usize),
    /// A register that the loop never writes.
    Invariant(Register),
    /// `None` if only the linker knows it.
    Immediate(Option<i64>),
}

impl Node {
    pub fn instruction(self) -> Option<usize> {
        match self {
            Self::Instruction(index) => Some(index),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Data,
    /// The register is read only to keep a part of the destination.
    Merge,
    Address,
    /// From a store to a load.
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Node,
    pub user: usize,
    pub via: Via,
    pub register: Option<Register>,
    /// Its position among the user's operands.
    pub operand: Option<u8>,
    /// It comes from an earlier iteration.
    pub carried: bool,
}

impl Edge {
    pub fn is_flags(&self) -> bool {
        self.register.is_some_and(|register| register.file == RegisterFile::Flags)
    }
}

#[derive(Default)]
struct Facts {
    operation: Option<Operation>,
    arguments: Vec<Edge>,
    /// The arguments of its [`Node::Load`].
    load_arguments: Vec<Edge>,
    uses: Vec<Edge>,
    /// Its results that are still in their registers where control may leave the path.
    escaping: Locations,
    /// Its results that are still there at a call, or at a branch to another path round the loop.
    diverging: Locations,
    constant: bool,
    constant_load: bool,
    critical: bool,
    dead: bool,
}

pub struct Graph<'a> {
    pub isa: Isa,
    pub model: &'a Model,
    pub source: &'a Loop,
    pub body: &'a [Statement],
    pub memory_edges: Vec<MemoryEdge>,
    /// All that the loop writes.
    pub written: Locations,
    pub inductions: Inductions,
    live: LiveAround,
    facts: Vec<Facts>,
}

impl<'a> Graph<'a> {
    pub fn new(model: &'a Model, source: &'a Loop, analysis: &Analysis) -> Self {
        let mut live = by_convention(model.isa);
        match &source.continuation {
            Some(continuation) if source.is_block => live = LiveAround::of_block(continuation),
            Some(continuation) => live = LiveAround::of(continuation),
            None if source.is_block => live.read_after = live.needed_after,
            None => {}
        }
        Self::with_liveness(model, source, analysis, live)
    }

    /// For a loop that stands in no file, and of which the code around it wants `live`.
    pub fn with_liveness(model: &'a Model, source: &'a Loop, analysis: &Analysis, live: LiveAround) -> Self {
        let isa = model.isa;
        let body = &source.body[..];
        let facts =
            |statement: &Statement| Facts { operation: Operation::of(isa, &statement.instruction), ..Facts::default() };
        let mut graph = Self {
            isa,
            model,
            source,
            body,
            memory_edges: trace_memory(source, model.core.vector_bits).edges,
            written: body.iter().map(|statement| statement.instruction.outputs()).collect(),
            inductions: Inductions::of(body),
            live,
            facts: body.iter().map(facts).collect(),
        };
        let def_use = DefUse::of(body.iter().map(|statement| &*statement.instruction));
        let def_use = if source.is_block { def_use.once() } else { def_use };
        for user in 0..body.len() {
            graph.link(user, &def_use);
        }
        graph.find_escapes();
        graph.find_critical(analysis);
        graph.find_dead();
        graph
    }

    /// Adds the edges into one instruction. Those into earlier instructions are there already.
    fn link(&mut self, user: usize, def_use: &DefUse) {
        let instruction = self.instruction(user);
        let mut arguments = self.data_edges(user, def_use);
        let of_access = self.access_edges(user, def_use);
        for edge in arguments.iter().chain(&of_access) {
            if let Node::Instruction(producer) = edge.from {
                self.facts[producer].uses.push(*edge);
            }
        }

        let constant_load = of_access.iter().all(|edge| self.is_constant_input(edge));
        self.facts[user].constant_load = constant_load;
        self.facts[user].constant =
            instruction.is_pure() && constant_load && arguments.iter().all(|edge| self.is_constant_input(edge));

        if has_folded_load(instruction) {
            self.facts[user].load_arguments = of_access;
        } else {
            arguments.extend(of_access);
        }
        self.facts[user].arguments = arguments;
    }

    /// The edges from registers, immediates and a folded load, in the order that [`Self::arguments`] describes.
    fn data_edges(&self, user: usize, def_use: &DefUse) -> Vec<Edge> {
        let instruction = self.instruction(user);
        let mut edges = Vec::new();
        // A register that was written in parts has several producers. Only the latest takes the operand's place.
        let mut other_parts = Vec::new();
        for read in &instruction.reads {
            let only_merges = read.merge || instruction.carrier(self.isa) == Some(read);
            let via = if only_merges { Via::Merge } else { Via::Data };
            let mut producers = register_edges(def_use, user, read.register, via, read.operand).into_iter();
            edges.extend(producers.next());
            other_parts.extend(producers);
        }
        let edge = |from, operand| Edge { from, user, via: Via::Data, register: None, operand, carried: false };
        for (operand, position) in instruction.operands.iter().zip(0..) {
            if let Operand::Immediate(value) = operand {
                edges.push(edge(Node::Immediate(*value), Some(position)));
            }
        }
        if has_folded_load(instruction) {
            edges.push(edge(Node::Load(user), memory_operand(instruction)));
        }

        let sources = self.operation(user).map_or(&[][..], |operation| &operation.sources);
        edges.sort_by_key(|edge| {
            // An implicit source is `u8::MAX`.
            let at = edge.operand.unwrap_or(u8::MAX);
            let listed = sources.iter().position(|&source| source == at && !edge.is_flags()).unwrap_or(usize::MAX);
            let from_destination = if self.isa.lists_destination_last() { u8::MAX - at } else { at };
            (listed, edge.via == Via::Merge, edge.operand.is_none(), from_destination)
        });
        edges.extend(other_parts);
        edges
    }

    /// The edges from the registers of an instruction's addresses, and from the stores that it reads.
    fn access_edges(&self, user: usize, def_use: &DefUse) -> Vec<Edge> {
        let instruction = self.instruction(user);
        let operand = memory_operand(instruction);
        let mut edges = Vec::new();
        for register in instruction.address_registers() {
            edges.extend(register_edges(def_use, user, register, Via::Address, operand));
        }
        let first = self.memory_edges.partition_point(|edge| edge.load.instruction < user);
        for edge in self.memory_edges[first..].iter().take_while(|edge| edge.load.instruction == user) {
            let from = Node::Instruction(edge.store.instruction);
            edges.push(Edge { from, user, via: Via::Memory, register: None, operand, carried: edge.distance > 0 });
        }
        edges
    }

    fn find_critical(&mut self, analysis: &Analysis) {
        for chain in &analysis.chains {
            if chain.cycles.ticks() == analysis.bounds.dependency.ticks() {
                for &index in &chain.slowest {
                    self.facts[index].critical = true;
                }
            }
        }
    }

    /// Goes backwards, so that the users of an instruction are judged before it is.
    fn find_dead(&mut self) {
        for index in (0..self.body.len()).rev() {
            let is_used = self.uses(index).iter().any(|edge| edge.carried || !self.is_dead(edge.user));
            self.facts[index].dead = !is_used && !self.is_live_after(index) && self.instruction(index).is_pure();
        }
    }

    /// The first iteration sees another value on a carried edge than the rest.
    fn is_constant_input(&self, edge: &Edge) -> bool {
        !edge.carried && edge.via != Via::Memory && self.is_constant(edge.from)
    }

    fn find_escapes(&mut self) {
        let leaves = |index: usize| index + 1 == self.body.len() || self.instruction(index).flow != Flow::Next;
        let diverges = |index: usize| match self.instruction(index).flow {
            Flow::Call(_) => true,
            Flow::Branch(_) => self.source.forks(),
            _ => false,
        };
        let escaping = visible_results(self.body, leaves);
        let diverging = visible_results(self.body, diverges);
        for (index, facts) in self.facts.iter_mut().enumerate() {
            facts.escaping = escaping[index];
            facts.diverging = diverging[index];
        }
    }

    pub fn instruction(&self, index: usize) -> &'a Instruction {
        &self.body[index].instruction
    }

    pub fn operation(&self, index: usize) -> Option<&Operation> {
        self.facts[index].operation.as_ref()
    }

    pub fn opcode(&self, index: usize) -> Option<Opcode> {
        self.operation(index).map(|operation| operation.opcode)
    }

    /// Sources in the order that [`Opcode`] describes, then other data, then addresses and the stores that it reads.
    pub fn arguments(&self, node: Node) -> &[Edge] {
        match node {
            Node::Instruction(index) => &self.facts[index].arguments,
            Node::Load(index) => &self.facts[index].load_arguments,
            Node::Invariant(_) | Node::Immediate(_) => &[],
        }
    }

    /// The edges from an instruction's results, in the order of their users.
    pub fn uses(&self, index: usize) -> &[Edge] {
        &self.facts[index].uses
    }

    /// The uses of its result in `register`.
    pub fn uses_of(&self, index: usize, register: Register) -> impl Iterator<Item = &Edge> {
        let is_of = move |edge: &&Edge| edge.register.is_some_and(|read| Locations::from(read).meets(register));
        self.uses(index).iter().filter(is_of)
    }

    /// The one use of its results, if that is as data. Its user may also merge it.
    pub fn only_use(&self, index: usize) -> Option<&Edge> {
        let data = self.uses(index).iter().find(|edge| edge.via == Via::Data)?;
        let is_same = |edge: &Edge| edge == data || edge.via == Via::Merge && edge.user == data.user;
        (self.uses(index).iter().all(is_same) && self.diverging(index).is_empty()).then_some(data)
    }

    /// Whether it is the same in every iteration, if no other thread or pointer changes what the loop loads.
    pub fn is_constant(&self, node: Node) -> bool {
        match node {
            Node::Instruction(index) => self.facts[index].constant,
            Node::Load(index) => self.facts[index].constant_load,
            Node::Invariant(_) | Node::Immediate(_) => true,
        }
    }

    /// Whether it is on the slowest cycle of the slowest chain.
    pub fn is_critical(&self, index: usize) -> bool {
        self.facts[index].critical
    }

    /// Whether it has no side effect, and only dead instructions read its results.
    pub fn is_dead(&self, index: usize) -> bool {
        self.facts[index].dead
    }

    /// Its results that code after the loop could read.
    pub fn escaping(&self, index: usize) -> Locations {
        self.facts[index].escaping
    }

    /// Its results that another path round the loop, or a function that it calls, could read.
    pub fn diverging(&self, index: usize) -> Locations {
        self.facts[index].diverging
    }

    /// Whether code off the path may read a result of it. Flags that are only a side effect count if the file shows that
    /// they are read.
    pub fn is_live_after(&self, index: usize) -> bool {
        let writes = &self.instruction(index).writes;
        let flags: Locations =
            writes.iter().map(|it| it.register).filter(|it| it.file == RegisterFile::Flags).collect();
        let incidental =
            if flags == self.instruction(index).outputs() { Locations::NONE } else { flags - self.read_after() };
        !(self.escaping(index) - incidental).is_empty() || !self.diverging(index).is_empty()
    }

    /// What the function is seen to read after the loop.
    pub fn read_after(&self) -> Locations {
        self.live.read_after
    }

    /// All that might be read after the loop.
    pub fn needed_after(&self) -> Locations {
        self.live.needed_after | self.reserved()
    }

    /// All that might be read from the start of an iteration on.
    pub fn needed_before(&self) -> Locations {
        self.live.needed_before | self.reserved()
    }

    /// The registers that the compiler was told to keep for other code.
    fn reserved(&self) -> Locations {
        self.source.borders.map(|borders| borders.reserved).unwrap_or_default()
    }

    /// Whether anything may read the flags that it sets.
    pub fn sets_live_flags(&self, index: usize) -> bool {
        let read = self.diverging(index) | (self.escaping(index) & self.read_after());
        let mut written = self.instruction(index).written_registers();
        self.uses(index).iter().any(Edge::is_flags)
            || written.any(|it| it.file == RegisterFile::Flags && read.meets(it))
    }

    /// Its one result besides flags and an advanced address.
    pub fn result(&self, index: usize) -> Option<Register> {
        let mut results = self.instruction(index).writes.iter().filter(|it| it.register.file != RegisterFile::Flags);
        match (results.next(), results.next()) {
            (Some(only), None) => Some(only.register),
            _ => None,
        }
    }

    pub fn shape(&self, index: usize) -> Option<Shape> {
        self.operation(index).map(|operation| operation.shape).or_else(|| {
            let instruction = self.instruction(index);
            let access = instruction.writes.iter().chain(&instruction.reads).find(|it| it.operand.is_some())?;
            self.operand_shape(index, access.operand?, access.register.file)
        })
    }

    fn operand_shape(&self, index: usize, operand: u8, file: RegisterFile) -> Option<Shape> {
        match (self.instruction(index).operands.get(usize::from(operand))?, file) {
            (Operand::Register(register), RegisterFile::General) => Some(Shape::general(register.bits)),
            (Operand::Register(register), file) => Some(Shape { file, ..Shape::vector(register.bits, 0, false) }),
            _ => None,
        }
    }

    /// What comes from outside the loop has the shape in which it is used.
    pub fn shape_on(&self, edge: &Edge) -> Option<Shape> {
        let of_user = self.shape(edge.user);
        match edge.from {
            Node::Instruction(index) => self.shape(index),
            Node::Invariant(register)
                if matches!(self.opcode(edge.user), None | Some(Opcode::Accumulate))
                    || of_user?.file != register.file =>
            {
                self.operand_shape(edge.user, edge.operand?, register.file)
            }
            _ => of_user,
        }
    }
}

/// The code after a loop of a binary is not read, and the C convention stands in for it.
fn by_convention(isa: Isa) -> LiveAround {
    let needed = isa.convention().returned();
    LiveAround { read_after: Locations::NONE, needed_after: needed, needed_before: needed }
}

/// Whether an instruction does more with what it loads than put it in a register.
fn has_folded_load(instruction: &Instruction) -> bool {
    instruction.loads() && !instruction.transfer
}

fn memory_operand(instruction: &Instruction) -> Option<u8> {
    let position = instruction.operands.iter().position(|operand| matches!(operand, Operand::Memory(_)))?;
    Some(position as u8)
}

/// An edge from each producer of a register that `user` reads, the latest first. There is always one.
fn register_edges(
    def_use: &DefUse,
    user: usize,
    register: Register,
    via: Via,
    operand: Option<u8>,
) -> SmallVec<[Edge; 1]> {
    let edge = |from, carried| Edge { from, user, via, register: Some(register), operand, carried };
    let mut edges = SmallVec::new();
    for definition in def_use.definitions(user, register) {
        edges.push(edge(Node::Instruction(definition.instruction), definition.carried));
    }
    if edges.is_empty() {
        edges.push(edge(Node::Invariant(register), false));
    }
    edges
}

impl Edge {
    /// The read of data that the edge leads to, given the instruction of its user.
    pub fn read_by<'a>(&self, user: &'a Instruction) -> Option<&'a Access> {
        user.reads.iter().find(|read| read.operand == self.operand && Some(read.register) == self.register)
    }
}
