//! Joins the steps of a plan into one draft of the original loop.
//!
//! Each step rewrites the body that the one before it left, as if that were a loop of the file. What the steps put
//! around their bodies nests, and only the last one counts the trips:
//!
//! ```text
//!         tests of step 1          # Any branch goes to the remainder.
//!         guard of step 2
//!         before 1
//!         before 2
//! fast:   the body of step 2
//!         after 2
//!         after 1
//! remainder:
//!         the original loop
//! ```
//!
//! The loop of step 1 is not kept as a remainder of its own. Between two of its iterations, `after 1` gives the state
//! from which the original goes on, and `after 2` gives just such a state.
//!
//! The joined draft is checked like that of one rule, so its assumptions about registers come from its own code.

use crate::advice::check::well_formed;
use crate::advice::conditions::GiveUp;
use crate::advice::draft::{Code, Draft, THROUGHOUT};
use crate::advice::guard::{guarded, tested};
use crate::dataflow::LiveAround;
use crate::dataflow::{Effect, reads_of};
use crate::isa::{Locations, RegisterFile};
use crate::kernel::{Loop, Statement};

/// The steps so far, as drafts of the original loop. Neither of them counts the trips.
#[derive(Clone)]
pub struct Steps<'a> {
    /// Without any test, and so with all that the steps assume.
    pub bare: Draft<'a>,
    /// With the tests that take the place of assumptions. `None` if they cannot be put together.
    tested: Option<Draft<'a>>,
}

impl<'a> Steps<'a> {
    pub fn first(step: &Draft<'a>) -> Self {
        Self { bare: step.clone(), tested: tested(step).ok() }
    }

    /// With `step`, which is a draft of [`Self::source`], where further steps may follow.
    pub fn then(&self, step: &Draft) -> Result<Self, GiveUp> {
        let tested = self.tested.as_ref().and_then(|outer| nest(outer, &tested(step).ok()?).ok());
        Ok(Self { bare: self.ending_with(step)?, tested })
    }

    pub fn ending_with(&self, step: &Draft) -> Result<Draft<'a>, GiveUp> {
        nest(&self.bare, step)
    }

    /// The same behind a guard, if there can be one.
    pub fn ending_with_guarded(&self, step: &Draft) -> Option<Draft<'a>> {
        let step = if step.is_guarded() { step.clone() } else { guarded(step).ok()? };
        nest(self.tested.as_ref()?, &step).ok()
    }

    /// The loop that the next step rewrites, and what must outlast it. Each instruction has the line of the one that
    /// it came from, so that a message names lines of the file.
    pub fn source(&self) -> Result<(Loop, LiveAround), GiveUp> {
        let graph = self.bare.context.graph;
        let Code { before, mut body, after, .. } = self.bare.code()?;
        for (statement, (_, original)) in body.iter_mut().zip(self.bare.statements()) {
            statement.line = original.line;
            statement.invocation.clone_from(&original.invocation);
            statement.source.clone_from(&original.source);
        }
        // Either the original loop or the code after it comes next, and that is not decided yet.
        let read_later = graph.read_after() | reads_of(graph.body);
        let needed_by_remainder = graph.needed_before() | reads_of(&after);
        let live = LiveAround {
            read_after: (read_later - overwritten_by(&after)) | reads_of(&after),
            needed_after: needed_by_remainder | graph.needed_after(),
            needed_before: needed_by_remainder | reads_of(&body),
        };
        let source = Loop {
            label: graph.source.label.clone(),
            function: graph.source.function.clone(),
            body,
            borders: graph.source.borders,
            approach: graph.source.approach.followed_by(&before),
            ..Loop::default()
        };
        Ok((source, live))
    }
}

/// `outer` with the draft `inner` of its body in the place of that.
fn nest<'a>(outer: &Draft<'a>, inner: &Draft) -> Result<Draft<'a>, GiveUp> {
    let graph = outer.context.graph;
    let outer_code = outer.code()?;
    let inner_code = inner.code()?;
    well_formed(inner, &inner_code).map_err(|_| GiveUp::Unsuitable)?;

    let mut draft = Draft::new(outer.context);
    for slot in 1..graph.body.len() {
        draft.remove(slot);
    }
    draft.put(0, inner.statements().map(|(_, statement)| statement.clone()).collect());

    draft.guard.clone_from(&outer.guard);
    if can_pass(&inner_code.guard, &outer_code.before) {
        draft.before.clone_from(&outer.before);
    } else if leaves_no_trace(&outer_code.before, graph.needed_before()) {
        draft.guard.extend(outer.before.iter().cloned());
    } else {
        return Err(GiveUp::ValueChanges);
    }
    draft.guard.extend(inner.guard.iter().cloned());
    draft.before.extend(inner.before.iter().cloned());
    draft.after = [&inner.after[..], &outer.after].concat();

    draft.iterations = outer.iterations * inner.iterations;
    draft.extra_iterations = outer.extra_iterations + outer.iterations * inner.extra_iterations;
    draft.is_scheduled = inner.is_scheduled;
    draft.restored = outer.restored | inner.restored;
    draft.changes_rounding = outer.changes_rounding || inner.changes_rounding;
    draft.clears_upper_lanes = outer.clears_upper_lanes || inner.clears_upper_lanes;
    for assumption in outer.assumes.iter().chain(&inner.assumes) {
        draft.assume(assumption.clone());
    }
    for (register, _) in outer.borrowed.iter().chain(&inner.borrowed) {
        draft.borrowed.push((*register, THROUGHOUT));
    }

    // A register that an earlier step took out of the loop may be borrowed, and then loses the original's value.
    let reused = inner.borrowed.iter().map(|(register, _)| register).filter(|it| graph.written.meets(**it));
    let restored = overwritten_by(&outer_code.after);
    draft.discarded.clone_from(&outer.discarded);
    draft.discarded.extend(inner.discarded.iter().chain(reused).filter(|it| !restored.meets(**it)));

    let place = |statement: &crate::kernel::Statement| (statement.line, statement.outer_line());
    let lines: Vec<_> = inner.subject.iter().map(|&index| place(&inner.context.graph.body[index])).collect();
    let is_subject = |index: &usize| outer.subject.contains(index) || lines.contains(&place(&graph.body[*index]));
    draft.subject = (0..graph.body.len()).filter(is_subject).collect();
    Ok(draft)
}

/// Whether `later` may run before `earlier`. Neither takes flags from the other.
fn can_pass(later: &[Statement], earlier: &[Statement]) -> bool {
    let disturbs = |writer: &Statement, other: &Statement| {
        let mut results = writer.instruction.written_registers().filter(|it| it.file != RegisterFile::Flags);
        results.any(|register| other.instruction.touched().meets(register))
            || writer.instruction.stores() && !other.instruction.memory.is_empty()
    };
    later.iter().all(|a| earlier.iter().all(|b| !disturbs(a, b) && !disturbs(b, a)))
}

/// Whether the original loop, which needs `needed`, can still start after `code`.
fn leaves_no_trace(code: &[Statement], needed: Locations) -> bool {
    code.iter().all(|statement| !statement.instruction.stores() && !statement.instruction.outputs().meets(needed))
}

/// The registers that `code` leaves nothing of, and does not read first.
fn overwritten_by(code: &[Statement]) -> Locations {
    let whole: Locations = code.iter().map(|it| Effect::of(&it.instruction).kills).collect();
    whole - reads_of(code)
}
