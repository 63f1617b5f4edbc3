//! The code around the loop. The prologue saves the caller's registers and sets every input; the epilogue puts all back.
//!
//! The loop may use the stack pointer like any other register, so nothing is kept on the stack. The first page of the
//! arena is ours instead.

use std::collections::BTreeMap;

use iced_x86::{CpuidFeature, EncodingKind, InstructionInfoFactory, Register as Iced};

use super::assembler::{Assembler, at};
use super::decode::Decoded;
use super::register;
use crate::dataflow::Atom;
use crate::host::FailureCause;
use crate::host::harness::DATA_ADDRESS;
use crate::host::harness::environment::Environment;
use crate::host::harness::layout::{InputCell, saved_register};
use crate::isa::{Isa, Locations, Memory, Pool, Register, RegisterFile, args};

pub const CALLEE_SAVED: [Iced; 7] = [Iced::RSP, Iced::RBX, Iced::RBP, Iced::R12, Iced::R13, Iced::R14, Iced::R15];

// Offsets in the part of the arena that is ours.
const SAVED: i64 = 0;
const CONTROL_WORD: i64 = 56;
const COUNT: i64 = 64;
/// A vector of ordinary data, followed by one for each register that needs something else.
const VECTORS: i64 = 128;
const VECTOR_BYTES: i64 = 64;

pub fn own(offset: i64, bytes: u16) -> Memory {
    at(DATA_ADDRESS as i64 + offset, bytes)
}

/// Holds the number of trips, or the value that makes the loop's own exit test give that number.
pub fn count() -> Memory {
    own(COUNT, 8)
}

/// The registers that a loop uses.
pub struct Usage {
    /// The widest name that is read of each register, or the name that is written, by its full register.
    registers: BTreeMap<Iced, Iced>,
    pub has_avx: bool,
    pub has_x87: bool,
}

impl Usage {
    pub fn of(body: &[Decoded]) -> Self {
        let mut usage = Self { registers: BTreeMap::new(), has_avx: false, has_x87: false };
        let mut factory = InstructionInfoFactory::new();
        for Decoded { iced, .. } in body {
            // iced-x86 widens a written vector to 512 bits, which this host may not have.
            let named = (0..iced.op_count()).map(|operand| iced.op_register(operand)).chain([iced.memory_index()]);
            let used = factory.info(iced).used_registers().iter().map(|used| used.register());
            for register in named.chain(used.filter(|register| !register.is_zmm())) {
                let widest = usage.registers.entry(register.full_register()).or_insert(register);
                *widest = register.max(*widest);
                usage.has_avx |= register.is_vector_register() && iced.encoding() != EncodingKind::Legacy;
            }
            usage.has_x87 |= matches!(iced.cpuid_features(), [CpuidFeature::FPU | CpuidFeature::FPU387, ..]);
        }
        usage
    }

    pub fn general(&self) -> impl Iterator<Item = Register> {
        self.registers.keys().filter(|used| used.is_gpr64()).map(|&used| register(used))
    }

    /// The bytes of the widest vector register that the loop names.
    pub fn widest_vector(&self) -> usize {
        self.registers.values().filter(|used| used.is_vector_register()).map(|used| used.size()).max().unwrap_or(0)
    }

    /// A general register that the loop leaves alone.
    pub fn free(&self) -> Option<Register> {
        let busy: Locations = self.general().collect();
        if let Ok(free) = Pool::around(Isa::X86, busy).take(RegisterFile::General) {
            return Some(free);
        }
        // The pool never hands out the stack pointer, but we can spare it.
        let stack_pointer = register(Iced::RSP);
        if busy.meets(stack_pointer) { None } else { Some(stack_pointer) }
    }
}

/// The function's argument, in `rdi`, is the number of trips. `counter`, if any, is given that number.
pub fn prologue(
    out: &mut Assembler,
    environment: &mut Environment,
    usage: &Usage,
    counter: Option<Register>,
) -> Result<(), FailureCause> {
    let [rax, eax, rdi] = [Iced::RAX, Iced::EAX, Iced::RDI].map(register);
    for (offset, saved) in (SAVED..).step_by(8).zip(CALLEE_SAVED) {
        out.emit("mov", args![own(offset, 8), register(saved)])?;
    }

    // On arrays beyond L1, the caller sets the inputs in memory, that of the trip count included.
    let resumes = environment.arrays.is_some();
    let control = if resumes { None } else { environment.exit.as_ref().map(|exit| exit.control.clone()) };
    if let Some(control) = &control {
        out.emit("imul", args![rdi, rdi, control.per_trip])?;
        out.emit("mov", args![rax, control.value(&environment.inputs, 0)])?;
        out.emit("add", args![rdi, rax])?;
    }
    out.emit("mov", args![count(), rdi])?;
    let sets_trips = |atom: Atom| control.as_ref().is_some_and(|control| control.atom == atom);

    for cell in &environment.cells {
        if cell.atom.is_some_and(sets_trips) {
            out.emit("mov", args![rax, rdi])?;
        } else {
            out.emit("mov", args![rax, cell.value])?;
        }
        store_rax(out, cell)?;
    }
    set_other_files(out, environment, usage)?;

    // This clears the carry and overflow flags, and the moves after it leave them so.
    out.emit("xor", args![eax, eax])?;
    for input in usage.general().chain(counter) {
        if sets_trips(Atom::Register(input.first)) || Some(input) == counter {
            out.emit("mov", args![input, count()])?;
        } else if resumes {
            out.emit("mov", args![input, own(saved_register(input.first), 8)])?;
        } else {
            out.emit("mov", args![input, environment.inputs.initial(input.first)])?;
        }
    }
    out.emit("lfence", Vec::new())
}

/// Fills a cell with `rax`, or with as much of it as fits.
fn store_rax(out: &mut Assembler, cell: &InputCell) -> Result<(), FailureCause> {
    let source = match cell.bytes {
        1 => Iced::AL,
        2 => Iced::AX,
        4 => Iced::EAX,
        _ => Iced::RAX,
    };
    for offset in (0..cell.bytes).step_by(8) {
        out.emit("mov", args![at(cell.address + offset, source.size() as u16), register(source)])?;
    }
    Ok(())
}

/// Sets the vector, mask, MMX and x87 registers that the loop uses.
fn set_other_files(out: &mut Assembler, environment: &mut Environment, usage: &Usage) -> Result<(), FailureCause> {
    if usage.has_avx {
        out.emit("vzeroupper", Vec::new())?;
    }
    if usage.has_x87 {
        out.emit("fnstcw", args![own(CONTROL_WORD, 2)])?;
        // The stack is only as deep as the loop names it, which leaves room for its temporaries.
        let deepest = usage.registers.keys().filter(|used| used.is_st()).map(|used| used.number()).max();
        for _ in 0..=deepest.unwrap_or(0).min(6) {
            out.emit("fld1", Vec::new())?;
        }
    }
    set_vectors(out, environment, usage, None)?;
    Ok(())
}

/// Sets the vector, mask and MMX registers that the loop uses, or `only` some of them. Returns how many it set.
pub fn set_vectors(
    out: &mut Assembler,
    environment: &mut Environment,
    usage: &Usage,
    only: Option<Locations>,
) -> Result<usize, FailureCause> {
    let mut count = 0;
    for &used in usage.registers.values().filter(|used| used.is_k() || used.is_mm() || used.is_vector_register()) {
        if only.is_some_and(|only| !only.meets(register(used))) {
            continue;
        }
        count += 1;
        if used.is_k() {
            out.emit("kxnorq", args![register(used), register(used), register(used)])?;
        } else if used.is_mm() {
            out.emit("movq", args![register(used), own(VECTORS, 8)])?;
        } else {
            let mut source = VECTORS;
            let atom = Atom::Register(register(used).first);
            if environment.inputs.roles.contains_key(&atom) {
                source += (1 + used.number() as i64) * VECTOR_BYTES;
                let lanes = environment.inputs.value(atom).to_le_bytes().repeat(8);
                environment.data[source as usize..][..lanes.len()].copy_from_slice(&lanes);
            }
            let mnemonic = if usage.has_avx { "vmovups" } else { "movups" };
            out.emit(mnemonic, args![register(used), own(source, used.size() as u16)])?;
        }
    }
    Ok(count)
}

pub fn epilogue(out: &mut Assembler, environment: &Environment, usage: &Usage) -> Result<(), FailureCause> {
    if environment.arrays.is_some() {
        for used in usage.general() {
            out.emit("mov", args![own(saved_register(used.first), 8), used])?;
        }
    }
    for (offset, saved) in (SAVED..).step_by(8).zip(CALLEE_SAVED) {
        out.emit("mov", args![register(saved), own(offset, 8)])?;
    }
    if usage.has_avx {
        out.emit("vzeroupper", Vec::new())?;
    }
    if usage.has_x87 {
        out.emit("fninit", Vec::new())?;
        out.emit("fldcw", args![own(CONTROL_WORD, 2)])?;
    } else if usage.registers.keys().any(|used| used.is_mm()) {
        out.emit("emms", Vec::new())?;
    }
    out.emit("ret", Vec::new())
}
