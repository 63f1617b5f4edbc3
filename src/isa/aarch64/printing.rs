//! Parses and prints instructions, and names registers.

use super::AArch64;
use super::registers::Named;
use super::statement::{self, Argument, Statement};
use crate::isa::arm_common::printing::print_operand;
use crate::isa::arm_common::syntax::Piece;
use crate::isa::{
    Arg, Asm, Lanes, Masking, Memory, Printing, ReadError, Register, RegisterFile, Shift, Syntax, Vector, element_bits,
};

impl Printing for AArch64 {
    fn usual_syntax(&self) -> Syntax {
        Syntax::AArch64
    }

    fn parse(&self, syntax: Syntax, text: &str) -> Result<Asm, ReadError> {
        let statement = Statement::parse(text, &|_| None)?;
        let (mnemonic, rest) = Piece::new(text, 0).word();
        let mut asm = Asm::new(syntax, mnemonic.text, Vec::new());
        for (argument, piece) in statement.arguments.iter().zip(rest.split_commas()?) {
            // What follows an address is its step.
            let spelling =
                if matches!(argument, Argument::Memory(_)) { text[piece.offset..].trim() } else { piece.text };
            asm.push_written(operand(argument, piece)?, spelling);
        }
        Ok(asm)
    }

    fn print_operand(&self, _: Syntax, operand: &Arg) -> String {
        print_operand(operand, vector_text)
    }

    fn print_operands(&self, asm: &Asm) -> Vec<String> {
        asm.operands.iter().map(|operand| asm.operand_text(operand)).collect()
    }

    fn has_two_operand_shorthand(&self) -> bool {
        false
    }

    fn numbered(&self, file: RegisterFile, number: u8, bits: u16) -> Option<Register> {
        let (class, count) = match (file, bits) {
            (RegisterFile::General, 64) => ('x', 32),
            (RegisterFile::General, _) => ('w', 32),
            (RegisterFile::Vector, 8) => ('b', 32),
            (RegisterFile::Vector, 16) => ('h', 32),
            (RegisterFile::Vector, 32) => ('s', 32),
            (RegisterFile::Vector, 64) => ('d', 32),
            (RegisterFile::Vector, _) => ('v', 32),
            (RegisterFile::Mask, _) => ('p', 16),
            (RegisterFile::Flags | RegisterFile::Other, _) => return None,
        };
        if number >= count {
            return None;
        }
        Named::new(class, number).register()
    }

    fn number_of(&self, register: Register) -> u8 {
        Named::parse(register.name).map_or(0, |named| named.number)
    }

    fn resized(&self, register: Register, bits: u16) -> Option<Register> {
        self.numbered(register.file, self.number_of(register), bits)
    }

    fn named_like(&self, register: Register, model: Register) -> Option<Register> {
        if register.file != model.file {
            return None;
        }
        Named::parse(register.name)?.as_class(Named::parse(model.name)?.class).register()
    }

    fn names_low_bits(&self, _: Register) -> bool {
        true
    }

    fn clobbers(&self, register: Register) -> Vec<&'static str> {
        vec![register.name]
    }
}

/// `argument` is what the reader made of `piece`.
fn operand(argument: &Argument, piece: Piece) -> Result<Arg, ReadError> {
    let keyword = Arg::Keyword(piece.text.into());
    Ok(match argument {
        // The block copies write their registers as `[x0]!` and `x1!`.
        Argument::Register(_) if piece.text.ends_with('!') => keyword,
        // The reader completes the arrangements of Apple's syntax, which must be printed as they were.
        Argument::Register(_) => match statement::written_register(piece)? {
            Some(named) if !named.is_zero() => register_operand(named, piece.text.starts_with('{')),
            _ => keyword,
        },
        Argument::Memory(memory) => Arg::Memory(memory_operand(memory)),
        // SVE's `mul #4` is more than a number.
        Argument::Immediate(_) if piece.word().0.text.eq_ignore_ascii_case("mul") => keyword,
        Argument::Immediate(constant) => match piece.float() {
            Some(number) => Arg::Float(number),
            None => Arg::constant(constant.symbol.clone(), constant.number),
        },
        Argument::Label(_) => Arg::Label(piece.text.into()),
        Argument::Shift(kind, amount) => Arg::shift(kind, *amount),
        Argument::Condition(_) | Argument::Keyword(..) => keyword,
    })
}

fn register_operand(named: Named, is_list: bool) -> Arg {
    let is_plain = !is_list && named.element.is_none() && named.lane.is_none() && named.masking == Masking::None;
    if is_plain && let Some(register) = named.register() {
        return Arg::Register(register);
    }
    // `v0.s[1]` and `z0.s` have no count of elements, but `v0.1d` and `v0.4b[1]` do.
    let count = match named.element.and_then(element_bits) {
        Some(each) if named.class == 'v' && (named.lane.is_none() || named.bits > each) => Some(named.bits / each),
        _ => None,
    };
    Arg::Vector(Vector {
        registers: named.registers().collect(),
        is_list,
        count,
        element: named.element,
        lanes: named.lane.map_or(Lanes::Whole, Lanes::One),
        masking: named.masking,
    })
}

fn memory_operand(written: &statement::Memory) -> Memory {
    Memory {
        base: written.base.register(),
        index: written.index.and_then(Named::register),
        shift: written.shift_kind.map(|kind| Shift { kind, amount: Some(written.shift) }),
        element: written.base.element.or(written.index.and_then(|index| index.element)),
        symbol: written.offset.symbol.clone(),
        offset: written.offset.number,
        in_vectors: written.in_vectors,
        indexing: written.indexing,
        ..Memory::default()
    }
}

/// `v0.4s`, `p0/m` or `{v0.s, v1.s}[1]`.
fn vector_text(vector: &Vector) -> String {
    let arrangement = match (vector.count, vector.element) {
        (Some(count), Some(element)) => format!(".{count}{element}"),
        (None, Some(element)) => format!(".{element}"),
        (_, None) => String::new(),
    };
    let names: Vec<String> =
        vector.registers.iter().map(|register| format!("{}{arrangement}", register.name)).collect();
    let mut text = names.join(", ");
    if vector.is_list {
        text = format!("{{{text}}}");
    }
    if let Lanes::One(lane) = vector.lanes {
        text += &format!("[{lane}]");
    }
    match vector.masking {
        Masking::None => text,
        Masking::Merging => text + "/m",
        Masking::Zeroing => text + "/z",
    }
}
