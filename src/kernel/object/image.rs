//! What one ELF or Mach-O file says about its code: sections, symbols, relocations and where functions start.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, Mutex, OnceLock};

use object::read::macho::LoadCommandVariant;
use object::{
    BinaryFormat, Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, RelocationKind, RelocationTarget,
    SectionFlags, SectionKind, SymbolKind, macho,
};
use rustc_hash::FxHashMap;

use super::container::corrupt;
use super::debug::DebugInfo;
use super::unsized_symbols::join_loops;
use super::{BinaryFile, FileBytes, WrittenLine, WrittenLines};
use crate::diagnostic::Diagnostic;
use crate::isa::{Assembler, Isa, Mode};

/// Leaves room to add any displacement to an address.
const HIGHEST_ADDRESS: u64 = u64::MAX - (1 << 24);
/// Code that is aligned to this many bytes meets the same boundaries of fetch windows wherever it is linked.
const FETCH_WINDOW_BYTES: u64 = 32;

/// Mach-O's flags for a section that holds only instructions, and for one that holds some.
const MACH_O_INSTRUCTIONS: u32 = 0x8000_0400;

/// With `-g`, NASM gives a label the type and size of the first `db` to `do` after it, be that only padding.
const NASM_ITEM_BYTES: RangeInclusive<u64> = 1..=16;

/// A range of the whole file's bytes. Those of its separate debug file count as following them.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Function,
    Data,
    /// A place inside a function.
    Label,
}

#[derive(Clone)]
pub struct Symbol {
    pub name: Span,
    pub address: u64,
    /// 0 if unknown.
    pub size: u64,
    pub role: Role,
    pub mode: Option<Mode>,
}

pub struct Relocation {
    pub address: u64,
    /// Empty where the target is a section.
    pub name: Span,
    /// The section and address of the target, if this file defines it.
    pub definition: Option<(usize, u64)>,
    pub addend: i64,
    /// The instruction holds the addend, or more of it.
    pub implicit: bool,
    pub through_table: bool,
}

#[derive(Default)]
pub struct Section {
    pub name: Span,
    pub addresses: Range<u64>,
    /// The linker may yet move it against the boundaries that a front end cares for.
    pub may_shift: bool,
    /// Empty unless it holds instructions.
    pub code: Span,
    /// It holds the linker's stubs for calling other libraries.
    pub stubs: bool,
    /// By address, and at one address the best name first.
    pub symbols: Vec<Symbol>,
    /// From which address on each mode holds, in order.
    pub modes: Vec<(u64, Mode)>,
    /// In the order of their addresses.
    pub relocations: Vec<Relocation>,
    /// The lines of the user's that it was assembled from, by their offsets.
    pub written: Vec<WrittenLine>,
}

/// What the dynamic linker puts in an entry of the global offset table.
pub enum GotEntry {
    Named(Span),
    Address(u64),
}

pub struct Image {
    /// Its name in an archive.
    pub member: Option<String>,
    /// The index of its file among those that were opened together.
    pub file: usize,
    /// The whole file, and the part of it that this is.
    pub bytes: FileBytes,
    pub member_span: Span,
    pub debug_file: Option<FileBytes>,
    pub debug_info: OnceLock<Option<Mutex<DebugInfo>>>,
    /// Each address that a profile has samples at, with their share, in order.
    pub samples: Vec<(u64, f64)>,
    pub written: Option<Arc<WrittenLines>>,
    pub mach_o: bool,
    /// Indexed by the file's own section numbers.
    pub sections: Vec<Section>,
    /// The numbers of the sections that have an address of their own, by address.
    pub placed: Vec<usize>,
    /// Where the unwind tables say that functions start, in order.
    pub starts: Vec<u64>,
    pub slots: FxHashMap<u64, GotEntry>,
    /// The name that each Mach-O stub stands for.
    pub stub_names: FxHashMap<u64, Span>,
}

/// Where `part` lies in `whole`; empty if it does not.
pub fn span(whole: &[u8], part: &[u8]) -> Span {
    match part.as_ptr().addr().checked_sub(whole.as_ptr().addr()) {
        Some(start) if !part.is_empty() && start + part.len() <= whole.len() => start..start + part.len(),
        _ => 0..0,
    }
}

impl Image {
    /// `file` was parsed from `bytes`, which are a part of `from`.
    pub fn read(
        file: &object::File,
        isa: Isa,
        bytes: &[u8],
        from: &BinaryFile,
        debug_file: Option<FileBytes>,
    ) -> Result<Self, Diagnostic> {
        let whole = &from.bytes[..];
        let mut image = Self {
            member: None,
            file: 0,
            bytes: from.bytes.clone(),
            member_span: span(whole, bytes),
            debug_file,
            debug_info: OnceLock::new(),
            samples: at_addresses(file, &from.samples),
            written: from.written.clone(),
            mach_o: file.format() == BinaryFormat::MachO,
            sections: vec![Section::default()],
            placed: Vec::new(),
            starts: Vec::new(),
            slots: FxHashMap::default(),
            stub_names: FxHashMap::default(),
        };
        image.read_sections(file, isa, bytes.len(), whole)?;
        image.read_symbols(file, isa, whole, 0);
        // Stripping takes the symbols too, and leaves the sections' numbers as they were.
        if let Some(debug_bytes) = image.debug_file.clone()
            && file.symbol_table().is_none()
            && let Ok(debug_file) = object::File::parse(&*debug_bytes)
        {
            image.read_symbols(&debug_file, isa, &debug_bytes, whole.len());
        }
        image.sort_symbols();
        if let Some(written) = &from.written {
            for section in image.sections.iter_mut().filter(|section| !section.code.is_empty()) {
                section.written = written.of_section(section, whole);
            }
        }
        if !image.mach_o || file.kind() == ObjectKind::Relocatable {
            for section in &mut image.sections {
                join_loops(section, isa, whole);
            }
        }
        if file.kind() != ObjectKind::Relocatable {
            image.starts = function_starts(file, bytes).into_iter().map(|at| isa.function_entry(at).0).collect();
            image.starts.sort_unstable();
            image.read_slots(file, bytes, whole);
        }
        Ok(image)
    }

    fn read_sections(&mut self, file: &object::File, isa: Isa, size: usize, whole: &[u8]) -> Result<(), Diagnostic> {
        let relocatable = file.kind() == ObjectKind::Relocatable;
        // Sections that overlap could describe far more than the file holds.
        let mut room = size;
        let mut claim = |bytes: usize| -> Result<(), Diagnostic> {
            room = room.checked_sub(bytes).ok_or_else(|| corrupt("its sections overlap"))?;
            Ok(())
        };
        for found in file.sections() {
            let name = found.name_bytes().unwrap_or_default();
            let end = found.address().checked_add(found.size()).filter(|&end| end <= HIGHEST_ADDRESS);
            let addresses = found.address()..end.ok_or_else(|| corrupt("a section's address is out of range"))?;
            let may_shift = relocatable && found.align() < FETCH_WINDOW_BYTES;
            let mut section = Section { name: span(whole, name), addresses, may_shift, ..Section::default() };
            let holds_code = match found.flags() {
                SectionFlags::MachO { flags, .. } => flags.0 & MACH_O_INSTRUCTIONS != 0,
                _ => found.kind() == SectionKind::Text,
            };
            if holds_code {
                section.code = span(whole, found.data().map_err(corrupt)?);
                section.stubs = name.starts_with(b".plt") || name == b".iplt" || name.starts_with(b"__stub");
                claim(section.code.len())?;
                for (offset, relocation) in found.relocations().take_while(|_| relocatable) {
                    claim(1)?;
                    let address = found.address().wrapping_add(offset);
                    section.relocations.extend(read_relocation(file, isa, address, &relocation, whole));
                }
                section.relocations.sort_by_key(|relocation| relocation.address);
            }
            if (self.mach_o || !relocatable && found.address() != 0) && found.kind() != SectionKind::UninitializedTls {
                self.placed.push(found.index().0);
            }
            self.sections.resize_with(found.index().0, Section::default);
            self.sections.push(section);
        }
        self.placed.sort_by_key(|&index| (self.sections[index].addresses.start, self.sections[index].addresses.end));
        Ok(())
    }

    pub fn bytes_of(&self, span: &Span) -> &[u8] {
        match (span.start.checked_sub(self.bytes.len()), &self.debug_file) {
            (Some(start), Some(debug_file)) => &debug_file[start..start + span.len()],
            _ => &self.bytes[span.clone()],
        }
    }

    /// `file` was parsed from a part of `whole`, whose spans start at `first_byte`.
    fn read_symbols(&mut self, file: &object::File, isa: Isa, whole: &[u8], first_byte: usize) {
        for found in file.symbols().chain(file.dynamic_symbols()) {
            let Some(section) = found.section_index().and_then(|index| self.sections.get_mut(index.0)) else {
                continue;
            };
            let name = found.name_bytes().unwrap_or_default();
            if let Some(mode) = Mode::of_mapping_symbol(isa, name) {
                section.modes.push((found.address(), mode));
                continue;
            }
            let is_mistyped = isa.assemblers().contains(&Assembler::Nasm)
                && found.kind() == SymbolKind::Data
                && !section.code.is_empty()
                && NASM_ITEM_BYTES.contains(&found.size());
            let size = if is_mistyped { 0 } else { found.size() };
            let role = match found.kind() {
                _ if name.is_empty() || self.mach_o && name.starts_with(b"ltmp") => continue,
                SymbolKind::Section | SymbolKind::File => continue,
                _ if section.code.is_empty() => Role::Data,
                // Mach-O has no symbol types, but what a compiler names starts with an underscore.
                _ if self.mach_o && !found.is_global() && !name.starts_with(b"_") => Role::Label,
                _ if self.mach_o => Role::Function,
                SymbolKind::Text => Role::Function,
                SymbolKind::Data if !is_mistyped => Role::Data,
                _ if found.is_global() => Role::Function,
                _ => Role::Label,
            };
            let (address, mode) = match role {
                Role::Function => isa.function_entry(found.address()),
                _ => (found.address(), None),
            };
            if section.addresses.contains(&address) {
                let name = span(whole, name);
                let name = name.start + first_byte..name.end + first_byte;
                section.symbols.push(Symbol { name, address, size, role, mode });
            }
        }
    }

    fn sort_symbols(&mut self) {
        let mut sections = std::mem::take(&mut self.sections);
        for section in &mut sections {
            section.modes.sort_by_key(|&(address, _)| address);
            // Of aliases, the public one has the fewest underscores in front.
            let underscores =
                |symbol: &Symbol| self.bytes_of(&symbol.name).iter().take(3).take_while(|&&c| c == b'_').count();
            section.symbols.sort_by_key(|symbol| symbol.address);
            for aliases in section.symbols.chunk_by_mut(|a, b| a.address == b.address) {
                aliases.sort_by_key(|symbol| (symbol.role, underscores(symbol), symbol.name.len()));
            }
        }
        self.sections = sections;
    }

    fn read_slots(&mut self, file: &object::File, bytes: &[u8], whole: &[u8]) {
        use object::ObjectSymbolTable;
        let tables: Vec<_> = [".got", ".got.plt"].iter().filter_map(|name| file.section_by_name(name)).collect();
        let in_table = |address: u64| tables.iter().any(|table| address.wrapping_sub(table.address()) < table.size());
        let symbols = file.dynamic_symbol_table();
        for (address, relocation) in file.dynamic_relocations().into_iter().flatten().take(bytes.len() / 8) {
            let slot = match relocation.target() {
                _ if !in_table(address) => None,
                RelocationTarget::Symbol(index) => (symbols.as_ref())
                    .and_then(|symbols| symbols.symbol_by_index(index).ok()?.name_bytes().ok())
                    .map(|name| GotEntry::Named(span(whole, name))),
                _ => Some(GotEntry::Address(relocation.addend() as u64)),
            };
            self.slots.extend(slot.map(|slot| (address, slot)));
        }
        if let object::File::MachO64(file) = file {
            self.stub_names = stub_names(file, bytes, whole).unwrap_or_default();
        }
    }

    /// The number of the section that holds `address`, looking first in the section numbered `near`.
    pub fn section_at(&self, near: usize, address: u64) -> Option<usize> {
        let after = self.placed.partition_point(|&index| self.sections[index].addresses.start <= address);
        let candidates = [Some(near), self.placed[..after].last().copied()];
        candidates.into_iter().flatten().find(|&index| self.sections[index].addresses.contains(&address))
    }
}

impl Section {
    /// The best name of the last place at or before `address` that has one, unless what it names ends before.
    pub fn symbol_before(&self, address: u64) -> Option<&Symbol> {
        let last = self.symbols[..self.symbols.partition_point(|symbol| symbol.address <= address)].last()?;
        let best = &self.symbols[self.symbols.partition_point(|symbol| symbol.address < last.address)];
        (best.size == 0 || address - best.address < best.size).then_some(best)
    }

    pub fn relocation_in(&self, addresses: Range<u64>) -> Option<&Relocation> {
        let first = self.relocations.partition_point(|relocation| relocation.address < addresses.start);
        self.relocations.get(first).filter(|relocation| relocation.address < addresses.end)
    }
}

/// Samples by their offsets into the file become samples by address.
fn at_addresses(file: &object::File, samples: &[(u64, f64)]) -> Vec<(u64, f64)> {
    let mut placed = Vec::new();
    for segment in file.segments() {
        let (start, size) = segment.file_range();
        for &(offset, share) in samples.iter().filter(|(offset, _)| offset.wrapping_sub(start) < size) {
            placed.push((segment.address().wrapping_add(offset - start), share));
        }
    }
    placed.sort_by_key(|&(address, _)| address);
    placed
}

fn read_relocation(
    file: &object::File,
    isa: Isa,
    address: u64,
    found: &object::Relocation,
    whole: &[u8],
) -> Option<Relocation> {
    let (name, definition) = match found.target() {
        RelocationTarget::Symbol(index) => {
            let symbol = file.symbol_by_index(index).ok()?;
            let name = if symbol.kind() == SymbolKind::Section { &[] } else { symbol.name_bytes().unwrap_or_default() };
            let is_function = symbol.kind() == SymbolKind::Text;
            let address = if is_function { isa.function_entry(symbol.address()).0 } else { symbol.address() };
            (span(whole, name), symbol.section_index().map(|section| (section.0, address)))
        }
        RelocationTarget::Section(section) => (0..0, Some((section.0, 0))),
        _ => return None,
    };
    let through_table = found.kind() == RelocationKind::GotRelative || isa.addresses_offset_table(found.flags());
    Some(Relocation {
        address,
        name,
        definition,
        addend: found.addend(),
        implicit: found.has_implicit_addend(),
        through_table,
    })
}

/// From `.eh_frame_hdr`, `.ARM.exidx` and Mach-O's own list, all of which survive stripping.
fn function_starts(file: &object::File, bytes: &[u8]) -> Vec<u64> {
    let mut starts = Vec::new();
    let table = |name: &str| file.section_by_name(name).and_then(|table| Some((table.address(), table.data().ok()?)));
    fn first_words(entries: &[u8]) -> impl Iterator<Item = i32> {
        entries.as_chunks::<8>().0.iter().map(|&[a, b, c, d, ..]| i32::from_le_bytes([a, b, c, d]))
    }
    // Version 1, with the encodings that every linker uses: a count, then pairs of offsets from the table.
    if let Some((base, [1, _, 0x03, 0x3b, _, _, _, _, _, _, _, _, entries @ ..])) = table(".eh_frame_hdr") {
        starts.extend(first_words(entries).map(|offset| base.wrapping_add_signed(offset.into())));
    }
    if let Some((base, entries)) = table(".ARM.exidx") {
        let start = |(at, offset): (u64, i32)| base.wrapping_add(8 * at).wrapping_add_signed((offset << 1 >> 1).into());
        starts.extend((0..).zip(first_words(entries)).map(start));
    }
    if let object::File::MachO64(file) = file
        && let Some(text) = file.segments().find(|segment| segment.name() == Ok(Some("__TEXT")))
        && let Ok(mut commands) = file.macho_load_commands()
    {
        while let Ok(Some(command)) = commands.next() {
            if let Ok(LoadCommandVariant::LinkeditData(data)) = command.variant()
                && command.cmd() == macho::LC_FUNCTION_STARTS
                && let Ok(found) = data.function_starts(file.endian(), bytes, text.address())
            {
                starts.extend(found.map_while(Result::ok));
                break;
            }
        }
    }
    starts
}

fn stub_names(
    file: &object::read::macho::MachOFile64<object::Endianness>,
    bytes: &[u8],
    whole: &[u8],
) -> Option<FxHashMap<u64, Span>> {
    let endian = file.endian();
    let stubs = file.section_by_name("__stubs")?;
    let mut commands = file.macho_load_commands().ok()?;
    let table = std::iter::from_fn(|| commands.next().ok()?).find_map(|command| command.dysymtab().ok()?)?;
    let header = stubs.macho_section();
    let first = header.reserved1.get(endian) as usize;
    let size = header.reserved2.get(endian).max(1) as usize;
    let entries = table.indirect_symbols(endian, bytes).ok()?.get(first..)?;
    let name = |(offset, entry): (u64, &object::U32<_, macho::IndirectSymbol>)| {
        let symbol = file.symbol_by_index(object::SymbolIndex(entry.get(endian).0 as usize)).ok()?;
        Some((stubs.address() + offset, span(whole, symbol.name_bytes().ok()?)))
    };
    Some((0..stubs.size()).step_by(size).zip(entries).filter_map(name).collect())
}
