//! Keeps the theme on screen in step with the picker and with its files.

use std::path::{Path, PathBuf};

use super::ascii::locale_is_utf8;
use super::library::{DEFAULT, Library, Listed, relative_to};
use super::{Depth, Theme};
use crate::diagnostic::Diagnostic;
use crate::input::Config;

/// What the screen's state knows of themes.
#[derive(Default)]
pub struct ThemeChoice {
    /// A name or a path.
    pub chosen: String,
    library: Library,
    /// What the picker offers.
    pub listed: Vec<Listed>,
    /// Every theme file that has been read.
    pub files: Vec<PathBuf>,
    /// One of `files` has changed.
    pub outdated: bool,
    /// Why the last good theme is shown instead.
    pub error: Option<Diagnostic>,
}

impl ThemeChoice {
    /// Looks for themes afresh, and gives the chosen one's place among them.
    pub fn list(&mut self) -> usize {
        let mut names = self.library.names();
        let place = names.iter().position(|name| *name == self.chosen);
        if place.is_none() {
            names.insert(0, self.chosen.clone());
        }
        self.listed = names.into_iter().map(|name| self.library.describe(name)).collect();
        place.unwrap_or(0)
    }
}

pub struct Appearance {
    pub theme: Theme,
    library: Library,
    depth: Depth,
    /// The name or path that was last loaded, or tried.
    shown: String,
}

impl Appearance {
    /// `theme` and `ascii` are from the command line, which overrides the config file.
    pub fn new(theme: Option<String>, ascii: bool, config: &Config) -> Result<Self, Diagnostic> {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        let library = Library { folder: config.folder.as_ref().map(|folder| folder.join("themes")) };
        let depth = Depth::detect(variable);
        let is_from_config = theme.is_none() && config.theme.is_some();
        let shown = match (theme, &config.theme) {
            (Some(given), _) => given,
            (None, Some(configured)) => relative_to(Path::new(&config.file.name), configured),
            (None, None) => DEFAULT.into(),
        };
        let theme = library.load(&shown, depth, &mut Vec::new()).map_err(|error| match error.file {
            None if is_from_config => config.file.error_at(&["theme"], error.message),
            _ => error,
        })?;
        let ascii = ascii || config.ascii.unwrap_or_else(|| !locale_is_utf8(variable));
        Ok(Self { theme: Theme { ascii, ..theme }, library, depth, shown })
    }

    /// The state to start with. It is outdated, so that the first `follow` notes the files to watch.
    pub fn choice(&self) -> ThemeChoice {
        let library = self.library.clone();
        ThemeChoice { chosen: self.shown.clone(), library, outdated: true, ..ThemeChoice::default() }
    }

    /// Loads the `previewed` theme, or else the chosen one, unless it is on screen as its files stand.
    pub fn follow(&mut self, choice: &mut ThemeChoice, previewed: Option<String>) {
        let wanted = previewed.unwrap_or_else(|| choice.chosen.clone());
        if !choice.outdated && wanted == self.shown {
            return;
        }
        choice.outdated = false;
        let mut read = Vec::new();
        match self.library.load(&wanted, self.depth, &mut read) {
            Ok(theme) => {
                self.theme.styles = theme.styles;
                choice.error = None;
            }
            Err(error) => choice.error = Some(error),
        }
        read.retain(|path| !choice.files.contains(path));
        choice.files.extend(read);
        self.shown = wanted;
    }
}
