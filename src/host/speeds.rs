//! How long to watch a loop whose speed differs from one child to the next.
//!
//! Predictors slow a loop in spells of milliseconds: on Zen 3, a loop of one cycle runs at 1.00, 1.04, 1.13 or 1.25.
//! Nothing makes a loop faster than it can be, so its own speed is the best that comes up repeatedly.

use super::statistics::SAME_SPEED;
use super::{Doubt, Note};

/// With more cycles than this between back edges, the front end catches up after a predictor's bubble.
const TIGHT_CYCLES: f64 = 1.9;
/// The predictor limits a loop to one trip a cycle, so one that reaches this has no bubbles.
const BUBBLE_FREE_CYCLES: f64 = 1.02;
/// How many rounds to watch a loop that is tight or has shown several speeds, and one that is both.
const PATIENCE: usize = 40;
const GREAT_PATIENCE: usize = 400;
/// How many rounds must reach the best speed, once others have not.
const WITNESSES: usize = 3;

/// The cycles per trip in each round so far.
#[derive(Default)]
pub struct Speeds(pub Vec<f64>);

impl Speeds {
    pub fn differ(&self) -> bool {
        self.drift() > SAME_SPEED
    }

    /// Whether further rounds may still find a better speed.
    pub fn may_improve(&self) -> bool {
        let patience = if self.differ() && (self.may_have_bubbles() || !self.is_confirmed()) {
            GREAT_PATIENCE
        } else if self.differ() || self.may_have_bubbles() {
            PATIENCE
        } else {
            0
        };
        self.0.len() < patience
    }

    pub fn note(&self) -> Option<Note> {
        if self.differ() { Some(Note::SlowerAtTimes(self.drift())) } else { None }
    }

    pub fn doubt(&self) -> Option<Doubt> {
        if self.differ() && !self.is_confirmed() { Some(Doubt::UnsteadySpeed) } else { None }
    }

    fn may_have_bubbles(&self) -> bool {
        (BUBBLE_FREE_CYCLES..TIGHT_CYCLES).contains(&self.fastest())
    }

    /// Whether enough rounds have reached the best speed for it to be no accident.
    fn is_confirmed(&self) -> bool {
        let needed = match self.fastest() {
            ..BUBBLE_FREE_CYCLES => 1,
            // Bubbles come in many sizes, so a rare best is likely to have some too.
            ..TIGHT_CYCLES => WITNESSES.max(self.0.len() / 8),
            _ => WITNESSES,
        };
        let bound = self.fastest() * (1.0 + SAME_SPEED);
        self.0.iter().filter(|&&cycles| cycles <= bound).count() >= needed
    }

    fn fastest(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    /// The share by which the slowest round took longer than the fastest.
    fn drift(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max) / self.fastest() - 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_that_is_tight_or_changes_speed_is_watched_longer() {
        let may_improve = |speeds: &[f64], times| Speeds(speeds.repeat(times)).may_improve();
        assert!(!may_improve(&[], 1) && !may_improve(&[3.0, 3.02], 1) && !may_improve(&[1.0], 1));
        assert!(may_improve(&[1.33], 10) && !may_improve(&[1.33], PATIENCE));
        assert!(may_improve(&[3.0, 3.3], 10) && !may_improve(&[3.0, 3.3], PATIENCE));
        assert!(may_improve(&[1.13, 1.04], PATIENCE) && !may_improve(&[1.13, 1.04], GREAT_PATIENCE));
    }

    #[test]
    fn slower_rounds_are_mentioned_and_a_lone_fast_one_is_doubted() {
        let (lone, repeated) = (Speeds(vec![2.5, 2.0, 2.5]), Speeds(vec![2.0, 2.5, 2.01, 2.0]));
        assert!(lone.doubt().is_some() && repeated.doubt().is_none());
        let after_bubbles = |best| Speeds([vec![1.5; 50], vec![best; 4]].concat());
        assert!(after_bubbles(1.15).doubt().is_some() && after_bubbles(1.0).doubt().is_none());
        assert_eq!(repeated.note(), Some(Note::SlowerAtTimes(0.25)));
        assert_eq!(Speeds(vec![1.33, 1.34]).note(), None);
    }
}
