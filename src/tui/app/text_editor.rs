//! The Model pane as an editor of the model's text.
//!
//! It opens at the entry of the instruction under the cursor. If only a bundled file has that entry, a copy is first
//! written to the user's document, so that there is something to change. That copy is the *scaffold*. On leaving,
//! whatever the user left alone of it is taken out again, so that the document holds only differences.

use std::cell::Cell;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::documents::DocumentId;
use super::shell::Copied;
use super::{CommandError, Dialog, Documents, Effect, LiveAnalysis, Outcome, PaneState, Prompt, Shell, Typed};
use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::model::Guess;
use crate::model::{EntryId, KeyText, Model, NEW_OVERLAY};
use crate::tui::editor::{Buffer, Direction, Motion, Revision};
use crate::tui::keymap::TextCommand;
use crate::tui::worker::have_same_text;

pub struct TextEditor {
    pub document: DocumentId,
    scaffold: Option<Scaffold>,
    /// The first line in view. `None` has the next frame put the caret in the middle.
    pub top: Cell<Option<usize>>,
    /// How many lines the last frame showed.
    pub lines_shown: Cell<usize>,
}

struct Scaffold {
    /// `None` for top-level keys, which stay whole once any of the text is changed.
    instruction: Option<Instruction>,
    /// That of the document just after the entry was written.
    revision: Revision,
}

impl TextEditor {
    fn at(document: DocumentId, scaffold: Option<Scaffold>) -> Self {
        Self { document, scaffold, top: Cell::new(None), lines_shown: Cell::new(1) }
    }

    /// Opens at the entry of the pinned search hit, or else of the instruction under the cursor.
    pub(super) fn open(
        panes: &mut PaneState,
        documents: &mut Documents,
        live: &mut LiveAnalysis,
        shell: &mut Shell,
    ) -> Result<Self, CommandError> {
        let pinned = panes.pinned.take();
        let mut model = match live.edited_model() {
            Ok(model) => model,
            // The text is invalid, so the place to go to is where it was last changed.
            Err(error) => {
                let edited = documents.edited(live);
                let document = documents.last_changed.filter(|id| edited.contains(id)).or(edited.last().copied());
                return document.map(|id| Self::at(id, None)).ok_or(error);
            }
        };
        let instruction = match &pinned {
            Some((_, form)) => Some(Instruction::clone(&form.example)),
            None => panes.instruction(live.snapshot()).ok(),
        };
        if let Some((_, form)) = &pinned
            && let Some(refusal @ Guess::CannotRun { .. }) = model.cost(&form.example).guess
        {
            return Err(CommandError::InvalidEdit(Diagnostic::error(refusal.to_string())));
        }
        let mut entry = match &pinned {
            Some((from, form))
                if form.entry.is_some_and(|id| is_writable(from, id)) && have_same_text(from, &model) =>
            {
                form.entry
            }
            Some(_) | None => instruction.as_ref().and_then(|instruction| model.own_entry(instruction)),
        };

        if let Some(access) = instruction.as_ref().filter(|it| it.transfer && entry.is_none())
            && let Some(editor) = Self::at_keys(access, &model, documents, live)?
        {
            return Ok(editor);
        }

        let mut scaffold = None;
        if let Some(instruction) = instruction
            && !entry.is_some_and(|id| is_writable(&model, id))
        {
            let guess = model.cost(&instruction).guess;
            model = model.with_entry_for(&instruction).map_err(CommandError::InvalidEdit)?;
            documents.adopt(&model, live);
            entry = model.own_entry(&instruction);
            // An entry in place of a guess is news to the model, so it stays even if it is left alone.
            if let Some(guess) = guess {
                shell.say(format!("Check the new entry, whose figures are a guess: {guess}"));
            } else if let Some(id) = documents.last_changed {
                scaffold = Some(Scaffold { instruction: Some(instruction), revision: documents[id].buffer.revision() });
            }
        }

        let place = entry.map(|id| model.place_of(id)).filter(|(file, _)| !file.bundled);
        let file = place.map(|(file, _)| file).filter(|file| file.name != NEW_OVERLAY);
        let document = documents.open(live.saved_model().ok_or(CommandError::NoModel)?, file);
        if let Some((_, offset)) = place {
            documents[document].buffer.place(offset);
        }
        Ok(Self::at(document, scaffold))
    }

    /// Opens at the first of the keys that cost a plain load or store. Those that only bundled files have are copied.
    fn at_keys(
        access: &Instruction,
        model: &Model,
        documents: &mut Documents,
        live: &mut LiveAnalysis,
    ) -> Result<Option<Self>, CommandError> {
        let is_own = |model: &Model, key: &KeyText| !model.files()[key.file].bundled;
        let mut model = model.clone();
        let mut scaffold = None;
        if !model.access_keys(access).iter().any(|key| is_own(&model, key)) {
            let Some(copied) = model.with_access_keys(access).map_err(CommandError::InvalidEdit)? else {
                return Ok(None);
            };
            model = copied;
            documents.adopt(&model, live);
            scaffold = documents
                .last_changed
                .map(|id| Scaffold { instruction: None, revision: documents[id].buffer.revision() });
        }
        let key = model.access_keys(access).into_iter().find(|key| is_own(&model, key));
        let file = key.as_ref().map(|key| model.files()[key.file]).filter(|file| file.name != NEW_OVERLAY);
        let document = documents.open(live.saved_model().ok_or(CommandError::NoModel)?, file);
        if let Some(key) = key {
            documents[document].buffer.place(key.end);
        }
        Ok(Some(Self::at(document, scaffold)))
    }

    /// Takes back what the user left alone of the scaffold.
    pub(super) fn remove_scaffold(&mut self, documents: &mut Documents, live: &mut LiveAnalysis) {
        let Some(scaffold) = self.scaffold.take() else { return };
        if documents[self.document].buffer.revision() == scaffold.revision {
            documents[self.document].buffer.undo();
            documents.text_changed(self.document, live);
        } else if let Some(instruction) = &scaffold.instruction
            && let Ok(model) = live.edited_model()
            && let Ok(trimmed) = model.without_unchanged(instruction)
        {
            documents.adopt(&trimmed, live);
        }
    }

    pub(super) fn has_selection(&self, documents: &Documents) -> bool {
        !documents[self.document].buffer.selection().is_empty()
    }

    pub(super) fn run(
        &self,
        command: TextCommand,
        documents: &mut Documents,
        live: &mut LiveAnalysis,
        shell: &mut Shell,
    ) -> Outcome {
        let buffer = &mut documents[self.document].buffer;
        let selection = buffer.selection();
        match command {
            TextCommand::Find => {
                let prompt = Prompt::Find { from: selection.start, missed: false };
                shell.dialog = Some(Dialog::prompt(prompt, documents.search.clone()));
            }
            TextCommand::FindNext => self.find(selection.end, Direction::Forwards, documents)?,
            TextCommand::FindPrevious => self.find(selection.start, Direction::Backwards, documents)?,
            TextCommand::SelectAll => buffer.select(0..buffer.text().len()),
            TextCommand::CopySelection => return Ok(self.copy_selection(documents, shell)),
            TextCommand::Cut => {
                let effect = self.copy_selection(documents, shell);
                documents.change(self.document, live, |buffer| buffer.insert(""));
                return Ok(effect);
            }
            TextCommand::Paste => self.type_in(Typed::Paste(&documents.clipboard.clone()), documents, live),
        }
        Ok(None)
    }

    fn copy_selection(&self, documents: &mut Documents, shell: &mut Shell) -> Option<Effect> {
        if !self.has_selection(documents) {
            return None;
        }
        let buffer = &documents[self.document].buffer;
        documents.clipboard = buffer.text()[buffer.selection()].into();
        shell.copy(Some(Copied { noun: "selection", text: documents.clipboard.clone() }))
    }

    /// Selects the next match of the last search, looking from the byte offset `from`.
    pub(super) fn find(
        &self,
        from: usize,
        direction: Direction,
        documents: &mut Documents,
    ) -> Result<(), CommandError> {
        let search = documents.search.clone();
        if documents[self.document].buffer.find(&search, from, direction) {
            Ok(())
        } else {
            Err(CommandError::NotFound(search))
        }
    }

    pub(super) fn type_in(&self, typed: Typed, documents: &mut Documents, live: &mut LiveAnalysis) {
        documents.change(self.document, live, |buffer| match typed {
            Typed::Key(key) => press(buffer, key, self.lines_shown.get().max(1) as isize),
            Typed::Paste(text) => buffer.insert(text),
        });
    }
}

fn is_writable(model: &Model, entry: EntryId) -> bool {
    let (file, _) = model.place_of(entry);
    !file.bundled
}

/// The keys that every text editor has, which are no commands and cannot be rebound.
fn press(buffer: &mut Buffer, key: KeyEvent, page: isize) {
    let selecting = key.modifiers.contains(KeyModifiers::SHIFT);
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let motion = match (key.code, control) {
        (KeyCode::Char(typed), false) => return buffer.insert(typed.encode_utf8(&mut [0; 4])),
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return buffer.break_line(),
        (KeyCode::Tab, _) => return buffer.insert("  "),
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => return buffer.delete(Motion::Left),
        (KeyCode::Char('w'), true) => return buffer.delete(Motion::WordLeft),
        (KeyCode::Char('u'), true) => return buffer.delete(Motion::Home),
        (KeyCode::Char('k'), true) => return buffer.delete(Motion::End),
        (KeyCode::Delete, false) => return buffer.delete(Motion::Right),
        (KeyCode::Delete, true) => return buffer.delete(Motion::WordRight),
        (KeyCode::Left, false) => Motion::Left,
        (KeyCode::Left, true) => Motion::WordLeft,
        (KeyCode::Right, false) => Motion::Right,
        (KeyCode::Right, true) => Motion::WordRight,
        (KeyCode::Home, false) => Motion::Home,
        (KeyCode::Home, true) => Motion::Top,
        (KeyCode::End, false) => Motion::End,
        (KeyCode::End, true) => Motion::Bottom,
        (KeyCode::Up, _) => Motion::Lines(-1),
        (KeyCode::Down, _) => Motion::Lines(1),
        (KeyCode::PageUp, _) => Motion::Lines(-page),
        (KeyCode::PageDown, _) => Motion::Lines(page),
        _ => return,
    };
    buffer.go(motion, selecting);
}
