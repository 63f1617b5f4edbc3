//! The thread that reads keys, pastes and the mouse. It can be paused, so that another program gets them instead.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Barrier};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event as TerminalEvent};
use signal_hook::consts::SIGWINCH;

use crate::tui::Event;

/// How long to look for more input. With no time at all, crossterm does not look.
const BURST_GAP: Duration = Duration::from_micros(300);
/// An endless stream of keys still gets frames.
const LONGEST_BURST: usize = 4096;

pub struct Input {
    pausing: Arc<AtomicBool>,
    /// Both threads meet here when a pause begins, and again when it ends.
    meeting: Arc<Barrier>,
}

impl Input {
    pub fn start<M: Send + 'static>(events: Sender<Event<M>>) -> io::Result<Self> {
        // Makes crossterm listen for SIGWINCH from now on.
        event::poll(Duration::ZERO)?;
        let input = Self { pausing: Arc::default(), meeting: Arc::new(Barrier::new(2)) };
        let pausing = input.pausing.clone();
        let meeting = input.meeting.clone();
        thread::spawn(move || {
            while events.send(read_burst().map_or_else(Event::InputFailed, Event::Input)).is_ok() {
                if pausing.swap(false, Ordering::SeqCst) {
                    meeting.wait();
                    meeting.wait();
                }
            }
        });
        Ok(input)
    }

    /// Returns once the thread has stopped reading.
    pub fn pause(&self) -> io::Result<()> {
        self.pausing.store(true, Ordering::SeqCst);
        // Besides input, only a resize ends crossterm's `read`.
        signal_hook::low_level::raise(SIGWINCH)?;
        self.meeting.wait();
        Ok(())
    }

    pub fn resume(&self) {
        self.meeting.wait();
    }
}

/// Waits for input and takes all that has come, so that it is answered by one frame.
fn read_burst() -> io::Result<Vec<TerminalEvent>> {
    let mut burst = vec![event::read()?];
    while burst.len() < LONGEST_BURST && event::poll(BURST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}
