//! x86-64 machine code, through iced-x86.

use std::cell::RefCell;

use iced_x86::{Decoder, DecoderOptions, Formatter, GasFormatter, Mnemonic, OpKind, SymbolResolver, SymbolResult};

use super::{Code, Extent, Field, Linkage, Mode, Outline, Reference, Sweep, Undecoded, x86_unknown};
use crate::isa::x86::{Symbols, flow};
use crate::isa::{Flow, Target};
use crate::units::Name;

thread_local! {
    static FORMATTER: RefCell<GasFormatter> = RefCell::new(formatter(None));
}

fn formatter(resolver: Option<Box<dyn SymbolResolver>>) -> GasFormatter {
    let mut formatter = GasFormatter::with_options(resolver, None);
    let options = formatter.options_mut();
    options.set_uppercase_hex(false);
    options.set_space_after_operand_separator(true);
    options.set_rip_relative_addresses(true);
    options.set_branch_leading_zeros(false);
    options.set_show_branch_size(false);
    options.set_signed_immediate_operands(true);
    formatter
}

fn decoder(code: Code<'_>) -> Decoder<'_> {
    Decoder::with_ip(64, code.bytes, code.address, DecoderOptions::NONE)
}

pub fn sweep(code: Code, sweep: &mut Sweep) {
    let (mut decoder, mut iced) = (decoder(code), iced_x86::Instruction::default());
    while decoder.can_decode() {
        decoder.decode_out(&mut iced);
        if iced.is_invalid()
            && let Some((length, _)) = x86_unknown::measure(code.at(iced.ip()))
        {
            let extent = Extent { address: iced.ip(), length: length as u8, mode: Mode::X86, context: 0 };
            sweep.outlines.push(Outline { extent, flow: Flow::Next, padding: false, slot: None });
            decoder = self::decoder(Code { bytes: code.at(extent.end()), address: extent.end() });
            continue;
        }
        let flow = flow(&iced, None);
        let is_indirect = matches!(flow, Flow::Jump(Target::Indirect) | Flow::Call(Target::Indirect));
        sweep.outlines.push(Outline {
            extent: Extent { address: iced.ip(), length: iced.len() as u8, mode: Mode::X86, context: 0 },
            flow,
            padding: matches!(iced.mnemonic(), Mnemonic::Nop | Mnemonic::Int3),
            slot: (is_indirect && iced.is_ip_rel_memory_operand()).then(|| iced.ip_rel_memory_address()),
        });
    }
}

pub fn undecoded(code: Code, extent: Extent) -> Option<Undecoded> {
    let bytes = code.of(extent);
    if !decoder(Code { bytes, address: extent.address }).decode().is_invalid() {
        return None;
    }
    Some(x86_unknown::measure(bytes).map_or(Undecoded::Other, |(_, kind)| kind))
}

pub fn stub_slot(code: Code) -> Option<u64> {
    let jump = decoder(code).into_iter().take(2).find(|iced| iced.mnemonic() != Mnemonic::Endbr64)?;
    (jump.mnemonic() == Mnemonic::Jmp && jump.is_ip_rel_memory_operand()).then(|| jump.ip_rel_memory_address())
}

/// The text that stands for the displacement and the immediate of one instruction.
struct OperandNames {
    displacement: Option<String>,
    immediate: Option<String>,
}

impl SymbolResolver for OperandNames {
    fn symbol(
        &mut self,
        iced: &iced_x86::Instruction,
        _: u32,
        operand: Option<u32>,
        address: u64,
        _: u32,
    ) -> Option<SymbolResult<'_>> {
        let name = if iced.op_kind(operand?) == OpKind::Memory { &self.displacement } else { &self.immediate };
        Some(SymbolResult::with_str(address, name.as_ref()?))
    }
}

fn symbol(reference: &Reference) -> Name {
    reference.symbol.clone() + if reference.through_table { "@GOTPCREL" } else { "" }
}

/// The text, and what `describe` needs unless the bytes are no instruction.
pub fn decode(code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<(iced_x86::Instruction, Symbols)>) {
    let mut decoder = decoder(Code { bytes: code.of(extent), address: extent.address });
    let mut iced = decoder.decode();
    if iced.is_invalid() {
        return (super::data_text(code.of(extent)), None);
    }
    let offsets = decoder.get_constant_offsets(&iced);
    let relocation = |offset: usize, size: usize, relative: bool| {
        let bytes = code.of(extent).get(offset..offset + size).filter(|_| size >= 4)?;
        let stored = i32::from_le_bytes(*bytes.first_chunk()?).into();
        let origin = relative.then_some(extent.end());
        linkage.relocation(Field { address: extent.address + offset as u64, stored, origin })
    };
    let (is_branch, is_relative) = (iced.op0_kind() == OpKind::NearBranch64, iced.is_ip_rel_memory_operand());
    let displacement = relocation(offsets.displacement_offset(), offsets.displacement_size(), is_relative);
    let immediate = relocation(offsets.immediate_offset(), offsets.immediate_size(), is_branch);

    let mut text = String::new();
    let shown = |reference: &Reference| match is_branch {
        true => linkage.display(reference),
        false => format!("{}{}", symbol(reference), reference.offset_text()),
    };
    let names = OperandNames {
        displacement: displacement
            .as_ref()
            .map(shown)
            .or_else(|| is_relative.then(|| linkage.name(iced.ip_rel_memory_address())).flatten()),
        immediate: immediate.as_ref().map(shown),
    };
    if names.displacement.is_some() || names.immediate.is_some() {
        formatter(Some(Box::new(names))).format(&iced, &mut text);
    } else {
        FORMATTER.with_borrow_mut(|formatter| formatter.format(&iced, &mut text));
    }

    let mut symbols = Symbols::default();
    if let Some(reference) = displacement {
        symbols.displacement = Some(symbol(&reference));
        iced.set_memory_displacement64(reference.offset as u64);
    }
    match immediate {
        Some(reference) if is_branch => symbols.target = Some(Target::Label(reference.symbol)),
        Some(reference) => {
            symbols.immediate = Some(symbol(&reference));
            let _ = iced.try_set_immediate_i64(iced.op_count().saturating_sub(1), reference.offset);
        }
        None if is_branch => text.extend(linkage.name(iced.near_branch_target()).map(|name| format!(" <{name}>"))),
        None => {}
    }
    (text, Some((iced, symbols)))
}
