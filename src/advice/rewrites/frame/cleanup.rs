//! A compiler's usual cleanup of one block, for a body whose variables have just moved into registers.
//!
//! Each step is tried at each instruction until none applies. `v` is a variable and `t` a temporary:
//!
//! | Step | Turns | Into |
//! |---|---|---|
//! | Coalescing | `t = v; t += 1; v = t` | `v += 1` |
//! | Commuting | `t += v; v = t` | `v += t` |
//! | Copy propagation | `t = v; use t` | `t = v; use v` |
//! | Address folding | `t = 4 × i; t += p; load [t]` | `…; load [p + 4 × i]` |
//! | Dead code | `t = …`, which nothing reads | nothing, or a comparison if the flags are read |

use std::sync::Arc;

use crate::advice::conditions::GiveUp;
use crate::advice::draft::Draft;
use crate::dataflow::Effect;
use crate::dataflow::exposed_reads;
use crate::isa::{
    Access, Arg, Asm, Instruction, Lane, Locations, Memory, Opcode, Operand, Operation, Place, Register, RegisterFile,
};

/// A draft in which each slot has one instruction or none.
#[derive(Clone)]
pub struct Body<'a> {
    pub draft: Draft<'a>,
    /// What is read once the loop ends.
    pub needed: Locations,
    /// The registers that stand for variables.
    pub variables: Locations,
}

/// An instruction that only copies a register.
struct Move {
    to: Register,
    from: Register,
    bits: u16,
}

/// `constant + Σ factor × register`
#[derive(Clone, Default)]
struct Sum {
    terms: Vec<(Register, i64)>,
    constant: i64,
}

/// It fails, and changes nothing, where it does not apply.
type Step<'a> = fn(&mut Body<'a>, usize) -> Result<(), GiveUp>;

const DOES_NOT_APPLY: GiveUp = GiveUp::Unsuitable;

impl<'a> Body<'a> {
    /// It returns whether anything changed.
    pub fn clean(&mut self) -> bool {
        let steps: [Step<'a>; 5] = [Self::coalesce, Self::commute, Self::propagate, Self::fold, Self::remove_dead];
        let mut has_changed = false;
        // Each round makes progress, but the limit keeps a mistake in that from hanging the program.
        for _ in 0..self.len() {
            let mut applied = 0;
            for step in steps {
                for slot in (0..self.len()).rev() {
                    applied += usize::from(step(self, slot).is_ok());
                }
            }
            if applied == 0 {
                break;
            }
            has_changed = true;
        }
        has_changed
    }

    fn len(&self) -> usize {
        self.draft.context.graph.body.len()
    }

    fn at(&self, slot: usize) -> Result<Arc<Instruction>, GiveUp> {
        match self.draft.at(slot) {
            [only] => Ok(only.instruction.clone()),
            _ => Err(DOES_NOT_APPLY),
        }
    }

    fn instructions(&self, slots: std::ops::Range<usize>) -> impl DoubleEndedIterator<Item = (usize, &Instruction)> {
        slots.flat_map(|slot| self.draft.at(slot).iter().map(move |statement| (slot, &*statement.instruction)))
    }

    fn live_after(&self, slot: usize) -> Locations {
        let carried = exposed_reads(self.instructions(0..self.len()).map(|(_, instruction)| instruction));
        let mut live = self.needed | carried.into_iter().collect();
        for (_, instruction) in self.instructions(slot + 1..self.len()).rev() {
            let Effect { reads, kills } = Effect::of(instruction);
            live = (live - kills) | reads;
        }
        live
    }

    fn operation(&self, instruction: &Instruction) -> Result<Operation, GiveUp> {
        Operation::of(self.draft.context.graph.isa, instruction).ok_or(DOES_NOT_APPLY)
    }

    fn move_at(&self, slot: usize) -> Result<Move, GiveUp> {
        let instruction = self.at(slot)?;
        let ([read], [write], []) = (&instruction.reads[..], &instruction.writes[..], &instruction.memory[..]) else {
            return Err(DOES_NOT_APPLY);
        };
        let Operation { opcode, shape, .. } = self.operation(&instruction)?;
        let bits = named_bits(&instruction, write).ok_or(DOES_NOT_APPLY)?;
        let is_alike = read.register.file == write.register.file && named_bits(&instruction, read) == Some(bits);
        if opcode != Opcode::Move
            || read.merge
            || !is_alike
            || shape.bits != bits && shape.file == RegisterFile::General
        {
            return Err(DOES_NOT_APPLY);
        }
        Ok(Move { to: write.register, from: read.register, bits })
    }

    /// A copy to a variable from a temporary that is then dead.
    fn assignment_at(&self, slot: usize) -> Result<Move, GiveUp> {
        let copy = self.move_at(slot)?;
        let is_assignment = self.variables.meets(copy.to) && !self.variables.meets(copy.from);
        if is_assignment && !self.live_after(slot).meets(copy.from) { Ok(copy) } else { Err(DOES_NOT_APPLY) }
    }

    /// Computes in the variable what was computed in the temporary, from where that got its value.
    fn coalesce(&mut self, end: usize) -> Result<(), GiveUp> {
        let Move { to: variable, from: temporary, bits } = self.assignment_at(end)?;
        let mut draft = self.draft.clone();
        draft.remove(end);
        for slot in (0..end).rev() {
            let Ok(instruction) = &self.at(slot) else { continue };
            let is_own = |access: &&Access| Locations::from(access.register).meets(temporary);
            let fits = |access: &Access| named_bits(instruction, access).is_some_and(|own| own <= bits);
            let write = instruction.writes.iter().find(is_own);
            let mut reads = instruction.reads.iter().filter(is_own);
            if let Some(write) = write
                && reads.clone().all(|read| read.operand != write.operand)
            {
                let (Some(position), true) = (write.operand, fits(write)) else { break };
                if instruction.outputs().meets(variable) || !instruction.write_backs.is_empty() {
                    break;
                }
                match self.move_at(slot) {
                    Ok(copy) if copy.from.first == variable.first && copy.bits == bits => draft.remove(slot),
                    _ => draft.edit(slot, |editor| editor.rename(position, write.register, variable))?,
                }
                self.draft = draft;
                return Ok(());
            }
            let is_address = instruction.address_registers().any(|it| Locations::from(it).meets(temporary));
            if instruction.touched().meets(variable) || is_address || !reads.all(fits) {
                break;
            }
            if instruction.touched().meets(temporary) {
                draft.edit(slot, |editor| editor.rename_all(temporary, variable))?;
            }
        }
        Err(DOES_NOT_APPLY)
    }

    fn commute(&mut self, end: usize) -> Result<(), GiveUp> {
        let Move { to: variable, from: temporary, bits } = self.assignment_at(end)?;
        let both = Locations::from(variable) | temporary.into();
        let (slot, instruction) =
            self.instructions(0..end).rfind(|(_, it)| it.touched().meets(both)).ok_or(DOES_NOT_APPLY)?;
        let Operation { opcode, shape, destination, sources } = self.operation(instruction)?;
        let (Some(destination), &[a, b]) = (destination, &sources[..]) else { return Err(DOES_NOT_APPLY) };
        let editor = self.draft.editor(slot)?;
        let (variable, temporary) = (Arg::from(variable), Arg::from(temporary));
        let has_form = a == destination && editor.plain(a)?.is(&temporary) && editor.plain(b)?.is(&variable);
        if !has_form || !opcode.is_associative() || opcode.selects() || shape.bits > bits {
            return Err(DOES_NOT_APPLY);
        }
        let code = self.draft.select(opcode, shape, &variable, &[variable.clone(), temporary])?;
        if !matches!(&code[..], [only] if only.describe().is_ok_and(|new| new.mnemonic == instruction.mnemonic)) {
            return Err(DOES_NOT_APPLY);
        }
        self.draft.replace(slot, code)?;
        self.draft.remove(end);
        Ok(())
    }

    fn propagate(&mut self, start: usize) -> Result<(), GiveUp> {
        let Move { to, from, bits } = self.move_at(start)?;
        if self.variables.meets(to) || to.first == from.first {
            return Err(DOES_NOT_APPLY);
        }
        let isa = self.draft.context.graph.isa;
        let mut result = Err(DOES_NOT_APPLY);
        for slot in start + 1..self.len() {
            let Ok(user) = self.at(slot) else { continue };
            let mut positions = Vec::new();
            for read in user.reads.iter().filter(|read| read.register.first == to.first && !read.merge) {
                let is_written = user.writes.iter().any(|write| write.operand == read.operand);
                let is_address =
                    read.operand.is_some_and(|at| matches!(user.operands[usize::from(at)], Operand::Memory(_)));
                let read_bits = if is_address { Some(isa.pointer().bits) } else { user.bits_read(isa, read) };
                if !is_written && read_bits.is_some_and(|own| own <= bits) {
                    positions.extend(read.operand);
                }
            }
            let is_address = user.address_registers().any(|register| register.first == to.first);
            if is_address && user.write_backs.is_empty() && bits == isa.pointer().bits {
                positions.extend(self.draft.editor(slot).ok().and_then(|editor| editor.memory_position().ok()));
            }
            for position in positions {
                let old = self.draft.at(slot)[0].text.clone();
                let is_done = self.draft.edit(slot, |editor| editor.rename(position, to, from)).is_ok();
                if is_done && self.draft.at(slot)[0].text != old {
                    result = Ok(());
                }
            }
            if user.outputs().meets(Locations::from(to) | from.into()) {
                break;
            }
        }
        result
    }

    /// Lets an access work out its own address.
    fn fold(&mut self, slot: usize) -> Result<(), GiveUp> {
        let (isa, instruction) = (self.draft.context.graph.isa, self.at(slot)?);
        let [access] = &instruction.memory[..] else { return Err(DOES_NOT_APPLY) };
        let (Some(base), None, None) = (access.address.base, access.address.index, &access.address.symbol) else {
            return Err(DOES_NOT_APPLY);
        };
        let mut sum = self.sum_in(base, slot).ok_or(DOES_NOT_APPLY)?;
        let mut editor = self.draft.editor(slot)?;
        let Arg::Memory(old) = editor.address()? else { return Err(DOES_NOT_APPLY) };
        sum.terms.sort_by_key(|&(_, factor)| factor);
        let memory = match sum.terms[..] {
            [(base, 1)] => Memory::at(base),
            [(base, 1), (index, scale @ (1 | 2 | 4 | 8))] => Memory::at(base).indexed(index, scale as u8),
            _ => return Err(DOES_NOT_APPLY),
        };
        let offset = sum.constant.checked_add(access.address.displacement).ok_or(DOES_NOT_APPLY)?;
        let memory = Memory { offset, bytes: old.bytes, ..memory };
        let is_possible = match memory.index {
            Some(_) => isa.can_index(&instruction, &memory),
            None => isa.can_address(&instruction, &memory),
        };
        if !is_possible || isa.is_narrow_address(base) {
            return Err(DOES_NOT_APPLY);
        }
        editor.set(editor.memory_position()?, memory.into())?;
        self.draft.replace(slot, vec![editor.finish()])
    }

    /// What `register` holds before `end`, in terms of other registers as they are there.
    fn sum_in(&self, register: Register, end: usize) -> Option<Sum> {
        let mut sum = Sum { terms: vec![(register, 1)], constant: 0 };
        let mut best = None;
        // All that is written from the instruction in hand up to `end`.
        let mut changed = Locations::NONE;
        for (_, instruction) in self.instructions(0..end).rev() {
            changed |= instruction.outputs();
            let Some(at) = sum.terms.iter().position(|&(term, _)| instruction.outputs().meets(term)) else { continue };
            let Some(own) = self.exact_sum(instruction) else { break };
            let (_, factor) = sum.terms.remove(at);
            sum.constant = sum.constant.checked_add(own.constant.checked_mul(factor)?)?;
            for (term, own_factor) in own.terms {
                let product = own_factor.checked_mul(factor)?;
                match sum.terms.iter_mut().find(|(known, _)| known.first == term.first) {
                    Some((_, known)) => *known = known.checked_add(product)?,
                    None => sum.terms.push((term, product)),
                }
            }
            if sum.terms.len() <= 2 && sum.terms.iter().all(|&(term, _)| !changed.meets(term)) {
                best = Some(sum.clone());
            }
        }
        best
    }

    /// The result of an instruction that only adds and shifts whole pointers, so that nothing is extended or cut.
    fn exact_sum(&self, instruction: &Instruction) -> Option<Sum> {
        let isa = self.draft.context.graph.isa;
        let linear = instruction.linear.as_ref().filter(|linear| linear.symbol.is_none() && !instruction.scalable)?;
        let is_address = instruction.operands.iter().any(|operand| matches!(operand, Operand::Memory(_)));
        let opcode = self.operation(instruction).ok().map(|operation| operation.opcode);
        let is_simple =
            matches!(opcode, Some(Opcode::Move | Opcode::Add | Opcode::Sub | Opcode::ShiftLeft | Opcode::Accumulate));
        let is_narrow = |operand: &Operand| matches!(operand, Operand::Register(it) if it.bits != isa.pointer().bits);
        if !is_simple && !is_address || !instruction.memory.is_empty() || instruction.operands.iter().any(is_narrow) {
            return None;
        }
        let mut sum = Sum { terms: Vec::new(), constant: linear.constant };
        for &(place, factor) in &linear.terms {
            match place {
                Place::Register(term) if !isa.is_narrow_address(term) => sum.terms.push((term, factor)),
                _ => return None,
            }
        }
        Some(sum)
    }

    fn remove_dead(&mut self, slot: usize) -> Result<(), GiveUp> {
        let instruction = self.at(slot)?;
        // A load may be of a device's register.
        if !instruction.is_pure() || instruction.loads() || instruction.writes.is_empty() {
            return Err(DOES_NOT_APPLY);
        }
        let live = self.live_after(slot);
        if !instruction.outputs().meets(live) {
            self.draft.remove(slot);
            return Ok(());
        }
        let flags: Locations = instruction.written_registers().filter(|it| it.file == RegisterFile::Flags).collect();
        if self.operation(&instruction)?.opcode != Opcode::Sub || (instruction.outputs() - flags).meets(live) {
            return Err(DOES_NOT_APPLY);
        }
        let asm = self.draft.editor(slot)?.finish();
        let [_, a @ Arg::Register(_), b] = &asm.operands[..] else { return Err(DOES_NOT_APPLY) };
        if self.operation(&instruction)?.sources[..] != [1, 2] {
            return Err(DOES_NOT_APPLY);
        }
        self.draft.replace(slot, vec![Asm::new(asm.syntax, "cmp", vec![a.clone(), b.clone()])])
    }
}

/// The width at which an operand names its register.
fn named_bits(instruction: &Instruction, access: &Access) -> Option<u16> {
    match instruction.operands.get(usize::from(access.operand?))? {
        Operand::Register(register) if register.lane == Lane::Whole && register.followers == 0 => Some(register.bits),
        _ => None,
    }
}
