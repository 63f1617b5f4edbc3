//! The format of a theme file, and the styles that a chain of them gives.

use std::iter;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::colour::nearest_indexed;
use super::{Depth, ROLE_NAMES, Role};
use crate::diagnostic::Diagnostic;
use crate::input::{Entries, SettingsFile};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFile {
    pub extends: Option<String>,
    pub description: String,
    /// The greatest colour depth that the theme uses, whatever the terminal has.
    colours: Option<Depth>,
    palette: Entries<Paint>,
    roles: Entries<Look>,
    #[serde(skip)]
    pub source: SettingsFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a colour such as {rgb: \"#74b2f5\", ansi: 12}")]
struct Paint {
    rgb: Option<String>,
    xterm: Option<u8>,
    ansi: Option<u8>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a look such as {fg: blue, style: [bold]}")]
struct Look {
    fg: Option<String>,
    bg: Option<String>,
    style: Vec<Emphasis>,
    plain: Vec<Emphasis>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Emphasis {
    Bold,
    Dim,
    Italic,
    Underlined,
    Reversed,
}

impl Emphasis {
    fn modifier(&self) -> Modifier {
        match self {
            Self::Bold => Modifier::BOLD,
            Self::Dim => Modifier::DIM,
            Self::Italic => Modifier::ITALIC,
            Self::Underlined => Modifier::UNDERLINED,
            Self::Reversed => Modifier::REVERSED,
        }
    }
}

impl Paint {
    fn channels(&self) -> Option<[u8; 3]> {
        let Ok(Color::Rgb(red, green, blue)) = self.rgb.as_ref()?.parse() else { return None };
        Some([red, green, blue])
    }

    /// `None` if the terminal cannot show it.
    fn at(&self, depth: Depth) -> Option<Color> {
        let index = match (depth, self.channels()) {
            (Depth::Rgb, Some([red, green, blue])) => return Some(Color::Rgb(red, green, blue)),
            (Depth::Rgb | Depth::Indexed, rgb) => self.xterm.or(rgb.map(nearest_indexed)).or(self.ansi),
            (Depth::Ansi, _) => self.ansi,
            (Depth::Monochrome, _) => None,
        };
        index.map(Color::Indexed)
    }
}

/// A role's name, then those that it falls back on: `border.focused`, `border`.
fn fallbacks(role: &str) -> impl Iterator<Item = &str> {
    iter::successors(Some(role), |name| Some(name.rsplit_once('.')?.0))
}

impl ThemeFile {
    pub fn parse(source: SettingsFile) -> Result<Self, Diagnostic> {
        let file: Self = source.parse()?;
        for (name, paint) in &file.palette.0 {
            let fail = |key, message| Err(source.error_at(&["palette", name, key], message));
            if let Some(rgb) = &paint.rgb
                && paint.channels().is_none()
            {
                return fail("rgb", format!("`{rgb}` is no colour of the form \"#rrggbb\""));
            } else if let Some(ansi @ 16..) = paint.ansi {
                return fail("ansi", format!("`ansi` goes from 0 to 15, not to {ansi}"));
            } else if paint.at(Depth::Rgb).is_none() && name != "background" && name != "foreground" {
                let message = format!("`{name}` has no colour; YAML needs quotes round \"#rrggbb\"");
                return Err(source.error_at(&["palette", name], message));
            }
        }
        if let Some((name, _)) = file.roles.0.iter().find(|(name, _)| !ROLE_NAMES.contains(&name.as_str())) {
            let message = format!("unknown role `{name}`; there are {}", ROLE_NAMES.join(", "));
            return Err(source.error_at(&["roles", name], message));
        }
        Ok(Self { source, ..file })
    }
}

/// One style for each `Role`. In `chain`, a file comes before the one that it extends.
pub fn styles(chain: &[ThemeFile], terminal: Depth) -> Result<Vec<Style>, Diagnostic> {
    let depth = chain.iter().find_map(|file| file.colours).map_or(terminal, |most| most.min(terminal));
    let mut styles = Vec::new();
    for role in ROLE_NAMES {
        styles.push(style_of(role, chain, depth)?);
    }
    let cursor = &mut styles[Role::Cursor as usize];
    if cursor.add_modifier.contains(Modifier::REVERSED) {
        // Reversed, each colour of the row would become a patch of background.
        *cursor = Style::new().fg(Color::Reset).patch(*cursor);
    }
    Ok(styles)
}

fn style_of(role: &str, chain: &[ThemeFile], depth: Depth) -> Result<Style, Diagnostic> {
    for name in fallbacks(role) {
        for file in chain {
            let Some(look) = file.roles.get(name) else { continue };
            let look_up = |key, colour: &Option<String>| {
                let Some(colour) = colour else { return Ok(RoleColour::Unset) };
                let Some(paint) = chain.iter().find_map(|file| file.palette.get(colour)) else {
                    return Err(file.source.error_at(&["roles", name, key], format!("the palette lacks `{colour}`")));
                };
                Ok(paint.at(depth).map_or(RoleColour::Unavailable, RoleColour::Shown))
            };
            return Ok(look.style(look_up("fg", &look.fg)?, look_up("bg", &look.bg)?, name == "text"));
        }
    }
    Err(Diagnostic::error(format!("the theme lacks the role `{role}`")))
}

/// A role's foreground or background on this terminal.
#[derive(Clone, Copy, PartialEq)]
enum RoleColour {
    Unset,
    /// The theme names a colour that the terminal cannot show.
    Unavailable,
    Shown(Color),
}

impl RoleColour {
    fn shown(self) -> Option<Color> {
        match self {
            Self::Shown(colour) => Some(colour),
            Self::Unset | Self::Unavailable => None,
        }
    }
}

impl Look {
    /// With `either_alone`, one colour is used even if the terminal cannot show the other.
    fn style(&self, fg: RoleColour, bg: RoleColour, either_alone: bool) -> Style {
        let modifiers = |emphases: &[Emphasis]| emphases.iter().map(Emphasis::modifier).collect::<Modifier>();
        // A foreground that was chosen for a background is unreadable without it, and the other way round.
        if !either_alone && (fg == RoleColour::Unavailable || bg == RoleColour::Unavailable) {
            return Style::new().add_modifier(modifiers(&self.style) | modifiers(&self.plain));
        }
        let mut style = Style { fg: fg.shown(), bg: bg.shown(), ..Style::new() };
        if bg != RoleColour::Unset {
            // Text with a background of its own keeps it on the row of a reversed cursor.
            style = style.remove_modifier(Modifier::REVERSED);
        }
        style.add_modifier(modifiers(&self.style))
    }
}
