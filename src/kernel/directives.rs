//! What each directive of GNU as and LLVM means for the code, once macros are expanded.

/// Integers, and how many bytes each takes. That of `.word` depends on the instruction set.
#[rustfmt::skip]
const INTEGERS: &[(&str, usize)] = &[
    (".byte", 1), (".dc.b", 1), (".short", 2), (".value", 2), (".hword", 2), (".2byte", 2), (".dc.w", 2), (".int", 4),
    (".long", 4), (".4byte", 4), (".dc.l", 4), (".quad", 8), (".xword", 8), (".dword", 8), (".8byte", 8),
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
