//! The user's cache folder. Whatever goes wrong with it costs only time.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::write::{Content, Output};
use crate::model::Cache;

/// Each save of a large model makes a new file, so the oldest are removed.
const MAX_FILES: usize = 32;

pub fn cache_folder() -> Option<PathBuf> {
    let folder = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let base = folder("XDG_CACHE_HOME").or_else(|| Some(folder("HOME")?.join(".cache")))?;
    (!cfg!(test)).then(|| base.join("workbench"))
}

/// Each file is a checksum, then the value.
pub struct CacheFolder(PathBuf);

impl CacheFolder {
    pub fn of_user() -> Option<Self> {
        cache_folder().map(|folder| Self(folder.join("models")))
    }

    /// Another build may read models differently, so each has files of its own.
    fn path(&self, key: u128) -> PathBuf {
        let built = env::current_exe().and_then(|program| program.metadata()?.modified()).ok();
        let mut hasher = Xxh3::new();
        (key, env!("CARGO_PKG_VERSION"), built).hash(&mut hasher);
        self.0.join(format!("{:032x}", hasher.digest128()))
    }

    fn write(&self, path: &Path, value: &[u8]) -> anyhow::Result<()> {
        fs::create_dir_all(&self.0)?;
        let dated = |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        let is_ours = |file: &fs::DirEntry| {
            file.file_name().to_str().is_some_and(|name| name.len() == 32 && u128::from_str_radix(name, 16).is_ok())
        };
        let mut files: Vec<_> = fs::read_dir(&self.0)?.flatten().filter(is_ours).filter_map(dated).collect();
        files.sort_unstable();
        for (_, old) in files.iter().rev().skip(MAX_FILES - 1) {
            let _ = fs::remove_file(old);
        }

        Output::new(path, Content::Private).write(&[&xxh3_128(value).to_le_bytes(), value].concat())?;
        Ok(())
    }
}

impl Cache for CacheFolder {
    fn get(&self, key: u128) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path(key)).ok()?;
        let (checksum, value) = bytes.split_first_chunk()?;
        (u128::from_le_bytes(*checksum) == xxh3_128(value)).then(|| value.to_vec())
    }

    fn put(&self, key: u128, value: &[u8]) {
        let _ = self.write(&self.path(key), value);
    }
}

/// For text that is being typed, whose versions would push the saved files out.
pub struct ReadOnly(pub CacheFolder);

impl Cache for ReadOnly {
    fn get(&self, key: u128) -> Option<Vec<u8>> {
        self.0.get(key)
    }

    fn put(&self, _: u128, _: &[u8]) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_stays_small_and_loses_only_our_files() {
        let folder = tempfile::tempdir().unwrap();
        let cache = CacheFolder(folder.path().to_owned());
        fs::write(folder.path().join("mine.yml"), "extends: zen4").unwrap();
        for key in 0..50 {
            cache.put(key, b"value");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), MAX_FILES + 1);
        assert!(folder.path().join("mine.yml").exists());
        assert_eq!(cache.get(49).as_deref(), Some(&b"value"[..]));
    }
}
