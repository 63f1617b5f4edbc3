//! The text form of patterns (docs/rules.md).
//!
//! ```text
//! pattern = all { "|" all }
//! all     = term { "&" term }
//! term    = "!" term | ( "(" pattern ")" | "@" name | word [ parameters ] ) { "(" patterns ")" | "@" name }
//! ```

use super::*;

/// Matching recurses once for each term, so this bounds its depth.
pub const MAX_TERMS: usize = 200;
const DEFAULT_TOLERANCE: f64 = 1e-6;

#[rustfmt::skip]
const WORDS: [&str; 30] = [
    "any", "none", "name", "name_contains", "nargs", "has_attribute", "is_constant", "has_value", "same_shape",
    "same_input_shapes", "all_of", "any_of", "none_of", "arg", "args", "either_arg", "any_arg", "output", "used_once",
    "is_unused", "is_dead", "skip", "skip_output", "tree", "unordered_tree", "bind", "var", "is", "carried", "critical",
];

#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    /// How many bytes of the text come before the fault.
    pub offset: usize,
    pub message: String,
}

pub struct Parsed {
    pub pattern: Pattern,
    /// The names that it binds.
    pub names: Vec<Name>,
}

pub fn parse(text: &str) -> Result<Parsed, ParseError> {
    let mut parser = Parser { text, at: 0, terms: 0, names: Vec::new() };
    let pattern = parser.pattern()?;
    match parser.rest() {
        "" => Ok(Parsed { pattern, names: parser.names }),
        _ => Err(parser.expected("`&`, `|` or the end of the pattern")),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    terms: usize,
    names: Vec<Name>,
}

type Outcome<T> = Result<T, ParseError>;

impl<'a> Parser<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn expected(&mut self, what: &str) -> ParseError {
        let found = self.rest().chars().next().map_or("the end".into(), |found| format!("`{found}`"));
        ParseError { offset: self.at, message: format!("expected {what}, not {found}") }
    }

    /// An error at `word`, which was just read.
    fn refuse(&self, word: &str, message: String) -> ParseError {
        ParseError { offset: self.at - word.len(), message }
    }

    fn takes(&mut self, sign: &str) -> bool {
        let is_next = self.rest().starts_with(sign);
        self.at += if is_next { sign.len() } else { 0 };
        is_next
    }

    fn needs(&mut self, sign: &str) -> Outcome<()> {
        if self.takes(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    /// Letters, digits, `_` and any of `signs`.
    fn word(&mut self, what: &str, signs: &str) -> Outcome<&'a str> {
        let rest = self.rest();
        let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && !signs.contains(c));
        let word = &rest[..length.unwrap_or(rest.len())];
        self.at += word.len();
        if word.is_empty() { Err(self.expected(what)) } else { Ok(word) }
    }

    fn number<T: std::str::FromStr>(&mut self) -> Outcome<T> {
        let word = self.word("a number", "+-.")?;
        let hex = word.strip_prefix("0x").and_then(|digits| u64::from_str_radix(digits, 16).ok());
        let parsed = hex.map_or_else(|| word.parse(), |number| number.to_string().parse());
        parsed.map_err(|_| self.refuse(word, format!("`{word}` is not a number that fits here")))
    }

    fn mnemonic(&mut self) -> Outcome<&'a str> {
        let quote = ["\"", "'"].into_iter().find(|quote| self.takes(quote));
        let word = self.word("a mnemonic", if quote.is_some() { ". " } else { "." })?;
        if let Some(quote) = quote {
            self.needs(quote)?;
        }
        Ok(word)
    }

    /// One or more in brackets.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        self.needs("(")?;
        let mut items = vec![item(self)?];
        while !self.takes(")") {
            if !self.takes(",") {
                return Err(self.expected("`,` or `)`"));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn exactly<T, const N: usize>(&mut self, item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<[T; N]> {
        let offset = self.text.len() - self.rest().len();
        let wrong = |items: Vec<T>| ParseError {
            offset,
            message: format!("expected {N} in these brackets, not {}", items.len()),
        };
        self.list(item)?.try_into().map_err(wrong)
    }

    fn single<T>(&mut self, item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let [only] = self.exactly(item)?;
        Ok(only)
    }

    fn joined(
        &mut self,
        sign: &str,
        part: fn(&mut Self) -> Outcome<Pattern>,
        join: fn(Over, Vec<Pattern>) -> Pattern,
    ) -> Outcome<Pattern> {
        let mut parts = vec![part(self)?];
        while self.takes(sign) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(Over::Itself, parts) })
    }

    fn pattern(&mut self) -> Outcome<Pattern> {
        self.joined("|", |parser| parser.joined("&", Self::term, all_of), any_of)
    }

    fn count_term(&mut self) -> Outcome<()> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(self.refuse("", format!("the pattern has more than the limit of {MAX_TERMS} terms")));
        }
        Ok(())
    }

    fn term(&mut self) -> Outcome<Pattern> {
        self.count_term()?;
        if self.takes("!") {
            return Ok(none_of(Over::Itself, vec![self.term()?]));
        }
        let mut pattern = match self.rest().chars().next() {
            Some('@') => any(),
            Some('(') => self.single(Self::pattern)?,
            _ => self.named()?,
        };
        loop {
            pattern = if self.rest().starts_with('(') {
                pattern.with(self.list(Self::pattern)?)
            } else if self.takes("@") {
                pattern.bind(self.new_name()?)
            } else if self.takes(".bind") {
                pattern.bind(self.single(Self::new_name)?)
            } else {
                return Ok(pattern);
            };
            self.count_term()?;
        }
    }

    fn new_name(&mut self) -> Outcome<&'a str> {
        let name = self.word("a name", "")?;
        self.names.push(name.into());
        Ok(name)
    }

    fn old_name(&mut self) -> Outcome<&'a str> {
        let name = self.word("a name", "")?;
        let is_bound = self.names.iter().any(|bound| bound == name);
        if is_bound { Ok(name) } else { Err(self.refuse(name, format!("nothing before this binds `{name}`"))) }
    }

    fn over(&mut self) -> Outcome<Over> {
        if !self.takes("[") {
            return Ok(Over::Itself);
        }
        let over = match self.word("`inputs` or `outputs`", "")? {
            "inputs" => Over::Inputs,
            "outputs" => Over::Outputs,
            other => return Err(self.refuse(other, format!("expected `inputs` or `outputs`, not `{other}`"))),
        };
        self.needs("]")?;
        Ok(over)
    }

    fn attribute(&mut self) -> Outcome<Pattern> {
        let word = self.word("an attribute", "")?;
        has_attribute(word).ok_or_else(|| self.unknown(word, "attribute", Attribute::names()))
    }

    fn unknown(&self, word: &str, kind: &str, known: impl Iterator<Item = &'static str>) -> ParseError {
        let nearest = known.map(|name| (strsim::damerau_levenshtein(word, name), name)).min();
        let hint = match nearest.filter(|&(distance, _)| distance <= 1 + word.len() / 8) {
            Some((_, name)) => format!("did you mean `{name}`?"),
            None => format!("for a mnemonic, write `name({word})`"),
        };
        self.refuse(word, format!("unknown {kind} `{word}`; {hint}"))
    }

    fn named(&mut self) -> Outcome<Pattern> {
        Ok(match self.word("a pattern", "")? {
            "any" => any(),
            "none" => none(),
            "is_constant" => is_constant(),
            "same_input_shapes" => same_input_shapes(),
            "output" => output(),
            "used_once" => used_once(),
            "is_unused" => is_unused(),
            "is_dead" => is_dead(),
            "carried" => carried(),
            "critical" => critical(),
            "name" => name(&self.list(Self::mnemonic)?),
            "name_contains" => name_contains(self.single(Self::mnemonic)?),
            "nargs" => nargs(self.single(Self::number)?),
            "arg" => arg(self.single(Self::number)?),
            "has_attribute" => self.single(Self::attribute)?,
            "has_value" => {
                self.needs("(")?;
                let value: f64 = self.number()?;
                let tolerance = if self.takes(",") { self.number()? } else { DEFAULT_TOLERANCE * value.abs().min(1.0) };
                self.needs(")")?;
                has_value(value, tolerance)
            }
            "same_shape" => same_shape(self.list(Self::pattern)?),
            "all_of" => all_of(self.over()?, self.list(Self::pattern)?),
            "any_of" => any_of(self.over()?, self.list(Self::pattern)?),
            "none_of" => none_of(self.over()?, self.list(Self::pattern)?),
            "args" => args(self.list(Self::pattern)?),
            "either_arg" => either_arg(self.exactly(Self::number)?, self.exactly(Self::pattern)?),
            "any_arg" => any_arg(self.exactly(Self::number)?, self.single(Self::pattern)?),
            "skip" => skip(self.list(Self::pattern)?),
            "skip_output" => skip_output(self.list(Self::pattern)?),
            word @ ("tree" | "unordered_tree") => {
                let mut patterns = self.list(Self::pattern)?;
                (if word == "tree" { tree } else { unordered_tree })(patterns.remove(0), patterns)
            }
            "bind" => any().bind(self.single(Self::new_name)?),
            "var" => var(self.single(Self::old_name)?),
            "is" => is(self.single(Self::old_name)?),
            word => has_attribute(word)
                .ok_or_else(|| self.unknown(word, "pattern", WORDS.into_iter().chain(Attribute::names())))?,
        })
    }
}
