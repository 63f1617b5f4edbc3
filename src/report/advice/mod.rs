//! Advice as text, as rows for the screen, and as JSON.

mod attempts;
mod compiler;
mod conditions;
mod hint;
mod matches;
mod trial;
mod waiting;

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use similar::{Algorithm, ChangeTag};

use self::attempts::outcome_text;
pub use self::compiler::add_findings;
use self::compiler::{CompilerJson, RecompiledJson};
pub use self::conditions::not_a_drop_in;
use self::conditions::{assumption_kind, obstacle_kind, refusal_kind};
use self::trial::TrialJson;
use super::heatmap;
use super::json::{Figure, bottleneck_key, rounded};
use super::levels::per_element;
use super::styled::{Styled, Tone};
use super::{LoopReport, printable};
use crate::advice::{Advice, Advised, Assumption, Refusal, Rewrite, rewritten_file};
use crate::host::Trial;
use crate::kernel::{Kernel, Loop, Statement};
use crate::prediction::{Wait, lines_of};
use crate::units::{Level, Line};

/// Unchanged lines further than this from a change are left out of a diff.
const CONTEXT_LINES: usize = 3;

pub struct AdviceReport<'a> {
    pub report: LoopReport<'a>,
    pub advised: &'a Advised,
    /// For each piece of advice, what came of running it. It is empty unless that was asked for.
    pub trials: &'a [Option<Trial>],
}

#[derive(Serialize)]
pub struct AdvisedJson<'a> {
    advice: Vec<AdviceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waits_for: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_rewritten: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_rewritten_kind: Option<&'static str>,
    #[serde(flatten)]
    compiler: CompilerJson<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trace: Vec<String>,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    rule: &'a str,
    steps: Vec<&'a str>,
    lines: Vec<Line>,
    message: &'a str,
    hint: Option<&'a str>,
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    flags: &'a [String],
    cycles_after: Figure,
    /// Only for a block.
    #[serde(skip_serializing_if = "Option::is_none")]
    latency_after: Option<Figure>,
    cycles_per_element_after: Option<f64>,
    rewrite: Option<RewriteJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recompiled: Option<RecompiledJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measured: Option<TrialJson>,
}

#[derive(Serialize)]
struct RewriteJson<'a> {
    iterations: usize,
    bottleneck: &'static str,
    guessed: bool,
    changes_rounding: bool,
    assumes: Vec<String>,
    assumptions: Vec<ConditionJson>,
    drop_in: bool,
    refusals: Vec<ConditionJson>,
    guard: Vec<String>,
    before: Vec<&'a str>,
    body: Vec<&'a str>,
    after: Vec<&'a str>,
}

#[derive(Serialize)]
struct ConditionJson {
    kind: &'static str,
    message: String,
}

impl From<&Assumption> for ConditionJson {
    fn from(assumption: &Assumption) -> Self {
        Self { kind: assumption_kind(assumption), message: assumption.to_string() }
    }
}

impl From<&Refusal> for ConditionJson {
    fn from(refusal: &Refusal) -> Self {
        Self { kind: refusal_kind(refusal), message: refusal.to_string() }
    }
}

/// A sentence for each thing that the rewrite of `advice` assumes.
pub fn assumptions(advice: &Advice) -> Vec<String> {
    let all = advice.rewrite.iter().flat_map(|rewrite| &rewrite.assumes);
    all.map(|assumption| format!("assumes that {assumption}")).collect()
}

/// The whole of `kernel` with `advice` taken for its loop `source`, and a comment that says so. `None` for advice that
/// has no rewrite.
pub fn advised_file(kernel: &Kernel, source: &Loop, advice: &Advice) -> Option<Result<String, Vec<Refusal>>> {
    let rewrite = advice.rewrite.as_ref()?;
    let mut notes = vec![format!("workbench: {}", advice.message)];
    notes.extend(assumptions(advice));
    if !rewrite.guard.is_empty() {
        notes.push("the original loop follows, and makes the remaining iterations".into());
    }
    Some(rewritten_file(kernel, source, rewrite, &notes))
}

fn texts(code: &[Statement]) -> Vec<&str> {
    code.iter().map(|statement| statement.text.as_str()).collect()
}

impl<'a> AdviceReport<'a> {
    pub fn json(&self) -> AdvisedJson<'a> {
        let rewrite = |rewrite: &'a Rewrite| RewriteJson {
            iterations: rewrite.iterations,
            bottleneck: bottleneck_key(rewrite.prediction.analysis.bottleneck, rewrite.prediction.figure().limit),
            guessed: rewrite.prediction.guesses() > 0,
            changes_rounding: rewrite.assumes.contains(&Assumption::Rounding),
            assumes: rewrite.assumes.iter().map(Assumption::to_string).collect(),
            assumptions: rewrite.assumes.iter().map(ConditionJson::from).collect(),
            drop_in: rewrite.is_drop_in(),
            refusals: rewrite.refusals.iter().map(ConditionJson::from).collect(),
            guard: rewrite.guard.iter().map(ToString::to_string).collect(),
            before: texts(&rewrite.before),
            body: texts(&rewrite.source.body),
            after: texts(&rewrite.after),
        };
        let advice = self.advised.advice.iter().map(|advice| AdviceJson {
            rule: &advice.rule,
            steps: advice.steps.iter().map(|step| step.as_str()).collect(),
            lines: lines_of(&self.report.source.body, &advice.instructions).outer,
            message: &advice.message,
            hint: advice.hint.as_deref(),
            flags: &advice.flags,
            cycles_after: Figure(advice.cycles_after),
            latency_after: advice.rewrite.as_ref().and_then(|rewrite| rewrite.prediction.latency()).map(Figure),
            cycles_per_element_after: self.per_element_after(advice).map(rounded),
            rewrite: advice.rewrite.as_ref().map(rewrite),
            recompiled: advice.recompiled.as_deref().map(RecompiledJson::of),
            measured: self.trial_json(advice),
        });
        AdvisedJson {
            advice: advice.collect(),
            waits_for: self.report.prediction.wait().map(Wait::level),
            waiting: self.waiting(),
            not_rewritten: self.advised.obstacle.map(|obstacle| obstacle.to_string()),
            not_rewritten_kind: self.advised.obstacle.map(obstacle_kind),
            compiler: self.compiler_json(),
            trace: self.trace(),
        }
    }

    fn patterns_tried(&self) -> Vec<String> {
        self.advised.trace.iter().map(|tried| matches::tried_text(tried, &self.report.source.body)).collect()
    }

    /// Each pattern that was tried, and then what came of each rule's drafts.
    fn trace(&self) -> Vec<String> {
        let mut lines = self.patterns_tried();
        for (rule, outcome) in &self.advised.outcomes {
            lines.push(format!("{rule}: {}", outcome_text(outcome, &self.report.source.body)));
        }
        lines
    }

    /// The report for a query instead of rules.
    pub fn matches(&self) -> String {
        let mut lines = self.trace();
        for advice in &self.advised.advice {
            lines.push(format!("{}:  {}", advice.message, self.report.source.body[advice.instructions[0]].text));
        }
        if self.advised.advice.is_empty() {
            lines.push("nothing matches".into());
        }
        let mut text = String::from("\n");
        for line in lines {
            text += &format!("{}\n", printable(&line));
        }
        text
    }

    /// Says so if the loop waits for its arrays, with what may help instead of a rewrite.
    pub fn waiting(&self) -> Option<String> {
        waiting::sentence(self.report.prediction)
    }

    fn per_element_after(&self, advice: &Advice) -> Option<f64> {
        Some(advice.cycles_after.0 / self.report.prediction.elements()?)
    }

    /// Why there is no rewrite, if there is none.
    pub fn why_no_rewrite(&self) -> Option<String> {
        if let Some(obstacle) = &self.advised.obstacle {
            Some(format!("no rewrites were tried: {obstacle}"))
        } else if self.advised.advice.is_empty()
            && let Some(waiting) = self.waiting()
        {
            Some(format!("no rewrite helps, since {waiting}"))
        } else if self.advised.advice.is_empty() {
            Some(format!(
                "no advice: none of the rewrites would make this {} faster on {}",
                self.report.prediction.noun(),
                self.report.model.arch
            ))
        } else {
            None
        }
    }

    pub fn headline(&self, advice: &Advice) -> Styled {
        let before = self.report.prediction;
        let mut gain = Styled::default();
        if advice.has_new_loop() {
            let latency = before.latency_change(advice.rewrite.as_ref().and_then(|it| it.prediction.latency()));
            let (old, new) = (before.cycles(), advice.cycles_after);
            gain = gain.then(Tone::Better, format!("{old:.2} -> {new:.2} {}{latency}  ", before.unit()));
        }
        let summary = if advice.step_messages.is_empty() { advice.message.clone() } else { advice.steps.join(" + ") };
        gain.then(Tone::Strong, summary).then(Tone::Muted, format!("  [{}]", advice.rule))
    }

    /// How to make the change in the source, or in the build.
    pub fn hint(&self, advice: &Advice) -> Option<Styled> {
        let place = if advice.recompiled.is_some() { "in the build: " } else { "in the source: " };
        Some(Styled::new(Tone::Muted, place).then(Tone::Plain, advice.hint.as_ref()?))
    }

    /// The steps of a plan, or what compiler flags permit.
    pub fn details(&self, advice: &Advice) -> Vec<Styled> {
        let mut rows = Vec::new();
        for (message, number) in advice.step_messages.iter().zip(1..) {
            rows.push(Styled::new(Tone::Muted, format!("step {number}: ")).then(Tone::Plain, message));
        }
        if let Some(recompiled) = &advice.recompiled {
            rows.extend(self.flag_conditions(recompiled));
        }
        rows
    }

    /// What limits the new loop, whether it is a drop-in, and what it assumes.
    pub fn conditions(&self, rewrite: &Rewrite) -> Vec<Styled> {
        let prediction = &rewrite.prediction;
        let whole = format!(" ({:.2} for {} iterations)", prediction.cycles(), rewrite.iterations);
        let cause = prediction.cause.without_lines();
        let then =
            Styled::new(Tone::Muted, format!("then {cause}{}", if rewrite.iterations > 1 { &whole } else { "" }));
        let mut warnings = Vec::new();
        if rewrite.assumes.contains(&Assumption::Rounding) {
            warnings.push(format!("assumes that {}", Assumption::Rounding));
        }
        // Every other assumption is among these.
        warnings.extend(rewrite.refusals.chunks(1).map(not_a_drop_in));
        if prediction.guesses() > 0 {
            warnings.push("! the figure rests on a guess".into());
        }
        let mut rows = vec![then];
        let old = self.report.prediction;
        if let Some((before, elements)) = old.cycles_per_element().zip(old.elements()) {
            let [before, after] = [before, rewrite.cycles().0 / elements].map(per_element);
            let level = old.placement.level;
            rows.push(Styled::new(Tone::Muted, format!("{before} -> {after} cy/element, with the arrays in {level}")));
        }
        if rewrite.is_drop_in() {
            let how = if rewrite.guard.is_empty() { "" } else { ", with the original loop as its remainder" };
            rows.push(Styled::new(Tone::Muted, format!("a drop-in{how}")));
        }
        rows.extend(warnings.into_iter().map(|text| Styled::new(Tone::Warning, text)));
        rows
    }

    /// Each row with the old instruction that it shows, if it shows one.
    pub fn diff(&self, rewrite: &Rewrite) -> Vec<(Styled, Option<usize>)> {
        let body = &self.report.source.body;
        let (old, new) = (texts(body), texts(&rewrite.source.body));
        let width = body.iter().map(|statement| statement.line.to_string().len()).max().unwrap_or(0);
        let row = |tone, sign, index: Option<usize>, text: &str| {
            let line = index.map(|index| body[index].line.to_string()).unwrap_or_default();
            (Styled::new(Tone::Muted, format!("{line:>width$} ")).then(tone, format!("{sign} {text}")), index)
        };
        let heading = |text| (Styled::new(Tone::Muted, text), None);
        let around = |title, lines: &[&str]| {
            let mut rows = Vec::new();
            if !lines.is_empty() {
                rows.push(heading(title));
                rows.extend(lines.iter().map(|line| row(Tone::Better, '+', None, line)));
            }
            rows
        };
        let guard: Vec<String> = rewrite.guard.iter().map(ToString::to_string).collect();
        let mut rows = around("the guard", &guard.iter().map(String::as_str).collect::<Vec<_>>());
        rows.extend(around("before the loop", &texts(&rewrite.before)));
        let changes = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
        for (number, hunk) in similar::group_diff_ops(changes, CONTEXT_LINES).iter().enumerate() {
            rows.push(heading(if number == 0 { "in the loop" } else { "further on" }));
            rows.extend(hunk.iter().flat_map(|change| change.iter_changes(&old, &new)).map(
                |change| match change.tag() {
                    ChangeTag::Equal => row(Tone::Plain, ' ', change.old_index(), change.value()),
                    ChangeTag::Delete => row(Tone::Worse, '-', change.old_index(), change.value()),
                    ChangeTag::Insert => row(Tone::Better, '+', None, change.value()),
                },
            ));
        }
        rows.extend(around("after the loop", &texts(&rewrite.after)));
        rows
    }

    /// The pressure of the new loop on each port, with the totals of both loops per original iteration.
    pub fn heatmap(&self, rewrite: &Rewrite) -> Vec<Styled> {
        let (old, new) = (&self.report.prediction.analysis, &rewrite.prediction.analysis);
        let after = new.port_pressure.iter().map(|&cycles| cycles / rewrite.iterations as f64).collect();
        let totals = [("per iteration, before", old.port_pressure.to_vec()), ("per iteration, after", after)];
        let report = LoopReport { source: &rewrite.source, prediction: &rewrite.prediction, ..self.report };
        heatmap::table(report, "ports of the new loop", &totals)
    }
}

impl Display for AdviceReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let trace = self.trace();
        if !trace.is_empty() {
            writeln!(f)?;
        }
        for line in trace {
            writeln!(f, "{}", printable(&line))?;
        }
        let notes = self.compiler_notes();
        if !notes.is_empty() {
            writeln!(f)?;
        }
        for note in notes {
            writeln!(f, "{}", printable(&note))?;
        }
        for (advice, number) in self.advised.advice.iter().zip(1..) {
            writeln!(f, "\n{number}. {}", self.headline(advice))?;
            for row in self.trial(advice) {
                writeln!(f, "   {row}")?;
            }
            for row in self.hint(advice).into_iter().chain(self.details(advice)) {
                writeln!(f, "   {row}")?;
            }
            let Some(rewrite) = &advice.rewrite else { continue };
            let diff = self.diff(rewrite).into_iter().map(|(row, _)| row);
            for row in self.conditions(rewrite).into_iter().chain(diff) {
                writeln!(f, "   {row}")?;
            }
        }
        if let Some(reason) = self.why_no_rewrite() {
            writeln!(f, "\n{}", printable(&reason))?;
        }
        // Without any advice, the reason has said it.
        if let Some(waiting) = self.waiting()
            && (self.advised.obstacle.is_some() || !self.advised.advice.is_empty())
        {
            writeln!(f, "\n{waiting}")?;
        }
        Ok(())
    }
}
