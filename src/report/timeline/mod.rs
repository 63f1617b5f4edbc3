//! The timeline, as rows for the report and the screen alike, and as JSON.

mod chart;
mod json;

use std::fmt::{self, Display, Formatter};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use self::chart::Chart;
pub use self::json::TimelineJson;
use super::LoopReport;
use super::styled::{Styled, Tone};
use crate::analysis::timeline::{Cause, Step, Timeline};
use crate::analysis::{Hold, Options, describes_pipeline};
use crate::kernel::Statement;
use crate::report::abridged;
use crate::uop::{Kind, Program};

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
        Some(Self { report, options, chart: Chart::new(&timeline.steps), timeline })
    }

    fn program(&self) -> &'a Program {
        &self.report.prediction.program
    }

    pub fn instruction(&self, op: usize) -> usize {
        self.program().ops[op].instruction
    }

    fn statement(&self, op: usize) -> &'a Statement {
        &self.report.source.body[self.instruction(op)]
    }

    /// `4 iterations of the steady state`
    pub fn extent(&self) -> String {
        let count = self.timeline.iterations;
        format!("{count} iteration{} of the steady state", if count == 1 { "" } else { "s" })
    }

    /// Each line fits 80 columns.
    pub fn legend(&self) -> Vec<String> {
        let writes = self.program().ops.iter().any(|op| op.kind == Kind::StoreCommit);
        let rarer = [
            writes.then(|| "w write to the cache".into()),
            self.chart.has_folds().then(|| "~ cycles left out".into()),
            (self.chart.scale > 1).then(|| format!("{} cycles to a column", self.chart.scale)),
        ];
        let rarer = rarer.into_iter().flatten().collect::<Vec<String>>().join("  ");
        let common = "D dispatch  e execute  R retire  waits: = input  p port  b buffer  - retire".into();
        [common, rarer].into_iter().filter(|line| !line.is_empty()).collect()
    }

    pub fn warnings(&self) -> Vec<String> {
        let (run, predicted) = (self.timeline.cycles, self.report.prediction.analysis.cycles);
        let why = if self.options.fixed {
            "is the largest bound with --fixed, which no schedule follows"
        } else if !describes_pipeline(&self.program().core) {
            "is the largest bound; the model describes no pipeline, so this is a generic one"
        } else {
            "is from a run of another length, and the pace varies"
        };
        let differs = (run - predicted).0.abs() > AGREEMENT * predicted.0;
        let (shown, omitted) = (self.timeline.steps.len(), self.timeline.omitted);
        let warnings = [
            differs.then(|| format!("this run takes {run:.2} cy/it: the predicted {predicted:.2} {why}")),
            (omitted > 0).then(|| format!("only the first {shown} of {} micro-ops are shown", shown + omitted)),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Instructions are cut to `text_width`.
    pub fn labels(&self, text_width: usize) -> Labels {
        let (steps, ops) = (&self.timeline.steps, &self.program().ops);
        let cells = |step: &Step| {
            let (op, statement) = (&ops[step.op], self.statement(step.op));
            let continues = step.op > 0 && ops[step.op - 1].instruction == op.instruction;
            let ports = abridged(self.report.port_names(step.ports).iter(), 3).replace(", ", "+");
            [
                (Tone::Strong, if step.op == 0 { (step.iteration + 1).to_string() } else { String::new() }),
                (Tone::Muted, statement.line.to_string()),
                match continues {
                    true => (Tone::Muted, format!("  {}", stage(op.kind))),
                    false => (Tone::Plain, cut(&super::printable(&statement.text), text_width)),
                },
                match op.ports.is_empty() {
                    true => (Tone::Muted, if continues { "" } else { stage(op.kind) }.into()),
                    false => (Tone::Plain, ports),
                },
            ]
        };
        let titles = ["#", "line", "instruction", "port"].map(|title| (Tone::Muted, title.to_owned()));
        let rows: Vec<_> = steps.iter().map(cells).collect();
        let widths =
            [0, 1, 2, 3].map(|at| rows.iter().chain([&titles]).map(|row| row[at].1.width()).fold(0, usize::max));
        let join = |row: &[(Tone, String); 4]| {
            row.iter().zip(widths).fold(Styled::default(), |joined, ((tone, text), width)| {
                joined.then(*tone, format!("{text}{}", " ".repeat(width + 1 - text.width())))
            })
        };
        Labels { titles: join(&titles), rows: rows.iter().map(join).collect() }
    }

    /// What follows the labels' titles: the cycle numbers, and the title of the waits.
    pub fn ruler(&self) -> Styled {
        Styled::new(Tone::Muted, format!("{:1$} waited", self.chart.ruler(), self.chart.width() + 3))
    }

    /// What follows a step's label.
    pub fn bar(&self, step: &Step) -> Styled {
        let is_write = self.program().ops[step.op].kind == Kind::StoreCommit;
        self.chart.row(step, is_write).then(Tone::Plain, format!("    {}", self.waits(step)))
    }

    /// Where in its bar a step executes.
    pub fn execution(&self, step: &Step) -> std::ops::Range<usize> {
        self.chart.column(step.issued)..self.chart.column(step.finished) + 1
    }

    /// `3 cy for ymm0 from line 14; 1 cy for port FP0, after line 9`, the longest first.
    pub fn waits(&self, step: &Step) -> String {
        let mut waits = step.waits.clone();
        waits.sort_by_key(|wait| -wait.cycles().ticks());
        let waits = waits.iter().map(|wait| format!("{} cy for {}", wait.cycles().rounded(), self.awaited(wait.cause)));
        waits.collect::<Vec<_>>().join("; ")
    }

    fn awaited(&self, cause: Cause) -> String {
        match cause {
            Cause::Input { producer, slot, distance } => {
                let line = self.statement(producer).line;
                let value = match self.program().slot_names[slot.index()].as_str() {
                    "" if self.program().ops[producer].kind == Kind::Execute => return "its result".into(),
                    "" => return "its load".into(),
                    "memory" => format!("the store on line {line}"),
                    register => format!("{register} from line {line}"),
                };
                match distance {
                    0 => value,
                    1 => format!("{value}, last iteration"),
                    _ => format!("{value}, {distance} iterations back"),
                }
            }
            Cause::Port { ports, holder } => {
                let names = self.report.port_names(ports).join("/");
                match holder {
                    Some(holder) => format!("port {names}, after line {}", self.statement(holder).line),
                    None => format!("the result bus of port {names}"),
                }
            }
            Cause::Queue => "entry to the scheduler".into(),
            Cause::Dispatch(hold) => match hold {
                Hold::Fetch => "fetch",
                Hold::ReorderBuffer => "the full reorder buffer",
                Hold::LoadQueue => "the full load queue",
                Hold::StoreQueue => "the full store queue",
                Hold::Scheduler => "the full scheduler",
                Hold::Input => "an input",
                Hold::Port => "a port",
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
        self.warnings().iter().try_for_each(|warning| writeln!(f, "  ! {warning}"))?;
        self.legend().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        let Labels { titles, rows } = self.labels(40);
        writeln!(f, "{}", titles.join(self.ruler()))?;
        rows.into_iter()
            .zip(&self.timeline.steps)
            .try_for_each(|(row, step)| writeln!(f, "{}", row.join(self.bar(step))))
    }
}
