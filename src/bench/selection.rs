//! `--match` and `--skip-impl`.

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

use fancy_regex::Regex;

#[derive(Clone, Debug)]
pub struct Pattern(Arc<Regex>);

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Regex::new(text).map(|regex| Self(regex.into())).map_err(|error| error.to_string())
    }
}

impl Pattern {
    /// A pattern that gives up on a name keeps the case, so that a gate never drops one by accident.
    pub fn keeps<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> bool {
        names.any(|name| self.0.is_match(name).unwrap_or(true))
    }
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
    pub fn skips<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> Option<String> {
        names.find_map(|name| {
            let is_in_name = |word: &&str| !folded(word).is_empty() && folded(name).contains(&folded(word));
            self.0.split(':').find(is_in_name).map(|word| format!("{name} matches --skip-impl {word}"))
        })
    }
}

/// `AVX-512` is `avx512`.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
