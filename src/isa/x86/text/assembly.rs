//! A statement as an [`Asm`].

use iced_x86::{Register as Iced, RoundingControl};

use super::Conventions;
use super::prefixes::Prefixes;
use super::statement::{self, Argument, Decorations, Statement, next_comma};
use crate::isa::x86::printing::{is_branch, reverses_operands};
use crate::isa::x86::registers;
use crate::isa::{Arg, Asm, Broadcast, Mask, Memory, ReadError, Syntax};

pub fn parse(syntax: Syntax, text: &str) -> Result<Asm, ReadError> {
    let statement = Statement::parse(text, syntax, Conventions::default(), &mut Prefixes::default(), &|_| None)?;
    let Some(statement) = statement else { return Err(ReadError::new(0, "it is no known instruction")) };
    if statement.arguments.is_empty() {
        return Ok(Asm::new(syntax, text.trim(), Vec::new()));
    }
    let (mnemonic, operands) = text.split_at(statement.offset);
    let mut asm = Asm::new(syntax, mnemonic.trim(), Vec::new());
    let mut texts = operand_texts(operands);
    if reverses_operands(&asm) {
        texts.reverse();
    }
    let decorations = statement.decorations;
    for (argument, text) in statement.arguments.iter().zip(texts) {
        let operand = match argument {
            _ if is_branch(&asm) && argument.target(syntax).is_some() => Arg::Label(text.into()),
            Argument::Register(register) => register_operand(syntax, *register),
            Argument::Immediate(constant) => Arg::constant(constant.symbol.clone(), constant.number),
            Argument::Memory(memory) => Arg::Memory(memory_operand(memory, decorations)),
        };
        if let Arg::Memory(memory) = &operand
            && let Some(address) = address_text(memory, text)
        {
            asm.add_spelling(memory.without_size().into(), address);
        }
        // The printer marks an indirect branch itself.
        asm.push_written(operand, text.trim_start_matches('*'));
    }
    asm.mask = registers::register(decorations.mask).map(|register| Mask { register, zeroing: decorations.zeroing });
    asm.rounding = rounding(decorations);
    Ok(asm)
}

/// What follows `qword ptr` or `dword bcst`, so that the address keeps its spelling in an access of another size.
fn address_text<'t>(memory: &Memory, text: &'t str) -> Option<&'t str> {
    if memory.bytes.is_none() {
        return Some(text.trim_start_matches('*'));
    }
    let lower = text.to_ascii_lowercase();
    let (_, address) = lower.split_once(" ptr").or(lower.split_once(" bcst"))?;
    Some(text[text.len() - address.len()..].trim_start())
}

/// The text of each operand, without what AVX-512 writes in braces.
fn operand_texts(mut list: &str) -> Vec<&str> {
    let mut texts = Vec::new();
    loop {
        let comma = next_comma(list);
        let mut text = list[..comma.unwrap_or(list.len())].trim_ascii();
        while let Some((before, _)) = text.strip_suffix('}').and_then(|text| text.rsplit_once('{')) {
            text = before.trim_ascii_end();
        }
        if !text.is_empty() {
            texts.push(text);
        }
        let Some(comma) = comma else { return texts };
        list = &list[comma + 1..];
    }
}

fn register_operand(syntax: Syntax, register: Iced) -> Arg {
    let sigil = if syntax == Syntax::Intel { "" } else { "%" };
    match registers::register(register) {
        _ if register.is_st() => Arg::Keyword(format!("{sigil}st({})", register.number()).into()),
        Some(register) => Arg::Register(register),
        None => Arg::Keyword(format!("{sigil}{}", registers::name(register)).into()),
    }
}

fn memory_operand(written: &statement::Memory, decorations: Decorations) -> Memory {
    let memory = Memory {
        segment: registers::register(written.segment),
        base: registers::register(written.base),
        program_counter: written.base.is_ip().then(|| registers::name(written.base)),
        symbol: written.displacement.symbol.clone(),
        offset: written.displacement.number,
        bytes: written.bytes,
        broadcast: match decorations.lanes {
            Some(lanes) => Broadcast::Lanes(lanes),
            None if decorations.broadcast => Broadcast::Implied,
            None => Broadcast::None,
        },
        ..Memory::default()
    };
    match registers::register(written.index) {
        Some(index) => memory.indexed(index, written.scale),
        None => memory,
    }
}

fn rounding(decorations: Decorations) -> Option<&'static str> {
    match decorations.rounding {
        RoundingControl::RoundToNearest => Some("rn-sae"),
        RoundingControl::RoundDown => Some("rd-sae"),
        RoundingControl::RoundUp => Some("ru-sae"),
        RoundingControl::RoundTowardZero => Some("rz-sae"),
        RoundingControl::None => decorations.suppress_exceptions.then_some("sae"),
    }
}
