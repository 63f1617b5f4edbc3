//! x86-64 machine code, through iced-x86.

mod unknown;

use std::cell::RefCell;
use std::ops::Range;

use iced_x86::{
    Decoder, DecoderOptions, Formatter, FormatterOptions, GasFormatter, IntelFormatter, MemorySizeOptions, Mnemonic,
    OpKind, SymbolResolver, SymbolResult,
};

use super::{MODE, Symbols, X86, describe, flow};
use crate::isa::assembly::sum_text;
use crate::isa::decode::data_text;
use crate::isa::{
    Arg, Asm, Code, Extent, Field, Flow, Instruction, Linkage, MachineCode, Mode, Outline, Reference, Sweep, Syntax,
    Target, Undecoded,
};
use crate::units::Name;

impl MachineCode for X86 {
    fn architectures(&self) -> &'static [object::Architecture] {
        &[object::Architecture::X86_64, object::Architecture::X86_64_X32]
    }

    fn refusal(&self, _: &object::File) -> Option<&'static str> {
        None
    }

    fn instruction_bytes(&self) -> Option<i64> {
        None
    }

    fn addresses_offset_table(&self, _: object::RelocationFlags) -> bool {
        false
    }

    fn jumps_count_from_end(&self) -> bool {
        true
    }

    fn sweep(&self, code: Code, range: Range<u64>, _: Mode, sweep: &mut Sweep) {
        let bytes = &code.at(range.start)[..(range.end - range.start) as usize];
        sweep_all(Code { bytes, address: range.start }, sweep);
    }

    fn disassemble(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> String {
        decode(code, extent, linkage).0
    }

    fn decode(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<Instruction>) {
        let (text, decoded) = decode(code, extent, linkage);
        (text, decoded.map(|(iced, symbols)| describe(&iced, symbols)))
    }

    fn undecoded(&self, code: Code, extent: Extent, _: &dyn Linkage) -> Option<Undecoded> {
        let bytes = code.of(extent);
        if !decoder(Code { bytes, address: extent.address }).decode().is_invalid() {
            return None;
        }
        Some(unknown::measure(bytes).map_or(Undecoded::Other, |(_, kind)| kind))
    }

    fn mapped_mode(&self, _: u8) -> Option<Mode> {
        None
    }

    fn function_entry(&self, value: u64) -> (u64, Option<Mode>) {
        (value, None)
    }

    fn guess_mode(&self, _: Code) -> Mode {
        MODE
    }

    fn group_bytes(&self, _: Mode) -> usize {
        1
    }

    fn marker_code(&self) -> Option<[[u8; 8]; 2]> {
        // `mov $111, %ebx` or `mov $222, %ebx`, and a no-op with two prefixes.
        Some([111, 222].map(|value| [0xbb, value, 0, 0, 0, 100, 103, 144]))
    }

    fn stub_slot(&self, code: Code) -> Option<u64> {
        let jump = decoder(code).into_iter().take(2).find(|iced| iced.mnemonic() != Mnemonic::Endbr64)?;
        (jump.mnemonic() == Mnemonic::Jmp && jump.is_ip_rel_memory_operand()).then(|| jump.ip_rel_memory_address())
    }
}

thread_local! {
    static FORMATTER: RefCell<GasFormatter> = RefCell::new(formatter(None));
}

fn formatter(resolver: Option<Box<dyn SymbolResolver>>) -> GasFormatter {
    let mut formatter = GasFormatter::with_options(resolver, None);
    set_style(formatter.options_mut());
    formatter
}

fn set_style(options: &mut FormatterOptions) {
    options.set_uppercase_hex(false);
    options.set_space_after_operand_separator(true);
    options.set_rip_relative_addresses(true);
    options.set_branch_leading_zeros(false);
    options.set_show_branch_size(false);
    options.set_signed_immediate_operands(true);
}

/// Prints the machine code of `instruction` in the `wanted` syntax, with the names that `text` has in the other.
pub fn respelt(wanted: Syntax, text: &str, instruction: &Instruction) -> Option<String> {
    if instruction.guessed {
        return None;
    }
    // A direct jump reads the same in both, and only the text has its label.
    if matches!(&instruction.flow, Flow::Jump(to) | Flow::Branch(to) | Flow::Call(to) if *to != Target::Indirect) {
        return Some(text.into());
    }
    let mut decoder = decoder(Code { bytes: &instruction.code, address: 0 });
    let iced = decoder.decode();
    if iced.is_invalid() || decoder.can_decode() {
        return None;
    }
    let written = Asm::parse(if wanted == Syntax::Intel { Syntax::Att } else { Syntax::Intel }, text);
    let mut names = OperandNames { displacement: None, immediate: None };
    for operand in written.iter().flat_map(|asm| &asm.operands) {
        match operand {
            Arg::Memory(memory) if memory.symbol.is_some() => {
                names.displacement = Some(sum_text(memory.symbol.as_deref(), memory.offset));
            }
            Arg::Symbol(symbol, number) => names.immediate = Some(sum_text(Some(symbol), *number)),
            _ => {}
        }
    }
    let mut respelt = String::new();
    if wanted == Syntax::Intel {
        let mut formatter = IntelFormatter::with_options(Some(Box::new(names)), None);
        let options = formatter.options_mut();
        set_style(options);
        options.set_hex_prefix("0x");
        options.set_hex_suffix("");
        options.set_memory_size_options(MemorySizeOptions::Default);
        formatter.format(&iced, &mut respelt);
    } else {
        formatter(Some(Box::new(names))).format(&iced, &mut respelt);
    }
    Some(respelt)
}

fn decoder(code: Code<'_>) -> Decoder<'_> {
    Decoder::with_ip(64, code.bytes, code.address, DecoderOptions::NONE)
}

fn sweep_all(code: Code, sweep: &mut Sweep) {
    let mut decoder = decoder(code);
    let mut iced = iced_x86::Instruction::default();
    while decoder.can_decode() {
        decoder.decode_out(&mut iced);
        if iced.is_invalid()
            && let Some((length, _)) = unknown::measure(code.at(iced.ip()))
        {
            let extent = Extent { address: iced.ip(), length: length as u8, mode: MODE, context: 0 };
            sweep.outlines.push(Outline { extent, flow: Flow::Next, padding: false, slot: None });
            decoder = self::decoder(Code { bytes: code.at(extent.end()), address: extent.end() });
            continue;
        }
        let flow = flow(&iced, None);
        let is_indirect = matches!(flow, Flow::Jump(Target::Indirect) | Flow::Call(Target::Indirect));
        sweep.outlines.push(Outline {
            extent: Extent { address: iced.ip(), length: iced.len() as u8, mode: MODE, context: 0 },
            flow,
            padding: matches!(iced.mnemonic(), Mnemonic::Nop | Mnemonic::Int3),
            slot: (is_indirect && iced.is_ip_rel_memory_operand()).then(|| iced.ip_rel_memory_address()),
        });
    }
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
fn decode(code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<(iced_x86::Instruction, Symbols)>) {
    let mut decoder = decoder(Code { bytes: code.of(extent), address: extent.address });
    let mut iced = decoder.decode();
    if iced.is_invalid() {
        return (data_text(code.of(extent)), None);
    }
    let offsets = decoder.get_constant_offsets(&iced);
    let relocation = |offset: usize, size: usize, relative: bool| {
        // A field of fewer than four bytes takes no relocation.
        let bytes = code.of(extent).get(offset..offset + size)?;
        let stored = i32::from_le_bytes(*bytes.first_chunk()?).into();
        let origin = relative.then_some(extent.end());
        linkage.relocation(Field { address: extent.address + offset as u64, stored, origin })
    };
    let is_branch = iced.op0_kind() == OpKind::NearBranch64;
    let is_relative = iced.is_ip_rel_memory_operand();
    let displacement = relocation(offsets.displacement_offset(), offsets.displacement_size(), is_relative);
    let immediate = relocation(offsets.immediate_offset(), offsets.immediate_size(), is_branch);

    let mut text = String::new();
    let shown = |reference: &Reference| {
        if is_branch { linkage.display(reference) } else { format!("{}{}", symbol(reference), reference.offset_text()) }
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
