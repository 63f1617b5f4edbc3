//! A finished rewrite: checked, guarded where that helps, analysed again, and with all that it assumes.

use super::check::well_formed;
use super::conditions::{Assumption, Refusal, Rejection};
use super::draft::{Code, Draft};
use super::drop_in::{assumptions, refusals};
use super::guard::guarded;
use crate::analysis::Options;
use crate::isa::{Asm, Syntax};
use crate::kernel::{Loop, Statement};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::units::Cycles;

#[derive(Clone)]
pub struct Rewrite {
    pub syntax: Syntax,
    /// It comes first, and branches to the original loop, which then follows `after`. It is empty if the original goes.
    pub guard: Vec<Asm>,
    pub before: Vec<Statement>,
    /// The new loop. Its lines count from 1.
    pub source: Loop,
    pub after: Vec<Statement>,
    /// How many of the old iterations a new one does.
    pub iterations: usize,
    pub assumes: Vec<Assumption>,
    /// It is empty for a drop-in.
    pub refusals: Vec<Refusal>,
    pub prediction: Prediction,
    /// For a schedule, the cycle in which each instruction of the new loop issues. It is empty otherwise.
    pub issue_cycles: Vec<usize>,
}

impl Rewrite {
    pub(super) fn of(draft: &Draft, model: &Model, options: Options) -> Result<Self, Rejection> {
        Self::either(draft, || guarded(draft).ok(), model, options)
    }

    /// Of `draft`, or of the same behind a guard if that leaves it fewer assumptions.
    pub(super) fn either<'a>(
        draft: &Draft<'a>,
        guarded: impl FnOnce() -> Option<Draft<'a>>,
        model: &Model,
        options: Options,
    ) -> Result<Self, Rejection> {
        let old = draft.context.graph.source;
        let mut checked = Checked::of(draft.clone())?;
        let Code { before, after, .. } = &checked.code;
        if old.is_block && !(before.is_empty() && after.is_empty() && draft.iterations == 1) {
            return Err(Rejection::NeedsLoop);
        }
        if old.forks() && !(before.is_empty() && after.is_empty() && draft.borrowed.is_empty()) {
            return Err(Rejection::OtherPaths);
        }
        for statement in checked.code.all() {
            if let Some(&extension) = model.cost(&statement.instruction).missing.first() {
                return Err(Rejection::Lacks { cpu: model.cpu_name().into(), extension });
            }
        }
        if !old.is_block
            && let Some(better) = checked.with_guard(guarded)
        {
            checked = better;
        }
        let Checked { draft, code, assumes } = checked;
        let refusals = refusals(&draft, &code, &assumes);

        let source = Loop {
            label: old.label.clone(),
            function: old.function.clone(),
            is_block: old.is_block,
            body: code.body,
            approach: old.approach.followed_by(&code.before),
            ..Loop::default()
        };
        // The new loop walks the same arrays, whether or not its own code shows their size.
        let options = Options { elements: None, ..draft.context.prediction.same_place(options) };
        let prediction = Prediction::new(&source, model, options);
        // A model that lacks the subtraction or the branch of a guard costs the advice only its certainty.
        let guard_costs = prediction.costs.iter().rev().take(if draft.is_guarded() { 2 } else { 0 });
        let guard_guesses = guard_costs.filter(|cost| cost.guess.is_some()).count();
        if prediction.guesses() > draft.context.prediction.guesses() * draft.iterations + guard_guesses {
            return Err(Rejection::Unlisted);
        }
        Ok(Self {
            syntax: draft.context.selector.syntax,
            guard: draft.guard,
            before: code.before,
            source,
            after: code.after,
            iterations: draft.iterations,
            assumes,
            refusals,
            issue_cycles: if draft.is_scheduled { issue_cycles(&prediction) } else { Vec::new() },
            prediction,
        })
    }

    pub fn is_drop_in(&self) -> bool {
        self.refusals.is_empty()
    }

    /// The predicted time for one iteration of the original loop, with the arrays where that has them.
    pub fn cycles(&self) -> Cycles {
        self.prediction.cycles() / self.iterations as f64
    }

    /// The highest bound, for one iteration of the original loop.
    pub(super) fn bound(&self) -> Cycles {
        let analysis = &self.prediction.analysis;
        analysis.bounds.get(analysis.bottleneck) / self.iterations as f64
    }
}

/// A draft that is well formed.
struct Checked<'a> {
    draft: Draft<'a>,
    code: Code,
    assumes: Vec<Assumption>,
}

impl<'a> Checked<'a> {
    fn of(draft: Draft<'a>) -> Result<Self, Rejection> {
        let code = draft.code().map_err(Rejection::Unreadable)?;
        well_formed(&draft, &code).map_err(Rejection::Malformed)?;
        let assumes = assumptions(&draft, &code);
        Ok(Self { draft, code, assumes })
    }

    /// The draft behind a guard, if there can be one and that leaves it fewer assumptions.
    fn with_guard(&self, guarded: impl FnOnce() -> Option<Draft<'a>>) -> Option<Self> {
        let is_proven = self.assumes.iter().all(|assumption| *assumption == Assumption::Rounding);
        if is_proven || self.draft.context.misplaced.is_some() {
            return None;
        }
        let guarded = Self::of(guarded()?).ok()?;
        (guarded.assumes.len() < self.assumes.len()).then_some(guarded)
    }
}

fn issue_cycles(prediction: &Prediction) -> Vec<usize> {
    let instructions = prediction.issue().map(|issue| issue.instructions).unwrap_or_default();
    instructions.iter().map(|instruction| instruction.cycle).collect()
}
