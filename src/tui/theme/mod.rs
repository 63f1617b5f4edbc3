//! What each role looks like: a table in `themes/`, mapped to the colours and characters that the terminal has.

mod ascii;
mod colour;
mod file;
mod library;
mod live;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

pub use self::colour::Depth;
pub use self::live::{Appearance, ThemeChoice};
use crate::report::printable;
use crate::report::styled::{Heat, Styled, Tone};

macro_rules! roles {
    ($($role:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role { $($role,)* }
        const ROLE_NAMES: &[&str] = &[$($name,)*];
    };
}

roles! {
    Text "text", Muted "muted", Strong "strong", Border "border", FocusedBorder "border.focused", Title "title",
    FocusedTitle "title.focused", Cursor "cursor", Popup "popup", Key "key", Headline "headline",
    StaleHeadline "headline.stale", Better "better", Worse "worse", Warning "warning", Error "error", Limit "limit",
    Bar "bar", Chain "chain", Match "match", Field "field", SelectedField "field.selected",
    Heat1 "heat.1", Heat2 "heat.2", Heat3 "heat.3", Heat4 "heat.4",
    Mnemonic "syntax.mnemonic", Register "syntax.register", Number "syntax.number", Label "syntax.label",
    Directive "syntax.directive", String "syntax.string", Comment "syntax.comment", YamlKey "syntax.key",
    Punctuation "syntax.punctuation",
}

impl From<Tone> for Role {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Muted => Self::Muted,
            Tone::Strong => Self::Strong,
            Tone::Better => Self::Better,
            Tone::Worse => Self::Worse,
            Tone::Warning => Self::Warning,
            Tone::Error => Self::Error,
            Tone::Faint => Self::Border,
            Tone::Limit => Self::Limit,
            Tone::Bar => Self::Bar,
            Tone::Mnemonic => Self::Mnemonic,
            Tone::Number => Self::Number,
            Tone::Label => Self::Label,
            Tone::String => Self::String,
            Tone::Comment => Self::Comment,
            Tone::Heat(Heat::Low) => Self::Heat1,
            Tone::Heat(Heat::Middle) => Self::Heat2,
            Tone::Heat(Heat::High) => Self::Heat3,
            Tone::Heat(Heat::Limiting) => Self::Heat4,
        }
    }
}

pub struct Theme {
    /// Indexed by `Role`.
    styles: Vec<Style>,
    ascii: bool,
}

impl Theme {
    /// The default theme in full colour.
    #[cfg(test)]
    pub fn dark() -> Self {
        library::Library::default().load(library::DEFAULT, Depth::Rgb, &mut Vec::new()).unwrap()
    }

    pub fn style(&self, role: Role) -> Style {
        match role {
            // The screen is filled with this style, so text on top must not paint over a cursor or a popup.
            Role::Text => Style::new(),
            _ => self.styles[role as usize],
        }
    }

    pub fn background(&self) -> Style {
        self.styles[Role::Text as usize]
    }

    /// All text reaches the screen through here, which keeps the user's files from driving the terminal.
    pub fn span(&self, role: Role, text: impl AsRef<str>) -> Span<'static> {
        Span::styled(printable(text.as_ref()).into_owned(), self.style(role))
    }

    pub fn line(&self, text: &Styled) -> Line<'static> {
        text.0.iter().map(|(tone, piece)| self.span(Role::from(*tone), piece)).collect()
    }

    /// The last step of drawing. It works on the whole frame, so no pane or view need know of ASCII mode.
    pub fn finish(&self, frame: &mut Buffer) {
        // Reversed, dim text would be a grey patch on the cursor's row.
        let reversed = frame.content.iter_mut().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        for cell in reversed {
            cell.modifier.remove(Modifier::DIM);
        }
        if self.ascii {
            ascii::transliterate(frame);
        }
    }
}
