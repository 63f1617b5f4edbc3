//! The linear relations that hold among registers and memory whenever control reaches a loop's first instruction.
//!
//! This is Karr's analysis of affine equalities, with states kept as the interpreter keeps them: every variable is a
//! sum of atoms, and a state stands for all the values that those atoms could take. Straight code is simply run. Where
//! paths meet, the state that is there already is made just general enough to cover the one that arrives:
//!
//! ```text
//!                    rdi      rsi        rcx
//! from above         a        a + 8      0
//! round the loop     a + 16   a + 24     1
//! difference         16       16         1
//! merged             a + 16m  a + 16m + 8  m
//! ```
//!
//! The simplest variable that differs, `rcx`, becomes a new atom `m`. Those whose differences are multiples of its
//! difference are restated with `m`, and any other gets an atom too. When the loop comes round again with
//! `rcx = m + 1`, putting `m + 1` for `m` in the merged state gives just what arrives, so nothing changes. Each change
//! frees a variable or forgets a cell, so the search ends, and then every state covers every path to its place: guards,
//! the back edges of outer loops, and the loop's own.
//!
//! A store forgets all that it might overwrite, and so does a call. Only the stack frame is safe from them, as long as
//! its address has been given to nobody.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::basis::{Basis, complexity};
use super::form::{Atom, Form, Symbols};
use super::interpreter::{Machine, Site, Unknowns};
use crate::isa::{Flow, Idiom, Instruction, Isa, Register, RegisterFile};
use crate::kernel::Routine;
use crate::units::Name;

/// A state remembers no more cells than this, as it is copied for every block.
const MAX_CELLS: usize = 48;
/// The search gives up after running each instruction this often on average. Deep nests take about ten.
const MAX_PASSES: usize = 64;
/// No instruction makes more new atoms than this.
const ATOMS_PER_INSTRUCTION: usize = 256;

/// The states at the first instructions of a routine's loops.
#[derive(Default)]
pub struct Invariants {
    pub states: FxHashMap<usize, State>,
    pub symbols: Symbols,
}

#[derive(Clone)]
pub struct State {
    pub machine: Machine,
    /// Some pointer other than the stack's own may point into the stack frame.
    frame_is_exposed: bool,
}

/// Gives every unknown an atom of its own. They are numbered by instruction, so that running a block again gives the
/// same ones, which no state on the way into that block can hold.
pub struct Fresh<'a> {
    symbols: &'a mut Symbols,
    isa: Isa,
    next: usize,
}

impl Unknowns for Fresh<'_> {
    fn follows(&self, file: RegisterFile) -> bool {
        file == RegisterFile::General
    }

    fn symbol(&mut self, name: &Name) -> Form {
        // The program counter is another value at each place that names it.
        if name == self.isa.lexical().program_counter || name == "." {
            return self.atom();
        }
        Form::of(self.symbols.intern(name))
    }

    fn loaded(&mut self, _: Site, _: &Form) -> Form {
        self.atom()
    }

    fn computed(&mut self, _: Site, _: &[Form], _: usize) -> Form {
        self.atom()
    }
}

impl Fresh<'_> {
    fn atom(&mut self) -> Form {
        self.next += 1;
        Form::of(Atom::Opaque(self.next))
    }
}

impl State {
    fn unknown(isa: Isa) -> Self {
        Self { machine: Machine::new(Some(isa), isa.general_registers()), frame_is_exposed: false }
    }

    pub fn run(&mut self, isa: Isa, site: Site, symbols: &mut Symbols) {
        let instruction = site.instruction;
        let fresh = &mut Fresh { symbols, isa, next: site.index * ATOMS_PER_INSTRUCTION };
        let is_call = matches!(instruction.flow, Flow::Call(_));
        if instruction.guessed {
            // Nothing says what it writes.
            self.machine.registers.fill_with(|| fresh.atom());
            self.machine.memory.cells.clear();
            self.frame_is_exposed = true;
            return;
        }
        if !is_call && !instruction.stores() && !instruction.written_registers().any(|it| fresh.follows(it.file)) {
            return;
        }

        let frame = Frame::of(isa, &self.machine);
        self.frame_is_exposed |= self.exposes(&frame, isa, instruction);
        let is_private = |address: &Form| !self.frame_is_exposed && frame.holds(address);
        if is_call {
            // What lies below the stack pointer is the callee's.
            let is_below = |address: &Form| address.minus(&frame.top).as_number().is_some_and(|offset| offset < 0);
            self.machine.memory.cells.retain(|address, _| is_private(address) && !is_below(address));
        }
        for access in instruction.memory.iter().filter(|access| access.stores && !is_call) {
            let stored = self.machine.address(&access.address, site, fresh);
            // The interpreter itself sees to the cells at a known distance from the store.
            self.machine.memory.cells.retain(|address, _| {
                let is_apart = if frame.holds(&stored) {
                    is_private(&stored) && !frame.reaches(address) || frame.is_other_end(address, &stored)
                } else {
                    is_private(address) && !frame.reaches(&stored)
                };
                is_apart || address.terms == stored.terms && access.bytes > 0
            });
        }
        self.machine.run(site, fresh);
        if self.machine.memory.cells.len() > MAX_CELLS {
            self.machine.memory.cells.retain(|address, _| frame.holds(address));
            while self.machine.memory.cells.len() > MAX_CELLS {
                self.machine.memory.cells.pop_last();
            }
        }
    }

    /// Whether an instruction may put an address in the frame where we cannot follow it, or where a callee can.
    fn exposes(&self, frame: &Frame, isa: Isa, instruction: &Instruction) -> bool {
        let mut values =
            instruction.reads.iter().filter_map(|it| self.machine.registers.get(usize::from(it.register.first.0)));
        if !values.any(|value| frame.reaches(value)) {
            return false;
        }
        let stays_in_sight = |register: Register| {
            register.file == RegisterFile::Flags
                || register.first == isa.stack_pointer()
                || isa.kept_by_calls().meets(register) && instruction.linear.is_some()
        };
        instruction.stores() || !instruction.writes.iter().all(|write| stays_in_sight(write.register))
    }
}

/// Tells addresses in the stack frame from others. They count from the stack pointer as it was on entry, or as it is
/// now, which differs once it has been aligned.
struct Frame {
    entry: Atom,
    top: Form,
}

impl Frame {
    fn of(isa: Isa, machine: &Machine) -> Self {
        let pointer = isa.stack_pointer();
        Self { entry: Atom::Register(pointer), top: machine.registers[usize::from(pointer.0)].clone() }
    }

    /// Whether this is a fixed place in the frame.
    fn holds(&self, address: &Form) -> bool {
        address.terms[..] == [(self.entry, 1)] || address.terms == self.top.terms
    }

    /// Whether this may be anywhere in the frame.
    fn reaches(&self, address: &Form) -> bool {
        address.atoms().any(|atom| atom == self.entry || self.top.factor(atom) == 1)
    }

    /// Whether both are fixed places, one above and one below the gap that aligning the stack has left.
    fn is_other_end(&self, a: &Form, b: &Form) -> bool {
        self.holds(a) && self.holds(b) && a.terms != b.terms
    }
}

#[derive(Clone, PartialEq)]
enum Variable {
    Register(usize),
    Cell(Form),
}

impl Variable {
    fn of<'a>(&self, machine: &'a Machine) -> Option<&'a Form> {
        match self {
            Self::Register(location) => machine.registers.get(*location),
            Self::Cell(address) => machine.memory.cells.get(address).map(|cell| &cell.value),
        }
    }

    fn set(&self, machine: &mut Machine, value: Form) {
        match self {
            Self::Register(location) => machine.registers[*location] = value,
            Self::Cell(address) => {
                _ = machine.memory.cells.entry(address.clone()).and_modify(|cell| cell.value = value)
            }
        }
    }
}

/// Instructions that always run together.
struct Block {
    nodes: Range<usize>,
    /// More than one way leads here.
    is_merge: bool,
    state: Option<State>,
    /// The variables that merging has given an atom of their own here, by the number of that [`Atom::Given`].
    freed: FxHashMap<usize, Variable>,
}

impl Block {
    /// Makes the block's state cover `arriving`, and returns whether that changed it.
    fn merge(&mut self, arriving: &State, isa: Isa, atoms: &mut usize) -> bool {
        let Some(state) = self.state.as_mut().filter(|_| self.is_merge) else {
            self.state = Some(arriving.clone());
            return true;
        };
        let before = (state.machine.memory.cells.len(), state.frame_is_exposed);
        let frames = [&state.machine, &arriving.machine].map(|machine| Frame::of(isa, machine));
        state.frame_is_exposed |= arriving.frame_is_exposed;
        state.machine.memory.cells.retain(|address, cell| {
            let other = arriving.machine.memory.cells.get(address);
            cell.is_whole && other.is_some_and(|other| other.is_whole && other.bytes == cell.bytes)
        });

        // How far each variable is from what the state predicts, once the freed ones take their arriving values.
        let arriving_value = |atom: Atom| match atom {
            Atom::Given(number) => self.freed.get(&number)?.of(&arriving.machine),
            _ => None,
        };
        let mut misses = Vec::new();
        let mut compare = |variable: &dyn Fn() -> Variable, old: &Form, new: &Form| {
            let is_as_predicted = match old.terms[..] {
                [(atom, 1)] if old.constant == 0 => arriving_value(atom).unwrap_or(old) == new,
                _ => old == new && old.atoms().all(|atom| arriving_value(atom).is_none()),
            };
            if !is_as_predicted {
                let miss = new.minus(&old.substitute(|atom| arriving_value(atom).cloned()));
                if miss != Form::default() {
                    let variable = variable();
                    let is_stack_pointer = variable == Variable::Register(isa.stack_pointer().0.into());
                    state.frame_is_exposed |= !is_stack_pointer && (frames[0].reaches(old) || frames[1].reaches(new));
                    misses.push((miss, old.clone(), variable));
                }
            }
        };
        for (location, old) in state.machine.registers.iter().enumerate() {
            compare(&|| Variable::Register(location), old, &arriving.machine.registers[location]);
        }
        for (address, old) in &state.machine.memory.cells {
            compare(&|| Variable::Cell(address.clone()), &old.value, &arriving.machine.memory.cells[address].value);
        }
        let changed = !misses.is_empty() || before != (state.machine.memory.cells.len(), state.frame_is_exposed);

        misses.sort_by_key(|(miss, ..)| complexity(miss));
        let mut basis = Basis::default();
        for (miss, old, variable) in misses {
            let reduced = basis.reduce(&miss);
            if reduced.rest == Form::default() {
                variable.set(&mut state.machine, old.plus(1, &reduced.explained));
            } else {
                *atoms += 1;
                let atom = Atom::Given(*atoms);
                basis.add(reduced, &Form::of(atom).minus(&old));
                variable.set(&mut state.machine, Form::of(atom));
                self.freed.insert(*atoms, variable);
            }
        }
        changed
    }
}

fn blocks(routine: &Routine) -> Vec<Block> {
    let nodes = &routine.nodes;
    let mut ways_in: Vec<usize> = nodes.iter().map(|node| usize::from(node.is_entry)).collect();
    for &successor in nodes.iter().flat_map(|node| &node.successors) {
        ways_in[successor] += 1;
    }
    let mut blocks: Vec<Block> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        match blocks.last_mut() {
            Some(block) if ways_in[index] == 1 && !node.starts_loop && nodes[index - 1].successors[..] == [index] => {
                block.nodes.end += 1;
            }
            _ => {
                let is_merge = ways_in[index] > 1;
                blocks.push(Block { nodes: index..index + 1, is_merge, state: None, freed: FxHashMap::default() });
            }
        }
    }
    blocks
}

impl Invariants {
    pub fn of(routine: &Routine) -> Self {
        let (isa, nodes) = (routine.isa, &routine.nodes);
        let mut blocks = blocks(routine);
        let mut symbols = Symbols::default();
        let (mut budget, mut atoms) = (MAX_PASSES * nodes.len(), 0);
        // Code that nothing is seen to reach, such as an exception handler, is entered with nothing known.
        let is_code = |node: usize| nodes[node].instruction.idiom != Some(Idiom::Nop);
        let entries = (0..blocks.len()).filter(|&block| nodes[blocks[block].nodes.start].is_entry);
        let others = (0..blocks.len()).filter(|&block| blocks[block].nodes.clone().any(is_code));
        let roots: Vec<_> = entries.map(|block| (block, true)).chain(others.map(|block| (block, false))).collect();
        for (root, is_entry) in roots {
            if !is_entry && blocks[root].state.is_some() {
                continue;
            }
            blocks[root].is_merge = true;
            blocks[root].merge(&State::unknown(isa), isa, &mut atoms);
            // Taking the earliest block first lets each loop settle before the code after it runs.
            let mut pending = BTreeSet::from([root]);
            while let Some(block) = pending.pop_first() {
                let range = blocks[block].nodes.clone();
                let Some(left) = budget.checked_sub(range.len()) else { return Self::default() };
                budget = left;
                let Some(mut state) = blocks[block].state.clone() else { continue };
                for index in range.clone() {
                    state.run(isa, Site { index, instruction: &nodes[index].instruction }, &mut symbols);
                }
                for &successor in &nodes[range.end - 1].successors {
                    let next = blocks.partition_point(|block| block.nodes.end <= successor);
                    if blocks[next].merge(&state, isa, &mut atoms) {
                        pending.insert(next);
                    }
                }
            }
        }
        let loops = blocks.into_iter().filter(|block| nodes[block.nodes.start].starts_loop);
        Self { states: loops.filter_map(|block| Some((block.nodes.start, block.state?))).collect(), symbols }
    }
}
