//! Splits a line of assembly into code, strings and comments, and finds its labels.

use std::ops::Range;

use crate::isa::Lexical;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Code,
    /// A string or a character constant.
    Quoted,
    Comment,
    Separator,
}

pub struct Splitter {
    lexical: &'static Lexical,
    semicolon_comments: bool,
    in_block_comment: bool,
}

impl Splitter {
    pub fn new(lexical: &'static Lexical, semicolon_comments: bool) -> Self {
        Self { lexical, semicolon_comments, in_block_comment: false }
    }

    /// Whether the last line ended inside `/* */`.
    pub fn is_in_comment(&self) -> bool {
        self.in_block_comment
    }

    /// Replaces `spans` with ranges that cover `line` in order.
    pub fn split(&mut self, line: &str, spans: &mut Vec<(Range<usize>, Span)>) {
        spans.clear();
        let mut code_start = 0;
        // A demangled label may hold any punctuation, and all of it is code.
        let mut at = if self.in_block_comment { 0 } else { demangled_label(line).map_or(0, |label| label.len() + 1) };
        // Only white space and comments have come since the start of the statement.
        let mut leading = true;
        while at < line.len() {
            let byte = line.as_bytes()[at];
            let special = self.in_block_comment
                || matches!(byte, b'"' | b'\'' | b';' | b'/' | b'#' | b'@')
                || byte == b'%' && self.semicolon_comments;
            // In a macro, `\@` is a number even where `@` starts a comment.
            let special = special && (self.in_block_comment || byte != b'@' || !line[..at].ends_with('\\'));
            let found = if special { self.span_at(&line[at..], leading) } else { None };
            let Some((length, span)) = found else {
                leading &= byte.is_ascii_whitespace();
                at += 1;
                continue;
            };
            if code_start < at {
                spans.push((code_start..at, Span::Code));
            }
            spans.push((at..at + length, span));
            leading = span == Span::Separator || leading && span == Span::Comment;
            at += length;
            code_start = at;
        }
        if code_start < line.len() {
            spans.push((code_start..line.len(), Span::Code));
        }
    }

    fn span_at(&mut self, rest: &str, leading: bool) -> Option<(usize, Span)> {
        let starts = |openers: &[&str]| openers.iter().any(|opener| rest.starts_with(opener));
        if self.in_block_comment || rest.starts_with("/*") {
            let opener = if self.in_block_comment { 0 } else { 2 };
            let end = rest[opener..].find("*/");
            self.in_block_comment = end.is_none();
            Some((end.map_or(rest.len(), |end| opener + end + 2), Span::Comment))
        } else if starts(self.lexical.comments) || leading && starts(self.lexical.leading_comments) {
            Some((rest.len(), Span::Comment))
        } else {
            match rest.as_bytes()[0] {
                b';' if self.semicolon_comments => Some((rest.len(), Span::Comment)),
                // Apple's assembler for AArch64 has this in the place of `;`.
                b'%' if self.lexical.apple_semicolon_comments && rest.starts_with("%%") => Some((2, Span::Separator)),
                b';' => Some((1, Span::Separator)),
                b'"' => Some((string_length(rest), Span::Quoted)),
                b'\'' => Some((character_length(rest), Span::Quoted)),
                _ => None,
            }
        }
    }
}

fn string_length(text: &str) -> usize {
    // The opening quote must not close the string.
    let mut escaped = true;
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map_or(text.len(), |end| end + 1)
}

/// GNU as makes the closing quote optional.
fn character_length(text: &str) -> usize {
    let start = if text[1..].starts_with('\\') { 2 } else { 1 };
    let end = start + text[start..].chars().next().map_or(0, char::len_utf8);
    end + usize::from(text[end..].starts_with('\''))
}

pub fn is_symbol_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$') || !c.is_ascii() && !c.is_whitespace()
}

/// The label that `statement` starts with, unquoted, and what follows its colon.
pub fn leading_label(statement: &str) -> Option<(&str, &str)> {
    let quoted = statement.starts_with('"');
    let end = if quoted { string_length(statement) } else { statement.find(|c| !is_symbol_char(c) && c != '@')? };
    let rest = statement[end..].trim_start().strip_prefix(':')?;
    (end > 0 && !rest.starts_with(':')).then(|| (statement[..end].trim_matches('"'), rest))
}

/// A label as Compiler Explorer shows it, `foo(int, char*):`, alone at the start of a line.
pub fn demangled_label(line: &str) -> Option<&str> {
    if !line.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '<' | '(')) {
        return None;
    }
    let code =
        [" #", "\t#", " //", " ;", " @"].iter().fold(line, |code, opener| code.split(opener).next().unwrap_or(code));
    let label = code.trim_end().strip_suffix(':')?;
    (looks_demangled(label) && !label.contains([';', '%', '"']) && leading_label(label).is_none()).then_some(label)
}

pub fn looks_demangled(name: &str) -> bool {
    name.contains(['(', '<']) || name.contains("::")
}
