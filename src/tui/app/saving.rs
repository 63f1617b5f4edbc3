//! Keeps the documents and the disk in step: saving, conflicts, quitting, recovery and the user's own editor.

use std::path::{Path, PathBuf};

use super::dialog::{Answer, Prompt, Then};
use super::editing::Outcome;
use super::{App, Effect, Overlay, Pane};
use crate::input::{Language, ModelChoice, read_exactly};
use crate::tui::editor::{Document, LeftOver, Place, SaveError};
use crate::tui::keymap::Mode;
use crate::tui::rows::RowKind;
use crate::units::Line;

const UNSAVED: &str = "Unsaved edits";

impl App {
    /// Saves the edits to the model on screen, or before quitting all edits. It stops at the first question, whose
    /// answer comes back here.
    pub(super) fn save(&mut self, then: Then) -> Outcome {
        if then != Then::OpenExternally {
            self.tidy();
        }
        let documents = &self.editor.documents;
        let next = match then {
            Then::Stay => self.edited_documents().pop(),
            Then::Quit => documents.iter().position(Document::is_modified),
            Then::OpenExternally => self.editor.open.filter(|&it| documents[it].is_modified() || documents[it].overlay),
        };
        match (next, then) {
            (Some(index), _) if documents[index].overlay => {
                if then != Then::Quit {
                    self.edited_model()?;
                }
                self.prompt(Prompt::Name(index, then));
                Ok(None)
            }
            (Some(index), _) => self.write(index, &documents[index].file.clone(), false, then),
            (None, Then::Stay) => Err(self.editor.message.take().unwrap_or("There is nothing to save.".into())),
            (None, Then::Quit) => Ok(Some(Effect::Quit)),
            (None, Then::OpenExternally) => self.open_externally(),
        }
    }

    pub(super) fn write(&mut self, index: usize, path: &str, overwrite: bool, then: Then) -> Outcome {
        let kernels: Vec<PathBuf> = self.files.iter().filter_map(|file| file.watched.clone()).collect();
        let document = &mut self.editor.documents[index];
        let (before, overlay) = (document.unsaved(), document.overlay);
        match document.save(path, overwrite, &kernels) {
            Ok(()) => {}
            Err(SaveError::Refused(error)) => {
                return Err(format!("Cannot save {path}: {error}. The edits are still here."));
            }
            Err(SaveError::Conflict) => {
                let (title, text, other) = if overlay {
                    (
                        "File exists",
                        format!("{path} already exists."),
                        ('n', "use another name", Answer::Rename(index, then)),
                    )
                } else {
                    let take = ('t', "take the version on disk (undo brings yours back)", Answer::TakeDisk(index));
                    ("Conflict", format!("{path} has changed on disk since you began editing."), take)
                };
                let answers = vec![('o', "overwrite it", Answer::Overwrite(index, path.into(), then)), other];
                self.ask(title, text, answers);
                return Ok(None);
            }
        }
        self.editor.journal.iter().for_each(|journal| journal.forget(&before));
        let (baseline, mut message) = (self.baseline, format!("Saved {path}."));
        if let Some(model) =
            self.snapshot.as_ref().map(|it| &it.chosen.model).filter(|it| overlay && before.applies_to(it))
        {
            let (isa, choice) = (model.isa, ModelChoice { arch: None, file: Some(path.into()) });
            self.choice.file.get_or_insert(path.into());
            self.amend().cpus.insert(isa, choice);
            message += &format!(" Next time, start with --model {path}");
        }
        // An older document of the file that was overwritten must not be found in place of this one.
        for (_, old) in self
            .editor
            .documents
            .iter_mut()
            .enumerate()
            .filter(|(at, it)| *at != index && it.file == path && !it.overlay)
        {
            old.reset(&old.saved.clone());
            old.file.clear();
        }
        self.text_changed(index);
        self.amend().model_revision += 1;
        (self.baseline, self.editor.message) = (baseline, Some(message));
        self.save(then)
    }

    pub(super) fn take_disk(&mut self, index: usize) -> Outcome<()> {
        let document = &mut self.editor.documents[index];
        document.reset(&read_exactly(Path::new(&document.file)).map_err(|error| error.to_string())?);
        self.text_changed(index);
        self.amend().model_revision += 1;
        Ok(())
    }

    /// Asked twice, it leaves the edits to the journal, if that works.
    pub(super) fn quit(&mut self) -> Option<Effect> {
        self.tidy();
        let modified = self.editor.documents.iter().filter(|document| document.is_modified());
        let names: Vec<String> = modified.map(Document::title).collect();
        let asked = matches!(&self.overlay, Some(Overlay::Question(question)) if question.title == UNSAVED);
        if names.is_empty() || asked && self.editor.journal.as_ref().is_some_and(|it| it.failure().is_none()) {
            return Some(Effect::Quit);
        }
        let answers =
            vec![('s', "save and quit", Answer::Save(Then::Quit)), ('x', "discard and quit", Answer::DiscardAndQuit)];
        self.ask(UNSAVED, format!("There are unsaved edits to {}.", names.join(" and ")), answers);
        None
    }

    pub(super) fn discard_and_quit(&mut self) -> Effect {
        if let Some(journal) = &self.editor.journal {
            self.editor.documents.iter().for_each(|document| journal.forget(&document.unsaved()));
        }
        Effect::Quit
    }

    /// After the model was read: documents without edits follow their files, and the others note a difference.
    pub(super) fn follow_disk(&mut self) {
        let Some(snapshot) = self.snapshot.clone().filter(|_| self.errors.is_empty()) else { return };
        let files = snapshot.chosen.model.files();
        for file in files.iter().filter(|file| !file.bundled) {
            let Some(document) = self.editor.documents.iter_mut().find(|it| it.is_of(file)) else { continue };
            if *document.saved == *file.text {
            } else if document.is_modified() {
                document.diverged = true;
            } else {
                document.reset(&file.text);
            }
        }
        let top = snapshot.chosen.model.top();
        for file in files.into_iter().filter(|file| !file.bundled || file.name == top.name) {
            if self.overlay.is_none()
                && self.editor.checked.insert(file.name.clone())
                && let Some(left_over) =
                    self.editor.journal.as_ref().and_then(|it| it.left_over(&file.name, file.bundled))
                && let Some(index) = self.document_for(Some(file))
            {
                self.offer(index, left_over);
            }
        }
    }

    fn offer(&mut self, index: usize, left_over: LeftOver) {
        let document = &self.editor.documents[index];
        if left_over.text() == *document.saved {
            return self.editor.journal.iter().for_each(|journal| journal.remove(&left_over));
        }
        let changed = if left_over.started_from(&document.saved) { "" } else { " The file has changed since." };
        let text = format!("An earlier run ended with unsaved edits to {}.{changed}", document.title());
        let restore = ('r', "restore them", Answer::Restore(index, left_over.clone()));
        self.ask("Recovery", text, vec![restore, ('x', "discard them", Answer::Forget(left_over))]);
    }

    pub(super) fn restore(&mut self, index: usize, left_over: LeftOver) {
        let document = &mut self.editor.documents[index];
        document.diverged = !document.overlay && !left_over.started_from(&document.saved);
        document.buffer.set_text(left_over.text());
        self.text_changed(index);
        self.editor.journal.iter().for_each(|journal| journal.remove(&left_over));
    }

    /// The model if that has the focus, else the kernel.
    pub(super) fn open_externally(&mut self) -> Outcome {
        if self.mode() != Mode::Text {
            if self.focus != Pane::Model && self.pinned.is_none() {
                return Ok(Some(Effect::Edit(self.kernel_place().ok_or("This loop has no source file to open.")?)));
            }
            self.open_editor()?;
        }
        let Some(document) = self.editor.shown() else { return Ok(None) };
        if document.is_modified() || document.overlay {
            let text = format!("Another editor can open {} only once it is saved.", document.title());
            self.ask("Save first", text, vec![('s', "save and open it", Answer::Save(Then::OpenExternally))]);
            return Ok(None);
        }
        let line = Line::from_index(document.buffer.row_of(document.buffer.caret()));
        let place = Place { path: document.file.clone().into(), line };
        (self.editor.open, self.editor.scaffold) = (None, None);
        Ok(Some(Effect::Edit(place)))
    }

    fn kernel_place(&self) -> Option<Place> {
        let (file, first) = (self.files[self.file()].watched.clone(), Line::from_index(0));
        let Some((snapshot, row)) = self.snapshot.as_ref().zip(self.rows().get(self.cursor)) else {
            return Some(Place {
                path: file?,
                line: self.errors.first().and_then(|error| error.line).unwrap_or(first),
            });
        };
        let compiled = file.as_deref().and_then(Language::of).is_some_and(|it| !matches!(it, Language::Assembly));
        let binary = snapshot.source.kernel.part.is_some();
        if !compiled && !binary {
            return Some(Place { path: file?, line: row.line });
        }
        let quoted = match row.kind {
            RowKind::Statement(index) | RowKind::Quote(index) => snapshot.source.get().body[index].source.as_ref(),
            _ => None,
        };
        let place = quoted.map(|it| Place { path: PathBuf::from(&*it.position.file), line: it.position.line });
        place.filter(|place| place.path.is_file()).or(file.filter(|_| !binary).map(|path| Place { path, line: first }))
    }
}
