//! What each directive of GNU as and LLVM means for the code, once macros are expanded.

use smallvec::SmallVec;

use super::dialect::Dialect;
use super::position::string_literal;
use super::spans::is_symbol_char;
use crate::isa::Assembler;

/// Stands for a statement of NASM or MASM whose meaning is not known: `.unread "cause" statement`.
pub const UNREAD: &str = ".unread";
/// Stands for NASM's or MASM's inclusion of a file, which is not followed.
pub const UNREAD_FILE: &str = ".unread_file";

/// Integers, and how many bytes each takes. That of `.word` depends on the instruction set.
#[rustfmt::skip]
const INTEGERS: &[(&str, usize)] = &[
    (".byte", 1), (".dc.b", 1), (".short", 2), (".value", 2), (".hword", 2), (".2byte", 2), (".dc.w", 2), (".int", 4),
    (".long", 4), (".4byte", 4), (".dc.l", 4), (".quad", 8), (".xword", 8), (".dword", 8), (".8byte", 8),
];

/// The other values of a fixed size.
#[rustfmt::skip]
const WIDE_OR_FLOATING: &[(&str, usize)] = &[
    (".octa", 16), (".hfloat", 2), (".float16", 2), (".bfloat16", 2), (".float", 4), (".single", 4), (".double", 8),
    (".tfloat", 10), (".dc.s", 4), (".dc.d", 8),
];

/// The other directives that put bytes in their section.
#[rustfmt::skip]
const DATA: &[&str] = &[
    ".word", ".octa", ".inst", ".inst.n", ".inst.w", ".insn", ".ascii", ".asciz", ".string", ".string8", ".string16",
    ".string32", ".string64", ".base64", ".float", ".single", ".double", ".hfloat", ".float16", ".bfloat16", ".tfloat",
    ".fill", ".zero", ".skip", ".space", ".nop", ".nops", ".incbin", ".org", ".uleb128", ".sleb128", ".rva", ".slong",
    ".secrel32", ".secidx", ".dc", ".ds", ".dcb",
];
const DATA_FAMILIES: &[&str] = &[".dc.", ".ds.", ".dcb."];

/// These add no instruction and leave none out. Those that choose a section or a syntax are followed elsewhere.
#[rustfmt::skip]
const INERT: &[&str] = &[
    // Alignment.
    ".align", ".alignb", ".balign", ".balignw", ".balignl", ".p2align", ".p2alignw", ".p2alignl", ".even", ".prefalign",
    ".ltorg", ".pool", ".noopt", ".optim",
    // Symbols.
    ".set", ".equ", ".equiv", ".eqv", ".thumb_set", ".local", ".hidden", ".protected", ".internal", ".extern", ".comm",
    ".common", ".lcomm", ".largecomm", ".tls_common", ".symver", ".weakref", ".xdef", ".xref", ".linkonce", ".reloc",
    ".variant_pcs", ".memtag", ".addrsig", ".addrsig_sym", ".cg_profile", ".vtable_entry", ".vtable_inherit", ".unreq",
    ".tlsdesccall", ".tlsdescadd", ".tlsdescldr", ".tlsdescseq", ".lto_discard", ".lto_set_conditional",
    // Sections.
    ".text", ".data", ".bss", ".rodata", ".section", ".sect", ".segment", ".subsection", ".pushsection", ".popsection",
    ".previous", ".attach_to_group", ".struct", ".offset", ".lbss", ".tdata", ".tbss",
    // Targets and syntaxes.
    ".arch", ".arch_extension", ".cpu", ".fpu", ".object_arch", ".eabi_attribute", ".gnu_attribute", ".syntax", ".arm",
    ".thumb", ".thumb_func", ".force_thumb", ".code", ".code16", ".code16gcc", ".code32", ".code64", ".intel_syntax",
    ".att_syntax", ".intel_mnemonic", ".att_mnemonic", ".allow_index_reg", ".disallow_index_reg", ".sse_check",
    ".operand_check", ".bits", ".default", ".altmacro", ".noaltmacro", ".macros_on", ".purgem",
    // Debugging, unwinding and listings.
    ".ident", ".version", ".func", ".endfunc", ".line", ".ln", ".linefile", ".appfile", ".appline", ".stabs", ".stabn",
    ".stabd", ".desc", ".loc_mark_labels", ".loc_label", ".pseudoprobe", ".fnstart", ".fnend", ".cantunwind", ".save",
    ".vsave", ".pad", ".setfp", ".movsp", ".personality", ".personalityindex", ".handlerdata", ".unwind_raw", ".list",
    ".nolist", ".title", ".sbttl", ".psize", ".eject", ".print",
    // COFF.
    ".def", ".endef", ".scl", ".dim", ".tag", ".val", ".safeseh", ".symidx", ".weak_anti_dep",
    // Mach-O.
    ".subsections_via_symbols", ".build_version", ".private_extern", ".no_dead_strip", ".alt_entry", ".cold", ".loh",
    ".indirect_symbol", ".reference", ".lazy_reference", ".linker_option", ".data_region", ".end_data_region",
    ".zerofill", ".const", ".const_data", ".static_data", ".static_const", ".cstring", ".literal4", ".literal8",
    ".literal16", ".mod_init_func", ".non_lazy_symbol_pointer", ".lazy_symbol_pointer", ".ptrauth_abi_version",
];
const INERT_FAMILIES: &[&str] = &[".cfi_", ".seh_", ".cv_", ".weak_", ".bundle_", ".aeabi_"];

/// How many bytes each number after `directive` takes.
pub fn integer_bytes(directive: &str, word_bytes: usize) -> Option<usize> {
    let listed = INTEGERS.iter().find(|(name, _)| *name == directive).map(|&(_, bytes)| bytes);
    listed.or((directive == ".word").then_some(word_bytes))
}

pub fn is_data(directive: &str) -> bool {
    INTEGERS.iter().any(|(name, _)| *name == directive)
        || DATA.contains(&directive)
        || DATA_FAMILIES.iter().any(|start| directive.starts_with(start))
}

pub fn is_inert(directive: &str) -> bool {
    INERT_FAMILIES.iter().any(|start| directive.starts_with(start))
        || INERT.contains(&directive)
        || directive.ends_with("_version_min")
}

/// Whether the directive only describes a symbol or the source that the code came from.
pub fn is_declaration(directive: &str) -> bool {
    matches!(directive, ".file" | ".loc" | ".size" | ".type" | ".globl" | ".global" | ".weak")
}

/// The symbol that `text` starts with, and the rest without leading space.
pub fn split_name(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_at(text.find(|c| !is_symbol_char(c)).unwrap_or(text.len()));
    (name, rest.trim_start())
}

/// Splits a list at the commas outside quotes and parentheses. `None` if one of those is left open.
pub fn split_values(list: &str, assembler: Assembler) -> Option<SmallVec<[&str; 8]>> {
    let has_plain_strings = matches!(assembler, Assembler::Nasm | Assembler::Masm);
    let mut values = SmallVec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut open_quote = None;
    let mut bytes = list.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' if !has_plain_strings => {
                bytes.next();
            }
            _ if open_quote == Some(byte) => open_quote = None,
            _ if open_quote.is_some() => {}
            b'"' | b'\'' | b'`' => open_quote = Some(byte),
            b'(' => depth += 1,
            b')' => depth -= 1,
            b',' if depth == 0 => {
                values.push(list[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    let last = list[start..].trim();
    if !last.is_empty() {
        values.push(last);
    }
    (open_quote.is_none() && depth == 0).then_some(values)
}

/// How many bytes a directive makes of a list of numbers or strings, if that is known.
pub fn size_of_values(directive: &str, values: &[&str], dialect: Dialect) -> Option<usize> {
    let mut size = 0;
    if matches!(directive, ".ascii" | ".asciz" | ".string") {
        for value in values {
            let (text, rest) = string_literal(value)?;
            // `string_literal` does not know hexadecimal escapes, and replaces bytes that are not UTF-8.
            if !rest.is_empty() || value.contains("\\x") || text.contains(char::REPLACEMENT_CHARACTER) {
                return None;
            }
            size += text.len() + usize::from(directive != ".ascii");
        }
        return Some(size);
    }
    let other = WIDE_OR_FLOATING.iter().find(|(name, _)| *name == directive).map(|&(_, bytes)| bytes);
    let each = other.or_else(|| integer_bytes(directive, dialect.lexical.word_bytes))?;
    for value in values {
        size += match value.as_bytes() {
            // NASM and MASM take a string among the numbers, and pad it to a whole number of them.
            [open @ (b'"' | b'\''), inside @ .., close] if open == close && dialect.assembler != Assembler::Gnu => {
                if inside.contains(open) {
                    return None;
                }
                inside.len().next_multiple_of(each)
            }
            [b'`', ..] => return None,
            _ => each,
        };
    }
    Some(size)
}
