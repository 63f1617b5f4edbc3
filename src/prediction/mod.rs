//! The whole pipeline for one loop on one model, and its result in words.

mod caveat;

use std::collections::BTreeMap;

pub use self::caveat::Caveat;
use crate::analysis::{Analysis, Bottleneck, FrontEndLimit, Hold, Options, Stall};
use crate::bytecode;
pub use crate::bytecode::ListingRow;
use crate::kernel::{Loop, Statement};
use crate::model::{Cost, Costs, Model};
use crate::units::{Cycles, Line};
use crate::uop::{self, Kind, Program};

#[derive(Clone, Debug)]
pub struct Prediction {
    /// One for each statement of the loop's body.
    pub costs: Vec<Cost>,
    pub program: Program,
    pub analysis: Analysis,
    /// `bound by a dependency chain through ymm0 (line 14)`
    pub cause: String,
    pub caveats: Vec<Caveat>,
}

impl Prediction {
    pub fn new(source: &Loop, model: &Model, options: Options) -> Self {
        Self::among_many(source, &mut Costs::new(model), options)
    }

    pub fn among_many(source: &Loop, known: &mut Costs, options: Options) -> Self {
        let model = known.model;
        let costs: Vec<_> = source.body.iter().map(|statement| cost_of(statement, known)).collect();
        let program = uop::lower(source, &costs, model);
        let analysis = Analysis::of(&program, options);
        let cause = cause(&source.body, &program, &analysis, model);
        let caveats = caveat::caveats(source, &costs, &program, &analysis, model);
        Self { costs, program, analysis, cause, caveats }
    }

    /// For a loop that is in no file of the user's.
    pub fn cause_without_lines(&self) -> String {
        let around_lines =
            self.cause.split_once(" (line").and_then(|(start, rest)| Some((start, rest.split_once(')')?.1)));
        around_lines.map_or_else(|| self.cause.clone(), |(start, end)| format!("{start}{end}"))
    }

    /// How many instructions have guessed figures or effects.
    pub fn guesses(&self) -> usize {
        self.costs.iter().filter(|cost| cost.guess.is_some()).count()
    }

    /// The extensions that the loop needs and the CPU lacks.
    pub fn missing_extensions(&self) -> Vec<&'static str> {
        missing_extensions(&self.costs)
    }

    /// What the renamer makes of an instruction (`fused`, `eliminated`, `zero idiom`), if anything.
    pub fn treatment(&self, instruction: usize) -> Option<&'static str> {
        self.program.ops_of(instruction).iter().find_map(|op| match op.kind {
            Kind::Fused => Some("fused"),
            Kind::EliminatedMove => Some("eliminated"),
            Kind::ZeroIdiom => Some("zero idiom"),
            Kind::Forward => Some("renamed load"),
            _ => None,
        })
    }

    pub fn micro_op_listing(&self, file: &str, source: &Loop, model: &Model) -> Vec<ListingRow> {
        bytecode::micro_op_listing(&self.program, &source.body, file, &model.ports)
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
pub fn lines_of(body: &[Statement], instructions: &[usize]) -> Vec<Line> {
    let mut lines: Vec<_> = instructions.iter().map(|&index| body[index].line).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// `line 14`, or `lines 3-5, 9`; a long list is cut short.
pub fn name_lines(body: &[Statement], instructions: &[usize]) -> String {
    name_line_list(&lines_of(body, instructions))
}

/// The same for lines that are distinct and in order.
pub fn name_line_list(lines: &[Line]) -> String {
    let runs = lines.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, abridged(runs, 4))
}

pub fn abridged(items: impl Iterator<Item = impl ToString>, most: usize) -> String {
    let mut items: Vec<_> = items.take(most + 1).map(|item| item.to_string()).collect();
    if let Some(extra) = items.get_mut(most) {
        *extra = "...".into();
    }
    items.join(", ")
}

fn cause(body: &[Statement], program: &Program, analysis: &Analysis, model: &Model) -> String {
    if analysis.cycles == Cycles::ZERO {
        return "bound by nothing that this model describes".into();
    }
    let limit = match analysis.bottleneck {
        Bottleneck::Ports => port_limit(body, program, analysis, model),
        Bottleneck::Dependency => chain_limit(body, analysis),
        Bottleneck::FrontEnd => match analysis.front_end {
            FrontEndLimit::Dispatch { slots: 1, width } => format!("the front end: 1 slot at {width} a cycle"),
            FrontEndLimit::Dispatch { slots, width } => format!("the front end: {slots} slots at {width} a cycle"),
            FrontEndLimit::TakenBranches { count: 1, .. } => "the front end: the taken branch".into(),
            FrontEndLimit::TakenBranches { count, .. } => format!("the front end: {count} taken branches"),
            FrontEndLimit::OpCache { lines } => format!("the front end: {lines} lines of the op cache"),
            FrontEndLimit::Unknown => "the front end".into(),
        },
    };
    if let Some(stall) = analysis.stall {
        let (bound, loss) = (analysis.bounds.get(analysis.bottleneck), loss(body, analysis, stall));
        let excess = analysis.cycles - bound;
        return match excess.0 > bound.0 / 2.0 {
            true => format!("bound by {loss}; else {bound:.2}, by {limit}"),
            false => format!("bound by {limit}, plus {excess:.2} for {loss}"),
        };
    }
    let ties = analysis.bounds.largest().filter(|&other| other != analysis.bottleneck).map(|other| match other {
        Bottleneck::Ports => "the ports",
        Bottleneck::Dependency => "a chain",
        Bottleneck::FrontEnd => "the front end",
    });
    match ties.collect::<Vec<_>>().join(" and ").as_str() {
        "" => format!("bound by {limit}"),
        ties => format!("bound by {limit}, tied with {ties}"),
    }
}

/// What makes the pipeline slower than its bounds.
fn loss(body: &[Statement], analysis: &Analysis, stall: Stall) -> String {
    let line = || name_lines(body, &[stall.instruction]);
    // Where an iteration is short, micro-ops wait for each other's ports, not for their inputs.
    let is_deep = analysis.critical_path.0 > 8.0 * analysis.cycles.0;
    match stall.hold {
        Hold::Input => format!("in-order stalls, mostly as {} waits for its input", line()),
        Hold::Port => format!("in-order stalls, mostly as {} waits for a port", line()),
        Hold::Fetch => "dispatch slots left empty".into(),
        _ if analysis.bottleneck == Bottleneck::Dependency
            && analysis.cycles.0 < 1.5 * analysis.bounds.dependency.0 =>
        {
            "port conflicts".into()
        }
        Hold::Scheduler if !is_deep => "port conflicts".into(),
        Hold::Scheduler => "latency that fills the scheduler".into(),
        Hold::ReorderBuffer => "latency that fills the reorder buffer".into(),
        Hold::LoadQueue => "latency that fills the load queue".into(),
        Hold::StoreQueue => "latency that fills the store queue".into(),
    }
}

fn chain_limit(body: &[Statement], analysis: &Analysis) -> String {
    let Some(chain) = analysis.chains.first() else { return "a dependency chain".into() };
    let span = if chain.iterations > 1 { format!(", over {} iterations", chain.iterations) } else { String::new() };
    format!(
        "a dependency chain through {} ({}{span})",
        abridged(chain.through.iter(), 3),
        name_lines(body, &chain.slowest)
    )
}

fn port_limit(body: &[Statement], program: &Program, analysis: &Analysis, model: &Model) -> String {
    let busiest = analysis.busiest_ports();
    // For each kind of work on those ports: its cycles there, and how many instructions do it.
    let mut work: BTreeMap<&str, (Cycles, usize)> = BTreeMap::new();
    for (index, figures) in analysis.instructions.iter().enumerate() {
        let cycles: Cycles = busiest.iter().map(|port| figures.port_pressure[port.index()]).sum();
        let uses_them = |op: &&uop::MicroOp| op.ports.iter().any(|used| used.ports.without(busiest) != used.ports);
        let Some(op) = program.ops_of(index).iter().find(uses_them).filter(|_| cycles > Cycles::ZERO) else { continue };
        let what = match op.kind {
            Kind::Load => "load",
            Kind::StoreAddress | Kind::StoreData | Kind::StoreCommit => "store",
            _ => &body[index].instruction.mnemonic,
        };
        let entry = work.entry(what).or_default();
        *entry = (entry.0 + cycles, entry.1 + 1);
    }
    let mut work: Vec<_> = work.into_iter().collect();
    work.sort_by_key(|(_, (cycles, _))| -cycles.ticks());
    let counted = work.iter().map(|&(what, (_, count))| match what {
        "load" | "store" if count > 1 => format!("{count} {what}s"),
        _ => format!("{count} {what}"),
    });
    let ports = abridged(busiest.iter().map(|port| &model.ports[port.index()]), 5);
    format!("{} {ports} ({})", if busiest.len() == 1 { "port" } else { "ports" }, abridged(counted, 3))
}

fn missing_extensions(costs: &[Cost]) -> Vec<&'static str> {
    let mut names: Vec<_> = costs.iter().flat_map(|cost| cost.missing.iter().copied()).collect();
    names.sort_unstable();
    names.dedup();
    names
}
