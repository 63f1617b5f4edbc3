//! How to find every AArch64 form among the 32-bit words.

use crate::isa::Encoding;

pub const ENCODING: Encoding = Encoding {
    options: &["-triple=aarch64", "-mattr=+all"],
    extensions: &["-mattr=+aes,+sha2,+sha3"],
    seeds: SEEDS,
    random_words: 100_000,
    word: |bits| bits,
    neighbours,
    shape,
    oddity,
};

const SEEDS: &str = "
    nop; yield; bti; bti c; paciasp; autiasp; xpaclri; csdb; ret; ret x1; retaa; eret; br x1; blr x1; braa x1, x2
    dmb ish; dsb sy; isb; clrex; dc zva, x1; ic ivau, x1; mrs x0, tpidr_el0; msr fpcr, x1; svc #0; udf #0
    cset w0, ne; cset x0, ne; csetm w0, ne; csetm x0, ne; mov x0, sp; mov w0, #0; mov x0, #0; movi v0.2d, #0
    movi d0, #0; mov w0, v1.s[1]; mov x0, v1.d[1]; fmov x0, v1.d[1]; fmov v0.d[1], x1; sxtb w0, w1; sxtb x0, w1
    sxth w0, w1; sxth x0, w1; sxtw x0, w1; uxtb w0, w1; uxth w0, w1; lsl w0, w1, #3; lsl x0, x1, #3; lsr w0, w1, #3
    lsr x0, x1, #3; asr w0, w1, #3; asr x0, x1, #3; sxtl v0.8h, v1.8b; ldxr x0, [x1]; stxr w2, x0, [x1]
    ldar x0, [x1]; stlr x0, [x1]; cas x0, x1, [x2]; ptest p0, p1.b; ptrue p0.b; pfalse p0.b; setffr; rdffr p0.b
    wrffr p0.b; cntb x0; incb x0; incd z0.d; rdvl x0, #1; mov p0.b, p1.b; movs p0.b, p1.b
    mov p0.b, p1/z, p2.b; mov p0.b, p1/m, p2.b; not p0.b, p1/z, p2.b; mov z0.d, p1/m, z2.d; mov z0.d, d1
    mov z0.s, s1; mov z0.h, h1; mov z0.b, b1; mov z0.q, q1; smstart; aese v0.16b, v1.16b; sha1h s0, s1
    fmov d0, #1.0; fmov s0, #1.0; fmov h0, #1.0; fcmp d0, #0.0; fcmp s0, #0.0; fcmp h0, #0.0; punpklo p0.h, p1.b
    sxtl v0.4s, v1.4h; sxtl v0.2d, v1.2s; sunpklo z0.h, z1.b; rev p0.b, p1.b; zip1 p0.b, p1.b, p2.b; aese z0.b, z0.b, z1.b
    pnext p0.b, p1, p0.b; pfirst p0.b, p1, p0.b; incp x0, p0.b; ctermeq x0, x1; cfinv; movprfx z0, z1; brk #0
    ldapr x0, [x1]
";

/// Lowest bit and width of Rd, Rn, Ra and Rm.
const REGISTERS: [(u32, u32); 4] = [(0, 5), (5, 5), (10, 5), (16, 5)];
/// The same for offsets, shift amounts and SVE's multipliers.
const AMOUNTS: [(u32, u32); 7] = [(10, 12), (12, 9), (15, 7), (10, 6), (10, 3), (16, 4), (16, 6)];

fn neighbours(word: u32) -> Vec<u32> {
    let mask = |(lowest, width): (u32, u32)| ((1 << width) - 1) << lowest;
    let mut words: Vec<u32> = REGISTERS.iter().chain(&AMOUNTS).map(|&field| word & !mask(field)).collect();
    words.extend(REGISTERS.map(|field| word | mask(field)));
    // Many aliases are an instruction with Rm equal to Rn; SVE splits some offsets in two.
    words.push(word & !mask((16, 5)) | (word >> 5 & 31) << 16);
    words.push(word & !mask((16, 6)) & !mask((10, 3)));
    words.push(word & !mask((16, 4)) | mask((5, 5)));
    words
}

/// Cores shift by up to this much for free.
const SHORT_SHIFT: u32 = 4;

fn shape(text: &str) -> String {
    let (mnemonic, operands) = text.split_once(' ').unwrap_or((text, ""));
    let mut shape = format!("{mnemonic} ");
    let mut previous = "";
    for piece in operands.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        shape += match word.strip_prefix('#') {
            Some(amount) if previous == "lsl" && amount.parse().is_ok_and(|n: u32| n <= SHORT_SHIFT) => word,
            // Without a shift, these are `sxtl` and `uxtl`.
            Some("0") if mnemonic.contains("shll") => word,
            Some(_) => "#",
            None if word.is_empty() || previous.is_empty() && word.len() == 1 => word,
            None => word_shape(word),
        };
        if register(word).is_some() {
            shape += word.find(['.', '/']).map_or("", |suffix| &word[suffix..]);
        }
        shape += &piece[word.len()..];
        previous = word;
    }
    shape
}

fn is_separator(c: char) -> bool {
    " ,[]{}!:".contains(c)
}

fn word_shape(word: &str) -> &str {
    const MODIFIERS: [&str; 8] = ["lsl", "lsr", "asr", "ror", "msl", "mul", "vl", "-"];
    match register(word) {
        Some((class, _)) => class,
        None if MODIFIERS.contains(&word) || word.get(1..3) == Some("xt") => word,
        None if word.starts_with(|c: char| c.is_ascii_digit()) => "0",
        // A condition, a pattern, a system register or a matrix tile.
        None => "name",
    }
}

/// The class and number of the register that `word` names. The zero register and the stack pointer have no number.
fn register(word: &str) -> Option<(&str, Option<u8>)> {
    let name = word.split(['.', '/']).next()?;
    match name {
        "xzr" | "sp" => Some(("x", None)),
        "wzr" | "wsp" => Some(("w", None)),
        _ => {
            let (class, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
            let known = ["w", "x", "b", "h", "s", "d", "q", "v", "z", "p", "pn"].contains(&class);
            if !known {
                return None;
            }
            Some((class, Some(number.parse().ok()?)))
        }
    }
}

/// Repeated and special registers and zeros make idioms, which have figures of their own.
fn oddity(text: &str) -> usize {
    let words = || text.split(is_separator).skip(1);
    let file = |class| match class {
        "w" | "x" => "x",
        "p" | "pn" => "p",
        _ => "v",
    };
    let registers: Vec<_> = words().filter_map(register).map(|(class, number)| (file(class), number)).collect();
    let odd =
        |&(index, register): &(usize, &(_, Option<u8>))| register.1.is_none() || registers[..index].contains(register);
    let is_zero =
        |word: &&str| word.strip_prefix('#').is_some_and(|value| value.trim_matches(['0', '.', 'x']).is_empty());
    registers.iter().enumerate().filter(odd).count() + words().filter(is_zero).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_keeps_what_makes_a_form() {
        assert_eq!(shape("fmla v1.4s, v22.4s, v3.s[1]"), "fmla v.4s, v.4s, v.s[0]");
        assert_eq!(shape("ld1d { z3.d }, p2/z, [sp, #-3, mul vl]"), "ld1d { z.d }, p/z, [x, #, mul vl]");
        assert_eq!(shape("csel x1, xzr, x3, ne"), shape("csel x4, x5, x6, lt"));
        assert_ne!(shape("add x1, x2, x3, lsl #4"), shape("add x1, x2, x3, lsl #5"));
        assert_ne!(shape("add x1, x2, x3, lsl #2"), shape("add x1, x2, x3, lsl #3"));
        assert_ne!(shape("ushll v0.4s, v1.4h, #0"), shape("ushll v0.4s, v1.4h, #1"));
    }

    #[test]
    fn idioms_are_odd() {
        let texts = ["eor x0, x1, x2", "eor x0, x1, x1", "mov x0, xzr", "mov x0, #0", "scvtf d0, x0"];
        assert_eq!(texts.map(oddity), [0, 1, 1, 1, 0]);
    }
}
