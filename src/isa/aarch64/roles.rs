//! What each AArch64 mnemonic does with its operands.
//!
//! AArch64 is regular: operands are read unless they come first, and a few *traits* cover the rest. A mnemonic's *role* is
//! its set of traits, which `roles.txt` gives under headings. Braces stand for choices, as in a shell:
//!
//! ```text
//! [writes accumulates]
//! ml{a,s} {,b}fml{a,s}        mla, mls, fmla, fmls, bfmla and bfmls
//! ```
//!
//! So `fmla v0.4s, v1.4s, v2.4s` writes `v0`, and reads it as well as `v1` and `v2`. A mnemonic under several headings has
//! the traits of all. `describe` turns a role and the arguments into reads and writes.
//!
//! To add an instruction, put its canonical name (see `aliases`) under the headings that fit. One that is missing is still
//! read, with a role that is guessed. `derive/oracle/roles.rs` compares the result with LLVM's tables for every form.

use std::sync::LazyLock;

use compact_str::format_compact;
use rustc_hash::FxHashMap;

use super::statement::Statement;
use crate::units::Name;

/// Declares each trait with the word that `roles.txt` has for it.
macro_rules! traits {
    ($($(#[$doc:meta])* $variant:ident $word:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Trait { $($(#[$doc])* $variant,)* }

        const WORDS: &[&str] = &[$($word,)*];
    };
}

traits! {
    /// Writes its first operand.
    Writes "writes",
    WritesSecond "writes-second",
    /// Computes with the old value of what it writes.
    Accumulates "accumulates",
    /// Keeps part of what it writes.
    Merges "merges",
    UsesFlags "uses-flags",
    SetsFlags "sets-flags",
    UsesFfr "uses-ffr",
    SetsFfr "sets-ffr",
    UsesLink "uses-link",
    SetsLink "sets-link",
    UsesX16 "uses-x16",
    SetsX16 "sets-x16",
    UsesX17 "uses-x17",
    SetsX17 "sets-x17",
    Loads "loads",
    Stores "stores",
    /// Moves data without rearranging it.
    Plain "plain",
    /// Loads one element for each register.
    Replicates "replicates",
    /// Copies or fills memory, advancing the registers that it names.
    Block "block",
    /// Its first operand is a prefetch operation.
    Prefetch "prefetch",
    /// Its last operand is a condition.
    Condition "condition",
    /// Its last operand is an address in the code.
    Label "label",
    /// Its registers are followed by an element count and a multiplier.
    Pattern "pattern",
    /// Names among its operands are keywords.
    Options "options",
    Jumps "jumps",
    Branches "branches",
    Calls "calls",
    Exits "exits",
    // The rest say how to complete Apple's syntax, which gives only one arrangement.
    /// The sources have elements of half the size.
    Long "long",
    /// Only the last source has elements of half the size.
    Wide "wide",
    /// The sources have elements of twice the size.
    Narrow "narrow",
    /// The source has twice as many elements.
    Pairwise "pairwise",
    /// The sources have as many elements, of half the size.
    Halved "halved",
    /// The sources have four times as many elements.
    Dot "dot",
}

/// A set of traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Role(u64);

static ROLES: LazyLock<FxHashMap<Name, Role>> = LazyLock::new(|| {
    let mut roles = FxHashMap::<Name, Role>::with_capacity_and_hasher(2048, Default::default());
    let mut heading = 0;
    for line in include_str!("roles.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(words) = line.strip_prefix('[') {
            let position = |word| WORDS.iter().position(|&known| known == word).expect("roles.txt names only traits");
            heading = words.trim_end_matches(']').split(' ').fold(0, |bits, word| bits | 1 << position(word));
        } else {
            for pattern in line.split_ascii_whitespace() {
                expand(pattern, &mut |mnemonic| roles.entry(mnemonic.into()).or_default().0 |= heading);
            }
        }
    }
    roles
});

/// Calls `each` with every word that the braces in `pattern` stand for.
fn expand(pattern: &str, each: &mut impl FnMut(&str)) {
    let Some(close) = pattern.bytes().position(|byte| byte == b'}') else { return each(pattern) };
    let open = pattern[..close].rfind('{').expect("the braces in roles.txt are balanced");
    for choice in pattern[open + 1..close].split(',') {
        expand(&format_compact!("{}{choice}{}", &pattern[..open], &pattern[close + 1..]), each);
    }
}

impl Role {
    pub fn of(mnemonic: &str) -> Option<Self> {
        ROLES.get(mnemonic).copied()
    }

    /// For a mnemonic that the table lacks.
    pub fn guess(statement: &Statement) -> Self {
        let traits = match statement.memory() {
            None => &[Trait::Writes][..],
            Some(_) if statement.mnemonic.starts_with("st") => &[Trait::Stores],
            Some(_) => &[Trait::Writes, Trait::Loads],
        };
        Self(traits.iter().fold(0, |bits, &one| bits | 1 << one as u32))
    }

    pub fn has(self, wanted: Trait) -> bool {
        self.0 >> wanted as u32 & 1 == 1
    }
}
