//! What each command does.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{App, Effect, List, Overlay, Pane, Prompt};
use crate::tui::catalogue::Jump;
use crate::tui::field::Field;
use crate::tui::keymap::{Command, Mode};
use crate::tui::worker::LoopRef;
use crate::units::InstructionId;

pub(super) const SIDEWAYS_STEP: isize = 8;
const LEAST_PAGE: usize = 10;

impl App {
    pub fn press(&mut self, mut key: KeyEvent) -> Option<Effect> {
        // Over a slow link, Esc and the next key arrive together, which is also how terminals spell Alt.
        if key.modifiers.contains(KeyModifiers::ALT) && matches!(key.code, KeyCode::Char(_)) {
            key.modifiers.remove(KeyModifiers::ALT);
            self.press(KeyCode::Esc.into());
        }
        (self.notice, self.editor.message) = (None, None);
        let Some(command) = self.mode().command(key) else {
            match (self.mode(), key.code) {
                (Mode::Text, _) => self.type_in_editor(key),
                (Mode::Question, KeyCode::Char(letter)) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
                    let outcome = self.answer(letter);
                    return self.report(outcome);
                }
                _ => self.type_with(|field| field.press(key)),
            }
            return None;
        };
        self.run(command)
    }

    pub fn paste(&mut self, text: &str) {
        match self.mode() {
            Mode::Text => self.with_buffer(|buffer| buffer.insert(text)),
            _ => self.type_with(|field| field.insert(text.trim())),
        }
    }

    fn type_with(&mut self, change: impl FnOnce(&mut Field)) {
        match &mut self.overlay {
            Some(Overlay::Picker(_, picker)) => {
                let before = picker.query.text.clone();
                change(&mut picker.query);
                if picker.query.text != before {
                    (picker.selected, self.list_outdated) = (0, true);
                }
            }
            Some(Overlay::Edit(edit)) => {
                change(&mut edit.fields[edit.active]);
                if let Some(model) = edit.evaluate() {
                    let before = edit.before.cycles;
                    self.adopt(&model);
                    self.baseline = before;
                }
            }
            Some(Overlay::Prompt(_, field)) => {
                change(field);
                self.prompt_changed();
            }
            Some(Overlay::Help | Overlay::Question(_)) | None => {}
        }
    }

    pub fn run(&mut self, command: Command) -> Option<Effect> {
        if self.run_in_view(command) {
            return None;
        }
        if let Some(outcome) = self.run_edit(command) {
            return self.report(outcome);
        }
        let page = self.scroll.page.max(LEAST_PAGE) as isize;
        match command {
            Command::Suspend => return Some(Effect::Suspend),
            Command::Redraw => return Some(Effect::Redraw),
            Command::Down => self.step(1),
            Command::Up => self.step(-1),
            Command::PageDown => self.step(page),
            Command::PageUp => self.step(-page),
            Command::First => self.step(isize::MIN),
            Command::Last => self.step(isize::MAX),
            Command::Left => self.step_sideways(-1),
            Command::Right => self.step_sideways(1),
            Command::NextPane => self.focus = Pane::ALL[cycle(self.focus as usize, 1, Pane::ALL.len())],
            Command::PreviousPane => self.focus = Pane::ALL[cycle(self.focus as usize, -1, Pane::ALL.len())],
            Command::NextInChain => self.next_in_chain(),
            Command::NextLoop => self.step_loop(1),
            Command::PreviousLoop => self.step_loop(-1),
            Command::PickLoop => self.open(List::Loops),
            Command::PickCpu => self.open(List::Cpus),
            Command::PickTheme => self.open(List::Themes),
            Command::PickFile => self.open(List::Files),
            Command::Show(view) => self.toggle_view(view),
            Command::NextPage | Command::PreviousPage => {}
            Command::Query => self.prompt(Prompt::Query),
            Command::WriteRewrite => self.offer_rewrite(),
            Command::Search => self.open(List::Forms),
            Command::Notes => self.open(List::Notes),
            Command::Measure => self.measure(),
            Command::Choose => return self.choose(),
            Command::Palette => self.open(List::Commands),
            Command::Zoom => self.zoomed = !self.zoomed,
            Command::Copy => return self.copy(self.focused_text()),
            Command::CopyReport => return self.copy(self.report_text()),
            Command::ToggleMouse => {
                self.mouse_off = !self.mouse_off;
                self.notice = Some(if self.mouse_off {
                    "The mouse now selects text."
                } else {
                    "The mouse now clicks and scrolls."
                });
            }
            Command::OtherField => {
                if let Some(Overlay::Edit(edit)) = &mut self.overlay {
                    edit.active = cycle(edit.active, 1, edit.fields.len());
                }
            }
            Command::Keep if self.edit().is_some_and(|edit| edit.error.is_some()) => {}
            Command::Keep => self.overlay = None,
            Command::ToggleListing => self.machine_code = !self.machine_code,
            Command::ToggleFolding => self.toggle_folding(),
            Command::Reload => {
                let request = self.amend();
                request.model_revision += 1;
                *request.kernel_revisions.entry(request.file).or_default() += 1;
            }
            Command::Help => (self.overlay, self.scroll.help_top) = (Some(Overlay::Help), 0),
            Command::Back if matches!(self.overlay, Some(Overlay::Prompt(Prompt::Query, _))) => {
                (self.overlay, self.query) = (None, None);
            }
            Command::Back if self.overlay.is_some() => self.close(),
            Command::Back if self.query.is_some() => self.query = None,
            Command::Back if self.zoomed => self.zoomed = false,
            Command::Back => (self.pinned, self.focus) = (None, Pane::Source),
            // `run_edit` takes the rest.
            _ => {}
        }
        None
    }

    fn step(&mut self, rows: isize) {
        self.refresh_list();
        match &mut self.overlay {
            Some(Overlay::Picker(_, picker)) => picker.step(rows),
            Some(_) => self.scroll.help_top = self.scroll.help_top.saturating_add_signed(rows),
            None if self.view.is_some() => self.view.iter_mut().for_each(|open| open.step(rows)),
            None if self.focus == Pane::Model => {
                self.scroll.model_top = self.scroll.model_top.saturating_add_signed(rows)
            }
            None => self.move_cursor(rows),
        }
    }

    fn step_sideways(&mut self, direction: isize) {
        let (position, step) = match self.focus {
            Pane::Source => (&mut self.scroll.source_left, SIDEWAYS_STEP),
            Pane::Bytecode => (&mut self.scroll.listing_left, SIDEWAYS_STEP),
            Pane::Ports | Pane::Model => (&mut self.scroll.first_port, 1),
        };
        *position = position.saturating_add_signed(direction * step);
    }

    fn next_in_chain(&mut self) {
        let Some(chain) = self.snapshot.as_ref().and_then(|shown| shown.prediction.analysis.chains.first()) else {
            return self.notice = Some("Nothing is carried from one iteration to the next.");
        };
        let rows = self.rows();
        let mut onwards = (1..=rows.len()).map(|step| (self.cursor + step) % rows.len());
        if let Some(row) =
            onwards.find(|&row| rows[row].statement().is_some_and(|at| chain.slowest.contains(&InstructionId::new(at))))
        {
            self.place_cursor(row);
        }
    }

    fn step_loop(&mut self, direction: isize) {
        if let Some(from) = self.request.loops.get(&self.request.file).and_then(LoopRef::position) {
            let pending = self.request.jumps.get(&self.request.file).copied().unwrap_or(Jump { from, steps: 0 });
            return self.jump(Jump { steps: pending.steps + direction, ..pending });
        }
        match self.request.loops.get(&self.request.file).cloned() {
            Some(LoopRef { kernel, index }) if kernel.loops.len() > 1 => {
                self.go_to_loop(LoopRef { index: cycle(index, direction, kernel.loops.len()), kernel });
            }
            _ => self.notice = Some("There is no other loop."),
        }
    }

    pub(super) fn jump(&mut self, jump: Jump) {
        self.leaving_loop = true;
        let request = self.amend();
        request.jumps.insert(request.file, jump);
    }

    pub(super) fn go_to_loop(&mut self, wanted: LoopRef) {
        self.leaving_loop = true;
        let request = self.amend();
        request.loops.insert(request.file, wanted);
    }

    fn toggle_folding(&mut self) {
        let old = self.rows().get(self.cursor).cloned();
        self.unfolded = !self.unfolded;
        let Some(old) = old else { return };
        let same = self.rows().iter().position(|row| row.line == old.line && row.kind == old.kind);
        self.place_cursor(same.unwrap_or_else(|| self.rows().partition_point(|row| row.line < old.line)));
    }
}

pub(super) fn cycle(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
