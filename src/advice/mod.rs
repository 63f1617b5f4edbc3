//! Patterns over a loop's dataflow graph, and rewrites with their predicted gain (docs/advice.md).

mod check;
mod conditions;
mod draft;
mod drop_in;
mod file;
mod graph;
mod guard;
mod lanes;
mod matching;
mod pattern;
mod rewrite;
mod rewrites;
mod rule;
mod template;

pub use self::check::Fault;
pub use self::conditions::{Assumption, Obstacle, Problem, Refusal};
pub use self::file::rewritten_file;
pub use self::matching::{Hit, query};
pub use self::pattern::{MAX_STEPS, Pattern, parse as parse_pattern};
pub use self::rewrite::Rewrite;
pub use self::rule::{Rule, RuleError, RuleText};

use self::draft::{Context, Draft};
use self::graph::Graph;
use self::matching::{Found, describe};
use self::pattern::Match;
use self::rule::Remedy;
use crate::analysis::Options;
use crate::isa::{Flow, Syntax, Writer};
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::{Prediction, lines_of};
use crate::units::{Cycles, Name};

/// Longer loops are matched, but not rewritten.
const MAX_REWRITTEN: usize = 1000;
/// A rewrite must save this share of the time.
const LEAST_GAIN: f64 = 0.03;
/// The same for one that lowers no bound, whose gain rests on the details of scheduling.
const LEAST_SCHEDULING_GAIN: f64 = 0.1;
/// A bolder draft is preferred only if it is better by this share.
const WORTH_MORE_CODE: f64 = 0.05;

#[derive(Clone)]
pub struct Advice {
    pub rule: Name,
    /// Indices into the loop's body.
    pub instructions: Vec<usize>,
    /// A few words, for the key bar.
    pub title: String,
    pub message: String,
    /// Per iteration of the original loop.
    pub cycles_after: Cycles,
    pub rewrite: Option<Rewrite>,
}

impl Advice {
    pub fn is_drop_in(&self) -> bool {
        self.rewrite.as_ref().is_some_and(Rewrite::is_drop_in)
    }
}

#[derive(Clone, Default)]
pub struct Advised {
    /// The largest gain first.
    pub advice: Vec<Advice>,
    /// Rules of the user's that broke the loop, or took too long.
    pub problems: Vec<Problem>,
    /// Why no rewrite was tried, if none was.
    pub obstacle: Option<Obstacle>,
    /// What was tried and what came of it, if that was asked for.
    pub trace: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    /// In the order that they are tried.
    pub rules: &'a [Rule],
    pub model: &'a Model,
    pub options: Options,
    pub traces: bool,
}

impl Adviser<'_> {
    pub fn advise(&self, source: &Loop, prediction: &Prediction) -> Advised {
        let graph = Graph::new(self.model, source, &prediction.analysis);
        let mut advised = Advised::default();
        let found = matching::all(self.rules, &graph, self.traces, &mut advised);
        let context = match writer(&graph, prediction) {
            Ok(writer) => {
                let context = Context { graph: &graph, prediction, writer, misplaced: None };
                Some(Context { misplaced: drop_in::misplaced(&context), ..context })
            }
            Err(obstacle) => {
                advised.obstacle = Some(obstacle);
                None
            }
        };
        for group in found.chunk_by(|a, b| a.rule.name == b.rule.name) {
            let rule = group[0].rule;
            let applies = |context: &&Context| !matches!(&rule.remedy, Some(Remedy::Template(it)) if !it.suits(context.writer.syntax));
            match context.as_ref().filter(applies).filter(|_| rule.remedy.is_some()) {
                Some(context) => self.recommend(context, group, &mut advised),
                None if rule.is_built_in => {}
                None => advised.advice.extend(group.iter().filter_map(|Found { rule, at }| {
                    let subject = [at.yielded.statement()?];
                    worded(rule, &graph, at, &subject, &[], prediction.analysis.cycles)
                })),
            }
        }
        advised.advice.sort_by_key(|advice| advice.cycles_after.ticks());
        advised
    }

    /// Adds the best rewrite for the matches of one rule, if it gains enough. If that is no drop-in, it also adds the
    /// best that is.
    fn recommend(&self, context: &Context, group: &[Found], advised: &mut Advised) {
        let (rule, analysis) = (group[0].rule, &context.prediction.analysis);
        let mut faults = Vec::new();
        let mut tried: Vec<(Draft, Rewrite)> = Vec::new();
        let mut log = |outcome: String| advised.trace.extend(self.traces.then(|| format!("{}: {outcome}", rule.name)));
        for draft in drafts(context, group, &mut faults) {
            match Rewrite::of(&draft, self.model, self.options) {
                Ok(Ok(rewrite)) => {
                    log(format!(
                        "a rewrite of {} takes {:.2}",
                        lines_of(context.graph.body, &draft.subject),
                        rewrite.cycles()
                    ));
                    // Drafts come in the order of their size, and more of the same stops helping at some point.
                    let is_flat =
                        tried.iter().rev().take(2).filter(|(_, it)| it.cycles() <= rewrite.cycles()).count() == 2;
                    tried.push((draft, rewrite));
                    if is_flat {
                        break;
                    }
                }
                Ok(Err(why_not)) => log(why_not),
                Err(fault) => faults.push(fault),
            }
        }
        let saves = |new: Cycles, old: Cycles, share: f64| new.0 <= old.0 * (1.0 - share);
        tried.retain(|(_, rewrite)| {
            let lowers_bound = saves(rewrite.bound(), analysis.bounds.get(analysis.bottleneck), LEAST_GAIN);
            saves(rewrite.cycles(), analysis.cycles, if lowers_bound { LEAST_GAIN } else { LEAST_SCHEDULING_GAIN })
                && (lowers_bound || rewrite.iterations == 1)
                && analysis.cycles > Cycles::ZERO
        });
        let best = cheapest(tried.iter());
        let drop_in = cheapest(tried.iter().filter(|(_, rewrite)| rewrite.is_drop_in()));
        let chosen = match (best, drop_in) {
            (Some(best), Some(drop_in)) if is_as_good(&drop_in.1, best.1.cycles()) || best.1.is_drop_in() => {
                vec![drop_in]
            }
            (best, drop_in) => best.into_iter().chain(drop_in).collect(),
        };
        faults.dedup();
        faults.iter().for_each(|fault| log(format!("broke the loop: {fault}")));
        log(if chosen.is_empty() { "no rewrite gains anything" } else { "recommended" }.into());
        if !rule.is_built_in {
            advised
                .problems
                .extend(faults.into_iter().map(|fault| Problem::BrokeTheLoop { rule: rule.name.clone(), fault }));
        }
        for (draft, rewrite) in chosen {
            let first = group.iter().find(|it| draft.subject.contains(&it.at.start)).unwrap_or(&group[0]);
            if let Some(advice) = worded(rule, context.graph, &first.at, &draft.subject, &draft.facts, rewrite.cycles())
            {
                advised.advice.push(Advice { rewrite: Some(rewrite.clone()), ..advice });
            }
        }
    }
}

fn is_as_good(rewrite: &Rewrite, best: Cycles) -> bool {
    rewrite.cycles().0 <= best.0 * (1.0 + WORTH_MORE_CODE)
}

/// The first, and so the least intrusive, that is about as fast as any.
fn cheapest<'t, 'a>(
    mut tried: impl Iterator<Item = &'t (Draft<'a>, Rewrite)> + Clone,
) -> Option<&'t (Draft<'a>, Rewrite)> {
    let best = tried.clone().map(|(_, rewrite)| rewrite.cycles()).reduce(Cycles::min)?;
    tried.find(|(_, rewrite)| is_as_good(rewrite, best))
}

/// A writer in the loop's own style, or why the loop cannot be rewritten.
fn writer(graph: &Graph, prediction: &Prediction) -> Result<Writer, Obstacle> {
    let instructions = || graph.body.iter().map(|statement| &*statement.instruction);
    let line_where = |holds: fn(&crate::isa::Instruction) -> bool| {
        instructions().position(holds).map(|index| graph.body[index].line)
    };
    if graph.body.len() > MAX_REWRITTEN {
        return Err(Obstacle::TooLong(MAX_REWRITTEN));
    } else if let Some(line) = line_where(|it| matches!(it.flow, Flow::Call(_))) {
        return Err(Obstacle::Call(line));
    } else if let Some(line) = line_where(|it| it.guessed) {
        return Err(Obstacle::UnknownInstruction(line));
    } else if !prediction.missing_extensions().is_empty() {
        return Err(Obstacle::CannotRun);
    }
    let syntax =
        Syntax::of(graph.isa, graph.body.iter().map(|statement| (statement.text.as_str(), &*statement.instruction)));
    Ok(Writer::like(syntax.ok_or(Obstacle::Syntax)?, instructions()))
}

fn drafts<'a>(context: &'a Context<'a>, group: &[Found], faults: &mut Vec<String>) -> Vec<Draft<'a>> {
    if let Some(Remedy::Action(action)) = &group[0].rule.remedy {
        let starts: Vec<usize> = group.iter().filter_map(|found| found.at.yielded.statement()).collect();
        return (action.drafts)(context, &starts);
    }
    let mut together = |wanted: &dyn Fn(&Found) -> bool| {
        let mut draft = Draft::new(context);
        for found in group.iter().filter(|found| wanted(found)) {
            let Some(Remedy::Template(template)) = &found.rule.remedy else { continue };
            draft.attempt(|draft| template.apply(draft, &found.at).map_err(|fault| faults.push(fault)).ok()?);
        }
        let is_sound = check::same_dataflow(&draft).map_err(|fault| faults.push(fault.to_string())).is_ok();
        (is_sound && !draft.subject.is_empty()).then_some(draft)
    };
    // What helps the ports may lengthen a chain.
    let is_critical = |found: &Found| context.graph.is_critical(found.at.start);
    let is_mixed = group.iter().any(is_critical) && !group.iter().all(is_critical);
    let all = together(&|_| true);
    all.into_iter().chain(is_mixed.then(|| together(&|found| !is_critical(found))).flatten()).collect()
}

fn worded(
    rule: &Rule,
    graph: &Graph,
    at: &Match,
    subject: &[usize],
    facts: &[(&str, String)],
    cycles_after: Cycles,
) -> Option<Advice> {
    let value = |name: &str| match facts.iter().find(|(known, _)| *known == name) {
        Some((_, fact)) => Some(fact.clone()),
        None if name == "lines" => Some(lines_of(graph.body, subject).to_string()),
        None => Some(at.get(name).map_or("nothing".into(), |spot| describe(graph, spot))),
    };
    let [title, message] = [&rule.title, rule.message.as_ref()?].map(|text| template::fill(text.trim(), value));
    Some(Advice { rule: rule.name.clone(), instructions: subject.into(), title, message, cycles_after, rewrite: None })
}
