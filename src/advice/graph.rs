//! A loop's dataflow graph. An instruction's arguments are the producers of its inputs; its outputs are their users.

use smallvec::SmallVec;

use crate::analysis::Analysis;
use crate::dataflow::{MemoryEdge, trace_memory};
use crate::isa::{
    Convention, Flow, Instruction, Isa, Locations, Operand, Operation, Register, RegisterFile, Shape, Verb,
};
use crate::kernel::{Loop, Statement};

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
    /// Only to keep a part of the destination.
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
    /// Those of its [`Node::Load`].
    load_arguments: Vec<Edge>,
    uses: Vec<Edge>,
    /// Its results that are still in their registers where control may leave the path.
    escaping: Locations,
    /// The same, at a branch to another path round the loop.
    diverging: Locations,
    constant: bool,
    constant_load: bool,
    critical: bool,
    dead: bool,
}

pub struct Graph<'a> {
    pub isa: Isa,
    pub source: &'a Loop,
    pub body: &'a [Statement],
    pub memory_edges: Vec<MemoryEdge>,
    /// All that the loop writes.
    pub written: Locations,
    facts: Vec<Facts>,
}

/// The last instruction to write each location, and whether that was in the iteration before.
type Writers = [Option<(usize, bool)>; 128];

impl<'a> Graph<'a> {
    pub fn new(isa: Isa, source: &'a Loop, analysis: &Analysis) -> Self {
        let body = &source.body[..];
        let facts =
            |statement: &Statement| Facts { operation: Operation::of(isa, &statement.instruction), ..Facts::default() };
        let mut graph = Self {
            isa,
            source,
            body,
            memory_edges: trace_memory(source).edges,
            written: body.iter().map(|statement| statement.instruction.outputs()).collect(),
            facts: body.iter().map(facts).collect(),
        };
        let mut writers: Writers = [None; 128];
        for carried in [true, false] {
            for (index, statement) in body.iter().enumerate() {
                if !carried {
                    graph.link(index, &writers);
                }
                let locations = statement.instruction.written_registers().flat_map(Register::locations);
                locations.for_each(|location| writers[usize::from(location.0)] = Some((index, carried)));
            }
        }
        graph.find_escapes();
        let slowest = analysis.chains.iter().filter(|it| it.cycles.ticks() == analysis.bounds.dependency.ticks());
        slowest.flat_map(|chain| &chain.slowest).for_each(|&index| graph.facts[index].critical = true);
        for index in (0..body.len()).rev() {
            let is_dead = |edge: &Edge| !edge.carried && graph.facts[edge.user].dead;
            let is_read = !graph.uses(index).iter().all(is_dead) || graph.is_live_after(index);
            graph.facts[index].dead = !is_read && graph.instruction(index).is_pure();
        }
        graph
    }

    fn link(&mut self, user: usize, writers: &Writers) {
        let instruction = self.instruction(user);
        let edge = |from, via, register, operand, carried| Edge { from, user, via, register, operand, carried };
        let producers = |register: Register, via, operand| {
            let mut found: SmallVec<[_; 1]> =
                register.locations().filter_map(|it| writers[usize::from(it.0)]).collect();
            found.sort_unstable_by_key(|&(index, carried)| (carried, std::cmp::Reverse(index)));
            found.dedup();
            let invariant = found.is_empty().then_some((Node::Invariant(register), false));
            let all = found.into_iter().map(|(index, carried)| (Node::Instruction(index), carried)).chain(invariant);
            all.map(move |(from, carried)| edge(from, via, Some(register), operand, carried))
        };
        let position = instruction.operands.iter().position(|it| matches!(it, Operand::Memory(_))).map(|at| at as u8);
        let mut of_access: Vec<Edge> =
            instruction.address_registers().flat_map(|register| producers(register, Via::Address, position)).collect();
        let fed = &self.memory_edges[self.memory_edges.partition_point(|it| it.load.instruction < user)..];
        let fed = fed.iter().take_while(|it| it.load.instruction == user);
        of_access.extend(
            fed.map(|it| edge(Node::Instruction(it.store.instruction), Via::Memory, None, position, it.distance > 0)),
        );

        let (mut arguments, mut further) = (Vec::new(), Vec::new());
        for read in &instruction.reads {
            let is_carrier = instruction.carrier(self.isa) == Some(read);
            let mut edges =
                producers(read.register, if read.merge || is_carrier { Via::Merge } else { Via::Data }, read.operand);
            arguments.extend(edges.next());
            further.extend(edges);
        }
        for (operand, at) in instruction.operands.iter().zip(0..) {
            if let Operand::Immediate(value) = operand {
                arguments.push(edge(Node::Immediate(*value), Via::Data, None, Some(at), false));
            }
        }
        let is_folded = instruction.loads() && !instruction.transfer;
        arguments.extend(is_folded.then(|| edge(Node::Load(user), Via::Data, None, position, false)));
        let sources = self.operation(user).map_or(&[][..], |operation| &operation.sources);
        arguments.sort_by_key(|edge| {
            // An implicit source is `u8::MAX`, and x86 operands are held last first.
            let at = edge.operand.unwrap_or(u8::MAX);
            let listed = sources.iter().position(|&source| source == at && !edge.is_flags()).unwrap_or(usize::MAX);
            (listed, edge.via == Via::Merge, edge.operand.is_none(), if self.isa == Isa::X86 { !at } else { at })
        });
        arguments.extend(further);

        for edge in arguments.iter().chain(&of_access) {
            edge.from.instruction().into_iter().for_each(|producer| self.facts[producer].uses.push(*edge));
        }
        let constant_load = of_access.iter().all(|edge| self.is_constant_input(edge));
        self.facts[user].constant_load = constant_load;
        let constant =
            instruction.is_pure() && constant_load && arguments.iter().all(|edge| self.is_constant_input(edge));
        let facts = &mut self.facts[user];
        if is_folded {
            facts.load_arguments = of_access
        } else {
            arguments.extend(of_access)
        }
        (facts.arguments, facts.constant) = (arguments, constant);
    }

    /// The first iteration sees another value on a carried edge than the rest.
    fn is_constant_input(&self, edge: &Edge) -> bool {
        !edge.carried && edge.via != Via::Memory && self.is_constant(edge.from)
    }

    fn find_escapes(&mut self) {
        let everything = self.written;
        let (mut escaping, mut diverging) = (everything, Locations::NONE);
        // Twice round, since a result may wait for a branch of the next iteration.
        for index in (0..self.body.len()).rev().cycle().take(2 * self.body.len()) {
            let instruction = self.instruction(index);
            let (is_last, outputs) = (index + 1 == self.body.len(), instruction.outputs());
            if is_last || instruction.flow != Flow::Next {
                escaping = everything;
            }
            if matches!(instruction.flow, Flow::Call(_))
                || self.source.forks && matches!(instruction.flow, Flow::Branch(_))
            {
                diverging = everything;
            }
            (self.facts[index].escaping, self.facts[index].diverging) = (outputs & escaping, outputs & diverging);
            (escaping, diverging) = (escaping - outputs, diverging - outputs);
        }
    }

    pub fn instruction(&self, index: usize) -> &'a Instruction {
        &self.body[index].instruction
    }

    pub fn operation(&self, index: usize) -> Option<&Operation> {
        self.facts[index].operation.as_ref()
    }

    pub fn verb(&self, index: usize) -> Option<Verb> {
        self.operation(index).map(|operation| operation.verb)
    }

    /// Sources in the order that [`Verb`] describes, then other data, then addresses and the stores that it reads.
    pub fn arguments(&self, node: Node) -> &[Edge] {
        match node {
            Node::Instruction(index) => &self.facts[index].arguments,
            Node::Load(index) => &self.facts[index].load_arguments,
            Node::Invariant(_) | Node::Immediate(_) => &[],
        }
    }

    /// In the order of their users.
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

    /// The same in every iteration, if no other thread or pointer changes what the loop loads.
    pub fn is_constant(&self, node: Node) -> bool {
        match node {
            Node::Instruction(index) => self.facts[index].constant,
            Node::Load(index) => self.facts[index].constant_load,
            Node::Invariant(_) | Node::Immediate(_) => true,
        }
    }

    /// On the slowest cycle of the slowest chain.
    pub fn is_critical(&self, index: usize) -> bool {
        self.facts[index].critical
    }

    /// It has no effect but on instructions that have none.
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

    /// Flags that are only a side effect count if the file shows that they are read.
    pub fn is_live_after(&self, index: usize) -> bool {
        let writes = &self.instruction(index).writes;
        let flags: Locations =
            writes.iter().map(|it| it.register).filter(|it| it.file == RegisterFile::Flags).collect();
        let incidental =
            if flags == self.instruction(index).outputs() { Locations::NONE } else { flags - self.read_after() };
        !(self.escaping(index) - incidental).is_empty() || !self.diverging(index).is_empty()
    }

    pub fn read_after(&self) -> Locations {
        self.source.borders.map(|borders| borders.read_after).unwrap_or_default()
    }

    /// All that might be read after the loop. For a binary that is unknown, and the C convention stands in.
    pub fn needed_after(&self) -> Locations {
        self.source.borders.map_or(Convention::of(self.isa).returned(), |borders| borders.needed_after)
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
        results.next().filter(|_| results.next().is_none()).map(|write| write.register)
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
                if matches!(self.verb(edge.user), None | Some(Verb::Accumulate)) || of_user?.file != register.file =>
            {
                self.operand_shape(edge.user, edge.operand?, register.file)
            }
            _ => of_user,
        }
    }
}
