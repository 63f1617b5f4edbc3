//! A64, A32 and Thumb machine code: Capstone gives the text, and our readers what it means.

use std::cell::OnceCell;

use capstone::{Arch, Capstone, NO_EXTRA_MODE};

use super::{Code, Extent, Field, Linkage, Mode, Reference, Sweep};
use crate::isa::{Flow, Instruction, Isa, Reader, Target};

thread_local! {
    /// For A64, A32 and Thumb, then for the last two again with what Armv8 added and removed.
    static ENGINES: [OnceCell<Option<Capstone>>; 5] = const { [const { OnceCell::new() }; 5] };
}

fn engine(mode: Mode, armv8: bool) -> Option<Capstone> {
    let arch = if mode == Mode::A64 { Arch::ARM64 } else { Arch::ARM };
    let state = if mode == Mode::Thumb { capstone::Mode::Thumb } else { capstone::Mode::Arm };
    Capstone::new_raw(arch, state, NO_EXTRA_MODE.chain(armv8.then_some(capstone::ExtraMode::V8)), None).ok()
}

/// The mnemonic and the operands.
fn capstone_text(code: Code, extent: Extent) -> Option<(String, String)> {
    // Capstone takes most of Helium for coprocessor instructions.
    if extent.mode == Mode::Thumb && super::arm_flow::is_helium(code.of(extent)) {
        return None;
    }
    let start = extent.address - u64::from(extent.context);
    let bytes = code.at(start).get(..usize::from(extent.context + extent.length))?;
    let engines: &[usize] = match extent.mode {
        Mode::A64 => &[0],
        Mode::A32 => &[1, 3],
        _ => &[2, 4],
    };
    ENGINES.with(|all| {
        engines.iter().find_map(|&index| {
            let engine = all[index].get_or_init(|| engine(extent.mode, index > 2)).as_ref()?;
            let decoded = engine.disasm_all(bytes, start).ok()?;
            let last = decoded.iter().find(|instruction| instruction.address() == extent.address)?;
            Some((last.mnemonic()?.to_owned(), last.op_str()?.to_owned()))
        })
    })
}

pub struct Text {
    pub shown: String,
    /// For the reader, which takes neither demangled names nor remarks; `None` if Capstone does not know the bytes.
    assembly: Option<String>,
    /// Where a direct jump or call goes.
    target: Option<Target>,
}

pub fn disassemble(code: Code, extent: Extent, linkage: &dyn Linkage) -> Text {
    let Some((mnemonic, operands)) = capstone_text(code, extent) else {
        let groups = code.of(extent).chunks(extent.mode.group_bytes()).flat_map(|group| group.iter().rev());
        let shown = groups.fold(String::from(".inst 0x"), |text, byte| format!("{text}{byte:02x}"));
        return Text { shown, assembly: None, target: None };
    };
    let (others, last) = operands.split_at(operands.rfind(", ").map_or(0, |at| at + 2));
    let stored = last.strip_prefix('#').and_then(|number| crate::isa::evaluate(number, &|_| None)).unwrap_or(0);
    let moves_half = extent.mode != Mode::A64 && (mnemonic.starts_with("movw") || mnemonic.starts_with("movt"));
    let field = Field { address: extent.address, stored: if moves_half { stored } else { 0 }, origin: None };
    let reference = linkage.relocation(field);

    let alone = Sweep::new(Code { bytes: code.of(extent), address: extent.address }, &[(0, extent.mode)]);
    if let Some(Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target)) =
        alone.outlines.first().map(|it| &it.flow)
        && let &Target::Address(address) = target
    {
        let (name, target) = match reference {
            Some(reference) => (linkage.display(&reference), Target::Label(reference.symbol)),
            None => {
                let remark = linkage.name(address).map(|name| format!(" <{name}>")).unwrap_or_default();
                (format!("{address:#x}{remark}"), target.clone())
            }
        };
        let (shown, assembly) = (format!("{mnemonic} {others}{name}"), format!("{mnemonic} {others}target"));
        return Text { shown, assembly: Some(assembly), target: Some(target) };
    }
    let operands = match &reference {
        Some(reference) => relocated(&mnemonic, &operands, others, reference, moves_half),
        // As assemblers write an address.
        None if extent.mode == Mode::A64 && takes_address(&mnemonic, &operands) => operands.replace('#', ""),
        None => operands,
    };
    let shown = format!("{mnemonic} {operands}").trim_end().to_owned();
    Text { assembly: Some(shown.clone()), shown, target: None }
}

fn takes_address(mnemonic: &str, operands: &str) -> bool {
    matches!(mnemonic, "adr" | "adrp") || matches!(mnemonic, "ldr" | "ldrsw" | "prfm") && !operands.contains('[')
}

/// The operands as a compiler writes them. `others` is all but the last.
fn relocated(mnemonic: &str, operands: &str, others: &str, reference: &Reference, moves_half: bool) -> String {
    let symbol = format!("{}{}", reference.symbol, reference.offset_text());
    let (page, low) = if reference.through_table { (":got:", ":got_lo12:") } else { ("", ":lo12:") };
    if moves_half {
        format!("{others}#:{}16:{symbol}", if mnemonic.starts_with("movw") { "lower" } else { "upper" })
    } else if takes_address(mnemonic, operands) {
        format!("{others}{page}{symbol}")
    } else if let Some(base) = operands.strip_suffix(']').filter(|base| !base.contains('#')) {
        format!("{base}, {low}{symbol}]")
    } else if mnemonic == "add" && operands.ends_with("#0") {
        format!("{others}{low}{symbol}")
    } else {
        operands.to_owned()
    }
}

pub fn decode(code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<Instruction>) {
    let Text { shown, assembly, target } = disassemble(code, extent, linkage);
    let mut instruction =
        assembly.and_then(|assembly| reader_for(extent.mode).instruction(&assembly, &|_| None).ok()?);
    if let Some(Instruction { flow: Flow::Jump(to) | Flow::Branch(to) | Flow::Call(to), .. }) = &mut instruction
        && let Some(target) = target
    {
        *to = target;
    }
    (shown, instruction)
}

fn reader_for(mode: Mode) -> Reader {
    let mut reader = Reader::new(if mode == Mode::A64 { Isa::AArch64 } else { Isa::Arm });
    if mode == Mode::Thumb {
        reader.directive(".thumb", "");
    }
    reader
}
