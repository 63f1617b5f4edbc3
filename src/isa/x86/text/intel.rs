//! Operands in Intel syntax, where an address is an expression with registers among its terms.

use iced_x86::Register;

use super::statement::{Argument, Decorations, Memory, Source, is_apx_register, is_zero_index, register};
use crate::isa::expression::{Dialect, Term, Value, word_length};
use crate::isa::{Assembler, ReadError};

#[rustfmt::skip]
const SIZES: [(&str, u16); 15] = [
    ("byte", 1), ("word", 2), ("dword", 4), ("fword", 6), ("qword", 8), ("mmword", 8), ("tbyte", 10), ("xword", 10),
    ("oword", 16), ("xmmword", 16), ("ymmword", 32), ("zmmword", 64), ("tword", 10), ("yword", 32), ("zword", 64),
];

/// The words that may stand anywhere before a part of the expression.
#[derive(Default)]
struct Qualifiers {
    assembler: Assembler,
    bytes: Option<u16>,
    segment: Register,
    broadcast: bool,
    offset: bool,
    /// NASM's `rel` or `abs`.
    relative: Option<bool>,
    /// There is a size word without `ptr`.
    bare_size: bool,
}

impl Dialect for Qualifiers {
    const MASM: bool = true;

    fn assembler(&self) -> Assembler {
        self.assembler
    }

    fn qualifier(&mut self, text: &str) -> Option<usize> {
        let (word, rest) = split_word(text.strip_prefix('%').unwrap_or(text));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let is_nasm = self.assembler == Assembler::Nasm;
        // NASM has no symbol that is named like a size, so `byte -1` is a sized number.
        let takes_sign = is("offset") || is_nasm && size(word).is_some();
        if word.is_empty() || rest.is_empty() || rest.starts_with([']', '*', '+', '-']) && !takes_sign {
            return None;
        }
        let (next, after) = split_word(rest);
        let rest = if let Some(rest) = rest.strip_prefix(':') {
            if !is("flat") {
                self.segment = register(word).filter(|segment| segment.is_segment_register())?;
            }
            rest
        } else if is("offset") {
            self.offset = true;
            rest
        } else if (is("rel") || is("abs")) && self.assembler != Assembler::Gnu && !next.is_empty() {
            self.relative = Some(is("rel"));
            rest
        } else if is_nasm && (is("strict") || is("nosplit")) {
            rest
        } else if is("short") || is("near") {
            if next.eq_ignore_ascii_case("ptr") { after } else { rest }
        } else {
            self.bytes.get_or_insert(size(word)?);
            self.broadcast |= next.eq_ignore_ascii_case("bcst");
            if next.eq_ignore_ascii_case("bcst") || next.eq_ignore_ascii_case("ptr") {
                after
            } else {
                self.bare_size = true;
                rest
            }
        };
        Some(text.len() - rest.len())
    }
}

fn size(word: &str) -> Option<u16> {
    SIZES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, bytes)| bytes)
}

/// NASM's `st1`, which GNU as takes for a symbol.
fn x87_register(text: &str) -> Option<Register> {
    match *text.as_bytes() {
        [b's' | b'S', b't' | b'T', number @ b'0'..=b'7'] => Some(Register::ST0 + u32::from(number - b'0')),
        _ => None,
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(word_length(text));
    (word, rest.trim_ascii_start())
}

pub fn operand(text: &str, source: Source, decorations: &mut Decorations) -> Result<Argument, ReadError> {
    let assembler = source.conventions.assembler;
    if let Some(register) = register(text) {
        return Ok(Argument::Register(register));
    }
    if assembler != Assembler::Gnu
        && let Some(register) = x87_register(text)
    {
        return Ok(Argument::Register(register));
    }
    if text.contains("(%") && !text.contains('"') {
        return Err(source.error(text, "this operand is in AT&T syntax, but the file is in Intel syntax"));
    }
    // NASM's `f wrt ..plt` only names a relocation.
    let text = match text.split_once(" wrt ..") {
        Some((symbol, _)) if assembler == Assembler::Nasm && !text.ends_with(']') => symbol,
        _ => text,
    };
    let mut qualifiers = Qualifiers { assembler, ..Qualifiers::default() };
    let mut value = source.expression(text, &mut qualifiers)?;
    let Qualifiers { bytes, segment, broadcast, offset, relative, bare_size, .. } = qualifiers;
    if bare_size && assembler == Assembler::Gnu {
        let cause = "a size word needs `ptr` after it: without, GNU as adds the size to the address, and LLVM refuses";
        return Err(source.error(text, cause));
    }
    decorations.broadcast |= broadcast;
    let bracketed = text.contains(']') && !text.ends_with(['\'', '"']);

    if assembler == Assembler::Nasm {
        collect_registers(&mut value, !text.to_ascii_lowercase().contains("nosplit"));
    }
    let mut memory = Memory { segment, bytes, ..Memory::default() };
    let mut scale = 1;
    for term in std::mem::take(&mut value.terms) {
        // After `offset`, every name is a symbol.
        let named = if offset { None } else { register(term.text) };
        match named {
            None if is_zero_index(term.text) => {}
            None if term.text.starts_with('%') || is_apx_register(term.text) => {
                return Err(source.unknown_register(term.text));
            }
            None if !offset && mentions_register(term.text) => {
                return Err(source.error(term.text, "a register in an address can only be scaled and added"));
            }
            None => match size(term.text) {
                // Alone, a size word is its number of bytes.
                Some(bytes) if assembler != Assembler::Nasm => {
                    value.number = value.number.wrapping_add(term.factor.wrapping_mul(bytes.into()));
                }
                _ => value.terms.push(term),
            },
            Some(_) if !bracketed => return Err(source.error(term.text, "a register in an address needs `[ ]`")),
            Some(base) if !term.scaled && !base.is_vector_register() && memory.base == Register::None => {
                memory.base = base;
            }
            Some(index) if memory.index == Register::None => {
                memory.index = index;
                scale = term.factor;
            }
            Some(_) => return Err(source.error(term.text, "an address has at most one base and one index")),
        }
    }
    if scale == 1 && memory.index.full_register() == Register::RSP {
        std::mem::swap(&mut memory.base, &mut memory.index);
    }

    let plain = !bracketed && segment == Register::None;
    // A difference of two labels is a number, where one label is the memory that it names.
    let is_number = value.terms.iter().fold(0i64, |sum, term| sum.wrapping_add(term.factor)) == 0;
    // In NASM, only brackets make an access.
    if offset && !bracketed || plain && (is_number || assembler == Assembler::Nasm) {
        return Ok(Argument::Immediate(value.into()));
    }
    let has_registers = memory.base != Register::None || memory.index != Register::None || segment != Register::None;
    if relative.unwrap_or(source.conventions.relative) && !has_registers && !is_number {
        memory.base = Register::RIP;
    }
    memory.bare = plain && bytes.is_none();
    memory.displacement = value.into();
    source.address(text, memory, scale).map(Argument::Memory)
}

/// NASM does algebra on the registers of an address: `[rax+rbx*2+rbx*2]` is `[rax+rbx*4]`. If it `may_split` a lone
/// register, `[rax*5]` is `[rax+rax*4]`.
fn collect_registers(value: &mut Value, may_split: bool) {
    let mut registers: Vec<Term> = Vec::new();
    for term in std::mem::take(&mut value.terms) {
        let Some(named) = register(term.text) else {
            value.terms.push(term);
            continue;
        };
        match registers.iter_mut().find(|earlier| register(earlier.text) == Some(named)) {
            Some(earlier) => earlier.factor = earlier.factor.wrapping_add(term.factor),
            None => registers.push(term),
        }
    }
    registers.retain(|term| term.factor != 0);
    if let [only] = registers[..]
        && may_split
        && matches!(only.factor, 2 | 3 | 5 | 9)
        && register(only.text).is_some_and(Register::is_gpr)
    {
        registers = vec![Term { factor: 1, ..only }, Term { factor: only.factor - 1, ..only }];
    }
    // The base comes first, and is a register that was not multiplied if there is one.
    registers.sort_by_key(|term| (term.factor != 1, term.scaled));
    value.terms.extend(registers.into_iter().map(|term| Term { scaled: term.factor != 1, ..term }));
}

/// Whether a term that is not linear, such as `rax/2`, hides a register.
fn mentions_register(term: &str) -> bool {
    word_length(term) < term.len()
        && term.split(|c: char| "()[]*/<>&|^~!+- ".contains(c)).any(|word| register(word).is_some())
}
