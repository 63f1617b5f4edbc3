//! Parses and prints instructions, and names registers.

use super::mnemonic::Mnemonic;
use super::registers::{Bank, FIRST_VECTOR_LOCATION, Reg};
use super::syntax::{self, Amount, Argument};
use super::{Arm, TextReader};
use crate::isa::arm_common::printing::print_operand;
use crate::isa::arm_common::syntax::Piece;
use crate::isa::{
    Arg, Asm, Lanes, Memory, Operand, Printing, ReadError, Register, RegisterFile, Shift, Syntax, Vector,
};

impl Printing for Arm {
    fn usual_syntax(&self) -> Syntax {
        Syntax::Arm
    }

    fn parse(&self, syntax: Syntax, text: &str) -> Result<Asm, ReadError> {
        let instruction = TextReader::default().instruction(text, &|_| None)?;
        let (mnemonic, rest) = Piece::new(text, 0).word();
        let mut asm = Asm::new(syntax, mnemonic.text, Vec::new());
        let pieces = rest.split_commas()?;
        // The reader ignores the operands of barriers and the like.
        if Mnemonic::parse(&mnemonic.text.to_ascii_lowercase()).is_some_and(|it| it.entry.family.roles.is_empty()) {
            asm.operands.extend(pieces.iter().map(|piece| Arg::Keyword(piece.text.into())));
            return Ok(asm);
        }
        let names_label = instruction.operands.contains(&Operand::Label);
        for (argument, piece) in syntax::parse(&pieces, &|_| None)?.iter().zip(pieces) {
            // What follows an address is its step.
            let spelling = if piece.text.starts_with('[') { text[piece.offset..].trim() } else { piece.text };
            asm.push_written(operand(argument, piece, names_label)?, spelling);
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
        true
    }

    fn numbered(&self, file: RegisterFile, number: u8, bits: u16) -> Option<Register> {
        let bank = match (file, bits) {
            (RegisterFile::General, _) => Bank::Core,
            (RegisterFile::Vector, ..=32) => Bank::Single,
            (RegisterFile::Vector, 64) => Bank::Double,
            (RegisterFile::Vector, 128) => Bank::Quad,
            _ => return None,
        };
        Reg { bank, number: 0 }.after(number).map(Reg::register)
    }

    fn number_of(&self, register: Register) -> u8 {
        Reg::parse(register.name).map_or(0, |reg| reg.number)
    }

    fn resized(&self, register: Register, bits: u16) -> Option<Register> {
        if register.file != RegisterFile::Vector {
            return self.numbered(register.file, self.number_of(register), bits);
        }
        // Each location is 32 bits, and a register starts at a multiple of its own size.
        let (start, span) = (register.first.0 - FIRST_VECTOR_LOCATION, (bits / 32).max(1) as u8);
        if !start.is_multiple_of(span) {
            return None;
        }
        self.numbered(register.file, start / span, bits)
    }

    fn named_like(&self, register: Register, model: Register) -> Option<Register> {
        self.resized(register, 32 * u16::from(model.span))
    }

    fn names_low_bits(&self, _: Register) -> bool {
        true
    }

    fn clobbers(&self, register: Register) -> Vec<&'static str> {
        if register.file != RegisterFile::Vector {
            return vec![register.name];
        }
        let low = 2 * self.number_of(register);
        let halves = [low, low + 1].into_iter().filter_map(|number| self.numbered(register.file, number, 64));
        halves.map(|half| half.name).collect()
    }
}

/// `argument` is what the reader made of `piece`.
fn operand(argument: &Argument, piece: Piece, names_label: bool) -> Result<Arg, ReadError> {
    Ok(match argument {
        Argument::Register(reg) => Arg::Register(reg.register()),
        Argument::Scalar(reg, lane) => Vector::of(reg.register()).lane(*lane).into(),
        Argument::List(list, lanes) => {
            Vector { lanes: *lanes, ..Vector::list(list.iter().map(|reg| reg.register())) }.into()
        }
        Argument::Literal(_) => Arg::Label(piece.text.into()),
        Argument::Constant(constant) => match piece.float() {
            Some(number) => Arg::Float(number),
            None if names_label => Arg::Label(piece.text.into()),
            // The option of a coprocessor, or a name such as `fpscr`.
            None if piece.text.starts_with('{') => Arg::Keyword(piece.text.into()),
            None if constant.symbol.is_some() && !piece.text.starts_with('#') => Arg::Keyword(piece.text.into()),
            None => Arg::constant(constant.symbol.clone(), constant.number),
        },
        Argument::Shift(shift) => match shift.amount {
            Amount::Bits(bits) => Arg::shift(shift.name, bits),
            Amount::Register(reg) => Arg::ShiftBy(shift.name, reg.register()),
        },
        Argument::Memory(memory) if !piece.text.starts_with('[') => Arg::WriteBack(memory.base.register()),
        Argument::Memory(memory) => Arg::Memory(memory_operand(memory, piece)?),
    })
}

fn memory_operand(written: &syntax::Memory, piece: Piece) -> Result<Memory, ReadError> {
    let shift = match written.index.and_then(|index| index.shift) {
        None => None,
        Some(syntax::Shift { name, amount: Amount::Bits(bits) }) => Some(Shift { kind: name, amount: Some(bits) }),
        Some(_) => return Err(piece.error("an index cannot be shifted by a register")),
    };
    Ok(Memory {
        index: written.index.map(|index| index.register.register()),
        shift,
        subtracts_index: written.index.is_some_and(|index| index.subtracted),
        symbol: written.offset.symbol.clone(),
        offset: written.offset.number,
        indexing: written.indexing,
        alignment: written.alignment,
        ..Memory::at(written.base.register())
    })
}

/// `d0[1]` or `{d0[], d1[]}`.
fn vector_text(vector: &Vector) -> String {
    let lanes = match vector.lanes {
        Lanes::Whole => String::new(),
        Lanes::One(lane) => format!("[{lane}]"),
        Lanes::All => "[]".into(),
    };
    let names: Vec<String> = vector.registers.iter().map(|register| format!("{}{lanes}", register.name)).collect();
    if vector.is_list { format!("{{{}}}", names.join(", ")) } else { names.join(", ") }
}
