//! The overlay that measured figures go into: a new one, or the user's, which keeps its entries and comments.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::exact_text::encode_like;
use super::model::{ChosenModel, ModelChoice};
use super::write::{Content, Output, is_same_file, is_stream};
use crate::model::Model;
use crate::yaml::Style;

/// What a command asks of its overlay.
pub struct OverlayRequest<'a> {
    /// `None` if the command will print it.
    pub path: Option<&'a Path>,
    /// Replace a file that cannot be added to.
    pub force: bool,
    /// The files that the figures come from.
    pub inputs: Vec<PathBuf>,
    /// The comment that opens a new overlay.
    pub heading: &'a str,
}

pub struct Overlay<'a> {
    /// Its top file is the overlay.
    pub model: Model,
    request: OverlayRequest<'a>,
    /// The file that is added to, as it was read.
    existing: Option<Vec<u8>>,
}

impl<'a> Overlay<'a> {
    /// `base` is the model that `choice` names. Fails now if the overlay could not be saved later.
    pub fn open(mut request: OverlayRequest<'a>, base: ChosenModel, choice: &ModelChoice) -> Result<Self> {
        let has_text = |path: &&Path| !is_stream(path) && path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        if let Some(path) = request.path.filter(has_text) {
            Output { path, content: Content::Private, force: true, inputs: &request.inputs }.check()?;
            let bytes = fs::read(path)?;
            match load_existing(path, &base, choice) {
                Ok(ChosenModel { model, watched, .. }) => {
                    request.inputs.extend_from_slice(&watched[1..]);
                    return Ok(Self { model, request, existing: Some(bytes) });
                }
                Err(_) if request.force => {}
                Err(cause) => {
                    bail!("cannot add to {}: {cause}; name another file, or replace it with --force", path.display())
                }
            }
        }
        let extends = match &choice.file {
            Some(file) if file == "-" => bail!("an overlay cannot extend standard input; save the model first"),
            Some(file) => path_from(request.path.filter(|path| !is_stream(path)), file)?,
            None => base.model.top().name.trim_end_matches(".yml").to_owned(),
        };
        let text = format!("# {}\nextends: {}\n", request.heading, Style::Plain.string(&extends));
        request.inputs.extend(base.watched);
        let overlay = Self { model: base.model.with_file("the new overlay", &text)?, request, existing: None };
        if let Some(path) = overlay.request.path {
            overlay.output(path).check()?;
        }
        Ok(overlay)
    }

    /// Writes the top file of `corrected`, which is [`Self::model`] after its edits.
    pub fn save(&self, path: &Path, corrected: &Model) -> Result<()> {
        let bytes = encode_like(&corrected.top().text, self.existing.as_deref().unwrap_or_default());
        if self.existing.as_ref() != Some(&bytes) {
            self.output(path).write(&bytes)?;
        }
        Ok(())
    }

    fn output<'b>(&'b self, path: &'b Path) -> Output<'b> {
        let force = self.request.force && self.existing.is_none();
        Output { path, content: Content::Revision(self.existing.as_deref()), force, inputs: &self.request.inputs }
    }
}

/// The error says why the file cannot be added to.
fn load_existing(path: &Path, base: &ChosenModel, choice: &ModelChoice) -> Result<ChosenModel> {
    let existing = match (ModelChoice { arch: None, file: Some(path.to_owned()) }).load_or_default(base.model.isa) {
        Ok(existing) => existing,
        Err(error) => bail!("it exists, and does not load as an overlay ({error})"),
    };
    let files = existing.model.files();
    ensure!(files.len() > 1, "it exists, and is a whole model rather than an overlay");
    let builds_on_base = match (&choice.file, &choice.arch) {
        (Some(file), _) => existing.watched.iter().any(|own| is_same_file(own, file)),
        (None, Some(_)) => files.iter().any(|file| file.bundled && file.name == base.model.top().name),
        (None, None) => true,
    };
    ensure!(builds_on_base, "it exists, and extends another model");
    Ok(existing)
}

/// How the overlay `output` names `file`: by its name alone if they share a folder, so that both can be moved.
fn path_from(output: Option<&Path>, file: &Path) -> Result<String> {
    let file = std::path::absolute(file)?;
    let beside = output.map(std::path::absolute).transpose()?.is_some_and(|output| output.parent() == file.parent());
    let path = match file.file_name() {
        Some(name) if beside => Path::new(".").join(name),
        _ => file,
    };
    Ok(path.to_string_lossy().into_owned())
}
