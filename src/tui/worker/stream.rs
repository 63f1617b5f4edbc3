//! The worker for a raw stream: reads it and its table again at each request.

use std::sync::mpsc::{self, Sender};
use std::thread;

use super::{Loaded, RequestId};
use crate::bytecode::Stream;
use crate::diagnostic::Diagnostic;
use crate::input::StreamSource;
use crate::tui::Event;
use crate::tui::views::Page;
use crate::tui::views::stream::pages;

pub struct Listing {
    pub request: RequestId,
    pub pages: Vec<Page>,
    /// What is wrong with the stream, or why its files cannot be read again.
    pub errors: Vec<Diagnostic>,
}

/// Fails unless the files can be read now. After that, the last good version of each stays.
pub fn start(source: StreamSource, events: Sender<Event<Listing>>) -> Result<Sender<RequestId>, Diagnostic> {
    let mut table = Loaded::with(source.table()?);
    let mut names = Loaded::with(source.names()?);
    let mut bytes = Loaded::with(source.bytes()?);
    let is_pipe = !source.path.is_file();
    let (requests, inbox) = mpsc::channel::<RequestId>();
    thread::spawn(move || {
        for request in &inbox {
            let request = inbox.try_iter().last().unwrap_or(request);
            let id = request.0;
            table.refresh(id, || source.table(), |_, _| false);
            names.refresh(id, || source.names(), |_, _| false);
            if !is_pipe {
                bytes.refresh(id, || source.bytes(), |_, _| false);
            }
            let mut errors: Vec<Diagnostic> =
                [&bytes.error, &table.error, &names.error].into_iter().flatten().cloned().collect();
            let (Some(bytes), Some(table), Some(names)) = (&bytes.good, &table.good, &names.good) else { return };
            let (pages, faults) =
                pages(&Stream { bytes, table, names }, if errors.is_empty() { "" } else { "  stale" });
            errors.extend(crate::report::stream::diagnostics(&source.path, &faults));
            let _ = events.send(Event::Message(Listing { request, pages, errors }));
        }
    });
    Ok(requests)
}
