//! One loop on many CPUs, the fastest first.

use rayon::prelude::*;

use super::{Caveat, Prediction, decimals_per_element};
use crate::analysis::Options;
use crate::dataflow::Work;
use crate::kernel::Loop;
use crate::model::Model;
use crate::units::InstructionId;

/// How one CPU does on a loop.
pub struct Standing {
    /// An index into the models that were ranked.
    pub cpu: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// CPUs that take equally long share a `rank`, which counts from 1. `ratio` is the time that this one takes for some
    /// work, over that of the fastest.
    Runs { rank: usize, ratio: Option<f64>, prediction: Box<Prediction> },
    /// The statements of the loop's body that the CPU does not have.
    Lacks(Vec<InstructionId>),
    /// The model has no figure for where the arrays are, as the caveat says. One for another level would be unfair.
    LacksLevel(Caveat),
}

impl Standing {
    pub fn prediction(&self) -> Option<&Prediction> {
        match &self.outcome {
            Outcome::Runs { prediction, .. } => Some(prediction),
            Outcome::Lacks(_) | Outcome::LacksLevel(_) => None,
        }
    }
}

/// For a longer loop, only two predictions are made at a time, and each keeps only what a row of a ranking shows.
const LONGEST_IN_DETAIL: usize = 20_000;

/// The fewest cycles for the same work first, and last the CPUs without a figure. Equals keep the order of `models`.
pub fn rank(source: &Loop, models: &[&Model], options: Options) -> Vec<Standing> {
    let standing = |(cpu, model): (usize, &&Model)| Standing { cpu, outcome: outcome(source, model, options) };
    let at_once = if source.body.len() > LONGEST_IN_DETAIL { 2 } else { models.len().max(1) };
    let mut standings: Vec<Standing> =
        models.par_iter().enumerate().with_min_len(models.len().div_ceil(at_once)).map(standing).collect();

    // With scalable vectors, an iteration does more on one CPU than on another.
    let works: Vec<Work> = standings.iter().filter_map(Standing::prediction).map(|it| it.footprint.work).collect();
    let is_same_work = works.windows(2).all(|pair| pair[0] == pair[1]);
    if !is_same_work {
        for standing in &mut standings {
            // The user's count of elements can be right for only one length of vectors.
            if let Outcome::Runs { prediction, .. } = &mut standing.outcome {
                prediction.elements = prediction.footprint.work.elements;
            }
        }
    }
    let time = |prediction: &Prediction| {
        prediction.cycles().0 / if is_same_work { 1.0 } else { amount_of_work(prediction.footprint.work) }
    };
    // Figures that are shown alike tie.
    let shown = |standing: &Standing| {
        let Some(time) = standing.prediction().map(time) else { return f64::INFINITY };
        let decimals = if is_same_work { 2 } else { decimals_per_element(time) };
        let scale = 10_f64.powi(decimals as i32);
        (time * scale).round() / scale
    };
    standings.sort_by(|a, b| shown(a).total_cmp(&shown(b)));
    let figures: Vec<f64> = standings.iter().map(shown).collect();
    let best = standings.first().and_then(Standing::prediction).map(time).filter(|&best| best > 0.0);
    for (standing, own) in standings.iter_mut().zip(&figures) {
        if let Outcome::Runs { rank, ratio, prediction } = &mut standing.outcome {
            *rank = 1 + figures.partition_point(|other| other < own);
            *ratio = best.map(|best| time(prediction) / best);
        }
    }
    standings
}

/// It is not yet ranked.
fn outcome(source: &Loop, model: &Model, options: Options) -> Outcome {
    let lacks = |&id: &InstructionId| model.missing_extensions(&source.body[id].instruction).next().is_some();
    let lacking: Vec<_> = InstructionId::all(source.body.len()).filter(lacks).collect();
    if !lacking.is_empty() {
        return Outcome::Lacks(lacking);
    }
    let mut prediction = Prediction::new(source, model, options);
    if source.body.len() > LONGEST_IN_DETAIL {
        prediction.drop_details();
    }
    let is_about_level = |caveat: &&Caveat| matches!(caveat, Caveat::NoSuchLevel { .. } | Caveat::UnmodelledSize(_));
    match prediction.caveats.iter().find(is_about_level) {
        Some(caveat) => Outcome::LacksLevel(caveat.clone()),
        None => Outcome::Runs { rank: 0, ratio: None, prediction: Box::new(prediction) },
    }
}

/// The elements, or else something that grows with the length of the vectors as they do.
fn amount_of_work(work: Work) -> f64 {
    match work.elements {
        Some(elements) => elements,
        None if work.flops > 0.0 => work.flops,
        None => (work.bytes_loaded + work.bytes_stored).max(1) as f64,
    }
}
