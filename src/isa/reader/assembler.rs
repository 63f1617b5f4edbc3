//! Tells from a file's text which assembler it was written for.
//!
//! The same line can mean different things to each. In `add rdi, STEP ; inc rcx`, GNU as sees a load from `STEP` and a
//! second instruction, where NASM sees a constant and a comment. So the choice is made once for a file, from lines that
//! only one assembler takes.

use crate::isa::Isa;
use crate::isa::detect::telling_lines;
use crate::isa::expression::word_length;

/// This many lines that show an assembler are enough to tell a file's.
const SAMPLE: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Assembler {
    /// Nothing shows it, as in a listing or a few pasted lines.
    #[default]
    Unknown,
    /// GNU as, or LLVM's or Apple's assembler.
    Gnu,
    /// NASM or YASM.
    Nasm,
    /// MASM, whose syntax Microsoft's compiler writes.
    Masm,
    /// No assembler, but a debugger that writes every number in hexadecimal without saying so.
    Debugger,
}

#[rustfmt::skip]
const GNU_DIRECTIVES: &[&str] = &[
    ".globl", ".global", ".text", ".section", ".type", ".size", ".p2align", ".balign", ".align", ".macro", ".rept",
    ".irp", ".irpc", ".set", ".equ", ".include", ".file", ".loc", ".cfi_startproc", ".byte", ".long", ".quad",
    ".inst", ".att_syntax", ".syntax", ".arch", ".ifdef", ".ifndef", ".pushsection", ".string", ".ascii", ".asciz",
    ".short", ".word",
];
const MASM_DIRECTIVES: &[&str] =
    &[".code", ".model", ".386", ".486", ".586", ".686", ".686p", ".radix", "extrn", "includelib", "rept", "endm"];
/// MASM writes these after a name.
const MASM_DEFINITIONS: &[&str] = &["proc", "endp", "segment", "ends", "macro", "textequ"];

impl Assembler {
    /// For a text of x86 code.
    pub(super) fn detect(text: &str) -> Self {
        let mut votes = [(Self::Gnu, 0), (Self::Masm, 0), (Self::Nasm, 0)];
        let mut shown = 0;
        let mut has_bare_size = false;
        for line in telling_lines(text) {
            let line = line.trim_ascii();
            if line.starts_with(".intel_syntax") {
                return Self::Gnu;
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
            Self::Debugger
        } else if has_bare_size {
            Self::Nasm
        } else {
            Self::Unknown
        }
    }

    /// For a text of Arm code.
    pub(super) fn detect_for_arm(text: &str) -> Self {
        let is_gnu = |line: &str| is_among(line.split_ascii_whitespace().next().unwrap_or(""), GNU_DIRECTIVES);
        if telling_lines(text).any(is_gnu) { Self::Gnu } else { Self::Unknown }
    }
}

fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// What stands before any assembler's comment or string.
fn code(line: &str) -> &str {
    &line[..line.find([';', '#', '"', '\'', '/']).unwrap_or(line.len())]
}

fn evident_assembler(line: &str) -> Option<Assembler> {
    let code = code(line);
    let mut words = code.split_ascii_whitespace();
    let (first, second, last) = (words.next()?, words.next(), words.last());
    let has_one_argument = second.is_some() && last.is_none();
    let is_register = |after: &str| Isa::X86.lexical().looks_like_register(&after[..word_length(after)]);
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
                assert_eq!(Assembler::detect(text), assembler, "{text}");
            }
        }
    }
}
