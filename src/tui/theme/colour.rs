//! How many colours the terminal has, and the nearest that it can show.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Depth {
    #[serde(rename = "none")]
    Monochrome,
    #[serde(rename = "16")]
    Ansi,
    #[serde(rename = "256")]
    Indexed,
    #[serde(rename = "all")]
    Rgb,
}

impl Depth {
    /// `variable` reads the environment, and gives an empty string for what is unset.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let colourless = term == "dumb" || term.ends_with("-m") || term.ends_with("-mono");
        // SSH forwards TERM but not COLORTERM, so these terminals must be known by name.
        let true_colour = ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];
        let is_dec_terminal = term.starts_with("vt") && !term.starts_with("vte");
        if !variable("NO_COLOR").is_empty() || colourless || is_dec_terminal {
            Self::Monochrome
        } else if term == "linux" || term.ends_with("-16color") {
            Self::Ansi
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || true_colour.iter().any(|name| term.contains(name))
        {
            Self::Rgb
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Ansi
        }
    }
}

/// Looks among xterm's colour cube and grey ramp; the first 16 colours are the user's to redefine.
pub fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    // Colours 16 to 231 are a cube with six levels of red, green and blue. The 24 after them are greys.
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = |index: u8| match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
    };
    let distance =
        |&index: &u8| -> u32 { channels(index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum() };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_xterm_colours_map_to_themselves() {
        assert_eq!([[255, 0, 0], [95, 135, 175], [128, 128, 128]].map(nearest_indexed), [196, 67, 244]);
    }
}
