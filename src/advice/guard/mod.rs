//! Tests at run time, which let a rewritten loop run only while it does what the original would.
//!
//! The original stays in the file, after the new loop, and always makes at least the last iteration. So it takes the
//! remainder and the cases that the new loop cannot, and it leaves every temporary register and flag as it always did.
//! For a loop that copies from `rsi` to `rdi`, and steps `rax` by 8 up to `rdx`, with vectors of four elements:
//!
//! ```text
//!         movq  %rdx, %r11      # r11 is the distance to the limit,
//!         subq  %rax, %r11
//!         subq  $32, %r11       # less one round of the new loop.
//!         jbe   remainder       # No more than a round is left.
//!         movq  %rdi, %r10
//!         subq  %rsi, %r10
//!         subq  $1, %r10
//!         subq  $31, %r10
//!         jb    remainder       # The stores are 1 to 31 bytes ahead of the loads.
//!         ...before...
//! fast:   ...four iterations...
//!         subq  $32, %r11       # In place of the original test.
//!         ja    fast
//!         ...after...
//! remainder:
//!         ...the original loop...
//! ```
//!
//! A round starts only while the counter is more than a round short of its limit, so the original would have branched
//! back after each of the iterations in it. The distance is unsigned and nothing is divided, so this also holds for a
//! counter that wraps, or that steps over its limit. It also bounds how far any address can move.
//!
//! | File | Its job |
//! |---|---|
//! | `exit.rs` | Finds the counter and the limit |
//! | `condition.rs` | What a rewrite can ask for |
//! | `origin.rs`, `values.rs` | Operands and addresses in terms of what is known when the loop starts |
//! | `range_tests.rs` | Reduces conditions to tests of whether a number lies in a range |
//! | `writer.rs` | The instructions for those tests |
//! | `parking.rs` | Frees registers for them where there are none |

mod condition;
mod exit;
mod origin;
mod parking;
mod range_tests;
mod values;
mod writer;

pub use self::condition::Condition;
pub use self::exit::ExitTest;
use self::parking::Parked;
use self::range_tests::{Test, Tests};
use self::values::{Sum, Values};
use self::writer::Writer;
use super::conditions::{Assumption, GiveUp};
use super::context::Context;
use super::draft::{Draft, THROUGHOUT};
use crate::dataflow::reads_of;
use crate::isa::{Arg, Flow, Locations, Pool, Register, Relation, Shape, Target};

/// This label stands for the original loop in the branches of a guard.
pub const REMAINDER: &str = "remainder";

/// `draft` behind a guard. Its loop must be counted. What the guard cannot test stays among the assumptions.
pub fn guarded<'a>(draft: &Draft<'a>) -> Result<Draft<'a>, GiveUp> {
    let exit = ExitTest::of(draft.context)?;
    let mut best = counted(draft, &exit, Registers::Keep);
    for registers in [Registers::Recompute, Registers::Park] {
        if best.as_ref().is_ok_and(|best| has_tested_all(draft, best)) {
            break;
        }
        if let Ok(other) = counted(draft, &exit, registers)
            && best.as_ref().ok().is_none_or(|best| other.assumes.len() < best.assumes.len())
        {
            best = Ok(other);
        }
    }
    best
}

/// Where a guard finds its registers, from the cheapest way on.
#[derive(Clone, Copy, PartialEq)]
enum Registers {
    /// A free one keeps the distance.
    Keep,
    /// The tests have them all, and each round works out the distance again.
    Recompute,
    Park,
}

fn has_tested_all(draft: &Draft, result: &Draft) -> bool {
    !draft.conditions.iter().any(|it| it.is_testable() && result.assumes.contains(&it.assumption()))
}

fn counted<'a>(draft: &Draft<'a>, exit: &ExitTest, registers: Registers) -> Result<Draft<'a>, GiveUp> {
    let mut draft = draft.clone();
    let mut parked = Vec::new();
    let kept = match registers {
        Registers::Keep => Some(draft.borrow_free(exit.shape, THROUGHOUT)?),
        Registers::Recompute => None,
        // The code around a pipelined loop is written after its guard.
        Registers::Park if draft.extra_iterations > 0 => return Err(GiveUp::NoFreeRegister),
        Registers::Park => {
            parked = parking::choose(&mut draft)?;
            Some(draft.borrow_free(exit.shape, THROUGHOUT).unwrap_or(parked[0].register))
        }
    };
    let round = match exit.unit {
        Some(_) if draft.extra_iterations > 0 || kept.is_none() => return Err(GiveUp::NotCounted),
        Some(_) => draft.borrow_free(exit.shape, THROUGHOUT)?.into(),
        None => Arg::Immediate(exit.counter.step.abs() * draft.iterations as i64),
    };
    add_tests(&mut draft, Some(exit), kept, round.register(), &parked)?;
    count_down(&mut draft, exit, kept, &round)?;
    Ok(draft)
}

/// `draft` with the tests of its conditions alone, for a loop that a later rewrite puts behind [`guarded`]. The tests
/// cover the iterations that such a guard lets the new loop make.
pub fn tested<'a>(draft: &Draft<'a>) -> Result<Draft<'a>, GiveUp> {
    let mut plain = draft.clone();
    if !draft.conditions.iter().any(Condition::is_testable) {
        return Ok(plain);
    }
    let exit = ExitTest::of(draft.context).ok().filter(|exit| exit.unit.is_none());
    let is_written = add_tests(&mut plain, exit.as_ref(), None, None, &[]).is_ok();
    if is_written && has_tested_all(draft, &plain) {
        return Ok(plain);
    }
    let with_parking = draft.clone().attempt(|draft| {
        let parked = parking::choose(draft)?;
        add_tests(draft, exit.as_ref(), None, None, &parked)?;
        Ok(draft.clone())
    });
    if is_written { with_parking.or(Ok(plain)) } else { with_parking }
}

/// The registers for `shape` that the original loop sets before it reads them, or that nothing reads.
fn dead_at_start(context: &Context, shape: Shape, busy: Locations) -> Vec<Register> {
    let graph = context.graph;
    let given = reads_of(graph.body);
    let mut dead =
        Pool::around(graph.isa, busy | given | graph.needed_before() | graph.isa.fixed_registers()).free(shape);
    dead.retain(|&register| graph.isa.extension_for(register).is_none());
    dead
}

/// Writes the guard, and drops the assumptions that it tests. It leaves the distance in `kept` and, if the counter's
/// step is no number, that of a whole round in `round`.
fn add_tests(
    draft: &mut Draft,
    exit: Option<&ExitTest>,
    kept: Option<Register>,
    round: Option<Register>,
    parked: &[Parked],
) -> Result<(), GiveUp> {
    let context = draft.context;
    for condition in exit.iter().flat_map(|exit| &exit.conditions) {
        draft.require(condition.clone());
    }
    let mut pending = reduce(draft);
    let mut writer = Writer::new(context, kept.into_iter().chain(round).collect(), parked);
    if kept.is_none() {
        // The distance may take the last free register, so the tests that do not need it come first.
        write_some(&mut writer, &mut pending);
    }
    if let Some(exit) = exit {
        let steps = exit.counter.step.abs() * (draft.iterations + draft.extra_iterations) as i64;
        let mut reserved = Arg::Immediate(steps);
        if let Some((unit, round)) = exit.unit.zip(round) {
            let unit = Sum::of_register(context.graph.isa, unit).ok_or(GiveUp::NotCounted)?;
            writer.round(round, unit, steps, exit.shape)?;
            reserved = round.into();
        }
        let register = match kept {
            Some(register) => register,
            None => writer.reserve()?,
        };
        writer.measure(exit, register, &reserved)?;
        write_some(&mut writer, &mut pending);
        let lacks_registers = pending.iter().any(|(_, tests)| tests.is_some());
        if lacks_registers && kept.is_none() && writer.release_distance(exit).is_ok() {
            write_some(&mut writer, &mut pending);
        }
    }

    draft.assumes = pending.into_iter().map(|(assumption, _)| assumption).collect();
    draft.conditions = draft.assumes.iter().cloned().map(Condition::Assumed).collect();
    let code = parking::surround(draft, writer.finish(), parked, kept)?;
    draft.guard.extend(code);
    Ok(())
}

/// Assumptions, each with the tests that can take its place if there are any.
type Pending = Vec<(Assumption, Option<Vec<Test>>)>;

/// Writes the tests that it can, and drops their assumptions.
fn write_some(writer: &mut Writer, pending: &mut Pending) {
    pending.retain(|(_, tests)| tests.as_ref().is_none_or(|tests| writer.add(tests).is_err()));
}

fn reduce(draft: &Draft) -> Pending {
    let values = draft.conditions.iter().any(Condition::is_testable).then(|| Values::of(draft.context));
    let mut reduced = Vec::new();
    for assumption in &draft.assumes {
        let own: Vec<&Condition> = draft.conditions.iter().filter(|it| it.assumption() == *assumption).collect();
        let tests = match &values {
            Some(values) if !own.is_empty() => Tests::of(draft.context, values, &own).ok(),
            _ => None,
        };
        reduced.push((assumption.clone(), tests));
    }
    reduced
}

/// Ends the new loop by the distance that is left. If no register keeps that, each round works it out again.
fn count_down(draft: &mut Draft, exit: &ExitTest, kept: Option<Register>, round: &Arg) -> Result<(), GiveUp> {
    let (graph, selector) = (draft.context.graph, draft.context.selector);
    let branch = graph.body.len() - 1;
    let last_copy = draft.last_copy();
    let Flow::Branch(Target::Label(top)) = &graph.instruction(branch).flow else { return Err(GiveUp::Unsuitable) };
    if let Some(compare) = exit.compare {
        draft.remove(last_copy + compare);
    }
    // Another rewrite may have moved an instruction next to the branch.
    if draft.at(last_copy + branch).len() != 1 {
        return Err(GiveUp::AlreadyEdited);
    }

    let mut code = Vec::new();
    let distance = match kept {
        Some(register) => register,
        None if exit.extends_limit => return Err(GiveUp::NoFreeRegister),
        None => {
            let register = dead_at_end(draft, exit.shape)?;
            let (far, near) = exit.ends(exit.limit.clone());
            code.extend(selector.subtract_and_compare(exit.shape, register, &far, &near)?);
            register
        }
    };
    code.extend(selector.subtract_and_compare(exit.shape, distance, &distance.into(), round)?);
    code.push(selector.branch(Relation::Greater { signed: false }, top));
    draft.replace(last_copy + branch, code)
}

/// A temporary that nothing needs at the end of a round.
fn dead_at_end(draft: &Draft, shape: Shape) -> Result<Register, GiveUp> {
    // The counter of a pipelined loop does not tell how many iterations are done.
    if draft.extra_iterations > 0 {
        return Err(GiveUp::NoFreeRegister);
    }
    let code = draft.code()?;
    let mut needed = Locations::NONE;
    for next in [&code.body, &code.after] {
        needed |= reads_of(next);
    }
    dead_at_start(draft.context, shape, needed).first().copied().ok_or(GiveUp::NoFreeRegister)
}
