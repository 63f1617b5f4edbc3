//! Writes a schedule out as instructions.
//!
//! A schedule of three stages A, B and C is written as the code for three iterations. The pass in which all stages work
//! is the kernel, and may be repeated:
//!
//! ```text
//! prologue   A0
//!            A1 B0
//! kernel     A2 B1 C0
//! epilogue      B2 C1
//!                  C2
//! ```

use super::block::Block;
use super::pointers::Pointers;
use super::search::Schedule;
use super::values::{Values, shifted};
use crate::advice::conditions::GiveUp;
use crate::isa::{Asm, Inexpressible};
use crate::kernel::Statement;

#[derive(Clone, Default)]
pub struct Scheduled {
    pub prologue: Vec<Statement>,
    pub kernel: Vec<Statement>,
    pub epilogue: Vec<Statement>,
    /// How many iterations the prologue and the epilogue do between them.
    pub extra_iterations: usize,
}

/// The instructions of `closing` stand only in the kernel.
pub fn emit(
    block: &Block,
    closing: &[Statement],
    pointers: &Pointers,
    values: &Values,
    schedule: &Schedule,
) -> Result<Scheduled, GiveUp> {
    let order = &schedule.order;
    let (first_stage, stages) = order.stage_span(block.len());
    let mut scheduled = Scheduled { extra_iterations: stages as usize - 1, ..Scheduled::default() };
    let mut steps_taken = vec![0; pointers.all.len()];
    for pass in 0..2 * stages - 1 {
        let is_kernel = pass == stages - 1;
        let mut code = Vec::new();
        for &index in &order.sequence {
            if index >= block.len() {
                code.extend(is_kernel.then(|| closing[index - block.len()].clone()));
                continue;
            }
            let iteration = pass - (order.stages[index] - first_stage);
            if !(0..stages).contains(&iteration) {
                continue;
            }
            let mut displacement = 0;
            if let Some(slide) = pointers.slides[index] {
                let pointer = &pointers.all[slide.pointer];
                let lacking = pointer.offset_at(index, iteration) - pointer.offset_after(steps_taken[slide.pointer]);
                displacement = lacking * pointer.weight(&block.instruction(index).memory[0].address);
            }
            code.push(edited(block, values, &schedule.shifts, index, displacement)?);
            for (pointer, taken) in pointers.all.iter().zip(&mut steps_taken) {
                *taken += i32::from(pointer.steps.iter().any(|&(update, _)| update == index));
            }
        }
        if is_kernel {
            scheduled.kernel = code;
        } else if pass < stages {
            scheduled.prologue.extend(code);
        } else {
            scheduled.epilogue.extend(code);
        }
    }
    Ok(scheduled)
}

/// Instruction `index` with its new registers, and with `displacement` added to its address.
fn edited(
    block: &Block,
    values: &Values,
    shifts: &[i32],
    index: usize,
    displacement: i64,
) -> Result<Statement, GiveUp> {
    let original = &block.statements[index];
    let Some(mut editor) = block.editors[index].clone() else { return Ok(original.clone()) };
    if displacement != 0 {
        editor.displace(displacement)?;
    }
    for mention in &values.mentions[index] {
        let shift = shifts[values.all[mention.value].group];
        if shift != 0 {
            let mut operand = editor.operand(mention.position)?.clone();
            let register = shifted(block.isa, mention.register, shift).ok_or(Inexpressible::NoSuchRegister)?;
            *operand.registers_mut()[mention.nth] = register;
            editor.set(mention.position, operand)?;
        }
    }
    let mut asm = editor.finish();
    if Asm::parse(asm.syntax, &original.text).ok().as_ref() != block.asm(index) {
        // The names of constants mean nothing to the reader outside their file, so their numbers are written.
        let Asm { syntax, mnemonic, operands, mask, rounding, .. } = asm;
        asm = Asm::new(syntax, mnemonic, operands);
        (asm.mask, asm.rounding) = (mask, rounding);
    } else if Some(&asm) == block.asm(index) {
        return Ok(original.clone());
    }
    Ok(Statement { text: asm.to_string(), instruction: asm.describe()?.into(), ..original.clone() })
}
