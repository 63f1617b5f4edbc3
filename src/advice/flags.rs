//! The rule `flags`: which compiler flags make a loop faster.
//!
//! A *tweak* is one thing that a colleague would try, with the flags that ask this compiler for it. Tweaks help each
//! other, since reassociation gains little until the loop is vectorised, so the search starts with all of them and
//! leaves out one at a time. For a dot product at `-O2`, in cycles per element:
//!
//! ```text
//! level, cpu, reassociate, unroll   0.25
//! level, cpu, reassociate           0.25   no slower, so `unroll` was needless
//! cpu, reassociate                  3.00   each of the three is needed
//! ```
//!
//! It does so once with every tweak and once with those that keep the rules of arithmetic, and also tries each alone.
//! This file compiles nothing. Its caller does, once for each set of flags, however many loops ask for that set.

use std::sync::Arc;

use super::choice::LEAST_OVERLAP_GAIN;
use super::choice::saves;
use crate::analysis::Options;
use crate::dataflow::may_overwrite_fixed_input;
use crate::isa::{Flow, Opcode, Operation, SHORTEST_VECTOR_BITS};
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::{Original, Prediction};
use crate::units::Cycles;

/// The name of the rule.
pub const RULE: &str = "flags";
/// Each tweak must save this share of the time. Less is often only luck in the compiler's order of instructions.
const LEAST_GAIN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TweakKind {
    Level,
    Cpu,
    Reassociate,
    /// Vector arithmetic that takes denormals for zero.
    FlushDenormals,
    FiniteMath,
    Reciprocal,
    NoErrno,
    Unroll,
    /// A sum of its own for each copy of an unrolled body.
    SplitSums,
    WideVectors,
    FixedVectorLength,
}

impl TweakKind {
    /// Whether it lets the compiler break the language's rules for arithmetic.
    pub fn relaxes_arithmetic(self) -> bool {
        use TweakKind::*;
        matches!(self, Reassociate | FlushDenormals | FiniteMath | Reciprocal | NoErrno | SplitSums)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tweak {
    pub kind: TweakKind,
    pub flags: Vec<String>,
    /// It does nothing without these.
    pub needs: Vec<TweakKind>,
}

/// The loop that the compiler makes with more flags.
#[derive(Clone)]
pub struct Recompiled {
    pub tweaks: Vec<Tweak>,
    pub source: Loop,
    pub prediction: Prediction,
    /// The time for the elements of one iteration of the original loop.
    pub cycles: Cycles,
    /// Another loop runs instead if a test at run time fails.
    pub has_fallback: bool,
}

impl Recompiled {
    pub fn flags(&self) -> Vec<String> {
        flags_of(&self.tweaks)
    }

    fn relaxes_arithmetic(&self) -> bool {
        self.tweaks.iter().any(|tweak| tweak.kind.relaxes_arithmetic())
    }
}

/// Gives the file's loops for each list of added flags. It gives none where the compiler fails.
pub type Compile<'a> = dyn Fn(&[Vec<String>]) -> Vec<Arc<[Loop]>> + 'a;

pub struct Search<'a> {
    pub source: &'a Loop,
    pub prediction: &'a Prediction,
    pub original: Original<'a>,
    pub model: &'a Model,
    pub options: Options,
    pub compile: &'a Compile<'a>,
}

impl Search<'_> {
    /// Whether a loop's figure can be compared with that of another build.
    pub fn suits(source: &Loop, prediction: &Prediction) -> bool {
        let has_call = source.body.iter().any(|it| matches!(it.instruction.flow, Flow::Call(_)));
        !has_call && prediction.footprint.work.elements.is_some() && prediction.missing_extensions().is_empty()
    }

    /// The best set of tweaks, the best that keeps the rules of arithmetic, and the best single one; the fastest first.
    pub fn run(&self, offered: &[Tweak]) -> Vec<Recompiled> {
        let all: Vec<Tweak> = offered.iter().filter(|tweak| self.may_help(tweak.kind)).cloned().collect();
        let strict: Vec<Tweak> = all.iter().filter(|tweak| !tweak.kind.relaxes_arithmetic()).cloned().collect();
        let mut sets = vec![all.clone(), strict.clone()];
        sets.extend(all.iter().filter(|tweak| tweak.needs.is_empty()).map(|tweak| vec![tweak.clone()]));
        let mut tried = self.try_each(&sets).into_iter();

        let mut found = Vec::new();
        for (set, result) in [all, strict].iter().zip(tried.by_ref()) {
            found.extend(self.pruned(set, result));
        }
        let singles: Vec<Recompiled> = tried.flatten().filter(|it| self.gains(it)).collect();
        found.extend(fastest(singles.iter().filter(|it| !it.relaxes_arithmetic())).cloned());
        found.extend(fastest(singles.iter()).cloned());

        // A set is kept only if it is clearly better than each one that asks for less.
        found.sort_by_key(|it| (it.relaxes_arithmetic(), it.tweaks.len(), it.cycles.ticks()));
        let mut kept: Vec<Recompiled> = Vec::new();
        for candidate in found {
            let mut lesser = kept.iter().filter(|it| {
                it.tweaks.len() <= candidate.tweaks.len() || it.relaxes_arithmetic() != candidate.relaxes_arithmetic()
            });
            if lesser.all(|it| saves(candidate.cycles, it.cycles, LEAST_GAIN)) {
                kept.push(candidate);
            }
        }
        kept.sort_by_key(|it| it.cycles.ticks());
        kept
    }

    /// Spares the builds that cannot change this loop.
    fn may_help(&self, kind: TweakKind) -> bool {
        let operations = self.source.body.iter().filter_map(|it| Operation::of(self.model.isa, &it.instruction));
        let mut opcodes = operations.filter(|it| it.shape.float).map(|it| it.opcode);
        let has_flops = self.prediction.footprint.work.flops > 0.0;
        match kind {
            TweakKind::Reassociate | TweakKind::FlushDenormals => has_flops,
            // Its flag would also turn these into approximations, and take the credit for that.
            TweakKind::SplitSums => has_flops && !opcodes.any(|opcode| matches!(opcode, Opcode::Div | Opcode::Sqrt)),
            TweakKind::FiniteMath => opcodes.any(|opcode| opcode.selects() || opcode == Opcode::Compare),
            TweakKind::Reciprocal => opcodes.any(|opcode| opcode == Opcode::Div),
            TweakKind::NoErrno => opcodes.any(|opcode| opcode == Opcode::Sqrt),
            _ => true,
        }
    }

    /// Leaves out tweaks for as long as that costs little. `result` is what the whole `set` gives.
    fn pruned(&self, set: &[Tweak], result: Option<Recompiled>) -> Option<Recompiled> {
        let mut doubtful: Vec<TweakKind> = set.iter().map(|tweak| tweak.kind).collect();
        let mut current = match result {
            Some(result) if self.gains(&result) => result,
            Some(result) if !saves(self.prediction.cycles(), result.cycles, LEAST_GAIN) => return None,
            // One tweak may have made the loop into another, or cost what the others gain.
            _ => fastest(self.without_each(set, &doubtful).iter().map(|(_, result)| result))?.clone(),
        };
        let mut best = current.cycles;
        loop {
            doubtful.retain(|&kind| current.tweaks.iter().any(|tweak| tweak.kind == kind));
            let mut smaller = self.without_each(&current.tweaks, &doubtful);
            for (_, result) in &smaller {
                best = best.min(result.cycles);
            }
            smaller.retain(|(_, result)| !saves(best, result.cycles, LEAST_GAIN));
            // A tweak that is needed now is taken to stay so, which spares many builds.
            doubtful = smaller.iter().map(|&(kind, _)| kind).collect();
            // The later tweaks are the bolder ones, so they go first.
            match smaller.pop() {
                Some((_, result)) => current = result,
                None => return Some(current),
            }
        }
    }

    /// What `set` gives without each of `kinds`, where that still gains.
    fn without_each(&self, set: &[Tweak], kinds: &[TweakKind]) -> Vec<(TweakKind, Recompiled)> {
        let mut sets = Vec::new();
        for kind in kinds {
            sets.push(set.iter().filter(|it| it.kind != *kind && !it.needs.contains(kind)).cloned().collect());
        }
        let mut results = Vec::new();
        for (&kind, result) in kinds.iter().zip(self.try_each(&sets)) {
            results.extend(result.filter(|it| self.gains(it)).map(|result| (kind, result)));
        }
        results
    }

    fn try_each(&self, sets: &[Vec<Tweak>]) -> Vec<Option<Recompiled>> {
        let flags: Vec<Vec<String>> = sets.iter().map(|set| flags_of(set)).collect();
        sets.iter().zip((self.compile)(&flags)).map(|(set, build)| self.loop_in(&build, set)).collect()
    }

    fn loop_in(&self, build: &[Loop], tweaks: &[Tweak]) -> Option<Recompiled> {
        // A number of elements that the user gave is that of the original loop.
        let options = Options { elements: None, ..self.prediction.same_place(self.options) };
        let found = self.original.counterpart(build, |source| Prediction::new(source, self.model, options))?;
        if !Self::suits(found.source, &found.prediction) {
            return None;
        }
        // The new loop may stand behind a test for overlap that always fails.
        if found.has_lesser_copy
            && is_vectorised(found.source, &found.prediction)
            && may_overwrite_fixed_input(self.source)
        {
            return None;
        }
        let (old, new) = (&self.prediction.footprint, &found.prediction.footprint);
        let (old_elements, new_elements) = old.work.elements.zip(new.work.elements)?;
        let mut cycles = found.prediction.cycles().0 * old_elements / new_elements;
        // Of a short loop, much may be left to a remainder, which is taken to be as fast as the original.
        if let Some((old_trips, new_trips)) = old.trips.zip(new.trips) {
            let covered = (new_trips as f64 * new_elements / (old_trips as f64 * old_elements)).min(1.0);
            cycles = covered * cycles + (1.0 - covered) * self.prediction.cycles().0;
        }
        Some(Recompiled {
            tweaks: tweaks.to_vec(),
            source: found.source.clone(),
            prediction: found.prediction,
            cycles: Cycles(cycles),
            has_fallback: found.has_fallback,
        })
    }

    fn gains(&self, result: &Recompiled) -> bool {
        let least = if self.prediction.waits_for_data() { LEAST_OVERLAP_GAIN } else { LEAST_GAIN };
        !result.tweaks.is_empty() && saves(result.cycles, self.prediction.cycles(), least)
    }
}

/// Whether a loop loads or stores whole vectors of its arrays' elements.
pub fn is_vectorised(source: &Loop, prediction: &Prediction) -> bool {
    let mut accesses = prediction.footprint.arrays.iter().flat_map(|array| &array.accesses);
    prediction.footprint.work.elements != Some(1.0)
        && accesses.any(|access| {
            access.bytes >= u64::from(SHORTEST_VECTOR_BITS / 8)
                && source.body[access.instruction].instruction.has_vector_data()
        })
}

fn fastest<'a>(results: impl Iterator<Item = &'a Recompiled>) -> Option<&'a Recompiled> {
    results.min_by_key(|it| it.cycles.ticks())
}

fn flags_of(tweaks: &[Tweak]) -> Vec<String> {
    let mut flags = Vec::new();
    for flag in tweaks.iter().flat_map(|tweak| &tweak.flags) {
        if !flags.contains(flag) {
            flags.push(flag.clone());
        }
    }
    flags
}
