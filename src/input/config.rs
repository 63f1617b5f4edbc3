//! The user's config file. Only the command line reads it, so unit tests never see the home folder.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Deserialize;

use super::bundled::BundledCpu;
use super::settings::{Entries, SettingsFile, Words};
use crate::diagnostic::Diagnostic;
use crate::isa::Isa;

static DEFAULT_CPUS: OnceLock<Vec<BundledCpu>> = OnceLock::new();

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    arch: Words,
    pub theme: Option<String>,
    /// `None` leaves it to the locale.
    pub ascii: Option<bool>,
    /// The keys that the user binds, by section of the help, then by command.
    pub keys: Entries<Entries<Words>>,
    #[serde(skip)]
    pub file: SettingsFile,
    /// Holds `config.yml` and `themes/`, if they exist. `None` without a home folder.
    #[serde(skip)]
    pub folder: Option<PathBuf>,
}

impl Config {
    /// Reads the file, if there is one, and makes its CPUs the defaults of this process.
    pub fn load() -> Result<Self, Diagnostic> {
        let absolute = |path: &PathBuf| path.is_absolute();
        let base = env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(absolute);
        let base = base.or_else(|| Some(env::home_dir().filter(absolute)?.join(".config")));
        let config = base.map_or_else(|| Ok(Self::default()), |base| Self::in_folder(&base.join("workbench")))?;
        let _ = DEFAULT_CPUS.set(config.cpus()?);
        Ok(config)
    }

    fn in_folder(folder: &Path) -> Result<Self, Diagnostic> {
        let path = ["config.yml", "config.yaml"].map(|name| folder.join(name)).into_iter().find(|path| path.exists());
        let file = path.map(|path| SettingsFile::read(&path)).transpose()?.unwrap_or_default();
        Ok(Self { folder: Some(folder.to_owned()), ..Self::parse(file)? })
    }

    pub fn parse(file: SettingsFile) -> Result<Self, Diagnostic> {
        let config = file.parse()?;
        Ok(Self { file, ..config })
    }

    fn cpus(&self) -> Result<Vec<BundledCpu>, Diagnostic> {
        let mut cpus: Vec<BundledCpu> = Vec::new();
        for name in &self.arch.0 {
            let cpu = BundledCpu::named(name).map_err(|unknown| self.file.error_at(&["arch"], unknown.message))?;
            if let Some(other) = cpus.iter().find(|other| other.isa == cpu.isa) {
                let message = format!("{} and {} are both for {}; name one", other.arch, cpu.arch, cpu.isa);
                return Err(self.file.error_at(&["arch"], message));
            }
            cpus.push(cpu);
        }
        Ok(cpus)
    }
}

/// The config file's CPU for code in `isa`.
pub(super) fn configured_cpu(isa: Isa) -> Option<&'static BundledCpu> {
    DEFAULT_CPUS.get()?.iter().find(|cpu| cpu.isa == isa)
}
