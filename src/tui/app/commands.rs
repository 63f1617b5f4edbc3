//! Routes each command, keystroke and click to the part that it is for, and changes the mode.

use crossterm::event::{KeyCode, KeyModifiers};

use super::external::kernel_place;
use super::saving::{AfterSave, Overwrite, Progress};
use super::{
    App, Choice, CommandError, Dialog, Effect, Figure, JobResult, Mode, OpenList, OpenView, Outcome, Pager, Pane,
    Prompt, Question, QuickEdit, Target, TextEditor, Typed, Viewer, calibrating, choices, copy, cycle, data,
};
use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::model::{Edit, Model};
use crate::tui::editor::{Direction, Motion};
use crate::tui::keymap::{Command, GeneralCommand, List, LoopCommand, ModelCommand, PaneCommand, Step, TextCommand};
use crate::tui::views::View;
use crate::units::{Cycles, Port};

/// Whether `command` acts on the panes, and so brings them back from under a view.
fn needs_panes(command: Command) -> bool {
    use ModelCommand::{EditLatency, EditModel, EditPorts, PickPorts};
    use PaneCommand::{NextInChain, ToggleFolding, ToggleListing, Zoom};
    matches!(
        command,
        Command::Open(List::Forms)
            | Command::Loop(LoopCommand::Query)
            | Command::Model(EditModel | PickPorts | EditLatency | EditPorts)
            | Command::Pane(NextInChain | ToggleListing | ToggleFolding | Zoom)
    )
}

impl App {
    pub(super) fn route(&mut self, command: Command) -> Outcome {
        if self.view().is_some() && needs_panes(command) {
            self.set_mode(Mode::Panes);
        }
        match command {
            Command::Move(movement) => self.move_cursor(movement, None),
            Command::General(command) => return self.run_general(command),
            Command::Shell(command) => return Ok(self.shell.run(command)),
            Command::Open(list) => self.open_list(list),
            Command::Show(view) => self.toggle_view(view),
            Command::Pane(command) => self.panes.run(command, self.live.snapshot())?,
            Command::Loop(command) => return self.run_on_loop(command),
            Command::Model(command) => return self.run_on_model(command),
            Command::Page(command) => {
                if let Mode::View(open) = &mut self.mode {
                    open.pages.run(command);
                }
            }
            Command::Text(command) => {
                let Mode::Text(editor) = &self.mode else { return Ok(None) };
                // Ctrl-C is also the way out that everyone tries.
                if command == TextCommand::CopySelection && !editor.has_selection(&self.documents) {
                    return self.quit();
                }
                return editor.run(command, &mut self.documents, &mut self.live, &mut self.shell);
            }
            Command::Field(command) => {
                if let Mode::QuickEdit(edit) = &mut self.mode
                    && edit.run(command, &mut self.documents, &mut self.live)
                {
                    self.set_mode(Mode::Panes);
                }
            }
        }
        Ok(None)
    }

    pub(super) fn route_step(&mut self, step: Step, pointed_at: Option<Pane>) {
        match (&mut self.mode, step) {
            (Mode::Panes, _) => self.panes.step(step, pointed_at.unwrap_or(self.panes.focus)),
            (Mode::Ports(_), Step::Rows(_)) => self.panes.step(step, self.panes.focus),
            (Mode::Ports(port), Step::Sideways(direction)) => {
                let count = self.live.snapshot().map_or(0, |snapshot| snapshot.model.ports.len());
                *port = Port(cycle(port.index(), direction, count.max(1)) as u8);
            }
            (Mode::View(open), _) => {
                if let Step::Sideways(direction) = step
                    && let Some(variant) = open.stepped_variant(self.live.variant(), direction)
                {
                    self.live.set_variant(variant);
                } else {
                    open.pages.step(step);
                }
            }
            // Only the wheel comes here, since the editor takes the arrows as typing.
            (Mode::Text(editor), Step::Rows(rows)) => {
                self.documents[editor.document].buffer.go(Motion::Lines(rows), false);
            }
            (Mode::Text(_), Step::Sideways(_)) | (Mode::QuickEdit(_), _) => {}
        }
    }

    pub(super) fn route_click(&mut self, under: &[Target]) -> Option<Effect> {
        match &mut self.mode {
            Mode::Panes => self.panes.click(under),
            Mode::View(open) => {
                if open.pages.click(under) {
                    return self.run(Command::General(GeneralCommand::Choose));
                }
            }
            Mode::Text(editor) => {
                if let Some(&Target::Offset(offset)) = under.last() {
                    self.documents[editor.document].buffer.place(offset);
                }
            }
            Mode::Ports(_) | Mode::QuickEdit(_) => {}
        }
        None
    }

    pub(super) fn route_typing(&mut self, typed: Typed) -> Outcome {
        match (&mut self.shell.dialog, &mut self.mode) {
            (Some(Dialog::List(open)), _) => open.type_in(typed),
            (Some(Dialog::Question(question)), _) => {
                if let Typed::Key(key) = typed
                    && let KeyCode::Char(letter) = key.code
                    && !key.modifiers.contains(KeyModifiers::CONTROL)
                    && let Some(answer) = question.answer_for(letter)
                {
                    self.shell.dialog = None;
                    let progress = self.documents.answer(answer, &mut self.live, &mut self.shell)?;
                    return self.continue_save(progress);
                }
            }
            (Some(Dialog::Prompt(prompt, field)), mode) => {
                typed.enter_into(field);
                // Searches run as they are typed.
                match prompt {
                    Prompt::Query => self.panes.set_query(field.text.clone(), self.live.snapshot()),
                    Prompt::Find { from, missed } => {
                        self.documents.search.clone_from(&field.text);
                        if let Mode::Text(editor) = mode {
                            *missed = editor.find(*from, Direction::Forwards, &mut self.documents).is_err();
                        }
                    }
                    Prompt::OverlayName(..) | Prompt::KernelName(_) | Prompt::Data | Prompt::Elements => {}
                }
            }
            (None, Mode::Text(editor)) => editor.type_in(typed, &mut self.documents, &mut self.live),
            (None, Mode::QuickEdit(edit)) => edit.type_in(typed, &mut self.documents, &mut self.live),
            (Some(Dialog::Help { .. }), _) | (None, Mode::Panes | Mode::Ports(_) | Mode::View(_)) => {}
        }
        Ok(None)
    }

    fn run_general(&mut self, command: GeneralCommand) -> Outcome {
        match command {
            GeneralCommand::Choose => return self.choose(),
            GeneralCommand::Accept => return self.accept_prompt(),
            GeneralCommand::Back => self.back(),
            GeneralCommand::Sort => {
                if let Some(Dialog::List(open)) = &mut self.shell.dialog {
                    open.sort();
                }
            }
            GeneralCommand::Copy => return Ok(self.shell.copy(copy::focused(self))),
            GeneralCommand::Reload => self.live.reload(),
            GeneralCommand::Quit => return self.quit(),
        }
        Ok(None)
    }

    fn run_on_loop(&mut self, command: LoopCommand) -> Outcome {
        match command {
            LoopCommand::NextLoop => self.live.step_loop(1)?,
            LoopCommand::PreviousLoop => self.live.step_loop(-1)?,
            LoopCommand::Query => {
                let text = self.panes.query.as_ref().map(|query| query.text.clone());
                self.shell.dialog = Some(Dialog::prompt(Prompt::Query, text.unwrap_or_default()));
            }
            LoopCommand::WriteRewrite => self.shell.dialog = Some(self.rewrites().ask_for_name()?),
            LoopCommand::ToggleSyntax => self.live.toggle_syntax()?,
            LoopCommand::NextLevel => self.live.next_level()?,
            LoopCommand::SetSize => self.shell.dialog = Some(data::ask_for_size(&self.live)),
            LoopCommand::SetElements => self.shell.dialog = Some(data::ask_for_elements(&self.live)),
            LoopCommand::Measure if self.shows_advice() => self.try_advice()?,
            LoopCommand::Measure => self.measure()?,
            LoopCommand::CopyReport => return Ok(self.shell.copy(copy::report(self))),
        }
        Ok(None)
    }

    fn run_on_model(&mut self, command: ModelCommand) -> Outcome {
        let open_document = if let Mode::Text(editor) = &self.mode { Some(editor.document) } else { None };
        match command {
            ModelCommand::EditLatency => self.begin_quick_edit(Figure::Latency)?,
            ModelCommand::EditPorts => self.begin_quick_edit(Figure::Ports)?,
            ModelCommand::Slower => self.edit_form(|model, form| Ok(model.latency_step(form, Cycles::ONE)))?,
            ModelCommand::Faster => self.edit_form(|model, form| Ok(model.latency_step(form, Cycles(-1.0))))?,
            ModelCommand::Calibrate => {
                let instruction = self.panes.instruction(self.live.snapshot())?;
                let work = calibrating::prepare(&instruction, self.live.edited_model()?)?;
                let title = format!("calibrating {}", instruction.mnemonic);
                self.jobs.add(title, || JobResult::Calibrated(Box::new(work())));
            }
            ModelCommand::PickPorts => self.begin_toggling_ports()?,
            ModelCommand::TogglePort => {
                if let Mode::Ports(port) = self.mode {
                    self.edit_form(|model, form| model.port_toggle(form, port))?;
                }
            }
            ModelCommand::EditModel => self.open_text_editor()?,
            ModelCommand::OpenExternally => return self.open_externally(),
            ModelCommand::Save => return self.save(),
            ModelCommand::Undo => self.documents.undo(open_document, &mut self.live)?,
            ModelCommand::Redo => self.documents.redo(open_document, &mut self.live)?,
            ModelCommand::DropEdits => self.documents.drop_edits(&mut self.live)?,
        }
        Ok(None)
    }

    // Dialogs and views.

    fn back(&mut self) {
        if let Some(dialog) = self.shell.dialog.take() {
            if matches!(dialog, Dialog::Prompt(Prompt::Query, _)) {
                self.panes.query = None;
            }
        } else if matches!(self.mode, Mode::Panes) {
            self.panes.back();
        } else {
            self.remove_scaffold();
            self.set_mode(Mode::Panes);
        }
    }

    fn open_list(&mut self, list: List) {
        let selected =
            if list == List::Themes { Some(self.shell.theme.list()) } else { choices::current_row(list, &self.live) };
        if matches!(list, List::Forms | List::Loops) {
            self.live.ask_again();
        }
        self.shell.dialog = Some(Dialog::List(OpenList::new(list, selected.unwrap_or(0))));
    }

    fn toggle_view(&mut self, view: &'static View) {
        if self.view().is_some_and(|open| open.view == view) {
            self.set_mode(Mode::Panes);
        } else {
            self.set_mode(Mode::View(OpenView { view, pages: Pager::default() }));
            self.live.ask_again();
        }
    }

    fn choose(&mut self) -> Outcome {
        if self.shell.dialog.is_some() {
            self.refresh_list();
            return self.shell.take_choice().map_or(Ok(None), |choice| self.apply(choice));
        }
        let Mode::View(open) = &mut self.mode else { return Ok(None) };
        if let Some(variant) = open.stepped_variant(self.live.variant(), 1) {
            self.live.set_variant(variant);
        } else if let Some(choice) = open.pages.choose() {
            // The view itself shows what another level does.
            if !matches!(choice, Choice::Data(_)) {
                self.set_mode(Mode::Panes);
            }
            return self.apply(choice);
        }
        Ok(None)
    }

    fn apply(&mut self, choice: Choice) -> Outcome {
        match choice {
            Choice::Command(command) => return self.route(command),
            Choice::Loop(wanted) => self.live.go_to_listed(wanted),
            Choice::Name(name) => self.live.go_to_name(name),
            Choice::Site(position) => self.live.go_to_site(position),
            Choice::Cpu(isa, cpu) => self.live.set_cpu(isa, cpu),
            Choice::Data(data) => self.live.set_data(Some(data)),
            Choice::File(file) => self.live.go_to_file(file),
            Choice::Theme(name) => self.shell.choose_theme(name),
            Choice::Form(model, form) => {
                self.panes.pin(Some((model, form)));
                if matches!(self.mode, Mode::Text(_)) {
                    self.open_text_editor()?;
                }
            }
            Choice::Statement(index) => self.panes.go_to_statement(index),
            Choice::Note(_, Some(line)) => self.panes.go_to_line(line),
            Choice::Note(_, None) => {}
        }
        Ok(None)
    }

    fn accept_prompt(&mut self) -> Outcome {
        let is_prompt = |dialog: &mut Dialog| matches!(dialog, Dialog::Prompt(..));
        let Some(Dialog::Prompt(prompt, field)) = self.shell.dialog.take_if(is_prompt) else { return Ok(None) };
        match prompt {
            Prompt::OverlayName(id, then) => {
                let progress =
                    self.documents.write(id, &field.path(), Overwrite::Ask, then, &mut self.live, &mut self.shell)?;
                return self.continue_save(progress);
            }
            Prompt::KernelName(text) => {
                let notice = self.rewrites().write(&text, &field.path())?;
                self.shell.say(notice);
            }
            Prompt::Find { from, .. } => {
                if let Mode::Text(editor) = &self.mode {
                    editor.find(from, Direction::Forwards, &mut self.documents)?;
                }
            }
            Prompt::Data => self.live.set_data(data::read_size(&field.text)?),
            Prompt::Elements => self.live.set_elements(data::read_elements(&field.text)?),
            // Its marks are there already.
            Prompt::Query => {}
        }
        Ok(None)
    }

    // Edits of the model.

    fn edit_form(
        &mut self,
        make: impl FnOnce(&Model, &Instruction) -> Result<Edit, Diagnostic>,
    ) -> Result<(), CommandError> {
        let instruction = self.panes.instruction(self.live.snapshot())?;
        self.documents.edit_form(&instruction, &mut self.live, |model| make(model, &instruction))?;
        self.panes.pinned = None;
        Ok(())
    }

    fn begin_quick_edit(&mut self, figure: Figure) -> Result<(), CommandError> {
        let instruction = self.panes.instruction(self.live.snapshot())?;
        let edit = QuickEdit::new(instruction, self.live.edited_model()?, figure, &self.live);
        self.set_mode(Mode::QuickEdit(Box::new(edit)));
        self.panes.pin(None);
        Ok(())
    }

    /// The cursor starts on the first port that the instruction uses.
    fn begin_toggling_ports(&mut self) -> Result<(), CommandError> {
        let model = self.live.edited_model()?;
        let uses = model.cost(&self.panes.instruction(self.live.snapshot())?).execute;
        self.set_mode(Mode::Ports(uses.iter().flat_map(|work| work.ports.iter()).next().unwrap_or(Port(0))));
        self.panes.focus = Pane::Ports;
        self.panes.pinned = None;
        Ok(())
    }

    fn open_text_editor(&mut self) -> Result<(), CommandError> {
        self.remove_scaffold();
        let editor = TextEditor::open(&mut self.panes, &mut self.documents, &mut self.live, &mut self.shell)?;
        self.set_mode(Mode::Text(Box::new(editor)));
        Ok(())
    }

    fn remove_scaffold(&mut self) {
        if let Mode::Text(editor) = &mut self.mode {
            editor.remove_scaffold(&mut self.documents, &mut self.live);
        }
    }

    // Saving, and what may follow it.

    fn save(&mut self) -> Outcome {
        self.remove_scaffold();
        if self.documents.edited(&self.live).is_empty() {
            return Err(CommandError::NothingToSave);
        }
        let progress = self.documents.save(AfterSave::Stay, &mut self.live, &mut self.shell)?;
        self.continue_save(progress)
    }

    fn quit(&mut self) -> Outcome {
        self.remove_scaffold();
        if matches!(self.mode, Mode::QuickEdit(_)) {
            self.set_mode(Mode::Panes);
        }
        let insists = matches!(self.shell.dialog, Some(Dialog::Question(Question::Unsaved(_))));
        self.continue_save(self.documents.quit(insists))
    }

    fn continue_save(&mut self, progress: Progress) -> Outcome {
        match progress {
            Progress::Ask(dialog) => self.shell.dialog = Some(dialog),
            Progress::Done(AfterSave::Stay) => {}
            Progress::Done(AfterSave::Quit) => return Ok(Some(Effect::Quit)),
            Progress::Done(AfterSave::OpenExternally(id)) => {
                if matches!(self.mode, Mode::Text(_)) {
                    self.set_mode(Mode::Panes);
                }
                return Ok(Some(Effect::Edit(self.documents[id].place_of_caret())));
            }
        }
        Ok(None)
    }

    /// Opens the model in the user's own editor if that has the focus, and else the kernel.
    fn open_externally(&mut self) -> Outcome {
        let id = if let Mode::Text(editor) = &self.mode {
            editor.document
        } else if self.panes.focus == Pane::Model || self.panes.pinned.is_some() {
            // The text editor finds the entry, and stays open while the user is asked to save.
            let editor = TextEditor::open(&mut self.panes, &mut self.documents, &mut self.live, &mut self.shell)?;
            let id = editor.document;
            if self.documents[id].is_only_in_memory() {
                self.set_mode(Mode::Text(Box::new(editor)));
            }
            id
        } else {
            let place = kernel_place(&self.live, self.panes.row()).ok_or(CommandError::NoSourceFile)?;
            return Ok(Some(Effect::Edit(place)));
        };
        let document = &self.documents[id];
        self.continue_save(if document.is_only_in_memory() {
            Progress::Ask(Dialog::Question(Question::SaveFirst { document: id, title: document.title() }))
        } else {
            Progress::Done(AfterSave::OpenExternally(id))
        })
    }
}
