//! The JSON of `analyze --json`. Other programs rely on it: keys may be added, never changed.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::accuracy::AccuracyJson;
use super::levels::json::LevelsJson;
use super::{LoopReport, escaped};
use crate::analysis::{Bottleneck, Transfer};
use crate::dataflow::LiveRegisters;
use crate::dataflow::live_registers;
use crate::diagnostic::Diagnostic;
use crate::input::Compiler;
use crate::kernel::{Position, Role};
use crate::model::Model;
use crate::prediction::{Caveat, Lines, lines_of};
use crate::units::{Cycles, Level, Line, Name};

/// What ends the line of a [`FileJson`], whose last key is `loops`.
pub const AFTER_LOOPS: &str = "]}\n";

/// One item of a file's `loops`, for a list that is printed as it grows.
pub fn item(raw: Box<RawValue>) -> String {
    escaped(Box::<str>::from(raw).into())
}

/// `value` as one line of JSON, with the newline.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(escaped(serde_json::to_string(value)?) + "\n")
}

#[derive(Serialize)]
pub struct FileJson<'a> {
    schema: u32,
    pub file: &'a str,
    pub isa: Option<&'a str>,
    pub arch: Option<&'a str>,
    /// How the model was chosen, if the user did not name one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arch_reason: Option<&'a str>,
    /// `measured`, `derived` or `borrowed from CORE`; null for a model that extends no bundled one.
    pub trust: Option<String>,
    pub trust_kind: Option<&'static str>,
    accuracy: Option<AccuracyJson>,
    /// Only `compare` asks the compiler who it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler: Option<CompilerJson<'a>>,
    pub diagnostics: &'a [Diagnostic],
    pub loops: Vec<Box<RawValue>>,
}

#[derive(Serialize)]
pub struct CompilerJson<'a> {
    command: String,
    version: &'a str,
    flags: &'a [String],
}

impl<'a> From<&'a Compiler> for CompilerJson<'a> {
    fn from(compiler: &'a Compiler) -> Self {
        Self { command: compiler.program.join(" "), version: &compiler.version, flags: &compiler.flags }
    }
}

impl<'a> FileJson<'a> {
    pub fn new(file: &'a str, diagnostics: &'a [Diagnostic]) -> Self {
        Self {
            schema: 1,
            file,
            isa: None,
            arch: None,
            arch_reason: None,
            trust: None,
            trust_kind: None,
            accuracy: None,
            compiler: None,
            diagnostics,
            loops: Vec::new(),
        }
    }

    pub fn describe_model(&mut self, model: &'a Model, reason: Option<&'a str>) {
        self.arch = Some(model.arch.as_str());
        self.arch_reason = reason;
        self.accuracy = Some(AccuracyJson::of(model));
        self.trust_kind = model.trust.as_ref().map(|trust| trust.kind());
        self.trust = model.trust.as_ref().map(ToString::to_string);
    }
}

#[derive(Serialize)]
struct LoopJson<'a, Extra> {
    label: &'a str,
    function: Option<&'a str>,
    kind: &'static str,
    role: Option<&'static str>,
    source: Option<PositionJson<'a>>,
    share: Option<f64>,
    cycles: Figure,
    #[serde(skip_serializing_if = "Option::is_none")]
    latency: Option<Figure>,
    #[serde(flatten)]
    levels: LevelsJson<'a>,
    bottleneck: &'static str,
    cause: String,
    cause_kind: &'static str,
    /// Whether the figures rest on an instruction that is not `known`.
    guessed: bool,
    /// What the CPU lacks to run the loop.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing_extensions: Vec<&'static str>,
    caveats: &'a [Caveat],
    caveat_kinds: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_path_kind: Option<&'static str>,
    critical_path: Figure,
    bounds: BoundsJson,
    port_pressure: Pressure<'a>,
    chains: Vec<ChainJson<'a>>,
    instructions: Vec<InstructionJson<'a>>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize)]
struct BoundsJson {
    ports: Figure,
    dependency: Figure,
    front_end: Figure,
    /// The transfers alone, if the arrays are beyond L1.
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Figure>,
}

#[derive(Serialize)]
struct ChainJson<'a> {
    lines: Lines,
    cycles: Figure,
    iterations: u32,
    through: Vec<&'a str>,
}

#[derive(Serialize)]
struct InstructionJson<'a> {
    line: Line,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<PositionJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded_from: Option<PositionJson<'a>>,
    known: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess_kind: Option<&'static str>,
    latency: Figure,
    /// Both are null for a loop that is too long to simulate.
    issue: Option<usize>,
    stall: Option<usize>,
    live: LiveRegisters,
    port_pressure: Pressure<'a>,
}

#[derive(Serialize)]
struct PositionJson<'a> {
    file: &'a str,
    line: Line,
}

impl<'a> From<&'a Position> for PositionJson<'a> {
    fn from(position: &'a Position) -> Self {
        Self { file: &position.file, line: position.line }
    }
}

/// Cycles that are rounded in the JSON, so that a third does not print as sixteen digits.
#[derive(Clone)]
pub(super) struct Figure(pub Cycles);

pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(rounded(self.0.0))
    }
}

/// In JSON, a macro's instructions count as on the line that invokes it.
impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.outer.serialize(serializer)
    }
}

/// The ports in use, in the model's order.
struct Pressure<'a>(&'a [Name], &'a [Cycles]);

impl Serialize for Pressure<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let used = self.0.iter().zip(self.1).filter(|(_, cycles)| cycles.0 > 0.0);
        serializer.collect_map(used.map(|(port, &cycles)| (port.as_str(), Figure(cycles))))
    }
}

/// The key of `bounds` that limits a loop. `bottleneck` is what does so in L1.
pub(super) fn bottleneck_key(bottleneck: Bottleneck, transfer: Transfer) -> &'static str {
    match bottleneck {
        _ if transfer != Transfer::Core => "memory",
        Bottleneck::Ports => "ports",
        Bottleneck::Dependency => "dependency",
        Bottleneck::FrontEnd => "front_end",
    }
}

pub fn render(report: LoopReport) -> serde_json::Result<Box<RawValue>> {
    render_with(report, ())
}

/// The JSON of a loop, with the keys of `extra` added.
pub fn render_with(report: LoopReport, extra: impl Serialize) -> serde_json::Result<Box<RawValue>> {
    let LoopReport { source, model, prediction, .. } = report;
    let (analysis, figure) = (&prediction.analysis, prediction.figure());
    let chains = analysis.chains.iter().map(|chain| ChainJson {
        lines: lines_of(&source.body, &chain.instructions),
        cycles: Figure(chain.cycles),
        iterations: chain.iterations,
        through: chain.through.iter().map(Name::as_str).collect(),
    });
    let rows = source.body.iter().zip(&prediction.costs).zip(&analysis.instructions);
    let issue = prediction.issue();
    let live = live_registers(source, model.isa);
    let instructions = rows.enumerate().map(|(index, ((statement, cost), figures))| InstructionJson {
        issue: issue.as_ref().map(|issue| issue.instructions[index].cycle),
        stall: issue.as_ref().map(|issue| issue.instructions[index].stall),
        live: live[index],
        line: statement.outer_line(),
        text: &statement.text,
        source: statement.source.as_ref().map(|source| (&source.position).into()),
        expanded_from: statement.origin.as_ref().map(Into::into),
        known: cost.guess.is_none(),
        guess: cost.guess.as_ref().map(ToString::to_string),
        guess_kind: cost.guess.as_ref().map(|guess| guess.kind()),
        latency: Figure(figures.latency),
        port_pressure: Pressure(&model.ports, &figures.port_pressure),
    });
    serde_json::value::to_raw_value(&LoopJson {
        label: source.name(),
        function: source.function.as_deref(),
        kind: if source.is_block { "block" } else { "loop" },
        source: source.position().map(PositionJson::from),
        share: source.share.map(rounded),
        role: source.role.map(Role::name),
        cycles: Figure(figure.cycles),
        latency: prediction.latency().map(Figure),
        levels: LevelsJson::of(report),
        bottleneck: bottleneck_key(analysis.bottleneck, figure.limit),
        cause: prediction.cause.to_string(),
        cause_kind: prediction.cause.kind(),
        guessed: prediction.guesses() > 0,
        missing_extensions: prediction.missing_extensions(),
        caveats: &prediction.caveats,
        caveat_kinds: prediction.caveats.iter().map(Caveat::kind).collect(),
        assumed_path: source.assumed_path.as_ref().map(ToString::to_string),
        assumed_path_kind: source.assumed_path.as_ref().map(super::path::kind),
        critical_path: Figure(analysis.critical_path),
        bounds: BoundsJson {
            ports: Figure(analysis.bounds.ports),
            dependency: Figure(analysis.bounds.dependency),
            front_end: Figure(analysis.bounds.front_end),
            memory: (figure.level > Level::L1).then_some(Figure(figure.transfer_cycles)),
        },
        port_pressure: Pressure(&model.ports, &analysis.port_pressure),
        chains: chains.collect(),
        instructions: instructions.collect(),
        extra,
    })
}
