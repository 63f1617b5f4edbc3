//! Two predictions on one scale, so that an unrolled or vectorised loop compares with its original.

use super::{ChosenBy, Prediction};
use crate::dataflow::Work;
use crate::units::{Cycles, Level};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// They differ only if each loop's own code shows another size, or if a CPU lacks the other's level.
    pub levels: [Level; 2],
    /// Per iteration, at those levels.
    pub cycles: [Cycles; 2],
    /// `None` unless the elements of both are known.
    pub cycles_per_element: Option<[f64; 2]>,
    /// Whether the elements are known, or else an iteration does the same work in both. Two blocks compare by the run.
    pub is_fair: bool,
}

impl Comparison {
    pub fn of(pair: [&Prediction; 2]) -> Self {
        // A loop that does not show where its arrays are is taken to work on those of the other.
        let figures = [0, 1].map(|side| {
            let (own, other) = (pair[side], pair[1 - side]);
            match own.memory.at(other.placement.level) {
                Some(figure) if own.placement.chosen_by == ChosenBy::Default => figure,
                _ => own.figure(),
            }
        });
        let cycles = figures.map(|figure| figure.cycles);
        let elements = pair[0].elements().zip(pair[1].elements());
        let [a, b] = pair.map(|prediction| Work { elements: None, ..prediction.footprint.work });
        Self {
            is_fair: elements.is_some() || a == b || pair.iter().all(|prediction| prediction.is_block()),
            levels: figures.map(|figure| figure.level),
            cycles,
            cycles_per_element: elements.map(|(a, b)| [cycles[0].0 / a, cycles[1].0 / b]),
        }
    }

    /// How many times as fast the second loop is: per element if possible, and else per iteration.
    pub fn speedup(&self) -> Option<f64> {
        let [a, b] = self.cycles_per_element.unwrap_or(self.cycles.map(|cycles| cycles.0));
        (a > 0.0 && b > 0.0).then(|| a / b)
    }
}
