//! Works on the items of a list on all cores, and keeps their order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use rayon::prelude::*;

/// Starting threads costs more than analysing fewer files or loops than this.
pub const PARALLEL_FROM: usize = 16;
/// Each thread gets about this many runs of items, which is enough to share the work evenly.
const RUNS_PER_THREAD: usize = 16;
/// Results are handed over at least this often.
const LONGEST_RUN: usize = 16;

/// Each run of items gets a `state` of its own to work with.
pub fn map_in_order<'a, T: Sync, S, R: Send>(
    items: &'a [T],
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize, &'a T) -> R + Sync,
) -> Vec<R> {
    let run = |first: usize, items: &'a [T]| {
        let mut state = state();
        (first..).zip(items).map(|(index, item)| work(&mut state, index, item)).collect::<Vec<_>>()
    };
    if items.len() < PARALLEL_FROM {
        return run(0, items);
    }
    let length = items.len().div_ceil(RUNS_PER_THREAD * rayon::current_num_threads());
    items.par_chunks(length).enumerate().flat_map_iter(|(number, items)| run(number * length, items)).collect()
}

/// Does the `work` for each index in `agenda`, which lists all from 0 up in the order in which to start them. Each
/// thread has a `state` of its own. The calling thread hands the results to `take` in the order of their indices, as
/// soon as they are there. The work stops if that fails.
pub fn stream_in_order<S, R: Send, E>(
    agenda: &[usize],
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> R + Sync,
    mut take: impl FnMut(Vec<R>) -> Result<(), E>,
) -> Result<(), E> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(agenda.len()).max(1);
    let length = agenda.len().div_ceil(RUNS_PER_THREAD * threads).clamp(1, LONGEST_RUN);
    let next_run = AtomicUsize::new(0);
    // These threads may wait for each other and for the reader, so they are not the pool's, which the work can then use.
    thread::scope(|scope| {
        // The work waits for a reader that is slow, so that results do not pile up.
        let (sender, results) = mpsc::sync_channel(RUNS_PER_THREAD * threads);
        for _ in 0..threads {
            let (sender, next_run, state, work) = (sender.clone(), &next_run, &state, &work);
            scope.spawn(move || {
                let mut state = state();
                while let Some(run) = agenda.chunks(length).nth(next_run.fetch_add(1, Ordering::Relaxed)) {
                    let done: Vec<_> = run.iter().map(|&index| (index, work(&mut state, index))).collect();
                    if sender.send(done).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);

        let mut early = BTreeMap::new();
        let mut next = 0;
        for done in results {
            early.extend(done);
            let mut ready = Vec::new();
            while let Some(result) = early.remove(&next) {
                ready.push(result);
                next += 1;
            }
            if !ready.is_empty() {
                take(ready)?;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_however_the_work_is_started() {
        let mut agenda: Vec<usize> = (0..1000).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut agenda);
        let mut taken = Vec::new();
        let take = |results: Vec<usize>| {
            taken.extend(results);
            Ok::<_, ()>(())
        };
        stream_in_order(&agenda, || (), |(), index| 2 * index, take).unwrap();
        assert_eq!(taken, Vec::from_iter((0..1000).map(|index| 2 * index)));
        assert_eq!(stream_in_order(&agenda, || (), |(), index| index, |_| Err("closed")), Err("closed"));
    }
}
