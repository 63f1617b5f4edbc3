//! A snapshot's advice. It is worked out on a thread of its own, so that it never holds up the next analysis.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::Snapshot;
use crate::advice::{Advised, Adviser, Rule};
use crate::tui::Event;
use crate::tui::app::Message;
use crate::tui::cache::Shared;

/// Advice on a long loop would compete with the frame that shows its analysis, and with the next key.
const PAUSE_PER_INSTRUCTION: Duration = Duration::from_micros(400);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub struct Advising {
    /// `None` for the built-in ones.
    rules: Option<Shared<Vec<Rule>>>,
    advised: OnceLock<Advised>,
}

impl Advising {
    pub fn new(rules: Option<Shared<Vec<Rule>>>) -> Self {
        Self { rules, advised: OnceLock::new() }
    }
}

impl Snapshot {
    /// Waits until it is worked out.
    pub fn advice(&self) -> &Advised {
        if let Some(advised) = &self.compiled_advice {
            return advised;
        }
        let Advising { rules, advised } = &*self.advising;
        advised.get_or_init(|| {
            let rules = rules.as_ref().map_or(Rule::built_in(), |rules| rules);
            Adviser { rules, model: &self.model, options: self.options, traces: false }
                .advise(self.source.get(), &self.prediction)
        })
    }

    pub fn advice_so_far(&self) -> Option<&Advised> {
        self.compiled_advice.as_deref().or(self.advising.advised.get())
    }
}

pub fn start(events: Sender<Event<Message>>) -> Sender<Arc<Snapshot>> {
    let (snapshots, inbox) = mpsc::channel::<Arc<Snapshot>>();
    thread::spawn(move || {
        for mut snapshot in &inbox {
            let pause =
                PAUSE_PER_INSTRUCTION.saturating_mul(snapshot.source.get().body.len() as u32).min(LONGEST_PAUSE);
            while let Ok(newer) = inbox.recv_timeout(pause) {
                snapshot = newer;
            }
            if !snapshot.advice().advice.is_empty() {
                let _ = events.send(Event::Enriched);
            }
        }
    });
    snapshots
}
