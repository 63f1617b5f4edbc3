//! The flags after `--` that are meant for the assembler.

use crate::diagnostic::Diagnostic;
use crate::isa::evaluate;
use crate::units::Name;

/// Directives that do what the flags ask, to be read before the file.
pub fn preamble(flags: &[String]) -> Result<String, Diagnostic> {
    let mut directives = String::new();
    let mut words = words_of(flags).into_iter();
    while let Some(word) = words.next() {
        if let Some(joined) = after_defsym(word) {
            let definition = joined.strip_prefix('=').or_else(|| words.next()).unwrap_or("");
            let parsed = definition.split_once('=').and_then(|(name, value)| Some((name, evaluate(value, &|_| None)?)));
            let wrong = || Diagnostic::error(format!("--defsym needs NAME=NUMBER, not `{definition}`"));
            let (name, value) = parsed.ok_or_else(wrong)?;
            directives += &format!(".set {name}, {value}\n");
        } else if matches!(word, "--alternate" | "-alternate") {
            directives += ".altmacro\n";
        } else if word == "-mthumb" {
            directives += ".thumb\n";
        }
    }
    Ok(directives)
}

/// The names that the flags define, for the preprocessor or the assembler.
pub fn names(flags: &[String]) -> Vec<Name> {
    let mut names = Vec::new();
    let mut words = words_of(flags).into_iter();
    while let Some(word) = words.next() {
        if let Some(joined) = word.strip_prefix("-D").or_else(|| after_defsym(word)) {
            let definition =
                if joined.is_empty() { words.next().unwrap_or("") } else { joined.trim_start_matches('=') };
            names.extend(definition.split(['=', '(']).next().map(Name::from));
        }
    }
    names
}

/// The flags as the assembler gets them.
fn words_of(flags: &[String]) -> Vec<&str> {
    let mut words = Vec::new();
    for flag in flags.iter().filter(|flag| *flag != "-Xassembler") {
        match flag.strip_prefix("-Wa,") {
            Some(list) => words.extend(list.split(',')),
            None => words.push(flag.as_str()),
        }
    }
    words
}

/// What is joined to `--defsym`, if `word` is that flag.
fn after_defsym(word: &str) -> Option<&str> {
    word.strip_prefix("--defsym").or(word.strip_prefix("-defsym"))
}
