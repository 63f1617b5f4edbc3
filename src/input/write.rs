//! The one place where files are written, and the rule for what a write may replace.
//!
//! A command may replace its own earlier output. It knows that output by a seal, a closing comment with the command's
//! name and a checksum of all that comes before:
//!
//! ```text
//! # Written by workbench model dump, checksum 5f0c2a9e41d7b368
//! ```
//!
//! Any edit breaks the seal, and so makes the file the user's. Since the seal is in the file, it also holds in a copy
//! of the tree or on another machine. No write replaces an input of the run, even with `--force`.

use std::borrow::Cow;
use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

/// A file to write. `-` is standard output.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub path: &'a Path,
    pub content: Content<'a>,
    /// Replace the file whoever wrote it.
    pub force: bool,
    /// The files that the run reads; `-` is standard input.
    pub inputs: &'a [PathBuf],
}

/// What is written, which decides what it may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content<'a> {
    Graph,
    Dump,
    DerivedModel,
    ManPage,
    /// Assembly with advice taken.
    Rewrite,
    /// Assembly from the generator.
    Generated,
    /// Measured times. Another run cannot give them back, so they replace nothing, and need no seal.
    Timings,
    /// A new version of a file that held these bytes when it was read, or did not exist.
    Revision(Option<&'a [u8]>),
    /// A file in one of our own folders, under a name that we made up.
    Private,
}

#[derive(Debug)]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: WriteRefusal,
}

#[derive(Debug)]
pub enum WriteRefusal {
    Input,
    /// The file is not the earlier output of this command.
    Foreign(&'static str),
    /// The file was the output of this command, and has been edited.
    Edited(&'static str),
    Exists,
    /// The file is not the version that a revision started from.
    Changed,
    NotAFile,
    Io(io::Error),
}

/// Where the bytes go, once that is allowed.
enum Target {
    /// Standard output or standard error, wherever it leads.
    Standard(File),
    /// A pipe, a terminal, or a descriptor that the shell opened.
    Stream,
    /// The path without links, and the file that is there.
    File(PathBuf, Option<Metadata>),
}

impl<'a> Output<'a> {
    /// Without `force` or inputs.
    pub fn new(path: &'a Path, content: Content<'a>) -> Self {
        Self { path, content, force: false, inputs: &[] }
    }

    /// Fails as [`Self::write`] would, so that a command can refuse before its work.
    pub fn check(&self) -> Result<(), WriteError> {
        if let Target::File(path, _) = self.target().map_err(|cause| self.error(cause))? {
            tempfile::tempfile_in(folder_of(&path)).map_err(|error| self.error(error.into()))?;
        }
        Ok(())
    }

    /// Follows links, and keeps the owner and permissions. A file is never seen half written, and after an error it
    /// is as it was. Returns the open file, to which a journal can append.
    pub fn write(&self, bytes: &[u8]) -> Result<File, WriteError> {
        let write_to = |target| match target {
            Target::Standard(stream) => send(stream, bytes),
            Target::Stream => send(OpenOptions::new().append(true).open(self.path)?, bytes),
            Target::File(path, old) => replace(&path, old, &self.content.sealed(bytes)),
        };
        self.target().and_then(|target| Ok(write_to(target)?)).map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: WriteRefusal) -> WriteError {
        WriteError { path: self.path.to_owned(), cause }
    }

    fn target(&self) -> Result<Target, WriteRefusal> {
        if self.path == "-" {
            return Ok(Target::Standard(duplicate(io::stdout().as_fd())?));
        }
        let old = match fs::metadata(self.path) {
            Ok(old) => old,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Target::File(link_end(self.path)?, None)),
            Err(error) => return Err(error.into()),
        };
        if old.is_file() && self.inputs.iter().any(|input| is_read_from(input, &old)) {
            return Err(WriteRefusal::Input);
        }
        if let Some(stream) = standard_stream(&old) {
            return Ok(Target::Standard(stream));
        }
        if is_stream(self.path) {
            return Ok(Target::Stream);
        }
        if !old.is_file() {
            return Err(WriteRefusal::NotAFile);
        }
        // An empty file, as `mktemp` makes, holds nothing to lose.
        if !self.force && old.len() > 0 {
            self.content.may_replace(self.path)?;
        }
        // Renaming would get round a file's own protection.
        OpenOptions::new().write(true).open(self.path)?;
        Ok(Target::File(self.path.canonicalize()?, Some(old)))
    }
}

/// Whether what is written to `path` is passed on, so that there is no earlier content to read or to lose.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = ["-", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].map(Path::new);
    let kind = fs::metadata(path).map(|file| file.file_type());
    is_descriptor.iter().any(|start| path.starts_with(start))
        || kind.is_ok_and(|kind| kind.is_fifo() || kind.is_char_device())
}

/// Also through symbolic and hard links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.metadata().is_ok_and(|a| b.metadata().is_ok_and(|b| is_same(&a, &b)))
}

fn is_same(a: &Metadata, b: &Metadata) -> bool {
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

fn is_read_from(input: &Path, file: &Metadata) -> bool {
    let input =
        if input == "-" { duplicate(io::stdin().as_fd()).and_then(|it| it.metadata()) } else { input.metadata() };
    input.is_ok_and(|input| is_same(&input, file))
}

fn duplicate(descriptor: BorrowedFd) -> io::Result<File> {
    descriptor.try_clone_to_owned().map(File::from)
}

fn standard_stream(file: &Metadata) -> Option<File> {
    let streams = [duplicate(io::stdout().as_fd()), duplicate(io::stderr().as_fd())];
    streams.into_iter().flatten().find(|stream| stream.metadata().is_ok_and(|stream| is_same(&stream, file)))
}

/// The missing file that `path` names. Links that form a cycle are an error before this is asked.
fn link_end(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    while let Ok(next) = path.read_link() {
        path = folder_of(&path).join(next);
    }
    Ok(path)
}

/// The path that a name with a leading `~/` stands for.
pub fn in_home(name: &str) -> Option<PathBuf> {
    let rest = name.strip_prefix("~/")?;
    Some(std::env::home_dir()?.join(rest))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn send(mut stream: File, bytes: &[u8]) -> io::Result<File> {
    match stream.write_all(bytes) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(stream),
    }
}

fn replace(path: &Path, old: Option<Metadata>, bytes: &[u8]) -> io::Result<File> {
    let mut new = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder_of(path))?;
    if let Some(old) = old {
        let _ = fchown(&new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(&new, None, Some(old.gid())));
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    Ok(new.persist(path)?)
}

impl Content<'_> {
    fn seal(self) -> Option<Seal> {
        let (command, open, close) = match self {
            Self::Graph => ("analyze", "//", ""),
            Self::Dump => ("model dump", "#", ""),
            Self::DerivedModel => ("model derive", "#", ""),
            Self::ManPage => ("man", ".\\\"", ""),
            // This is the one comment that assemblers read alike for every instruction set.
            Self::Rewrite => ("advise", "/*", " */"),
            Self::Generated => ("gen", "/*", " */"),
            Self::Timings | Self::Revision(_) | Self::Private => return None,
        };
        Some(Seal { command, open, close })
    }

    fn sealed(self, bytes: &[u8]) -> Cow<'_, [u8]> {
        let Some(seal) = self.seal() else { return bytes.into() };
        // Output that is made from earlier output may end in that one's seal.
        let (before, last) = split_last_line(bytes);
        let mut text = if last.starts_with(seal.start().as_bytes()) { before } else { bytes }.to_vec();
        if !text.ends_with(b"\n") {
            text.push(b'\n');
        }
        text.extend(seal.line_after(&text).bytes());
        text.into()
    }

    fn may_replace(self, path: &Path) -> Result<(), WriteRefusal> {
        if self == Self::Timings {
            return Err(WriteRefusal::Exists);
        }
        if let Self::Revision(read) = self {
            return if read == Some(&fs::read(path)?) { Ok(()) } else { Err(WriteRefusal::Changed) };
        }
        let Some(seal) = self.seal() else { return Ok(()) };
        let old = fs::read(path)?;
        let (before, last) = split_last_line(&old);
        if last == seal.line_after(before).as_bytes() {
            Ok(())
        } else if memchr::memmem::find(&old, seal.start().as_bytes()).is_some() {
            Err(WriteRefusal::Edited(seal.command))
        } else {
            Err(WriteRefusal::Foreign(seal.command))
        }
    }
}

/// A command's name, and how a comment opens and closes in what it writes.
struct Seal {
    command: &'static str,
    open: &'static str,
    close: &'static str,
}

impl Seal {
    fn start(&self) -> String {
        format!("{} Written by workbench {}, checksum ", self.open, self.command)
    }

    fn line_after(&self, text: &[u8]) -> String {
        format!("{}{:016x}{}\n", self.start(), xxh3_64(text), self.close)
    }
}

fn split_last_line(text: &[u8]) -> (&[u8], &[u8]) {
    let newline = memchr::memrchr(b'\n', text.strip_suffix(b"\n").unwrap_or(text));
    text.split_at(newline.map_or(0, |at| at + 1))
}

impl From<io::Error> for WriteRefusal {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_byte_breaks_the_seal() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.s");
        let output = Output::new(&path, Content::Rewrite);
        output.write(b"nop\nret").unwrap();
        let sealed = fs::read(&path).unwrap();
        output.check().unwrap();
        assert!(Output::new(&path, Content::Generated).check().is_err());
        for at in 0..sealed.len() {
            let mut edited = sealed.clone();
            edited[at] ^= 1;
            fs::write(&path, edited).unwrap();
            assert!(output.check().is_err(), "byte {at}");
        }
    }

    #[test]
    fn sealing_twice_is_sealing_once() {
        let once = Content::Dump.sealed(b"isa: x86\n");
        assert_eq!(Content::Dump.sealed(&once), once);
    }

    #[test]
    fn a_revision_replaces_only_the_version_that_was_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.yml");
        let revise = |read, new| Output::new(&path, Content::Revision(read)).write(new).is_ok();
        assert!(revise(None, b"one"));
        assert!(!revise(None, b"two") && !revise(Some(b"other"), b"two"));
        assert!(revise(Some(b"one"), b"two"));
        assert_eq!(fs::read(&path).unwrap(), b"two");
    }
}
