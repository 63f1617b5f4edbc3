//! The comparisons, as rows for the report and the screen alike, and as JSON.

mod align;
pub mod json;
mod pair;
mod ranking;

pub use pair::side_by_side;
pub use ranking::Ranking;

use super::styled::Tone;
use crate::model::Model;
use crate::prediction::Prediction;

/// `4.00`, or `~4.00` if it rests on a guess.
fn marked_cycles(prediction: &Prediction) -> (Tone, String) {
    let (tone, mark) = if prediction.guesses() > 0 { (Tone::Warning, "~") } else { (Tone::Strong, "") };
    (tone, format!("{mark}{:.2}", prediction.analysis.cycles))
}

fn trust(model: &Model) -> (Tone, String) {
    match &model.trust {
        Some(trust) if trust.is_second_hand() => (Tone::Warning, trust.to_string()),
        Some(trust) => (Tone::Muted, trust.to_string()),
        None => (Tone::Muted, "yours".into()),
    }
}
