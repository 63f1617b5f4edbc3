//! A model's error against loops that were timed on its CPU (docs/accuracy.md).

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use crate::model::{Model, Trust};
use crate::units::Level;
use crate::yaml::{self, Compiled};

static SCORES: Compiled = Compiled::new(include_bytes!(concat!(env!("OUT_DIR"), "/measured/accuracy.bin")));

/// The error on one set of loops: a row of machine-models/measured/accuracy.yml.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Score {
    /// Where the loops' arrays were.
    #[serde(default, skip_serializing)]
    pub data: Level,
    pub kind: LoopKind,
    pub loops: usize,
    /// Whether the loops were kept from tuning, which makes the error a forecast and not a fit.
    pub held_out: bool,
    /// In percent.
    pub mean_error: f64,
    /// The percentage of the loops whose error is at most 10%.
    pub within_10: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LoopKind {
    /// The hot loops of compiled functions.
    Kernels,
    /// Basic blocks of real programs.
    Blocks,
    /// Generated sequences of instructions.
    Mixes,
    /// Copies of one instruction.
    Forms,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Accuracy {
    /// There is at least one score, and the first says most about a user's loops.
    Measured(Vec<Score>),
    Unchecked(Unchecked),
}

/// Why no error is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unchecked {
    /// We have no timings from this CPU.
    NoTimings,
    /// The model is that of another CPU.
    StandIn,
    /// The user's files or edits lie on top of a bundled model.
    Overlay,
    /// The model extends no bundled one.
    OwnModel,
}

impl Accuracy {
    /// With the arrays in L1.
    pub fn of(model: &Model) -> Self {
        Self::at(model, Level::L1)
    }

    /// A bundled model's error holds only for that very model, on its own CPU, and for the level that it was measured in.
    pub fn at(model: &Model, level: Level) -> Self {
        let reason = match &model.trust {
            None => Unchecked::OwnModel,
            Some(_) if model.files().iter().any(|file| !file.bundled) => Unchecked::Overlay,
            Some(Trust::StandIn(_)) => Unchecked::StandIn,
            Some(_) => return Self::recorded(&model.arch, level),
        };
        Self::Unchecked(reason)
    }

    pub fn of_bundled(arch: &str) -> Self {
        Self::recorded(arch, Level::L1)
    }

    fn recorded(arch: &str, level: Level) -> Self {
        // A report asks once for each of its loops.
        static READ: LazyLock<Vec<OnceLock<Option<Score>>>> =
            LazyLock::new(|| vec![OnceLock::new(); SCORES.item_count() as usize]);
        let read = |row: u32| READ[row as usize].get_or_init(|| yaml::from_value(SCORES.item(row)).ok()).clone();
        let mut scores: Vec<Score> = SCORES.listing(arch).filter_map(read).collect();
        scores.retain(|score| score.data == level);
        if scores.is_empty() { Self::Unchecked(Unchecked::NoTimings) } else { Self::Measured(scores) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{ModelChoice, bundled_cpus};

    #[test]
    fn every_score_reaches_its_model_and_the_most_telling_comes_first() {
        let mut count = 0;
        for cpu in bundled_cpus() {
            let model = ModelChoice { arch: Some(cpu.arch.clone()), file: None }.load(cpu.isa).unwrap().model;
            assert_eq!(Accuracy::of(&model), Accuracy::of_bundled(&cpu.arch), "{}", cpu.arch);
            for level in Level::ALL {
                let Accuracy::Measured(scores) = Accuracy::at(&model, level) else { continue };
                assert!(scores.is_sorted_by_key(|it| (it.kind == LoopKind::Forms, !it.held_out)), "{}", cpu.arch);
                count += scores.len();
            }
        }
        assert_eq!(count, SCORES.item_count() as usize);
    }
}
