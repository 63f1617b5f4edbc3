//! One model file in the editor, and its way back to the disk.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Buffer, Place};
use crate::input::{Content, Output, Unsaved, WriteRefusal, decode_exactly, encode_like};
use crate::model::{Model, ModelText, NEW_OVERLAY};
use crate::units::Line;

pub struct Document {
    /// The user's file, or the bundled one that this is an overlay on.
    pub file: String,
    pub overlay: bool,
    /// What the edits started from.
    pub saved: Arc<String>,
    /// The file is known to be another version than the one that was edited.
    pub diverged: bool,
    pub buffer: Buffer,
}

pub enum SaveError {
    /// Saving would destroy text that the editor has not shown.
    Conflict,
    Refused(WriteRefusal),
}

impl Document {
    /// `file` is one of `model`'s. A bundled one is edited through an overlay.
    pub fn new(model: &Model, file: &ModelText) -> Self {
        let saved = Arc::new(if file.bundled { model.empty_overlay() } else { file.text.to_string() });
        let buffer = Buffer::new(saved.clone());
        Self { file: file.name.clone(), overlay: file.bundled, saved, diverged: false, buffer }
    }

    pub fn is_of(&self, file: &ModelText) -> bool {
        self.file == file.name && self.overlay == file.bundled
    }

    /// What diagnostics call it.
    pub fn name(&self) -> &str {
        if self.overlay { NEW_OVERLAY } else { &self.file }
    }

    pub fn title(&self) -> String {
        if self.overlay { format!("the overlay on {}", self.file.trim_end_matches(".yml")) } else { self.file.clone() }
    }

    pub fn is_modified(&self) -> bool {
        *self.buffer.text() != self.saved
    }

    /// No file holds the text as it stands.
    pub fn is_only_in_memory(&self) -> bool {
        self.is_modified() || self.overlay
    }

    pub fn place_of_caret(&self) -> Place {
        Place { path: self.file.clone().into(), line: Line::from_index(self.buffer.row_of(self.buffer.caret())) }
    }

    pub fn drop_edits(&mut self) {
        self.reset(&self.saved.clone());
    }

    pub fn unsaved(&self) -> Unsaved {
        Unsaved { file: self.file.clone(), overlay: self.overlay, text: self.buffer.text().clone() }
    }

    /// Takes `text` as the file's. Undo brings back what it replaces.
    pub fn reset(&mut self, text: &str) {
        self.buffer.set_text(text);
        self.saved = self.buffer.text().clone();
        self.diverged = false;
    }

    /// `path` is the document's own, or a new one for an overlay. It may not be one of the `kernels` that are open.
    pub fn save(&mut self, path: &str, overwrite: bool, kernels: &[PathBuf]) -> Result<(), SaveError> {
        // Here `-` is a file's name like any other, and not standard output.
        let file = Path::new(".").join(path);
        let old = match fs::metadata(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Ok(found) if !found.is_file() => return Err(SaveError::Refused(WriteRefusal::NotAFile)),
            _ => Some(fs::read(&file).map_err(|error| SaveError::Refused(error.into()))?),
        };
        let output = Output { path: &file, content: Content::Revision(old.as_deref()), force: false, inputs: kernels };
        output.check().map_err(|error| SaveError::Refused(error.cause))?;
        let is_as_expected = match &old {
            // An overlay becomes a new file, and any other document replaces the text that it was read from.
            None => self.overlay,
            Some(bytes) => !self.overlay && decode_exactly(bytes) == *self.saved,
        };
        if !overwrite && (self.diverged || !is_as_expected) {
            return Err(SaveError::Conflict);
        }
        let bytes = encode_like(self.buffer.text(), old.as_deref().unwrap_or_default());
        output.write(&bytes).map_err(|error| SaveError::Refused(error.cause))?;
        self.file = path.into();
        self.overlay = false;
        self.saved = self.buffer.text().clone();
        self.diverged = false;
        Ok(())
    }
}
