//! Turns each instruction into micro-ops. What it reads and writes comes from the ISA, and what it costs from the model.
//!
//! An instruction becomes up to three stages: a load, an operation and a store. Each is a micro-op with its own ports
//! and latency, and passes a value to the next. That is why a chain through an instruction's register operand does not
//! pay for its load. Registers are renamed as the hardware does it: each write makes a new value, and a register that is
//! read before it is written gets the last value of the iteration before.
//!
//! # An example
//!
//! On a core that fuses `sub` with `jne` and eliminates moves, this loop gives these micro-ops. `%3'` is the value `%3`
//! of the iteration before, and `#5` is a latency.
//!
//! ```text
//! addq %rax, (%rdi)   %2 = load %0, %1', {L0,L1}, #5   %0 is rdi, which never changes; %1' is the last store
//!                     %4 = exec %3', %2, {A0,A1}, #1
//!                     store.addr %0
//!                     %1 = store.data %4, {S}
//! movq %rcx, %rax     %3 = rename %5'                  takes a dispatch slot, but no port and no time
//! subq $1, %rcx       %5 = exec+branch.taken %5', {A0}, #1
//! jne .L1             fused                            takes nothing, and only stands for the line
//! ```
//!
//! This file makes the operation and the renamer's shortcuts. `memory` makes the loads and stores, with the edges from
//! stores to loads that `dataflow` finds, and `renamer` adds the micro-ops that no instruction asks for. At the end,
//! `joined` spreads wide work over its pipes, and `forwarding`, `bypass` and `pointer_chase` change the latencies
//! that depend on both producer and consumer.

mod bypass;
mod forwarding;
mod fused_pairs;
mod joined;
mod memory;
mod move_fusion;
mod paired_stores;
mod pointer_chase;
mod renamer;

use std::sync::Arc;

use smallvec::SmallVec;

use self::memory::Memory;
use self::renamer::Repair;
use super::builder::Builder;
use super::delivery::delivery;
use super::fetch::fetch_lines;
use super::program::{Carrier, Input, Kind, MicroOp, Output, Program, ValueId};
use super::renaming::{renamed_registers, vector_instructions};
use super::vector_state::{Mixing, costs_in_company};
use crate::dataflow::{Footprint, trace_memory};
use crate::isa::{Access, Flow, Idiom, Increment, Instruction, Offset, Operand, Register, RegisterFile};
use crate::kernel::{Loop, Statement};
use crate::model::{Core, Cost, Endpoint, Fusion, Model};
use crate::units::{Cycles, InstructionId, Name, PortSet, PortUses, named_ports};

/// `costs` has one entry for each statement of the body.
pub fn lower(source: &Loop, costs: &[Cost], model: &Model) -> Program {
    let body = &source.body[..];
    let core = &*model.core;
    let mixing = Mixing::of(body);
    let costs = &*costs_in_company(body, costs, &mixing, model);
    let mut builder = Builder::new();
    let trace = trace_memory(source, core.vector_bits);
    let footprint = Arc::new(Footprint::of(source, &trace, core.vector_bits));
    let memory = Memory::new(source, trace, model, &mut builder);
    let mut lowering = Lowering {
        body,
        costs,
        core,
        builder,
        memory,
        repairs: renamer::repairs(body, core),
        ports: &model.ports,
        current: InstructionId::new(0),
        results: SmallVec::new(),
    };
    while lowering.current.index() < body.len() {
        lowering.lower_next();
    }
    let (ops, carriers) = lowering.builder.finish(!source.is_block);
    let mut program = Program {
        fetch_lines: core.op_cache.map(|cache| fetch_lines(body, &ops, cache)),
        renamed_registers: core.renaming.map_or(0, |renaming| renamed_registers(body, renaming)),
        vector_instructions: core.vector_dispatch_width.map_or(0, |_| vector_instructions(body)),
        delivery: delivery(body, costs, &ops, core, mixing.transitions),
        misaligned: lowering.memory.misaligned(),
        footprint,
        ops,
        carriers,
        instruction_count: body.len(),
        is_block: source.is_block,
        groups: costs.iter().map(|cost| cost.groups).collect(),
        ports: model.ports.clone(),
        core: model.core.clone(),
    };
    joined::spread_wide_work(&mut program);
    if let Some(rule) = &core.paired_stores {
        paired_stores::add_work(&mut program, rule);
    }
    forwarding::adjust_latencies(&mut program, body, costs);
    for rule in &core.bypass {
        bypass::add_delays(&mut program, body, rule);
    }
    if let Some(rule) = core.pointer_chase {
        pointer_chase::shorten_loads(&mut program, body, rule);
    }
    if source.is_block && body.last().is_some_and(|last| last.instruction.flow == Flow::Exit) {
        predict_return(&mut program, &body[body.len() - 1].instruction);
    }
    program
}

/// A block's return is predicted, so the caller goes on without waiting for it. It keeps its slots and its ports. One
/// that also restores registers, as `pop {r4, pc}` does, keeps its latency too.
fn predict_return(program: &mut Program, exit: &Instruction) {
    if exit.loads() && !exit.writes.is_empty() {
        return;
    }
    let last = program.instruction_count - 1;
    for op in program.ops.iter_mut().filter(|op| op.instruction.index() == last) {
        op.latency = Cycles::ZERO;
        for input in &mut op.inputs {
            input.latency = Cycles::ZERO;
        }
    }
}

struct Lowering<'a> {
    body: &'a [Statement],
    costs: &'a [Cost],
    core: &'a Core,
    builder: Builder,
    memory: Memory,
    repairs: Vec<Repair>,
    ports: &'a [Name],
    /// The instruction being lowered.
    current: InstructionId,
    /// Its results, held back until all its micro-ops have read their inputs.
    results: SmallVec<[(Register, ValueId); 4]>,
}

impl<'a> Lowering<'a> {
    fn instruction(&self) -> &'a Instruction {
        &self.body[self.current].instruction
    }

    fn cost(&self) -> &'a Cost {
        &self.costs[self.current]
    }

    /// A micro-op of the current instruction, as yet without operands.
    fn op(&self, kind: Kind, ports: PortUses, latency: Cycles) -> MicroOp {
        MicroOp { ports, latency, ..MicroOp::new(kind, self.current) }
    }

    /// Lowers the current instruction, with the branch after it if the two fuse, and moves on.
    fn lower_next(&mut self) {
        let instruction = self.instruction();
        self.add_repairs();
        let first_op = self.builder.ops.len();
        let fusion = self.fusion();
        self.builder.move_stack(instruction.stack_effect.as_ref());
        let mut slots = if self.joins_move() || self.shares_a_slot() { 0 } else { self.cost().slots };
        if let Some(kind) = self.elimination() {
            self.add_eliminated(kind);
            // A renamer that splits wide work also eliminates each part in a slot of its own.
            slots = if self.core.slot_per_pass { self.cost().slots.max(1) } else { 1 };
        } else if let Some(pair) = self.fused_pair() {
            self.add_second_of_pair();
            slots = u16::from(!pair.one_slot);
        } else if instruction.swaps {
            self.add_swap();
        } else {
            let folded = self.fold_addition();
            if folded.is_none() || fusion.is_some() {
                self.add_stages(fusion);
                self.merge_flags();
            }
            // The later result wins.
            self.results.extend(folded);
        }
        self.add_write_backs();
        self.builder.ops[first_op].dispatch_slots = slots;
        for (register, value) in self.results.drain(..) {
            self.builder.assign(register, value);
        }
        self.current = self.current.next();
        if fusion.is_some() {
            self.builder.ops.push(MicroOp::new(Kind::Fused, self.current));
            self.current = self.current.next();
        }
    }

    /// Whether this is the second of a pair that takes one dispatch slot.
    fn shares_a_slot(&self) -> bool {
        let pairs = |id: InstructionId| self.core.paired_dispatch.contains(&self.body[id].instruction.mnemonic);
        let awaits_partner = |op: &MicroOp| op.dispatch_slots > 0 && pairs(op.instruction);
        pairs(self.current) && self.builder.ops.last().is_some_and(awaits_partner)
    }

    fn add_eliminated(&mut self, kind: Kind) {
        let mut op = MicroOp::new(kind, self.current);
        for read in &self.instruction().reads {
            self.builder.read(read.register, Cycles::ZERO, &mut op.inputs);
        }
        self.write_results(&mut op, &[]);
        self.builder.ops.push(op);
    }

    /// The kind of micro-op that stands for the instruction, if the renamer does all its work.
    fn elimination(&self) -> Option<Kind> {
        let instruction = self.instruction();
        let listed_in = |classes: &[String]| {
            instruction.operands.iter().all(|operand| match operand {
                Operand::Register(register) => classes.iter().any(|class| class == register.class.name()),
                _ => true,
            })
        };
        let onto_itself = || {
            let first = |accesses: &[Access]| accesses.first().map(|access| access.register.first);
            first(&instruction.reads) == first(&instruction.writes)
        };
        if self.cost().false_dependency {
            return None;
        }
        if self.is_eliminated_byte_move() {
            return Some(Kind::EliminatedMove);
        }
        match instruction.idiom? {
            Idiom::Zero if self.core.idioms.need_a_port(&instruction.mnemonic) => None,
            Idiom::Zero if listed_in(&self.core.zero_elimination) => Some(Kind::ZeroIdiom),
            Idiom::Move if listed_in(&self.core.move_elimination) => {
                (self.core.self_move_elimination || !onto_itself()).then_some(Kind::EliminatedMove)
            }
            _ => None,
        }
    }

    /// The rule by which the next instruction, a branch, shares a micro-op with this one.
    fn fusion(&self) -> Option<&'a Fusion> {
        let first = self.instruction();
        let branch = &self.body.get(self.current.next().index())?.instruction;
        let decides = |read: &Access| first.writes.iter().any(|write| write.register.first == read.register.first);
        let decides_branch =
            matches!(branch.flow, Flow::Branch(_)) && branch.writes.is_empty() && branch.reads.iter().all(decides);
        if !decides_branch || self.elimination().is_some() || self.fused_pair().is_some() {
            return None;
        }
        self.core.macro_fusion.iter().find(|rule| rule.then.contains(&branch.mnemonic) && admits(rule, first))
    }

    /// Adds the load, the operation and the store, or those of them that the instruction has.
    fn add_stages(&mut self, fusion: Option<&Fusion>) {
        let instruction = self.instruction();
        let cost = self.cost();
        // A plain move to or from memory needs no operation.
        let only_transfers = instruction.transfer && cost.execute.is_empty() && cost.latency == Cycles::ZERO;
        let loads = instruction.loads();
        let stores = instruction.stores();
        // The value that travels from the load to the operation to the store.
        let mut passed = None;
        if loads {
            let mut load = self.load();
            if only_transfers && !stores {
                self.read_data(&mut load);
                self.write_results(&mut load, &[]);
            } else {
                passed = Some(self.pass_on(&mut load));
            }
            self.builder.ops.push(load);
        }
        if !only_transfers || !(loads || stores) {
            let mut operation = self.operation(fusion);
            self.read_data(&mut operation);
            operation.inputs.extend(passed.map(|value| Input { value, distance: 0, latency: self.loaded_latency() }));
            self.write_results(&mut operation, &cost.result_latency);
            passed = stores.then(|| self.pass_on(&mut operation));
            self.builder.ops.push(operation);
        }
        if stores {
            let mut store = self.start_store();
            store.inputs.extend(passed.map(|value| Input { value, distance: 0, latency: Cycles::ZERO }));
            if only_transfers {
                self.read_data(&mut store);
                self.write_results(&mut store, &[]);
            }
            self.finish_store(store);
        }
    }

    /// An exchange gets one micro-op for each direction, so that its two chains stay apart. The first does all the work.
    fn add_swap(&mut self) {
        let instruction = self.instruction();
        let cost = self.cost();
        let mut ports = cost.execute.clone();
        for write in &instruction.writes {
            let latency = latency_of(instruction, write, &cost.result_latency).unwrap_or(cost.latency);
            let mut op = self.op(Kind::Execute, std::mem::take(&mut ports), latency);
            for read in instruction.reads.iter().filter(|read| read.register.first != write.register.first) {
                self.builder.read(read.register, latency, &mut op.inputs);
            }
            let value = self.builder.result(write.register);
            op.outputs.push(Output { value, delay: Cycles::ZERO });
            self.results.push((write.register, value));
            self.builder.ops.push(op);
        }
    }

    /// Gives `op` a result for the next stage of the same instruction.
    fn pass_on(&mut self, op: &mut MicroOp) -> ValueId {
        let value = self.builder.new_value(Carrier::Internal);
        op.outputs.push(Output { value, delay: Cycles::ZERO });
        value
    }

    /// From the loaded value to the operation's results.
    fn loaded_latency(&self) -> Cycles {
        let instruction = self.instruction();
        let cost = self.cost();
        let Some(position) = instruction.operands.iter().position(|operand| matches!(operand, Operand::Memory(_)))
        else {
            return cost.latency;
        };
        let own = cost.operand_latency.iter().find(|(endpoint, _)| *endpoint == Endpoint::Operand(position as u8));
        own.map_or(cost.latency, |&(_, latency)| latency)
    }

    fn operation(&self, fusion: Option<&Fusion>) -> MicroOp {
        let instruction = self.instruction();
        // A fused pair runs on the ports of its branch.
        let last = if fusion.is_some() { self.current.next() } else { self.current };
        let is_taken = self.body[last].taken;
        let kind = match instruction.flow {
            _ if fusion.is_some() && is_taken => Kind::FusedTakenBranch,
            _ if fusion.is_some() => Kind::FusedBranch,
            Flow::Next if instruction.idiom == Some(Idiom::Nop) => Kind::Nop,
            Flow::Next => Kind::Execute,
            Flow::Branch(_) if !is_taken => Kind::Branch,
            _ => Kind::TakenBranch,
        };
        let mut ports = self.costs[last].execute.clone();
        if let Some(fusion) = fusion {
            confine(&mut ports, named_ports(self.ports, &fusion.ports));
        }
        if kind.is_taken_branch() {
            confine(&mut ports, named_ports(self.ports, &self.core.taken_branch_ports));
        }
        self.op(kind, ports, if kind == Kind::Nop { Cycles::ZERO } else { self.cost().latency })
    }

    /// Makes `op` wait for the registers that the instruction reads as data, and for those it falsely depends on.
    fn read_data(&mut self, op: &mut MicroOp) {
        let instruction = self.instruction();
        let cost = self.cost();
        let falsely_read = |write: &&Access| cost.false_dependency && write.register.file != RegisterFile::Flags;
        let ignores_operands = self.core.same_register_independence.contains(&instruction.mnemonic)
            && reads_one_register_twice(instruction);
        if let Some(source) = instruction.ignored_source
            && self.core.idioms.dependent.contains(&instruction.mnemonic)
        {
            self.builder.read(source, op.latency, &mut op.inputs);
        }
        let awaited = |read: &&Access| !ignores_operands || read.merge || read.register.file == RegisterFile::Flags;
        for read in instruction.reads.iter().filter(awaited).chain(instruction.writes.iter().filter(falsely_read)) {
            let latency = latency_of(instruction, read, &cost.operand_latency).unwrap_or(op.latency);
            self.builder.read(read.register, latency + self.read_delay(read), &mut op.inputs);
        }
    }

    /// Makes `op` produce the registers that the instruction writes. `latencies` names those with their own figure.
    fn write_results(&mut self, op: &mut MicroOp, latencies: &[(Endpoint, Cycles)]) {
        for write in &self.instruction().writes {
            let value = self.builder.result(write.register);
            let delay =
                latency_of(self.instruction(), write, latencies).map_or(Cycles::ZERO, |latency| latency - op.latency);
            op.outputs.push(Output { value, delay });
            self.results.push((write.register, value));
        }
    }

    /// Adds a micro-op for each base register that the instruction updates.
    fn add_write_backs(&mut self) {
        for write_back in &self.instruction().write_backs {
            let mut op = if write_back.stack {
                MicroOp::new(Kind::Stack, self.current)
            } else {
                self.op(Kind::WriteBack, PortUses::new(), self.core.p_index_latency.unwrap_or(Cycles::ONE))
            };
            self.builder.read(write_back.base, op.latency, &mut op.inputs);
            if let Increment::Register(step) | Increment::Scaled(step, _) = write_back.step {
                self.builder.read(step, op.latency, &mut op.inputs);
            }
            let value = self.builder.result(write_back.base);
            op.outputs.push(Output { value, delay: Cycles::ZERO });
            // A load into the base register (`pop %rsp`) wins.
            self.results.insert(0, (write_back.base, value));
            self.builder.ops.push(op);
        }
    }
}

/// Whether `rule` lets `first` be the first instruction of a fused pair.
fn admits(rule: &Fusion, first: &Instruction) -> bool {
    let has_immediate = first.operands.iter().any(|operand| matches!(operand, Operand::Immediate(_)));
    for operand in &first.operands {
        let Operand::Memory(memory) = operand else { continue };
        if memory.pc_relative && !rule.with_pc_relative {
            return false;
        }
        if has_immediate && memory.offset != Offset::None && !rule.with_immediate_and_displacement {
            return false;
        }
    }
    (rule.with_store || !first.stores()) && rule.first.contains(&first.mnemonic)
}

/// Of the uses that could run on all of `ports`, confines the narrowest to them. An empty set confines nothing.
fn confine(uses: &mut PortUses, ports: PortSet) {
    let able = uses.iter_mut().filter(|used| !ports.is_empty() && ports.is_subset_of(used.ports));
    if let Some(narrowest) = able.min_by_key(|used| used.ports.len()) {
        narrowest.ports = ports;
    }
}

/// The figure that `latencies` gives for one register of the instruction, if any.
fn latency_of(instruction: &Instruction, access: &Access, latencies: &[(Endpoint, Cycles)]) -> Option<Cycles> {
    let names = |endpoint: &Endpoint| match endpoint {
        Endpoint::Operand(position) => access.operand == Some(*position),
        Endpoint::Flags => access.register.file == RegisterFile::Flags,
        // The later of two registers in one operand: the index of an address that is computed but not accessed.
        Endpoint::Index => {
            let first = instruction.reads.iter().find(|read| read.operand == access.operand);
            access.operand.is_some() && first.is_some_and(|first| first != access)
        }
        Endpoint::Register(name) => name.eq_ignore_ascii_case(access.register.name),
    };
    latencies.iter().find(|(endpoint, _)| names(endpoint)).map(|&(_, latency)| latency)
}

fn reads_one_register_twice(instruction: &Instruction) -> bool {
    let has_two_registers = matches!(instruction.operands[..], [Operand::Register(_), Operand::Register(_)]);
    let mut named = instruction.reads.iter().filter(|read| read.operand.is_some()).map(|read| read.register);
    has_two_registers && named.next().is_some_and(|first| named.all(|other| other == first))
}
