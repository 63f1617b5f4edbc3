//! The screen's state. It changes only in answer to keys and to the worker's replies, and its only I/O is saving.
//!
//! There are two viewers: [`App`] for loops, and [`StreamViewer`] for a raw stream of bytecode. `App` is made of parts,
//! each of which owns its state and is handed the other parts that it needs:
//!
//! | Part | What it holds |
//! |---|---|
//! | [`Shell`] | What both viewers have: the keymap, the theme, the open dialog and the notice. |
//! | [`LiveAnalysis`] | What the worker has been asked for, and what it has answered. |
//! | [`PaneState`] | The cursor, the focus and the scroll positions of the four panes. |
//! | [`Documents`] | The model files that are being edited, and their way back to the disk. |
//! | [`Mode`] | What has the keyboard unless a dialog is open, with the state that lasts as long. |
//!
//! `commands.rs` routes each command to its part.

mod calibrating;
mod choices;
mod commands;
mod copy;
mod data;
mod dialog;
mod documents;
mod error;
mod external;
mod list;
mod live;
mod measuring;
mod overview;
mod pane_state;
mod query;
mod quick_edit;
mod rewriting;
mod saving;
mod shell;
mod stream;
mod text_editor;
mod trying;
mod view;
mod viewer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use self::calibrating::Calibrated;
pub use self::dialog::{Dialog, Prompt, Question};
pub use self::documents::Documents;
use self::error::CommandError;
pub use self::list::{Choice, OpenList};
use self::live::Arrival;
pub use self::live::{LiveAnalysis, OpenFile};
pub use self::measuring::Measurements;
use self::measuring::{Measured, Sweep};
pub use self::pane_state::{Pane, PaneState};
pub use self::quick_edit::{Figure, QuickEdit};
pub use self::rewriting::Rewrites;
pub use self::shell::{Shell, Target, Targets};
pub use self::stream::StreamViewer;
pub use self::text_editor::TextEditor;
use self::trying::Tried;
pub use self::view::{OpenView, Pager};
pub use self::viewer::{Effect, Typed, Viewer};
use super::Event;
use super::editor::Journal;
use super::jobs::Jobs;
use super::keymap::{Command, KeyContext, List, Step};
use super::panes::{self, Canvas};
use super::worker::{Analysed, FileId, Reply, RequestId};
use crate::diagnostic::Diagnostic;
use crate::units::Port;

/// How many columns one step to the side scrolls text by.
const SIDEWAYS_STEP: isize = 8;

/// What has the keyboard unless a dialog is open.
#[derive(Default)]
pub enum Mode {
    #[default]
    Panes,
    /// The Ports pane, with a cursor on the port to toggle.
    Ports(Port),
    /// Two fields at the top of the Model pane.
    QuickEdit(Box<QuickEdit>),
    /// The Model pane, as an editor of the model's text.
    Text(Box<TextEditor>),
    /// A full-screen view, in place of the panes.
    View(OpenView),
}

/// What other threads tell an [`App`].
pub enum Message {
    Reply(RequestId, Reply),
    /// The headers and included files that a kernel was made from.
    Uses(FileId, Vec<PathBuf>),
    JobDone(JobResult),
    /// The advice that takes a compiler or a long search is ready.
    LateAdvice,
}

pub enum JobResult {
    Measured(Box<Measured>),
    Tried(Arc<Tried>),
    Calibrated(Box<Calibrated>),
}

pub struct App {
    pub shell: Shell,
    pub live: LiveAnalysis,
    pub panes: PaneState,
    pub documents: Documents,
    pub measurements: Measurements,
    /// The sizes that are being measured for the Memory view.
    sweep: Option<Sweep>,
    pub jobs: Jobs<JobResult>,
    mode: Mode,
}

impl App {
    pub fn new(shell: Shell, live: LiveAnalysis, journal: Option<Journal>, events: Sender<Event<Message>>) -> Self {
        Self {
            shell,
            live,
            panes: PaneState::default(),
            documents: Documents::new(journal),
            measurements: Measurements::default(),
            sweep: None,
            jobs: Jobs::new(move |result| drop(events.send(Event::Message(Message::JobDone(result))))),
            mode: Mode::Panes,
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    fn set_mode(&mut self, mode: Mode) {
        self.live.hold_baseline(matches!(mode, Mode::Text(_)));
        self.mode = mode;
    }

    pub fn view(&self) -> Option<&OpenView> {
        if let Mode::View(open) = &self.mode { Some(open) } else { None }
    }

    /// The Model pane has the keyboard, for a value or for its text.
    pub fn is_editing(&self) -> bool {
        matches!(self.mode, Mode::QuickEdit(_) | Mode::Text(_))
    }

    /// The figures are of an earlier version of a file, or of an earlier value of the quick edit.
    pub fn is_stale(&self) -> bool {
        self.live.is_stale() || matches!(&self.mode, Mode::QuickEdit(edit) if edit.error.is_some())
    }

    pub fn rewrites(&self) -> Rewrites<'_> {
        Rewrites { live: &self.live, view: self.view() }
    }

    fn receive_reply(&mut self, id: RequestId, reply: Reply) {
        self.shell.outdate_list();
        match reply {
            Reply::Analysed(analysed) => self.show(*analysed),
            Reply::Forms(forms) => self.live.forms = Some(forms),
            Reply::Summaries(summaries) => self.live.summaries = summaries,
            Reply::Functions(names) => self.live.function_names = Some(names),
            Reply::Catalogue(catalogue) => self.live.catalogue = Some(catalogue),
            Reply::Pages(pages) => {
                if let Mode::View(open) = &mut self.mode {
                    open.pages.replace(id, pages);
                }
            }
        }
    }

    fn show(&mut self, analysed: Analysed) {
        let had_names = !self.live.nearest_names().is_empty();
        let arrival = self.live.accept(analysed);
        if !had_names && !self.live.nearest_names().is_empty() && self.live.snapshot().is_none() {
            self.shell.dialog.get_or_insert(Dialog::List(OpenList::new(List::Loops, 0)));
        }
        if let (Arrival::OtherLoop, Mode::View(open)) = (&arrival, &mut self.mode) {
            open.pages.scroll_to_start();
        }
        self.panes.follow(&arrival, self.live.snapshot());
        self.documents.follow_disk(&self.live);
        if self.shell.dialog.is_none()
            && !matches!(self.mode, Mode::QuickEdit(_))
            && let Some(question) = self.documents.offer_recovery(&self.live)
        {
            self.shell.dialog = Some(Dialog::Question(question));
        }
    }

    fn finish_job(&mut self, result: JobResult) {
        self.jobs.finish();
        match result {
            JobResult::Measured(measured) => self.finish_measuring(*measured),
            JobResult::Tried(tried) => self.finish_trying(tried),
            JobResult::Calibrated(calibrated) => {
                match calibrated.adopt(&mut self.documents, &mut self.live, &mut self.panes) {
                    Ok(summary) => self.shell.say(summary),
                    Err(error) => self.shell.say(error),
                }
            }
        }
    }
}

impl Viewer for App {
    type Message = Message;

    fn shell(&self) -> &Shell {
        &self.shell
    }

    fn shell_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn context_below_dialog(&self) -> KeyContext {
        match self.mode {
            Mode::Panes => KeyContext::Panes,
            Mode::Ports(_) => KeyContext::Ports,
            Mode::QuickEdit(_) => KeyContext::QuickEdit,
            Mode::Text(_) => KeyContext::Text,
            Mode::View(_) => KeyContext::View,
        }
    }

    fn run(&mut self, command: Command) -> Option<Effect> {
        let outcome = self.route(command);
        self.shell.report(outcome)
    }

    fn type_in(&mut self, typed: Typed) -> Option<Effect> {
        let outcome = self.route_typing(typed);
        self.shell.report(outcome)
    }

    fn step(&mut self, step: Step, pointed_at: Option<Pane>) {
        self.route_step(step, pointed_at);
    }

    fn click(&mut self, under: &[Target]) -> Option<Effect> {
        self.route_click(under)
    }

    fn refresh_list(&mut self) {
        if let Some(Dialog::List(mut open)) = self.shell.dialog.take_if(|dialog| dialog.is_outdated_list()) {
            choices::fill(&mut open, self);
            self.shell.dialog = Some(Dialog::List(open));
        }
    }

    fn file_changed(&mut self, path: &Path) {
        self.live.file_changed(path);
    }

    fn receive(&mut self, message: Message) -> Result<(), Diagnostic> {
        match message {
            Message::Reply(id, reply) => {
                self.live.check_first_reply(&reply)?;
                // A reply to an earlier request would undo what the user has done since.
                if id == self.live.request_id() {
                    self.receive_reply(id, reply);
                }
            }
            Message::Uses(file, paths) => self.live.note_uses(file, paths),
            Message::JobDone(result) => self.finish_job(result),
            Message::LateAdvice => self.live.ask_again(),
        }
        Ok(())
    }

    fn has_reply(&self) -> bool {
        self.live.has_reply()
    }

    fn start_work(&mut self) -> bool {
        self.jobs.start_next();
        let list = if let Some(Dialog::List(open)) = &self.shell.dialog { Some(open.list) } else { None };
        let view = self.view().map(|open| open.view);
        self.live.send_request(list, view, &self.measurements)
    }

    fn draw(&self, canvas: &mut Canvas) {
        panes::draw_app(canvas, self);
    }
}

/// The index that is `step` after `index` among `count`, going round the ends.
fn cycle(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}

/// What came of a command: perhaps a job for the terminal, or why nothing was done.
type Outcome = Result<Option<Effect>, CommandError>;
