//! Asks this machine about its CPU.

use std::sync::LazyLock;

use super::host::Host;

/// `None` on a system that does not tell.
pub fn this_host() -> Option<&'static Host> {
    static HOST: LazyLock<Option<Host>> = LazyLock::new(probe);
    HOST.as_ref()
}

/// Whether an x86 host and its operating system support an extension, named as in `Instruction::extensions`.
pub fn has_extension(name: &str) -> bool {
    matches!(this_host(), Some(Host::X86(cpuid)) if cpuid.extensions.contains(&(name, true)))
}

#[cfg(target_arch = "x86_64")]
fn probe() -> Option<Host> {
    // Rosetta runs x86 programs on Apple's cores, and makes up an x86 CPU for them.
    #[cfg(target_os = "macos")]
    if sysctl(c"sysctl.proc_translated").is_some_and(|flag| flag.first() == Some(&1)) {
        return apple_brand();
    }
    let cpuid = raw_cpuid::CpuId::new();
    let version = cpuid.get_feature_info()?;
    Some(Host::X86(super::host::Cpuid {
        vendor: cpuid.get_vendor_info()?.as_str().into(),
        family: version.family_id(),
        model: version.model_id(),
        stepping: version.stepping_id(),
        is_virtual: version.has_hypervisor(),
        extensions: x86_extensions(&cpuid),
    }))
}

#[cfg(target_arch = "x86_64")]
fn x86_extensions(cpuid: &raw_cpuid::CpuId<impl raw_cpuid::CpuIdReader>) -> Vec<(&'static str, bool)> {
    macro_rules! detected {
        ($($name:tt)*) => { vec![$(($name, is_x86_feature_detected!($name))),*] };
    }
    // The standard library also asks whether the operating system saves the registers.
    let mut extensions = detected!(
        "adx" "aes" "avx" "avx2" "avx512bf16" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512er" "avx512f"
        "avx512fp16" "avx512ifma" "avx512pf" "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni" "avx512vp2intersect"
        "avx512vpopcntdq" "avxifma" "avxneconvert" "avxvnni" "avxvnniint16" "avxvnniint8" "bmi2" "f16c" "fma" "gfni"
        "lzcnt" "movbe" "popcnt" "rdseed" "sha" "sha512" "sm3" "sm4" "sse3" "sse4.1" "sse4.2" "sse4a" "ssse3" "tbm"
        "vaes" "vpclmulqdq"
    );
    // macOS turns AVX-512 on at its first use, and so hides it until then.
    if cfg!(target_os = "macos") {
        extensions.retain(|&(name, is_detected)| is_detected || !name.starts_with("avx512"));
    }
    extensions.push(("bmi", is_x86_feature_detected!("bmi1")));
    extensions.push(("pclmul", is_x86_feature_detected!("pclmulqdq")));
    extensions.push(("rdrnd", is_x86_feature_detected!("rdrand")));
    if let Some(amd) = cpuid.get_extended_processor_and_feature_identifiers() {
        extensions.extend([("xop", amd.has_xop()), ("fma4", amd.has_fma4())]);
    }
    if let Some(leaf) = cpuid.get_extended_feature_info() {
        let amx =
            [("amx-tile", leaf.has_amx_tile()), ("amx-int8", leaf.has_amx_int8()), ("amx-bf16", leaf.has_amx_bf16())];
        extensions.extend(amx);
    }
    extensions
}

#[cfg(all(not(target_arch = "x86_64"), target_os = "macos"))]
fn probe() -> Option<Host> {
    apple_brand()
}

#[cfg(not(any(target_arch = "x86_64", target_os = "macos")))]
fn probe() -> Option<Host> {
    std::fs::read_to_string("/proc/cpuinfo").ok().map(Host::Arm)
}

#[cfg(target_os = "macos")]
fn apple_brand() -> Option<Host> {
    let brand = sysctl(c"machdep.cpu.brand_string")?;
    Some(Host::Apple(String::from_utf8_lossy(&brand).trim_end_matches('\0').into()))
}

#[cfg(target_os = "macos")]
fn sysctl(name: &std::ffi::CStr) -> Option<Vec<u8>> {
    let mut value = vec![0_u8; 256];
    let mut length = value.len();
    // SAFETY: the name ends in a zero, and the kernel writes at most `length` bytes.
    let status =
        unsafe { libc::sysctlbyname(name.as_ptr(), value.as_mut_ptr().cast(), &mut length, std::ptr::null_mut(), 0) };
    value.truncate(length);
    (status == 0).then_some(value)
}
