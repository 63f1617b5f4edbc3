//! The figures of a file's other loops, which are worked out a few at a time between requests.

use std::borrow::Cow;
use std::sync::Arc;

use rayon::prelude::*;

use crate::advice::Rule;
use crate::analysis::Options;
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::Prediction;
use crate::report::overview::{Gain, LoopSummary};
use crate::tui::cache::Shared;

/// Small enough that a new request never waits noticeably.
const LOOPS_PER_STEP: usize = 16;

/// What the figures depend on, besides the loops.
#[derive(Clone, PartialEq)]
pub struct Basis {
    pub model: Shared<Model>,
    pub options: Options,
    pub rules: Option<Shared<Vec<Rule>>>,
}

/// Every loop is predicted before any is advised on, since that takes far longer.
#[derive(Clone)]
pub struct Summaries {
    pub basis: Basis,
    pub done: Vec<Arc<LoopSummary>>,
    /// So many of them have their gain.
    advised: usize,
}

impl Summaries {
    pub fn new(basis: Basis) -> Self {
        Self { basis, done: Vec::new(), advised: 0 }
    }

    /// Does a little more for the `count` loops that `get` gives by their indices; false if nothing was left.
    pub fn advance<'a>(&mut self, count: usize, get: impl Fn(usize) -> Cow<'a, Loop> + Sync) -> bool {
        let advises = self.done.len() == count;
        let first = if advises { self.advised } else { self.done.len() };
        let step = if advises { rayon::current_num_threads() } else { LOOPS_PER_STEP };
        let Basis { model, options, rules } = &self.basis;
        let rules = rules.as_ref().map_or(Rule::built_in(), |rules| rules);
        let summarise = |index: usize| {
            let source = get(index);
            let prediction = Prediction::new(&source, model, *options);
            let gain = if advises { Gain::quickly(&source, &prediction, model, *options, rules) } else { None };
            Arc::new(LoopSummary::new(&source, &prediction, gain))
        };
        let new: Vec<_> = (first..count.min(first + step)).into_par_iter().map(summarise).collect();
        if advises {
            self.advised += new.len();
        }
        let is_more = !new.is_empty();
        self.done.splice(first..self.done.len().min(first + new.len()), new);
        is_more
    }
}
