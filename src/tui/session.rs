//! The event loop, which joins a viewer to the terminal and to the files that it watches.

use std::iter;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use anyhow::Context;

use super::app::{Effect, Viewer};
use super::highlight::Highlighter;
use super::terminal::Screen;
use super::watch::Watcher;
use super::{Appearance, Event, panes};

/// A first result that comes this soon is in the first frame, rather than a flash of "Analysing".
const FIRST_RESULT_GRACE: Duration = Duration::from_millis(150);
/// A later one that comes this soon shares a frame with the key that asked for it.
const RESULT_GRACE: Duration = Duration::from_millis(4);

pub struct Session<V: Viewer> {
    viewer: V,
    watcher: Watcher,
    appearance: Appearance,
    highlighter: Highlighter,
}

/// Starts to watch `paths`. That must come before the worker reads them, so that no save is missed.
pub fn watch<'a, M: Send + 'static>(paths: impl Iterator<Item = &'a Path>, events: &Sender<Event<M>>) -> Watcher {
    let events = events.clone();
    let mut watcher = Watcher::start(move |path| drop(events.send(Event::FileChanged(path))));
    for path in paths {
        watcher.watch(path);
    }
    watcher
}

impl<V: Viewer> Session<V> {
    pub fn new(viewer: V, watcher: Watcher, appearance: Appearance) -> Self {
        Self { viewer, watcher, appearance, highlighter: Highlighter::default() }
    }

    /// Runs until the user quits. `events` sends to `inbox`.
    pub fn run(mut self, events: Sender<Event<V::Message>>, inbox: &Receiver<Event<V::Message>>) -> anyhow::Result<()> {
        self.viewer.start_work();
        while !self.viewer.has_reply()
            && let Ok(event) = inbox.recv_timeout(FIRST_RESULT_GRACE)
        {
            self.take_news(event)?;
        }
        let mut screen = Screen::open(&events).context("cannot use the terminal")?;
        self.draw(&mut screen)?;
        self.highlighter = Highlighter::start(move || drop(events.send(Event::Enriched)));

        let mut waiting = None;
        loop {
            let first = match waiting.take() {
                Some(event) => event,
                None => inbox.recv()?,
            };
            for event in iter::once(first).chain(inbox.try_iter()) {
                if self.handle(event, &mut screen)?.is_break() {
                    return Ok(());
                }
            }
            if self.viewer.start_work()
                && let Ok(event) = inbox.recv_timeout(RESULT_GRACE)
            {
                if let Event::Message(message) = event {
                    self.viewer.receive(message)?;
                    self.viewer.start_work();
                } else {
                    waiting = Some(event);
                }
            }
            self.draw(&mut screen)?;
        }
    }

    /// Breaks if the user quits.
    fn handle(&mut self, event: Event<V::Message>, screen: &mut Screen) -> anyhow::Result<ControlFlow<()>> {
        match event {
            Event::Input(inputs) => {
                for input in inputs {
                    if let Some(effect) = self.viewer.handle_input(input)
                        && self.carry_out(effect, screen)?.is_break()
                    {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            Event::Continued => screen.reset()?,
            news => self.take_news(news)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Handles an event that needs no terminal.
    fn take_news(&mut self, event: Event<V::Message>) -> anyhow::Result<()> {
        match event {
            Event::Message(message) => self.viewer.receive(message)?,
            Event::FilesRead(paths, since) => self.watcher.watch_read(&paths, since),
            Event::FileChanged(path) => {
                let theme = &mut self.viewer.shell_mut().theme;
                if theme.files.contains(&path) {
                    theme.outdated = true;
                } else {
                    self.viewer.file_changed(&path);
                }
            }
            Event::InputFailed(error) => return Err(error).context("cannot read the keyboard"),
            Event::Enriched | Event::Input(_) | Event::Continued => {}
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect, screen: &mut Screen) -> anyhow::Result<ControlFlow<()>> {
        match effect {
            Effect::Quit => return Ok(ControlFlow::Break(())),
            Effect::Suspend => screen.suspend()?,
            Effect::Redraw => screen.reset()?,
            Effect::Repaint => screen.forget(),
            Effect::Copy(text) => screen.copy(&text)?,
            Effect::Edit(place) => {
                self.viewer.shell_mut().notice = match screen.run(&mut place.editor_command())? {
                    Ok(status) if status.success() => None,
                    Ok(status) => Some(format!("$EDITOR ended with {status}.")),
                    Err(error) => Some(format!("Cannot run $EDITOR: {error}")),
                };
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self, screen: &mut Screen) -> std::io::Result<()> {
        self.viewer.refresh_list();
        let shell = self.viewer.shell_mut();
        let previewed = shell.previewed_theme();
        self.appearance.follow(&mut shell.theme, previewed);
        for path in &shell.theme.files {
            self.watcher.watch(path);
        }
        screen.capture_mouse(!shell.mouse_off)?;
        screen.draw(|frame| panes::draw(frame, &mut self.viewer, &self.appearance.theme, &self.highlighter))
    }
}
