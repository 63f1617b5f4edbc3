//! Turns each instruction into micro-ops: effects from the ISA, costs from the model.

mod memory;

use smallvec::SmallVec;

use self::memory::Memory;
use super::builder::Builder;
use super::fetch::fetch_lines;
use super::program::{Input, Kind, MicroOp, Output, Program, Slot};
use crate::isa::{Access, Flow, Idiom, Instruction, Offset, Operand, Register, RegisterFile, Step};
use crate::kernel::{Loop, Statement};
use crate::model::{Core, Cost, Endpoint, Fusion, Model};
use crate::units::{Cycles, Name, PortSet, PortUses, named_ports};

/// `costs` has one entry for each statement of the body.
pub fn lower(source: &Loop, costs: &[Cost], model: &Model) -> Program {
    let (body, core) = (&source.body[..], &*model.core);
    let mut builder = Builder::new();
    let memory = Memory::new(source, model, &mut builder);
    let mut lowering =
        Lowering { body, costs, core, builder, memory, ports: &model.ports, index: 0, results: SmallVec::new() };
    while lowering.index < body.len() {
        lowering.instruction();
    }
    let (ops, slot_names) = lowering.builder.finish();
    let mut program = Program {
        fetch_lines: core.op_cache.map(|cache| fetch_lines(body, &ops, cache)),
        misaligned: lowering.memory.misaligned(),
        ops,
        slot_names,
        instruction_count: body.len(),
        ports: model.ports.clone(),
        core: model.core.clone(),
    };
    add_bypass_delays(&mut program, body);
    program
}

fn add_bypass_delays(program: &mut Program, body: &[Statement]) {
    for bypass in &program.core.bypass {
        // The side that made each value. An eliminated move passes its source's on, so twice round settles them.
        let mut sides = vec![None; program.slot_names.len()];
        let side_of = |op: &MicroOp| {
            let mnemonic = &body[op.instruction].instruction.mnemonic;
            let vector = |write: &Access| write.register.file == RegisterFile::Vector;
            let executes = op.kind == Kind::Execute && body[op.instruction].instruction.writes.iter().any(vector);
            executes.then(|| [&bypass.between, &bypass.and].iter().position(|side| side.contains(mnemonic)))?
        };
        let own: Vec<_> = program.ops.iter().map(side_of).collect();
        for (op, &side) in program.ops.iter().zip(&own).cycle().take(2 * own.len()) {
            let passed = op.inputs.first().filter(|_| op.kind == Kind::EliminatedMove);
            let side = passed.map_or(side, |input| sides[input.slot.index()]);
            op.outputs.iter().for_each(|output| sides[output.slot.index()] = side);
        }
        for (op, side) in program.ops.iter_mut().zip(own).filter(|(_, side)| side.is_some()) {
            let crossing = |input: &&mut Input| sides[input.slot.index()].is_some_and(|from| Some(from) != side);
            op.inputs
                .iter_mut()
                .filter(crossing)
                .for_each(|input| input.latency = (input.latency + bypass.cycles).rounded());
        }
    }
}

struct Lowering<'a> {
    body: &'a [Statement],
    costs: &'a [Cost],
    core: &'a Core,
    builder: Builder,
    memory: Memory,
    ports: &'a [Name],
    /// The instruction being lowered.
    index: usize,
    /// Its results, held back until all its micro-ops have read their inputs.
    results: SmallVec<[(Register, Slot); 4]>,
}

impl<'a> Lowering<'a> {
    fn current(&self) -> (&'a Instruction, &'a Cost) {
        (&self.body[self.index].instruction, &self.costs[self.index])
    }

    fn op(&self, kind: Kind, ports: PortUses, latency: Cycles) -> MicroOp {
        let (inputs, outputs) = Default::default();
        MicroOp { kind, instruction: self.index, inputs, outputs, ports, latency, dispatch_slots: 0 }
    }

    fn instruction(&mut self) {
        let (instruction, cost) = self.current();
        let first = self.builder.ops.len();
        let fusion = self.fusion();
        self.builder.move_stack(instruction.stack_effect.as_ref());
        let mut slots = if self.shares_a_slot() { 0 } else { cost.slots };
        if let Some(kind) = self.eliminated() {
            let mut op = self.op(kind, PortUses::new(), Cycles::ZERO);
            instruction.reads.iter().for_each(|read| self.builder.read(read.register, Cycles::ZERO, &mut op.inputs));
            self.write_results(&mut op, &[]);
            self.builder.ops.push(op);
            slots = 1;
        } else if instruction.swaps {
            self.swap();
        } else {
            self.executed(fusion);
        }
        self.write_backs();
        self.builder.ops[first].dispatch_slots = slots;
        for (register, slot) in self.results.drain(..) {
            self.builder.assign(register, slot);
        }
        self.index += 1;
        if fusion.is_some() {
            self.builder.ops.push(self.op(Kind::Fused, PortUses::new(), Cycles::ZERO));
            self.index += 1;
        }
    }

    /// Whether this is the second of a pair that takes one slot.
    fn shares_a_slot(&self) -> bool {
        let pairs = |index: usize| self.core.paired_dispatch.contains(&self.body[index].instruction.mnemonic);
        let unpaired = |op: &MicroOp| op.dispatch_slots > 0 && pairs(op.instruction);
        pairs(self.index) && self.builder.ops.last().is_some_and(unpaired)
    }

    fn eliminated(&self) -> Option<Kind> {
        let (instruction, _) = self.current();
        let listed_in = |classes: &[String]| {
            instruction.operands.iter().all(|operand| match operand {
                Operand::Register(register) => classes.iter().any(|class| class == register.class),
                _ => true,
            })
        };
        let onto_itself = || {
            let first = |accesses: &[Access]| accesses.first().map(|access| access.register.first);
            first(&instruction.reads) == first(&instruction.writes)
        };
        match instruction.idiom? {
            Idiom::Zero if listed_in(&self.core.zero_elimination) => Some(Kind::ZeroIdiom),
            Idiom::Move if listed_in(&self.core.move_elimination) => {
                (self.core.self_move_elimination || !onto_itself()).then_some(Kind::EliminatedMove)
            }
            _ => None,
        }
    }

    /// The rule by which the next instruction, a branch, shares a micro-op with this one.
    fn fusion(&self) -> Option<&'a Fusion> {
        let (first, _) = self.current();
        let branch = &self.body.get(self.index + 1)?.instruction;
        let decides = |read: &Access| first.writes.iter().any(|write| write.register.first == read.register.first);
        let decides_branch =
            matches!(branch.flow, Flow::Branch(_)) && branch.writes.is_empty() && branch.reads.iter().all(decides);
        if !decides_branch || self.eliminated().is_some() {
            return None;
        }
        self.core.macro_fusion.iter().find(|rule| rule.then.contains(&branch.mnemonic) && admits(rule, first))
    }

    fn executed(&mut self, fusion: Option<&Fusion>) {
        let (instruction, cost) = self.current();
        let only_transfers = instruction.transfer && cost.execute.is_empty() && cost.latency == Cycles::ZERO;
        let (loads, stores) = (instruction.loads(), instruction.stores());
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
            operation.inputs.extend(passed.map(|slot| Input { slot, distance: 0, latency: self.loaded_latency() }));
            self.write_results(&mut operation, &cost.result_latency);
            passed = stores.then(|| self.pass_on(&mut operation));
            self.builder.ops.push(operation);
        }
        if stores {
            let mut store = self.store();
            store.inputs.extend(passed.map(|slot| Input { slot, distance: 0, latency: Cycles::ZERO }));
            if only_transfers {
                self.read_data(&mut store);
                self.write_results(&mut store, &[]);
            }
            self.commit(store);
        }
    }

    /// One micro-op for each direction. The first carries the work of both.
    fn swap(&mut self) {
        let (instruction, cost) = self.current();
        let mut ports = cost.execute.clone();
        for write in &instruction.writes {
            let latency = latency_of(instruction, write, &cost.result_latency).unwrap_or(cost.latency);
            let mut op = self.op(Kind::Execute, std::mem::take(&mut ports), latency);
            for read in instruction.reads.iter().filter(|read| read.register.first != write.register.first) {
                self.builder.read(read.register, latency, &mut op.inputs);
            }
            let slot = self.builder.result(write.register);
            op.outputs.push(Output { slot, delay: Cycles::ZERO });
            self.results.push((write.register, slot));
            self.builder.ops.push(op);
        }
    }

    fn pass_on(&mut self, op: &mut MicroOp) -> Slot {
        let slot = self.builder.slot("");
        op.outputs.push(Output { slot, delay: Cycles::ZERO });
        slot
    }

    /// From the loaded value to the operation's results.
    fn loaded_latency(&self) -> Cycles {
        let (instruction, cost) = self.current();
        let position = instruction.operands.iter().position(|operand| matches!(operand, Operand::Memory(_)));
        let own = cost
            .operand_latency
            .iter()
            .find(|(key, _)| Some(key) == position.map(|n| Endpoint::Operand(n as u8)).as_ref());
        own.map_or(cost.latency, |&(_, latency)| latency)
    }

    fn operation(&self, fusion: Option<&Fusion>) -> MicroOp {
        let fused = fusion.is_some();
        let (instruction, cost) = self.current();
        let branch = self.index + usize::from(fused);
        let kind = match (&instruction.flow, fused, self.body[branch].taken) {
            (_, true, true) => Kind::FusedTakenBranch,
            (_, true, false) => Kind::FusedBranch,
            (Flow::Branch(_), _, false) => Kind::Branch,
            (Flow::Next, ..) if instruction.idiom == Some(Idiom::Nop) => Kind::Nop,
            (Flow::Next, ..) => Kind::Execute,
            _ => Kind::TakenBranch,
        };
        let mut ports = self.costs[branch].execute.clone();
        if let Some(fusion) = fusion {
            confine(&mut ports, named_ports(self.ports, &fusion.ports));
        }
        if kind.is_taken_branch() {
            confine(&mut ports, named_ports(self.ports, &self.core.taken_branch_ports));
        }
        self.op(kind, ports, if kind == Kind::Nop { Cycles::ZERO } else { cost.latency })
    }

    fn read_data(&mut self, op: &mut MicroOp) {
        let (instruction, cost) = self.current();
        let falsely_read = |write: &&Access| cost.false_dependency && write.register.file != RegisterFile::Flags;
        let ignores_operands = self.core.same_register_independence.contains(&instruction.mnemonic)
            && matches!(&instruction.operands[..], [Operand::Register(a), Operand::Register(b)] if a == b);
        let awaited = |read: &&Access| !ignores_operands || read.merge || read.register.file == RegisterFile::Flags;
        for read in instruction.reads.iter().filter(awaited).chain(instruction.writes.iter().filter(falsely_read)) {
            let latency = latency_of(instruction, read, &cost.operand_latency).unwrap_or(op.latency);
            self.builder.read(read.register, latency, &mut op.inputs);
        }
    }

    fn write_results(&mut self, op: &mut MicroOp, latencies: &[(Endpoint, Cycles)]) {
        for write in &self.current().0.writes {
            let slot = self.builder.result(write.register);
            let delay =
                latency_of(self.current().0, write, latencies).map_or(Cycles::ZERO, |latency| latency - op.latency);
            op.outputs.push(Output { slot, delay });
            self.results.push((write.register, slot));
        }
    }

    fn write_backs(&mut self) {
        for write_back in &self.current().0.write_backs {
            let mut op = match write_back.stack {
                true => self.op(Kind::Stack, PortUses::new(), Cycles::ZERO),
                false => self.op(Kind::WriteBack, PortUses::new(), self.core.p_index_latency.unwrap_or(Cycles::ONE)),
            };
            self.builder.read(write_back.base, op.latency, &mut op.inputs);
            if let Step::Register(step) | Step::Scaled(step, _) = write_back.step {
                self.builder.read(step, op.latency, &mut op.inputs);
            }
            let slot = self.builder.result(write_back.base);
            op.outputs.push(Output { slot, delay: Cycles::ZERO });
            // A load into the base register (`pop %rsp`) wins.
            self.results.insert(0, (write_back.base, slot));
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

/// Confines the narrowest use that could run on all of `ports` to them, unless there are none.
fn confine(uses: &mut PortUses, ports: PortSet) {
    let able = uses.iter_mut().filter(|used| !ports.is_empty() && ports.is_subset_of(used.ports));
    if let Some(narrowest) = able.min_by_key(|used| used.ports.len()) {
        narrowest.ports = ports;
    }
}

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
