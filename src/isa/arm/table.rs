//! Every 32-bit Arm mnemonic, with the roles of its operands and its effect on the flags.
//!
//! Mnemonics that treat their operands alike form a *family*, which is one row of [`FAMILIES`]:
//!
//! ```text
//! short("wrr", "adc sbc rsc").sets(Sets::All).flags(&[C], &[])
//! ```
//!
//! These three write their first operand and read the other two (`wrr`). They have a short form, in which `adc r0, r1` is
//! `adc r0, r0, r1`. With the suffix `s` they set all flags, and they always read the carry. `row` starts a family without
//! a short form, and `of` one that does something other than compute.
//!
//! Names are listed without condition, `s` and data type, which `mnemonic` takes off first. [`SYNONYMS`] maps other names
//! to these, and `canonical` handles the aliases that depend on the operands. `derive/oracle/arm.rs` compares the roles
//! with LLVM's tables for every A32 form.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::registers::{C, FPSCR, GE, NZ, V};
use crate::isa::Register;

#[derive(Clone, Copy, Debug)]
pub struct Family {
    names: &'static str,
    /// A letter for each operand but a shift: `w` written, `r` read, `x` both, `-` an immediate.
    pub roles: &'static str,
    /// The first source may be left out if it is the destination.
    pub shortens: bool,
    pub kind: Kind,
    pub types: Types,
    /// What the `s` suffix does, if it is allowed.
    pub suffix: Option<Sets>,
    pub reads: &'static [Register],
    pub writes: &'static [Register],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Compute,
    /// Loads this many bytes, where 0 stands for the size of the registers. Stores and swaps count alike.
    Load(u8),
    Store(u8),
    Swap(u8),
    Preload,
    /// `ldm` and its relatives: whether it loads, goes down, and steps before each register.
    Multiple {
        loads: bool,
        down: bool,
        before: bool,
    },
    /// `vld2` and its relatives.
    Structure {
        loads: bool,
    },
    /// Its destinations depend on its operands.
    VectorMove,
    Jump,
    Call,
    /// Jumps through a table of entries this wide.
    TableJump(u8),
    Trap,
    Nop,
    /// Its operands are keywords or numbers that make no difference.
    Bare,
}

impl Kind {
    pub fn accesses_memory(self) -> bool {
        use Kind::*;
        matches!(self, Load(_) | Store(_) | Swap(_) | Preload | Multiple { .. } | Structure { .. } | TableJump(_))
    }
}

/// What an `s` suffix or a comparison sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sets {
    /// N, Z, C and V.
    All,
    /// N and Z, and the carry if the shifter gives one.
    Logical,
    /// N, Z and the carry.
    Shifted,
    /// N and Z.
    Sign,
}

/// How much of a data type such as `.u16` the encoding keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Types {
    Exact,
    /// Signed and unsigned are both `i`.
    Signless,
    Size,
    Ignored,
}

const fn row(roles: &'static str, names: &'static str) -> Family {
    Family {
        names,
        roles,
        shortens: false,
        kind: Kind::Compute,
        types: Types::Exact,
        suffix: None,
        reads: &[],
        writes: &[],
    }
}

const fn short(roles: &'static str, names: &'static str) -> Family {
    Family { shortens: true, ..row(roles, names) }
}

const fn of(kind: Kind, roles: &'static str, names: &'static str) -> Family {
    Family { kind, types: Types::Ignored, ..row(roles, names) }
}

const fn multiple(loads: bool, down: bool, before: bool, names: &'static str) -> Family {
    of(Kind::Multiple { loads, down, before }, if loads { "wr" } else { "rr" }, names)
}

impl Family {
    const fn sets(self, sets: Sets) -> Self {
        Self { suffix: Some(sets), ..self }
    }

    const fn typed(self, types: Types) -> Self {
        Self { types, ..self }
    }

    const fn flags(self, reads: &'static [Register], writes: &'static [Register]) -> Self {
        Self { reads, writes, ..self }
    }

    /// Whether these are comparisons, which need no `s`.
    pub fn always_sets_flags(&self) -> bool {
        self.suffix.is_some() && self.roles == "rr"
    }
}

/// What an unknown mnemonic is taken for.
pub const UNKNOWN: Family = row("w", "");

#[rustfmt::skip]
const FAMILIES: &[Family] = &[
    short("wrr", "add sub rsb").sets(Sets::All),
    short("wrr", "adc sbc rsc").sets(Sets::All).flags(&[C], &[]),
    short("wrr", "and orr eor bic orn").sets(Sets::Logical),
    row("wr", "mov mvn").sets(Sets::Logical),
    short("wrr", "lsl lsr asr ror").sets(Sets::Shifted),
    row("wr", "rrx").sets(Sets::Shifted).flags(&[C], &[]),
    row("rr", "cmp cmn").sets(Sets::All),
    row("rr", "tst teq").sets(Sets::Logical),
    row("x-", "movt"),
    row("w-", "adr"),
    short("wrr", "mul").sets(Sets::Sign),
    row("wrrr", "mla").sets(Sets::Sign),
    row("wwrr", "umull smull").sets(Sets::Sign),
    row("xxrr", "umlal smlal").sets(Sets::Sign),
    row("xxrr", "umaal smlalbb smlalbt smlaltb smlaltt smlald smlaldx smlsld smlsldx"),
    row("wrrr", "mls smlabb smlabt smlatb smlatt smlawb smlawt smlad smladx smlsd smlsdx smmla smmlar smmls smmlsr \
        usada8"),
    short("wrr", "sdiv udiv smulbb smulbt smultb smultt smulwb smulwt smuad smuadx smusd smusdx smmul smmulr usad8 \
        qadd qsub qdadd qdsub qadd8 qadd16 qsub8 qsub16 qasx qsax uqadd8 uqadd16 uqsub8 uqsub16 uqasx uqsax \
        shadd8 shadd16 shsub8 shsub16 shasx shsax uhadd8 uhadd16 uhsub8 uhsub16 uhasx uhsax pkhbt pkhtb \
        sxtab sxtah sxtab16 uxtab uxtah uxtab16 crc32b crc32h crc32w crc32cb crc32ch crc32cw"),
    short("wrr", "sadd8 sadd16 ssub8 ssub16 sasx ssax uadd8 uadd16 usub8 usub16 uasx usax").flags(&[], &[GE]),
    short("wrr", "sel").flags(&[GE], &[]),
    row("wr", "clz rbit rev rev16 revsh"),
    short("wr", "sxtb sxth sxtb16 uxtb uxth uxtb16"),
    row("w-r", "ssat usat ssat16 usat16"),
    row("wr--", "sbfx ubfx"),
    row("xr--", "bfi"),
    row("x--", "bfc"),
    row("w-", "mrs vmrs"),
    row("-r", "msr vmsr"),
    row("--w---", "mrc mrc2"),
    row("--r---", "mcr mcr2"),
    row("--ww-", "mrrc mrrc2"),
    row("--rr-", "mcrr mcrr2"),

    of(Kind::Load(0), "wr", "ldr ldrt ldrex lda ldaex vldr"),
    of(Kind::Load(1), "wr", "ldrb ldrsb ldrbt ldrsbt ldrexb ldab ldaexb"),
    of(Kind::Load(2), "wr", "ldrh ldrsh ldrht ldrsht ldrexh ldah ldaexh"),
    of(Kind::Load(8), "wwr", "ldrd ldrexd ldaexd"),
    of(Kind::Store(0), "rr", "str strt stl vstr"),
    of(Kind::Store(1), "rr", "strb strbt stlb"),
    of(Kind::Store(2), "rr", "strh strht stlh"),
    of(Kind::Store(8), "rrr", "strd"),
    of(Kind::Store(1), "wrr", "strexb stlexb"),
    of(Kind::Store(2), "wrr", "strexh stlexh"),
    of(Kind::Store(4), "wrr", "strex stlex"),
    of(Kind::Store(8), "wrrr", "strexd stlexd"),
    of(Kind::Swap(1), "wrr", "swpb"),
    of(Kind::Swap(4), "wrr", "swp"),
    of(Kind::Preload, "r", "pld pldw pli"),
    multiple(true, false, false, "ldm vldm"),
    multiple(true, false, true, "ldmib"),
    multiple(true, true, false, "ldmda"),
    multiple(true, true, true, "ldmdb vldmdb"),
    multiple(false, false, false, "stm vstm"),
    multiple(false, false, true, "stmib"),
    multiple(false, true, false, "stmda"),
    multiple(false, true, true, "stmdb vstmdb"),
    of(Kind::Structure { loads: true }, "wr", "vld1 vld2 vld3 vld4").typed(Types::Size),
    of(Kind::Structure { loads: false }, "rr", "vst1 vst2 vst3 vst4").typed(Types::Size),

    of(Kind::Jump, "r", "b bx bxj"),
    of(Kind::Jump, "r-", "cbz cbnz"),
    of(Kind::Call, "r", "bl blx"),
    of(Kind::TableJump(1), "r", "tbb"),
    of(Kind::TableJump(2), "r", "tbh"),
    of(Kind::Trap, "", "udf bkpt hlt eret trap"),
    of(Kind::Nop, "", "nop it yield hint csdb"),
    of(Kind::Bare, "", "dmb dsb isb sb ssbb pssbb clrex sev sevl wfe wfi svc hvc smc dbg setend cps cpsid cpsie"),

    of(Kind::VectorMove, "wr", "vmov").typed(Types::Exact),
    short("wrr", "vadd vsub vmul vceq vpadd").typed(Types::Signless),
    short("wrr", "vdiv vnmul vabd vmax vmin vmaxnm vminnm vpmax vpmin vhadd vhsub vrhadd vqadd vqsub vaddw vsubw \
        vcge vcgt vcle vclt vacge vacgt vacle vaclt vrecps vrsqrts vqdmulh vqrdmulh \
        vshl vshr vrshl vrshr vqshl vqshlu vqrshl"),
    row("wrr", "vaddl vsubl vabdl vmull vqdmull vshll vqshrn vqshrun vqrshrn vqrshrun"),
    row("wrr", "vaddhn vsubhn vraddhn vrsubhn vshrn vrshrn").typed(Types::Signless),
    short("wrr", "vand vorr veor vbic vorn").typed(Types::Ignored),
    short("wrr", "vtst").typed(Types::Size),
    short("wrr-", "vext").typed(Types::Ignored),
    short("xrr", "vbsl vbit vbif").typed(Types::Ignored),
    short("xrr", "vmla vmls").typed(Types::Signless),
    short("xrr", "vsra vrsra"),
    short("xrr", "vsli vsri").typed(Types::Size),
    row("xrr", "vnmla vnmls vfma vfms vfnma vfnms vaba vabal vmlal vmlsl vqdmlal vqdmlsl vqrdmlah vqrdmlsh \
        vsdot vudot vusdot vsudot vdot vmmla vsmmla vummla vusmmla vfmal vfmsl vfmab vfmat"),
    row("xrr-", "vcmla"),
    row("wrr-", "vcadd"),
    row("wr", "vabs vneg vqabs vqneg vsqrt vcls vpaddl vrecpe vrsqrte vmovl vqmovn vqmovun vmovx vjcvt \
        vcvt vcvtr vcvta vcvtm vcvtn vcvtp vcvtb vcvtt vrinta vrintm vrintn vrintp vrintr vrintx vrintz"),
    row("wr", "vmovn vclz").typed(Types::Signless),
    row("wr", "vmvn").typed(Types::Ignored),
    row("wr", "vdup vcnt vrev16 vrev32 vrev64").typed(Types::Size),
    row("xr", "vpadal vins"),
    row("xx", "vzip vuzp vtrn").typed(Types::Size),
    row("xx", "vswp").typed(Types::Ignored),
    row("wrr", "vtbl").typed(Types::Ignored),
    row("xrr", "vtbx").typed(Types::Ignored),
    row("rr", "vcmp vcmpe").flags(&[], &[FPSCR]),
    row("wrr", "vseleq").flags(&[NZ], &[]),
    row("wrr", "vselvs").flags(&[V], &[]),
    row("wrr", "vselge vselgt").flags(&[NZ, V], &[]),
    row("xr", "aese aesd sha1su1 sha256su0").typed(Types::Ignored),
    row("wr", "aesmc aesimc sha1h").typed(Types::Ignored),
    row("xrr", "sha1c sha1m sha1p sha1su0 sha256h sha256h2 sha256su1").typed(Types::Ignored),
];

/// Other names of whole instructions, mostly from before the unified syntax.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("add", "addw"), ("sub", "subw"), ("mov", "movw cpy"), ("lsl", "asl"), ("svc", "swi"), ("adr", "adrl"),
    ("rsb", "neg"),
    ("ldm", "ldmia ldmfd pop"), ("ldmib", "ldmed"), ("ldmda", "ldmfa"), ("ldmdb", "ldmea"),
    ("stm", "stmia stmea"), ("stmib", "stmfa"), ("stmda", "stmed"), ("stmdb", "stmfd push"),
    ("vldm", "vldmia vpop fldmias fldmiad fldmiax fldmfds fldmfdd fldmfdx"), ("vldmdb", "fldmdbs fldmdbd fldmdbx"),
    ("vstm", "vstmia fstmias fstmiad fstmiax"), ("vstmdb", "vpush fstmdbs fstmdbd fstmdbx fstmfds fstmfdd fstmfdx"),
    ("vldr", "flds fldd"), ("vstr", "fsts fstd"), ("vmrs", "fmrx fmstat"), ("vmsr", "fmxr"),
    ("vmov", "fcpys fcpyd fconsts fconstd fmrs fmsr fmrrd fmdrr fmrrs fmsrr"),
    ("vadd.f32", "fadds"), ("vadd.f64", "faddd"), ("vsub.f32", "fsubs"), ("vsub.f64", "fsubd"),
    ("vmul.f32", "fmuls"), ("vmul.f64", "fmuld"), ("vnmul.f32", "fnmuls"), ("vnmul.f64", "fnmuld"),
    ("vmla.f32", "fmacs"), ("vmla.f64", "fmacd"), ("vmls.f32", "fnmacs"), ("vmls.f64", "fnmacd"),
    ("vnmls.f32", "fmscs"), ("vnmls.f64", "fmscd"), ("vnmla.f32", "fnmscs"), ("vnmla.f64", "fnmscd"),
    ("vdiv.f32", "fdivs"), ("vdiv.f64", "fdivd"), ("vsqrt.f32", "fsqrts"), ("vsqrt.f64", "fsqrtd"),
    ("vabs.f32", "fabss"), ("vabs.f64", "fabsd"), ("vneg.f32", "fnegs"), ("vneg.f64", "fnegd"),
    ("vcmp.f32", "fcmps fcmpzs"), ("vcmp.f64", "fcmpd fcmpzd"),
    ("vcmpe.f32", "fcmpes fcmpezs"), ("vcmpe.f64", "fcmped fcmpezd"),
    ("vcvt.f64.f32", "fcvtds"), ("vcvt.f32.f64", "fcvtsd"),
    ("vcvt.f32.s32", "fsitos"), ("vcvt.f64.s32", "fsitod"), ("vcvt.f32.u32", "fuitos"), ("vcvt.f64.u32", "fuitod"),
    ("vcvt.s32.f32", "ftosizs"), ("vcvt.s32.f64", "ftosizd"), ("vcvt.u32.f32", "ftouizs"), ("vcvt.u32.f64", "ftouizd"),
    ("vcvtr.s32.f32", "ftosis"), ("vcvtr.s32.f64", "ftosid"), ("vcvtr.u32.f32", "ftouis"), ("vcvtr.u32.f64", "ftouid"),
    ("it", "itt ite ittt itte itet itee itttt ittte ittet ittee itett itete iteet iteee"),
];

/// One way to write an operation.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub written: &'static str,
    pub name: &'static str,
    /// The data types that `written` implies, without the first dot.
    pub types: &'static str,
    pub family: &'static Family,
}

static ENTRIES: LazyLock<FxHashMap<&'static str, Entry>> = LazyLock::new(|| {
    let mut entries = FxHashMap::default();
    for family in FAMILIES {
        entries.extend(family.names.split(' ').map(|name| (name, Entry { written: name, name, types: "", family })));
    }
    for (meaning, synonyms) in SYNONYMS {
        let (name, types) = meaning.split_once('.').unwrap_or((meaning, ""));
        let entry = entries[name];
        entries.extend(synonyms.split(' ').map(|written| (written, Entry { written, types, ..entry })));
    }
    entries
});

pub fn find(name: &str) -> Option<Entry> {
    ENTRIES.get(name).copied()
}
