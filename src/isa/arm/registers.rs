//! Register names, and the locations that make `s`, `d` and `q` registers overlap.

use std::sync::LazyLock;

use crate::isa::{Location, Register, RegisterClass, RegisterFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bank {
    Core,
    Single,
    Double,
    Quad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reg {
    pub bank: Bank,
    pub number: u8,
}

pub const SP: Reg = Reg::core(13);
pub const LR: Reg = Reg::core(14);
pub const PC: Reg = Reg::core(15);

/// Instructions write these groups independently. The sticky saturation and exception bits link nothing.
pub const NZ: Register = flag("NZ", 16);
pub const C: Register = flag("C", 17);
pub const V: Register = flag("V", 18);
pub const GE: Register = flag("GE", 19);
/// The result of a floating-point comparison, which `vmrs` copies to the others.
pub const FPSCR: Register = flag("fpscr", 20);

pub const FIRST_VECTOR_LOCATION: u8 = 32;

const CORE_ALIASES: [(&str, u8); 8] =
    [("wr", 7), ("sb", 9), ("sl", 10), ("fp", 11), ("ip", 12), ("sp", 13), ("lr", 14), ("pc", 15)];

/// Each series as its letter, its bank, the number of its first register and its length. The last two are the
/// procedure call standard's arguments and variables.
const SERIES: [(char, Bank, u8, u8); 6] = [
    ('r', Bank::Core, 0, 16),
    ('s', Bank::Single, 0, 32),
    ('d', Bank::Double, 0, 32),
    ('q', Bank::Quad, 0, 16),
    ('a', Bank::Core, 0, 4),
    ('v', Bank::Core, 4, 8),
];

static NAMES: LazyLock<[Vec<String>; 4]> = LazyLock::new(|| {
    let series = |bank: usize| (0..SERIES[bank].3).map(|number| format!("{}{number}", SERIES[bank].0)).collect();
    let mut names: [Vec<String>; 4] = std::array::from_fn(series);
    names[0].splice(13.., ["sp", "lr", "pc"].map(String::from));
    names
});

const fn flag(name: &'static str, location: u8) -> Register {
    Register { name, file: RegisterFile::Flags, first: Location(location), span: 1 }
}

impl Bank {
    pub fn class(self) -> RegisterClass {
        match self {
            Self::Core => RegisterClass::R,
            Self::Single => RegisterClass::S,
            Self::Double => RegisterClass::D,
            Self::Quad => RegisterClass::Q,
        }
    }

    pub fn bytes(self) -> u8 {
        [4, 4, 8, 16][self as usize]
    }
}

impl Reg {
    pub const fn core(number: u8) -> Self {
        Self { bank: Bank::Core, number }
    }

    pub fn parse(word: &str) -> Option<Self> {
        if let Some(&(_, number)) = CORE_ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word)) {
            return Some(Self::core(number));
        }
        let (letter, digits) = word.split_at_checked(1)?;
        let &(series, bank, first, count) =
            SERIES.iter().find(|series| letter.starts_with([series.0, series.0.to_ascii_uppercase()]))?;
        let number = digits.parse::<u8>().ok()?.checked_sub(u8::from(matches!(series, 'a' | 'v')))?;
        (number < count && !digits.starts_with('+')).then(|| Self { bank, number: first + number })
    }

    /// The register `count` places further, if there is one.
    pub fn after(self, count: u8) -> Option<Self> {
        let number = self.number + count;
        (number < SERIES[self.bank as usize].3).then_some(Self { number, ..self })
    }

    pub fn register(self) -> Register {
        let name = NAMES[self.bank as usize][usize::from(self.number)].as_str();
        let span = self.bank.bytes() / 4;
        let (file, first) = match self.bank {
            Bank::Core => (RegisterFile::General, self.number),
            _ => (RegisterFile::Vector, FIRST_VECTOR_LOCATION + self.number * span),
        };
        Register { name, file, first: Location(first), span }
    }
}
