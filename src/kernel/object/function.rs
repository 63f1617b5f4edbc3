//! Cuts code into functions, and names what their instructions refer to.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::debug::DebugInfo;
use super::image::{GotEntry, Image, Role, Section, Span, Symbol};
use super::{Binary, readable};
use crate::isa::{Code, Extent, Field, Linkage, Reference, Sweep};
use crate::kernel::Position;
use crate::kernel::SourceLine;
use crate::kernel::symbols::{abbreviate, demangle};

/// Longer stretches without a symbol or an unwind entry are searched in pieces, which bounds the memory needed.
const MAX_FUNCTION_BYTES: u64 = 4 << 20;

/// A named function, or code between those.
pub struct Function {
    pub image: usize,
    pub section: usize,
    pub addresses: Range<u64>,
    /// Its index among the section's symbols.
    pub symbol: Option<usize>,
    /// Whether a call of it may return, once that has been asked.
    pub returns: OnceLock<bool>,
}

/// The functions of one image, in the order of their sections and addresses.
pub fn functions(number: usize, image: &Image) -> Vec<Function> {
    let mut functions = Vec::new();
    for (index, section) in image.sections.iter().enumerate().filter(|(_, it)| !it.code.is_empty() && !it.stubs) {
        let start = section.addresses.start;
        let end = section.addresses.start + section.code.len() as u64;
        // The code is cut at each symbol, and at each start that the unwind tables give.
        let named = section.symbols.iter().enumerate().filter(|(_, symbol)| symbol.role != Role::Label);
        let unwound = &image.starts[image.starts.partition_point(|&at| at < start)..];
        let mut cuts: Vec<_> = named.map(|(index, symbol)| (symbol.address, Some(index))).collect();
        cuts.extend(unwound.iter().take_while(|&&at| at < end).chain([&start, &end]).map(|&at| (at, None)));
        cuts.sort_by_key(|&(address, _)| address);
        cuts.dedup_by_key(|&mut (address, _)| address);

        let mut add = |addresses: Range<u64>, symbol: Option<usize>| {
            for from in addresses.clone().step_by(MAX_FUNCTION_BYTES as usize) {
                let symbol = if from == addresses.start { symbol } else { None };
                let addresses = from..addresses.end.min(from + MAX_FUNCTION_BYTES);
                functions.push(Function { image: number, section: index, addresses, symbol, returns: OnceLock::new() });
            }
        };
        // Everything before this address has been given to a function, or is data.
        let mut done = start;
        for pair in cuts.windows(2) {
            let (address, symbol) = pair[0];
            let next = pair[1].0.min(end);
            // A second entry point does not cut a function whose size is known.
            if address >= done {
                let found = symbol.map(|index| &section.symbols[index]);
                done = found.filter(|it| it.size > 0).map_or(next, |it| address.saturating_add(it.size).min(end));
                if found.is_none_or(|symbol| symbol.role == Role::Function) {
                    add(address..done, symbol);
                }
            }
            add(done..next, None);
            done = done.max(next);
        }
    }
    functions
}

/// A function with all that surrounds it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub binary: &'a Binary,
    pub function: &'a Function,
    pub image: &'a Image,
    pub section: &'a Section,
}

impl<'a> View<'a> {
    pub fn new(binary: &'a Binary, function: usize) -> Self {
        let function = &binary.functions[function];
        let image = &binary.images[function.image];
        Self { binary, function, image, section: &image.sections[function.section] }
    }

    fn code_of(self, section: &Section, addresses: Range<u64>) -> Code<'a> {
        let whole = Code { bytes: &self.image.bytes[section.code.clone()], address: section.addresses.start };
        let rest = whole.at(addresses.start);
        Code { bytes: &rest[..rest.len().min((addresses.end - addresses.start) as usize)], address: addresses.start }
    }

    pub fn code(self) -> Code<'a> {
        self.code_of(self.section, self.function.addresses.clone())
    }

    pub fn symbol(self) -> Option<&'a Symbol> {
        self.function.symbol.map(|index| &self.section.symbols[index])
    }

    /// Every symbol in the function, its own included.
    pub fn symbols_inside(self) -> &'a [Symbol] {
        let symbols = &self.section.symbols;
        let from = |address: u64| symbols.partition_point(|symbol| symbol.address < address);
        &symbols[from(self.function.addresses.start)..from(self.function.addresses.end)]
    }

    pub fn text(self, span: &Span) -> Cow<'a, str> {
        readable(self.image.bytes_of(span))
    }

    /// The addresses in it that a profile has samples at, each with their share.
    pub fn samples(self) -> &'a [(u64, f64)] {
        self.samples_in(&self.function.addresses)
    }

    fn samples_in(self, addresses: &Range<u64>) -> &'a [(u64, f64)] {
        let samples = &self.image.samples;
        let from = |address: u64| samples.partition_point(|&(sampled, _)| sampled < address);
        &samples[from(addresses.start)..from(addresses.end)]
    }

    /// The percentage of a profile's samples that fell on one instruction.
    pub fn heat(self, extent: Extent) -> Option<f32> {
        let shares = || self.samples_in(&(extent.address..extent.end())).iter().map(|(_, share)| share);
        self.binary.is_profiled.then(|| 100.0 * shares().fold(0.0, |sum, share| sum + share) as f32)
    }

    /// Reads the debug information when it is first asked for.
    pub fn with_debug_info<T>(self, ask: impl FnOnce(&mut DebugInfo) -> Option<T>) -> Option<T> {
        let image = self.image;
        let read = || match &image.debug_file {
            Some(bytes) => DebugInfo::read(bytes, 0..bytes.len()),
            None => DebugInfo::read(&image.bytes, image.member_span.clone()),
        };
        let info = image.debug_info.get_or_init(|| read().map(Mutex::new)).as_ref()?;
        ask(&mut info.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The line that the instruction at `address` was compiled from, without its text.
    pub fn source_line(self, address: u64) -> Option<SourceLine> {
        self.with_debug_info(|info| info.source_line(self.function.section, address, self.binary.disk.as_deref()))
    }

    /// The line of this function itself that the code at `address` came through.
    pub fn outermost_line(self, address: u64) -> Option<Position> {
        self.with_debug_info(|info| info.frames(self.function.section, address, self.binary.disk.as_deref()).pop())
            .map(|(position, _)| position)
    }

    fn short(self, name: &str) -> String {
        abbreviate(&demangle(name, self.image.mach_o))
    }

    pub fn demangled(self) -> Option<String> {
        self.symbol().map(|symbol| demangle(&self.text(&symbol.name), self.image.mach_o))
    }

    pub fn sweep(self) -> Sweep {
        let Range { start, end } = self.function.addresses.clone();
        let mapped = &self.section.modes;
        let (before, after) = mapped.split_at(mapped.partition_point(|&(address, _)| address <= start));
        let first = before.last().map(|&(_, mode)| mode).or_else(|| self.symbol()?.mode);
        let first = first.unwrap_or_else(|| self.binary.isa.guess_mode(self.code()));
        let later = after.iter().copied().take_while(|&(address, _)| address < end);
        Sweep::new(self.code(), &std::iter::once((start, first)).chain(later).collect::<smallvec::SmallVec<[_; 4]>>())
    }

    /// The function that holds `address` in the section of this image with the given number.
    pub fn function_at(self, section: usize, address: u64) -> Option<Self> {
        let functions = &self.binary.functions;
        let wanted = (self.function.image, section, address);
        let after = functions.partition_point(|it| (it.image, it.section, it.addresses.start) <= wanted);
        let view = Self::new(self.binary, after.checked_sub(1)?);
        let found = view.function;
        ((found.image, found.section) == (wanted.0, section) && found.addresses.contains(&address)).then_some(view)
    }

    /// The function of another library that a stub at `address` leads to.
    pub fn import(self, section: usize, address: u64) -> Option<Cow<'a, str>> {
        let section = Some(&self.image.sections[section]).filter(|section| section.stubs)?;
        let through_slot =
            || match self.image.slots.get(&self.binary.isa.stub_slot(self.code_of(section, address..address + 32))?)? {
                GotEntry::Named(name) => Some(name),
                GotEntry::Address(_) => None,
            };
        self.image.stub_names.get(&address).or_else(through_slot).map(|name| self.text(name))
    }

    /// `dot+0x10`, or a label that the programmer put there.
    pub fn label(self, address: u64) -> Option<String> {
        let exact = self.section.symbol_before(address).filter(|symbol| symbol.address == address);
        let symbol = exact.or(self.symbol())?;
        Some(self.display(&self.reference(symbol, address)))
    }

    fn reference(self, symbol: &Symbol, address: u64) -> Reference {
        let offset = address.wrapping_sub(symbol.address) as i64;
        Reference { symbol: self.text(&symbol.name).into(), offset, through_table: false }
    }
}

impl Linkage for View<'_> {
    fn relocation(&self, field: Field) -> Option<Reference> {
        let relocation = self.section.relocation_in(field.address..field.address + 1)?;
        let stored = if relocation.implicit { field.stored } else { 0 };
        let to_end = field.origin.map_or(0, |origin| (origin - field.address) as i64);
        let offset = match field.origin {
            // Mach-O stores the distance to a section's address as it is, and an offset from a symbol as if the
            // field ended the instruction.
            Some(origin) if self.image.mach_o && relocation.name.is_empty() => stored.wrapping_add(origin as i64),
            Some(_) if self.image.mach_o => stored + to_end - 4,
            _ => relocation.addend.wrapping_add(stored + to_end),
        };
        let through_table = relocation.through_table;
        if !relocation.name.is_empty() {
            return Some(Reference { symbol: self.text(&relocation.name).into(), offset, through_table });
        }
        // Assemblers refer to a static variable by its section.
        let (section, base) = relocation.definition?;
        let section = self.image.sections.get(section)?;
        let address = base.wrapping_add_signed(offset);
        let in_section = || {
            let offset = address.wrapping_sub(section.addresses.start) as i64;
            Reference { symbol: self.text(&section.name).into(), offset, through_table }
        };
        Some(section.symbol_before(address).map_or_else(in_section, |symbol| self.reference(symbol, address)))
    }

    fn name(&self, address: u64) -> Option<String> {
        if self.function.addresses.contains(&address) {
            return self.label(address);
        }
        if let Some(GotEntry::Named(name)) = self.image.slots.get(&address) {
            return Some(self.short(&self.text(name)) + "@GOTPCREL");
        }
        let section = self.image.section_at(self.function.section, address)?;
        let symbol = self.image.sections[section].symbol_before(address);
        let symbol = symbol.filter(|symbol| symbol.size > 0 || symbol.address == address);
        (self.import(section, address).map(|name| self.short(&name) + "@plt"))
            .or_else(|| symbol.map(|symbol| self.display(&self.reference(symbol, address))))
    }

    fn display(&self, reference: &Reference) -> String {
        self.short(&reference.symbol) + &reference.offset_text()
    }
}
