//! What this host can run.

use super::{Failure, Reason};
use crate::cpus;
use crate::isa::Isa;
use crate::kernel::Loop;

/// The instruction set whose loops we can run here, if any.
const NATIVE_ISA: Option<Isa> =
    if cfg!(all(target_arch = "x86_64", target_os = "linux")) { Some(Isa::X86) } else { None };

pub fn check_isa(isa: Isa) -> Result<(), Failure> {
    use std::env::consts::{ARCH, OS};
    let message = match NATIVE_ISA {
        Some(native) if native == isa => return Ok(()),
        Some(_) => format!("this host is {ARCH} and cannot run {isa} code"),
        None => format!("loops are measured only on x86-64 Linux, and this host is {ARCH} {OS}"),
    };
    Err(Failure::Unimplemented(Reason::new(message)))
}

/// Names every extension that the host lacks, and the first line that needs one.
pub fn check_extensions(kernel: &Loop) -> Result<(), Failure> {
    let mut first_line = None;
    let mut missing = Vec::new();
    for statement in &kernel.body {
        for &extension in &statement.instruction.extensions {
            if !missing.contains(&extension) && !has_extension(extension) {
                first_line.get_or_insert(statement.line);
                missing.push(extension);
            }
        }
    }
    missing.sort_unstable();
    first_line.map_or(Ok(()), |line| {
        Err(Failure::Unimplemented(Reason::at(line, format!("this host's CPU lacks {}", missing.join(", ")))))
    })
}

/// Whether instructions of an extension, named as in `Instruction::extensions`, can be measured here.
pub fn has_extension(name: &str) -> bool {
    // AMX needs the kernel's permission and a tile configuration, and we set up neither.
    !name.starts_with("amx") && cpus::has_extension(name)
}
