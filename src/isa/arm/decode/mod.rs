//! A32 and Thumb machine code.

mod attributes;
mod sweep;

use std::cell::OnceCell;
use std::ops::Range;

use capstone::{Arch, Capstone, ExtraMode};

use super::{A32, Arm, THUMB};
use crate::isa::arm_common::disassembly::{Printed, Text};
use crate::isa::{
    Code, Extent, Field, Instruction, Isa, Linkage, MachineCode, Mode, Reader, Sweep, Undecoded, evaluate,
};

impl MachineCode for Arm {
    fn architectures(&self) -> &'static [object::Architecture] {
        &[object::Architecture::Arm]
    }

    fn refusal(&self, file: &object::File) -> Option<&'static str> {
        attributes::uses_helium(file)?.then_some(attributes::HELIUM)
    }

    fn instruction_bytes(&self) -> Option<i64> {
        None
    }

    fn addresses_offset_table(&self, _: object::RelocationFlags) -> bool {
        false
    }

    fn jumps_count_from_end(&self) -> bool {
        false
    }

    fn sweep(&self, code: Code, range: Range<u64>, mode: Mode, sweep: &mut Sweep) {
        sweep::sweep(code, range, mode, sweep);
    }

    fn disassemble(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> String {
        text(code, extent, linkage).shown
    }

    fn decode(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<Instruction>) {
        let mut reader = Reader::new(Isa::Arm);
        if extent.mode == THUMB {
            reader.directive(".thumb", "");
        }
        text(code, extent, linkage).read(reader)
    }

    fn undecoded(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> Option<Undecoded> {
        if is_helium(code, extent) {
            return Some(Undecoded::Helium);
        }
        self.decode(code, extent, linkage).1.is_none().then_some(Undecoded::Other)
    }

    fn mapped_mode(&self, letter: u8) -> Option<Mode> {
        match letter {
            b'a' => Some(A32),
            b't' => Some(THUMB),
            b'd' => Some(Mode::Data),
            _ => None,
        }
    }

    fn function_entry(&self, value: u64) -> (u64, Option<Mode>) {
        if value & 1 == 1 { (value - 1, Some(THUMB)) } else { (value, None) }
    }

    fn guess_mode(&self, code: Code) -> Mode {
        if sweep::looks_like_a32(code) { A32 } else { THUMB }
    }

    fn group_bytes(&self, mode: Mode) -> usize {
        if mode == THUMB { 2 } else { 4 }
    }

    fn marker_code(&self) -> Option<[[u8; 8]; 2]> {
        None
    }

    fn stub_slot(&self, code: Code) -> Option<u64> {
        sweep::stub_slot(code)
    }
}

thread_local! {
    /// For A32 and for Thumb, an engine for Armv7 and one with what Armv8 added and removed.
    static ENGINES: [[OnceCell<Option<Capstone>>; 2]; 2] = const { [const { [const { OnceCell::new() }; 2] }; 2] };
}

fn is_helium(code: Code, extent: Extent) -> bool {
    extent.mode == THUMB && sweep::is_helium(code.of(extent))
}

fn print(code: Code, extent: Extent) -> Option<Printed> {
    // Capstone takes most of Helium for coprocessor instructions.
    if is_helium(code, extent) {
        return None;
    }
    let is_thumb = extent.mode == THUMB;
    let state = if is_thumb { capstone::Mode::Thumb } else { capstone::Mode::Arm };
    ENGINES.with(|engines| {
        let mut versions = engines[usize::from(is_thumb)].iter().zip([None, Some(ExtraMode::V8)]);
        versions.find_map(|(engine, version)| {
            let engine = engine.get_or_init(|| Capstone::new_raw(Arch::ARM, state, version.into_iter(), None).ok());
            Printed::by(engine.as_ref()?, code, extent)
        })
    })
}

fn text(code: Code, extent: Extent, linkage: &dyn Linkage) -> Text {
    let Some(printed) = print(code, extent) else { return Text::unknown(code, extent) };
    let (others, last) = printed.split_last();
    // `movw` and `movt` each move half of an address, and hold the addend of their relocation.
    let half = match printed.mnemonic.get(..4) {
        Some("movw") => Some("lower16"),
        Some("movt") => Some("upper16"),
        _ => None,
    };
    let stored = match (half, last.strip_prefix('#')) {
        (Some(_), Some(number)) => evaluate(number, &|_| None).unwrap_or(0),
        _ => 0,
    };
    let reference = linkage.relocation(Field { address: extent.address, stored, origin: None });
    if let Some(jump) = printed.as_jump(code, extent, reference.as_ref(), linkage) {
        return jump;
    }
    let operands = match (reference, half) {
        (Some(reference), Some(half)) => format!("{others}#:{half}:{}{}", reference.symbol, reference.offset_text()),
        (Some(reference), None) => printed.relocated_operands(&reference),
        (None, _) => printed.operands.clone(),
    };
    printed.with_operands(&operands)
}
