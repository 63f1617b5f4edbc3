//! The extensions without which a CPU cannot run an instruction, by LLVM's names.
//!
//! The mnemonic alone seldom decides. `fadd s0, s1, s2` needs nothing, `fadd h0, h1, h2` needs `fullfp16`, and
//! `fadd z0.h, z1.h, z2.h` needs `sve`. So an instruction is first sorted by its registers into matrix, scalable and
//! fixed-width code. Hints such as `paciasp` and `bti` need nothing, since older CPUs run them as no-ops.
//!
//! A test in `derive` compares the result with LLVM's assembler, for every form on every core.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::register_syntax::is_matrix;
use super::registers::Named;
use super::statement::{Argument, Statement};
use crate::isa::arm_common::syntax::Piece;
use crate::isa::{Indexing, Instruction, Keyword, Lane, Masking, Operand};

type Names = SmallVec<[&'static str; 2]>;

/// SVE instructions that need not name a vector or a predicate.
const SCALAR_SVE: &str = "addpl addvl rdvl setffr ctermeq ctermne cntb cnth cntw cntd incb inch incw incd decb dech \
    decw decd sqincb sqinch sqincw sqincd sqdecb sqdech sqdecw sqdecd uqincb uqinch uqincw uqincd uqdecb uqdech uqdecw \
    uqdecd";

/// Mnemonics of which every scalable form is SVE2's.
const SVE2: &str = "adclb adclt addhnb addhnt addp bcax bdep bext bgrp bsl bsl1n bsl2n cadd cdot cmla eor3 eorbt eortb \
    faddp fcvtlt fcvtnt fcvtx fcvtxnt flogb fmaxnmp fmaxp fminnmp fminp fmlalb fmlalt fmlslb fmlslt \
    histcnt histseg ldnt1sb ldnt1sh ldnt1sw match nbsl nmatch pmul pmullb pmullt raddhnb raddhnt \
    rshrnb rshrnt rsubhnb rsubhnt saba sabalb sabalt sabdlb sabdlt sadalp saddlb saddlbt saddlt saddwb \
    saddwt sbclb sbclt shadd shrnb shrnt shsub shsubr sli smaxp sminp smlalb smlalt smlslb smlslt \
    smullb smullt sqabs sqcadd sqdmlalb sqdmlalbt sqdmlalt sqdmlslb sqdmlslbt sqdmlslt sqdmulh \
    sqdmullb sqdmullt sqneg sqrdcmlah sqrdmlah sqrdmlsh sqrdmulh sqrshl sqrshlr sqrshrnb sqrshrnt \
    sqrshrunb sqrshrunt sqshl sqshlr sqshlu sqshrnb sqshrnt sqshrunb sqshrunt sqsubr sqxtnb sqxtnt \
    sqxtunb sqxtunt srhadd sri srshl srshlr srshr srsra sshllb sshllt ssra ssublb ssublbt ssublt \
    ssubltb ssubwb ssubwt subhnb subhnt suqadd tbx uaba uabalb uabalt uabdlb uabdlt uadalp uaddlb \
    uaddlt uaddwb uaddwt uhadd uhsub uhsubr umaxp uminp umlalb umlalt umlslb umlslt umullb umullt \
    uqrshl uqrshlr uqrshrnb uqrshrnt uqshl uqshlr uqshrnb uqshrnt uqsubr uqxtnb uqxtnt urecpe urhadd \
    urshl urshlr urshr ursqrte ursra ushllb ushllt usqadd usra usublb usublt usubwb usubwt whilege \
    whilegt whilehi whilehs whilerw whilewr xar";

/// For a form as a model lists it. The few extensions that only an address tells are missed.
pub fn of_form(form: &Instruction) -> Names {
    let argument = |operand: &Operand| match operand {
        Operand::Register(register) => Some(Argument::Register(Named {
            element: register.element,
            lane: (register.lane == Lane::One).then_some(0),
            masking: register.masking,
            count: register.followers + 1,
            ..Named::new(register.class.name().chars().next()?, 0)
        })),
        Operand::Immediate(_) => Some(super::statement::immediate(0)),
        _ => None,
    };
    needed(&Statement {
        mnemonic: form.mnemonic.clone(),
        arguments: form.operands.iter().filter_map(argument).collect(),
    })
}

pub fn needed(statement: &Statement) -> Names {
    static SCALAR: LazyLock<FxHashSet<&str>> = LazyLock::new(|| SCALAR_SVE.split(' ').collect());
    let form = Form::of(statement);
    if form.names_matrix || matches!(form.mnemonic, "smstart" | "smstop" | "rdsvl" | "addsvl" | "addspl") {
        smallvec!["sme"]
    } else if form.has_class('z') || form.has_class('p') || SCALAR.contains(form.mnemonic) {
        scalable(&form)
    } else if form.registers.iter().all(|register| register.is_general()) {
        let mut names: Names = general(&form).into_iter().collect();
        // These fill memory and its tags.
        if form.mnemonic.starts_with("setg") {
            names.push("mte");
        }
        names
    } else {
        fixed_width(&form)
    }
}

/// What decides an instruction's extensions.
struct Form<'a> {
    mnemonic: &'a str,
    arguments: &'a [Argument],
    /// The operands that are registers, or lists of them.
    registers: SmallVec<[Named; 5]>,
    names_matrix: bool,
}

impl<'a> Form<'a> {
    fn of(statement: &'a Statement) -> Self {
        let mnemonic = statement.mnemonic.as_str();
        let arguments = &statement.arguments[..];
        let mut form = Self { mnemonic, arguments, registers: SmallVec::new(), names_matrix: false };
        for argument in arguments {
            match argument {
                Argument::Register(register) => form.registers.push(*register),
                Argument::Keyword(Keyword::Option, name) => form.names_matrix |= is_matrix(Piece::new(name, 0)),
                _ => {}
            }
        }
        form
    }

    fn has_class(&self, class: char) -> bool {
        self.registers.iter().any(|register| register.class == class)
    }

    /// The letter for the size of a register's elements, or of the whole of a scalar register.
    fn size(&self, position: usize) -> Option<char> {
        self.registers.get(position).map(|register| register.element.unwrap_or(register.class))
    }

    fn has_size(&self, size: char) -> bool {
        (0..self.registers.len()).any(|position| self.size(position) == Some(size))
    }

    fn last_size(&self) -> Option<char> {
        self.size(self.registers.len().checked_sub(1)?)
    }

    fn has_lane(&self) -> bool {
        self.registers.iter().any(|register| register.lane.is_some())
    }

    fn has_list(&self) -> bool {
        self.registers.iter().any(|register| register.count > 1)
    }

    fn has_zeroing_predicate(&self) -> bool {
        self.registers.iter().any(|register| register.masking == Masking::Zeroing)
    }

    fn has_vector_base(&self) -> bool {
        self.arguments.iter().any(|argument| matches!(argument, Argument::Memory(memory) if memory.base.class == 'z'))
    }

    fn is_indexed_access(&self) -> bool {
        let is_indexed =
            |argument: &Argument| matches!(argument, Argument::Memory(memory) if memory.indexing != Indexing::None);
        self.arguments.iter().any(is_indexed)
    }

    /// `stems` is separated by spaces.
    fn starts_with(&self, stems: &str) -> bool {
        stems.split(' ').any(|stem| self.mnemonic.starts_with(stem))
    }
}

/// Instructions that name no vector or floating-point register.
fn general(form: &Form) -> Option<&'static str> {
    Some(match form.mnemonic {
        // The commonest instructions are spared the search among the stems below.
        "add" | "adds" | "sub" | "subs" | "mov" | "cmp" | "ldr" | "str" | "ldp" | "stp" | "cbz" | "cbnz" => {
            return None;
        }
        "abs" | "cnt" | "ctz" | "smax" | "smin" | "umax" | "umin" => "cssc",
        "cfinv" | "rmif" | "setf8" | "setf16" => "flagm",
        "axflag" | "xaflag" => "altnzcv",
        "ldlar" | "ldlarb" | "ldlarh" | "stllr" | "stllrb" | "stllrh" => "lor",
        "ldiapp" | "stilp" => "rcpc3",
        "ldapr" | "stlr" if form.is_indexed_access() => "rcpc3",
        "ldapr" | "ldaprb" | "ldaprh" => "rcpc",
        "ldap" | "ldapp" | "stlp" => "lscp",
        "addg" | "subg" | "irg" | "gmi" | "subp" | "subps" | "cmpp" | "ldg" | "ldgm" | "stg" | "stzg" | "st2g"
        | "stz2g" | "stgm" | "stzgm" | "stgp" => "mte",
        "addpt" | "subpt" | "maddpt" | "msubpt" => "cpa",
        "wfet" | "wfit" => "wfxt",
        "sb" => "sb",
        "ldtp" | "sttp" | "ldtnp" | "sttnp" | "ldtxr" | "ldatxr" | "sttxr" | "stltxr" => "lsui",
        "pacia" | "pacib" | "pacda" | "pacdb" | "paciza" | "pacizb" | "pacdza" | "pacdzb" | "pacga" | "autia"
        | "autib" | "autda" | "autdb" | "autiza" | "autizb" | "autdza" | "autdzb" | "xpaci" | "xpacd" | "braa"
        | "brab" | "braaz" | "brabz" | "blraa" | "blrab" | "blraaz" | "blrabz" | "retaa" | "retab" | "eretaa"
        | "eretab" | "ldraa" | "ldrab" => "pauth",
        _ => return general_by_stem(form),
    })
}

/// The large families, whose members differ in a suffix for the size, the ordering or the condition.
fn general_by_stem(form: &Form) -> Option<&'static str> {
    if !form.mnemonic.starts_with(['b', 'c', 'l', 's']) {
        return None;
    }
    let is_unprivileged_swap = form.starts_with("cas") && form.mnemonic.ends_with('t');
    Some(if form.starts_with("crc32") {
        "crc"
    } else if form.starts_with("bc.") {
        "hbc"
    } else if form.starts_with("cb") {
        "cmpbr"
    } else if form.starts_with("ldapur stlur") {
        "rcpc-immo"
    } else if is_unprivileged_swap || form.starts_with("ldtadd ldtclr ldtset sttadd sttclr sttset swpt") {
        "lsui"
    } else if form.starts_with("swpp ldclrp ldsetp") {
        "lse128"
    } else if form.starts_with("cas swp ldadd ldclr ldeor ldset ldsm ldum stadd stclr steor stset stsm stum") {
        "lse"
    } else if form.starts_with("setgo") {
        "mops-go"
    } else if form.starts_with("cpy set") {
        "mops"
    } else {
        return None;
    })
}

/// Floating point and NEON.
fn fixed_width(form: &Form) -> Names {
    let from_bytes = form.last_size() == Some('b');
    let optional = match form.mnemonic {
        "aese" | "aesd" | "aesmc" | "aesimc" => Some("aes"),
        "pmull" | "pmull2" if form.has_size('d') || form.has_size('q') => Some("aes"),
        "sha1c" | "sha1h" | "sha1m" | "sha1p" | "sha1su0" | "sha1su1" | "sha256h" | "sha256h2" | "sha256su0"
        | "sha256su1" => Some("sha2"),
        // LLVM counts SHA-512 as a part of SHA-3, and SM3 as a part of SM4.
        "sha512h" | "sha512h2" | "sha512su0" | "sha512su1" | "eor3" | "bcax" | "rax1" | "xar" => Some("sha3"),
        "sm3ss1" | "sm3partw1" | "sm3partw2" | "sm3tt1a" | "sm3tt1b" | "sm3tt2a" | "sm3tt2b" | "sm4e" | "sm4ekey" => {
            Some("sm4")
        }
        "sqrdmlah" | "sqrdmlsh" => Some("rdm"),
        "sdot" | "udot" => Some("dotprod"),
        "usdot" | "sudot" | "smmla" | "ummla" | "usmmla" => Some("i8mm"),
        "bfcvt" | "bfcvtn" | "bfcvtn2" | "bfdot" | "bfmmla" | "bfmlalb" | "bfmlalt" => Some("bf16"),
        "fmlal" | "fmlal2" | "fmlsl" | "fmlsl2" => Some("fp16fml"),
        "fcadd" | "fcmla" if form.has_size('h') => return smallvec!["complxnum", "fullfp16"],
        "fcadd" | "fcmla" => Some("complxnum"),
        "fjcvtzs" => Some("jsconv"),
        "frint32x" | "frint32z" | "frint64x" | "frint64z" => Some("fptoint"),
        "ldapur" | "stlur" | "ldap1" | "stl1" => Some("rcpc3"),
        "ldtp" | "sttp" | "ldtnp" | "sttnp" => Some("lsui"),
        "fcvtn" | "fcvtn2" if form.size(0) == Some('b') => Some("fp8"),
        // Converting to and from half precision is older than computing in it.
        "fcvt" | "fcvtl" | "fcvtl2" | "fcvtn" | "fcvtn2" => None,
        "fdot" if !from_bytes => Some("f16f32dot"),
        "fmmla" => Some(match (form.size(0), from_bytes) {
            (Some('h'), true) => "f8f16mm",
            (_, true) => "f8f32mm",
            (Some('h'), false) => "f16mm",
            (_, false) => "f16f32mm",
        }),
        _ => in_both_vector_sets(form).or_else(|| floating_point(form)),
    };
    optional.into_iter().collect()
}

fn floating_point(form: &Form) -> Option<&'static str> {
    if !form.mnemonic.starts_with('f') && !matches!(form.mnemonic, "scvtf" | "ucvtf") {
        let is_atomic = form.mnemonic.len() > 4 && form.starts_with("ldf ldbf stf stbf");
        return is_atomic.then_some("lsfe");
    }
    let is_conversion = form.mnemonic.contains("cvt") && !form.mnemonic.starts_with("fcvtx");
    let is_between_scalars = !form.has_class('v') && !form.registers.iter().any(|register| register.is_general());
    if is_conversion && is_between_scalars && form.size(0) != form.size(1) {
        Some("fprcvt")
    } else if form.has_size('h') {
        Some("fullfp16")
    } else {
        None
    }
}

/// The extensions that add the same instructions to NEON and to SVE2.
fn in_both_vector_sets(form: &Form) -> Option<&'static str> {
    let from_bytes = form.last_size() == Some('b');
    Some(match form.mnemonic {
        "famax" | "famin" => "faminmax",
        "luti2" | "luti4" => "lut",
        "fdot" if from_bytes && form.size(0) == Some('h') => "fp8dot2",
        "fdot" if from_bytes => "fp8dot4",
        "fmlalb" | "fmlalt" | "fmlallbb" | "fmlallbt" | "fmlalltb" | "fmlalltt" if from_bytes => "fp8fma",
        "fscale" if form.has_class('v') => "fp8",
        "f1cvt" | "f2cvt" | "bf1cvt" | "bf2cvt" | "f1cvtlt" | "f2cvtlt" | "bf1cvtlt" | "bf2cvtlt" | "f1cvtl"
        | "f2cvtl" | "bf1cvtl" | "bf2cvtl" | "f1cvtl2" | "f2cvtl2" | "bf1cvtl2" | "bf2cvtl2" => "fp8",
        _ => return None,
    })
}

/// SVE or SVE2, and then the optional part, if any.
fn scalable(form: &Form) -> Names {
    if let Some(part) = part_of_sve(form) {
        smallvec!["sve", part]
    } else if let Some(part) = part_of_sve2(form) {
        // A CPU may have SME2 without SVE2.
        if part == "sme2" { smallvec![part] } else { smallvec!["sve2", part] }
    } else if is_sve2(form) {
        smallvec!["sve2"]
    } else {
        smallvec!["sve"]
    }
}

fn part_of_sve(form: &Form) -> Option<&'static str> {
    Some(match form.mnemonic {
        "usdot" | "sudot" | "smmla" | "ummla" | "usmmla" => "i8mm",
        "bfdot" | "bfmlalb" | "bfmlalt" => "bf16",
        "bfmmla" if form.size(0) == Some('s') => "bf16",
        "bfcvt" | "bfcvtnt" if !form.has_list() && !form.has_zeroing_predicate() => "bf16",
        "fmmla" if form.last_size() == Some('s') => "f32mm",
        "fmmla" if form.last_size() == Some('d') => "f64mm",
        "ld1rob" | "ld1roh" | "ld1row" | "ld1rod" => "f64mm",
        "zip1" | "zip2" | "uzp1" | "uzp2" | "trn1" | "trn2" if form.has_size('q') => "f64mm",
        "addpt" | "subpt" | "madpt" | "mlapt" => "cpa",
        _ => return None,
    })
}

fn part_of_sve2(form: &Form) -> Option<&'static str> {
    let is_access = form.starts_with("ld st");
    Some(match form.mnemonic {
        "aese" | "aesd" | "aesemc" | "aesdimc" | "pmull" | "pmlal" if form.has_list() => "sve-aes2",
        "aese" | "aesd" | "aesmc" | "aesimc" => "sve-aes",
        "pmullb" | "pmullt" if form.has_size('q') => "sve-aes",
        "rax1" => "sve-sha3",
        "sm4e" | "sm4ekey" => "sve-sm4",
        "bdep" | "bext" | "bgrp" => "sve-bitperm",
        "fmmla" => match (form.size(0), form.last_size()) {
            (Some('h'), Some('b')) => "f8f16mm",
            (_, Some('b')) => "f8f32mm",
            (Some('h'), _) => "f16mm",
            _ => "sve-f16f32mm",
        },
        "bfmmla" => "sve-b16mm",
        "fcvtzsn" | "fcvtzun" | "scvtflt" | "ucvtflt" | "addqp" | "addsubp" | "subp" | "sabal" | "uabal" => "sve2p3",
        "sdot" | "udot" if form.size(0) == Some('h') => "sve2p3",
        "scvtf" | "ucvtf" if !form.has_class('p') && !form.has_list() => "sve2p3",
        "sqrshrn" | "uqrshrn" | "sqrshrun" | "sqshrn" | "uqshrn" | "sqshrun" if form.size(0) == Some('b') => "sve2p3",
        "sqshrn" | "uqshrn" | "sqshrun" => "sve2p3",
        "expand" | "firstp" | "lastp" | "frint32x" | "frint32z" | "frint64x" | "frint64z" => "sve2p2",
        "compact" if form.has_size('b') || form.has_size('h') => "sve2p2",
        _ if is_zeroing_unary(form) => "sve2p2",
        "fcvtn" | "sqcvtn" | "uqcvtn" | "sqcvtun" if form.registers.iter().any(|list| list.count == 4) => "sme2",
        "fcvtn" | "fcvtnb" | "fcvtnt" | "bfcvtn" if form.size(0) == Some('b') => "fp8",
        "sqcvtn" | "uqcvtn" | "sqcvtun" | "sqrshrn" | "uqrshrn" | "sqrshrun" => "sve2p1",
        "ext" | "splice" | "tbl" => return None,
        // Outside loads and stores, lists of vectors belong to the matrix extension.
        "luti4" if form.registers.first().is_some_and(|to| to.count == 1) => "lut",
        _ if form.has_list() && form.has_class('z') && !is_access => "sme2",
        "bfscale" => "sve-bfscale",
        "bfadd" | "bfsub" | "bfmul" | "bfmla" | "bfmls" | "bfmax" | "bfmin" | "bfmaxnm" | "bfminnm" | "bfclamp" => {
            "sve-b16b16"
        }
        _ if is_sve2p1(form) => "sve2p1",
        _ => return in_both_vector_sets(form),
    })
}

/// Before SVE2.2, an operation on one vector could only merge.
fn is_zeroing_unary(form: &Form) -> bool {
    let is_unary = matches!(&form.registers[..], [to, _, from] if to.class == 'z' && from.class == 'z');
    is_unary && form.has_zeroing_predicate() && form.mnemonic != "movprfx"
}

fn is_sve2p1(form: &Form) -> bool {
    let counts_with_predicate = form.registers.iter().any(|register| register.class == 'p' && register.count > 1)
        || form.arguments.iter().any(|it| matches!(it, Argument::Keyword(_, name) if name.starts_with("vlx")));
    match form.mnemonic {
        "sclamp" | "uclamp" | "fclamp" | "revd" | "psel" | "pext" | "pmov" | "dupq" | "extq" | "tblq" | "tbxq"
        | "zipq1" | "zipq2" | "uzpq1" | "uzpq2" | "bfmlslb" | "bfmlslt" | "ld1q" | "ld2q" | "ld3q" | "ld4q"
        | "st1q" | "st2q" | "st3q" | "st4q" => true,
        "fdot" | "sdot" | "udot" => form.size(0) == Some('s') && form.last_size() == Some('h'),
        _ if form.starts_with("ld1 st1 ldnt1 stnt1") => form.has_list() || form.has_size('q'),
        _ => form.mnemonic.ends_with("qv") || counts_with_predicate,
    }
}

fn is_sve2(form: &Form) -> bool {
    static SECOND: LazyLock<FxHashSet<&str>> = LazyLock::new(|| SVE2.split(' ').collect());
    let has_immediate = form.arguments.iter().any(|argument| matches!(argument, Argument::Immediate(_)));
    match form.mnemonic {
        "mul" | "smulh" | "umulh" => !form.has_class('p') && !has_immediate,
        "mla" | "mls" => form.has_lane(),
        "sqadd" | "uqadd" | "sqsub" | "uqsub" => form.has_class('p'),
        "ext" | "splice" | "tbl" => form.has_list(),
        _ if form.starts_with("ldnt1 stnt1") && form.has_vector_base() => true,
        _ => SECOND.contains(form.mnemonic),
    }
}
