//! Writes operations as assembly, and edits the text of instructions. Nothing here is trusted: callers read it back.

mod arm;
mod branches;
mod division;
mod phrase;
mod placement;
mod x86;

pub use branches::Relation;
pub use division::Division;
pub use phrase::Phrase;

use super::{Address, Convention, Instruction, Isa, Reader, Reg, Register, RegisterFile, Shape, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Syntax {
    Att,
    Intel,
    AArch64,
    Arm,
}

impl Syntax {
    /// The syntax in which these instructions were written, if it is one that we can write.
    pub fn of<'a>(isa: Isa, written: impl Iterator<Item = (&'a str, &'a Instruction)> + Clone) -> Option<Self> {
        let reads_alike = |syntax: &Self| {
            let telling = written.clone().filter(|(_, it)| it.operands.len() > 1 && it.memory.is_empty()).take(4);
            let mut telling = telling.chain(written.clone().filter(|(_, it)| !it.memory.is_empty()).take(1));
            telling.all(|(text, it)| {
                syntax.read(text).is_ok_and(|read| read.touched() == it.touched() && read.outputs() == it.outputs())
            })
        };
        match isa {
            Isa::X86 if written.clone().any(|(text, _)| text.contains('%')) => Some(Self::Att).filter(reads_alike),
            Isa::X86 => Some(Self::Intel).filter(reads_alike),
            Isa::AArch64 => Some(Self::AArch64),
            Isa::Arm => Some(Self::Arm),
        }
    }

    pub fn isa(self) -> Isa {
        match self {
            Self::Att | Self::Intel => Isa::X86,
            Self::AArch64 => Isa::AArch64,
            Self::Arm => Isa::Arm,
        }
    }

    /// The directive without which an assembler does not read this syntax.
    pub fn directive(self) -> Option<&'static str> {
        match self {
            Self::Intel => Some(".intel_syntax noprefix"),
            Self::Arm => Some(".syntax unified"),
            Self::Att | Self::AArch64 => None,
        }
    }

    /// One instruction that the ISA's tables know.
    pub fn read(self, text: &str) -> Result<Instruction, String> {
        let mut reader = Reader::new(self.isa());
        if self == Self::Intel {
            reader.directive(".intel_syntax", "");
        }
        match reader.instruction(phrase::without_remark(text), &|_| None) {
            Ok(Some(instruction)) if !instruction.guessed => Ok(instruction),
            Ok(_) => Err("it is no known instruction".into()),
            Err(error) => Err(error.message),
        }
    }

    /// With its size in bits.
    fn register(self, name: &str) -> Option<(Register, u16)> {
        self.isa().register_named(name)
    }

    /// The name of the `bits` that start where `register` does.
    fn name(self, register: Register, bits: u16) -> Option<String> {
        let convention = Convention::of(self.isa());
        if self == Self::Arm && register.file == RegisterFile::Vector {
            return arm::arm_vector_name(register, bits);
        }
        let name = (convention.name)(convention.whole(register)?, bits);
        Some(if self == Self::Intel { name.trim_start_matches('%').into() } else { name })
    }

    /// The registers that can hold `shape`, the likeliest to be free first.
    pub fn registers_for(self, shape: Shape) -> Vec<Register> {
        let convention = Convention::of(self.isa());
        let Some(bank) = convention.bank(shape.file) else { return Vec::new() };
        // Only instructions on 512 bits are sure to reach AVX-512's upper registers.
        let upper = (16..32).filter(|_| self.isa() == Isa::X86 && shape.bits == 512);
        let numbers = bank.scratch.iter().rev().copied().chain(upper).chain(bank.preserved.iter().copied());
        let whole = if shape.file == RegisterFile::Vector { shape.bits.max(128) } else { 64 };
        let named = |number| Some(self.register(&(convention.name)(Reg { file: shape.file, number }, whole))?.0);
        let parts = |register: Register| {
            let span = (shape.bits / 32).clamp(1, register.span.into()) as u8;
            let part = move |first| self.register(&self.name(Register { first, ..register }, shape.bits)?);
            register.locations().step_by(span.into()).filter_map(part).map(|(part, _)| part)
        };
        numbers.filter_map(named).flat_map(parts).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Register(Register),
    /// As written.
    Memory(String),
    Immediate(i64),
}

impl Arg {
    pub fn register(&self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(*register),
            _ => None,
        }
    }

    pub fn is_memory(&self) -> bool {
        matches!(self, Self::Memory(_))
    }

    /// The same register under any name.
    pub fn is(&self, other: &Self) -> bool {
        self.register().zip(other.register()).is_some_and(|(a, b)| a.first == b.first)
    }
}

impl From<Register> for Arg {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

/// Every method gives `None` where the ISA cannot do that with those operands.
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    pub syntax: Syntax,
    /// x86 vector instructions take their VEX form.
    vex: bool,
}

impl Writer {
    /// In the style of `code`.
    pub fn like<'a>(syntax: Syntax, mut code: impl Iterator<Item = &'a Instruction>) -> Self {
        Self { syntax, vex: code.any(|instruction| instruction.mnemonic.starts_with('v')) }
    }

    /// For vectors of any width and alignment.
    pub fn for_vectors(self) -> Self {
        Self { vex: true, ..self }
    }

    pub fn write(self, verb: Verb, shape: Shape, to: &Arg, sources: &[Arg]) -> Option<Vec<String>> {
        match (verb, sources) {
            _ if sources.len() != verb.arity() => None,
            (Verb::Move, [from]) if from.is(to) => Some(Vec::new()),
            _ if self.syntax.isa() == Isa::X86 => x86::write(self, verb, shape, to, sources),
            _ => arm::write(self, verb, shape, to, sources),
        }
    }

    /// `arg` as the operand of an operation on `shape`.
    pub fn operand(self, arg: &Arg, shape: Shape) -> Option<String> {
        match (arg, self.syntax) {
            (Arg::Register(register), Syntax::AArch64) => arm::aarch64_operand(*register, shape),
            (Arg::Register(register), _) => self.syntax.name(*register, shape.bits),
            (Arg::Memory(text), Syntax::Intel) => x86::sized(text, shape.bits),
            (Arg::Memory(text), _) => Some(text.clone()),
            (Arg::Immediate(value), Syntax::Att) => Some(format!("${value}")),
            (Arg::Immediate(value), Syntax::Intel) => Some(value.to_string()),
            (Arg::Immediate(value), _) => Some(format!("#{value}")),
        }
    }

    /// `operands` has the destination first.
    fn line(self, mnemonic: &str, operands: &[(&Arg, Shape)]) -> Option<String> {
        let mut texts: Vec<_> = operands.iter().map(|(arg, shape)| self.operand(arg, *shape)).collect::<Option<_>>()?;
        if self.syntax == Syntax::Att {
            texts.reverse();
        }
        Some(format!("{mnemonic} {}", texts.join(", ")))
    }

    /// Adds `bytes` to `register`, which is as wide as a pointer.
    pub fn advance(self, register: Register, bytes: i64) -> Option<Vec<String>> {
        let verb = if bytes < 0 { Verb::Sub } else { Verb::Add };
        self.write(verb, self.pointer(), &register.into(), &[register.into(), Arg::Immediate(bytes.checked_abs()?)])
    }

    pub fn pointer(self) -> Shape {
        Shape::general(if self.syntax == Syntax::Arm { 32 } else { 64 })
    }

    /// The widths of vectors of such elements, narrowest first.
    pub fn vector_widths(self, element: Shape) -> &'static [u16] {
        match self.syntax.isa() {
            Isa::X86 => &[128, 256, 512],
            Isa::Arm if element.bits == 64 => &[],
            _ => &[128],
        }
    }

    /// 32-bit NEON takes tiny numbers for zero.
    pub fn vectors_round_as_scalars(self) -> bool {
        self.syntax != Syntax::Arm
    }

    /// Whether a vector access can have any address that a scalar one can.
    pub fn vectors_address_as_scalars(self) -> bool {
        self.syntax.isa() == Isa::X86
    }

    /// Sets `pointer` to `address`, and gives the operand that accesses `bytes` there and then steps past them.
    pub fn stream(self, pointer: Register, address: &Address, bytes: u16) -> Option<(Vec<String>, Arg)> {
        arm::stream(self, pointer, address, bytes)
    }

    /// Puts the upper half of the low `bits` of `from` into the low lanes of `to`.
    pub fn upper_half(self, shape: Shape, bits: u16, to: Register, from: Register) -> Option<String> {
        match self.syntax.isa() {
            Isa::X86 => x86::upper_half(self, shape, bits, to, from),
            _ => arm::upper_half(self, bits, to, from),
        }
    }

    /// What keeps vectors of `bits` from slowing the code that follows.
    pub fn leave_vectors(self, bits: u16) -> Option<String> {
        (self.syntax.isa() == Isa::X86 && bits > 128).then(|| "vzeroupper".into())
    }
}
