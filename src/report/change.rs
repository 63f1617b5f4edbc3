//! How a figure has changed since an edit or a save.

use super::styled::{Styled, Tone};
use crate::prediction::{Comparison, Prediction, decimals_per_element};

/// `▲ +0.250 (was 0.500)`. It is per element if both loops have elements, so that unrolling is no slowdown and lost
/// vectorisation is one.
pub fn change(before: &Prediction, after: &Prediction) -> Styled {
    let mut text = change_of_cycles(before, after);
    if let Some((old, new)) = before.latency().zip(after.latency())
        && old.ticks() != new.ticks()
    {
        let tone = if new > old { Tone::Worse } else { Tone::Better };
        text = text.then(tone, format!(" latency {:+.2}", (new - old).0));
    }
    text
}

fn change_of_cycles(before: &Prediction, after: &Prediction) -> Styled {
    let comparison = Comparison::of([before, after]);
    let [level, _] = comparison.levels;
    let place = if level == after.placement.level { String::new() } else { format!(" in {level}") };
    let ([old, new], decimals) = match comparison.cycles_per_element {
        Some([old, new]) => ([old, new], decimals_per_element(old.min(new))),
        None if has_same_steps(before, after) => (comparison.cycles.map(|cycles| cycles.0), 2),
        // Either iteration may do more of the work, so neither figure is the better one.
        None => return Styled::new(Tone::Muted, format!("(was {:.2} {}{place})", comparison.cycles[0], before.unit())),
    };
    let difference = new - old;
    if difference.abs() < 0.5 / 10f64.powi(decimals as i32) {
        return Styled::new(Tone::Muted, format!("(unchanged{place})"));
    }
    let (tone, arrow) = if difference > 0.0 { (Tone::Worse, '▲') } else { (Tone::Better, '▼') };
    Styled::new(tone, format!("{arrow} {difference:+.decimals$} (was {old:.decimals$}{place})"))
}

/// Whether an iteration of each moves through its arrays alike, and neither counts elements.
fn has_same_steps(before: &Prediction, after: &Prediction) -> bool {
    let walks =
        |prediction: &Prediction| prediction.footprint.arrays.iter().map(|array| array.walk).collect::<Vec<_>>();
    before.elements() == after.elements() && walks(before) == walks(after)
}
