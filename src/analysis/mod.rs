//! How fast a program of micro-ops can run. Nothing here knows an instruction set or a source file.
//!
//! Three bounds each say what one part of the core allows if all else is perfect: the busiest port (`ports`), the
//! slowest loop-carried chain (`chains`) and the front end (`front_end`). The prediction is the largest of them, unless
//! the `simulator` finds that the pipeline cannot keep up with it.

mod chains;
mod cycle_ratio;
mod front_end;
mod issue;
pub mod memory;
mod ports;
mod simulator;
pub mod timeline;
pub mod what_if;

use std::num::NonZeroU32;

pub use chains::Chain;
pub use front_end::FrontEndLimit;
pub use issue::Issue;
pub use memory::{Data, LevelFigure, MemoryAnalysis, Transfer};
pub use simulator::{Estimator, Stall, StallReason, Trace, describes_pipeline};

use self::ports::Shares;
use crate::units::{Cycles, Port, PortSet};
use crate::uop::Program;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Split each micro-op evenly over its ports instead of optimally.
    pub fixed: bool,
    /// Where the arrays are. Without it, a size that the code shows decides.
    pub data: Option<Data>,
    /// The elements of an iteration, for a loop whose code does not show them.
    pub elements: Option<NonZeroU32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bottleneck {
    Ports,
    Dependency,
    FrontEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub ports: Cycles,
    pub dependency: Cycles,
    pub front_end: Cycles,
}

impl Bounds {
    pub fn get(&self, bottleneck: Bottleneck) -> Cycles {
        match bottleneck {
            Bottleneck::Ports => self.ports,
            Bottleneck::Dependency => self.dependency,
            Bottleneck::FrontEnd => self.front_end,
        }
    }

    pub fn highest(&self) -> Cycles {
        self.ports.max(self.dependency).max(self.front_end)
    }

    /// Whether the slowest chain is the largest bound, or ties with it.
    pub fn is_set_by_chain(&self) -> bool {
        self.dependency.ticks() == self.highest().ticks()
    }

    /// The largest bounds. Ports come first, since a chain that only ties with them is usually the loop counter.
    pub fn largest(&self) -> impl Iterator<Item = Bottleneck> {
        let largest = self.highest().ticks();
        let all = [Bottleneck::Ports, Bottleneck::Dependency, Bottleneck::FrontEnd];
        all.into_iter().filter(move |&each| self.get(each).ticks() == largest)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct InstructionFigures {
    pub latency: Cycles,
    /// Indexed by `Port`.
    pub port_pressure: Vec<Cycles>,
    pub on_critical_path: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Per iteration of a loop, or per run of a block when independent runs follow each other.
    pub cycles: Cycles,
    /// For a block, the cycles of one run from an empty pipeline.
    pub latency: Option<Cycles>,
    pub bottleneck: Bottleneck,
    pub bounds: Bounds,
    /// Why `cycles` is more than the largest bound, if it is.
    pub stall: Option<Stall>,
    pub front_end: FrontEndLimit,
    pub critical_path: Cycles,
    /// Indexed by `Port`.
    pub port_pressure: Vec<Cycles>,
    /// Slowest first.
    pub chains: Vec<Chain>,
    /// One for each statement of the loop's body.
    pub instructions: Vec<InstructionFigures>,
}

impl Analysis {
    pub fn of(program: &Program, options: Options) -> Self {
        let dependencies = program.dependencies();
        let chains = chains::chains(program, &dependencies);
        let (critical_path, critical) = chains::critical_path(program, &dependencies);
        let idle = vec![Cycles::ZERO; program.ports.len()];
        let mut instructions: Vec<_> = chains::instruction_latencies(program, &dependencies)
            .into_iter()
            .map(|latency| InstructionFigures { latency, port_pressure: idle.clone(), on_critical_path: false })
            .collect();
        for instruction in critical {
            instructions[instruction].on_critical_path = true;
        }

        let uses = program.ops.iter().flat_map(|op| &op.ports);
        let shares = if options.fixed { Shares::even(uses) } else { Shares::optimal(uses) };
        let mut port_pressure = idle;
        for op in &program.ops {
            for used in &op.ports {
                shares.add(used, &mut instructions[op.instruction].port_pressure);
                shares.add(used, &mut port_pressure);
            }
        }

        let front_end = FrontEndLimit::of(program);
        let bounds = Bounds {
            ports: port_pressure.iter().copied().fold(Cycles::ZERO, Cycles::max),
            dependency: chains.first().map_or(Cycles::ZERO, |chain| chain.cycles),
            front_end: front_end.cycles(),
        };
        let bottleneck = bounds.largest().next().unwrap_or(Bottleneck::Ports);
        let bound = bounds.get(bottleneck);
        // The even split is asked for to compare with other tools, and is no schedule that a core would run.
        let slowdown = if options.fixed { None } else { simulator::slowdown(program, &dependencies, &bounds) };
        let cycles = slowdown.map_or(bound, |slowdown| slowdown.cycles);
        let stall = slowdown.map(|slowdown| slowdown.stall);
        // One run is simulated without the limits on fetching, which `cycles` includes.
        let latency = program
            .is_block
            .then(|| simulator::latency(program, &dependencies).unwrap_or_default().max(critical_path).max(cycles));
        Self {
            cycles,
            latency,
            bottleneck,
            bounds,
            stall,
            front_end,
            critical_path,
            port_pressure,
            chains,
            instructions,
        }
    }

    /// The ports that set the port bound.
    pub fn busiest_ports(&self) -> PortSet {
        let most = self.bounds.ports.ticks();
        let busiest = self.port_pressure.iter().zip(0..).filter(|(load, _)| most > 0 && load.ticks() == most);
        busiest.map(|(_, index)| Port(index)).collect()
    }
}
