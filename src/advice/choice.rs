//! Finishes the drafts of one rule, and chooses among them.

use super::conditions::Outcome;
use super::context::Context;
use super::draft::Draft;
use super::matching::Found;
use super::rule::Remedy;
use super::{Rewrite, template};
use crate::prediction::Prediction;
use crate::units::Cycles;

/// A rewrite must save this share of the time.
pub const LEAST_GAIN: f64 = 0.03;
/// The same for one that lowers no bound, whose gain rests on the details of scheduling.
const LEAST_SCHEDULING_GAIN: f64 = 0.1;
/// The same for a loop that waits for its arrays, where the gain rests on how well the transfers overlap with the core.
pub const LEAST_OVERLAP_GAIN: f64 = 0.15;
/// The same for a block.
const LEAST_BLOCK_GAIN: f64 = 0.05;
/// A bolder draft is preferred only if it is better by this share.
const WORTH_MORE_CODE: f64 = 0.05;

/// A draft that passed the checks, with its prediction.
pub struct Candidate<'a> {
    pub draft: Draft<'a>,
    pub rewrite: Rewrite,
}

/// The drafts of the rule that matched at `group`, each made a rewrite by `finish`.
pub fn candidates<'a>(
    context: &'a Context<'a>,
    group: &[Found],
    finish: impl Fn(&Draft<'a>) -> Result<Rewrite, Outcome>,
    outcomes: &mut Vec<Outcome>,
) -> Vec<Candidate<'a>> {
    let drafts = match &group[0].rule.remedy {
        Some(Remedy::Action(action)) => {
            let matched: Vec<usize> = group.iter().filter_map(|found| found.at.yielded.statement()).collect();
            (action.drafts)(context, &matched)
        }
        _ => template::drafts(context, group, outcomes).into_iter().map(Ok).collect(),
    };
    let mut candidates: Vec<Candidate> = Vec::new();
    for draft in drafts {
        let draft = match draft {
            Ok(draft) => draft,
            Err(reason) => {
                outcomes.push(Outcome::GaveUp(reason));
                continue;
            }
        };
        match finish(&draft) {
            Ok(rewrite) => {
                let cycles = rewrite.cycles();
                outcomes.push(Outcome::Takes { subject: draft.subject.clone(), cycles });
                // Drafts come in the order of their size, and more of the same stops helping at some point.
                let is_flat = matches!(&candidates[..], [.., a, b] if a.rewrite.cycles() <= cycles && b.rewrite.cycles() <= cycles);
                candidates.push(Candidate { draft, rewrite });
                if is_flat {
                    break;
                }
            }
            Err(outcome) => outcomes.push(outcome),
        }
    }
    candidates
}

/// Whether `new` is below `old` by at least this share of it.
pub fn saves(new: Cycles, old: Cycles, share: f64) -> bool {
    new < old && new.0 <= old.0 * (1.0 - share)
}

pub fn gains_enough(rewrite: &Rewrite, prediction: &Prediction) -> bool {
    let old = &prediction.analysis;

    if old.cycles <= Cycles::ZERO {
        false
    } else if let Some((new_latency, latency)) = rewrite.prediction.latency().zip(prediction.latency()) {
        // A block must gain in its throughput or in its latency, and lose in neither.
        let both = [(rewrite.cycles(), prediction.cycles()), (new_latency, latency)];
        both.iter().any(|&(new, old)| saves(new, old, LEAST_BLOCK_GAIN))
            && both.iter().all(|&(new, old)| saves(new, old, -LEAST_GAIN))
    } else if saves(rewrite.bound(), old.bounds.get(old.bottleneck), LEAST_GAIN) {
        let least = if prediction.wait().is_some() { LEAST_OVERLAP_GAIN } else { LEAST_GAIN };
        saves(rewrite.cycles(), prediction.cycles(), least)
    } else {
        rewrite.iterations == 1
            && prediction.wait().is_none()
            && saves(rewrite.cycles(), prediction.cycles(), LEAST_SCHEDULING_GAIN)
    }
}

/// The best drop-in, and before it the best of all if that is clearly better.
pub fn choose<'c, 'a>(candidates: &'c [Candidate<'a>]) -> Vec<&'c Candidate<'a>> {
    let Some(best) = cheapest(candidates.iter()) else { return Vec::new() };
    let Some(drop_in) = cheapest(candidates.iter().filter(|it| it.rewrite.is_drop_in())) else { return vec![best] };
    if best.rewrite.is_drop_in() || is_as_good(&drop_in.rewrite, best.rewrite.cycles()) {
        vec![drop_in]
    } else {
        vec![best, drop_in]
    }
}

pub fn is_as_good(rewrite: &Rewrite, best: Cycles) -> bool {
    rewrite.cycles().0 <= best.0 * (1.0 + WORTH_MORE_CODE)
}

/// The first, and so the least intrusive, that is about as fast as any.
fn cheapest<'c, 'a>(mut candidates: impl Iterator<Item = &'c Candidate<'a>> + Clone) -> Option<&'c Candidate<'a>> {
    let best = candidates.clone().map(|candidate| candidate.rewrite.cycles()).reduce(Cycles::min)?;
    candidates.find(|candidate| is_as_good(&candidate.rewrite, best))
}
