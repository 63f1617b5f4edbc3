//! The micro-ops of loads and stores, and the edges from stores to loads.

use rustc_hash::FxHashMap;

use super::Lowering;
use crate::dataflow::{AccessId, MemoryEdge, Overlap, trace_memory};
use crate::isa::{Instruction, MemoryAccess, RegisterFile};
use crate::kernel::{Loop, Statement};
use crate::model::Model;
use crate::units::{Cycles, Name, PortSet, PortUse, PortUses, named_ports};
use crate::uop::alignment::{Turns, commit_turns, load_turns};
use crate::uop::builder::Builder;
use crate::uop::program::{Input, Kind, MicroOp, Output, Slot};

/// What is known of a loop's accesses before any is lowered. Maps are by instruction.
pub struct Memory {
    edges: Vec<MemoryEdge>,
    /// The slot of each store that a load reads: as it waits in the queue, and as it is in the cache.
    queued: FxHashMap<usize, Slot>,
    committed: FxHashMap<usize, Slot>,
    load_turns: FxHashMap<usize, Turns>,
    commit_turns: FxHashMap<usize, Turns>,
    hidden_loads: Vec<usize>,
    data_ports: PortSet,
    address_ports: PortSet,
    commit_port: PortSet,
}

impl Memory {
    pub fn new(source: &Loop, model: &Model, builder: &mut Builder) -> Self {
        let core = &*model.core;
        let trace = trace_memory(source, core.vector_bits);
        let commit = core.store_commit.as_ref();
        let waits_for_cache = |edge: &&MemoryEdge| edge.overlap == Overlap::Partial && commit.is_some();
        let mut slot = |edge: &MemoryEdge| (edge.store.instruction, builder.slot("memory"));
        Self {
            queued: trace.edges.iter().map(&mut slot).collect(),
            committed: trace.edges.iter().filter(waits_for_cache).map(&mut slot).collect(),
            load_turns: core.load_split.map(|split| load_turns(&trace.streams, split)).unwrap_or_default(),
            commit_turns: commit.map(|commit| commit_turns(&trace.streams, commit)).unwrap_or_default(),
            edges: trace.edges,
            hidden_loads: if core.hidden_loads == Some(true) { hidden_loads(&source.body) } else { Vec::new() },
            data_ports: data_ports(&model.ports),
            address_ports: named_ports(&model.ports, &core.store_address_ports),
            commit_port: named_ports(&model.ports, commit.map_or(&[], |commit| std::slice::from_ref(&commit.port))),
        }
    }

    pub fn misaligned(&self) -> Vec<usize> {
        let all = self.load_turns.iter().chain(&self.commit_turns);
        let mut misaligned: Vec<_> = all.filter(|(_, turns)| turns.split).map(|(&index, _)| index).collect();
        misaligned.sort_unstable();
        misaligned.dedup();
        misaligned
    }
}

/// OSACA names the data half of port 2 `2D`.
fn data_ports(ports: &[Name]) -> PortSet {
    let carries_data = |name: &&Name| name.strip_suffix('D').is_some_and(|number| number.parse::<u8>().is_ok());
    named_ports(ports, &ports.iter().filter(carries_data).cloned().collect::<Vec<_>>())
}

/// The loads that hide behind a store, one each. Which ones makes no difference to the totals.
fn hidden_loads(body: &[Statement]) -> Vec<usize> {
    let accesses = |index: &usize| (body[*index].instruction.loads(), body[*index].instruction.stores());
    let stores = (0..body.len()).filter(|index| accesses(index) == (false, true)).count();
    (0..body.len()).filter(|index| accesses(index) == (true, false)).take(stores).collect()
}

impl<'a> Lowering<'a> {
    fn read_addresses(&mut self, op: &mut MicroOp, wanted: fn(&MemoryAccess) -> bool) {
        for access in self.current().0.memory.iter().filter(|access| wanted(access)) {
            for register in access.address.base.into_iter().chain(access.address.index) {
                self.builder.read(register, op.latency, &mut op.inputs);
            }
        }
    }

    /// The micro-op that gives the loaded value. Where the renamer supplies it, the real load is added first.
    pub(super) fn load(&mut self) -> MicroOp {
        let ((_, cost), index) = (self.current(), self.index);
        let mut load = self.op(Kind::Load, cost.load.clone(), cost.load_latency);
        if self.memory.hidden_loads.binary_search(&index).is_ok() {
            load.ports.retain(|used| !used.ports.is_subset_of(self.memory.data_ports));
        }
        if let Some(turns) = self.memory.load_turns.get(&index) {
            load.ports.iter_mut().for_each(|used| used.cycles = used.cycles * turns.mean);
        }
        self.read_addresses(&mut load, |access| access.loads);
        let edges = &self.memory.edges[self.memory.edges.partition_point(|edge| edge.load.instruction < index)..];
        for edge in edges.iter().take_while(|edge| edge.load.instruction == index) {
            let store = edge.store.instruction;
            let committed = self.memory.committed.get(&store).filter(|_| edge.overlap == Overlap::Partial);
            let slot = *committed.unwrap_or(&self.memory.queued[&store]);
            let input = |latency| Input { slot, distance: edge.distance, latency };
            if let Some(latency) = self.core.store_forwarding.renamed.filter(|_| self.is_renamed(edge)) {
                let mut forward = self.op(Kind::Forward, PortUses::new(), latency);
                forward.inputs.push(input(latency));
                let passes = self.core.store_forwarding.renamed_passes.filter(|_| !self.current().0.stores());
                let passes = passes.unwrap_or(1.0);
                load.ports.iter_mut().for_each(|used| used.cycles = used.cycles * passes);
                self.builder.ops.push(load);
                return forward;
            }
            load.inputs.push(input(self.forwarding_latency(edge)));
        }
        load
    }

    fn access(&self, id: AccessId) -> (&'a Instruction, &'a MemoryAccess) {
        let instruction = &self.body[id.instruction].instruction;
        (instruction, &instruction.memory[id.access])
    }

    fn involves_vectors(&self, edge: &MemoryEdge) -> bool {
        let (store, load) = (self.access(edge.store).0, self.access(edge.load).0);
        let mut registers = [&store.reads[..], &load.reads, &load.writes].into_iter().flatten();
        registers.any(|access| !matches!(access.register.file, RegisterFile::General | RegisterFile::Flags))
    }

    /// The renamer can only hand on a whole register, or its lower half.
    fn is_renamed(&self, edge: &MemoryEdge) -> bool {
        let (loading, load) = self.access(edge.load);
        let served = load.stores || self.core.renamed_loads.contains(&loading.mnemonic);
        edge.overlap == Overlap::SameStart && load.bytes >= 4 && served && !self.involves_vectors(edge)
    }

    fn forwarding_latency(&self, edge: &MemoryEdge) -> Cycles {
        let forwarding = &self.core.store_forwarding;
        let succeeded = if self.involves_vectors(edge) { forwarding.vector } else { forwarding.general };
        let failed = forwarding.failed.filter(|_| edge.overlap == Overlap::Partial);
        let by_default = self.current().1.load_latency + self.core.store_to_load_forward_latency.unwrap_or_default();
        failed.or(succeeded).unwrap_or(by_default)
    }

    /// Adds the micro-op for the store's address, and returns the one for its data.
    pub(super) fn store(&mut self) -> MicroOp {
        let for_address = |used: &PortUse| used.ports.is_subset_of(self.memory.address_ports);
        let (address_ports, data_ports) = self.current().1.store.iter().copied().partition(for_address);
        let mut address = self.op(Kind::StoreAddress, address_ports, Cycles::ZERO);
        self.read_addresses(&mut address, |access| access.stores);
        self.builder.ops.push(address);
        let mut data = self.op(Kind::StoreData, data_ports, Cycles::ZERO);
        data.outputs.extend(output(self.memory.queued.get(&self.index)));
        data
    }

    /// Adds the micro-op for the store's data and, if the model describes it, the one that writes the cache.
    pub(super) fn commit(&mut self, data: MicroOp) {
        self.builder.ops.push(data);
        let Some(turns) = self.memory.commit_turns.get(&self.index) else { return };
        let used = PortUse { cycles: Cycles(turns.mean), ports: self.memory.commit_port };
        let mut commit = self.op(Kind::StoreCommit, [used].into_iter().collect(), Cycles::ZERO);
        let queued = self.memory.queued.get(&self.index);
        commit.inputs.extend(queued.map(|&slot| Input { slot, distance: 0, latency: Cycles::ZERO }));
        commit.outputs.extend(output(self.memory.committed.get(&self.index)));
        self.builder.ops.push(commit);
    }
}

fn output(slot: Option<&Slot>) -> Option<Output> {
    slot.map(|&slot| Output { slot, delay: Cycles::ZERO })
}
