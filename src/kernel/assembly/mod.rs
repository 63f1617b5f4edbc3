//! Assembler source to items.

mod intel;

use std::borrow::Cow;
use std::ops::Range;

use super::dialect::Dialect;
use super::item::{Item, Kind, MAX_ITEMS, Written, first_word};
use super::spans::{Span, Splitter, demangled_label, is_symbol_char, leading_label};
use crate::diagnostic::Diagnostic;
use crate::isa::Assembler;
use crate::units::Line;
use intel::{Translated, Translator};

pub struct Scanned<'a> {
    pub items: Vec<Item<'a>>,
    /// The first items that follow the first `;` of a line, where that separates statements.
    pub after_semicolon: Vec<usize>,
}

/// Stops soon after [`MAX_ITEMS`].
pub fn scan(text: &str, dialect: Dialect) -> Scanned<'_> {
    let translator = Translator::new(dialect.assembler);
    let mut scanner = Scanner { dialect, translator, items: Vec::new(), after_semicolon: Vec::new() };
    let mut splitter = Splitter::new(dialect.lexical, dialect.semicolon_comments);
    let mut spans = Vec::new();
    // The line on which an open `/*` would have started.
    let mut comment_start = 0;
    for (index, text) in text.lines().enumerate() {
        if scanner.items.len() > MAX_ITEMS {
            break;
        }
        splitter.split(text, &mut spans);
        if !splitter.is_in_comment() || text.contains("*/") {
            comment_start = index + usize::from(!splitter.is_in_comment());
        }
        scanner.line(Line::from_index(index), text, &spans);
    }
    if splitter.is_in_comment() {
        let line = Line::from_index(comment_start);
        let problem = Diagnostic::warning("there is no `*/` to end this comment, so the rest of the file is left out");
        scanner.items.push(Item { line, kind: Kind::Problem(Box::new(problem.on_line(line))) });
    }
    if scanner.translator.is_some() {
        intel::find_labels(&mut scanner.items, dialect.assembler);
    }
    Scanned { items: scanner.items, after_semicolon: scanner.after_semicolon }
}

/// The items of a piece of text that does not outlive them.
pub fn scan_part(text: &str, dialect: Dialect) -> Vec<Item<'static>> {
    let own = |text: Cow<str>| Cow::Owned(text.into_owned());
    let owned = |Item { line, kind }: Item| {
        let kind = match kind {
            Kind::Label(name) => Kind::Label(own(name)),
            Kind::Directive(text) => Kind::Directive(own(text)),
            Kind::Comment(text) => Kind::Comment(own(text)),
            Kind::Instruction(Written { text, column, .. }) => {
                Kind::Instruction(Written { text: own(text), column, listed: None })
            }
            _ => return None,
        };
        Some(Item { line, kind })
    };
    scan(text, dialect).items.into_iter().filter_map(owned).collect()
}

struct Scanner<'a> {
    dialect: Dialect,
    translator: Option<Translator>,
    items: Vec<Item<'a>>,
    after_semicolon: Vec<usize>,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: Line, text: &'a str, spans: &[(Range<usize>, Span)]) {
        let mut column = 1;
        for (nth, spans) in spans.split_inclusive(|(_, span)| *span == Span::Separator).enumerate() {
            let before = self.items.len();
            let is_code = |(_, span): &(_, Span)| matches!(span, Span::Code | Span::Quoted);
            let code = &spans[..spans.iter().rposition(is_code).map_or(0, |last| last + 1)];
            match code {
                [] => {}
                [(first, _), ..] if code.iter().all(is_code) => {
                    self.statement(line, column, &text[first.start..code[code.len() - 1].0.end], Cow::Borrowed);
                }
                _ => {
                    let blanked = code.iter().flat_map(|span| {
                        text[span.0.clone()].chars().map(move |c| if is_code(span) { c } else { ' ' })
                    });
                    self.statement(line, column, &blanked.collect::<String>(), |part| Cow::Owned(part.to_owned()));
                }
            }
            if nth == 1 && self.items.len() > before {
                self.after_semicolon.push(before);
            }
            for (range, span) in spans {
                column += text[range.clone()].chars().count() as u32;
                if *span == Span::Comment {
                    let comment = text[range.clone()].trim_start_matches(['#', '/', '*', ';', '@', ' ', '\t']);
                    self.items
                        .push(Item { line, kind: Kind::Comment(comment.trim_end_matches("*/").trim_end().into()) });
                }
            }
        }
    }

    fn statement<'t>(&mut self, line: Line, column: u32, text: &'t str, keep: impl Fn(&'t str) -> Cow<'a, str>) {
        let mut rest = text;
        if let Some(label) = demangled_label(text) {
            self.items.push(Item { line, kind: Kind::Label(keep(label)) });
            rest = &text[label.len() + 1..];
        }
        rest = rest.trim_start();
        while let Some((label, after)) = leading_label(rest) {
            let label =
                self.translator.as_mut().map_or_else(|| keep(label), |translator| translator.label(label).into());
            self.items.push(Item { line, kind: Kind::Label(label) });
            rest = after.trim_start();
        }
        let column = column + text[..text.len() - rest.len()].chars().count() as u32;
        let rest = rest.trim_end();
        let Some(translator) = &mut self.translator else {
            self.items.extend(self.classify(keep(rest), column).map(|kind| Item { line, kind }));
            return;
        };
        for translated in translator.statement(rest) {
            let kind = match translated {
                Translated::Label(name) => Some(Kind::Label(name.into())),
                Translated::Directive(text) => Some(Kind::Directive(text.into())),
                Translated::Instruction(text) => self.classify(text.into(), column),
            };
            self.items.extend(kind.map(|kind| Item { line, kind }));
        }
    }

    /// What a statement without labels is, if anything.
    fn classify(&self, text: Cow<'a, str>, column: u32) -> Option<Kind<'a>> {
        let Dialect { lexical, assembler, .. } = self.dialect;
        let word = first_word(&text).0;
        let is_bare_directive = || {
            assembler != Assembler::Gnu && lexical.bare_directives.iter().any(|name| name.eq_ignore_ascii_case(word))
        };
        if let Some(directive) = assignment(&text) {
            Some(Kind::Directive(directive.into()))
        } else if text.starts_with('.') {
            Some(Kind::Directive(text))
        } else if is_bare_directive() {
            Some(Kind::Directive(format!(".{text}").into()))
        } else if text.is_empty() || text.starts_with('#') {
            // After a label, as at the start of a line, `#` opens a comment.
            None
        } else {
            Some(Kind::Instruction(Written { text, column, listed: None }))
        }
    }
}

/// The directive that `name = value`, `name == value` or NASM's `name equ value` stands for.
fn assignment(statement: &str) -> Option<String> {
    let (name, rest) = statement.split_at(statement.find(|c| !is_symbol_char(c) && c != '@').filter(|&end| end > 0)?);
    let rest = rest.trim_start();
    let (word, after) = first_word(rest);
    if let Some(formula) = rest.strip_prefix("==") {
        return Some(format!(".eqv {name}, {formula}"));
    }
    let value = if word.eq_ignore_ascii_case("equ") { after } else { rest.strip_prefix('=')? };
    Some(if name == "." { format!(".org {value}") } else { format!(".set {name}, {value}") })
}
