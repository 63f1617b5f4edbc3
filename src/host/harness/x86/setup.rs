//! The code around the loop: it saves the caller's registers, sets every input, and puts all back.

use std::collections::BTreeMap;

use iced_x86::{Code, CpuidFeature, EncodingKind, IcedError, Instruction, InstructionInfoFactory, Register};

use super::assembler::{Assembler, at};
use super::decode::Decoded;
use super::location;
use crate::dataflow::Atom;
use crate::host::harness::DATA_ADDRESS;
use crate::host::harness::environment::Environment;
use crate::host::harness::exit::Exit;

const CALLEE_SAVED: [Register; 7] =
    [Register::RSP, Register::RBX, Register::RBP, Register::R12, Register::R13, Register::R14, Register::R15];

// Offsets in the part of the arena that is ours.
const SAVED: i64 = 0;
const CONTROL_WORD: i64 = 56;
const COUNT: i64 = 64;
/// A vector of ordinary data, followed by one for each register that needs something else.
const VECTORS: i64 = 128;
const VECTOR_BYTES: i64 = 64;

/// Where the count of trips is kept if no register is free.
pub const COUNT_ADDRESS: i64 = DATA_ADDRESS as i64 + COUNT;

fn own(offset: i64) -> iced_x86::MemoryOperand {
    at(DATA_ADDRESS as i64 + offset)
}

/// The registers that a loop uses.
pub struct Usage {
    /// The widest name that is read of each register, or the name that is written, by its full register.
    registers: BTreeMap<Register, Register>,
    has_avx: bool,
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

    /// A general register that the loop leaves alone.
    pub fn free(&self) -> Option<Register> {
        Register::values().rev().find(|register| register.is_gpr64() && !self.registers.contains_key(register))
    }
}

/// `counter`, if any, is given the number of trips.
pub fn enter(
    out: &mut Assembler,
    environment: &mut Environment,
    usage: &Usage,
    counter: Option<Register>,
) -> Result<(), IcedError> {
    for (offset, register) in (SAVED..).step_by(8).zip(CALLEE_SAVED) {
        out.add(Instruction::with2(Code::Mov_rm64_r64, own(offset), register))?;
    }
    let control = environment.exit.as_ref().map(|exit| exit.control.atom);
    if let Some(Exit { control, .. }) = &environment.exit {
        out.add(Instruction::with3(Code::Imul_r64_rm64_imm32, Register::RDI, Register::RDI, control.per_trip as i32))?;
        set(out, Register::RAX, control.value(&environment.inputs, 0))?;
        out.add(Instruction::with2(Code::Add_r64_rm64, Register::RDI, Register::RAX))?;
    }
    out.add(Instruction::with2(Code::Mov_rm64_r64, at(COUNT_ADDRESS), Register::RDI))?;
    for cell in &environment.cells {
        if control.is_some() && cell.atom == control {
            out.add(Instruction::with2(Code::Mov_r64_rm64, Register::RAX, Register::RDI))?;
        } else {
            set(out, Register::RAX, cell.value)?;
        }
        let (code, source) = match cell.bytes {
            1 => (Code::Mov_rm8_r8, Register::AL),
            2 => (Code::Mov_rm16_r16, Register::AX),
            4 => (Code::Mov_rm32_r32, Register::EAX),
            _ => (Code::Mov_rm64_r64, Register::RAX),
        };
        for offset in (0..cell.bytes).step_by(8) {
            out.add(Instruction::with2(code, at(cell.address + offset), source))?;
        }
    }
    set_other_files(out, environment, usage)?;
    // Clears the carry and overflow flags.
    out.add(Instruction::with2(Code::Xor_r32_rm32, Register::EAX, Register::EAX))?;
    for register in usage.registers.keys().copied().filter(|register| register.is_gpr64()).chain(counter) {
        let atom = Atom::Register(location(register));
        if Some(atom) == control || Some(register) == counter {
            out.add(Instruction::with2(Code::Mov_r64_rm64, register, at(COUNT_ADDRESS)))?;
        } else {
            set(out, register, environment.inputs.initial(location(register)))?;
        }
    }
    out.plain(Code::Lfence)
}

fn set(out: &mut Assembler, register: Register, value: i64) -> Result<(), IcedError> {
    out.add(Instruction::with2(Code::Mov_r64_imm64, register, value))
}

fn set_other_files(out: &mut Assembler, environment: &mut Environment, usage: &Usage) -> Result<(), IcedError> {
    if usage.has_avx {
        out.plain(Code::VEX_Vzeroupper)?;
    }
    if usage.has_x87 {
        out.add(Instruction::with1(Code::Fnstcw_m2byte, own(CONTROL_WORD)))?;
        // Leaves room for temporaries, unless the loop names deeper registers.
        let depth = usage.registers.keys().filter(|register| register.is_st()).map(|register| register.number() + 1);
        (0..depth.max().unwrap_or(0).clamp(1, 7)).try_for_each(|_| out.plain(Code::Fld1))?;
    }
    for &register in usage.registers.values() {
        let mut source = VECTORS;
        if register.is_vector_register() && environment.inputs.roles.contains_key(&Atom::Register(location(register))) {
            source += (1 + register.number() as i64) * VECTOR_BYTES;
            let lanes = environment.inputs.value(Atom::Register(location(register))).to_le_bytes().repeat(8);
            environment.data[source as usize..][..lanes.len()].copy_from_slice(&lanes);
        }
        let is_high = register.number() >= 16;
        let code = match register.base() {
            Register::K0 => {
                out.add(Instruction::with3(Code::VEX_Kxnorq_kr_kr_kr, register, register, register))?;
                continue;
            }
            Register::MM0 => Code::Movq_mm_mmm64,
            Register::XMM0 if is_high => Code::EVEX_Vmovups_xmm_k1z_xmmm128,
            Register::XMM0 if usage.has_avx => Code::VEX_Vmovups_xmm_xmmm128,
            Register::XMM0 => Code::Movups_xmm_xmmm128,
            Register::YMM0 if is_high => Code::EVEX_Vmovups_ymm_k1z_ymmm256,
            Register::YMM0 => Code::VEX_Vmovups_ymm_ymmm256,
            Register::ZMM0 => Code::EVEX_Vmovups_zmm_k1z_zmmm512,
            _ => continue,
        };
        out.add(Instruction::with2(code, register, own(source)))?;
    }
    Ok(())
}

pub fn leave(out: &mut Assembler, usage: &Usage) -> Result<(), IcedError> {
    for (offset, register) in (SAVED..).step_by(8).zip(CALLEE_SAVED) {
        out.add(Instruction::with2(Code::Mov_r64_rm64, register, own(offset)))?;
    }
    if usage.has_avx {
        out.plain(Code::VEX_Vzeroupper)?;
    }
    if usage.has_x87 {
        out.plain(Code::Fninit)?;
        out.add(Instruction::with1(Code::Fldcw_m2byte, own(CONTROL_WORD)))?;
    } else if usage.registers.keys().any(|register| register.is_mm()) {
        out.plain(Code::Emms)?;
    }
    out.plain(Code::Retnq)
}
