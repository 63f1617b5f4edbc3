//! Judges a simulated run by the rules of the hardware, a cycle at a time, without the simulator's tables.

use std::collections::HashSet;
use std::sync::Arc;

use super::pipeline::{Passage, Pipeline};
use super::plan::Plan;
use super::{CYCLE, Ticks, slowdown};
use crate::analysis::{Analysis, Options};
use crate::model::Core;
use crate::units::{Cycles, Name, PortSet, PortUse};
use crate::uop::{Input, Kind, MicroOp, Output, Program, Slot};

const ITERATIONS: usize = 24;

pub fn random_program(random: &mut fastrand::Rng, core: &str) -> Program {
    let count = random.usize(1..10);
    let op = |index: usize| {
        let latency = Cycles(random.u8(1..6).into());
        let input = |random: &mut fastrand::Rng| {
            let from = random.usize(..count);
            Input { slot: Slot(from as u32), distance: u16::from(from >= index) + random.u16(..5) / 4, latency }
        };
        let used = PortUse { cycles: Cycles::ONE, ports: PortSet(random.u64(1..16)) };
        MicroOp {
            kind: Kind::Execute,
            instruction: index,
            inputs: (0..random.usize(..3)).map(|_| input(random)).collect(),
            outputs: [Output { slot: Slot(index as u32), delay: Cycles::ZERO }].into_iter().collect(),
            ports: [used].into_iter().collect(),
            latency,
            dispatch_slots: 1,
        }
    };
    Program {
        ops: (0..count).map(op).collect(),
        slot_names: vec![Name::default(); count],
        instruction_count: count,
        ports: ["A", "B", "C", "D"].map(Name::const_new).into(),
        fetch_lines: None,
        misaligned: Vec::new(),
        core: Arc::new(serde_yaml::from_str::<Core>(core).unwrap()),
    }
}

fn run(program: &Program) -> Vec<Passage> {
    let plan = Plan::new(program, &program.dependencies());
    let mut pipeline = Pipeline::<true>::new(&plan);
    (0..ITERATIONS).for_each(|_| _ = pipeline.iteration());
    pipeline.passages
}

fn check(program: &Program, run: &[Passage]) {
    let (core, count) = (&program.core, program.ops.len());
    let mut taken = HashSet::new();
    for (index, passage) in run.iter().enumerate() {
        let (op, &[(port, cycle)]) = (&program.ops[index % count], &passage.booked[..]) else { panic!("not booked") };
        assert!(op.ports[0].ports.contains(port));
        assert_eq!(
            (cycle as Ticks * CYCLE, passage.finished),
            (passage.issued, passage.issued + op.latency.ticks() as i64)
        );

        let produced = |input: &Input| {
            let iteration = (index / count).checked_sub(input.distance.into())?;
            Some(run[iteration * count + input.slot.index()].finished)
        };
        let earliest = op.inputs.iter().filter_map(produced).fold(passage.dispatched, Ticks::max);
        assert!(passage.issued >= earliest && passage.retired >= passage.finished);
        // It lets no cycle pass in which an older micro-op did not have the port.
        let choice = if core.schedulers.is_empty() { op.ports[0].ports } else { PortSet(1 << port.0) };
        for missed in (earliest / CYCLE) as usize..cycle {
            assert!(choice.iter().all(|port| taken.contains(&(port, missed))));
        }
        assert!(taken.insert((port, cycle)));
    }
    assert!(run.is_sorted_by_key(|passage| passage.dispatched) && run.is_sorted_by_key(|passage| passage.retired));
    assert!(!core.in_order || run.is_sorted_by_key(|passage| passage.issued));

    for now in (0..=run[run.len() - 1].retired).step_by(CYCLE as usize) {
        let those = |holds: &dyn Fn(&Passage) -> bool| run.iter().filter(|passage| holds(passage)).count();
        assert!(those(&|passage| passage.dispatched == now) as f64 <= core.dispatch_width.unwrap());
        assert!(those(&|passage| passage.retired == now) as f64 <= core.dispatch_width.unwrap());
        assert!(those(&|passage| (passage.dispatched..passage.retired).contains(&now)) <= core.reorder_buffer.unwrap());
        for (scheduler, queue) in
            core.schedulers.iter().flat_map(|each| each.queues.iter().map(move |ports| (each, ports)))
        {
            let waits = |passage: &Passage| {
                queue.contains(&program.ports[passage.booked[0].0.index()])
                    && (passage.dispatched..=passage.issued).contains(&now)
            };
            assert!(those(&waits) <= scheduler.entries as usize);
        }
    }
}

pub const CORES: [&str; 5] = [
    "{dispatch_width: 4, reorder_buffer: 12}",
    "{dispatch_width: 2, reorder_buffer: 12, in_order: true}",
    "{dispatch_width: 3, reorder_buffer: 20, schedulers: [{queues: [[A, B, C, D]], entries: 6}]}",
    "{dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A, B], [C, D]], entries: 3, balance: queues}]}",
    "{dispatch_width: 4, reorder_buffer: 30, schedulers: [{queues: [[A], [B], [C, D]], entries: 4, spread: true}]}",
];

#[test]
fn runs_keep_the_rules_and_waste_no_cycle() {
    let mut random = fastrand::Rng::with_seed(5);
    for core in CORES.iter().cycle().take(120) {
        let program = random_program(&mut random, core);
        check(&program, &run(&program));
    }
}

#[test]
fn the_steady_state_is_that_of_a_long_run() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut errors = Vec::new();
    for core in CORES[1..].iter().cycle().take(90) {
        let program = random_program(&mut random, core);
        let (dependencies, bounds) = (program.dependencies(), Analysis::of(&program, Options::default()).bounds);
        let bound = bounds.ports.max(bounds.dependency).max(bounds.front_end);
        let plan = Plan::new(&program, &dependencies);
        let mut pipeline = Pipeline::<false>::new(&plan);
        let long_run = (0..1000).fold(0, |_, _| pipeline.iteration()) as f64 / 1000.0 / CYCLE as f64;
        assert!(long_run >= bound.0 * 0.995, "{long_run} beats the bound of {bound}");
        let steady = slowdown(&program, &dependencies, bound).map_or(bound, |slowdown| slowdown.cycles);
        errors.push((steady.0 / long_run - 1.0).abs());
    }
    assert!(errors.iter().sum::<f64>() / (errors.len() as f64) < 0.02, "{errors:?}");
}
