//! Copies of unsaved edits, which outlive a process that is killed or loses its terminal.
//!
//! A copy is named `FILE.PROCESS.yml`, and is the text under one line of comment.
//! Its process holds a lock on `PROCESS.lock` for as long as it lives.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::hash::BuildHasher;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;
use std::{env, io, iter};

use rustc_hash::FxBuildHasher;
use tempfile::NamedTempFile;

use super::Document;
use crate::input::{Content, Output, Unsaved, WriteRefusal};

struct RecoveryCopy {
    /// The [`fingerprint`] of the text that was edited.
    base: u64,
    text: String,
}

impl RecoveryCopy {
    fn read(path: &Path) -> Option<Self> {
        let content = fs::read_to_string(path).ok()?;
        let (comment, text) = content.split_once('\n')?;
        let base = u64::from_str_radix(comment.split(' ').nth(1)?, 16).ok()?;
        Some(Self { base, text: text.into() })
    }
}

/// A copy whose process is gone.
#[derive(Clone)]
pub struct LeftOver {
    path: PathBuf,
    copy: Arc<RecoveryCopy>,
}

impl LeftOver {
    pub fn text(&self) -> &str {
        &self.copy.text
    }

    pub fn started_from(&self, text: &str) -> bool {
        self.copy.base == fingerprint(text)
    }
}

fn fingerprint(text: &str) -> u64 {
    FxBuildHasher.hash_one(text)
}

/// A name for a file that is the same from whichever folder or link it is opened.
fn identity(file: &str, overlay: bool) -> String {
    if overlay {
        return format!("overlay on {file}");
    }
    fs::canonicalize(file).or_else(|_| std::path::absolute(file)).map_or(file.into(), |path| path.display().to_string())
}

struct Edit {
    saved: Arc<String>,
    edited: Arc<String>,
}

enum Message {
    /// A file's [`identity`] and its edit, or `None` if it has no edit any more.
    Keep(String, Option<Edit>),
    /// An old copy, to be removed once what was sent before is written.
    Remove(PathBuf),
}

pub struct Journal {
    folder: PathBuf,
    writer: Option<(Sender<Message>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<io::Error>>>,
}

impl Journal {
    pub fn start() -> Option<Self> {
        let state = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let folder = state.or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("workbench/unsaved");
        let (sender, inbox) = mpsc::channel();
        let failure = Arc::default();
        let thread = thread::spawn({
            let folder = folder.clone();
            let failure = Arc::clone(&failure);
            move || write_until_closed(&folder, &inbox, &failure)
        });
        Some(Self { folder, writer: Some((sender, thread)), failure })
    }

    fn send(&self, message: Message) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(message);
        }
    }

    pub fn keep(&self, document: &Document) {
        let edit = document
            .is_modified()
            .then(|| Edit { saved: document.saved.clone(), edited: document.buffer.text().clone() });
        self.send(Message::Keep(identity(&document.file, document.overlay), edit));
    }

    pub fn forget(&self, edit: &Unsaved) {
        self.send(Message::Keep(identity(&edit.file, edit.overlay), None));
    }

    pub fn remove(&self, left_over: &LeftOver) {
        self.send(Message::Remove(left_over.path.clone()));
    }

    /// Why the latest edits have no copy.
    pub fn failure(&self) -> Option<io::ErrorKind> {
        self.failure.lock().ok()?.as_ref().map(io::Error::kind)
    }

    /// The newest copy of `file` whose process is gone.
    pub fn left_over(&self, file: &str, overlay: bool) -> Option<LeftOver> {
        let prefix = format!("{:016x}.", fingerprint(&identity(file, overlay)));
        let orphan = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let lock = self.folder.join(format!("{}.lock", name.strip_prefix(&prefix)?.strip_suffix(".yml")?));
            if File::open(&lock).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))) {
                return None;
            }
            let _ = fs::remove_file(lock);
            let copy = RecoveryCopy::read(&entry.path())?;
            Some((entry.metadata().ok()?.modified().ok()?, LeftOver { path: entry.path(), copy: Arc::new(copy) }))
        };
        let copies = fs::read_dir(&self.folder).ok()?.flatten().filter_map(orphan);
        copies.max_by_key(|(time, _)| *time).map(|(_, copy)| copy)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn take_lock(folder: &Path) -> io::Result<NamedTempFile> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let lock = tempfile::Builder::new().prefix("p").suffix(".lock").tempfile_in(folder)?;
    // Some network file systems have no locks. A second process then offers these edits too, which loses nothing.
    let _ = lock.as_file().try_lock();
    Ok(lock)
}

/// The writer's thread. Of the edits that have queued up for a file, it writes only the newest.
fn write_until_closed(folder: &Path, inbox: &Receiver<Message>, failure: &Mutex<Option<io::Error>>) {
    let mut lock: Option<NamedTempFile> = None;
    while let Ok(first) = inbox.recv() {
        let started = Instant::now();
        let mut newest = HashMap::new();
        let mut old = Vec::new();
        for message in iter::once(first).chain(inbox.try_iter()) {
            match message {
                Message::Keep(file, edit) => {
                    newest.insert(file, edit);
                }
                Message::Remove(path) => old.push(path),
            }
        }
        let result = write_copies(folder, &mut lock, newest);
        if result.is_ok() {
            for path in old {
                let _ = fs::remove_file(path);
            }
        }
        if let Ok(mut failure) = failure.lock() {
            *failure = result.err();
        }
        // Typing in a large file must not keep the disk busy.
        thread::sleep(started.elapsed());
    }
}

/// Writes or removes the copy of each file. The lock is taken when the first copy is written.
fn write_copies(
    folder: &Path,
    lock: &mut Option<NamedTempFile>,
    files: HashMap<String, Option<Edit>>,
) -> io::Result<()> {
    for (file, edit) in files {
        if lock.is_none() && edit.is_some() {
            *lock = Some(take_lock(folder)?);
        }
        let Some(process) = lock.as_ref().and_then(|lock| lock.path().file_stem()) else { continue };
        let path = folder.join(format!("{:016x}.{}.yml", fingerprint(&file), process.display()));
        let Some(Edit { saved, edited }) = edit else {
            let _ = fs::remove_file(path);
            continue;
        };
        let copy = format!("# {:016x} {file:?}\n{edited}", fingerprint(&saved));
        match Output::new(&path, Content::Private).write(copy.as_bytes()).map_err(|error| error.cause) {
            Ok(_) => {}
            Err(WriteRefusal::Io(error)) => return Err(error),
            Err(refusal) => return Err(io::Error::other(refusal.to_string())),
        }
    }
    Ok(())
}
