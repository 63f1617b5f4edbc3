//! Names that stand for text: NASM's `%define`, and MASM's `TEXTEQU`, `@B` and `@F`.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{is_name_char, pieces};
use crate::isa::Assembler;
use crate::kernel::dialect::Dialect;
use crate::kernel::item::first_word;

/// A name may stand for other names, so a short line could grow without end.
const MAX_SUBSTITUTIONS: usize = 256;
const MAX_SUBSTITUTED_BYTES: usize = 16_384;

/// NASM's other directives that define the name after them.
#[rustfmt::skip]
const NOT_FOLLOWED: &[&str] = &[
    "%idefine", "%ixdefine", "%xidefine", "%iassign", "%defstr", "%idefstr", "%deftok", "%ideftok", "%defalias",
    "%strlen", "%substr", "%strcat", "%pathsearch",
];

pub struct Definition<'a> {
    pub name: &'a str,
    meaning: Meaning<'a>,
}

enum Meaning<'a> {
    /// The names in it take the meanings that they have at each use.
    Text(&'a str),
    /// `%xdefine`: they take the meanings that they have now.
    EarlyText(&'a str),
    /// `%undef`
    None,
    /// It has parameters, or is computed.
    NotFollowed,
}

impl<'a> Definition<'a> {
    /// `%define name text`, `name TEXTEQU <text>`, or an `EQU` whose value is an address or a register.
    pub fn parse(statement: &'a str, dialect: Dialect) -> Option<Self> {
        let (first, rest) = first_word(statement);
        let (second, text) = first_word(rest);
        if first.starts_with('%') {
            let name = &second[..second.find(|c| !is_name_char(c)).unwrap_or(second.len())];
            let meaning = match first.to_ascii_lowercase().as_str() {
                "%define" | "%xdefine" if name != second => Meaning::NotFollowed,
                "%define" => Meaning::Text(text),
                "%xdefine" => Meaning::EarlyText(text),
                "%undef" => Meaning::None,
                other if NOT_FOLLOWED.contains(&other) => Meaning::NotFollowed,
                _ => return None,
            };
            return Some(Self { name, meaning });
        }
        if !second.eq_ignore_ascii_case("equ") && !second.eq_ignore_ascii_case("textequ") {
            return None;
        }
        let is_register = dialect.assembler == Assembler::Masm && dialect.lexical.looks_like_register(text);
        let meaning = match text.strip_prefix('<').and_then(|text| text.strip_suffix('>')) {
            Some(enclosed) => Meaning::Text(enclosed),
            None if text.contains('[') || is_register => Meaning::Text(text),
            None if second.eq_ignore_ascii_case("textequ") => Meaning::NotFollowed,
            None => return None,
        };
        Some(Self { name: first, meaning })
    }
}

/// A substitution went past a limit.
struct TooLong;

pub struct Texts {
    /// MASM does, unless `OPTION CASEMAP:NONE` says otherwise.
    pub ignores_case: bool,
    by_name: FxHashMap<String, String>,
    /// How many of MASM's `@@` labels there have been.
    anonymous_labels: usize,
}

impl Texts {
    pub fn new(assembler: Assembler) -> Self {
        Self { ignores_case: assembler == Assembler::Masm, by_name: FxHashMap::default(), anonymous_labels: 0 }
    }

    fn key<'n>(&self, name: &'n str) -> Cow<'n, str> {
        if self.ignores_case { name.to_ascii_lowercase().into() } else { name.into() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(&*self.key(name))
    }

    pub fn insert(&mut self, name: &str, text: String) {
        self.by_name.insert(self.key(name).into_owned(), text);
    }

    pub fn remove(&mut self, name: &str) {
        self.by_name.remove(&*self.key(name));
    }

    /// Returns whether the name's meaning is now known.
    pub fn define(&mut self, definition: &Definition) -> bool {
        match definition.meaning {
            Meaning::Text(text) => self.insert(definition.name, text.to_owned()),
            Meaning::EarlyText(text) => {
                let Some(text) = self.substitute(text) else { return false };
                self.insert(definition.name, text);
            }
            Meaning::None => self.remove(definition.name),
            Meaning::NotFollowed => return false,
        }
        true
    }

    /// A name of its own for an `@@`.
    pub fn next_anonymous_label(&mut self) -> String {
        self.anonymous_labels += 1;
        format!("$@{}", self.anonymous_labels)
    }

    /// Replaces each name that stands for text. `None` if that goes past a limit.
    pub fn substitute(&self, statement: &str) -> Option<String> {
        let mut result = String::with_capacity(statement.len());
        self.substitute_into(statement, &mut Vec::new(), &mut 0, &mut result).ok()?;
        Some(result)
    }

    /// The names in `open` are being replaced already, and stand for themselves.
    fn substitute_into<'t>(
        &'t self,
        text: &str,
        open: &mut Vec<&'t String>,
        count: &mut usize,
        result: &mut String,
    ) -> Result<(), TooLong> {
        for (name, rest) in pieces(text) {
            if let Some((key, replacement)) = self.by_name.get_key_value(&*self.key(name))
                && !open.contains(&key)
            {
                *count += 1;
                if *count > MAX_SUBSTITUTIONS || result.len() > MAX_SUBSTITUTED_BYTES {
                    return Err(TooLong);
                }
                open.push(key);
                self.substitute_into(replacement, open, count, result)?;
                open.pop();
            } else if name.eq_ignore_ascii_case("@b") {
                *result += &format!("$@{}", self.anonymous_labels);
            } else if name.eq_ignore_ascii_case("@f") {
                *result += &format!("$@{}", self.anonymous_labels + 1);
            } else {
                *result += name;
            }
            *result += rest;
        }
        Ok(())
    }
}
