//! The viewer for a raw stream of bytecode. It has pages and no loop, so it has no panes, no model and no edits.

use std::path::Path;
use std::sync::mpsc::Sender;

use super::list::{commands, note, themes};
use super::{Choice, Dialog, Effect, OpenList, Pager, Pane, Shell, Target, Typed, Viewer};
use crate::diagnostic::Diagnostic;
use crate::tui::keymap::{Command, GeneralCommand, KeyContext, List, Step};
use crate::tui::panes::{self, Canvas};
use crate::tui::worker::{Listing, RequestId};

pub struct StreamViewer {
    pub shell: Shell,
    /// The names of the stream and of its opcode table.
    pub title: String,
    pub pages: Pager,
    /// What is wrong with the stream, or why its files cannot be read again.
    pub errors: Vec<Diagnostic>,
    worker: Sender<RequestId>,
    latest: RequestId,
    /// The last request that the worker has been sent.
    sent: Option<RequestId>,
}

impl StreamViewer {
    pub fn new(shell: Shell, title: String, worker: Sender<RequestId>) -> Self {
        let latest = RequestId::default();
        Self { shell, title, pages: Pager::default(), errors: Vec::new(), worker, latest, sent: None }
    }

    pub fn is_outdated(&self) -> bool {
        self.pages.is_outdated(self.latest)
    }

    fn run_general(&mut self, command: GeneralCommand) -> Option<Effect> {
        match command {
            GeneralCommand::Choose if self.shell.dialog.is_some() => return self.choose_in_list(),
            GeneralCommand::Choose => drop(self.pages.choose()),
            GeneralCommand::Back => self.shell.dialog = None,
            GeneralCommand::Copy => return self.shell.copy(self.pages.copied()),
            GeneralCommand::Reload => self.latest.advance(),
            GeneralCommand::Quit => return Some(Effect::Quit),
            // This viewer has no prompts.
            GeneralCommand::Accept | GeneralCommand::Sort => {}
        }
        None
    }

    fn choose_in_list(&mut self) -> Option<Effect> {
        self.refresh_list();
        match self.shell.take_choice()? {
            Choice::Command(command) => self.run(command),
            Choice::Theme(name) => {
                self.shell.choose_theme(name);
                None
            }
            // A note is only for reading, and no list here offers the others.
            Choice::Note(..)
            | Choice::Loop(_)
            | Choice::Site(_)
            | Choice::Name(_)
            | Choice::Cpu(..)
            | Choice::File(_)
            | Choice::Form(..)
            | Choice::Data(_)
            | Choice::Statement(_) => None,
        }
    }
}

impl Viewer for StreamViewer {
    type Message = Listing;

    fn shell(&self) -> &Shell {
        &self.shell
    }

    fn shell_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn context_below_dialog(&self) -> KeyContext {
        KeyContext::Stream
    }

    fn run(&mut self, command: Command) -> Option<Effect> {
        match command {
            Command::Move(movement) => self.move_cursor(movement, None),
            Command::General(command) => return self.run_general(command),
            Command::Shell(command) => return self.shell.run(command),
            Command::Page(command) => self.pages.run(command),
            Command::Open(list) => {
                let selected = if list == List::Themes { self.shell.theme.list() } else { 0 };
                self.shell.dialog = Some(Dialog::List(OpenList::new(list, selected)));
            }
            // These need a loop, and no key is bound to them here.
            Command::Show(_)
            | Command::Pane(_)
            | Command::Loop(_)
            | Command::Model(_)
            | Command::Text(_)
            | Command::Field(_) => {}
        }
        None
    }

    fn type_in(&mut self, typed: Typed) -> Option<Effect> {
        if let Some(Dialog::List(open)) = &mut self.shell.dialog {
            open.type_in(typed);
        }
        None
    }

    fn step(&mut self, step: Step, _: Option<Pane>) {
        self.pages.step(step);
    }

    fn click(&mut self, under: &[Target]) -> Option<Effect> {
        if self.pages.click(under) { self.run_general(GeneralCommand::Choose) } else { None }
    }

    fn refresh_list(&mut self) {
        let Some(Dialog::List(mut open)) = self.shell.dialog.take_if(|dialog| dialog.is_outdated_list()) else {
            return;
        };
        open.picker.show_matching(match open.list {
            List::Themes => themes(&self.shell),
            List::Commands => commands(&self.shell, KeyContext::Stream),
            List::Notes => self.errors.iter().chain(&self.shell.theme.error).map(|error| note(error, None)).collect(),
            List::Loops | List::Cpus | List::Files | List::Forms => Vec::new(),
        });
        open.outdated = false;
        self.shell.dialog = Some(Dialog::List(open));
    }

    fn file_changed(&mut self, _: &Path) {
        self.latest.advance();
    }

    fn receive(&mut self, listing: Listing) -> Result<(), Diagnostic> {
        if listing.request == self.latest {
            self.errors = listing.errors;
            self.pages.replace(listing.request, listing.pages);
            self.shell.outdate_list();
        }
        Ok(())
    }

    fn has_reply(&self) -> bool {
        !self.pages.all.is_empty()
    }

    fn start_work(&mut self) -> bool {
        self.sent.replace(self.latest) != Some(self.latest) && self.worker.send(self.latest).is_ok()
    }

    fn draw(&self, canvas: &mut Canvas) {
        panes::draw_stream(canvas, self);
    }
}
