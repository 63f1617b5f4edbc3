//! Random loops on small made-up cores, for the property tests.

use std::sync::Arc;

use fastrand::Rng;

use crate::model::{Core, GroupSet};
use crate::units::{Cycles, InstructionId, Name, PortSet, PortUse};
use crate::uop::{Carrier, Input, Kind, MicroOp, Output, Program, ValueId};

/// Any micro-op may use some of the first four. No scheduler feeds the divider, or the port that writes the cache.
const PORTS: [&str; 6] = ["A", "B", "C", "D", "DV", "WR"];
const DIVIDER: PortSet = PortSet(1 << 4);
const CACHE_WRITE: PortSet = PortSet(1 << 5);

const CORES: [&str; 6] = [
    "dispatch_width: 4, reorder_buffer: 12",
    "dispatch_width: 2, reorder_buffer: 12, in_order: true",
    "dispatch_width: 3, reorder_buffer: 20, schedulers: [{queues: [[A, B, C, D]], entries: 6}]",
    "dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A, B], [C, D]], entries: 3, balance: queues}]",
    "dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A], [B], [C, D]], entries: 4, spread: true}]",
    "dispatch_width: 3, reorder_buffer: 20, schedulers: [{queues: [[A], [B, C, D]], entries: 5, queue_width: 1, balance: first}]",
];

/// Cores whose schedulers may cost a loop more than its ports and latencies say, or keep their first choices.
pub const SPECIAL_SCHEDULERS: [&str; 5] = [
    "dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A, B], [C, D]], entries: 5, late_binding: true}]",
    "dispatch_width: 6, reorder_buffer: 30, schedulers: [{queues: [[A, B, C, D]], entries: 20, early_wakeup: true}]",
    "dispatch_width: 6, reorder_buffer: 30, \
     schedulers: [{queues: [[A, B], [C, D]], entries: 12, late_binding: true, early_wakeup: true}]",
    "dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A, B], [C, D]], entries: 3, slow_when_full: true}]",
    "dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A, B], [C, D]], entries: 4, settles: true}]",
];

/// `count` loops on the plain cores. The micro-op numbered n produces the value numbered n.
pub fn programs(seed: u64, count: usize) -> Vec<Program> {
    programs_on(&CORES, seed, count)
}

/// The same for loops that take `cores` in turn.
pub fn programs_on(cores: &[&str], seed: u64, count: usize) -> Vec<Program> {
    let mut random = Rng::with_seed(seed);
    cores.iter().cycle().take(count).map(|core| program(&mut random, core)).collect()
}

fn program(random: &mut Rng, core: &str) -> Program {
    let core = format!("{{{core}, load_queue: {}, store_queue: {}}}", random.u8(2..8), random.u8(2..6));
    let instruction_count = random.usize(1..10);
    let writes_cache = random.bool();
    let mut ops = Vec::new();
    for instruction in 0..instruction_count {
        add_instruction(random, InstructionId::new(instruction), writes_cache, &mut ops);
    }
    add_inputs(random, &mut ops);
    Program {
        is_block: false,
        footprint: Default::default(),
        carriers: vec![Carrier::Internal; ops.len()],
        ops,
        instruction_count,
        groups: vec![GroupSet::default(); instruction_count],
        ports: PORTS.map(Name::const_new).into(),
        fetch_lines: None,
        delivery: None,
        renamed_registers: 0,
        vector_instructions: 0,
        misaligned: Vec::new(),
        core: Arc::new(crate::yaml::deserialize::<Core>(&core).unwrap()),
    }
}

/// Adds an operation, a division, a load with or without an operation, or a store.
fn add_instruction(random: &mut Rng, instruction: InstructionId, writes_cache: bool, ops: &mut Vec<MicroOp>) {
    let form = random.u8(..12);
    let kinds: &[Kind] = match form {
        0 | 1 => &[Kind::Load],
        2 => &[Kind::Load, Kind::Execute],
        3 | 4 if writes_cache => &[Kind::StoreAddress, Kind::StoreData, Kind::StoreCommit],
        3 | 4 => &[Kind::StoreAddress, Kind::StoreData],
        _ => &[Kind::Execute],
    };
    let is_division = form == 5;
    for (position, &kind) in kinds.iter().enumerate() {
        let mut op = MicroOp::new(kind, instruction);
        op.dispatch_slots = u16::from(position == 0);
        op.outputs.push(Output { value: ValueId::new(ops.len()), delay: Cycles::ZERO });
        if kind == Kind::StoreCommit {
            op.ports.push(PortUse { cycles: Cycles(random.u8(1..4).into()), ports: CACHE_WRITE });
        } else {
            op.ports.push(PortUse { cycles: Cycles::ONE, ports: PortSet(random.u64(1..16)) });
        }
        if produces_a_result(&op) {
            op.latency = Cycles(random.u8(1..6).into());
        }
        if is_division {
            op.ports.push(PortUse { cycles: Cycles(random.u8(2..7).into()), ports: DIVIDER });
        }
        if kind == Kind::Execute && position > 0 {
            op.inputs.push(Input { value: ValueId::new(ops.len() - 1), distance: 0, latency: op.latency });
        }
        ops.push(op);
    }
}

fn produces_a_result(op: &MicroOp) -> bool {
    matches!(op.kind, Kind::Execute | Kind::Load)
}

/// Lets micro-ops read results of this iteration and of earlier ones. A load may also read what a store wrote.
fn add_inputs(random: &mut Rng, ops: &mut [MicroOp]) {
    for consumer in 0..ops.len() {
        for _ in 0..random.usize(..3) {
            let producer = random.usize(..ops.len());
            let is_forwarded = ops[producer].kind == Kind::StoreData && ops[consumer].kind == Kind::Load;
            if ops[consumer].kind != Kind::StoreCommit && (produces_a_result(&ops[producer]) || is_forwarded) {
                let distance = u16::from(producer >= consumer) + random.u16(..5) / 4;
                let latency = ops[consumer].latency;
                ops[consumer].inputs.push(Input { value: ValueId::new(producer), distance, latency });
            }
        }
    }
}
