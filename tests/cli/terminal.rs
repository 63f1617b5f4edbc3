//! Runs a program in a pseudo-terminal and waits for what its screen shows.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::BINARY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const POLL_MILLISECONDS: i32 = 20;

const START_OF_FRAME: &[u8] = b"\x1b[?2026h";
pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";

pub struct Terminal {
    /// `None` once hung up.
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte that the program has sent.
    pub output: Vec<u8>,
    /// When the last of them arrived.
    pub last_read: Instant,
}

/// `program` in `folder`, on a 256-colour terminal whatever the tests run in.
pub fn command(program: &str, folder: &Path, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(folder);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env("XDG_CONFIG_HOME", folder.join("config"));
    command.env("XDG_CACHE_HOME", folder.join("cache"));
    command.env("XDG_STATE_HOME", folder.join("state"));
    command.env("WORKBENCH", BINARY);
    for name in ["NO_COLOR", "COLORTERM", "ENV", "VISUAL"] {
        command.env_remove(name);
    }
    command
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: the master is open until `pair` is dropped.
        let descriptor = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = File::from(descriptor.try_clone_to_owned().unwrap());
        Self {
            master: Some((pair.master, file)),
            child,
            parser: vt100::Parser::new(cells(rows), cells(cols), 0),
            output: Vec::new(),
            last_read: Instant::now(),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in some output, if any comes soon.
    pub fn read(&mut self) -> bool {
        // `poll` ignores a negative descriptor, and so only waits.
        let fd = self.master.as_ref().map_or(-1, |(_, file)| file.as_raw_fd());
        let mut ready = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to one live `pollfd`.
        if unsafe { libc::poll(&mut ready, 1, POLL_MILLISECONDS) } <= 0 {
            return false;
        }
        let mut bytes = [0; 1 << 14];
        let count = self.master.as_mut().unwrap().1.read(&mut bytes).unwrap_or(0);
        self.last_read = Instant::now();
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}:\n{}", self.text());
            self.read();
        }
        self
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1.get()).collect::<Vec<_>>().join("\n")
    }

    /// Whether the screen shows parts of two frames, which no test should judge.
    fn is_within_frame(&self) -> bool {
        let last = |mark| memchr::memmem::rfind(&self.output, mark);
        last(START_OF_FRAME) > last(END_OF_FRAME)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |terminal| !terminal.is_within_frame() && terminal.text().contains(text))
    }

    #[track_caller]
    pub fn loses(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?} to go"), |terminal| {
            !terminal.is_within_frame() && !terminal.text().contains(text)
        })
    }

    /// What the program sends in answer to `keys`, which must change the screen.
    pub fn answer(&mut self, keys: &str) -> &[u8] {
        self.output.clear();
        self.press(keys).wait_until("a frame", |terminal| terminal.output.ends_with(END_OF_FRAME));
        &self.output
    }

    /// The row and the column, from 0, of the first place that shows `text`.
    pub fn place_of(&self, text: &str) -> Option<(u16, u16)> {
        let place = |(row, line): (u16, &str)| Some((row, line[..line.find(text)?].chars().count() as u16));
        (0..).zip(self.text().lines()).find_map(place)
    }

    /// Sends the mouse's `button`, in xterm's numbering, at the first place that shows `text`.
    #[track_caller]
    pub fn point(&mut self, button: u8, text: &str) -> &mut Self {
        let (row, column) = self.sees(text).place_of(text).unwrap();
        self.press(&format!("\x1b[<{button};{};{}M", column + 1, row + 1))
    }

    /// Waits for what other threads add to the panes late: the colours of YAML, and the advice, which shifts the key bar.
    #[track_caller]
    pub fn sees_late_arrivals(&mut self) -> &mut Self {
        // A long loop on a short screen hides the Model pane, until that has the focus.
        let is_hidden = !self.sees(" Source ").text().contains(" Model ");
        if is_hidden {
            self.press("\t\t");
        }
        self.wait_until("YAML in colour", |terminal| {
            let Some((row, column)) = terminal.place_of("name:") else { return false };
            let colour = |column| terminal.screen().cell(row, column).map(|cell| cell.fgcolor());
            !terminal.is_within_frame() && colour(column) != colour(column + 4)
        });
        if is_hidden {
            self.press("\t\t").loses(" Model ");
        }
        // There may be no advice to wait for, but its view is up to date only once that is known.
        self.press("A").sees(" Advice ").loses("updating…").press("A").sees(" Source ")
    }

    pub fn reports_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn process_id(&self) -> i32 {
        self.child.process_id().unwrap() as i32
    }

    pub fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: `kill` takes no pointers.
        assert_eq!(unsafe { libc::kill(self.process_id(), signal) }, 0);
        self
    }

    /// Closes the terminal, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        self.wait_until("the program to exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let modes = self.master.as_ref().unwrap().0.get_termios().unwrap().local_flags.bits();
        let (screen, cooked) = (self.screen(), libc::ICANON | libc::ECHO | libc::ISIG);
        modes & cooked == cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && !self.reports_mouse()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
