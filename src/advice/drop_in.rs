//! Whether a rewrite is a drop-in: whether the file, with it, does what it did for every input and every caller.
//!
//! Each rewrite notes what it assumes about values and memory. This module adds what follows from the code itself, by
//! comparing the registers that it changes with those that anything may need, and it checks that the loop's text can
//! be replaced where it stands.

use super::conditions::{Assumption, Refusal};
use super::context::Context;
use super::draft::{Code, Draft};
use super::lanes::changed_upper_lanes;
use super::normal_form::starts_at_seam;
use crate::isa::{Isa, Locations, Register, RegisterFile};
use crate::kernel::{Statement, TextFault};
use crate::units::Name;

/// Why no rewrite of this loop could be put into its file, if none could.
pub fn misplaced(context: &Context) -> Option<Refusal> {
    let graph = context.graph;
    let Some(borders) = graph.source.borders else { return Some(Refusal::Binary) };
    let is_tied = |it: &&Statement| it.instruction.is_tied_to_its_address(graph.isa, &it.text);
    if borders.is_listed {
        Some(Refusal::Listing)
    } else if context.selector.syntax.directive().is_some() && !borders.declares_syntax {
        Some(Refusal::Dialect)
    } else if borders.is_narrow {
        Some(Refusal::NarrowMode)
    } else if let Some(data) = graph.body.iter().find(|statement| statement.decoded) {
        Some(Refusal::Macro(data.line))
    } else if !borders.is_plain && !starts_at_seam(graph.source) {
        Some(Refusal::ControlFlow)
    } else if let Some(line) = borders.awkward_line {
        Some(Refusal::AwkwardLine(line))
    } else {
        graph.body.iter().find(is_tied).map(|tied| Refusal::TiedToAddress(tied.line))
    }
}

/// Why the draft cannot be written. There is no reason for a drop-in.
pub fn refusals(draft: &Draft, code: &Code, assumptions: &[Assumption]) -> Vec<Refusal> {
    /// The alignment of the new loop counts as this many instructions.
    const PADDING: usize = 4;
    let graph = draft.context.graph;
    let mut refusals: Vec<Refusal> = draft.context.misplaced.iter().cloned().collect();
    let is_written_out = graph.source.borders.is_some_and(|borders| borders.is_written_out);
    let removed = if is_written_out && !draft.is_guarded() { graph.body.len() } else { 0 };
    let growth = (code.all().count() + PADDING).saturating_sub(removed);
    if refusals.is_empty() && graph.source.borders.and_then(|borders| borders.room).is_some_and(|room| growth > room) {
        refusals.push(Refusal::OutOfReach);
    }
    // Such a rewrite still has its guard, since it is right for the text that was read, and can be copied by hand.
    if refusals.is_empty() {
        match graph.source.borders.and_then(|borders| borders.text_fault) {
            Some(TextFault::Encoding) => refusals.push(Refusal::Encoding),
            Some(TextFault::Conditional(line)) => refusals.push(Refusal::Macro(line)),
            Some(TextFault::InsideMacro(line)) => refusals.push(Refusal::InsideMacro(line)),
            None => refusals.extend(redefined(draft, code).map(Refusal::Redefined)),
        }
    }
    let unproven = assumptions.iter().filter(|assumption| **assumption != Assumption::Rounding);
    refusals.extend(unproven.cloned().map(Refusal::Assumes));
    refusals
}

/// An instruction of the new code that the assembler would take for one of the file's macros.
fn redefined(draft: &Draft, code: &Code) -> Option<Name> {
    let jump = draft.context.selector.jump("").mnemonic;
    let mnemonics = code.all().filter_map(|statement| statement.text.split(' ').next()).chain([jump.as_str()]);
    let macros = &draft.context.graph.source.macro_names.of_assembler;
    mnemonics.map(|mnemonic| Name::from(mnemonic).to_ascii_lowercase()).find(|mnemonic| macros.contains(mnemonic))
}

/// All that the draft takes for granted.
pub fn assumptions(draft: &Draft, code: &Code) -> Vec<Assumption> {
    let graph = draft.context.graph;
    // A guard hands over to the original loop, which needs only what it needs at its start.
    let needed = if draft.is_guarded() { graph.needed_before() } else { graph.needed_after() };
    let mut assumptions = Vec::new();
    if draft.changes_rounding {
        assumptions.push(Assumption::Rounding);
    }
    if draft.iterations > 1 && !draft.is_guarded() {
        assumptions.push(Assumption::TripCount(draft.iterations));
    }
    assumptions.extend(draft.assumes.iter().cloned());

    let written = code.all().flat_map(|statement| statement.instruction.written_registers());
    let taken =
        written.filter(|it| it.file != RegisterFile::Flags && (needed - graph.written - draft.restored).meets(*it));
    assumptions.extend(listed(taken).map(Assumption::Free));
    let lost = draft.discarded.iter().copied().filter(|register| needed.meets(*register));
    assumptions.extend(listed(lost).map(Assumption::NotNeeded));
    assumptions.extend(listed(changed_upper_lanes(draft, code)).map(Assumption::UpperLanesNotNeeded));
    if changes_flags(draft, code, needed) {
        assumptions.push(Assumption::FlagsNotNeeded);
    }
    let extensions = new_extensions(graph.isa, graph.body, code);
    if !extensions.is_empty() {
        assumptions.push(Assumption::Extensions(extensions));
    }
    assumptions
}

/// The registers in order and without repeats, or `None` if there are none.
fn listed(registers: impl IntoIterator<Item = Register>) -> Option<Vec<Register>> {
    let mut registers: Vec<Register> = registers.into_iter().collect();
    registers.sort_by_key(|register| register.first);
    registers.dedup_by_key(|register| register.first);
    (!registers.is_empty()).then_some(registers)
}

/// Whether a needed flag may end with another value. Without a guard, it keeps its value if the same instruction is
/// the last to set it.
fn changes_flags(draft: &Draft, code: &Code, needed: Locations) -> bool {
    let old = draft.context.graph.body;
    let written = old.iter().chain(code.all()).flat_map(|statement| statement.instruction.written_registers());
    let mut flags = written.filter(|register| register.file == RegisterFile::Flags && needed.meets(*register));
    flags.any(|flag| {
        let sets = |statement: &&Statement| statement.instruction.outputs().meets(flag);
        let (before, after) = (old.iter().rfind(sets), code.all().filter(sets).last());
        draft.is_guarded() || before.map(|it| &it.text) != after.map(|it| &it.text)
    })
}

/// The extensions that the new code needs, and that a CPU which runs the old loop may lack.
fn new_extensions(isa: Isa, old: &[Statement], code: &Code) -> Vec<&'static str> {
    let mut present: Vec<&str> = old.iter().flat_map(|statement| statement.instruction.requirements(isa)).collect();
    present.sort_unstable();
    present.dedup();
    let mut new: Vec<&str> = code.all().flat_map(|statement| statement.instruction.requirements(isa)).collect();
    new.sort_unstable();
    new.dedup();
    new.retain(|wanted| !present.iter().any(|present| isa.implies(present, wanted)));
    new
}
