//! What a listing says about an instruction besides its text, and the addresses that follow from it.

use smallvec::SmallVec;

use super::doubts::Doubt;
use super::offsets::split_offset;
use crate::isa::{Flow, Instruction, Operand, Target};
use crate::kernel::item::first_word;
use crate::units::{Line, Name};

/// Starts the symbol of an address that the listing does not give, mostly because the linker has yet to fill it in.
pub(super) const UNLINKED: &str = "unlinked at line ";
/// No variable lies this close to the code that uses it. Mach-O and COFF keep such small offsets in the instruction.
const NEAREST_VARIABLE: i64 = 64;
const LONGEST_ROW: u64 = 15;
const PAGE_BYTES: u64 = 4096;

pub struct Listed<'a> {
    line: Line,
    pub address: Option<u64>,
    /// The address of the next instruction.
    pub(super) end: Option<u64>,
    /// The listing gives `address`. Otherwise we counted it, from a start that may lie anywhere.
    pub(super) is_placed: bool,
    pub bytes: SmallVec<[u8; 16]>,
    pub heat: Option<f32>,
    /// The text in a form that an assembler takes, where that differs.
    pub assembly: Option<String>,
    /// The name of a jump's or call's target, such as `hash+0x2`.
    pub target: Option<&'a str>,
    /// An operand is relative to the program counter.
    pub(super) is_relative: bool,
    /// The absolute address of that operand.
    pub operand_address: Option<u64>,
    pub relocation: Option<Relocation<'a>>,
    /// Why the row cannot be trusted, however well its text reads.
    pub fault: Option<String>,
    pub(super) doubt: Option<Doubt>,
    pub(super) from_gdb: bool,
}

pub struct Relocation<'a> {
    pub(super) address: Option<u64>,
    kind: &'a str,
    pub symbol: &'a str,
    addend: i64,
}

impl<'a> Relocation<'a> {
    /// `R_X86_64_PC32 total-0x4`
    pub(super) fn parse(address: Option<u64>, text: &'a str) -> Option<Self> {
        let (kind, value) = Some(first_word(text)).filter(|(_, value)| !value.is_empty())?;
        let (symbol, addend) = split_offset(value);
        Some(Self { address, kind, symbol, addend })
    }

    /// A variable and its entry in the global offset table are different places.
    fn name(&self) -> Name {
        Name::from(self.symbol) + if self.kind.contains("GOT") { "@GOTPCREL" } else { "" }
    }
}

/// The symbol and the number in the address that an instruction uses, or else in the value that it computes.
fn constant_part(instruction: &mut Instruction, in_memory: bool) -> Option<(&mut Option<Name>, &mut i64)> {
    match instruction.memory.first_mut() {
        Some(access) if in_memory => Some((&mut access.address.symbol, &mut access.address.displacement)),
        _ => instruction.linear.as_mut().map(|linear| (&mut linear.symbol, &mut linear.constant)),
    }
}

impl Listed<'_> {
    pub(super) fn new(line: Line) -> Self {
        Self {
            line,
            address: None,
            end: None,
            is_placed: false,
            bytes: SmallVec::new(),
            heat: None,
            assembly: None,
            target: None,
            is_relative: false,
            operand_address: None,
            relocation: None,
            fault: None,
            doubt: None,
            from_gdb: false,
        }
    }

    /// Whether the line is probably not an instruction.
    pub(super) fn is_stray(&self) -> bool {
        self.doubt.is_some_and(|doubt| doubt != Doubt::Aligned)
    }

    fn end(&self) -> Option<u64> {
        if self.end.is_some() || self.bytes.is_empty() {
            return self.end;
        }
        Some(self.address?.wrapping_add(self.bytes.len() as u64))
    }

    /// Where the row's machine code lies, if the listing says so.
    pub fn addresses(&self, instruction: &Instruction) -> Option<std::ops::Range<u64>> {
        if !self.is_placed {
            return None;
        }
        let start = self.address?;
        // The next row may lie far off, if some are left out.
        let listed = self.end().filter(|end| end.wrapping_sub(start) <= LONGEST_ROW);
        Some(start..listed.unwrap_or(start.saturating_add(instruction.code.len() as u64)))
    }

    fn unlinked(&self) -> Option<Name> {
        Some(format!("{UNLINKED}{}", self.line).into())
    }

    /// Gives each variable that `instruction` refers to one address, wherever it is used, and no two the same.
    pub fn link(&self, instruction: &mut Instruction) {
        if matches!(&instruction.flow, Flow::Jump(to) | Flow::Branch(to) | Flow::Call(to) if *to != Target::Indirect) {
            return;
        }
        if self.is_relative {
            self.link_relative(instruction);
        } else if instruction.mnemonic == "adrp" {
            self.link_page(instruction);
        } else {
            self.link_absolute(instruction);
        }
    }

    fn link_relative(&self, instruction: &mut Instruction) {
        // A push or a call also uses the stack.
        let relative = instruction.memory.iter_mut().find(|access| access.address.base.is_none());
        let (symbol, number) = match (relative, &mut instruction.linear) {
            (Some(access), _) => (&mut access.address.symbol, &mut access.address.displacement),
            (None, Some(linear)) if linear.terms.is_empty() => (&mut linear.symbol, &mut linear.constant),
            _ => return,
        };
        // The reader puts the register's own name where the operand has only a number.
        if symbol.as_ref().is_some_and(|symbol| symbol != "rip") && self.operand_address.is_none() {
            return;
        }
        let absolute = self.operand_address.or(self.end().map(|end| end.wrapping_add_signed(*number)));
        (*symbol, *number) = match (&self.relocation, absolute) {
            // Until it is linked, the operand points at the end of its instruction.
            (Some(relocation), _) => {
                let to_end = match relocation.address.zip(absolute) {
                    Some((field, absolute)) => absolute.wrapping_sub(field) as i64,
                    None => number.wrapping_add(self.bytes_from_empty_field()),
                };
                (Some(relocation.name()), relocation.addend.wrapping_add(to_end))
            }
            (None, Some(absolute)) if number.saturating_abs() > NEAREST_VARIABLE => (None, absolute as i64),
            (None, _) => (self.unlinked(), 0),
        };
    }

    /// How far it is from an empty 32-bit displacement to the end of the instruction.
    fn bytes_from_empty_field(&self) -> i64 {
        let field = self.bytes.windows(4).position(|field| field == [0; 4]);
        field.map_or(4, |field| (self.bytes.len() - field) as i64)
    }

    /// Before linking, every `adrp` seems to give the same page.
    fn link_page(&self, instruction: &mut Instruction) {
        let Some((symbol, number)) = constant_part(instruction, false) else { return };
        let page = *number as u64 / PAGE_BYTES;
        if let Some(relocation) = &self.relocation {
            *symbol = Some(relocation.name() + "@PAGE");
            *number = 0;
        } else if symbol.is_none() && (page == 0 || Some(page) == self.address.map(|own| own / PAGE_BYTES)) {
            *symbol = self.unlinked();
        }
    }

    fn link_absolute(&self, instruction: &mut Instruction) {
        let has_immediate = instruction.operands.iter().any(|operand| matches!(operand, Operand::Immediate { .. }));
        let address = instruction.memory.first().map(|access| &access.address).filter(|it| it.displacement == 0);
        if let Some(relocation) = &self.relocation {
            let ends_instruction = relocation.address.map(|field| field.wrapping_add(4)) == self.end();
            let in_memory = address.is_some() && !(has_immediate && ends_instruction);
            if let Some((symbol, number)) = constant_part(instruction, in_memory) {
                // What is there already is a segment.
                *symbol = Some(symbol.take().unwrap_or_default() + &relocation.name());
                *number = number.wrapping_add(relocation.addend);
            }
        } else if let Some(address) = address.filter(|address| address.symbol.is_none()) {
            // Only a displacement that waits for the linker is written out as four zeros.
            let has_empty_field = self.bytes.len() > 4 && self.bytes.ends_with(&[0; 4]) && !has_immediate;
            if address.base.is_none() && address.index.is_some() || has_empty_field {
                instruction.memory[0].address.symbol = self.unlinked();
            }
        }
    }
}
