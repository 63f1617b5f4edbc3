//! The loops of a binary. The screen holds one function of it at a time, while the worker lists the rest.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use super::cache::Shared;
use super::follow::follow_loop;
use super::picker::Query;
use super::worker::{LoopRef, LoopSummary, Snapshot};
use crate::analysis::Options;
use crate::kernel::{Binary, Kernel, Site};
use crate::model::Model;

// Small enough that a new request never waits noticeably.
const FUNCTIONS_PER_STEP: usize = 512;
const LOOPS_PER_STEP: usize = 32;
/// The picker offers no more than this at once.
const MOST_OFFERED: usize = 1000;

/// A [`Site::position`]: the search that finds a loop, and its index among those found.
pub type SitePosition = (usize, usize);

/// A move to the loop that is `steps` after the one at `from`.
#[derive(Clone, Copy)]
pub struct Jump {
    pub from: SitePosition,
    pub steps: isize,
}

/// The loop to show of the binary that `first` is a part of, after `shown`; `None` if `first` is text.
pub fn locate(first: &Shared<Kernel>, shown: Option<&LoopRef>, jump: Option<Jump>) -> Option<LoopRef> {
    let binary = &first.part.as_ref()?.binary;
    let Some((shown, part)) = shown.and_then(|shown| Some((shown, shown.kernel.part.as_ref()?))) else {
        return Some(LoopRef { kernel: first.clone(), index: first.foremost() });
    };
    if Shared::from(&part.binary) != Shared::from(binary) {
        let kernel = binary.follow(part).map_or_else(|| first.clone(), |search| Shared::new(binary.part(search)));
        return Some(LoopRef { index: follow_loop(&shown.kernel.loops, shown.index, &kernel.loops), kernel });
    }
    let (search, index) = jump.map_or((part.search, shown.index), |jump| binary.seek(jump.from, jump.steps));
    let kernel = if search == part.search { shown.kernel.clone() } else { Shared::new(binary.part(search)) };
    Some(LoopRef { kernel, index })
}

/// The loops found so far, and the figures of the first ones.
#[derive(Clone)]
pub struct Catalogue {
    binary: Shared<Binary>,
    pub sites: Vec<Arc<Site>>,
    searched: usize,
    model: Shared<Model>,
    options: Options,
    summaries: Vec<LoopSummary>,
}

impl Catalogue {
    /// Keeps what still holds of `old`.
    pub fn resume(old: Option<Self>, binary: &Arc<Binary>, model: &Shared<Model>, options: Options) -> Self {
        let binary = Shared::from(binary);
        match old.filter(|old| old.binary == binary) {
            Some(old) if old.model == *model && old.options == options => old,
            Some(old) => Self { model: model.clone(), options, summaries: Vec::new(), ..old },
            None => {
                Self { binary, sites: Vec::new(), searched: 0, model: model.clone(), options, summaries: Vec::new() }
            }
        }
    }

    /// Whether `kernel` is a part of this binary.
    pub fn is_of(&self, kernel: &Kernel) -> bool {
        kernel.part.as_ref().is_some_and(|part| Shared::from(&part.binary) == self.binary)
    }

    /// Does a little more, finding every loop before predicting any; false if nothing was left.
    pub fn advance(&mut self) -> bool {
        if self.progress().is_some() {
            let end = self.binary.searches().min(self.searched + FUNCTIONS_PER_STEP);
            self.sites.extend(self.binary.sites(self.searched..end).into_iter().map(Arc::new));
            self.searched = end;
            return true;
        }
        let waiting = &self.sites[self.summaries.len()..];
        let summary = |site: &Arc<Site>| LoopSummary::new(&self.binary.decode(site), &self.model, self.options);
        self.summaries.par_extend(waiting.par_iter().take(LOOPS_PER_STEP).map(summary));
        for site in waiting.iter().take(LOOPS_PER_STEP) {
            site.forget_code();
        }
        !waiting.is_empty()
    }

    /// The percentage of functions searched, until all are.
    fn progress(&self) -> Option<usize> {
        Some(100 * self.searched / self.binary.searches()).filter(|&percent| percent < 100)
    }

    /// How many loops there are, in words.
    pub fn count(&self) -> String {
        let searching = self.progress().map(|percent| format!(", {percent}% searched")).unwrap_or_default();
        format!("{}{searching}", self.sites.len())
    }

    pub fn summary(&self, index: usize, shown: &Snapshot) -> Option<&LoopSummary> {
        if self.model == shown.model && self.options.data == shown.options.data {
            self.summaries.get(index)
        } else {
            None
        }
    }

    pub fn index_of(&self, source: &LoopRef) -> Option<usize> {
        self.sites.binary_search_by_key(&source.position(), |site| Some(site.position)).ok()
    }

    /// The indices of the best matches; without a query, of the loops around `shown`.
    pub fn matching(&self, query: &str, shown: &LoopRef) -> Vec<usize> {
        if query.trim().is_empty() {
            let first = self.index_of(shown).unwrap_or(0).saturating_sub(MOST_OFFERED / 2);
            return (first..self.sites.len()).take(MOST_OFFERED).collect();
        }
        let fuzzy = Query::new(query);
        let score = |site: &Site| {
            // Nearly any word is scattered somewhere over a full C++ name, so there it must stand as typed.
            let in_function = |word: &str| site.function.as_ref().is_some_and(|name| name.contains(word)).then_some(0);
            fuzzy.score(|word| fuzzy.of(&site.label, word).or_else(|| in_function(word)))
        };
        let scored = self.sites.iter().enumerate().filter_map(|(index, site)| Some((Reverse(score(site)?), index)));
        let mut scored: Vec<_> = scored.collect();
        scored.sort_unstable_by_key(|&(score, index)| (score, self.sites[index].label.len(), index));
        scored.into_iter().take(MOST_OFFERED).map(|(_, index)| index).collect()
    }
}
