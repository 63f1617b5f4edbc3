//! Notices that a file was saved, in whatever way: by events on its directory, and by polling for where none come.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// How long a file must rest before it is read, so that a save in several steps counts once.
const SETTLE_TIME: Duration = Duration::from_millis(15);
/// A file's times come from a coarse clock.
const FILE_CLOCK_LAG: Duration = Duration::from_millis(10);

/// Device, inode, size, and the times of the last write and change. `None` for a file that cannot be opened.
type Stamp = Option<(u64, u64, u64, [i64; 4])>;

fn stamp(path: &Path) -> Stamp {
    // Opening makes NFS ask the server, where `stat` would answer from its cache. A pipe would block.
    let file = path.is_file().then(|| fs::File::open(path))?.ok()?.metadata().ok()?;
    Some((file.dev(), file.ino(), file.len(), [file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()]))
}

enum Message {
    Watch(PathBuf, Stamp),
    Touched(Vec<PathBuf>),
    Stop,
}

pub struct Watcher {
    messages: Sender<Message>,
    watched: Vec<PathBuf>,
}

impl Watcher {
    /// Calls `changed` with the path as it was given to [`Self::watch`].
    pub fn start(changed: impl Fn(PathBuf) + Send + 'static) -> Self {
        Self::with_events(true, changed)
    }

    fn with_events(use_events: bool, changed: impl Fn(PathBuf) + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let touched = messages.clone();
        let forward = move |event: notify::Result<notify::Event>| {
            let _ = touched.send(Message::Touched(event.map(|event| event.paths).unwrap_or_default()));
        };
        thread::spawn(move || {
            // Without events, as when the user has run out of inotify instances, polling still works.
            let config = Config::default().with_event_kinds(EventKindMask::CORE);
            let notifier = use_events.then(|| RecommendedWatcher::new(forward, config).ok()).flatten();
            watch_files(&inbox, notifier, changed);
        });
        Self { messages, watched: Vec::new() }
    }

    /// For a file that has yet to be read.
    pub fn watch(&mut self, path: &Path) {
        self.watch_from(path, stamp);
    }

    /// For files that were read at `since` or later, and may have changed again before now.
    pub fn watch_read(&mut self, paths: &[PathBuf], since: SystemTime) {
        let is_newer = |path: &Path| {
            fs::metadata(path).and_then(|file| file.modified()).is_ok_and(|time| time + FILE_CLOCK_LAG >= since)
        };
        for path in paths {
            // With no stamp, the next look takes the file for changed.
            self.watch_from(path, |path| if is_newer(path) { None } else { stamp(path) });
        }
    }

    fn watch_from(&mut self, path: &Path, stamp: impl FnOnce(&Path) -> Stamp) {
        if !self.watched.iter().any(|watched| watched == path) {
            self.watched.push(path.to_owned());
            let _ = self.messages.send(Message::Watch(path.to_owned(), stamp(path)));
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
    }
}

struct WatchedFile {
    path: PathBuf,
    /// The names that events call it by: its own, and its target's if it is a link.
    names: Vec<PathBuf>,
    stamp: Stamp,
    unreported: bool,
}

impl WatchedFile {
    /// Watches directories, since a watch on the file would follow the old inode when an editor replaces it.
    fn subscribe(&mut self, notifier: &mut Option<RecommendedWatcher>) {
        let Some(notifier) = notifier else { return };
        let own_name = || {
            let path = std::path::absolute(&self.path).ok()?;
            Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        self.names = own_name().into_iter().chain(self.path.canonicalize()).collect();
        for directory in self.names.iter().filter_map(|name| name.parent()) {
            let _ = notifier.watch(directory, RecursiveMode::NonRecursive);
        }
    }
}

fn watch_files(inbox: &Receiver<Message>, mut notifier: Option<RecommendedWatcher>, changed: impl Fn(PathBuf)) {
    let mut files: Vec<WatchedFile> = Vec::new();
    let mut next_look = Instant::now() + POLL_INTERVAL;
    loop {
        match inbox.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
            Ok(Message::Watch(path, stamp)) => {
                let mut file = WatchedFile { path, names: Vec::new(), stamp, unreported: false };
                file.subscribe(&mut notifier);
                files.push(file);
            }
            Ok(Message::Touched(paths)) => {
                for file in files.iter_mut().filter(|file| file.names.iter().any(|name| paths.contains(name))) {
                    file.stamp = stamp(&file.path);
                    file.unreported = true;
                    next_look = Instant::now() + SETTLE_TIME;
                }
            }
            Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {}
        }
        if Instant::now() < next_look {
            continue;
        }
        for file in &mut files {
            let now = stamp(&file.path);
            if now != file.stamp {
                file.stamp = now;
                file.unreported = true;
            } else if std::mem::take(&mut file.unreported) {
                file.subscribe(&mut notifier);
                changed(file.path.clone());
            }
        }
        let settling = files.iter().any(|file| file.unreported);
        next_look = Instant::now() + if settling { SETTLE_TIME } else { POLL_INTERVAL };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polling_alone_notices_writes_and_removal() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("k.s");
        fs::write(&path, "nop").unwrap();
        let (sender, changes) = mpsc::channel();
        let mut watcher = Watcher::with_events(false, move |path| sender.send(path).unwrap());
        watcher.watch(&path);
        fs::write(&path, "nop; nop").unwrap();
        assert_eq!(changes.recv_timeout(Duration::from_secs(60)).unwrap(), path);
        fs::remove_file(&path).unwrap();
        assert_eq!(changes.recv_timeout(Duration::from_secs(60)).unwrap(), path);

        let late = directory.path().join("late.s");
        let read = SystemTime::now();
        fs::write(&late, "saved between the reading and the watching").unwrap();
        watcher.watch_read(std::slice::from_ref(&late), read);
        assert_eq!(changes.recv_timeout(Duration::from_secs(60)).unwrap(), late);
    }
}
