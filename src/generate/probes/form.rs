//! An instruction form with the places that its inputs and results can be put in.

use super::x86::{self, Template};
use super::{Unprobeable, describe};
use crate::isa::{Access, Asm, Flow, Idiom, Instruction, Isa, Offset, Operand, Register, RegisterClass, RegisterFile};
use crate::model::Endpoint;

/// Which register an input or a result is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binding {
    /// A probe may put any register of the right file in this hole of the template.
    Hole(usize),
    /// The form always uses this register, as `mul` does `rdx`.
    Fixed(Register),
    /// The form uses the flags. A chain goes through the group of this name.
    Flag(&'static str),
}

/// One input or result, whether it is written in the instruction or implicit.
#[derive(Clone, Debug, PartialEq)]
pub struct FormOperand {
    /// What a model calls it.
    pub endpoint: Endpoint,
    pub file: RegisterFile,
    pub(super) binding: Binding,
}

#[derive(Clone, Debug)]
pub struct Form {
    /// An example, in which every register is different and an access has a plain address.
    pub instruction: Instruction,
    /// Flags come last, as one input and one result.
    pub inputs: Vec<FormOperand>,
    pub results: Vec<FormOperand>,
    pub(super) template: Template,
    /// The registers that it uses whatever the holes hold.
    pub(super) fixed: Vec<Register>,
}

impl Form {
    pub fn new(instruction: &Instruction, isa: Isa) -> Result<Self, Unprobeable> {
        if isa != x86::ISA {
            return Err(Unprobeable::ForeignIsa(isa));
        }
        if instruction.flow != Flow::Next {
            return Err(Unprobeable::Branch);
        }
        if instruction.idiom.is_some_and(|idiom| idiom != Idiom::Move) {
            return Err(Unprobeable::Idiom);
        }
        let template = Template::new(instruction)?;
        let instruction = describe(template.example())?;
        let mut fixed = Vec::new();
        let inputs = operands(&template, &instruction.reads, &mut fixed)?;
        let results = operands(&template, &instruction.writes, &mut fixed)?;
        if results.is_empty() && !instruction.stores() {
            return Err(Unprobeable::NoResult);
        }
        Ok(Self { instruction, inputs, results, template, fixed })
    }

    pub(super) fn of(asm: &Asm) -> Result<Self, Unprobeable> {
        Self::new(&describe(asm)?, x86::ISA)
    }

    /// For a form that accesses memory, the operation on registers alone.
    pub fn register_form(&self) -> Option<Self> {
        if self.instruction.memory.is_empty() || self.instruction.transfer {
            return None;
        }
        Self::of(&self.template.without_memory()?).ok()
    }

    /// The widest class among its registers.
    pub fn class(&self) -> RegisterClass {
        let is_used = |class: &RegisterClass| {
            self.instruction.operands.iter().any(|it| matches!(it, Operand::Register(it) if it.class == *class))
        };
        x86::CLASSES.into_iter().rfind(is_used).unwrap_or(RegisterClass::Gpr)
    }

    pub fn reads(&self, result: &FormOperand) -> bool {
        self.inputs.iter().any(|input| input.is_at(result))
    }

    pub fn writes(&self, input: &FormOperand) -> bool {
        self.results.iter().any(|result| result.is_at(input))
    }

    /// Whether it has a destination of its own choice that it does not read.
    pub fn overwrites(&self) -> bool {
        self.results.iter().any(|result| result.is_free() && !self.reads(result))
    }
}

/// The inputs or the results among `accesses`, each once. Registers that are in no hole are added to `fixed`.
fn operands(
    template: &Template,
    accesses: &[Access],
    fixed: &mut Vec<Register>,
) -> Result<Vec<FormOperand>, Unprobeable> {
    let mut operands: Vec<FormOperand> = Vec::new();
    for access in accesses.iter().filter(|access| access.register.file != RegisterFile::Flags) {
        let register = x86::whole(access.register).ok_or(Unprobeable::SpecialRegister)?;
        let hole = template.hole_of(register);
        if hole.is_none() && !fixed.contains(&register) {
            fixed.push(register);
        }
        let endpoint = if hole.is_some_and(|hole| template.is_index(hole)) && !operands.is_empty() {
            Endpoint::Index
        } else if let Some(position) = access.operand {
            Endpoint::Operand(position)
        } else {
            Endpoint::Register(access.register.name.into())
        };
        let binding = hole.map_or(Binding::Fixed(register), Binding::Hole);
        // A model cannot tell a write mask from the operand that it masks.
        let is_write_mask = hole.is_none() && register.file == RegisterFile::Mask;
        if !is_write_mask && operands.iter().all(|known| known.binding != binding) {
            operands.push(FormOperand { endpoint, file: register.file, binding });
        }
    }
    let is_accessed = |flag: &&str| accesses.iter().any(|access| access.register.name == *flag);
    if let Some(flag) = template.flags().into_iter().find(is_accessed) {
        operands.push(FormOperand {
            endpoint: Endpoint::Flags,
            file: RegisterFile::Flags,
            binding: Binding::Flag(flag),
        });
    }
    Ok(operands)
}

impl FormOperand {
    /// Whether both are in the same register. All flags count as one.
    pub fn is_at(&self, other: &Self) -> bool {
        self.binding == other.binding || (self.file == RegisterFile::Flags && other.file == RegisterFile::Flags)
    }

    /// Whether probes may choose its register.
    pub fn is_free(&self) -> bool {
        matches!(self.binding, Binding::Hole(_))
    }
}

/// `vaddpd ymm, ymm, ymm`, with the parts of an address that is only computed.
pub fn form_name(instruction: &Instruction) -> String {
    let word = |operand: &Operand| match operand {
        Operand::Memory(address) if instruction.memory.is_empty() => {
            let offset = if address.offset == Offset::None { "" } else { "offset" };
            let index = address.index.map_or("", |_| if address.scale > 1 { ",index,scale" } else { ",index" });
            format!("{offset}({}{index})", address.base.map_or("", |_| "base"))
        }
        _ => operand.to_string(),
    };
    let operands: Vec<String> = instruction.operands.iter().map(word).collect();
    format!("{} {}", instruction.mnemonic, operands.join(", ")).trim_end().to_owned()
}
