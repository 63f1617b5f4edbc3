//! The extensions without which a CPU cannot run an instruction.

use iced_x86::{CpuidFeature as Feature, Mnemonic};

/// The extensions go by LLVM's names. Left out are those that every x86-64 CPU has, hints that run as no-ops elsewhere, and those that
/// control the system and compute nothing.
pub fn needed(iced: &iced_x86::Instruction) -> impl Iterator<Item = &'static str> {
    // Compilers use `tzcnt` for every CPU, since older ones run it as `bsf`.
    let features = if iced.mnemonic() == Mnemonic::Tzcnt { &[] } else { iced.cpuid_features() };
    features.iter().filter_map(|&feature| name(feature))
}

fn name(feature: Feature) -> Option<&'static str> {
    Some(match feature {
        Feature::ADX => "adx",
        Feature::AES => "aes",
        Feature::AMX_BF16 => "amx-bf16",
        Feature::AMX_COMPLEX => "amx-complex",
        Feature::AMX_FP16 => "amx-fp16",
        Feature::AMX_INT8 => "amx-int8",
        Feature::AMX_TILE => "amx-tile",
        Feature::AVX => "avx",
        Feature::AVX2 => "avx2",
        Feature::AVX512_4FMAPS => "avx5124fmaps",
        Feature::AVX512_4VNNIW => "avx5124vnniw",
        Feature::AVX512_BF16 => "avx512bf16",
        Feature::AVX512_BITALG => "avx512bitalg",
        Feature::AVX512BW => "avx512bw",
        Feature::AVX512CD => "avx512cd",
        Feature::AVX512DQ => "avx512dq",
        Feature::AVX512ER => "avx512er",
        Feature::AVX512F => "avx512f",
        Feature::AVX512_FP16 => "avx512fp16",
        Feature::AVX512_IFMA => "avx512ifma",
        Feature::AVX512PF => "avx512pf",
        Feature::AVX512_VBMI => "avx512vbmi",
        Feature::AVX512_VBMI2 => "avx512vbmi2",
        Feature::AVX512VL => "avx512vl",
        Feature::AVX512_VNNI => "avx512vnni",
        Feature::AVX512_VP2INTERSECT => "avx512vp2intersect",
        Feature::AVX512_VPOPCNTDQ => "avx512vpopcntdq",
        Feature::AVX_IFMA => "avxifma",
        Feature::AVX_NE_CONVERT => "avxneconvert",
        Feature::AVX_VNNI => "avxvnni",
        Feature::AVX_VNNI_INT16 => "avxvnniint16",
        Feature::AVX_VNNI_INT8 => "avxvnniint8",
        Feature::BMI1 => "bmi",
        Feature::BMI2 => "bmi2",
        Feature::CMPCCXADD => "cmpccxadd",
        Feature::D3NOW | Feature::D3NOWEXT => "3dnow",
        Feature::F16C => "f16c",
        Feature::FMA => "fma",
        Feature::FMA4 => "fma4",
        Feature::GFNI => "gfni",
        Feature::LZCNT => "lzcnt",
        Feature::MOVBE => "movbe",
        Feature::PCLMULQDQ => "pclmul",
        Feature::POPCNT => "popcnt",
        Feature::RAO_INT => "raoint",
        Feature::RDRAND => "rdrnd",
        Feature::RDSEED => "rdseed",
        Feature::SHA => "sha",
        Feature::SHA512 => "sha512",
        Feature::SM3 => "sm3",
        Feature::SM4 => "sm4",
        Feature::SSE3 => "sse3",
        Feature::SSE4_1 => "sse4.1",
        Feature::SSE4_2 => "sse4.2",
        Feature::SSE4A => "sse4a",
        Feature::SSSE3 => "ssse3",
        Feature::TBM => "tbm",
        Feature::VAES => "vaes",
        Feature::VPCLMULQDQ => "vpclmulqdq",
        Feature::XOP => "xop",
        _ => return None,
    })
}
