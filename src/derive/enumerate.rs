//! Finds the forms of an ISA whose instructions are 32 bits long, by asking a disassembler.
//!
//! There are too many words to try, but forms lie close together: flipping one bit of `add w0, w1, w2` gives
//! `sub w0, w1, w2`, and another gives `add x0, x1, x2`. So the search starts from random words and a few seeds, and tries
//! the neighbours of each word that shows a new form, until none does. Of the words of one form it keeps the most
//! ordinary, since LLVM has special figures for such as `eor x0, x1, x1`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt::Write as _;
use std::path::Path;

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

use super::llvm::{command, run};
use crate::isa::Encoding;

/// One instruction as llvm-mc sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Disassembled {
    pub word: u32,
    /// With one space after the mnemonic.
    pub text: String,
    /// LLVM's name for it: `ADDXrs`.
    pub opcode: String,
    /// In LLVM's order, results first: a register's name (`X0`, `Q1_Q2`), or `None` for any other operand.
    pub registers: Vec<Option<String>>,
}

/// 2³² over the golden ratio, whose multiples spread evenly over all words.
const STRIDE: u32 = 0x9e37_79b9;

/// One instruction for each opcode and shape, the most typical first. `mc` is llvm-mc.
pub fn enumerate(mc: &Path, encoding: &Encoding) -> Result<Vec<Disassembled>> {
    let mut words = assemble(mc, encoding)?;
    words.extend((1..=encoding.random_words).map(|n| (encoding.word)(n.wrapping_mul(STRIDE))));
    let mut tried = FxHashSet::default();
    let mut forms = BTreeMap::new();
    while !words.is_empty() {
        words.retain(|&word| tried.insert(word));
        for found in disassemble(mc, encoding, &std::mem::take(&mut words))? {
            let oddity = || (encoding.oddity)(&found.text);
            match forms.entry(((encoding.shape)(&found.text), found.opcode.clone())) {
                Entry::Vacant(place) => {
                    words.extend((0..u32::BITS).map(|bit| found.word ^ 1 << bit));
                    words.extend((encoding.neighbours)(found.word));
                    place.insert((oddity(), found));
                }
                Entry::Occupied(mut place) if place.get().0 > 0 && oddity() < place.get().0 => {
                    place.insert((oddity(), found));
                }
                Entry::Occupied(_) => {}
            }
        }
    }
    let mut forms: Vec<_> = forms.into_values().collect();
    forms.sort_by_key(|&(oddity, _)| oddity);
    Ok(forms.into_iter().map(|(_, form)| form).collect())
}

fn assemble(mc: &Path, encoding: &Encoding) -> Result<Vec<u32>> {
    let listing = run(mc, &[encoding.options, &["-show-encoding"]].concat(), &encoding.seeds.replace(';', "\n"))?;
    let word = |bytes: &str| {
        let mut bytes = bytes.split(']').next()?.rsplit(',');
        bytes.try_fold(0, |word, byte| Some(word << 8 | u32::from_str_radix(byte.strip_prefix("0x")?, 16).ok()?))
    };
    listing.split("encoding: [").skip(1).map(|bytes| word(bytes).context("a seed has no plain encoding")).collect()
}

/// Leaves out the words that are invalid or unpredictable.
fn disassemble(mc: &Path, encoding: &Encoding, words: &[u32]) -> Result<Vec<Disassembled>> {
    let mut input = String::new();
    for [a, b, c, d] in words.iter().map(|word| word.to_le_bytes()) {
        writeln!(input, "[{a} {b} {c} {d}]")?;
    }
    let output = command(mc, &[encoding.options, &["--disassemble", "-show-inst"]].concat(), &input)?;
    pair(words, &String::from_utf8_lossy(&output.stdout), &String::from_utf8_lossy(&output.stderr))
        .with_context(|| format!("cannot read what {} disassembled", mc.display()))
}

/// The listing has an instruction for each word that the warnings do not call invalid.
fn pair(words: &[u32], listing: &str, warnings: &str) -> Option<Vec<Disassembled>> {
    let mut invalid = vec![false; words.len()];
    let mut doubtful = vec![false; words.len()];
    for warning in warnings.lines().filter_map(|line| line.strip_prefix("<stdin>:")) {
        let index = warning.split_once(':')?.0.parse::<usize>().ok()?.checked_sub(1)?;
        let marks = if warning.contains("invalid") { &mut invalid } else { &mut doubtful };
        *marks.get_mut(index)? = true;
    }
    let mut valid = (0..words.len()).filter(|&index| !invalid[index]);
    let mut found: Vec<(usize, Disassembled)> = Vec::new();
    let mut text = "";
    for line in listing.lines() {
        if line.starts_with('\t') {
            text = line.split_once("//").or_else(|| line.split_once('@')).map_or(line, |(text, _)| text);
        }
        match line.rsplit_once("<MC").map(|(_, rest)| rest.trim_end_matches('>')) {
            Some(rest) if rest.starts_with("Inst") => {
                let index = valid.next()?;
                let opcode = rest.rsplit_once(' ')?.1.into();
                let text = text.trim().replace('\t', " ");
                found.push((index, Disassembled { word: words[index], text, opcode, registers: Vec::new() }));
            }
            Some(rest) => found.last_mut()?.1.registers.push(rest.strip_prefix("Operand Reg:").map(String::from)),
            None => {}
        }
    }
    let certain = found.into_iter().filter(|&(index, _)| !doubtful[index]).map(|(_, found)| found);
    valid.next().is_none().then(|| certain.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_are_paired_with_their_words() {
        let listing = "\tldp\tx0, x0, [x0]  // <MCInst #5025 LDPXi>\n\
                       \tmov\tx0, #1  // <MCInst #5489 MOVZXi\n  //  <MCOperand Reg:X0>\n  //  <MCOperand Imm:1>>\n  // =0x1\n";
        let warnings = "<stdin>:1:2: warning: invalid instruction encoding\n[1 0 0 0]\n ^\n\
                        <stdin>:2:2: warning: potentially undefined instruction encoding\n";
        let registers = vec![Some("X0".into()), None];
        let mov = Disassembled { word: 3, text: "mov x0, #1".into(), opcode: "MOVZXi".into(), registers };
        assert_eq!(pair(&[1, 2, 3], listing, warnings), Some(vec![mov]));
        assert_eq!(pair(&[1, 2, 3, 4], listing, warnings), None);
    }
}
