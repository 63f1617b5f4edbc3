//! The rule `schedule`: the same instructions in a better order, in other registers, and overlapping their iterations.
//!
//! A core that issues in order stands still whenever an instruction needs a result that is not there yet:
//!
//! ```text
//! ldr  q0, [x0]                      ldr  q0, [x0]                prologue
//! mul  v0.4s, v0.4s, v9.4s       1:  mul  v1.4s, v0.4s, v9.4s     this iteration
//! str  q0, [x0], #16                 ldr  q0, [x0, #16]           the next, while the product is under way
//! subs x1, x1, #1                    subs x1, x1, #1
//! b.ne 1b                            str  q1, [x0], #16
//!                                    b.ne 1b
//!                                    ...                          epilogue: the last mul and str
//! ```
//!
//! | File | Its job |
//! |---|---|
//! | `block.rs` | The instructions, and what the code around them allows |
//! | `pointers.rs` | Which accesses are apart, and which can pass a step of their pointer |
//! | `values.rs` | What can be renamed, and to what |
//! | `precedence.rs` | What must then keep its order |
//! | `search.rs`, `order.rs`, `allocation.rs` | Find an order by the `Estimator`, and registers for it |
//! | `emit.rs` | Writes the prologue, the kernel and the epilogue |
//! | `proof.rs` | Checks those against the original, independently |
//!
//! Only this file knows that the block is a loop in a file. It searches once for each [`Freedom`], has the simulator
//! judge the results, and offers the plainest that is about as fast as any.

mod allocation;
mod block;
mod emit;
mod order;
mod pointers;
mod precedence;
mod proof;
mod search;
#[cfg(test)]
mod tests;
mod values;

use std::sync::Arc;

use self::block::Block;
use self::emit::{Scheduled, emit};
use self::order::Order;
use self::pointers::Pointers;
use self::precedence::{Precedence, accesses};
use self::proof::{Claim, Overtaking};
use self::search::{Problem, search};
use self::values::Values;
use super::conditions::{Fact, GiveUp};
use super::context::Context;
use super::draft::{Draft, THROUGHOUT};
use super::guard::{Condition, ExitTest, guarded};
use crate::advice::Rule;
use crate::analysis::{Analysis, Estimator, Options, StallReason};
use crate::isa::{
    Asm, Flow, Instruction, Isa, Locations, Pool, RegisterFile, SHORTEST_VECTOR_BITS, Shape, register_operands,
};
use crate::kernel::{Loop, Statement};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::uop::{Kind, Program};

/// The name of the built-in rule, which takes far longer than the others.
pub const SCHEDULE: &str = "schedule";

/// A loop is searched if it takes this many times its bound, on a core that issues in order and on one that does not.
const LEAST_LOSS: f64 = 1.1;
const LEAST_LOSS_OUT_OF_ORDER: f64 = 1.2;
/// A core that issues out of order finds the best order of a shorter loop itself.
const SHORTEST_OUT_OF_ORDER: usize = 24;
/// On such a core, a schedule must save this share of the time also if the schedulers have so many entries more.
const LEAST_STEADY_GAIN: f64 = 0.1;
const OTHER_SIZES: [i32; 3] = [-2, 0, 2];

const MOST_STAGES: i32 = 4;
/// A search makes this many moves for each pair of instructions, but estimates no more instructions than this in all.
const MOVES_PER_PAIR: usize = 40;
const MOST_ESTIMATED: usize = 20_000_000;
/// More freedom means more code around the loop, so it must save this share of the time.
const WORTH_MORE_FREEDOM: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
enum Freedom {
    /// The new loop takes the place of the old, and ends with the same registers.
    InPlace,
    /// It runs behind a guard, so that iterations can overlap and temporaries end in any register.
    Pipelined,
    /// The guard also tests that arrays do not overlap.
    PipelinedAndTested,
}

/// A schedule whose proof holds, with the simulator's figure for it.
struct Found<'a> {
    draft: Draft<'a>,
    cycles: f64,
}

pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Vec<Result<Draft<'a>, GiveUp>> {
    if let Err(reason) = expect_promising(context) {
        return vec![Err(reason)];
    }
    let prediction = context.prediction;
    let freedoms = [Freedom::InPlace, Freedom::Pipelined, Freedom::PipelinedAndTested];
    let mut attempts = Vec::new();
    let mut best: Option<Found> = None;
    // A core that issues out of order overlaps the iterations itself.
    let may_overlap = prediction.program.core.in_order && !prediction.is_block();
    for freedom in freedoms.into_iter().take(if may_overlap { freedoms.len() } else { 1 }) {
        let to_beat =
            best.as_ref().map_or(prediction.analysis.cycles.0, |best| best.cycles) * (1.0 - WORTH_MORE_FREEDOM);
        if to_beat < lower_bound(&prediction.analysis) {
            break;
        }
        match attempt(context, freedom) {
            Ok(found) if found.cycles <= to_beat => best = Some(found),
            Ok(_) => attempts.push(Err(GiveUp::Pointless)),
            Err(reason) => attempts.push(Err(reason)),
        }
    }
    attempts.extend(best.map(|best| Ok(best.draft)));
    attempts
}

/// Whether the rule may take seconds on this model, where it otherwise takes milliseconds.
pub fn takes_long(model: &Model) -> bool {
    model.core.in_order
}

/// Those of `rules` whose advice needs no long search on this model.
pub fn quick_rules(rules: &[Rule], model: &Model) -> Vec<Rule> {
    rules.iter().filter(|rule| rule.name != SCHEDULE || !takes_long(model)).cloned().collect()
}

/// The bound of the slowest chain is left out, since renaming and new displacements can break a chain.
fn lower_bound(analysis: &Analysis) -> f64 {
    analysis.bounds.ports.max(analysis.bounds.front_end).0
}

/// Fails, at next to no cost, for a loop that no order would help or that is not safe to reorder.
fn expect_promising(context: &Context) -> Result<(), GiveUp> {
    let (graph, prediction) = (context.graph, context.prediction);
    let analysis = &prediction.analysis;
    let stall = analysis.stall.ok_or(GiveUp::Pointless)?;
    let loss = analysis.cycles.0 / analysis.bounds.highest().0;
    let may_gain = if prediction.program.core.in_order {
        loss >= LEAST_LOSS
    } else {
        loss >= LEAST_LOSS_OUT_OF_ORDER
            && stall.reason == StallReason::Scheduler
            && graph.body.len() >= SHORTEST_OUT_OF_ORDER
    };
    if !may_gain || prediction.waits_for_data() {
        return Err(GiveUp::Pointless);
    }
    context.expect_straight()?;
    if graph.source.forks() {
        return Err(GiveUp::Branches);
    }
    for Statement { instruction, text, .. } in graph.body {
        let may_stay =
            instruction.is_movable(graph.isa) || graph.source.is_block && is_of_the_frame(graph.isa, instruction);
        if !may_stay || instruction.is_tied_to_its_address(graph.isa, text) {
            return Err(GiveUp::Unsuitable);
        }
    }
    Ok(())
}

/// Whether it may belong to a function's entry or exit, as landing pads, signed returns and the return itself do.
fn is_of_the_frame(isa: Isa, instruction: &Instruction) -> bool {
    instruction.flow != Flow::Next || !instruction.is_movable(isa) && instruction.memory.is_empty()
}

/// In a block, nothing passes an instruction of the frame. No access passes a change of the stack pointer either,
/// since a signal's handler may overwrite whatever lies below that.
fn around_frame(isa: Isa, body: &[Statement]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (fixed, Statement { instruction, .. }) in body.iter().enumerate() {
        let stops_all = is_of_the_frame(isa, instruction);
        if stops_all || instruction.written_registers().any(|register| register.first == isa.stack_pointer()) {
            let others = (0..body.len()).filter(|&other| other != fixed);
            let stopped = others.filter(|&other| stops_all || !body[other].instruction.memory.is_empty());
            pairs.extend(stopped.map(|other| (other.min(fixed), other.max(fixed))));
        }
    }
    pairs
}

/// The loop as the search sees it.
struct Frame {
    /// For a guarded loop, it lacks the old test and ends with the guard's count-down and branch.
    body: Vec<Statement>,
    /// For each instruction before those, its index in the old loop.
    origins: Vec<usize>,
    /// The registers that the guard keeps.
    borrowed: Locations,
}

impl Frame {
    fn of(draft: &Draft) -> Self {
        let branch = draft.context.graph.body.len() - 1;
        let slots = draft.statements().map(|(slot, _)| slot);
        Self {
            body: draft.statements().map(|(_, statement)| statement.clone()).collect(),
            origins: slots.filter(|&slot| slot != branch || !draft.is_guarded()).collect(),
            borrowed: draft.borrowed.iter().map(|&(register, _)| register).collect(),
        }
    }

    fn work(&self) -> &[Statement] {
        &self.body[..self.origins.len()]
    }

    fn closing(&self) -> &[Statement] {
        &self.body[self.origins.len()..]
    }
}

/// An unchanged loop behind a guard that tests all of `conditions`.
fn behind_guard<'a>(context: &'a Context<'a>, extra: usize, conditions: &[Condition]) -> Result<Draft<'a>, GiveUp> {
    let mut draft = Draft::new(context);
    draft.extra_iterations = extra;
    for condition in conditions {
        draft.require(condition.clone());
    }
    let draft = guarded(&draft)?;
    if draft.assumes.is_empty() { Ok(draft) } else { Err(GiveUp::Overlap) }
}

fn attempt<'a>(context: &'a Context<'a>, freedom: Freedom) -> Result<Found<'a>, GiveUp> {
    let mut draft = if freedom == Freedom::InPlace { Draft::new(context) } else { behind_guard(context, 1, &[])? };
    let frame = Frame::of(&draft);
    let mut block = block_of(context, &frame, freedom)?;
    let pointers = Pointers::of(&block);
    if freedom == Freedom::PipelinedAndTested {
        block.tested_apart = testable_pairs(context, &frame, &block, &pointers)?;
    }
    let values = Values::of(&block, &pointers);
    let precedence = Precedence::of(&block, &pointers, &values);

    let Prediction { program, analysis, .. } = predict(context, frame.body.clone());
    let problem = Problem {
        values: &values,
        precedence: &precedence,
        most_stages: block.most_stages,
        is_bound: bound_to_previous(&block, &program),
        ends_with_branch: frame.body.last().is_some_and(|last| last.instruction.flow != Flow::Next),
        in_sequence: if program.is_block {
            around_frame(block.isa, &frame.body)
        } else {
            around_closing(&frame, &values)?
        },
        lower_bound: lower_bound(&analysis),
    };
    let length = frame.body.len();
    // The estimate is too rough for a core that issues out of order to be worth refining.
    let moves = if program.core.in_order { (MOVES_PER_PAIR * length * length).min(MOST_ESTIMATED / length) } else { 0 };
    let schedule = search(&problem, &mut estimator(&program, &pointers, &values), moves);
    let scheduled = emit(&block, frame.closing(), &pointers, &values, &schedule)?;

    let prediction = predict(context, scheduled.kernel.clone());
    if !program.core.in_order && !gains_steadily(&program, &prediction.program) {
        return Err(GiveUp::Pointless);
    }
    let overtakings = overtakings(&block, &schedule.order);
    let outputs: Locations = scheduled.kernel.iter().chain(&frame.body).map(|it| it.instruction.outputs()).collect();
    let claim = Claim {
        isa: block.isa,
        original: frame.work(),
        prologue: &scheduled.prologue,
        kernel: &scheduled.kernel,
        epilogue: &scheduled.epilogue,
        extra_iterations: scheduled.extra_iterations,
        closing: frame.closing(),
        scratch: (outputs - block.live_out) | frame.borrowed,
        apart: &overtakings,
    };
    if !claim.holds() {
        return Err(GiveUp::Unproven);
    }
    if freedom != Freedom::InPlace {
        let conditions: Vec<Condition> = overtakings.iter().map(|&each| apart(&frame, each)).collect();
        draft = behind_guard(context, scheduled.extra_iterations, &conditions)?;
        // The schedule counts on the count-down that it was made for.
        if !Frame::of(&draft).body.iter().map(|it| &it.text).eq(frame.body.iter().map(|it| &it.text)) {
            return Err(GiveUp::NoFreeRegister);
        }
    }
    install(&mut draft, &block, scheduled)?;
    Ok(Found { draft, cycles: prediction.analysis.cycles.0 })
}

fn predict(context: &Context, body: Vec<Statement>) -> Prediction {
    let graph = context.graph;
    let source =
        Loop { body, is_block: graph.source.is_block, approach: graph.source.approach.clone(), ..Loop::default() };
    Prediction::new(&source, graph.model, Options::default())
}

fn block_of<'f>(context: &Context, frame: &'f Frame, freedom: Freedom) -> Result<Block<'f>, GiveUp> {
    let (graph, isa) = (context.graph, context.graph.isa);
    let mut block = Block::new(isa, frame.work());
    if block.len() < 2 {
        return Err(GiveUp::Pointless);
    }
    // A counted loop without barriers may run between two steps of any other thread.
    block.is_observed = !graph.source.is_block && ExitTest::of(context).is_err();
    let mut needed = graph.needed_after();
    if freedom == Freedom::InPlace {
        // A loop that cannot be written anyway, such as one whose sequel is unknown, may take what is likely to be free.
        if context.misplaced.is_some() || Pool::around(isa, needed).available(RegisterFile::Vector) == 0 {
            needed = graph.read_after() | isa.convention().returned();
        }
        block.live_out = needed;
    } else {
        block.live_out = graph.needed_before();
        block.most_stages = MOST_STAGES;
        needed |= graph.needed_before();
    }

    let touched: Locations = graph.body.iter().map(|it| it.instruction.touched() | it.instruction.merged()).collect();
    let pool = Pool::around(isa, needed | touched | frame.borrowed | isa.fixed_registers());
    let operands = block.instructions().flat_map(|(_, instruction)| register_operands(&instruction.operands));
    let widest = operands.map(|operand| operand.bits).fold(SHORTEST_VECTOR_BITS, u16::max);
    let present: Vec<&str> = block.instructions().flat_map(|(_, instruction)| instruction.requirements(isa)).collect();
    for shape in [isa.pointer(), Shape::vector(widest, 0, false), Shape::vector(64, 0, false)] {
        for register in pool.free(shape) {
            if isa.extension_for(register).is_none_or(|wanted| present.iter().any(|it| isa.implies(it, wanted))) {
                block.spare |= register.into();
            }
        }
    }
    Ok(block)
}

fn apart(frame: &Frame, Overtaking { first, second, lag }: Overtaking) -> Condition {
    Condition::Apart { first: frame.origins[first], second: frame.origins[second], lags: lag.into()..=lag.into() }
}

/// The pairs of accesses that only a test can tell apart. It fails if there are none, or if the guard cannot test them.
fn testable_pairs(
    context: &Context,
    frame: &Frame,
    block: &Block,
    pointers: &Pointers,
) -> Result<Vec<(usize, usize)>, GiveUp> {
    let accesses = accesses(block);
    let (mut pairs, mut conditions) = (Vec::new(), Vec::new());
    for (nth, &a) in accesses.iter().enumerate() {
        for &b in &accesses[nth + 1..] {
            if (block.instruction(a).stores() || block.instruction(b).stores()) && pointers.are_unrelated(block, a, b) {
                pairs.push((a, b));
                conditions.push(apart(frame, Overtaking { first: a, second: b, lag: 1 }));
            }
        }
    }
    if pairs.is_empty() {
        return Err(GiveUp::Pointless);
    }
    behind_guard(context, 1, &conditions)?;
    Ok(pairs)
}

/// Where the order makes use of the block's tests.
fn overtakings(block: &Block, order: &Order) -> Vec<Overtaking> {
    let mut found = Vec::new();
    for &(a, b) in &block.tested_apart {
        for (first, second) in [(a, b), (b, a)] {
            let lags = (i32::from(first < second)..).take_while(|&lag| order.time(first, lag) < order.time(second, 0));
            found.extend(lags.map(|lag| Overtaking { first, second, lag }));
        }
    }
    found
}

/// Besides those that must, instructions that the core fuses stay together.
fn bound_to_previous(block: &Block, program: &Program) -> Vec<bool> {
    let mut is_bound = block.bound_to_previous();
    is_bound.resize(program.instruction_count, false);
    for op in program.ops.iter().filter(|op| op.kind == Kind::Fused && op.instruction.index() > 0) {
        is_bound[op.instruction.index()] = true;
    }
    is_bound
}

/// The count-down sets the flags for the branch. So all else that touches them comes before it, and no flag may live
/// across it.
fn around_closing(frame: &Frame, values: &Values) -> Result<Vec<(usize, usize)>, GiveUp> {
    let mut pairs = Vec::new();
    if frame.closing().is_empty() {
        return Ok(pairs);
    }
    let count_down = frame.work().len();
    for value in values.all.iter().filter(|value| value.file == RegisterFile::Flags) {
        if value.is_carried() {
            return Err(GiveUp::FlagsNeeded);
        }
        pairs.push((value.writer, count_down));
        for &(reader, _) in &value.readers {
            pairs.extend([(value.writer, reader), (reader, count_down)]);
        }
    }
    pairs.extend((count_down + 1..frame.body.len()).map(|closing| (closing - 1, closing)));
    pairs.sort_unstable();
    pairs.dedup();
    Ok(pairs)
}

/// One that knows which waits a schedule ends, and which it may start.
fn estimator(program: &Program, pointers: &Pointers, values: &Values) -> Estimator {
    let mut estimator = Estimator::new(program);
    for &(user, writer) in &values.false_reads {
        estimator.forget_wait(user, writer);
    }
    for (user, slide) in pointers.slides.iter().enumerate() {
        let Some(slide) = slide else { continue };
        let updates: Vec<usize> = pointers.all[slide.pointer].steps.iter().map(|&(update, _)| update).collect();
        estimator.wait_for_all(user, &updates);
    }
    estimator
}

/// Out of order, any change shifts the choice of ports by chance. A gain that is real does not hang on the exact size of
/// a scheduler.
fn gains_steadily(old: &Program, new: &Program) -> bool {
    OTHER_SIZES.into_iter().all(|more| {
        let mut core = (*old.core).clone();
        for scheduler in &mut core.schedulers {
            scheduler.entries = scheduler.entries.saturating_add_signed(more);
        }
        let core = Arc::new(core);
        let cycles = |program: &Program| {
            Analysis::of(&Program { core: core.clone(), ..program.clone() }, Options::default()).cycles.0
        };
        cycles(new) <= cycles(old) * (1.0 - LEAST_STEADY_GAIN)
    })
}

/// Puts the schedule into a draft of the unchanged loop.
fn install(draft: &mut Draft, block: &Block, scheduled: Scheduled) -> Result<(), GiveUp> {
    let graph = draft.context.graph;
    let syntax = draft.context.selector.syntax;
    let parse = |code: &[Statement]| code.iter().map(|it| Asm::parse(syntax, &it.text)).collect::<Result<Vec<_>, _>>();
    draft.before.extend(parse(&scheduled.prologue)?);
    draft.after.splice(0..0, parse(&scheduled.epilogue)?);
    for statement in &scheduled.kernel {
        let new = statement.instruction.written_registers().filter(|it| block.spare.meets(*it));
        draft.borrowed.extend(new.map(|register| (register, THROUGHOUT)));
    }
    let written = graph.body.iter().flat_map(|statement| statement.instruction.written_registers());
    draft.discarded.extend(written.filter(|it| it.file != RegisterFile::Flags && !block.live_out.meets(*it)));

    let branch = graph.body.len() - 1;
    for slot in 0..branch {
        draft.remove(slot);
    }
    draft.put(branch, scheduled.kernel);
    draft.subject = (0..=branch).collect();
    draft.facts.push(Fact::Stages(scheduled.extra_iterations + 1));
    draft.is_scheduled = true;
    Ok(())
}
