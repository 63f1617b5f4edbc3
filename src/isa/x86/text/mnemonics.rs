//! What a written mnemonic may mean: aliases, size suffixes and pseudo-instructions.

use smallvec::SmallVec;

use super::Syntax;
use crate::units::Name;

/// One meaning of a written mnemonic. `movq` has two, and its operands decide between them.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The mnemonic as iced-x86 spells it, if it has it.
    pub name: Name,
    /// The size of the integer operation.
    pub operand_bytes: Option<u16>,
    /// The size of the operand that is, or could be, in memory.
    pub source_bytes: Option<u16>,
    /// The last operand, where the mnemonic stands for it.
    pub immediate: Option<u8>,
    /// `movabs`: a 64-bit immediate or address.
    pub absolute: bool,
    pub far: bool,
}

impl Reading {
    fn of(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// Offers `attempt` each reading, likeliest first, until it gives a result.
pub fn find_reading<T>(written: &str, syntax: Syntax, mut attempt: impl FnMut(&Reading) -> Option<T>) -> Option<T> {
    unsuffixed(written, &mut attempt)
        .or_else(|| attempt(&extension(written)?))
        .or_else(|| suffixed(written, syntax, &mut attempt))
        .or_else(|| attempt(&pseudo_instruction(written)?))
}

fn unsuffixed<T>(written: &str, attempt: &mut impl FnMut(&Reading) -> Option<T>) -> Option<T> {
    match written {
        "movabs" => attempt(&Reading { absolute: true, ..Reading::of("mov") }),
        "ljmp" | "lcall" => attempt(&Reading { far: true, ..Reading::of(&written[1..]) }),
        "movs" | "cmps" | "stos" | "lods" | "scas" | "ins" | "outs" => {
            ["d", "b", "w", "q"].iter().find_map(|size| attempt(&Reading::of(&(Name::new(written) + size))))
        }
        _ => match aliases(written) {
            [] => attempt(&Reading::of(written))
                .or_else(|| attempt(&Reading { name: with_usual_condition(written)?, ..Reading::default() })),
            names => names.iter().find_map(|name| attempt(&Reading::of(name))),
        },
    }
}

fn aliases(written: &str) -> &'static [&'static str] {
    match written {
        "cbtw" => &["cbw"],
        "cwtl" => &["cwde"],
        "cltq" => &["cdqe"],
        "cwtd" => &["cwd"],
        "cltd" => &["cdq"],
        "cqto" => &["cqo"],
        "sal" => &["shl"],
        "movd" => &["movd", "movq"],
        "vmovd" => &["vmovd", "vmovq"],
        "movsx" => &["movsx", "movsxd"],
        "pushf" => &["pushfq"],
        "popf" => &["popfq"],
        "pushfw" => &["pushf"],
        "popfw" => &["popf"],
        "iret" | "iretl" => &["iretd"],
        "iretw" => &["iret"],
        "lret" => &["retf"],
        "retn" => &["ret"],
        "loopz" => &["loope"],
        "loopnz" => &["loopne"],
        "xlat" => &["xlatb"],
        "fwait" => &["wait"],
        "fcompi" => &["fcomip"],
        "fucompi" => &["fucomip"],
        "fcmovnae" => &["fcmovb"],
        "fcmovna" => &["fcmovbe"],
        "fcmovae" => &["fcmovnb"],
        "fcmova" => &["fcmovnbe"],
        "ud2a" => &["ud2"],
        "ud2b" => &["ud1"],
        "icebp" => &["int1"],
        "xstorerng" => &["xstore"],
        "fxsaveq" => &["fxsave64"],
        "fxrstorq" => &["fxrstor64"],
        "xsaveq" => &["xsave64"],
        "xsavecq" => &["xsavec64"],
        "xsavesq" => &["xsaves64"],
        "xsaveoptq" => &["xsaveopt64"],
        "xrstorq" => &["xrstor64"],
        "xrstorsq" => &["xrstors64"],
        "pcmpestriq" => &["pcmpestri64"],
        "pcmpestrmq" => &["pcmpestrm64"],
        "vpcmpestriq" => &["vpcmpestri64"],
        "vpcmpestrmq" => &["vpcmpestrm64"],
        _ => &[],
    }
}

/// Each condition's names, starting with the one that iced-x86 gives to `jcc`, `setcc` and `cmovcc`.
#[rustfmt::skip]
const CONDITIONS: [&[&str]; 12] = [
    &["e", "z"], &["ne", "nz"], &["b", "c", "nae"], &["ae", "nb", "nc"], &["be", "na"], &["a", "nbe"],
    &["l", "nge"], &["ge", "nl"], &["le", "ng"], &["g", "nle"], &["p", "pe"], &["np", "po"],
];

fn with_usual_condition(written: &str) -> Option<Name> {
    let synonyms = |condition: &str| CONDITIONS.into_iter().find(|names| names.contains(&condition));
    if let Some(condition) = written.strip_suffix("xadd").and_then(|rest| rest.strip_prefix("cmp")) {
        let names = synonyms(condition)?;
        let negated = matches!(names[0], "e" | "ne" | "ae" | "a" | "ge" | "g");
        return Some(Name::new("cmp") + names[usize::from(negated)] + "xadd");
    }
    let stem = ["j", "set", "cmov"].into_iter().find(|stem| written.starts_with(stem))?;
    Some(Name::new(stem) + synonyms(&written[stem.len()..])?[0])
}

fn integer_bytes(suffix: u8) -> Option<u16> {
    b"bwlq".iter().position(|&letter| letter == suffix).map(|power| 1 << power)
}

/// Reads the last letter as AT&T's size. For x87, `s`, `l` and `t` are floats of 4, 8 and 10 bytes, but after `fi` they
/// and `q` are integers of 2, 4 and 8. For conversions, `x`, `y` and `z` name the vector in memory.
fn suffixed<T>(written: &str, syntax: Syntax, attempt: &mut impl FnMut(&Reading) -> Option<T>) -> Option<T> {
    let (&suffix, letters) = written.as_bytes().split_last()?;
    let stem = &written[..letters.len()];
    let (operand_bytes, source_bytes) = match (letters, suffix) {
        ([b'f', b'i', .., b'l'], b'l') if stem != "fimul" => {
            return attempt(&Reading { source_bytes: Some(8), ..Reading::of(&stem[..stem.len() - 1]) });
        }
        (b"fldenv" | b"fstenv" | b"fnstenv" | b"fsave" | b"fnsave" | b"frstor", b's') => (Some(2), None),
        (b"fldenv" | b"fstenv" | b"fnstenv" | b"fsave" | b"fnsave" | b"frstor", b'l') => (Some(4), None),
        ([b'f', b'i', ..], b's') | ([b'f', .., b'w'], b'w') => (None, Some(2)),
        ([b'f', b'i', ..], b'l') | ([b'f', ..], b's') => (None, Some(4)),
        ([b'f', b'i', ..], b'q') | ([b'f', ..], b'l') => (None, Some(8)),
        ([b'f', ..], b't') => (None, Some(10)),
        ([b'v', b'c' | b'f', ..], b'x'..=b'z') => (None, Some(16 << (suffix - b'x'))),
        (b"crc32", _) => (None, Some(integer_bytes(suffix)?)),
        (b"retf" | b"sysret" | b"sysexit", b'd') if syntax == Syntax::Intel => (Some(4), None),
        _ => (Some(integer_bytes(suffix)?), None),
    };
    unsuffixed(stem, &mut |reading| attempt(&Reading { operand_bytes, source_bytes, ..reading.clone() }))
}

/// `movzbl` and its family, which name the source's size and then, optionally, the destination's.
fn extension(written: &str) -> Option<Reading> {
    let (kind, sizes) = written.strip_prefix("mov")?.split_at_checked(1)?;
    let sizes = sizes.strip_prefix('x').unwrap_or(sizes).bytes().map(integer_bytes);
    let sizes: SmallVec<[u16; 2]> = sizes.collect::<Option<_>>()?;
    let name = match (kind, &sizes[..]) {
        ("z", [1 | 2] | [1 | 2, _]) => "movzx",
        ("s", [1 | 2] | [1 | 2, _]) => "movsx",
        ("s", [4] | [4, _]) => "movsxd",
        _ => return None,
    };
    Some(Reading { source_bytes: Some(sizes[0]), operand_bytes: sizes.get(1).copied(), ..Reading::of(name) })
}

/// In the order of their immediates. The first 16 may also be written without what follows the `_`.
#[rustfmt::skip]
const FLOAT_PREDICATES: [&str; 32] = [
    "eq_oq", "lt_os", "le_os", "unord_q", "neq_uq", "nlt_us", "nle_us", "ord_q",
    "eq_uq", "nge_us", "ngt_us", "false_oq", "neq_oq", "ge_os", "gt_os", "true_uq",
    "eq_os", "lt_oq", "le_oq", "unord_s", "neq_us", "nlt_uq", "nle_uq", "ord_s",
    "eq_us", "nge_uq", "ngt_uq", "false_os", "neq_os", "ge_oq", "gt_oq", "true_us",
];
const INTEGER_PREDICATES: [&str; 8] = ["eq", "lt", "le", "false", "neq", "nlt", "nle", "true"];
const XOP_PREDICATES: [&str; 8] = ["lt", "le", "gt", "ge", "eq", "neq", "false", "true"];
const CARRYLESS_HALVES: [(&str, u8); 4] = [("lqlq", 0x00), ("hqlq", 0x01), ("lqhq", 0x10), ("hqhq", 0x11)];

/// Comparisons and carry-less multiplications that spell their immediate: `cmpltsd` is `cmpsd $1`.
fn pseudo_instruction(written: &str) -> Option<Reading> {
    let stem =
        ["cmp", "vcmp", "vpcmp", "vpcom", "pclmul", "vpclmul"].into_iter().find(|stem| written.starts_with(stem))?;
    let rest = &written[stem.len()..];
    let split = |tail: usize| rest.split_at_checked(rest.len().checked_sub(tail)?);
    let (immediate, tail) = match stem {
        "cmp" | "vcmp" => {
            let (predicate, tail) = split(2)?;
            let known = &FLOAT_PREDICATES[..if stem == "cmp" { 8 } else { 32 }];
            let is_named = |name: &&str| *name == predicate || name.split('_').next() == Some(predicate);
            if !tail.starts_with(['p', 's']) {
                return None;
            }
            (known.iter().position(is_named)? as u8, tail)
        }
        "vpcmp" | "vpcom" => {
            let known = if stem == "vpcmp" { INTEGER_PREDICATES } else { XOP_PREDICATES };
            [1, 2]
                .into_iter()
                .filter_map(split)
                .find_map(|(predicate, tail)| Some((known.iter().position(|name| *name == predicate)? as u8, tail)))?
        }
        _ => (CARRYLESS_HALVES.iter().find(|(halves, _)| rest.strip_suffix("dq") == Some(halves))?.1, "qdq"),
    };
    Some(Reading { immediate: Some(immediate), ..Reading::of(&(Name::new(stem) + tail)) })
}
