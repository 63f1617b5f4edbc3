//! The source lines of machine code, from DWARF.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use addr2line::{Context, Location, LookupContinuation, LookupResult, SplitDwarfLoad};
use gimli::{Dwarf, EndianReader, LittleEndian, Reader as _, SectionId};
use object::{BinaryFormat, Object, ObjectKind, ObjectSection, ObjectSymbol, RelocationKind, RelocationTarget};
use rustc_hash::FxHashMap;

use super::image::span;
use super::{Disk, FileBytes};
use crate::kernel::position::is_library;
use crate::kernel::{Position, SourceLine};
use crate::units::Line;

/// A compressed section that would grow past this is not read.
const MAX_SECTION_BYTES: u64 = 1 << 30;
/// Where the first section of an unlinked object is put. DWARF takes 0 for code that was discarded.
const FIRST_ADDRESS: u64 = 0x1000;
/// Only these are needed for lines and for inlined calls.
const NEEDED: [SectionId; 10] = [
    SectionId::DebugAbbrev,
    SectionId::DebugAddr,
    SectionId::DebugAranges,
    SectionId::DebugInfo,
    SectionId::DebugLine,
    SectionId::DebugLineStr,
    SectionId::DebugRanges,
    SectionId::DebugRngLists,
    SectionId::DebugStr,
    SectionId::DebugStrOffsets,
];

type Reader = EndianReader<LittleEndian, FileBytes>;

pub struct DebugInfo {
    context: Context<Reader>,
    /// What is added to the addresses of each section. In an unlinked ELF object they all start at 0.
    bases: Vec<u64>,
    /// Each file's plain path, with whether it is a library's.
    files: FxHashMap<String, (Arc<str>, bool)>,
}

impl DebugInfo {
    /// `member` is the part of `whole` that is one object. `None` if it has no line table.
    pub fn read(whole: &FileBytes, member: Range<usize>) -> Option<Self> {
        let file = object::File::parse(&whole[member]).ok()?;
        file.section_by_name(SectionId::DebugLine.name())?;
        let mut bases = Vec::new();
        if file.kind() == ObjectKind::Relocatable && file.format() == BinaryFormat::Elf {
            let mut next = FIRST_ADDRESS;
            for section in file.sections() {
                bases.resize(section.index().0, 0);
                let is_code = section.kind() == object::SectionKind::Text;
                bases.push(if is_code { next } else { 0 });
                next = next.saturating_add(if is_code { section.size().saturating_add(1) } else { 0 });
            }
        }
        let dwarf = load(&file, whole, &bases, |id| Some(id.name()));
        Some(Self { context: Context::from_dwarf(dwarf).ok()?, bases, files: FxHashMap::default() })
    }

    fn placed(&self, section: usize, address: u64) -> u64 {
        address.wrapping_add(self.bases.get(section).copied().unwrap_or(0))
    }

    pub fn source_line(&mut self, section: usize, address: u64, disk: Option<&dyn Disk>) -> Option<SourceLine> {
        let location = self.context.find_location(self.placed(section, address)).ok()??;
        let (position, is_borrowed) = position_of(&location, &mut self.files)?;
        let frames = if is_borrowed { self.frames(section, address, disk) } else { Vec::new() };
        let caller = frames.into_iter().find(|(_, is_borrowed)| !is_borrowed).map(|(caller, _)| caller);
        Some(SourceLine { position, caller, text: None })
    }

    /// The line of the code at `address` and then those of the inlined calls around it, each with whether it is a
    /// library's.
    pub fn frames(&mut self, section: usize, address: u64, disk: Option<&dyn Disk>) -> Vec<(Position, bool)> {
        let mut lookup = self.context.find_frames(self.placed(section, address));
        let frames = loop {
            match lookup {
                LookupResult::Output(frames) => break frames,
                LookupResult::Load { load, continuation } => {
                    lookup = continuation.resume(disk.and_then(|disk| split_unit(&load, disk)));
                }
            }
        };
        let mut lines = Vec::new();
        if let Ok(mut frames) = frames {
            while let Ok(Some(frame)) = frames.next() {
                lines.extend(frame.location.and_then(|call| position_of(&call, &mut self.files)));
            }
        }
        lines
    }

    /// Whether any code among `addresses` came from a file that `is_wanted`.
    pub fn mentions(&self, section: usize, addresses: &Range<u64>, is_wanted: impl Fn(&str) -> bool) -> bool {
        let (start, end) = (self.placed(section, addresses.start), self.placed(section, addresses.end));
        let Ok(rows) = self.context.find_location_range(start, end) else { return false };
        let mut last = "";
        for file in rows.filter_map(|(_, _, location)| location.file) {
            if file != last && is_wanted(file) {
                return true;
            }
            last = file;
        }
        false
    }
}

fn position_of(location: &Location, files: &mut FxHashMap<String, (Arc<str>, bool)>) -> Option<(Position, bool)> {
    let (name, line) = (location.file?, location.line.filter(|&line| line > 0)?);
    if !files.contains_key(name) {
        let plain: PathBuf = Path::new(name).components().collect();
        files.insert(name.into(), (plain.to_string_lossy().into(), is_library(name)));
    }
    let (file, is_borrowed) = files[name].clone();
    Some((Position { file, line: Line(line) }, is_borrowed))
}

/// The `.dwo` file in which `-gsplit-dwarf` left a unit's inlined calls.
fn split_unit(wanted: &SplitDwarfLoad<Reader>, disk: &dyn Disk) -> Option<Arc<Dwarf<Reader>>> {
    let mut path = PathBuf::new();
    for part in wanted.comp_dir.iter().chain([wanted.path.as_ref()?]) {
        path.push(&*part.to_string_lossy().ok()?);
    }
    let bytes = disk.read(&path)?;
    let mut dwarf = load(&object::File::parse(&*bytes).ok()?, &bytes, &[], SectionId::dwo_name);
    dwarf.make_dwo(&wanted.parent);
    let unit = dwarf.unit(dwarf.units().next().ok()??).ok()?;
    (unit.dwo_id == Some(wanted.dwo_id)).then(|| Arc::new(dwarf))
}

fn load(
    file: &object::File,
    whole: &FileBytes,
    bases: &[u64],
    name_of: impl Fn(SectionId) -> Option<&'static str>,
) -> Dwarf<Reader> {
    let all = Reader::new(whole.clone(), LittleEndian);
    let read = |id: SectionId| {
        if !NEEDED.contains(&id) {
            return None;
        }
        let section = file.section_by_name(name_of(id)?)?;
        let data = section.compressed_data().ok().filter(|data| data.uncompressed_size <= MAX_SECTION_BYTES)?;
        let mut data = data.decompress().ok()?;
        if !bases.is_empty() {
            relocate(file, &section, bases, data.to_mut());
        }
        Some(match data {
            Cow::Borrowed(part) => all.range(span(whole, part)),
            Cow::Owned(bytes) => Reader::new(FileBytes::new(bytes), LittleEndian),
        })
    };
    let Ok(dwarf) = Dwarf::load(|id| Ok::<_, std::convert::Infallible>(read(id).unwrap_or_else(|| all.range(0..0))));
    dwarf
}

/// Does what the linker would to one debug section.
fn relocate(file: &object::File, section: &object::Section, bases: &[u64], bytes: &mut [u8]) {
    for (offset, relocation) in section.relocations() {
        let RelocationTarget::Symbol(index) = relocation.target() else { continue };
        let Ok(symbol) = file.symbol_by_index(index) else { continue };
        let size = usize::from(relocation.size() / 8).min(8);
        let Some(field) = bytes.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..size)) else { continue };
        if relocation.kind() != RelocationKind::Absolute {
            continue;
        }
        let mut stored = [0; 8];
        if relocation.has_implicit_addend() {
            stored[..size].copy_from_slice(field);
        }
        let base = symbol.section_index().and_then(|index| bases.get(index.0)).copied().unwrap_or(0);
        let value = base.wrapping_add(symbol.address()).wrapping_add(u64::from_le_bytes(stored));
        field.copy_from_slice(&value.wrapping_add_signed(relocation.addend()).to_le_bytes()[..size]);
    }
}
