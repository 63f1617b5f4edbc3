//! Tells from a file's text which assembler it was written for.
//!
//! The same line can mean different things to each. In `add rdi, STEP ; inc rcx`, GNU as sees a load from `STEP` and a
//! second instruction, where NASM sees a constant and a comment. So the choice is made once for a file, from lines that
//! only one assembler takes.

use super::notation::LEXICAL;
use crate::isa::Assembler;
use crate::isa::detect::telling_lines;
use crate::isa::expression::word_length;
use crate::isa::reader::assembler::{GNU_DIRECTIVES, is_among};

/// This many lines that show an assembler are enough to tell a file's.
const SAMPLE: usize = 16;

const MASM_DIRECTIVES: &[&str] =
    &[".code", ".model", ".386", ".486", ".586", ".686", ".686p", ".radix", "extrn", "includelib", "rept", "endm"];
/// MASM writes these after a name.
const MASM_DEFINITIONS: &[&str] = &["proc", "endp", "segment", "ends", "macro", "textequ"];

pub fn detect(text: &str) -> Assembler {
    let mut votes = [(Assembler::Gnu, 0), (Assembler::Masm, 0), (Assembler::Nasm, 0)];
    let mut shown = 0;
    let mut has_bare_size = false;
    for line in telling_lines(text) {
        let line = line.trim_ascii();
        if line.starts_with(".intel_syntax") {
            return Assembler::Gnu;
        }
        let Some(evident) = evident_assembler(line) else {
            has_bare_size = has_bare_size || has_size_without_ptr(line);
            continue;
        };
        for (assembler, count) in &mut votes {
            *count += usize::from(*assembler == evident);
        }
        shown += 1;
        if shown == SAMPLE {
            break;
        }
    }
    votes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if shown > 0 {
        votes[0].0
    } else if telling_lines(text).any(has_bare_hexadecimal) {
        Assembler::Debugger
    } else if has_bare_size {
        Assembler::Nasm
    } else {
        Assembler::Unknown
    }
}

/// What stands before any assembler's comment or string.
fn code(line: &str) -> &str {
    &line[..line.find([';', '#', '"', '\'', '/']).unwrap_or(line.len())]
}

fn evident_assembler(line: &str) -> Option<Assembler> {
    let code = code(line);
    let mut words = code.split_ascii_whitespace();
    let first = words.next()?;
    let second = words.next();
    let last = words.last();
    let has_one_argument = second.is_some() && last.is_none();
    let is_register = |after: &str| LEXICAL.looks_like_register(&after[..word_length(after)]);
    let is_att = code.split('%').skip(1).any(is_register);
    let is_nasm = match first.trim_start_matches('[').to_ascii_lowercase().as_str() {
        "bits" | "default" | "global" | "struc" => has_one_argument,
        "section" | "segment" => second.is_some_and(|name| name.starts_with('.')),
        "times" => last.is_some(),
        word => {
            word.strip_prefix('%').is_some_and(|name| name.len() > 1 && name.bytes().all(|b| b.is_ascii_lowercase()))
        }
    };
    let is_defined_as_masm = |word: Option<&str>| word.is_some_and(|word| is_among(word, MASM_DEFINITIONS));
    if first == "*" {
        None
    } else if is_nasm {
        Some(Assembler::Nasm)
    } else if is_among(first, GNU_DIRECTIVES) || is_att {
        Some(Assembler::Gnu)
    } else if is_among(first, MASM_DIRECTIVES) || first == "@@:" || is_defined_as_masm(second) || last == Some("PROC") {
        Some(Assembler::Masm)
    } else {
        None
    }
}

/// `qword [rdi]`
fn has_size_without_ptr(line: &str) -> bool {
    let Some((before, _)) = code(line).split_once('[') else { return false };
    let word = before.trim_ascii_end().rsplit([' ', '\t', ',']).next().unwrap_or("");
    is_among(word, &["byte", "word", "dword", "qword", "tword", "oword", "yword", "zword"])
}

/// Whether an operand has a number such as `2C`, which only a debugger writes.
fn has_bare_hexadecimal(line: &str) -> bool {
    let Some((mnemonic, operands)) = code(line).trim_ascii().split_once([' ', '\t']) else { return false };
    if mnemonic.ends_with(':') || !operands.contains([',', '[']) {
        return false;
    }
    operands.split(|c: char| " \t,[]+-*:".contains(c)).any(|word| {
        // Assemblers take `1b`, `1f`, `10d` and `0b11`.
        let is_assemblers = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
        let digits = word.strip_suffix(['b', 'd', 'f']).or(word.strip_prefix("0b")).unwrap_or(word);
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.bytes().all(|byte| byte.is_ascii_hexdigit())
            && !is_assemblers(digits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_assembler_is_told_from_a_line_or_two() {
        #[rustfmt::skip]
        let cases: [(Assembler, &[&str]); 5] = [
            (Assembler::Gnu, &["/*\nglobal state\n*/\n.intel_syntax noprefix", "fld %st(1); nop", ".text\nadd rax, qword [rdi]"]),
            (Assembler::Nasm, &["bits 64", "[section .text]", "%rep 2", "times 4 nop", "inc qword [rdi]", "global f ; .text"]),
            (Assembler::Masm, &[".code", "f PROC", "_TEXT SEGMENT ALIGN(16)", "int f(int) PROC ; COMDAT"]),
            (Assembler::Debugger, &["mov r8,[rcx+10]\nadd rdx,1C", "and eax,0FF"]),
            (Assembler::Unknown, &["", "add rax, 10h ; 2C", "lea rax, [rip+1f]", "mov rax, qword ptr [rdi]", "or al, 0b11"]),
        ];
        for (assembler, texts) in cases {
            for text in texts {
                assert_eq!(detect(text), assembler, "{text}");
            }
        }
    }
}
