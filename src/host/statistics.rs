//! Which samples to believe, and what they say.
//!
//! Each sample has a [`Reading`] of the core from just before it and one from just after. A sample is clean if:
//!
//! 1. both readings give the same ticks per cycle, so the frequency held and no interrupt fell in a reading;
//! 2. in both, a burst of instructions ran at the core's full width, so no sibling thread was using the core;
//! 3. its time is no outlier among those that pass 1 and 2, so no interrupt fell in the sample itself.
//!
//! The figure is the median of the clean samples, even where they are a small minority.

use super::clock::Reading;
use super::{Disturbance, Doubt, Measurement, Spread};
use crate::units::Cycles;

/// How far the clock's rate may move during a sample.
const CLOCK_TOLERANCE: f64 = 0.01;
/// How far below the core's width a burst may fall while the core still counts as ours.
const WIDTH_TOLERANCE: f64 = 0.04;
/// The uncertainty of the median at which sampling stops, and that beyond which the result is doubted.
const WANTED_UNCERTAINTY: f64 = 0.005;
const TOLERATED_UNCERTAINTY: f64 = 0.02;
/// A loop whose quartiles are further apart than this share of the median has no one speed.
const TOLERATED_SCATTER: f64 = 0.2;
/// Rounds whose medians differ by less than this share ran at the same speed.
pub const SAME_SPEED: f64 = 0.03;
/// The clean samples that a median needs, and as many as ever have to be clean for a figure to be trusted.
const FEWEST_CLEAN: usize = 7;
const AMPLE_CLEAN: usize = 25;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub before: Reading,
    pub after: Reading,
    /// The time of one iteration.
    pub ticks: f64,
}

impl Sample {
    fn ticks_per_cycle(&self) -> f64 {
        self.before.ticks_per_cycle.midpoint(self.after.ticks_per_cycle)
    }

    fn cycles(&self) -> f64 {
        self.ticks / self.ticks_per_cycle()
    }

    fn is_steady(&self) -> bool {
        (self.before.ticks_per_cycle / self.after.ticks_per_cycle - 1.0).abs() <= CLOCK_TOLERANCE
    }

    fn slower_burst(&self) -> f64 {
        self.before.ticks_per_slot.max(self.after.ticks_per_slot)
    }

    fn had_the_core(&self, width: f64) -> bool {
        self.ticks_per_cycle() / self.slower_burst() >= width * (1.0 - WIDTH_TOLERANCE)
    }
}

/// The instructions per cycle that the core surely reached. Too high a figure would make every later sample look
/// disturbed, so this takes the fastest clock, which no interrupt has stretched, and only the third best burst.
pub fn widest_burst(samples: &[Sample]) -> f64 {
    let ticks_per_cycle = samples.iter().map(Sample::ticks_per_cycle).fold(f64::INFINITY, f64::min);
    sorted(samples.iter().map(Sample::slower_burst)).get(2).map_or(0.0, |burst| ticks_per_cycle / burst)
}

/// The samples that the figures come from.
pub struct Samples {
    /// The clean ones, or all if none was.
    kept: Vec<Sample>,
    /// The times of `kept`, from the least to the greatest.
    cycles: Vec<f64>,
    clean: usize,
    /// How many had a steady clock but a busy sibling thread.
    shared: usize,
    taken: usize,
}

impl Samples {
    /// `taken` must not be empty. `width` is what a burst reaches when the core is ours.
    pub fn sift(taken: &[Sample], width: f64) -> Self {
        let steady = taken.iter().copied().filter(Sample::is_steady);
        let (alone, shared): (Vec<_>, Vec<_>) = steady.partition(|sample| sample.had_the_core(width));
        let kept = without_outliers(if alone.is_empty() { taken } else { &alone });
        let clean = if alone.is_empty() { 0 } else { kept.len() };
        Self { cycles: sorted(kept.iter().map(Sample::cycles)), kept, clean, shared: shared.len(), taken: taken.len() }
    }

    /// Like `sift`, but of those rounds alone in which the loop ran at its best.
    pub fn sift_fastest(rounds: &[Vec<Sample>], width: f64) -> Self {
        let mut medians = Vec::new();
        for round in rounds {
            let samples = Self::sift(round, width);
            if samples.is_telling() {
                medians.push((samples.median(), round));
            }
        }
        let Some(best) = medians.iter().map(|&(median, _)| median).reduce(f64::min) else {
            return Self::sift(&rounds.concat(), width);
        };
        let mut fastest = Vec::new();
        for (median, round) in medians {
            if median <= best * (1.0 + SAME_SPEED) {
                fastest.extend_from_slice(round);
            }
        }
        Self::sift(&fastest, width)
    }

    /// Whether these are enough to tell one speed from another.
    pub fn is_telling(&self) -> bool {
        self.clean >= FEWEST_CLEAN && self.uncertainty() <= TOLERATED_UNCERTAINTY
    }

    pub fn clean(&self) -> usize {
        self.clean
    }

    /// The median time of an iteration, in cycles.
    pub fn median(&self) -> f64 {
        quantile(&self.cycles, 0.5)
    }

    /// Noise in brief runs averages out, but slowly, so a fair figure ends the search once there are many samples.
    pub fn suffice(&self, wanted: usize) -> bool {
        let uncertainty =
            if self.clean >= (16 * wanted).min(1000) { TOLERATED_UNCERTAINTY } else { WANTED_UNCERTAINTY };
        self.clean >= wanted && self.uncertainty() <= uncertainty
    }

    /// Half of the median's 95% confidence interval, as a share of the median. It assumes no distribution.
    fn uncertainty(&self) -> f64 {
        self.relative_range(1.0 / (self.cycles.len() as f64).sqrt()) / 2.0
    }

    /// The range of the samples within `reach`, a share of their number, on each side of the median.
    fn relative_range(&self, reach: f64) -> f64 {
        let [low, median, high] = [0.5 - reach, 0.5, 0.5 + reach].map(|share| quantile(&self.cycles, share));
        if median > 0.0 { (high - low) / median } else { f64::INFINITY }
    }

    pub fn summarise(&self, wanted: usize, ticks_per_nanosecond: f64) -> Measurement {
        Measurement {
            latency: None,
            cycles: spread(&self.cycles).map(Cycles),
            nanoseconds: spread(&sorted(self.kept.iter().map(|sample| sample.ticks / ticks_per_nanosecond))),
            clean: self.clean,
            taken: self.taken,
            doubts: self.doubt(wanted).into_iter().collect(),
            notes: Vec::new(),
            working_set: None,
        }
    }

    fn doubt(&self, wanted: usize) -> Option<Doubt> {
        let Self { clean, taken, shared, .. } = *self;
        if clean < wanted.div_ceil(2).min(AMPLE_CLEAN) {
            let cause = if taken < wanted {
                Disturbance::OutOfTime
            } else if 2 * shared >= taken - clean {
                Disturbance::SiblingThread
            } else {
                Disturbance::UnsteadyClock
            };
            return Some(Doubt::FewCleanSamples { clean, taken, cause });
        }
        if self.uncertainty() > TOLERATED_UNCERTAINTY || self.relative_range(0.25) > TOLERATED_SCATTER {
            let [low, high] = [0.1, 0.9].map(|share| Cycles(quantile(&self.cycles, share).max(0.0)));
            return Some(Doubt::Scattered { low, high });
        }
        None
    }
}

/// Drops those that an interrupt fell in: beyond Tukey's outer fences, and over 1% from the quartiles.
fn without_outliers(samples: &[Sample]) -> Vec<Sample> {
    let cycles = sorted(samples.iter().map(Sample::cycles));
    let [low, high] = [0.25, 0.75].map(|share| quantile(&cycles, share));
    let margin = (3.0 * (high - low)).max(0.01 * high.abs());
    let is_outlier = |sample: &Sample| sample.cycles() < low - margin || sample.cycles() > high + margin;
    samples.iter().copied().filter(|sample| !is_outlier(sample)).collect()
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

fn quantile(sorted: &[f64], share: f64) -> f64 {
    sorted[((sorted.len() - 1) as f64 * share.clamp(0.0, 1.0)).round() as usize]
}

fn spread(sorted: &[f64]) -> Spread<f64> {
    let min = sorted[0];
    let max = sorted[sorted.len() - 1];
    let avg = (sorted.iter().sum::<f64>() / sorted.len() as f64).max(min).min(max);
    // A difference of two noisy times can be negative.
    Spread { min, median: quantile(sorted, 0.5), avg, max }.map(|value| value.max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: f64 = 6.0;
    const TICKS_PER_CYCLE: f64 = 0.75;

    fn reading(width: f64) -> Reading {
        Reading { ticks_per_cycle: TICKS_PER_CYCLE, ticks_per_slot: TICKS_PER_CYCLE / width }
    }

    fn clean(cycles: f64) -> Sample {
        Sample { before: reading(WIDTH), after: reading(WIDTH), ticks: cycles * TICKS_PER_CYCLE }
    }

    fn shared(cycles: f64) -> Sample {
        Sample { after: reading(3.1), ..clean(cycles) }
    }

    fn unsteady(cycles: f64) -> Sample {
        Sample { after: Reading { ticks_per_cycle: 0.77, ..reading(WIDTH) }, ..clean(cycles) }
    }

    fn summary(groups: &[(usize, Sample)]) -> Measurement {
        let taken: Vec<Sample> = groups.iter().flat_map(|&(count, sample)| vec![sample; count]).collect();
        Samples::sift(&taken, WIDTH).summarise(25, 3.0)
    }

    #[test]
    fn a_clean_minority_gives_the_figure() {
        let found =
            summary(&[(300, shared(8.0)), (200, unsteady(5.0)), (25, clean(4.0)), (2, clean(9.0)), (1, clean(-1.0))]);
        assert_eq!(found.cycles.map(|cycles| cycles.0), Spread { min: 4.0, median: 4.0, avg: 4.0, max: 4.0 });
        assert_eq!((found.nanoseconds.median, found.clean, found.taken), (1.0, 25, 528));
        assert!(found.is_trusted());
    }

    #[test]
    fn too_few_clean_samples_are_doubted_with_the_cause() {
        let few = |clean, taken, cause| [Doubt::FewCleanSamples { clean, taken, cause }];
        assert_eq!(summary(&[(99, shared(8.0))]).doubts, few(0, 99, Disturbance::SiblingThread));
        assert_eq!(summary(&[(99, unsteady(8.0)), (3, clean(4.0))]).doubts, few(3, 102, Disturbance::UnsteadyClock));
        assert_eq!(summary(&[(1, clean(4.0))]).doubts, few(1, 1, Disturbance::OutOfTime));
    }

    #[test]
    fn two_speeds_or_no_time_at_all_are_doubted() {
        let found = summary(&[(50, clean(4.0)), (50, clean(4.5))]);
        assert_eq!(found.doubts, [Doubt::Scattered { low: Cycles(4.0), high: Cycles(4.5) }]);
        assert!(!summary(&[(700, clean(4.0)), (300, clean(6.0))]).is_trusted());
        assert!(!summary(&[(50, clean(0.0))]).is_trusted());
    }

    #[test]
    fn the_fastest_rounds_are_those_with_enough_clean_samples() {
        let rounds = [(20, clean(1.13)), (20, clean(1.0)), (3, clean(0.8)), (20, shared(0.9)), (20, clean(1.04))];
        let samples = Samples::sift_fastest(&rounds.map(|(count, sample)| vec![sample; count]), WIDTH);
        assert_eq!((samples.median(), samples.clean, samples.taken), (1.0, 20, 20));
    }

    #[test]
    fn interrupted_clocks_do_not_make_the_core_look_wider() {
        let stretched = Reading { ticks_per_cycle: 2.0 * TICKS_PER_CYCLE, ..reading(WIDTH) };
        let mut taken = vec![Sample { before: stretched, after: stretched, ticks: 1.0 }; 5];
        taken.extend([clean(1.0), shared(1.0), Sample { before: reading(9.0), after: reading(9.0), ticks: 1.0 }]);
        assert_eq!(widest_burst(&taken), WIDTH);
    }

    #[test]
    fn noisy_samples_suffice_only_once_their_median_is_right() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..50 {
            let mut taken = Vec::new();
            let samples = loop {
                taken.extend((0..40).map(|_| clean(2.0 + 0.1 * (random.f64() - random.f64()))));
                let samples = Samples::sift(&taken, WIDTH);
                if samples.suffice(25) {
                    break samples.summarise(25, 1.0);
                }
            };
            assert!(samples.is_trusted() && (samples.cycles.median.0 - 2.0).abs() < 0.03, "{samples:?}");
        }
    }
}
