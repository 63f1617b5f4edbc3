//! Where each x86 register lives, and what it is called.

use std::sync::LazyLock;

use iced_x86::{Register as Iced, RflagsBits};

use crate::isa::{Location, Register, RegisterClass, RegisterFile};

pub const GENERAL_REGISTERS: u8 = 16;

// The first location of each kind of register. The general registers start at 0.
pub const VECTORS: u8 = GENERAL_REGISTERS;
pub const MASKS: u8 = 48;
const MMX: u8 = 56;
const TILES: u8 = 64;
const FLAGS: u8 = 72;
const X87: u8 = 76;
const SEGMENTS: u8 = 77;
/// Control, debug and bound registers, which no hot loop tells apart.
const SYSTEM: u8 = 83;

const fn single(name: &'static str, file: RegisterFile, location: u8) -> Register {
    Register { name, file, first: Location(location), span: 1 }
}

/// The flags that cores rename together, so that `inc` leaves a carry chain alone and `adcx` and `adox` run apart.
pub const FLAG_GROUPS: [(u32, Register); 4] = [
    (RflagsBits::CF, single("CF", RegisterFile::Flags, FLAGS)),
    (RflagsBits::OF, single("OF", RegisterFile::Flags, FLAGS + 1)),
    (RflagsBits::SF | RflagsBits::ZF | RflagsBits::PF | RflagsBits::AF, single("ZF", RegisterFile::Flags, FLAGS + 2)),
    (RflagsBits::DF, single("DF", RegisterFile::Flags, FLAGS + 3)),
];

/// The whole x87 stack. Which register `st(i)` means depends on the pushes and pops before it, which one instruction
/// cannot know. Its `stack_effect` has what is needed to tell.
pub const X87_STACK: Register = single("st", RegisterFile::Other, X87);
/// The condition codes of x87's status word.
pub const X87_STATUS: Register = single("FSW", RegisterFile::Flags, SYSTEM + 1);

/// The lower-case name that assemblers use, without `%`.
pub fn name(register: Iced) -> &'static str {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let name = |register: Iced| match register.number() {
            number if (Iced::R8L..=Iced::R15L).contains(&register) => format!("r{}b", number - 4),
            _ => format!("{register:?}").to_ascii_lowercase(),
        };
        Iced::values().map(name).collect()
    });
    &NAMES[register as usize]
}

/// Our register for iced-x86's; `None` for no register and for the instruction pointer.
pub fn register(register: Iced) -> Option<Register> {
    let (file, first) = match class(register)? {
        _ if register.is_ip() => return None,
        RegisterClass::Gpr => (RegisterFile::General, 0),
        RegisterClass::Xmm | RegisterClass::Ymm | RegisterClass::Zmm => (RegisterFile::Vector, VECTORS),
        RegisterClass::K => (RegisterFile::Mask, MASKS),
        RegisterClass::Mm => (RegisterFile::Vector, MMX),
        RegisterClass::Tmm => (RegisterFile::Other, TILES),
        RegisterClass::Seg => (RegisterFile::Other, SEGMENTS),
        RegisterClass::St => return Some(X87_STACK),
        _ => return Some(single(name(register), RegisterFile::Other, SYSTEM)),
    };
    Some(single(name(register), file, first + register.full_register().number() as u8))
}

/// The register's type as models name it.
pub fn class(register: Iced) -> Option<RegisterClass> {
    Some(match register.base() {
        Iced::AL | Iced::AX | Iced::EAX | Iced::RAX | Iced::EIP | Iced::RIP => RegisterClass::Gpr,
        Iced::XMM0 => RegisterClass::Xmm,
        Iced::YMM0 => RegisterClass::Ymm,
        Iced::ZMM0 => RegisterClass::Zmm,
        Iced::K0 => RegisterClass::K,
        Iced::MM0 => RegisterClass::Mm,
        Iced::ST0 => RegisterClass::St,
        Iced::TMM0 => RegisterClass::Tmm,
        Iced::ES => RegisterClass::Seg,
        Iced::CR0 | Iced::TR0 => RegisterClass::Cr,
        Iced::DR0 => RegisterClass::Dr,
        Iced::BND0 => RegisterClass::Bnd,
        _ => return None,
    })
}
