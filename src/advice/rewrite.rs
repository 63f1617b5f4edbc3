//! A finished rewrite: checked, guarded where that helps, analysed again, and with all that it assumes.

use super::check::well_formed;
use super::conditions::{Assumption, Refusal};
use super::draft::{Code, Draft};
use super::drop_in::{assumptions, refusals};
use super::guard::guarded;
use crate::analysis::Options;
use crate::isa::Syntax;
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::Prediction;
use crate::units::Cycles;

#[derive(Clone)]
pub struct Rewrite {
    pub syntax: Syntax,
    /// Comes first, and branches to the original loop, which then follows `after`. Empty if the original goes.
    pub guard: Vec<String>,
    pub before: Vec<String>,
    /// Its lines count from 1.
    pub source: Loop,
    pub after: Vec<String>,
    /// How many of the old iterations a new one does.
    pub iterations: usize,
    pub assumes: Vec<Assumption>,
    /// Empty for a drop-in.
    pub refusals: Vec<Refusal>,
    pub prediction: Prediction,
}

impl Rewrite {
    /// Fails if the draft is malformed. The inner error says why a sound one is of no use here.
    pub(super) fn of(draft: &Draft, model: &Model, options: Options) -> Result<Result<Self, String>, String> {
        let (old, old_prediction) = (draft.context.graph.source, draft.context.prediction);
        let mut code = draft.code()?;
        well_formed(draft, &code).map_err(|fault| fault.to_string())?;
        if old.forks && !(code.before.is_empty() && code.after.is_empty() && draft.borrowed.is_empty()) {
            return Ok(Err("other paths round the loop would have to change too".into()));
        }
        if let Some(missing) = code.all().find_map(|it| model.cost(&it.instruction).missing.first().copied()) {
            return Ok(Err(format!("{} lacks {missing}", model.cpu_name())));
        }
        let (mut draft, mut assumes) = (draft.clone(), assumptions(draft, &code));
        if let Some(better) = with_guard(&draft, &assumes) {
            (draft, code, assumes) = better;
        }
        let refusals = refusals(&draft, &code, &assumes);
        let approach = old.approach.followed_by(&code.before);
        let body = code.body;
        let source =
            Loop { label: old.label.clone(), function: old.function.clone(), body, approach, ..Loop::default() };
        let prediction = Prediction::new(&source, model, options);
        // A model that lacks the subtraction or the branch of a guard costs the advice only its certainty.
        let guard_costs = prediction.costs.iter().rev().take(if draft.is_guarded() { 2 } else { 0 });
        let guard_guesses = guard_costs.filter(|cost| cost.guess.is_some()).count();
        if prediction.guesses() > old_prediction.guesses() * draft.iterations + guard_guesses {
            return Ok(Err("the model does not list one of its instructions".into()));
        }
        let syntax = draft.context.writer.syntax;
        let Draft { guard, before, after, iterations, .. } = draft;
        Ok(Ok(Self { syntax, guard, before, source, after, iterations, assumes, refusals, prediction }))
    }

    pub fn is_drop_in(&self) -> bool {
        self.refusals.is_empty()
    }

    /// Per iteration of the original loop.
    pub fn cycles(&self) -> Cycles {
        self.prediction.analysis.cycles / self.iterations as f64
    }

    pub(super) fn bound(&self) -> Cycles {
        let analysis = &self.prediction.analysis;
        analysis.bounds.get(analysis.bottleneck) / self.iterations as f64
    }
}

/// The draft behind a guard, if that leaves it fewer assumptions than `assumes`.
fn with_guard<'a>(draft: &Draft<'a>, assumes: &[Assumption]) -> Option<(Draft<'a>, Code, Vec<Assumption>)> {
    if draft.context.misplaced.is_some() || assumes.iter().all(|assumption| *assumption == Assumption::Rounding) {
        return None;
    }
    let draft = guarded(draft)?;
    let code = draft.code().ok()?;
    well_formed(&draft, &code).ok()?;
    let fewer = assumptions(&draft, &code);
    (fewer.len() < assumes.len()).then_some((draft, code, fewer))
}
