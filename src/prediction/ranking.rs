//! One loop on many CPUs, the fastest first.

use rayon::prelude::*;

use super::Prediction;
use crate::analysis::Options;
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
    /// CPUs that take equally long share a `rank`, which counts from 1.
    Runs { rank: usize, prediction: Box<Prediction> },
    /// The statements of the loop's body that the CPU does not have.
    Lacks(Vec<InstructionId>),
}

impl Standing {
    pub fn prediction(&self) -> Option<&Prediction> {
        match &self.outcome {
            Outcome::Runs { prediction, .. } => Some(prediction),
            Outcome::Lacks(_) => None,
        }
    }

    /// The cycles as they are shown, so that equal figures tie.
    fn hundredths(&self) -> i64 {
        self.prediction().map_or(i64::MAX, |prediction| (prediction.analysis.cycles.0 * 100.0).round() as i64)
    }
}

/// Fewest cycles first, and last the CPUs that cannot run the loop. Equals keep the order of `models`.
pub fn rank(source: &Loop, models: &[&Model], options: Options) -> Vec<Standing> {
    let standing = |(cpu, model): (usize, &&Model)| {
        let lacks = |&id: &InstructionId| model.missing_extensions(&source.body[id].instruction).next().is_some();
        let lacking: Vec<_> = InstructionId::all(source.body.len()).filter(lacks).collect();
        let outcome = if lacking.is_empty() {
            Outcome::Runs { rank: 0, prediction: Box::new(Prediction::new(source, model, options)) }
        } else {
            Outcome::Lacks(lacking)
        };
        Standing { cpu, outcome }
    };
    let mut standings: Vec<Standing> = models.par_iter().enumerate().map(standing).collect();
    standings.sort_by_key(Standing::hundredths);
    let figures: Vec<i64> = standings.iter().map(Standing::hundredths).collect();
    for (standing, own) in standings.iter_mut().zip(&figures) {
        if let Outcome::Runs { rank, .. } = &mut standing.outcome {
            *rank = 1 + figures.partition_point(|other| other < own);
        }
    }
    standings
}
