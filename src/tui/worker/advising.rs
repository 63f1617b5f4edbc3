//! A snapshot's advice. It is worked out on a thread of its own, so that it never holds up the next analysis.
//! The search for a schedule has a further thread, so that it does not hold up the other advice either.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::Snapshot;
use crate::advice::quick_rules;
use crate::advice::{Advised, Adviser, Rule, takes_long};
use crate::tui::Event;
use crate::tui::app::Message;
use crate::tui::cache::Shared;

/// Advice on a long loop would compete with the frame that shows its analysis, and with the next key.
const PAUSE_PER_INSTRUCTION: Duration = Duration::from_micros(400);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub struct Advising {
    /// `None` for the built-in ones.
    rules: Option<Shared<Vec<Rule>>>,
    /// Without a schedule, if the search for one takes long.
    advised: OnceLock<Advised>,
    with_schedule: OnceLock<Arc<Advised>>,
}

impl Advising {
    pub fn new(rules: Option<Shared<Vec<Rule>>>) -> Self {
        Self { rules, advised: OnceLock::new(), with_schedule: OnceLock::new() }
    }

    pub fn with_schedule(&self) -> Option<Arc<Advised>> {
        self.with_schedule.get().cloned()
    }
}

impl Snapshot {
    /// Waits until it is worked out.
    pub fn advice(&self) -> &Advised {
        if let Some(advised) = &self.late_advice {
            return advised;
        }
        self.advising.advised.get_or_init(|| self.advise(&quick_rules(self.rules(), &self.model)))
    }

    /// The same, but it also waits for the search for a schedule.
    pub(super) fn whole_advice(&self) -> &Advised {
        if !takes_long(&self.model) {
            return self.advice();
        }
        self.advising.with_schedule.get_or_init(|| Arc::new(self.advise(self.rules())))
    }

    pub fn advice_so_far(&self) -> Option<&Advised> {
        self.late_advice.as_deref().or(self.advising.advised.get())
    }

    /// Whether a later snapshot may have a schedule.
    pub fn awaits_schedule(&self) -> bool {
        takes_long(&self.model) && self.late_advice.is_none()
    }

    fn rules(&self) -> &[Rule] {
        self.advising.rules.as_ref().map_or(Rule::built_in(), |rules| rules)
    }

    fn advise(&self, rules: &[Rule]) -> Advised {
        let adviser = Adviser { rules, model: &self.model, options: self.options, traces: false };
        adviser.advise(self.source.get(), &self.prediction)
    }
}

fn start_scheduler(events: Sender<Event<Message>>) -> Sender<Arc<Snapshot>> {
    let (snapshots, inbox) = mpsc::channel::<Arc<Snapshot>>();
    thread::spawn(move || {
        for waiting in &inbox {
            inbox.try_iter().last().unwrap_or(waiting).whole_advice();
            let _ = events.send(Event::Message(Message::LateAdvice));
        }
    });
    snapshots
}

pub fn start(events: Sender<Event<Message>>) -> Sender<Arc<Snapshot>> {
    let scheduler = start_scheduler(events.clone());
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
            if snapshot.awaits_schedule() {
                let _ = scheduler.send(snapshot);
            }
        }
    });
    snapshots
}
