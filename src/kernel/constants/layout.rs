//! Lays data out as an assembler does, so that labels, structure offsets and `.` have values.
//!
//! The sizes of instructions, and of some data, are not known. A section therefore falls into fragments, inside which
//! every distance is known. The first label of a fragment is the base of the others:
//!
//! ```text
//! a:  .long 0        # a + 0
//!     .balign 8
//! b:  .quad 0        # a + 8
//!     .incbin "x"    # ends the fragment
//! c:  .quad 0        # c + 0
//! ```
//!
//! After `.struct 0` nothing is stored, and labels are plain numbers. NASM's `struc` and MASM's `STRUCT` arrive here
//! in that form.

use compact_str::format_compact;
use rustc_hash::FxHashMap;

use super::{Assignment, Constants, Relocatable};
use crate::isa::Assembler;
use crate::kernel::dialect::Dialect;
use crate::kernel::directives;
use crate::kernel::item::{Item, Kind};
use crate::kernel::sections::{Contents, Section, Sections};
use crate::units::Name;

/// The start of a section is as aligned as anything in it asks for.
const ANY_ALIGNMENT: i64 = 1 << 32;

/// The fragment that a section is being filled in.
struct Fragment {
    /// The bytes so far.
    size: i64,
    /// Its start is known to be a multiple of this.
    alignment: i64,
    /// The value of its start. It has none until something in it is named.
    start: Option<Relocatable>,
}

impl Fragment {
    fn aligned_to(alignment: i64) -> Self {
        Self { size: 0, alignment, start: None }
    }

    fn here(&self) -> Option<Relocatable> {
        let start = self.start.as_ref()?;
        Some(Relocatable { base: start.base.clone(), offset: start.offset.wrapping_add(self.size) })
    }
}

pub struct Layout {
    dialect: Dialect,
    sections: Sections,
    fragments: FxHashMap<Section, Fragment>,
    /// NASM's last label without a dot, to which those with one belong.
    scope: Name,
    /// How many fragments have been given a base that is no label of the file.
    unnamed_bases: usize,
}

impl Layout {
    pub fn new(dialect: Dialect) -> Self {
        let sections = Sections::default();
        Self { dialect, sections, fragments: FxHashMap::default(), scope: Name::default(), unnamed_bases: 0 }
    }

    /// Moves past `item`, and gives `constants` any label that it defines. Assignments are left to the caller.
    pub fn follow(&mut self, item: &Item, constants: &mut Constants) {
        match &item.kind {
            Kind::Label(name) => self.label(name, constants),
            Kind::Instruction(_) => self.end_fragment(),
            Kind::Directive(text) => {
                let (name, arguments) = directives::split_name(text);
                self.directive(&Name::from(name).to_ascii_lowercase(), arguments, constants);
            }
            _ => {}
        }
    }

    /// The value of the location counter, for an expression that may use it.
    pub fn here_for(&mut self, expression: &str) -> Option<Relocatable> {
        if !expression.contains(['.', '$']) {
            return None;
        }
        if self.fragment().start.is_none() {
            self.unnamed_bases += 1;
            self.name_fragment(format_compact!(".Lfragment{}", self.unnamed_bases));
        }
        self.fragment().here()
    }

    fn fragment(&mut self) -> &mut Fragment {
        self.fragments.entry(self.sections.current()).or_insert(Fragment::aligned_to(ANY_ALIGNMENT))
    }

    fn end_fragment(&mut self) {
        *self.fragment() = Fragment::aligned_to(1);
    }

    /// Makes the current place the base of its fragment. Offsets in a structure are numbers or nothing.
    fn name_fragment(&mut self, base: Name) {
        if !self.sections.is_absolute() {
            let fragment = self.fragment();
            fragment.start = Some(Relocatable { base: Some(base), offset: fragment.size.wrapping_neg() });
        }
    }

    fn label(&mut self, name: &str, constants: &mut Constants) {
        // Numeric labels may be defined many times, and expressions do not look them up.
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            return;
        }
        let is_scoped = self.dialect.assembler == Assembler::Nasm && name.starts_with('.');
        let full_name = if is_scoped { format_compact!("{}{name}", self.scope) } else { name.into() };
        if !is_scoped {
            self.scope = name.into();
        }
        if self.fragment().start.is_none() && !constants.has(&full_name) {
            self.name_fragment(full_name.clone());
        }
        let Some(place) = self.fragment().here() else { return };
        if full_name != name && !self.sections.is_absolute() {
            constants.define_label(name, place.clone());
        }
        constants.define_label(&full_name, place);
    }

    fn directive(&mut self, name: &str, arguments: &str, constants: &mut Constants) {
        match name {
            ".struct" | ".offset" => {
                let start = if arguments.is_empty() { Some(0) } else { self.number(arguments, constants) };
                self.sections.directive(name, arguments);
                *self.fragment() = match start {
                    Some(size) => Fragment { size, alignment: ANY_ALIGNMENT, start: Some(Relocatable::absolute(0)) },
                    None => Fragment::aligned_to(1),
                };
            }
            ".comm" | ".lcomm" => {
                let symbol = directives::split_name(arguments).0;
                constants.define_label(symbol, Relocatable { base: Some(symbol.into()), offset: 0 });
            }
            ".ltorg" | ".pool" => self.end_fragment(),
            _ if name == ".even" || name.contains("align") => self.align(name, arguments, constants),
            _ if directives::is_data(name) => match self.size(name, arguments, constants) {
                Some(size) if size >= 0 => {
                    let fragment = self.fragment();
                    fragment.size = fragment.size.wrapping_add(size);
                }
                _ => self.end_fragment(),
            },
            _ if directives::is_inert(name) || directives::is_declaration(name) => {
                self.sections.directive(name, arguments);
            }
            _ => self.end_fragment(),
        }
    }

    fn number(&mut self, expression: &str, constants: &Constants) -> Option<i64> {
        let here = self.here_for(expression);
        constants.resolve(expression, here.as_ref())?.number()
    }

    fn align(&mut self, name: &str, arguments: &str, constants: &Constants) {
        let Some(boundary) = self.boundary(name, arguments, constants) else { return self.end_fragment() };
        let fragment = self.fragment();
        if boundary <= fragment.alignment {
            fragment.size = fragment.size.wrapping_add(boundary - 1) & -boundary;
        } else {
            *fragment = Fragment::aligned_to(boundary);
        }
    }

    /// The power of two that a directive aligns to, unless it has a limit on its padding.
    fn boundary(&mut self, name: &str, arguments: &str, constants: &Constants) -> Option<i64> {
        if name == ".even" {
            return Some(2);
        }
        let mut arguments = arguments.split(',');
        let argument = self.number(arguments.next()?, constants)?;
        if arguments.count() > 1 {
            return None;
        }
        let is_exponent = name.starts_with(".p2align") || name == ".align" && self.dialect.aligns_by_exponent;
        let bytes =
            if is_exponent { 1u32.checked_shl(argument.try_into().ok()?)? } else { argument.try_into().ok()? };
        bytes.is_power_of_two().then_some(bytes.into())
    }

    /// How many bytes a data directive puts in its section, if that is known.
    fn size(&mut self, name: &str, arguments: &str, constants: &Constants) -> Option<i64> {
        if self.sections.contents(self.sections.current()) == Contents::Metadata {
            return None;
        }
        let values = directives::split_values(arguments, self.dialect.assembler)?;
        match name {
            ".zero" | ".skip" | ".space" => self.number(values.first()?, constants),
            ".fill" => {
                let each = values.get(1).map_or(Some(1), |size| self.number(size, constants))?;
                self.number(values.first()?, constants)?.checked_mul(each.min(8))
            }
            ".org" => {
                let here = self.here_for(".")?;
                let target = constants.resolve(values.first()?, Some(&here))?;
                (target.base == here.base).then_some(target.offset.wrapping_sub(here.offset))
            }
            _ => directives::size_of_values(name, &values, self.dialect)?.try_into().ok(),
        }
    }
}

/// What a first pass over a file finds, so that a name can be used before it is defined.
pub struct FirstPass {
    pub constants: Constants,
    /// The value of `.` at each assignment, in the file's order.
    pub locations: Vec<Option<Relocatable>>,
    /// A compiler wrote the file. It never reaches from one variable into the next, so its data is not laid out.
    pub is_compiled: bool,
}

impl FirstPass {
    pub fn over(items: &[Item], dialect: Dialect) -> Self {
        let is_compiled = is_compiled(items);
        let mut layout = Layout::new(dialect);
        let mut constants = Constants::new(dialect.assembler);
        let mut locations = Vec::new();
        for item in items {
            if let Kind::Directive(text) = &item.kind
                && let (name, arguments) = directives::split_name(text)
                && let Some(assignment) = Assignment::parse(name, arguments)
            {
                let here = if is_compiled { None } else { layout.here_for(assignment.value) };
                locations.push(here.clone());
                constants.assign(assignment, here);
            } else if !is_compiled {
                layout.follow(item, &mut constants);
            }
        }
        constants.rewind();
        Self { constants, locations, is_compiled }
    }
}

/// Whether the file ends as compilers end theirs, and nobody has added a structure or a measured size to it.
fn is_compiled(items: &[Item]) -> bool {
    fn directive<'t>(item: &'t Item) -> Option<&'t str> {
        match &item.kind {
            Kind::Directive(text) => Some(text),
            _ => None,
        }
    }
    let is_signature = |text: &str| text.starts_with(".ident") || text.starts_with(".subsections_via_symbols");
    let is_by_hand = |text: &str| {
        if !text.starts_with(".s") && !text.starts_with(".o") {
            return false;
        }
        let (name, arguments) = directives::split_name(text);
        // Compilers measure their debug information so, but only into local names.
        let is_distance = name == ".set" && arguments.contains('-') && !arguments.starts_with(['L', '.']);
        is_distance || matches!(name, ".struct" | ".offset")
    };
    items.iter().rev().filter_map(directive).any(is_signature) && !items.iter().filter_map(directive).any(is_by_hand)
}
