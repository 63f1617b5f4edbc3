//! Checks the Arm readers against other tools, over every form that can be enumerated.

mod aarch64;
mod arm;
mod roles;

use std::path::Path;

use super::enumerate::{Disassembled, enumerate};
use crate::isa::{Encoding, FormSource, Instruction, Isa, ReadError, Reader};

const LLVM_MC: &str = "llvm-mc-22";

fn encoding(isa: Isa) -> &'static Encoding {
    match isa.sampler().forms {
        FormSource::Encoded(encoding) => encoding,
        FormSource::Listed { .. } => panic!("{isa} has no words to enumerate"),
    }
}

fn forms(isa: Isa) -> Vec<Disassembled> {
    enumerate(Path::new(LLVM_MC), encoding(isa)).unwrap()
}

fn read(isa: Isa, text: &str) -> Result<Instruction, ReadError> {
    Reader::new(isa).instruction(text, &|_| None).map(Option::unwrap_or_default)
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}\n{} faults", faults.join("\n"), faults.len());
}
