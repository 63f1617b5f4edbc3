//! One sample of every form that a CPU runs in user mode, for deriving its model.

use std::sync::{LazyLock, OnceLock};

use iced_x86::{
    Code, CodeSize, CpuidFeature, EncodingKind, Formatter, GasFormatter, Mnemonic, OpCodeOperandKind as Kind, OpKind,
    Register,
};
use rustc_hash::FxHashMap;

use super::describe::{Symbols, describe};
use crate::isa::{Instruction, Sample};

/// What every x86-64 CPU has, and compilers therefore do not list.
#[rustfmt::skip]
const BASELINE: &[CpuidFeature] = {
    use CpuidFeature::*;
    &[
        INTEL8086, INTEL186, INTEL286, INTEL386, INTEL486, X64, CMOV, CPUID, CLFSH, FPU, FPU287, FPU387, MULTIBYTENOP,
        PAUSE, SYSCALL, TSC, RDTSCP, CET_IBT,
    ]
};

/// Where LLVM's name for a feature differs from iced-x86's by more than case and punctuation.
const LLVM_FEATURES: &[(CpuidFeature, &str)] = &[
    (CpuidFeature::BMI1, "bmi"),
    (CpuidFeature::CMPXCHG16B, "cx16"),
    (CpuidFeature::PCLMULQDQ, "pclmul"),
    (CpuidFeature::PREFETCHW, "prfchw"),
    (CpuidFeature::PREFETCHITI, "prefetchi"),
    (CpuidFeature::RDRAND, "rdrnd"),
    (CpuidFeature::MONITORX, "mwaitx"),
    (CpuidFeature::CET_SS, "shstk"),
    (CpuidFeature::HLE_or_RTM, "rtm"),
];

/// Assemblers choose the EVEX encoding of these unless told otherwise.
const VEX_AFTER_EVEX: &[CpuidFeature] = &[CpuidFeature::AVX_VNNI, CpuidFeature::AVX_IFMA, CpuidFeature::AVX_NE_CONVERT];

/// Samples of the forms that need only `features`, as LLVM names them. Of several encodings of one form, the usual
/// one comes first. All registers differ, so that no sample is a zeroing idiom.
pub fn samples(features: &[&str]) -> Vec<Sample> {
    let plain = |name: &str| name.replace(['_', '.', '-'], "").to_ascii_lowercase();
    let features: Vec<String> = features.iter().map(|name| plain(name)).collect();
    let supported = |feature: &CpuidFeature| {
        let renamed = LLVM_FEATURES.iter().find(|(own, _)| own == feature);
        let name = renamed.map_or_else(|| plain(&format!("{feature:?}")), |(_, name)| name.to_string());
        BASELINE.contains(feature) || features.contains(&name)
    };
    samples_of(|code| code.cpuid_features().iter().all(supported))
}

/// Samples of the forms of every CPU.
pub fn all_samples() -> Vec<Sample> {
    samples_of(|_| true)
}

/// The forms of one mnemonic, which are made when first asked for.
pub fn forms_of(mnemonic: &str) -> &'static [Instruction] {
    type Forms = (Mnemonic, OnceLock<Vec<Instruction>>);
    static BY_NAME: LazyLock<FxHashMap<String, Forms>> = LazyLock::new(|| {
        Mnemonic::values().map(|it| (format!("{it:?}").to_ascii_lowercase(), (it, OnceLock::new()))).collect()
    });
    let Some((wanted, forms)) = BY_NAME.get(mnemonic) else { return &[] };
    forms.get_or_init(|| {
        let codes = Code::values().filter(|&code| code.mnemonic() == *wanted && is_usable(code));
        codes.flat_map(variants).map(|iced| describe(&iced, Symbols::default())).collect()
    })
}

fn samples_of(wanted: impl Fn(Code) -> bool) -> Vec<Sample> {
    let mut codes: Vec<Code> = Code::values().filter(|&code| is_usable(code) && wanted(code)).collect();
    codes.sort_by_key(|code| (code.encoding() == EncodingKind::EVEX, is_special_case(*code)));

    let mut formatter = GasFormatter::new();
    formatter.options_mut().set_use_pseudo_ops(false);
    formatter.options_mut().set_branch_leading_zeros(false);
    let sample = |iced: iced_x86::Instruction| {
        let ambiguous = iced.cpuid_features().iter().any(|feature| VEX_AFTER_EVEX.contains(feature));
        let mut text = String::from(if ambiguous { "{vex} " } else { "" });
        formatter.format(&iced, &mut text);
        Sample { text, instruction: describe(&iced, Symbols::default()) }
    };
    codes.into_iter().flat_map(variants).map(sample).collect()
}

fn is_usable(code: Code) -> bool {
    let info = code.op_code();
    info.is_instruction()
        && info.mode64()
        && !info.is_privileged()
        && !info.is_reserved_nop()
        && info.decoder_option() == 0
        && info.address_size() != 32
        && !code.is_call_far_indirect()
        && !code.is_jmp_far_indirect()
        && code.mnemonic() != Mnemonic::Sal
        && (info.operand_size() != 16 || code.flow_control() == iced_x86::FlowControl::Next)
}

/// A short encoding for one register or one count, or a 16-bit one, whose operands may not show it (`leavew`).
fn is_special_case(code: Code) -> bool {
    let special = |kind: &Kind| matches!(kind, Kind::al | Kind::ax | Kind::eax | Kind::rax | Kind::imm8_const_1);
    code.op_code().operand_size() == 16 || code.op_code().op_kinds().iter().any(special)
}

/// The instructions of one encoding: with a register, memory or a broadcast, each without a mask, merging and zeroing.
fn variants(code: Code) -> Vec<iced_x86::Instruction> {
    let info = code.op_code();
    let mut unmasked: Vec<_> = [false, true].into_iter().filter_map(|memory| build(code, memory)).collect();
    unmasked.dedup();
    if info.can_broadcast()
        && let Some(mut broadcast) = unmasked.last().copied()
    {
        broadcast.set_is_broadcast(true);
        unmasked.push(broadcast);
    }
    let mut variants = Vec::new();
    for mut iced in unmasked {
        if !info.require_op_mask_register() {
            variants.push(iced);
        }
        if info.can_use_op_mask_register() {
            iced.set_op_mask(Register::K1);
            variants.push(iced);
        }
        if info.can_use_zeroing_masking() && iced.op0_kind() == OpKind::Register {
            iced.set_zeroing_masking(true);
            variants.push(iced);
        }
    }
    variants
}

/// `None` for operands that compiled code does not use.
fn build(code: Code, memory: bool) -> Option<iced_x86::Instruction> {
    let mut iced = iced_x86::Instruction::default();
    iced.set_code(code);
    iced.set_code_size(CodeSize::Code64);
    for (index, &kind) in (0..).zip(code.op_code().op_kinds()) {
        match choose(kind, index, memory)? {
            Choice::Register(register) => iced.set_op_register(index, register),
            Choice::Memory(vector) => {
                iced.set_op_kind(index, OpKind::Memory);
                iced.set_memory_base(Register::RBX);
                iced.set_memory_index(vector);
            }
            Choice::Immediate(kind, value) => {
                let second = index > 0 && matches!(iced.op_kind(index - 1), OpKind::Immediate8 | OpKind::Immediate16);
                iced.set_op_kind(index, if second { OpKind::Immediate8_2nd } else { kind });
                iced.set_immediate_i64(index, value);
            }
            Choice::Fixed(kind) => iced.set_op_kind(index, kind),
        }
    }
    Some(iced)
}

enum Choice {
    Register(Register),
    /// With this vector index, if any.
    Memory(Register),
    Immediate(OpKind, i64),
    Fixed(OpKind),
}

fn choose(kind: Kind, index: u32, memory: bool) -> Option<Choice> {
    use Kind::*;
    let nth = |first: Register| Choice::Register(first + index);
    Some(match kind {
        r8_or_mem | r16_or_mem | r32_or_mem | r64_or_mem | mm_or_mem | xmm_or_mem | ymm_or_mem | zmm_or_mem
        | k_or_mem
            if memory =>
        {
            Choice::Memory(Register::None)
        }
        mem | sibmem => Choice::Memory(Register::None),
        mem_vsib32x | mem_vsib64x => Choice::Memory(Register::XMM7),
        mem_vsib32y | mem_vsib64y => Choice::Memory(Register::YMM7),
        mem_vsib32z | mem_vsib64z => Choice::Memory(Register::ZMM7),
        r8_or_mem | r8_reg | r8_opcode => nth(Register::R8L),
        r16_or_mem | r16_reg | r16_rm | r16_opcode => nth(Register::R8W),
        r32_or_mem | r32_reg | r32_rm | r32_opcode | r32_vvvv => nth(Register::R8D),
        r64_or_mem | r64_reg | r64_rm | r64_opcode | r64_vvvv => nth(Register::R8),
        mm_or_mem | mm_reg | mm_rm => nth(Register::MM1),
        xmm_or_mem | xmm_reg | xmm_rm | xmm_vvvv | xmm_is4 | xmm_is5 => nth(Register::XMM1),
        ymm_or_mem | ymm_reg | ymm_rm | ymm_vvvv | ymm_is4 | ymm_is5 => nth(Register::YMM1),
        zmm_or_mem | zmm_reg | zmm_rm | zmm_vvvv => nth(Register::ZMM1),
        k_or_mem | k_reg | kp1_reg | k_rm | k_vvvv => nth(Register::K2),
        tmm_reg | tmm_rm | tmm_vvvv => nth(Register::TMM1),
        al => Choice::Register(Register::AL),
        cl => Choice::Register(Register::CL),
        ax => Choice::Register(Register::AX),
        eax => Choice::Register(Register::EAX),
        rax => Choice::Register(Register::RAX),
        st0 => Choice::Register(Register::ST0),
        sti_opcode => Choice::Register(Register::ST2),
        imm8_const_1 => Choice::Immediate(OpKind::Immediate8, 1),
        imm8 | imm4_m2z => Choice::Immediate(OpKind::Immediate8, 3),
        imm8sex16 => Choice::Immediate(OpKind::Immediate8to16, 3),
        imm8sex32 => Choice::Immediate(OpKind::Immediate8to32, 3),
        imm8sex64 => Choice::Immediate(OpKind::Immediate8to64, 3),
        imm16 => Choice::Immediate(OpKind::Immediate16, 3),
        imm32 => Choice::Immediate(OpKind::Immediate32, 3),
        imm32sex64 => Choice::Immediate(OpKind::Immediate32to64, 3),
        br64_1 | br64_4 => Choice::Fixed(OpKind::NearBranch64),
        seg_rSI => Choice::Fixed(OpKind::MemorySegRSI),
        es_rDI => Choice::Fixed(OpKind::MemoryESRDI),
        _ => return Option::None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_decide_which_forms_exist() {
        let texts = |features| samples(features).into_iter().map(|sample| sample.text).collect::<Vec<_>>();
        let old = texts(&["sse2"]);
        let new = texts(&["sse2", "sse4.1", "bmi", "avx512f"]);
        assert!(old.iter().any(|text| text == "addpd (%rbx),%xmm1"));
        for text in ["pmulld %xmm2,%xmm1", "blsr %r9,%r8", "vaddpd (%rbx){1to8},%zmm2,%zmm1{%k1}{z}"].map(String::from)
        {
            assert!(new.contains(&text) && !old.contains(&text), "{text}");
        }
    }
}
