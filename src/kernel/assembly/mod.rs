//! Assembler source to items.
//!
//! Each line is split at its comments and separators, and each statement then into labels and a directive or an
//! instruction. `top: n = 4; dec %rcx # count` gives a label, the directive `.set n, 4`, an instruction and a comment.
//! NASM's and MASM's statements go through `intel`, so that later steps know only the directives of GNU as.

mod intel;
mod lines;

use std::borrow::Cow;
use std::ops::Range;

use super::dialect::Dialect;
use super::item::{Item, Kind, MAX_ITEMS, Written, first_word};
use super::spans::{Span, Splitter, demangled_label, is_symbol_char, leading_label};
use crate::diagnostic::Diagnostic;
use crate::isa::Assembler;
use crate::units::Line;
pub use intel::remedy;
use intel::{Translated, Translator};

pub struct Scanned<'a> {
    pub items: Vec<Item<'a>>,
    /// The first items that follow the first `;` of a line, where that separates statements.
    pub after_semicolon: Vec<usize>,
}

/// Stops soon after [`MAX_ITEMS`].
pub fn scan(text: &str, dialect: Dialect) -> Scanned<'_> {
    let translator = Translator::new(dialect);
    let mut scanner = Scanner { dialect, translator, items: Vec::new(), after_semicolon: Vec::new() };
    let mut splitter = Splitter::new(dialect.lexical, dialect.semicolon_comments);
    let mut spans = Vec::new();
    // The line on which an open `/*` would have started.
    let mut comment_start = 0;
    for (index, text) in lines::logical_lines(text, dialect.assembler) {
        if scanner.items.len() > MAX_ITEMS {
            break;
        }
        splitter.split(&text, &mut spans);
        if !splitter.is_in_comment() || text.contains("*/") {
            comment_start = index + usize::from(!splitter.is_in_comment());
        }
        match text {
            Cow::Borrowed(text) => scanner.line(Line::from_index(index), text, &spans, Cow::Borrowed),
            Cow::Owned(text) => scanner.line(Line::from_index(index), &text, &spans, copied),
        }
    }
    if splitter.is_in_comment() {
        let line = Line::from_index(comment_start);
        let problem = Diagnostic::warning("there is no `*/` to end this comment, so the rest of the file is left out");
        scanner.items.push(Item { line, kind: Kind::Problem(Box::new(problem.on_line(line))) });
    }
    if let Some(translator) = &scanner.translator {
        if let Some(error) = translator.unended_block() {
            let line = Line::from_index(text.lines().count().saturating_sub(1));
            scanner.items.push(Item { line, kind: Kind::Directive(error.into()) });
        }
        if dialect.assembler == Assembler::Nasm {
            intel::find_labels(&mut scanner.items);
            intel::qualify_labels(&mut scanner.items);
        } else if translator.ignores_case() {
            intel::unify_case(&mut scanner.items);
        }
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

fn copied<'a>(text: &str) -> Cow<'a, str> {
    Cow::Owned(text.to_owned())
}

impl<'a> Scanner<'a> {
    /// `keep` makes a part of `text` last as long as the items: it borrows from the file, or copies.
    fn line<'t>(
        &mut self,
        line: Line,
        text: &'t str,
        spans: &[(Range<usize>, Span)],
        keep: impl Fn(&'t str) -> Cow<'a, str> + Copy,
    ) {
        let is_code = |(_, span): &(_, Span)| matches!(span, Span::Code | Span::Quoted);
        let mut column = 1;
        for (nth, spans) in spans.split_inclusive(|(_, span)| *span == Span::Separator).enumerate() {
            let before = self.items.len();
            if let Some(last) = spans.iter().rposition(is_code) {
                let code = &spans[..=last];
                if code.iter().all(is_code) {
                    self.statement(line, column, &text[code[0].0.start..code[last].0.end], keep);
                } else {
                    // A comment inside a statement becomes spaces, so that columns stay as they are.
                    let mut blanked = String::new();
                    for span in code {
                        blanked.extend(text[span.0.clone()].chars().map(|c| if is_code(span) { c } else { ' ' }));
                    }
                    self.statement(line, column, &blanked, copied);
                }
            }
            if nth == 1 && self.items.len() > before {
                self.after_semicolon.push(before);
            }
            for (range, span) in spans {
                column += text[range.clone()].chars().count() as u32;
                if *span == Span::Comment {
                    let comment = text[range.clone()].trim_start_matches(['#', '/', '*', ';', '@', ' ', '\t']);
                    let comment = comment.trim_end_matches("*/").trim_end();
                    self.items.push(Item { line, kind: Kind::Comment(keep(comment)) });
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
            let name = match &mut self.translator {
                // NASM's `size: equ 8` defines no label.
                Some(_) if first_word(after.trim_start()).0.eq_ignore_ascii_case("equ") => {
                    let assignment = format!("{label} {after}");
                    return self.translate(line, column, assignment.trim_end());
                }
                Some(translator) => translator.label(label).map(Cow::Owned),
                None => Some(keep(label)),
            };
            self.items.extend(name.map(|name| Item { line, kind: Kind::Label(name) }));
            rest = after.trim_start();
        }
        let column = column + text[..text.len() - rest.len()].chars().count() as u32;
        let rest = rest.trim_end();
        // After a label, as at the start of a line, `#` opens a comment.
        if rest.is_empty() || rest.starts_with('#') {
            return;
        }
        if self.translator.is_some() {
            return self.translate(line, column, rest);
        }
        let kind = match dotted_directive(rest, self.dialect) {
            Some(directive) => Kind::Directive(directive.into()),
            None if rest.starts_with('.') => Kind::Directive(keep(rest)),
            None => Kind::Instruction(Written { text: keep(rest), column, listed: None }),
        };
        self.items.push(Item { line, kind });
    }

    fn translate(&mut self, line: Line, column: u32, statement: &str) {
        let Some(translator) = &mut self.translator else { return };
        for translated in translator.statement(statement) {
            let kind = match translated {
                Translated::Label(name) => Kind::Label(name.into()),
                Translated::Directive(text) => Kind::Directive(text.into()),
                Translated::Instruction(text) => Kind::Instruction(Written { text: text.into(), column, listed: None }),
            };
            self.items.push(Item { line, kind });
        }
    }
}

/// The directive that `statement` stands for, if it is one that is not written with a dot.
fn dotted_directive(statement: &str, dialect: Dialect) -> Option<String> {
    if let Some(directive) = assignment(statement) {
        return Some(directive);
    }
    if dialect.assembler == Assembler::Gnu {
        return None;
    }
    let word = first_word(statement).0;
    let is_directive = dialect.lexical.bare_directives.iter().any(|name| name.eq_ignore_ascii_case(word));
    is_directive.then(|| format!(".{statement}"))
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
