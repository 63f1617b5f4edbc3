//! How much faster the loop would be if one part of the CPU were twice as good, found by analysing it again.
//!
//! A simulated figure moves a little with any change, as micro-ops fall on other ports. So a gain counts only if it
//! beats what trifling changes achieve, and still does when the change is made larger. The core's new figure then
//! meets the transfers of the level that the arrays are in, which may swallow the gain.

mod change;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::change::{Change, LatencyPath, Part};
use self::change::{candidates, improved};
use super::simulator::Trace;
use super::{Analysis, Bottleneck, Data, LevelFigure, MemoryAnalysis, Options, Transfer};
use crate::model::Core;
use crate::units::{Cycles, Level};
use crate::uop::Program;

pub const FACTOR: u8 = 2;
const CONFIRMING_FACTOR: u8 = 3;
/// The share of the cycles that a change must save, of a bound and of a simulated figure.
const LEAST_GAIN: f64 = 0.005;
const LEAST_SIMULATED_GAIN: f64 = 0.03;
/// Changes are combined if none saves this share alone.
const GOOD_GAIN: f64 = 0.1;
/// A large loop gets fewer trials, so that all of them together analyse about this many micro-ops.
const MOST_OPS: usize = 400_000;
const FEWEST_TRIALS: usize = 4;

#[derive(Clone, Debug)]
pub struct WhatIf {
    /// The greatest gain first.
    pub trials: Vec<Trial>,
    /// Changes that gain much more together than any one does alone. None of them can be spared.
    pub together: Option<(Vec<Change>, Gain)>,
    /// The changes that were left out because the loop is large.
    pub untried: usize,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub change: Change,
    pub gain: Option<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    /// Per iteration, after the change.
    pub cycles: Cycles,
    /// A block's latency after the change.
    pub latency: Option<Cycles>,
    /// What then limits the core, and what limits the loop at its level.
    pub bottleneck: Bottleneck,
    pub transfer: Transfer,
}

impl WhatIf {
    /// `analysis` is that of `program` with `options`, whose `data` is L1 unless given. `forms`
    /// names the form of each instruction.
    pub fn of(program: &Program, analysis: &Analysis, options: Options, forms: &[String]) -> Self {
        let LevelFigure { level, cycles: before, .. } = figure(program, analysis, options);
        let judge = Judge { program, analysis, options, before, below_noise: below_noise(program, analysis, options) };
        let most_trials = (MOST_OPS / program.ops.len().max(1)).max(FEWEST_TRIALS);
        let changes = candidates(program, analysis, forms, level);
        let (mut likely, others): (Vec<_>, Vec<_>) = changes.iter().partition(|it| it.bears_on(program, analysis));
        likely.sort_by_key(|change| std::cmp::Reverse((change.is_of_level(), change.instructions.len())));
        let all = [&likely[..], &others].concat();
        // A loop that reaches its bounds gains only if one of them falls. One that stalls, or has transfers,
        // may gain from anything, and so may a block's latency.
        let is_open = analysis.stall.is_some() || program.is_block || level > Level::L1;
        let (hopeful, futile) = all.split_at(if is_open { all.len() } else { likely.len() });
        let (tried, untried) = hopeful.split_at(most_trials.min(hopeful.len()));

        let trial = |change: &Change, gain| Trial { change: change.clone(), gain };
        let mut trials: Vec<_> = tried.par_iter().map(|&change| trial(change, judge.gain(&[change]))).collect();
        trials.extend(futile.iter().map(|change| trial(change, None)));
        let total = |gain: Gain| gain.cycles + gain.latency.unwrap_or_default();
        trials.sort_by_key(|trial| trial.gain.map_or(i32::MAX, |gain| total(gain).ticks()));

        let best = trials.iter().filter_map(|trial| trial.gain).map(|gain| gain.cycles).fold(before, Cycles::min);
        let mut together = None;
        if best > before * (1.0 - GOOD_GAIN) {
            let mut pools = [&likely, &all].into_iter().filter(|pool| pool.len() <= most_trials);
            together = pools.find_map(|pool| judge.together(pool, best));
        }
        Self { trials, together, untried: untried.len() }
    }
}

/// The loop's figure with the arrays where `options` has them.
fn figure(program: &Program, analysis: &Analysis, options: Options) -> LevelFigure {
    match options.data.unwrap_or(Data::Level(Level::L1)) {
        Data::Size(bytes) => MemoryAnalysis::of(program, analysis, Some(bytes)).at_size(bytes).clone(),
        Data::Level(level) => {
            let memory = MemoryAnalysis::of(program, analysis, None);
            memory.at(level).unwrap_or(&memory.levels[0]).clone()
        }
    }
}

/// A figure that is clearly faster than what the loop gets by chance: in a longer run, or with a scheduler of a
/// slightly different size.
fn below_noise(program: &Program, analysis: &Analysis, options: Options) -> Cycles {
    if analysis.stall.is_none() {
        return analysis.cycles * (1.0 - LEAST_GAIN);
    }
    let nudged = |entries: i32| {
        let mut core = Core::clone(&program.core);
        for scheduler in &mut core.schedulers {
            scheduler.entries = scheduler.entries.saturating_add_signed(entries);
        }
        Analysis::of(&Program { core: Arc::new(core), ..program.clone() }, options).cycles
    };
    let longer = Trace::of(program, &program.dependencies()).map(|trace| trace.cycles);
    let luckiest = [-2, -1, 1].map(nudged).into_iter().chain(longer).fold(analysis.cycles, Cycles::min);
    luckiest * (1.0 - LEAST_SIMULATED_GAIN)
}

/// Tells real gains from the simulation's noise.
struct Judge<'a> {
    program: &'a Program,
    analysis: &'a Analysis,
    options: Options,
    /// The cycles at the arrays' level, without a change.
    before: Cycles,
    below_noise: Cycles,
}

impl Judge<'_> {
    fn analyse(&self, changes: &[&Change], factor: u8) -> (Program, Analysis) {
        let program = improved(self.program, changes, factor);
        let keeps_core = changes.iter().all(|change| change.is_of_level());
        let analysis = if keeps_core { self.analysis.clone() } else { Analysis::of(&program, self.options) };
        (program, analysis)
    }

    /// Whether `after`, the analysis with `changes`, is faster in L1 by more than chance.
    fn is_real(&self, changes: &[&Change], after: &Analysis) -> bool {
        let saved = self.analysis.cycles - after.cycles;
        let bound = |analysis: &Analysis| analysis.bounds.get(analysis.bottleneck);
        // Bounds are exact, so a gain that matches the fall of the bound is no accident.
        let is_exact = (saved - (bound(self.analysis) - bound(after))).ticks().abs() <= 1;
        let beats_noise = || {
            after.cycles < self.below_noise
                && (self.analysis.stall.is_none()
                    || self.analyse(changes, CONFIRMING_FACTOR).1.cycles < self.below_noise)
        };
        saved > self.analysis.cycles * LEAST_GAIN && (is_exact || beats_noise())
    }

    fn gain(&self, changes: &[&Change]) -> Option<Gain> {
        let (program, mut after) = self.analyse(changes, FACTOR);
        if !self.is_real(changes, &after) {
            // The change may still speed up the transfers.
            after.cycles = self.analysis.cycles;
        }
        let figure = figure(&program, &after, self.options);
        let shortens = |&old: &Cycles| after.latency.is_some_and(|new| old - new >= old * LEAST_SIMULATED_GAIN);
        let is_sooner = self.analysis.latency.as_ref().is_some_and(shortens);
        let latency = if is_sooner { after.latency } else { self.analysis.latency };
        let gain = Gain { cycles: figure.cycles, latency, bottleneck: after.bottleneck, transfer: figure.limit };
        (is_sooner || self.before - gain.cycles > self.before * LEAST_GAIN).then_some(gain)
    }

    /// If all of `pool` beats `best` well, drops each change that is not needed for that, from the last to the first.
    fn together(&self, pool: &[&Change], best: Cycles) -> Option<(Vec<Change>, Gain)> {
        let suffices = |changes: &[&Change]| {
            let (program, analysis) = self.analyse(changes, FACTOR);
            figure(&program, &analysis, self.options).cycles < best * (1.0 - GOOD_GAIN)
        };
        if !suffices(pool) {
            return None;
        }
        let mut chosen = pool.to_vec();
        for index in (0..chosen.len()).rev() {
            let dropped = chosen.remove(index);
            if !suffices(&chosen) {
                chosen.insert(index, dropped);
            }
        }
        if chosen.len() < 2 {
            return None;
        }
        let gain = self.gain(&chosen)?;
        Some((chosen.into_iter().cloned().collect(), gain))
    }
}
