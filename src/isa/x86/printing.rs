//! Prints instructions in AT&T and Intel syntax, and names registers.

use iced_x86::Register as Iced;

use super::{X86, registers, text};
use crate::isa::assembly::sum_text;
use crate::isa::{Arg, Asm, Broadcast, Instruction, Memory, Printing, ReadError, Register, RegisterFile, Syntax};

/// Intel's word for an access of this many bytes.
#[rustfmt::skip]
const SIZES: [(u16, &str); 9] = [
    (1, "byte"), (2, "word"), (4, "dword"), (6, "fword"), (8, "qword"), (10, "tbyte"), (16, "xmmword"), (32, "ymmword"),
    (64, "zmmword"),
];

impl Printing for X86 {
    fn usual_syntax(&self) -> Syntax {
        Syntax::Att
    }

    fn other_syntax(&self, texts: &mut dyn Iterator<Item = &str>) -> Option<Syntax> {
        for text in texts {
            if text.contains('%') {
                return Some(Syntax::Intel);
            }
        }
        Some(Syntax::Att)
    }

    fn respelt(&self, wanted: Syntax, text: &str, instruction: &Instruction) -> Option<String> {
        super::decode::respelt(wanted, text, instruction)
    }

    fn parse(&self, syntax: Syntax, text: &str) -> Result<Asm, ReadError> {
        text::parse(syntax, text)
    }

    fn print_operand(&self, syntax: Syntax, operand: &Arg) -> String {
        let is_intel = syntax == Syntax::Intel;
        match operand {
            Arg::Register(register) => register_text(syntax, *register),
            Arg::Memory(memory) if is_intel => intel_memory(memory),
            Arg::Memory(memory) => att_memory(memory),
            Arg::Immediate(number) if is_intel => number.to_string(),
            Arg::Immediate(number) => format!("${number}"),
            Arg::Symbol(symbol, number) if is_intel => format!("offset {}", sum_text(Some(symbol), *number)),
            Arg::Symbol(symbol, number) => format!("${}", sum_text(Some(symbol), *number)),
            Arg::Label(name) | Arg::Keyword(name) => name.to_string(),
            // These are Arm's. The reader refuses what is printed for them.
            Arg::Vector(_) | Arg::Float(_) | Arg::Shift(_) | Arg::ShiftBy(..) | Arg::WriteBack(_) => "?".into(),
        }
    }

    fn print_operands(&self, asm: &Asm) -> Vec<String> {
        let mut texts = Vec::new();
        for operand in &asm.operands {
            let mut text = match operand {
                Arg::Memory(memory) if asm.syntax == Syntax::Intel && asm.spelling(operand).is_none() => {
                    let mut size = intel_size(memory);
                    // gcc writes the size in capitals, and an edited address keeps to that.
                    if asm.was_spelt_with(" PTR ") {
                        size.make_ascii_uppercase();
                    }
                    size + &asm.operand_text(&memory.without_size().into())
                }
                _ => asm.operand_text(operand),
            };
            if let Arg::Memory(Memory { broadcast: Broadcast::Lanes(lanes), .. }) = operand {
                text += &format!("{{1to{lanes}}}");
            }
            if asm.syntax != Syntax::Intel && is_branch(asm) && matches!(operand, Arg::Register(_) | Arg::Memory(_)) {
                text.insert(0, '*');
            }
            texts.push(text);
        }
        if let (Some(mask), Some(destination)) = (asm.mask, texts.first_mut()) {
            *destination += &format!("{{{}}}", register_text(asm.syntax, mask.register));
            if mask.zeroing {
                *destination += "{z}";
            }
        }
        if let Some(rounding) = asm.rounding {
            let is_vector = |operand: &Arg| operand.register().is_some_and(|it| it.file == RegisterFile::Vector);
            let after_vectors = asm.operands.iter().rposition(is_vector).map_or(0, |last| last + 1);
            texts.insert(after_vectors, format!("{{{rounding}}}"));
        }
        if reverses_operands(asm) {
            texts.reverse();
        }
        texts
    }

    fn has_two_operand_shorthand(&self) -> bool {
        false
    }

    fn numbered(&self, file: RegisterFile, number: u8, bits: u16) -> Option<Register> {
        let (first, count) = match (file, bits) {
            // `ah` to `bh` stand between `bl` and `spl`.
            (RegisterFile::General, 8) if number >= 4 => (Iced::AH, 16),
            (RegisterFile::General, 8) => (Iced::AL, 16),
            (RegisterFile::General, 16) => (Iced::AX, 16),
            (RegisterFile::General, 32) => (Iced::EAX, 16),
            (RegisterFile::General, _) => (Iced::RAX, 16),
            (RegisterFile::Vector, 512) => (Iced::ZMM0, 32),
            (RegisterFile::Vector, 256) => (Iced::YMM0, 32),
            (RegisterFile::Vector, _) => (Iced::XMM0, 32),
            (RegisterFile::Mask, _) => (Iced::K0, 8),
            (RegisterFile::Flags | RegisterFile::Other, _) => return None,
        };
        if number >= count {
            return None;
        }
        registers::register(first + u32::from(number))
    }

    fn number_of(&self, register: Register) -> u8 {
        iced(register).full_register().number() as u8
    }

    fn resized(&self, register: Register, bits: u16) -> Option<Register> {
        if iced(register).is_mm() {
            return None;
        }
        self.numbered(register.file, self.number_of(register), bits)
    }

    fn named_like(&self, register: Register, model: Register) -> Option<Register> {
        self.resized(register, iced(model).size() as u16 * 8)
    }

    fn names_low_bits(&self, register: Register) -> bool {
        !(Iced::AH..=Iced::BH).contains(&iced(register))
    }

    fn clobbers(&self, register: Register) -> Vec<&'static str> {
        vec![register.name]
    }
}

fn iced(register: Register) -> Iced {
    text::iced_register(register.name).unwrap_or_default()
}

/// The mnemonic without its prefixes, in lower case.
fn stem(asm: &Asm) -> String {
    asm.mnemonic.rsplit(' ').next().unwrap_or_default().to_ascii_lowercase()
}

/// Whether its operand says where to jump.
pub fn is_branch(asm: &Asm) -> bool {
    let stem = stem(asm);
    ["j", "call", "loop", "xbegin"].iter().any(|start| stem.starts_with(start))
}

/// AT&T syntax has the destination last, but keeps the order of `enter`.
pub fn reverses_operands(asm: &Asm) -> bool {
    asm.syntax != Syntax::Intel && !stem(asm).starts_with("enter")
}

fn register_text(syntax: Syntax, register: Register) -> String {
    if syntax == Syntax::Intel { register.name.into() } else { format!("%{}", register.name) }
}

fn base_name(memory: &Memory) -> Option<&'static str> {
    memory.program_counter.or(memory.base.map(|base| base.name))
}

/// `%fs:table+8(%rdi,%rax,4)`
fn att_memory(memory: &Memory) -> String {
    let mut registers = String::new();
    if let Some(base) = base_name(memory) {
        registers += &format!("%{base}");
    }
    if let Some(index) = memory.index {
        registers += &format!(",%{}", index.name);
        if memory.scale() > 1 || memory.base.is_none() {
            registers += &format!(",{}", memory.scale());
        }
    }

    let mut text = memory.segment.map(|segment| format!("%{}:", segment.name)).unwrap_or_default();
    if memory.symbol.is_some() || memory.offset != 0 || registers.is_empty() {
        text += &sum_text(memory.symbol.as_deref(), memory.offset);
    }
    if !registers.is_empty() {
        text += &format!("({registers})");
    }
    text
}

/// `dword ptr `, or nothing if the size is not stated.
fn intel_size(memory: &Memory) -> String {
    let Some((_, word)) = SIZES.iter().find(|(bytes, _)| Some(*bytes) == memory.bytes) else { return String::new() };
    format!("{word} {} ", if memory.broadcast == Broadcast::Implied { "bcst" } else { "ptr" })
}

/// `dword ptr fs:[rdi+rax*4+table+8]`
fn intel_memory(memory: &Memory) -> String {
    let mut terms: Vec<String> = Vec::new();
    terms.extend(base_name(memory).map(String::from));
    match memory.index {
        Some(index) if memory.scale() == 1 && memory.base.is_some() => terms.push(index.name.into()),
        Some(index) => terms.push(format!("{}*{}", index.name, memory.scale())),
        None => {}
    }
    terms.extend(memory.symbol.as_deref().map(String::from));
    let terms = terms.join("+");
    let sum = sum_text(if terms.is_empty() { None } else { Some(&terms) }, memory.offset);

    let mut text = intel_size(memory);
    if let Some(segment) = memory.segment {
        text += &format!("{}:", segment.name);
    }
    format!("{text}[{sum}]")
}
