//! `--match` and `--skip-impl`.

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

use fancy_regex::Regex;

#[derive(Clone, Debug)]
pub struct Pattern(Arc<Regex>);

impl FromStr for Pattern {
    type Err = fancy_regex::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(Regex::new(text)?.into()))
    }
}

impl Pattern {
    /// A pattern that gives up on a name keeps the case, so that a gate never drops one by accident.
    pub fn keeps<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> bool {
        names.any(|name| self.0.is_match(name).unwrap_or(true))
    }
}

/// One of a case's names contains a word of the [`SkipList`].
#[derive(Clone, Debug)]
pub struct Skip {
    pub name: String,
    pub word: String,
}

/// Words as in `avx512:zen2`.
#[derive(Clone, Debug)]
pub struct SkipList(String);

impl FromStr for SkipList {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.into()))
    }
}

impl SkipList {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The reason to skip a case, if one of its `names` contains one of the words.
    pub fn skips<'a>(&self, names: impl Iterator<Item = &'a str>) -> Option<Skip> {
        for name in names {
            for word in self.0.split(':') {
                let wanted = folded(word);
                if !wanted.is_empty() && folded(name).contains(&wanted) {
                    return Some(Skip { name: name.into(), word: word.into() });
                }
            }
        }
        None
    }
}

/// Drops case and punctuation, so that `AVX-512` is `avx512`.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
