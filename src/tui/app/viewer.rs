//! What the event loop needs of a viewer, and how keys and the mouse become its commands.

use std::path::Path;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Dialog, Pane, Shell, Target};
use crate::diagnostic::Diagnostic;
use crate::tui::editor::Place;
use crate::tui::field::Field;
use crate::tui::keymap::{Command, KeyContext, Movement, Step};
use crate::tui::panes::Canvas;

const WHEEL_ROWS: usize = 3;

/// What a command needs of the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Set the terminal up again, and repaint.
    Redraw,
    Repaint,
    Copy(String),
    /// Run the user's editor.
    Edit(Place),
}

/// Input that is no command.
#[derive(Clone, Copy)]
pub enum Typed<'a> {
    Key(KeyEvent),
    Paste(&'a str),
}

impl Typed<'_> {
    pub fn enter_into(self, field: &mut Field) {
        match self {
            Self::Key(key) => field.press(key),
            Self::Paste(text) => field.insert(text.trim()),
        }
    }
}

/// The state behind a whole screen. None of its methods waits for another thread.
pub trait Viewer {
    /// What its background threads send.
    type Message: Send + 'static;

    fn shell(&self) -> &Shell;

    fn shell_mut(&mut self) -> &mut Shell;

    /// What has the keyboard once the dialog, if any, is closed.
    fn context_below_dialog(&self) -> KeyContext;

    fn run(&mut self, command: Command) -> Option<Effect>;

    fn type_in(&mut self, typed: Typed) -> Option<Effect>;

    /// Moves the cursor while no dialog is open. The wheel names the pane under the pointer.
    fn step(&mut self, step: Step, pointed_at: Option<Pane>);

    /// Takes a click while no dialog is open. `under` is all that was drawn at that place, the topmost last.
    fn click(&mut self, under: &[Target]) -> Option<Effect>;

    /// Brings the open picker up to date with its query and with the worker's replies.
    fn refresh_list(&mut self);

    fn file_changed(&mut self, path: &Path);

    /// An error ends the program.
    fn receive(&mut self, message: Self::Message) -> Result<(), Diagnostic>;

    /// Whether the worker has replied at least once.
    fn has_reply(&self) -> bool;

    /// Hands what has become due to the background threads. Says whether the worker got a request.
    fn start_work(&mut self) -> bool;

    fn draw(&self, canvas: &mut Canvas);

    fn key_context(&self) -> KeyContext {
        self.shell().dialog.as_ref().map_or(self.context_below_dialog(), Dialog::key_context)
    }

    fn handle_input(&mut self, input: Event) -> Option<Effect> {
        match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Paste(text) => self.type_in(Typed::Paste(&text)),
            Event::Mouse(mouse) => self.point(mouse),
            // Even if the size is back to what it was, the terminal may have cut or moved its contents.
            Event::Resize(..) => Some(Effect::Repaint),
            Event::Key(_) | Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn press(&mut self, mut key: KeyEvent) -> Option<Effect> {
        // Over a slow link, Esc and the next key arrive together, which is also how terminals spell Alt.
        if key.modifiers.contains(KeyModifiers::ALT) && matches!(key.code, KeyCode::Char(_)) {
            key.modifiers.remove(KeyModifiers::ALT);
            self.press(KeyCode::Esc.into());
        }
        self.shell_mut().notice = None;
        match self.shell().keymap.command(self.key_context(), key) {
            Some(command) => self.run(command),
            None => self.type_in(Typed::Key(key)),
        }
    }

    /// Moves the cursor of the dialog, or else of what lies below.
    fn move_cursor(&mut self, movement: Movement, pointed_at: Option<Pane>) {
        self.refresh_list();
        let step = movement.step(self.shell().page_rows());
        match &mut self.shell_mut().dialog {
            Some(dialog) => dialog.step(step),
            None => self.step(step, pointed_at),
        }
    }

    fn point(&mut self, event: MouseEvent) -> Option<Effect> {
        let under = self.shell().targets_at(Position::new(event.column, event.row));
        let (movement, times) = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => return self.press_button(&under),
            MouseEventKind::ScrollDown => (Movement::Down, WHEEL_ROWS),
            MouseEventKind::ScrollUp => (Movement::Up, WHEEL_ROWS),
            MouseEventKind::ScrollLeft => (Movement::Left, 1),
            MouseEventKind::ScrollRight => (Movement::Right, 1),
            MouseEventKind::Down(_) | MouseEventKind::Up(_) | MouseEventKind::Drag(_) | MouseEventKind::Moved => {
                return None;
            }
        };
        let pane = if let Some(&Target::Pane(pane)) = under.first() { Some(pane) } else { None };
        for _ in 0..times {
            self.move_cursor(movement, pane);
        }
        None
    }

    fn press_button(&mut self, under: &[Target]) -> Option<Effect> {
        self.shell_mut().notice = None;
        let topmost = under.last().copied();
        if let Some(Target::Key(command)) = topmost
            && self.shell().keymap.binds(self.key_context(), command)
        {
            return self.run(command);
        }
        let Some(dialog) = &mut self.shell_mut().dialog else { return self.click(under) };
        let command = dialog.click(topmost)?;
        self.run(Command::General(command))
    }
}
