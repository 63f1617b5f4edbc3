//! Compares what we say an instruction reads and writes with LLVM's tables.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::super::enumerate::Disassembled;
use super::super::llvm::run;
use super::{assert_none, read};
use crate::isa::{Increment, Instruction, Isa};

pub struct Comparison {
    pub isa: Isa,
    pub triple: &'static str,
    /// The pieces of state that a register covers, from our name or LLVM's in lower case. None if it is not compared.
    pub pieces: fn(&str) -> Vec<String>,
    /// Whether the tables may lack this form.
    pub may_be_unknown: fn(&Disassembled) -> bool,
    /// Whether we mean to differ: `ours reads x1`, `llvm writes nzcv`, `llvm loads`.
    pub is_intended: fn(&Disassembled, &Instruction, &str) -> bool,
}

/// A line from tests/oracles/llvm-roles.cpp.
#[derive(Deserialize)]
struct Opcode {
    name: String,
    /// For each operand. The last also stands for the rest of a register list.
    written: Vec<bool>,
    reads: Vec<String>,
    writes: Vec<String>,
    loads: bool,
    stores: bool,
}

fn opcodes(triple: &str) -> FxHashMap<String, Opcode> {
    let directory = tempfile::tempdir().unwrap();
    let program = directory.path().join("llvm-roles");
    let flags = run(Path::new("llvm-config-22"), &["--cxxflags", "--ldflags", "--libs"], "").unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/oracles/llvm-roles.cpp");
    let arguments: Vec<_> =
        [source, "-o", program.to_str().unwrap()].into_iter().chain(flags.split_whitespace()).collect();
    run(Path::new("g++"), &arguments, "").unwrap();
    let opcode = |line| serde_json::from_str(line).map(|opcode: Opcode| (opcode.name.clone(), opcode)).unwrap();
    run(&program, &[triple], "").unwrap().lines().map(opcode).collect()
}

impl Comparison {
    /// Gives the number of forms that were compared.
    pub fn check(&self, forms: &[Disassembled]) -> usize {
        let opcodes = opcodes(self.triple);
        let mut faults = Vec::new();
        let mut compared = 0;
        for form in forms {
            let fault = match read(self.isa, &form.text) {
                Ok(instruction) if !instruction.guessed => {
                    compared += 1;
                    let ours = self.ours(&instruction);
                    let theirs = self.theirs(form, &opcodes[&form.opcode]);
                    let only_ours = ours.difference(&theirs).map(|effect| format!("ours {effect}"));
                    let all = only_ours.chain(theirs.difference(&ours).map(|effect| format!("llvm {effect}")));
                    all.filter(|difference| !(self.is_intended)(form, &instruction, difference)).collect()
                }
                _ if (self.may_be_unknown)(form) => continue,
                Ok(_) => vec!["unknown".into()],
                Err(error) => vec![error.message],
            };
            if !fault.is_empty() {
                faults.push(format!("{} | {} | {}", form.text, form.opcode, fault.join(", ")));
            }
        }
        println!("{compared} of {} forms compared", forms.len());
        assert_none(&faults);
        compared
    }

    fn ours(&self, instruction: &Instruction) -> BTreeSet<String> {
        let mut reads: Vec<_> = instruction.reads.iter().map(|access| access.register.name).collect();
        let mut writes: Vec<_> = instruction.writes.iter().map(|access| access.register.name).collect();
        for access in &instruction.memory {
            reads.extend(access.address.base.iter().chain(&access.address.index).map(|register| register.name));
        }
        for write_back in &instruction.write_backs {
            writes.push(write_back.base.name);
            if let Increment::Register(step) | Increment::Scaled(step, _) = write_back.step {
                reads.push(step.name);
            }
        }
        self.effects(&reads, &writes, instruction.loads(), instruction.stores())
    }

    fn theirs(&self, form: &Disassembled, opcode: &Opcode) -> BTreeSet<String> {
        let mut reads: Vec<_> = opcode.reads.iter().map(String::as_str).collect();
        let mut writes: Vec<_> = opcode.writes.iter().map(String::as_str).collect();
        for (position, register) in form.registers.iter().enumerate() {
            let is_written = opcode.written.get(position).or(opcode.written.last()) == Some(&true);
            // A tuple is named by its members: `Q1_Q2`.
            let members = register.iter().flat_map(|name| name.split('_'));
            if is_written { writes.extend(members) } else { reads.extend(members) }
        }
        self.effects(&reads, &writes, opcode.loads, opcode.stores)
    }

    fn effects(&self, reads: &[&str], writes: &[&str], loads: bool, stores: bool) -> BTreeSet<String> {
        let mut effects = BTreeSet::new();
        for (verb, names) in [("reads", reads), ("writes", writes)] {
            let pieces = names.iter().flat_map(|name| (self.pieces)(&name.to_ascii_lowercase()));
            effects.extend(pieces.map(|piece| format!("{verb} {piece}")));
        }
        effects.extend(loads.then(|| "loads".into()));
        effects.extend(stores.then(|| "stores".into()));
        effects
    }
}
