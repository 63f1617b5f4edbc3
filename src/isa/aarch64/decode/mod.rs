//! A64 machine code.

mod sweep;

use std::ops::Range;

use capstone::{Arch, Capstone, NO_EXTRA_MODE};

use super::{A64, AArch64};
use crate::isa::arm_common::disassembly::{Printed, Text};
use crate::isa::{Code, Extent, Field, Instruction, Isa, Linkage, MachineCode, Mode, Reader, Sweep, Undecoded};

impl MachineCode for AArch64 {
    fn architectures(&self) -> &'static [object::Architecture] {
        &[object::Architecture::Aarch64, object::Architecture::Aarch64_Ilp32]
    }

    fn refusal(&self, _: &object::File) -> Option<&'static str> {
        None
    }

    fn instruction_bytes(&self) -> Option<i64> {
        Some(4)
    }

    fn addresses_offset_table(&self, relocation: object::RelocationFlags) -> bool {
        use object::{RelocationFlags, elf, macho};
        match relocation {
            RelocationFlags::Elf { r_type } => matches!(
                r_type,
                elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_LD64_GOT_LO12_NC | elf::R_AARCH64_LD64_GOTPAGE_LO15
            ),
            RelocationFlags::MachO { r_type, .. } => {
                matches!(r_type, macho::ARM64_RELOC_GOT_LOAD_PAGE21 | macho::ARM64_RELOC_GOT_LOAD_PAGEOFF12)
            }
            _ => false,
        }
    }

    fn jumps_count_from_end(&self) -> bool {
        false
    }

    fn sweep(&self, code: Code, range: Range<u64>, _: Mode, sweep: &mut Sweep) {
        sweep::sweep(code, range, sweep);
    }

    fn disassemble(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> String {
        text(code, extent, linkage).shown
    }

    fn decode(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<Instruction>) {
        text(code, extent, linkage).read(Reader::new(Isa::AArch64))
    }

    fn undecoded(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> Option<Undecoded> {
        self.decode(code, extent, linkage).1.is_none().then_some(Undecoded::Other)
    }

    fn mapped_mode(&self, letter: u8) -> Option<Mode> {
        match letter {
            b'x' => Some(A64),
            b'd' => Some(Mode::Data),
            _ => None,
        }
    }

    fn function_entry(&self, value: u64) -> (u64, Option<Mode>) {
        (value, None)
    }

    fn guess_mode(&self, _: Code) -> Mode {
        A64
    }

    fn group_bytes(&self, _: Mode) -> usize {
        4
    }

    fn marker_code(&self) -> Option<[[u8; 8]; 2]> {
        // `mov x1, #111` or `mov x1, #222`, and the bytes of a no-op.
        Some([[0xe1, 0x0d], [0xc1, 0x1b]].map(|[a, b]| [a, b, 0x80, 0xd2, 213, 3, 32, 31]))
    }

    fn stub_slot(&self, code: Code) -> Option<u64> {
        sweep::stub_slot(code)
    }
}

thread_local! {
    static ENGINE: Option<Capstone> = Capstone::new_raw(Arch::ARM64, capstone::Mode::Arm, NO_EXTRA_MODE, None).ok();
}

fn text(code: Code, extent: Extent, linkage: &dyn Linkage) -> Text {
    let Some(printed) = ENGINE.with(|engine| Printed::by(engine.as_ref()?, code, extent)) else {
        return Text::unknown(code, extent);
    };
    let reference = linkage.relocation(Field { address: extent.address, stored: 0, origin: None });
    if let Some(jump) = printed.as_jump(code, extent, reference.as_ref(), linkage) {
        return jump;
    }
    match reference {
        Some(reference) => printed.with_operands(&printed.relocated_operands(&reference)),
        // Assemblers write an address without `#`.
        None if printed.takes_address() => printed.with_operands(&printed.operands.replace('#', "")),
        None => printed.with_operands(&printed.operands),
    }
}
