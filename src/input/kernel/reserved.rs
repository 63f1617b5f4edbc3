//! The registers that a compiler's flags keep for other code, which a rewrite must then leave alone too.

use crate::input::compiler::Toolchain;
use crate::isa::{Isa, Location, Locations};

/// These start like `-ffixed-r11`, and are about Fortran's layout or C's types.
const NOT_REGISTERS: [&str; 3] = ["form", "line-length", "point"];

pub fn reserved_registers(isa: Isa, toolchain: &Toolchain) -> Locations {
    let in_command = toolchain.compiler.iter().flat_map(|command| command.split_whitespace());
    let mut reserved = Locations::NONE;
    for flag in in_command.chain(toolchain.flags.iter().map(String::as_str)) {
        for name in names_in(flag) {
            reserved |= match isa.register_named(name) {
                Some((register, _)) => register.into(),
                // gcc also takes its own numbers for registers, and this one could be any.
                None => (0..128).map(Location).collect(),
            };
        }
    }
    reserved
}

fn names_in(flag: &str) -> Vec<&str> {
    match flag.strip_prefix("-ffixed-").or(flag.strip_prefix("-fcall-saved-")) {
        Some(name) if NOT_REGISTERS.iter().any(|start| name.starts_with(start)) => Vec::new(),
        Some(name) => vec![name],
        // LLVM has them as target features: `-Ctarget-feature=+reserve-x9,+reserve-x10`.
        None => flag.split([',', '=']).filter_map(|feature| feature.strip_prefix("+reserve-")).collect(),
    }
}
