//! What each of iced-x86's operand kinds accepts.

use iced_x86::{OpCodeOperandKind, OpKind, Register};

/// One operand of a signature: the arguments that may stand there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// A register from the first to the last.
    Register(Register, Register),
    RegisterOrMemory(Register, Register),
    Memory,
    /// An address with no registers, 64 bits wide.
    Absolute,
    /// An address whose index is a vector of this many bytes.
    Gather(usize),
    /// The fixed pointer of a string instruction, and its operand kind with a 64-bit and a 32-bit address.
    Pointer(Register, OpKind, OpKind),
    /// An immediate of `stored` bits that is sign-extended to `used` bits.
    Immediate {
        kind: OpKind,
        stored: u32,
        used: u32,
    },
    /// The count of the short shifts.
    One,
    /// A branch target with an offset of this many bytes.
    Branch(u8),
    /// Not used in 64-bit mode.
    Obsolete,
}

impl Parameter {
    pub fn of(kind: OpCodeOperandKind) -> Self {
        use OpCodeOperandKind as K;
        use Register::*;
        let only = |register| Self::Register(register, register);
        let immediate = |kind, stored, used| Self::Immediate { kind, stored, used };
        match kind {
            K::r8_reg | K::r8_opcode => Self::Register(AL, R15L),
            K::r16_reg | K::r16_reg_mem | K::r16_rm | K::r16_opcode => Self::Register(AX, R15W),
            K::r32_reg | K::r32_reg_mem | K::r32_rm | K::r32_opcode | K::r32_vvvv => Self::Register(EAX, R15D),
            K::r64_reg | K::r64_reg_mem | K::r64_rm | K::r64_opcode | K::r64_vvvv => Self::Register(RAX, R15),
            K::xmm_reg | K::xmm_rm | K::xmm_vvvv | K::xmmp3_vvvv | K::xmm_is4 | K::xmm_is5 => {
                Self::Register(XMM0, XMM31)
            }
            K::ymm_reg | K::ymm_rm | K::ymm_vvvv | K::ymm_is4 | K::ymm_is5 => Self::Register(YMM0, YMM31),
            K::zmm_reg | K::zmm_rm | K::zmm_vvvv | K::zmmp3_vvvv => Self::Register(ZMM0, ZMM31),
            K::k_reg | K::kp1_reg | K::k_rm | K::k_vvvv => Self::Register(K0, K7),
            K::mm_reg | K::mm_rm => Self::Register(MM0, MM7),
            K::tmm_reg | K::tmm_rm | K::tmm_vvvv => Self::Register(TMM0, TMM7),
            K::seg_reg => Self::Register(ES, GS),
            K::cr_reg => Self::Register(CR0, CR15),
            K::dr_reg => Self::Register(DR0, DR15),
            K::bnd_reg => Self::Register(BND0, BND3),
            K::sti_opcode => Self::Register(ST0, ST7),
            K::fs => only(FS),
            K::gs => only(GS),
            K::al => only(AL),
            K::cl => only(CL),
            K::ax => only(AX),
            K::dx => only(DX),
            K::eax => only(EAX),
            K::rax => only(RAX),
            K::st0 => only(ST0),
            K::r8_or_mem => Self::RegisterOrMemory(AL, R15L),
            K::r16_or_mem => Self::RegisterOrMemory(AX, R15W),
            K::r32_or_mem | K::r32_or_mem_mpx => Self::RegisterOrMemory(EAX, R15D),
            K::r64_or_mem | K::r64_or_mem_mpx => Self::RegisterOrMemory(RAX, R15),
            K::mm_or_mem => Self::RegisterOrMemory(MM0, MM7),
            K::xmm_or_mem => Self::RegisterOrMemory(XMM0, XMM31),
            K::ymm_or_mem => Self::RegisterOrMemory(YMM0, YMM31),
            K::zmm_or_mem => Self::RegisterOrMemory(ZMM0, ZMM31),
            K::bnd_or_mem_mpx => Self::RegisterOrMemory(BND0, BND3),
            K::k_or_mem => Self::RegisterOrMemory(K0, K7),
            K::mem | K::mem_mpx | K::mem_mib | K::sibmem => Self::Memory,
            K::mem_offs => Self::Absolute,
            K::mem_vsib32x | K::mem_vsib64x => Self::Gather(16),
            K::mem_vsib32y | K::mem_vsib64y => Self::Gather(32),
            K::mem_vsib32z | K::mem_vsib64z => Self::Gather(64),
            K::seg_rSI => Self::Pointer(RSI, OpKind::MemorySegRSI, OpKind::MemorySegESI),
            K::es_rDI => Self::Pointer(RDI, OpKind::MemoryESRDI, OpKind::MemoryESEDI),
            K::seg_rDI => Self::Pointer(RDI, OpKind::MemorySegRDI, OpKind::MemorySegEDI),
            K::seg_rBX_al => Self::Pointer(RBX, OpKind::Memory, OpKind::Memory),
            K::imm4_m2z => immediate(OpKind::Immediate8, 4, 4),
            K::imm8 => immediate(OpKind::Immediate8, 8, 8),
            K::imm8sex16 => immediate(OpKind::Immediate8to16, 8, 16),
            K::imm8sex32 => immediate(OpKind::Immediate8to32, 8, 32),
            K::imm8sex64 => immediate(OpKind::Immediate8to64, 8, 64),
            K::imm16 => immediate(OpKind::Immediate16, 16, 16),
            K::imm32 => immediate(OpKind::Immediate32, 32, 32),
            K::imm32sex64 => immediate(OpKind::Immediate32to64, 32, 64),
            K::imm64 => immediate(OpKind::Immediate64, 64, 64),
            K::imm8_const_1 => Self::One,
            K::br64_1 => Self::Branch(1),
            K::br64_4 | K::xbegin_4 => Self::Branch(4),
            _ => Self::Obsolete,
        }
    }

    /// The size of its register, if that is a general one.
    pub fn integer_bytes(self) -> Option<u16> {
        match self {
            Self::Register(first, _) | Self::RegisterOrMemory(first, _) if first.is_gpr() => Some(first.size() as u16),
            _ => None,
        }
    }
}

/// Whether `number`, written signed or unsigned in `used` bits, survives being kept in `stored` bits.
pub fn immediate_fits(number: i64, stored: u32, used: u32) -> bool {
    let sign_extend = |number: i64, bits: u32| number << (64 - bits) >> (64 - bits);
    let in_range = used == 64 || (-(1 << (used - 1))..1 << used).contains(&number);
    in_range && sign_extend(number, stored) == sign_extend(number, used)
}
