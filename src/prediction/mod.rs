//! The prediction for one loop on one model: its costs, micro-ops and analysis, its figure for each level of the
//! memory hierarchy, and for the chosen level the cause and the caveats.

mod cause;
mod caveat;
mod comparison;
mod counterpart;
mod links;
mod placement;
pub mod ranking;
pub mod roofline;

use std::sync::Arc;

pub use self::cause::{Cause, Limit, Loss, PortWork, Stalled, Wait, WorkKind};
pub use self::caveat::Caveat;
pub use self::comparison::Comparison;
pub use self::counterpart::Original;
pub use self::links::Links;
pub use self::placement::{ChosenBy, Placement};
use crate::analysis::Bottleneck;
use crate::analysis::Issue;
use crate::analysis::{Analysis, LevelFigure, MemoryAnalysis, Options};
use crate::bytecode;
pub use crate::bytecode::ListingRow;
use crate::dataflow::{Array, Footprint, Walk};
use crate::isa::Flow;
use crate::kernel::{Loop, Position, Statement};
use crate::model::{Cost, Costs, Model};
use crate::units::{Cycles, InstructionId, Level, Line};
use crate::uop::{self, Kind, Program};

/// Where the largest bound is a smaller part of the figure than this, stalls are what limits the loop.
const LEAST_SHARE_OF_LIMIT: f64 = 2.0 / 3.0;

#[derive(Clone, Debug)]
pub struct Prediction {
    /// One for each statement of the loop's body.
    pub costs: Vec<Cost>,
    pub program: Program,
    /// With the arrays in L1. [`Self::cycles`] is the figure to show.
    pub analysis: Analysis,
    pub footprint: Arc<Footprint>,
    pub memory: MemoryAnalysis,
    pub placement: Placement,
    elements: Option<f64>,
    pub cause: Cause,
    pub caveats: Vec<Caveat>,
}

/// How the renamer spares an instruction its trip to a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// A branch that shares a micro-op with the instruction before it.
    Fused,
    EliminatedMove,
    ZeroIdiom,
    /// A load that gets its value straight from the register that was stored.
    RenamedLoad,
    /// An addition of a constant, whose result is there at once.
    FoldedAddition,
}

/// Where some instructions are. Each list is distinct and in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    pub written: Vec<Line>,
    /// The lines outside all macros that they come from.
    pub outer: Vec<Line>,
    /// The lines of the user's that they were compiled from.
    pub sources: Vec<Position>,
}

impl Lines {
    pub fn of<'a>(statements: impl Iterator<Item = &'a Statement>) -> Self {
        let mut lines = Self::default();
        for statement in statements {
            lines.written.push(statement.line);
            lines.outer.push(statement.outer_line());
            lines.sources.extend(statement.source.as_ref().map(|source| source.own().clone()));
        }
        for numbers in [&mut lines.written, &mut lines.outer] {
            numbers.sort_unstable();
            numbers.dedup();
        }
        lines.sources.sort_unstable();
        lines.sources.dedup();
        lines
    }
}

impl Prediction {
    pub fn new(source: &Loop, model: &Model, options: Options) -> Self {
        Self::among_many(source, &mut Costs::new(model), options)
    }

    /// For one of many loops on a model. `known` keeps the cost of each form from one loop to the next.
    pub fn among_many(source: &Loop, known: &mut Costs, options: Options) -> Self {
        let model = known.model;
        let costs: Vec<_> = source.body.iter().map(|statement| cost_of(statement, known)).collect();
        let program = uop::lower(source, &costs, model);
        let analysis = Analysis::of(&program, options);
        let footprint = program.footprint.clone();
        let levels = program.core.memory_levels.as_ref();
        let mut placement = Placement::choose(options.data, &footprint, levels);
        let mut memory = MemoryAnalysis::of(&program, &analysis, placement.bytes);
        let is_misplaced = source.is_block && placement.level > Level::L1;
        if source.is_block {
            // A block does not show how its data moves from run to run, so it has a figure only for L1.
            placement = Placement::choose(None, &footprint, levels);
            memory.levels.truncate(1);
        }
        let elements = elements(&footprint, options);
        let cause = Cause::of(&source.body, &program, &analysis);
        let caveats = caveat::caveats(source, &costs, &program, &analysis, model);
        let mut prediction = Self { costs, program, analysis, footprint, memory, placement, elements, cause, caveats };
        prediction.cause = Cause::at_level(&source.body, &prediction);
        prediction.caveats.extend(caveat::of_data(&source.body, &prediction, model, options));
        if is_misplaced && source.body.iter().any(has_data) {
            prediction.caveats.insert(0, Caveat::BlockInL1);
        }
        prediction
    }

    /// Frees all that it has for each instruction and micro-op, apart from the costs that are guesses.
    fn drop_details(&mut self) {
        self.costs.retain(|cost| cost.guess.is_some());
        self.costs.shrink_to_fit();
        self.program.ops = Vec::new();
        self.program.carriers = Vec::new();
        self.program.instruction_count = 0;
        self.analysis.instructions = Vec::new();
    }

    pub fn is_block(&self) -> bool {
        self.program.is_block
    }

    /// For a block, the cycles of one run from an empty pipeline.
    pub fn latency(&self) -> Option<Cycles> {
        self.analysis.latency
    }

    /// That of the chosen level.
    pub fn figure(&self) -> &LevelFigure {
        self.memory.at(self.placement.level).unwrap_or(&self.memory.levels[0])
    }

    /// Per iteration, with the arrays in the chosen level.
    pub fn cycles(&self) -> Cycles {
        self.figure().cycles
    }

    /// Whether a transfer limits the loop in the chosen level, so that no port and no chain does.
    pub fn waits_for_data(&self) -> bool {
        self.wait().is_some()
    }

    /// Whether this bound is what sets the figure, rather than a transfer or a stall.
    pub fn is_limited_by(&self, bound: Bottleneck) -> bool {
        let is_hidden = match self.wait() {
            Some(Wait::Bandwidth { .. } | Wait::Latency { .. }) => true,
            // A chain that waits for its loads is still what limits the loop.
            Some(_) => return bound == Bottleneck::Dependency && self.analysis.bounds.is_set_by_chain(),
            None => self.analysis.bounds.highest() < self.analysis.cycles * LEAST_SHARE_OF_LIMIT,
        };
        !is_hidden && self.analysis.bounds.largest().any(|largest| largest == bound)
    }

    /// Those of one iteration, as the code shows them or else as the user gave them.
    pub fn elements(&self) -> Option<f64> {
        self.elements
    }

    pub fn cycles_per_element(&self) -> Option<f64> {
        Some(self.cycles().0 / self.elements?)
    }

    /// How the loop waits for its arrays, if that is what limits it.
    pub fn wait(&self) -> Option<&Wait> {
        match &self.cause {
            Cause::Transfer(wait) => Some(wait),
            _ => None,
        }
    }

    /// What the figures beyond L1 take for granted. They are among the caveats if such a level is chosen.
    pub fn assumptions_beyond_l1(&self, source: &Loop) -> Vec<Caveat> {
        caveat::assumptions(&source.body, self)
    }

    /// The options that put the arrays of a changed loop or CPU where this prediction has them.
    pub fn same_place(&self, options: Options) -> Options {
        Options { data: Some(self.placement.data()), ..options }
    }

    /// How many instructions have guessed figures or effects.
    pub fn guesses(&self) -> usize {
        self.costs.iter().filter(|cost| cost.guess.is_some()).count()
    }

    /// The extensions that the loop needs and the CPU lacks.
    pub fn missing_extensions(&self) -> Vec<&'static str> {
        missing_extensions(&self.costs)
    }

    /// What the renamer makes of an instruction, if anything.
    pub fn treatment(&self, instruction: InstructionId) -> Option<Treatment> {
        self.program.ops_of(instruction).iter().find_map(|op| match op.kind {
            Kind::Fused => Some(Treatment::Fused),
            Kind::EliminatedMove => Some(Treatment::EliminatedMove),
            Kind::ZeroIdiom => Some(Treatment::ZeroIdiom),
            Kind::Fold => Some(Treatment::FoldedAddition),
            Kind::Forward => Some(Treatment::RenamedLoad),
            _ => None,
        })
    }

    /// This takes another run of the simulator, so it is left until it is wanted. `None` if that is too long.
    pub fn issue(&self) -> Option<Issue> {
        Issue::of(&self.program, &self.analysis.bounds)
    }

    pub fn micro_op_listing(&self, file: &str, source: &Loop, issue: Option<&Issue>) -> Vec<ListingRow> {
        bytecode::micro_op_listing(&self.program, &source.body, file, issue)
    }
}

/// Whether it accesses memory, other than to return.
fn has_data(Statement { instruction, .. }: &Statement) -> bool {
    !instruction.memory.is_empty() && instruction.flow != Flow::Exit
}

/// What strides show wins, so that a number which has gone stale cannot hide lost vectorisation from a gate. A loop's
/// counter says less than its user does.
fn elements(footprint: &Footprint, options: Options) -> Option<f64> {
    let shown = footprint.work.elements;
    let given = options.elements.map(|given| f64::from(given.get()));
    if footprint.arrays.iter().any(|array| matches!(array.walk, Walk::Stride(_))) {
        shown.or(given)
    } else {
        given.or(shown)
    }
}

/// The model's cost, unless a comment gives the latency. A load takes what the operation leaves of that, as a miss does.
fn cost_of(statement: &Statement, known: &mut Costs) -> Cost {
    let mut cost = known.of(&statement.instruction);
    let Some(total) = statement.latency else { return cost };
    if statement.instruction.loads() {
        cost.latency = Cycles(cost.latency.0.min(total.0));
        cost.load_latency = total - cost.latency;
    } else {
        cost.latency = total;
    }
    cost.operand_latency.clear();
    cost.result_latency.clear();
    cost
}

pub fn machine_code_listing(source: &Loop) -> Vec<ListingRow> {
    bytecode::machine_code_listing(&source.body)
}

/// The distinct lines of some instructions, in order.
pub fn lines_of(body: &[Statement], instructions: &[impl Copy + Into<InstructionId>]) -> Lines {
    Lines::of(instructions.iter().map(|&id| &body[id.into()]))
}

pub fn lines_of_array(body: &[Statement], array: &Array) -> Lines {
    lines_of(body, &Vec::from_iter(instructions_of(array)))
}

/// The instructions that access an array.
fn instructions_of(array: &Array) -> impl Iterator<Item = InstructionId> {
    array.accesses.iter().map(|access| InstructionId::new(access.instruction))
}

/// How many decimals cycles per element are shown with, so that three digits count.
pub fn decimals_per_element(cycles: f64) -> usize {
    match cycles {
        0.0 | 0.9995.. => 2,
        0.09995.. => 3,
        _ => 4,
    }
}

fn missing_extensions(costs: &[Cost]) -> Vec<&'static str> {
    let mut names: Vec<_> = costs.iter().flat_map(|cost| cost.missing.iter().copied()).collect();
    names.sort_unstable();
    names.dedup();
    names
}
