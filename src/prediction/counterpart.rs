//! Finds the loop that another build of a file makes of the same source loop.
//!
//! Labels say nothing across builds, and a line number says too little. At `-O3`, line 5 of
//!
//! ```text
//! 3  for (i = 0; i < n; i++)
//! 4      for (j = 0; j < n; j++)
//! 5          y[j] += a[i][j] * x[i];
//! ```
//!
//! may be in a main loop, in its remainder, in a copy that was inlined elsewhere, and in a loop that handles two rows at
//! once, whose elements are twice the work. So a counterpart must pass three tests.
//!
//! 1. **Place.** It is a main loop of the same function. If that function has no loops any more, it may be in one that
//!    did not have this source loop before, since that is where the function was inlined.
//! 2. **Lines.** Of all the loops of the first build, the one whose source lines are most like its own is ours, or a copy
//!    of ours. That tells apart two loops that inline the same helper.
//! 3. **Work.** For each element it walks and stores as many bytes, and computes about as much. That rules out loops
//!    that were interchanged, jammed or distributed.
//!
//! Of several that pass, the slowest is taken. A loop that became a call or straight code has no counterpart.

use rustc_hash::FxHashSet;

use super::Prediction;
use crate::dataflow::Walk;
use crate::kernel::without_clone_suffix;
use crate::kernel::{Loop, Position, Role};

/// Copies of one source loop have at least this share of their lines in common.
const LEAST_LIKENESS: f64 = 0.5;
/// Regrouping may save operations, and a vector loop may compute what a scalar one skips. Jamming doubles them.
const MOST_FLOPS_RATIO: f64 = 1.6;
/// Copies whose times are within this factor can stand for each other.
const ALIKE_IN_TIME: f64 = 1.1;

pub struct Counterpart<'a> {
    pub source: &'a Loop,
    pub prediction: Prediction,
    /// The new build has another copy for when a test at run time fails, as for overlapping arrays.
    pub has_fallback: bool,
    /// It has a fallback or a remainder. With Clang, one loop serves as both.
    pub has_lesser_copy: bool,
}

/// One loop of the first build, among all the loops of that build.
pub struct Original<'a> {
    source: &'a Loop,
    prediction: &'a Prediction,
    /// Each main loop, with its lines and whether it comes from the same source loop.
    others: Vec<(&'a Loop, Lines<'a>, bool)>,
}

type Lines<'a> = FxHashSet<&'a Position>;

impl<'a> Original<'a> {
    /// `None` unless `wanted` is one of the main loops of `build`, which an outer loop or a range of lines is not.
    pub fn new(wanted: &Loop, prediction: &'a Prediction, build: &'a [Loop]) -> Option<Self> {
        let is_wanted = |it: &&Loop| {
            (&it.label, &it.function, it.body.len()) == (&wanted.label, &wanted.function, wanted.body.len())
        };
        let main_loops = build.iter().filter(|it| !it.is_lesser_copy());
        let source = main_loops.clone().find(is_wanted)?;
        let own_lines = lines(source);
        let mut others = Vec::new();
        for other in main_loops {
            let lines = lines(other);
            let is_copy = other.position() == source.position() && likeness(&lines, &own_lines) >= LEAST_LIKENESS;
            others.push((other, lines, is_copy));
        }
        Some(Self { source, prediction, others })
    }

    pub fn counterpart<'b>(&self, build: &'b [Loop], predict: impl Fn(&Loop) -> Prediction) -> Option<Counterpart<'b>> {
        let home = function(self.source);
        let was_inlined = build.iter().all(|it| function(it) != home);
        let is_in_place = |candidate: &Loop| {
            if was_inlined {
                !lines(candidate).is_empty() && self.copies().all(|copy| function(copy) != function(candidate))
            } else {
                function(candidate) == home
            }
        };
        let mut found = Vec::new();
        let (mut has_fallback, mut has_lesser_copy) = (false, false);
        for source in build.iter().filter(|it| is_in_place(it) && self.is_origin_of(it)) {
            if source.is_lesser_copy() {
                has_fallback |= source.role == Some(Role::Fallback);
                has_lesser_copy = true;
                continue;
            }
            let prediction = predict(source);
            if self.does_same_work(source, &prediction) {
                found.push((source, prediction));
            }
        }

        // If a copy has gone, it may be ours. The others speak for it only if they were no faster to begin with.
        let copies: Vec<&Loop> = self.copies().filter(|copy| function(copy) == home).collect();
        if found.len() < copies.len() {
            let is_faster = |copy: &&Loop| {
                let prediction = predict(copy);
                self.does_same_work(copy, &prediction) && time(&prediction) * ALIKE_IN_TIME < time(self.prediction)
            };
            if copies.iter().any(is_faster) {
                return None;
            }
        }
        let (source, prediction) = found.into_iter().max_by(|a, b| time(&a.1).total_cmp(&time(&b.1)))?;
        Some(Counterpart { source, prediction, has_fallback, has_lesser_copy })
    }

    /// The loops of the first build that come from the same source loop, with ours.
    fn copies(&self) -> impl Iterator<Item = &'a Loop> {
        self.others.iter().filter(|(.., is_copy)| *is_copy).map(|(copy, ..)| *copy)
    }

    fn is_origin_of(&self, candidate: &Loop) -> bool {
        let lines = lines(candidate);
        let (mut ours, mut theirs) = (0.0_f64, 0.0_f64);
        for (_, other_lines, is_copy) in &self.others {
            let best = if *is_copy { &mut ours } else { &mut theirs };
            *best = best.max(likeness(&lines, other_lines));
        }
        ours > theirs
    }

    fn does_same_work(&self, candidate: &Loop, prediction: &Prediction) -> bool {
        let Some((old, new)) = ElementWork::of(self.prediction).zip(ElementWork::of(prediction)) else {
            // Such loops are compared per iteration, and only if that is fair.
            return true;
        };
        // Each build may have been given another path through the loop's branches.
        if self.source.forks() && candidate.forks() && lines(self.source) != lines(candidate) {
            return false;
        }
        if old.stored != new.stored || old.is_irregular != new.is_irregular || old.longest_step != new.longest_step {
            return false;
        }
        if old.flops > 0.0 && old.flops == new.flops {
            return true;
        }
        let most_flops = if self.source.forks() { f64::INFINITY } else { old.flops * MOST_FLOPS_RATIO };
        old.loaded == new.loaded && (old.flops / MOST_FLOPS_RATIO..=most_flops).contains(&new.flops)
    }
}

/// What a loop does for each element.
#[derive(Default)]
struct ElementWork {
    flops: f64,
    /// The bytes by which the arrays that it loads from advance, in all.
    loaded: f64,
    stored: f64,
    longest_step: f64,
    /// Some array does not advance by a constant.
    is_irregular: bool,
}

impl ElementWork {
    fn of(prediction: &Prediction) -> Option<Self> {
        let elements = prediction.footprint.work.elements?;
        let mut work = Self { flops: prediction.footprint.work.flops / elements, ..Self::default() };
        for array in &prediction.footprint.arrays {
            let Walk::Stride(stride) = array.walk else {
                work.is_irregular = true;
                continue;
            };
            let step = stride.unsigned_abs() as f64 / elements;
            work.longest_step = work.longest_step.max(step);
            work.loaded += if array.accesses.iter().any(|access| access.loads) { step } else { 0.0 };
            work.stored += if array.accesses.iter().any(|access| access.stores) { step } else { 0.0 };
        }
        Some(work)
    }
}

fn time(prediction: &Prediction) -> f64 {
    prediction.cycles_per_element().unwrap_or(prediction.cycles().0)
}

/// The name of a loop's function, without the ending of a clone such as `f.constprop.0`.
fn function(source: &Loop) -> &str {
    without_clone_suffix(source.function.as_deref().unwrap_or_default())
}

fn lines(source: &Loop) -> Lines<'_> {
    source.body.iter().filter_map(|statement| Some(&statement.source.as_ref()?.position)).collect()
}

/// The share of their lines that two loops have in common. Without line numbers, all loops are alike.
fn likeness(a: &Lines, b: &Lines) -> f64 {
    let shared = a.intersection(b).count();
    let all = a.len() + b.len() - shared;
    if all == 0 { 1.0 } else { shared as f64 / all as f64 }
}
