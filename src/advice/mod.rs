//! Patterns over a loop's dataflow graph, and rewrites with their predicted gain (docs/advice.md).
//!
//! # How a rewrite is made and checked
//!
//! Take a sum whose one chain of additions holds it to 4 cycles an iteration:
//!
//! ```text
//! .L3:  vaddsd (%rdi), %xmm0, %xmm0
//!       addq   $8, %rdi
//!       cmpq   %rdi, %rsi
//!       jne    .L3
//! ```
//!
//! 1. **Match** (`matching.rs`, `pattern/`). Each rule's pattern is tried at each instruction of the `Graph`. The
//!    pattern of `accumulators` in `built-in.yml` matches the `vaddsd`, which is associative and on the slowest chain.
//! 2. **Draft** (`draft.rs`). The rule's remedy is a template (`template.rs`) or an action (`rewrites/`). It makes
//!    drafts, the least intrusive first, or says why it gives up. The first draft here has two copies of the body. It
//!    borrows `xmm15` and clears it before the loop, renames `xmm0` to it in the second copy, folds the first `addq`
//!    into an address, and adds `xmm15` to `xmm0` afterwards. It notes that this changes the rounding.
//! 3. **Check** (`check.rs`). Every new instruction is printed and read as any input is, so its effects come from the
//!    ISA's tables and not from the rewrite's word. The draft must keep the loop's branches, read only what is set, and
//!    spare what is needed.
//! 4. **List the assumptions** (`drop_in.rs`). Besides those that the draft noted, some follow from the code: here that
//!    the trip count is even, and that `xmm15` is free unless the rest of the file proves it.
//! 5. **Guard** (`guard/`). A test at run time, with the original loop as the remainder, removes the assumption about
//!    the trip count. A rewrite that assumes no more than a change of rounding is a drop-in, and `file.rs` can write it.
//! 6. **Predict** (`rewrite.rs`). The new loop is analysed like any other. Of the drafts that gain enough,
//!    `choice.rs` takes the smallest that is about as fast as any.
//! 7. **Combine** (`plan/`). Further rules rewrite the new loop in turn, and the best sequence is advised as a plan.
//!
//! The checks catch a broken draft, but they do not prove that it computes the same. For the built-in rules, the tests
//! run both versions of many loops and compare the results.

mod check;
mod choice;
mod conditions;
mod context;
mod draft;
mod drop_in;
mod file;
pub mod flags;
mod graph;
mod guard;
mod hint;
mod lanes;
mod matching;
mod normal_form;
mod pattern;
mod plan;
mod rewrite;
mod rewrites;
mod rule;
mod schedule;
mod template;

use std::sync::Arc;

pub use self::check::Fault;
pub use self::conditions::{Assumption, Fact, GiveUp, Hoisted, Obstacle, Outcome, Problem, Refusal, Rejection};
pub use self::file::rewritten_file;
pub use self::hint::{Hint, SourceChange};
pub use self::matching::{Described, Hit, QueryTooHard, Tried, query};
pub use self::pattern::{MAX_STEPS, Pattern, parse as parse_pattern};
pub use self::plan::PLAN;
pub use self::rewrite::Rewrite;
pub use self::rule::{Rule, RuleError, RuleText};
pub use self::schedule::{SCHEDULE, quick_rules, takes_long};

use self::choice::{Candidate, candidates, choose, gains_enough};
use self::context::Context;
use self::draft::Draft;
use self::graph::Graph;
use self::matching::{Found, describe};
use self::normal_form::NormalForm;
use self::pattern::Match;
use self::plan::Search;
use crate::analysis::Options;
use crate::kernel::{Loop, Position};
use crate::model::Model;
use crate::prediction::{Prediction, lines_of};
use crate::units::{Cycles, Name};
use crate::uop::{DeliveryLimit, Uncached};

#[derive(Clone, Default)]
pub struct Advice {
    pub rule: Name,
    /// The rules that it applies, in order.
    pub steps: Vec<Name>,
    /// Indices into the loop's body.
    pub instructions: Vec<usize>,
    /// The rule's few words for the key bar, with their placeholders filled in.
    pub title: String,
    pub message: String,
    /// For a plan, the message of each step.
    pub step_messages: Vec<String>,
    /// The same change in the language that the loop was compiled from.
    pub hint: Option<String>,
    /// The compiler flags to add. Only the rule `flags` has any, and it has no `rewrite`.
    pub flags: Vec<String>,
    /// The time for one iteration of the original loop, at the level of its prediction.
    pub cycles_after: Cycles,
    pub rewrite: Option<Rewrite>,
    /// The loop that the compiler makes with `flags`.
    pub recompiled: Option<Arc<flags::Recompiled>>,
}

impl Advice {
    /// Whether it comes with a gain, unlike a mere remark.
    pub fn has_new_loop(&self) -> bool {
        self.rewrite.is_some() || self.recompiled.is_some()
    }

    pub fn is_drop_in(&self) -> bool {
        self.rewrite.as_ref().is_some_and(Rewrite::is_drop_in)
    }
}

#[derive(Clone, Default)]
pub struct Advised {
    /// The largest gain comes first.
    pub advice: Vec<Advice>,
    /// Rules of the user's that broke the loop, or took too long.
    pub problems: Vec<Problem>,
    /// Why no rewrite was tried, if none was.
    pub obstacle: Option<Obstacle>,
    /// The compiler's reasons for not vectorising the loop, in its own words.
    pub not_vectorised: Vec<(Position, String)>,
    /// The patterns that were tried, if a trace was asked for.
    pub trace: Vec<Tried>,
    /// What came of each rule's drafts, if a trace was asked for.
    pub outcomes: Vec<(Name, Outcome)>,
}

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    /// They are tried in this order.
    pub rules: &'a [Rule],
    pub model: &'a Model,
    pub options: Options,
    pub traces: bool,
}

impl Adviser<'_> {
    pub fn advise(&self, source: &Loop, prediction: &Prediction) -> Advised {
        // A pattern that is only listed, without the built-in rules, matches in any loop.
        if let Some(role) = source.role
            && source.is_lesser_copy()
            && !source.is_named
            && self.rules.iter().any(|rule| rule.is_built_in)
        {
            return Advised { obstacle: Some(Obstacle::NotMain(role)), ..Advised::default() };
        }
        if let Some(normal) = NormalForm::of(self.model.isa, source) {
            let prediction = Prediction::new(&normal.source, self.model, prediction.same_place(self.options));
            return normal.restated(self.advise(&normal.source, &prediction));
        }
        // A rewrite has no addresses, and must not get the credit for moving a jump off its boundary.
        let misplaced = DeliveryLimit::Decoders(Uncached::JumpOnBoundary);
        if prediction.program.delivery.is_some_and(|delivery| delivery.limit == misplaced) {
            let mut moved = source.clone();
            for statement in &mut moved.body {
                statement.addresses = None;
            }
            return self.advise(&moved, &Prediction::new(&moved, self.model, self.options));
        }
        let graph = Graph::new(self.model, source, &prediction.analysis);
        let mut advised = Advised::default();
        let found = matching::all(self.rules, &graph, self.traces, &mut advised);
        let mut context = Context::new(&graph, prediction);
        match &mut context {
            Ok(context) => context.misplaced = drop_in::misplaced(context),
            Err(obstacle) => advised.obstacle = Some(*obstacle),
        }
        let mut search = context.as_ref().ok().map(|context| Search::new(*self, context));
        for group in found.chunk_by(|a, b| a.rule.name == b.rule.name) {
            let rule = group[0].rule;
            if let (Ok(context), Some(search)) = (&context, &mut search)
                && rule.rewrites_in(context.selector.syntax)
            {
                self.recommend(context, group, search, &mut advised);
            } else if !rule.is_built_in {
                // A rule of the user's still has its message.
                for Found { rule, at } in group {
                    let Some(subject) = at.yielded.statement() else { continue };
                    advised.advice.extend(worded(rule, &graph, at, &[subject], &[], prediction.cycles()));
                }
            }
        }
        if let Some(search) = search {
            search.advise(&mut advised);
        }
        advised.advice.sort_by_key(|advice| advice.cycles_after.ticks());
        advised
    }

    /// Adds the advice for the matches of one rule, and lets its rewrites start plans.
    fn recommend<'a>(&self, context: &'a Context<'a>, group: &[Found], search: &mut Search<'a>, advised: &mut Advised) {
        let rule = group[0].rule;
        let mut outcomes = Vec::new();
        let finish = |draft: &Draft| Rewrite::of(draft, self.model, self.options).map_err(Outcome::Rejected);
        let mut candidates = candidates(context, group, finish, &mut outcomes);
        // A plan's steps are judged by the time of an iteration alone.
        if !context.graph.source.is_block {
            search.start_with(group, &candidates);
        }
        candidates.retain(|candidate| gains_enough(&candidate.rewrite, context.prediction));
        let chosen = choose(&candidates);
        outcomes.dedup();
        outcomes.push(if chosen.is_empty() { Outcome::NoGain } else { Outcome::Recommended });

        for Candidate { draft, rewrite } in chosen {
            let advice = advice_for(group, draft, rewrite);
            advised.advice.extend(advice.map(|advice| Advice { rewrite: Some(rewrite.clone()), ..advice }));
        }
        for outcome in outcomes {
            if let Outcome::Rejected(fault) = &outcome
                && fault.breaks_the_loop()
                && !rule.is_built_in
            {
                let problem = Problem::BrokeTheLoop { rule: rule.name.clone(), fault: fault.clone() };
                if !advised.problems.contains(&problem) {
                    advised.problems.push(problem);
                }
            }
            if self.traces {
                advised.outcomes.push((rule.name.clone(), outcome));
            }
        }
    }
}

/// What the rule that matched at `group` says of its draft.
fn advice_for(group: &[Found], draft: &Draft, rewrite: &Rewrite) -> Option<Advice> {
    let first = group.iter().find(|found| draft.subject.contains(&found.at.start)).unwrap_or(&group[0]);
    let (rule, graph) = (group[0].rule, draft.context.graph);
    let mut advice = worded(rule, graph, &first.at, &draft.subject, &draft.facts, rewrite.cycles())?;
    if advice.hint.is_none() {
        advice.hint = Hint::text(graph.source.language(), SourceChange::of(rule, draft));
    }
    Some(advice)
}

/// Fills in the rule's own title, message and hint. A rule without a message gives no advice.
fn worded(
    rule: &Rule,
    graph: &Graph,
    at: &Match,
    subject: &[usize],
    facts: &[Fact],
    cycles_after: Cycles,
) -> Option<Advice> {
    let value = |name: &str| match facts.iter().find(|fact| fact.placeholder() == name) {
        Some(fact) => Some(fact.to_string()),
        None if name == "lines" => Some(lines_of(graph.body, subject).to_string()),
        None => Some(at.get(name).map_or("nothing".into(), |spot| describe(graph, spot).to_string())),
    };
    let hint = rule.hint.as_ref().and_then(|hint| hint.in_language(graph.source.language()?));
    Some(Advice {
        rule: rule.name.clone(),
        steps: vec![rule.name.clone()],
        instructions: subject.into(),
        title: template::fill(rule.title.trim(), value),
        message: template::fill(rule.message.as_ref()?.trim(), value),
        hint: hint.map(|hint| template::fill(hint.trim(), value)),
        cycles_after,
        ..Advice::default()
    })
}
