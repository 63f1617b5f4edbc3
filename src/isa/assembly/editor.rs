//! Changes the operands of an instruction that was read.
//!
//! Dataflow speaks of operands by their position in [`Instruction::operands`]. An [`Editor`] pairs those positions with
//! the operands of the [`Asm`]. It refuses an instruction where they do not pair up, such as an alias that leaves an
//! operand out, since an edit there could miss a register.

use super::{Arg, Asm, Broadcast, Inexpressible, Memory};
use crate::isa::{Access, Instruction, Isa, Lane, Locations, Masking, Operand, Register, RegisterFile};

#[derive(Clone, Debug)]
pub struct Editor<'a> {
    isa: Isa,
    asm: Asm,
    /// What it was before any edit.
    instruction: &'a Instruction,
}

impl<'a> Editor<'a> {
    /// `instruction` is what the reader made of `text`.
    pub fn new(isa: Isa, text: &str, instruction: &'a Instruction) -> Result<Self, Inexpressible> {
        let mut asm = Asm::parse(instruction.syntax(isa), text)?;
        if asm.mnemonic.contains(' ') {
            return Err(Inexpressible::Prefixed);
        }
        let lacks_one = asm.operands.len() + 1 == instruction.operands.len() && !asm.operands.is_empty();
        if lacks_one && isa.has_two_operand_shorthand() && instruction.memory.is_empty() {
            asm.operands.insert(0, asm.operands[0].clone());
        }
        if asm.operands.len() != instruction.operands.len() {
            return Err(Inexpressible::ImplicitOperand);
        }
        let mut editor = Self { isa, asm, instruction };
        for access in instruction.reads.iter().chain(&instruction.writes) {
            let Some(position) = access.operand else { continue };
            let is_single = matches!(editor.described(position), Ok(Operand::Register(it)) if it.followers == 0);
            if is_single && !editor.operand(position)?.mentions(access.register) {
                return Err(Inexpressible::ImplicitOperand);
            }
        }
        editor.resolve_constants()?;
        Ok(editor)
    }

    /// Takes over the numbers that the reader knew for names from `.set`, and its signs for 32-bit numbers.
    fn resolve_constants(&mut self) -> Result<(), Inexpressible> {
        let instruction = self.instruction;
        for (described, position) in instruction.operands.iter().zip(0..) {
            let written = self.operand(position)?;
            let resolved = match (written, described, &instruction.memory[..]) {
                (Arg::Symbol(..), &Operand::Immediate(Some(value)), _) => Arg::Immediate(value),
                (&Arg::Immediate(own), &Operand::Immediate(Some(value)), _) if own as i32 == value as i32 => {
                    Arg::Immediate(value)
                }
                (Arg::Memory(memory), _, [access]) if memory.symbol.is_some() && access.address.symbol.is_none() => {
                    if memory.in_vectors || !instruction.write_backs.is_empty() {
                        continue;
                    }
                    Arg::Memory(Memory { symbol: None, offset: access.address.displacement, ..memory.clone() })
                }
                _ => continue,
            };
            let spelling = self.asm.operand_text(written);
            self.asm.add_spelling(resolved.clone(), &spelling);
            self.set(position, resolved)?;
        }
        Ok(())
    }

    pub fn asm(&self) -> &Asm {
        &self.asm
    }

    pub fn finish(self) -> Asm {
        self.asm
    }

    fn described(&self, position: u8) -> Result<&'a Operand, Inexpressible> {
        self.instruction.operands.get(usize::from(position)).ok_or(Inexpressible::ImplicitOperand)
    }

    /// The index in [`Asm::operands`] for a position in [`Instruction::operands`].
    fn index(&self, position: u8) -> Result<usize, Inexpressible> {
        self.described(position)?;
        let position = usize::from(position);
        Ok(if self.isa.lists_destination_last() { self.asm.operands.len() - 1 - position } else { position })
    }

    /// The operand at `position`, as it is written.
    pub fn operand(&self, position: u8) -> Result<&Arg, Inexpressible> {
        Ok(&self.asm.operands[self.index(position)?])
    }

    /// The operand at `position` as another instruction can take it: a whole register without its arrangement, an
    /// address without side effects, or a number.
    pub fn plain(&self, position: u8) -> Result<Arg, Inexpressible> {
        let (written, instruction) = (self.operand(position)?, self.instruction);
        let is_list = matches!(written, Arg::Vector(vector) if vector.is_list);
        match (self.described(position)?, written) {
            (Operand::Register(it), _) if it.lane == Lane::Whole && it.masking == Masking::None && !is_list => {
                let mut accesses = instruction.writes.iter().chain(&instruction.reads);
                match accesses.find(|access| access.operand == Some(position)) {
                    Some(access) if self.isa.names_low_bits(access.register) => Ok(access.register.into()),
                    _ => Err(Inexpressible::SpecialOperand),
                }
            }
            (Operand::Memory(it), Arg::Memory(memory))
                if memory.broadcast == Broadcast::None
                    && it.masking == Masking::None
                    && instruction.write_backs.is_empty() =>
            {
                Ok(written.clone())
            }
            (&Operand::Immediate(Some(value)), _) => Ok(Arg::Immediate(value)),
            _ => Err(Inexpressible::SpecialOperand),
        }
    }

    pub fn memory_position(&self) -> Result<u8, Inexpressible> {
        let position = self.instruction.operands.iter().position(|operand| matches!(operand, Operand::Memory(_)));
        position.map(|position| position as u8).ok_or(Inexpressible::ImplicitOperand)
    }

    /// Its memory operand, if that is plain.
    pub fn address(&self) -> Result<Arg, Inexpressible> {
        self.plain(self.memory_position()?)
    }

    pub fn set(&mut self, position: u8, operand: Arg) -> Result<(), Inexpressible> {
        let index = self.index(position)?;
        self.asm.operands[index] = operand;
        Ok(())
    }

    fn is_list(&self, position: u8) -> bool {
        matches!(self.described(position), Ok(Operand::Register(list)) if list.followers > 0)
    }

    /// Whether the instruction also writes the other register of this one's pair, as `vp2intersectd` does with a pair of masks.
    fn has_partner(&self, register: Register) -> bool {
        let is_partner = |write: &Access| write.operand.is_none() && write.register.first.0 == register.first.0 ^ 1;
        register.file == RegisterFile::Mask && self.instruction.writes.iter().any(is_partner)
    }

    /// Puts `to` for `from` in the operand at `position`, at the same width.
    pub fn rename(&mut self, position: u8, from: Register, to: Register) -> Result<(), Inexpressible> {
        if self.is_list(position) || self.has_partner(from) {
            return Err(Inexpressible::FixedRegister(from));
        }
        let index = self.index(position)?;
        for register in self.asm.operands[index].registers_mut() {
            if !Locations::from(*register).meets(from) {
                continue;
            }
            if register.first != from.first || register.span != to.span || !self.isa.names_low_bits(*register) {
                return Err(Inexpressible::FixedRegister(from));
            }
            *register = self.isa.named_like(to, *register).ok_or(Inexpressible::NoSuchRegister)?;
        }
        Ok(())
    }

    /// Puts `to` for `from` in every operand.
    pub fn rename_all(&mut self, from: Register, to: Register) -> Result<(), Inexpressible> {
        for access in self.instruction.reads.iter().chain(&self.instruction.writes) {
            let is_fixed = access.operand.is_none_or(|position| self.is_list(position));
            if is_fixed && Locations::from(access.register).meets(from) {
                return Err(Inexpressible::FixedRegister(from));
            }
        }
        for position in 0..self.asm.operands.len() as u8 {
            if !self.is_list(position) {
                self.rename(position, from, to)?;
            }
        }
        Ok(())
    }

    /// Adds `bytes` to the address that is accessed.
    pub fn displace(&mut self, bytes: i64) -> Result<(), Inexpressible> {
        let memory = self.asm.memory_mut().ok_or(Inexpressible::ImplicitOperand)?;
        if bytes == 0 {
            return Ok(());
        }
        memory.offset = memory.offset.checked_add(bytes).ok_or(Inexpressible::Address)?;
        if !self.isa.can_address(self.instruction, memory) {
            return Err(Inexpressible::Address);
        }
        Ok(())
    }
}
