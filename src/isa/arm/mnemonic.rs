//! Takes a mnemonic apart into operation, `s` suffix, condition and data types.
//!
//! The parts are run together, so a split counts only if what remains is in the table. `bls` is `b` with the condition
//! `ls`, since `bl` takes no `s`. The older, divided syntax puts the condition inside the name: `ldreqb` is `ldrbeq`.

use compact_str::format_compact;

use super::registers::{C, NZ, V};
use super::table::{self, Entry, Types};
use crate::isa::Register;
use crate::isa::arm_common::syntax as arm_syntax;
use crate::units::Name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    pub name: &'static str,
    pub reads: &'static [Register],
}

#[derive(Clone, Debug)]
pub struct Mnemonic {
    pub entry: Entry,
    pub sets_flags: bool,
    pub condition: Option<Condition>,
    /// The data types without their first dot, as in `f32.s32`.
    pub types: Name,
}

fn condition(text: &str) -> Option<Condition> {
    let name = arm_syntax::condition(text)?;
    let reads: &[Register] = match name {
        "eq" | "ne" | "mi" | "pl" => &[NZ],
        "hs" | "lo" => &[C],
        "vs" | "vc" => &[V],
        "hi" | "ls" => &[NZ, C],
        "al" => &[],
        _ => &[NZ, V],
    };
    (name != "nv").then_some(Condition { name, reads })
}

/// An operation with or without its `s`.
fn operation(word: &str) -> Option<(Entry, bool)> {
    let suffixed = || table::find(word.strip_suffix('s')?).filter(|entry| entry.family.suffix.is_some());
    table::find(word).map(|entry| (entry, false)).or_else(|| Some((suffixed()?, true)))
}

impl Mnemonic {
    /// `word` is in lower case.
    pub fn parse(word: &str) -> Option<Self> {
        let (stem, qualifiers) = word.split_once('.').unwrap_or((word, ""));
        // The condition comes last, or in divided syntax before the `s`, the size or the direction.
        // `tail` is the number of letters after it.
        let conditional = |tail: usize| {
            let (head, rest) = stem.split_at_checked(stem.len().checked_sub(2 + tail)?)?;
            let (middle, rest) = rest.split_at_checked(2)?;
            if tail > 0 && head.len() < 3 {
                return None;
            }
            let condition = condition(middle)?;
            Some((operation(&format_compact!("{head}{rest}"))?, Some(condition)))
        };
        let ((entry, sets_flags), condition) =
            operation(stem).map(|found| (found, None)).or_else(|| (0..=3).find_map(conditional))?;
        let types = qualifiers.split('.').filter(|part| !matches!(*part, "" | "w" | "n")).map(|part| match part {
            "f" => "f32",
            "d" => "f64",
            _ => part,
        });
        let types =
            if entry.types.is_empty() { types.collect::<Vec<_>>().join(".").into() } else { entry.types.into() };
        let condition = condition.filter(|condition| !condition.reads.is_empty());
        Some(Self { entry, sets_flags: sets_flags && !entry.family.always_sets_flags(), condition, types })
    }

    pub fn name(&self) -> &'static str {
        self.entry.name
    }

    pub fn rename(&mut self, name: &str) {
        self.entry = table::find(name).map_or(self.entry, |entry| Entry { written: self.entry.written, ..entry });
    }

    /// Drops what the encoding does not keep of the data type.
    pub fn reduce_types(&mut self, rule: Types) {
        let first = self.types.split('.').next().unwrap_or_default();
        let size = first.trim_start_matches(char::is_alphabetic);
        self.types = match rule {
            Types::Ignored => Name::default(),
            Types::Size => size.into(),
            Types::Signless if first.starts_with(['s', 'u']) => format_compact!("i{size}"),
            Types::Signless => first.into(),
            Types::Exact => return,
        };
    }

    /// The size of an element, where there is one type.
    pub fn element_bytes(&self) -> Option<u8> {
        let bits = self.types.trim_start_matches(char::is_alphabetic).parse::<u8>().ok()?;
        [8, 16, 32, 64].contains(&bits).then_some(bits / 8)
    }
}
