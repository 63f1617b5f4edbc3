//! Which registers hold a value that may yet be read.

use crate::isa::{Instruction, Locations, Register};

/// The registers that straight code reads before it has written all of them, in the order of the reads.
pub fn exposed_reads<'a>(code: impl IntoIterator<Item = &'a Instruction>) -> Vec<Register> {
    let mut written = Locations::NONE;
    let mut exposed = Vec::new();
    for instruction in code {
        let data = instruction.reads.iter().filter(|read| !read.merge).map(|read| read.register);
        for register in data.chain(instruction.address_registers()) {
            if !(Locations::from(register) - written).is_empty() {
                exposed.push(register);
            }
        }
        written |= instruction.outputs();
    }
    exposed
}
