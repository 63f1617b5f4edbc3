//! x86-64 in disassemblers' listings.

use smallvec::smallvec;

use super::X86;
use crate::isa::{Flow, Idiom, Length, Listings, Reader};

const LONGEST_INSTRUCTION: u64 = 15;
/// The length of a jump with a 32-bit distance and one prefix.
const LONGEST_JUMP: u64 = 7;

impl Listings for X86 {
    fn assembles_rows(&self) -> bool {
        true
    }

    fn row_length(&self, row: &str, target: Option<u64>, is_relocated: bool, reader: &Reader) -> Length {
        row_length(row, target, is_relocated, reader)
    }

    fn longest_row(&self, row: &str, assembly: &str, reader: &Reader) -> u64 {
        let Ok(Some(instruction)) = reader.clone().instruction(assembly, &|_| None) else { return LONGEST_INSTRUCTION };
        if instruction.flow != Flow::Next {
            return LONGEST_JUMP;
        }
        // Padding and what the linker fills in are not encoded in the shortest way.
        if instruction.idiom == Some(Idiom::Nop) || row.contains("0x0") || instruction.code.is_empty() {
            return LONGEST_INSTRUCTION;
        }
        // Assemblers may choose a form that is a byte longer than ours, and hardly any instruction is that short.
        instruction.code.len() as u64 + 1
    }

    fn has_literal_pools(&self) -> bool {
        false
    }

    fn literal_bytes(&self, _: &str) -> Option<u64> {
        None
    }

    fn is_undecoded_row(&self, row: &str) -> bool {
        row.contains("(bad)") || row.contains("{bad}") || row == "<unknown>"
    }

    fn names_memory_operands(&self) -> bool {
        true
    }

    fn memory_at_symbol(&self, name: &str, row: &str) -> Option<String> {
        let is_intel = row.contains("ptr") || row.contains(',') && !row.contains(['%', '$']);
        Some(if is_intel { format!(" [rip+{name}]") } else { format!("{name}(%rip)") })
    }
}

fn row_length(text: &str, target: Option<u64>, is_relocated: bool, reader: &Reader) -> Length {
    let mnemonic = text.split_ascii_whitespace().next().unwrap_or_default();
    let instruction = match reader.clone().instruction(text, &|_| None) {
        Ok(Some(instruction)) if !instruction.code.is_empty() || instruction.flow != Flow::Next => instruction,
        Ok(None) => return Length::OneOf(smallvec![text.split_ascii_whitespace().count() as u64]),
        _ => return Length::OneOf((1..=LONGEST_INSTRUCTION).collect()),
    };
    let is_direct = text.rsplit([' ', '\t']).next().is_some_and(|last| last.starts_with("0x"));
    match instruction.flow {
        Flow::Jump(_) if is_direct && mnemonic.starts_with("jmp") => return Length::Jump { long: 5, target },
        Flow::Branch(_) if mnemonic.starts_with('j') && !mnemonic.ends_with("cxz") => {
            return Length::Jump { long: 6, target };
        }
        Flow::Branch(_) => return Length::OneOf(smallvec![2, 3]),
        Flow::Call(_) if is_direct && mnemonic.starts_with("call") => return Length::OneOf(smallvec![5]),
        _ => {}
    }
    if instruction.idiom == Some(Idiom::Nop) && text.contains("nop") {
        return padding_length(text);
    }
    let shortest = instruction.code.len() as u64;
    // A displacement of zero takes one byte or four, as may a number that the linker fills in.
    let has_zero = text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == "0x0");
    let is_in_address = text.contains("0x0(") || text.contains("0x0]");
    let compares = mnemonic.starts_with("cmp") || mnemonic.starts_with("test");
    let extra: &[u64] = if text.contains("rip") {
        &[0]
    } else if is_relocated
        || is_in_address
        || has_zero && !compares
        || mnemonic.starts_with("push") && text.contains("0x")
    {
        &[0, 1, 3, 4]
    } else if mnemonic.starts_with("vpcmpeq") && text.contains('k') {
        // Also the name of `vpcmp` with an immediate of 0.
        &[0, 1]
    } else {
        &[0]
    };
    Length::OneOf(extra.iter().map(|extra| shortest + extra).collect())
}

/// The forms that Intel recommends, and the same with more prefixes. LLVM does not show those, nor a zero offset.
fn padding_length(text: &str) -> Length {
    let text = text.to_ascii_lowercase();
    let word = u64::from(text.contains("nopw") || text.contains("word") && !text.contains("dword"));
    if text.contains("cs:") {
        Length::Padding((10..=LONGEST_INSTRUCTION).collect())
    } else if text.contains("cs ") {
        Length::Padding(smallvec![10 + text.matches("data16").count() as u64])
    } else if text.matches("ax").count() == 2 {
        Length::Padding(smallvec![5 + word, 8 + word])
    } else if text.contains("ax") {
        Length::Padding(smallvec![3 + word, 4 + word, 7 + word])
    } else {
        Length::OneOf(smallvec![1, 2])
    }
}
