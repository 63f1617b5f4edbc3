//! Machine code to instructions, in two passes.
//!
//! A library has millions of instructions, and only those in its loops are analysed. So a cheap [`Sweep`] runs through a
//! whole function and notes only each instruction's [`Extent`] and control flow, which is enough to find the loops. Then
//! [`decode`] gives the text and meaning of the few extents that are asked for. Each ISA does both in its `decode` folder.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use super::{Flow, Instruction, Isa, Target};
use crate::units::Name;

/// How bytes are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Code in the ISA's usual encoding.
    Standard(Isa),
    /// Code in the ISA's second, denser encoding: 32-bit Arm's Thumb.
    Compressed(Isa),
    /// A literal pool or a jump table.
    Data,
}

/// Bytes with the address of the first.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub bytes: &'a [u8],
    pub address: u64,
}

impl<'a> Code<'a> {
    /// The bytes from `address` on; none if it lies outside.
    pub fn at(self, address: u64) -> &'a [u8] {
        self.bytes.get(address.wrapping_sub(self.address) as usize..).unwrap_or_default()
    }

    pub fn of(self, place: Extent) -> &'a [u8] {
        self.at(place.address).get(..place.length.into()).unwrap_or_default()
    }

    /// The bytes of an instruction, after those from the `it` on that makes it conditional.
    pub fn with_context(self, place: Extent) -> &'a [u8] {
        let length = usize::from(place.context) + usize::from(place.length);
        self.at(place.address - u64::from(place.context)).get(..length).unwrap_or_default()
    }

    pub(super) fn end(self) -> u64 {
        self.address + self.bytes.len() as u64
    }
}

/// Where an instruction lies, and all that is needed to decode it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub address: u64,
    pub length: u8,
    pub mode: Mode,
    /// How many bytes earlier the `it` starts that makes this instruction conditional; 0 if there is none.
    pub(super) context: u8,
}

impl Extent {
    pub fn end(self) -> u64 {
        self.address + u64::from(self.length)
    }
}

/// What the sweep knows of an instruction.
#[derive(Clone, Debug)]
pub struct Outline {
    pub extent: Extent,
    pub flow: Flow,
    /// A no-op or data.
    pub padding: bool,
    /// The fixed address from which an indirect jump or call loads its target.
    pub slot: Option<u64>,
}

#[derive(Default)]
pub struct Sweep {
    /// In order, and without gaps.
    pub outlines: Vec<Outline>,
    /// The index of each jump whose table could be read, with each address in the table.
    pub cases: Vec<(usize, u64)>,
    /// The start and end of data that the instructions so far refer to.
    pub(super) literals: BTreeMap<u64, u64>,
}

impl Sweep {
    /// `modes` says from which address on each mode holds, in order; the first holds from the start.
    pub fn new(code: Code, modes: &[(u64, Mode)]) -> Self {
        let mut sweep = Self { outlines: Vec::with_capacity(code.bytes.len() / 3), ..Self::default() };
        let mut start = code.address;
        for (index, &(_, mode)) in modes.iter().enumerate() {
            let end = modes.get(index + 1).map_or(code.end(), |next| next.0.clamp(start, code.end()));
            let mode = match (mode, modes.get(index + 1)) {
                // A function that goes on with code cannot start with data.
                (Mode::Data, Some(&(_, next))) if index == 0 && next != Mode::Data => next,
                (Mode::Data, _) => sweep.mode_running_on().unwrap_or(mode),
                _ => mode,
            };
            match mode.isa() {
                Some(isa) => isa.sweep(code, start..end, mode, &mut sweep),
                None => sweep.push_data(start..end),
            }
            start = end;
        }
        sweep
    }

    /// Where the literal ends that `address` lies in, if an instruction so far refers to one there.
    pub(super) fn literal_end(&self, address: u64) -> Option<u64> {
        let (_, &end) = self.literals.range(..=address).next_back()?;
        (end > address).then_some(end)
    }

    /// Adds the data at the start of `range`, at most up to the next word, and returns where it ends.
    pub(super) fn push_data_word(&mut self, range: Range<u64>) -> u64 {
        let address = range.start;
        let next_word = (address | 3) + 1;
        let end = self.literal_end(address).unwrap_or(range.end).min(range.end).min(next_word);
        let extent = Extent { address, length: (end - address) as u8, mode: Mode::Data, context: 0 };
        self.outlines.push(Outline { extent, flow: Flow::Exit, padding: true, slot: None });
        end
    }

    fn push_data(&mut self, mut range: Range<u64>) {
        while !range.is_empty() {
            range.start = self.push_data_word(range.clone());
        }
    }

    /// The mode of the code so far, if control runs on past its end. What follows is then code even if it is marked as
    /// data, as an instruction is that was written with `.word` for an assembler that does not know it.
    fn mode_running_on(&self) -> Option<Mode> {
        let last = self.outlines.iter().rfind(|outline| !outline.padding || outline.flow != Flow::Next)?;
        matches!(last.flow, Flow::Next | Flow::Branch(Target::Address(_))).then_some(last.extent.mode)
    }
}

/// A symbol and an offset from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub symbol: Name,
    pub offset: i64,
    /// What is meant is the entry of the global offset table that holds the address.
    pub through_table: bool,
}

impl Reference {
    /// `+0x10`, `-0x4` or nothing.
    pub fn offset_text(&self) -> String {
        match self.offset {
            0 => String::new(),
            offset => format!("{}{:#x}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs()),
        }
    }
}

/// A part of an instruction that a linker may have to fill in.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub address: u64,
    /// The number that it holds now.
    pub stored: i64,
    /// The address that it counts from, if it is relative to the end of its instruction.
    pub origin: Option<u64>,
}

/// What the file around some code says about it.
pub trait Linkage {
    /// What the linker is to put in `field`.
    fn relocation(&self, field: Field) -> Option<Reference>;
    /// What people call `address`.
    fn name(&self, address: u64) -> Option<String>;
    /// What people call the target of a relocation.
    fn display(&self, reference: &Reference) -> String;
}

/// For bytes that come without relocations or names, such as numbers in a source file.
pub struct Unlinked;

impl Linkage for Unlinked {
    fn relocation(&self, _: Field) -> Option<Reference> {
        None
    }

    fn name(&self, _: u64) -> Option<String> {
        None
    }

    fn display(&self, reference: &Reference) -> String {
        reference.symbol.to_string()
    }
}

/// The text of one instruction, as a disassembler would print it.
pub fn disassemble(code: Code, extent: Extent, linkage: &dyn Linkage) -> String {
    match extent.mode.isa() {
        Some(isa) => isa.disassemble(code, extent, linkage),
        None => data_text(code.of(extent)),
    }
}

/// The text and meaning of instructions that run one after the other.
pub fn decode(code: Code, extents: impl Iterator<Item = Extent>, linkage: &dyn Linkage) -> Vec<(String, Instruction)> {
    let one = |extent: Extent| {
        let (text, instruction) = match extent.mode.isa() {
            Some(isa) => isa.decode(code, extent, linkage),
            None => (data_text(code.of(extent)), None),
        };
        let unknown = || {
            let mnemonic = text.split(' ').next().unwrap_or_default().into();
            Instruction { mnemonic, guessed: true, ..Instruction::default() }
        };
        let instruction = Instruction { code: code.of(extent).into(), ..instruction.unwrap_or_else(unknown) };
        (text, instruction)
    };
    extents.map(one).collect()
}

/// What an instruction belongs to that the decoders do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecoded {
    Apx,
    Avx10,
    Helium,
    Other,
}

impl fmt::Display for Undecoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Apx => "an instruction of Intel APX, which is not supported",
            Self::Avx10 => "an EVEX instruction of AVX10.2 or later, which is not supported",
            Self::Helium => "an instruction of Armv8.1-M or its Helium (MVE) extension, which are not supported",
            Self::Other => "no instruction that the decoder knows",
        })
    }
}

/// Why `decode` gives the instruction at `extent` no effects, if it does not.
pub fn undecoded(code: Code, extent: Extent, linkage: &dyn Linkage) -> Option<Undecoded> {
    extent.mode.isa()?.undecoded(code, extent, linkage)
}

/// Bytes as a directive.
pub(super) fn data_text(bytes: &[u8]) -> String {
    match *bytes {
        [a, b, c, d] => format!(".word {:#010x}", u32::from_le_bytes([a, b, c, d])),
        _ => format!(".byte {}", bytes.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(", ")),
    }
}

impl Mode {
    /// The ISA of code; `None` for data.
    pub fn isa(self) -> Option<Isa> {
        match self {
            Self::Standard(isa) | Self::Compressed(isa) => Some(isa),
            Self::Data => None,
        }
    }

    /// The mode that a mapping symbol such as `$t` or `$d.1` starts.
    pub fn of_mapping_symbol(isa: Isa, name: &[u8]) -> Option<Self> {
        let ([b'$', letter] | [b'$', letter, b'.', ..]) = name else { return None };
        isa.mapped_mode(*letter)
    }

    /// How many bytes listings print as one number.
    pub fn group_bytes(self) -> usize {
        self.isa().map_or(1, |isa| isa.group_bytes(self))
    }
}
