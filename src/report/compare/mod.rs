//! The comparisons, as rows for the report and the screen alike, and as JSON.

mod align;
pub mod json;
mod pair;
mod ranking;

pub use pair::{builds, side_by_side};
pub use ranking::Ranking;

use super::styled::Tone;
use crate::model::{LevelTrust, Model};
use crate::prediction::Prediction;
use crate::units::Level;

/// The tone of a figure, and the `~` that stands before it if it rests on a guess.
fn marking(prediction: &Prediction) -> (Tone, &'static str) {
    if prediction.guesses() > 0 { (Tone::Warning, "~") } else { (Tone::Strong, "") }
}

/// Beyond L1 it is the trust of the level's figures, since that of the core says nothing of them.
fn trust_at_level(model: &Model, prediction: &Prediction) -> (Tone, String) {
    let level = prediction.placement.level;
    match &model.core.memory_levels {
        Some(levels) if level > Level::L1 => match levels.trust_of(level) {
            LevelTrust::Measured => (Tone::Muted, "measured".into()),
            LevelTrust::Published => (Tone::Muted, "published".into()),
            LevelTrust::Estimated => (Tone::Warning, "estimated".into()),
        },
        _ => trust(model),
    }
}

fn trust(model: &Model) -> (Tone, String) {
    match &model.trust {
        Some(trust) if trust.is_second_hand() => (Tone::Warning, trust.to_string()),
        Some(trust) => (Tone::Muted, trust.to_string()),
        None => (Tone::Muted, "yours".into()),
    }
}
