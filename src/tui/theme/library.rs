//! Finds themes: bundled, in the config folder, or by path.

use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::file::{ThemeFile, styles};
use super::{Depth, Theme};
use crate::diagnostic::Diagnostic;
use crate::input::SettingsFile;
use crate::input::{in_home, is_same_file};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");
/// This theme defines every role, and every other theme falls back on it.
pub const DEFAULT: &str = "dark";
const EXTENSIONS: [&str; 2] = ["yml", "yaml"];

#[derive(Clone, Debug)]
pub struct Listed {
    pub name: String,
    pub description: String,
}

#[derive(Clone, Default)]
pub struct Library {
    /// The folder of the user's themes, which need not exist.
    pub folder: Option<PathBuf>,
}

fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found == *known))
}

/// `reference` as it reads from the working folder, given that it was written in `file`.
pub fn relative_to(file: &Path, reference: &str) -> String {
    let path = if let Some(path) = in_home(reference) {
        path
    } else if is_path(reference) {
        file.with_file_name("").join(reference)
    } else {
        return reference.into();
    };
    path.to_string_lossy().into()
}

fn is_path(reference: &str) -> bool {
    reference.contains('/') || has_extension(Path::new(reference))
}

fn bundled(name: &str) -> Option<SettingsFile> {
    let name = format!("{}.yml", name.to_lowercase().replace("color", "colour"));
    Some(SettingsFile { text: BUNDLED.get_file(&name)?.contents_utf8()?.into(), name })
}

/// Places an error in finding a parent theme at the `extends` key of its `child`.
fn at_extends_key(child: &SettingsFile, error: Diagnostic) -> Diagnostic {
    let message = match error.file {
        Some(parent) => format!("{parent}: {}", error.message),
        None => error.message,
    };
    child.error_at(&["extends"], message)
}

impl Library {
    /// The default, then the rest by name.
    pub fn names(&self) -> Vec<String> {
        let mut paths: Vec<PathBuf> = BUNDLED.files().map(|file| file.path().to_owned()).collect();
        if let Some(folder) = &self.folder
            && let Ok(entries) = fs::read_dir(folder)
        {
            paths.extend(entries.flatten().map(|entry| entry.path()));
        }
        paths.retain(|path| has_extension(path));
        let mut names: Vec<String> = paths.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.into())).collect();
        names.sort_by_key(|name| (name != DEFAULT, name.clone()));
        names.dedup();
        names
    }

    pub fn describe(&self, name: String) -> Listed {
        let file = self.find(&name, &mut Vec::new()).and_then(ThemeFile::parse);
        Listed { name, description: file.map_or_else(|_| "has an error".into(), |file| file.description) }
    }

    /// Notes in `read` the files on disk that it tried, whether or not it succeeds.
    pub fn load(&self, reference: &str, depth: Depth, read: &mut Vec<PathBuf>) -> Result<Theme, Diagnostic> {
        let mut chain = vec![ThemeFile::parse(self.find(reference, read)?)?];
        while let Some(ThemeFile { extends: Some(parent), source, .. }) = chain.last() {
            let found = self.find(&relative_to(Path::new(&source.name), parent), read);
            let parent = found.map_err(|error| at_extends_key(source, error))?;
            chain.push(ThemeFile::parse(parent)?);
        }
        chain.extend(bundled(DEFAULT).map(ThemeFile::parse).transpose()?);
        Ok(Theme { styles: styles(&chain, depth)?, ascii: false })
    }

    /// The user's theme hides a bundled one of its name, except from itself and its parents.
    fn find(&self, reference: &str, read: &mut Vec<PathBuf>) -> Result<SettingsFile, Diagnostic> {
        let path = self.path_of(reference);
        if let Some(path) = &path
            && !is_among(path, read)
        {
            read.push(path.clone());
            return SettingsFile::read(path);
        }
        if let Some(file) = bundled(reference) {
            return Ok(file);
        }
        if path.is_some() {
            return Err(Diagnostic::error(format!("`{reference}` extends itself")));
        }
        Err(Diagnostic::error(format!("unknown theme `{reference}`; there are {}", self.names().join(", "))))
    }

    /// The file on disk that `reference` means, if it is a path or the name of one of the user's themes.
    fn path_of(&self, reference: &str) -> Option<PathBuf> {
        if is_path(reference) {
            return Some(reference.into());
        }
        let folder = self.folder.as_ref()?;
        EXTENSIONS.iter().map(|extension| folder.join(format!("{reference}.{extension}"))).find(|path| path.exists())
    }
}

/// Whether one of `others` leads to the same file as `path`.
fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    others.iter().any(|other| is_same_file(path, other))
}
