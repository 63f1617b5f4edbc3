//! The loops of a binary. The screen holds one function of it at a time, while the worker lists the rest.

use std::borrow::Cow;
use std::sync::Arc;

use super::cache::Shared;
use super::follow::follow_loop;
use super::worker::{Basis, LoopRef, Snapshot, Summaries};
use crate::kernel::{Binary, Kernel, Site};
use crate::report::overview::LoopSummary;

// Small enough that a new request never waits noticeably.
const FUNCTIONS_PER_STEP: usize = 512;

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
    summaries: Summaries,
}

impl Catalogue {
    /// Keeps what still holds of `old`.
    pub fn resume(old: Option<Self>, binary: &Arc<Binary>, basis: Basis) -> Self {
        let binary = Shared::from(binary);
        match old.filter(|old| old.binary == binary) {
            Some(old) if old.summaries.basis == basis => old,
            Some(old) => Self { summaries: Summaries::new(basis), ..old },
            None => Self { binary, sites: Vec::new(), searched: 0, summaries: Summaries::new(basis) },
        }
    }

    /// Whether `kernel` is a part of this binary.
    pub fn is_of(&self, kernel: &Kernel) -> bool {
        kernel.part.as_ref().is_some_and(|part| Shared::from(&part.binary) == self.binary)
    }

    /// Does a little more, finding every loop before predicting any; false if nothing was left.
    pub fn advance(&mut self, with_figures: bool) -> bool {
        if self.progress().is_some() {
            let end = self.binary.searches().min(self.searched + FUNCTIONS_PER_STEP);
            self.sites.extend(self.binary.sites(self.searched..end).into_iter().map(Arc::new));
            self.searched = end;
            return true;
        }
        let decode = |index: usize| {
            let site = &self.sites[index];
            let found = self.binary.decode(site);
            if self.sites.get(index + 1).is_none_or(|next| next.position.0 != site.position.0) {
                site.forget_code();
            }
            Cow::Owned(found)
        };
        with_figures && self.summaries.advance(self.sites.len(), decode)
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
        let Basis { model, options, .. } = &self.summaries.basis;
        if *model == shown.model && options.data == shown.options.data {
            self.summaries.done.get(index).map(|summary| &**summary)
        } else {
            None
        }
    }

    pub fn index_of(&self, source: &LoopRef) -> Option<usize> {
        self.sites.binary_search_by_key(&source.position(), |site| Some(site.position)).ok()
    }
}
