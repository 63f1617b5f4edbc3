//! The model files that are being edited.
//!
//! Every change to a model ends up as text in a document, whether it was typed or made with one key. That gives all of
//! them one undo, one journal and one way to be saved. The worker gets the texts with each request.

use std::collections::HashSet;
use std::ops::{Index, IndexMut};

use super::{CommandError, LiveAnalysis};
use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::model::{Edit, Model, ModelText};
use crate::tui::editor::{Buffer, Document, Journal};

/// Documents are never closed, so this stays valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentId(usize);

#[derive(Default)]
pub struct Documents {
    all: Vec<Document>,
    /// The document that undo and redo act on outside the text editor.
    pub(super) last_changed: Option<DocumentId>,
    pub(super) journal: Option<Journal>,
    /// The files whose left-over edits have been looked for.
    pub(super) checked_for_recovery: HashSet<String>,
    /// What was last cut or copied in the text editor.
    pub(super) clipboard: String,
    /// What was last searched for in the text editor.
    pub(super) search: String,
}

impl Index<DocumentId> for Documents {
    type Output = Document;

    fn index(&self, id: DocumentId) -> &Document {
        &self.all[id.0]
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut Document {
        &mut self.all[id.0]
    }
}

impl Documents {
    pub fn new(journal: Option<Journal>) -> Self {
        Self { journal, ..Self::default() }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = DocumentId> + use<> {
        (0..self.all.len()).map(DocumentId)
    }

    pub(super) fn modified(&self) -> impl Iterator<Item = DocumentId> {
        self.ids().filter(|&id| self[id].is_modified())
    }

    fn is_on_screen(&self, id: DocumentId, live: &LiveAnalysis) -> bool {
        live.saved_model().is_some_and(|model| self[id].unsaved().applies_to(model))
    }

    /// The documents with unsaved edits to the model on screen.
    pub(super) fn edited(&self, live: &LiveAnalysis) -> Vec<DocumentId> {
        self.modified().filter(|&id| self.is_on_screen(id, live)).collect()
    }

    /// Why the latest edits have no recovery copy.
    pub fn journal_failure(&self) -> Option<std::io::ErrorKind> {
        self.journal.as_ref()?.failure()
    }

    /// The document for `file` of `model`, which is as it is on disk. Edits to a bundled file, or to none in particular,
    /// go to the model's top file.
    pub(super) fn open(&mut self, model: &Model, file: Option<&ModelText>) -> DocumentId {
        let is_wanted = |own: &&ModelText| !own.bundled && file.is_some_and(|file| file.name == own.name);
        let file = model.files().into_iter().find(is_wanted).unwrap_or(model.top());
        if let Some(id) = self.ids().find(|&id| self[id].is_of(file)) {
            return id;
        }
        self.all.push(Document::new(model, file));
        DocumentId(self.all.len() - 1)
    }

    /// Passes a document's new text on to the worker and the journal.
    pub(super) fn text_changed(&mut self, id: DocumentId, live: &mut LiveAnalysis) {
        live.set_edits(self.modified().map(|id| self[id].unsaved()).collect());
        self.last_changed = Some(id);
        if let Some(journal) = &self.journal {
            journal.keep(&self[id]);
        }
    }

    /// Lets `change` work on a document's buffer, and passes the text on if that has changed.
    pub(super) fn change(&mut self, id: DocumentId, live: &mut LiveAnalysis, change: impl FnOnce(&mut Buffer)) {
        let before = self[id].buffer.revision();
        change(&mut self[id].buffer);
        if self[id].buffer.revision() != before {
            self.text_changed(id, live);
        }
    }

    /// Makes the documents say what `model` does, which differs from the present one in its top file only.
    pub(super) fn adopt(&mut self, model: &Model, live: &mut LiveAnalysis) {
        let Some(saved) = live.saved_model() else { return };
        let id = self.open(saved, None);
        let document = &mut self[id];
        let top = model.top();
        document.buffer.set_text(if top.bundled { document.saved.as_str() } else { &top.text });
        self.text_changed(id, live);
    }

    /// Changes the figures of `instruction` by the edit that `make` works out.
    pub(super) fn edit_form(
        &mut self,
        instruction: &Instruction,
        live: &mut LiveAnalysis,
        make: impl FnOnce(&Model) -> Result<Edit, Diagnostic>,
    ) -> Result<(), CommandError> {
        let model = live.edited_model()?;
        let edit = make(&model).map_err(CommandError::InvalidEdit)?;
        let edited = model.edited(instruction, &edit).map_err(CommandError::InvalidEdit)?;
        self.adopt(&edited, live);
        Ok(())
    }

    pub(super) fn drop_edits(&mut self, live: &mut LiveAnalysis) -> Result<(), CommandError> {
        let edited = self.edited(live);
        if edited.is_empty() {
            return Err(CommandError::NoEdits);
        }
        for id in edited {
            self[id].drop_edits();
            self.text_changed(id, live);
        }
        Ok(())
    }

    /// The document whose history counts: the one that is `open` in the text editor, or else the last that was changed.
    fn for_history(&self, open: Option<DocumentId>, live: &LiveAnalysis) -> Option<DocumentId> {
        open.or(self.last_changed.filter(|&id| self.is_on_screen(id, live)))
    }

    pub(super) fn undo(&mut self, open: Option<DocumentId>, live: &mut LiveAnalysis) -> Result<(), CommandError> {
        let id = self.for_history(open, live).ok_or(CommandError::NothingToUndo)?;
        if !self[id].buffer.undo() {
            return Err(CommandError::NothingToUndo);
        }
        self.text_changed(id, live);
        Ok(())
    }

    pub(super) fn redo(&mut self, open: Option<DocumentId>, live: &mut LiveAnalysis) -> Result<(), CommandError> {
        let id = self.for_history(open, live).ok_or(CommandError::NothingToRedo)?;
        if !self[id].buffer.redo() {
            return Err(CommandError::NothingToRedo);
        }
        self.text_changed(id, live);
        Ok(())
    }
}
