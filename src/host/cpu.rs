//! What this host can run.

use super::{Failure, FailureCause};
use crate::cpus;
use crate::isa::Isa;
use crate::kernel::Loop;

/// The instruction set whose loops we can run here, if any.
const NATIVE_ISA: Option<Isa> =
    if cfg!(all(target_arch = "x86_64", target_os = "linux")) { Some(Isa::X86) } else { None };

pub fn check_isa(isa: Isa) -> Result<(), Failure> {
    match NATIVE_ISA {
        Some(native) if native == isa => Ok(()),
        Some(_) => Err(FailureCause::ForeignIsa(isa).into()),
        None => Err(FailureCause::UnsupportedHost.into()),
    }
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
    if missing.is_empty() {
        return Ok(());
    }
    missing.sort_unstable();
    Err(Failure { cause: FailureCause::MissingExtensions(missing), line: first_line })
}

/// Whether instructions of an extension, named as in `Instruction::extensions`, can be measured here.
pub fn has_extension(name: &str) -> bool {
    // AMX needs the kernel's permission and a tile configuration, and we set up neither.
    !name.starts_with("amx") && cpus::has_extension(name)
}
