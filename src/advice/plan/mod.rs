//! The search for the best sequence of rules.
//!
//! One rule often gains little until another has cleared its way. `x[0] += a[j] * y[j]` cannot be vectorised while it
//! stores the sum, and its vector loop waits for one chain of additions until it has several accumulators:
//!
//! ```text
//! after the rule    the plans that are kept, with their cycles
//! promote           promote 4.00
//! vectorise         promote + vectorise 1.00;  promote 4.00
//! accumulators      promote + vectorise + accumulators 0.25;  promote + vectorise 1.00;  promote + accumulators 1.00
//! ```
//!
//! This is a beam search. It goes through the rules once, in the order of their files. Each rule starts a plan of its
//! own, and extends each plan of the beam. The beam then keeps the [`WIDTH`] fastest plans. A step need not gain by
//! itself, though: an FMA lengthens the chain of a sum, and pays only once the chain is split. So the beam also keeps
//! the plans that would be fastest without their chains. Drop-ins and other plans are ranked apart.
//!
//! The work is thus at most a fixed multiple of that for single rules. The tests compare it with exhaustive searches.

mod compose;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use self::compose::Steps;
use super::choice::{Candidate, LEAST_GAIN, candidates, choose, gains_enough, is_as_good};
use super::conditions::{GiveUp, Outcome};
use super::context::Context;
use super::draft::Draft;
use super::graph::Graph;
use super::hint::{Hint, SourceChange};
use super::matching::{self, Found};
use super::{Advice, Advised, Adviser, Rewrite, advice_for};
use crate::analysis::Options;
use crate::dataflow::LiveAround;
use crate::kernel::{Loop, Statement};
use crate::prediction::Prediction;
use crate::units::{Cycles, Name};

/// What advice of several steps has for the name of its rule.
pub const PLAN: &str = "plan";

/// How many plans the beam takes from each of its rankings.
const WIDTH: usize = 2;
/// No plan does more of the original's iterations at once, since up to as many are left for the remainder.
const MOST_ITERATIONS: usize = 64;
/// This rule is a search itself, so it extends only the best plan.
const COSTLY_RULE: &str = super::SCHEDULE;
/// It gains nothing from copies of a body that is this long already, and would take as long again to find that out.
const LONG_BODY: usize = 48;

struct Plan<'a> {
    steps: Steps<'a>,
    /// What each step says for itself.
    advice: Vec<Advice>,
    changes: Vec<SourceChange>,
    /// All the steps, as they would be written.
    rewrite: Rewrite,
    merit: Merit,
    next: OnceCell<Option<NextLoop<'a>>>,
}

/// How good a loop is, and how good further steps may make it. Each figure is for one iteration of the original.
#[derive(Clone, Copy)]
struct Merit {
    cycles: Cycles,
    /// What the ports and the front end allow.
    throughput: Cycles,
    /// Instructions and memory accesses.
    size: f64,
}

impl Merit {
    fn of<'s>(body: impl Iterator<Item = &'s Statement>, prediction: &Prediction, iterations: usize) -> Self {
        let bounds = &prediction.analysis.bounds;
        let size: usize = body.map(|statement| 1 + statement.instruction.memory.len()).sum();
        let iterations = iterations as f64;
        Self {
            cycles: prediction.cycles() / iterations,
            throughput: bounds.ports.max(bounds.front_end) / iterations,
            size: size as f64 / iterations,
        }
    }

    /// Whether the step from `old` did any good.
    fn improves_on(self, old: Self) -> bool {
        let saves = |new: Cycles, old: Cycles| new.0 <= old.0 * (1.0 - LEAST_GAIN);
        saves(self.cycles, old.cycles) || saves(self.throughput, old.throughput) || self.size < old.size
    }
}

/// The loop that a plan hands to its next step.
struct NextLoop<'a> {
    source: Loop,
    live: LiveAround,
    prediction: Prediction,
    found: Vec<Found<'a>>,
}

pub struct Search<'a> {
    adviser: Adviser<'a>,
    /// That of the original loop.
    context: &'a Context<'a>,
    /// Every plan that was made, of one step or more.
    plans: Vec<Plan<'a>>,
}

impl<'a> Plan<'a> {
    /// `earlier`, if there is one, and then the `candidate` of the rule that matched at `group`.
    fn new(earlier: Option<&Self>, steps: Steps<'a>, group: &[Found], candidate: &Candidate) -> Option<Self> {
        let Candidate { draft, rewrite } = candidate;
        let step = advice_for(group, draft, rewrite)?;
        let mut changes = earlier.map_or_else(Vec::new, |plan| plan.changes.clone());
        changes.extend(SourceChange::of(group[0].rule, draft).or_else(|| step.hint.clone().map(SourceChange::Stated)));
        let mut advice = earlier.map_or_else(Vec::new, |plan| plan.advice.clone());
        advice.push(step);
        let body = steps.bare.statements().map(|(_, statement)| statement);
        let merit = Merit::of(body, &rewrite.prediction, rewrite.iterations);
        Some(Self { steps, advice, changes, rewrite: rewrite.clone(), merit, next: OnceCell::new() })
    }

    fn rules(&self) -> Vec<Name> {
        self.advice.iter().map(|step| step.rule.clone()).collect()
    }

    fn name(&self) -> String {
        self.rules().join(" + ")
    }

    fn advice(&self) -> Advice {
        let step_messages: Vec<String> = self.advice.iter().map(|step| step.message.clone()).collect();
        Advice {
            rule: PLAN.into(),
            steps: self.rules(),
            instructions: self.steps.bare.subject.clone(),
            title: format!("{}-step plan", self.advice.len()),
            message: step_messages.join("; "),
            step_messages,
            hint: Hint::text(self.steps.bare.context.graph.source.language(), self.changes.clone()),
            cycles_after: self.rewrite.cycles(),
            rewrite: Some(self.rewrite.clone()),
            ..Advice::default()
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(adviser: Adviser<'a>, context: &'a Context<'a>) -> Self {
        Self { adviser, context, plans: Vec::new() }
    }

    /// Takes the candidates of one rule for the original loop as first steps.
    pub fn start_with(&mut self, group: &[Found], candidates: &[Candidate<'a>]) {
        let graph = self.context.graph;
        // A step sees only one path round the loop.
        if graph.source.forks() {
            return;
        }
        let original = Merit::of(graph.body.iter(), self.context.prediction, 1);
        for candidate in choose(candidates) {
            let plan = Plan::new(None, Steps::first(&candidate.draft), group, candidate);
            self.plans.extend(plan.filter(|plan| plan.merit.improves_on(original)));
        }
    }

    /// Adds the plans that beat every single rule to `advised`.
    pub fn advise(mut self, advised: &mut Advised) {
        self.run();
        if self.adviser.traces {
            for plan in self.plans.iter().filter(|plan| plan.advice.len() > 1) {
                let outcome =
                    Outcome::Takes { subject: plan.steps.bare.subject.clone(), cycles: plan.rewrite.cycles() };
                advised.outcomes.push((plan.name().into(), outcome));
            }
        }
        let mut chosen = Vec::from_iter(self.best(Rewrite::is_drop_in));
        if let Some(best) = self.best(|_| true)
            && !best.rewrite.is_drop_in()
            && chosen.iter().all(|drop_in| !is_as_good(&drop_in.rewrite, best.rewrite.cycles()))
        {
            chosen.push(best);
        }
        advised.advice.extend(chosen.into_iter().filter(|plan| plan.advice.len() > 1).map(Plan::advice));
    }

    fn run(&mut self) {
        let mut beam: Vec<usize> = Vec::new();
        for rule in self.rule_names() {
            beam = self.pruned(&beam);
            let mut extensible = beam.clone();
            if rule == COSTLY_RULE {
                let is_short = self.context.graph.body.len() < LONG_BODY;
                extensible.retain(|&index| is_short || self.plans[index].steps.bare.iterations == 1);
                extensible = self.leaders(&extensible, 1, |it| it.cycles);
            }
            for index in extensible {
                let longer = self.extended(&self.plans[index], &rule);
                self.plans.extend(longer);
            }
            let ends_with_rule = |plan: &Plan| plan.advice.last().is_some_and(|step| step.rule == rule);
            beam.extend((0..self.plans.len()).filter(|&index| ends_with_rule(&self.plans[index])));
        }
    }

    /// The rules that can rewrite the loop, each once and in order.
    fn rule_names(&self) -> Vec<Name> {
        let mut names = Vec::new();
        for rule in self.adviser.rules {
            if rule.rewrites_in(self.context.selector.syntax) && !names.contains(&rule.name) {
                names.push(rule.name.clone());
            }
        }
        names
    }

    fn pruned(&self, beam: &[usize]) -> Vec<usize> {
        let mut kept = self.leaders(beam, WIDTH, |merit| merit.cycles);
        kept.extend(self.leaders(beam, WIDTH, |merit| merit.throughput));
        kept.sort_unstable();
        kept.dedup();
        kept
    }

    /// The `count` drop-ins of `beam` with the lowest `figure`, and as many others. In a tie, the smaller plan wins.
    fn leaders(&self, beam: &[usize], count: usize, figure: impl Fn(Merit) -> Cycles) -> Vec<usize> {
        let mut ranked = beam.to_vec();
        ranked.sort_by(|&a, &b| {
            let (a, b) = (self.plans[a].merit, self.plans[b].merit);
            figure(a).ticks().cmp(&figure(b).ticks()).then(a.size.total_cmp(&b.size))
        });
        let (drop_ins, others): (Vec<usize>, Vec<usize>) =
            ranked.into_iter().partition(|&index| self.plans[index].rewrite.is_drop_in());
        drop_ins.into_iter().take(count).chain(others.into_iter().take(count)).collect()
    }

    /// Of the plans that `suit` and gain, the one with the fewest steps that is about as fast as any.
    fn best(&self, suits: impl Fn(&Rewrite) -> bool) -> Option<&Plan<'a>> {
        let gains = |plan: &&Plan| suits(&plan.rewrite) && gains_enough(&plan.rewrite, self.context.prediction);
        let gaining: Vec<&Plan> = self.plans.iter().filter(gains).collect();
        let fastest = gaining.iter().map(|plan| plan.rewrite.cycles().0).reduce(f64::min)?;
        let close = gaining.into_iter().filter(|plan| is_as_good(&plan.rewrite, Cycles(fastest)));
        close.min_by_key(|plan| (plan.advice.len(), plan.rewrite.iterations, plan.rewrite.cycles().ticks()))
    }

    fn next_loop(&self, plan: &Plan<'a>) -> Option<NextLoop<'a>> {
        let Adviser { rules, model, options, .. } = self.adviser;
        let (source, live) = plan.steps.source().ok()?;
        let options = Options { elements: None, ..self.context.prediction.same_place(options) };
        let prediction = Prediction::new(&source, model, options);
        let graph = Graph::with_liveness(model, &source, &prediction.analysis, live);
        let found = matching::all(rules, &graph, false, &mut Advised::default());
        Some(NextLoop { source, live, prediction, found })
    }

    /// `plan` with a step by `rule`: the best drop-in, and the best of all if that is better.
    fn extended(&self, plan: &Plan<'a>, rule: &Name) -> Vec<Plan<'a>> {
        let Adviser { model, options, .. } = self.adviser;
        let Some(next) = plan.next.get_or_init(|| self.next_loop(plan)) else { return Vec::new() };
        let mut groups = next.found.chunk_by(|a, b| a.rule.name == b.rule.name);
        let Some(group) = groups.find(|group| group[0].rule.name == *rule) else { return Vec::new() };
        let graph = Graph::with_liveness(model, &next.source, &next.prediction.analysis, next.live);
        let Ok(mut context) = Context::new(&graph, &next.prediction) else { return Vec::new() };
        context.misplaced.clone_from(&self.context.misplaced);

        let finish = |step: &Draft| {
            if plan.rewrite.iterations * step.iterations > MOST_ITERATIONS {
                return Err(Outcome::GaveUp(GiveUp::TooLong));
            }
            let bare = plan.steps.ending_with(step).map_err(Outcome::GaveUp)?;
            Rewrite::either(&bare, || plan.steps.ending_with_guarded(step), model, options).map_err(Outcome::Rejected)
        };
        let candidates = candidates(&context, group, finish, &mut Vec::new());
        let mut plans = Vec::new();
        for candidate in choose(&candidates) {
            let Ok(steps) = plan.steps.then(&candidate.draft) else { continue };
            let longer = Plan::new(Some(plan), steps, group, candidate);
            plans.extend(longer.filter(|longer| longer.merit.improves_on(plan.merit)));
        }
        plans
    }
}
