//! An instruction form with the places that its inputs and results can be put in.

use super::Unprobeable;
use super::x86::{self, Template};
use crate::isa::Reg;
use crate::isa::{Access, Flow, Idiom, Instruction, Isa, Operand, Reader, RegisterFile};
use crate::model::Endpoint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// Any register of the right file.
    Hole(usize),
    Fixed(Reg),
    Flag(&'static str),
}

/// One input or result.
#[derive(Clone, Debug, PartialEq)]
pub struct FormOperand {
    pub endpoint: Endpoint,
    pub file: RegisterFile,
    pub(super) place: Place,
}

#[derive(Clone, Debug)]
pub struct Form {
    /// With every register different, and a plain address.
    pub instruction: Instruction,
    /// Flags come last, as one input and one result.
    pub inputs: Vec<FormOperand>,
    pub results: Vec<FormOperand>,
    pub(super) template: Template,
    /// The registers that it uses whatever the holes hold.
    pub(super) fixed: Vec<Reg>,
}

impl Form {
    /// The error says why the form has no probes.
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
        let registers = template.distinct_registers();
        let instruction = read(&template.write(&registers, 1))?;
        let mut fixed = Vec::new();
        let mut ends = |accesses: &[Access]| -> Result<Vec<FormOperand>, Unprobeable> {
            let mut ends: Vec<FormOperand> = Vec::new();
            for access in accesses.iter().filter(|access| access.register.file != RegisterFile::Flags) {
                let register = x86::whole(access.register).ok_or(Unprobeable::SpecialRegister)?;
                let hole = registers.iter().position(|&it| it == register);
                if hole.is_none() && !fixed.contains(&register) {
                    fixed.push(register);
                }
                let endpoint = match access.operand {
                    _ if hole.is_some_and(|hole| template.is_index(hole)) && !ends.is_empty() => Endpoint::Index,
                    Some(position) => Endpoint::Operand(position),
                    None => Endpoint::Register(access.register.name.into()),
                };
                let place = hole.map_or(Place::Fixed(register), Place::Hole);
                // A model cannot tell a write mask from the operand that it masks.
                let is_write_mask = hole.is_none() && register.file == RegisterFile::Mask;
                if !is_write_mask && ends.iter().all(|end| end.place != place) {
                    ends.push(FormOperand { endpoint, file: register.file, place });
                }
            }
            let flag = template.flags().find(|&flag| accesses.iter().any(|it| it.register.name == flag));
            let file = RegisterFile::Flags;
            ends.extend(flag.map(|flag| FormOperand { endpoint: Endpoint::Flags, file, place: Place::Flag(flag) }));
            Ok(ends)
        };
        let (inputs, results) = (ends(&instruction.reads)?, ends(&instruction.writes)?);
        if results.is_empty() && !instruction.stores() {
            return Err(Unprobeable::NoResult);
        }
        Ok(Self { instruction, inputs, results, template, fixed })
    }

    pub(super) fn parse(text: &str) -> Result<Self, Unprobeable> {
        Self::new(&read(text)?, x86::ISA)
    }

    /// For a form that accesses memory, the operation on registers alone.
    pub fn register_form(&self) -> Option<Self> {
        let operates = !self.instruction.memory.is_empty() && !self.instruction.transfer;
        Self::parse(&self.template.without_memory().filter(|_| operates)?).ok()
    }

    /// The widest class among its registers.
    pub fn class(&self) -> &'static str {
        let is_used = |class: &&str| {
            self.instruction.operands.iter().any(|it| matches!(it, Operand::Register(it) if it.class == *class))
        };
        x86::CLASSES.into_iter().rfind(is_used).unwrap_or(x86::CLASSES[0])
    }

    pub fn reads(&self, result: &FormOperand) -> bool {
        self.inputs.iter().any(|input| input.is_at(result))
    }

    pub fn writes(&self, input: &FormOperand) -> bool {
        self.results.iter().any(|result| result.is_at(input))
    }

    /// Whether it has a destination of its own choice that it does not read.
    pub fn overwrites(&self) -> bool {
        self.results.iter().any(|result| matches!(result.place, Place::Hole(_)) && !self.reads(result))
    }
}

impl FormOperand {
    pub fn is_at(&self, other: &Self) -> bool {
        self.place == other.place || (self.file, other.file) == (RegisterFile::Flags, RegisterFile::Flags)
    }

    /// Whether probes may choose its register.
    pub fn is_free(&self) -> bool {
        matches!(self.place, Place::Hole(_))
    }
}

/// `vaddpd ymm, ymm, ymm`, with the parts of an address that is only computed.
pub fn form_name(instruction: &Instruction) -> String {
    let word = |operand: &Operand| match operand {
        Operand::Memory(address) if instruction.memory.is_empty() => {
            let offset = if address.offset == crate::isa::Offset::None { "" } else { "offset" };
            let index = address.index.map_or("", |_| if address.scale > 1 { ",index,scale" } else { ",index" });
            format!("{offset}({}{index})", address.base.map_or("", |_| "base"))
        }
        _ => operand.to_string(),
    };
    let operands: Vec<String> = instruction.operands.iter().map(word).collect();
    format!("{} {}", instruction.mnemonic, operands.join(", ")).trim_end().to_owned()
}

pub(super) fn read(text: &str) -> Result<Instruction, Unprobeable> {
    thread_local!(static READER: Reader = Reader::new(x86::ISA));
    let instruction = READER.with(Reader::clone).instruction(text, &|_| None).ok().flatten();
    instruction.filter(|it| !it.guessed && !it.code.is_empty()).ok_or(Unprobeable::Unencodable)
}
