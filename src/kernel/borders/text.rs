//! Whether the lines of a file say all that was read from them, so that a rewrite may replace them.
//!
//! They may not. A preprocessor changes a line before it is read, conditional assembly drops lines, and a constant such
//! as `STEP` in `.ifndef STEP; .set STEP, 1; .endif` may have another value in another build. A rewrite would hold only
//! the case that was read.

use rustc_hash::FxHashMap;

use crate::isa::{Assembler, Isa, Reader, evaluate};
use crate::kernel::constants::Assignment;
use crate::kernel::{Loop, Statement, Token, tokens};
use crate::units::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextFault {
    /// The file has bytes outside comments that are not UTF-8, which writing it would lose.
    Encoding,
    /// What the line means depends on the preprocessor, or on a condition.
    Conditional(Line),
}

/// Fills in [`super::Borders::text_fault`].
pub fn check_text(isa: Isa, text: &str, loops: &mut [Loop]) {
    let lines: Vec<&str> = text.lines().collect();
    let is_lossy = text.contains(char::REPLACEMENT_CHARACTER) && lines.iter().any(|line| has_lost_bytes(isa, line));
    let constants = unconditional_constants(&lines);
    for found in loops {
        // Other loops are refused anyway.
        let Some(borders) = found.borders.as_mut().filter(|borders| borders.is_plain && !borders.is_listed) else {
            continue;
        };
        borders.text_fault = if is_lossy {
            Some(TextFault::Encoding)
        } else {
            first_conditional_line(isa, &found.body, &lines, &constants).map(TextFault::Conditional)
        };
    }
}

fn has_lost_bytes(isa: Isa, line: &str) -> bool {
    line.contains(char::REPLACEMENT_CHARACTER)
        && tokens(isa, line)
            .into_iter()
            .any(|(range, token)| token != Token::Comment && line[range].contains(char::REPLACEMENT_CHARACTER))
}

fn first_conditional_line(
    isa: Isa,
    body: &[Statement],
    lines: &[&str],
    constants: &FxHashMap<&str, i64>,
) -> Option<Line> {
    let mut next = body.first()?.line.index();
    for statement in body {
        let index = statement.line.index();
        let Some([between @ .., line]) = lines.get(next..=index) else { return Some(statement.line) };
        let follows_condition = between.iter().filter_map(|line| directive(line)).any(|word| {
            word.starts_with("if") || ["else", "elif", "endif"].iter().any(|start| word.starts_with(start))
        });
        if follows_condition
            || instruction_start(isa, statement, line).is_none()
            || !reads_alike(isa, statement, constants)
        {
            return Some(statement.line);
        }
        next = index + 1;
    }
    None
}

/// The name of the assembler's or the preprocessor's directive that starts a line.
fn directive(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let is_for_preprocessor = line.starts_with('#');
    let rest = line.strip_prefix(['#', '.'])?;
    let word = rest.split_whitespace().next()?;
    // `# if so, add` is a comment.
    let is_comment = is_for_preprocessor && word == "if" && rest.starts_with(char::is_whitespace);
    if is_comment { None } else { Some(word) }
}

/// Whether the statement has the numbers that it was read with when only `constants` are known.
fn reads_alike(isa: Isa, statement: &Statement, constants: &FxHashMap<&str, i64>) -> bool {
    let old = &statement.instruction;
    let mut words = statement.text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').skip(1);
    let has_name =
        words.any(|word| word.starts_with(|c: char| !c.is_ascii_digit()) && isa.register_named(word).is_none());
    if !has_name {
        return true;
    }
    let mut reader = Reader::for_syntax(old.syntax(isa)).for_assembler(Assembler::Gnu);
    match reader.instruction(&statement.text, &|name| constants.get(name).copied()) {
        Ok(Some(new)) => new.operands == old.operands && new.memory == old.memory && new.linear == old.linear,
        _ => false,
    }
}

/// The constants that the file defines only outside conditions and macros, and only from such constants.
fn unconditional_constants<'t>(lines: &[&'t str]) -> FxHashMap<&'t str, i64> {
    let mut constants = FxHashMap::default();
    let mut uncertain = Vec::new();
    let mut depth = 0usize;
    for statement in lines.iter().flat_map(|line| line.split(';')) {
        let word = directive(statement).unwrap_or_default();
        if word.starts_with("if") || word == "macro" {
            depth += 1;
        } else if word == "endif" || word == "endm" {
            depth = depth.saturating_sub(1);
        } else if let Some((name, value)) = assignment(statement) {
            match evaluate(value, &|name| constants.get(name).copied()) {
                Some(number) if depth == 0 && !uncertain.contains(&name) => constants.insert(name, number),
                _ => {
                    uncertain.push(name);
                    constants.remove(name)
                }
            };
        }
    }
    constants
}

/// The name and the value of `.set name, value` or `name = value`.
fn assignment(statement: &str) -> Option<(&str, &str)> {
    let statement = statement.trim();
    let (first, rest) = statement.split_once(char::is_whitespace).unwrap_or((statement, ""));
    let (name, value) = match Assignment::parse(first, rest) {
        Some(assignment) => (assignment.name, assignment.value),
        None => statement.split_once('=').filter(|(name, _)| !name.trim_end().contains(char::is_whitespace))?,
    };
    let comment = ["#", "//", "/*", "@"].iter().filter_map(|start| value.find(start)).min();
    Some((name.trim(), value[..comment.unwrap_or(value.len())].trim()))
}

/// Where `statement` starts, if the line holds just that, besides labels and a comment at its end.
pub fn instruction_start(isa: Isa, statement: &Statement, line: &str) -> Option<usize> {
    let found = tokens(isa, line);
    let (mnemonic, Token::Mnemonic) = found.iter().find(|(_, token)| *token != Token::Label)? else { return None };
    let comment = found.iter().find(|(_, token)| *token == Token::Comment).map_or(line.len(), |(range, _)| range.start);
    let opens_a_comment = line[comment..].starts_with("/*") && !line.trim_end().ends_with("*/");
    let code = line[mnemonic.start..comment].trim_end().trim_end_matches(';');
    (!opens_a_comment && code.split_whitespace().eq(statement.text.split_whitespace())).then_some(mnemonic.start)
}
