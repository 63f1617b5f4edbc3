//! From what a machine says about its CPU to a line of the table of cores.

use super::table::Core;
use crate::isa::Isa;

/// What a machine says about its CPU.
#[derive(Clone, Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "each build can meet only some kinds of host"))]
pub enum Host {
    X86(Cpuid),
    /// The text of Linux's `/proc/cpuinfo`.
    Arm(String),
    /// The brand that macOS gives, as in `Apple M3 Pro`.
    Apple(String),
}

#[derive(Clone, Debug, Default)]
pub struct Cpuid {
    /// As in `GenuineIntel`.
    pub vendor: String,
    pub family: u8,
    pub model: u8,
    pub stepping: u8,
    /// A hypervisor may hide extensions that the core has.
    pub is_virtual: bool,
    /// Each extension that was asked about, and whether the CPU reports it.
    pub extensions: Vec<(&'static str, bool)>,
}

/// The host's core, as one instruction set sees it.
#[derive(Clone, Debug)]
pub struct Identified {
    pub core: Core,
    /// Extensions that the host certainly has or lacks, whatever the table says.
    certain: Vec<(&'static str, bool)>,
}

impl Identified {
    /// The host's extensions, given those of its model.
    pub fn extensions(&self, of_model: &[String]) -> Vec<String> {
        let mut names = self.core.extensions(of_model);
        for &(name, is_present) in &self.certain {
            if !is_present {
                names.retain(|listed| listed != name);
            } else if !names.iter().any(|listed| listed == name) {
                names.push(name.into());
            }
        }
        names
    }
}

impl Host {
    /// `None` if the host does not run code of `isa`.
    pub fn identify(&self, isa: Isa) -> Option<Identified> {
        match (self, isa) {
            (Self::X86(cpuid), Isa::X86) => identify_x86(cpuid),
            (Self::Arm(cpuinfo), Isa::AArch64 | Isa::Arm) => identify_arm(cpuinfo, isa),
            (Self::Apple(brand), Isa::AArch64) => identify_apple(brand),
            _ => None,
        }
    }
}

/// The core with the first of `ids` that the table has.
fn known(isa: Isa, ids: &[String]) -> Option<Core> {
    ids.iter().find_map(|id| Core::listing(isa, id).find(|core| core.ids.contains(id)))
}

/// The first line for unknown cores that covers one of `ids` and asks only for extensions that the host reports.
fn unknown(isa: Isa, name: String, ids: &[String], reported: &[(&str, bool)]) -> Option<Core> {
    let has = |wanted: &String| reported.contains(&(wanted, true));
    let covering =
        |id: &String| Core::listing(isa, id).find(|core| core.unknown.contains(id) && core.with.iter().all(has));
    let mut core = ids.iter().find_map(covering)?;
    core.name = name;
    Some(core)
}

fn identify_x86(cpuid: &Cpuid) -> Option<Identified> {
    let Cpuid { family, model, stepping, .. } = cpuid;
    let brand = match cpuid.vendor.trim() {
        "GenuineIntel" => "Intel",
        "AuthenticAMD" => "AMD",
        "HygonGenuine" => "Hygon",
        "CentaurHauls" | "Shanghai" => "Zhaoxin",
        _ => "x86",
    };
    let vendor = brand.to_ascii_lowercase();
    let of_family = format!("{vendor}-{family:x}");
    let ids = [
        format!("{of_family}-{model:02x}-{stepping:x}"),
        format!("{of_family}-{model:02x}"),
        format!("{of_family}-{:x}x", model >> 4),
        of_family.clone(),
    ];
    let mut certain = cpuid.extensions.clone();
    if let Some(core) = known(Isa::X86, &ids) {
        if cpuid.is_virtual {
            certain.retain(|&(_, is_reported)| is_reported);
        }
        return Some(Identified { core, certain });
    }
    let name = format!("{brand} family {family:#x} model {model:#x}");
    Some(Identified { core: unknown(Isa::X86, name, &[of_family, vendor, "any".into()], &certain)?, certain })
}

fn identify_apple(brand: &str) -> Option<Identified> {
    let chip = brand.strip_prefix("Apple ").and_then(|rest| rest.split(' ').next()).unwrap_or_default();
    let core = match Core::named(Isa::AArch64, &format!("apple-{}", chip.to_ascii_lowercase())) {
        Some(core) => core,
        None => unknown(Isa::AArch64, brand.into(), &["arm-61".into()], &[])?,
    };
    Some(Identified { core, certain: Vec::new() })
}

/// Of several kinds of core, the most powerful one counts. A core that the table lacks is newer than those it has.
fn identify_arm(cpuinfo: &str, isa: Isa) -> Option<Identified> {
    let values = |key: &'static str| {
        let fields = cpuinfo.lines().filter_map(|line| line.split_once(':'));
        fields.filter(move |(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    };
    let number = |text: &str| u32::from_str_radix(text.strip_prefix("0x")?, 16).ok();
    let mut kinds: Vec<(u32, u32)> = Vec::new();
    for kind in values("CPU implementer").filter_map(number).zip(values("CPU part").filter_map(number)) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let features: Vec<&str> = values("Features").next().unwrap_or_default().split(' ').collect();
    let reported = reported_by_linux(&features, isa);
    // A 32-bit kernel calls every core an Armv7, and the first 64-bit ones wrote `AArch64`.
    let is_32_bit = values("CPU architecture").next().is_some_and(|version| version.starts_with(['4', '5', '6', '7']));

    let mut best: Option<(usize, Identified)> = None;
    for (implementer, part) in kinds {
        let vendor = format!("arm-{implementer:02x}");
        let mut certain = reported.clone();
        let (rank, core) = match known(isa, &[format!("{vendor}-{part:03x}")]) {
            Some(core) => {
                // An old kernel does not report new extensions, but it knows the options that many chips omit.
                certain.retain(|&(name, is_reported)| is_reported || OPTIONS.contains(&name));
                (core.rank, core)
            }
            None if is_32_bit == (isa == Isa::Arm) => {
                let name = format!("Arm part {part:#05x} of implementer {implementer:#04x}");
                (usize::MAX, unknown(isa, name, &[vendor, "any".into()], &reported)?)
            }
            None => continue,
        };
        if best.as_ref().is_none_or(|(highest, _)| rank >= *highest) {
            best = Some((rank, Identified { core, certain }));
        }
    }
    best.map(|(_, identified)| identified)
}

/// The extensions that a chip's maker may leave out of a core.
const OPTIONS: [&str; 8] = ["neon", "aes", "sha2", "sha3", "sm4", "sve-aes", "sve-sha3", "sve-sm4"];

/// Each extension that Linux can report, and whether `features` has it. Nothing is known without any features.
fn reported_by_linux(features: &[&str], isa: Isa) -> Vec<(&'static str, bool)> {
    if features.iter().all(|word| word.is_empty()) {
        return Vec::new();
    }
    let names = if isa == Isa::Arm { ARM_FEATURES } else { AARCH64_FEATURES };
    let is_reported = |words: &str| words.split(' ').any(|word| features.contains(&word));
    names.iter().map(|&(name, words)| (name, is_reported(words))).collect()
}

/// LLVM's name for an extension, then Linux's words that each imply it.
#[rustfmt::skip]
const AARCH64_FEATURES: &[(&str, &str)] = &[
    ("aes", "aes"), ("altnzcv", "flagm2"), ("bf16", "bf16"), ("cmpbr", "cmpbr"), ("complxnum", "fcma"),
    ("crc", "crc32"), ("cssc", "cssc"), ("dotprod", "asimddp"), ("f32mm", "svef32mm"), ("f64mm", "svef64mm"),
    ("faminmax", "faminmax"), ("flagm", "flagm"), ("fp16fml", "asimdfhm"), ("fp8", "f8cvt"), ("fp8dot2", "f8dot2"),
    ("fp8dot4", "f8dot4"), ("fp8fma", "f8fma"), ("fprcvt", "fprcvt"), ("fptoint", "frint"), ("fullfp16", "fphp"),
    ("hbc", "hbc"), ("i8mm", "i8mm"), ("jsconv", "jscvt"), ("lor", "atomics"), ("lse", "atomics"),
    ("lse128", "lse128"), ("lsfe", "lsfe"), ("lut", "lut"), ("mops", "mops"), ("mte", "mte"), ("pauth", "paca jscvt"),
    ("rcpc", "lrcpc"), ("rcpc-immo", "ilrcpc"), ("rcpc3", "lrcpc3"), ("rdm", "asimdrdm"), ("sb", "sb"),
    ("sha2", "sha2"), ("sha3", "sha3"), ("sm4", "sm4"), ("sme", "sme"), ("sme2", "sme2"), ("sve", "sve"),
    ("sve-aes", "sveaes"), ("sve-b16b16", "sveb16b16"), ("sve-bitperm", "svebitperm"), ("sve-sha3", "svesha3"),
    ("sve-sm4", "svesm4"), ("sve2", "sve2"), ("sve2p1", "sve2p1"), ("sve2p2", "sve2p2"), ("wfxt", "wfxt"),
];

/// The same for 32-bit code, under a kernel of either size.
#[rustfmt::skip]
const ARM_FEATURES: &[(&str, &str)] = &[
    ("aes", "aes"), ("bf16", "asimdbf16 bf16"), ("crc", "crc32"), ("dotprod", "asimddp"), ("fp16", "vfpv4 fp"),
    ("fp16fml", "asimdfhm"), ("fullfp16", "fphp"), ("hwdiv", "idivt fp"), ("i8mm", "i8mm"), ("neon", "neon asimd"),
    ("sb", "sb"), ("sha2", "sha2"), ("vfp2", "vfp fp"), ("vfp3", "vfpv3 fp"), ("vfp4", "vfpv4 fp"),
];
