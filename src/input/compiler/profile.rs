//! Keeps a profile-guided build's code, though its `-o` is dropped.
//!
//! GCC finds the counts for `-fprofile-use` by the name of the object. With our output in its place it would find
//! none, and compile as if there were no profile.

use std::path::{Path, PathBuf};

use super::Language;
use super::line::BuildLine;

/// Makes `-fprofile-use` name the file that the build would read.
pub fn name_counts(line: &mut BuildLine) {
    let Some(at) = line.arguments.iter().rposition(|flag| flag.split('=').next() == Some("-fprofile-use")) else {
        return;
    };
    if let Some(counts) = counts(line, line.arguments[at].split_once('=').map(|(_, folder)| folder)) {
        line.arguments[at] = format!("-fprofile-use={}", counts.display());
    }
}

fn counts(line: &BuildLine, folder: Option<&str>) -> Option<PathBuf> {
    let named = object(&line.arguments)?.with_extension("gcda");
    let directory = line.directory.join(".").canonicalize().ok()?;
    let folder = folder.or_else(|| line.arguments.iter().find_map(|flag| flag.strip_prefix("-fprofile-dir=")));
    let places = match folder.map(|folder| directory.join(folder)) {
        None => vec![directory.join(&named)],
        Some(folder) => {
            // In a folder of its own, the object's whole path is one name, or else is repeated below the folder.
            let whole = directory.join(&named).to_string_lossy().into_owned();
            vec![folder.join(whole.replace("../", "^/").replace('/', "#")), folder.join(whole.trim_start_matches('/'))]
        }
    };
    places.into_iter().find(|place| place.is_file())
}

/// That of `-o`, or else the source's name in the working directory.
fn object(arguments: &[String]) -> Option<&Path> {
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        match word.strip_prefix("-o") {
            Some("") => return words.next().map(Path::new),
            Some(name) => return Some(Path::new(name)),
            None => {}
        }
    }
    let source = arguments.iter().map(Path::new).find(|word| Language::of(word).is_some())?;
    source.file_name().map(Path::new)
}
