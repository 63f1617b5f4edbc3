//! The advice that takes a compiler. It is worked out on a thread of its own, and only once the Advice view is open,
//! since compiling a file many times would slow the reload after each save.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

use super::Snapshot;
use crate::advice::Advised;
use crate::input::Rebuilds;
use crate::report::advice::add_findings;
use crate::tui::Event;
use crate::tui::app::Message;

/// The work for one loop on one model.
pub struct Compiling {
    /// All the loops and models of one version of a file share them.
    rebuilds: Arc<Rebuilds>,
    /// The loop's other advice, with what was found.
    advised: OnceLock<Arc<Advised>>,
}

impl Compiling {
    pub fn new(rebuilds: Arc<Rebuilds>) -> Self {
        Self { rebuilds, advised: OnceLock::new() }
    }

    pub fn result(&self) -> Option<Arc<Advised>> {
        self.advised.get().cloned()
    }
}

impl Snapshot {
    /// Whether a later snapshot may have more advice.
    pub fn awaits_compiler(&self) -> bool {
        self.compiling.is_some() && !self.has_compiled_advice
    }
}

pub fn start(events: Sender<Event<Message>>) -> Sender<Arc<Snapshot>> {
    let (snapshots, inbox) = mpsc::channel::<Arc<Snapshot>>();
    thread::spawn(move || {
        for waiting in &inbox {
            let snapshot = inbox.try_iter().last().unwrap_or(waiting);
            let Some(Compiling { rebuilds, advised }) = snapshot.compiling.as_deref() else { continue };
            advised.get_or_init(|| {
                let source = snapshot.source.get();
                let findings = rebuilds.findings(source, &snapshot.prediction, &snapshot.model, snapshot.options);
                let mut advised = snapshot.whole_advice().clone();
                add_findings(&mut advised, source, findings);
                Arc::new(advised)
            });
            let _ = events.send(Event::Message(Message::LateAdvice));
        }
    });
    snapshots
}
