//! Slow work that a key asks for, done off the screen's thread. Jobs take turns, since measurements disturb each other.

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;

struct Job<T> {
    title: String,
    /// `None` once it is running.
    work: Option<Box<dyn FnOnce() -> T + Send>>,
}

/// Jobs whose results are of type `T`.
pub struct Jobs<T> {
    /// The unfinished ones, oldest first.
    queue: VecDeque<Job<T>>,
    deliver: Arc<dyn Fn(T) + Send + Sync>,
}

impl<T: 'static> Jobs<T> {
    /// A job's thread calls `deliver` with its result. Whoever receives that must call [`Self::finish`].
    pub fn new(deliver: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { queue: VecDeque::new(), deliver: Arc::new(deliver) }
    }

    /// Queues `work`. By the time that it is done, the loop and the model on screen may be others.
    ///
    /// The header shows `title` meanwhile: `calibrating imul`. It also names the job: a newer one replaces one of the
    /// same title that is still waiting, so a held key builds no backlog.
    pub fn add(&mut self, title: impl Into<String>, work: impl FnOnce() -> T + Send + 'static) {
        let title = title.into();
        self.queue.retain(|job| job.title != title || job.work.is_none());
        self.queue.push_back(Job { title, work: Some(Box::new(work)) });
    }

    /// Starts the oldest job unless it is running.
    pub fn start_next(&mut self) {
        if let Some(work) = self.queue.front_mut().and_then(|job| job.work.take()) {
            let deliver = self.deliver.clone();
            thread::spawn(move || deliver(work()));
        }
    }

    /// The running job has delivered its result, so the next may start.
    pub fn finish(&mut self) {
        self.queue.pop_front();
    }

    /// The title of the job that is running.
    pub fn current(&self) -> Option<&str> {
        self.queue.front().map(|job| job.title.as_str())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn jobs_take_turns_and_a_newer_one_replaces_its_waiting_namesake() {
        let (sender, inbox) = mpsc::channel();
        let mut jobs = Jobs::new(move |number| sender.send(number).unwrap());
        for (title, number) in [("a", 1), ("a", 2), ("b", 3), ("a", 4)] {
            jobs.add(title, move || number);
            jobs.start_next();
        }
        let mut results = Vec::new();
        while jobs.current().is_some() {
            results.push(inbox.recv().unwrap());
            jobs.finish();
            jobs.start_next();
        }
        assert_eq!(results, [1, 3, 4]);
    }
}
