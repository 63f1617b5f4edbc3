//! The timeline, as rows for the report and the screen alike, and as JSON.

mod chart;
mod json;
mod warning;

use std::fmt::{self, Display, Formatter};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use self::chart::Chart;
pub use self::json::TimelineJson;
use self::warning::{Disagreement, Warning};
use super::LoopReport;
use super::styled::{Styled, Tone};
use crate::analysis::timeline::{TimedOp, Timeline, WaitReason};
use crate::analysis::{Options, StallReason, describes_pipeline};
use crate::kernel::Statement;
use crate::report::{abridged, counted};
use crate::units::{InstructionId, Level};
use crate::uop::{Carrier, Kind, OpId, Program};

pub const TOO_LONG: &str = "There is no timeline: the loop takes too many cycles to simulate.";
/// A run that is further than this from the prediction gets a warning.
const AGREEMENT: f64 = 0.02;

pub struct TimelineReport<'a> {
    report: LoopReport<'a>,
    options: Options,
    pub timeline: Timeline,
    chart: Chart,
}

/// The columns that name the micro-ops, all of one width.
pub struct Labels {
    pub titles: Styled,
    pub rows: Vec<Styled>,
}

impl<'a> TimelineReport<'a> {
    /// `None` if the loop is [`TOO_LONG`].
    pub fn new(report: LoopReport<'a>, options: Options) -> Option<Self> {
        let timeline = Timeline::of(&report.prediction.program)?;
        Some(Self { report, options, chart: Chart::new(&timeline.ops), timeline })
    }

    fn program(&self) -> &'a Program {
        &self.report.prediction.program
    }

    pub fn instruction(&self, op: OpId) -> InstructionId {
        self.program().ops[op].instruction
    }

    fn statement(&self, op: OpId) -> &'a Statement {
        &self.report.source.body[self.instruction(op)]
    }

    /// For example, `4 iterations of the steady state`.
    pub fn extent(&self) -> String {
        if self.program().is_block {
            return "one run from an empty pipeline".into();
        }
        format!("{} of the steady state in L1", counted(self.timeline.iterations, "iteration"))
    }

    /// Each line fits 80 columns.
    pub fn legend(&self) -> Vec<String> {
        let mut rarer: Vec<String> = Vec::new();
        if self.program().ops.iter().any(|op| op.kind == Kind::StoreCommit) {
            rarer.push("w write to the cache".into());
        }
        if self.chart.has_folds() || self.timeline.ops.iter().any(chart::has_folded_retirement) {
            rarer.push("~ cycles left out".into());
        }
        if self.chart.scale > 1 {
            rarer.push(format!("{} cycles to a column", self.chart.scale));
        }
        let mut lines = vec!["D dispatch  e execute  R retire  waits: = input  p port  b buffer  - retire".into()];
        if !rarer.is_empty() {
            lines.push(rarer.join("  "));
        }
        lines
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let run = self.timeline.cycles;
        let predicted = self.report.prediction.analysis.cycles;
        let mut warnings = Vec::new();
        let figure = self.report.prediction.figure();
        if figure.level > Level::L1 {
            warnings.push(Warning::OtherLevel { level: figure.level, cycles: figure.cycles });
        }
        if !self.program().is_block && (run - predicted).0.abs() > AGREEMENT * predicted.0 {
            let why = if self.options.fixed {
                Disagreement::EvenSplit
            } else if !describes_pipeline(&self.program().core) {
                Disagreement::GenericPipeline
            } else {
                Disagreement::VaryingPace
            };
            warnings.push(Warning::OtherPace { run, predicted, why });
        }
        if self.timeline.omitted > 0 {
            let shown = self.timeline.ops.len();
            warnings.push(Warning::CutShort { shown, total: shown + self.timeline.omitted });
        }
        warnings
    }

    /// Instructions are cut to `text_width`.
    pub fn labels(&self, text_width: usize) -> Labels {
        let titles = ["#", "line", "instruction", "port"].map(|title| (Tone::Muted, title.to_owned()));
        let rows: Vec<_> = self.timeline.ops.iter().map(|timed| self.label(timed, text_width)).collect();
        let mut widths = [0; 4];
        for row in rows.iter().chain([&titles]) {
            for (width, (_, text)) in widths.iter_mut().zip(row) {
                *width = text.width().max(*width);
            }
        }
        let join = |row: &[(Tone, String); 4]| {
            let mut joined = Styled::default();
            for ((tone, text), width) in row.iter().zip(widths) {
                joined = joined.then(*tone, format!("{text}{}", " ".repeat(width + 1 - text.width())));
            }
            joined
        };
        Labels { titles: join(&titles), rows: rows.iter().map(join).collect() }
    }

    /// A micro-op's iteration, line, instruction and ports. Only an instruction's first micro-op has its text.
    fn label(&self, timed: &TimedOp, text_width: usize) -> [(Tone, String); 4] {
        let ops = &self.program().ops;
        let op = &ops[timed.op];
        let statement = self.statement(timed.op);
        let before = ops[..timed.op.index()].last();
        let is_later_stage = before.is_some_and(|before| before.instruction == op.instruction);
        let iteration = if before.is_none() { (timed.iteration + 1).to_string() } else { String::new() };
        let text = if is_later_stage {
            (Tone::Muted, format!("  {}", stage(op.kind)))
        } else {
            (Tone::Plain, cut(&super::printable(&statement.text), text_width))
        };
        let ports = if !op.ports.is_empty() {
            (Tone::Plain, abridged(self.report.port_names(timed.ports).iter(), 3).replace(", ", "+"))
        } else if is_later_stage {
            (Tone::Muted, String::new())
        } else {
            (Tone::Muted, stage(op.kind).into())
        };
        [(Tone::Strong, iteration), (Tone::Muted, statement.line.to_string()), text, ports]
    }

    /// What follows the labels' titles: the cycle numbers, and the title of the waits.
    pub fn ruler(&self) -> Styled {
        Styled::new(Tone::Muted, format!("{:1$} waited", self.chart.ruler(), self.chart.width() + 3))
    }

    /// What follows a micro-op's label.
    pub fn bar(&self, timed: &TimedOp) -> Styled {
        let is_write = self.program().ops[timed.op].kind == Kind::StoreCommit;
        self.chart.row(timed, is_write).then(Tone::Plain, format!("    {}", self.waits(timed)))
    }

    /// Where in its bar a micro-op executes.
    pub fn execution(&self, timed: &TimedOp) -> std::ops::Range<usize> {
        self.chart.column(timed.issued)..self.chart.column(timed.finished) + 1
    }

    /// The longest wait comes first, as in `3 cy for ymm0 from line 14; 1 cy for port FP0, after line 9`.
    pub fn waits(&self, timed: &TimedOp) -> String {
        let mut waits = timed.waits.clone();
        waits.sort_by_key(|wait| -wait.cycles().ticks());
        let waits =
            waits.iter().map(|wait| format!("{} cy for {}", wait.cycles().rounded(), self.awaited(wait.reason)));
        waits.collect::<Vec<_>>().join("; ")
    }

    fn awaited(&self, reason: WaitReason) -> String {
        match reason {
            WaitReason::Input { producer, value, distance } => {
                let line = self.statement(producer).line;
                let value = match self.program().carriers[value] {
                    Carrier::Internal if self.program().ops[producer].kind == Kind::Execute => {
                        return "its result".into();
                    }
                    Carrier::Internal => return "its load".into(),
                    Carrier::Memory => format!("the store on line {line}"),
                    Carrier::Register(register) => format!("{register} from line {line}"),
                };
                match distance {
                    0 => value,
                    1 => format!("{value}, last iteration"),
                    _ => format!("{value}, {distance} iterations back"),
                }
            }
            WaitReason::Port { ports, holder } => {
                let names = self.report.port_names(ports).join("/");
                match holder {
                    Some(holder) => format!("port {names}, after line {}", self.statement(holder).line),
                    None => format!("the result bus of port {names}"),
                }
            }
            WaitReason::Queue => "entry to the scheduler".into(),
            WaitReason::Dispatch(stall) => match stall {
                StallReason::Fetch => "fetch",
                StallReason::ReorderBuffer => "the full reorder buffer",
                StallReason::LoadQueue => "the full load queue",
                StallReason::StoreQueue => "the full store queue",
                StallReason::Scheduler => "the full scheduler",
                StallReason::Input => "an input",
                StallReason::Port => "a port",
                StallReason::Pairing => "a cycle in which the rules of pairing let it issue",
                StallReason::Held => "the instruction before, which takes several cycles to issue",
            }
            .into(),
        }
    }
}

fn stage(kind: Kind) -> &'static str {
    match kind {
        Kind::Execute => "execute",
        Kind::Load => "load",
        Kind::StoreAddress => "address",
        Kind::StoreData => "store",
        Kind::StoreCommit => "write",
        Kind::Branch | Kind::TakenBranch | Kind::FusedBranch | Kind::FusedTakenBranch => "branch",
        Kind::Fused => "fused",
        Kind::EliminatedMove => "rename",
        Kind::ZeroIdiom => "zero",
        Kind::Nop => "nop",
        Kind::WriteBack => "base",
        Kind::Stack => "stack",
        Kind::StackSync => "sync",
        Kind::Merge => "merge",
        Kind::Fold => "fold",
        Kind::Forward => "forward",
    }
}

fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 2;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain("..".chars()).collect()
}

impl Display for TimelineReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "timeline: {}", self.extent())?;
        for warning in self.warnings() {
            writeln!(f, "  ! {warning}")?;
        }
        for line in self.legend() {
            writeln!(f, "{line}")?;
        }
        let Labels { titles, rows } = self.labels(40);
        writeln!(f, "{}", titles.join(self.ruler()))?;
        for (label, timed) in rows.into_iter().zip(&self.timeline.ops) {
            writeln!(f, "{}", label.join(self.bar(timed)))?;
        }
        Ok(())
    }
}
