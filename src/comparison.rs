//! One loop on many CPUs, and two loops beside each other.

use rayon::prelude::*;
use similar::{Algorithm, capture_diff_slices};

use crate::analysis::Options;
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::Prediction;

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
    Lacks(Vec<usize>),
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
        let lacks = |&index: &usize| model.missing_extensions(&source.body[index].instruction).next().is_some();
        let lacking: Vec<usize> = (0..source.body.len()).filter(lacks).collect();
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

/// The statements of two loops in rows, with equal mnemonics level where the order allows.
pub fn align(loops: [&Loop; 2]) -> Vec<[Option<usize>; 2]> {
    let [old, new] = loops.map(|it| it.body.iter().map(|it| it.instruction.mnemonic.as_str()).collect::<Vec<_>>());
    let rows = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter().flat_map(|change| {
        let (mut left, mut right) = (change.old_range(), change.new_range());
        (0..left.len().max(right.len())).map(move |_| [left.next(), right.next()])
    });
    rows.collect()
}

/// The bytes that an iteration loads and stores, which show how much work it does; `None` if some size is not fixed.
pub fn bytes_moved(source: &Loop) -> [Option<usize>; 2] {
    let accesses = || source.body.iter().flat_map(|statement| &statement.instruction.memory);
    let size = |bytes: u16| (bytes > 0).then_some(usize::from(bytes));
    [
        accesses().filter(|access| access.loads).map(|access| size(access.bytes)).sum(),
        accesses().filter(|access| access.stores).map(|access| size(access.bytes)).sum(),
    ]
}
