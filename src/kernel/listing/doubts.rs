//! Lines that may be instructions or source code. None that looks like an instruction is dropped without a word, unless
//! the listing evidently quotes its source.

use super::remarks::{comment_start, is_jump};
use super::row::hex;
use super::row_of;
use crate::isa::{Flow, Reader};
use crate::kernel::item::{Item, first_word};

/// A shorter number before a colon may be a label of the source.
const LEAST_ADDRESS_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// In perf's column of instructions, which indented source may reach too.
    Aligned,
    /// Neither in perf's column of instructions nor in that of source.
    Misaligned,
    /// Without the columns that the instructions have.
    Stray,
    /// With an address, after something that no known layout puts there.
    Unsplit,
    /// `...`, where rows are left out.
    Elision,
}

/// Whether the line's punctuation alone rules out an instruction.
pub fn is_surely_source(text: &str) -> bool {
    let mnemonic = first_word(text).0;
    let is_word = mnemonic.starts_with(|c: char| c.is_ascii_alphabetic())
        && mnemonic.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte));
    // What disassemblers print for data, for bytes that they do not know, and as pseudo-prefixes.
    let is_special = ["(bad)", "<unknown>", ".word", ".short", ".byte", ".long", ".inst", "{vex}", "{evex}", "{nf}"];
    let code = &text[..text.find(['#', '@', '<']).unwrap_or(text.len())];
    let code = code.split("//").next().unwrap_or(code).trim_end();
    let assigns = code.contains('=') && !code.contains("{dfv=") && !code.contains("; =");
    !is_word && !is_special.contains(&mnemonic) || assigns || text.ends_with([';', '{', ':', ',', '\\'])
}

/// Whether something like `1132: add` stands anywhere in the line.
pub fn has_address_inside(text: &str) -> bool {
    after_inner_address(text).is_some()
}

fn after_inner_address(text: &str) -> Option<&str> {
    text.match_indices(':').find_map(|(at, _)| {
        let before = text[..at].rsplit_once(" <").map_or(&text[..at], |(address, _)| address);
        let word = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let is_address = word.len() >= LEAST_ADDRESS_DIGITS && word.contains(char::is_numeric) && hex(word).is_some();
        let after = &text[at + 1..];
        (is_address && after.starts_with([' ', '\t']) && !text.starts_with([';', '#', '/'])).then_some(after.trim())
    })
}

/// Whether `text` is a word followed by a register, or else an instruction that the reader knows.
fn looks_like_instruction(text: &str, reader: &Reader) -> bool {
    let lexical = reader.isa().lexical();
    let code = text[..comment_start(text, lexical).unwrap_or(text.len())].trim_end();
    let mut words = first_word(code).1.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let calls = code.match_indices('(').any(|(at, _)| code[..at].ends_with(char::is_alphabetic)) && !code.contains('%');
    if !calls && words.any(|word| lexical.looks_like_register(word)) || is_jump(code) && code.ends_with('>') {
        return true;
    }
    match reader.clone().instruction(code, &|_| None) {
        // Fortran's `call f(x)`, and C's `int i`.
        Ok(Some(instruction)) => !instruction.guessed && !calls && !code.starts_with("int "),
        Ok(None) => true,
        Err(_) => false,
    }
}

/// Whether control can pass from the instruction `text` to the next.
pub fn falls_through(text: &str, reader: &Reader) -> bool {
    let end = comment_start(text, reader.isa().lexical()).into_iter().chain(text.find('<')).min();
    let code = text[..end.unwrap_or(text.len())].trim_end();
    match reader.clone().instruction(code, &|_| None) {
        Ok(Some(instruction)) => matches!(instruction.flow, Flow::Next | Flow::Branch(_)) && !instruction.guessed,
        _ => false,
    }
}

/// Removes the lines of source from `items`, and gives a fault to the rows that can be neither trusted nor dropped.
pub fn settle(items: &mut Vec<Item>, reader: &Reader, mut shows_source: bool) {
    let doubts: Vec<_> = items.iter_mut().map(|item| Some(row_of(item)?.1.doubt)).collect();
    let count = |wanted| doubts.iter().filter(|&&doubt| doubt == Some(wanted)).count();
    // The source of a file of assembly has about as many instructions as its listing.
    shows_source |= 2 * count(Some(Doubt::Stray)) > count(None);

    let mut index = 0;
    // The text of the last sure row that an elision follows.
    let mut last: Option<String> = None;
    items.retain_mut(|item| {
        index += 1;
        let Some((text, listed)) = row_of(item) else { return true };
        let fault = match listed.doubt {
            None => {
                if doubts.get(index) == Some(&Some(Some(Doubt::Elision))) {
                    last = Some(text.to_string());
                }
                return true;
            }
            Some(Doubt::Aligned) => return !shows_source || looks_like_instruction(text, reader),
            Some(Doubt::Stray) if shows_source => return false,
            Some(Doubt::Stray) => looks_like_instruction(text, reader)
                .then_some("this looks like an instruction, but lacks the address or bytes that the other rows have"),
            Some(Doubt::Misaligned) => looks_like_instruction(text, reader)
                .then_some("this looks like an instruction, but does not line up with the others as perf's do"),
            Some(Doubt::Unsplit) => after_inner_address(text)
                .filter(|code| looks_like_instruction(code, reader))
                .map(|_| "this row has an instruction, but what stands before its address is not understood"),
            Some(Doubt::Elision) => {
                let goes_on = matches!(doubts.get(index), Some(Some(None)));
                let is_reached = last.take().is_some_and(|last| falls_through(&last, reader));
                (goes_on && is_reached).then_some("instructions are left out of the listing here")
            }
        };
        listed.fault = fault.map(str::to_owned);
        fault.is_some()
    });
}
