//! What a listing says about an instruction besides its text, and the addresses that follow from it.

use smallvec::SmallVec;

use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::kernel::Loop;

/// Starts the symbol of an address that the linker has yet to fill in, and whose relocation is not listed.
const UNLINKED: &str = "unlinked at ";

/// What a listing says about an instruction besides its text.
#[derive(Default)]
pub struct Listed<'a> {
    pub address: Option<u64>,
    pub bytes: SmallVec<[u8; 16]>,
    pub heat: Option<f32>,
    /// The text in a form that an assembler takes, where that differs.
    pub assembly: Option<String>,
    /// The name of a jump's or call's target, such as `hash+0x2`.
    pub target: Option<&'a str>,
    /// The absolute address of an operand that is relative to the program counter.
    pub operand_address: Option<u64>,
    pub relocation: Option<Relocation<'a>>,
    /// Why the row cannot be trusted, however well its text reads.
    pub fault: Option<String>,
}

pub struct Relocation<'a> {
    pub address: u64,
    pub symbol: &'a str,
    pub addend: i64,
}

impl Listed<'_> {
    /// Gives an operand that is relative to the program counter an address that does not depend on where it is used.
    pub fn link(&self, instruction: &mut Instruction) {
        let Some(absolute) = self.operand_address else { return };
        let relative = instruction.memory.iter_mut().find(|access| access.address.base.is_none());
        let unlinked = relative.as_ref().is_some_and(|access| access.address.displacement == 0);
        let (symbol, offset) = match &self.relocation {
            // Until it is linked, the operand points at the end of its instruction.
            Some(relocation) => {
                let to_end = absolute.wrapping_sub(relocation.address) as i64;
                (Some(relocation.symbol.into()), relocation.addend.wrapping_add(to_end))
            }
            None if unlinked => (Some(format!("{UNLINKED}{absolute:#x}").into()), 0),
            None => (None, absolute as i64),
        };
        if let Some(access) = relative {
            (access.address.symbol, access.address.displacement) = (symbol, offset);
        } else if let Some(linear) = instruction.linear.as_mut().filter(|linear| linear.terms.is_empty()) {
            (linear.symbol, linear.constant) = (symbol, offset);
        }
    }
}

/// An error if `found` stores to one unnamed variable and loads from another, since they may be one.
pub fn unlinked_variables(found: &Loop) -> Option<Diagnostic> {
    let (mut stores, mut loads) = (Vec::new(), Vec::new());
    for statement in &found.body {
        for access in &statement.instruction.memory {
            if access.address.symbol.as_ref().is_some_and(|symbol| symbol.starts_with(UNLINKED)) {
                stores.extend(access.stores.then_some(statement.line));
                loads.extend(access.loads.then_some(statement.line));
            }
        }
    }
    for store in stores {
        if let Some(load) = loads.iter().find(|&&load| load != store) {
            let message = format!(
                "the listing does not say whether line {load} loads the variable that is stored here; \
                 add -r to objdump, or open the object itself"
            );
            return Some(Diagnostic::error(message).on_line(store));
        }
    }
    None
}
