//! Says on standard error how far a long run has come, if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A shorter run shows nothing.
const DELAY: Duration = Duration::from_millis(700);
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);

pub struct Progress {
    /// `None` if nobody would see it.
    bar: Option<ProgressBar>,
    /// Results are being printed, which the bar would get in the way of.
    is_paused: Arc<Mutex<bool>>,
}

impl Progress {
    pub fn start() -> Self {
        let is_paused = Arc::new(Mutex::new(false));
        if !io::stderr().is_terminal() {
            return Self { bar: None, is_paused };
        }
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
        let (drawn, paused) = (bar.clone(), is_paused.clone());
        thread::spawn(move || {
            thread::sleep(DELAY);
            while Arc::strong_count(&paused) > 1 {
                let paused = paused.lock().unwrap_or_else(PoisonError::into_inner);
                if !*paused {
                    draw(&drawn);
                }
                drop(paused);
                thread::sleep(REDRAW_INTERVAL);
            }
        });
        Self { bar: Some(bar), is_paused }
    }

    /// Shows the time that `work` has taken, which must print nothing itself.
    pub fn during<T>(work: impl FnOnce() -> T) -> T {
        let progress = Self::start();
        let result = work();
        progress.pause();
        result
    }

    /// So many more loops are to be done.
    pub fn expect(&self, loops: usize) {
        if let Some(bar) = &self.bar {
            bar.inc_length(loops as u64);
        }
    }

    pub fn advance(&self) {
        if let Some(bar) = &self.bar {
            bar.inc(1);
        }
    }

    /// Takes the bar off the terminal.
    pub fn pause(&self) {
        let mut is_paused = self.is_paused.lock().unwrap_or_else(PoisonError::into_inner);
        *is_paused = true;
        if let Some(bar) = self.bar.as_ref().filter(|bar| !bar.is_hidden()) {
            bar.set_style(style(""));
            bar.force_draw();
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
    }

    pub fn resume(&self) {
        *self.is_paused.lock().unwrap_or_else(PoisonError::into_inner) = false;
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

fn draw(bar: &ProgressBar) {
    let is_uncounted = bar.length() == Some(bar.position());
    bar.set_style(style(if is_uncounted { "working, {elapsed}" } else { "{pos} of {len} loops, {eta} left" }));
    if bar.is_hidden() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.tick();
}
