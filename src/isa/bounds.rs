//! What a test at run time must know about an instruction, to bound the addresses of a loop exactly.

use super::{Instruction, Isa, Opcode, Operand, Operation};

/// The instructions that extend a byte or two with zeros, and the greatest result of each.
const ZERO_EXTENSIONS: [(&str, i64); 6] =
    [("ldrb", 0xff), ("ldurb", 0xff), ("uxtb", 0xff), ("ldrh", 0xffff), ("ldurh", 0xffff), ("uxth", 0xffff)];

impl Instruction {
    /// The greatest value that it can leave in its whole destination, if that is a mask, a shift or an extension.
    pub fn greatest_result(&self, isa: Isa) -> Option<i64> {
        if !self.merged().is_empty() {
            return None;
        }
        if let Some(&(_, greatest)) = ZERO_EXTENSIONS.iter().find(|(mnemonic, _)| self.mnemonic == *mnemonic) {
            return Some(greatest);
        }
        if self.mnemonic == "movzx" {
            return match self.operands.first()? {
                Operand::Register(source) => Some((1 << source.bits) - 1),
                Operand::Memory(source) => Some((1 << source.bits) - 1),
                _ => None,
            };
        }
        let operation = Operation::of(isa, self).filter(|operation| operation.shape.bits >= 32)?;
        let &Operand::Immediate(Some(number)) = self.operands.get(usize::from(*operation.sources.get(1)?))? else {
            return None;
        };
        let bits = i64::from(operation.shape.bits);
        match operation.opcode {
            Opcode::And if number >= 0 => Some(number),
            Opcode::ShiftRight if (2..bits).contains(&number) => Some((1 << (bits - number)) - 1),
            _ => None,
        }
    }

    /// Whether it takes a field of its source, which [`Instruction::linear`] counts as all of it.
    pub fn extends_a_field(&self) -> bool {
        let extends = |operand: &Operand| matches!(operand, Operand::Shift(shift) if shift.extends());
        self.mnemonic.ends_with("bfiz") || self.operands.iter().any(extends)
    }

    /// Whether a bit number may take its access to other bytes than those that its address names.
    pub fn reaches_past_its_address(&self) -> bool {
        let name = self.mnemonic.rsplit(' ').next().unwrap_or_default();
        matches!(name, "bt" | "btc" | "btr" | "bts")
    }

    /// Whether it steps its pointers in the direction that a flag gives.
    pub fn is_string_operation(&self) -> bool {
        let name = self.mnemonic.rsplit(' ').next().unwrap_or_default();
        !self.write_backs.is_empty() && ["movs", "lods", "stos", "cmps", "scas"].iter().any(|it| name.starts_with(it))
    }
}
