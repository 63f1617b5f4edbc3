//! Takes over the terminal, and gives it back however the process ends.

mod grid;
mod input;
mod painter;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{env, panic, process, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use self::input::Input;
use self::painter::Painter;
use super::Event;

/// Clicks and the wheel only. crossterm's own command also asks for every movement, which is traffic while idle.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
/// For a terminal that does not know its size, such as a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);
const PANIC_STATUS: i32 = 101;

pub struct Screen {
    input: Input,
    painter: Painter,
    /// The terminal reports the mouse, and so does not select text.
    mouse: bool,
    /// The terminal is in the hands of the shell or of a child program. The handlers of panics and signals share this.
    released: Arc<AtomicBool>,
}

impl Screen {
    /// Opens the screen and starts sending its keys and signals to `events`.
    pub fn open<M: Send + 'static>(events: &Sender<Event<M>>) -> io::Result<Self> {
        let released = Arc::new(AtomicBool::new(true));
        restore_on_panic(released.clone());
        restore_on_abort(&released)?;
        forward_signals(events.clone(), released.clone())?;
        let screen = Self { input: Input::start(events.clone())?, painter: painter(), mouse: false, released };
        thread::spawn(exit_on_hang_up);
        enter(&screen.released)?;
        Ok(screen)
    }

    /// `render` returns where the text caret is, if anywhere.
    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let size = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or(USUAL_SIZE);
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        let caret = render(&mut frame);
        // In one write, so that it crosses an SSH link in one piece.
        let mut terminal = io::stdout().lock();
        terminal.write_all(self.painter.paint(&frame, caret).as_bytes())?;
        terminal.flush()
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.mouse, wanted) == wanted {
            return Ok(());
        }
        execute!(io::stdout(), Print(if wanted { MOUSE_ON } else { MOUSE_OFF }))
    }

    /// By OSC 52, which reaches the clipboard of the machine where the user sits.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.painter = painter();
    }

    /// Sets the terminal up again and forgets what it shows, since another program may have used it.
    pub fn reset(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        self.forget();
        self.mouse = false;
        enter(&self.released)
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        // SAFETY: `kill` takes no pointers.
        self.lend(|| unsafe { libc::kill(0, libc::SIGTSTP) }).map(drop)
    }

    /// Gives `program` the terminal and its keys until it ends. The outer error is the terminal's, the inner one the
    /// program's.
    pub fn run(&mut self, program: &mut Command) -> io::Result<io::Result<ExitStatus>> {
        if !io::stdin().is_terminal() {
            program.stdin(File::options().read(true).write(true).open("/dev/tty")?);
        }
        self.lend(|| program.status())
    }

    fn lend<T>(&mut self, borrower: impl FnOnce() -> T) -> io::Result<T> {
        self.input.pause()?;
        restore(&self.released);
        let outcome = borrower();
        let reset = self.reset();
        self.input.resume();
        reset.map(|()| outcome)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore(&self.released);
    }
}

fn painter() -> Painter {
    // GNU screen erases in the default colour; tmux, which may go by the same name, does not.
    let gnu_screen = env::var("TERM").is_ok_and(|name| name.starts_with("screen")) && env::var_os("TMUX").is_none();
    Painter::new(!gnu_screen)
}

fn enter(released: &AtomicBool) -> io::Result<()> {
    enable_raw_mode()?;
    released.store(false, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)
}

/// The bytes that undo [`enter`], and whatever else the screen has switched on.
fn leaving() -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = execute!(bytes, Print(MOUSE_OFF), ResetColor, DisableBracketedPaste, LeaveAlternateScreen, cursor::Show);
    bytes
}

/// A failed allocation aborts without a panic, and so does reading a mapped file that was cut short. A signal handler
/// may neither allocate nor lock, so all that it needs is prepared here.
fn restore_on_abort(released: &Arc<AtomicBool>) -> io::Result<()> {
    // SAFETY: all zeros are a valid `termios`, which the call then fills in.
    let mut settings: libc::termios = unsafe { std::mem::zeroed() };
    if unsafe { libc::tcgetattr(libc::STDOUT_FILENO, &mut settings) } != 0 {
        return Err(io::Error::last_os_error());
    }
    let causes = [
        (libc::SIGABRT, "aborted, most likely for lack of memory"),
        (libc::SIGBUS, "a file shrank while it was being read"),
    ];
    for (signal, cause) in causes {
        let (released, leaving, message) = (released.clone(), leaving(), format!("error: {cause}\n"));
        let handler = move || {
            if !released.swap(true, Ordering::SeqCst) {
                // SAFETY: each pointer is to a live value, of the length that is given.
                unsafe {
                    libc::write(libc::STDOUT_FILENO, leaving.as_ptr().cast(), leaving.len());
                    libc::tcsetattr(libc::STDOUT_FILENO, libc::TCSANOW, &settings);
                    libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
                }
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        };
        // SAFETY: the handler makes only calls that are safe in one.
        unsafe { signal_hook::low_level::register(signal, handler) }?;
    }
    Ok(())
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore(released: &AtomicBool) {
    if released.load(Ordering::SeqCst) {
        return;
    }
    let _ = io::stdout().write_all(&leaving()).and_then(|()| io::stdout().flush());
    let _ = disable_raw_mode();
    released.store(true, Ordering::SeqCst);
}

/// A panic on any thread ends the process, as a screen without its worker would show old figures for ever.
fn restore_on_panic(released: Arc<AtomicBool>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _no_more_frames = io::stdout().lock();
        restore(&released);
        report(panic);
        process::exit(PANIC_STATUS);
    }));
}

/// While a child program has the terminal, Ctrl-C and Ctrl-\ are meant for it alone.
fn forward_signals<M: Send + 'static>(events: Sender<Event<M>>, released: Arc<AtomicBool>) -> io::Result<()> {
    // `kill %1` on a suspended job must act at once, before taking the terminal back stops the job again.
    signal_hook::flag::register_conditional_default(SIGTERM, released.clone())?;
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGCONT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGCONT {
                let _ = events.send(Event::Continued);
            } else if signal == SIGTERM || !released.load(Ordering::SeqCst) {
                let _no_more_frames = io::stdout().lock();
                restore(&released);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// SIGHUP does not always arrive, and crossterm spins for ever on a dead terminal.
fn exit_on_hang_up() {
    // With no events asked for, `poll` sleeps until a hang-up or an error.
    let mut terminal = libc::pollfd { fd: libc::STDOUT_FILENO, events: 0, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`.
    while unsafe { libc::poll(&mut terminal, 1, -1) } < 0 {
        if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return;
        }
    }
    if terminal.revents & (libc::POLLHUP | libc::POLLERR) != 0 {
        process::exit(128 + SIGHUP);
    }
}
