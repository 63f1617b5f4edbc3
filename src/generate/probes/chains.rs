//! Probes in which each copy of a form waits for the one before.
//!
//! If the result can be in the same register as the input, each copy feeds the next directly. Otherwise the chain goes
//! back through a general register, which every other file has moves to and from. From the flags of `vucomisd` to its
//! vector input, one link is:
//!
//! ```text
//! vmovq    xmm0, rdx      from the general registers to the input
//! vucomisd xmm0, xmm1
//! cmove    rdx, rcx       from the result to the general registers
//! ```

use super::form::{Binding, Form, FormOperand};
use super::{Carrier, Probe, ProbeBuilder, Unprobeable, describe, x86};
use crate::isa::{Instruction, Register, RegisterFile};

/// The copies of the form in a chain. It is a multiple of `TURNS`, so that the chain goes on into the next iteration.
const LINKS: usize = 24;
/// Destinations take turns, so that a chain through a destination is this many times shorter than the one timed.
const TURNS: usize = 3;

/// An instruction that carries a chain between the general registers and another file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrossFileMove {
    other_side: Carrier,
    vex: bool,
    /// It leads to the general registers, not from them.
    pub to_general: bool,
}

impl Carrier {
    fn general(self) -> Option<Register> {
        match self {
            Self::Register(register) if register.file == RegisterFile::General => Some(register),
            _ => None,
        }
    }
}

/// The chain from `input` to `result`, and the moves that each link needs to get from the result back to the input.
pub fn chain(
    form: &Form,
    input: &FormOperand,
    result: &FormOperand,
) -> Result<(Probe, Vec<CrossFileMove>), Unprobeable> {
    let mut builder = ProbeBuilder::for_form(form)?;
    let scratch = builder.general()?;
    let constant = builder.general()?;
    let spare = builder.general()?;
    let mut rotation = builder.rotation(form, TURNS)?;
    let mut is_direct = input.is_at(result);
    match (input.binding, result.binding) {
        (Binding::Hole(read), Binding::Hole(written)) if read != written && input.file == result.file => {
            // Each copy reads the register that the copy before it wrote.
            rotation.by_hole[read] = rotation.by_hole[written].clone();
            rotation.by_hole[read].rotate_right(1);
            is_direct = true;
        }
        (Binding::Hole(read), _) => rotation.by_hole[read].truncate(1),
        _ => {}
    }
    let carrier = |operand: &FormOperand, link: usize| match operand.binding {
        Binding::Hole(hole) => Carrier::Register(rotation.at(link)[hole]),
        Binding::Fixed(register) => Carrier::Register(register),
        Binding::Flag(flag) => Carrier::Flag(flag),
    };

    // An input in the general registers is written straight from the result. Any other input needs a move from them,
    // and a move to them as well unless the result is there already.
    let needs_move_out = !is_direct && input.file != RegisterFile::General;
    let needs_move_back = !is_direct && (result.file != RegisterFile::General || input.file == RegisterFile::General);
    let vex = form.template.is_vex();
    for link in 0..LINKS {
        let previous_result = carrier(result, link + LINKS - 1);
        let via = carrier(input, link).general().or(previous_result.general()).unwrap_or(spare);
        // This move stands before the form, so that the loop's own decrement cuts no chain through the flags.
        if needs_move_out {
            builder.body.push(x86::from_general(via, carrier(input, link), vex));
        }
        // Cutting a chain resets the flags.
        if input.file != RegisterFile::Flags {
            builder.cut_chains(form, Some(input), scratch);
        }
        builder.body.push(form.template.fill(&rotation.at(link), link));
        if needs_move_back {
            builder.body.push(x86::to_general(carrier(result, link), via, constant, vex));
        }
    }

    let mut moves = Vec::new();
    if needs_move_back {
        moves.push(CrossFileMove { other_side: carrier(result, 0), vex, to_general: true });
    }
    if needs_move_out {
        moves.push(CrossFileMove { other_side: carrier(input, 0), vex, to_general: false });
    }
    Ok((builder.finish(LINKS), moves))
}

/// A chain of `crossing` and the move that undoes it. Also gives those two, the one from the general registers first.
pub fn round_trip(crossing: CrossFileMove) -> Result<(Probe, [Instruction; 2]), Unprobeable> {
    let mut builder = ProbeBuilder::new()?;
    let general = builder.general()?;
    let constant = builder.general()?;
    let other_side = match crossing.other_side {
        Carrier::Register(register) => Carrier::Register(builder.pool.take(register.file)?),
        flag => flag,
    };
    let out = x86::from_general(general, other_side, crossing.vex);
    let back = x86::to_general(other_side, general, constant, crossing.vex);
    for _ in 0..LINKS {
        builder.body.extend([out.clone(), back.clone()]);
    }
    Ok((builder.finish(LINKS), [describe(&out)?, describe(&back)?]))
}

/// The plain moves that enter or leave the vector registers where `form` does.
pub fn cross_file_moves(form: &Form) -> impl Iterator<Item = Instruction> {
    let any_vector = |operands: &[FormOperand]| operands.iter().any(|it| it.file == RegisterFile::Vector);
    let any_other = |operands: &[FormOperand]| operands.iter().any(|it| it.file != RegisterFile::Vector);
    let general = x86::numbered(RegisterFile::General, 0, 64);
    let vector = Carrier::Register(x86::numbered(RegisterFile::Vector, 0, 128));
    let mut moves = Vec::new();
    if any_other(&form.inputs) && any_vector(&form.results) {
        moves.push(x86::from_general(general, vector, form.template.is_vex()));
    }
    if any_vector(&form.inputs) && any_other(&form.results) {
        moves.push(x86::to_general(vector, general, general, form.template.is_vex()));
    }
    moves.into_iter().filter_map(|asm| describe(&asm).ok())
}

/// Copies that share nothing but a destination, which only a false dependency makes a chain.
pub fn same_destination(form: &Form) -> Result<Probe, Unprobeable> {
    let mut builder = ProbeBuilder::for_form(form)?;
    let scratch = builder.general()?;
    let registers = builder.rotation(form, 1)?.at(0);
    for link in 0..LINKS {
        builder.cut_chains(form, None, scratch);
        builder.body.push(form.template.fill(&registers, link));
    }
    Ok(builder.finish(LINKS))
}

/// Loads of which each gives the next its address.
pub fn pointer_chase() -> Result<Probe, Unprobeable> {
    let mut builder = ProbeBuilder::new()?;
    let pointer = builder.general()?;
    builder.body = vec![x86::load_through_itself(pointer); LINKS];
    Ok(builder.finish(LINKS))
}
