//! A macro's parameters, and the arguments that fill them.

use std::fmt;

use rustc_hash::FxHashMap;

use super::split_name;
use super::symbols::Symbols;
use crate::units::Name;

pub type Values = FxHashMap<Name, String>;

pub struct Parameter {
    name: Name,
    default: String,
    required: bool,
    takes_rest: bool,
}

pub enum ListError {
    /// The rest of a list of parameters, which starts with something else.
    NotAParameter(String),
    /// The arguments that are left when each parameter has one.
    TooMany(String),
    /// A `:req` parameter that was given no value.
    Missing(Name),
}

impl fmt::Display for ListError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAParameter(text) => {
                write!(formatter, "`{text}` is not a parameter such as `a`, `a=1`, `a:req` or `a:vararg`")
            }
            Self::TooMany(text) => write!(formatter, "has no parameter for `{text}`"),
            Self::Missing(name) => write!(formatter, "needs a value for `{name}`"),
        }
    }
}

/// Reads a list whose members are separated by commas or spaces.
pub struct Arguments<'a> {
    rest: &'a str,
    /// Under `.altmacro`, what `%expression` may name.
    alternate: Option<&'a Symbols>,
}

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str, alternate: Option<&'a Symbols>) -> Self {
        Self { rest: text.trim(), alternate }
    }

    fn advance(&mut self, length: usize) {
        let rest = self.rest[length..].trim_start();
        self.rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }

    /// Reads the list as a macro's parameters: `a, b=1, c:req, d:vararg`.
    pub fn parameters(mut self) -> Result<Vec<Parameter>, ListError> {
        let mut parameters = Vec::new();
        while !self.rest.is_empty() {
            let (name, rest) = split_name(self.rest);
            let (qualifier, rest) = rest.strip_prefix(':').map_or(("", rest), |rest| split_name(rest.trim_start()));
            if name.is_empty() || !matches!(qualifier, "" | "req" | "vararg") {
                return Err(ListError::NotAParameter(self.rest.to_owned()));
            }
            self.rest = rest.strip_prefix('=').map_or(rest, str::trim_start);
            let default = if rest.starts_with('=') {
                self.next()
            } else {
                self.advance(0);
                None
            };
            parameters.push(Parameter {
                name: name.into(),
                default: default.unwrap_or_default(),
                required: qualifier == "req",
                takes_rest: qualifier == "vararg",
            });
        }
        Ok(parameters)
    }

    /// Reads the list as arguments, each of which is for the next parameter or for the one that it names: `1, c=2`.
    pub fn bind(mut self, parameters: &[Parameter]) -> Result<Values, ListError> {
        let by_name: FxHashMap<&str, _> = parameters.iter().map(|known| (known.name.as_str(), known)).collect();
        let mut values: Values = parameters.iter().map(|known| (known.name.clone(), known.default.clone())).collect();
        let mut in_order = parameters.iter();
        while !self.rest.is_empty() {
            let (name, rest) = split_name(self.rest);
            let keyword = rest.strip_prefix('=').filter(|value| !value.starts_with('=')).zip(by_name.get(name));
            let parameter = match keyword {
                Some((value, &parameter)) => {
                    self.rest = value.trim_start();
                    parameter
                }
                None => in_order.next().ok_or_else(|| ListError::TooMany(self.rest.to_owned()))?,
            };
            let value = if parameter.takes_rest { Some(std::mem::take(&mut self.rest).into()) } else { self.next() };
            // An empty argument leaves the default.
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                values.insert(parameter.name.clone(), value);
            }
        }
        match parameters.iter().find(|known| known.required && values[&known.name].is_empty()) {
            Some(missing) => Err(ListError::Missing(missing.name.clone())),
            None => Ok(values),
        }
    }
}

impl Iterator for Arguments<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let text = self.rest;
        let (value, length) = match text.chars().next()? {
            '"' => enclosed(text, '"', '\\'),
            '<' if self.alternate.is_some() => enclosed(text, '>', '!'),
            _ => {
                let plain = text[..plain_length(text)].trim_end();
                let number = self.alternate.zip(plain.strip_prefix('%')).and_then(|(known, sum)| known.evaluate(sum));
                (number.map_or_else(|| plain.to_owned(), |number| number.to_string()), plain.len())
            }
        };
        self.advance(length);
        Some(value)
    }
}

/// What stands between the first character and its `closer`, and the length with both.
fn enclosed(text: &str, closer: char, escape: char) -> (String, usize) {
    let mut value = String::new();
    let mut depth = 0;
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == escape {
            // A backslash stays, for the string or the inner macro that it belongs to.
            if escape == '\\' {
                value.push(escape);
            }
            value.extend(characters.next().map(|(_, escaped)| escaped));
            continue;
        } else if character == closer && depth == 0 {
            return (value, at + 1);
        } else if character == closer {
            depth -= 1;
        } else if text.starts_with(character) {
            depth += 1;
        }
        value.push(character);
    }
    (value, text.len())
}

/// A space ends an argument unless it is inside brackets or beside an operator; a comma, unless inside parentheses.
fn plain_length(text: &str) -> usize {
    const OPERATORS: &[u8] = b"+-*/&|^<>=!~";
    let bytes = text.as_bytes();
    let mut parentheses = 0;
    let mut brackets = 0;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b',' if parentheses <= 0 => break,
            b'(' => parentheses += 1,
            b')' => parentheses -= 1,
            b'[' | b'{' => brackets += 1,
            b']' | b'}' => brackets -= 1,
            b' ' | b'\t' if parentheses <= 0 && brackets <= 0 => {
                let after = bytes[at..].trim_ascii_start();
                let continues = matches!(after, [b'%', b' ', ..] | [b'!', b'=', ..] | [b'=', b'=', ..])
                    || after.first().is_some_and(|next| b"+-*/&|^>".contains(next))
                    || matches!(after, [b'<', b'<' | b'=' | b' ', ..]);
                let is_open = bytes[..at].last().is_some_and(|last| OPERATORS.contains(last) || *last == b'%');
                if !continues && !is_open {
                    break;
                }
                at = bytes.len() - after.len() - 1;
            }
            _ => {}
        }
        at += 1;
    }
    at
}
