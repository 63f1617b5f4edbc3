//! Moves `<hash+0x2>` and `# 4010 <total>` out of the text that the assembler's syntax has to cover.

use std::borrow::Cow;

use super::layout::Layout;
use super::listed::Listed;
use super::row::hex;
use super::row_of;
use crate::isa::{Assembler, Isa, Lexical};
use crate::kernel::item::{Item, Kind, first_word};

pub const NOT_DECODED: &str = "the disassembler did not decode these bytes; use a newer one, or open the binary itself";

/// Whether the text, up to its last operand or with it, is a jump or call of some ISA that may name an address.
pub fn is_jump(code: &str) -> bool {
    let (mut mnemonic, mut operands) = first_word(code.trim_start());
    if matches!(mnemonic, "bnd" | "notrack" | "cs" | "ds" | "addr32" | "data16") {
        (mnemonic, operands) = first_word(operands);
    }
    let stem = mnemonic.split('.').next().unwrap_or(mnemonic);
    ["j", "call", "loop", "xbegin"].iter().any(|start| mnemonic.starts_with(start))
        || matches!(stem, "cbz" | "cbnz" | "tbz" | "tbnz")
        || stem.starts_with('b') && stem.len() <= 5 && !operands.contains(',') && !matches!(stem, "bkpt" | "brk")
}

/// Where the remark after the operands starts. Debuggers and JIT compilers use `;` for every ISA, perf uses `//`, and
/// LuaJIT says where a jump goes with `->`.
pub fn comment_start(text: &str, lexical: &Lexical) -> Option<usize> {
    let openers = lexical.listing_comments.iter().chain(&["//", " ->", "\t->"]);
    let semicolon = text.find(';').filter(|&at| !lexical.prefixes.contains(&&text[..at]));
    openers.filter_map(|opener| text.find(opener)).chain(semicolon).min()
}

pub fn separate(items: &mut [Item], isa: Isa, layout: Layout) {
    let mut function = "";
    let mut marks_hex = false;
    // In an object, `otool -V` writes the name of the function at address 0 for every displacement of 0.
    let mut name_for_zero = None;
    for item in items.iter_mut() {
        if let Kind::Function(name) = item.kind {
            function = name;
        }
        let Some((written, listed)) = row_of(item) else { continue };
        let Cow::Borrowed(text) = *written else { continue };
        let code = separate_one(text, listed, isa, function);
        if listed.assembly.is_none() && is_jump(code) {
            listed.assembly = with_bare_target(code, layout);
        }
        if isa.is_undecoded_row(code) {
            listed.fault = Some(NOT_DECODED.into());
        }
        if listed.address == Some(0) && function.starts_with('_') {
            name_for_zero = Some(format!("{function}(%r"));
        }
        if let Some(name) = name_for_zero.as_ref().filter(|name| code.contains(*name) && !code.contains("(%rip)")) {
            listed.assembly = Some(code.replace(name, "(%r"));
        }
        marks_hex |= code.contains("0x");
        *written = code.into();
    }
    // The debuggers that leave out `0x` write the syntax of MASM.
    if isa.assemblers().contains(&Assembler::Masm) && !marks_hex {
        for (text, listed) in items.iter_mut().filter_map(row_of) {
            if let Some(number) = unmarked_offset(text) {
                listed.fault = Some(format!("the listing does not show whether `{number}` is decimal or hexadecimal"));
            }
        }
    }
}

/// Gives the text that is shown: the instruction, with the name of its target if it has one.
fn separate_one<'a>(text: &'a str, listed: &mut Listed<'a>, isa: Isa, function: &str) -> &'a str {
    let lexical = isa.lexical();
    let text = text.split(" (File Offset: ").next().unwrap_or(text);
    let comment = comment_start(text, lexical);
    let name = text.match_indices('<').map(|(at, _)| at).find(|&at| text[..at].ends_with([' ', '\t', ',']));
    if let Some(at) = name.filter(|&at| comment.is_none_or(|comment| at < comment))
        && let Some(end) = text.rfind('>').filter(|&end| at < end)
    {
        let (code, target) = (text[..at].trim_end(), &text[at + 1..end]);
        listed.target = Some(target);
        let with_address = if isa.names_memory_operands() && !is_jump(code) { None } else { with_hex_target(code) };
        listed.assembly = with_address.or_else(|| Some(with_named_operand(code, target, isa, function)));
        listed.is_relative = isa.names_memory_operands()
            && listed.assembly.as_ref().is_some_and(|text| text.contains(lexical.program_counter));
        return &text[..=end];
    }
    let (code, remark) = text.split_at(comment.unwrap_or(text.len()));
    if code.contains(lexical.program_counter) {
        listed.operand_address = hex(first_word(remark.trim_start_matches(['#', '@', ';', '/', ' ', '('])).0);
        // Where debuggers write a name instead, `add` or `a` is none of these addresses.
        if !remark.contains(|c: char| c.is_ascii_digit()) || remark.contains(" + ") {
            listed.operand_address = None;
        }
        listed.is_relative = isa.names_memory_operands() || listed.operand_address.is_some();
    }
    listed.target = remark.split_once("symbol stub for: ").map(|(_, name)| name);
    code.trim_end()
}

/// `jne 1132` as `jne 0x1132`.
fn with_hex_target(code: &str) -> Option<String> {
    let (before, target) = split_last_operand(code)?;
    Some(format!("{before}{:#x}", hex(target)?))
}

pub fn split_last_operand(code: &str) -> Option<(&str, &str)> {
    Some(code.split_at(code.rfind([' ', '\t', ','])? + 1))
}

/// A jump's target is hexadecimal even if no name follows it. Outside perf, a short word may be a symbol instead.
fn with_bare_target(code: &str, layout: Layout) -> Option<String> {
    // Visual Studio writes `jl dot+10h (07FF7A1B21010h)`.
    if let Some((before, address)) = code.strip_suffix("h)").and_then(|code| code.rsplit_once(" (")) {
        return Some(format!("{} {:#x}", first_word(before).0, hex(address)?));
    }
    let target = split_last_operand(code)?.1;
    let is_number = layout == Layout::Perf || target.len() >= 8 || target.starts_with(|c: char| c.is_ascii_digit());
    if is_number { with_hex_target(code) } else { None }
}

/// `--no-addresses` and `--symbolize-operands` leave only the name of an address. llvm-objdump puts it last even where
/// the operand is not, as in `movl , %edx <total>`.
fn with_named_operand(code: &str, name: &str, isa: Isa, function: &str) -> String {
    let (mnemonic, operands) = first_word(code);
    // Until it is linked, an operand points into its own function, or for `adrp` at the first one.
    let is_unlinked = name.rsplit_once("+0x").is_some_and(|(symbol, _)| symbol == function);
    if mnemonic == "adrp" && !name.contains("+0x") {
        return format!("{code} 0");
    }
    let mut operands: Vec<_> = operands.split(',').map(str::to_owned).collect();
    let gap = operands.iter_mut().find(|operand| matches!(operand.trim(), "" | "*") || operand.trim().ends_with("ptr"));
    let Some(gap) = gap else {
        return if is_jump(code) { format!("{code} {name}") } else { code.to_owned() };
    };
    let is_target = is_jump(code) && gap.is_empty();
    match isa.memory_at_symbol(if is_unlinked { "0" } else { name }, code) {
        Some(memory) if !is_target => {
            *gap += &memory;
            format!("{mnemonic} {}", operands.join(","))
        }
        _ => format!("{code} {name}"),
    }
}

/// The `10` of `[rcx+10]`. Some debuggers mean sixteen; LLVM, which means ten, writes `[rcx + 10]`.
fn unmarked_offset(code: &str) -> Option<&str> {
    let address = code.split_once('[')?.1.split_once(']')?.0;
    let number = address.rsplit_once(['+', '-'])?.1;
    (number.len() > 1 && number.starts_with(|c: char| c.is_ascii_digit()) && hex(number).is_some()).then_some(number)
}
