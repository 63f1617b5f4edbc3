//! What every viewer has around its own content: the keys, the theme, a dialog, and a notice in the footer.

use std::cell::Cell;

use ratatui::layout::{Position, Rect};

use super::{Choice, Dialog, Effect, Outcome, Pane};
use crate::report::printable;
use crate::tui::keymap::{Command, Keymap, ShellCommand};
use crate::tui::theme::ThemeChoice;

/// Terminals drop or cut longer clipboard requests. This is about 100,000 bytes in base64.
const MOST_COPIED_BYTES: usize = 74_000;
const LEAST_PAGE_ROWS: usize = 10;

/// Something that can be clicked. Drawing records what is where, so the mouse acts on what the user saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Pane(Pane),
    /// An index into the rows of the Source pane.
    Row(usize),
    /// An index into the loop's body.
    Statement(usize),
    /// An index into the rows of a view's page.
    ViewRow(usize),
    /// A byte offset in the editor's text.
    Offset(usize),
    Popup,
    /// A row of the open picker.
    Item(usize),
    /// A hint in the key bar.
    Key(Command),
}

/// In the order of drawing, so that later ones lie on top.
pub type Targets = Vec<(Rect, Target)>;

/// Text for the clipboard.
pub struct Copied {
    /// What the notice calls it, such as `line`.
    pub noun: &'static str,
    pub text: String,
}

#[derive(Default)]
pub struct Shell {
    pub keymap: Keymap,
    pub theme: ThemeChoice,
    pub dialog: Option<Dialog>,
    /// Why the last key did nothing, or what it did out of sight.
    pub notice: Option<String>,
    /// The mouse is left to the terminal, for selecting text.
    pub mouse_off: bool,
    /// Those of the last frame.
    pub targets: Targets,
    /// How many rows the Source pane, or the view, showed in the last frame.
    pub rows_shown: Cell<usize>,
}

impl Shell {
    pub fn run(&mut self, command: ShellCommand) -> Option<Effect> {
        match command {
            ShellCommand::Help => self.dialog = Some(Dialog::Help { top: Cell::new(0) }),
            ShellCommand::ToggleMouse => {
                self.mouse_off = !self.mouse_off;
                self.say(if self.mouse_off {
                    "The mouse now selects text."
                } else {
                    "The mouse now clicks and scrolls."
                });
            }
            ShellCommand::Redraw => return Some(Effect::Redraw),
            ShellCommand::Suspend => return Some(Effect::Suspend),
        }
        None
    }

    /// Shows `notice` until the next key or click.
    pub fn say(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    /// Shows the error, if that is the outcome.
    pub(super) fn report(&mut self, outcome: Outcome) -> Option<Effect> {
        outcome.unwrap_or_else(|error| {
            self.say(error);
            None
        })
    }

    pub fn page_rows(&self) -> usize {
        self.rows_shown.get().max(LEAST_PAGE_ROWS)
    }

    pub fn targets_at(&self, position: Position) -> Vec<Target> {
        self.targets.iter().filter(|(area, _)| area.contains(position)).map(|&(_, target)| target).collect()
    }

    pub(super) fn outdate_list(&mut self) {
        if let Some(Dialog::List(open)) = &mut self.dialog {
            open.outdated = true;
        }
    }

    /// What the cursor of the open picker is on.
    pub fn chosen(&self) -> Option<&Choice> {
        let Some(Dialog::List(open)) = &self.dialog else { return None };
        open.picker.chosen()
    }

    /// Closes the picker and returns its choice. A picker with no rows stays open.
    pub(super) fn take_choice(&mut self) -> Option<Choice> {
        let choice = self.chosen()?.clone();
        self.dialog = None;
        Some(choice)
    }

    pub fn previewed_theme(&self) -> Option<String> {
        let Choice::Theme(name) = self.chosen()? else { return None };
        Some(name.clone())
    }

    pub(super) fn choose_theme(&mut self, name: String) {
        self.theme.chosen = name;
        self.say("To start with this theme, set `theme:` in ~/.config/workbench/config.yml.");
    }

    pub(super) fn copy(&mut self, copied: Option<Copied>) -> Option<Effect> {
        let Some(Copied { noun, text }) = copied.filter(|copied| !copied.text.is_empty()) else {
            self.say("There is nothing to copy here.");
            return None;
        };
        if text.len() > MOST_COPIED_BYTES {
            self.say("That is too long for a terminal's clipboard.");
            return None;
        }
        self.say(format!("Sent the {noun} to the clipboard."));
        // The text may well be pasted into a terminal.
        Some(Effect::Copy(text.lines().map(|line| printable(line) + "\n").collect()))
    }
}
