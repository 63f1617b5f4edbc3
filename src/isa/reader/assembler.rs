//! The assemblers whose dialects we read. The same line can mean different things to each.

use crate::isa::detect::telling_lines;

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
pub const GNU_DIRECTIVES: &[&str] = &[
    ".globl", ".global", ".text", ".section", ".type", ".size", ".p2align", ".balign", ".align", ".macro", ".rept",
    ".irp", ".irpc", ".set", ".equ", ".include", ".file", ".loc", ".cfi_startproc", ".byte", ".long", ".quad",
    ".inst", ".att_syntax", ".syntax", ".arch", ".ifdef", ".ifndef", ".pushsection", ".string", ".ascii", ".asciz",
    ".short", ".word",
];
impl Assembler {
    /// GNU as if `text` has one of its directives. This is all there is to tell for an ISA with one assembler.
    pub(in crate::isa) fn gnu_if_shown(text: &str) -> Self {
        let is_gnu = |line: &str| is_among(line.split_ascii_whitespace().next().unwrap_or(""), GNU_DIRECTIVES);
        if telling_lines(text).any(is_gnu) { Self::Gnu } else { Self::Unknown }
    }
}

pub fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}
