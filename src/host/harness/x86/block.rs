//! The loop round a block. Its closing branch takes the place of the block's return.
//!
//! ```text
//! back to back        alone               reference
//!                     lfence              lfence
//! ...the block...     ...the block...     ...a chain of 16 additions...
//!                     lfence              lfence
//! set its inputs      set its inputs      set its inputs
//! dec; jne            dec; jne            dec; jne
//! ```
//!
//! Only the inputs that the block overwrites are set again, from constants, so that no run waits for another.

use iced_x86::{ConditionCode, Register as Iced};

use super::assembler::Assembler;
use super::setup::{self, Usage, own};
use super::{HIDES_COUNTER_IN_MEMORY, LOOP_ALIGNMENT, Writer, data_pattern, decode, register};
use crate::dataflow::{Atom, LinearSum};
use crate::host::harness::environment::Environment;
use crate::host::harness::in_place::InPlace;
use crate::host::harness::layout::saved_register;
use crate::host::harness::trace::Trace;
use crate::host::harness::{Harness, REFERENCE_CYCLES, Runs};
use crate::host::{Doubt, Failure, FailureCause, Note};
use crate::isa::{Flow, Location, Locations, Register, RegisterFile, args};
use crate::kernel::{Loop, Statement};

/// A block's instructions without the return or the jump that ends it.
pub fn without_exit(body: &[Statement]) -> &[Statement] {
    match body.split_last() {
        Some((last, rest)) if matches!(last.instruction.flow, Flow::Exit | Flow::Jump(_)) => rest,
        _ => body,
    }
}

pub fn build_block(block: &Loop, runs: Runs) -> Result<Harness, Failure> {
    let statements = without_exit(&block.body);
    let (body, annotated): (Vec<_>, Vec<_>) = statements.iter().map(decode::decode).collect::<Result<_, _>>()?;
    let in_place = InPlace::of(&annotated, register(Iced::RSP).first);
    let trace = Trace::of_block(&annotated, &in_place.steps);
    let mut writer = Writer {
        body: &body,
        annotated: &annotated,
        usage: Usage::of(&body),
        environment: Environment::new(&annotated, &trace, &[], data_pattern(&body))?,
        out: Assembler::default(),
        made: Harness { iterations_per_trip: 1, ..Harness::default() },
    };
    writer.write_block(runs, &in_place.steps)?;
    writer.doubt_lines(Doubt::CarriedInMemory, in_place.carried);
    if !in_place.steps.is_empty() {
        writer.made.notes.push(Note::FreshCopies);
    }
    Ok(writer.finish()?)
}

impl Writer<'_> {
    fn write_block(&mut self, runs: Runs, steps: &[(Location, i64)]) -> Result<(), FailureCause> {
        let counter = self.usage.free();
        setup::prologue(&mut self.out, &mut self.environment, &self.usage, counter)?;
        for pointer in self.usage.general().filter(|it| steps.iter().any(|&(stepped, _)| stepped == it.first)) {
            self.out.emit("mov", args![own(saved_register(pointer.first), 8), pointer])?;
        }
        self.out.align(LOOP_ALIGNMENT);
        let top = self.out.code.len();
        if runs != Runs::BackToBack {
            self.out.emit("lfence", Vec::new())?;
        }
        if runs == Runs::Reference {
            let spare = register(if counter == Some(register(Iced::RAX)) { Iced::RCX } else { Iced::RAX });
            for _ in 0..REFERENCE_CYCLES {
                self.out.emit("add", args![spare, spare])?;
            }
        } else {
            for index in 0..self.body.len() {
                self.copy(index);
            }
        }
        if runs != Runs::BackToBack {
            self.out.emit("lfence", Vec::new())?;
        }
        self.made.added_instructions = self.set_inputs_again(steps)?;
        match counter {
            Some(counter) => self.out.emit("dec", args![counter])?,
            None => self.out.emit("dec", args![setup::count()])?,
        }
        self.out.jump(ConditionCode::ne, top);

        self.made.notes.push(Note::BlockRuns { added: self.made.added_instructions });
        if counter.is_none() && self.body.len() < HIDES_COUNTER_IN_MEMORY {
            self.made.doubts.push(Doubt::CounterInMemory);
        }
        self.doubt_branches(self.body.len(), None);
        Ok(())
    }

    /// The registers that the block reads before it writes them, and then overwrites.
    fn spoiled_inputs(&self) -> Locations {
        let (mut read, mut written) = (Locations::NONE, Locations::NONE);
        for instruction in self.annotated.iter().map(|described| &described.instruction) {
            read |= (instruction.inputs() | instruction.merged()) - written;
            written |= instruction.outputs();
        }
        read & written
    }

    /// Returns how many instructions that takes.
    fn set_inputs_again(&mut self, steps: &[(Location, i64)]) -> Result<usize, FailureCause> {
        let spoiled = self.spoiled_inputs();
        let inputs = &self.environment.inputs;
        let mut code = Vec::new();
        for input in self.usage.general() {
            let change =
                inputs.trace.left[usize::from(input.first.0)].minus(&LinearSum::of(Atom::Register(input.first)));
            let moved =
                change.terms.is_empty().then_some(change.constant).filter(|bytes| bytes.unsigned_abs() < 1 << 24);
            let step = steps.iter().find(|&&(stepped, _)| stepped == input.first).map(|&(_, step)| step);
            let saved = || own(saved_register(input.first), 8);
            match (step, moved) {
                (Some(step), Some(moved)) => code.push(("add", args![input, step - moved])),
                (Some(step), None) => code.extend([("add", args![saved(), step]), ("mov", args![input, saved()])]),
                (None, _) if spoiled.meets(input) && !is_restored(input, moved) => {
                    code.push(("mov", args![input, inputs.initial(input.first)]));
                }
                (None, _) => {}
            }
        }
        let mut reads = self.annotated.iter().flat_map(|described| &described.instruction.reads);
        if reads.any(|read| read.register.file == RegisterFile::Flags && spoiled.meets(read.register)) {
            code.push(("cmp", args![setup::count(), 0i64]));
        }
        let count = code.len();
        for (mnemonic, operands) in code {
            self.out.emit(mnemonic, operands)?;
        }
        Ok(count + setup::set_vectors(&mut self.out, &mut self.environment, &self.usage, Some(spoiled))?)
    }
}

/// Whether the block itself puts the register back, as a callee must. Its caller would not set it again either.
fn is_restored(input: Register, moved: Option<i64>) -> bool {
    moved == Some(0) && setup::CALLEE_SAVED.iter().any(|&saved| register(saved).first == input.first)
}
